### The contest kit: verdicts, their reasons, and what each test is for.

verdict =
    { $verdict ->
        [wrong-answer] неправильна відповідь
        [time-limit] перевищено ліміт часу
        [memory-limit] перевищено ліміт пам'яті
        [output-limit] перевищено ліміт виведення
        [compile-error] помилка компіляції
       *[run-time-error] помилка виконання
    }
verdict-with-reason = { $verdict }: { $reason }
of-puzzle = головоломка { $number }: { $reason }
of-shape = фігура { $number }: { $reason }

## What is wrong with an output. Yes, No and Puzzle are the judge's own words.

judge-token = в рядку { $line } програма вивела «{ $text }»
judge-unexpected = має бути { $wanted }, а { $token }
judge-empty = програма нічого не вивела
judge-ends = далі має бути { $wanted }, а програма більше нічого не вивела
judge-should-end = відповідь уже закінчилася, але { $token }
judge-too-much-output = програма вивела понад { $most } МіБ
want-yes-or-no = «Yes» або «No»
judge-letter-case = { $reason }: великі й малі літери розрізняються
judge-cyrillic = { $reason }: літера «{ $letter }» тут кирилична, вона лише схожа на латинську
judge-extra-text = { $reason }: перевіряється все, що вивела програма, тож приберіть запрошення до введення та налагоджувальні повідомлення
judge-wrong-word = правильна відповідь — «{ $right }», а не «{ $wrong }»: { $evidence }
judge-folds = якщо фігуру скласти, вісім кубиків потраплять у вісім різних комірок
judge-clashes = якщо фігуру скласти, кубики з позначкою «!» потраплять у спільні комірки ({ $shared }), а в { $bare } не потрапить жоден
judge-facets =
    { $verdict }
    Комірки — це вісім кубів, що обмежують тесеракт. Ось комірка кожного кубика (x — стовпець, y — рядок, z — шар):
    { $rows }
want-grid-row = рядок { $row } сітки
judge-bad-row = має бути рядок { $row } сітки (дев'ять цифр без пробілів), а { $token }
judge-answered-twice = відповідь на головоломку { $number } виведено двічі: на одній сітці доміно можуть лежати по-різному, тож зупиняйте перебір на першому розв'язку
judge-given-changed = за умовою в клітинці { $cell } стоїть { $digit }, а у відповіді — { $found }
judge-zero = у клітинці { $cell } стоїть 0, ніби перебір не знайшов розв'язку
judge-no-layout = цифри утворюють правильне судоку, але доміно на ньому розкласти неможливо
judge-homeless-domino = { judge-no-layout }: доміно { $first }-{ $second } ще треба покласти, але серед незайнятих клітинок немає сусідніх із цифрами { $first } та { $second }
# The headings stand over columns that start 11 characters apart.
judge-grids =
    { $reason }
    { "   " }виведено   правильно  відмінності
    { $rows }

## contest check

check-accepted = зараховано: { $entries }
both-standard-input = вхідні й вихідні дані не можна одночасно читати зі стандартного введення
check-cannot-judge = { FORM($entry, "object") } неможливо перевірити: { $reason }
check-other-format = її записано не у форматі задачі
judge-dimensions = її розмірність — { $count }, а не 3
judge-no-octocube = вона не відповідає умові задачі: { $reason }

## contest validate

valid = дані коректні: { $contents }
valid-file = дані коректні: { $name }: { $contents }
invalid = дані некоректні: { $name }:{ $violation }
input-not-valid = --input приймає лише вхідні дані, що відповідають умові задачі: { $name }:{ $violation }
strict-unexpected = має бути { $wanted }, а тут { $found }
a-space = пробіл
want-line-feed = перехід на новий рядок
want-count = кількість доміно
want-count-or-end = кількість доміно або кінцевий 0
want-domino-digit = цифра доміно від 1 до 9
want-cell-row = рядок клітинки (латинська літера від A до I)
want-cell-column = стовпець клітинки від 1 до 9
want-end-after-zero = кінець файлу після кінцевого 0
want-strict-side = розмір { $name }
strict-row = рядок { $row } шару { $layer } (m = { $m })
    .in = у рядку { $row } шару { $layer } (m = { $m })
    .of = рядка { $row } шару { $layer } (m = { $m })
want-mark-in = «x» або «.» { FORM($row, "in") }
want-line-feed-after = перехід на новий рядок після { FORM($row, "of") }
want-end-after-layers = кінець файлу після останнього шару
found-leading-zero = зайвий нуль на початку числа
found-large-number = значно більше число
found-empty-file = порожній файл
found-end-of-file = кінець файлу
found-empty-line = порожній рядок
found-end-of-line = кінець рядка
found-carriage-return = символ повернення каретки, яким закінчуються рядки у Windows
found-tab = табуляція
found-byte-order-mark = щось схоже на позначку порядку байтів (BOM)
found-byte = байт { $byte }, який не є друкованим символом ASCII
strict-domino-count = у головоломці має бути від { $fewest } до { $most } доміно, а не { $found }
strict-several-grids = головоломка { $number } має більш ніж одну сітку
strict-no-solution = головоломка { $number } не має розв'язку: { $reason }
strict-side = розмір { $name } має бути від 1 до { $most }, а не { $found }
strict-ninth-cube = у фігурі має бути 8 кубиків, а це вже дев'ятий
strict-too-few-cubes = у фігурі має бути 8 кубиків, а не { $found }
strict-not-tree-like = фігура не деревоподібна: { $reason }
strict-loop = її кубики, з'єднані гранями, утворюють кільце

## contest stress

compiling = компіляція
running-test = тест { $number } із { $count }, { $test }
looking-for-cause = { $verdict } на тесті { $test }; триває пошук причини
marking-row = { $number } із { $count }, { $name }: { $doing }
memory = { $size } МіБ
memory-under = до { $size } МіБ
time-and-memory = час { $time } с, пам'ять { $memory }
stress-accepted =
    зараховано, пройдено { $count ->
        [one] { $count } тест
        [few] { $count } тести
       *[many] { $count } тестів
    }; найбільше на одному тесті: { $usage }
stress-failed = { $verdict } на тесті { $test }: { $usage }
stress-limit = { $line }; ліміт — { $limit } с
stress-passed = До цього пройдено тестів: { $passed }.
slow-on-harder-tests = Програма надто повільна лише для наших тестів на швидкість, важчих за тести змагання: щоб прискорити перебір, щоразу вибирайте клітинку, для якої найменше варіантів, як пояснено в розборі «docs/editorials/sudominoku.uk.md» у теці tilefold.
try-again =
    Щоб знову перевірити програму на цих даних:
    { "  " }{ $command }
try-other-problem =
    Ця програма розв'язує іншу задачу — { $problem ->
        [hypercube] «Гіперкуб»
       *[sudominoku] «Су-доміно-ку»
    }. Перевірити її на тій задачі можна так:
    { "  " }{ $command }
input-too-large = розмір понад { $most } МіБ
size-of-puzzle = 1 головоломка з { $dominoes } доміно
size-of-box = паралелепіпед { $m }×{ $n }×{ $k }
smallest-is-above = Найменший знайдений тест, якого програма не проходить ({ $size }), наведено вище
smallest-is-in = Найменший знайдений тест, якого програма не проходить ({ $size }), записано у файл { $file }
smallest-not-saved =
    Найменший знайдений тест, якого програма не проходить ({ $size }), не вдалося зберегти:
    { $input }
cannot-save-failure = не вдалося записати { $path }: { $error }; вкажіть інше місце після -o
needed-too-much = програмі знадобилося понад { $limit } МіБ
took-too-long = на цих вхідних даних програма витратила понад { $limit } с процесорного часу
had-not-ended = програма не завершилася за { $waited } с, хоча витратила лише { $used } с процесорного часу: вона чогось чекає, або комп'ютер перевантажено
ended-with-code = програма завершилася з кодом { $code }
ended-by-signal = програму аварійно завершено сигналом { $signal }
sandbox-refused = { $ending }, бо пісочниця заборонила їй якусь дію: програмі доступна лише власна тека, без мережі та спільної пам'яті
fault-with-line = { $fault }: { $line }
from-standard-error = Ось що вона вивела в потік помилок:
cannot-start = не вдалося запустити «{ $name }»: { $error }
advise-path = { $cause }; для програми з цієї теки напишіть ./{ $name }, а перед скриптом вкажіть інтерпретатор
advise-compiling = { $cause }; спершу скомпілюйте код або вкажіть інтерпретатор
advise-no-quotes = { $cause }; команда запускається без оболонки, тож не беріть її всю в лапки
cannot-write-input = не вдалося записати вхідні дані в тимчасовий файл: { $error }
lost-track = не вдалося простежити за програмою: { $error }

## contest tests and contest package

all-is-for-hypercube = --all діє лише для задачі «hypercube»: головоломок забагато, щоб перебрати всі
tests-need-folder = тести — це багато файлів, тож їх не можна надіслати у стандартне виведення: вкажіть теку після -o
seed-of-tests = щоб отримати ці самі тести ще раз, вкажіть --seed { $seed }; не показуйте це число учням
file-exists = файл { $path } уже існує: оберіть іншу назву або додайте --force, щоб замінити його
tests-written =
    у теку { $folder } записано { $count ->
        [one] { $count } тест
        [few] { $count } тести
       *[many] { $count } тестів
    }
package-on-terminal = архів не можна вивести в термінал: вкажіть файл після -o або перенаправте виведення
package-is-zip = пакет записано як архів .zip, хоча його назва має інше закінчення
package-name = формат вимагає назви лише з малих латинських літер і цифр, наприклад «{ $example }.zip»

## What a test has. Its name is the same in any language, so this goes with it.

test-described = { $name } ({ $about })
test-has = Назва тесту означає: { $about }.
test-random = випадкові вхідні дані
test-sample = приклад з умови
test-one-puzzle = лише одна головоломка
test-first-step = одна головоломка, у якій бракує одного доміно посередині поля
test-one-left = головоломки, де лишилося покласти одне доміно, кожним із чотирьох способів
test-across = горизонтальні доміно
test-down = вертикальні доміно
test-over-borders = доміно, що перетинають межу квадрата 3×3
test-top = доміно вздовж рядка A
test-bottom = доміно вздовж рядка I
test-left = доміно вздовж стовпця 1
test-right = доміно вздовж стовпця 9
test-corners = доміно в кутах поля
test-several-layouts = сітки, на яких доміно можна розкласти кількома способами
test-plain-sudoku = головоломки, для яких самих лише правил судоку недостатньо
test-domino-once = головоломки, що мали б ще одну відповідь, якби доміно можна було використати двічі
test-boxes = головоломки, що мали б ще одну відповідь, якби цифра могла повторюватися у квадраті 3×3
test-next-line = головоломки, що мали б ще одну відповідь, якби доміно могло переходити з кінця рядка на початок наступного, як з A9 на B1
test-round-the-board = головоломки, що мали б ще одну відповідь, якби доміно могло з'єднувати два кінці рядка, як A9 та A1
test-same-again = та сама головоломка тричі
test-many = багато легких головоломок в одному файлі
test-every-count = головоломки, у яких задано від { $fewest } до { $most } доміно
test-fewest = головоломки з найменшою кількістю доміно
test-slow = головоломки, на яких перебір клітинок у сталому порядку працює довго
test-example = один із прикладів з умови
test-cross = повернута фігура з першого прикладу
test-boxed-cross = перший приклад у більшому паралелепіпеді
test-boxed-line = другий приклад у більшому паралелепіпеді
test-line = повернута фігура з другого прикладу
test-flat = фігура завтовшки в один кубик
test-unusual-bounds = розгортка незвичних розмірів
test-curled = фігура, що загинається сама до себе
test-near-miss = розгортка або фігура, що відрізняється від розгортки одним кубиком
test-turned = повернута чи віддзеркалена фігура з інших тестів
test-unequal-sides = паралелепіпед із трьома різними вимірами
test-padded = фігура з порожніми шарами з усіх боків
test-corner = фігура в куті найбільшого паралелепіпеда
test-every-shape = одна з усіх можливих фігур

## A program's source, its files, and what more time showed

unknown-ending = не вдалося визначити мову файлу { $file }: назва файлу з кодом має закінчуватися на { $endings }, а готову програму вказують після --
advise-source = { $cause }; щоб код спершу скомпілювався, вкажіть файл без --
is-no-file = це не звичайний файл
cannot-copy-source = не вдалося скопіювати код у тимчасову теку: { $error }
compiler-missing = для мови «{ $language }» потрібна програма «{ $compiler }», але її не встановлено або не додано до «PATH»
toolchain-broken =
    «{ $compiler }» на цьому комп'ютері не працює: не компілюється навіть порожня програма. Тому перевірити вашу не вдалося
    { $said }
runtime-broken =
    на цьому комп'ютері не запускається навіть порожня програма мовою { $language }. Тому перевірити вашу не вдалося
    { $said }
compiled-as = програму скомпільовано як { $dialect }, тож у системі перевірки оберіть саме цю мову
compiled-only-as = програму скомпільовано як { $dialect }, тож у системі перевірки оберіть саме цю мову; як { $usual } вона не компілюється, і { $error }
judge-takes-one-file = програму зібрано з кількох файлів, а на змаганні можна здати лише один
no-temporary-room = перевірити програму не вдалося, бо в тимчасову теку { $folder } не вдається записати { $size } МіБ: { $error }
advise-utf8 = Збережіть файл у кодуванні UTF-8: «Python» очікує саме його, якщо в першому рядку не вказано іншого.
compiler-says = «{ $compiler }» повідомляє:
compiler-says-line = «{ $compiler }» повідомляє: { $line }
compiler-over-limits = компіляція забрала понад { $seconds } с або понад { $size } МіБ
source-too-large = файл із кодом більший за { $most } МіБ
source-is-empty = файл порожній
source-has-no-main = код компілюється, але в ньому немає головної програми, яку можна запустити
give-plain-name = вкажіть лише назву файлу, без теки
files-are-one = після --files потрібні дві різні назви
answer-taken-from = відповідь узято з файлу { $file }
no-answer-in = програма нічого не записала у файл { $file }
printed-instead = { $reason }; натомість вона вивела текст у стандартне виведення
wrote-a-file = { $reason }; натомість вона записала файл { $file }, а відповідь слід виводити у стандартне виведення
wrote-elsewhere = { $reason }; натомість вона записала файл { $file }, а файл із відповіддю має називатися { $files }
patient-right = Якщо дати до { $limit } с на тест, правильних відповідей — { $right } із { $count }.
patient-slowest = Найдовше програма шукала правильну відповідь на тесті { $test }: { $time } с.
patient-unfinished = Тестів, на які не вистачило й { $limit } с: { $count }.
patient-untried = Тестів, пропущених задля економії часу: { $count }.
patient-also-fails = Програма не лише повільна: { $verdict } на тесті { $test }.

## The line at fault

right-before-crash = До збою відповідь була правильною.
right-but-endless = Відповідь була правильною, але після неї програма не завершилася: можливо, вона чекає на клавішу або на нові вхідні дані.
right-one-by-one = Кожну з цих головоломок окремо програма розв'язує правильно. Тож перевірте, як вона переходить до наступної головоломки й чи очищає всі дані попередньої.
right-in-a-tight-box = У цьому тесті є { $slices }. Для тієї самої фігури без порожніх місць по краях програма відповідає правильно.
empty-first = порожній перший { $slice ->
        [column] стовпець
        [row] рядок
       *[layer] шар
    }
empty-last = порожній останній { $slice ->
        [column] стовпець
        [row] рядок
       *[layer] шар
    }
line-at-fault = { $file }:{ $line }: { $text }
likely-cause = Імовірна причина: { $cause ->
        [Index] індекс виходить за межі масиву
        [NoReturn] функція має повернути значення, але завершується без «return»
        [Recursion] нескінченна або надто глибока рекурсія
        [LargeLocal] локальний масив більший за ліміт пам'яті
        [EndOfInput] читання після кінця вхідних даних
        [WaitsForEnter] програма чекає на натискання клавіші після відповіді, а під час перевірки її ніхто не натисне
        [VoidMain] «main» нічого не повертає, тож код завершення випадковий; напишіть «int main» і закінчіть її рядком «return 0;»
        [ExitCode] будь-який код завершення, крім 0, вважається помилкою виконання
        [Division] ділення на нуль
        [Overflow] число не вміщується у свій тип
        [Pointer] вказівник або посилання нікуди не веде
        [NoValue] змінну використано раніше, ніж їй надано значення
        [Format] для «scanf» потрібна адреса змінної, зі знаком «&», і формат того самого типу
        [BadNumber] вхідні дані читаються не в тому порядку або вигляді, у якому їх записано
        [MissingKey] такого ключа немає у словнику чи множині
        [UnknownName] ім'я написано з помилкою або ще не визначено
        [MissingFile] програма відкриває файл, якого під час перевірки немає
        [Assertion] не виконується одна з перевірок «assert» у самій програмі
       *[StrayText] цей рядок виводить зайвий або хибний текст
    }.

## contest rank

rank-program = програма
rank-verdict = результат
rank-passed = пройдено
rank-time = час, с
rank-memory = пам'ять
rank-accepted = зараховано
rank-not-judged = не перевірено
rank-note = { CAPITAL($note) }.
rank-not-all = програму { $program } не перевірено: { $reason }
rank-skipped = пропущено файли, мову яких не розпізнано: { $files }
rank-nothing = немає програм для перевірки: назва файлу з кодом має закінчуватися на { $endings }
rank-too-many = файлів понад { $most }: вкажіть лише теку з програмами
rank-pupil = учень
rank-points = бали
rank-tests = тестів
rank-mebibytes = пам'ять, МіБ
rank-sheet = Оцінки
rank-same-as = збігається з
rank-remarks = перша помилка та примітки
mark-by-hand = ці роботи лишилися без балів, тож перевірте їх вручну: { $names }
workbook-problem = Задача
workbook-date = Дата
workbook-seed = Тести (--seed)
workbook-points = Бали
workbook-rule = Бали за групу нараховано, лише якщо пройдено всі її тести. Приклади балів не дають.
workbook-blank = Роботи без балів не перевірено: оцініть їх вручну.
problem-title = { $problem ->
        [hypercube] Гіперкуб
       *[sudominoku] Су-доміно-ку
    }
rank-other-problem = інша задача
solves-other-problem = це розв'язок іншої задачі — { $problem ->
        [hypercube] «Гіперкуб»
       *[sudominoku] «Су-доміно-ку»
    }
advise-pupils = архіви відкриваються лише з --pupils
give-workbook = вкажіть назву, що закінчується на .xlsx; для інших форматів скористайтеся --to й перенаправте виведення
give-name-pattern = вкажіть шаблон, у якому «{ "{name}" }» трапляється рівно один раз, наприклад «* - { "{name}" }»
is-linked = це посилання, а посилання не відкриваються
is-online-text = tilefold не читає тексту, набраного в «Moodle»
is-other-archive = з архівів tilefold відкриває лише .zip
is-other-language = tilefold не знає цієї мови програмування
too-much-code = у роботі понад { $count } файлів із кодом або понад { $size } МіБ коду
zip-damaged = архів пошкоджено, або це не звичайний архів .zip
zip-has-password = архів захищено паролем
zip-too-deep = глибина вкладення архівів більша за { $most }
zips-too-large = вкладені архіви займають понад { $most } МіБ
pupil-sent-nothing = не здано жодного файлу
pupil-sent-no-program = файлу з кодом не знайдено, є лише { $files }
pupil-has-many = перевірено не всі програми: { $most } із { $count }
pupil-has-several = у цій роботі кілька програм (усього { $count }), і оцінено найкращу з них
pupil-has-none-right = у цій роботі кілька програм (усього { $count }), і оцінено ту, що найбільше схожа на розв'язок цієї задачі
scores-nothing = сама лише програма { $file } балів не отримала б ({ $verdict })
sandbox-missing = у цій системі немає пісочниці, тож програма може все те саме, що й ви: запускайте лише код, якому довіряєте
rank-needs-sandbox = у цій системі немає пісочниці, тож програми учнів могли б прочитати, змінити чи надіслати будь-який ваш файл. Перевірте клас у «Linux» із «Landlock» або, якщо довіряєте цим програмам, додайте --no-sandbox
advise-no-sandbox = Якщо без tilefold усе працює, спробуйте --no-sandbox.

## Groups of tests, and a pupil's letter

group-name = { $group ->
        [first-step] перший крок
        [every-place] різні положення доміно
        [every-rule] усі правила
        [many-puzzles] багато головоломок
        [few-dominoes] мало заданих доміно
        [speed] швидкість
        [simple-shapes] прості фігури
        [near-misses] розгортки та схожі фігури
        [every-turn] усі повороти
        [large-boxes] великі розміри
        [unusual-shapes] незвичайні фігури
       *[every-shape] усі фігури
    }
group-with-points = { $group } ({ $points })
letter-points = Бали за задачу { $problem ->
        [hypercube] «Гіперкуб»
       *[sudominoku] «Су-доміно-ку»
    }: { $points } зі { $most }
letter-right = Ваша програма { $file } правильна: її зараховано.
letter-not-judged = Програму { $file } не вдалося перевірити на комп'ютері вчителя, тож балів поки немає.
letter-verdict = Результат перевірки програми { $file }: { $verdict }.
letter-no-program = Роботу не вдалося перевірити повністю, тож балів поки немає. Перевіряються лише файли з кодом ({ $endings }) та архіви .zip із ними.
letter-groups = Бали за групу тестів нараховують лише тоді, коли пройдено всі її тести; приклади з умови балів не дають:
letter-group = - { $group }: { $points } із { $most }
letter-failed = Почніть із тесту { $test }. Результат на ньому: { $verdict }.
letter-unfinished = Програма не завершилася навіть за { $limit } с: вона або зациклилася, або надто повільна.
letter-input =
    Найменший знайдений тест, якого програма не проходить ({ $size }):

    { $input }
letter-reason =
    Що не так:
    { $reason }
only-one-pupil = усі файли вважаються роботою одного учня: { $name }; якщо це тека класу, розпакуйте її та вкажіть шлях до неї самої
zip-is-a-class = в архіві { $file } кілька програм, тож його взято за клас; якщо це робота одного учня, покладіть архіви учнів у теку й вкажіть її

## What a package says

package-memory = «DOMjudge» віддає { $reserved } МіБ ліміту віртуальній машині «Java», тож із таким лімітом ця мова там не працюватиме, і її буде вимкнено
package-time-limit = «DOMjudge» версій 8.3 і 9.0 не читає ліміту часу з цього формату й дає 10 с: для цієї системи вкажіть «--format legacy»
package-scoring = цей пакет призначено для «Kattis» і «problemtools»: «DOMjudge» версій 8.3 і 9.0 не зважає на підзадачі, тож для цієї системи не вказуйте --scoring
package-has-no-judge = жодна система не приймає підзадач у форматі 2025-09: «BAPCtools» їх відхиляє, а «DOMjudge» на них не зважає. Разом із --scoring вкажіть «--format legacy» для «Kattis» або «--format eolymp»
statement-speed = У деяких тестах є головоломки, важкі для перебору клітинок у сталому порядку.
statement-scoring = Оцінювання
statement-scoring-rule = Бали за підзадачу нараховуються, лише якщо пройдено всі її тести. Приклади балів не дають.
statement-subtask = { CAPITAL($group) }: { $points } { $points ->
        [one] бал
        [few] бали
       *[many] балів
    }.
sample-input = Приклад вхідних даних
sample-output = Приклад вихідних даних
