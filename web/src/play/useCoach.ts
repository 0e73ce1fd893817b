/** Asking the library for hints, mistakes and the explanation. */

import { useLayoutEffect, useState } from "preact/hooks";
import { progressIn, putting } from "../board/moves.ts";
import type { Picture } from "../board/picture.ts";
import { quick, slow } from "../engine/engine.ts";
import { phrase } from "../engine/phrase.ts";
import type { Hint } from "../engine/protocol.ts";
import { type Task, useLoaded, useTask } from "../ui/work.ts";
import {
  type Advice,
  marksFor,
  movesBefore,
  offersMove,
  stronger,
  weaker,
  withoutStrikes,
} from "./advice.ts";
import type { Game } from "./useGame.ts";

export interface Coaching {
  advice: Advice | undefined;
  picture: Picture;
  task: Task;
  isExplaining: boolean;
  /** Each call says more. Returns false once there is only the move left to make. */
  hint(): boolean;
  hintBack(): void;
  makeMove(): void;
  findMistake(): void;
  /** Starts the explanation from where the player is, or leaves it. */
  explain(): void;
  explainAll(): void;
  turn(steps: number): void;
  dismiss(): void;
}

export function useCoach(game: Game): Coaching {
  const { puzzle } = game.givens;
  const progress = progressIn(game.moves);
  const [advice, setAdvice] = useState<Advice | undefined>(undefined);
  const task = useTask();
  const askHint = (signal: AbortSignal) => slow.ask("hint", { puzzle, moves: progress }, signal);
  const showHint = (hint: Hint) => setAdvice({ kind: "hint", hint, strength: 1, shown: 0 });

  function dismiss(): void {
    task.cancel();
    setAdvice(undefined);
  }
  useLayoutEffect(dismiss, [progress]);

  function explainFrom(moves: string): void {
    task.start(
      phrase("working-out-steps"),
      (signal) => slow.ask("explain", { puzzle, moves }, signal),
      (explanation) => setAdvice({ kind: "explanation", explanation, shown: 0 }),
    );
  }

  const lesson = advice?.kind === "explanation" ? advice : undefined;
  const marks = marksFor(advice);
  const moves = lesson ? movesBefore(lesson.explanation, lesson.shown) : game.moves;
  // While the board is not the player's, the tray has the dominoes that are left on the one shown.
  const isImagined = lesson !== undefined || marks.supposed.length > 0;
  const imagined = isImagined && progressIn(withoutStrikes([...moves, ...marks.supposed]));
  const { value: review } = useLoaded(
    async () => (imagined === false ? undefined : quick.ask("review", { puzzle, moves: imagined })),
    [imagined],
  );
  const board = isImagined
    ? { moves, review: { ...(review ?? game.review), clashes: [] }, isSolved: false }
    : { moves, review: game.review, isSolved: game.isSolved };

  return {
    advice,
    picture: { ...board, ...marks },
    task,
    isExplaining: lesson !== undefined,
    hint() {
      if (advice?.kind !== "hint") {
        task.start(phrase("looking-for-hint"), askHint, showHint);
        return true;
      }
      const more = stronger(advice);
      if (more) setAdvice(more);
      return more !== undefined;
    },
    hintBack() {
      if (advice?.kind === "hint") setAdvice(weaker(advice) ?? advice);
    },
    makeMove() {
      if (advice?.kind === "hint" && offersMove(advice.hint))
        game.change((moves) => putting(moves, advice.hint.moves));
    },
    findMistake: () =>
      task.start(phrase("looking-for-mistake"), askHint, (hint) =>
        offersMove(hint) ? setAdvice({ kind: "no-mistake" }) : showHint(hint),
      ),
    explain: () => (lesson ? dismiss() : explainFrom(progress)),
    explainAll: () => explainFrom(""),
    turn(steps) {
      if (!lesson) return;
      const last = lesson.explanation.slides.length;
      setAdvice({ ...lesson, shown: Math.max(0, Math.min(last, lesson.shown + steps)) });
    },
    dismiss,
  };
}
