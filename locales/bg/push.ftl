push-several-notes =
    { $count ->
        [one] { $count } нова бележка
       *[other] { $count } нови бележки
    }
push-tab-taken = Нов отговор на бележката ви: { $title }
