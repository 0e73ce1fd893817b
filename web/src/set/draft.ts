/**
 * A draft as its pieces, which are also its link: `A1=8` is a digit, `A1-B1` a domino, and `C5` a
 * single. A digit that is in no domino is a single too. `A1~8` is a digit that Complete chose.
 */

import { cellsOf } from "../board/cells.ts";
import { is, isMove } from "../board/moves.ts";

export type Pieces = readonly string[];

export function isPiece(text: string): boolean {
  return (
    /^[A-I][1-9](~[1-9])?$/.test(text) || (isMove(text) && (is("digit", text) || is("join", text)))
  );
}

const isChosen = (piece: string) => piece.includes("~");
const isDigit = (piece: string) => is("digit", piece) || isChosen(piece);

export function chosenIn(pieces: Pieces): string[] {
  return pieces.filter(isChosen).flatMap(cellsOf);
}

/** As the library reads them, whoever chose each digit. */
export function plain(pieces: Pieces): Pieces {
  return pieces.map((piece) => piece.replace("~", "="));
}

export function ownIn(pieces: Pieces): Pieces {
  return pieces.filter((piece) => !isChosen(piece));
}

/** The setter's own pieces, and as chosen the digits that a puzzle has besides. */
export function completed(pieces: Pieces, moves: string[]): Pieces {
  const own = ownIn(pieces);
  const added = moves.filter((move) => is("digit", move) && !own.includes(move));
  return [...own, ...added.map((move) => move.replace("=", "~"))];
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

/** Writing a digit that Complete chose makes it the setter's own. */
export function writing(pieces: Pieces, cell: string, digit: string): Pieces {
  const rest = without(pieces, on(pieces, [cell]).filter(isDigit));
  return pieces.includes(`${cell}=${digit}`) ? rest : [...rest, `${cell}=${digit}`];
}

/** Takes a cell's digit, or else the piece that lies on it. */
export function erasing(pieces: Pieces, cell: string): Pieces {
  const digits = on(pieces, [cell]).filter(isDigit);
  return without(pieces, digits.length > 0 ? digits : on(pieces, reach(pieces, [cell])));
}

/** Puts a single or a domino on cells, where it keeps their digits; or takes it off again. */
export function toggling(pieces: Pieces, piece: string): Pieces {
  const cells = cellsOf(piece);
  const rest = without(pieces, on(pieces, reach(pieces, cells)));
  if (pieces.includes(piece) || singlesIn(pieces).includes(piece)) return rest;
  return [...rest, piece, ...on(pieces, cells).filter(isDigit)];
}

export function laying(
  pieces: Pieces,
  [a, first, b, second]: [number, string, number, string],
): Pieces {
  return [...pieces, `${first}-${second}`, `${first}=${a}`, `${second}=${b}`];
}
