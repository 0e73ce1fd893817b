### What the command says, apart from the contest kit. Flags and commands stay as they are.

label-error = error
label-note = note
standard-input = standard input
# The start of a message about one entry of the input.
puzzle-at = { $file }:{ $line }: puzzle { $number }
draft-at = { $file }:{ $line }: draft { $number }
shape-at = { $file }:{ $line }: shape { $number }

## The command line. In English, clap says the usage messages in its own words.

unknown-language = { $variable } is `{ $name }`, which is no language of tilefold: give { $known }
usage-see-help = For more, use --help.
usage-similar = Did you mean { $similar }?
usage-invalid = { $option } does not take { $value }: { $advice }
usage-no-value = { $option } needs a value
usage-unknown = { $option } is not expected here
usage-no-command = there is no command { $command }
usage-missing = this is needed too: { $option }
usage-repeated = { $option } may be given only once
usage-conflict = { $option } cannot go with { $other }
usage-unclear = the command line cannot be read
give-one-of = give { $values }
give-whole-from = give a whole number from { $least } up
give-whole-between = give a whole number from { $least } to { $most }
give-number = give a number, such as 10 or 0.5
give-seconds = give a number of seconds above 0, such as 10 or 0.5
give-shard = give K/N, with K from 1 to N, such as 2/8
net-dimension = --net: nets have numbers for --dim 2 to { $most }, not { $dimension }
net-number = --net: the nets of the { $dimension }-cube are numbered 1 to { $most }, not { $number }
needs-puzzle = { $shape } is no Su-domino-ku puzzle, which this command needs: try `tilefold solve`
needs-shape = { $puzzle } is no shape, which this command needs: try `tilefold solve`

## Files and threads

cannot-read = cannot read { $file }: { $error }
cannot-write = cannot write { $path }: { $error }
cannot-print = cannot write to standard output: { $error }
output-is-input = { $path } is an input too, and would be lost: give -o another name
is-a-folder = it is a folder
is-no-folder = it is not a folder
is-read-only = it is read-only
no-such-folder = there is no folder { $path }
folder-has-another = it already has a different { $name }: name another folder, or give --force to replace it
thread-crashed = a thread crashed, so the answers stop here: this is a bug in tilefold
cannot-start-thread = cannot start a thread ({ $error }): try a lower --threads

## solve and convert

has-no-solution = { $puzzle } has no solution: { $reason }
shape-is-no-net = { $shape } is no net: { $reason }
shape-is-flat = { $shape } is one flat layer of six: to fold it into the ordinary cube, give --dim 3
second-draft = { $file }:{ $line }: a second puzzle starts here, and --from takes one
no-draft = { $file } has no draft and no puzzle
solution-numbered = Puzzle { $puzzle }, solution { $number }
puzzle-unsolvable =
    Puzzle { $number }
    No solution
shape-folds = Shape { $number }: Yes
shape-does-not-fold = Shape { $number }: No, { $reason }
convert-puzzle-to-coords = { $puzzle } has no coordinates, which are for shapes: use --to contest, line, json or pretty
convert-shape-to-line = { $shape } has no line format, which is for puzzles: use --to coords
convert-empty = { $shape } has no cell, so it has no coordinates
convert-too-long = { $shape } has a side over 64, too long to print in layers: use --to coords
convert-not-solid = { $shape } is { $dimension }-dimensional, and layers are for 3: use --to coords

## count

grid-count =
    { $count ->
        [one] { $count } grid
       *[other] { $count } grids
    }
count-complete = Puzzle { $puzzle }: { $grids }, { $solutions }
count-incomplete = Puzzle { $puzzle }: at least { $grids }, at least { $solutions } (incomplete)
count-so-far = Puzzle { $puzzle }: { $solutions } solutions so far (Ctrl-C stops)
count-is-long = Puzzle { $puzzle }: { $solutions } solutions so far; --estimate takes only seconds
estimate-exact = Puzzle { $puzzle }: exactly { $solutions } (counted, so the error is 0)
estimate-complete = Puzzle { $puzzle }: about { $about } solutions (an estimate, with a standard error of { $error })
estimate-incomplete = Puzzle { $puzzle }: about { $about } solutions (an estimate, with a standard error of { $error }; stopped early)
estimate-so-far = Puzzle { $puzzle }: about { $about } ± { $error } so far (Ctrl-C stops)

## Progress

done-so-far = { $count } done so far (Ctrl-C stops)
made-so-far = { $made } of { $total } made so far (Ctrl-C stops)
percent-so-far = { $percent }% done so far (Ctrl-C stops)
drawing-now = drawing the file (Ctrl-C stops)

## generate, minimize and grade

seed-to-repeat = to make these again, use --seed { $seed }
cannot-minimize = { $puzzle } cannot be minimised: { $cause }
graded = Puzzle { $puzzle }: { $grade }
graded-score = { $line }, score { $score }
graded-layouts = { $line }, for its digits alone, since the dominoes can lie on them in several ways
graded-techniques = { $line } ({ $techniques })
technique-rounds = { $technique } ×{ $rounds }

## hint

hint-where = Where:
hint-idea = Idea:
hint-move = Move:
hint-for-more = For more, use --strength { $strength }.
hint-for-a-move = For a move from the solution, use --strength 3.
has-no-hints = { $puzzle } has several grids, so it has no hints
moves-are-for-one = the input has several puzzles, and --moves is for one: choose it with --puzzle
no-such-puzzle = the input has no puzzle { $number }

## explain, of a shape. A $cell is its coordinates, and a $facet or a $side is such as +x.

shape-is = Shape { $number } is { $verdict }.
shape-is-because = Shape { $number } is { $verdict }: { $reason }.
face-of = the { $side } { $dimension ->
        [2] edge
       *[other] face
    } of { $cell }
heading-facets = Facets:
lands-on = { $cell } lands on { $dimension ->
        [2] the face { $facet }
       *[other] { $facet }
    }
heading-folds = Folds, each by a right angle, while { $still } holds still:
turns-about = { $cell } turns about { $face }
heading-glued = Glued:
glued-to = { $first } to { $second }
heading-clashes = Clashes:
share-facet = { $cells } share { $dimension ->
        [2] the face { $facet }
       *[other] { $facet }
    }
bare-facets = { $dimension ->
        [2] Bare faces
       *[other] Bare
    }: { $facets }

## draw

draw-needs-name = the name picks the format, so it cannot be standard output: give one such as out.svg
draw-needs-ending = end the name with .svg, .png, .pdf, .glb or .stl, to pick the format
title-too-long = a title may have { $most } characters, and this has { $length }
give-per-page = give 1, 2, 4 or 6
check-measures = { $error }: check --size and --clearance
option-is-idle = { $option } is for { $formats }, and the output is { $format }
option-does-nothing = { $option } changes nothing here: the input has nothing for it to act on
quiz-dimension = a quiz is about the cube or the tesseract: give --dim 3 or --dim 4
font-lacks = the built-in font lacks { $missing }, so the title shows � instead; an SVG would use the viewer's fonts
font-lacks-in-svg = the built-in font lacks { $missing }, so the title is left to the viewer's fonts
nothing-to-draw = the input has no puzzle or shape, so there is nothing to draw
cannot-draw = { $shape } cannot be drawn: { $error }
drawn-without-tiling = { $shape } is drawn without a tiling: { $flaw }
has-several-grids = { $puzzle } has several grids
puzzle-is-flat = { $puzzle } is flat, and { $format } is for shapes: draw it as .svg, .png or .pdf
stands-still = { $shape } cannot fold, so it stands still: { $reason }
model-takes-one = { $shape } is one too many: { $format } takes one shape, and SVG, PNG and PDF take many
one-too-many = { $name } is one too many: { $limit }. Split the input
limit-of-cells = the shapes of one drawing may have { $most } cells in all
limit-of-pdf = one PDF takes { $most } puzzles and shapes
limit-of-sheet = one { $format } takes { $most } puzzles and shapes, and a PDF { $pdf }

## nets

dimension-of-count = --dim: for a count, { $cause }
dimension-of-list = --dim: for a list, { $cause }
layers-need-tesseract = the contest's layers hold three dimensions, so --to contest needs --dim 4
identified = Shape { $number }: { $verdict }, { $symmetry }, cells { $cells }
verdict-because = { $verdict } ({ $reason })
too-large-to-identify = { $shape } is too large to identify: { $cause }; `tilefold solve` tells whether it is a net
nothing-to-tile-with = { $shape } has no cell to tile with
no-tiling-found = { $shape }: none found by the search for a tiling, which tries periods of up to 128 cells for a limited number of steps
advise-effort = { $cause }; to search longer, feed its line back in with --effort { $effort }
verified = { $passed } passed, { $failed } failed
verified-with =
    { $passed } with { $copies ->
        [one] { $copies } copy
       *[other] { $copies } copies
    } per period
certificate-fails = { $shape } fails: { $flaw }
no-certificate = { $what } is no tiling with "copies", as `tilefold nets tile` prints them
that-line = that line
option-is-for-puzzles = { $option } is for puzzles, and the input has a shape: { $shape }
