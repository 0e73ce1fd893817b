"""Su-domino-ku (ICPC Mid-Central USA 2011), as an exact cover.

A placement is one domino on two cells. It meets nine needs: its two cells, each of its digits in a
row, a column and a box, and the domino itself. A solution meets every need exactly once, so take
the need that the fewest placements can still meet, and try each of those.

Placements are numbered, and a set of them is one integer with a bit for each.

The editorial is docs/editorials/sudominoku.en.md in tilefold's folder.
Розбір українською: docs/editorials/sudominoku.uk.md у теці tilefold.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator

Half = tuple[int, int]  # A digit from 0 to 8, and its cell: 9 * row + column.

EDGES = [(cell, cell + 1) for cell in range(81) if cell % 9 < 8]
EDGES += [(cell, cell + 9) for cell in range(72)]

FEW = 6  # With more ways to meet a need, a placement seldom clashes with them all.

# Python has had the quick way to count bits only since 3.10.
size = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))


def needs_of_half(digit: int, cell: int) -> list[int]:
    row, column = divmod(cell, 9)
    box = row // 3 * 3 + column // 3
    return [81 + cell, 162 + 9 * row + digit, 243 + 9 * column + digit, 324 + 9 * box + digit]


def need_of_domino(a: int, b: int) -> int:
    return 9 * min(a, b) + max(a, b)


def narrow(fitting: int, unmet: list[int], rivals: list[int]) -> tuple[int, int]:
    """Returns the placements that still fit, and those of them that meet the scarcest need.

    A placement that clashes with every way to meet some need is of no use. Dropping those is what
    makes Python quick enough: it leaves a quarter of the boards to try.
    """
    while True:
        before, choices, fewest = fitting, 0, sys.maxsize
        for need in unmet:
            ways = need & fitting
            count = size(ways)
            if count <= 1:
                return fitting, ways
            if count < fewest:
                choices, fewest = ways, count
            if count <= FEW:
                useless = fitting ^ ways
                while ways and useless:
                    way = ways.bit_length() - 1
                    ways ^= 1 << way
                    useless &= rivals[way]
                fitting ^= useless
        if fitting == before:
            return fitting, choices


def search(fitting: int, unmet: list[int], rivals: list[int]) -> list[int] | None:
    """Chooses among the fitting placements. Each unmet need is the set of those that meet it."""
    if not unmet:
        return []
    fitting, choices = narrow(fitting, unmet, rivals)
    while choices:
        chosen = choices.bit_length() - 1
        bit = 1 << chosen
        choices ^= bit
        rest = search(fitting & ~rivals[chosen], [need for need in unmet if not need & bit], rivals)
        if rest is not None:
            return [chosen, *rest]
    return None


def solve(dominoes: list[tuple[Half, Half]], singles: list[Half]) -> list[Half]:
    given = singles + [half for domino in dominoes for half in domino]
    met = {need for half in given for need in needs_of_half(*half)}
    met.update(need_of_domino(a, b) for (a, _), (b, _) in dominoes)
    digits = [[d for d in range(9) if met.isdisjoint(needs_of_half(d, cell))] for cell in range(81)]
    placements = [
        ((a, first), (b, second))
        for first, second in EDGES
        for a in digits[first]
        for b in digits[second]
        if a != b and need_of_domino(a, b) not in met
    ]
    needs = [[need_of_domino(p[0], q[0]), *needs_of_half(*p), *needs_of_half(*q)] for p, q in placements]

    takers = [0] * 405
    for number, own in enumerate(needs):
        for need in own:
            takers[need] |= 1 << number
    rivals = [0] * len(placements)
    for number, own in enumerate(needs):
        for need in own:
            rivals[number] |= takers[need]

    # Once the dominoes and the cells are met, with no clash, so are the rows, columns and boxes.
    unmet = [need for need in takers[:162] if need]
    chosen = search((1 << len(placements)) - 1, unmet, rivals)
    assert chosen is not None, "the contest promises a solution"
    return given + [half for number in chosen for half in placements[number]]


def read_cell(tokens: Iterator[str]) -> int:
    row, column = next(tokens)[:2].encode()
    return 9 * (row - ord("A")) + column - ord("1")


def read_half(tokens: Iterator[str]) -> Half:
    return int(next(tokens)) - 1, read_cell(tokens)


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    number = 0
    while count := int(next(tokens, "0")):
        dominoes = [(read_half(tokens), read_half(tokens)) for _ in range(count)]
        singles = [(digit, read_cell(tokens)) for digit in range(9)]
        grid = {cell: str(digit + 1) for digit, cell in solve(dominoes, singles)}
        number += 1
        print("Puzzle", number)
        for row in range(9):
            print("".join(grid[9 * row + column] for column in range(9)))


main()
