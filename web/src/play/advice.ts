/** The help that is on show, and the board that goes with it. */

import { cellsOf } from "../board/cells.ts";
import { edgeOf, is, isOnEdge } from "../board/moves.ts";
import { joined, NOTHING, type Picture } from "../board/picture.ts";
import type { Explanation, Hint } from "../engine/protocol.ts";

export type Advice =
  /** At the strongest, `shown` counts the steps that have been read. */
  | { kind: "hint"; hint: Hint; strength: number; shown: number }
  | { kind: "no-mistake" }
  /** `shown` runs up to the number of steps, which is the ending. */
  | { kind: "explanation"; explanation: Explanation; shown: number };

export const STRONGEST = 3;

export function offersMove({ hint }: Hint): boolean {
  return hint === "next" || hint === "reveal";
}

/** The same hint with more said, unless all is said. */
export function stronger(advice: Advice & { kind: "hint" }): Advice | undefined {
  const { hint, strength, shown } = advice;
  const { steps = [] } = hint;
  if (!offersMove(hint)) return undefined;
  if (strength < STRONGEST) return { ...advice, strength: steps[0] ? strength + 1 : STRONGEST };
  return steps[shown + 1] && { ...advice, shown: shown + 1 };
}

/** The same hint as it was one step earlier, unless this is its first. */
export function weaker(advice: Advice & { kind: "hint" }): Advice | undefined {
  const { hint, strength, shown } = advice;
  if (shown > 0) return { ...advice, shown: shown - 1 };
  return strength > 1 ? { ...advice, strength: hint.steps?.[0] ? strength - 1 : 1 } : undefined;
}

/** What the steps before one have put on the board, or struck off it. */
export function movesBefore({ start, steps }: Explanation, shown: number): string[] {
  return [...start, ...steps.slice(0, shown).flatMap(({ effects }) => effects)];
}

export function marksFor(
  advice: Advice | undefined,
): Pick<Picture, "highlight" | "proposed" | "wrong"> {
  const plain = { highlight: NOTHING, proposed: [], wrong: NOTHING };
  const of = (steps: Explanation["steps"]) => ({
    ...plain,
    highlight: joined(steps.map(({ evidence }) => evidence)),
    proposed: [...new Set(steps.flatMap(({ effects }) => effects))],
  });
  if (advice?.kind === "explanation") {
    return of(advice.explanation.steps.slice(advice.shown, advice.shown + 1));
  }
  if (advice?.kind !== "hint") return plain;
  const { hint, strength, shown } = advice;
  const { steps = [] } = hint;
  switch (hint.hint) {
    case "next": {
      const { proposed } = of(steps.slice(0, shown + 1));
      if (strength === STRONGEST) return { ...of(steps.slice(shown, shown + 1)), proposed };
      // Cells and edges would give the move away.
      const more = strength === 1 ? NOTHING : { ...of(steps).highlight, cells: [], edges: [] };
      return { ...plain, highlight: joined([hint.area, more]) };
    }
    case "reveal":
      return strength === STRONGEST ? { ...plain, proposed: hint.moves } : plain;
    case "mistake": {
      const [move = ""] = hint.moves;
      const place = isOnEdge(move) ? { edges: [edgeOf(move)] } : { cells: cellsOf(move) };
      return { ...plain, wrong: { ...NOTHING, ...place } };
    }
    default:
      return plain;
  }
}

export function withoutStrikes(moves: readonly string[]): string[] {
  return moves.filter((move) => !is("strike", move));
}
