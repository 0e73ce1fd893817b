### The words in pictures, booklets and posters.

answers = Answers
key-clash = clash
key-colours = A cell has the colour of the facet that it folds onto. Opposite facets share a hue.

## Remarks, beside a figure's name

remark-no-net = No net: { $reason }
remark-clash = No net: a clash on { $shared }; nothing on { $bare }
remark-hidden = out of sight: { $facets }
remark-period = { $count ->
        [one] { $count } copy in each period
       *[other] { $count } copies in each period
    }
remark-several-layouts = one of several layouts
remark-several-grids = one of several grids
remark-no-solution = no solution
remark-draft = draft
remark-impossible-draft = a draft that cannot be completed
draft-is-impossible = { $draft } cannot be completed: { $reason }
draft-has-no-solution = { $draft } is not finished, so there is no solution to draw: complete it with `tilefold generate --from`, or leave out --solution

## Names and titles

name-tiling = Tiling by net { $number }
name-shape-and-net = Shape { $number }: net { $net }
title-nets = { $count ->
        [1] A net of the { $cube }
       *[other] { $count } nets of the { $cube }
    }
title-all-nets = The { $count } nets of the { $cube }
title-tilings = { $count ->
        [1] Tilings by a net of the { $cube }
       *[other] Tilings by { $count } nets of the { $cube }
    }
title-all-tilings = Tilings by the { $count } nets of the { $cube }

## A booklet's first page

intro-rules = The rules
intro-list = The dominoes with bold digits are given. Beside each board is a list of all 36, with the given ones struck out. Strike out each one that you lay.
intro-example = A worked step
intro-digit = 1. Row A has every digit but 8, and A1 is its one empty cell. So A1 holds 8.
intro-join = 2. A1 is no disc, so it is half of a domino. Its only free neighbour is B1, so the two are one domino: draw a line round them.
intro-other-half = 3. In the list, the only domino left with an 8 is 3-8. So B1 holds 3, as on the right. Now lay the last two yourself.
