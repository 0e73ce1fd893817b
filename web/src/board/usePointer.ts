/**
 * Playing by mouse or touch. A tap picks a cell, and a drag joins it to the next. With the join or
 * wall tool, or the right button, a tap marks the nearest edge. Until the pointer is let go, only
 * the aim changes, so that nothing can move under it.
 */

import type { HTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Givens } from "../engine/protocol.ts";
import { cellAt, cellsOf, edgeTowards, type Spot, spotOf } from "./cells.ts";
import type { Hand } from "./hand.ts";
import { SIGNS } from "./moves.ts";

interface Press {
  cell: string;
  start: Spot;
  isRight: boolean;
}

interface Pointer {
  /** The move that letting go would toggle. */
  aim: string | undefined;
  handlers: HTMLAttributes<HTMLTableElement>;
}

/** In cells. Anything shorter is a finger that slipped. */
const SHORTEST_DRAG = 0.45;

export function usePointer(hand: Hand, givens: Givens): Pointer {
  const press = useRef<Press | undefined>(undefined);
  const [aim, setAim] = useState<string | undefined>(undefined);
  const kindOf = (isRight = false) => (isRight || hand.tool === "wall" ? "wall" : "join");

  function edgeAt(spot: Spot): string | undefined {
    const { cell, start, isRight } = press.current ?? { cell: cellAt(spot), start: spot };
    if (!cell) return undefined;
    const [x, y] = spotOf(cell);
    const drag: Spot = [spot[0] - start[0], spot[1] - start[1]];
    if (cellAt(spot) !== cell && Math.hypot(...drag) > SHORTEST_DRAG)
      return edgeTowards(cell, drag);
    if (!isRight && hand.tool !== "join" && hand.tool !== "wall") return undefined;
    return edgeTowards(cell, [start[0] - x - 0.5, start[1] - y - 0.5]);
  }

  function follow(event: PointerEvent): void {
    const edge = hand.isIdle ? undefined : edgeAt(spotUnder(event));
    const isFree = (cell: string) => !givens.moves.some((move) => move.includes(cell));
    const sign = SIGNS[kindOf(press.current?.isRight)];
    setAim(edge && cellsOf(edge).every(isFree) ? edge.replace("-", sign) : undefined);
  }

  function drop(): void {
    press.current = undefined;
    setAim(undefined);
  }

  return {
    aim,
    handlers: {
      onPointerDown(event) {
        const start = spotUnder(event);
        const cell = cellAt(start);
        if (!cell || !event.isPrimary || event.button === 1) return;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        press.current = { cell, start, isRight: event.button === 2 };
        follow(event);
      },
      // The browser would give the cell the focus, which picks it.
      onMouseDown: (event) => event.preventDefault(),
      onPointerMove: (event) => event.isPrimary && follow(event),
      onPointerUp(event) {
        if (!event.isPrimary || !press.current) return;
        const { cell, isRight } = press.current;
        const edge = edgeAt(spotUnder(event));
        const board = event.currentTarget as Element;
        board.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
        hand.point(cell);
        if (edge) hand.mark(edge, kindOf(isRight));
        else hand.tap?.(cell);
        drop();
      },
      // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
      onTouchMove: (event) => event.touches.length === 1 && event.preventDefault(),
      onPointerCancel: drop,
      onPointerLeave: drop,
      onContextMenu: (event) => event.preventDefault(),
    },
  };
}

function spotUnder({ currentTarget, clientX, clientY }: PointerEvent): Spot {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return [((clientX - left) / width) * 9, ((clientY - top) / height) * 9];
}
