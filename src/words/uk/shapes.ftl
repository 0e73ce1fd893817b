### Shapes, nets and tilings. A shape's cells are cubes, unless it is flat.

# The cube of this many dimensions.
cube = { $dimension ->
        [2] квадрат
        [3] куб
        [4] тесеракт
       *[other] { $dimension }-вимірний куб
    }
    .of = { $dimension ->
        [2] квадрата
        [3] куба
        [4] тесеракта
       *[other] { $dimension }-вимірного куба
    }
is-numbered-net = розгортка { FORM($cube, "of") } № { $number }
is-net = розгортка { FORM($cube, "of") }
is-no-net = не розгортка { FORM($cube, "of") }
symmetry-chiral = порядок симетрії { $order }, хіральна
symmetry-achiral = порядок симетрії { $order }, нехіральна

## Why a shape is no net

net-cell-count = розгортка складається з { $needed ->
        [4] 4 відрізків
        [6] 6 квадратів
       *[other] { $needed } кубиків
    }, а в цій фігурі їх { $found }
net-in-pieces = вона розпадається на частини, які не прилягають одна до одної гранями
net-has-loop = її кубики, з'єднані гранями, утворюють кільце, а в розгортках кілець не буває
net-overlaps = якщо її скласти, принаймні два кубики потраплять в одну комірку
flat-in-pieces = вона розпадається на частини, не з'єднані сторонами
flat-has-loop = її квадрати, з'єднані сторонами, утворюють кільце, а в розгортках кілець не буває
flat-overlaps = якщо її скласти, принаймні два квадрати потраплять на одну грань

## What makes no shape

shape-empty = у фігурі має бути хоча б один кубик хоча б з однією координатою
shape-mixed = усі кубики фігури повинні мати однакову кількість координат
shape-repeats-cell = кубик { $cell } вказано двічі

## What is past a limit

too-many-dimensions = канонічний вигляд можна знайти лише для розмірності до { $most }
too-wide = відстань між її кубиками перевищує { $most }
too-many-ties = забагато її положень майже не відрізняються від канонічного
cube-out-of-range = розмірність куба може бути від 1 до { $most }, а не { $found }
undrawable-dimension = її розмірність — { $count }, а намалювати можна лише фігуру розмірності до 3
undrawable-empty = у ній немає жодного кубика
undrawable-cells = кубиків у ній { $count }, а намалювати можна щонайбільше { $most }
undrawable-length = її довжина — { $length }, а намалювати можна фігуру завдовжки щонайбільше { $most }
undrawable-patch = кількість кубиків у фрагменті її замощення перевищила б { $most }
undrawable-cut-out = вирізати можна лише фігуру із шести квадратів або восьми кубиків, з'єднаних в одне ціле без кілець
model-size = розмір кубика має бути від { $least } до { $most } мм
model-clearance = зазор має бути від 0 до половини розміру кубика

## Why a certificate proves no tiling

flaw-none-found = замощення для неї не знайдено
flaw-no-basis = вектори ґратки не утворюють базису: потрібно по одному незалежному вектору на кожен вимір
flaw-volume = кубиків у копіях { $cells }, а класів за модулем ґратки — { $classes }
flaw-overlap = кубики { $first } та { $second } збігаються за модулем ґратки, тож копії накладаються
flaw-not-a-copy = копія { $copy } не конгруентна фігурі
flaw-mirror-image = копія { $copy } дзеркальна, а ключ "mirror" цього не дозволяє
flaw-undecided = копію { $copy } не вдалося сумістити з фігурою за відведену кількість спроб
