## Shared with the staff app

language-switch = Език
imprint = Правна информация
terms = Условия за ползване
accessibility = Достъпност
privacy = Поверителност
close = Затвори
cancel = Отказ
loading = Зареждане…
try-again = Нов опит
unreachable = Няма връзка. Опитайте отново след малко.
optional = по желание
characters-left = Оставащи знаци: { $count }
characters-over = Знаци в повече: { $count }
info = Инфо
offer = Предлагам
wanted = Търся
lost-and-found = Изгубени вещи
event = Събитие
help = Помощ
edited = променено
until = стои до { $day }
from-team = От екипа на градината
date = Дата
time = Час
tab-label = За какво
tab-label-missing = На един ред от списъка още не пише за какво е.
tab-places = Места
add-tab = Добави ред
remove-tab = Премахни реда
places-free =
    { $count ->
        [one] { $count } свободно място
       *[other] { $count } свободни места
    }
tab-full = заето
reason-spam = Спам или реклама
reason-offensive = Обижда или наранява
reason-personal-data = Разкрива лични данни на други хора
reason-illegal = Нарушава закона
reason-child-abuse = Сексуално насилие над деца
reason-other = Нещо друго

## The board

boards = Табла
filter = Филтър по категория
all = Всички
older-notes = Покажи по-стари бележки
older-notes-came =
    { $count ->
        [0] Няма повече стари бележки.
        [one] Заредена е { $count } по-стара бележка.
       *[other] Заредени са { $count } по-стари бележки.
    }
no-match-title = Тук няма нищо такова
no-match = Изберете друга категория или „Всички“.
empty-title = Тук още няма нищо
empty = Подарявате гумени ботуши? Изгубихте шапка? Закачете първата бележка – без регистрация.
empty-and-closed = Погледнете пак по-късно.
paused = Таблата на тази градина са на пауза. Можете да четете всичко и да премахвате своите бележки, но не и да закачате нови или да изпращате нещо на екипа.
read-only = Засега тук можете само да четете и да премахвате своите бележки. Така е решил екипът на градината.
no-boards-title = Още няма табло
no-boards = Линкът е верен, но екипът на градината още не е създал табло.
board-gone-title = Това табло вече го няма
board-gone = Другите табла на градината са най-горе.
dead-link-title = Този линк не работи
dead-link = Може да е непълен или градината да има нов линк. Попитайте екипа на градината.
not-loaded-title = Таблото не се зарежда в момента
stale = Таблото не може да се обнови в момента. Виждате последната заредена версия.

## The form

pin = Закачи бележка
new-note = Нова бележка
category = За какво се отнася?
title = Заглавие
text = Текст
author = Вашето име
contact = Телефон или имейл
contact-hint = Това виждат всички, които имат линка.
expires-on = Стои до
submit = Закачи
sending = Изпращане…
discard = Отхвърли
draft-restored = Черновата ви е запазена.
text-is-kept = Текстът ви няма да се изгуби.
title-missing = Добавете заглавие на бележката.
too-long = Текстът в полето „{ $field }“ е твърде дълъг. Побират се до { $limit } знака.
must-wait = Току-що дойдоха много бележки. Ще можете да закачите своята { $when }.
pinned = Бележката ви е закачена.

## Own notes

yours = Вашата бележка
edit = Промени
edit-title = Промяна на бележката
save = Запази
saved = Промяната е запазена.
day-missing = Изберете ден.
remove = Премахни
remove-title = Да се премахне ли бележката?
remove-warning = Тя ще изчезне за всички и не може да бъде върната.
removed = Бележката ви е премахната.
private-link = Личен линк
private-link-help = Този линк пренася в друг браузър вашите групи, бележки, места и гласове към днешна дата. Пазете го и не го давайте на никого.
forgetful-browser = Този браузър може да забрави кое е ваше.
copy = Копирай линка
copied = Линкът е копиран.
copy-by-hand = Маркирайте линка и го копирайте ръчно.
private-link-dead = Тази бележка вече не е на таблото или личният линк е непълен.

## News from the team, and dates

new-mark = Ново
notices = Съобщения от екипа на градината
repeat-weekly = Всяка седмица до { $day }
repeat-every = На всеки { $weeks } седмици до { $day }
repeat-except = без { $days }
add-to-calendar = В календара

## What unfolds in the form

fold-contact = Име, контакт и отговори
fold-event = С дата
fold-tabs = Със списък за записване
fold-expiry = Докога да стои
tabs-help = Другите се записват, например за „Сладкиш“ или „Аз го взимам“. Имената виждате само вие и екипът на градината.

## Tear-off tabs

take = Запиши ме
take-help = Името и коментара виждат само екипът на градината и авторът на бележката.
message = Коментар
name-missing = Въведете името си.
taken = Записахте се.
your-place = В списъка сте
give-back = Отпиши ме
give-back-help = Вие сте в този списък. Ако се отпишете, мястото ще се освободи за други.
given-back = Мястото ви отново е свободно.
no-takers = Засега няма никого.
free-place = Освободи
free-place-warning = { $name } вече няма да е в списъка и ще научи това в Kibo.

## Reports

report = Подай сигнал
report-help = Екипът на градината ще прегледа бележката. Няма да разбере кой е подал сигнала.
reason = Какво не е наред?
reason-missing = Изберете причина.
hint = Подробности
tell-operator = Сигнал за незаконно съдържание и до оператора на сайта
why-illegal = Защо съдържанието е незаконно?
email = Вашият имейл
operator-help = Само операторът получава името и адреса ви, по имейл.
good-faith = Добросъвестно смятам, че посочените от мен данни са верни и пълни.
reported = Благодарим. Екипът на градината получи сигнала ви.
operator-told = Операторът също е уведомен.
operator-not-told = Сигналът е запазен, но имейлът до оператора още не е изпратен.
report-paused = Докато таблата на градината са на пауза, тук не можете да подавате сигнали. Обърнете се към екипа на градината.
write-to-operator = За незаконно съдържание можете да пишете направо на оператора:

## The bell and the home screen

bell-off = Известявай ме
bell-on = Известията са включени
bell-title = Известия
push-denied = Браузърът не позволява на този сайт да изпраща известия. Разрешете ги в настройките на сайта до адреса или в настройките на телефона и докоснете камбанката отново.
push-unsupported = Този браузър не може да получава известия. Ако сте отворили линка в чат, отворете го в обичайния си браузър.
push-failed = Браузърът не успя да настрои известията. Опитайте по-късно, и то не в режим „инкогнито“.
marks-instead = Каквото още не сте видели, и без това е отбелязано с „Ново“.
install-help = На iPhone и iPad (от iOS 16.4 нататък) известия пристигат само ако таблото е на началния екран:
install-step-share = В Safari докоснете „Сподели“.
install-step-add = Изберете „Добави към Начален екран“.
install-step-open = Отворете таблото оттам и докоснете камбанката.
new-link = Нов линк или код
open-link = Отвори
new-link-dead = Този код не работи. Цял ли е?

## Dates, polls and appointments

urgent-from-team = Спешно · От екипа на градината
calendar = Календар
standing-info = Полезно
no-dates = Няма предстоящи събития.
subscribe = Абонамент за календара
subscribe-help = Абонирайте се веднъж и събитията от екипа ще са във вашия календар. Промените идват сами, понякога чак след ден.
subscribe-in-app = Отвори в календара
subscribe-at-google = Android: добавяне в Google Календар
subscribe-at-google-help = Ако на телефона не се получи, направете го веднъж на компютър. После включете календара в настройките на приложението за календар.
subscribe-by-address = Или добавете този адрес в календара си, в Google чрез „От URL адрес“:
link-title = Да се отвори ли този сайт?
link-warning = Този линк не е от екипа на градината. Той води към:
poll-one = Анкета без имена
poll-several = Анкета без имена, може няколко отговора
voters =
    { $count ->
        [one] { $count } глас
       *[other] { $count } гласа
    }
poll-until = отворена до { $day }
poll-is-closed = приключила
vote = Гласувай
choose-answer = Изберете отговор.
vote-counted = Гласът ви е отчетен.
mark-seen = Видях го
seen-counted = Отчетено като видяно.
appointment-free = свободно
appointment-over = отминал
your-appointment = Вашият час: { $time }
swap-help = Досегашният ви час ще се освободи: { $time }
place-lost = „{ $title }“: вече не сте в списъка за „{ $tab }“. Мястото е освободено или е отпаднало.
date-moved = „{ $title }“ е с нова дата или час: { $date }. Оставате в списъка.
date-removed = „{ $title }“ вече няма дата. Оставате в списъка.
responses-closed = Екипът е оставил това табло само за четене. В момента не може да се участва.
check-year = Проверете годината. Тя трябва да е с четири цифри.

## The start page, replies and the search

sections = Раздели
done = Готово
go-on-with-mine = Продължи с черновата ми
start-tab = Начало
search-tab = Търсене
mine-tab = Мои
next-dates = Днес и скоро
today = Днес
tomorrow = Утре
for-you = За вас
changed-mark = Променено
changed-since-sign-up = Вие сте в този списък.
nothing-new = Няма нищо друго ново.
also-up = Още на таблата
unread-count =
    { $count ->
        [one] { $count } ново
       *[other] { $count } нови
    }
further = Още: { $count }
info-tab = Инфо
notice-menu = Още за това съобщение
other-kitas = Другите ми градини
welcome = Добре дошли
which-groups = В коя група е детето ви?
want-bell = Искате ли известие, когато има нещо ново?
please-confirm = Моля, прочетете и потвърдете
please-book = Моля, изберете час
please-vote = Моля, гласувайте
my-groups = Моите групи
groups-help = Началната страница, календарът и известията ще включват само тези групи и това, което е за всички. Без отметки виждате всичко.
which-board = На кое табло?
bell-lost = Браузърът е спрял известията. Докоснете камбанката, за да ги включите отново.
bell-unconfirmed = Известия: още няма потвърждение
bell-silent = Екипът е изключил известията за: { $names }
install-keeps-nothing = Приложението там още не знае вашите групи, бележки и места. Първо копирайте личния си линк, а после го поставете там в раздел „Мои“.
offline-since = Няма връзка. Виждате последно заредените съобщения и събития от екипа ({ $time }).
updating-since = Към { $time }. Обновява се …
share = Сподели
share-help = Този линк отваря и всичко останало във вашата градина. Давайте го само на семейства от нея.
post-gone-title = Това вече не е на таблото
post-gone = Премахнато е или срокът му е изтекъл.
post-needs-card = Или се отваря само с картата на дете от тази група.
search = Намери
search-label = Във всички бележки и съобщения
nothing-found-title = Нищо не е намерено
nothing-found = Опитайте с по-малко думи или с част от дума.
my-notes = Моите бележки
my-places = Моите записвания
my-votes = Моите гласове
nothing-mine = Тук ще са вашите бележки, места и гласове, когато имате такива.
other-browser = Пренасяне на друго устройство
other-browser-help = Тук няма профили, затова само този браузър знае кое е ваше. Пренасяте го с личния си линк.
paste-private-link = Поставете личния линк тук
adopt = Пренеси
private-link-adopted = Пренесено е всичко, което още е на таблото.
private-link-incomplete = Този личен линк е непълен. Копирайте го отново целия.
reply = Отговори
send-reply = Изпрати
reply-help = Това четат само екипът на градината и авторът на бележката. Тук не могат да ви отговорят, затова напишете как да се свържат с вас.
reply-sent = Отговорът ви е изпратен.
allow-replies = Другите могат да ми отговарят
reply-count =
    { $count ->
        [one] { $count } отговор
       *[other] { $count } отговора
    }
sign-up-count =
    { $count ->
        [one] { $count } записване
       *[other] { $count } записвания
    }
goes-with-it = Какво ще се изгуби: { $responses }
report-reply-help = Екипът на градината ще прегледа този отговор на бележката ви.
signed-up-unsure = В списъка сте, но може би не с тези данни. За всеки случай ги изпратете отново.
note-has-arrived = Предишният ви опит все пак е успял и бележката е закачена в този вид. Промените ви след това още не са запазени.
correct-that-note = Обнови тази бележка
pin-as-second = Закачи като втора
note-changed-since = Бележката е променена, откакто започнахте тази чернова. Сега изглежда така:
decide-on-draft = Първо решете дали да продължите с черновата, или да я отхвърлите.
no-edits-left = Тази бележка е променяна вече десет пъти. Сега може да се промени само докога да стои.
gone-before-date = Бележката стои само до { $day } и ще изчезне преди посочената в нея дата.

## Pictures, PDFs and approval

fold-photos = Снимки
take-photo = Направи снимка
choose-photos = Избери снимка
choose-files = Избери PDF или изображение
no-children-in-pictures = Моля, не показвайте деца. Всички, които имат линка, виждат снимките.
no-more-files = Побират се най-много { $limit }. Останалите са пропуснати.
file-description = Какво се вижда? (по желание)
remove-file = Премахни
file-too-big = Файлът е по-голям от { $limit } MB. Намалете го.
file-too-big-for-proxy = Този сървър не приема толкова големи файлове. Намалете файла или уведомете оператора.
file-has-not-arrived = Един от файловете не е качен. Опитайте отново или го премахнете.
pdf-keeps-metadata = Kibo не може да премахне от този PDF скритите данни, като автора или мястото на снимките. Може да е защитен или подписан. Всеки, който има линка, може да ги прочете. За да го избегнете, отпечатайте го като нов PDF и изберете него.
pdf-keeps-metadata-send-again = Един PDF запазва скритите си данни. Премахнете го или изпратете отново, ако това не пречи.
upload-has-lapsed = Този файл трябва да се изпрати отново.
choose-file-again = Този файл вече го няма. Премахнете го и го изберете отново.
picture-number = Изображение { $number }
picture-of = Изображение { $number } от { $all }
previous-picture = Назад
next-picture = Напред
team-approves-first = Другите родители ще видят тази бележка едва след като екипът я одобри.
sent-for-approval = Бележката ви чака одобрение.
note-is-waiting = Чака одобрение от екипа
note-was-refused = Екипът не одобри тази бележка. Виждате я само вие.
place-in-doubt = „{ $title }“ в момента не е на таблото. Записването ви за „{ $label }“ важи само ако бележката се върне.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] след { $count } минута
   *[other] след { $count } минути
}
in-hours = { $count ->
    [one] след { $count } час
   *[other] след { $count } часа
}
translate = Преведи
machine-translated = Машинен превод
show-original = Покажи оригинала
week-on-paper = Седмицата за печат
year-on-paper = Неработните дни за печат
link-ends = Този линк важи само до { $day } включително. Въведете новия код
link-ends-help = Кодът е на новия плакат в градината. Вашите групи, бележки, места и известия остават. За календара трябва да се абонирате отново.
that-is-the-old-link = Това е старият код. Новият е на новия плакат.

## Cards and absences

my-children = Моите деца
absent-report = Съобщи за отсъствие
absent-who = Кой?
absent-when = Кога?
absent-other-days = Други дни
absent-first-day = Първи ден
absent-last-day = Последен ден
absent-why = Защо?
absent-ill = Болест
absent-holiday = Почивка
absent-other = Друго
absent-with-message = Добави коментар
absent-message-help = Не е нужно да посочвате болестта.
private-to-child = Това виждат само екипът и тези, които имат картата на детето ви.
absent-consent = С изпращането се съгласявате детската градина да го пази до 30 дни след това.
absent-send = Изпрати
absent-child-missing = Моля, изберете дете.
absent-already = Вече е съобщено за { $name }: { $absence }
absent-arrived = Съобщението ви пристигна.
absent-not-arrived = { $names }: съобщението НЕ пристигна. Моля, обадете се в градината.
absent-unseen = Съобщението пристигна
absent-seen = Видяно от екипа
absent-by-team = Въведено от екипа
absent-change = Промени
absent-change-title = Промяна на съобщението
absent-withdraw = Оттегли съобщението
absent-withdraw-help = Тогава екипът ще очаква { $name } както обикновено.
absent-withdrawn = Съобщението ви е оттеглено.
to-childs-kita = Към градината на това дете
note-is-public = Бележката ви четат всички, които имат линка. Детето е болно? Кажете само на екипа:
my-cards = Карти
enter-card = Въведи картата на детето
enter-card-help = С картата от градината можете да съобщите тук за отсъствие на детето. Въведете кода ѝ или поставете адреса ѝ.
code-on-card = Код на картата
keep-card = Добави
card-added = Картата е добавена.
card-incomplete = Това не е код на карта. Той има { $length } букви и цифри.
card-dead = Тази карта не е валидна. Проверете кода или поискайте нова карта от екипа на градината.
card-not-kept = Този браузър не може да запази картата. Отворете я в обичайния си браузър, а не в поверителен прозорец.
card-has-ended = Една карта на това устройство вече не е валидна. Екипът на градината може да ви даде нова. Дотогава се обаждайте, ако детето ще отсъства.
forget-card = Премахни
forget-card-help = Това устройство ще забрави картата и детето. Картата остава валидна, а съобщените отсъствия се запазват.
card-forgotten = Картата е премахната от това устройство.
install-needs-card = Въведете там още веднъж кода от картата на детето.
council-band = От родителския съвет

## Questions, appointments and messages for a child

only-with-card = Само за семейства с карта
asks-consent = Съгласие
asks-emergency-care = Дежурна група
asks-holiday-care = Грижа през ваканцията
asks-own = Въпрос за всяко дете
answer-until = Отговор до { $day }
answers-closed = Срокът изтече.
asked-anew = Обявата е променена. Предишните отговори вече не важат. Моля, прочетете я отново.
answer-by-card = Отговорете с картата на детето си или кажете на екипа.
no-answer-yet = Няма отговор
answer-missing-for = Моля, отговорете за { $names }
give-answer = Отговор
own-answer-for = Отговор за { $name }
own-answer-so-far = Досега: { $answer }
own-answer-arrived = Отговорът ви пристигна.
own-comment = Бележка
choose-one = Изберете един отговор
choose-several = Изберете един или няколко
care-on-which-days = В кои дни ще идва детето ви?
care-on-all-days = Във всички дни
care-days-help = Ако не ви трябва грижа, изпратете, без да избирате ден.
no-care-needed = Не е нужна грижа
places-not-given-yet = Екипът още не е решил.
child-has-place = { $name } има място.
child-has-no-place = За съжаление няма място за { $name }.
seen-for-children = Отбелязано като видяно за { $names }.
childs-appointment = Час за { $name }: { $time }
book = Запазване
unbook = Отмяна на часа
booked = Часът е запазен.
unbooked = Часът е отменен.
booked-another-meanwhile = Детето ви вече има друг час. Той остава.
family-thread-of = Съобщения: { $name }
family-thread-readers = Това четат екипът на групата и всички, които имат карта за { $name }.
not-for-emergencies = Не е за спешни случаи: тогава се обадете.
family-thread-closed = В тази детска градина може само да се отговаря на съобщение от екипа. Моля, обадете се.
say-picked-up-by-another = Днес друг човек ще вземе детето.
say-comes-later = Днес ще дойдем по-късно.
say-please-call = Моля, обадете се.
arrived-at-kita = Пристигна в детската градина
read-by-team = Прочетено от екипа
message-from-team = Съобщение от екипа
message-unconfirmed = Съобщението ви може да не е пристигнало. Изпратете го отново или се обадете.
