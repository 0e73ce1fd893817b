/** Where named cells and edges are on the screen, in cells from the top left corner. */

export const ROWS = [..."ABCDEFGHI"];
export const DIGITS = [..."123456789"];

export type Spot = [x: number, y: number];

export function cellAt([x, y]: Spot): string | undefined {
  const [row, column] = [ROWS[Math.floor(y)], DIGITS[Math.floor(x)]];
  return row && column && row + column;
}

/** A cell's top left corner. */
export function spotOf(cell: string): Spot {
  return [Number(cell.charAt(1)) - 1, ROWS.indexOf(cell.charAt(0))];
}

export function beside(cell: string, [across, down]: Spot): string | undefined {
  const [x, y] = spotOf(cell);
  return cellAt([x + across, y + down]);
}

/** The edge on the side of a cell that `towards` points at most, unless that is the board's rim. */
export function edgeTowards(cell: string, [across, down]: Spot): string | undefined {
  const isAcross = Math.abs(across) > Math.abs(down);
  const other = beside(cell, isAcross ? [Math.sign(across), 0] : [0, Math.sign(down) || 1]);
  return other && [cell, other].sort().join("-");
}

/** The cells that a cell's name, an edge's name or a move speaks of. */
export function cellsOf(name: string): string[] {
  return name.match(/[A-I][1-9]/g) ?? [];
}

interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The rectangle around some cells, less a margin. */
export function frameOf(cells: string[], margin: number): Frame {
  const spots = cells.map(spotOf);
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) + margin, Math.min(...ys) + margin];
  const [right, bottom] = [Math.max(...xs) + 1 - margin, Math.max(...ys) + 1 - margin];
  return { x, y, width: right - x, height: bottom - y };
}
