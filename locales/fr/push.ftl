push-several-notes =
    { $count ->
        [one] { $count } nouvelle annonce
        [many] { $count } de nouvelles annonces
       *[other] { $count } nouvelles annonces
    }
push-tab-taken = Nouvelle réponse à votre annonce : { $title }
push-something-new = Il y a du nouveau.
push-something-urgent = Il y a une information urgente.
push-reminder = La Kita attend encore votre réponse.
