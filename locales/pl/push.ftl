push-several-notes =
    { $count ->
        [one] { $count } nowe ogłoszenie
        [few] { $count } nowe ogłoszenia
        [many] { $count } nowych ogłoszeń
       *[other] { $count } nowego ogłoszenia
    }
push-tab-taken = Nowa odpowiedź na Twoje ogłoszenie: { $title }
