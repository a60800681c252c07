## Kinds

title-for-group = { $title } ({ $group })
closed-title = Градината е затворена
closing-early-title = Затваряме по-рано
reduced-care-title = Ограничен прием на деца
illness-title = В градината: { $illness }
outing-title = Екскурзия
parents-evening-title = Родителска среща
please-bring-title = Моля, донесете
closed-text = През това време градината не приема деца.
closing-early-text = Моля, вземете детето си до посочения час.
reduced-care-text = Можем да приемем само малък брой деца. Моля, ако е възможно, оставете детето си у дома.
outing-text = Отиваме на екскурзия. Моля, елате навреме и облечете детето си според времето навън.
parents-evening-text = Сърдечно каним всички родители.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = въшки
illness-stomach-bug = стомашно-чревна инфекция
illness-scarlet-fever = скарлатина
illness-chickenpox = варицела
illness-hand-foot-mouth = болест „ръка-крак-уста“
illness-conjunctivitis = конюнктивит
illness-flu = грип
illness-covid = коронавирус
illness-fifth-disease = инфекциозна еритема (пета болест)
illness-whooping-cough = коклюш
illness-worms = острици
illness-scabies = краста
illness-check-the-hair = Моля, прегледайте днес косата на детето си и ни уведомете, ако намерите въшки или гниди.
illness-watch-for-signs = Моля, следете за симптоми. Ако детето ви има такива, оставете го у дома и ни уведомете.

## What to bring

item-rain-gear = дрехи за дъжд
item-rubber-boots = гумени ботуши
item-spare-clothes = резервни дрехи
item-warm-clothes = топли дрехи
item-sun-hat = шапка за слънце
item-sunscreen = слънцезащитен крем
item-nappies = пелени
item-slippers = пантофи
item-sports-kit = спортен екип
item-swimwear = бански
item-packed-lunch = храна за из път
item-water-bottle = бутилка за вода
items-to-bring = Детето ви има нужда от: { $items }.

## Answers and messages

answer-yes = Да
answer-no = Не
answer-needs-place = Нуждаем се от място
answer-can-manage = При нужда ще се справим и без място
answer-stays-home = Оставаме вкъщи
message-picked-up-by-another = Днес друг човек ще вземе детето.
message-comes-later = Днес ще дойдем по-късно.
message-nappies-missing = Липсват пелени. Моля, донесете още.
message-spare-clothes-missing = Липсват резервни дрехи. Моля, донесете.
message-please-call = Моля, обадете се.
