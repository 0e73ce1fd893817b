/** The page's addresses. People keep them, so none may ever stop working: see docs/page.md. */

import type { Coordinates } from "./engine/protocol.ts";

export type Place =
  | { view: "play"; puzzle?: string; isGuided?: true }
  | { view: "fold"; source: ShapeSource; tiling: boolean }
  | { view: "set"; pieces?: string[] }
  | { view: "lesson"; step: number }
  | { view: "quiz"; number: string; cube: string }
  | { view: "gallery"; cube: string };

/** The cells of a shape as its link has them, or a numbered net of the cube of some dimension. */
export type ShapeSource = { cells: string } | { net: string; cube: string };

/** The Latin cross, and Dalí's, upright. */
export const CUBE_CROSS = "#shape=1,1;0,1;1,0;1,2;2,1;3,1";
export const TESSERACT_CROSS = "#shape=1,1,1;1,1,0;0,1,1;2,1,1;1,0,1;1,2,1;1,1,2;1,1,3";

export function placeOf(hash: string): Place {
  const keys = new URLSearchParams(hash.slice(1));
  const [puzzle, shape, net] = [keys.get("puzzle"), keys.get("shape"), keys.get("net")];
  const tiling = keys.has("tiling");
  if (puzzle !== null) return { view: "play", puzzle };
  if (shape !== null) return { view: "fold", source: { cells: shape }, tiling };
  if (net !== null) return { view: "fold", source: { net, cube: keys.get("dim") ?? "4" }, tiling };
  const chosen = keys.get("chosen")?.split(",") ?? [];
  const marked = (piece: string) =>
    chosen.includes(piece.slice(0, 2)) ? piece.replace("=", "~") : piece;
  const pieces = keys.get("draft")?.split(",").filter(Boolean).map(marked);
  if (pieces || keys.has("set")) return { view: "set", pieces };
  const [step, quiz] = [keys.get("lesson"), keys.get("quiz")];
  if (step !== null) return { view: "lesson", step: Number.parseInt(step, 10) || 1 };
  if (quiz !== null) return { view: "quiz", number: quiz, cube: keys.get("dim") ?? "4" };
  if (keys.has("guide")) return { view: "play", isGuided: true };
  if (keys.has("fold")) return placeOf(withTiling(CUBE_CROSS, tiling));
  return keys.has("gallery") ? { view: "gallery", cube: keys.get("dim") ?? "4" } : { view: "play" };
}

/** The link that a text is, unless it is a puzzle's, which the library reads with better messages. */
export function linkIn(text: string): string | undefined {
  const keys = /^\S*(#(?:(?:play|guide|set|fold|gallery|lesson|quiz)\b|(?:draft|shape|net)=)\S*)$/;
  return keys.exec(text.trim())?.[1];
}

export function puzzleLink(puzzle: string): string {
  return `#puzzle=${puzzle}`;
}

/** The digits that Complete chose have a key of their own, which other readers pass over. */
export function draftLink(pieces: readonly string[]): string {
  const chosen = pieces.filter((piece) => piece.includes("~")).map((piece) => piece.slice(0, 2));
  const link = `#draft=${pieces.map((piece) => piece.replace("~", "=")).toSorted()}`;
  return chosen.length > 0 ? `${link}&chosen=${chosen.toSorted()}` : link;
}

export function shapeLink(cells: readonly (Coordinates | string)[]): string {
  return `#shape=${cells.join(";")}`;
}

export function netLink(net: number, cube: number): string {
  return cube === 4 ? `#net=${net}` : `#net=${net}&dim=${cube}`;
}

/** With no number, it leads to a quiz of any. */
export function quizLink(cube: number | string, number?: number): string {
  return `#quiz${number === undefined ? "" : `=${number}`}${`${cube}` === "4" ? "" : `&dim=${cube}`}`;
}

export function withTiling(hash: string, tiling: boolean): string {
  return hash.replace("&tiling", "") + (tiling ? "&tiling" : "");
}
