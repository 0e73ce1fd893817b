/** The library's patch of a tiling, which can be opened up. */

import type { Coordinates, Patch } from "../engine/protocol.ts";
import { dimmed } from "./colours.ts";
import {
  atRest,
  cornersOf,
  dot,
  middleOf,
  type Point,
  plus,
  reachOf,
  sidesOf,
  turned,
  upright,
} from "./geometry.ts";
import type { Bar, Face, Scene } from "./scene.ts";

/** The nearest gold piece, and then the others from the back, so that leaving out the last opens it up. */
export function fromTheBack(patch: Patch): Patch {
  const { yaw, pitch } = patch.camera;
  const towardsEye = turned(turned([0, 0, 1], [1, 2], -pitch), [0, 2], -yaw);
  const nearness = ({ cells }: Patch["pieces"][number]) =>
    dot(upright(middleOf(cells), 3), towardsEye);
  const pieces = patch.pieces.toSorted((a, b) => nearness(a) - nearness(b));
  const gold = pieces.splice(
    pieces.findLastIndex((piece) => piece.is_gold),
    1,
  );
  return { ...patch, pieces: [...gold, ...pieces] };
}

/** `apart` is how far out each copy is pulled, as a share of its distance from the middle. */
export function tilingScene({ pieces }: Patch, shown: number, apart: number): Scene {
  const centre = middleOf(pieces.flatMap(({ cells }) => cells));
  const pulled = (at: Coordinates, cells: Coordinates[]) =>
    plus(at, plus(middleOf(cells), centre, -1), apart);
  const [faces, bars]: [Face[], Bar[]] = [[], []];
  for (const [index, { cells, colour }] of pieces.slice(0, shown).entries()) {
    const place = (at: Coordinates) => upright(pulled(at, cells), centre.length);
    const { sides, creases } = surfaceOf(cells);
    faces.push(...sides.map((corners) => ({ corners: corners.map(place), colour, opacity: 1 })));
    const look = { colour: dimmed(colour, index ? 0.55 : 0.15), thickness: index ? 0.04 : 0.12 };
    bars.push(...creases.map((ends) => ({ ends: ends.map(place) as [Point, Point], ...look })));
  }
  // Framed for all the copies, so that the camera holds still as they come and go.
  const all = pieces.flatMap(({ cells }) => cells.map((cell) => pulled(cell, cells)));
  const radius = reachOf(all, centre) + 0.4;
  return { faces, bars, tags: [], middle: upright(centre, centre.length), radius };
}

/** The free faces, and the edges at which they do not run on flat. */
function surfaceOf(cells: Coordinates[]): { sides: Coordinates[][]; creases: Coordinates[][] } {
  const taken = new Set(cells.map(String));
  const [sides, creases] = [[] as Coordinates[][], new Map<string, Coordinates[]>()];
  for (const cell of cells) {
    const all = cornersOf(atRest(cell));
    for (const { corners, outwards } of sidesOf(cell.length)) {
      if (outwards && taken.has(String(plus(cell, outwards)))) continue;
      const side = corners.map((place) => all[place] ?? []);
      sides.push(side);
      side.forEach((corner, at) => {
        const ends = [corner, side.at(at - 1) ?? corner];
        const key = `${middleOf(ends)} ${outwards}`;
        if (!creases.delete(key)) creases.set(key, ends);
      });
    }
  }
  return {
    sides,
    creases: [...new Map([...creases.values()].map((e) => [`${middleOf(e)}`, e])).values()],
  };
}
