push-several-notes =
    { $count ->
        [one] 1 bilețel nou
        [few] { $count } bilețele noi
       *[other] { $count } de bilețele noi
    }
push-tab-taken = Răspuns nou la bilețelul tău: { $title }
push-something-new = Este ceva nou.
push-something-urgent = Este ceva urgent.
push-reminder = Grădinița încă așteaptă răspunsul tău.
