/** The board, drawn from back to front. A cell is one unit wide, and the colours are in board.css. */

import type { VNode } from "preact";
import type { Givens } from "../engine/protocol.ts";
import { cellsOf, DIGITS, frameOf, ROWS, spotOf } from "./cells.ts";
import { digitsIn, is } from "./moves.ts";
import { faultsIn, type Picture } from "./picture.ts";
import { Bridge, Glyph, Patch, Text, Wall, Warning } from "./pieces.tsx";

interface Props {
  givens: Givens;
  picture: Picture;
  cursor: string | undefined;
  digit: string | undefined;
  aim: string | undefined;
}

const rules = (lines: number[]) => lines.map((at) => `M${at} 0v9M0 ${at}h9`).join("");

export function BoardPicture({ givens, picture, cursor, digit, aim }: Props): VNode {
  const { moves, highlight, proposed, supposed = [], chosen = [] } = picture;
  const faults = faultsIn(picture);
  const everything = [...givens.moves, ...moves];
  const isEmpty = (move: string) =>
    digitsIn([...everything, ...proposed, ...supposed], move.slice(0, 2), "digit").length === 0;
  const isSmall = (move: string) => is("pencil", move) || is("strike", move);
  const isShown = (move: string) => is("digit", move) || (isSmall(move) && isEmpty(move));
  const kin = everything.filter((move) => move.endsWith(`=${digit}`));
  const joins = (list: readonly string[]) => list.filter((move) => is("join", move));
  const walls = (list: readonly string[]) => list.filter((move) => is("wall", move));
  const patches = (names: string[], look: string, margin: number) =>
    names.map((name) => <Patch key={name} name={name} look={look} margin={margin} />);
  const frameOfUnit = (unit: string) => frameOf(givens.units[unit] ?? [], 0);
  const lookOf = (move: string) => {
    const cell = move.slice(0, 2);
    if (givens.singles.includes(cell)) return "single";
    if (chosen.includes(cell)) return "chosen";
    return givens.moves.includes(move) ? "given" : faults.cells.includes(cell) ? "wrong" : "own";
  };

  return (
    <svg viewBox="-0.42 -0.42 9.48 9.48" aria-hidden="true">
      <g class="names">
        {ROWS.map((row, y) => (
          <Text key={row} x={-0.24} y={y + 0.5} text={row} />
        ))}
        {DIGITS.map((column, x) => (
          <Text key={column} x={x + 0.5} y={-0.22} text={column} />
        ))}
      </g>
      <rect class="sheet" width="9" height="9" rx="0.1" />
      <g>
        {highlight.units.map((unit) => (
          <rect key={unit} class="highlight-unit" {...frameOfUnit(unit)} />
        ))}
      </g>
      <path class="thin" d={rules([1, 2, 4, 5, 7, 8])} />
      <path class="thick" d={rules([3, 6])} />
      <rect class="thick" width="9" height="9" rx="0.1" />

      <g>{patches(joins(givens.moves), "domino given", 0.09)}</g>
      <g>{patches(joins(moves), "domino own", 0.09)}</g>
      <g>{patches(joins(proposed), "domino proposed", 0.09)}</g>
      <g>{patches(joins(supposed), "domino supposed", 0.09)}</g>
      <g>{patches(supposed.slice(0, 1), "supposition", 0.05)}</g>
      <g>
        {picture.possible?.map((edge) => (
          <Bridge key={edge} name={edge} />
        ))}
      </g>
      <g>{patches(kin, "kin", 0.15)}</g>
      <g>
        {givens.singles.map((cell) => {
          const [x, y] = spotOf(cell);
          const isKin = kin.includes(`${cell}=${digit}`);
          const look = isKin ? "disc kin" : chosen.includes(cell) ? "disc chosen" : "disc";
          return <circle key={cell} class={look} cx={x + 0.5} cy={y + 0.5} r="0.37" />;
        })}
      </g>
      <g>{patches(highlight.cells, "highlight", 0.03)}</g>
      <g>
        {patches(
          highlight.edges.filter((edge) => !proposed.includes(edge)),
          "highlight-edge",
          0.2,
        )}
      </g>
      <g>
        {highlight.units.map((unit) => (
          <rect key={unit} class="highlight-rim" rx="0.1" {...frameOfUnit(unit)} />
        ))}
      </g>
      <g>
        {faults.units.map((unit) => (
          <rect key={unit} class="fault" rx="0.1" {...frameOfUnit(unit)} />
        ))}
      </g>
      <g>{patches(picture.crowded ?? [], "fault crowded", 0.12)}</g>
      <g>{patches([...faults.edges, ...faults.cells], "fault", 0.09)}</g>
      <g>
        {walls(moves).map((wall) => (
          <Wall key={wall} name={wall} look="own" />
        ))}
        {walls(proposed).map((wall) => (
          <Wall key={`${wall} proposed`} name={wall} look="proposed" />
        ))}
        {walls(supposed).map((wall) => (
          <Wall key={`${wall} supposed`} name={wall} look="supposed" />
        ))}
      </g>
      <g>
        {[...new Set(everything)].filter(isShown).map((move) => (
          <Glyph key={move} move={move} look={lookOf(move)} />
        ))}
        {proposed.filter(isShown).map((move) => (
          <Glyph key={`${move} proposed`} move={move} look="proposed" />
        ))}
        {supposed.filter(isShown).map((move) => (
          <Glyph key={`${move} supposed`} move={move} look="supposed" />
        ))}
      </g>
      <g>
        {[...faults.edges, ...faults.cells].map((name) => (
          <Warning key={name} cells={cellsOf(name)} />
        ))}
        {faults.units.map((unit) => (
          <Warning key={unit} cells={givens.units[unit] ?? []} />
        ))}
      </g>
      {cursor && <rect class="cursor" rx="0.1" {...frameOf([cursor], 0.02)} />}
      {aim && is("join", aim) && <Patch name={aim} look="aim" margin={0.09} />}
      {aim && is("wall", aim) && <Wall name={aim} look="aim" />}
    </svg>
  );
}
