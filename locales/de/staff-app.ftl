## The account

this-device = Dieses Gerät
device-has-been-signed-out = Das Gerät ist abgemeldet.
sign-out = Abmelden
last-used = zuletzt { $time }
signed-in-devices = Angemeldete Geräte
device-needs-code-again = Das Gerät braucht wieder einen Code.
stop-trusting = Nicht mehr vertrauen
this-device-trusted-until = Dieses Gerät, bis { $day }
trusted-until = bis { $day }
trusted-devices = Vertraute Geräte
trusted-devices-help = Hier genügt das Passwort, ohne Code. Das bleibt so, wenn Sie sich dort selbst abmelden, und endet, wenn Sie das Gerät unter „Angemeldete Geräte“ abmelden.
lost-device-has-passkey = Ist das abgemeldete Gerät verloren, entfernen Sie auch seinen Passkey. Sonst kann sich wieder anmelden, wer es entsperren kann.
lost-device-may-have-passkey = Ist das abgemeldete Gerät verloren und hat es einen dieser Passkeys, entfernen Sie auch den. Sonst kann sich wieder anmelden, wer es entsperren kann.
unknown-device = Unbekanntes Gerät
token-has-been-revoked = Der Token ist widerrufen.
revoke = Widerrufen
revoke-token-warning = „{ $name }“ verliert sofort den Zugang.
valid-until = gilt bis { $day }
day-count = { $count } Tage
api-tokens = API-Tokens
api-tokens-help = Nur für eigene Programme, die Ihre Kitas verwalten sollen. Zum Ausprobieren:{ " " }
create-token = Token erstellen
create = Erstellen
name-of-program = Name des Programms
valid-for = Gültig für
your-new-token = Ihr neuer Token
new-token-warning = Sie sehen ihn nur jetzt. Hüten Sie ihn wie ein Passwort.
copy-token = Token kopieren
your-account = Ihr Konto
passkey-since = seit { $day }
passkey-is-ready = Der Passkey ist bereit.
passkeys = Passkeys
passkeys-help = Melden Sie sich ohne Passwort an: mit Fingerabdruck, Gesicht oder der PIN Ihres Geräts.
add-passkey = Passkey hinzufügen
proceed = Weiter
name-of-device = Name des Geräts
this-browser-has-no-passkeys = In diesem Browser gibt es keine Passkeys.
give-device-short-name = Bitte geben Sie dem Gerät einen kurzen Namen.
device-made-no-passkey = Das Gerät hat keinen Passkey angelegt. Vielleicht wurde abgebrochen, oder es hat schon einen.
passkey-has-been-removed = Der Passkey ist entfernt.
remove-passkey = Passkey „{ $name }“ entfernen?
remove-button = Entfernen
change = Ändern
save-button = Speichern
name = Name
email-address = E-Mail-Adresse
password = Passwort
change-name = Namen ändern
your-name = Ihr Name
change-email-address = E-Mail-Adresse ändern
send-link = Link senden
change-address-help = Sie bestätigen das mit zwei Links: erst an Ihrer bisherigen Adresse, dann an der neuen.
new-address = Neue Adresse
your-password-has-been-changed = Ihr Passwort ist geändert.
change-password = Passwort ändern
change-password-help = Ihre anderen Geräte werden dabei abgemeldet, und Ihre API-Tokens enden.
address-change-is-discarded = Die begonnene Änderung Ihrer Adresse wird verworfen.
current-password = Bisheriges Passwort
new-password = Neues Passwort
your-details = Ihre Angaben
new-link-replaces-old-one = Ein neuer Link ersetzt den alten.
your-address-stays = Ihre Adresse bleibt, wie sie ist.
send-again = Erneut senden
discard-address-change = Verwerfen
pending-address = Neue Adresse: { $address }
pending-address-mail-failed = Sie gilt noch nicht. Der Link sollte an { $address } gehen.
pending-address-help = Sie gilt noch nicht. Bitte öffnen Sie den Link in der Mail an { $address }.
your-account-has-been-deleted = Ihr Konto ist gelöscht.
nobody-to-hand-over-to = Sie sind allein im Team. Übergeben können Sie, sobald jemand Ihre Einladung angenommen hat.
invite-someone = Jemanden einladen
hand-over = Übergeben
delete-account = Konto löschen
this-cannot-be-undone = Das lässt sich nicht rückgängig machen.
delete-for-good = Endgültig löschen
these-kitas-will-be-deleted = Diese Kitas werden mit Ihrem Konto gelöscht. Nur der Betreiber kann sie dann noch 30 Tage lang wiederherstellen:
these-kitas-stay-deleted = Diese Kitas haben Sie schon gelöscht. Deren Inhalte bleiben bis zu 30 Tage gespeichert. Ohne Ihr Konto kann nur noch der Betreiber sie wiederherstellen:
restore-or-erase-first = Vorher wiederherstellen oder endgültig löschen
hand-these-kitas-over-first = In diesen Kitas arbeiten noch andere. Ihr Konto lässt sich erst löschen, wenn Sie die Leitung übergeben haben:
set-up-app = App einrichten
your-backup-codes = Ihre Ersatzcodes
two-step-sign-in = Anmeldung in zwei Schritten
two-step-help = Nach dem Passwort fragt Kibo zusätzlich nach einem Code aus einer Authenticator-App auf Ihrem Handy.
switch-on = Einschalten
second-step-is-off = Der zweite Schritt ist ausgeschaltet.
two-step-is-on = Eingeschaltet. Übrige Ersatzcodes: { $count }
backup-codes-lost = Sie haben Ihre Ersatzcodes nicht zur Hand? Dann lassen Sie sich neue geben.
show-qr-code = QR-Code zeigen
new-backup-codes = Neue Ersatzcodes
switch-off = Ausschalten
code-from-your-app = Code aus Ihrer App
scan-code-or = Scannen Sie den Code mit Ihrer Authenticator-App, oder{ " " }
open-app-on-this-device = öffnen Sie die App auf diesem Gerät
qr-code-for-app = QR-Code für die App
key-for-typing = Der Schlüssel zum Abtippen:
backup-codes-help = Damit kommen Sie auch ohne Ihr Handy hinein, mit jedem Code einmal. Heben Sie sie gut auf: Sie sehen sie nur jetzt, und frühere gelten nicht mehr.
copy-codes = Codes kopieren

## A board

choose-day-and-time = Bitte wählen Sie Tag und Uhrzeit.
no-note-since = Aus dieser Zeit hängt hier kein Zettel. Es wurde nichts entfernt.
remove-all-since = Alle entfernen seit …
notes-have-been-removed = Die Zettel sind entfernt.
last-ten-minutes = 10 Min.
last-hour = 1 Std.
last-24-hours = 24 Std.
pinned-since = Aufgehängt seit
this-affects = Das trifft: { $notes }
remove-since-warning = Auch harmlose Zettel aus dieser Zeit verschwinden für immer. Mitteilungen des Teams bleiben.
notice = Mitteilung
parents-view = Elternansicht
settings = Einstellungen
topic-for-all = Thema für alle
topic-help = Alle Eltern haben diese Pinnwand auf der Startseite und im Kalender. Sonst ist sie eine Gruppe, die Eltern wählen.
read-only-switch = Nur lesen
read-only-help = Eltern können nichts aufhängen, sich nirgends eintragen, nicht abstimmen und kein „Gesehen“ tippen.
notifications = Benachrichtigungen
notifications-help = Eltern können sich Neues aufs Handy melden lassen. Ist das aus, klingelt für diese Pinnwand nichts, auch nichts Dringendes.
rename = Umbenennen
board-has-been-deleted = Die Pinnwand ist gelöscht.
delete-board = Pinnwand löschen
delete-board-warning = „{ $board }“ verschwindet mit allen Zetteln der Eltern. Das lässt sich nicht rückgängig machen. Mitteilungen, die nur dort hängen, werden abgenommen; Sie können sie 30 Tage lang wiederherstellen.
notice-is-down = Die Mitteilung ist abgenommen.
take-down = Abnehmen
take-down-warning = „{ $title }“ verschwindet für die Eltern. Unter „Abgenommene Mitteilungen“ können Sie die Mitteilung 30 Tage lang wiederherstellen, mit allen Rückmeldungen und Dateien.
takes-down-all-dates = Das gilt für alle Termine der Reihe. Fällt nur einer aus, lassen Sie ihn unter „Bearbeiten“ aus.
takers-learn-of-it = Wer einen Platz hat, erfährt in Kibo, dass er nicht mehr eingetragen ist.
parents-notes-will-appear-here = Hier erscheinen die Zettel der Eltern.
no-notes = Keine Zettel
select = Auswählen
select-to-remove = Zum Entfernen wählen
selection-removed = Entfernt.
notes = Zettel
deselect = Abwählen
remove-selection = { $notes } entfernen
spam-protection = Schutz vor Spam
on-which-board = Auf welcher Pinnwand?
board-is-flooded = Ungewöhnlich viele Zettel. Ist es Spam?
quotas-help = Ist ein Balken voll, nimmt Kibo vorerst keine Zettel mehr an.
what-to-do-about-spam = Was tun bei Spam?
remedy-remove = Entfernen Sie die Zettel. Oft genügt das.
remedy-renew = Kommt mehr, erneuern Sie den Link. Das setzt auch die Zähler zurück. Verteilen Sie ihn neu.
remedy-delete = Im schlimmsten Fall löschen Sie die Pinnwand.
reports = Meldungen
report-quotas-help = Meldungen haben eigene Grenzen und halten keine Zettel auf. Ein neuer Link setzt auch sie zurück.
board-per-hour = Pinnwand, pro Stunde
board-per-day = Pinnwand, pro Tag
kita-per-hour = Kita, pro Stunde
kita-per-day = Kita, pro Tag
reported-per-hour = Gemeldet, pro Stunde
reported-per-day = Gemeldet, pro Tag
reports-used = { $used } von { $limit } Meldungen
notes-used = { $used } von { $limit } Zetteln
full-until = Voll bis { $time }
places-taken = { $taken } von { $places }
show-names = Namen zeigen
free-place-button = Platz freigeben
nobody-has-signed-up-yet = Noch hat sich niemand eingetragen.
copy-list = Liste kopieren

## Everywhere

not-found = Nicht gefunden
not-found-help = Das wurde gelöscht, oder Ihr Konto gehört nicht zu dieser Kita.
to-your-kitas = Zu Ihren Kitas
page-is-not-loading = Die Seite lädt gerade nicht
out-of-date = Kibo antwortet gerade nicht. Sie sehen vielleicht nicht den neuesten Stand.
email-did-not-go-out = Die Mail ist nicht hinausgegangen: Der Mailserver hat sie nicht angenommen. Kibo versucht es fünf Tage lang. Stimmt die Adresse?
email-is-being-sent = Die Mail wird gerade gesendet …
no-mail-server = Dieses Kibo hat noch keinen Mailserver und verschickt nichts. Den Link bekommen Sie vom Betreiber.
mail-limit = Eine Adresse bekommt höchstens { $per_hour } solche Mails pro Stunde und { $per_day } pro Tag. Kommt keine mehr, gilt der Link in der letzten weiter, bis er abläuft.
select-text-and-copy = Bitte markieren und kopieren Sie den Text selbst.
copied-mark = Kopiert
your-password = Ihr Passwort
password-hint = Mindestens 12 Zeichen. Drei oder vier Wörter merkt man sich gut.
show-password = Passwort anzeigen
note-count = { $count } Zettel

## Signing up and in

session-unknown = Kibo kann gerade nicht prüfen, wer hier angemeldet ist. Abgemeldet wurde dadurch niemand.
kitas = Kitas
account = Konto
account-menu = Menü von { $name }
invitation = Einladung
invitation-is-gone = Diese Einladung ist abgelaufen, zurückgezogen oder schon beantwortet. Wer Sie eingeladen hat, kann eine neue senden.
head-invitation-has-expired = Ihre Einladung zur Leitung von „{ $kita }“ ist abgelaufen. Die Kita gibt es hier schon, legen Sie sie also nicht noch einmal an. Bitten Sie Ihren Träger oder den Betreiber, die Einladung erneut zu senden.
you-are-invited-to-team = Sie sind in das Team von „{ $kita }“ eingeladen.
create-account = Konto anlegen
i-have-account = Ich habe schon ein Konto
welcome-to-team = Willkommen im Team.
invitation-has-been-declined = Die Einladung ist abgelehnt.
accept = Annehmen
decline = Ablehnen
invitation-went-to-another-address = Die Einladung ging an eine andere Adresse. Sie sind als { $address } angemeldet.
continue-to-kibo = Weiter zu Kibo
dead-verification-link-help = Haben Sie Ihre Adresse schon bestätigt, können Sie sich anmelden. Sonst brauchen Sie einen neuen Link.
enter-password-that-you-chose = Bitte geben Sie das Passwort ein, das Sie für { $address } gewählt haben.
confirm-and-sign-in = Bestätigen und anmelden
forgot-your-password = Passwort vergessen?
confirm-your-address = Adresse bestätigen
dead-reset-link-help = Haben Sie damit schon ein Passwort gespeichert, melden Sie sich mit dem neuen an. Sonst brauchen Sie einen neuen Link.
password-saved = Gespeichert. Bitte melden Sie sich an.
reset-removes-passkeys = Danach sind Sie überall abgemeldet, und Ihre Passkeys und API-Tokens sind entfernt.
for-account = Für das Konto { $address }.
save-password = Passwort speichern
choose-password = Passwort wählen
dead-address-link-help = Unter „Konto“ sehen Sie, welche Adresse gilt und ob eine Änderung noch auf einen Link wartet.
confirm-address-change-help = Das Konto soll die Adresse { $address } bekommen. Bestätigen Sie nur, wenn sie stimmt und Sie das selbst wollen.
confirm-change = Änderung bestätigen
sign-in-with-new-address = Ab jetzt melden Sie sich mit { $address } an.
your-address-has-been-changed = Ihre Adresse ist geändert
second-link-goes-to = Ein zweiter Link geht an { $address }. Bitte öffnen Sie ihn. Kommt keine Mail, sehen Sie unter „Konto“, ob sie hinausging, und können sie erneut senden.
one-more-step = Noch ein Schritt
colleague-is-signed-in = In diesem Browser ist noch { $address } angemeldet. Dieses Konto wird hier abgemeldet, wenn Sie weitermachen.
dead-mail-link-reason = Er wurde schon benutzt, ist abgelaufen oder durch einen neueren ersetzt.
you-are-signed-in-as = Sie sind als { $address } angemeldet.
go-to-sign-in = Zur Anmeldung
get-new-link = Neuen Link anfordern
this-link-no-longer-works = Dieser Link gilt nicht mehr
to-your-account = Zu Ihrem Konto
no-passkey-was-chosen = Es wurde kein Passkey gewählt. Sie können sich mit Ihrem Passwort anmelden.
sign-in-with-passkey = Mit Passkey anmelden
second-step-expired = Die Zeit für den zweiten Schritt ist abgelaufen. Bitte melden Sie sich noch einmal an.
sign-in-help = Für das Kita-Team. Eltern brauchen kein Konto.
sign-in = Anmelden
new-here = Neu hier? Konto anlegen
no-confirmation-email = Keine Bestätigungsmail bekommen?
staff-guide = Anleitung
trust-this-device = Diesem Gerät 30 Tage vertrauen
use-backup-code = Ersatzcode verwenden
backup-code-hint = Jeder Ihrer Ersatzcodes gilt einmal.
backup-code = Ersatzcode
use-code-from-app = Code aus der App verwenden
sign-in-without-app = Ohne die App anmelden
start-again = Von vorn anfangen
accounts-here-are-by-invitation = Hier gibt es Konten nur auf Einladung. Bitten Sie Ihre Kita-Leitung darum.
use-invited-address = Bitte nehmen Sie die E-Mail-Adresse, an die Ihre Einladung ging.
sign-up-help = Konto anlegen, Kita benennen, Plakat drucken: In fünf Minuten hängt Ihre Pinnwand.
were-you-invited-to-team = Sie wurden in ein Team eingeladen? Dann öffnen Sie bitte den Link in Ihrer Einladung.
open-link-in-our-email = Öffnen Sie den Link in unserer Mail an { $address }. Er gilt eine Stunde. Schauen Sie auch im Spam-Ordner nach.
email-has-been-requested = Die Mail ist angefordert.
send-email-again = Mail noch einmal senden
use-another-address = Andere Adresse nehmen
check-your-inbox = Bitte schauen Sie in Ihr Postfach
confirmation-mail-requested = Wenn ein Konto mit dieser Adresse auf seine Bestätigung wartet, schicken wir eine neue Mail.
new-confirmation-email = Neue Bestätigungsmail
reset-mail-requested = Wenn es ein Konto mit dieser Adresse gibt, schicken wir eine Mail. Mit ihrem Link wählen Sie ein neues Passwort.
forgotten-password = Passwort vergessen
link-works-for-hour = Der Link gilt eine Stunde.
give-your-name = Bitte geben Sie Ihren Namen an.
address-incomplete = Das ist keine ganze E-Mail-Adresse, wie name@example.org.
password-too-short = Das Passwort braucht mindestens 12 Zeichen.

## A Kita

board-has-been-created = Die Pinnwand ist angelegt.
board-name-hint = Zum Beispiel „Igelgruppe“ oder „Flohmarkt“.
board-kinds-help = Eine Gruppe wählen die Eltern selbst. Ein Thema haben alle auf der Startseite und im Kalender.
boards-heading = Pinnwände
without-board-parents-cannot-pin = Zuerst eine Pinnwand anlegen
new-board = Neue Pinnwand
create-board = Anlegen
notices-heading = Mitteilungen
notices-help = Noch hängt keine Mitteilung. Vorlagen wie „Geschlossen“ oder „Krankheit“ lesen Eltern in ihrer Sprache.
write-notice = Mitteilung schreiben
start-with-poster = Als Nächstes: Eltern mit dem Plakat einladen
board-name-taken = Eine Pinnwand mit diesem Namen gibt es schon.
move-up = Nach oben
move-down = Nach unten
group-mark = Gruppe
read-only-mark = nur lesen
further-reports = Weitere Meldungen: { $count }
changed-since-it-was-reported = Seit der Meldung geändert. Jetzt steht dort:
first-kita-help = Gleich danach bekommen Sie Ihre erste Pinnwand und ein Plakat für die Eltern.
create-kita = Kita anlegen
ask-for-invitation = Ihre Kita ist schon bei Kibo? Dann bitten Sie die Leitung um eine Einladung an die Adresse dieses Kontos.
what-is-your-kita-called = Wie heißt Ihre Kita?
invites-you-to-its-team = lädt Sie ins Team ein
kita-of-your-own = Eigene Kita
another-kita = Weitere Kita
owner = Leitung
admin = Admin
your-kitas = Ihre Kitas
kita-name-hint = So steht er auf dem Plakat und über der Pinnwand.
name-of-kita = Name der Kita
all-parents = Alle Eltern
your-board-is-ready = Ihre Pinnwand ist bereit.
operator-has-paused-this-kita = Der Betreiber hat diese Kita pausiert. Alles bleibt lesbar, aber weder das Team noch die Eltern können etwas aufhängen, ändern oder freigeben. Nur der Betreiber kann die Pause beenden.
poster = Plakat
reported-tab = Gemeldet
team = Team
more = Mehr
staff-guide-hint = So geht Kibo, in Bildern
parents-view-hint = Kibo, wie Eltern es sehen
poster-and-link-hint = Eltern einladen, Aushänge drucken
boards-hint = Gruppen und Themen
team-hint = Einladen, Rollen ändern
settings-hint = Karten, Anrede, Name der Kita
spam-protection-hint = Grenzen, Aufräumen, Elternabend
storage-and-export = Speicher und Export
storage-and-export-hint = Alles herunterladen, Platz prüfen
phones-with-bell = Handys mit Glocke
phones-with-bell-help = So viele Handys benachrichtigt Kibo. Eine Familie kann mehrere haben, und ein Handy mehrere Gruppen.
file-has-been-downloaded = Die Datei ist geladen.
export = Export
export-help = Alle Pinnwände, Zettel und Mitteilungen in einer JSON-Datei, auch die früheren Mitteilungen.
download = Herunterladen
this-kita = Diese Kita
have-good-evening = Einen schönen Elternabend!
parents-evening = Elternabend
parents-evening-help = Lesen, Abstimmen und Eintragen gehen auch mit vielen Handys in einem WLAN. Sollen dort auch viele Eltern Zettel aufhängen, tippen Sie hier, während Sie selbst in diesem WLAN sind: Dann sind drei Stunden lang fünfmal so viele Zettel erlaubt.
parents-evening-until = In diesem Netz eingeschaltet bis { $time }.
start-parents-evening = Elternabend starten
type-this-kita-name = Bitte tippen Sie den Namen dieser Kita ein: { $name }
kita-has-been-deleted = Die Kita ist gelöscht.
delete-kita = Kita löschen
delete-kita-warning = „{ $kita }“ ist sofort für Eltern und Team geschlossen. Sie können die Kita 30 Tage lang wiederherstellen. Danach ist sie mit allen Pinnwänden und Zetteln endgültig gelöscht.
deleted-kitas = Gelöschte Kitas
kita-is-restored = Die Kita ist wieder da. Link und Plakat gelten wieder.
erase-kita-warning = „{ $kita }“ wird jetzt mit allen Pinnwänden, Zetteln und Dateien gelöscht. Danach kann niemand die Kita wiederherstellen.
kita-is-erased = Die Kita ist endgültig gelöscht.
kita-name-to-confirm = Zur Bestätigung: Name der Kita
you-have-left-team = Sie haben das Team verlassen.
leave-team = Team verlassen
leave-team-warning = Zurück kommen Sie nur mit einer neuen Einladung.
chat-message = Liebe Eltern, hier ist unsere Pinnwand: Neuigkeiten vom Team, Fundsachen, Gesuche und Termine, ohne App und ohne Anmeldung. Bitte geben Sie den Link nur an Familien unserer Kita weiter.
poster-for-parents = Das Plakat für die Eltern
poster-help = Drucken Sie es aus und hängen Sie es drinnen auf, nicht ins Fenster: Wer den Code scannt, kann mitlesen und Zettel aufhängen.
print-poster = Plakat drucken
text-for-parents-chat = Text für den Elternchat
copy-text = Text kopieren
link-in-wrong-hands = Link in falschen Händen?
new-link-locks-out-everyone = Ein neuer Link sperrt alle aus, die nur den alten kennen.
our-notice-board = Unsere Pinnwand
qr-code-for-board = QR-Code zur Pinnwand
poster-type-link = Oder eintippen (die zweite Zeile ist der Code):
poster-indoors = Nur für unsere Familien. Bitte drinnen aufhängen, nicht von außen sichtbar.
new-link-works = Der neue Link gilt. Bitte verteilen Sie ihn.
renew-link = Link erneuern
renewal-ends-old-link = Der alte Link und das alte Plakat funktionieren sofort nicht mehr. Die Zettel bleiben hängen.
renewal-ends-notifications = Alle Eltern brauchen dann den neuen Link. Benachrichtigungen bekommen sie erst wieder, wenn sie ihn geöffnet haben, und den Kalender müssen sie neu abonnieren.
renewal-ends-evening = Läuft gerade ein Elternabend, endet er. Unter „Mehr“, „Schutz vor Spam“ starten Sie ihn neu.
renewal-keeps-read-only = Bleibt auf „nur lesen“, bis Sie das in den Einstellungen der Pinnwand ausschalten: { $boards }
no-cases-help = Wenn Eltern einen Zettel melden, steht er hier, und Sie bekommen eine Mail.
cases-help = Eltern haben das gemeldet. „Entfernen“ löscht einen Zettel sofort und endgültig.
nothing-to-do = Nichts zu tun
pages = Seiten
page-range = { $first }–{ $last } von { $total }
first-page = Zum Anfang
next-page = Weiter
keep = Behalten
note-stays = Der Zettel bleibt hängen.
note-is-gone = Dieser Zettel hängt nicht mehr.
case-done = Erledigt
remove-anyway = Trotzdem entfernen
got-it = Verstanden
changed-meanwhile = Inzwischen geändert
note-has-been-removed = Der Zettel ist entfernt.
team-places-taken = { $taken } von { $places } Plätzen für Leitung und Admins sind vergeben, offene Einladungen mitgezählt. Fachkräfte und Elternbeirat haben eigene.
hand-over-help = Sie möchten die Leitung übergeben? Laden Sie die Person ein, als Admin, oder geben Sie ihr diese Rolle. Dann geht es hier.
invitations = Einladungen
invitations-help = Die Leitung lädt ein: Fachkräfte für ihre Gruppen, Admins für die ganze Kita, und den Elternbeirat. Andere Eltern brauchen keine Einladung, nur das Plakat.
invite-to-team = Ins Team einladen
invite = Einladen
new-invitation-replaces-old-one = Eine neue Einladung ersetzt die alte.
invitation-has-been-withdrawn = Die Einladung ist zurückgezogen.
withdraw = Zurückziehen
email-sent-valid-until = Mail gesendet, gilt bis { $day }
kita-has-been-handed-over = Die Leitung ist übergeben.
removed-from-team = Aus dem Team entfernt.
hand-over-kita = Leitung übergeben
hand-over-warning = { $name } leitet dann diese Kita. Sie bleiben im Team, können aber niemanden mehr einladen oder entfernen.
remove-member-warning = { $name } kann die Kita dann nicht mehr verwalten. Der Link für die Eltern bleibt derselbe.

## Writing a notice

chosen-board-has-been-deleted = Die gewählte Pinnwand wurde gelöscht. Bitte wählen Sie neu, wo die Mitteilung hängen soll.
choose-day = Bitte wählen Sie einen Tag.
give-time = Bitte geben Sie eine Uhrzeit an.
first-day = Erster Tag
last-day = Letzter Tag
sign-up-list-help = Eltern tragen sich ein, zum Beispiel für „Kuchen“ mit drei Plätzen. Die Namen sieht nur das Team.
own-words = Eigener Text
what-is-it-about = Worum geht es?
what-is-going-round = Was geht um?
notice-title = Überschrift
what-should-children-bring = Was sollen die Kinder mitbringen?
notice-is-up = Die Mitteilung hängt.
new-notice = Neue Mitteilung
your-draft-is-still-here = Ihr Entwurf ist noch da.
draft-may-be-up = Sie haben zuletzt einen Entwurf abgeschickt, aber keine Antwort bekommen. Vielleicht hängt er schon. Machen Sie mit ihm weiter, um ihn zu berichtigen oder noch einmal zu senden. Für etwas Neues verwerfen Sie ihn: Was schon hängt, bleibt.
sent-notice-was-taken-down = Ihr erster Versuch war angekommen, und jemand hat die Mitteilung inzwischen abgenommen. Senden Sie noch einmal, wenn sie neu hängen soll.
put-it-up = Aufhängen
ready-made-help = Den Text schreibt Kibo, in { $languages } Sprachen. Ihr Zusatz bleibt, wie Sie ihn schreiben.
preview = Vorschau
kind-closed = Geschlossen
kind-closing-early = Früher zu
kind-reduced-care = Notbetreuung
kind-illness = Krankheit
kind-outing = Ausflug
kind-please-bring = Mitbringen
illness-lice = Läuse
illness-stomach-bug = Magen-Darm
illness-scarlet-fever = Scharlach
illness-chickenpox = Windpocken
illness-hand-foot-mouth = Hand-Fuß-Mund
illness-conjunctivitis = Bindehaut{ "\u00AD" }entzündung
illness-flu = Grippe
illness-covid = Corona
illness-fifth-disease = Ringelröteln
illness-whooping-cough = Keuchhusten
illness-worms = Würmer
illness-scabies = Krätze
item-rain-gear = Regensachen
item-rubber-boots = Gummistiefel
item-spare-clothes = Wechsel{ "\u00AD" }kleidung
item-warm-clothes = Warme Kleidung
item-sun-hat = Sonnenhut
item-sunscreen = Sonnencreme
item-nappies = Windeln
item-slippers = Hausschuhe
item-sports-kit = Turnsachen
item-swimwear = Badesachen
item-packed-lunch = Proviant
item-water-bottle = Trinkflasche
addition = Eigener Zusatz
end-time = Ende
for-whom = Für wen?
whole-kita = Ganze Kita
appointments-help = Jede Familie wählt einen Termin. Wochenenden zwischen den beiden Tagen bleiben frei.
appointments-first-day = Am
appointments-last-day = Bis zum (freiwillig)
appointments-from = Von
appointments-until = Bis
appointments-minutes = Minuten
add-appointments = Termine anlegen
appointment-count =
    { $count ->
        [one] 1 Termin
       *[other] { $count } Termine
    }
plan-gives-nothing = Daraus ergibt sich kein neuer Termin. Bitte prüfen Sie Tage, Uhrzeiten und Minuten.
too-many-appointments = Eine Mitteilung fasst { $limit } Termine und Zeilen. Bitte verteilen Sie sie auf mehrere, etwa je Gruppe.
appointments-not-added = Bitte tippen Sie noch auf „Termine anlegen“, oder leeren Sie dort den Tag.
appointment-booked = gebucht
move-appointment = Verschieben
new-day = Neuer Tag
new-start = Neuer Beginn
move-later-ones-too = Die späteren Termine dieses Tages mitverschieben
move-help = Wer gebucht hat, behält den Termin und erfährt die neue Zeit in Kibo, sobald Sie speichern.
move-needs-day-and-time = Bitte wählen Sie einen Tag ab heute und eine Uhrzeit, mit der die Termine vor Mitternacht enden.
appointment-in-the-way = Dort liegt schon ein Termin: { $time }
appointment-not-moved = Bitte tippen Sie beim Termin noch auf „Verschieben“ oder auf „Abbrechen“.
nobody-can-respond = Eltern können sich hier weder eintragen noch abstimmen oder „Gesehen“ tippen. Schalten Sie dafür „Nur lesen“ in den Einstellungen der Pinnwand aus: { $boards }
open-notice = Zur Mitteilung
poll-help = Die Frage steht in der Überschrift. Es ist ein Meinungsbild, keine Wahl: Niemand nennt seinen Namen, und wer zwei Geräte hat, kann zweimal abstimmen.
option-number = Antwort { $number }
add-option = Antwort hinzufügen
several-answers = Mehrere Antworten erlauben
poll-closes-on = Abstimmen bis
shown-as = Erscheint unter: { $placement }
how-should-it-show = Wo sollen Eltern sie sehen?
placement-urgent = Dringend
placement-news = Aktuelles
placement-urgent-help = Steht rot ganz oben und wird sofort gemeldet.
placement-news-help = Steht bei dem, was neu ist.
placement-calendar-help = Steht im Kalender, und ab 14 Tage vorher auch vorn. Sie braucht ein Datum.
placement-info-help = Für Öffnungszeiten, Kontakte und Regeln. Sie bleibt, bis Sie sie abnehmen.
announce = Eltern benachrichtigen
announce-again = Eltern erneut benachrichtigen
from-when-until-when = Ab wann und wie lange
publish-at = Erst erscheinen am
publish-time-has-passed = Der Zeitpunkt zum Erscheinen ist vorbei oder ungültig. Leeren Sie das Feld, wenn sie sofort erscheinen soll.
usual-last-day = Von selbst hängt sie bis { $day }
stays-until-removed = Von selbst bleibt sie, bis Sie sie abnehmen.
from-when = Ab wann
responses-end-on = Die Mitteilung hängt bis { $day } – danach kann niemand mehr antworten.
responses-never-end = Die Mitteilung hängt, bis Sie sie abnehmen.
schedule = Einplanen
notice-is-scheduled = Die Mitteilung ist eingeplant.
edit-notice = Mitteilung bearbeiten
notice-is-saved = Die Änderung ist gespeichert.
notice-changed-since = Noch nicht gespeichert: Die Mitteilung wurde inzwischen geändert, vielleicht von Ihnen selbst. So hängt sie jetzt. Ihr Entwurf steht darunter.
edited-notice-was-taken-down = Jemand hat diese Mitteilung abgenommen. Stellen Sie sie wieder her, um Ihren Entwurf zu speichern. Einträge und Dateien sind noch da.
edited-notice-is-gone = Diese Mitteilung hängt nicht mehr. Sie können Ihren Entwurf als neue aufhängen.
responses-lost =
    { $count ->
        [one] Dabei geht 1 Rückmeldung verloren. Wer einen Platz hatte, erfährt das in Kibo.
       *[other] Dabei gehen { $count } Rückmeldungen verloren. Wer einen Platz hatte, erfährt das in Kibo.
    }

## Notices and their responses

parents-notes = Zettel der Eltern
cases-waiting =
    { $count ->
        [one] 1 Meldung entscheiden
       *[other] { $count } Meldungen entscheiden
    }
scheduled = Eingeplant
search-notices = Suchen, auch in früheren
filter-by-group = Was diese Gruppe sieht
all-groups = Alle
all-notices = Alle Mitteilungen
current-notices = Aktuelle Mitteilungen
notices-found = { $count } gefunden
too-many-found = Das sind nur die neuesten Treffer. Mit mehr Wörtern finden Sie ältere.
more-in-calendar =
    { $count ->
        [one] 1 weitere im Kalender
       *[other] { $count } weitere im Kalender
    }
calendar-is-empty = Noch kein Termin. Jede Mitteilung mit Datum steht hier und im Kalender der Eltern.
also-on-days = auch am { $days }
falls-on-closed-days =
    { $count ->
        [one] „{ $title }“ fällt auf einen Schließtag
       *[other] „{ $title }“ fällt auf { $count } Schließtage
    }
paste-year-plan = Jahresplan einfügen
appears-at = erscheint { $time }
not-shown-before = Eltern sehen sie erst ab { $time }.
places-signed-up = { $taken } von { $places } eingetragen
seen-by =
    { $count ->
        [one] 1 hat es gesehen
       *[other] { $count } haben es gesehen
    }
past-notices = Frühere Mitteilungen
past-notices-help = Was abgelaufen ist, steht hier noch gut ein Jahr zum Nachsehen und Kopieren. Namen und Dateien bleiben 90 Tage.
was-up = Hing vom { $first } bis { $last }
removed-notices = Abgenommene Mitteilungen
removed-notices-help = Was abgenommen wurde, steht hier 30 Tage lang, mit allen Rückmeldungen und Dateien. Tippen Sie darauf, um es wiederherzustellen.
restorable-until = Wiederherstellbar bis { $day }
restore = Wiederherstellen
notice-was-taken-down = Diese Mitteilung wurde abgenommen. Nur das Team sieht sie noch. Am { $day } wird sie endgültig gelöscht.
notice-was-taken-down-and-ended = Diese Mitteilung wurde abgenommen und ist inzwischen abgelaufen. Wiederhergestellt steht sie unter „Frühere Mitteilungen“. Sonst wird sie am { $day } endgültig gelöscht.
notice-has-ended = Diese Mitteilung ist abgelaufen. Nur das Team sieht sie noch. Namen und Dateien werden am { $day } gelöscht, die Zahlen bleiben.
notice-ended-long-ago = Diese Mitteilung ist abgelaufen. Namen und Dateien sind gelöscht, die Zahlen sind geblieben.
notice-is-restored = Die Mitteilung ist wiederhergestellt.
its-board-is-gone = Die Pinnwand dieser Mitteilung wurde gelöscht.
where-to-restore = Wo soll sie hängen?
restoring-needs-board = Zum Wiederherstellen erst eine Pinnwand anlegen
delete-notice-warning = „{ $title }“ wird jetzt mit allen Rückmeldungen und Dateien gelöscht. Das lässt sich nicht rückgängig machen.
notice-is-deleted = Die Mitteilung ist endgültig gelöscht.
copy-notice = Kopieren
notice-is-gone = Diese Mitteilung gibt es nicht mehr.
to-notices = Zu den Mitteilungen
sign-ups = Eingetragen
print-list = Liste drucken
clear-responses = Rückmeldungen löschen
clear-responses-help = Für den Fall, dass Fremde abgestimmt oder sich eingetragen haben. Die Mitteilung bleibt, und alle fangen von vorn an.
responses-cleared = Die Rückmeldungen sind gelöscht.
formal-switch = Eltern mit „Sie“ ansprechen
formal-help = Gilt für Vorlagen, die Sie ab jetzt aufhängen oder bearbeiten. Sonst heißt es „ihr“.
enter-closures = Schließtage eintragen
closures-help = Für die ganze Kita. Sie stehen im Kalender, ab 14 Tage vorher auch vorn, und lösen keine Benachrichtigung aus. Für einen einzelnen Tag genügt der erste.
closure-number = Schließzeit { $number }
closure-reason = Anlass (freiwillig)
enter-all = Alle eintragen
closure-needs-first-day = Bitte geben Sie für jede Schließzeit den ersten Tag an.
closure-failed =
    { $count ->
        [0] { $days }: { $reason }
       *[other] { $days }: { $reason } Schon eingetragen: { $count }. Die übrigen stehen noch hier.
    }
closures-entered = Die Schließtage sind eingetragen.
closures-so-far = Schon eingetragen
no-closures = Noch keine.
will-be-announced = Eltern werden benachrichtigt, wenn sie erscheint.
more-responses-since = Inzwischen gibt es neue Rückmeldungen, die dabei verloren gingen. Noch ist nichts geändert. Bitte prüfen Sie das und bestätigen Sie erneut.
audience-narrowed = Wer sich eingetragen hat, bleibt eingetragen, auch wenn seine Gruppe die Mitteilung nicht mehr sieht.
closure-exists = Diese Tage sind schon eingetragen, mit einem anderen Anlass.
reply-stays = Die Antwort bleibt.
reply-to-this-note = Eine Antwort auf diesen Zettel. „Entfernen“ löscht nur die Antwort.
show-replies = Antworten zeigen
clear-replies = Alle löschen
clear-replies-help = Alle Antworten und Eintragungen zu diesem Zettel werden gelöscht. Der Zettel bleibt.

## Dates that repeat, notices that replace, and the pasted plan

date-repeats = Wiederholt sich
how-often = Wie oft?
every-weeks =
    { $count ->
        [one] Jede Woche
       *[other] Alle { $count } Wochen
    }
repeat-until = Wiederholen bis
repeat-needs-second-day = Bitte wählen Sie bei „Wiederholen bis“ einen Tag, der mindestens den zweiten Termin einschließt.
repeated-dates = Termine: { $count }, ausgelassen: { $skipped }
repeated-until = { $rule } bis { $day }
repeated-except = nicht am { $days }
leave-out-days = Einzelne Tage auslassen
takes-place-on = Tippen Sie auf einen Tag, um ihn auszulassen.
leave-out-closed-days =
    { $count ->
        [one] 1 Schließtag auslassen
       *[other] { $count } Schließtage auslassen
    }
replace-original = „{ $title }“ abnehmen, sobald diese erscheint
replaces-notice = Ersetzt die Mitteilung
replaces-notice-help = Sie wird abgenommen, sobald diese erscheint, und lässt sich wiederherstellen.
replaces-nothing = Keine
predecessor-is-down = Eine, die nicht mehr hängt
will-replace = Dann wird „{ $title }“ abgenommen.
will-be-replaced = Wird am { $time } durch „{ $title }“ ersetzt.
paste-plan = Jahresplan einfügen
plan-lines = Aus Word oder Excel, eine Zeile je Schließzeit
plan-lines-hint = Etwa „7.5. Brückentag“ oder „26. Juli bis 13. August“. Sie sehen erst eine Vorschau.
plan-preview = An diesen Tagen ist geschlossen
enter-pasted =
    { $count ->
        [0] Plan eintragen
        [one] 1 Schließzeit eintragen
       *[other] { $count } Schließzeiten eintragen
    }
plan-year-was-added = Jahr ergänzt
plan-reason-is-unusual = Bitte ankreuzen, wenn dann geschlossen ist
plan-line-is-entered = schon eingetragen
plan-line-is-repeated = steht schon weiter oben
plan-line-is-heading = Überschrift oder Brieftext
plan-too-long = Das sind mehr als { $limit } Zeilen. Bitte fügen Sie nur die Schließtage ein.
plan-has-no-closure = Hier steht noch keine Schließzeit, die sich eintragen lässt.
plan-has-unclear-lines =
    { $count ->
        [one] 1 Zeile ist unklar und wird nicht eingetragen. Sie können sie oben ändern oder löschen.
       *[other] { $count } Zeilen sind unklar und werden nicht eingetragen. Sie können sie oben ändern oder löschen.
    }
plan-entered-but-unclear =
    { $count ->
        [one] Die klaren Zeilen sind eingetragen. 1 unklare fehlt noch.
       *[other] Die klaren Zeilen sind eingetragen. { $count } unklare fehlen noch.
    }
doubt-no-date = Kein Datum gefunden. Bitte Tag und Monat angeben, etwa 7.5.
doubt-no-such-day = Diesen Tag gibt es nicht.
doubt-day-or-month-first = Unklar, was Tag und was Monat ist. Bitte mit Punkten schreiben: 7.5.2027.
doubt-wrong-weekday = Der Wochentag passt nicht zum Datum: Das wäre { $day }.
doubt-several-dates = Mehrere Daten. Bitte mit „bis“ oder „und“ verbinden, oder auf zwei Zeilen verteilen.
doubt-open-end = Der erste oder der letzte Tag fehlt.
doubt-has-time = Hier steht eine Uhrzeit. Für einen kürzeren Tag gibt es die Vorlage „Früher zu“.
doubt-reservation = Hier steht „{ $word }“. Wenn die ganze Kita sicher den ganzen Tag zu ist, löschen Sie das bitte.
doubt-event = „{ $word }“ klingt nach einem Termin. Wenn an dem Tag zu ist, schreiben Sie bitte „geschlossen“ dazu.
doubt-letter-date = Das sieht aus wie das Datum des Briefs. Wenn an dem Tag zu ist, schreiben Sie bitte „geschlossen“ dazu.
doubt-single-cell = Ein einzelner Tag? Dann bitte den Anlass dazuschreiben. Sonst den ersten und den letzten Tag mit „bis“ in eine Zeile setzen.
doubt-which-year = Unklar, welches Jahr gemeint ist. Bitte das Jahr dazuschreiben.
doubt-ends-before-it-begins = Der letzte Tag liegt vor dem ersten.
doubt-too-long = Das wären mehr als { $weeks } Wochen. Bitte beide Tage prüfen, oder die Zeit einzeln eintragen.
doubt-past = Schon vorbei, wird nicht eingetragen.
doubt-too-far-ahead = Das ist mehr als zwei Jahre entfernt. Stimmt das Jahr?

## Files and approval

fold-files = PDFs und Bilder
fold-timing-and-name = Zeitraum und Unterschrift
fold-pdfs = PDF anhängen
choose-pdfs = PDF wählen
pdf-title = Titel statt des Dateinamens (freiwillig)
photos-switch = Fotos von Eltern
photos-help = Eltern können bis zu drei Fotos an einen Zettel hängen, etwa von Fundsachen.
approval-question = Welche Zettel gibt das Team erst frei?
approval-never = Keine
approval-with-photo = Die mit Foto
approval-always = Alle
approval-saved = Gespeichert. Das gilt für neue und geänderte Zettel.
photos-show-unchecked = So erscheint jedes Foto sofort, auch von Fremden, die an den Link gekommen sind.
notes-waiting = { $count ->
    [one] { $count } Zettel wartet auf Freigabe
   *[other] { $count } Zettel warten auf Freigabe
}
approvals-help = Andere Eltern sehen diese Zettel noch nicht. Ohne Entscheidung verschwindet ein neuer Zettel nach sieben Tagen; ein geänderter wartet bis zu seinem letzten Tag.
nothing-waits = Nichts wartet auf Freigabe
nothing-waits-help = Welche Zettel warten müssen, steht in den Einstellungen jeder Pinnwand.
approve = Freigeben
refuse = Ablehnen
refuse-warning = Wer den Zettel geschrieben hat, sieht, dass er abgelehnt wurde. Andere Eltern sehen ihn nicht.
refusal-deletes-photos = Noch nicht freigegebene Fotos werden sofort gelöscht. Ohne sie kann der Zettel danach erscheinen, außer die Pinnwand hält alle Zettel zurück.
note-approved = Der Zettel hängt jetzt aus.
note-refused = Der Zettel ist abgelehnt.
waiting-note-is-gone = Dieser Zettel wurde inzwischen abgenommen.
storage = Platz für Dateien
storage-help = Die Fotos eines Zettels verschwinden mit ihm, die Dateien einer Mitteilung 90 Tage nach deren Ablauf. Abnehmen oder endgültig löschen macht sofort Platz.
storage-of-team = Dateien des Teams
storage-of-parents = Fotos von Eltern
storage-of-parents-today = Heute von Eltern hochgeladen
storage-used = { $used } von { $limit }
with-files-as-zip = Mit Dateien (ZIP)

## Translation, paper and a new year

translation = Übersetzung
translation-help = Eltern lesen dann auch Ihre eigenen Worte in ihrer Sprache und können Zettel übersetzen lassen. Vorlagen gibt es ohnehin in allen Sprachen.
translation-is-on = Eingeschaltet. Es übersetzt { $service }.
translation-is-for-owner = Ein- und ausschalten kann das die Leitung.
switch-translation-on = Übersetzung einschalten
switch-translation-off = Übersetzung ausschalten
translation-goes-to = Überschriften, Texte und die Beschriftungen von Listen und Umfragen gehen dann an: { $service }. Die Felder für Name und Kontakt, Antworten und Unveröffentlichtes gehen nie dorthin; ein Name im Text aber schon.
translation-can-be-wrong = Maschinen irren sich. Eltern sehen, dass es eine Übersetzung ist, und können das Original aufrufen.
sheet-for-door = Aushang drucken
paper-and-screen = Papier und Bildschirm
paper-and-screen-help = Für Familien ohne Smartphone und für den Flur. Zu sehen sind nur die Mitteilungen des Teams, nie der Link oder Zettel von Eltern.
closure-is-missing = Fehlt ein Schließtag?
closures-sheet-help = Unter den Schließtagen steht nur, was aus dem Jahresplan oder den Vorlagen „Geschlossen“, „Früher zu“ und „Notbetreuung“ stammt. Fehlt ein Tag, den Sie mit eigenem Text angekündigt haben? Bearbeiten Sie die Mitteilung und wählen Sie „Geschlossen“.
hallway-display = Anzeige für den Flur
new-kita-year = Neues Kita-Jahr
new-kita-year-help = Ein neuer Link für alle, die bleiben
new-year-link = 1. Neuer Link
new-year-help = Familien, die bleiben, wechseln mit dem Code vom neuen Plakat und behalten alles. Wer nur den alten Link hat, kommt nach dessen letztem Tag nicht mehr hinein.
old-link-last-day = Letzter Tag des alten Links
old-link-last-day-hint = Höchstens 60 Tage ab heute.
make-new-link = Neuen Link erzeugen
old-link-works-until = Der neue Link ist da. Bis einschließlich { $day } gilt auch noch der alte.
change-day = Tag ändern
end-old-link = Alten Link jetzt beenden
end-old-link-warning = Wer noch nicht gewechselt hat, braucht dann sofort den neuen Code.
old-link-has-been-ended = Der alte Link gilt nicht mehr.
new-year-boards = 2. Pinnwände aufräumen (freiwillig)
clear-notes = Zettel abräumen
clear-notes-warning = Alle Zettel der Eltern auf dieser Pinnwand werden gelöscht. Die Mitteilungen des Teams bleiben.
new-year-poster = 3. Neues Plakat
new-year-poster-help = Bitte das alte Plakat ersetzen. Den neuen Link nicht in eine Mitteilung oder den alten Chat schreiben: Dort lesen auch die mit, die gehen. Eine Anzeige im Flur braucht ihre neue Adresse.
not-for-old-chat = Hier steht der neue Link. Bitte nicht in den alten Chat schreiben: Dort lesen auch die mit, die gehen.
to-new-poster = Zum neuen Plakat

## Roles

role = Rolle
educator = Fachkraft
council-role = Elternbeirat
admin-help = Admins verwalten alle Gruppen, Mitteilungen und Zettel, dazu die Pinnwände, den Link und den Export.
educator-help = Fachkräfte kümmern sich nur um ihre eigenen Gruppen: Sie schreiben dort Mitteilungen und entscheiden über Zettel.
role-sees-children = Sie sehen und pflegen auch die Kinder dieser Gruppen, samt Krankmeldungen.
council-role-help = Der Elternbeirat schreibt eigene Mitteilungen, die als seine zu erkennen und nie dringend sind. Daten anderer Familien verwaltet er nicht.
your-role-is = Ihre Rolle: { $role }.
your-groups-are = Ihre Gruppen: { $groups }
choose-role = Bitte wählen Sie eine Rolle.
groups-of-educator = Gruppen
choose-at-least-one-group = Bitte wählen Sie mindestens eine Gruppe.
educator-without-group = Fachkraft ohne Gruppe
change-role = Rolle ändern
role-is-saved = Die Rolle ist gespeichert.
not-for-your-role = Nicht für Ihre Rolle
to-first-tab = Zur Übersicht
you-have-no-group = Sie haben noch keine Gruppe. Bitte wenden Sie sich an die Leitung.
choose-own-groups = Bitte wählen Sie, für welche Ihrer Gruppen die Mitteilung ist.
council-notices-help = Hier stehen die Mitteilungen, die Sie für den Elternbeirat schreiben.
sign-with-my-name = Meinen Namen darunter zeigen
signed-by = Den Namen „{ $name }“ darunter zeigen
token-with-children = Darf Kinder und ihre Abwesenheiten sehen und ändern
token-sees-children = sieht Kinder

## Switching cards on and off

children-and-cards = Kinder und Karten
cards-switch-help = Jedes Kind bekommt eine gedruckte Karte. Damit melden Eltern es krank, ohne Konto, und das Team sieht unter „Heute“, wer fehlt.
cards-are-on = Die Karten sind eingeschaltet.
cards-are-off = In dieser Kita sind die Karten ausgeschaltet. Die Leitung kann sie unter „Mehr“, „Einstellungen“ einschalten.
switch-cards-on = Karten einschalten
switch-cards-off = Karten ausschalten
cards-are-switched-off = Die Karten sind ausgeschaltet.
stored-of-child = Von jedem Kind speichert Kibo den Namen, wie Sie ihn schreiben, die Gruppe und vielleicht den letzten Tag. 30 Tage nach seinem Abschied wird alles gelöscht.
stored-of-absence = Von jeder Abwesenheit die Tage, den Grund und eine freiwillige Nachricht, bis 30 Tage nach ihrem Ende. „Krank“ ist eine Angabe zur Gesundheit und besonders geschützt.
stored-of-answers = Die Antworten einer Familie auf Ihre Fragen, bei einem Einverständnis mit Namen, so lange wie die Mitteilung. Nachrichten 90 Tage lang, und ob Fotos erlaubt sind.
stored-of-card = Von jeder Karte, wann sie erstellt und an welchem Tag sie zuletzt benutzt wurde. Von den Eltern nichts.
who-sees-children = Das sehen Leitung, Admins und die Fachkräfte der Gruppe, und jede Familie für ihr Kind. Es steht auch im Export und in den Sicherungen des Servers.
tell-parents-and-provider = Bitte stimmen Sie das mit Ihrem Träger ab und informieren Sie die Eltern.
i-have-read-what-is-stored = Ich habe gelesen, was gespeichert wird
confirm-having-read = Bitte bestätigen Sie, dass Sie das gelesen haben.
switching-off-ends-cards = Alle Karten enden sofort und für immer. Eltern können ihr Kind dann nicht mehr über Kibo abmelden. Die Pinnwand bleibt.
switching-off-deletes-children = Die Kinder und ihre Abwesenheiten werden nach 30 Tagen gelöscht. Schalten Sie vorher wieder ein, sind die Kinder zurück, brauchen aber neue Karten.
export-holds-children = Darin stehen auch die Kinder und ihre Abwesenheiten. Bewahren Sie die Datei sicher auf.
poster-and-link = Plakat und Link

## Children

children-tab = Kinder
to-children = Zu den Kindern
no-groups = Noch keine Gruppe
no-groups-help = Legen Sie zuerst unter „Mehr“ für jede Gruppe eine Pinnwand an.
group-has-no-children = In dieser Gruppe ist noch kein Kind eingetragen.
all-children =
    { $count ->
        [one] 1 Kind
       *[other] Alle { $count } Kinder
    }
children-selected =
    { $count ->
        [one] 1 Kind ausgewählt
       *[other] { $count } Kinder ausgewählt
    }
add-children = Kinder hinzufügen
children-of-group = Kinder für „{ $group }“
names-one-a-line = Namen, einer pro Zeile
paste-names-hint = Tippen oder aus Word, Excel oder einer Mail einfügen. Der Vorname genügt, bei Bedarf mit Anfangsbuchstaben. Bitte keine Adressen oder Telefonnummern.
new-children =
    { $count ->
        [0] Kein neues Kind
        [one] 1 neues Kind
       *[other] { $count } neue Kinder
    }
name-is-known = schon da
name-is-repeated = doppelt
same-name-is-same-child = Ein Name zählt in einer Gruppe einmal. Sind es zwei Kinder, ergänzen Sie einen Anfangsbuchstaben.
list-has-no-name = In der Liste steht noch kein Name.
check-names-first = Noch ist nichts gespeichert. Bitte sehen Sie sich unten die Namen an und speichern Sie dann.
children-are-saved = Die Kinder sind eingetragen.
change-group = Gruppe wechseln
new-group = In welche Gruppe?
choose-group = Bitte wählen Sie eine Gruppe.
group-is-changed = Die Gruppe ist gewechselt.
last-day-in-kita = Letzter Tag in der Kita
last-day-in-kita-hint = Danach enden die Karten. Wer bleibt, braucht keinen: Lassen Sie das Feld dann leer.
leaves-on = letzter Tag: { $day }
remove-child-warning = Die Karten von { $name } enden sofort. Den Link zur Pinnwand kennt die Familie weiterhin. Sie können das Kind 30 Tage lang zurückholen, danach wird alles gelöscht.
child-is-removed = Das Kind ist entfernt.
child-is-gone = Dieses Kind ist nicht mehr in Ihren Gruppen.
former-children =
    { $count ->
        [one] 1 ehemaliges Kind
       *[other] { $count } ehemalige Kinder
    }
is-deleted-on = wird am { $day } gelöscht
bring-back = Zurückholen
child-is-back = Das Kind ist wieder da.
stored-data = Gespeicherte Daten
stored-data-help = Für Eltern, die Auskunft oder Löschung verlangen.
delete-child-warning = { $name } wird jetzt mit allen Karten und Abwesenheiten gelöscht. Das lässt sich nicht rückgängig machen.
child-data-is-deleted = Die Daten sind gelöscht.

## Cards

cards-heading = Karten
print-button = Drucken
printing-cards-help = Jede Familie bekommt die Karte ihres Kindes in die Hand. Weitere Karten und das Sperren finden Sie beim Kind.
languages-on-cards = Sprachen auf den Karten
print-cards =
    { $count ->
        [one] 1 Karte drucken
       *[other] { $count } Karten drucken
    }
print-cards-anew = Karten neu drucken
print-cards-anew-help = Karten, die schon benutzt wurden, gelten weiter. Die unbenutzten Karten dieser Kinder enden, auch wenn sie schon verteilt sind.
anew-for-unused = Kinder ohne benutzte Karte ({ $count })
anew-for-all = Die ganze Gruppe ({ $count })
cards-were-made-meanwhile = Für diese Kinder wurden inzwischen Karten erstellt. Fehlt der Ausdruck, tippen Sie auf „Karten neu drucken“.
cards-did-not-arrive = Die Karten sind hier nicht angekommen. Bitte drucken Sie sie neu.
new-cards =
    { $count ->
        [one] 1 neue Karte
       *[other] { $count } neue Karten
    }
new-cards-help = Sie sehen die Codes nur jetzt. Bitte drucken, ausschneiden und jeder Familie persönlich geben, nicht aushängen.
cards-are-printed = Fertig gedruckt
qr-code-of-card = QR-Code der Karte
no-card-yet = noch keine Karte
card-is-unused = Karte noch nicht benutzt
card-was-used = Karte benutzt am { $day }
card-number = Karte { $number } vom { $day }
cards-of-child-help = Eine Karte reicht für alle Handys einer Familie. Bis zu { $limit } lassen sich einzeln sperren, etwa bei getrennten Eltern.
new-card = Neue Karte
new-card-help = { $name } bekommt eine neue Karte. Bisherige gelten weiter.
revoke-card = Sperren
revoke-card-warning = Diese Karte endet sofort und für immer, auf allen Handys. Andere Karten von { $name } gelten weiter.
revoked-holder-knows-link = Die Karte ist gesperrt. Wer sie benutzt hat, kennt aber noch den Link und kann die Pinnwand lesen. Soll auch das enden, erneuern Sie den Link.
renewal-spares-cards = Familien mit Karte müssen nichts tun. Alle anderen brauchen den neuen Link: Benachrichtigungen bekommen sie erst wieder, wenn sie ihn geöffnet haben, und den Kalender müssen sie neu abonnieren.
new-year-leavers = 1. Wer geht?
new-year-with-cards-help = Familien mit Karte bekommen den neuen Link von selbst. Wer nur den alten Link hat, kommt nach dessen letztem Tag nicht mehr hinein.
leavers-help = Wählen Sie deshalb zuerst die Kinder, die die Kita verlassen. Ihre Karten erfahren den neuen Link nicht.
leaving-already = Schon eingetragen: { $names }
leaving-after-old-link = Diese Kinder bleiben länger, als der alte Link gilt, und bekommen danach den neuen: { $names }
last-day-of-leavers = Letzter Tag dieser Kinder
choose-last-day-of-leavers = Bitte wählen Sie den letzten Tag der Kinder, die gehen.
old-link-must-outlast-leavers = Der alte Link muss mindestens bis zum letzten Tag dieser Kinder gelten. Sonst bekämen ihre Karten den neuen.
early-end-tells-leavers = Endet der alte Link vor dem letzten Tag eines Kindes, bekommen dessen Karten den neuen.

## Today and absences

today-tab = Heute
back-to-today = Zurück zu heute
tomorrow-heading = Morgen
day-before = Tag davor
day-after = Tag danach
show-day = Tag wählen
today-is-stale = Nicht aktuell: Das ist der Stand vom { $time }. Neues fehlt vielleicht. Kibo versucht es weiter.
expected-of = von { $total } erwartet
many-are-ill = { $count } Kinder sind krank.
write-illness-notice = Eltern über eine Krankheit informieren
illness-notice-is-up = „{ $title }“ hängt schon.
reported-for-later = Für spätere Tage gemeldet
dates-of-day = Termine
no-date-today = Heute steht nichts an.
dates-ahead = Demnächst
mark-as-seen = Gesehen
seen-mark = gesehen
entered-by-team = vom Team eingetragen
absences-heading = Abwesenheiten
child-has-no-absence = Zurzeit ist nichts gemeldet.
enter-absence = Abwesenheit eintragen
which-child = Wer fehlt?
choose-child = Bitte wählen Sie ein Kind.
why-away = Grund
remark = Notiz
remark-hint = Die Familie liest sie mit. Bitte keine Diagnose.
absence-is-saved = Die Abwesenheit ist gespeichert.
absence-says-now = Inzwischen geändert. Speichern ersetzt diesen Stand: { $facts }
take-absence-back = Abwesenheit zurücknehmen
take-back = Zurücknehmen
take-absence-back-warning = { $name } wird dann wieder erwartet, soweit keine andere Abmeldung gilt: { $days }
absence-is-taken-back = Die Abwesenheit ist zurückgenommen.

## How parents respond

response-heading = Rückmeldung
how-should-parents-respond = Wie sollen Eltern antworten?
details-of = Einzelheiten: { $response }
response-none = Gar nicht
response-none-help = Wenn Eltern es nur lesen sollen.
response-seen = Gesehen
response-seen-help = Wenn Sie wissen wollen, wie viele es gelesen haben, aber nicht wer.
response-seen-by-child-help = Wenn es alle erreichen muss: Sie sehen je Kind, wen Sie noch anrufen müssen.
response-list = Liste zum Eintragen
response-list-help = Wenn Sie Helfer oder Kuchen suchen und zählt, wer zuerst kommt.
response-appointments = Gesprächstermine
response-appointments-help = Wenn jede Familie eine eigene Uhrzeit buchen soll.
response-poll = Umfrage
response-poll-help = Wenn Sie ein Meinungsbild wollen, ohne Namen.
response-question = Frage für jedes Kind
response-question-help = Wenn Sie von jeder Familie eine Antwort brauchen und sehen wollen, wer fehlt.
response-several-help = Wie bisher: Die Mitteilung behält alles zusammen.
list-needs-line = Bitte geben Sie der Liste eine Zeile, oder wählen Sie eine andere Rückmeldung.
poll-needs-options = Bitte geben Sie der Umfrage mindestens zwei Antworten, oder wählen Sie eine andere Rückmeldung.
appointments-needed = Bitte legen Sie Termine an, oder wählen Sie eine andere Rückmeldung.
what-do-you-ask = Was fragen Sie?
choose-preset = Bitte wählen Sie, was Sie fragen.
preset-consent = Einverständnis
preset-consent-help = Ja oder Nein mit Namen, etwa für einen Ausflug.
preset-emergency-care = Plätze in der Notbetreuung
preset-emergency-care-help = Familien sagen, ob sie einen Platz brauchen, und Sie vergeben die Plätze.
preset-holiday-care = Ferienbetreuung
preset-holiday-care-help = Familien kreuzen Tage an; Wochenenden und Schließtage fallen weg.
preset-own = Eigene Frage
preset-own-help = Die Frage steht in der Überschrift, und Sie geben 2 bis 12 Antworten vor.
answer-by = Antworten bis
ask-about-emergency-care = Notbetreuung abfragen
emergency-care-steps = Jede Familie sagt, ob sie einen Platz braucht. Danach vergeben Sie die Plätze.
emergency-care-already-asked = Für diesen Tag werden die Familien schon gefragt:
edit-asks-anew = Diese Änderung fragt alle Familien neu und benachrichtigt sie. Bisherige Antworten und vergebene Plätze gelten dann nicht mehr.
edit-asks-for-consent-anew = Diese Änderung fragt alle Familien neu und benachrichtigt sie. Bisherige Einverständnisse gelten dann nicht mehr, bleiben aber mit ihrem Wortlaut und ihren PDFs gespeichert.
edit-drops-question = Ohne die Frage gelten die bisherigen Antworten nicht mehr, auch wenn Sie sie später wieder stellen.
edit-drops-option = Wer nur die entfernte Antwort gewählt hatte, fehlt danach wieder.
edit-rewords-option = Wer diese Antwort gewählt hat, behält sie mit den neuen Worten. Meint sie jetzt etwas anderes, dann entfernen Sie sie und fügen eine neue hinzu.
save-and-ask-anew = Speichern und neu fragen
families-are-asked-anew = Gespeichert. Die Familien werden neu gefragt.

## Photos for cards only

for-cards-only = Nur für Familien mit Karte
for-cards-only-help = Nur die Karten der gewählten Gruppen und das Team sehen sie. Sie steht auf keinem Aushang und keiner Anzeige.
for-the-link-help = Sonst kann sie lesen, wer den Link hat.
pictures-are-for-cards = Mit einem Bild ist die Mitteilung nur für Familien mit Karte. Es passen bis zu 20.
many-files-need-cards = Mehr als { $limit } Dateien gehen nur mit „Nur für Familien mit Karte“.
must-not-be-shown = Diese Kinder dürfen nicht zu sehen sein:
photos-not-noted-for =
    { $count ->
        [one] Bei 1 Kind ist nicht vermerkt, ob Fotos erlaubt sind.
       *[other] Bei { $count } Kindern ist nicht vermerkt, ob Fotos erlaubt sind.
    }
photo-notes-not-loaded = Welche Kinder nicht zu sehen sein dürfen, ließ sich gerade nicht laden.
photo-note = Fotos
may-photos-be-shown = Dürfen Fotos gezeigt werden?
photo-note-help = Wer Bilder an eine Mitteilung hängt, liest dort, wer nicht zu sehen sein darf. Die Bilder selbst prüft Kibo nicht.
choose-photo-note = Bitte wählen Sie, ob Fotos gezeigt werden dürfen.
photos-are-allowed = Fotos erlaubt
photos-are-barred = Keine Fotos
photos-are-not-noted = Fotos nicht geklärt

## Answers

open-questions = Offene Fragen
answered-of = { $answered } von { $asked } beantwortet
waiting-for-result =
    { $count ->
        [one] 1 wartet auf Ihre Entscheidung
       *[other] { $count } warten auf Ihre Entscheidung
    }
answering-ends = Familien können bis { $day } antworten.
answering-has-ended = Die Frist war am { $day } zu Ende. Sie können weiter Antworten eintragen.
still-missing = Es fehlen noch
remind-missing = Fehlende erinnern
reminded-today = Heute erinnert, öfter klingelt es nicht:
without-bell = Ohne Glocke, bitte selbst ansprechen:
enter-answer = Antwort eintragen
enter-answer-help = Antwort auf Papier oder am Telefon? Tippen Sie auf den Namen.
change-answer = Antwort ändern
entered-answer-is-marked = Die Antwort gilt als „vom Team eingetragen“. Die Familie sieht sie auch.
answer-of-family = Antwort der Familie
days-of-care = An welchen Tagen? Ohne Tag: kommt nicht.
consent-given-by = Wer hat geantwortet?
answer-says-now = Inzwischen gibt es eine neue Antwort. Speichern ersetzt sie: { $facts }
answer-is-entered = Die Antwort ist eingetragen.
answer-changed-at = geändert am { $time }
download-csv = Als CSV
child-column = Kind
sum-row = Summe
table-number = Tabelle { $number }
consent-yes = Ja
consent-no = Nein
by-card-of = Karte vom { $time }
earlier-consents = Frühere Einverständnisse
earlier-consents-help = Sie galten einem anderen Wortlaut und zählen jetzt nicht mehr.
give-out-places = Plätze vergeben
give-out-places-help = Haken Sie an, wer einen Platz bekommt. Wer zuletzt am häufigsten zu Hause blieb, steht oben.
place-for = Platz für { $name }
stayed-home-times =
    { $count ->
        [one] 1-mal zu Hause geblieben: { $days }
       *[other] { $count }-mal zu Hause geblieben, zuletzt: { $days }
    }
places-ticked =
    { $count ->
        [one] 1 Platz
       *[other] { $count } Plätze
    }
has-a-place = hat Platz
has-no-place = kein Platz
get-a-place =
    { $count ->
        [one] 1 bekommt einen Platz:
       *[other] { $count } bekommen einen Platz:
    }
get-no-place =
    { $count ->
        [one] 1 bekommt keinen:
       *[other] { $count } bekommen keinen:
    }
let-others-wait = Den übrigen noch nicht absagen
families-learn-result = Jede Familie sieht nur ihr eigenes Ergebnis. Wer die Glocke hat, wird benachrichtigt.
tell-families = Familien Bescheid geben
place-decided-meanwhile = Über { $name } hat inzwischen jemand anders entschieden. Noch ist nichts geändert. Bitte brechen Sie ab und sehen Sie die Liste noch einmal an.
answer-changed-meanwhile = Für { $name } gibt es inzwischen eine andere Antwort. Noch ist nichts geändert. Bitte brechen Sie ab und sehen Sie die Liste noch einmal an.
places-are-given-out = Die Plätze sind vergeben.
seen-of = Für { $seen } von { $asked } Kindern gesehen
seen-without-card =
    { $count ->
        [one] 1 hat es ohne Karte gesehen
       *[other] { $count } haben es ohne Karte gesehen
    }
family-knows = Weiß Bescheid
family-knows-help = Schon angerufen oder an der Tür gesagt? Tippen Sie auf den Namen.
family-knows-question = Haben Sie es der Familie selbst gesagt? Dann zählt die Mitteilung für dieses Kind als gesehen.

## Messages

messages-heading = Nachrichten
unread-from-families = Ungelesene Nachrichten
all-messages-are-read = Alles ist gelesen.
mark-as-read = Gelesen
read-today = Heute schon gelesen
write-or-look-up = Schreiben oder nachlesen
thread-of = Nachrichten: { $name }
thread-is-empty = Keine Nachrichten in den letzten 90 Tagen.
family-sender = Familie
arrived-unread = angekommen, noch nicht gelesen
read-by-family = gelesen am { $time }
not-yet-read = neu
sentence-nappies = Windeln fehlen
sentence-spare-clothes = Wechselkleidung fehlt
sentence-please-call = Bitte anrufen
sentence-is-translated = Den Satz liest die Familie in ihrer Sprache, Ihren Zusatz so, wie Sie ihn schreiben. Alle Karten des Kindes lesen mit.
all-cards-read-message = Alle Karten des Kindes lesen mit. Nicht für Notfälle. Nachrichten bleiben 90 Tage.
message-is-empty = Bitte wählen Sie einen Satz oder schreiben Sie etwas.
nobody-reads-without-card = Dieses Kind hat keine Karte. Bis es eine bekommt, liest niemand Ihre Nachricht.
send-to-family = Senden
to-all-messages = Alle Nachrichten
to-child = Zum Kind
rules-for-families = Wie Familien schreiben
families-write-any-time = Familien können jederzeit schreiben.
families-only-answer = Familien können nur antworten, bis 14 Tage nach einer Nachricht des Teams.
families-read-hint = Beim Schreiben lesen sie:
families-read-no-hint = Noch erfahren sie nicht, wann das Team Nachrichten liest.
when-team-reads = Wann liest das Team?
when-team-reads-example = Zum Beispiel: Wir lesen bis 8:30 Uhr und mittags.
only-team-starts = Nur das Team beginnt ein Gespräch
staff-bell = Glocke
ring-on-this-device = Auf diesem Gerät klingeln
staff-bell-help = Sofort, wenn eine Familie schreibt, und solange Sie hier angemeldet sind. Ohne Glocke kommt höchstens stündlich eine E-Mail. Beide nennen keinen Namen.
staff-bell-needs-home-screen = Auf iPhone und iPad klingelt es nur, wenn Sie diese Seite über „Teilen“ zum Home-Bildschirm hinzufügen und von dort öffnen.
staff-bell-unsupported = Dieser Browser kann keine Benachrichtigungen empfangen.
staff-bell-denied = Ihr Browser erlaubt dieser Seite keine Benachrichtigungen. Bitte erlauben Sie sie in den Website-Einstellungen und versuchen Sie es noch einmal.
staff-bell-failed = Ihr Browser konnte die Benachrichtigungen nicht einrichten. Bitte versuchen Sie es später noch einmal, und nicht in einem privaten Fenster.

## The operator's log

log-kita-created = Kita angelegt
log-kita-paused = Kita pausiert
log-kita-resumed = Pause beendet
log-kita-deleted = Kita gelöscht
log-kita-restored = Kita wiederhergestellt
log-kita-erased = Kita endgültig gelöscht
log-link-renewed = Link erneuert
log-head-invited = Leitung eingeladen
log-owner-set = Leitung bestimmt
log-second-factor-reset = Zweiter Faktor zurückgesetzt
log-address-changed = Adresse geändert
log-operator-added = Betreiber ernannt
log-operator-removed = Betreiber abberufen
log-broadcast-posted = Mitteilung aufgehängt
log-broadcast-edited = Mitteilung geändert
log-broadcast-removed = Mitteilung abgenommen
log-note-removed = Beitrag entfernt
log-note-kept = Gemeldeten Beitrag behalten
log-tab = Protokoll
log-help = Was Betreiber in der Konsole und per Befehl getan haben, ein Jahr lang. Jede Leitung sieht, was ihre Kita betrifft.
by-command = Befehl auf dem Server
done-by-operator = Vom Betreiber

## The console: Kitas and accounts

console = Konsole
all-kitas-tab = Alle Kitas
kita-count =
    { $count ->
        [one] 1 Kita
       *[other] { $count } Kitas
    }
search-kitas = Kita oder Leitung suchen
no-kita-is-closed = Keine Kita hat für heute „Geschlossen“ oder „Notbetreuung“ eingetragen.
paused-badge = Pausiert
open-cases-badge =
    { $count ->
        [one] 1 offene Meldung
       *[other] { $count } offene Meldungen
    }
quota-full-badge = Kontingent voll
mail-failed-badge = Einladung nicht zugestellt
invitation-expired-badge = Einladung abgelaufen
expired-invitations =
    { $count ->
        [one] Die Einladung einer Leitung ist abgelaufen.
       *[other] Die Einladungen von { $count } Leitungen sind abgelaufen.
    }
resend-invitations =
    { $count ->
        [one] Einladung erneut senden
       *[other] Alle { $count } erneut senden
    }
resend-invitations-help = Jede Leitung, deren Einladung abgelaufen ist, erhält eine neue. Sie gilt wieder sieben Tage.
invitations-are-resent = Die Einladungen sind erneuert.
full-quotas = Gerade ausgeschöpft: { $names }
head-invited = Eingeladen: { $email }
no-head = Keine Leitung
no-posts-yet = Keine Beiträge
last-post = Letzter Beitrag: { $day }
files-take = Dateien: { $size }
kita-is-in-the-list = Die Kita steht in der Liste.
kita-exists-already = Diese Kita gibt es schon, deshalb ging keine Einladung hinaus. Eine neue senden Sie in der Liste mit „Leitung einladen“.
address-of-head = E-Mail-Adresse der Leitung
head-gets-invitation = Sie erhält eine Einladung, die sieben Tage gilt.
boards-of-new-kita = Pinnwände
one-per-line = Eine pro Zeile, etwa „Alle Eltern“ und die Gruppen.
invite-head = Leitung einladen
invite-head-help = Wer annimmt, leitet „{ $kita }“. Die bisherige Leitung bleibt im Team. Eine frühere Einladung zur Leitung verfällt.
head-is-being-invited = Die Einladung ist erstellt.
pause-kita = Pausieren
pause-kita-help = „{ $kita }“ bleibt lesbar, aber niemand kann mehr etwas aufhängen oder sich eintragen.
resume-kita = Pause beenden
locked-out = Wenn jemand ausgesperrt ist
locked-out-help = Vergewissern Sie sich zuerst, wer fragt, etwa mit einem Rückruf in der Kita.
address-of-account = E-Mail-Adresse des Kontos
new-address-of-account = Neue E-Mail-Adresse
reset-second-factor = Zweiten Faktor zurücksetzen
reset-second-factor-help = Das entfernt Authenticator-App, Ersatzcodes und Passkeys und meldet das Konto überall ab. Danach genügt das Passwort.
second-factor-was-reset = Das Konto meldet sich jetzt nur mit dem Passwort an.
change-staff-address = Adresse ändern
change-staff-address-help = Für ein Postfach, das es nicht mehr gibt. Beide Adressen werden benachrichtigt.
address-may-have-changed = Vielleicht hat schon der Versuch ohne Antwort die Adresse geändert: Das zeigt das Protokoll. { $refusal }
staff-address-was-changed = Die Adresse ist geändert.
you-are-invited-to-own = Sie sind eingeladen, die Leitung von „{ $kita }“ zu übernehmen.
invited-as-head-by-operator = Vom Betreiber als neue Leitung eingeladen
import-table = Tabelle importieren
import-help = Speichern Sie in Excel oder LibreOffice eine Tabelle wie diese als CSV: eine Zeile je Kita, mit der Adresse der Leitung. Jede Gruppe wird eine Pinnwand; die Spalte darf fehlen. Sie sehen erst, was geschehen würde.
choose-csv-file = CSV-Datei wählen
exists-already = Gibt es schon, bleibt unverändert
import-summary = Neu: { $new }. Schon vorhanden: { $known }.
ignored-columns = Diese Spalten werden nicht gelesen: { $names }
import-now =
    { $count ->
        [one] 1 Kita anlegen und Leitung einladen
       *[other] { $count } Kitas anlegen und Leitungen einladen
    }
import-is-done = Die Kitas sind angelegt.

## The console: notices to all

broadcasts-tab = An alle
broadcasts = Mitteilungen des Trägers
broadcasts-help = Sie erscheinen unter Ihrem Namen bei den Eltern aller oder ausgewählter Kitas. Pausierte und später angelegte Kitas erhalten sie nicht.
write-broadcast = Mitteilung schreiben
post-broadcast = Aufhängen
broadcast-sender = Absender
broadcast-sender-hint = Der Name des Trägers, wie Eltern ihn kennen.
broadcast-title = Überschrift
broadcast-text = Text
broadcast-placement = Wo sie erscheint
broadcast-dates = Termin und Dauer
broadcast-date = Datum
broadcast-time = Uhrzeit
broadcast-last-day = Letzter Tag des Termins
broadcast-shown-until = Hängt bis
broadcast-pdfs-help = Etwa ein Elternbrief. Jede Kita bekommt eine Kopie, die zu ihrem Speicher zählt.
only-chosen-kitas = Nur an ausgewählte Kitas
chosen-kitas = Ausgewählt: { $count }
search-for-more-kitas = Weitere Kitas finden Sie über die Suche.
broadcast-goes-to = Geht an: { $names }
and-more-kitas = und { $count } weitere
broadcast-is-up = Die Mitteilung hängt.
broadcast-is-changed = Die Mitteilung ist überall geändert.
take-down-everywhere = „{ $title }“ wird überall abgenommen, wo die Mitteilung hängt. Das lässt sich nicht rückgängig machen.

## The console: legal notices and health

no-legal-notices-help = Hier erscheint, was Eltern Ihnen als rechtswidrig melden.
open-reported-file = Datei { $number } öffnen
reporter-is-in-mail = Wer gemeldet hat, steht nur in der E-Mail mit dieser Kennung: { $id }
legal-note-edited = Der Beitrag wurde seitdem geändert. Oben steht, was gemeldet wurde.
legal-note-gone = Der Beitrag hängt nicht mehr. Ihre Entscheidung bestimmt noch die Antwort.
legal-keep-help = Sie halten „{ $title }“ nicht für rechtswidrig. Das Kita-Team kann den Beitrag trotzdem abnehmen.
legal-remove-help = „{ $title }“ wird mit allen Bildern endgültig gelöscht. Sichern Sie vorher, was Behörden brauchen.
legal-notice-is-decided = Entschieden. Die Antworten stehen bei der Meldung.
decided-removed = Entfernt. Kibo verschickt nichts: Bitte senden Sie diese Texte selbst.
decided-kept = Behalten. Kibo verschickt nichts: Bitte senden Sie diese Texte selbst.
wording-for-reporter = An die meldende Person
wording-for-kita = An die Kita
wording-for-author = Begründung für den Kontakt auf dem Zettel
copy-wording = Text kopieren
health = Zustand
run-checks = Datenbank und Dienste prüfen
last-backup = Letzte Sicherung: { $moment }
last-mail-sent = Letzte E-Mail: { $moment }
last-mail-failed = Zuletzt schlug eine E-Mail fehl: { $moment }. Den Grund nennt das Log des Servers.
console-factor-is-lost = Ist das abgemeldete Gerät verloren, hilft auf dem Server „kibo account reset-second-factor“ mit Ihrer Adresse.
named-passkey = Passkey „{ $name }“
console-needs-more-than-password = Für die Konsole reicht Ihr Passwort nicht. Bitte zeigen Sie, dass Sie es sind.
open-console = Konsole öffnen
push-health = Push-Abos: { $total }, davon mit Fehler: { $failing }
fact-sheet = Datenblatt öffnen
fact-sheet-help = Eine Seite für Ihre Datenschutzbeauftragten, aus den laufenden Einstellungen: Daten, Zwecke, Fristen, Empfänger und Schutzmaßnahmen.
