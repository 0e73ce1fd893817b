/** What the library says of a draft, and the board that goes with it. */

import { DIGITS, ROWS } from "../board/cells.ts";
import { digitsIn, is } from "../board/moves.ts";
import { NOTHING, type Picture } from "../board/picture.ts";
import { slow } from "../engine/engine.ts";
import type { Design } from "../engine/protocol.ts";
import { type Loaded, useLoaded } from "../ui/work.ts";
import { chosenIn, type Pieces, plain } from "./draft.ts";

/** In turns of the search: a glance, and then some seconds if that leaves the map partial. */
const [GLANCE, LONG_LOOK] = [40, 6000];

export function useDesign(pieces: Pieces): Loaded<Design> {
  const text = plain(pieces).join(" ");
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
export function pictureOf(marked: Pieces, design: Design | undefined): Picture {
  const pieces = plain(marked);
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
    .filter((pair) => pair.length === 2)
    .map((pair) => pair.join("-"));
  const edges = conflict?.placements.map(([, first, , second]) => `${first}-${second}`) ?? [];
  const named = [
    ...(design?.at_fault ?? []),
    ...(conflict?.singles.map(([, cell]) => cell) ?? []),
    // Only a link that was typed can give a cell two digits, and the library does not read it.
    ...cells.filter((cell) => new Set(digitsIn(pieces, cell, "digit")).size > 1),
  ];
  return {
    moves: [],
    review: { used, clashes: [], is_solved: false },
    proposed: isLoose ? [...digits, ...always].filter((move) => !pieces.includes(move)) : [],
    possible: sometimes,
    highlight: NOTHING,
    chosen: chosenIn(marked),
    wrong: {
      cells: named.filter((cell) => !edges.some((edge) => edge.includes(cell))),
      edges,
      dominoes: used.filter((domino, place) => used.indexOf(domino) < place),
      units: [],
    },
    isSolved: false,
  };
}
