locale = pl-PL
direction = ltr
name = Polski
short-name = PL
poster-welcome = Witamy! Zeskanuj, czytaj, dołącz. Bez rejestracji.
weekdays = pon., wt., śr., czw., pt., sob., niedz.
detected-as = pol
