/** The engine with no browser: the search, and the geometry that it adds to the library's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./library.js";

const nets = ["3", "4"].flatMap((cube) => ask("nets", { cube }));

test("every net's patch is whole copies, with no overlap", () => {
  assert.equal(nets.length, 11 + 261);
  for (const net of nets) {
    const { pieces } = ask("tile", { shape: JSON.stringify(net.cells) });
    const covered = new Set(pieces.flatMap(({ cells }) => cells.map(String)));
    assert(covered.size >= 64);
    assert.equal(pieces.filter(({ colour }) => colour === pieces[0].colour).length, 1);
    assert.equal(covered.size, pieces.length * net.cells.length);
  }
});

test("folded cells and bare facets together are the whole cube", () => {
  const misses = [
    "0,0,0;1,0,0;2,0,0;3,0,0;4,0,0;5,0,0;6,0,0;7,0,0",
    "0,0,0;1,0,0;2,0,0;3,0,0;4,0,0;0,1,0;2,1,0;4,1,0",
    "0,0,0;1,0,0;2,0,0;3,0,0;4,0,0;5,0,0;0,1,0;5,1,0",
    "0,0,0;3,0,0;0,1,0;1,1,0;2,1,0;3,1,0;0,2,0;3,2,0",
    "0,0;1,0;2,0;3,0;0,1;3,1",
  ];
  for (const linked of [...misses, ...nets.map(({ cells }) => cells.join(";"))]) {
    const { cells, folding, stage } = ask("examine", { cells: linked });
    const poses = [...stage.frames.at(-1).poses, ...stage.bare.map(([, pose]) => pose)];
    const middle = [...cells[stage.still], 0.5];
    const offsets = poses.map(({ centre }) => centre.map((at, axis) => at - middle[axis]));
    assert(offsets.every((offset) => Math.hypot(...offset) === 0.5));
    assert.equal(new Set(offsets.map(String)).size, cells.length);

    // Names are opposite just where places are.
    const names = [...folding.facets, ...stage.bare.map(([facet]) => facet)];
    for (const [a, name] of names.entries()) {
      const b = names.indexOf(-name);
      assert(
        offsets[a].every((at, axis) => at + offsets[b][axis] === 0),
        linked,
      );
    }
    assert.equal(folding.bare.length > 0, misses.includes(linked));
  }
});

test("a knotted puzzle is settled in WebAssembly too", () => {
  const puzzle = "1 5 B1 1 C1 B4 I2 A1 H4 C4 F9 A9 B8 E6";
  assert.equal(ask("hint", { puzzle, moves: "" }).hint, "unsolvable");
});

test("a chiral net is tiled as it lies, and not as its mirror image", () => {
  const normal = (cells) => {
    const least = [0, 1, 2].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    return cells
      .map((cell) => `${cell.map((at, axis) => at - least[axis])}`)
      .sort()
      .join(" ");
  };
  const turnsOf = (cells, seen = new Set()) => {
    if (seen.has(normal(cells))) return seen;
    seen.add(normal(cells));
    turnsOf(
      cells.map(([x, y, z]) => [y, -x, z]),
      seen,
    );
    return turnsOf(
      cells.map(([x, y, z]) => [y, z, x]),
      seen,
    );
  };
  for (const net of nets.slice(11).filter(({ identity }) => identity.chiral)) {
    const mirrored = net.cells.map(([x, y, z]) => [-x, y, z]);
    const [{ pieces }, turns] = [
      ask("tile", { shape: JSON.stringify(mirrored) }),
      turnsOf(mirrored),
    ];
    assert(
      pieces.every(({ cells }) => turns.has(normal(cells))),
      `net ${net.identity.net}`,
    );
  }
});

test("a chiral net and its mirror image are told apart, however they are turned", () => {
  const isMirrored = (cells) => ask("examine", { cells: cells.join(";") }).is_mirrored;
  for (const { cells, identity } of nets.slice(11)) {
    const turned = cells.map(([x, y, z]) => [z, -x, -y]).reverse();
    assert(!isMirrored(cells) && !isMirrored(turned));
    assert.equal(isMirrored(turned.map(([x, y, z]) => [y, x, z])), identity.chiral);
  }
});

test("an explanation from any point of a game only adds to it, and ends in the solution", () => {
  const puzzle = ask("generate", { grade: "expert", seed: "1" });
  const made = ({ slides }) =>
    slides.flatMap(({ effects }) => effects).filter((effect) => "=-".includes(effect[2]));
  const all = made(ask("explain", { puzzle, moves: "" }));
  for (const every of [2, 3, 7, 20]) {
    const moves = all.filter((_, index) => index % every === 1);
    const rest = ask("explain", { puzzle, moves: moves.join(" ") });
    assert.deepEqual(rest.start, moves);
    assert.deepEqual([...moves, ...made(rest)].sort(), all.toSorted());
  }
});

test("only the cells of a loop are marked", () => {
  const { colours } = ask("examine", { cells: "2,0;0,0;1,0;0,1;1,1;3,0" }).stage;
  assert.deepEqual(
    colours.map((colour) => colour !== colours[0]),
    [false, true, true, true, true, false],
  );
});
