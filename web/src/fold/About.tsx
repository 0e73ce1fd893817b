/** A few words on what is on the stage, and where to go from it. */

import type { VNode } from "preact";
import type { Shape } from "../engine/protocol.ts";
import { netLink, TESSERACT_CROSS, withTiling } from "../links.ts";
import { say } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { dimensionOf, netsOf, numberOf } from "./shapes.ts";
import { Thumbnail } from "./Thumbnail.tsx";

interface Props {
  shape: Shape;
  tiling: boolean;
}

/** Of the tesseract. */
const NETS = 261;

export function About({ shape, tiling }: Props): VNode {
  const cube = dimensionOf(shape) + 1;
  const nets = useLoaded(() => netsOf(3), []).value ?? [];
  const linkTo = (net: number) => withTiling(netLink(net, cube), tiling);
  if (cube === 3) {
    return (
      <section>
        <h2>{say("about-cube-title")}</h2>
        <p>{say("about-cube")}</p>
        <ul class="thumbnails small">
          {nets.map((net, index) => (
            <li key={numberOf(net)}>
              <a
                href={linkTo(index + 1)}
                aria-label={say("net-numbered", { number: index + 1 })}
                aria-current={numberOf(net) === numberOf(shape)}
              >
                <Thumbnail shape={net} />
              </a>
            </li>
          ))}
        </ul>
        <a href="#gallery&dim=3">{say("cube-nets-large")}</a>
        <a href={TESSERACT_CROSS}>{say("about-go-up")}</a>
      </section>
    );
  }
  const net = numberOf(shape);
  return (
    <section>
      <h2>{tiling ? say("about-tiling-title") : say("about-tesseract-title")}</h2>
      <p>{tiling ? say("about-tiling") : say("about-tesseract")}</p>
      <div class="row spread">
        {net && <a href={linkTo(net > 1 ? net - 1 : NETS)}>{say("previous-net")}</a>}
        <a href="#gallery">{say("all-nets")}</a>
        {net && <a href={linkTo((net % NETS) + 1)}>{say("next-net")}</a>}
      </div>
    </section>
  );
}
