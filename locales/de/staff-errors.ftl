## Any request

name-looks-like-link = Der Name der Kita darf nicht wie eine Internetadresse aussehen.
invalid-invitation-role = Als Leitung wird niemand eingeladen. Die Kita lässt sich danach übergeben.
unauthenticated = Bitte erst anmelden.
sign-up-closed = Ein Konto gibt es hier nur mit einer offenen Einladung an genau diese Adresse.
email-domain-not-allowed = Adressen dieser Domain sind hier nicht zugelassen. Bitte die dienstliche Adresse verwenden.
too-many-invitations = Das waren zu viele Einladungen. In { $wait } geht es wieder; frühere Einladungen gelten weiter.

## Accounts

link-in-account-name = Ein Name darf keine Internetadresse enthalten.
address-taken = Zu dieser Adresse gibt es schon ein Konto.
account-unknown = Zu dieser Adresse gibt es kein Konto. `kibo account create` legt eines an.
token-lifetime-invalid = Ein Token gilt 1 bis 365 Tage.
too-many-tokens = Ein Konto kann höchstens { $limit } API-Tokens haben.
address-unchanged = Das ist schon die Adresse des Kontos.
wrong-password = Das Passwort stimmt nicht.
not-by-api-token = Ein API-Token darf Kitas verwalten, aber keine löschen oder übergeben, und nicht das Konto ändern.
mail-link-dead = Dieser Link ist abgelaufen, wurde schon benutzt oder durch einen neueren ersetzt.
passkey-refused = Der Passkey wurde nicht angenommen: Er ist hier unbekannt, oder die Anfrage ist abgelaufen.
passkey-needs-a-domain = Passkeys gehen nicht, solange PUBLIC_URL eine IP-Adresse ist.
passkey-unreadable = Das ist keine WebAuthn-Antwort in JSON: { $cause }
too-many-passkeys = Ein Konto kann höchstens { $limit } Passkeys haben.
password-length-invalid = Das Passwort muss 12 bis 128 Zeichen haben.
password-too-common = Dieses Passwort ist zu leicht zu erraten. Gut sind zum Beispiel vier zufällige Wörter.
password-is-own-address = Die eigene E-Mail-Adresse ist als Passwort zu leicht zu erraten.
sign-in-refused = Adresse oder Passwort stimmen nicht, oder die Adresse ist noch nicht bestätigt.
totp-wrong-code = Der Code stimmt nicht oder wurde schon benutzt.
totp-off = Die Authenticator-App ist nicht eingerichtet.
totp-already-on = Die Authenticator-App ist schon eingerichtet. Für eine neue bitte erst ausschalten.

## The API

answer-too-large = Die Antwort bräuchte mehr als { $limit } MiB. Bitte weniger Felder abfragen. Eine Mutation wurde trotzdem ausgeführt.
export-only-from-the-app = Der Export lässt sich nur aus Kibo selbst starten.
query-too-many-values = Die Variablen haben mehr als { $limit } Werte, jede Verwendung mitgezählt (values).
query-too-much-text = Die Argumente haben mehr als { $limit } KiB Text, jede Verwendung mitgezählt.
query-too-nested = Die Klammern der Abfrage sind tiefer als { $limit } Ebenen verschachtelt (bracket nesting).
query-too-deep = Die Abfrage ist tiefer als { $limit } Ebenen (depth).
query-too-many-directives = Die Abfrage hat mehr als { $limit } Direktiven (directives).
query-too-many-aliases = Die Abfrage hat mehr als { $limit } Aliase oder wiederholte Felder (aliases).
query-too-many-nodes = Die Abfrage hat mit aufgelösten Fragmenten mehr als { $limit } Knoten (nodes).
query-name-too-long = Ein Name in der Abfrage ist länger als { $limit } Zeichen (name).
query-open-string = Ein String der Abfrage endet nicht.
query-second-mutation = Eine Mutation darf nur ein Feld auf oberster Ebene haben.
query-fragment-cycle = Das Fragment { $fragment } enthält sich selbst.
mutation-needs-post = Eine Mutation braucht POST.
request-not-json = Der Content-Type muss application/json sein. Formulare und Uploads werden nicht angenommen.
request-is-batch = Batches werden nicht angenommen: bitte eine Operation pro Anfrage.
request-unreadable = Die Anfrage ist nicht lesbar: { $cause }

## Kitas and teams

invitation-for-someone-else = Diese Einladung ging an eine andere Adresse als die dieses Kontos.
already-a-member = Diese Person ist schon im Team.
team-full-with-invitations = Ein Team hat für diese Rolle höchstens { $limit } Plätze, und offene Einladungen zählen mit. Bitte erst eine zurückziehen.
too-many-boards = Eine Kita kann höchstens { $limit } Pinnwände haben.
evening-network-unknown = Kibo kann dieses WLAN nicht von anderen unterscheiden. Wer Kibo betreibt, muss dafür TRUSTED_PROXIES setzen.
team-full = Ein Team kann höchstens { $limit } Admins haben, die Leitung mitgezählt.
owns-too-many-kitas = Einem Konto können höchstens { $limit } Kitas gehören.
in-too-many-teams = Ein Konto kann höchstens in { $limit } Teams sein.
owner-stays = Wem die Kita gehört, muss sie erst übergeben oder löschen.
last-board-has-open-case = Eine Mitteilung für die ganze Kita ist gemeldet. Bitte entscheiden Sie darüber, bevor Sie die letzte Pinnwand löschen.
notice-has-lost-its-boards = Die Pinnwand dieser Mitteilung wurde gelöscht. Bitte wählen Sie, wo sie hängen soll.
notice-is-still-up = Diese Mitteilung hängt. Endgültig löschen lässt sie sich erst, wenn sie abgenommen ist.
owned-kita-not-confirmed = Ihnen gehört „{ $kita }“, und Sie haben nicht bestätigt, dass diese Kita mit gelöscht wird. Nichts ist gelöscht.
owned-kita-has-team = Zum Team von „{ $kita }“ gehören noch andere. Bitte übergeben Sie die Kita erst. Nichts ist gelöscht.
kita-is-the-operators = Inzwischen hat der Betreiber diese Kita gelöscht. Nur er kann sie wiederherstellen oder endgültig löschen.
kita-is-not-deleted = Diese Kita ist in Betrieb. Endgültig löschen lässt sich nur eine gelöschte Kita.
too-many-deleted-kitas = Sie haben schon { $limit } gelöschte Kitas. Bitte löschen Sie erst eine davon endgültig.
owner-only = Das darf nur, wem die Kita in Kibo gehört.

## Notes and notices

key-length-invalid = Der Schlüssel muss 22 bis 256 Zeichen haben.
cursor-unreadable = Der Cursor ist nicht lesbar. Erwartet wird der endCursor einer Seite.
notice-not-for-this-kind = Das passt nicht zu dieser Art von Mitteilung.
notice-needs-date = Bitte einen Tag wählen.
notice-needs-time = Bitte eine Uhrzeit angeben.
notice-needs-illness = Bitte eine Krankheit wählen.
notice-needs-items = Bitte wählen, was mitzubringen ist.
notice-ends-before-it-begins = Der letzte Tag liegt vor dem ersten.
notice-takes-no-own-words = Eine Vorlage hat keinen eigenen Titel.
notice-longer-than-a-year = Das wäre mehr als ein Jahr. Bitte den ersten und den letzten Tag prüfen.
too-many-keys = Höchstens { $limit } Schlüssel auf einmal.
key-in-use = Dieser Schlüssel gehört schon zu einem anderen Platz.

## Notifications

push-key-invalid = p256dh muss ein unkomprimierter P-256-Punkt in base64url sein.
push-auth-invalid = auth muss 16 Bytes in base64url haben.
too-many-own-notes = Höchstens { $limit } Zettel auf einmal.

## Reports

case-note-gone = Der Zettel hängt nicht mehr: Er wurde inzwischen entfernt oder ist abgelaufen.
case-already-kept = Jemand aus dem Team hat schon entschieden, den Zettel zu behalten. Er hängt noch.
case-changed = Der Zettel wurde inzwischen geändert oder erneut gemeldet. Er hängt noch, und die Meldung bleibt offen.
more-notes-than-confirmed = Inzwischen sind es mehr Zettel, nämlich { $count }. Noch wurde keiner entfernt. Bitte prüfen und erneut bestätigen.
report-has-no-operator = Hier gibt es keine Meldung an den Betreiber. Bitte ohne diese Option melden.

## Editing notices

notice-needs-board = Bitte mindestens eine Pinnwand wählen, oder die ganze Kita.
notice-board-unknown = Eine der gewählten Pinnwände gibt es in dieser Kita nicht oder nicht mehr.
notice-scheduled-too-late = Eine Mitteilung lässt sich höchstens ein Jahr im Voraus planen.
notice-ends-before-its-date = Die Mitteilung würde vor ihrem Termin verschwinden. Bitte einen späteren letzten Tag wählen.
notice-ends-before-it-shows = Die Mitteilung wäre schon vorbei, wenn sie erscheint.
notice-began-long-ago = Der erste Tag liegt mehr als 30 Tage zurück. Stimmt das Jahr?
repeat-weeks-invalid = Ein Termin wiederholt sich alle 1 bis { $most } Wochen.
repeat-ends-before-it-begins = Die Wiederholung endet vor ihrem ersten Termin.
repeat-too-long = Ein Termin wiederholt sich höchstens zwei Jahre lang. Bitte das Ende prüfen, oder für die Zeit danach eine neue Mitteilung schreiben.
repeat-needs-single-day = Wiederholen lässt sich nur ein Termin, der höchstens einen Tag dauert. Bitte „Letzter Tag“ leer lassen.
repeat-not-with-care = Die Frage nach Not- oder Ferienbetreuung gilt für bestimmte Tage und lässt sich nicht wiederholen.
repeat-leaves-no-day = Alle Tage sind ausgelassen. Mindestens einer muss bleiben.
repeat-has-no-such-day = Am { $day } ist keiner der Termine, also lässt er sich nicht auslassen.
predecessor-unknown = Die Mitteilung, die ersetzt werden soll, gibt es in dieser Kita nicht oder nicht mehr.
notice-part-unknown = Eine id steht doppelt da oder gehört nicht zu dieser Mitteilung.
notice-changed-meanwhile = Jemand anderes hat die Mitteilung inzwischen geändert. Diese Änderung wurde nicht gespeichert.
kita-has-too-many-notices = Eine Kita kann höchstens { $limit } Mitteilungen haben. Bitte erst eine abnehmen.
too-many-urgent-notices = Eine Kita kann höchstens { $limit } dringende Mitteilungen haben. Bitte erst eine abnehmen.
notices-too-long = Die Mitteilungen hätten zusammen mehr als { $limit } MiB Text. Bitte erst eine lange abnehmen.
notices-have-too-many-parts = Die Mitteilungen hätten zusammen mehr als { $limit } Listenzeilen, Termine, Umfrage-Antworten und Dateien; eine Wiederholung zählt 20. Bitte erst eine große abnehmen.
poll-options-invalid = Eine Umfrage hat { $min } bis { $max } Antworten.
poll-has-multiple-votes = Vielleicht wurde schon mit mehreren Antworten abgestimmt. Das lässt sich nicht auf eine beschränken.
notice-has-responses = Eltern haben schon geantwortet. Die Mitteilung lässt sich deshalb nicht mehr auf später verschieben.
poll-closes-before-it-shows = Die Umfrage wäre schon beendet, wenn sie erscheint.
too-many-ids = Es gehen höchstens { $limit } ids.

## Files and approval

file-is-no-picture-or-pdf = Es gehen nur PDFs und Bilder als JPEG, PNG oder WebP. Bitte das Dokument als PDF speichern oder ein Bildschirmfoto machen.
file-is-a-pdf = Die Datei gibt sich als Bild aus, ist aber ein PDF. Bitte mit der Endung .pdf speichern.
team-files-full = Der Platz für die Dateien des Teams ist voll ({ $limit } MB). Bitte Mitteilungen mit Dateien abnehmen, oder frühere und abgenommene endgültig löschen.
pending-note-changed = Der Zettel wurde inzwischen geändert. Bitte die neue Fassung ansehen.
note-already-refused = Jemand aus dem Team hat diesen Zettel schon abgelehnt.
note-already-approved = Dieser Zettel ist schon freigegeben. Er lässt sich auf seiner Pinnwand abnehmen.

## Translation and a new year

no-translation-service = Auf diesem Server ist kein Übersetzungsdienst eingerichtet.
new-year-has-begun = Es gibt schon einen neuen Link, und der alte gilt noch. Sein letzter Tag lässt sich ändern.
old-link-has-ended = Der alte Link gilt schon nicht mehr.
old-link-day-out-of-range = Der letzte Tag muss zwischen heute und in { $days } Tagen liegen.

## The console

operator-only = Das kann nur der Betreiber.
operator-needs-second-factor = Für die Konsole braucht Ihr Konto einen zweiten Faktor oder einen Passkey. Richten Sie ihn unter „Konto“ ein.
operator-must-use-second-factor = Dafür reicht das Passwort eines Betreibers nicht. Bitte öffnen Sie die Konsole und nutzen Sie dort Ihren Passkey oder einen Code. Ist das Gerät verloren, hilft auf dem Server „kibo account reset-second-factor“.
operator-account-needs-command = Dieses Konto gehört einem Betreiber. Es lässt sich nur auf dem Server ändern, mit „kibo account“.
operator-needs-confirmed-account = Die Adresse dieses Kontos ist noch nicht bestätigt.
already-the-owner = Diese Person leitet die Kita schon.
head-invitation-is-operators = Der Betreiber hat diese Person als neue Leitung eingeladen. Nur er kann das ändern.
kita-already-created = Ihr früherer Versuch ist angekommen: „{ $name }“ steht in der Liste, mit den ersten Angaben. Bitte schließen Sie dieses Formular und prüfen Sie diese Kita.
broadcast-needs-kita = Bitte wählen Sie mindestens eine Kita, die nicht pausiert ist.
broadcast-takes-only-pdfs = An eine Mitteilung des Trägers passen nur PDFs. Bitte speichern Sie die Datei als PDF.
broadcast-already-posted = Ein früherer Versuch hat diese Mitteilung schon in anderen Kitas aufgehängt. Sie können sie in der Liste bearbeiten oder abnehmen.
broadcast-not-editable = Diese Mitteilung kommt vom Träger. Nur er kann sie ändern.
too-many-broadcasts = Es hängen schon { $limit } Mitteilungen des Trägers. Bitte nehmen Sie zuerst eine ab.
legal-notice-already-decided = Über diese Meldung wurde inzwischen anders entschieden.

## Importing Kitas

import-too-large = Die Datei ist größer als { $limit } MB.
import-not-text = Die Datei ist keine CSV-Datei, oder ihre Umlaute sind beschädigt. Speichern Sie die Tabelle als „CSV UTF-8“.
import-no-headings = Es fehlt eine Zeile mit den Überschriften „Kita“ und „E-Mail“, getrennt durch Semikolon, Komma oder Tabulator.
import-no-column = Es fehlt eine Spalte mit der Überschrift „{ $heading }“.
import-no-rows = Unter den Überschriften steht keine Kita.
import-too-many-rows = Die Tabelle hat mehr als { $limit } Zeilen. Bitte teilen Sie sie auf.
import-column-twice = Die Spalten „{ $first }“ und „{ $second }“ bedeuten dasselbe. Benennen Sie die um, die nicht gelesen werden soll.
import-refused =
    Es wurde nichts importiert.
    { $faults }
import-fault = Zeile { $row }: { $cause }
import-more-faults =
    { $count ->
        [one] Eine weitere Zeile hat einen Fehler.
       *[other] { $count } weitere Zeilen haben Fehler.
    }
import-open-quote = Eine Zelle enthält weitere Zeilen mit Adressen. Wahrscheinlich wird ein Anführungszeichen nicht geschlossen.
import-cell-without-heading = „{ $cell }“ steht in einer Spalte ohne Überschrift. Vielleicht enthält eine Zelle das Trennzeichen.
import-boards-unclear = Ist „{ $cell }“ eine Gruppe oder mehrere? Trennen Sie Gruppen mit |, oder setzen Sie ein | hinter den einen Namen.
import-boards-without-name = Statt „{ $cell }“ werden die Namen der Gruppen gebraucht. Lassen Sie die Zelle sonst leer, oder setzen Sie ein | dahinter, wenn die Gruppe so heißt.
import-control-character = „{ $cell }“ enthält ein unsichtbares Steuerzeichen. Bitte tippen Sie es neu ein.
import-formula-error = „{ $cell }“ ist die Fehlermeldung einer Formel. Bitte tragen Sie den Wert ein.
import-no-name = Der Name der Kita fehlt.
import-bad-name = Der Name „{ $name }“: { $cause }
import-no-address = Bei „{ $name }“ fehlt die E-Mail-Adresse.
import-bad-address = Die Adresse „{ $email }“: { $cause }
import-bad-boards = Die Gruppen: { $cause }
import-name-twice = „{ $name }“ steht schon in Zeile { $row }. Sind es zwei Kitas, ergänzen Sie etwa den Ort.
import-head-too-often = { $email } soll mehr als { $limit } Kitas leiten.
import-other-head = „{ $name }“ gibt es schon, aber ohne diese Adresse im Team. Für eine neue Leitung nutzen Sie „Leitung einladen“ in der Konsole. Ist es eine zweite Kita, ergänzen Sie etwa den Ort.

## Roles, children and cards

admins-only = Das dürfen nur die Leitung und die Admins der Kita.
role-has-changed = Ihre Rolle in dieser Kita wurde gerade geändert. Bitte laden Sie die Seite neu.
owner-by-handing-over = Dafür muss die Kita übergeben werden.
team-full-of-educators = Ein Team kann zusammen höchstens { $limit } Fachkräfte und Mitglieder des Elternbeirats haben.
groups-for-educators-only = Nur Fachkräfte haben Gruppen.
not-a-group = Das ist keine Gruppe dieser Kita.
not-own-group = Das geht nur für Ihre eigenen Gruppen.
post-beyond-role = Diesen Beitrag können Sie mit Ihrer Rolle nicht ändern. Die Leitung kann es.
council-notice-is-plain = Eine Mitteilung des Elternbeirats kann weder dringend noch eine Vorlage sein.
council-sees-no-children = Der Elternbeirat sieht keine Daten von Kindern.
token-sees-no-children = Dieses API-Token wurde ohne das Recht erstellt, Kinder zu sehen.
cards-are-off = In dieser Kita sind die Karten ausgeschaltet. Die Leitung kann sie einschalten.
group-has-children = In dieser Gruppe sind noch Kinder. Bitte verschieben Sie sie zuerst in eine andere Gruppe.
too-many-children = Eine Kita kann höchstens { $limit } Kinder haben.
too-many-former-children = Mit den ehemaligen lassen sich höchstens { $limit } Kinder speichern. Bitte löschen Sie ehemalige endgültig.
child-name-taken = In dieser Gruppe gibt es „{ $name }“ schon. Bitte ergänzen Sie bei einem der Kinder einen Anfangsbuchstaben.
child-needs-group = Die Gruppe dieses Kindes gibt es nicht mehr. Bitte wählen Sie eine andere.
too-many-cards = { $name } hat schon { $limit } Karten. Bitte sperren Sie zuerst eine.
card-is-in-use = Diese Karte wurde schon erstellt und wird bereits benutzt.
list-has-columns = Zeile { $line } hat mehrere Spalten, und es ist unklar, in welcher der Name steht. Bitte fügen Sie nur die Spalte mit den Namen ein oder die Tabelle mit ihrer Kopfzeile.
list-has-contact = Zeile { $line } enthält wohl eine Anschrift oder Telefonnummer. Bitte fügen Sie nur die Namen ein.
list-has-several-groups = Die Tabelle nennt mehrere Gruppen. Bitte fügen Sie nur die Zeilen dieser Gruppe ein.
list-line-too-long = Zeile { $line } ist zu lang für einen Namen: Es passen höchstens { $limit } Zeichen.

## Questions

question-options-invalid = Eine eigene Frage hat { $min } bis { $max } Antworten.
question-has-its-own-options = Nur eine eigene Frage nimmt eigene Antworten.
question-closes-before-it-shows = Die Frist wäre schon vorbei, wenn die Frage erscheint.
question-needs-new-deadline = Nach dieser Änderung müssen die Familien neu antworten. Bitte setzen Sie dafür eine neue Frist.
holiday-care-needs-days = Bitte geben Sie die Tage der Ferienbetreuung an, mit mindestens einem Werktag.
holiday-care-too-long = Eine Ferienbetreuung lässt sich für höchstens { $limit } Tage abfragen.
notice-is-not-shown = Die Eltern sehen diese Mitteilung gerade nicht.
place-given-and-refused = Ein Kind kann nicht zugleich einen Platz bekommen und keinen.
child-asks-for-no-place = Für { $name } ist kein Platz angefragt. Bitte sehen Sie die Antworten noch einmal an.
