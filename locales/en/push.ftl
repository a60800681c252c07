### Notifications on a parent’s phone.

push-several-notes = { $count } new notes
push-tab-taken = A new answer to your note: { $title }
push-something-new = There is something new.
push-something-urgent = There is something urgent.
push-reminder = The Kita is still waiting for your answer.
