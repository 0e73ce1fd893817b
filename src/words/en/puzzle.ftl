### Su-domino-ku: the board, its rules, and what breaks them.

su-domino-ku = Su-domino-ku
rules = Fill every row, column and 3×3 box with the digits 1 to 9. The nine discs stand alone. Cover the other cells with the 36 dominoes, one for each pair of different digits.
rules-of-lying = A domino may lie either way round, and across boxes.

## Parts of the board

row = row { $name }
column = column { $name }
# The boxes are numbered in reading order.
box = { $number ->
        [1] the top left box
        [2] the top middle box
        [3] the top right box
        [4] the middle left box
        [5] the centre box
        [6] the middle right box
        [7] the bottom left box
        [8] the bottom middle box
       *[9] the bottom right box
    }
two-rows = row { $first } and row { $second }
three-rows = row { $first }, row { $second } and row { $third }
two-columns = column { $first } and column { $second }
three-columns = column { $first }, column { $second } and column { $third }
one-cell = { $name }
several-cells = { $names }

## What makes no puzzle

domino-is-double = the halves of a domino must differ: there is no { $digit }-{ $digit } domino
domino-halves-apart = the halves of a domino must touch: { $first } and { $second } do not
cell-repeated = a cell holds one digit: { $cell } is used twice
domino-repeated = there is one of each domino: { $domino } is placed twice

## Why a puzzle has no solution

unit-has-two = { $unit } has two { $digit }s, at { $first } and { $second }
uncoverable = the free cells cannot be covered by dominoes: { $shortage }
uncoverable-with-singles = the free cells cannot be covered: { $shortage }, and only { $singles } of them can be { $singles ->
        [one] a single
       *[other] singles
    }
uncoverable-colour = the free cells cannot be covered by dominoes: the singles at { $cells } are on one colour of a chessboard, where only { $most } may be
region-stranded = { $cell } has no free neighbour
region-all-stranded = { $cells } have no free neighbour
region-crowded = { $cells } have only { $count ->
        [one] one free neighbour
       *[other] { $count } free neighbours
    } between them ({ $neighbours })
every-way-fails = every way to lay the remaining dominoes repeats a digit in a row, column or box
it-has-no-solution = it has no solution: { $reason }
no-one-grid-to-keep = it has several grids, so there is no one grid to keep

## Rules that a player's board breaks

clash-digit = { CAPITAL($unit) } has more than one { $digit }: in { $cells }.
clash-domino = The { $domino } domino is used more than once: on { $edges }.
clash-given-digit = The puzzle already gives { $digit } in { $cell }.
clash-several-digits = { $cell } has more than one digit.
clash-several-joins = { $cell } is in more than one domino: { $edges }.
clash-joined-single = { $cell } is a single, which stands alone.
clash-joined-wall = { $first } and { $second } are joined, and also marked as not joined.
clash-stranded = { $cell } has no neighbour left to share a domino with.

## Moves, as they are typed

no-move = { $found } is no move: type a digit as A1=8, a join as A1-B1, and no join as A1/B1
move-cells-apart = the cells of { $found } must touch: { $first } and { $second } do not
