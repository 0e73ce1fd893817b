/**
 * A draft as its pieces, which are also its link: `A1=8` is a digit, `A1-B1` a domino, and `C5` a
 * single. A digit that is in no domino is a single too.
 */

import { cellsOf } from "../play/cells.ts";
import { is, isMove } from "../play/moves.ts";

export type Pieces = readonly string[];

export function isPiece(text: string): boolean {
  return /^[A-I][1-9]$/.test(text) || (isMove(text) && (is("digit", text) || is("join", text)));
}

const on = (pieces: Pieces, cells: string[]) =>
  pieces.filter((piece) => cells.some((cell) => piece.includes(cell)));

const without = (pieces: Pieces, gone: Pieces) => pieces.filter((piece) => !gone.includes(piece));

/** The cells of whatever lies on these. */
const reach = (pieces: Pieces, cells: string[]) => on(pieces, cells).flatMap(cellsOf);

export function singlesIn(pieces: Pieces): string[] {
  const joined = pieces.filter((piece) => is("join", piece)).flatMap(cellsOf);
  return [...new Set(pieces.flatMap(cellsOf))].filter((cell) => !joined.includes(cell));
}

export function writing(pieces: Pieces, cell: string, digit: string): Pieces {
  const rest = pieces.filter((piece) => !piece.startsWith(`${cell}=`));
  return pieces.includes(`${cell}=${digit}`) ? rest : [...rest, `${cell}=${digit}`];
}

/** Takes a cell's digit, or else the piece that lies on it. */
export function erasing(pieces: Pieces, cell: string): Pieces {
  const digits = pieces.filter((piece) => piece.startsWith(`${cell}=`));
  return without(pieces, digits.length > 0 ? digits : on(pieces, reach(pieces, [cell])));
}

/** Puts a single or a domino on cells, where it keeps their digits; or takes it off again. */
export function toggling(pieces: Pieces, piece: string): Pieces {
  const cells = cellsOf(piece);
  const rest = without(pieces, on(pieces, reach(pieces, cells)));
  if (pieces.includes(piece) || singlesIn(pieces).includes(piece)) return rest;
  return [...rest, piece, ...on(pieces, cells).filter((old) => is("digit", old))];
}

export function laying(
  pieces: Pieces,
  [a, first, b, second]: [number, string, number, string],
): Pieces {
  return [...pieces, `${first}-${second}`, `${first}=${a}`, `${second}=${b}`];
}
