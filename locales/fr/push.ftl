push-several-notes =
    { $count ->
        [one] { $count } nouvelle annonce
        [many] { $count } de nouvelles annonces
       *[other] { $count } nouvelles annonces
    }
push-tab-taken = Nouvelle réponse à votre annonce : { $title }
