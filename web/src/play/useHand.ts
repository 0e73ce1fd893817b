/** What the player can do to the board, by any device. */

import { useState } from "preact/hooks";
import { moved } from "./history.ts";
import { erasing, SIGNS, type Tool, toggling } from "./moves.ts";
import type { Game } from "./useGame.ts";

export interface Hand {
  tool: Tool;
  cursor: string | undefined;
  isIdle: boolean;
  take(tool: Tool): void;
  point(cell: string): void;
  /** `isOther` swaps a digit for a pencil mark, and the reverse. */
  write(digit: string, isOther?: boolean): void;
  erase(): void;
  mark(edge: string, kind: "join" | "wall"): void;
  /** Undoes with -1, and redoes with 1. */
  step(steps: number): void;
}

/** An idle hand changes nothing, since the board that it would change is not on show. */
export function useHand(game: Game, isIdle: boolean): Hand {
  const [tool, take] = useState<Tool>("digit");
  const [cursor, point] = useState<string | undefined>(undefined);
  const change: Game["change"] = (make) => isIdle || game.change(make);
  return {
    tool,
    cursor,
    isIdle,
    take,
    point,
    write(digit, isOther = false) {
      const sign = (tool === "pencil") === isOther ? SIGNS.digit : SIGNS.pencil;
      if (cursor) change((moves) => toggling(moves, cursor + sign + digit));
    },
    erase: () => cursor && change((moves) => erasing(moves, cursor)),
    mark: (edge, kind) => change((moves) => toggling(moves, edge.replace("-", SIGNS[kind]))),
    step: (steps) => isIdle || game.travel((history) => moved(history, steps)),
  };
}
