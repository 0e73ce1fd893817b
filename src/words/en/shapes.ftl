### Shapes, nets and tilings. A shape's cells are cubes, unless it is flat.

# The cube of this many dimensions.
cube = { $dimension ->
        [2] square
        [3] cube
        [4] tesseract
       *[other] { $dimension }-cube
    }
is-numbered-net = net { $number } of the { $cube }
is-net = a net of the { $cube }
is-no-net = no net of the { $cube }
symmetry-chiral = symmetry order { $order }, chiral
symmetry-achiral = symmetry order { $order }, achiral

## Why a shape is no net

net-cell-count = a net has { $needed } cells, and this shape has { $found }
net-in-pieces = it is in pieces: its cells are not all joined face to face
net-has-loop = its cells are joined in a ring, and no net has one
net-overlaps = when it is folded, two cells land on the same facet
flat-in-pieces = it is in pieces: its squares are not all joined side to side
flat-has-loop = its squares are joined in a ring, and no net has one
flat-overlaps = when it is folded, two squares land on the same face

## What makes no shape

shape-empty = a shape needs a cell with at least one coordinate
shape-mixed = every cell of a shape must have the same number of coordinates
shape-repeats-cell = the cell { $cell } is given twice

## What is past a limit

too-many-dimensions = canonical cells are found in up to { $most } dimensions
too-wide = its cells are more than { $most } apart
too-many-ties = too many of its orientations nearly tie for the canonical one
cube-out-of-range = the cube's dimension may be 1 to { $most }, not { $found }
undrawable-dimension = it has { $count } dimensions, and only shapes of up to 3 can be drawn
undrawable-empty = it has no cells
undrawable-cells = it has { $count } cells, and a shape to draw may have { $most }
undrawable-length = it is { $length } cells long, and a shape to draw may be { $most }
undrawable-patch = a patch of its tiling would have over { $most } cells
undrawable-cut-out = only six squares or eight cubes, joined in one piece with no ring, can be cut out
model-size = the size of a cell must be from { $least } to { $most } mm
model-clearance = the clearance must be from 0 to half the size of a cell

## Why a certificate proves no tiling

flaw-none-found = it has no tiling: none found
flaw-no-basis = the lattice is no basis: it needs one independent vector for each dimension
flaw-volume = the copies have { $cells } cells, but the lattice has { $classes } classes
flaw-overlap = the cells { $first } and { $second } are the same modulo the lattice, so copies overlap
flaw-not-a-copy = copy { $copy } is not congruent to the shape
flaw-mirror-image = copy { $copy } is a mirror image, and "mirror" is not true
flaw-undecided = copy { $copy } could not be matched to the shape within the checker's bound
