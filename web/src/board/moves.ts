/**
 * What a player puts on the board, and what each action changes. A move is as the library reads
 * it (`A1=8`, `A1-B1`, `A1/B1`), or a pencil mark (`A1?8`).
 */

import type { Change } from "../desk/history.ts";
import { beside, cellsOf } from "./cells.ts";

/** The sign in the middle of a move. An explanation also strikes digits out, as `A1!8`. */
export const SIGNS = { digit: "=", pencil: "?", join: "-", wall: "/", strike: "!" } as const;
type Kind = keyof typeof SIGNS;
export type Tool = Exclude<Kind, "strike">;

export function is(kind: Kind, move: string): boolean {
  return move.charAt(2) === SIGNS[kind];
}

/** Whether something stored is a move as the page writes them, an edge's upper or left cell first. */
export function isMove(text: unknown): boolean {
  if (typeof text !== "string" || !/^[A-I][1-9]([=?][1-9]|[-/][A-I][1-9])$/.test(text))
    return false;
  const [first = "", second] = cellsOf(text);
  return !second || [beside(first, [1, 0]), beside(first, [0, 1])].includes(second);
}

export function isOnEdge(move: string): boolean {
  return is("join", move) || is("wall", move);
}

/** The edge of a join or a wall, by its name. */
export function edgeOf(move: string): string {
  return cellsOf(move).join("-");
}

/** The digits that a cell has of one kind, in order. */
export function digitsIn(moves: readonly string[], cell: string, kind: Kind): string[] {
  const own = moves.filter((move) => move.startsWith(cell + SIGNS[kind]));
  return own.map((move) => move.charAt(3)).sort();
}

/** What the library is told: all but the pencil marks. */
export function progressIn(moves: readonly string[]): string {
  return moves.filter((move) => !is("pencil", move)).join(" ");
}

/** Puts moves down, in place of any that were there. Pencil marks stay, under a digit. */
export function putting(moves: readonly string[], wanted: string[]): Change {
  const add = wanted.filter((move) => !moves.includes(move));
  return { add, remove: moves.filter((old) => add.some((move) => displaces(move, old))) };
}

export function toggling(moves: readonly string[], move: string): Change {
  const isCovered = is("pencil", move) && digitsIn(moves, move.slice(0, 2), "digit").length > 0;
  if (isCovered) return { add: [], remove: [] };
  return moves.includes(move) ? { add: [], remove: [move] } : putting(moves, [move]);
}

/** The change, which also takes each digit that it writes out of the pencil marks of its units. */
export function withoutStalePencil(
  moves: readonly string[],
  { add, remove }: Change,
  units: Record<string, string[] | undefined>,
): Change {
  const stale = add
    .filter((move) => is("digit", move))
    .flatMap((move) => {
      const [cell, digit] = [move.slice(0, 2), move.charAt(3)];
      const peers = Object.values(units).flatMap((cells = []) =>
        cells.includes(cell) ? cells : [],
      );
      return peers.filter((peer) => peer !== cell).map((peer) => peer + SIGNS.pencil + digit);
    });
  return { add, remove: [...remove, ...moves.filter((move) => stale.includes(move))] };
}

/** Takes a cell's digit; or else its pencil marks; or else its join and walls. */
export function erasing(moves: readonly string[], cell: string): Change {
  const own = moves.filter((move) => cellsOf(move).includes(cell));
  const layers = [own.filter((e) => is("digit", e)), own.filter((e) => is("pencil", e)), own];
  return { add: [], remove: layers.find((layer) => layer.length > 0) ?? [] };
}

function displaces(move: string, old: string): boolean {
  const shared = cellsOf(move).filter((cell) => cellsOf(old).includes(cell)).length;
  if (is("join", move) && is("join", old)) return shared > 0;
  if (isOnEdge(move)) return shared === 2;
  return shared > 0 && is("digit", old);
}
