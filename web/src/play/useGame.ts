/** The player's side of one puzzle: moves, undo, and the save. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { cellsOf } from "../board/cells.ts";
import { progressIn, withoutStalePencil } from "../board/moves.ts";
import { after, type Change, type History, movesOf } from "../desk/history.ts";
import { useSave } from "../desk/useSave.ts";
import { background, quick } from "../engine/engine.ts";
import type { Givens, Phrase, Review } from "../engine/protocol.ts";
import { useLoaded } from "../ui/work.ts";
import { GAMES, unplayed } from "./games.ts";

export interface Game {
  givens: Givens;
  grade: string;
  history: History;
  moves: string[];
  review?: Review;
  isSolved: boolean;
  warning?: Phrase;
  isGiven(cell: string): boolean;
  /** Does nothing if the change is to a given cell. */
  change(make: (moves: string[]) => Change): void;
  travel(to: (history: History) => History): void;
}

export function useGame(givens: Givens, isKept: boolean): Game {
  const { puzzle } = givens;
  const { save: history, warning, travel, label } = useSave(GAMES, unplayed(puzzle), isKept);
  const moves = useMemo(() => movesOf(history), [history]);
  const progress = progressIn(moves);
  const review = useLoaded(() => quick.ask("review", { puzzle, moves: progress }), [progress]);
  const grade = useLoaded((signal) => background.ask("grade", { puzzle }, signal), []).value ?? "";
  const isSolved = !review.isStale && review.value?.is_solved === true;

  useLayoutEffect(() => label({ grade, isSolved }), [grade, isSolved, history]);

  const given = useMemo(() => new Set(givens.moves.flatMap(cellsOf)), [givens]);
  const isGiven = (cell: string) => given.has(cell);
  return {
    givens,
    grade,
    history,
    moves,
    review: review.value,
    isSolved,
    warning,
    isGiven,
    change: (make) =>
      travel((old) => {
        const change = withoutStalePencil(movesOf(old), make(movesOf(old)), givens.units);
        return change.add.flatMap(cellsOf).some(isGiven) ? old : after(old, change);
      }),
    travel,
  };
}
