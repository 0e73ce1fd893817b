/** What a setter can do to the board. */

import { useState } from "preact/hooks";
import type { Hand } from "../board/hand.ts";
import type { Work } from "../desk/useWork.ts";
import { phrase } from "../engine/phrase.ts";
import { erasing, type Pieces, toggling, writing } from "./draft.ts";
import { piecesIn } from "./drafts.ts";

export interface DraftHand extends Hand {
  change(make: (pieces: Pieces) => Pieces): void;
  toggleSingle(cell: string): void;
}

export function useDraftHand({ edit, step, canStep }: Work): DraftHand {
  const [tool, take] = useState<Hand["tool"]>("digit");
  const [cursor, point] = useState<string | undefined>(undefined);
  const [isLost, setLost] = useState(false);

  function change(make: (pieces: Pieces) => Pieces): void {
    edit((link) => make(piecesIn(link) ?? []));
    setLost(false);
  }

  const toggleSingle = (cell: string) => change((pieces) => toggling(pieces, cell));
  return {
    tool,
    cursor,
    isIdle: false,
    notice: isLost && !cursor ? phrase("pick-a-cell") : undefined,
    take,
    point,
    tap: (cell) => tool === "single" && toggleSingle(cell),
    write: (digit) => (cursor ? change((pieces) => writing(pieces, cursor, digit)) : setLost(true)),
    erase: () => (cursor ? change((pieces) => erasing(pieces, cursor)) : setLost(true)),
    mark: (edge, kind) => kind === "join" && change((pieces) => toggling(pieces, edge)),
    step,
    canStep,
    change,
    toggleSingle,
  };
}
