### Parents (“du”) and staff (“Sie”) read the same refusals, so these address nobody.

## Any request

suspicious = Das hat nicht geklappt. Bitte die Seite neu laden und es noch einmal versuchen.
kita-paused = Diese Kita ist gerade pausiert. Die Zettel bleiben lesbar, aber es kommt nichts Neues dazu.
board-read-only = Das Team hat diese Pinnwand auf „nur lesen“ gestellt.
not-found = Das gibt es nicht oder nicht mehr.
duplicate-note = Ein Zettel mit diesem Text hängt schon an dieser Pinnwand.
already-reported = Dieser Zettel ist schon gemeldet. Das Team weiß Bescheid.
unavailable = Kibo ist gerade nicht erreichbar. Bitte gleich noch einmal versuchen.
too-many-attempts = Das waren zu viele Versuche in kurzer Zeit. In { $wait } geht es wieder.
quota-used-up = Hier ist gerade ungewöhnlich viel los. In { $wait } geht es wieder.
operator-reports-exhausted = Heute gehen keine weiteren Meldungen an den Betreiber. Bitte ohne diese Option melden oder an { $address } schreiben.

## Typed text

text-empty = Dieses Feld darf nicht leer sein.
text-too-long = Das ist zu lang: Es passen höchstens { $limit } Zeichen.
text-too-many-marks = Ein Zeichen trägt zu viele Akzente oder Zusatzzeichen.
address-invalid = Das ist keine E-Mail-Adresse der Form name@example.org.
address-without-ending = Dieser E-Mail-Adresse fehlt die Endung, zum Beispiel .de oder .com.

## The API

request-too-large = Die Anfrage ist größer als { $limit } KiB.
request-too-slow = Die Anfrage kam nicht innerhalb von { $seconds } Sekunden an. Bitte noch einmal versuchen.

## Notes and notices

day-too-far-ahead = Dieser Tag liegt mehr als zwei Jahre in der Zukunft.
day-in-the-past = Dieser Tag ist schon vorbei.
expiry-too-late = Ein Zettel kann höchstens { $days } Tage hängen.
too-many-edits = Ein Zettel lässt sich höchstens { $limit }-mal ändern.
too-many-tabs = Eine Liste kann höchstens { $limit } Zeilen haben.
tab-places-invalid = Eine Zeile hat 1 bis { $limit } Plätze.
tab-full = Hier sind schon alle Plätze vergeben.

## Notifications

push-service-unknown = Kibo kennt den Push-Dienst dieses Browsers nicht.
too-many-subscribers = Diese Pinnwand kann keine weiteren Geräte benachrichtigen.

## Reports

report-needs-explanation = Für den Betreiber bitte erklären, warum der Inhalt rechtswidrig ist.
report-needs-sender = Der Betreiber braucht Namen und E-Mail-Adresse, um zu antworten.
report-needs-good-faith = Bitte bestätigen, dass die Angaben nach bestem Wissen richtig und vollständig sind.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
wait-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }

## Dates and responses

event-needs-start-time = Zu einem Ende gehört auch eine Anfangszeit.
event-ends-before-it-begins = Das Ende muss nach dem Anfang liegen.
poll-closed = Diese Umfrage ist beendet.
poll-option-unknown = Diese Antwort gibt es in der Umfrage nicht mehr. Bitte neu wählen.
poll-takes-one-option = In dieser Umfrage geht nur eine Antwort.
too-many-responses = Hier gibt es schon zu viele Antworten. Bitte dem Kita-Team Bescheid sagen.
appointment-has-passed = Dieser Termin ist schon vorbei.
note-takes-no-replies = Auf diesen Zettel kann man nicht antworten.
note-changed-meanwhile = Der Zettel wurde inzwischen geändert. Diese Änderung wurde nicht gespeichert.
tab-places-below-taken = Bei „{ $label }“ sind schon { $taken } Plätze vergeben. Weniger geht erst, wenn welche frei werden.

## Pictures and PDFs

file-empty = Die Datei ist leer. Bitte noch einmal auswählen.
file-too-large = Die Datei ist größer als { $limit } MB. Bitte verkleinern.
file-has-too-many-pixels = Das Bild hat zu viele Pixel: Es gehen bis zu { $limit } Megapixel und 20.000 Pixel je Seite. Bitte verkleinern.
file-too-demanding = Diese Datei braucht zum Öffnen zu viel Speicher oder Zeit. Bitte neu speichern oder ein Bildschirmfoto davon machen.
file-damaged = Die Datei ist unvollständig oder beschädigt. Bitte neu speichern und noch einmal auswählen.
file-is-no-picture = Hier gehen nur Bilder als JPEG, PNG oder WebP. Ein Foto oder Bildschirmfoto davon geht auch.
file-is-no-pdf = Die Datei gibt sich als PDF aus, ist aber ein Bild. Bitte als Bild speichern.
upload-broke-off = Das Hochladen ist abgebrochen. Bitte noch einmal versuchen.
upload-too-slow = Die Datei ist nicht in { $seconds } Sekunden angekommen. Bitte mit besserem Empfang noch einmal versuchen.
upload-gone = Eine Datei ist nicht mehr da oder hängt schon woanders. Bitte entfernen und neu hinzufügen.
too-many-files = Zu viele Dateien: Es gehen höchstens { $limit }.
description-without-file = Es gibt mehr Beschreibungen als Dateien.
board-takes-no-photos = Auf dieser Pinnwand hat das Team Fotos ausgeschaltet. Ohne Foto geht es.
pictures-used-up = Heute wurden hier schon sehr viele Fotos hochgeladen. In { $wait } geht es wieder, ohne Foto sofort.
parents-pictures-full = Der Platz für Fotos ist in dieser Kita voll. Ohne Foto geht es, und das Team kann Platz schaffen.
server-files-full = Der Platz für Dateien ist auf diesem Server voll. Ohne Datei geht es. Bitte dem Betreiber Bescheid geben.

## Translation

not-translated = Die Übersetzung klappt gerade nicht. Bitte später noch einmal versuchen.
translations-used-up = Heute wurde hier schon sehr viel übersetzt. Bitte in { $wait } noch einmal versuchen.
months-translations-used-up = Für diesen Monat sind die Übersetzungen aufgebraucht.

## Cards and absences

card-unknown = Diese Karte gilt nicht. Bitte den Code prüfen oder das Kita-Team um eine neue Karte bitten.
absence-ends-before-it-begins = Der letzte Tag darf nicht vor dem ersten liegen.
absence-too-long = Eine Abmeldung gilt für höchstens { $limit } Tage.
absence-too-far-ahead = Dieser Tag liegt mehr als ein Jahr in der Zukunft.
absence-was-withdrawn = Diese Abmeldung wurde inzwischen zurückgenommen.
absence-changed-meanwhile = Diese Abmeldung wurde inzwischen geändert. Bitte noch einmal ansehen.
too-many-absences = Für ein Kind gehen höchstens { $limit } Abmeldungen im Voraus.
too-many-cards-at-once = Auf einem Gerät gehen höchstens { $limit } Karten.

## Questions and messages

question-closed = Die Frist für diese Frage ist vorbei.
question-changed-meanwhile = Diese Frage wurde inzwischen geändert. Bitte noch einmal lesen.
answer-option-unknown = Diese Antwort steht nicht zur Wahl. Bitte neu wählen.
answer-needs-option = Bitte eine Antwort wählen.
answer-takes-one-option = Bei dieser Frage geht nur eine Antwort.
consent-needs-name = Bitte den Namen der Person eintragen, die antwortet.
team-starts-threads = In dieser Kita kann man nur auf eine Nachricht des Teams antworten. Bitte anrufen.
