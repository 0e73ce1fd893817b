/** What the library says of a draft, and the board that goes with it. */

import { cellsOf, DIGITS, ROWS } from "../board/cells.ts";
import { digitsIn, is } from "../board/moves.ts";
import { NOTHING, type Picture } from "../board/picture.ts";
import { slow } from "../engine/engine.ts";
import type { Design } from "../engine/protocol.ts";
import { type Loaded, useLoaded } from "../ui/work.ts";
import { chosenIn, ownIn, type Pieces, plain } from "./draft.ts";

/** In turns of the search: a glance, and then some seconds if that leaves the map partial. */
const [GLANCE, LONG_LOOK] = [40, 6000];

/** `isPending` while the value is only a glance, and a longer look is under way. */
export function useDesign(pieces: Pieces): Loaded<Design> & { isPending: boolean } {
  const draft = { pieces: plain(pieces).join(" "), own: ownIn(pieces).join(" ") };
  const glance = useLoaded(
    (signal) => slow.ask("design", { ...draft, patience: GLANCE }, signal),
    [draft.pieces, draft.own],
  );
  const isPartial = glance.value?.ambiguity?.complete === false;
  const isWanted = isPartial && !glance.isStale;
  const look = useLoaded(
    async (signal) =>
      isWanted ? slow.ask("design", { ...draft, patience: LONG_LOOK }, signal) : undefined,
    [draft.pieces, draft.own, isWanted],
  );
  const hasLooked = isWanted && !look.isStale;
  return hasLooked ? { ...look, isPending: false } : { ...glance, isPending: isPartial };
}

/** The map of an ambiguous draft, or what is at fault in an impossible one. */
export function pictureOf(marked: Pieces, design: Design | undefined): Picture {
  const pieces = plain(marked);
  const { verdict, candidates = [], always = [], sometimes = [] } = design?.ambiguity ?? {};
  const cells = ROWS.flatMap((row) => DIGITS.map((column) => row + column));
  const digits = candidates.flatMap((all, at) =>
    [...all].map((digit) => `${cells[at]}${all.length > 1 ? "?" : "="}${digit}`),
  );
  const isLoose = verdict === "ambiguous" || verdict === "several-layouts";
  const named = [
    ...(design?.at_fault ?? []),
    // Only a link that was typed can give a cell two digits, and the library does not read it.
    ...cells.filter((cell) => new Set(digitsIn(pieces, cell, "digit")).size > 1),
  ];
  const taken = ownIn(marked).flatMap(cellsOf);
  const own = dominoesIn(ownIn(marked));
  return {
    moves: [],
    review: { used: dominoesIn(pieces) },
    proposed: isLoose ? [...digits, ...always].filter((move) => !pieces.includes(move)) : [],
    possible: sometimes,
    highlight: NOTHING,
    chosen: chosenIn(marked),
    wrong: {
      ...NOTHING,
      cells: named.filter((cell) => taken.includes(cell)),
      dominoes: own.filter((domino, place) => own.indexOf(domino) < place),
    },
    crowded: named.filter((cell) => !taken.includes(cell)),
    isSolved: false,
  };
}

/** Those that have both their digits, by their names. */
function dominoesIn(pieces: Pieces): string[] {
  return pieces
    .filter((piece) => is("join", piece))
    .map((edge) => cellsOf(edge).flatMap((cell) => digitsIn(pieces, cell, "digit")))
    .filter((pair) => pair.length === 2)
    .map((pair) => pair.sort().join("-"));
}
