push-several-notes = { $count } yeni not
push-tab-taken = Notuna yeni bir yanıt var: { $title }
push-something-new = Yeni bir şey var.
push-something-urgent = Acil bir şey var.
push-reminder = Kita hâlâ yanıtını bekliyor.
