/** The shapes that someone has built. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ShelfList } from "../desk/ShelfList.tsx";
import { WorkShelf } from "../desk/useWork.ts";
import { quick } from "../engine/engine.ts";
import type { Shape } from "../engine/protocol.ts";
import { shapeLink } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { say } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { sourceIn } from "./shapes.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import { VerdictLine } from "./Verdict.tsx";

const isCell = (text: string) => /^-?\d+(,-?\d+)*$/.test(text);

export const SHAPES = new WorkShelf("tilefold.shape.", isCell, shapeLink);

export function BuiltShapes({ current }: { current: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <div class="row">
      <Button icon="shelf" label={say("built-shapes")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={say("built-shapes")} onClose={close}>
          <ShelfList
            shelf={SHAPES}
            current={current}
            heading={say("earlier-shapes")}
            addressOf={(save) => SHAPES.addressOf(save)}
            describe={(save) => <Summary link={SHAPES.addressOf(save).hash} />}
            picture={(save) => <Picture link={SHAPES.addressOf(save).hash} />}
            onChoose={close}
          />
        </Dialog>
      )}
    </div>
  );
}

function useShape(link: string): Shape | undefined {
  const source = sourceIn(link);
  const load = () => ("cells" in source ? quick.ask("examine", source) : quick.ask("net", source));
  return useLoaded(load, [link]).value;
}

function Summary({ link }: { link: string }): VNode | null {
  const shape = useShape(link);
  if (!shape) return null;
  return (
    <>
      <VerdictLine shape={shape} /> {say("shape-cells", { count: shape.cells.length })}
    </>
  );
}

function Picture({ link }: { link: string }): VNode {
  const shape = useShape(link);
  return shape ? <Thumbnail shape={shape} /> : <span class="thumbnail" />;
}
