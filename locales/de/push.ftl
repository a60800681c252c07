push-several-notes = { $count } neue Zettel
push-tab-taken = Neue Antwort auf deinen Zettel: { $title }
