### What the reader says of its input.

at-place = line { $line }, column { $column }: { $message }
skipped-title = skipped the title { $text }
skipped-label = skipped the label { $text }
skipped-rest = skipped the text from here on: the 0 on line { $line } ends the input
# $kind is a name from Rust's std::io::ErrorKind, and $cause is the system's own text.
system-error = { $kind ->
       *[other] { $cause }
    }

## Each $wanted is one of the messages that start with "want".

unexpected = expected { $wanted }, but found { $found }
line-ends-before = this line ends before { $wanted }
input-ends-before = the input ends here, before { $wanted }

## Text

too-long = { $what ->
        [token] a token
        [line] a line with words
        [gap] a gap
        [link] a link
       *[object] a JSON object
    } may be up to { $most } bytes long, and this one is longer
text-is-single-bytes = the file starts in UTF-16, but from here it is in another encoding, as when `>>` adds to a file of PowerShell: save all of it as UTF-8
not-text = this is not text, since it has the control character U+{ $code }: save the file as UTF-8, or as UTF-16 with a byte-order mark
not-utf8 = this has a character that is not in UTF-8: use Latin letters, or save the file as UTF-8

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
other-dimension = this shape would fold into the { $own }-cube, but --dim is { $given }: leave out --dim
entry-after-end = this comes after the 0 on line { $line }, which ends the input: name the files one after another instead of joining them, or keep only the last one's 0
entry-after-end-in-line = this comes after the 0 on line { $line }, which ends the input: remove that 0, and its column if it has one
nothing-before-end = the 0 on line { $line } ends the input, and no puzzle or shape comes before it
text-has-row = this is no puzzle or shape that can be read, and no title either, since it has the row { $row }: leave out the words among the rows, or put `# ` before a title
text-has-sides = this has { $sides }, which could be the sides of a shape, but no rows of x and . follow: write those rows, or put `# ` before a title
text-has-numbers = this is no puzzle or shape that can be read, and no title either: the text between two of them may have { $most } numbers in all. Write cells as [[0,1,1],[1,0,1]], or put `# ` before a title
number-after-entry = this number follows a puzzle or shape on its line: remove it, and its column if it has one
seems-count-of-tests = this number stands alone before a puzzle or shape: if it is the count of tests, remove it, since the input has no such count
seems-table = this seems to be a table with no header, or with text inside it: coordinates need a header such as x,y,z, with no `#` before it and no other column; and layers are rows of x and . in place of 1 and 0
seems-board-row = this seems to be a row of a board, with empty fields: write 0 or . in each empty cell
marked-lines = these lines each start with { $mark }: remove that mark from them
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
singles-missing = expected the line of the nine singles, but found { $found }: that line seems to be missing
domino-stands-alone = this domino is in no puzzle: a puzzle has the number of dominoes first, then the dominoes, and then the singles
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
row-extra = this is one row more than the { $count } that the sides `{ $columns } { $rows } { $layers }` make: check the sides, or remove a stray row
row-is-one-word = { $cause }; a row is one word, with no spaces or other marks inside it
hash-is-comment = { $cause }; if `#` stands for a cube, write `x` instead, since `#` starts a comment
layers-side-by-side = the layers in lines { $first } to { $last } seem to stand side by side, but they are read one after another: put each row on a line of its own, and each layer under the last
layers-of-other-depth = the rows are laid out as { $layers } layers of { $shown } rows, but the side n gives a layer { $depth }: the sides `m n k` are the length of a row, the rows in a layer, and the layers

## A shape as coordinates

want-cell = a cell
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
separators-differ = the numbers of a cell are parted in one way, and these in two: write whole numbers with no decimal commas, and give each row of a matrix brackets of its own, as in [[0,1,1],[1,0,1]]
cell-stands-alone = this cell stands alone after a label or in a list: put all the cells of a shape in one list, such as [[0,1,1],[1,0,1]]
cells-after-label = after a label, cells with no brackets round them must be as many as a net has, and these are { $count }: put brackets round each whole shape, with no label inside
if-title = { $cause }; if this line is a title, put `# ` before it
cells-may-go-on = these cells could be more of the shape above: put brackets round each shape, with no title inside
remark-in-row = a row of a table has only numbers, but this one has { $found }: put `# ` before a remark or a title
table-row-length = a row of this table has { $wanted } numbers, but this one has { $found }
table-first-column = the first column is no axis, and does not count the rows: leave it out, and give each shape a header of its own

## A shape that seems misread. $read and $advice are the messages under these.

no-verdict = { $read }. { $advice }. For a `No` on a shape that is meant so, pass it through `tilefold convert --json`
cause-and-advice = { $cause }. { $advice }
read-in-pieces = the shape from line { $line } was read as { $count } cells in pieces, but a net is in one piece
read-other-count = the shape from line { $line } was read as { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } with { $dimension } coordinates each, but a net of the { $cube } has { $needed }
advise-flat = It is flat: to fold it into the { $cube }, give --dim { $dimension }
advise-swapping = The sides may be in another order: with `{ $columns } { $layers } { $rows }` it is in one piece
advise-checking = Look for a cell that is missing, extra or out of place
advise-commas = If it goes on below, put brackets round it all: with none, it ends at an empty line, or at a line of several cells with no comma after them
advise-whole-table = Look for a missing row, or a title inside the table
advise-board = If it is a board, write nine lines of nine digits, with no brackets
advise-decimals = If these are decimal commas, write whole numbers
advise-layers = If it is a matrix, with 1 for a cube and 0 for none, write the sides and then rows of x and . instead
advise-cells = Give each cell brackets of its own, not each axis or shape: [[0,1,1],[1,0,1]]
advise-several = If these are several shapes, give each its own brackets or header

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
