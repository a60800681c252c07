push-several-notes =
    { $count ->
        [one] { $count } новая записка
        [few] { $count } новые записки
        [many] { $count } новых записок
       *[other] { $count } новой записки
    }
push-tab-taken = Новый ответ на вашу записку: { $title }
push-something-new = Есть что-то новое.
push-something-urgent = Есть что-то срочное.
push-reminder = Детский сад ещё ждёт вашего ответа.
