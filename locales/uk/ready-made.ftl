## Kinds

title-for-group = { $title } ({ $group })
closed-title = Садочок зачинено
closing-early-title = Зачиняємося раніше
reduced-care-title = Обмежений догляд
illness-title = У садочку: { $illness }
outing-title = Екскурсія
parents-evening-title = Батьківські збори
please-bring-title = Будь ласка, принесіть
closed-text = У цей час садочок не приймає дітей.
closing-early-text = Будь ласка, заберіть дитину до цього часу.
reduced-care-text = Ми можемо прийняти лише кількох дітей. Якщо є змога, залиште дитину вдома.
outing-text = Ми йдемо на екскурсію. Будь ласка, прийдіть вчасно й одягніть дитину за погодою.
parents-evening-text = Щиро запрошуємо всіх батьків.

## Illnesses. When a child may return is for the Kita and a doctor to say

illness-lice = воші
illness-stomach-bug = кишкова інфекція
illness-scarlet-fever = скарлатина
illness-chickenpox = вітряна віспа
illness-hand-foot-mouth = хвороба «рука-нога-рот»
illness-conjunctivitis = кон’юнктивіт
illness-flu = грип
illness-covid = коронавірус
illness-fifth-disease = інфекційна еритема
illness-whooping-cough = кашлюк
illness-worms = гострики
illness-scabies = короста
illness-check-the-hair = Будь ласка, огляньте сьогодні волосся дитини й повідомте нам, якщо знайдете вошей або гнид.
illness-watch-for-signs = Будь ласка, стежте за симптомами. Якщо вони з’являться, залиште дитину вдома й повідомте нам.

## What to bring

item-rain-gear = дощовик
item-rubber-boots = гумові чоботи
item-spare-clothes = змінний одяг
item-warm-clothes = теплий одяг
item-sun-hat = панамку
item-sunscreen = сонцезахисний крем
item-nappies = підгузки
item-slippers = капці
item-sports-kit = спортивну форму
item-swimwear = речі для плавання
item-packed-lunch = перекус
item-water-bottle = пляшку води
items-to-bring = Вашій дитині потрібно мати: { $items }.

## Answers and messages

answer-yes = Так
answer-no = Ні
answer-needs-place = Нам потрібне місце
answer-can-manage = За потреби впораємося без місця
answer-stays-home = Ми залишаємося вдома
message-picked-up-by-another = Сьогодні дитину забере хтось інший.
message-comes-later = Сьогодні ми прийдемо пізніше.
message-nappies-missing = Закінчилися підгузки. Будь ласка, принесіть ще.
message-spare-clothes-missing = Немає змінного одягу. Будь ласка, принесіть.
message-please-call = Будь ласка, зателефонуйте.
