## Any request

suspicious = Nu a mers. Reîncarcă pagina și încearcă din nou.
kita-paused = Avizierele acestei grădinițe sunt în pauză. Bilețelele pot fi citite, dar nu se poate adăuga nimic.
board-read-only = Echipa a setat acest avizier doar pentru citire.
not-found = Nu există sau nu mai există.
duplicate-note = Pe acest avizier există deja un bilețel cu acest text.
already-reported = Acest bilețel a fost deja raportat. Echipa a fost informată.
unavailable = Kibo nu este disponibil acum. Încearcă din nou în câteva clipe.
too-many-attempts = Prea multe încercări într-un timp scurt. Încearcă din nou peste { $wait }.
quota-used-up = Acum e neobișnuit de aglomerat aici. Încearcă din nou peste { $wait }.
operator-reports-exhausted = Azi nu se mai pot trimite raportări operatorului. Raportează fără această opțiune sau scrie la { $address }.

## Typed text

text-empty = Acest câmp nu poate rămâne gol.
text-too-long = Textul e prea lung. Număr maxim de caractere: { $limit }.
text-too-many-marks = Un caracter are prea multe accente sau semne diacritice.
address-invalid = Aceasta nu este o adresă de e-mail de forma nume@example.org.
address-without-ending = Adresei de e-mail îi lipsește terminația, de exemplu .de sau .com.

## The API

request-too-large = Cererea depășește { $limit } KiB.
request-too-slow = Cererea nu a ajuns în { $seconds } s. Încearcă din nou.

## Notes and notices

day-too-far-ahead = Până la această zi sunt mai mult de doi ani.
day-in-the-past = Această zi a trecut deja.
expiry-too-late = Numărul maxim de zile în care un bilețel rămâne afișat este { $days }.
too-many-edits = Numărul maxim de modificări ale unui bilețel este { $limit }.
too-many-tabs = Numărul maxim de rânduri dintr-o listă este { $limit }.
tab-places-invalid = Numărul de locuri pe un rând trebuie să fie între 1 și { $limit }.
tab-full = Aici toate locurile sunt deja ocupate.

## Notifications

push-service-unknown = Kibo nu cunoaște serviciul de notificări al acestui browser.
too-many-subscribers = Acest avizier nu mai poate notifica alte dispozitive.

## Reports

report-needs-explanation = Explică-i operatorului de ce este ilegal conținutul.
report-needs-sender = Operatorul are nevoie de un nume și de o adresă de e-mail ca să răspundă.
report-needs-good-faith = Confirmă cu bună-credință că informațiile sunt corecte și complete.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] un minut
        [few] { $count } minute
       *[other] { $count } de minute
    }
wait-hours =
    { $count ->
        [one] o oră
        [few] { $count } ore
       *[other] { $count } de ore
    }

## Dates and responses

event-needs-start-time = Pe lângă ora de sfârșit e nevoie și de o oră de început.
event-ends-before-it-begins = Sfârșitul trebuie să fie după început.
poll-closed = Acest sondaj s-a încheiat.
poll-option-unknown = Acest răspuns nu mai există în sondaj. Alege din nou.
poll-takes-one-option = În acest sondaj poți alege un singur răspuns.
too-many-responses = Aici sunt deja prea multe răspunsuri. Anunță echipa grădiniței.
appointment-has-passed = Ora acestei programări a trecut.
note-takes-no-replies = La acest bilețel nu se poate răspunde.
note-changed-meanwhile = Bilețelul s-a schimbat între timp. Această modificare nu a fost salvată.
tab-places-below-taken = Locuri deja ocupate la „{ $label }”: { $taken }. Poți pune mai puține doar după ce se eliberează unele.

## Pictures and PDFs

file-empty = Fișierul este gol. Alege-l din nou.
file-too-large = Fișierul depășește { $limit } MB. Micșorează-l.
file-has-too-many-pixels = Imaginea are prea mulți pixeli: limita este de { $limit } MP și 20.000 de pixeli pe latură. Micșoreaz-o.
file-too-demanding = Deschiderea acestui fișier cere prea multă memorie sau prea mult timp. Salvează-l din nou sau fă o captură de ecran.
file-damaged = Fișierul este incomplet sau deteriorat. Salvează-l din nou și alege-l încă o dată.
file-is-no-picture = Aici merg doar imagini JPEG, PNG sau WebP. E bună și o poză sau o captură de ecran.
file-is-no-pdf = Fișierul pare un PDF, dar este o imagine. Salvează-l ca imagine.
upload-broke-off = Încărcarea s-a întrerupt. Încearcă din nou.
upload-too-slow = Fișierul nu a ajuns în { $seconds } s. Încearcă din nou cu o conexiune mai bună.
upload-gone = Un fișier nu mai există sau aparține deja altei postări. Elimină-l și adaugă-l din nou.
too-many-files = Prea multe fișiere: limita este de { $limit }.
description-without-file = Sunt mai multe descrieri decât fișiere.
board-takes-no-photos = Echipa a dezactivat pozele pe acest avizier. Poți pune bilețelul fără poză.
pictures-used-up = Azi s-au încărcat aici foarte multe poze. Încearcă din nou peste { $wait } sau renunță la poză.
parents-pictures-full = Spațiul pentru poze al grădiniței este plin. Poți pune bilețelul fără poză, iar echipa poate elibera spațiu.
server-files-full = Spațiul pentru fișiere de pe acest server este plin. Poți posta fără fișier. Anunță operatorul.

## Translation

not-translated = Traducerea nu merge acum. Încearcă mai târziu.
translations-used-up = Azi s-a tradus deja foarte mult aici. Încearcă din nou peste { $wait }.
months-translations-used-up = Traducerile pentru luna aceasta s-au epuizat.

## Cards and absences

card-unknown = Acest card nu este valabil. Verifică codul sau cere un card nou echipei grădiniței.
absence-ends-before-it-begins = Ultima zi nu poate fi înaintea primei.
absence-too-long = O absență poate dura cel mult { $limit } de zile.
absence-too-far-ahead = Această zi este peste mai mult de un an.
absence-was-withdrawn = Această absență a fost retrasă între timp.
absence-changed-meanwhile = Această absență a fost modificată între timp. Uită-te din nou la ea.
too-many-absences = Numărul maxim de absențe anunțate dinainte pentru un copil: { $limit }.
too-many-cards-at-once = Numărul maxim de carduri pe un dispozitiv: { $limit }.

## Questions and messages

question-closed = Termenul pentru această întrebare a trecut.
question-changed-meanwhile = Această întrebare a fost modificată între timp. Citește-o din nou.
answer-option-unknown = Acest răspuns nu este disponibil. Alege din nou.
answer-needs-option = Alege un răspuns.
answer-takes-one-option = Această întrebare acceptă un singur răspuns.
consent-needs-name = Scrie numele persoanei care răspunde.
team-starts-threads = La această grădiniță poți doar să răspunzi la un mesaj al echipei. Te rugăm să suni.
