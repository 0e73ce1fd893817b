/** Playing by keyboard. The list that players see is in `HelpDialog`. */

import { type Action, nameOf, undoing, useShortcuts } from "../ui/keys.ts";
import { beside, edgeTowards, type Spot } from "./cells.ts";
import type { Hand } from "./hand.ts";

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A Mac keeps Ctrl with an arrow for itself, and elsewhere Alt with one means Back or Forward. */
const IS_MAC = /Mac|iP/.test(navigator.platform);
export const WALL_KEY = IS_MAC ? "Option" : "Ctrl";

/** `letters` are the view's own, by `nameOf`. With `onArrow`, the arrows do that instead. */
export function useKeys(
  hand: Hand,
  letters: Record<string, Action>,
  onArrow?: (steps: number) => void,
): void {
  function arrow(event: KeyboardEvent, way: Spot): void {
    const { cursor, tool } = hand;
    const isWall = event.ctrlKey || event.altKey;
    const edge = cursor && edgeTowards(cursor, way);
    if (onArrow) onArrow(way[0] + way[1]);
    else if (!cursor) hand.point("E5");
    else if (!isWall && !event.shiftKey) hand.point(beside(cursor, way) ?? cursor);
    else if (edge && !event.repeat) hand.mark(edge, isWall || tool === "wall" ? "wall" : "join");
  }

  useShortcuts((event) => {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    const [name, way, isPlain] = [nameOf(event), ARROWS[key], !ctrlKey && !metaKey && !altKey];
    const typed = isPlain && !letters[name] && digitOf(event);
    // Held down, a key that toggles would flicker.
    if (typed) return () => repeat || hand.write(...typed);
    if (way && !metaKey && (IS_MAC || !altKey)) return () => arrow(event, way);
    if (!isPlain) return undoing(event, hand.step);
    if (name === "u" || name === "r") return () => hand.step(name === "u" ? -1 : 1);
    // Anywhere but on a cell, these press a button.
    const isPress = name === "enter" || name === " ";
    if (repeat || (isPress && !(event.target instanceof HTMLTableCellElement))) return undefined;
    if (["backspace", "delete", "0"].includes(name)) return hand.erase;
    return (event.shiftKey && letters[`shift+${name}`]) || letters[isPress ? "enter" : name];
  });
}

/** The digit of a key, and whether it is meant with Shift. */
function digitOf(event: KeyboardEvent): [digit: string, isShifted: boolean] | undefined {
  const { key, code, shiftKey } = event;
  const [isDigit, place] = [/^[1-9]$/.test(key), code.slice(-1)];
  if (/^Numpad[1-9]$/.test(code)) {
    // Windows takes Shift for a wish to have the arrows, and then does not report it.
    if (shiftKey || (!isDigit && event.getModifierState("NumLock"))) return [place, true];
    return isDigit ? [key, false] : undefined;
  }
  // In France a digit needs Shift. Elsewhere Shift makes another character, so it goes by its place.
  if (isDigit) return [key, false];
  return /^Digit[1-9]$/.test(code) ? [place, shiftKey] : undefined;
}
