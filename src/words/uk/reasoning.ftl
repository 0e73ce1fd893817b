### Grades, techniques, and the steps of hints and explanations.

grade = { $grade ->
        [easy] легка
        [medium] середня
        [hard] складна
        [expert] дуже складна
        [beyond] надскладна
        [ambiguous] неоднозначна
       *[unsolvable] нерозв'язна
    }
technique = { $technique ->
        [lone-neighbour] єдина сусідня клітинка
        [hidden-single] єдине місце для цифри
        [naked-single] єдиний кандидат
        [used-domino] використане доміно
        [missing-partners] друга половинка
        [only-place] єдине місце для доміно
        [locked-candidates] замкнені кандидати
        [no-partner] без другої половинки
        [cut] розріз
        [pair] пара
        [overlap] перекриття
        [claimed-partners] зайняті половинки
        [triple] трійка
        [fish] риба
       *[what-if] припущення
    }
# With no cell or digit named.
technique-idea = { $technique ->
        [lone-neighbour] якась клітинка може утворити доміно лише з однією сусідньою клітинкою
        [hidden-single] якійсь цифрі лишилося тільки одне місце в рядку, стовпці чи квадраті
        [naked-single] для якоїсь клітинки лишилася тільки одна цифра
        [used-domino] дві сусідні цифри утворили б доміно, яке вже використано
        [missing-partners] цифру можна з'єднати лише з такою, з якою вона ще не утворює доміно
        [only-place] для якогось невикористаного доміно лишилося тільки одне місце
        [locked-candidates] якась цифра може стояти лише там, де квадрат перетинається з рядком чи стовпцем
        [no-partner] якась цифра чи з'єднання повторили б уже використане доміно, хоч би що стояло поруч
        [cut] доміно в якомусь місці відрізало б область, яку неможливо покрити доміно
        [pair] дві клітинки рядка, стовпця чи квадрата мусять поділити між собою дві цифри
        [overlap] якась цифра чи з'єднання не лишили б жодного місця для невикористаного доміно
        [claimed-partners] одним клітинкам з якоюсь цифрою потрібні певні доміно, тож іншим клітинкам із нею ці доміно не дістануться
        [triple] три клітинки рядка, стовпця чи квадрата мусять поділити між собою три цифри
        [fish] у двох чи трьох рядках якась цифра може стояти лише у стількох самих стовпцях, або навпаки
       *[what-if] якась цифра чи з'єднання за кілька простих кроків приводить до суперечності
    }
# Where an explanation ends. A grid is the 81 digits, without the dominoes.
ending = { $ending ->
        [solved] Головоломку розв'язано.
        [several-layouts] Усі цифри знайдено. Доміно на них можна розкласти кількома способами.
        [stalled] Жоден прийом далі не допомагає, хоча цифри можна розставити лише одним способом.
        [ambiguous] Цифри можна розставити кількома способами, тож міркуваннями головоломку не завершити.
       *[unsolvable] Головоломка не має розв'язку.
    }

## What a step shows. One or more of these make the $so of a step.

so-digit = у клітинці { $cell } стоїть { $digit }
so-joined = клітинки { $first } та { $second } утворюють доміно
so-not-digits = { FORM($cells, "in") } не може стояти { FORM($digits, "nor") }
so-not-joined = клітинки { $first } та { $second } не утворюють доміно
so-no-dominoes = доміно не утворюють { FORM($edges, "nor") }
so-last = { $first }, а { $second }
# For two that have lists of their own.
so-both = { $first }, а { $second }

## Steps

step-lone-neighbour = Клітинка { $cell } має лише одну вільну сусідню клітинку, { $neighbour }, тож вони утворюють доміно.
step-hidden-single = { CAPITAL(FORM($unit, "in")) } для цифри { $digit } є лише одне місце, тож { $so }.
step-naked-single = Для клітинки { $cell } лишилася тільки одна цифра, тож { $so }.
step-used-domino = З клітинок { $first } та { $second } вийшло б лише { $used }, тож їх з'єднувати не можна.
used-double = доміно з однаковими цифрами, якого не існує
used-domino = доміно { $domino }, яке вже використано
used-dominoes = доміно { $dominoes }, а їх уже використано
step-missing-partners = Цифру { $digit } у клітинці { $cell } { FORM($partners, "with") }, бо решту доміно з цифрою { $digit } уже використано. Отже, { $so }.
step-claimed-partner = Цифру { $digit } у клітинці { $claiming } можна з'єднати лише з цифрою { $claimed }. Тому цифру { $digit } у клітинці { $cell } { FORM($left, "with") }. Отже, { $so }.
step-claimed-partners = Цифри { $digit } у клітинках { $claiming } можна з'єднати лише з цифрами { $claimed }. Тому цифру { $digit } у клітинці { $cell } { FORM($left, "with") }. Отже, { $so }.
# The first in a list of partners, or each of those that are claimed.
a-digit = { $digit }
partners = { $digits }
    .with = можна з'єднати лише з цифрою { $digits }
no-partners = нічого
    .with = не можна з'єднати з жодною цифрою
step-only-place = Для доміно { $domino } лишилося тільки одне місце, тож { $so }.
step-locked-candidates = Цифра { $digit } { FORM($unit, "of") } обов'язково стоїть { FORM($within, "in") }, тож { $so }.
step-no-partner = Якби в клітинці { $cell } стояла цифра { $digit }, то разом із клітинкою { $neighbours } вийшло б лише { $used }. Отже, { $so }.
step-cut-one = Доміно на клітинках { $edge } відрізало б клітинку { $cell } від усіх сусідніх клітинок, тож { $so }.
step-cut-odd = Доміно на клітинках { $edge } відрізало б { FORM($region, "object") }, тобто непарну кількість клітинок ({ $count }). Отже, { $so }.
step-cut-colours = Доміно на клітинках { $edge } відрізало б { FORM($region, "object") }. За шахового розфарбування темних клітинок там { $dark }, а світлих — { $light }, тоді як доміно завжди покриває одну темну й одну світлу. Отже, { $so }.
region-around = область навколо клітинки { $cell }
step-naked-subset = { CAPITAL(FORM($unit, "in")) } цифри { $digits } мусять стояти саме { FORM($cells, "in") }, бо ніщо інше туди не підходить. Отже, { $so }.
step-hidden-subset = { CAPITAL(FORM($unit, "in")) } цифри { $digits } можуть стояти лише { FORM($cells, "in") }, тож { $so }.
step-overlap = Доміно { $domino } може лежати лише так: { $places }. У кожному разі { $so }.
step-fish = { CAPITAL(FORM($lines, "in")) } цифра { $digit } може стояти лише { FORM($crossing, "in") }, тож { $so }.
step-suppose = Припустімо, що { $assumption }.
step-refute = Але тоді { $contradiction }. Припущення хибне, тож { $so }.
then-no-digit = для клітинки { $cell } не лишається жодної цифри
then-no-room = { FORM($unit, "in") } немає місця для цифри { $digit }
then-no-neighbour = клітинку { $cell } немає з чим з'єднати
then-no-place = для доміно { $domino } немає місця
then-used-twice = доміно { $domino } використано двічі

## Hints

look-at-units = Погляньте на { $units }.
look-at-cells = Погляньте на { FORM($cells, "object") }.
look-around = Погляньте на клітинку { $cell } та сусідні з нею.
look-at-domino = Погляньте на доміно { $domino }.
idea-first = { CAPITAL($idea) } (прийом «{ $technique }»).
idea-next = Далі { $idea } («{ $technique }»).
mistake-hidden = Хід { $made } помилковий: правил він поки не порушує, але до розв'язку не веде.
mistake-clashing = Хід { $made } помилковий. { $clash }
reveal-digit = Жоден прийом далі не допомагає. У розв'язку { $so }.
reveal-join = Жоден прийом далі не допомагає. Існує розв'язок, у якому { $so }.
