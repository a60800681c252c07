locale = de-DE
direction = ltr
name = Deutsch
short-name = DE
poster-welcome = Willkommen! Scannen, lesen, mitmachen. Ohne Anmeldung.
