push-several-notes = Нових записок: { $count }
push-tab-taken = Нова відповідь на вашу записку: { $title }
