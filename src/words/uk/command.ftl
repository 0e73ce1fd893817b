### What the command says, apart from the contest kit. Flags and commands stay as they are.

label-error = помилка
label-note = примітка
standard-input = стандартне введення
# The start of a message about one entry of the input.
puzzle-at = { $file }:{ $line }: головоломка { $number }
    .object = { $file }:{ $line }: головоломку { $number }
draft-at = { $file }:{ $line }: чернетка { $number }
shape-at = { $file }:{ $line }: фігура { $number }
    .object = { $file }:{ $line }: фігуру { $number }

## The command line. In English, clap says the usage messages in its own words.

unknown-language = у змінній { $variable } стоїть «{ $name }», а такої мови tilefold не знає: вкажіть { $known }
usage-see-help = Довідка (англійською): --help.
usage-similar = Можливо, ви мали на увазі { $similar }?
usage-invalid = значення { $value } не підходить для { $option }: { $advice }
usage-no-value = для { $option } не вказано значення
usage-unknown = аргумент { $option } тут зайвий або невідомий
usage-no-command = команди { $command } не існує
usage-missing = треба вказати також { $option }
usage-repeated = { $option } можна вказати лише один раз
usage-conflict = { $option } не можна поєднувати з { $other }
usage-unclear = не вдалося розібрати командний рядок
give-one-of = вкажіть { $values }
give-whole-from = вкажіть ціле число, не менше за { $least }
give-whole-between = вкажіть ціле число від { $least } до { $most }
give-number = вкажіть число, наприклад «10» або «0.5» (через крапку)
give-seconds = вкажіть додатну кількість секунд, наприклад «10» або «0.5» (через крапку)
give-shard = вкажіть K/N, де K — від 1 до N, наприклад 2/8
net-dimension = --net: розгортки пронумеровано для --dim від 2 до { $most }, а не { $dimension }
net-number = --net: розгортки куба розмірності { $dimension } мають номери від 1 до { $most }, а не { $number }
needs-puzzle = { $shape } — не головоломка су-доміно-ку, а ця команда працює лише з ними: спробуйте «tilefold solve»
needs-shape = { $puzzle } — не фігура, а ця команда працює лише з фігурами: спробуйте «tilefold solve»

## Files and threads

cannot-read = не вдалося прочитати { $file }: { $error }
cannot-write = не вдалося записати { $path }: { $error }
cannot-print = не вдалося записати у стандартне виведення: { $error }
output-is-input = { $path } — це також вхідний файл, і його було б втрачено: вкажіть після -o іншу назву
is-a-folder = це тека
is-no-folder = це не тека
is-read-only = файл доступний лише для читання
no-such-folder = теки { $path } не існує
folder-has-another = там уже є інший файл { $name }: вкажіть іншу теку або додайте --force, щоб замінити його
thread-crashed = один із потоків аварійно завершився, тож далі відповідей не буде: це помилка в tilefold
cannot-start-thread = не вдалося запустити потік ({ $error }): спробуйте менше значення --threads

## solve and convert

has-no-solution = { $puzzle } не має розв'язку: { $reason }
shape-is-no-net = { $shape } не є розгорткою: { $reason }
shape-is-flat = { $shape } — це один плоский шар із шести кубиків: щоб скласти з нього звичайний куб, вкажіть --dim 3
second-draft = { $file }:{ $line }: тут починається друга головоломка, а для --from потрібна лише одна
no-draft = { $file }: тут немає ні чернетки, ні головоломки
solution-numbered = Головоломка { $puzzle }, розв'язок { $number }
puzzle-unsolvable =
    Головоломка { $number }
    Розв'язку немає
shape-folds = Фігура { $number }: так
shape-does-not-fold = Фігура { $number }: ні — { $reason }
convert-puzzle-to-coords = { $puzzle } не має координат, вони є лише у фігур: вкажіть після --to «contest», «line», «json» або «pretty»
convert-shape-to-line = { FORM($shape, "object") } не можна записати у форматі «line», він лише для головоломок: вкажіть «--to coords»
convert-empty = { $shape } не має жодного кубика, а отже, й координат
convert-too-long = { $shape } довша за 64, тож її не можна вивести шарами: вкажіть «--to coords»
convert-not-solid = { $shape } має розмірність { $dimension }, а шарами записують лише тривимірні: вкажіть «--to coords»

## count

grid-count =
    { $count ->
        [one] { $count } сітка
        [few] { $count } сітки
       *[many] { $count } сіток
    }
count-complete = Головоломка { $puzzle }: { $grids }, { $solutions }
count-incomplete = Головоломка { $puzzle }: щонайменше { $grids }, щонайменше { $solutions } (підрахунок не завершено)
count-so-far = Головоломка { $puzzle }: уже знайдено розв'язків — { $solutions } (зупинити: Ctrl-C)
count-is-long = Головоломка { $puzzle }: розв'язків уже { $solutions }; з --estimate буде швидше
estimate-exact = Головоломка { $puzzle }: рівно { $solutions } (пораховано точно, тож похибка дорівнює 0)
estimate-complete = Головоломка { $puzzle }: розв'язків приблизно { $about } (оцінка зі стандартною похибкою { $error })
estimate-incomplete = Головоломка { $puzzle }: розв'язків приблизно { $about } (оцінка зі стандартною похибкою { $error }; зупинено достроково)
estimate-so-far = Головоломка { $puzzle }: поки що приблизно { $about } ± { $error } (зупинити: Ctrl-C)

## Progress

done-so-far = уже опрацьовано: { $count } (зупинити: Ctrl-C)
made-so-far = уже створено: { $made } з { $total } (зупинити: Ctrl-C)
percent-so-far = уже виконано: { $percent }% (зупинити: Ctrl-C)
drawing-now = триває малювання (зупинити: Ctrl-C)

## generate, minimize and grade

seed-to-repeat = щоб отримати те саме ще раз, вкажіть --seed { $seed }
cannot-minimize = { FORM($puzzle, "object") } не можна мінімізувати: { $cause }
graded = Головоломка { $puzzle }: { $grade }
graded-score = { $line }, бал { $score }
graded-layouts = { $line }; оцінено лише пошук цифр, бо доміно на них можна розкласти по-різному
graded-techniques = { $line } ({ $techniques })
technique-rounds = { $technique } ×{ $rounds }

## hint

hint-where = Де:
hint-idea = Ідея:
hint-move = Хід:
hint-for-more = Щоб дізнатися більше, вкажіть --strength { $strength }.
hint-for-a-move = Щоб побачити хід із розв'язку, вкажіть --strength 3.
has-no-hints = { $puzzle } має кілька різних сіток, тож підказок для неї немає
moves-are-for-one = у вхідних даних кілька головоломок, а --moves стосується однієї: виберіть її за допомогою --puzzle
no-such-puzzle = у вхідних даних немає головоломки { $number }

## explain, of a shape. A $cell is its coordinates, and a $facet or a $side is such as +x.

shape-is = Фігура { $number } — { $verdict }.
shape-is-because = Фігура { $number } — { $verdict }: { $reason }.
face-of = { $dimension ->
        [2] ребро { $side } квадрата
       *[other] грань { $side } кубика
    } { $cell }
    .of = { $dimension ->
        [2] ребра { $side } квадрата
       *[other] грані { $side } кубика
    } { $cell }
    .with = { $dimension ->
        [2] ребром { $side } квадрата
       *[other] гранню { $side } кубика
    } { $cell }
heading-facets = Куди потрапляють частини фігури:
lands-on = { $cell } — { $dimension ->
        [2] на грань
       *[other] у комірку
    } { $facet }
heading-folds = Згини, кожен на прямий кут (частина { $still } нерухома):
turns-about = { $cell } повертається навколо { FORM($face, "of") }
heading-glued = Склеюються:
glued-to = { $first } — з { FORM($second, "with") }
heading-clashes = Накладання:
share-facet = { $cells } потрапляють { $dimension ->
        [2] на ту саму грань
       *[other] у ту саму комірку
    } { $facet }
bare-facets = { $dimension ->
        [2] Непокриті грані
       *[other] Порожні комірки
    }: { $facets }

## draw

draw-needs-name = формат визначається за назвою файлу, тож стандартне виведення не підходить: вкажіть назву на зразок «out.svg»
draw-needs-ending = назва має закінчуватися на .svg, .png, .pdf, .glb або .stl, бо за нею визначається формат
title-too-long = заголовок задовгий: символів у ньому { $length }, а може бути щонайбільше { $most }
give-per-page = вкажіть 1, 2, 4 або 6
check-measures = { $error }: перевірте --size та --clearance
option-is-idle = { $option } діє лише для { $formats }, а тут формат { $format }
option-does-nothing = { $option } тут нічого не змінює: у вхідних даних немає того, на що діє цей параметр
quiz-dimension = вікторина є лише для куба й тесеракта: вкажіть --dim 3 або --dim 4
font-lacks = у вбудованому шрифті немає { $missing }, тож у заголовку буде �; у форматі SVG спрацювали б шрифти переглядача
font-lacks-in-svg = у вбудованому шрифті немає { $missing }, тож заголовок буде показано шрифтами переглядача
nothing-to-draw = у вхідних даних немає ні головоломки, ні фігури, тож малювати нічого
cannot-draw = { FORM($shape, "object") } неможливо намалювати: { $error }
drawn-without-tiling = { FORM($shape, "object") } намальовано без замощення: { $flaw }
has-several-grids = { $puzzle } має кілька різних сіток
puzzle-is-flat = { $puzzle } плоска, а формат { $format } призначено для фігур: намалюйте її як .svg, .png або .pdf
stands-still = { FORM($shape, "object") } неможливо скласти, тож вона буде нерухомою: { $reason }
model-takes-one = { $shape } вже зайва: у файлі { $format } може бути лише одна фігура, а в SVG, PNG та PDF — багато
one-too-many = { $name } вже зайва: { $limit }. Розділіть вхідні дані на частини
limit-of-cells = кубиків у всіх фігурах одного малюнка може бути щонайбільше { $most }
limit-of-pdf = головоломок і фігур в одному PDF може бути щонайбільше { $most }
limit-of-sheet = головоломок і фігур в одному { $format } може бути щонайбільше { $most }, а в PDF — { $pdf }

## nets

dimension-of-count = --dim: для підрахунку { $cause }
dimension-of-list = --dim: для переліку { $cause }
layers-need-tesseract = шарами записують лише тривимірні фігури, тож «--to contest» потребує --dim 4
identified = Фігура { $number }: { $verdict }, { $symmetry }, координати { $cells }
verdict-because = { $verdict } ({ $reason })
too-large-to-identify = { $shape } завелика для розпізнавання: { $cause }; чи є вона розгорткою, скаже «tilefold solve»
nothing-to-tile-with = { $shape } не має жодного кубика, тож замощувати нічим
no-tiling-found = { $shape }: замощення не знайдено: пошук перевіряє періоди щонайбільше зі 128 кубиків і робить обмежену кількість кроків
advise-effort = { $cause }; щоб шукати довше, подайте цей рядок ще раз із --effort { $effort }
verified = пройшли перевірку: { $passed }, не пройшли: { $failed }
verified-with =
    { $copies ->
        [one] { $copies } копія
        [few] { $copies } копії
       *[many] { $copies } копій
    } у періоді: { $passed }
certificate-fails = { $shape } не пройшла перевірки: { $flaw }
no-certificate = { $what } — це не замощення з ключем "copies", яке виводить «tilefold nets tile»
that-line = цей рядок
option-is-for-puzzles = { $option } діє лише для головоломок, а серед вхідних даних є фігура: { $shape }
