page-team-title = Für Kita-Teams
page-team-reach = Einmal schreiben, alle erreichen: „geschlossen“ oder „Läuse“ lesen Eltern in ihrer Sprache.
page-team-morning = Morgens sehen, wer fehlt, ohne dass das Telefon klingelt.
page-team-paperwork = Einverständnisse, Helferlisten und Notbetreuung ohne Zettelwirtschaft.
page-team = Kita anlegen, Plakat aufhängen, fertig.
page-to-guide = Zur Anleitung
page-provider-title = Für Träger
page-provider-overview = Sehen, welche Kita heute geschlossen hat, und allen Eltern auf einmal schreiben.
page-provider-start = Alle Kitas aus einer Tabelle anlegen. Jede Leitung bekommt ihre Einladung.
page-provider-data = Freie Software für den eigenen Server, mit einem Datenblatt für den Datenschutz.
page-sign-in = Anmelden
page-sign-up = Konto anlegen

## Around the guide, whose text is in api/templates/pages/help

help-title = Anleitung für das Team
help-letter-title = Elternbrief
help-letter-plain = Ohne Karten
help-letter-with-cards = Mit Karten

## What the check finds

check-database-works = Die Datenbank funktioniert: { $place } (Kitas: { $kitas }, Konten: { $accounts }).
check-mail-taken = Der SMTP-Server hat eine E-Mail an { $address } angenommen.
check-mail-written = Eine E-Mail an { $address } wurde in eine Datei geschrieben.
check-smtp-answers = Der SMTP-Server antwortet. Eine ganze Zustellung prüft kibo check --mail-to ADRESSE.
check-mail-directory = E-Mails werden nach { $directory } geschrieben und erreichen niemanden.
check-translates = { $service } übersetzt.
check-translates-but = { $service } übersetzt, aber nicht nach { $languages }.
warning-push-contact = Apple lehnt Benachrichtigungen ab, deren Kontakt auf localhost liegt. Setzen Sie PUBLIC_URL oder OPERATOR_EMAIL.
warning-local-url = PUBLIC_URL ist dieser Rechner. Links auf Aushängen und in E-Mails öffnen sich nirgends sonst.
warning-not-https = PUBLIC_URL ist nicht https. Benachrichtigungen und Passkeys funktionieren so nicht.
warning-no-domain = PUBLIC_URL hat keinen Domainnamen. Passkeys funktionieren so nicht.
warning-host-exposed = HOST ist nicht Loopback. Sorgen Sie dafür, dass nur Ihr Proxy PORT erreicht.
warning-no-smtp = SMTP_URL fehlt. E-Mails landen nur in Dateien auf dem Server: Niemand erhält Bestätigungen, Einladungen oder Meldungen.
warning-no-operator-email = OPERATOR_EMAIL fehlt. Eltern können Ihnen keine rechtswidrigen Inhalte melden.
warning-no-imprint = IMPRINT_URL fehlt. Die Seiten verlinken kein Impressum.
warning-no-backup = Es gibt noch keine Sicherung. Ein laufender Server schreibt binnen einer Stunde eine nach { $directory } oder protokolliert, warum es nicht geht.
warning-old-backup = Die letzte Sicherung ist vom { $day }. Ein laufender Server schreibt jeden Tag eine oder protokolliert, warum es nicht geht.
warning-backups-off = BACKUP_KEEP ist 0, und „kibo backup“ lief in den letzten zwei Tagen nicht.

warning-privacy-incomplete = { $setting } fehlt. Die Datenschutzerklärung ist so unvollständig.

## The table of answers

table-group = Gruppe
table-child = Kind
table-signed-by = Name
table-place = Platz
table-comment = Anmerkung
table-time = Zeit
table-source = Herkunft
table-no-answer = keine Antwort
table-by-card = Karte vom { $made }
table-by-team = vom Team eingetragen
table-sum = Summe
