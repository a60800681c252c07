locale = pl-PL
direction = ltr
name = Polski
short-name = PL
poster-welcome = Witamy! Zeskanuj, czytaj, dołącz. Bez rejestracji.
card-sentences = Zeskanuj kod telefonem, aby zgłosić nieobecność dziecka i czytać wiadomości z przedszkola. Ta karta jest jak klucz: udostępniaj ją tylko rodzinie.
weekdays = pon., wt., śr., czw., pt., sob., niedz.
detected-as = pol
