/**
 * Dropping taps that were not meant: the second half of a double tap, when the first has put
 * something else under the finger or saved a file; and a tap on something that changed while the
 * finger was down.
 */

const DOUBLE_TAP_MS = 500;
const FINGER_PIXELS = 24;
const CONTROLS = "a, button, input, label, select, summary, textarea, td, [role=application]";

interface Press {
  event: PointerEvent;
  control: Element | undefined;
  /** A control that says something else has become another one. */
  text: string | undefined;
}

function pressOf(event: PointerEvent): Press {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  const control = under?.closest(CONTROLS) ?? undefined;
  return { event, control, text: control?.textContent };
}

/** Whether an event is where a press was, but lands on another control or another label. */
function isOnSomethingNew(event: MouseEvent, press: Press): boolean {
  const { clientX, clientY } = press.event;
  const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < FINGER_PIXELS;
  const now = pressOf(press.event);
  return isNear && (now.control !== press.control || now.text !== press.text);
}

/** Whether an event presses a control again that is never meant twice in a row. */
function isRepeat(event: PointerEvent, { control }: Press): boolean {
  return !!control?.matches("[data-once]") && pressOf(event).control === control;
}

export function dropStrayTaps(): void {
  let meant: Press | undefined;
  // The press that the next click comes from. A screen reader's click comes from none.
  let current: Press | "stray" | undefined;

  function onPress(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const isSoon = meant && event.timeStamp - meant.event.timeStamp < DOUBLE_TAP_MS;
    if (meant && isSoon && (isOnSomethingNew(event, meant) || isRepeat(event, meant))) {
      current = "stray";
      event.stopPropagation();
    } else {
      meant = pressOf(event);
      current = meant;
    }
  }

  function onMouse(event: MouseEvent): void {
    if (!current || event.detail === 0) return;
    if (current === "stray" || isOnSomethingNew(event, current)) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type === "click") current = undefined;
  }

  addEventListener("pointerdown", onPress, { capture: true });
  // A field takes the focus, and a list opens, before the click.
  addEventListener("mousedown", onMouse, { capture: true });
  addEventListener("click", onMouse, { capture: true });
}
