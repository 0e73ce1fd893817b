/** The things that lie on the board. */

import type { VNode } from "preact";
import { cellsOf, frameOf, spotOf } from "./cells.ts";
import { is } from "./moves.ts";

/** A rounded rectangle on a cell or two. A domino has a line between its halves. */
export function Patch(props: { name: string; look: string; margin: number }): VNode {
  const { name, look, margin } = props;
  // A box's border runs on through a domino.
  const isOnBorder = /^(C.-D|F.-G|.3-.4|.6-.7)/.test(name);
  return (
    <g class={look}>
      <rect rx="0.18" {...frameOf(cellsOf(name), margin)} />
      {look.startsWith("domino") && (
        <path class={isOnBorder ? "waist border" : "waist"} d={across(name, 0.22)} />
      )}
    </g>
  );
}

/** A dot on the side that two cells share, which leaves room for their candidates. */
export function Bridge({ name }: { name: string }): VNode {
  const { x, y, width, height } = frameOf(cellsOf(name), 0);
  return <circle class="bridge" cx={x + width / 2} cy={y + height / 2} r="0.07" />;
}

export function Wall({ name, look }: { name: string; look: string }): VNode {
  return <path class={`wall ${look}`} d={across(name, 0.28)} />;
}

/** A line along the side that two cells share, reaching this far from its middle. */
function across(name: string, reach: number): string {
  const { x, y, width } = frameOf(cellsOf(name), 0.5);
  return width > 0
    ? `M${x + 0.5} ${y - reach}v${2 * reach}`
    : `M${x - reach} ${y + 0.5}h${2 * reach}`;
}

interface TextProps {
  x: number;
  y: number;
  text: string;
  look?: string;
  style?: { animationDelay: string };
}

/** Centred on a point. Its size is in hundredths of a cell, since browsers misplace tiny fonts. */
export function Text({ x, y, text, look, style }: TextProps): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(0.01)`}>
      <text class={look} dy="0.36em" style={style}>
        {text}
      </text>
    </g>
  );
}

/** A digit; or a pencil mark or a struck digit, small, in its place on a keypad. */
export function Glyph({ move, look }: { move: string; look: string }): VNode {
  const [left, top] = spotOf(move);
  const digit = Number(move.charAt(3));
  if (is("digit", move)) {
    // The finish ripples out from the middle.
    const style = { animationDelay: `${Math.hypot(left - 4, top - 4) * 90}ms` };
    return (
      <Text x={left + 0.5} y={top + 0.5} look={`digit ${look}`} text={`${digit}`} style={style} />
    );
  }
  const [x, y] = [left + 0.26 + ((digit - 1) % 3) * 0.24, top + Math.ceil(digit / 3) * 0.25];
  return (
    <g class={`small ${look}`}>
      <Text x={x} y={y} text={`${digit}`} />
      {is("strike", move) && <path d={`M${x - 0.11} ${y + 0.09}l0.22-0.18`} />}
    </g>
  );
}

/** A sign at the corner of what is wrong, for anyone to whom red does not stand out. */
export function Warning({ cells }: { cells: string[] }): VNode {
  const { x, y, width } = frameOf(cells, 0.15);
  return (
    <g class="warning" transform={`translate(${x + width} ${y})`}>
      <circle r="0.15" />
      <path d="M0-0.075v0.08M0 0.08v0" />
    </g>
  );
}
