## Kinds

title-for-group = { $title } ({ $group })
closed-title = Детский сад закрыт
closing-early-title = Закрываемся раньше
reduced-care-title = Ограниченный приём детей
illness-title = В саду: { $illness }
outing-title = Экскурсия
parents-evening-title = Родительское собрание
please-bring-title = Пожалуйста, принесите
closed-text = В это время сад не принимает детей.
closing-early-text = Пожалуйста, заберите ребёнка не позже указанного времени.
reduced-care-text = Мы можем принять лишь немногих детей. Пожалуйста, по возможности оставьте ребёнка дома.
outing-text = Мы идём на экскурсию. Пожалуйста, приходите вовремя и оденьте ребёнка по погоде.
parents-evening-text = Будем рады видеть всех родителей.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = вши
illness-stomach-bug = кишечная инфекция
illness-scarlet-fever = скарлатина
illness-chickenpox = ветрянка
illness-hand-foot-mouth = болезнь «рука-нога-рот»
illness-conjunctivitis = конъюнктивит
illness-flu = грипп
illness-covid = коронавирус
illness-fifth-disease = инфекционная эритема (пятая болезнь)
illness-whooping-cough = коклюш
illness-worms = острицы
illness-scabies = чесотка
illness-check-the-hair = Пожалуйста, осмотрите сегодня волосы ребёнка и сообщите нам, если найдёте вшей или гнид.
illness-watch-for-signs = Пожалуйста, следите за симптомами. Если они есть, оставьте ребёнка дома и сообщите нам.

## What to bring

item-rain-gear = одежду от дождя
item-rubber-boots = резиновые сапоги
item-spare-clothes = сменную одежду
item-warm-clothes = тёплую одежду
item-sun-hat = панамку
item-sunscreen = крем от солнца
item-nappies = подгузники
item-slippers = тапочки
item-sports-kit = спортивную форму
item-swimwear = вещи для купания
item-packed-lunch = перекус
item-water-bottle = бутылочку для воды
items-to-bring = Дайте ребёнку с собой: { $items }.

## Answers and messages

answer-yes = Да
answer-no = Нет
answer-needs-place = Нам нужно место
answer-can-manage = При необходимости справимся без места
answer-stays-home = Мы остаёмся дома
message-picked-up-by-another = Сегодня ребёнка заберёт другой человек.
message-comes-later = Сегодня мы придём позже.
message-nappies-missing = Закончились подгузники. Пожалуйста, принесите ещё.
message-spare-clothes-missing = Нет сменной одежды. Пожалуйста, принесите.
message-please-call = Пожалуйста, позвоните.
