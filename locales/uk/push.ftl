push-several-notes = Нових записок: { $count }
push-tab-taken = Нова відповідь на вашу записку: { $title }
push-something-new = Є щось нове.
push-something-urgent = Є щось термінове.
push-reminder = Садочок ще чекає на вашу відповідь.
