/** A few words on what is on the stage, and where to go from it. */

import type { VNode } from "preact";
import type { Shape } from "../engine/protocol.ts";
import { netLink, TESSERACT_CROSS, withTiling } from "../links.ts";
import { useLoaded } from "../ui/work.ts";
import { dimensionOf, netsOf, numberOf } from "./shapes.ts";
import { Thumbnail } from "./Thumbnail.tsx";

interface Props {
  shape: Shape;
  tiling: boolean;
}

/** Of the tesseract. */
const NETS = 261;
const FOLDING = `Eight cubes lie in space. Each turns about a face, into the fourth dimension, and
  those of a net close into a tesseract. No cube bends: you see a shadow, in which what is nearer along the
  fourth axis looks larger.`;
const TILING = `Copies of any net of the tesseract fill space, with no gap and no overlap. They are
  only moved and turned, never mirrored, so printed ones fit together too.`;

export function Lesson({ shape, tiling }: Props): VNode {
  const cube = dimensionOf(shape) + 1;
  const nets = useLoaded(() => netsOf(3), []).value ?? [];
  const linkTo = (net: number) => withTiling(netLink(net, cube), tiling);
  if (cube === 3) {
    return (
      <section>
        <h2>The cube's 11 nets</h2>
        <p>
          Six squares lie in a plane. Each turns about an edge, up into the third dimension, and
          those of a net close into a cube.
        </p>
        <ul class="thumbnails small">
          {nets.map((net, index) => (
            <li key={numberOf(net)}>
              <a
                href={linkTo(index + 1)}
                aria-label={`Net ${index + 1}`}
                aria-current={numberOf(net) === numberOf(shape)}
              >
                <Thumbnail shape={net} />
              </a>
            </li>
          ))}
        </ul>
        <a href={TESSERACT_CROSS}>Now do the same, one dimension up</a>
      </section>
    );
  }
  const net = numberOf(shape);
  return (
    <section>
      <h2>{tiling ? "Filling space" : "Through the fourth dimension"}</h2>
      <p>{tiling ? TILING : FOLDING}</p>
      <div class="row spread">
        {net && <a href={linkTo(net > 1 ? net - 1 : NETS)}>Previous net</a>}
        <a href="#gallery">All {NETS} nets</a>
        {net && <a href={linkTo((net % NETS) + 1)}>Next net</a>}
      </div>
    </section>
  );
}
