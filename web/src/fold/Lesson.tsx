/** The guided lesson: from a square's outline, through the cube, to the tesseract. */

import type { VNode } from "preact";
import { type Address, rename } from "../desk/address.ts";
import type { Shape } from "../engine/protocol.ts";
import { CUBE_CROSS, netLink, quizLink, TESSERACT_CROSS } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { say } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { Exhibit } from "./Exhibit.tsx";
import { FoldControls } from "./FoldControls.tsx";
import { within } from "./geometry.ts";
import { type Projector, ProjectorButton, useRemote } from "./projector.tsx";
import { shapeFrom, sourceIn } from "./shapes.ts";
import { shownLike } from "./shownLike.ts";
import { useFoldTime } from "./useFoldTime.ts";
import "./lesson.css";

interface Step {
  links: string[];
  isFolded?: true;
  /** Its text asks for no fold. */
  isStill?: true;
  showsOuterCube?: true;
}

/** Each near miss is its cross with one cell moved. The steps' words are in the catalogues. */
const STEPS: Step[] = [
  { links: ["#shape=0;1;2;3"] },
  { links: [CUBE_CROSS] },
  { links: [CUBE_CROSS, "#shape=1,1;0,1;1,0;2,1;3,1;3,0"] },
  { links: [TESSERACT_CROSS] },
  { links: [TESSERACT_CROSS], isFolded: true, isStill: true },
  { links: [TESSERACT_CROSS], isFolded: true, showsOuterCube: true },
  { links: [TESSERACT_CROSS, "#shape=1,1,1;1,1,0;0,1,1;2,1,1;1,0,1;1,1,2;1,1,3;2,1,3"] },
  { links: [netLink(150, 4)] },
];

interface Props {
  address: Address;
  step: number;
  projector: Projector;
  goOn(link: string): void;
}

export function Lesson({ address, step: wanted, projector, goOn }: Props): VNode {
  const { value: lesson } = useLoaded(async (signal) => {
    async function shapesOf({ links }: Step): Promise<Shape[]> {
      const shapes = await Promise.all(links.map((link) => shapeFrom(sourceIn(link), signal)));
      const [net, nearMiss] = shapes;
      return net && nearMiss ? [net, shownLike(net, nearMiss)] : shapes;
    }
    return Promise.all(STEPS.map(shapesOf));
  }, []);
  const step = within(wanted, 1, STEPS.length);
  const { isFolded, isStill, showsOuterCube } = STEPS[step - 1] ?? {};
  const start = isFolded ? 1 : 0;
  const fold = useFoldTime(step, start);
  const shapes = lesson?.[step - 1];
  const turnTo = (to: number) =>
    rename({ id: address.id, hash: `#lesson=${within(to, 1, STEPS.length)}` });
  const [back, next] = [() => turnTo(step - 1), () => turnTo(step + 1)];
  // As on a slide, going on first plays what the step is about.
  const isUnplayed = !isStill && !fold.isPlaying && fold.time === start;
  const onwards = step < STEPS.length ? next : () => goOn(quizLink(3));
  useRemote({ back, next: isUnplayed ? fold.toggle : onwards, up: fold.toggle, down: fold.toggle });
  if (!shapes) return <main aria-busy="true" />;

  return (
    <main class={projector.isOn ? "lesson enlarged" : "lesson"} aria-busy="false">
      <section class="telling" aria-live="polite">
        <h1>{say("lesson-heading", { step })}</h1>
        <p>{say("lesson-text", { step })}</p>
        {step === STEPS.length && (
          <div class="row">
            <a class="button primary" href={quizLink(3)}>
              {say("quiz-of-squares")}
            </a>
            <a class="button" href={quizLink(4)}>
              {say("quiz-of-cubes")}
            </a>
          </div>
        )}
      </section>
      <div class="exhibits">
        {shapes.map((shape, place) => {
          // The cube that holds still ends up inside, and the one opposite to it outside.
          const inner = shape.folding?.facets[shape.stage?.still ?? 0] ?? 0;
          const facet = showsOuterCube ? -inner : undefined;
          return <Exhibit key={`${step} ${place}`} shape={shape} time={fold.time} facet={facet} />;
        })}
        <ProjectorButton {...projector} />
      </div>
      <FoldControls fold={fold} />
      <div class="row onwards">
        <Button icon="back" label={say("lesson-back")} isDisabled={step === 1} onClick={back} />
        <span class="aside">{say("step-of", { step, steps: STEPS.length })}</span>
        <Button
          icon="next"
          label={say("lesson-next")}
          isDisabled={step === STEPS.length}
          onClick={next}
        />
      </div>
    </main>
  );
}
