### Notifications on a parent’s phone.

push-several-notes = { $count } new notes
push-tab-taken = A new answer to your note: { $title }
