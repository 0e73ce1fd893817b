/** The engine with no browser: the search, and the geometry that it adds to the library's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./library.js";

const nets = [3, 4].flatMap((cube) => ask("nets", { cube }));

test("every net's patch surrounds it, with no overlap", () => {
  assert.equal(nets.length, 11 + 261);
  for (const net of nets) {
    const { pieces } = ask("tile", { shape: JSON.stringify(net.cells) });
    const covered = new Set(pieces.flatMap(({ cells }) => cells.map(String)));
    assert.equal(covered.size, pieces.length * net.cells.length);
    const beside = (cell) =>
      cell.flatMap((at, axis) => [-1, 1].map((by) => cell.with(axis, at + by)));
    let near = pieces[0].cells.flatMap(beside);
    if (net.cells.length === 6) near = near.flatMap(beside).flatMap(beside).flatMap(beside);
    assert(
      near.every((cell) => covered.has(String(cell))),
      `net ${net.net}`,
    );
  }
});

test("folded cells and bare facets together are the whole cube", () => {
  const misses = [
    "8 1 1 xxxxxxxx",
    "5 2 1 xxxxx x.x.x",
    "6 2 1 xxxxxx x....x",
    "4 3 1 x..x xxxx x..x",
    "(0,0) (1,0) (2,0) (3,0) (0,1) (3,1)",
  ];
  for (const shape of [...misses, ...nets.map(({ cells }) => JSON.stringify(cells))]) {
    const { cells, facets, folding } = ask("examine", { shape });
    const poses = [...folding.frames.at(-1), ...folding.bare.map(({ pose }) => pose)];
    const middle = [...cells[folding.still], 0.5];
    const offsets = poses.map(([centre]) => centre.map((at, axis) => at - middle[axis]));
    assert(offsets.every((offset) => Math.hypot(...offset) === 0.5));
    assert.equal(new Set(offsets.map(String)).size, cells.length);

    // Names are opposite just where places are.
    const names = [...facets, ...folding.bare.map(({ facet }) => facet)];
    for (const [a, name] of names.entries()) {
      const b = names.findIndex((other) => other[1] === name[1] && other !== name);
      assert(
        offsets[a].every((at, axis) => at + offsets[b][axis] === 0),
        shape,
      );
    }
    assert.equal(folding.bare.length > 0, misses.includes(shape));
  }
});

test("a knotted puzzle is settled in WebAssembly too", () => {
  const puzzle = "1 5 B1 1 C1 B4 I2 A1 H4 C4 F9 A9 B8 E6";
  assert.match(ask("hint", { puzzle, moves: "" }).text, /no solution/);
});
