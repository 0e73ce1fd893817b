/** The board: a picture, under a grid of cells for the pointer, the keyboard and screen readers. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Givens } from "../engine/protocol.ts";
import { say } from "../ui/words.ts";
import { BoardPicture } from "./BoardPicture.tsx";
import { cellsOf, DIGITS, ROWS } from "./cells.ts";
import type { Hand } from "./hand.ts";
import { digitsIn, is } from "./moves.ts";
import { faultsIn, type Picture } from "./picture.ts";
import { usePointer } from "./usePointer.ts";
import "./around.css";
import "./board.css";
import "./table.css";
import "./print.css";

interface Props {
  givens: Givens;
  picture: Picture;
  hand: Hand;
  cursor: string | undefined;
  /** The digit under the cursor. */
  digit: string | undefined;
}

export function Board({ hand, ...shown }: Props): VNode {
  const { givens, picture, cursor } = shown;
  const { aim, handlers } = usePointer(hand, givens);
  const grid = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    grid.current?.querySelector<HTMLElement>(`[data-cell="${cursor}"]`)?.focus();
  }, [cursor]);

  const faults = faultsIn(picture);
  const { crowded = [] } = picture;
  const faulty = new Set([...faults.cells, ...faults.edges.flatMap(cellsOf), ...crowded]);
  const supposedAt = (cell: string) =>
    (picture.supposed ?? [])
      .filter((move) => move.includes(cell) && (is("digit", move) || is("join", move)))
      .join(" ");
  return (
    <div class={picture.isSolved ? "board solved" : "board"}>
      <BoardPicture {...shown} aim={aim} />
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is the pattern for a grid */}
      <table ref={grid} role="grid" aria-label={say("board")} {...handlers}>
        <tbody>
          {ROWS.map((row) => (
            <tr key={row}>
              {DIGITS.map((column) => row + column).map((cell) => (
                <td
                  key={cell}
                  data-cell={cell}
                  tabIndex={cell === (hand.cursor ?? "A1") ? 0 : -1}
                  onFocus={() => hand.point(cell)}
                >
                  <span class="unseen">
                    {describe(cell, givens, [
                      ...picture.moves,
                      ...picture.proposed.filter((move) => is("pencil", move)),
                    ])}
                    {picture.chosen?.includes(cell) && `, ${say("cell-chosen")}`}
                    {supposedAt(cell) && `, ${say("cell-supposed", { moves: supposedAt(cell) })}`}
                    {faulty.has(cell) && `, ${say("cell-wrong")}`}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function describe(cell: string, givens: Givens, moves: readonly string[]): string {
  const everything = [...givens.moves, ...moves];
  const [digit] = digitsIn(everything, cell, "digit");
  const marks = digit ? [] : digitsIn(moves, cell, "pencil");
  const across = (kind: "join" | "wall") =>
    everything
      .filter((move) => is(kind, move) && move.includes(cell))
      .flatMap(cellsOf)
      .filter((other) => other !== cell);
  const isGiven = givens.moves.some((move) => move.includes(cell));
  return [
    `${cell}: ${digit ?? say("cell-empty")}`,
    ...(isGiven ? [givens.singles.includes(cell) ? say("cell-single") : say("cell-given")] : []),
    ...(marks.length > 0 ? [say("cell-marks", { marks: marks.join(" ") })] : []),
    ...across("join").map((other) => say("cell-joined", { other })),
    ...across("wall").map((other) => say("cell-walled", { other })),
  ].join(", ");
}
