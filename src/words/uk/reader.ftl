### What the reader says of its input.

at-place = рядок { $line }, позиція { $column }: { $message }
skipped-title = пропущено заголовок { $text }
skipped-label = пропущено підпис { $text }
skipped-rest = усе від цього місця пропущено: 0 у рядку { $line } завершує вхідні дані; якщо ви об'єднали кілька файлів, залиште тільки останній такий 0
# $kind is a name from Rust's std::io::ErrorKind, and $cause is the system's own text.
system-error = { $kind ->
        [NotFound] такого файлу чи теки немає
        [PermissionDenied] немає прав доступу
        [IsADirectory] це тека
        [NotADirectory] частина шляху не є текою
        [AlreadyExists] такий файл уже існує
        [DirectoryNotEmpty] тека не порожня
        [InvalidFilename] така назва недопустима або задовга
        [ReadOnlyFilesystem] диск доступний лише для читання
        [StorageFull] на диску немає місця
        [QuotaExceeded] вичерпано квоту на диску
        [FileTooLarge] файл завеликий
        [ExecutableFileBusy] файл зайнятий іншою програмою
        [OutOfMemory] бракує пам'яті
        [WouldBlock] системі бракує ресурсів
       *[other] { $cause }
    }

## Each $wanted is one of the messages that start with "want".

unexpected = тут має бути { $wanted }, а стоїть { $found }
line-ends-before = рядок обривається: далі має бути { $wanted }
input-ends-before = тут вхідні дані обриваються: далі має бути { $wanted }

## Text

not-text = це не текст у кодуванні UTF-8, UTF-16 чи Windows-1251: тут є керівний символ U+{ $code }
too-long = { $what ->
        [token] це слово задовге
        [line] цей рядок зі словами задовгий
        [gap] цей проміжок задовгий
        [link] це посилання задовге
       *[object] цей об'єкт JSON задовгий
    }: найбільша довжина в байтах — { $most }

## Telling what an entry is

input-is-empty = у вхідних даних немає ні головоломки, ні фігури
input-lacks = { $what ->
        [puzzle] у вхідних даних немає головоломки
       *[shape] у вхідних даних немає фігури
    }
input-has-several = { $what ->
        [puzzle] у вхідних даних більш ніж одна головоломка
       *[shape] у вхідних даних більш ніж одна фігура
    }
shape-for-puzzle = тут має бути головоломка, а це фігура
puzzle-for-shape = тут має бути фігура, а це головоломка
seems-board-row = схоже, це рядок поля з незаповненими місцями: поставте 0 або крапку в кожній порожній клітинці
seems-table = схоже, це таблиця: над координатами потрібен заголовок на зразок x,y,z без інших стовпців, а в шарах замість 1 та 0 пишуть x і крапку
want-start = число (кількість доміно в головоломці або перший розмір фігури)
want-sides-first = трійка розмірів фігури «m n k» (вона йде перед рядками й задає їхню кількість)
want-count-first = кількість доміно (з неї починається головоломка, а одиночних чисел лише дев'ять)
want-list-item = об'єкт, фігура або дужка, що закриває цей список
want-list-end = дужка { $bracket }, що закриває цей список
lists-too-deep = забагато вкладених дужок: глибина списків може бути щонайбільше { $most }

## A puzzle in the contest's format

want-domino-count = кількість доміно, від 0 до 36
too-many-dominoes = у головоломці може бути від 0 до 36 доміно, а не { $found }
part-domino = доміно № { $number } (з { $count })
part-single = одиночне число { $digit }
    .of = одиночного числа { $digit }
want-digit-of = цифра { FORM($part, "of") }
want-cell-of = клітинка { FORM($part, "of") }
digit-out-of-range = на доміно бувають цифри від 1 до 9, а не { $found }
domino-missing = тут має бути { $part }, а стоїть клітинка { $found }: можливо, якесь доміно пропущено або вказано завелику кількість
domino-extra = тут має бути клітинка { FORM($part, "of") }, а стоїть { $found }: вказана кількість доміно — { $count }, але, можливо, їх більше
off-the-board = клітинки { $found } на полі немає: рядки позначають латинськими літерами від A до I, а стовпці — цифрами від 1 до 9

## A bare board, which has no dominoes

want-board-row = рядок { $row } поля
board-lacks-digit = на полі без доміно стоять лише дев'ять одиночних чисел, кожне по одному разу, а тут немає числа { $digit }
board-repeats-digit = на полі без доміно стоять лише дев'ять одиночних чисел, кожне по одному разу, а тут число { $digit } стоїть у клітинках { $first } та { $second }
board-row-length = у рядку поля має бути дев'ять клітинок, а в рядку { $row } їх { $found }
board-row-stray = у рядку поля має бути дев'ять клітинок, у кожній — цифра від 1 до 9 або, якщо вона порожня, 0 чи крапка, а тут стоїть { $found }

## A puzzle as one line, and links

line-damaged = цей запис обрізано або пошкоджено: він повинен мати вигляд sd1-ОДИНОЧНІ-КІЛЬКІСТЬ-ДОМІНО
line-miscounted = цей запис обрізано або пошкоджено: вказана кількість доміно — { $promised }, а насправді їх { $found }
line-too-new = це запис у форматі { $version }, для якого потрібна новіша версія tilefold
want-singles = перелік клітинок дев'яти одиночних чисел
want-line-placement = доміно в межах поля, наприклад 6B2r1
link-net-number = ці розгортки мають номери від 1 до { $most }
link-net-cube = на сторінці є лише розгортки кубів розмірності 3 та 4

## A shape in the contest's format

want-side = { $side ->
        [m] розмір m (довжина рядка)
        [n] розмір n (кількість рядків у шарі)
       *[k] розмір k (кількість шарів)
    }
side-out-of-range = розміри фігури можуть бути від 1 до { $most }, а не { $found }
want-layer-row = рядок { $row } (з { $rows }) шару { $layer } (з { $layers })
want-row-of-marks = { $row }, записаний літерами x і крапками
row-length = за розмірів «{ $columns } { $rows } { $layers }» довжина кожного рядка має бути { $columns }, а довжина рядка { $found } — { $length }
hash-is-comment = { $cause }; якщо «#» позначає кубик, напишіть замість нього «x», бо з «#» починається коментар

## A shape as coordinates

want-cell = кубик
want-another-cell = наступний кубик у дужках
want-cell-in-brackets = кубик на зразок [0,1,2]
want-shape-end = кінець фігури
want-coordinates-end = дужка { $bracket }, що закриває ці координати
coordinates-too-deep = забагато вкладених дужок: фігура — це список кубиків, а кубик — список чисел
closes-nothing = ця дужка { $bracket } нічого не закриває
not-a-coordinate = координата — це ціле число від { $least } до { $most }, а не { $found }
cell-too-long = кубик має забагато координат: їх може бути щонайбільше { $most }
ask-about-brackets = { $cause }; перевірте, чи кожен кубик узято в окремі дужки
cells-differ = усі кубики фігури повинні мати однакову кількість координат, але в першого їх { $first }, а в цього — { $found }
shape-too-long = фігура має забагато координат: разом їх може бути щонайбільше { $most }
cause-and-advice = { $cause }. { $advice }
reads-as-loose-cells = з цього запису виходить { $count ->
        [1] один кубик
        [one] { $count } окремий кубик
        [few] { $count } окремі кубики
       *[many] { $count } окремих кубиків
    } у просторі розмірності { $dimension }. { $advice }. { $insist }
cell-stands-alone = цей кубик стоїть окремо: запишіть усі кубики фігури одним списком, наприклад [[0,1,1],[1,0,1]]. { $insist }
shapes-or-layers = це може бути як список фігур, так і шари однієї фігури. { $advice }. Якщо ж це фігури, приберіть зовнішні дужки
advise-insisting = Якщо фігура саме така, запишіть її як { "{" }"cells":[…]{ "}" }
advise-layers = Якщо 1 позначає кубик, а 0 — порожнє місце, запишіть спершу розміри, а тоді рядки з літер x і крапок
advise-board = Якщо це поле головоломки, запишіть дев'ять рядків по дев'ять цифр без дужок
advise-matrix = Якщо це матриця, візьміть кожен її рядок в окремі дужки: [[0,1,1],[1,0,1]]
advise-cells = В окремі дужки треба брати кожен кубик, а не кожну вісь чи фігуру: [[0,1,1],[1,0,1]]
one-shape-or-several = ці кубики (їх { $count }) можуть бути як однією фігурою, так і кількома ({ $shapes } по { $each }): { $advice }
if-several-shapes = { $cause }; якщо тут кілька фігур, { $advice }
pieces-or-several = кубики з рядків { $first }–{ $last } можуть бути як однією незв'язною фігурою, так і кількома: { $advice }
advise-brackets = візьміть кожну фігуру в дужки
advise-headers = дайте кожній фігурі окремий заголовок
want-table-row = рядок чисел
table-row-length = чисел у рядку цієї таблиці має бути { $wanted }, а тут їх { $found }
table-first-column = перший стовпець не містить ні координат, ні номерів рядків: приберіть його й дайте кожній фігурі окремий заголовок

## JSON

json-invalid = це некоректний JSON: { $cause }
json-cut-short = дані обриваються до останньої дужки
json-too-deep = забагато вкладених дужок
json-last-comma = перед цією дужкою стоїть зайва кома
json-bare-word = ключ або слово треба взяти в подвійні лапки, а перед ним має бути кома чи двокрапка
json-unexpected = тут не може стояти { $found }; перевірте, чи не бракує коми, двокрапки, лапок або дужки
json-quotes = у JSON потрібні прямі подвійні лапки ("), а тут стоїть { $quote }: замініть усі такі знаки
json-key-twice = ключ { $key } вказано двічі: залиште один
json-needs-list = { $what ->
        [puzzle] головоломка
        [shape] фігура
       *[certificate] сертифікат
    } у форматі JSON потребує списку "{ $key }"
json-needs-either = головоломка у форматі JSON потребує списку "singles", а фігура — списку "cells"
json-needs-not = { $needs }, а тут стоїть { $found }
json-no-keys = { $needs }; тут немає жодного ключа
json-keys = { $needs }; тут є такі ключі: { $keys }
json-many-keys = { $needs }; тут є такі ключі: { $keys } та інші
json-version = цю { $what ->
        [puzzle] головоломку
       *[shape] фігуру
    } записано у форматі версії { $found }, а цей tilefold читає лише версію { $known }
json-singles = одиночних чисел у головоломці має бути дев'ять, а не { $found }
json-mirror = значенням ключа "mirror" може бути «true» або «false», а не { $found }
want-json-placement = доміно на зразок [6,"B2",1,"B3"]
want-json-cell = клітинка від "A1" до "I9"
want-json-coordinates = список координат на зразок [0,1,2]
want-json-cells = список на зразок [[0,1,2],[0,1,3]]

## Small notations

want-notation = { $notation ->
        [Digit] цифра від 1 до 9
        [Cell] клітинка від A1 до I9
        [Edge] пара сусідніх клітинок, наприклад «B2-B3»
        [Domino] пара різних цифр, наприклад «1-6»
        [Move] один хід, наприклад «A1=8», «A1-B1» або «A1/B1»
        [Grade] рівень складності, наприклад «easy»
        [Technique] назва прийому, наприклад «hidden-single»
       *[Facet] комірка, наприклад «+x» або «-x5»
    }
draft-for-puzzle = «?» позначає невідому цифру, тож це чернетка: її доповнює команда «tilefold generate --from»
want-draft-end = кінець даних, бо чернетка — це одна головоломка
