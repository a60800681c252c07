## Any request

suspicious = Не вдалося. Будь ласка, оновіть сторінку й спробуйте ще раз.
kita-paused = Сторінку цього садочка призупинено. Записки можна читати, але не додавати.
board-read-only = Команда зробила цю дошку доступною лише для читання.
not-found = Цього не існує або вже немає.
duplicate-note = Записка з таким текстом уже є на цій дошці.
already-reported = Про цю записку вже повідомлено. Команда про неї знає.
unavailable = Kibo зараз недоступний. Спробуйте ще раз за мить.
too-many-attempts = Забагато спроб за короткий час. Спробуйте ще раз через { $wait }.
quota-used-up = Зараз тут незвично багато активності. Спробуйте ще раз через { $wait }.
operator-reports-exhausted = Сьогодні оператор більше не приймає повідомлень. Поскаржтеся без цієї опції або напишіть на { $address }.

## Typed text

text-empty = Це поле не може бути порожнім.
text-too-long = Задовго: щонайбільше { $limit } символів.
text-too-many-marks = Один із символів має забагато діакритичних знаків.
address-invalid = Це не адреса електронної пошти у форматі name@example.org.
address-without-ending = У цій адресі електронної пошти бракує закінчення, наприклад .de або .com.

## The API

request-too-large = Запит більший за { $limit } KiB.
request-too-slow = Запит не надійшов за { $seconds } секунд. Спробуйте ще раз.

## Notes and notices

day-too-far-ahead = До цього дня понад два роки.
day-in-the-past = Цей день уже минув.
expiry-too-late = Записка може висіти щонайбільше { $days } днів.
too-many-edits = Записку можна редагувати щонайбільше { $limit } разів.
too-many-tabs = Записка може мати щонайбільше { $limit } відривних талонів.
tab-places-invalid = Відривний талон може мати від 1 до { $limit } місць.
tab-full = Тут уже всі місця зайняті.

## Notifications

push-service-unknown = Kibo не підтримує службу сповіщень цього браузера.
too-many-subscribers = Ця дошка не може надсилати сповіщення на більшу кількість пристроїв.

## Reports

report-needs-explanation = Поясніть, будь ласка, для оператора, чому цей вміст незаконний.
report-needs-sender = Щоб відповісти, операторові потрібні ім’я та електронна адреса.
report-needs-good-faith = Підтвердьте, будь ласка, що, наскільки вам відомо, відомості точні й повні.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] { $count } хвилину
        [few] { $count } хвилини
       *[many] { $count } хвилин
    }
wait-hours =
    { $count ->
        [one] { $count } годину
        [few] { $count } години
       *[many] { $count } годин
    }

## Dates and responses

event-needs-start-time = Для часу завершення потрібен і час початку.
event-ends-before-it-begins = Кінець має бути після початку.
poll-closed = Це опитування завершено.
poll-option-unknown = Цієї відповіді в опитуванні вже немає. Виберіть ще раз.
poll-takes-one-option = У цьому опитуванні можна вибрати лише одну відповідь.
too-many-responses = Тут уже забагато відповідей. Повідомте, будь ласка, команді садочка.
appointment-has-passed = Час цієї зустрічі вже минув.
note-takes-no-replies = На цю записку не можна відповісти.
note-changed-meanwhile = Записку тим часом змінено. Цю зміну не збережено.
tab-places-below-taken = Для «{ $label }» уже зайнято місць: { $taken }. Зменшити можна лише після звільнення місць.
