"""Hypercube (NEERC 2015, problem H), by rolling a tesseract over the shape.

The tesseract stands on one cube with one of its eight facets. Rolling it to the next cube puts
another facet down. The shape folds into a tesseract exactly when all eight get their turn.

The editorial is docs/editorials/hypercube.en.md in tilefold's folder.
Розбір українською: docs/editorials/hypercube.uk.md у теці tilefold.
"""

from __future__ import annotations

import sys

# The facets are +x to +w and -x to -w. Opposite facets have opposite signs.
X, Y, Z, W = 1, 2, 3, 4


def roll(cell: list[int], down: int, front: list[int], unvisited: list[list[int]]) -> set[int]:
    """Returns the facets put down on this cell, and on the unvisited ones that it leads to.

    `front` has the facet that faces forwards along each of the three axes.
    """
    unvisited.remove(cell)
    facets = {down}
    for axis in range(3):
        for step in (-1, 1):
            neighbour, turned = cell.copy(), front.copy()
            neighbour[axis] += step
            # The leading facet comes down, and the one that was down now trails.
            turned[axis] = -step * down
            if neighbour in unvisited:
                facets |= roll(neighbour, step * front[axis], turned, unvisited)
    return facets


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    # The judge gives one shape. More get a line each.
    for _columns in tokens:
        rows, layers = int(next(tokens)), int(next(tokens))
        cells = [
            [column, row, layer]
            for layer in range(layers)
            for row in range(rows)
            for column, mark in enumerate(next(tokens))
            if mark == "x"
        ]
        print("Yes" if len(roll(cells[0], -W, [X, Y, Z], cells)) == 8 else "No")


main()
