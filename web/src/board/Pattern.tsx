/** A board in small, for a list: where its pieces lie. */

import type { VNode } from "preact";
import { cellsOf, frameOf } from "./cells.ts";
import { is } from "./moves.ts";

interface Props {
  singles: readonly string[];
  givens: readonly string[];
  /** A player's own. */
  moves?: readonly string[];
}

export function Pattern({ singles, givens, moves = [] }: Props): VNode {
  const dominoes = (list: readonly string[]) =>
    list
      .filter((move) => is("join", move))
      .map((edge) => <rect key={edge} rx="0.2" {...frameOf(cellsOf(edge), 0.1)} />);
  const digits = moves.filter((move) => is("digit", move));
  return (
    <svg class="pattern" viewBox="0 0 9 9" aria-hidden="true">
      {dominoes(givens)}
      {singles.map((cell) => (
        <rect key={cell} rx="0.4" {...frameOf([cell], 0.1)} />
      ))}
      <g class="own">
        {dominoes(moves)}
        {digits.map((move) => (
          <rect key={move} {...frameOf(cellsOf(move), 0.3)} />
        ))}
      </g>
    </svg>
  );
}
