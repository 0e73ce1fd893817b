/** Turning and zooming a stage by pointer and keyboard, and telling a tap from a drag. */

import { useRef, useState } from "preact/hooks";
import { type Dot, HALF, type Orbit } from "./camera.ts";
import { within } from "./geometry.ts";

interface Touches {
  /** `isOther` is for the right button, or Shift. */
  onTap?(dot: Dot, isOther: boolean): void;
  onHover?(dot: Dot | undefined): void;
}

/** In pixels. */
const SHORTEST_DRAG = 6;
const RADIANS_PER_PIXEL = 0.009;
const KEYS: Record<string, [across: number, down: number, zoom: number]> = {
  ArrowLeft: [-15, 0, 1],
  ArrowRight: [15, 0, 1],
  ArrowUp: [0, -15, 1],
  ArrowDown: [0, 15, 1],
  "+": [0, 0, 1.15],
  "=": [0, 0, 1.15],
  "-": [0, 0, 1 / 1.15],
};

export function useOrbit(first: Orbit, touches: Touches): [Orbit, object] {
  const [orbit, setOrbit] = useState(first);
  const grip = useRef({ pointers: new Map<number, Dot>(), travel: 0 }).current;
  const move = (across: number, down: number, zoom: number) =>
    setOrbit((old) => ({
      ...old,
      yaw: old.yaw - across * RADIANS_PER_PIXEL,
      pitch: within(old.pitch + down * RADIANS_PER_PIXEL, -Math.PI / 2, Math.PI / 2),
      zoom: within(old.zoom * zoom, 0.5, 3),
    }));

  const handlers = {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      // A second finger makes it no tap.
      grip.travel = grip.pointers.size > 0 ? Infinity : 0;
      grip.pointers.set(event.pointerId, [event.clientX, event.clientY]);
    },
    onPointerMove(event: PointerEvent) {
      const { pointerId, clientX: x, clientY: y } = event;
      const last = grip.pointers.get(pointerId);
      if (!last) return touches.onHover?.(dotUnder(event));
      const [, other] = [...grip.pointers].find(([id]) => id !== pointerId) ?? [];
      grip.pointers.set(pointerId, [x, y]);
      grip.travel += Math.hypot(x - last[0], y - last[1]);
      if (grip.travel < SHORTEST_DRAG) return;
      touches.onHover?.(undefined);
      if (!other) return move(x - last[0], y - last[1], 1);
      const span = ([fromX, fromY]: Dot) => 1 + Math.hypot(fromX - other[0], fromY - other[1]);
      move(0, 0, span([x, y]) / span(last));
    },
    onPointerUp(event: PointerEvent) {
      if (grip.pointers.delete(event.pointerId) && grip.travel < SHORTEST_DRAG) {
        touches.onTap?.(dotUnder(event), event.button === 2 || event.shiftKey);
      }
    },
    onPointerCancel: (event: PointerEvent) => grip.pointers.delete(event.pointerId),
    onPointerLeave: () => touches.onHover?.(undefined),
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      move(0, 0, Math.exp(-event.deltaY / 800));
    },
    onKeyDown(event: KeyboardEvent) {
      const step = event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      move(...step);
    },
  };
  return [orbit, handlers];
}

function dotUnder({ currentTarget, clientX, clientY }: PointerEvent): Dot {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const scale = (2 * HALF) / Math.min(width, height);
  return [(clientX - left - width / 2) * scale, (clientY - top - height / 2) * scale];
}
