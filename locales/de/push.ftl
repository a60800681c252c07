push-several-notes = { $count } neue Zettel
push-tab-taken = Neue Antwort auf deinen Zettel: { $title }
push-something-new = Es gibt etwas Neues.
push-something-urgent = Es gibt etwas Dringendes.
push-reminder = Die Kita wartet noch auf deine Antwort.
