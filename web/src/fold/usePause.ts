/** An action that waits until someone who is typing pauses, or does anything else. */

import { useLayoutEffect, useMemo } from "preact/hooks";

const PAUSE_MS = 700;

interface Pause {
  /** It takes the place of any action that is still waiting. */
  defer(action: () => void): void;
  /** The typing goes on. */
  extend(): void;
  /** Does the action now, if one is waiting. */
  end(): void;
}

export function usePause(): Pause {
  const pause = useMemo(newPause, []);
  useLayoutEffect(() => {
    const events = ["pointerdown", "pagehide", "visibilitychange"];
    for (const event of events) addEventListener(event, pause.end, { capture: true });
    return () => {
      for (const event of events) removeEventListener(event, pause.end, { capture: true });
      pause.end();
    };
  }, []);
  return pause;
}

function newPause(): Pause {
  let waiting: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function extend(): void {
    clearTimeout(timer);
    timer = setTimeout(end, PAUSE_MS);
  }

  function end(): void {
    const action = waiting;
    waiting = undefined;
    action?.();
  }

  return {
    defer(action) {
      waiting = action;
      extend();
    },
    extend,
    end,
  };
}
