### A setter's workshop: ambiguity, drafts, and wishes for a new puzzle.

solution-count =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }

## Ambiguity

ambiguity-unique = It has one solution. Its grade: { $grade }.
ambiguity-layouts = It has one grid, but the dominoes can lie on it in several ways.
ambiguity-grids = It has several solutions: { $cells ->
        [one] { $cells } cell is
       *[other] { $cells } cells are
    } open.
ambiguity-unsolvable = It has no solution: { $reason }.
ambiguity-unknown = It was stopped before it could tell how many solutions there are.
ambiguity-partial = The map is partial: it shows only the solutions seen so far.
ambiguity-key = A dotted wall is a domino in some solutions only.
conflict = These cannot stand together: { $givens }.
conflict-walls = These wall the region in: { $givens }.
conflict-single = the single { $single }
conflict-all-singles = the nine singles
fixes-unique = Any one of these makes the solution unique:
fixes-none = No one domino makes it unique. Of those tried, these leave the fewest solutions:
fixes-none-seen = No one domino was seen to make it unique. Of those tried, these leave the fewest solutions:
fixes-unranked = No one domino was seen to make it unique, and none was ranked. Each of these is part of a solution:
fix-at-least = at least { $solutions }
fix-about = about { $count } solutions

## Drafts

draft-impossible = the draft cannot be completed: { $reason }
draft-singles = a puzzle has nine singles, not { $count }
draft-dominoes = there are only 36 dominoes, not { $count }
draft-single-twice = each digit is a single only once, and { $digit } is one at both { $cells }
draft-conflict = no solution has all that is given at { $cells }
draft-nothing-open = it has several solutions, and no digit is left open: open some, or add a domino
draft-finished = nothing is left open, so it is a finished puzzle, graded { $grade }: leave some digits open, or ask for no grade or technique
draft-all-tried = the draft has few ways to be completed, and all were tried: { $outcome }
region-colour = that colour of a chessboard takes only { $most } singles, counting those at { $cells }
fault-and-remark = { $reason } ({ $remark })
fault-and-change = { $reason }; { $change }
change-open-digit = leave the digit at { $cell } open
change-open-domino = leave the digits of the domino { $edge } open
change-move-single = move the single at { $from } to { $to }, or leave its place open
change-remove-single = take the single at { $cell } off the board, so that its place is left open
change-remove-domino = take away the domino { $edge }
design-impossible = It cannot be completed: { $reason }.
design-conflict = no solution has all the marked pieces together
design-open = Digits left open: { $digits }.{ $singles ->
        [0] { "" }
       *[other] { " " }Singles still to put down: { $singles }.
    } Complete fills them in.
design-outdated = The blue digits were chosen before your last changes. Press Complete to have them chosen again.

## Why there is no such puzzle

choice-no-such-grade = a new puzzle can be easy, medium, hard or expert, and not { $grade }
choice-both = the technique `{ $technique }` cannot be both needed and left out
choice-too-hard = the technique `{ $technique }` makes a puzzle { $its }, so it cannot be { $grade }
choice-nothing-left = every technique that makes a puzzle { $grade } is left out: ask for another grade
symmetry-step = with this symmetry each given domino has its images, in sets of { $step } or more, so there cannot be { $dominoes }: give a multiple of { $step }
symmetry-diagonal = a domino on a diagonal would overlap its mirror image, and the nine singles cannot fill one, since its cells are all of one colour: give fewer dominoes
none-found = none found within the work allowed for one puzzle: { $advice }
advise-dominoes = { $grade } puzzles are readily found with { $fewest } to { $most } dominoes, not with { $dominoes }; change their number, or the grade
advise-more-dominoes = a puzzle with so few dominoes ({ $dominoes }) hardly ever has just one solution; give { $fewest } or more
tries-unsolved = no digits were found that give it a solution; leave more of them open, or move some pieces
tries-ambiguous = every try had several solutions; add a domino or two, away from the others
tries-too-hard = every try was too hard; add a domino or two, or ask for a harder grade
tries-too-easy = no try was hard enough; use fewer dominoes, or ask for an easier grade
tries-techniques = no try had just the techniques asked for; ask for less, or try another number of dominoes
puzzle-repeats = puzzle { $number } is the same as puzzle { $first }, and later ones may repeat too: put `?` for more digits of the draft
grades-left-out = with --count { $count } there are fewer puzzles than grades in the list, so these are left out: { $grades }
