locale = de-DE
direction = ltr
name = Deutsch
short-name = DE
poster-welcome = Willkommen! Scannen, lesen, mitmachen. Ohne Anmeldung.
weekdays = Mo, Di, Mi, Do, Fr, Sa, So
detected-as = deu
