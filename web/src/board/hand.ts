/** What a person can do to a board, by any device. */

import type { Phrase } from "../engine/protocol.ts";
import type { Tool } from "./moves.ts";

export interface Hand {
  /** Only a setter has singles to put down. */
  tool: Tool | "single";
  cursor: string | undefined;
  isIdle: boolean;
  /** Why the last key did nothing, or how to use the tool that was just taken. */
  notice?: Phrase;
  take(tool: Hand["tool"]): void;
  point(cell: string): void;
  /** The pointer has been let go in the cell that it picked. */
  tap?(cell: string): void;
  /** `isOther` swaps a digit for a pencil mark, and the reverse. */
  write(digit: string, isOther?: boolean): void;
  erase(): void;
  mark(edge: string, kind: "join" | "wall"): void;
  /** Undoes with -1, and redoes with 1. */
  step(way: -1 | 1): void;
  canStep(way: -1 | 1): boolean;
}
