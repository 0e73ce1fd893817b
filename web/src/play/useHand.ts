/** What a player's hand does to the game. */

import { useState } from "preact/hooks";
import type { Hand } from "../board/hand.ts";
import { erasing, SIGNS, toggling } from "../board/moves.ts";
import { type Change, moved } from "../desk/history.ts";
import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import type { Game } from "./useGame.ts";

/** An idle hand changes nothing, since the board that it would change is not on show. */
export function useHand(game: Game, isIdle: boolean): Hand {
  const [tool, take] = useState<Hand["tool"]>("digit");
  const [cursor, point] = useState<string | undefined>(undefined);
  const [notice, setNotice] = useState<Phrase | undefined>(undefined);

  function change(make: (moves: string[]) => Change): void {
    setNotice(undefined);
    // A solved board shows no cursor, so a key would spoil it unseen. Undo still works.
    if (!isIdle && !game.isSolved) game.change(make);
  }

  function atCursor(make: (moves: string[], cell: string) => Change): void {
    if (!cursor) setNotice(phrase("pick-a-cell"));
    else if (game.isGiven(cursor)) setNotice(phrase("cell-is-given", { cell: cursor }));
    else change((moves) => make(moves, cursor));
  }

  return {
    tool,
    cursor,
    isIdle,
    notice,
    take(next) {
      take(next);
      setNotice(phrase("tool-tip", { tool: next }));
    },
    point(cell) {
      point(cell);
      setNotice(undefined);
    },
    write(digit, isOther = false) {
      const sign = (tool === "pencil") === isOther ? SIGNS.digit : SIGNS.pencil;
      atCursor((moves, cell) => toggling(moves, cell + sign + digit));
    },
    erase: () => atCursor(erasing),
    mark: (edge, kind) => change((moves) => toggling(moves, edge.replace("-", SIGNS[kind]))),
    step(way) {
      setNotice(undefined);
      if (!isIdle) game.travel((history) => moved(history, way));
    },
    canStep: (way) => !isIdle && moved(game.history, way) !== game.history,
  };
}
