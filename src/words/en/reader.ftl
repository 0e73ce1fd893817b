### What the reader says of its input.

at-place = line { $line }, column { $column }: { $message }
skipped-title = skipped the title { $text }
skipped-label = skipped the label { $text }
skipped-rest = skipped everything from here on: the 0 on line { $line } ends the input; if files were joined, keep only the last one's 0
guessed-one = took lines { $first } to { $last } for one shape, since they have { $count } cells in all, as a net has; if they are several shapes, put brackets round each
guessed-several = took lines { $first } to { $last } for several shapes, since there is text between them; if they are one shape, put brackets round it and leave out that text
guessed-cells = took each row of 0s and 1s for the coordinates of one cell, which gives a shape in pieces. { $advice }
guessed-first-cell = took the brackets in line { $line } for the first cell of this shape; if they are part of a title, put `#` before that line
guessed-layers = took each of lines { $first } to { $last } for one layer; if the layers stand side by side, put them one under another
# $kind is a name from Rust's std::io::ErrorKind, and $cause is the system's own text.
system-error = { $kind ->
       *[other] { $cause }
    }

## Each $wanted is one of the messages that start with "want".

unexpected = expected { $wanted }, but found { $found }
line-ends-before = this line ends before { $wanted }
input-ends-before = the input ends here, before { $wanted }

## Text

not-text = this is not text in UTF-8, UTF-16 or Windows-1251: it has the control character U+{ $code }
too-long = { $what ->
        [token] a token
        [line] a line with words
        [gap] a gap
        [link] a link
       *[object] a JSON object
    } may be up to { $most } bytes long, and this one is longer

## Telling what an entry is

input-is-empty = the input has no puzzle and no shape
input-lacks = { $what ->
        [puzzle] the input has no puzzle
        [certificate] the input has no certificate of a tiling
       *[shape] the input has no shape
    }
input-has-several = { $what ->
        [puzzle] the input has more than one puzzle
       *[shape] the input has more than one shape
    }
shape-for-puzzle = expected a puzzle, but this is a shape
puzzle-for-shape = expected a shape, but this is a puzzle
seems-board-row = this seems to be a row of a board, with empty fields: write 0 or . in each empty cell
marked-lines = these lines each start with { $mark }: remove that mark from them
part-of-entry = this line has words among its data: a puzzle starts with the number of dominoes, a shape with its sides `m n k` or its first cell, and neither has words inside it
seems-table = this seems to be a table: coordinates need a header such as x,y,z, with no other column; and layers are rows of x and . in place of 1 and 0
want-start = a number: a puzzle's count of dominoes, or the first side of a shape
want-sides-first = the sides `m n k` of a shape before its rows, and no more rows than they make
want-count-first = the number of dominoes before a puzzle, and only nine singles in it
want-list-item = an object, a shape, or the bracket that closes this list
want-list-end = the { $bracket } that closes this list
lists-too-deep = these brackets go too deep: lists may be { $most } inside one another

## A puzzle in the contest's format

want-domino-count = the number of dominoes, 0 to 36
too-many-dominoes = a puzzle has 0 to 36 dominoes, not { $found }
part-domino = domino { $number } of { $count }
part-single = the single { $digit }
want-digit-of = a digit of { $part }
want-cell-of = the cell of { $part }
digit-out-of-range = the digits of a domino are 1 to 9, not { $found }
domino-missing = expected { $part }, but found the cell { $found }: is a domino missing, or the count too high?
single-extra = this would be a tenth single: the number of dominoes is given as { $count }; are there more?
domino-extra = expected the cell of { $part }, but found { $found }: the number of dominoes is given as { $count }; are there more?
cell-left-open = expected the cell of { $part }, but found { $found }: a domino needs both its cells, and a single that may lie anywhere is written ??
off-the-board = { $found } is not on the board: rows are A to I, and columns 1 to 9

## A bare board, which has no dominoes

want-board-row = row { $row } of a bare board
board-lacks-digit = a bare board holds only the nine singles, each digit once, but this one has no { $digit }
board-repeats-digit = a bare board holds only the nine singles, each digit once, but this one has { $digit } at { $first } and at { $second }. To give dominoes too, use the contest's format: their number, a line such as `6 B2 1 B3` for each, and the cells of the singles. Or lay them out in the Set view of the page
board-row-length = a row of a bare board has nine entries, but row { $row } has { $found }
board-row-stray = a row of a bare board has nine entries, each 1 to 9, or 0 or . for an empty cell, but found { $found }

## A puzzle as one line, and links

line-damaged = this is cut short or damaged: it should be sd1-SINGLES-COUNT-PLACEMENTS
line-miscounted = this is cut short or damaged: it promises { $promised } placements, and has { $found }
line-too-new = this is in the line format { $version }, which needs a newer tilefold
want-singles = the cells of the nine singles
want-line-placement = a placement on the board, such as 6B2r1
link-net-number = these nets have numbers from 1 to { $most }
link-net-cube = the page has the nets of dim 3 and 4

## A shape in the contest's format

want-side = { $side ->
        [m] the side m, the length of a row
        [n] the side n, the number of rows in a layer
       *[k] the side k, the number of layers
    }
side-out-of-range = the sides of a shape may be 1 to { $most }, not { $found }
want-layer-row = row { $row } of { $rows } in layer { $layer } of { $layers }
want-row-of-marks = { $row }, made of x and .
row-length = the sides `{ $columns } { $rows } { $layers }` make each row { $columns } long, but { $found } is { $length } long
hash-is-comment = { $cause }; if `#` stands for a cube, write `x` instead, since `#` starts a comment
layers-side-by-side = the layers in lines { $first } to { $last } seem to stand side by side, but they are read one after another: put each row on a line of its own, and each layer under the last

## A shape as coordinates

want-cell = a cell
want-another-cell = another cell in brackets
want-cell-in-brackets = a cell such as [0,1,2]
want-shape-end = the end of the shape
want-coordinates-end = the { $bracket } that closes these coordinates
coordinates-too-deep = these brackets go too deep: a shape is a list of cells, and a cell a list of numbers
closes-nothing = this { $bracket } closes nothing
not-a-coordinate = a coordinate is a whole number from { $least } to { $most }, not { $found }
cell-too-long = a cell may have up to { $most } coordinates, and this one has more
ask-about-brackets = { $cause }: does each cell have brackets of its own?
cells-differ = every cell of a shape must have the same number of coordinates: the first has { $first }, and this one has { $found }
shape-too-long = a shape may have up to { $most } coordinates in all
cause-and-advice = { $cause }. { $advice }
reads-as-loose-cells = this reads as { $count ->
        [1] one cell
       *[other] { $count } cells, apart,
    } in { $dimension } dimensions. { $advice }. { $insist }
cell-stands-alone = this cell stands alone: put a shape's cells in one list, such as [[0,1,1],[1,0,1]]. { $insist }
shapes-or-layers = this could be a list of shapes, or the layers of one. { $advice }. If these are shapes, leave out the list round them
advise-insisting = For a shape that is meant so, write { "{" }"cells":[…]{ "}" }
advise-layers = If 1 marks a cube and 0 none, write the sides and then rows of x and . instead
advise-board = If it is a board, write nine lines of nine digits, with no brackets
advise-matrix = If it is a matrix, give each row brackets of its own: [[0,1,1],[1,0,1]]
advise-cells = Give each cell brackets of its own, not each axis or shape: [[0,1,1],[1,0,1]]
one-shape-or-several = these { $count } cells could be one shape, or { $shapes } of { $each } cells: { $advice }
if-several-shapes = { $cause }; if these are several shapes, { $advice }
pieces-or-several = the cells of lines { $first } to { $last } could be one shape in pieces, or several: { $advice }
inside-a-shape = { $text } seems to stand inside a shape: remove it; or, if these are several shapes, put brackets round each
title-or-first-cell = line { $line } could be a title, or have the first cell of this shape: put `#` before a title, or brackets round the shape
inside-a-table = { $text } stands inside a table: remove it or put `#` before it; or, if another shape starts here, give that a header of its own
remark-in-row = a row of a table has only numbers, but this one has { $found }: put `#` before a remark or a title
decimal-commas = these numbers seem to have decimal commas, but here a comma parts two coordinates: write whole numbers, such as (0, 1)
advise-brackets = put brackets round each shape
advise-headers = give each shape a header of its own
want-table-row = a row of numbers
table-row-length = a row of this table has { $wanted } numbers, but this one has { $found }
table-first-column = the first column is no axis, and does not count the rows: leave it out, and give each shape a header of its own

## JSON

json-invalid = this is not valid JSON: { $cause }
json-cut-short = it ends before its last bracket
json-too-deep = its brackets are nested too deep
json-last-comma = there is a comma before this closing bracket
json-bare-word = a key or a word needs double quotes, and a comma or a colon before it
json-unexpected = { $found } cannot stand here; look for a missing comma, colon, quote or bracket
json-quotes = JSON needs straight double quotes, ", and this is { $quote }: replace each
json-key-twice = the key { $key } is given twice: keep one
json-needs-list = { $what ->
        [puzzle] a puzzle
        [shape] a shape
       *[certificate] a certificate
    } in JSON needs a list "{ $key }"
json-needs-either = a puzzle in JSON needs a list "singles", and a shape a list "cells"
json-needs-not = { $needs }, not { $found }
json-no-keys = { $needs }; the keys found: none
json-keys = { $needs }; the keys found: { $keys }
json-many-keys = { $needs }; the keys found: { $keys } and more
json-version = this { $what ->
        [puzzle] puzzle
       *[shape] shape
    } is of version { $found }, and this tilefold reads version { $known }
json-singles = a puzzle has nine singles, not { $found }
json-mirror = "mirror" is true or false, not { $found }
want-json-placement = a placement such as [6,"B2",1,"B3"]
want-json-cell = a cell from "A1" to "I9"
want-json-coordinates = coordinates such as [0,1,2]
want-json-cells = a list such as [[0,1,2],[0,1,3]]

## Small notations

want-notation = { $notation ->
        [Digit] a digit from `1` to `9`
        [Cell] a cell from `A1` to `I9`
        [Edge] two cells that touch, such as `B2-B3`
        [Domino] two different digits, such as `1-6`
        [Move] one move, such as `A1=8`, `A1-B1` or `A1/B1`
        [Grade] a grade, such as `easy`
        [Technique] a technique's name or id, such as `hidden-single`
       *[Facet] a facet, such as `+x` or `-x5`
    }

## Drafts

draft-for-puzzle = `?` leaves a digit open, so this is a draft: `tilefold generate --from` completes it
draft-link-for-puzzle = this is a link to a draft that is not finished: `tilefold generate --from` completes it
draft-two-digits = this draft has two digits in { $cell }
want-draft-piece = a piece of a draft, such as `A1=8`, `A1-B1` or `C5`
