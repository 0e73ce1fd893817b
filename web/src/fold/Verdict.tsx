import type { VNode } from "preact";
import type { Shape } from "../engine/protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { capitalised, said, say } from "../ui/words.ts";
import { cellsOn, dimensionOf, nameOf, textOf } from "./shapes.ts";
import type { Picking } from "./Tags.tsx";

type Props = { shape: Shape } & Picking;

export function Verdict(props: Props): VNode {
  const { shape, picked } = props;
  return (
    <section class="verdict" aria-label={say("shape-verdict")} aria-live="polite">
      <h1>
        <VerdictLine shape={shape} />
      </h1>
      <p>{picked === undefined ? said(shape.reason) : landingOn(shape, picked)}</p>
      {shape.folding && <Facets {...props} />}
    </section>
  );
}

export function VerdictLine({ shape }: { shape: Shape }): VNode {
  return (
    <span class={shape.is_net ? "verdict-line good" : "verdict-line bad"}>
      <Icon name={shape.is_net ? "check" : "close"} /> {capitalised(shape.verdict)}
    </span>
  );
}

function landingOn(shape: Shape, facet: number): string {
  const cells = cellsOn(shape, facet);
  return say("facet-gets", {
    facet: nameOf(shape, facet),
    count: cells.length,
    cells: textOf(cells),
  });
}

/** The cube's facets, each with how many cells land on it. */
function Facets({ shape, picked, pick }: Props): VNode {
  return (
    <div>
      <h2>{say("facets", { dimension: dimensionOf(shape) })}</h2>
      <ul class="facets">
        {shape.facets.map(({ facet, name, colour }) => {
          const count = cellsOn(shape, facet).length;
          return (
            <li key={facet} class={count === 0 ? "bare" : count > 1 ? "clash" : undefined}>
              <button
                type="button"
                aria-pressed={facet === picked}
                onClick={() => pick(facet === picked ? undefined : facet)}
              >
                <span style={count > 0 ? { background: colour } : {}} />
                {name}{" "}
                {count !== 1 && <small>{count === 0 ? say("facet-bare") : `×${count}`}</small>}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
