## Accounts

verification-mail-subject = Bitte bestätigen Sie Ihre Adresse für Kibo
verification-mail-text = Willkommen bei Kibo! Öffnen Sie den Link und geben Sie dort noch einmal Ihr Passwort ein.
verification-mail-button = Adresse bestätigen
reset-mail-subject = Ein neues Passwort für Kibo
reset-mail-text = Über diesen Link wählen Sie ein neues Passwort. Danach sind Sie auf allen Geräten abgemeldet, und Ihre Passkeys und API-Tokens sind entfernt.
reset-mail-ends-operator = Ihr Konto öffnet danach auch die Konsole nicht mehr, bis es auf dem Server wieder zum Betreiber gemacht wird.
reset-mail-button = Neues Passwort wählen
leave-old-address-mail-subject = Soll Ihr Kibo-Konto eine neue Adresse bekommen?
leave-old-address-mail-text = Ihr Konto soll auf { $address } umziehen. Wenn Sie zustimmen, schicken wir einen zweiten Link dorthin. Waren Sie das nicht, kennt jemand Ihr Passwort: Bitte ändern Sie es.
leave-old-address-mail-button = Änderung zustimmen
take-new-address-mail-subject = Bitte bestätigen Sie Ihre neue Adresse für Kibo
take-new-address-mail-text = Danach melden Sie sich mit { $address } an.
take-new-address-mail-button = Neue Adresse bestätigen
already-signed-up-mail-subject = Sie haben schon ein Konto bei Kibo
already-signed-up-mail-text = Jemand wollte mit dieser Adresse ein Konto anlegen. Ihr Konto bleibt, wie es ist. Falls Sie Ihr Passwort vergessen haben, können Sie auf der Anmeldeseite ein neues anfordern.
already-signed-up-mail-button = Zur Anmeldung
password-changed-mail-subject = Ihr Passwort für Kibo wurde geändert
password-changed-mail-text = Ihr Konto hat ein neues Passwort bekommen. Waren Sie das selbst, ist nichts zu tun. Sonst wählen Sie bitte gleich ein neues.
password-changed-mail-button = Das war ich nicht
address-changed-mail-subject = Ihr Kibo-Konto hat eine neue Adresse
address-changed-mail-text = Der Betreiber hat die Adresse Ihres Kontos auf { $address } geändert. Ihr Passwort bleibt dasselbe. Haben Sie nicht darum gebeten, wenden Sie sich bitte an ihn.
address-changed-mail-button = Zur Anmeldung
passkey-added-mail-subject = Ihr Kibo-Konto hat einen neuen Passkey
passkey-added-mail-text = Ihrem Konto wurde ein Passkey hinzugefügt. Damit kommt man ohne Passwort hinein. Waren Sie das selbst, ist nichts zu tun. Sonst wählen Sie bitte gleich ein neues Passwort: Das entfernt alle Passkeys.
api-token-created-mail-subject = Ihr Kibo-Konto hat ein neues API-Token
api-token-created-mail-text = Für Ihr Konto wurde ein API-Token angelegt. Damit kann ein Programm Ihre Kitas verwalten. Waren Sie das selbst, ist nichts zu tun. Sonst wählen Sie bitte gleich ein neues Passwort: Das beendet alle Tokens.
second-factor-reset-mail-subject = Der zweite Faktor Ihres Kibo-Kontos wurde entfernt
second-factor-reset-mail-text = Der Betreiber hat Authenticator-App, Ersatzcodes und Passkeys Ihres Kontos entfernt. Sie melden sich jetzt allein mit Ihrem Passwort an. Haben Sie nicht darum gebeten, wenden Sie sich bitte an ihn.
operator-ended-mail-text = Ihr Konto hat keine Authenticator-App und öffnet deshalb die Konsole nicht mehr. Mit diesem Befehl auf dem Server geht das wieder: kibo account set-operator { $address }
mail-link-lifetime = Der Link gilt eine Stunde. Solange Sie ihn nicht benutzen, ändert sich nichts.

## Kitas and teams

new-owner-mail-subject = Sie leiten jetzt „{ $kita }“ bei Kibo
new-owner-mail-text = Die Leitung von „{ $kita }“ wurde Ihnen übergeben. Nur Sie können jetzt Personen einladen und entfernen. Wenn Sie Ihr Konto löschen, wird auch die Kita gelöscht: Bitte übergeben Sie sie vorher.
new-owner-mail-button = Zum Team
former-owner-mail-subject = „{ $kita }“ hat bei Kibo eine neue Leitung
former-owner-mail-text = Der Betreiber hat die Leitung von „{ $kita }“ an jemand anderen übergeben. Sie bleiben im Team.
former-owner-mail-button = Zum Team
kita-deleted-mail-subject = „{ $kita }“ wurde bei Kibo gelöscht
kita-deleted-mail-text = „{ $kita }“ wurde gelöscht. Der Link der Eltern und das Plakat gelten nicht mehr. Ihr Konto bleibt bestehen.
kita-deleted-mail-ask-owner = Falls das ein Versehen war: Die Leitung oder der Betreiber kann die Kita bis zu 30 Tage lang wiederherstellen.
kita-deleted-mail-ask-operator = Falls das ein Versehen war: Der Betreiber kann die Kita bis zu 30 Tage lang wiederherstellen.
kita-restored-mail-subject = „{ $kita }“ ist wieder bei Kibo
kita-restored-mail-text = „{ $kita }“ wurde mit allen Pinnwänden wiederhergestellt. Der Link der Eltern und das Plakat gelten wieder.
kita-deleted-mail-button = Zu Ihren Kitas
invitation-mail-subject = Einladung ins Team von „{ $kita }“ bei Kibo
invitation-mail-button = Einladung ansehen
invitation-mail-lifetime = Der Link gilt sieben Tage. Sie brauchen ein Konto mit dieser Adresse und können es dort anlegen.
invitation-mail-text = { $inviter } lädt Sie ein, die Pinnwände von „{ $kita }“ mit zu betreuen.

## Reports

receipt-mail-subject = Ihre Meldung ist angekommen
receipt-mail-text = Ihre Meldung zu einem Zettel auf einer Kibo-Pinnwand ist beim Betreiber angekommen. Er prüft sie und teilt Ihnen seine Entscheidung mit. Falls Sie nichts gemeldet haben, können Sie diese E-Mail löschen.
reports-mail-text = Bitte sehen Sie nach und entscheiden Sie, was hängen bleibt.
reports-mail-button = Meldungen ansehen
reports-mail-reason = Sie bekommen diese E-Mail, weil Sie zum Team der Kita gehören, und das höchstens einmal pro Stunde.
reports-mail-subject =
    { $count ->
        [one] { $kita }: { $count } Zettel wurde gemeldet
       *[other] { $kita }: { $count } Zettel wurden gemeldet
    }
reports-mail-count =
    { $count ->
        [one] { $count } Zettel wurde gemeldet.
       *[other] { $count } Zettel wurden gemeldet.
    }

## Notes that wait for approval

approvals-mail-subject =
    { $count ->
        [one] { $kita }: { $count } Zettel wartet auf Freigabe
       *[other] { $kita }: { $count } Zettel warten auf Freigabe
    }
approvals-mail-count =
    { $count ->
        [one] { $count } Zettel wartet auf Freigabe.
       *[other] { $count } Zettel warten auf Freigabe.
    }
approvals-mail-text = Andere Eltern sehen einen solchen Zettel erst nach der Freigabe. Ohne Entscheidung verschwindet ein neuer Zettel nach sieben Tagen.
approvals-mail-button = Zettel ansehen

## Inviting a head

head-invitation-mail-subject = Ihre Kita „{ $kita }“ bei Kibo
head-invitation-mail-text = Sie sind eingeladen, die Leitung von „{ $kita }“ bei Kibo zu übernehmen, der Pinnwand für die Eltern Ihrer Kita. Danach können Sie Ihr Team einladen und den Aushang für die Eltern drucken.

## Wording that the operator sends after a notice of illegal content

wording-reporter-removed =
    Guten Tag,

    wir haben Ihre Meldung vom { $day } zu einem Beitrag bei „{ $kita }“ geprüft. Der Beitrag ist entfernt. Die Entscheidung hat ein Mensch getroffen, ohne automatisierte Mittel.

    Wenn Sie nicht einverstanden sind, antworten Sie bitte auf diese Nachricht. Der Rechtsweg steht Ihnen offen.
wording-reporter-kept =
    Guten Tag,

    wir haben Ihre Meldung vom { $day } zu einem Beitrag bei „{ $kita }“ geprüft. Wir halten den Beitrag nicht für rechtswidrig und haben ihn nicht entfernt. Die Entscheidung hat ein Mensch getroffen, ohne automatisierte Mittel.

    Wenn Sie nicht einverstanden sind, antworten Sie bitte auf diese Nachricht. Der Rechtsweg steht Ihnen offen.
wording-kita-removed =
    Guten Tag,

    am { $day } wurde uns der Beitrag „{ $title }“ auf Ihrer Pinnwand als rechtswidrig gemeldet. Wir haben die Meldung geprüft, und der Beitrag ist entfernt. Steht er in Kibo noch unter „Gemeldet“, können Sie die Meldung dort abschließen.
wording-kita-kept =
    Guten Tag,

    am { $day } wurde uns der Beitrag „{ $title }“ auf Ihrer Pinnwand als rechtswidrig gemeldet. Wir halten ihn nicht für rechtswidrig und haben ihn nicht entfernt. Ob er zu Ihrer Pinnwand passt, entscheiden weiterhin Sie.
wording-author =
    Guten Tag,

    Ihr Beitrag „{ $title }“ bei „{ $kita }“ wurde dauerhaft und für alle entfernt. Anlass war eine Meldung vom { $day }. Geprüft und entschieden hat ein Mensch, ohne automatisierte Mittel.

    Grund: (Bitte ergänzen: die verletzte Vorschrift oder Nutzungsbedingung, und warum der Beitrag gegen sie verstößt.)

    Wenn Sie nicht einverstanden sind, antworten Sie bitte auf diese Nachricht. Der Rechtsweg steht Ihnen offen.

## Families' messages

messages-mail-subject =
    { $count ->
        [one] { $kita }: { $count } neue Nachricht
       *[other] { $kita }: { $count } neue Nachrichten
    }
messages-mail-count =
    { $count ->
        [one] { $count } Nachricht einer Familie ist noch ungelesen.
       *[other] { $count } Nachrichten von Familien sind noch ungelesen.
    }
messages-mail-text = Mit der Glocke in Kibo erfahren Sie sofort davon, und bekommen dazu keine E-Mail mehr.
messages-mail-button = Nachrichten lesen
push-new-message = Eine Familie hat geschrieben.
