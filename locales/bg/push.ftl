push-several-notes =
    { $count ->
        [one] { $count } нова бележка
       *[other] { $count } нови бележки
    }
push-tab-taken = Нов отговор на бележката ви: { $title }
push-something-new = Има нещо ново.
push-something-urgent = Има нещо спешно.
push-reminder = Детската градина още чака отговора ви.
