### The page. Keep the names of buttons short: they must fit a phone that is 320 pixels wide.

# On the switch: two or three letters.
language-short = EN
language = Language
tabs = Views
tab-play = Play
tab-fold = Fold
tab-gallery = Gallery
close = Close
dismiss = Dismiss
cancel = Cancel
undo = Undo
redo = Redo
tool = Tool

## Failures

page-did-not-start = The page could not start
server-unreachable = the server could not be reached
server-answered = the server answered { $status }
no-worker = the browser would not start a worker
# $cause is the browser's own text.
work-failed = the work failed: { $cause }
link-has-no-puzzle = This link holds no puzzle
link-has-no-shape = This link holds no shape
page-bad-seed = a seed is a whole number from 0 to { $most }
page-shape-is-empty = this shape has no cells
page-shape-too-large = this shape has { $count } cells, and the page takes { $most }
page-no-tiling = no tiling was found

## Links and files

copy-link = Copy link
link-copied = Link copied
copy-this-link = Copy this link
link = Link
open = Open
open-title = Open a puzzle or a shape
open-paste = Paste it in the contest's format, as a line, as JSON or as coordinates
open-text = Open this text
open-file = Choose a file…
reading = Reading
file-too-large = the page opens files of up to { $most } MB
file-is-model = this is a 3D model, for a viewer or a printer: to come back to a shape, keep its link
open-nothing = the input ends before any puzzle or shape
open-choose = Choose one
open-choose-among = Choose from the first { $count }
open-line = line { $line }
draft-numbered = Draft { $number }

## Play: around the board

new = New
clear-board = Clear the board
print = Print
how-to-play = How to play
keypad = Digits
erase = Erase
tool-name =
    { $tool ->
        [digit] Digit
        [pencil] Pencil
        [single] Single
        [join] Join
       *[wall] Wall
    }
tool-tip =
    { $tool ->
        [digit] Pick a cell and a digit. Drag from one cell to the next to join them into a domino.
        [pencil] Pick a cell, and note the digits that it might hold.
        [join] Tap between two cells to join them into a domino, or to part them again.
       *[wall] Tap between two cells to note that they are not one domino.
    }
hint = Hint
find-mistake = Find my mistake
explain = Explain
tray = Dominoes
tray-left = { $count } left

## Play: for a screen reader

board = Board
advice = Advice
cell-empty = empty
cell-single = single
cell-given = given
cell-marks = pencil marks { $marks }
cell-joined = joined to { $other }
cell-walled = wall to { $other }
cell-wrong = wrong
cell-chosen = chosen by Complete
cell-supposed = supposed: { $moves }
tray-state =
    { $state ->
        [unused] unused
        [used] used
        [stranded] has no place
       *[repeated] repeated
    }
tray-in-hint = in the hint

## Play: what the page says

clash-count =
    { $count ->
        [1] A clash
       *[other] { $count } clashes
    }
clashes-untold = And { $count } more.
only-joins-left = All the digits are in. Now drag from cell to cell, to join them into dominoes.
solved = Solved!
solved-about = Every digit is in its place, and all 36 dominoes are on the board.
play-another = Play another
no-mistakes = No mistakes so far
first-mistake = Your first mistake
mistake-remove = Remove it
mistake-rewind = Undo back to there
looking-for-hint = Looking for a hint
looking-for-mistake = Looking for a mistake
working-out-steps = Working out the steps
card-where = Where to look
card-show-idea = Which idea?
card-idea = The idea
card-show-move = Show the move
card-move = The move
card-step = The move: step { $step } of { $steps }
card-what-if = What if: step { $step } of { $steps }
slide-contradiction = But then { $contradiction }.
slide-conclusion = The supposition was wrong, so { $so }.
card-go-on = And then?
card-make = Make the move
hint-back = Step back
card-stalled = No way on
card-show-any = Show a move
step = Step
step-of = { $step } of { $steps }
step-end = end
previous-step = Previous step
next-step = Next step
explanation-end = The end
back-to-game = Back to my game
explain-from-here = This goes on from your moves.
explain-all = From the start
explain-has-mistake = One of your moves is a mistake, so this starts from the givens.
save-unreadable = The save could not be read, so this starts afresh.
cannot-save = This browser does not let the page save, so a reload will lose your moves. Save all to a file keeps them.

## Play: a new puzzle

new-title = New puzzle
grade-needs =
    { $grade ->
        [easy] One step at a time
        [medium] Place the dominoes
        [hard] Regions and pairs
       *[expert] Ask what if
    }
seed = Seed, if you want a particular puzzle
making-puzzle = Making a puzzle
earlier-games = Your earlier games
game-ungraded = puzzle
game-solved = solved
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
forget = Forget

## Play: how to play

help-notes = Doing anything a second time takes it back. Pencil marks and walls are only your notes.
beyond-means = The grade "beyond" means that there is one solution, but the techniques that the hints know do not reach it.
beyond-briefly = "Beyond" means too hard for the hints.
help-to = To
help-pointer = Mouse or touch
help-keyboard = Keyboard
way-to =
    { $way ->
        [pick] Pick a cell
        [write] Write a digit
        [pencil] Pencil mark
        [join] Join two cells
        [wall] Wall: not one domino
        [erase] Erase
        [undo] Undo, redo
        [hint] Hint; again for more
        [lay] Put down a domino
        [single] Put down a single
        [complete] Complete the draft
       *[check] Check, explain
    }
way-by-pointer =
    { $way ->
        [pick] Tap it
        [write] The keypad
        [pencil] Pencil, then the keypad
        [join] Drag, or Join and tap between them
        [wall] Right-click, or Wall and tap
        [erase] The last key of the keypad
        [undo] The curved arrows
        [hint] Hint
        [lay] Drag from cell to cell
        [single] Single, then tap a cell
        [complete] Complete
       *[check] Find my mistake, Explain
    }
way-by-keys =
    { $way ->
        [pick] Arrows
        [write] 1 to 9
        [pencil] Shift + digit; Enter to switch
        [join] Shift + arrow
        [wall] { $modifier } + arrow
        [erase] Backspace
        [undo] U, R
        [hint] H; Shift + H steps back
        [lay] Shift + arrow
        [single] S
        [complete] C
       *[check] M, E
    }

## Fold

fold-title = Fold a shape
fold-another = Fold another
steps = Steps
step-squares = Squares to a cube
step-cubes = Cubes to a tesseract
shape-verdict = Verdict
facets = { $dimension ->
        [1] The square's sides. Press one to find it.
        [2] The cube's faces. Press one to find it.
       *[other] The tesseract's facets. Press one to find it.
    }
details = Details
is-mirrored = This is the mirror image of the net in the gallery.
because-it-closes = { $dimension ->
        [1] Each piece lands on a side of its own, so the square closes.
        [2] Each square lands on a face of its own, so the cube closes.
        [3] Each cube lands on a facet of its own, so the tesseract closes.
       *[other] Each cell lands on a facet of its own.
    }
clash-on-one = { $count ->
        [2] Two
        [3] Three
       *[other] { $count }
    } { $dimension ->
        [2] squares land on the same face.
       *[other] cubes land on the same facet.
    }
clash-on-several = { $dimension ->
        [2] On { $count } faces, more than one square lands.
       *[other] On { $count } facets, more than one cube lands.
    }
because-of-clash = { $dimension ->
        [2] { $clash } That leaves { $count ->
            [one] one face
           *[other] { $count } faces
        } bare.
       *[other] { $clash } That leaves { $count ->
            [one] one facet
           *[other] { $count } facets
        } bare.
    }
because-of-loop = { $dimension ->
        [2] The red squares are joined in a ring, so they cannot all turn without tearing.
       *[other] The red cubes are joined in a ring, so they cannot all turn without coming apart.
    }
# Beside a facet's name, where there is room for four letters.
facet-bare = bare
tag-clash = clash on { $facet }
tag-bare = { $facet } is bare
no-picture = There is no picture of this shape: { $reason }.
stage-shape = The shape. Arrow keys turn it, and plus and minus zoom.
stage-tiling = The tiling. Arrow keys turn it, and plus and minus zoom.
drag-to-turn = Drag to turn it.
build-add =
    { $cell ->
        [square] Tap an empty place to add a square.
       *[cube] Tap a face to add a cube.
    }
build-remove =
    { $cell ->
        [square] Tap a square to remove it.
       *[cube] Tap a cube to remove it.
    }
build-afresh =
    { $cell ->
        [square] Start from one square
       *[cube] Start from one cube
    }
build-no-more = The page takes no more.
build-unfold = Tap it to pick a facet. Unfold it to build.
fold = Fold
unfold = Unfold
pause = Pause
folded = Folded
tool-add = Add
tool-remove = Remove
turn-in-four = Turn it through the fourth dimension
turn-back = Turn it back
project = Full screen
project-end = Leave full screen
show = Show
show-folding = How it folds
show-plane-tiling = How it tiles the plane
show-space-tiling = How it tiles space
tiling-caption =
    The gold net with a bold outline, among its copies. { $period ->
        [1] One copy repeats
       *[other] { $period } copies repeat together
    }, without end.
tiling-is-open = Those in front of it are left out at first: Copies puts them back.
copies = Copies
pull-apart = Pull apart
shape-text = Its cells: edit them, or paste any shape
typed-no-shape = this is no shape: for a puzzle, use Open
typed-several = this is the first: use Open to pick another
download = Download
download-stl = STL to print
download-glb = GLB to watch
making-model = Making the model
printed-size = Printed cells are { $size } mm wide.
printed-with-play = Printed cells are { $size } mm wide, with { $play } mm of play so that copies fit together.

## Fold: beside the stage

about-cube-title = The cube's 11 nets
about-cube = Six squares lie in a plane. Each turns about an edge, up into the third dimension, and those of a net close into a cube.
cube-nets-large = Show them large
about-go-up = Now do the same, one dimension up
about-tesseract-title = Through the fourth dimension
about-tesseract = Eight cubes lie in space. Each turns about a face, into the fourth dimension, and those of a net close into a tesseract. No cube bends: you see a shadow, in which what is nearer along the fourth axis looks larger.
about-tiling-title = Filling space
about-tiling = Copies of any net of the tesseract fill space, with no gap and no overlap. They are only moved and turned, never mirrored, so printed ones fit together too.
previous-net = Previous net
next-net = Next net
all-nets = All 261 nets

## The lesson. A step's text must fit a phone: keep it under 330 letters.

lesson-title = What is a tesseract?
lesson-back = Back
lesson-next = Next
lesson-heading = { $step ->
        [1] Sticks fold into a square
        [2] Squares fold into a cube
        [3] Not every shape folds
        [4] Cubes fold into a tesseract
        [5] You see its shadow
        [6] The outer cube is the eighth
        [7] The same test for cubes
       *[8] Now it is your turn
    }
lesson-text = { $step ->
        [1] Four sticks lie in a line. Press Fold. They turn at their joints, leave the line, and close into the outline of a square. Each stick becomes one of its four sides.
        [2] Six squares lie on a table. Press Fold. They turn about their edges, leave the table, and close into a cube. A shape that folds like this is called a net. Each of its squares becomes one of the cube's six faces.
        [3] The second shape is the first with one square moved. Press Fold. Two of its squares land on the same face, and another face stays bare. A net puts just one square on each face, so this is no net. Opposite faces have names such as +z and −z.
        [4] A square has 4 sides, and a cube has 6 faces. Next comes the tesseract, the cube of four dimensions. Its walls are 8 cubes, called facets. This net of it is Dalí's cross: Salvador Dalí painted it in 1954. Press Fold, and its cubes turn into a fourth dimension.
        [5] We cannot see four dimensions, so this is a shadow. The cubes only look squashed, as a square does from the side. Drag to turn it, and count them: a small one is inside, and six lie around it. That makes seven. Where is the eighth?
        [6] It is the big one, around all the others. It looks largest because it is nearest to you in the fourth dimension, like the near face of a glass box. Press Unfold and follow it: it is the foot of the cross.
        [7] The second shape is the cross with one cube moved. Press Fold. Two of its cubes land on the same facet, and another facet stays bare. A shape is a net only if it puts one cube on each of the eight facets.
       *[8] The cube has 11 different nets, and the tesseract has 261. This is another of them. Can you tell a net before it folds? Try a quiz, first with squares and then with cubes.
    }

## The quiz

quiz-title = Does it fold?
quiz-of-squares = Quiz: squares
quiz-of-cubes = Quiz: cubes
link-has-no-quiz = This link holds no quiz
quiz-bad-number = the number of a quiz is a whole number from 0 to { $most }
quiz-place = Quiz { $number }, question { $question } of { $count }
quiz-question = { $dimension ->
        [2] Do these six squares fold into a cube, with one on each face? Guess first, and then watch.
       *[other] Do these eight cubes fold into a tesseract, with one on each facet? Drag to turn them. Guess first, and then watch.
    }
quiz-yes = It folds
quiz-no = It does not
quiz-keys-open = ↑ it folds, ↓ it does not
quiz-keys = ↑ ↓ fold or unfold, → next, ← back
quiz-keys-score = → other questions, ↑ start again, ← back
quiz-outcome = { $outcome ->
        [right-net] Right: it folds.
        [right-miss] Right: it does not fold.
        [wrong-net] In fact, it folds.
       *[wrong-miss] In fact, it does not fold.
    }
quiz-score = You got { $right } of { $count } right
quiz-right = right
quiz-wrong = wrong
quiz-again = Start again
quiz-other = Other questions
quiz-share = This page's link gives everyone the same questions. This command prints them, with a key:

## The gallery

gallery-title = The 261 nets of the tesseract
gallery-about = Every way to unfold it into eight cubes, with mirror images counted once. Each one also tiles space. Pick one to fold it, to see its tiling, or to print it.
filter-symmetry = Symmetry order
filter-symmetry-about = Symmetry order: the turns and reflections that keep it
filter-any = Any
filter-chirality = Chirality
filter-chirality-about = Chiral: unlike its mirror image
filter-either = Either
filter-chiral = Chiral
filter-achiral = Achiral
go-to-net = Go to net number
go = Go
net-count =
    { $count ->
        [one] { $count } net
       *[other] { $count } nets
    }
facet-gets = { $count ->
        [0] No cell lands on { $facet }.
        [1] The cell { $cells } lands on { $facet }.
       *[other] The cells { $cells } land on { $facet }.
    }
link-copied-from-disk = Link copied. { link-from-disk }
link-from-disk = Whoever has this page, as a file or on a site, can paste it into Open.
forgotten = Forgotten
current-is-saved = The one that is open is saved too.
bring-back = Bring back
drafts = Drafts
new-draft = New draft
earlier-drafts = Your earlier drafts
draft-pieces = Dominoes: { $dominoes }; singles: { $singles }
built-shapes = Your shapes
earlier-shapes = Those that you built earlier
shape-cells = Cells: { $count }
shelf-about = A browser may delete your games, drafts and shapes. A file keeps them all, and can take them to another device.
shelf-save = Save all to a file
shelf-open = Open that file
shelf-opened = Saves taken from the file: { $taken } of { $count }.
shelf-joined = Saves that differed from yours: { $count }. Both versions are kept: the later is shown, and Undo leads to the other.
shelf-is-no-shelf = That is not a file of saves from this page.
shelf-is-newer = That file of saves is from a newer version of this page.
shelf-where = Saves are listed under New, Drafts and Your shapes.
pick-a-cell = Tap an empty cell first, and then a digit.
cell-is-given = { $cell } is given, and cannot be changed. Pick another cell.

## Play: the guided puzzle

guide-start = Learn to play
guide-skip = Skip
guide-step = Step { $step } of { $steps }
guide-write = Every row, column and box has each digit once. Row A lacks only an 8. Tap the cell A1, and then 8 on the keypad.
guide-join = All but the nine discs are halves of dominoes, and A1 has just one free neighbour. Drag from A1 down to B1 to join them. By keyboard: Shift + arrow.
guide-clash = Now break a rule on purpose: tap B1, and write a 6.
guide-tray = A clash shows in red. The tray has the dominoes that are left. Only one has an 8: write its other digit in B1.
guide-hint = That domino is laid. When you are stuck, press Hint, the button with the bulb: it tells only as much as you ask for. Try it now.
guide-end = That is all there is to it. Fill in and join the last two dominoes to finish.

## Set

tab-set = Set
set-title = Set a puzzle
set-start = Drag from cell to cell to put down dominoes: a puzzle needs about ten. Write only the digits that you care about, and Complete finds the rest, with the nine singles.
complete = Complete
wanted-grade = Grade to make
any-grade = Any grade
chosen-digits = Complete chose the blue digits, and can choose again, at any grade. To keep one, write it yourself.
map-working = Working out where its solutions differ
map-searching = Looking for its solutions
map-several = It has several solutions.
how-to-set = How to set a puzzle
set-help = A puzzle is nine singles, one for each digit, and some dominoes. It takes about ten dominoes to leave just one solution. Put down the pieces and digits that you care about, and press Complete for the rest. Once every piece has its digit, the page says after each edit how many solutions there are. If there are several, it offers dominoes that would help: tap one to put it down.
map-title = The marks on the board
map-chosen = A bold digit is yours. Complete chose a blue one, or a blue disc.
map-settled = Violet digits and dashed dominoes are the same in every solution.
map-open = Small digits are those that a cell has in one solution or another.
map-ring = A ring joins two cells that are a domino in some solutions only.
map-fault = These pieces are why there is no solution. Empty cells that cannot all be covered have a dotted red line.
play-it = Play it
as-text = As text
edit-puzzle = Change it in Set
link-has-no-draft = This link holds no draft
no-piece = `{ $found }` is no digit, domino or single
