/** What a board shows. */

import type { Evidence, Review } from "../engine/protocol.ts";

export interface Picture {
  moves: readonly string[];
  review?: Review;
  /** What a hint or a step rests on. */
  highlight: Evidence;
  /** What it concludes, which is not on the board yet. */
  proposed: string[];
  /** Edges that are a domino in some solutions only. */
  possible?: string[];
  /** Cells whose digits the page chose for a setter. */
  chosen?: string[];
  /** The move that is a mistake. */
  wrong: Evidence;
  isSolved: boolean;
}

export const NOTHING: Evidence = { cells: [], edges: [], dominoes: [], units: [] };

export function joined(all: Evidence[]): Evidence {
  const each = (key: keyof Evidence) => [...new Set(all.flatMap((evidence) => evidence[key]))];
  return {
    cells: each("cells"),
    edges: each("edges"),
    dominoes: each("dominoes"),
    units: each("units"),
  };
}

/** Everything to mark as wrong: the clashes, and a mistake that was found. */
export function faultsIn({ review, wrong }: Picture): Evidence {
  return joined([wrong, ...(review?.clashes ?? []).map(({ evidence }) => evidence)]);
}
