### The page. Keep the names of buttons short: they must fit a phone that is 320 pixels wide.

# On the switch: two or three letters.
language-short = УКР
language = Мова
tabs = Розділи
tab-play = Гра
tab-fold = Фігури
tab-gallery = Галерея
close = Закрити
cancel = Перервати
undo = Скасувати хід
redo = Повернути хід
tool = Інструмент

## Failures

page-did-not-start = Не вдалося запустити сторінку
server-unreachable = немає зв'язку із сервером
server-answered = сервер відповів кодом { $status }
no-worker = браузер не дозволив запустити фонові обчислення
# $cause is the browser's own text.
work-failed = стався збій: { $cause }
link-has-no-puzzle = У цьому посиланні немає головоломки
link-has-no-shape = У цьому посиланні немає фігури
page-bad-seed = номер головоломки — це ціле число від 0 до { $most }
page-shape-is-empty = у цій фігурі немає жодного кубика
page-shape-too-large = кубиків у цій фігурі { $count }, а сторінка приймає щонайбільше { $most }
page-one-dimension = вона одновимірна
page-no-tiling = замощення не знайдено

## Links and files

copy-link = Копіювати посилання
link-copied = Посилання скопійовано
copy-this-link = Скопіюйте це посилання
link = Посилання
open = Відкрити
open-title = Відкрити головоломку чи фігуру
open-paste = Вставте її у форматі задачі, одним рядком, як JSON або як координати
open-text = Відкрити цей текст
open-file = Вибрати файл…
reading = Читаємо
file-too-large = сторінка відкриває файли розміром до { $most } МБ
open-nothing = вхідні дані закінчуються ще до першої головоломки чи фігури
open-choose = Виберіть одну
open-choose-among = Виберіть одну з перших { $count }
open-line = рядок { $line }
draft-numbered = Чернетка { $number }

## Play: around the board

new = Нова
clear-board = Очистити поле
print = Надрукувати
how-to-play = Як грати
keypad = Цифри
erase = Стерти
tool-name =
    { $tool ->
        [digit] Цифра
        [pencil] Олівець
        [single] Кружок
        [join] Доміно
       *[wall] Стінка
    }
tool-tip =
    { $tool ->
        [digit] Виберіть клітинку, а потім цифру. Проведіть від клітинки до сусідньої, щоб з'єднати їх у доміно.
        [pencil] Виберіть клітинку й позначте цифри, які можуть у ній стояти.
        [join] Торкніться межі двох клітинок, щоб з'єднати їх у доміно або знову роз'єднати.
       *[wall] Торкніться межі двох клітинок, щоб позначити, що вони не утворюють доміно.
    }
hint = Підказка
find-mistake = Перевірити
explain = Розбір
tray = Доміно
tray-left = лишилося { $count }

## Play: for a screen reader

board = Поле
advice = Поради
cell-empty = порожня
cell-single = одиночне число
cell-given = дано в умові
cell-marks = позначки олівцем { $marks }
cell-joined = з'єднана з { $other }
cell-walled = відділена стінкою від { $other }
cell-wrong = помилка
tray-state =
    { $state ->
        [unused] не використано
        [used] використано
       *[repeated] повторюється
    }
tray-in-hint = згадано в підказці

## Play: what the page says

clash-count =
    { $count ->
        [1] Порушено правило
        [one] { $count } порушення правил
        [few] { $count } порушення правил
       *[many] { $count } порушень правил
    }
clashes-untold = І ще { $count }.
only-joins-left = Усі цифри на місці. Тепер проведіть від клітинки до клітинки, щоб з'єднати їх у доміно.
solved = Розв'язано!
solved-about = Кожна цифра на своєму місці, і всі 36 доміно лежать на полі.
play-another = Зіграти ще
no-mistakes = Помилок поки немає
first-mistake = Ваша перша помилка
mistake-remove = Прибрати її
mistake-rewind = Повернутися до неї
looking-for-hint = Шукаємо підказку
looking-for-mistake = Шукаємо помилку
working-out-steps = Готуємо розбір
card-where = Куди дивитися
card-show-idea = Яка ідея?
card-idea = Ідея
card-show-move = Показати хід
card-move = Хід
card-step = Хід: крок { $step } з { $steps }
card-go-on = А далі?
card-make = Зробити хід
card-stalled = Глухий кут
card-show-any = Показати якийсь хід
step = Крок
step-of = { $step } з { $steps }
step-end = кінець
previous-step = Попередній крок
next-step = Наступний крок
explanation-end = Кінець
back-to-game = Повернутися до гри
save-unreadable = Збережену роботу не вдалося прочитати, тож вона починається спочатку.
cannot-save = Браузер не дозволяє зберігати вашу роботу, тож після оновлення сторінки історія ходів зникне.

## Play: a new puzzle

new-title = Нова головоломка
grade-needs =
    { $grade ->
        [easy] Крок за кроком
        [medium] Місця для доміно
        [hard] Області та пари
       *[expert] «А що, якби…»
    }
seed = Номер, якщо потрібна певна головоломка
making-puzzle = Створюємо головоломку
earlier-games = Ваші попередні ігри
game-ungraded = головоломка
game-solved = розв'язана
move-count =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
forget = Видалити

## Play: how to play

help-notes = Повторіть будь-яку дію, щоб її скасувати. Позначки олівцем і стінки — це лише ваші нотатки.
help-to = Дія
help-pointer = Миша чи дотик
help-keyboard = Клавіатура
way-to =
    { $way ->
        [pick] Вибрати клітинку
        [write] Вписати цифру
        [pencil] Позначити олівцем
        [join] З'єднати дві клітинки
        [wall] Стінка: тут немає доміно
        [erase] Стерти
        [undo] Скасувати, повернути
        [hint] Підказка; ще раз — докладніша
       *[check] Перевірка, розбір
    }
way-by-pointer =
    { $way ->
        [pick] Торкніться її
        [write] Кнопки з цифрами
        [pencil] «Олівець», а потім цифра
        [join] Проведіть, або «Доміно» й дотик до межі
        [wall] Права кнопка, або «Стінка» й дотик
        [erase] Кнопка після цифр
        [undo] Вигнуті стрілки
        [hint] «Підказка»
       *[check] «Перевірити», «Розбір»
    }
way-by-keys =
    { $way ->
        [pick] Стрілки
        [write] Від 1 до 9
        [pencil] Shift + цифра; Enter перемикає
        [join] Shift + стрілка
        [wall] { $modifier } + стрілка
        [erase] Backspace
        [undo] U, R
        [hint] H
       *[check] M, E
    }

## Fold

fold-title = Складання фігур
fold-another = Скласти іншу
steps = Кроки
step-squares = Квадрати в куб
step-cubes = Кубики в тесеракт
shape-verdict = Висновок
facets = Комірки
# Beside a facet's name, where there is room for four letters.
facet-bare = ×0
tag-clash = накладання в { $facet }
tag-bare = { $facet } порожня
no-picture = Цю фігуру не намальовано: { $reason }.
stage-shape = Фігура. Стрілки обертають її, а плюс і мінус змінюють масштаб.
stage-tiling = Замощення. Стрілки обертають його, а плюс і мінус змінюють масштаб.
drag-to-turn = Потягніть, щоб обернути.
build-add =
    { $cell ->
        [square] Торкніться вільного місця, щоб додати квадрат.
       *[cube] Торкніться грані, щоб додати кубик.
    }
build-remove =
    { $cell ->
        [square] Торкніться квадрата, щоб прибрати його.
       *[cube] Торкніться кубика, щоб прибрати його.
    }
build-afresh =
    { $cell ->
        [square] Почати з одного квадрата
       *[cube] Почати з одного кубика
    }
build-no-more = Більше додати не можна.
build-unfold = Торкніться фігури, щоб вибрати комірку. Щоб будувати далі, розгорніть її.
fold = Скласти
unfold = Розгорнути
pause = Пауза
folded = Кут
tool-add = Додати
tool-remove = Прибрати
turn-in-four = Обертання через четвертий вимір
turn-back = Повернути, як було
show = Показати
show-folding = Складання
show-plane-tiling = Замощення площини
show-space-tiling = Замощення простору
tiling-caption =
    Золота розгортка з жирним контуром серед своїх копій. { $period ->
        [1] Одна копія повторюється
        [one] { $period } копія повторюється
        [few] { $period } копії разом повторюються
       *[many] { $period } копій разом повторюються
    } без кінця.
copies = Копії
pull-apart = Розсунути
shape-text = Координати: змініть їх або вставте будь-яку фігуру
typed-no-shape = це не фігура: для головоломки є кнопка «Відкрити»
typed-several = це перша з кількох фігур: вибрати іншу можна кнопкою «Відкрити»
download = Завантажити
download-stl = STL для друку
download-glb = GLB для перегляду
making-model = Створюємо модель
printed-size = Ребро надрукованого кубика — { $size } мм.
printed-with-play = Ребро надрукованого кубика — { $size } мм, із зазором { $play } мм, щоб копії входили одна в одну.

## Fold: the lesson

lesson-cube-title = 11 розгорток куба
lesson-cube = Шість квадратів лежать на площині. Кожен повертається навколо ребра, угору, у третій вимір. Якщо це розгортка, вони змикаються в куб.
lesson-go-up = А тепер те саме, але на один вимір вище
lesson-tesseract-title = Крізь четвертий вимір
lesson-tesseract = Вісім кубиків лежать у просторі. Кожен повертається навколо грані в четвертий вимір. Якщо це розгортка, вони змикаються в тесеракт. Жоден кубик не деформується: ви бачите тінь, на якій те, що ближче вздовж четвертої осі, здається більшим.
lesson-tiling-title = Заповнення простору
lesson-tiling = Копії будь-якої розгортки тесеракта заповнюють простір без проміжків і накладань. Їх лише зсувають і повертають, але не віддзеркалюють, тож надруковані копії теж пасують одна до одної.
previous-net = Попередня
next-net = Наступна
all-nets = Усі розгортки

## The gallery

gallery-title = 261 розгортка тесеракта
gallery-about = Усі способи розгорнути його у вісім кубиків; дзеркальні розгортки вважаємо однаковими. Кожною з них можна замостити простір. Виберіть будь-яку, щоб скласти її, побачити замощення або надрукувати.
filter-symmetry = Порядок симетрії
filter-symmetry-about = Порядок симетрії: скільки поворотів і відбиттів не змінюють фігуру
filter-any = Усі
filter-chirality = Хіральність
filter-chirality-about = Хіральна — відмінна від свого дзеркального відбиття
filter-either = Усі
filter-chiral = Хіральні
filter-achiral = Нехіральні
net-count =
    { $count ->
        [one] { $count } розгортка
        [few] { $count } розгортки
       *[many] { $count } розгорток
    }
facet-gets =
    { $count ->
        [0] У { $facet } не потрапляє нічого.
        [1] У { $facet } потрапляє { $cells }.
       *[other] У { $facet } потрапляють { $cells }.
    }
link-copied-from-disk = Посилання скопійовано. { link-from-disk }
link-from-disk = Той, хто має цю сторінку (файлом чи на сайті), може вставити його у вікно «Відкрити».
forgotten = Видалено
bring-back = Повернути
drafts = Чернетки
new-draft = Нова чернетка
earlier-drafts = Ваші попередні чернетки
draft-pieces = Доміно: { $dominoes }; одиночних чисел: { $singles }
built-shapes = Ваші фігури
earlier-shapes = Збудовані раніше
shape-cells = Частин: { $count }
shelf-about = Браузер може видалити ваші ігри, чернетки й фігури. Файл збереже їх усі, і з ним їх можна перенести на інший пристрій.
shelf-save = Зберегти все у файл
shelf-open = Відкрити такий файл
shelf-opened = Із файлу взято записів: { $taken } із { $count }. Там, де ваш запис був новішим, він залишився.
shelf-is-no-shelf = Це не файл зі збереженими роботами цієї сторінки, або його створено новішою версією.
pick-a-cell = Спершу виберіть порожню клітинку, а тоді цифру.
cell-is-given = Клітинку { $cell } задано в умові, її змінити не можна. Виберіть іншу.

## Play: the guided puzzle

guide-start = Навчитися грати
guide-skip = Пропустити
guide-step = Крок { $step } із { $steps }
guide-write = У кожному рядку, стовпці й квадраті кожна цифра стоїть один раз. У рядку A бракує лише 8. Торкніться клітинки A1, а тоді натисніть 8.
guide-join = Усе, крім дев'яти кружків, — половинки доміно, а в A1 лише одна вільна сусідка. Проведіть від A1 вниз до B1, щоб з'єднати їх. З клавіатури: Shift + стрілка.
guide-clash = Тепер навмисно поруште правило: виберіть B1 і впишіть 6.
guide-tray = Порушення позначено червоним. У списку — невикористані доміно. Цифру 8 має лише одне: впишіть у B1 його другу цифру.
guide-hint = Доміно покладено. Якщо не знаєте, що робити далі, натисніть кнопку з лампочкою, «Підказка»: вона каже лише стільки, скільки попросите. Спробуйте.
guide-end = Ось і все. Заповніть і з'єднайте два останні доміно — і головоломку розв'язано.

## Set

tab-set = Створити
set-title = Своя головоломка
set-start = Проведіть від клітинки до клітинки, щоб покласти доміно; одиночні числа ставить «Кружок». Впишіть лише потрібні вам цифри: решту добере кнопка «Доповнити».
complete = Доповнити
wanted-grade = Бажана складність
any-grade = Будь-яка
map-key = Цятка між клітинками: доміно тут лежить лише в деяких розв'язках.
play-it = Зіграти
as-text = Як текст
edit-puzzle = Редагувати
link-has-no-draft = У цьому посиланні немає чернетки
no-piece = «{ $found }» — це не цифра, не доміно й не одиночне число
