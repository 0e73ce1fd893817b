/** How to set a puzzle, and what the marks on a setter's board mean. */

import type { ComponentChildren, VNode } from "preact";
import { Bridge, Glyph, Patch, Warning } from "../board/pieces.tsx";
import { Ways } from "../board/Ways.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { say } from "../ui/words.ts";

const WAYS = ["pick", "write", "lay", "single", "complete", "erase", "undo"];

export function SetHelp({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={say("how-to-set")} onClose={onClose}>
      <p>{say("set-help")}</p>
      <h3>{say("map-title")}</h3>
      <ul class="map-key">
        <Mark meaning={say("map-chosen")}>
          <Patch name="A1-A2" look="domino given" margin={0.09} />
          <Glyph move="A1=3" look="given" />
          <Glyph move="A2=8" look="chosen" />
        </Mark>
        <Mark meaning={say("map-settled")}>
          <Patch name="A1-A2" look="domino proposed" margin={0.09} />
          <Glyph move="A1=4" look="proposed" />
          <Glyph move="A2=7" look="proposed" />
        </Mark>
        <Mark meaning={say("map-open")}>
          {["A1?1", "A1?5", "A1?9", "A2?2", "A2?6"].map((move) => (
            <Glyph key={move} move={move} look="proposed" />
          ))}
        </Mark>
        <Mark meaning={say("map-ring")}>
          <Bridge name="A1-A2" />
        </Mark>
        <Mark meaning={say("map-fault")}>
          <Patch name="A1-A2" look="fault" margin={0.09} />
          <Warning cells={["A1", "A2"]} />
        </Mark>
      </ul>
      <p>{say("beyond-means")}</p>
      <Ways ways={WAYS} />
    </Dialog>
  );
}

/** Two cells of a board, and what is to be said of them. */
function Mark({ meaning, children }: { meaning: string; children: ComponentChildren }): VNode {
  return (
    <li>
      <div class="board">
        <svg viewBox="0 0 2 1" aria-hidden="true">
          <rect class="sheet" width="2" height="1" rx="0.1" />
          <path class="thin" d="M1 0v1" />
          {children}
        </svg>
      </div>
      {meaning}
    </li>
  );
}
