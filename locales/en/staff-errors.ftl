### Refusals that only staff and API clients read.

## Any request

name-looks-like-link = The Kita's name must not read like a web address.
invalid-invitation-role = Nobody is invited as the owner. The Kita can be handed over afterwards.
unauthenticated = Please sign in first.
sign-up-closed = Here, signing up takes an open invitation to this very address.
email-domain-not-allowed = Addresses of this domain are not allowed here. Please use a work address.
too-many-invitations = That was too many invitations. Please try again in { $wait }; earlier ones stay valid.

## Accounts

link-in-account-name = A name must not hold a web address.
address-taken = There is already an account with this address.
account-unknown = There is no account with this address. `kibo account create` makes one.
token-lifetime-invalid = A token lasts from 1 to 365 days.
too-many-tokens = An account can have at most { $limit } API tokens.
address-unchanged = This already is the account's address.
wrong-password = The password is wrong.
not-by-api-token = An API token may manage Kitas, but not delete or hand over one, or change the account.
mail-link-dead = This link has expired, has been used, or was replaced by a newer one.
passkey-refused = The passkey was not accepted: it is unknown here, or the request has expired.
passkey-needs-a-domain = Passkeys don't work while PUBLIC_URL is an IP address.
passkey-unreadable = This is not a WebAuthn answer in JSON: { $cause }
too-many-passkeys = An account can have at most { $limit } passkeys.
password-length-invalid = The password must have 12 to 128 characters.
password-too-common = This password is too easy to guess. Four random words make a good one.
password-is-own-address = One's own mail address is too easy to guess as a password.
sign-in-refused = The address or the password is wrong, or the address has not been confirmed yet.
totp-wrong-code = The code is wrong or has been used.
totp-off = No authenticator app has been set up.
totp-already-on = An authenticator app is already set up. Switch it off before setting up another.

## The API

answer-too-large = The answer would take more than { $limit } MiB. Ask for fewer fields. A mutation has been carried out all the same.
export-only-from-the-app = The export can only be started from within Kibo.
query-too-many-values = The variables hold more than { $limit } values, counting each use.
query-too-much-text = The arguments hold more than { $limit } KiB of text, counting each use.
query-too-nested = The query's bracket nesting exceeds the limit of { $limit }.
query-too-deep = The query's depth exceeds the limit of { $limit }.
query-too-many-directives = The query has more than { $limit } directives.
query-too-many-aliases = The query has more than { $limit } aliases or repeated fields.
query-too-many-nodes = The query has more than { $limit } nodes after its fragments are expanded.
query-name-too-long = A name in the query is longer than { $limit } characters.
query-open-string = A string in the query never ends.
query-second-mutation = A mutation may have only one top-level field.
query-fragment-cycle = The fragment { $fragment } spreads itself.
mutation-needs-post = A mutation needs POST.
request-not-json = The Content-Type must be application/json. Forms and uploads are not accepted.
request-is-batch = Batches are not accepted: send one operation per request.
request-unreadable = The request is unreadable: { $cause }

## Kitas and teams

invitation-for-someone-else = This invitation went to another address than this account's.
already-a-member = This person is already in the team.
team-full-with-invitations = A team has at most { $limit } places for this role, and open invitations count. Please withdraw one first.
too-many-boards = A Kita can have at most { $limit } boards.
evening-network-unknown = Kibo can't tell this Wi-Fi from others. Whoever runs Kibo must set TRUSTED_PROXIES for that.
team-full = A team can have at most { $limit } admins, with its owner.
owns-too-many-kitas = An account can own at most { $limit } Kitas.
in-too-many-teams = An account can be in at most { $limit } teams.
owner-stays = The owner must first hand the Kita over or delete it.
last-board-has-open-case = A notice to the whole Kita has been reported. Please decide on it before you delete the last board.
notice-has-lost-its-boards = This notice’s board has been deleted. Please choose where it should show.
notice-is-still-up = This notice is up. It can be deleted for good only once it has been taken down.
owned-kita-not-confirmed = You own “{ $kita }”, and haven’t confirmed that this Kita is to be deleted too. Nothing has been deleted.
owned-kita-has-team = “{ $kita }” has others in its team. Please hand the Kita over first. Nothing has been deleted.
kita-is-the-operators = The operator has deleted this Kita meanwhile, and alone can restore it or delete it for good.
kita-is-not-deleted = This Kita is in use. Only a deleted Kita can be deleted for good.
too-many-deleted-kitas = You have { $limit } deleted Kitas already. Please delete one of them for good first.
owner-only = Only the Kita's owner may do this.

## Notes and notices

key-length-invalid = The key must have 22 to 256 characters.
cursor-unreadable = The cursor is unreadable. Pass the endCursor of a page.
notice-not-for-this-kind = This kind of notice doesn't take that.
notice-needs-date = Please choose a day.
notice-needs-time = Please give a time.
notice-needs-illness = Please choose an illness.
notice-needs-items = Please choose what to bring.
notice-ends-before-it-begins = The last day comes before the first.
notice-takes-no-own-words = A ready-made notice takes no title of its own.
notice-longer-than-a-year = That would be more than a year. Please check the first and the last day.
too-many-keys = At most { $limit } keys at a time.
key-in-use = This key already holds another place.

## Notifications

push-key-invalid = p256dh must be an uncompressed P-256 point in base64url.
push-auth-invalid = auth must be 16 bytes in base64url.
too-many-own-notes = At most { $limit } notes at a time.

## Reports

case-note-gone = The note is no longer on the board: it has been removed meanwhile, or has expired.
case-already-kept = Someone in the team has already decided to keep the note. It is still on the board.
case-changed = The note has been edited or reported again meanwhile. It is still on the board, and its case stays open.
more-notes-than-confirmed = There are more notes by now, { $count } in all. None has been removed yet. Please check and confirm again.
report-has-no-operator = This instance takes no reports to its operator. Please report without this option.

## Editing notices

notice-needs-board = Please choose at least one board, or the whole Kita.
notice-board-unknown = One of the chosen boards is not in this Kita, or not any more.
notice-scheduled-too-late = A notice can be scheduled at most a year ahead.
notice-ends-before-its-date = The notice would disappear before its date. Please choose a later last day.
notice-ends-before-it-shows = The notice would be over by the time it appears.
notice-began-long-ago = The first day is more than 30 days ago. Is the year right?
repeat-weeks-invalid = A date repeats every 1 to { $most } weeks.
repeat-ends-before-it-begins = The repetition ends before its first date.
repeat-too-long = A date repeats for two years at most. Please check the end, or write a new notice for the time after.
repeat-needs-single-day = Only a date of one day at most can repeat. Please leave “Last day” empty.
repeat-not-with-care = The question about emergency or holiday care is for certain days, and can’t repeat.
repeat-leaves-no-day = All days are left out. At least one must stay.
repeat-has-no-such-day = { $day } is none of its dates, so it can’t be left out.
predecessor-unknown = The notice that is to be replaced doesn’t exist in this Kita, or no longer does.
notice-part-unknown = An id is there twice, or is not of this notice.
notice-changed-meanwhile = Someone else has changed the notice meanwhile. This edit has not been saved.
kita-has-too-many-notices = A Kita can have at most { $limit } notices. Please take one down first.
too-many-urgent-notices = A Kita can have at most { $limit } urgent notices. Please take one down first.
notices-too-long = Together, the notices would have more than { $limit } MiB of text. Please take a long one down first.
notices-have-too-many-parts = Together, the notices would have more than { $limit } list lines, appointments, poll answers and files; a repetition counts as 20. Please take a large one down first.
poll-options-invalid = A poll has { $min } to { $max } answers.
poll-has-multiple-votes = Votes with several answers may have been cast. They can’t be limited to one now.
notice-has-responses = Parents have responded already, so the notice can’t be put off until later.
poll-closes-before-it-shows = The poll would have closed by the time it appears.
too-many-ids = There can be { $limit } ids at most.

## Files and approval

file-is-no-picture-or-pdf = Only PDFs and JPEG, PNG and WebP pictures work. Please save the document as a PDF, or take a screenshot.
file-is-a-pdf = The file claims to be a picture, but it is a PDF. Please save it with the ending .pdf.
team-files-full = The room for the team's files is full ({ $limit } MB). Please take notices with files down, or delete past and removed ones for good.
pending-note-changed = The note has been edited since. Please look at its new version.
note-already-refused = Someone in the team has already refused this note.
note-already-approved = This note has already been approved. It can be taken down on its board.

## Translation and a new year

no-translation-service = This server has no translation service.
new-year-has-begun = There is a new link already, and the old one still works. Its last day can be changed.
old-link-has-ended = The old link has ended already.
old-link-day-out-of-range = The last day must be between today and { $days } days ahead.

## The console

operator-only = Only the operator can do that.
operator-needs-second-factor = For the console, your account needs a second factor or a passkey. Set one up under “Account”.
operator-must-use-second-factor = For this, an operator’s password is not enough. Please open the console, and use your passkey or a code there. If the device is lost, run “kibo account reset-second-factor” on the server.
operator-account-needs-command = This account is an operator’s. It can only be changed on the server, with “kibo account”.
operator-needs-confirmed-account = This account’s address has not been confirmed yet.
already-the-owner = This person owns the Kita already.
head-invitation-is-operators = The operator has invited this person as the new head. Only the operator can change that.
kita-already-created = Your earlier try has arrived: “{ $name }” is in the list, as you first entered it. Please close this form and check that Kita.
broadcast-needs-kita = Please choose at least one Kita that is not paused.
broadcast-takes-only-pdfs = A provider’s notice takes only PDFs. Please save the file as a PDF.
broadcast-already-posted = An earlier try has already posted this notice in other Kitas. Please edit it or take it down in the list.
broadcast-not-editable = This notice is from the provider, who alone can change it.
too-many-broadcasts = { $limit } notices of the provider are up already. Please take one down first.
legal-notice-already-decided = This notice has meanwhile been decided the other way.

## Importing Kitas

import-too-large = The file is larger than { $limit } MB.
import-not-text = The file is not CSV, or its accented letters are damaged. Save the table as “CSV UTF-8”.
import-no-headings = There is no row with the headings “name” and “email” (or “Kita” and “E-Mail”), separated by a semicolon, a comma or a tab.
import-no-column = There is no column with the heading “{ $heading }”.
import-no-rows = There is no Kita below the headings.
import-too-many-rows = The table has more than { $limit } rows. Please split it.
import-column-twice = The columns “{ $first }” and “{ $second }” mean the same. Rename the one that is not to be read.
import-refused =
    Nothing was imported.
    { $faults }
import-fault = Row { $row }: { $cause }
import-more-faults =
    { $count ->
        [one] One more row has a fault.
       *[other] { $count } more rows have faults.
    }
import-open-quote = A cell holds further lines with addresses. Probably a quotation mark is not closed.
import-cell-without-heading = “{ $cell }” is in a column with no heading. Perhaps a cell holds the separator.
import-boards-unclear = Is “{ $cell }” one board or several? Separate boards with |, or put a | after the one name.
import-boards-without-name = The names of the boards are needed in place of “{ $cell }”. Otherwise leave the cell empty, or put a | after it if that is the name.
import-control-character = “{ $cell }” holds an invisible control character. Please type it anew.
import-formula-error = “{ $cell }” is the error of a formula. Please enter the value.
import-no-name = The Kita’s name is missing.
import-bad-name = The name “{ $name }”: { $cause }
import-no-address = “{ $name }” has no email address.
import-bad-address = The address “{ $email }”: { $cause }
import-bad-boards = The boards: { $cause }
import-name-twice = “{ $name }” is in row { $row } already. If these are two Kitas, add the town, for example.
import-head-too-often = { $email } is to own more than { $limit } Kitas.
import-other-head = “{ $name }” exists already, but without this address in its team. For a new head, use “Invite a head” in the console. If it is a second Kita, add the town, for example.

## Roles, children and cards

admins-only = Only the Kita's owner and its admins may do this.
role-has-changed = Your role in this Kita has just been changed. Please reload the page.
owner-by-handing-over = To make someone the owner, hand the Kita over.
team-full-of-educators = A team can have at most { $limit } educators and council members together.
groups-for-educators-only = Only educators have groups.
not-a-group = This is not one of the Kita's groups.
not-own-group = You can do this only for your own groups.
post-beyond-role = Your role doesn't let you change this post. The head can.
council-notice-is-plain = A notice of the parents' council can't be urgent or ready-made.
council-sees-no-children = The parents' council sees nothing about children.
token-sees-no-children = This API token was made without the right to see children.
cards-are-off = Cards are switched off in this Kita. Its owner can switch them on.
group-has-children = This group still has children. Please move them to another group first.
too-many-children = A Kita can have at most { $limit } children.
too-many-former-children = With the former ones, at most { $limit } children can be stored. Please delete some former ones for good.
child-name-taken = This group already has a child called “{ $name }”. Please add an initial to one of them.
child-needs-group = This child's group is gone. Please choose another.
too-many-cards = { $name } has { $limit } cards already. Please revoke one first.
card-is-in-use = This card has been made, and is in use already.
list-has-columns = Line { $line } has several columns, and it is unclear which holds the name. Please paste only the column with the names, or the table with its header.
list-has-contact = Line { $line } seems to hold an address or a phone number. Please paste only the names.
list-has-several-groups = The table names several groups. Please paste only this group’s rows.
list-line-too-long = Line { $line } is too long for a name: at most { $limit } characters fit.

## Questions

question-options-invalid = An own question has { $min } to { $max } answers.
question-has-its-own-options = Only an own question takes answers of its own.
question-closes-before-it-shows = The deadline would have passed when the question appears.
question-needs-new-deadline = After this change the families have to answer again. Please set a new deadline for that.
holiday-care-needs-days = Please give the days of the holiday care, with at least one weekday.
holiday-care-too-long = Holiday care can be asked for { $limit } days at most.
notice-is-not-shown = Parents don’t see this notice at the moment.
place-given-and-refused = A child can’t both get a place and get none.
child-asks-for-no-place = No place is asked for { $name }. Please look at the answers again.
