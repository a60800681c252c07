## Any request

suspicious = Nie udało się. Odśwież stronę i spróbuj ponownie.
kita-paused = Tablice tego przedszkola są teraz wstrzymane. Ogłoszenia można czytać, ale nie można nic dodać.
board-read-only = Zespół ustawił tę tablicę tylko do odczytu.
not-found = To nie istnieje albo zostało usunięte.
duplicate-note = Ogłoszenie o tej treści już wisi na tej tablicy.
already-reported = To ogłoszenie zostało już zgłoszone. Zespół o tym wie.
unavailable = Kibo jest teraz niedostępne. Spróbuj ponownie za chwilę.
too-many-attempts = Za dużo prób w krótkim czasie. Spróbuj ponownie za { $wait }.
quota-used-up = Jest tu teraz wyjątkowo duży ruch. Spróbuj ponownie za { $wait }.
operator-reports-exhausted = Dziś nie można już wysyłać zgłoszeń do operatora. Zgłoś bez tej opcji lub napisz na adres { $address }.

## Typed text

text-empty = To pole nie może być puste.
text-too-long = Tekst jest za długi. Limit znaków: { $limit }.
text-too-many-marks = Jeden ze znaków ma za dużo akcentów lub znaków diakrytycznych.
address-invalid = To nie jest adres e-mail w postaci name@example.org.
address-without-ending = W tym adresie e-mail brakuje końcówki, np. .de lub .com.

## The API

request-too-large = Żądanie ma ponad { $limit } KiB.
request-too-slow = Żądanie nie dotarło w ciągu { $seconds } sekund. Spróbuj ponownie.

## Notes and notices

day-too-far-ahead = Ten dzień wypada za ponad dwa lata.
day-in-the-past = Ten dzień już minął.
expiry-too-late = Ogłoszenie może wisieć najwyżej { $days } dni.
too-many-edits = Ogłoszenie można zmienić najwyżej { $limit } razy.
too-many-tabs = Lista może mieć do { $limit } wierszy.
tab-places-invalid = Wiersz może mieć od 1 do { $limit } miejsc.
tab-full = Wszystkie miejsca są tu już zajęte.

## Notifications

push-service-unknown = Kibo nie zna usługi powiadomień tej przeglądarki.
too-many-subscribers = Ta tablica nie może powiadamiać kolejnych urządzeń.

## Reports

report-needs-explanation = Wyjaśnij operatorowi, dlaczego ta treść narusza prawo.
report-needs-sender = Aby odpowiedzieć, operator potrzebuje imienia i adresu e-mail.
report-needs-good-faith = Potwierdź, że według Twojej najlepszej wiedzy informacje są prawidłowe i kompletne.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] { $count } minutę
        [few] { $count } minuty
        [many] { $count } minut
       *[other] { $count } minuty
    }
wait-hours =
    { $count ->
        [one] { $count } godzinę
        [few] { $count } godziny
        [many] { $count } godzin
       *[other] { $count } godziny
    }

## Dates and responses

event-needs-start-time = Godzina zakończenia wymaga też godziny rozpoczęcia.
event-ends-before-it-begins = Koniec musi być później niż początek.
poll-closed = Ta ankieta jest zakończona.
poll-option-unknown = Tej odpowiedzi nie ma już w ankiecie. Wybierz ponownie.
poll-takes-one-option = W tej ankiecie można wybrać tylko jedną odpowiedź.
too-many-responses = Jest tu już za dużo odpowiedzi. Daj znać zespołowi przedszkola.
appointment-has-passed = Ten termin już minął.
note-takes-no-replies = Na to ogłoszenie nie można odpowiadać.
note-changed-meanwhile = Ogłoszenie zostało w międzyczasie zmienione. Tej zmiany nie zapisano.
tab-places-below-taken = Zajęte miejsca w wierszu „{ $label }”: { $taken }. Mniej można ustawić dopiero wtedy, gdy któreś się zwolnią.

## Pictures and PDFs

file-empty = Plik jest pusty. Wybierz go ponownie.
file-too-large = Plik ma ponad { $limit } MB. Zmniejsz go.
file-has-too-many-pixels = Obraz jest za duży: może mieć do { $limit } megapikseli i do 20 000 pikseli na bok. Zmniejsz go.
file-too-demanding = Otwarcie tego pliku wymaga zbyt dużo pamięci lub czasu. Zapisz go od nowa albo zrób zrzut ekranu.
file-damaged = Plik jest niepełny lub uszkodzony. Zapisz go od nowa i wybierz ponownie.
file-is-no-picture = Można tu dodać tylko obrazy JPEG, PNG lub WebP. Wystarczy też zdjęcie lub zrzut ekranu.
file-is-no-pdf = Plik jest oznaczony jako PDF, ale to obraz. Zapisz go jako obraz.
upload-broke-off = Przesyłanie zostało przerwane. Spróbuj ponownie.
upload-too-slow = Plik nie dotarł w ciągu { $seconds } sekund. Spróbuj ponownie przy lepszym zasięgu.
upload-gone = Jednego z plików już nie ma albo jest dołączony gdzie indziej. Usuń go i dodaj ponownie.
too-many-files = Za dużo plików. Limit to { $limit }.
description-without-file = Opisów jest więcej niż plików.
board-takes-no-photos = Zespół wyłączył zdjęcia na tej tablicy. Ogłoszenie można dodać bez zdjęcia.
pictures-used-up = Dziś przesłano tu już bardzo dużo zdjęć. Spróbuj ponownie za { $wait } albo od razu bez zdjęcia.
parents-pictures-full = To przedszkole nie ma już miejsca na zdjęcia. Ogłoszenie można dodać bez zdjęcia, a zespół może zwolnić miejsce.
server-files-full = Na serwerze nie ma już miejsca na pliki. Można kontynuować bez pliku. Daj znać operatorowi.

## Translation

not-translated = Tłumaczenie teraz nie działa. Spróbuj później.
translations-used-up = Dziś przetłumaczono tu już bardzo dużo. Spróbuj ponownie za { $wait }.
months-translations-used-up = Limit tłumaczeń na ten miesiąc został wyczerpany.

## Cards and absences

card-unknown = Ta karta nie działa. Sprawdź kod albo poproś zespół przedszkola o nową kartę.
absence-ends-before-it-begins = Ostatni dzień nie może wypadać przed pierwszym.
absence-too-long = Nieobecność może trwać najwyżej { $limit } dni.
absence-too-far-ahead = Ten dzień wypada za ponad rok.
absence-was-withdrawn = To zgłoszenie nieobecności zostało w międzyczasie wycofane.
absence-changed-meanwhile = To zgłoszenie nieobecności zostało w międzyczasie zmienione. Zobacz je jeszcze raz.
too-many-absences = Limit nieobecności zgłoszonych z wyprzedzeniem dla jednego dziecka: { $limit }.
too-many-cards-at-once = Limit kart na jednym urządzeniu: { $limit }.

## Questions and messages

question-closed = Termin odpowiedzi na to pytanie minął.
question-changed-meanwhile = To pytanie zostało w międzyczasie zmienione. Przeczytaj je ponownie.
answer-option-unknown = Tej odpowiedzi nie ma do wyboru. Wybierz ponownie.
answer-needs-option = Wybierz odpowiedź.
answer-takes-one-option = Na to pytanie można wybrać tylko jedną odpowiedź.
consent-needs-name = Wpisz imię i nazwisko osoby, która odpowiada.
team-starts-threads = W tym przedszkolu można tylko odpowiedzieć na wiadomość zespołu. Zadzwoń.
