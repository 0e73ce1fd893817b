/** Playing by keyboard. The list that players see is in `HelpDialog`. */

import { useLayoutEffect } from "preact/hooks";
import { beside, edgeTowards, type Spot } from "./cells.ts";
import type { Tool } from "./moves.ts";
import type { Coaching } from "./useCoach.ts";
import type { Hand } from "./useHand.ts";

type Action = (() => void) | undefined;

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A Mac keeps Ctrl with an arrow for itself, and elsewhere Alt with one means Back or Forward. */
const IS_MAC = /Mac|iP/.test(navigator.platform);
export const WALL_KEY = IS_MAC ? "Option" : "Ctrl";

export function useKeys(hand: Hand, coach: Coaching, open: (dialog: "new" | "help") => void): void {
  function arrow(event: KeyboardEvent, way: Spot): void {
    const { cursor, tool } = hand;
    const isWall = event.ctrlKey || event.altKey;
    const edge = cursor && edgeTowards(cursor, way);
    if (coach.isExplaining) coach.turn(way[0] + way[1]);
    else if (!cursor) hand.point("E5");
    else if (!isWall && !event.shiftKey) hand.point(beside(cursor, way) ?? cursor);
    else if (edge && !event.repeat) hand.mark(edge, isWall || tool === "wall" ? "wall" : "join");
  }

  function actionFor(event: KeyboardEvent): Action {
    const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
    const way = ARROWS[key];
    if (way && !metaKey && (IS_MAC || !altKey)) return () => arrow(event, way);
    const [undo, redo] = [() => hand.step(-1), () => hand.step(1)];
    if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
    // Held down, a key that toggles would flicker.
    if (altKey || (event.repeat && !/^[ur]$/i.test(key))) return undefined;

    // By its place too: Shift makes another character of a digit's key, or, in France, a digit.
    if (/^[1-9]$/.test(key)) return () => hand.write(key);
    if (/^Digit[1-9]$/.test(code)) return () => hand.write(code.slice(-1), shiftKey);
    const toggle = (tool: Tool) => () => hand.take(hand.tool === tool ? "digit" : tool);
    const isOnCell = event.target instanceof HTMLTableCellElement;
    if (isOnCell && (key === "Enter" || key === " ")) return toggle("pencil");
    const letters: Record<string, Action> = {
      backspace: hand.erase,
      delete: hand.erase,
      0: hand.erase,
      d: toggle("digit"),
      p: toggle("pencil"),
      j: toggle("join"),
      w: toggle("wall"),
      u: undo,
      r: redo,
      h: coach.hint,
      m: coach.findMistake,
      e: coach.explain,
      escape: coach.dismiss,
      n: () => open("new"),
      "?": () => open("help"),
    };
    return letters[key.toLowerCase()];
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isSliding = event.target instanceof HTMLInputElement && event.key in ARROWS;
      const action = isSliding || document.querySelector("dialog") ? undefined : actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
