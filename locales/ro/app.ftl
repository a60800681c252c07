## Shared with the staff app

language-switch = Limbă
imprint = Date legale
terms = Condiții de utilizare
accessibility = Accesibilitate
privacy = Confidențialitate
close = Închide
cancel = Anulează
loading = Se încarcă…
try-again = Încearcă din nou
unreachable = Nu există conexiune. Încearcă din nou în câteva clipe.
optional = opțional
characters-left = Caractere rămase: { $count }
characters-over = Caractere în plus: { $count }
info = Info
offer = Ofer
wanted = Caut
lost-and-found = Pierdut/găsit
event = Eveniment
help = Ajutor
edited = modificat
until = afișat până pe { $day }
from-team = De la echipa grădiniței
date = Data
time = Ora
tab-label = Pentru ce
tab-label-missing = Pe un rând din listă nu scrie încă pentru ce este înscrierea.
tab-places = Locuri
add-tab = Adaugă un rând
remove-tab = Șterge rândul
places-free =
    { $count ->
        [one] 1 loc liber
        [few] { $count } locuri libere
       *[other] { $count } de locuri libere
    }
tab-full = ocupat
reason-spam = Spam sau reclamă
reason-offensive = Jignește sau rănește
reason-personal-data = Dezvăluie date private ale altora
reason-illegal = Ilegal
reason-child-abuse = Abuz sexual asupra copiilor
reason-other = Altceva

## The board

boards = Aviziere
filter = Filtrează după categorie
all = Toate
older-notes = Încarcă bilețele mai vechi
older-notes-came =
    { $count ->
        [0] Nu mai sunt bilețele mai vechi.
        [one] S-a încărcat 1 bilețel mai vechi.
        [few] S-au încărcat { $count } bilețele mai vechi.
       *[other] S-au încărcat { $count } de bilețele mai vechi.
    }
no-match-title = Nimic de acest fel aici
no-match = Alege altă categorie sau „Toate”.
empty-title = Încă nu e nimic aici
empty = Ai cizme de dăruit? S-a pierdut o căciulă? Pune primul bilețel. Nu ai nevoie de cont.
empty-and-closed = Revino mai târziu.
paused = Avizierele acestei grădinițe sunt în pauză. Poți să citești tot și să-ți retragi bilețelele, dar nu să pui altele noi sau să trimiți ceva echipei.
read-only = Deocamdată, aici poți doar să citești și să-ți retragi bilețelele. Așa a stabilit echipa grădiniței.
no-boards-title = Încă niciun avizier
no-boards = Linkul tău e corect, dar echipa grădiniței nu a creat încă un avizier.
board-gone-title = Acest avizier nu mai există
board-gone = Găsești mai sus celelalte aviziere ale grădiniței.
dead-link-title = Acest link nu funcționează
dead-link = Poate lipsește o parte din el sau grădinița are un link nou. Cere-l echipei grădiniței.
not-loaded-title = Avizierul nu se încarcă acum
stale = Avizierul nu se poate actualiza acum. Vezi ultima versiune încărcată.

## The form

pin = Pune un bilețel
new-note = Bilețel nou
category = Despre ce e vorba?
title = Titlu
text = Text
author = Numele tău
contact = Telefon sau e-mail
contact-hint = Este vizibil pentru oricine are linkul.
expires-on = Afișat până pe
submit = Pune bilețelul
sending = Se trimite…
discard = Renunță
draft-restored = Ciorna ta e încă aici.
text-is-kept = Textul tău se păstrează.
title-missing = Dă-i bilețelului un titlu.
too-long = Textul din „{ $field }” e prea lung. Număr maxim de caractere: { $limit }.
must-wait = Tocmai au sosit foarte multe bilețele. Îl poți pune pe al tău { $when }.
pinned = Bilețelul tău este afișat.

## Own notes

yours = Bilețelul tău
edit = Modifică
edit-title = Modifică bilețelul
save = Salvează
saved = Modificarea a fost salvată.
day-missing = Alege o zi.
remove = Retrage
remove-title = Retragi bilețelul?
remove-warning = Dispare pentru toată lumea și nu mai poate fi recuperat.
removed = Bilețelul tău a fost retras.
private-link = Link privat
private-link-help = Acest link duce în alt browser grupele, bilețelele, locurile și voturile tale, așa cum sunt azi. Păstrează-l și nu-l da mai departe.
forgetful-browser = Acest browser poate uita ce îți aparține.
copy = Copiază linkul
copied = Linkul a fost copiat.
copy-by-hand = Selectează linkul și copiază-l manual.
private-link-dead = Bilețelul nu mai este afișat sau linkul privat e incomplet.

## News from the team, and dates

new-mark = Nou
notices = Anunțurile echipei grădiniței
repeat-weekly = În fiecare săptămână până la { $day }
repeat-every = O dată la { $weeks } săpt. până la { $day }
repeat-except = fără { $days }
add-to-calendar = Adaugă în calendar

## What unfolds in the form

fold-contact = Nume, contact și răspunsuri
fold-event = Cu dată
fold-tabs = Cu listă de înscriere
fold-expiry = Cât rămâne afișat
tabs-help = Ceilalți se înscriu, de exemplu la „Prăjitură” sau „Îl iau eu”. Doar tu și echipa grădiniței vedeți numele.

## Tear-off tabs

take = Înscrie-te
take-help = Numele și mesajul tău sunt văzute doar de echipa grădiniței și de cine a pus bilețelul.
message = Mesaj
name-missing = Scrie-ți numele.
taken = Te-ai înscris.
your-place = Ești pe listă
give-back = Renunță la loc
give-back-help = Te-ai înscris aici. Dacă renunți, locul se eliberează pentru altcineva.
given-back = Locul tău e din nou liber.
no-takers = Nimeni deocamdată.
free-place = Eliberează locul
free-place-warning = { $name } nu va mai fi pe listă și va afla asta în Kibo.

## Reports

report = Raportează
report-help = Echipa grădiniței va verifica bilețelul. Nu va afla cine l-a raportat.
reason = Ce nu e în regulă?
reason-missing = Alege un motiv.
hint = Detalii
tell-operator = Raportează-l ca ilegal și operatorului acestui site
why-illegal = De ce este ilegal conținutul?
email = Adresa ta de e-mail
operator-help = Doar operatorul primește numele și adresa ta, prin e-mail.
good-faith = Declar cu bună-credință că informațiile date de mine sunt corecte și complete.
reported = Mulțumim. Echipa grădiniței a primit raportarea ta.
operator-told = A fost informat și operatorul.
operator-not-told = Raportarea a fost salvată, dar e-mailul către operator nu a fost trimis încă.
report-paused = Cât timp avizierele sunt în pauză, nu poți raporta nimic aici. Vorbește cu echipa grădiniței.
write-to-operator = Despre conținut ilegal îi poți scrie direct operatorului:

## The bell and the home screen

bell-off = Notifică-mă
bell-on = Notificările sunt active
bell-title = Notificări
push-denied = Browserul nu permite acestui site să trimită notificări. Permite-le în setările site-ului, de lângă adresă, sau în setările telefonului, apoi atinge din nou clopoțelul.
push-unsupported = Acest browser nu poate primi notificări. Dacă ai deschis linkul într-un chat, deschide-l în browserul tău obișnuit.
push-failed = Browserul nu a putut activa notificările. Încearcă din nou mai târziu, dar nu într-o fereastră privată.
marks-instead = Ce nu ai văzut încă este oricum marcat cu „Nou”.
install-help = Pe iPhone și iPad (de la iOS 16.4), notificările sosesc doar dacă avizierul e pe ecranul principal:
install-step-share = În Safari, atinge „Partajează”.
install-step-add = Alege „Adaugă la ecranul principal”.
install-step-open = Deschide avizierul de acolo și atinge clopoțelul.
new-link = Link sau cod nou
open-link = Deschide
new-link-dead = Acest cod nu funcționează. Este complet?

## Dates, polls and appointments

urgent-from-team = Urgent · De la echipa grădiniței
calendar = Calendar
standing-info = Bine de știut
no-dates = Nu urmează niciun eveniment.
subscribe = Abonează-te la calendar
subscribe-help = Te abonezi o dată și ai evenimentele echipei în calendarul tău. Modificările apar automat, uneori abia după o zi.
subscribe-in-app = Deschide în aplicația de calendar
subscribe-at-google = Android: adaugă în Google Calendar
subscribe-at-google-help = Dacă nu merge pe telefon, fă asta o dată pe un calculator. Apoi activează calendarul în setările aplicației de calendar.
subscribe-by-address = Sau adaugă această adresă în calendarul tău (la Google, prin „Din adresa URL”):
link-title = Deschizi acest site?
link-warning = Linkul nu este de la echipa grădiniței. Duce la:
poll-one = Sondaj fără nume
poll-several = Sondaj fără nume, poți alege mai multe răspunsuri
voters =
    { $count ->
        [one] 1 vot
        [few] { $count } voturi
       *[other] { $count } de voturi
    }
poll-until = deschis până pe { $day }
poll-is-closed = încheiat
vote = Votează
choose-answer = Alege un răspuns.
vote-counted = Votul tău a fost înregistrat.
mark-seen = Am văzut
seen-counted = Înregistrat ca văzut.
appointment-free = liber
appointment-over = a trecut
your-appointment = Programarea ta: { $time }
swap-help = Programarea ta de până acum se eliberează: { $time }
place-lost = „{ $title }”: nu mai ești pe listă la „{ $tab }”. Locul a fost eliberat sau anulat.
date-moved = „{ $title }” are o dată nouă: { $date }. Rămâi pe listă.
date-removed = „{ $title }” nu mai are dată. Rămâi pe listă.
responses-closed = Echipa a setat acest avizier doar pentru citire. Deocamdată nu se poate participa.
check-year = Verifică anul. Trebuie să aibă patru cifre.

## The start page, replies and the search

sections = Secțiuni
done = Gata
go-on-with-mine = Continuă cu ciorna mea
start-tab = Acasă
search-tab = Caută
mine-tab = Ale mele
next-dates = Azi și în curând
today = Azi
tomorrow = Mâine
for-you = Pentru tine
changed-mark = Modificat
changed-since-sign-up = Te-ai înscris aici.
nothing-new = În rest, nimic nou.
also-up = Tot la avizier
unread-count =
    { $count ->
        [one] 1 nou
       *[other] { $count } noi
    }
further = Altele: { $count }
info-tab = Info
notice-menu = Mai multe despre acest anunț
other-kitas = Celelalte grădinițe ale mele
welcome = Bun venit
which-groups = În ce grupă este copilul tău?
want-bell = Vrei să afli când apare ceva nou?
please-confirm = Te rugăm să citești și să confirmi
please-book = Te rugăm să alegi o programare
please-vote = Te rugăm să votezi
my-groups = Grupele mele
groups-help = Pagina „Acasă”, calendarul și clopoțelul vor include doar aceste grupe și ce este pentru toți. Dacă nu bifezi nimic, vezi tot.
which-board = Pe care avizier?
bell-lost = Browserul a oprit notificările. Atinge clopoțelul ca să le activezi din nou.
bell-unconfirmed = Notificări: încă neconfirmat
bell-silent = Echipa a oprit notificările pentru: { $names }
install-keeps-nothing = Aplicația de acolo nu îți știe încă grupele, bilețelele și locurile. Copiază mai întâi linkul tău privat și lipește-l acolo, la „Ale mele”.
offline-since = Nu există conexiune. Vezi anunțurile și evenimentele echipei așa cum erau pe { $time }.
updating-since = Situația din { $time }. Se actualizează …
share = Distribuie
share-help = Acest link deschide și tot restul conținutului grădiniței. Dă-l doar familiilor de la grădiniță.
post-gone-title = Nu mai este afișat
post-gone = A fost retras sau a expirat.
post-needs-card = Sau se deschide doar cu cardul unui copil din acea grupă.
search = Caută
search-label = În toate bilețelele și anunțurile
nothing-found-title = Niciun rezultat
nothing-found = Încearcă mai puține cuvinte sau o parte dintr-un cuvânt.
my-notes = Bilețelele mele
my-places = Înscrierile mele
my-votes = Voturile mele
nothing-mine = Aici vor apărea bilețelele, locurile și voturile tale.
other-browser = Transferă pe alt dispozitiv
other-browser-help = Fără cont, doar acest browser știe ce îți aparține. Cu linkul privat iei totul cu tine.
paste-private-link = Lipește aici un link privat
adopt = Preia
private-link-adopted = S-a preluat tot ce mai este afișat.
private-link-incomplete = Linkul privat nu e complet. Copiază-l din nou, în întregime.
reply = Răspunde
send-reply = Trimite
reply-help = Mesajul e citit doar de echipa grădiniței și de cine a pus bilețelul. Nu îți pot răspunde aici, așa că scrie cum te pot contacta.
reply-sent = Răspunsul tău a fost trimis.
allow-replies = Ceilalți îmi pot răspunde
reply-count =
    { $count ->
        [one] 1 răspuns
        [few] { $count } răspunsuri
       *[other] { $count } de răspunsuri
    }
sign-up-count =
    { $count ->
        [one] 1 înscriere
        [few] { $count } înscrieri
       *[other] { $count } de înscrieri
    }
goes-with-it = Vei pierde: { $responses }
report-reply-help = Echipa grădiniței va verifica acest răspuns la bilețelul tău.
signed-up-unsure = Te-ai înscris, dar poate nu cu aceste date. Trimite-le din nou, pentru siguranță.
note-has-arrived = Încercarea ta anterioară a reușit totuși, iar bilețelul este afișat așa. Ce ai modificat de atunci nu e încă salvat.
correct-that-note = Actualizează acel bilețel
pin-as-second = Pune ca al doilea bilețel
note-changed-since = Bilețelul a fost modificat de când ai început această ciornă. Acum arată așa:
decide-on-draft = Hotărăște mai întâi dacă vrei să continui ciorna sau să renunți la ea.
no-edits-left = Bilețelul a fost modificat deja de zece ori. Acum poți schimba doar cât rămâne afișat.
gone-before-date = Bilețelul rămâne afișat doar până pe { $day }, deci dispare înainte de data evenimentului.

## Pictures, PDFs and approval

fold-photos = Poze
take-photo = Fă o poză
choose-photos = Alege o poză
choose-files = Alege un PDF sau o imagine
no-children-in-pictures = Te rugăm, fără copii în imagini. Le poate vedea oricine are linkul.
no-more-files = Limita este de { $limit }. Restul nu au fost adăugate.
file-description = Ce se vede? (opțional)
remove-file = Elimină
file-too-big = Fișierul depășește { $limit } MB. Micșorează-l.
file-too-big-for-proxy = Acest server nu acceptă fișiere atât de mari. Micșorează fișierul sau anunță operatorul.
file-has-not-arrived = Un fișier nu a ajuns. Încearcă din nou sau elimină-l.
pdf-keeps-metadata = Kibo nu poate elimina din acest PDF datele ascunse, precum autorul sau locul fotografiilor. Poate este protejat sau semnat. Oricine are linkul le poate citi. Ca să eviți asta, tipărește-l ca PDF nou și alege-l pe acela.
pdf-keeps-metadata-send-again = Un PDF își păstrează datele ascunse. Elimină-l sau trimite din nou, dacă este în regulă.
upload-has-lapsed = Acest fișier trebuie trimis din nou.
choose-file-again = Acest fișier nu mai este aici. Elimină-l și alege-l din nou.
picture-number = Imaginea { $number }
picture-of = Imaginea { $number } din { $all }
previous-picture = Anterioara
next-picture = Următoarea
team-approves-first = Ceilalți părinți văd bilețelul doar după ce îl aprobă echipa.
sent-for-approval = Bilețelul tău așteaptă aprobarea.
note-is-waiting = Așteaptă aprobarea echipei
note-was-refused = Echipa nu a aprobat acest bilețel. Doar tu îl vezi.
place-in-doubt = Bilețelul „{ $title }” nu este afișat acum. Înscrierea ta la „{ $label }” e valabilă doar dacă bilețelul revine.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] peste { $count } minut
    [few] peste { $count } minute
   *[other] peste { $count } de minute
}
in-hours = { $count ->
    [one] peste { $count } oră
    [few] peste { $count } ore
   *[other] peste { $count } de ore
}
translate = Tradu
machine-translated = Traducere automată
show-original = Arată originalul
week-on-paper = Tipărește săptămâna
year-on-paper = Tipărește zilele libere
link-ends = Acest link este valabil doar până pe { $day } inclusiv. Introdu noul cod
link-ends-help = Codul este pe noul afiș din grădiniță. Grupele, bilețelele, locurile și notificările tale rămân. La calendar trebuie să te abonezi din nou.
that-is-the-old-link = Acesta este tot codul vechi. Cel nou este pe noul afiș.

## Cards and absences

my-children = Copiii mei
absent-report = Anunță absența
absent-who = Cine?
absent-when = Când?
absent-other-days = Alte zile
absent-first-day = Prima zi
absent-last-day = Ultima zi
absent-why = De ce?
absent-ill = Boală
absent-holiday = Vacanță
absent-other = Altceva
absent-with-message = Cu un mesaj
absent-message-help = Nu trebuie să spui ce boală are.
private-to-child = Văd asta doar echipa și cei care au cardul copilului tău.
absent-consent = Prin trimitere ești de acord ca grădinița să păstreze asta până la 30 de zile după.
absent-send = Trimite
absent-child-missing = Te rugăm să alegi un copil.
absent-already = Deja anunțat pentru { $name }: { $absence }
absent-arrived = Anunțul tău a ajuns.
absent-not-arrived = { $names }: anunțul NU a ajuns. Te rugăm să suni la grădiniță.
absent-unseen = Anunțul a ajuns
absent-seen = Văzut de echipă
absent-by-team = Introdus de echipă
absent-change = Modifică
absent-change-title = Modifică anunțul
absent-withdraw = Retrage anunțul
absent-withdraw-help = Echipa se așteaptă atunci ca { $name } să vină ca de obicei.
absent-withdrawn = Anunțul tău a fost retras.
to-childs-kita = La grădinița acestui copil
note-is-public = Bilețelul tău îl citește oricine are linkul. Copilul e bolnav? Spune-i doar echipei:
my-cards = Carduri
enter-card = Introdu cardul copilului
enter-card-help = Cu cardul de la grădiniță poți anunța aici absența copilului. Scrie codul sau lipește adresa lui.
code-on-card = Codul de pe card
keep-card = Adaugă
card-added = Cardul a fost adăugat.
card-incomplete = Acesta nu este codul unui card. Numărul de litere și cifre din cod: { $length }.
card-dead = Acest card nu este valabil. Verifică codul sau cere un card nou echipei grădiniței.
card-not-kept = Acest browser nu poate păstra cardul. Deschide-l în browserul tău obișnuit, nu într-o fereastră privată.
card-has-ended = Un card de pe acest dispozitiv nu mai este valabil. Echipa grădiniței îți poate da altul. Până atunci, te rugăm să suni dacă lipsește copilul.
forget-card = Elimină
forget-card-help = Acest dispozitiv uită cardul și copilul. Cardul rămâne valabil, iar absențele anunțate rămân.
card-forgotten = Cardul a fost eliminat de pe acest dispozitiv.
install-needs-card = Introdu acolo încă o dată codul de pe cardul copilului.
council-band = De la comitetul de părinți

## Questions, appointments and messages for a child

only-with-card = Doar pentru familiile cu card
asks-consent = Acord
asks-emergency-care = Îngrijire de urgență
asks-holiday-care = Îngrijire în vacanță
asks-own = O întrebare pentru fiecare copil
answer-until = Răspuns până { $day }
answers-closed = Termenul a trecut.
asked-anew = Anunțul s-a schimbat. Răspunsurile anterioare nu mai contează. Te rugăm să-l citești din nou.
answer-by-card = Răspunde cu cardul copilului tău sau spune-i echipei.
no-answer-yet = Niciun răspuns
answer-missing-for = Te rugăm să răspunzi pentru { $names }
give-answer = Răspunde
own-answer-for = Răspuns pentru { $name }
own-answer-so-far = Până acum: { $answer }
own-answer-arrived = Răspunsul tău a ajuns.
own-comment = Comentariu
choose-one = Alege un răspuns
choose-several = Alege unul sau mai multe
care-on-which-days = În ce zile vine copilul tău?
care-on-all-days = În toate zilele
care-days-help = Dacă nu ai nevoie de îngrijire, trimite fără nicio zi bifată.
no-care-needed = Nu e nevoie de îngrijire
places-not-given-yet = Echipa nu a decis încă.
child-has-place = { $name } are loc.
child-has-no-place = Din păcate, nu este loc pentru { $name }.
seen-for-children = Marcat ca văzut pentru { $names }.
childs-appointment = Programare pentru { $name }: { $time }
book = Rezervă
unbook = Anulează
booked = Programarea este făcută.
unbooked = Programarea este anulată.
booked-another-meanwhile = Copilul tău are între timp altă programare. Aceea rămâne.
family-thread-of = Mesaje: { $name }
family-thread-readers = Citesc echipa grupei și toți cei care au un card pentru { $name }.
not-for-emergencies = Nu pentru urgențe: atunci te rugăm să suni.
family-thread-closed = La această grădiniță poți doar să răspunzi la un mesaj al echipei. Te rugăm să suni.
say-picked-up-by-another = Astăzi altcineva ia copilul.
say-comes-later = Astăzi venim mai târziu.
say-please-call = Vă rugăm să sunați.
arrived-at-kita = A ajuns la grădiniță
read-by-team = Citit de echipă
message-from-team = Mesaj de la echipă
message-unconfirmed = Poate că mesajul tău nu a ajuns. Trimite-l din nou sau sună.
