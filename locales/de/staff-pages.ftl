page-team-title = Für Kita-Teams
page-team = Pinnwand anlegen, Plakat aufhängen, fertig. Mitteilungen wie „geschlossen“ oder „Läuse“ lesen alle Eltern in ihrer eigenen Sprache.
page-sign-in = Anmelden
page-sign-up = Konto anlegen
