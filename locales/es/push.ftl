push-several-notes =
    { $count ->
        [one] 1 nota nueva
        [many] { $count } de notas nuevas
       *[other] { $count } notas nuevas
    }
push-tab-taken = Nueva respuesta a tu nota: { $title }
