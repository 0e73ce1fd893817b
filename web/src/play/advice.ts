/** The help that is on show, and the board that goes with it. */

import { cellsOf } from "../board/cells.ts";
import { edgeOf, is, isOnEdge } from "../board/moves.ts";
import { joined, NOTHING, type Picture } from "../board/picture.ts";
import type { Explanation, Hint, Slide } from "../engine/protocol.ts";

export type Advice =
  /** At the strongest, `shown` counts the slides that have been read. */
  | { kind: "hint"; hint: Hint; strength: number; shown: number }
  | { kind: "no-mistake" }
  /** `shown` runs up to the number of slides, which is the ending. */
  | { kind: "explanation"; explanation: Explanation; shown: number };

export const STRONGEST = 3;

export function offersMove({ hint }: Hint): boolean {
  return hint === "next" || hint === "reveal";
}

/** The same hint with more said, unless all is said. */
export function stronger(advice: Advice & { kind: "hint" }): Advice | undefined {
  const { hint, strength, shown } = advice;
  const { slides } = hint;
  if (!offersMove(hint)) return undefined;
  if (strength < STRONGEST) return { ...advice, strength: slides[0] ? strength + 1 : STRONGEST };
  return slides[shown + 1] && { ...advice, shown: shown + 1 };
}

/** The same hint as it was one step earlier, unless this is its first. */
export function weaker(advice: Advice & { kind: "hint" }): Advice | undefined {
  const { hint, strength, shown } = advice;
  if (shown > 0) return { ...advice, shown: shown - 1 };
  return strength > 1 ? { ...advice, strength: hint.slides[0] ? strength - 1 : 1 } : undefined;
}

/** What the steps before one have put on the board, or struck off it. */
export function movesBefore({ start, slides }: Explanation, shown: number): string[] {
  return [...start, ...slides.slice(0, shown).flatMap(({ effects }) => effects)];
}

/** The slide that is being told, unless the advice is too weak to tell one. */
export function slideOf(advice: Advice | undefined): Slide | undefined {
  if (advice?.kind === "explanation") return advice.explanation.slides[advice.shown];
  const isTold = advice?.kind === "hint" && advice.strength === STRONGEST;
  return isTold ? advice.hint.slides[advice.shown] : undefined;
}

type Marks = Required<Pick<Picture, "highlight" | "proposed" | "supposed" | "wrong">>;

export function marksFor(advice: Advice | undefined): Marks {
  const step = slideOf(advice);
  const marks = {
    highlight: step?.evidence ?? NOTHING,
    proposed: step?.effects ?? [],
    supposed: step?.supposed ?? [],
    wrong: step?.contradiction ?? NOTHING,
  };
  if (advice?.kind !== "hint") return marks;
  const { hint, strength, shown } = advice;
  switch (hint.hint) {
    case "next": {
      const told = hint.slides.slice(0, shown + 1).flatMap(({ effects }) => effects);
      if (step) return { ...marks, proposed: [...new Set(told)] };
      // Cells and edges would give the move away, and so would the steps inside a what-if.
      const outer = hint.slides.filter(({ supposed }) => supposed.length === 0);
      const all = { ...joined(outer.map(({ evidence }) => evidence)), cells: [], edges: [] };
      return { ...marks, highlight: joined([hint.area, strength === 1 ? NOTHING : all]) };
    }
    case "reveal":
      return strength === STRONGEST ? { ...marks, proposed: hint.moves } : marks;
    case "mistake": {
      const [move = ""] = hint.moves;
      const place = isOnEdge(move) ? { edges: [edgeOf(move)] } : { cells: cellsOf(move) };
      return { ...marks, wrong: { ...NOTHING, ...place } };
    }
    default:
      return marks;
  }
}

export function withoutStrikes(moves: readonly string[]): string[] {
  return moves.filter((move) => !is("strike", move));
}
