### What the front page says to staff.

page-team-title = For Kita teams
page-team = Set up a board, hang up the poster, and you’re done. Parents read notices such as “closed” or “lice” in their own language.
page-sign-in = Sign in
page-sign-up = Create an account
