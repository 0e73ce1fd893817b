/** Telling a tap that is meant from the second half of a double tap on something that has gone. */

const DOUBLE_TAP_MS = 500;
const FINGER_PIXELS = 24;

let [before, latest]: (PointerEvent | undefined)[] = [];

addEventListener(
  "pointerdown",
  (event) => {
    [before, latest] = [latest, event];
  },
  { capture: true },
);

/** Whether the latest press has landed on whatever took the place of the last one's target. */
export function isStrayTap(): boolean {
  if (!before || !latest || !(before.target instanceof Element)) return false;
  const distance = Math.hypot(latest.clientX - before.clientX, latest.clientY - before.clientY);
  const isDouble = latest.timeStamp - before.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PIXELS;
  const dialogOf = ({ target }: Event) =>
    target instanceof Element ? target.closest("dialog") : null;
  return isDouble && (!before.target.isConnected || dialogOf(before) !== dialogOf(latest));
}
