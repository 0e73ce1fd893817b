/** The header, and whichever view the address names. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { library } from "./engine/engine.ts";
import { phrase } from "./engine/phrase.ts";
import { Fold } from "./fold/Fold.tsx";
import { Gallery } from "./fold/Gallery.tsx";
import icon from "./icon.svg?inline";
import { placeOf } from "./links.ts";
import { Play } from "./play/Play.tsx";
import { Setter } from "./set/Setter.tsx";
import { Button } from "./ui/Button.tsx";
import { CopyLink } from "./ui/CopyLink.tsx";
import { Failure } from "./ui/Failure.tsx";
import { LanguageSwitch } from "./ui/LanguageSwitch.tsx";
import { OpenDialog } from "./ui/OpenDialog.tsx";
import { language, said, say } from "./ui/words.ts";
import { useLoaded } from "./ui/work.ts";

const VIEWS = [
  { view: "play", name: phrase("tab-play"), title: phrase("su-domino-ku") },
  { view: "set", name: phrase("tab-set"), title: phrase("set-title") },
  { view: "fold", name: phrase("tab-fold"), title: phrase("fold-title") },
  { view: "gallery", name: phrase("tab-gallery"), title: phrase("gallery-title") },
] as const;

export function App(): VNode {
  const hash = useHash();
  const place = placeOf(hash);
  const { error } = useLoaded(() => library, []);
  const [isOpening, setOpening] = useState(false);

  // Each tab leads back to where it was left.
  const left = useRef({ play: "#play", set: "#set", fold: "#fold", gallery: "#gallery" }).current;
  if (hash) left[place.view] = hash;

  const [spoken, setSpoken] = useState(language);
  useLayoutEffect(() => {
    document.documentElement.lang = spoken;
    document.title = `${said(VIEWS.find(({ view }) => view === place.view)?.title ?? "")} · tilefold`;
  }, [place.view, spoken]);

  // A link leads to the top, but an edit leaves the page where it is, and the gallery keeps its place.
  useLayoutEffect(() => {
    if (place.view !== "gallery" && !history.state) scrollTo(0, 0);
  }, [hash]);

  return (
    <>
      <header>
        <span class="brand">
          <img src={icon} alt="" />
          <span>tilefold</span>
        </span>
        <nav aria-label={say("tabs")}>
          {VIEWS.map(({ view, name }) => (
            <a
              key={view}
              class={`to-${view}`}
              href={left[view]}
              aria-current={view === place.view ? "page" : undefined}
            >
              {said(name)}
            </a>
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
        <Setter pieces={place.pieces} />
      ) : place.view === "fold" ? (
        <Fold source={place.source} tiling={place.tiling} />
      ) : (
        <Gallery />
      )}
      {isOpening && <OpenDialog onClose={() => setOpening(false)} />}
    </>
  );
}

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}
