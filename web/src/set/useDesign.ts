/** What the library says of a draft, and the board that goes with it. */

import { slow } from "../engine/engine.ts";
import type { Design } from "../engine/protocol.ts";
import { NOTHING, type Picture } from "../play/advice.ts";
import { DIGITS, ROWS } from "../play/cells.ts";
import { digitsIn, is } from "../play/moves.ts";
import { type Loaded, useLoaded } from "../ui/work.ts";
import type { Pieces } from "./draft.ts";

/** In turns of the search: a glance, and then some seconds if that leaves the map partial. */
const [GLANCE, LONG_LOOK] = [40, 6000];

export function useDesign(pieces: Pieces): Loaded<Design> {
  const text = pieces.join(" ");
  const glance = useLoaded(
    (signal) => slow.ask("design", { pieces: text, patience: GLANCE }, signal),
    [text],
  );
  const isPartial = !glance.isStale && glance.value?.ambiguity?.complete === false;
  const look = useLoaded(
    async (signal) =>
      isPartial ? slow.ask("design", { pieces: text, patience: LONG_LOOK }, signal) : undefined,
    [text, isPartial],
  );
  return look.value && !look.isStale ? { ...look, value: look.value } : glance;
}

/** The map of an ambiguous draft, or the pieces at fault in an impossible one. */
export function pictureOf(pieces: Pieces, design: Design | undefined): Picture {
  const {
    verdict,
    candidates = [],
    always = [],
    sometimes = [],
    conflict,
  } = design?.ambiguity ?? {};
  const cells = ROWS.flatMap((row) => DIGITS.map((column) => row + column));
  const digits = candidates.flatMap((all, at) =>
    [...all].map((digit) => `${cells[at]}${all.length > 1 ? "?" : "="}${digit}`),
  );
  const isLoose = verdict === "ambiguous" || verdict === "several-layouts";
  const pairOn = (edge: string) =>
    edge
      .split("-")
      .flatMap((cell) => digitsIn(pieces, cell, "digit"))
      .sort();
  const used = pieces
    .filter((piece) => is("join", piece))
    .map(pairOn)
    .filter((pair) => pair.length === 2);
  return {
    moves: [],
    review: { used: used.map((pair) => pair.join("-")), clashes: [], is_solved: false },
    proposed: isLoose ? [...digits, ...always].filter((move) => !pieces.includes(move)) : [],
    possible: sometimes,
    highlight: NOTHING,
    wrong: {
      ...NOTHING,
      // All nine would only say "the singles".
      cells:
        conflict && conflict.singles.length < 9
          ? conflict.singles.map(([, cell]) => cell)
          : (design?.at_fault ?? []),
      edges: conflict?.placements.map(([, first, , second]) => `${first}-${second}`) ?? [],
    },
    isSolved: false,
  };
}
