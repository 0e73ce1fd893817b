/** One shape: its stage on one side, and what there is to know about it on the other. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Address, rename } from "../desk/address.ts";
import { useWork } from "../desk/useWork.ts";
import { phrase } from "../engine/phrase.ts";
import { CUBE_CROSS, quizLink, TESSERACT_CROSS, withTiling } from "../links.ts";
import { Choice } from "../ui/Choice.tsx";
import { Failure } from "../ui/Failure.tsx";
import { undoing, useShortcuts } from "../ui/keys.ts";
import { said, say, sentence } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { About } from "./About.tsx";
import { BuiltShapes, SHAPES } from "./BuiltShapes.tsx";
import { Downloads } from "./Downloads.tsx";
import { ProjectorButton, useProjector } from "./projector.tsx";
import { ShapeText } from "./ShapeText.tsx";
import { dimensionOf, shapeFrom, sourceIn } from "./shapes.ts";
import { Tiling } from "./Tiling.tsx";
import { Verdict } from "./Verdict.tsx";
import { Workbench } from "./Workbench.tsx";
import "./fold.css";
import "./gallery.css";

const STEPS = [
  { dimension: 2, link: CUBE_CROSS, name: phrase("step-squares") },
  { dimension: 3, link: TESSERACT_CROSS, name: phrase("step-cubes") },
];

export function Fold({ address, tiling }: { address: Address; tiling: boolean }): VNode {
  const work = useWork(SHAPES, address);
  const [typings, setTypings] = useState(0);
  // The camera stays through taps, but starts afresh for a shape that is linked or typed.
  const loaded = useLoaded(
    async (signal) => ({
      shape: await shapeFrom(sourceIn(work.link), signal),
      origin: `${work.id} ${typings}`,
    }),
    [work.link, work.id, typings],
  );
  const { shape, origin } = loaded.value ?? {};
  const [chosen, choose] = useState<{ of: unknown; facet?: number }>({ of: shape });
  const picking = {
    picked: chosen.of === shape ? chosen.facet : undefined,
    pick: (facet: number | undefined) => choose({ of: shape, facet }),
  };
  const projector = useProjector();
  useShortcuts((event) => (projector.isOn ? undefined : undoing(event, work.step)));
  if (loaded.error) {
    return (
      <Failure title={say("link-has-no-shape")} cause={loaded.error}>
        <a class="button primary" href={TESSERACT_CROSS}>
          {say("fold-another")}
        </a>
      </Failure>
    );
  }
  if (!shape) return <main aria-busy="true" />;

  const [dimension, { stage }] = [dimensionOf(shape), shape];
  const hasModels = stage !== null && dimension > 1;
  const hasTiling = hasModels && shape.is_net;
  const showsTiling = tiling && hasTiling;
  return (
    <main class={projector.isOn ? "fold projected" : "fold"} aria-busy={loaded.isStale}>
      <nav class="steps" aria-label={say("steps")}>
        <a class="button" href="#lesson">
          {say("lesson-title")}
        </a>
        <a class="button" href={quizLink(dimension === 2 ? 3 : 4)}>
          {say("quiz-title")}
        </a>
        {STEPS.map((step, index) => (
          <a key={step.link} href={step.link} aria-current={step.dimension === dimension && "step"}>
            <b>{index + 1}</b> {said(step.name)}
          </a>
        ))}
      </nav>
      <Verdict shape={shape} {...picking} />
      <div class="theatre">
        {!stage ? (
          <p class="stage aside">{say("no-picture", { reason: shape.undrawable ?? "" })}</p>
        ) : showsTiling ? (
          <Tiling key={`${origin} ${dimension}`} shape={shape} />
        ) : (
          <Workbench
            key={`${origin} ${dimension}`}
            work={work}
            shape={shape}
            stage={stage}
            isStale={loaded.isStale}
            picking={picking}
            isProjected={projector.isOn}
          />
        )}
        {stage && <ProjectorButton {...projector} />}
      </div>
      <div class="notes">
        {work.warning && (
          <p class="error unsaved" role="status">
            {said(work.warning)}
          </p>
        )}
        {hasTiling && (
          <Choice
            label={say("show")}
            options={[
              { value: false, label: say("show-folding") },
              {
                value: true,
                label: dimension === 2 ? say("show-plane-tiling") : say("show-space-tiling"),
              },
            ]}
            chosen={showsTiling}
            onChoose={(wanted) => {
              rename({ id: work.id, hash: withTiling(work.link, wanted) });
              // On a phone, the stage is by now above the screen.
              scrollTo(0, 0);
            }}
          />
        )}
        {hasModels && <About shape={shape} tiling={showsTiling} />}
        {hasModels && <Downloads shape={shape} tiling={showsTiling} />}
        <ShapeText
          work={work}
          shape={shape}
          isStale={loaded.isStale}
          onTyped={() => setTypings((count) => count + 1)}
        />
        {shape.symmetry && (
          <details>
            <summary>{say("details")}</summary>
            <p>
              {sentence(shape.symmetry)} {shape.is_mirrored && say("is-mirrored")}
            </p>
            <p class="aside">
              {say("filter-symmetry-about")}. {say("filter-chirality-about")}.
            </p>
          </details>
        )}
        <BuiltShapes current={work.id} />
      </div>
    </main>
  );
}
