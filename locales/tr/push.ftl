push-several-notes = { $count } yeni not
push-tab-taken = Notuna yeni bir yanıt var: { $title }
