### The words in pictures, booklets and posters.

answers = Відповіді
key-clash = накладання
key-colours = Колір показує, у яку комірку потрапляє частина фігури. Протилежні комірки — відтінки одного кольору.

## Remarks, beside a figure's name

remark-no-net = Не розгортка: { $reason }
remark-clash = Не розгортка: накладання в { $shared }; порожньо в { $bare }
remark-hidden = не видно: { $facets }
remark-period = { $count ->
        [one] { $count } копія в кожному періоді
        [few] { $count } копії в кожному періоді
       *[many] { $count } копій у кожному періоді
    }
remark-several-layouts = одна з кількох розкладок
remark-several-grids = одна з кількох сіток
remark-no-solution = розв'язку немає
remark-draft = чернетка
remark-impossible-draft = чернетка, яку неможливо доповнити
draft-is-impossible = { $draft } не може стати головоломкою: { $reason }
draft-has-no-solution = { $draft } не завершена, тож розв'язку ще немає: доповніть її командою «tilefold generate --from» або приберіть --solution

## Names and titles

name-tiling = Замощення розгорткою { $number }
name-shape-and-net = Фігура { $number }: розгортка { $net }
title-nets = { $count ->
        [1] Розгортка { FORM($cube, "of") }
        [one] { $count } розгортка { FORM($cube, "of") }
        [few] { $count } розгортки { FORM($cube, "of") }
       *[many] { $count } розгорток { FORM($cube, "of") }
    }
title-all-nets = Усі розгортки { FORM($cube, "of") }: їх { $count }
title-tilings = { $count ->
        [1] Замощення розгорткою { FORM($cube, "of") }
        [one] Замощення { $count } розгорткою { FORM($cube, "of") }
       *[other] Замощення { $count } розгортками { FORM($cube, "of") }
    }
title-all-tilings = Замощення всіма розгортками { FORM($cube, "of") }: їх { $count }

## A booklet's first page

intro-rules = Правила
intro-list = Доміно з жирними цифрами задано в умові. Біля кожного поля є список усіх 36 доміно, у якому задані закреслено. Закреслюйте кожне доміно, яке покладете.
intro-example = Приклад одного кроку
intro-digit = 1. У рядку A є всі цифри, крім 8, і лише одна порожня клітинка, A1. Отже, в A1 стоїть 8.
intro-join = 2. Клітинка A1 — не кружок, тож це половинка доміно. Вільна сусідка в неї лише одна, B1. Отже, разом вони утворюють доміно: обведіть їх.
intro-other-half = 3. У списку лишилося тільки одне доміно з цифрою 8 — це 3-8. Отже, у B1 стоїть 3, як на рисунку праворуч. Два останні доміно покладіть самі.
