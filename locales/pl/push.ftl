push-several-notes =
    { $count ->
        [one] { $count } nowe ogłoszenie
        [few] { $count } nowe ogłoszenia
        [many] { $count } nowych ogłoszeń
       *[other] { $count } nowego ogłoszenia
    }
push-tab-taken = Nowa odpowiedź na Twoje ogłoszenie: { $title }
push-something-new = Jest coś nowego.
push-something-urgent = Jest coś pilnego.
push-reminder = Przedszkole wciąż czeka na twoją odpowiedź.
