/** What a setter can do to the board. The draft is in the address, so each edit can be undone. */

import { useState } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import { draftLink, placeOf } from "../links.ts";
import type { Hand } from "../play/useHand.ts";
import { canStep, edit, step } from "../ui/edits.ts";
import { erasing, type Pieces, toggling, writing } from "./draft.ts";

export interface DraftHand extends Hand {
  change(make: (pieces: Pieces) => Pieces): void;
  toggleSingle(cell: string): void;
}

export function useDraftHand(): DraftHand {
  const [tool, take] = useState<Hand["tool"]>("digit");
  const [cursor, point] = useState<string | undefined>(undefined);
  const [isLost, setLost] = useState(false);

  function change(make: (pieces: Pieces) => Pieces): void {
    // From the address itself, since two edits can come between one render and the next.
    const place = placeOf(location.hash);
    if (place.view === "set") edit(draftLink(make(place.pieces ?? [])));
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
