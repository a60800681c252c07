push-several-notes =
    { $count ->
        [one] 1 nota nueva
        [many] { $count } de notas nuevas
       *[other] { $count } notas nuevas
    }
push-tab-taken = Nueva respuesta a tu nota: { $title }
push-something-new = Hay novedades.
push-something-urgent = Hay algo urgente.
push-reminder = La Kita sigue esperando tu respuesta.
