## Shared with the staff app, so these address nobody

language-switch = Sprache
imprint = Impressum
terms = Nutzungsbedingungen
accessibility = Barrierefreiheit
privacy = Datenschutz
close = Schließen
cancel = Abbrechen
loading = Lädt …
try-again = Noch einmal versuchen
unreachable = Keine Verbindung. Bitte gleich noch einmal versuchen.
optional = freiwillig
characters-left = Zeichen übrig: { $count }
characters-over = Zeichen zu viel: { $count }
info = Info
offer = Biete
wanted = Suche
lost-and-found = Fundsachen
event = Termin
help = Hilfe
edited = bearbeitet
until = hängt bis { $day }
from-team = Vom Kita-Team
date = Datum
time = Uhrzeit
tab-label = Wofür
tab-label-missing = In einer Zeile der Liste fehlt noch, wofür man sich einträgt.
tab-places = Plätze
add-tab = Zeile hinzufügen
remove-tab = Zeile entfernen
places-free =
    { $count ->
        [one] 1 Platz frei
       *[other] { $count } Plätze frei
    }
tab-full = vergeben
reason-spam = Spam oder Werbung
reason-offensive = Beleidigend oder verletzend
reason-personal-data = Verrät Privates über andere
reason-illegal = Rechtswidrig
reason-child-abuse = Sexueller Missbrauch von Kindern
reason-other = Etwas anderes

## The board

boards = Pinnwände
filter = Nach Kategorie filtern
all = Alle
older-notes = Ältere Zettel laden
older-notes-came =
    { $count ->
        [0] Keine älteren Zettel mehr.
        [one] 1 älterer Zettel geladen.
       *[other] { $count } ältere Zettel geladen.
    }
no-match-title = Dazu hängt hier nichts
no-match = Wähle eine andere Kategorie oder „Alle“.
empty-title = Noch hängt hier nichts
empty = Gummistiefel zu verschenken? Mütze verloren? Häng den ersten Zettel auf, ganz ohne Anmeldung.
empty-and-closed = Schau später wieder vorbei.
paused = Die Pinnwände sind gerade pausiert. Du kannst alles lesen und eigene Zettel abnehmen, aber nichts aufhängen oder ans Team senden.
read-only = Hier kannst du gerade nur lesen und eigene Zettel abnehmen. Das hat das Kita-Team so eingestellt.
no-boards-title = Noch keine Pinnwand
no-boards = Dein Link stimmt, aber das Kita-Team hat noch keine Pinnwand angelegt.
board-gone-title = Diese Pinnwand gibt es nicht mehr
board-gone = Die übrigen Pinnwände deiner Kita findest du oben.
dead-link-title = Dieser Link funktioniert nicht
dead-link = Vielleicht fehlt ein Stück, oder deine Kita hat einen neuen Link. Frag einfach das Kita-Team danach.
not-loaded-title = Die Pinnwand lädt gerade nicht
stale = Die Pinnwand lässt sich gerade nicht aktualisieren. Du siehst den letzten Stand.

## The form

pin = Zettel aufhängen
new-note = Neuer Zettel
category = Worum geht es?
title = Überschrift
text = Text
author = Dein Name
contact = Telefon oder E-Mail
contact-hint = Das sehen alle, die den Link haben.
expires-on = Hängt bis
submit = Aufhängen
sending = Wird gesendet …
discard = Verwerfen
draft-restored = Dein Entwurf ist noch da.
text-is-kept = Dein Text bleibt erhalten.
title-missing = Bitte gib deinem Zettel eine Überschrift.
too-long = „{ $field }“ ist zu lang. Es passen { $limit } Zeichen.
must-wait = Gerade kamen sehr viele Zettel. Du kannst deinen { $when } aufhängen.
pinned = Dein Zettel hängt.

## Own notes

yours = Dein Zettel
edit = Bearbeiten
edit-title = Zettel bearbeiten
save = Speichern
saved = Deine Änderung ist gespeichert.
day-missing = Bitte wähle einen Tag.
remove = Abnehmen
remove-title = Zettel abnehmen?
remove-warning = Er verschwindet für alle und lässt sich nicht zurückholen.
removed = Dein Zettel ist abgenommen.
private-link = Privater Link
private-link-help = Dieser Link bringt deine Gruppen, Zettel, Plätze und Stimmen von heute in einen anderen Browser. Heb ihn auf und gib ihn nicht weiter.
forgetful-browser = Dieser Browser kann vergessen, was dir gehört.
copy = Link kopieren
copied = Der Link ist kopiert.
copy-by-hand = Bitte markiere den Link und kopiere ihn selbst.
private-link-dead = Dieser Zettel hängt nicht mehr, oder der private Link ist unvollständig.

## News from the team, and dates

new-mark = Neu
notices = Mitteilungen des Kita-Teams
repeat-weekly = Jede Woche bis { $day }
repeat-every = Alle { $weeks } Wochen bis { $day }
repeat-except = nicht am { $days }
add-to-calendar = In den Kalender

## What unfolds in the form

fold-contact = Name, Kontakt und Antworten
fold-event = Mit Datum
fold-tabs = Mit Liste zum Eintragen
fold-expiry = Wie lange er hängt
tabs-help = Andere tragen sich ein, zum Beispiel für „Kuchen“ oder „Ich nehme es“. Die Namen sehen nur du und das Kita-Team.

## Tear-off tabs

take = Eintragen
take-help = Name und Nachricht sehen nur das Kita-Team und wer den Zettel aufgehängt hat.
message = Nachricht
name-missing = Bitte gib deinen Namen an.
taken = Du bist eingetragen.
your-place = Du bist dabei
give-back = Austragen
give-back-help = Du bist hier eingetragen. Wenn du dich austrägst, wird der Platz für andere frei.
given-back = Dein Platz ist wieder frei.
no-takers = Bisher niemand.
free-place = Freigeben
free-place-warning = { $name } ist dann nicht mehr eingetragen und erfährt das in Kibo.

## Reports

report = Melden
report-help = Das Kita-Team sieht sich den Zettel an. Es erfährt nicht, wer ihn gemeldet hat.
reason = Was stimmt nicht?
reason-missing = Bitte wähle einen Grund.
hint = Hinweis
tell-operator = Auch dem Betreiber dieser Seite als rechtswidrig melden
why-illegal = Warum ist der Inhalt rechtswidrig?
email = Deine E-Mail-Adresse
operator-help = Name und Adresse bekommt nur der Betreiber, per E-Mail.
good-faith = Ich bin in gutem Glauben überzeugt, dass meine Angaben richtig und vollständig sind.
reported = Danke. Das Kita-Team hat deine Meldung.
operator-told = Auch der Betreiber ist benachrichtigt.
operator-not-told = Die Meldung ist gespeichert, aber die E-Mail an den Betreiber ist noch nicht hinausgegangen.
report-paused = Solange die Kita pausiert ist, kannst du hier nichts melden. Sprich bitte das Kita-Team an.
write-to-operator = Rechtswidrige Inhalte kannst du dem Betreiber direkt schreiben:

## The bell and the home screen

bell-off = Benachrichtigen
bell-on = Benachrichtigungen sind an
bell-title = Benachrichtigungen
push-denied = Dein Browser erlaubt dieser Seite keine Benachrichtigungen. Erlaube sie in den Website-Einstellungen neben der Adresse oder in den Einstellungen deines Telefons, und tippe dann noch einmal auf die Glocke.
push-unsupported = Dieser Browser kann keine Benachrichtigungen empfangen. Wenn du den Link in einem Chat geöffnet hast, öffne ihn in deinem normalen Browser.
push-failed = Dein Browser konnte die Benachrichtigungen nicht einrichten. Versuch es später noch einmal, und nicht in einem privaten Fenster.
marks-instead = Was du noch nicht gesehen hast, ist auch so mit „Neu“ markiert.
install-help = Auf iPhone und iPad (ab iOS 16.4) kommen Benachrichtigungen nur an, wenn die Pinnwand auf dem Home-Bildschirm liegt:
install-step-share = Tippe in Safari auf „Teilen“.
install-step-add = Wähle „Zum Home-Bildschirm“.
install-step-open = Öffne die Pinnwand von dort und tippe auf die Glocke.
new-link = Neuer Link oder Code
open-link = Öffnen
new-link-dead = Dieser Code funktioniert nicht. Ist er vollständig?

## Dates, polls and appointments

urgent-from-team = Dringend · Vom Kita-Team
calendar = Kalender
standing-info = Infos
no-dates = Gerade steht kein Termin an.
subscribe = Kalender abonnieren
subscribe-help = Einmal abonniert, stehen die Termine des Teams in deinem Kalender. Änderungen kommen von selbst an, manchmal erst nach einem Tag.
subscribe-in-app = In der Kalender-App öffnen
subscribe-at-google = Android: in Google Kalender eintragen
subscribe-at-google-help = Klappt das am Handy nicht, mach es einmal am Computer. Schalte den Kalender danach in den Einstellungen der Kalender-App ein.
subscribe-by-address = Oder füge diese Adresse in deinem Kalender hinzu, bei Google unter „Per URL“:
link-title = Diese Seite öffnen?
link-warning = Der Link stammt nicht vom Kita-Team. Er führt zu:
poll-one = Umfrage ohne Namen
poll-several = Umfrage ohne Namen, mehrere Antworten möglich
voters =
    { $count ->
        [one] 1 Stimme
       *[other] { $count } Stimmen
    }
poll-until = läuft bis { $day }
poll-is-closed = beendet
vote = Abstimmen
choose-answer = Bitte wähle eine Antwort.
vote-counted = Deine Stimme ist gezählt.
mark-seen = Ich habe es gesehen
seen-counted = Als gesehen gezählt.
appointment-free = frei
appointment-over = vorbei
your-appointment = Dein Termin: { $time }
swap-help = Dein bisheriger Termin wird dafür frei: { $time }
place-lost = „{ $title }“: Du bist nicht mehr für „{ $tab }“ eingetragen. Der Platz wurde freigegeben oder ist entfallen.
date-moved = „{ $title }“ hat einen neuen Termin ({ $date }). Du bist weiter eingetragen.
date-removed = „{ $title }“ hat kein Datum mehr. Du bist weiter eingetragen.
responses-closed = Das Team hat diese Pinnwand auf „nur lesen“ gestellt. Mitmachen geht gerade nicht.
check-year = Bitte das Jahr prüfen. Es hat vier Ziffern.

## The start page, replies and the search

sections = Bereiche
done = Fertig
go-on-with-mine = Mit meinem Entwurf weitermachen
start-tab = Start
search-tab = Suchen
mine-tab = Meins
next-dates = Heute und demnächst
today = Heute
tomorrow = Morgen
for-you = Für dich
changed-mark = Geändert
changed-since-sign-up = Du bist hier eingetragen.
nothing-new = Sonst gibt es nichts Neues.
also-up = Hängt außerdem
unread-count = { $count } neu
further = Weitere: { $count }
info-tab = Infos
notice-menu = Mehr zu dieser Mitteilung
other-kitas = Meine anderen Kitas
welcome = Willkommen
which-groups = In welche Gruppe geht dein Kind?
want-bell = Willst du erfahren, wenn es Neues gibt?
please-confirm = Bitte lies und bestätige
please-book = Bitte wähle einen Termin
please-vote = Bitte stimm ab
my-groups = Meine Gruppen
groups-help = Startseite, Kalender und Glocke zeigen dann nur diese Gruppen und das, was für alle ist. Ohne Haken siehst du alles.
which-board = Auf welche Pinnwand?
bell-lost = Dein Browser hat die Benachrichtigungen beendet. Tippe auf die Glocke, um sie wieder einzuschalten.
bell-unconfirmed = Benachrichtigungen: noch nicht bestätigt
bell-silent = Das Team hat die Benachrichtigungen ausgeschaltet für: { $names }
install-keeps-nothing = Die App dort kennt deine Gruppen, Zettel und Plätze noch nicht. Kopiere vorher deinen privaten Link, und füge ihn dort unter „Meins“ ein.
offline-since = Keine Verbindung. Du siehst die Mitteilungen und Termine des Teams, Stand { $time }.
updating-since = Stand { $time }. Wird aktualisiert …
share = Teilen
share-help = Dieser Link öffnet auch alles andere in deiner Kita. Gib ihn nur an ihre Familien weiter.
post-gone-title = Das hängt nicht mehr
post-gone = Es wurde abgenommen oder ist abgelaufen.
post-needs-card = Oder es öffnet sich nur mit der Karte eines Kindes aus dieser Gruppe.
search = Finden
search-label = In allen Zetteln und Mitteilungen
nothing-found-title = Nichts gefunden
nothing-found = Versuch es mit weniger Wörtern oder einem Wortteil.
my-notes = Meine Zettel
my-places = Hier bin ich eingetragen
my-votes = Meine Stimmen
nothing-mine = Hier stehen deine Zettel, Plätze und Stimmen, sobald du welche hast.
other-browser = Auf ein anderes Gerät mitnehmen
other-browser-help = Ohne Konto weiß nur dieser Browser, was dir gehört. Dein privater Link nimmt es mit.
paste-private-link = Privaten Link hier einfügen
adopt = Übernehmen
private-link-adopted = Übernommen, soweit es noch hängt.
private-link-incomplete = Das ist kein vollständiger privater Link. Bitte kopiere ihn noch einmal ganz.
reply = Antworten
send-reply = Senden
reply-help = Das lesen nur das Kita-Team und wer den Zettel aufgehängt hat. Zurückschreiben geht hier nicht: Sag dazu, wie man dich erreicht.
reply-sent = Deine Antwort ist gesendet.
allow-replies = Andere dürfen mir antworten
reply-count =
    { $count ->
        [one] 1 Antwort
       *[other] { $count } Antworten
    }
sign-up-count =
    { $count ->
        [one] 1 Eintragung
       *[other] { $count } Eintragungen
    }
goes-with-it = Das geht dabei verloren: { $responses }
report-reply-help = Das Kita-Team sieht sich diese Antwort auf deinen Zettel an.
signed-up-unsure = Du bist eingetragen, aber vielleicht nicht mit diesen Angaben. Sende sie noch einmal, um sicherzugehen.
note-has-arrived = Dein früherer Versuch ist doch angekommen und hängt so. Was du seitdem geändert hast, ist noch nicht gespeichert.
correct-that-note = Diesen Zettel damit ändern
pin-as-second = Als zweiten Zettel aufhängen
note-changed-since = Der Zettel wurde geändert, seit du diesen Entwurf angefangen hast. So hängt er jetzt:
decide-on-draft = Bitte entscheide erst, ob du mit deinem Entwurf weitermachst oder ihn verwirfst.
no-edits-left = Dieser Zettel wurde schon zehnmal geändert. Jetzt lässt sich nur noch ändern, wie lange er hängt.
gone-before-date = Der Zettel hängt nur bis { $day }, also nicht bis zu seinem Datum.

## Pictures, PDFs and approval

fold-photos = Fotos
take-photo = Foto aufnehmen
choose-photos = Foto auswählen
choose-files = PDF oder Bild auswählen
no-children-in-pictures = Bitte keine Kinder zeigen. Alle, die den Link haben, können die Bilder sehen.
no-more-files = Mehr als { $limit } passen nicht. Die übrigen wurden weggelassen.
file-description = Was ist zu sehen? (freiwillig)
remove-file = Entfernen
file-too-big = Die Datei ist größer als { $limit } MB. Bitte verkleinern.
file-too-big-for-proxy = Dieser Server nimmt so große Dateien nicht an. Bitte verkleinern oder dem Betreiber Bescheid geben.
file-has-not-arrived = Eine Datei ist nicht angekommen. Bitte noch einmal versuchen oder sie entfernen.
pdf-keeps-metadata = Aus diesem PDF kann Kibo versteckte Angaben wie den Autor oder den Aufnahmeort von Fotos nicht entfernen. Vielleicht ist es geschützt oder signiert. Alle, die den Link haben, können sie lesen. Wer das nicht will, druckt es als neues PDF und wählt dieses aus.
pdf-keeps-metadata-send-again = Ein PDF behält seine versteckten Angaben. Bitte entfernen oder, wenn das in Ordnung ist, noch einmal senden.
upload-has-lapsed = Diese Datei muss noch einmal gesendet werden.
choose-file-again = Diese Datei ist nicht mehr da. Bitte entfernen und neu auswählen.
picture-number = Bild { $number }
picture-of = Bild { $number } von { $all }
previous-picture = Voriges
next-picture = Nächstes
team-approves-first = Andere Eltern sehen diesen Zettel erst, wenn das Team ihn freigegeben hat.
sent-for-approval = Dein Zettel wartet auf die Freigabe.
note-is-waiting = Wartet auf Freigabe durch das Team
note-was-refused = Das Team hat diesen Zettel nicht freigegeben. Nur du siehst ihn.
place-in-doubt = „{ $title }“ hängt gerade nicht aus. Dein Eintrag für „{ $label }“ gilt nur, falls der Zettel wiederkommt.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] in { $count } Minute
   *[other] in { $count } Minuten
}
in-hours = { $count ->
    [one] in { $count } Stunde
   *[other] in { $count } Stunden
}
translate = Übersetzen
machine-translated = Maschinell übersetzt
show-original = Original zeigen
week-on-paper = Die Woche zum Drucken
year-on-paper = Schließtage zum Drucken
link-ends = Dieser Link gilt nur noch bis { $day } – neuen Code eingeben
link-ends-help = Der Code steht auf dem neuen Plakat in der Kita. Deine Gruppen, Zettel, Plätze und Benachrichtigungen bleiben. Den Kalender musst du danach neu abonnieren.
that-is-the-old-link = Das ist noch der alte Code. Der neue steht auf dem neuen Plakat.

## Cards and absences

my-children = Meine Kinder
absent-report = Abwesend melden
absent-who = Wer?
absent-when = Wann?
absent-other-days = Andere Tage
absent-first-day = Erster Tag
absent-last-day = Letzter Tag
absent-why = Warum?
absent-ill = Krank
absent-holiday = Urlaub
absent-other = Anderes
absent-with-message = Mit Nachricht
absent-message-help = Du musst keine Krankheit nennen.
private-to-child = Das sehen nur das Team und wer die Karte deines Kindes hat.
absent-consent = Mit dem Senden willigst du ein, dass die Kita es bis 30 Tage danach speichert.
absent-send = Senden
absent-child-missing = Bitte wähle ein Kind.
absent-already = Für { $name } schon gemeldet: { $absence }
absent-arrived = Deine Meldung ist angekommen.
absent-not-arrived = { $names }: Das ist NICHT angekommen. Bitte ruf in der Kita an.
absent-unseen = Meldung ist angekommen
absent-seen = Vom Team gesehen
absent-by-team = Vom Team eingetragen
absent-change = Ändern
absent-change-title = Meldung ändern
absent-withdraw = Meldung zurücknehmen
absent-withdraw-help = Das Team erwartet { $name } dann wie sonst.
absent-withdrawn = Deine Meldung ist zurückgenommen.
to-childs-kita = Zur Kita dieses Kindes
note-is-public = Deinen Zettel lesen alle, die den Link haben. Ist dein Kind krank? Sag es nur dem Team:
my-cards = Karten
enter-card = Karte deines Kindes eingeben
enter-card-help = Mit der Karte aus deiner Kita kannst du dein Kind hier abwesend melden. Tippe ihren Code ein oder füge ihre Adresse ein.
code-on-card = Code auf der Karte
keep-card = Hinzufügen
card-added = Die Karte ist hinzugefügt.
card-incomplete = Das ist kein Code einer Karte. Er hat { $length } Buchstaben und Ziffern.
card-dead = Diese Karte gilt nicht. Bitte prüfe den Code oder bitte das Kita-Team um eine neue Karte.
card-not-kept = Dieser Browser kann die Karte nicht speichern. Bitte öffne sie in deinem gewohnten Browser und nicht in einem privaten Fenster.
card-has-ended = Eine Karte auf diesem Gerät gilt nicht mehr. Das Kita-Team kann dir eine neue geben. Ruf bis dahin bitte an, wenn dein Kind nicht kommt.
forget-card = Entfernen
forget-card-help = Dieses Gerät vergisst die Karte und das Kind. Die Karte gilt weiter, und was gemeldet ist, bleibt.
card-forgotten = Die Karte ist von diesem Gerät entfernt.
install-needs-card = Gib dort den Code von der Karte deines Kindes noch einmal ein.
council-band = Vom Elternbeirat

## Questions, appointments and messages for a child

only-with-card = Nur für Familien mit Karte
asks-consent = Einverständnis
asks-emergency-care = Notbetreuung
asks-holiday-care = Ferienbetreuung
asks-own = Eine Frage für jedes Kind
answer-until = Antwort bis { $day }
answers-closed = Die Frist ist vorbei.
asked-anew = Die Mitteilung hat sich geändert. Frühere Antworten gelten nicht mehr. Bitte lies sie noch einmal.
answer-by-card = Bitte antworte mit der Karte deines Kindes oder sag dem Team Bescheid.
no-answer-yet = Keine Antwort
answer-missing-for = Bitte antworte für { $names }
give-answer = Antworten
own-answer-for = Antwort für { $name }
own-answer-so-far = Bisher: { $answer }
own-answer-arrived = Deine Antwort ist angekommen.
own-comment = Anmerkung
choose-one = Wähle eine Antwort
choose-several = Wähle eine oder mehrere
care-on-which-days = An welchen Tagen kommt dein Kind?
care-on-all-days = An allen Tagen
care-days-help = Du brauchst keine Betreuung? Dann wähle keinen Tag und tippe auf „Senden“.
no-care-needed = Keine Betreuung nötig
places-not-given-yet = Das Team hat noch nicht entschieden.
child-has-place = { $name } hat einen Platz.
child-has-no-place = Für { $name } gibt es leider keinen Platz.
seen-for-children = Als gesehen gezählt für { $names }.
childs-appointment = Termin für { $name }: { $time }
book = Buchen
unbook = Absagen
booked = Der Termin ist gebucht.
unbooked = Der Termin ist abgesagt.
booked-another-meanwhile = Dein Kind hat inzwischen einen anderen Termin. Der bleibt bestehen.
family-thread-of = Nachrichten: { $name }
family-thread-readers = Das lesen das Team der Gruppe und alle, die eine Karte für { $name } haben.
not-for-emergencies = Nicht für Notfälle: Ruf dann bitte an.
family-thread-closed = In dieser Kita kann man nur auf eine Nachricht des Teams antworten. Bitte anrufen.
say-picked-up-by-another = Heute holt jemand anderes ab.
say-comes-later = Wir kommen heute später.
say-please-call = Bitte anrufen.
arrived-at-kita = In der Kita angekommen
read-by-team = Vom Team gelesen
message-from-team = Nachricht vom Team
message-unconfirmed = Deine Nachricht ist vielleicht nicht angekommen. Bitte sende sie noch einmal oder ruf an.
