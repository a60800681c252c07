### What the front page says to staff.

page-team-title = For Kita teams
page-team-reach = Write once and reach everyone: parents read “closed” or “lice” in their own language.
page-team-morning = See in the morning who is away, without the phone ringing.
page-team-paperwork = Consents, sign-up lists and emergency care without slips of paper.
page-team = Set up your Kita, hang up the poster, and you’re done.
page-to-guide = Read the guide
page-provider-title = For providers
page-provider-overview = See which Kita is closed today, and write to all parents at once.
page-provider-start = Set up all your Kitas from one table. Each head gets an invitation.
page-provider-data = Free software for your own server, with a fact sheet on data protection.
page-sign-in = Sign in
page-sign-up = Create an account

## Around the guide, whose text is in api/templates/pages/help

help-title = A guide for the team
help-letter-title = Letter to parents
help-letter-plain = Without cards
help-letter-with-cards = With cards

## What the check finds

check-database-works = The database works: { $place } (Kitas: { $kitas }, accounts: { $accounts }).
check-mail-taken = A mail to { $address } was taken by the SMTP server.
check-mail-written = A mail to { $address } was written to a file.
check-smtp-answers = The SMTP server answers. Try a whole delivery with kibo check --mail-to ADDRESS.
check-mail-directory = Mail is written to { $directory }, and reaches nobody.
check-translates = { $service } translates.
check-translates-but = { $service } translates, but not into { $languages }.
warning-push-contact = Apple refuses pushes whose contact is on localhost. Set PUBLIC_URL or OPERATOR_EMAIL.
warning-local-url = PUBLIC_URL is this machine, so links on posters and in mails open nowhere else.
warning-not-https = PUBLIC_URL is not https, so push and passkeys won't work.
warning-no-domain = PUBLIC_URL has no domain name, so passkeys won't work.
warning-host-exposed = HOST is not loopback. Make sure that only your proxy can reach PORT.
warning-no-smtp = SMTP_URL is unset, so mail only goes into files on the server, and nobody gets confirmations, invitations or reports.
warning-no-operator-email = OPERATOR_EMAIL is unset, so the report form can't notify you of illegal content.
warning-no-imprint = IMPRINT_URL is unset, so the pages link to no imprint.
warning-no-backup = There is no backup yet. A running server writes one to { $directory } within the hour, or logs why it can't.
warning-old-backup = The last backup is from { $day }. A running server writes one each day, or logs why it can't.
warning-backups-off = BACKUP_KEEP is 0, and `kibo backup` has not run in the last two days.

warning-privacy-incomplete = { $setting } is unset, so the privacy notice is incomplete.

## The table of answers

table-group = Group
table-child = Child
table-signed-by = Name
table-place = Place
table-comment = Comment
table-time = Time
table-source = Source
table-no-answer = no answer
table-by-card = card of { $made }
table-by-team = entered by the team
table-sum = Sum
