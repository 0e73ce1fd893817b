/** The shelf of games, which has one save for each puzzle. */

import { isMove } from "../board/moves.ts";
import { EMPTY } from "../desk/history.ts";
import { type Save, Shelf } from "../desk/shelf.ts";

export interface GameSave extends Save {
  puzzle: string;
  /** For the list of games. */
  grade: string;
  isSolved: boolean;
}

export const GAMES = new Shelf<GameSave>({
  prefix: "tilefold.game.",
  idOf: ({ puzzle }) => puzzle,
  isMove,
  isWhole: ({ puzzle, grade }) => typeof puzzle === "string" && typeof grade === "string",
});

export function unplayed(puzzle: string): GameSave {
  return { puzzle, grade: "", isSolved: false, playedAt: 0, ...EMPTY };
}
