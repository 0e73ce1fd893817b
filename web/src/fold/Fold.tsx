/** One shape: its stage on one side, and what there is to know about it on the other. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import { CUBE_CROSS, type ShapeSource, TESSERACT_CROSS, withTiling } from "../links.ts";
import { Choice } from "../ui/Choice.tsx";
import { Failure } from "../ui/Failure.tsx";
import { said, say } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { Downloads } from "./Downloads.tsx";
import { Lesson } from "./Lesson.tsx";
import { ShapeText } from "./ShapeText.tsx";
import { dimensionOf, shapeFrom } from "./shapes.ts";
import { Tiling } from "./Tiling.tsx";
import { Verdict } from "./Verdict.tsx";
import { Workbench } from "./Workbench.tsx";
import "./fold.css";

const STEPS = [
  { dimension: 2, link: CUBE_CROSS, name: phrase("step-squares") },
  { dimension: 3, link: TESSERACT_CROSS, name: phrase("step-cubes") },
];

export function Fold({ source, tiling }: { source: ShapeSource; tiling: boolean }): VNode {
  const loaded = useLoaded((signal) => shapeFrom(source, signal), [JSON.stringify(source)]);
  const shape = loaded.value;
  const [chosen, choose] = useState<{ of: unknown; facet?: number }>({ of: shape });
  const picking = {
    picked: chosen.of === shape ? chosen.facet : undefined,
    pick: (facet: number | undefined) => choose({ of: shape, facet }),
  };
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
  const hasTiling = stage !== null && shape.is_net;
  const showsTiling = tiling && hasTiling;
  return (
    <main class="fold" aria-busy={loaded.isStale}>
      <nav class="steps" aria-label={say("steps")}>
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
          <Tiling key={dimension} shape={shape} />
        ) : (
          <Workbench
            key={dimension}
            shape={shape}
            stage={stage}
            isStale={loaded.isStale}
            picking={picking}
          />
        )}
      </div>
      <div class="notes">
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
            onChoose={(wanted) => location.replace(withTiling(location.hash, wanted))}
          />
        )}
        {stage && <Lesson shape={shape} tiling={showsTiling} />}
        {stage && <Downloads shape={shape} tiling={showsTiling} />}
        <ShapeText cells={shape.cells} />
      </div>
    </main>
  );
}
