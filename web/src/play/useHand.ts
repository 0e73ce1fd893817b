/** What the player can do to the board, by any device. */

import { useState } from "preact/hooks";
import { type Change, moved } from "../desk/history.ts";
import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import { erasing, SIGNS, type Tool, toggling } from "./moves.ts";
import type { Game } from "./useGame.ts";

export interface Hand {
  /** Only a setter has singles to put down. */
  tool: Tool | "single";
  cursor: string | undefined;
  isIdle: boolean;
  /** Why the last key did nothing, or how to use the tool that was just taken. */
  notice?: Phrase;
  take(tool: Hand["tool"]): void;
  point(cell: string): void;
  /** The pointer has been let go in the cell that it picked. */
  tap?(cell: string): void;
  /** `isOther` swaps a digit for a pencil mark, and the reverse. */
  write(digit: string, isOther?: boolean): void;
  erase(): void;
  mark(edge: string, kind: "join" | "wall"): void;
  /** Undoes with -1, and redoes with 1. */
  step(way: -1 | 1): void;
  canStep(way: -1 | 1): boolean;
}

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
