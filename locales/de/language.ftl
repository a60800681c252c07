locale = de-DE
direction = ltr
name = Deutsch
short-name = DE
poster-welcome = Willkommen! Scannen, lesen, mitmachen. Ohne Anmeldung.
card-sentences = Code mit dem Handy scannen, um das Kind krankzumelden und Neues aus der Kita zu lesen. Die Karte ist wie ein Schlüssel: bitte nur in der Familie weitergeben.
weekdays = Mo, Di, Mi, Do, Fr, Sa, So
detected-as = deu
