/** Every net of the tesseract, to filter by symmetry. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Shape } from "../engine/protocol.ts";
import { netLink } from "../links.ts";
import { Choice } from "../ui/Choice.tsx";
import { counted, sentence } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { listed, netsOf, numberOf } from "./shapes.ts";
import { Thumbnail } from "./Thumbnail.tsx";

type Filter = Partial<NonNullable<Shape["identity"]>>;

const HANDS = [
  { value: undefined, label: "Either" },
  { value: true, label: "Chiral" },
  { value: false, label: "Achiral" },
];
/** Pictures are drawn this many at a time, so that the page answers meanwhile. */
const BATCH = 24;

/** Kept for the way back from a net. */
const left = { filter: {} as Filter, scroll: 0 };

export function Gallery(): VNode {
  const nets = useLoaded(() => netsOf(4), []).value ?? listed.get(4) ?? [];
  const [filter, setFilter] = useState(left.filter);
  left.filter = filter;
  useLayoutEffect(() => {
    const remember = () => Object.assign(left, { scroll: scrollY });
    scrollTo(0, left.scroll);
    addEventListener("scroll", remember);
    return () => removeEventListener("scroll", remember);
  }, []);

  const shown = nets.filter(({ identity }) => {
    const { symmetry_order = identity?.symmetry_order, chiral = identity?.chiral } = filter;
    return symmetry_order === identity?.symmetry_order && chiral === identity?.chiral;
  });
  const orders = [...new Set(nets.map(({ identity }) => identity?.symmetry_order ?? 1))].sort(
    (a, b) => a - b,
  );

  const [drawn, setDrawn] = useState(BATCH);
  useEffect(() => {
    if (drawn < shown.length) setDrawn(drawn + BATCH);
  }, [drawn, shown.length]);

  return (
    <main class="gallery">
      <h1>The 261 nets of the tesseract</h1>
      <p>
        Every way to unfold it into eight cubes, with mirror images counted once. Each one also
        tiles space. Pick one to fold it, to see its tiling, or to print it.
      </p>
      <div class="row filters">
        <div class="field">
          <span>Symmetry order: the turns and reflections that keep it</span>
          <Choice
            label="Symmetry order"
            options={[undefined, ...orders].map((value) => ({ value, label: `${value ?? "Any"}` }))}
            chosen={filter.symmetry_order}
            onChoose={(symmetry_order) => setFilter({ ...filter, symmetry_order })}
          />
        </div>
        <div class="field">
          <span>Chiral: unlike its mirror image</span>
          <Choice
            label="Chirality"
            options={HANDS}
            chosen={filter.chiral}
            onChoose={(chiral) => setFilter({ ...filter, chiral })}
          />
        </div>
        <p role="status">{nets.length > 0 && counted(shown.length, "net")}</p>
      </div>
      <ul class="thumbnails">
        {shown.map((net, index) => (
          <li key={numberOf(net)}>
            <a href={netLink(numberOf(net) ?? 0, 4)} title={net.remarks.map(sentence).join(" ")}>
              {index < drawn ? <Thumbnail shape={net} /> : <span class="sketch" />}
              Net {numberOf(net)}
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
