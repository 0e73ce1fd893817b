/** The header, and whichever view the address names. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAddress } from "./desk/address.ts";
import { PlaceLink } from "./desk/PlaceLink.tsx";
import { usePlacesLeft } from "./desk/usePlacesLeft.ts";
import { library } from "./engine/engine.ts";
import { phrase } from "./engine/phrase.ts";
import { Classroom } from "./fold/Classroom.tsx";
import { CubeNets } from "./fold/CubeNets.tsx";
import { Fold } from "./fold/Fold.tsx";
import { Gallery } from "./fold/Gallery.tsx";
import icon from "./icon.svg?inline";
import { placeOf } from "./links.ts";
import { OpenDialog } from "./OpenDialog.tsx";
import { Play } from "./play/Play.tsx";
import { Setter } from "./set/Setter.tsx";
import { Button } from "./ui/Button.tsx";
import { CopyLink } from "./ui/CopyLink.tsx";
import { Failure } from "./ui/Failure.tsx";
import { LanguageSwitch } from "./ui/LanguageSwitch.tsx";
import { language, said, say } from "./ui/words.ts";
import { useLoaded } from "./ui/work.ts";

const VIEWS = [
  { view: "play", name: phrase("tab-play"), title: phrase("su-domino-ku") },
  { view: "set", name: phrase("tab-set"), title: phrase("set-title") },
  { view: "fold", name: phrase("tab-fold"), title: phrase("fold-title") },
  { view: "gallery", name: phrase("tab-gallery"), title: phrase("gallery-title") },
] as const;

/** These are reached from Fold, and have no tab. */
const TITLES = [
  ...VIEWS,
  { view: "lesson", title: phrase("lesson-title") },
  { view: "quiz", title: phrase("quiz-title") },
];

export function App(): VNode {
  const address = useAddress();
  const place = placeOf(address.hash);
  const isOfCube = place.view === "gallery" && place.cube === "3";
  const { error } = useLoaded(() => library, []);
  const [isOpening, setOpening] = useState(false);

  const left = usePlacesLeft(isOfCube ? "cube" : place.view, address);

  const title = isOfCube
    ? phrase("about-cube-title")
    : TITLES.find(({ view }) => view === place.view)?.title;
  const [spoken, setSpoken] = useState(language);
  useLayoutEffect(() => {
    document.documentElement.lang = spoken;
    document.title = `${said(title ?? "")} · tilefold`;
  }, [place.view, isOfCube, spoken]);

  // A link leads to the top, but an edit leaves the page where it is, and the gallery keeps its place.
  useLayoutEffect(() => {
    if (place.view !== "gallery" || isOfCube) scrollTo(0, 0);
  }, [address.id]);

  return (
    <>
      <header>
        <span class="brand">
          <img src={icon} alt="" />
          <span>tilefold</span>
        </span>
        <nav aria-label={say("tabs")}>
          {VIEWS.map(({ view, name }) => (
            <PlaceLink
              key={view}
              look={`to-${view}`}
              to={left(view)}
              isCurrent={view === place.view && !isOfCube}
            >
              {said(name)}
            </PlaceLink>
          ))}
        </nav>
        <Button
          icon="open"
          label={say("open")}
          look="quiet tight"
          onClick={() => setOpening(true)}
        />
        <CopyLink />
        <LanguageSwitch onChange={setSpoken} />
      </header>
      {error ? (
        <Failure title={say("page-did-not-start")} cause={error} />
      ) : place.view === "play" ? (
        <Play puzzle={place.puzzle} isGuided={place.isGuided} />
      ) : place.view === "set" ? (
        <Setter address={address} />
      ) : place.view === "fold" ? (
        <Fold address={address} tiling={place.tiling} />
      ) : place.view === "lesson" || place.view === "quiz" ? (
        <Classroom address={address} place={place} />
      ) : isOfCube ? (
        <CubeNets />
      ) : (
        <Gallery />
      )}
      {isOpening && <OpenDialog onClose={() => setOpening(false)} />}
    </>
  );
}
