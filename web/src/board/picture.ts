/** What a board shows. */

import type { Evidence, Review } from "../engine/protocol.ts";

export interface Picture {
  moves: readonly string[];
  review?: Partial<Review>;
  /** What a hint or a step rests on. */
  highlight: Evidence;
  /** What it concludes, which is not on the board yet. */
  proposed: string[];
  /** In a what-if: what is supposed, and then what follows from that. */
  supposed?: string[];
  /** Edges that are a domino in some solutions only. */
  possible?: string[];
  /** Cells whose digits the page chose for a setter. */
  chosen?: string[];
  /** A mistake, a fault of a draft, or the contradiction that ends a what-if. */
  wrong: Evidence;
  /** Empty cells of a draft that dominoes cannot all cover. */
  crowded?: string[];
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
  // A clash is shown by its cells, and not by the whole unit that they are in.
  const clashes = (review?.clashes ?? []).map(({ evidence }) => ({ ...evidence, units: [] }));
  return joined([wrong, ...clashes]);
}
