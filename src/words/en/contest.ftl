### The contest kit: verdicts, their reasons, and what each test is for.

verdict =
    { $verdict ->
        [wrong-answer] wrong answer
        [time-limit] time limit
        [memory-limit] memory limit
        [output-limit] output limit
        [compile-error] compile error
       *[run-time-error] run-time error
    }
verdict-with-reason = { $verdict }: { $reason }
of-puzzle = puzzle { $number }: { $reason }
of-shape = shape { $number }: { $reason }

## What is wrong with an output. Yes, No and Puzzle are the judge's own words.

judge-token = line { $line } has `{ $text }`
judge-unexpected = expected { $wanted }, but { $token }
judge-empty = the output is empty
judge-ends = expected { $wanted }, but the output ends
judge-should-end = the output should end, but { $token }
judge-too-much-output = the output is over { $most } MiB
want-yes-or-no = `Yes` or `No`
judge-letter-case = { $reason }: letter case matters
judge-cyrillic = { $reason }: its `{ $letter }` is a Cyrillic letter that only looks Latin
judge-extra-text = { $reason }: a judge reads all that is printed, so remove any prompt or debug print
judge-wrong-word = the right answer is { $right }, not { $wrong }: { $evidence }
judge-folds = when it is folded, the eight cubes land on eight different facets
judge-clashes = when it is folded, the cubes marked ! share a facet ({ $shared }), and nothing covers { $bare }
judge-facets =
    { $verdict }
    A facet is one of the eight cubes that bound the tesseract. This shows the facet that each cube lands on, by the cube's column x, row y and layer z:
    { $rows }
want-grid-row = row { $row }
judge-bad-row = expected row { $row }, nine digits with no spaces, but { $token }
judge-answered-twice = puzzle { $number } is answered twice: one grid can have several layouts of the dominoes, so stop at the first
judge-given-changed = { $cell } is given as { $digit }, but holds { $found }
judge-zero = { $cell } holds 0, as if the search had found no solution
judge-no-layout = the digits are a valid Sudoku, but the dominoes cannot lie on it
judge-homeless-domino = { judge-no-layout }: the { $first }-{ $second } domino is not given, and no free { $first } lies beside a free { $second }
# The headings stand over columns that start 11 characters apart.
judge-grids =
    { $reason }
    { "   " }printed    right      differences
    { $rows }

## contest check

check-accepted = accepted: { $entries }
both-standard-input = the input and the output cannot both be standard input
check-cannot-judge = { $entry } cannot be judged: { $reason }
check-other-format = it is not in a format for the contest
judge-dimensions = it has { $count } dimensions, not 3
judge-no-octocube = the statement does not allow it: { $reason }

## contest validate

valid = valid: { $contents }
valid-file = valid: { $name }: { $contents }
invalid = invalid: { $name }:{ $violation }
input-not-valid = --input takes only an input that the contest could give: { $name }:{ $violation }
strict-unexpected = expected { $wanted }, found { $found }
a-space = a space
want-line-feed = a line feed
want-count = the number of dominoes
want-count-or-end = the number of dominoes or the final 0
want-domino-digit = a digit of a domino, 1 to 9
want-cell-row = the row of a cell, A to I
want-cell-column = the column of a cell, 1 to 9
want-end-after-zero = the end of the file after the final 0
want-strict-side = the side { $name }
strict-row = row { $row } of layer { $layer }, where m is { $m }
want-mark-in = `x` or `.` in { $row }
want-line-feed-after = a line feed after { $row }
want-end-after-layers = the end of the file after the last layer
found-leading-zero = a leading zero
found-large-number = a far larger number
found-empty-file = an empty file
found-end-of-file = the end of the file
found-empty-line = an empty line
found-end-of-line = the end of the line
found-carriage-return = a carriage return, as in Windows line ends
found-tab = a tab
found-byte-order-mark = what looks like a byte-order mark
found-byte = the byte { $byte }, which is not printable ASCII
strict-domino-count = a puzzle has { $fewest } to { $most } dominoes, not { $found }
strict-several-grids = puzzle { $number } has more than one grid
strict-no-solution = puzzle { $number } has no solution: { $reason }
strict-side = the side { $name } is 1 to { $most }, not { $found }
strict-ninth-cube = a shape has 8 cubes, and this is a ninth
strict-too-few-cubes = a shape has 8 cubes, not { $found }
strict-not-tree-like = the shape is not tree-like: { $reason }
strict-loop = its cubes are joined in a ring

## contest stress

compiling = compiling
running-test = test { $number } of { $count }, { $test }
looking-for-cause = { $verdict } on { $test }; looking for the cause
marking-row = { $number } of { $count }, { $name }: { $doing }
memory = { $size } MiB
memory-under = under { $size } MiB
time-and-memory = time { $time } s, memory { $memory }
stress-accepted =
    accepted on { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }; the worst: { $usage }
stress-failed = { $verdict } on { $test }: { $usage }
stress-limit = { $line }; the limit is { $limit } s
stress-passed = Passed before it: { $passed }.
slow-on-harder-tests = It is too slow for our own tests of speed, which are harder than the contest's: the cure is to search where there are fewest options, as the editorial shows in docs/editorials/sudominoku.en.md in tilefold's folder.
try-again =
    To try that input again:
    { "  " }{ $command }
try-other-problem =
    This program solves the other problem, { $problem ->
        [hypercube] Hypercube
       *[sudominoku] Su-domino-ku
    }. To test it on that one:
    { "  " }{ $command }
input-too-large = it is over { $most } MiB
size-of-puzzle = 1 puzzle with { $dominoes } dominoes
size-of-box = a box of { $m }×{ $n }×{ $k }
smallest-is-above = The smallest failing input found, { $size }, is above
smallest-is-in = The smallest failing input found, { $size }, is in { $file }
smallest-not-saved =
    The smallest failing input found, { $size }, could not be saved:
    { $input }
cannot-save-failure = cannot write { $path }: { $error }; name another place with -o
needed-too-much = the program needed more than { $limit } MiB
took-too-long = on this input, the program used more than { $limit } s of processor time
had-not-ended = the program had not ended after { $waited } s, though it used only { $used } s of processor time: it waits for something, or the machine is busy
ended-with-code = the program ended with exit status: { $code }
ended-by-signal = the program ended with signal: { $signal }
sandbox-refused = { $ending }, after the sandbox refused it something: a program may use only its own folder, with no network or shared memory
fault-with-line = { $fault }: { $line }
from-standard-error = From its standard error:
cannot-start = cannot start `{ $name }`: { $error }
advise-path = { $cause }; write ./{ $name } for a program in this folder, or put a script's interpreter first
advise-compiling = { $cause }; compile a source file first, or name its interpreter
advise-no-quotes = { $cause }; there is no shell, so give the command's words without quotes round them
cannot-write-input = cannot write the input to a temporary file: { $error }
lost-track = cannot keep track of the program: { $error }

## contest tests and contest package

all-is-for-hypercube = --all is for hypercube: there are too many puzzles to list
tests-need-folder = the tests are many files, so they cannot go to standard output: name a folder with -o
seed-of-tests = to get these tests again, use --seed { $seed }; keep it from your pupils
file-exists = { $path } is already there: choose another name, or give --force to replace it
tests-written =
    wrote { $count ->
        [one] { $count } test
       *[other] { $count } tests
    } to { $folder }
package-on-terminal = a zip file is no text for a terminal: name a file with -o, or redirect the output
package-is-zip = the package is a zip archive, but its name does not end in .zip
package-name = the format wants a name of small letters and digits alone, such as { $example }.zip

## What a test has. Its name is the same in any language, so this goes with it.

test-described = { $name } ({ $about })
test-has = The test is named for { $about }.
test-random = input made at random
test-sample = the statement's example
test-one-puzzle = just one puzzle
test-first-step = one puzzle that lacks one domino, in the middle of the board
test-one-left = one domino left to lay, in each of four ways
test-across = dominoes that lie across
test-down = dominoes that lie down
test-over-borders = dominoes that cross the border of a box
test-top = dominoes along row A
test-bottom = dominoes along row I
test-left = dominoes along column 1
test-right = dominoes along column 9
test-corners = dominoes in the corners
test-several-layouts = one grid on which the dominoes can lie in several ways
test-plain-sudoku = puzzles that the rules of Sudoku alone leave open
test-domino-once = puzzles with a second grid if a domino may be used twice
test-boxes = puzzles with a second grid if a box may repeat a digit
test-next-line = puzzles with a second grid if a domino may run off the end of a line, as from A9 to B1
test-round-the-board = puzzles with a second grid if a domino may join the two ends of a line, as A9 and A1
test-same-again = the same puzzle three times
test-many = many easy puzzles in one file
test-every-count = puzzles with { $fewest } to { $most } given dominoes
test-fewest = the fewest dominoes
test-slow = puzzles that are slow for a search that takes the cells in a fixed order
test-example = an example of the statement
test-cross = the first example, turned
test-boxed-cross = the first example, in a larger box
test-boxed-line = the second example, in a larger box
test-line = the second example, turned
test-flat = a shape one cube thick
test-unusual-bounds = a net with unusual bounds
test-curled = a shape that turns back on itself
test-near-miss = a net, or one with a cube moved so that it just fails
test-turned = a turn or mirror image of a shape that other tests have too
test-unequal-sides = a box whose three sides differ
test-padded = empty slices all round the shape
test-corner = a shape in a corner of the largest box
test-every-shape = one of all the shapes

## A program's source, its files, and what more time showed

unknown-ending = cannot tell the language of { $file }: a source ends in { $endings }; a program that is ready to run goes after --
advise-source = { $cause }; to compile a source file first, name it without the --
is-no-file = it is not a plain file
cannot-copy-source = cannot copy the source to a temporary folder: { $error }
compiler-missing = { $language } needs `{ $compiler }`, which is not installed, or not on the PATH
toolchain-broken =
    `{ $compiler }` does not work on this computer: it refuses even an empty program. So there is no verdict
    { $said }
runtime-broken =
    even an empty program in { $language } fails on this computer. So there is no verdict
    { $said }
compiled-as = it was compiled as { $dialect }, so pick that on the judge
compiled-only-as = it was compiled as { $dialect }, so pick that on the judge; as { $usual } it is a compile error, and { $error }
judge-takes-one-file = it was built from several files, but at a contest a judge takes one file only
no-temporary-room = there is no verdict, because { $size } MiB cannot be written to the temporary folder { $folder }: { $error }
advise-utf8 = Save the file as UTF-8, which Python expects unless the first line names another encoding.
compiler-says = { $compiler } says:
compiler-says-line = { $compiler } says: { $line }
compiler-over-limits = compiling took more than { $seconds } s or { $size } MiB
source-too-large = the source is over { $most } MiB
source-is-empty = the file is empty
source-has-no-main = it compiles, but has no main program to run
give-plain-name = give the name of a file, with no folder
files-are-one = --files needs two different names
answer-taken-from = the answer was taken from the file { $file }
no-answer-in = the program wrote nothing to { $file }
printed-instead = { $reason }; it printed to standard output instead
wrote-a-file = { $reason }; it wrote the file { $file }, but only standard output counts
wrote-elsewhere = { $reason }; it wrote the file { $file }, but an answer in a file must be in { $files }
patient-right = With up to { $limit } s for a test, it answered rightly on { $right } of { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }.
patient-slowest = The slowest of those, { $test }, took { $time } s.
patient-unfinished = Unfinished even in { $limit } s: { $count }.
patient-untried = Not tried, to save time: { $count }.
patient-also-fails = It is not only slow: { $verdict } on { $test }.

## The line at fault

right-before-crash = The answer was right before the crash.
right-but-endless = The answer was right, but the program did not end after it: perhaps it waits for a key, or for more input.
right-one-by-one = Each of these puzzles alone is answered rightly. So look at how the program goes on to the next puzzle, and whether it clears all that the last one left.
right-in-a-tight-box = This input has { $slices }. The same shape in a box with nothing to spare is answered rightly.
empty-first = an empty first { $slice }
empty-last = an empty last { $slice }
line-at-fault = { $file }:{ $line }: { $text }
likely-cause = The likely cause: { $cause ->
        [Index] an index past the end of an array, or before its start
        [NoReturn] a function that should give a value ends with no `return`
        [Recursion] endless recursion, or one that goes too deep
        [LargeLocal] a local array that is larger than the memory limit
        [EndOfInput] reading past the end of the input
        [WaitsForEnter] it waits for Enter after the answer, and on a judge nobody presses it
        [VoidMain] `main` returns nothing, so the exit code is left to chance; write `int main` and end it with `return 0;`
        [ExitCode] a judge takes any exit code but 0 for a crash
        [Division] a division by zero
        [Overflow] a number that does not fit its type
        [Pointer] a pointer or reference that leads nowhere
        [NoValue] a variable that is used before it is given a value
        [Format] `scanf` needs the address of its variable, with `&`, and a format of the same type
        [BadNumber] the input is read in another order or form than it has
        [MissingKey] a key that is not in the dictionary or set
        [UnknownName] a name that is misspelt, or not yet defined
        [MissingFile] it opens a file that the judge does not have
        [Assertion] one of the program's own assertions is false
       *[StrayText] this line prints that text
    }.

## contest rank

rank-program = program
rank-verdict = verdict
rank-passed = passed
rank-time = time, s
rank-memory = memory
rank-accepted = accepted
rank-not-judged = not judged
rank-note = { CAPITAL($note) }.
rank-not-all = { $program } was not judged: { $reason }
rank-skipped = skipped, as no source in a known language: { $files }
rank-nothing = there is no program to judge: a source ends in { $endings }
rank-too-many = there are over { $most } files: name only the folder with the programs
rank-pupil = pupil
rank-points = points
rank-tests = tests
rank-mebibytes = memory, MiB
rank-sheet = Marks
rank-same-as = same as
rank-remarks = first failure, and notes
mark-by-hand = these have no points, so mark them by hand: { $names }
workbook-problem = Problem
workbook-date = Date
workbook-seed = Seed of the tests
workbook-points = Points
workbook-rule = A group scores only if all its tests pass. The examples score nothing.
workbook-blank = Work with no points was not judged: mark it by hand.
problem-title = { $problem ->
        [hypercube] Hypercube
       *[sudominoku] Su-domino-ku
    }
rank-other-problem = other problem
solves-other-problem = it is a solution to the other problem, { $problem ->
        [hypercube] Hypercube
       *[sudominoku] Su-domino-ku
    }
advise-pupils = a zip is opened only with --pupils
give-workbook = give a name that ends in .xlsx; for other formats, use --to and redirect the output
give-name-pattern = give a pattern that has { "{name}" } once, such as "* - { "{name}" }"
is-linked = it is a link, and links are not followed
is-online-text = tilefold does not read text that is typed into Moodle
is-other-archive = only .zip archives are opened
is-other-language = tilefold does not compile that language
too-much-code = the work has over { $count } files or { $size } MiB of code
zip-damaged = it is damaged, or is no zip of a usual kind
zip-has-password = it has a password
zip-too-deep = it has zips over { $most } deep
zips-too-large = the zips inside zips come to over { $most } MiB
pupil-sent-nothing = no file was handed in
pupil-sent-no-program = there is no program in a known language, only { $files }
pupil-has-many = only { $most } of the { $count } programs were tried
pupil-has-several = this is the best of the { $count } programs in this work
pupil-has-none-right = none of the { $count } programs both passes the examples and scores, and this one is the likeliest to be meant for the problem
scores-nothing = { $file } alone would score nothing ({ $verdict })
sandbox-missing = this system has no sandbox, so the program can do all that you can: run only code that you trust
rank-needs-sandbox = this system has no sandbox, so your pupils' programs could read, change or send any file of yours. Mark the class on Linux with Landlock; or, if you trust the programs, give --no-sandbox
advise-no-sandbox = If it works outside tilefold, try --no-sandbox.

## Groups of tests, and a pupil's letter

group-name = { $group ->
        [first-step] the first step
        [every-place] dominoes in every place
        [every-rule] every rule
        [many-puzzles] many puzzles
        [few-dominoes] few dominoes
        [speed] speed
        [simple-shapes] simple shapes
        [near-misses] nets and near misses
        [every-turn] every turn
        [large-boxes] large boxes
        [unusual-shapes] unusual shapes
       *[every-shape] every shape
    }
group-with-points = { $group } ({ $points })
letter-points = { $problem ->
        [hypercube] Hypercube
       *[sudominoku] Su-domino-ku
    }: { $points } of { $most } points
letter-right = Your program { $file } is right: it is accepted.
letter-not-judged = Your program { $file } could not be judged on your teacher's computer, so it has no points yet.
letter-verdict = Your program { $file }: { $verdict }.
letter-no-program = Your work could not be judged in full, so it has no points yet. Only sources that end in { $endings } are read, and zips with them.
letter-groups = A group of tests scores only if all its tests pass, and the examples score nothing:
letter-group = - { $group }: { $points } of { $most }
letter-failed = The first thing to mend is the { $verdict } on the test { $test }.
letter-unfinished = The program did not end even in { $limit } s, so it is far too slow, or is stuck in a loop.
letter-input =
    The smallest failing input that was found, { $size }:

    { $input }
letter-reason =
    What is wrong:
    { $reason }
only-one-pupil = all the files are taken for the work of one pupil, { $name }; if that is the class, give the path of that folder, unpacked
zip-is-a-class = { $file } has several programs, so it is taken for a class; if it is one pupil's, put the pupils' zips in a folder and name that

## What a package says

package-memory = DOMjudge keeps { $reserved } MiB of the limit for Java itself, so with this limit Java fails there, and is then disabled
package-time-limit = DOMjudge 8.3 and 9.0 ignore the time limit of this format, and allow 10 s: for DOMjudge, use --format legacy
package-scoring = this package is for Kattis and problemtools: DOMjudge 8.3 and 9.0 ignore subtasks, so for DOMjudge leave out --scoring
package-has-no-judge = no judge takes subtasks in the format 2025-09: BAPCtools refuses them, and DOMjudge ignores them. With --scoring, use --format legacy for Kattis, or --format eolymp
statement-speed = Some tests have a few puzzles that are hard for a search that takes the cells in a fixed order.
statement-scoring = Scoring
statement-scoring-rule = A subtask scores only if all its tests pass. The examples score nothing.
statement-subtask = { CAPITAL($group) }: { $points } points.
sample-input = Sample input
sample-output = Sample output
