## Shared with the staff app

language-switch = Język
imprint = Nota prawna
terms = Warunki korzystania
accessibility = Dostępność
privacy = Prywatność
close = Zamknij
cancel = Anuluj
loading = Wczytywanie…
try-again = Spróbuj ponownie
unreachable = Brak połączenia. Spróbuj ponownie za chwilę.
optional = opcjonalnie
characters-left = Pozostało znaków: { $count }
characters-over = Znaków ponad limit: { $count }
info = Info
offer = Oferuję
wanted = Szukam
lost-and-found = Zguby
event = Wydarzenie
help = Pomoc
edited = edytowano
until = wisi do { $day }
from-team = Od zespołu przedszkola
date = Data
time = Godzina
tab-label = Na co
tab-label-missing = W jednym z wierszy listy nie podano, na co są zapisy.
tab-places = Miejsca
add-tab = Dodaj wiersz
remove-tab = Usuń wiersz
places-free =
    { $count ->
        [one] { $count } wolne miejsce
        [few] { $count } wolne miejsca
        [many] { $count } wolnych miejsc
       *[other] { $count } wolnego miejsca
    }
tab-full = zajęte
reason-spam = Spam lub reklama
reason-offensive = Obraża lub rani
reason-personal-data = Ujawnia prywatne informacje o innych
reason-illegal = Narusza prawo
reason-child-abuse = Wykorzystywanie seksualne dzieci
reason-other = Coś innego

## The board

boards = Tablice
filter = Filtruj według kategorii
all = Wszystkie
older-notes = Pokaż starsze ogłoszenia
older-notes-came =
    { $count ->
        [0] Nie ma już starszych ogłoszeń.
        [one] Wczytano { $count } starsze ogłoszenie.
        [few] Wczytano { $count } starsze ogłoszenia.
        [many] Wczytano { $count } starszych ogłoszeń.
       *[other] Wczytano { $count } starszego ogłoszenia.
    }
no-match-title = Nic takiego tu nie wisi
no-match = Wybierz inną kategorię lub „Wszystkie”.
empty-title = Jeszcze nic tu nie wisi
empty = Kalosze do oddania? Zgubiona czapka? Dodaj pierwsze ogłoszenie – bez zakładania konta.
empty-and-closed = Zajrzyj tu później.
paused = Tablice tego przedszkola są teraz wstrzymane. Możesz wszystko czytać i zdejmować swoje ogłoszenia, ale nie możesz dodawać nowych ani niczego wysyłać do zespołu.
read-only = Na razie możesz tu tylko czytać i zdejmować swoje ogłoszenia. Tak zdecydował zespół przedszkola.
no-boards-title = Nie ma jeszcze tablicy
no-boards = Link jest poprawny, ale zespół przedszkola nie utworzył jeszcze tablicy.
board-gone-title = Tej tablicy już nie ma
board-gone = Pozostałe tablice przedszkola znajdziesz u góry.
dead-link-title = Ten link nie działa
dead-link = Może jest niepełny albo przedszkole ma nowy link. Zapytaj o niego zespół przedszkola.
not-loaded-title = Nie można teraz wczytać tablicy
stale = Nie można teraz odświeżyć tablicy. Widzisz ostatnią wczytaną wersję.

## The form

pin = Dodaj ogłoszenie
new-note = Nowe ogłoszenie
category = Czego dotyczy?
title = Tytuł
text = Treść
author = Twoje imię
contact = Telefon lub e-mail
contact-hint = Zobaczą to wszyscy, którzy mają link.
expires-on = Wisi do
submit = Dodaj
sending = Wysyłanie…
discard = Odrzuć
draft-restored = Twój szkic nadal tu jest.
text-is-kept = Twój tekst nie zginie.
title-missing = Wpisz tytuł ogłoszenia.
too-long = Tekst w polu „{ $field }” jest za długi. Limit znaków: { $limit }.
must-wait = Właśnie pojawiło się bardzo dużo ogłoszeń. Swoje możesz dodać { $when }.
pinned = Twoje ogłoszenie już wisi.

## Own notes

yours = Twoje ogłoszenie
edit = Edytuj
edit-title = Edytuj ogłoszenie
save = Zapisz
saved = Zmiany zapisane.
day-missing = Wybierz dzień.
remove = Zdejmij
remove-title = Zdjąć ogłoszenie?
remove-warning = Zniknie dla wszystkich i nie da się go przywrócić.
removed = Ogłoszenie zdjęte.
private-link = Prywatny link
private-link-help = Ten link przeniesie Twoje grupy, ogłoszenia, miejsca i głosy (stan na dziś) do innej przeglądarki. Zachowaj go i nikomu nie przekazuj.
forgetful-browser = Ta przeglądarka może zapomnieć, co jest Twoje.
copy = Kopiuj link
copied = Link skopiowany.
copy-by-hand = Zaznacz link i skopiuj go ręcznie.
private-link-dead = To ogłoszenie już nie wisi albo prywatny link jest niepełny.

## News from the team, and dates

new-mark = Nowe
notices = Komunikaty zespołu przedszkola
repeat-weekly = Co tydzień do { $day }
repeat-every = Co { $weeks } tyg. do { $day }
repeat-except = oprócz { $days }
add-to-calendar = Do kalendarza

## What unfolds in the form

fold-contact = Imię, kontakt i odpowiedzi
fold-event = Z datą
fold-tabs = Z listą zapisów
fold-expiry = Jak długo ma wisieć
tabs-help = Inni mogą się zapisać, np. na „Ciasto” albo „Biorę”. Imiona widzisz tylko Ty i zespół przedszkola.

## Tear-off tabs

take = Zapisz się
take-help = Imię i wiadomość zobaczą tylko zespół przedszkola i osoba, która dodała ogłoszenie.
message = Wiadomość
name-missing = Podaj swoje imię.
taken = Jesteś na liście.
your-place = Masz miejsce
give-back = Wypisz się
give-back-help = Jesteś na tej liście. Jeśli się wypiszesz, miejsce zwolni się dla innych.
given-back = Twoje miejsce jest znów wolne.
no-takers = Na razie nikogo.
free-place = Zwolnij
free-place-warning = { $name } zniknie z listy i dowie się o tym w Kibo.

## Reports

report = Zgłoś
report-help = Zespół przedszkola sprawdzi ogłoszenie. Nie dowie się, kto je zgłosił.
reason = Co jest nie tak?
reason-missing = Wybierz powód.
hint = Szczegóły
tell-operator = Zgłoś też operatorowi strony jako naruszenie prawa
why-illegal = Dlaczego ta treść narusza prawo?
email = Twój adres e-mail
operator-help = Imię i adres otrzyma tylko operator, e-mailem.
good-faith = Oświadczam w dobrej wierze, że podane przeze mnie informacje są prawidłowe i kompletne.
reported = Dziękujemy. Zespół przedszkola otrzymał Twoje zgłoszenie.
operator-told = Operator też został powiadomiony.
operator-not-told = Zgłoszenie zostało zapisane, ale e-mail do operatora nie został jeszcze wysłany.
report-paused = Dopóki tablice przedszkola są wstrzymane, nie można tu nic zgłosić. Porozmawiaj z zespołem przedszkola.
write-to-operator = O treściach naruszających prawo możesz napisać bezpośrednio do operatora:

## The bell and the home screen

bell-off = Powiadamiaj
bell-on = Powiadomienia włączone
bell-title = Powiadomienia
push-denied = Przeglądarka nie pozwala tej stronie wysyłać powiadomień. Zezwól na nie w ustawieniach witryny obok adresu lub w ustawieniach telefonu, a potem ponownie dotknij dzwonka.
push-unsupported = Ta przeglądarka nie odbiera powiadomień. Jeśli link otworzył się w komunikatorze, otwórz go w zwykłej przeglądarce.
push-failed = Przeglądarce nie udało się włączyć powiadomień. Spróbuj później, poza trybem prywatnym.
marks-instead = To, czego jeszcze nie znasz, i tak ma oznaczenie „Nowe”.
install-help = Na iPhonie i iPadzie (od iOS 16.4) powiadomienia przychodzą tylko wtedy, gdy tablica jest na ekranie początkowym:
install-step-share = W Safari dotknij „Udostępnij”.
install-step-add = Wybierz „Do ekranu początkowego”.
install-step-open = Otwórz stamtąd tablicę i dotknij dzwonka.
new-link = Nowy link lub kod
open-link = Otwórz
new-link-dead = Ten kod nie działa. Czy jest cały?

## Dates, polls and appointments

urgent-from-team = Pilne · Od zespołu przedszkola
calendar = Kalendarz
standing-info = Warto wiedzieć
no-dates = Brak nadchodzących wydarzeń.
subscribe = Subskrybuj kalendarz
subscribe-help = Zasubskrybuj raz, a wydarzenia od zespołu będą w Twoim kalendarzu. Zmiany pojawiają się same, czasem dopiero następnego dnia.
subscribe-in-app = Otwórz w kalendarzu
subscribe-at-google = Android: dodaj do Kalendarza Google
subscribe-at-google-help = Jeśli na telefonie się nie uda, zrób to raz na komputerze. Potem włącz kalendarz w ustawieniach aplikacji kalendarza.
subscribe-by-address = Możesz też dodać ten adres do kalendarza, w Google przez „Z adresu URL”:
link-title = Otworzyć tę stronę?
link-warning = Ten link nie pochodzi od zespołu przedszkola. Prowadzi do:
poll-one = Ankieta bez imion
poll-several = Ankieta bez imion, można wybrać kilka odpowiedzi
voters =
    { $count ->
        [one] { $count } głos
        [few] { $count } głosy
        [many] { $count } głosów
       *[other] { $count } głosu
    }
poll-until = trwa do { $day }
poll-is-closed = zakończona
vote = Zagłosuj
choose-answer = Wybierz odpowiedź.
vote-counted = Twój głos został policzony.
mark-seen = Oznacz jako przeczytane
seen-counted = Oznaczono jako przeczytane.
appointment-free = wolne
appointment-over = minął
your-appointment = Twój termin: { $time }
swap-help = Zwolni się Twój dotychczasowy termin: { $time }
place-lost = „{ $title }”: nie masz już miejsca w wierszu „{ $tab }”. Zostało zwolnione lub usunięte.
date-moved = „{ $title }” ma nowy termin: { $date }. Nadal jesteś na liście.
date-removed = „{ $title }” nie ma już daty. Nadal jesteś na liście.
responses-closed = Zespół ustawił tę tablicę tylko do odczytu. Na razie nie można brać udziału.
check-year = Sprawdź rok. Powinien mieć cztery cyfry.

## The start page, replies and the search

sections = Sekcje
done = Gotowe
go-on-with-mine = Kontynuuj mój szkic
start-tab = Start
search-tab = Szukaj
mine-tab = Moje
next-dates = Dziś i wkrótce
today = Dziś
tomorrow = Jutro
for-you = Dla Ciebie
changed-mark = Zmienione
changed-since-sign-up = Jesteś na tej liście.
nothing-new = Poza tym nic nowego.
also-up = Także na tablicach
unread-count =
    { $count ->
        [one] { $count } nowe
        [few] { $count } nowe
        [many] { $count } nowych
       *[other] { $count } nowego
    }
further = Pozostałe: { $count }
info-tab = Info
notice-menu = Więcej o tym komunikacie
other-kitas = Moje inne przedszkola
welcome = Witamy
which-groups = Do której grupy chodzi Twoje dziecko?
want-bell = Chcesz wiedzieć, gdy pojawi się coś nowego?
please-confirm = Przeczytaj i potwierdź
please-book = Wybierz termin
please-vote = Zagłosuj
my-groups = Moje grupy
groups-help = Strona startowa, kalendarz i powiadomienia obejmą tylko te grupy oraz to, co jest dla wszystkich. Jeśli nic nie zaznaczysz, zobaczysz wszystko.
which-board = Na którą tablicę?
bell-lost = Przeglądarka wyłączyła powiadomienia. Dotknij dzwonka, aby znów je włączyć.
bell-unconfirmed = Powiadomienia: jeszcze niepotwierdzone
bell-silent = Zespół wyłączył powiadomienia dla: { $names }
install-keeps-nothing = Aplikacja nie zna tam jeszcze Twoich grup, ogłoszeń ani miejsc. Najpierw skopiuj prywatny link, a potem wklej go w niej w sekcji „Moje”.
offline-since = Brak połączenia. Widzisz komunikaty i wydarzenia od zespołu, stan na { $time }.
updating-since = Stan na { $time }. Aktualizowanie …
share = Udostępnij
share-help = Ten link otwiera też wszystkie inne treści Twojego przedszkola. Przekazuj go tylko rodzinom z tego przedszkola.
post-gone-title = To już nie wisi
post-gone = Zostało zdjęte albo wygasło.
post-needs-card = Albo otwiera się tylko kartą dziecka z tej grupy.
search = Znajdź
search-label = We wszystkich ogłoszeniach i komunikatach
nothing-found-title = Nic nie znaleziono
nothing-found = Wpisz mniej słów albo część słowa.
my-notes = Moje ogłoszenia
my-places = Moje zapisy
my-votes = Moje głosy
nothing-mine = Tu pojawią się Twoje ogłoszenia, miejsca i głosy.
other-browser = Przenieś na inne urządzenie
other-browser-help = Nie ma tu kont, więc tylko ta przeglądarka wie, co jest Twoje. Przeniesiesz to prywatnym linkiem.
paste-private-link = Wklej tu prywatny link
adopt = Przenieś
private-link-adopted = Przeniesiono wszystko, co jeszcze wisi.
private-link-incomplete = Ten prywatny link jest niepełny. Skopiuj go jeszcze raz w całości.
reply = Odpowiedz
send-reply = Wyślij
reply-help = Przeczytają to tylko zespół przedszkola i osoba, która dodała ogłoszenie. Nie mogą tu odpisać, więc podaj, jak się z Tobą skontaktować.
reply-sent = Odpowiedź wysłana.
allow-replies = Inni mogą mi odpowiadać
reply-count =
    { $count ->
        [one] { $count } odpowiedź
        [few] { $count } odpowiedzi
        [many] { $count } odpowiedzi
       *[other] { $count } odpowiedzi
    }
sign-up-count =
    { $count ->
        [one] { $count } zapis
        [few] { $count } zapisy
        [many] { $count } zapisów
       *[other] { $count } zapisu
    }
goes-with-it = Co przy tym przepadnie: { $responses }
report-reply-help = Zespół przedszkola sprawdzi tę odpowiedź na Twoje ogłoszenie.
signed-up-unsure = Jesteś na liście, ale być może z innymi danymi. Dla pewności wyślij je jeszcze raz.
note-has-arrived = Poprzednia próba jednak się udała i ogłoszenie wisi w tej postaci. Późniejsze zmiany nie są jeszcze zapisane.
correct-that-note = Zaktualizuj to ogłoszenie
pin-as-second = Dodaj jako drugie
note-changed-since = Ogłoszenie zmieniło się od rozpoczęcia tego szkicu. Teraz wygląda tak:
decide-on-draft = Najpierw zdecyduj, czy kontynuujesz szkic, czy go odrzucasz.
no-edits-left = To ogłoszenie zmieniono już dziesięć razy. Teraz można zmienić tylko to, jak długo ma wisieć.
gone-before-date = Ogłoszenie wisi tylko do { $day }, więc zniknie przed podaną w nim datą.

## Pictures, PDFs and approval

fold-photos = Zdjęcia
take-photo = Zrób zdjęcie
choose-photos = Wybierz zdjęcie
choose-files = Wybierz PDF lub obraz
no-children-in-pictures = Prosimy nie pokazywać dzieci. Zdjęcia widzą wszyscy, którzy mają link.
no-more-files = Można dodać najwyżej { $limit }. Pozostałe pominięto.
file-description = Co widać? (opcjonalnie)
remove-file = Usuń
file-too-big = Plik ma ponad { $limit } MB. Zmniejsz go.
file-too-big-for-proxy = Ten serwer nie przyjmuje tak dużych plików. Zmniejsz plik lub daj znać operatorowi.
file-has-not-arrived = Jeden z plików nie dotarł. Spróbuj ponownie lub go usuń.
pdf-keeps-metadata = Kibo nie może usunąć z tego pliku PDF ukrytych danych, takich jak autor czy miejsce zrobienia zdjęć. Może być chroniony lub podpisany. Każdy, kto ma link, może je odczytać. Aby tego uniknąć, wydrukuj go jako nowy PDF i wybierz ten nowy.
pdf-keeps-metadata-send-again = Plik PDF zachowa swoje ukryte dane. Usuń go albo wyślij ponownie, jeśli to nie przeszkadza.
upload-has-lapsed = Ten plik trzeba wysłać jeszcze raz.
choose-file-again = Tego pliku już nie ma. Usuń go i wybierz ponownie.
picture-number = Obraz { $number }
picture-of = Obraz { $number } z { $all }
previous-picture = Poprzedni
next-picture = Następny
team-approves-first = Inni rodzice zobaczą to ogłoszenie dopiero wtedy, gdy zespół je zatwierdzi.
sent-for-approval = Twoje ogłoszenie czeka na zatwierdzenie.
note-is-waiting = Czeka na zatwierdzenie przez zespół
note-was-refused = Zespół nie zatwierdził tego ogłoszenia. Widzisz je tylko Ty.
place-in-doubt = Ogłoszenie „{ $title }” teraz nie wisi. Twój zapis w wierszu „{ $label }” będzie ważny tylko wtedy, gdy ogłoszenie wróci.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] za { $count } minutę
    [few] za { $count } minuty
   *[other] za { $count } minut
}
in-hours = { $count ->
    [one] za { $count } godzinę
    [few] za { $count } godziny
   *[other] za { $count } godzin
}
translate = Przetłumacz
machine-translated = Tłumaczenie maszynowe
show-original = Pokaż oryginał
week-on-paper = Tydzień do druku
year-on-paper = Dni wolne do druku
link-ends = Ten link działa tylko do { $day } włącznie. Wpisz nowy kod
link-ends-help = Kod jest na nowym plakacie w przedszkolu. Twoje grupy, ogłoszenia, miejsca i powiadomienia zostają. Kalendarz trzeba zasubskrybować od nowa.
that-is-the-old-link = To jeszcze stary kod. Nowy jest na nowym plakacie.

## Cards and absences

my-children = Moje dzieci
absent-report = Zgłoś nieobecność
absent-who = Kto?
absent-when = Kiedy?
absent-other-days = Inne dni
absent-first-day = Pierwszy dzień
absent-last-day = Ostatni dzień
absent-why = Dlaczego?
absent-ill = Choroba
absent-holiday = Urlop
absent-other = Inne
absent-with-message = Dodaj wiadomość
absent-message-help = Nie musisz podawać nazwy choroby.
private-to-child = Widzą to tylko zespół i osoby, które mają kartę Twojego dziecka.
absent-consent = Wysyłając, zgadzasz się, by przedszkole przechowywało to do 30 dni później.
absent-send = Wyślij
absent-child-missing = Wybierz dziecko.
absent-already = { $name } – już zgłoszono: { $absence }
absent-arrived = Twoje zgłoszenie dotarło.
absent-not-arrived = { $names }: zgłoszenie NIE dotarło. Zadzwoń do przedszkola.
absent-unseen = Zgłoszenie dotarło
absent-seen = Zespół już to widział
absent-by-team = Wpisane przez zespół
absent-change = Zmień
absent-change-title = Zmień zgłoszenie
absent-withdraw = Wycofaj zgłoszenie
absent-withdraw-help = Zespół uzna wtedy, że { $name } przyjdzie jak zwykle.
absent-withdrawn = Twoje zgłoszenie zostało wycofane.
to-childs-kita = Do przedszkola tego dziecka
note-is-public = Twoje ogłoszenie przeczytają wszyscy, którzy mają link. Dziecko jest chore? Powiedz tylko zespołowi:
my-cards = Karty
enter-card = Wpisz kartę dziecka
enter-card-help = Z kartą z przedszkola zgłosisz tu nieobecność dziecka. Wpisz jej kod albo wklej jej adres.
code-on-card = Kod na karcie
keep-card = Dodaj
card-added = Karta została dodana.
card-incomplete = To nie jest kod karty. Liczba liter i cyfr w kodzie: { $length }.
card-dead = Ta karta nie działa. Sprawdź kod albo poproś zespół przedszkola o nową kartę.
card-not-kept = Ta przeglądarka nie może zapisać karty. Otwórz ją w swojej zwykłej przeglądarce, nie w oknie prywatnym.
card-has-ended = Jedna z kart na tym urządzeniu już nie działa. Zespół przedszkola może dać Ci nową. Do tego czasu dzwoń, jeśli dziecko nie przyjdzie.
forget-card = Usuń
forget-card-help = To urządzenie zapomni kartę i dziecko. Karta nadal działa, a zgłoszenia zostają.
card-forgotten = Karta została usunięta z tego urządzenia.
install-needs-card = Wpisz tam jeszcze raz kod z karty dziecka.
council-band = Od rady rodziców

## Questions, appointments and messages for a child

only-with-card = Tylko dla rodzin z kartą
asks-consent = Zgoda
asks-emergency-care = Opieka awaryjna
asks-holiday-care = Opieka w ferie
asks-own = Pytanie o każde dziecko
answer-until = Odpowiedź do { $day }
answers-closed = Termin minął.
asked-anew = Ogłoszenie się zmieniło. Wcześniejsze odpowiedzi już się nie liczą. Przeczytaj je ponownie.
answer-by-card = Odpowiedz za pomocą karty dziecka albo powiedz zespołowi.
no-answer-yet = Brak odpowiedzi
answer-missing-for = Potrzebna odpowiedź: { $names }
give-answer = Odpowiedz
own-answer-for = Odpowiedź: { $name }
own-answer-so-far = Dotychczas: { $answer }
own-answer-arrived = Twoja odpowiedź dotarła.
own-comment = Uwagi
choose-one = Wybierz jedną odpowiedź
choose-several = Wybierz jedną lub kilka
care-on-which-days = W które dni przyjdzie Twoje dziecko?
care-on-all-days = We wszystkie dni
care-days-help = Jeśli nie potrzebujesz opieki, wyślij bez zaznaczania dni.
no-care-needed = Opieka nie jest potrzebna
places-not-given-yet = Zespół jeszcze nie zdecydował.
child-has-place = { $name } ma miejsce.
child-has-no-place = { $name } niestety nie ma miejsca.
seen-for-children = Zapisano jako przeczytane: { $names }.
childs-appointment = Termin ({ $name }): { $time }
book = Zarezerwuj
unbook = Odwołaj
booked = Termin jest zarezerwowany.
unbooked = Termin jest odwołany.
booked-another-meanwhile = Twoje dziecko ma już inny termin. Ten pozostaje.
family-thread-of = Wiadomości: { $name }
family-thread-readers = Czyta to zespół grupy i każdy, kto ma kartę dziecka ({ $name }).
not-for-emergencies = Nie w nagłych sprawach: wtedy zadzwoń.
family-thread-closed = W tym przedszkolu można tylko odpowiedzieć na wiadomość zespołu. Zadzwoń.
say-picked-up-by-another = Dziś dziecko odbierze ktoś inny.
say-comes-later = Dziś przyjdziemy później.
say-please-call = Prosimy o telefon.
arrived-at-kita = Dotarła do przedszkola
read-by-team = Przeczytane przez zespół
message-from-team = Wiadomość od zespołu
message-unconfirmed = Twoja wiadomość mogła nie dotrzeć. Wyślij ją ponownie albo zadzwoń.
