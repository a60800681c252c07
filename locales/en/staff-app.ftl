### The staff app.

## The account

this-device = This device
device-has-been-signed-out = The device has been signed out.
sign-out = Sign out
last-used = last used { $time }
signed-in-devices = Signed-in devices
device-needs-code-again = The device needs a code again.
stop-trusting = Stop trusting
this-device-trusted-until = This device, until { $day }
trusted-until = until { $day }
trusted-devices = Trusted devices
trusted-devices-help = On these, the password is enough, with no code. That stays so when you sign out there, and ends when you sign the device out under “Signed-in devices”.
lost-device-has-passkey = If the signed-out device is lost, remove its passkey too. Otherwise whoever can unlock it can sign in again.
lost-device-may-have-passkey = If the signed-out device is lost and has one of these passkeys, remove it too. Otherwise whoever can unlock it can sign in again.
unknown-device = Unknown device
token-has-been-revoked = The token has been revoked.
revoke = Revoke
revoke-token-warning = “{ $name }” loses its access at once.
valid-until = valid until { $day }
day-count = { $count } days
api-tokens = API tokens
api-tokens-help = Only for programs of your own that are to manage your Kitas. To try the API:{ " " }
create-token = Create a token
create = Create
name-of-program = Name of the program
valid-for = Valid for
your-new-token = Your new token
new-token-warning = You only see it now. Guard it like a password.
copy-token = Copy token
your-account = Your account
passkey-since = since { $day }
passkey-is-ready = The passkey is ready.
passkeys = Passkeys
passkeys-help = Sign in without a password: with your fingerprint, your face or your device’s PIN.
add-passkey = Add a passkey
proceed = Continue
name-of-device = Name of the device
this-browser-has-no-passkeys = This browser has no passkeys.
give-device-short-name = Please give the device a short name.
device-made-no-passkey = The device made no passkey. Perhaps it was cancelled, or the device has one already.
passkey-has-been-removed = The passkey has been removed.
remove-passkey = Remove the passkey “{ $name }”?
remove-button = Remove
change = Change
save-button = Save
name = Name
email-address = Email address
password = Password
change-name = Change name
your-name = Your name
change-email-address = Change email address
send-link = Send link
change-address-help = You confirm this with two links: first at your current address, then at the new one.
new-address = New address
your-password-has-been-changed = Your password has been changed.
change-password = Change password
change-password-help = This signs your other devices out, and ends your API tokens.
address-change-is-discarded = The change of address that you have begun is discarded.
current-password = Current password
new-password = New password
your-details = Your details
new-link-replaces-old-one = A new link replaces the old one.
your-address-stays = Your address stays as it is.
send-again = Send again
discard-address-change = Discard
pending-address = New address: { $address }
pending-address-mail-failed = It isn’t in force yet. The link was meant for { $address }.
pending-address-help = It isn’t in force yet. Please open the link in the email to { $address }.
your-account-has-been-deleted = Your account has been deleted.
nobody-to-hand-over-to = You are alone in the team. You can hand over once someone has accepted your invitation.
invite-someone = Invite someone
hand-over = Hand over
delete-account = Delete account
this-cannot-be-undone = This can’t be undone.
delete-for-good = Delete for good
these-kitas-will-be-deleted = These Kitas will be deleted with your account. Only the operator can then restore them, for 30 days:
these-kitas-stay-deleted = You have deleted these Kitas already. They stay stored for up to 30 days. Without your account, only the operator can restore them:
restore-or-erase-first = Restore them or delete them for good first
hand-these-kitas-over-first = Others still work in these Kitas. Your account can be deleted only once you have handed them over:
set-up-app = Set up the app
your-backup-codes = Your backup codes
two-step-sign-in = Two-step sign-in
two-step-help = After your password, Kibo also asks for a code from an authenticator app on your phone.
switch-on = Switch on
second-step-is-off = The second step is off.
two-step-is-on = Switched on. Backup codes left: { $count }
backup-codes-lost = Don’t have your backup codes at hand? Then get new ones.
show-qr-code = Show QR code
new-backup-codes = New backup codes
switch-off = Switch off
code-from-your-app = Code from your app
scan-code-or = Scan the code with your authenticator app, or{ " " }
open-app-on-this-device = open the app on this device
qr-code-for-app = QR code for the app
key-for-typing = The key, for typing:
backup-codes-help = They get you in without your phone, once each. Keep them safe: you only see them now, and earlier ones no longer work.
copy-codes = Copy codes

## A board

choose-day-and-time = Please choose a day and a time.
no-note-since = There is no note from that time on this board. Nothing was removed.
remove-all-since = Remove all since …
notes-have-been-removed = The notes have been removed.
last-ten-minutes = 10 min
last-hour = 1 hour
last-24-hours = 24 hours
pinned-since = Pinned since
# $notes is note-count, here and below.
this-affects = This affects: { $notes }
remove-since-warning = Harmless notes from that time go for good too. The team’s notices stay.
notice = Notice
parents-view = Parents’ view
settings = Settings
topic-for-all = Topic for everyone
topic-help = All parents have this board on their start page and in their calendar. Otherwise it is a group, which parents choose.
read-only-switch = Read-only
read-only-help = Parents can’t pin notes, sign up, vote or tap “seen”.
notifications = Notifications
notifications-help = Parents can have their phone tell them what is new. While this is off, nothing rings for this board, not even what is urgent.
rename = Rename
board-has-been-deleted = The board has been deleted.
delete-board = Delete the board
delete-board-warning = “{ $board }” disappears with all the parents’ notes. This can’t be undone. Notices that show only there are taken down; you can restore them for 30 days.
notice-is-down = The notice is down.
take-down = Take down
take-down-warning = “{ $title }” disappears for parents. Under “Removed notices” you can restore it for 30 days, with all its responses and files.
takes-down-all-dates = This goes for all of its dates. If only one is off, leave it out under “Edit”.
takers-learn-of-it = Whoever holds a place learns in Kibo that they are no longer signed up.
parents-notes-will-appear-here = The parents’ notes will appear here.
no-notes = No notes
select = Select
select-to-remove = Select to remove
selection-removed = Removed.
notes = Notes
deselect = Deselect
remove-selection = Remove { $notes }
spam-protection = Spam protection
on-which-board = On which board?
board-is-flooded = Unusually many notes. Is it spam?
quotas-help = Once a bar is full, Kibo takes no more notes for a while.
what-to-do-about-spam = What to do about spam
remedy-remove = Remove the notes. Often that is enough.
remedy-renew = If more comes, renew the link. That also resets the counts. Hand it out anew.
remedy-delete = At worst, delete the board.
reports = Reports
report-quotas-help = Reports have limits of their own, and hold up no notes. A new link resets them too.
board-per-hour = Board, per hour
board-per-day = Board, per day
kita-per-hour = Kita, per hour
kita-per-day = Kita, per day
reported-per-hour = Reported, per hour
reported-per-day = Reported, per day
reports-used = { $used } of { $limit } reports
notes-used = { $used } of { $limit } notes
full-until = Full until { $time }
places-taken = { $taken } of { $places }
show-names = Show names
free-place-button = Free the place
nobody-has-signed-up-yet = Nobody has signed up yet.
copy-list = Copy the list

## Everywhere

not-found = Not found
not-found-help = This has been deleted, or your account is not part of this Kita.
to-your-kitas = To your Kitas
page-is-not-loading = The page isn’t loading
out-of-date = Kibo isn’t answering just now. What you see may be out of date.
email-did-not-go-out = The email hasn’t gone out: the mail server didn’t take it. Kibo tries for five days. Is the address right?
email-is-being-sent = The email is being sent …
no-mail-server = This Kibo has no mail server yet, and sends nothing. Its operator can give you the link.
mail-limit = An address gets at most { $per_hour } such emails an hour and { $per_day } a day. If no more come, the link in the last one works until it expires.
select-text-and-copy = Please select the text and copy it yourself.
copied-mark = Copied
your-password = Your password
password-hint = At least 12 characters. Three or four words are easy to remember.
show-password = Show password
note-count =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }

## Signing up and in

session-unknown = Kibo can’t check right now who is signed in here. This has signed nobody out.
kitas = Kitas
account = Account
account-menu = Menu of { $name }
invitation = Invitation
invitation-is-gone = This invitation has expired, was withdrawn or has been answered. Whoever invited you can send a new one.
head-invitation-has-expired = Your invitation to own “{ $kita }” has expired. The Kita is here already, so don’t create it again. Ask your provider or the operator to send the invitation again.
you-are-invited-to-team = You are invited to the team of “{ $kita }”.
create-account = Create an account
i-have-account = I have an account
welcome-to-team = Welcome to the team.
invitation-has-been-declined = The invitation has been declined.
accept = Accept
decline = Decline
invitation-went-to-another-address = The invitation went to another address. You are signed in as { $address }.
continue-to-kibo = Continue to Kibo
dead-verification-link-help = If you have already confirmed your address, you can sign in. Otherwise you need a new link.
enter-password-that-you-chose = Please enter the password that you chose for { $address }.
confirm-and-sign-in = Confirm and sign in
forgot-your-password = Forgot your password?
confirm-your-address = Confirm your address
dead-reset-link-help = If you have already saved a password with it, sign in with the new one. Otherwise you need a new link.
password-saved = Saved. Please sign in.
reset-removes-passkeys = This signs you out everywhere, and removes your passkeys and API tokens.
for-account = For the account { $address }.
save-password = Save password
choose-password = Choose a password
dead-address-link-help = “Account” shows which address is in force, and whether a change is still waiting for a link.
confirm-address-change-help = The account is to get the address { $address }. Confirm only if it is right, and you yourself want this.
confirm-change = Confirm the change
sign-in-with-new-address = From now on, sign in with { $address }.
your-address-has-been-changed = Your address has been changed
second-link-goes-to = A second link goes to { $address }. Please open it. If no email comes, “Account” shows whether it went out, and lets you send it again.
one-more-step = One more step
colleague-is-signed-in = { $address } is still signed in on this browser. If you go on, that account is signed out here.
dead-mail-link-reason = It has been used, has expired, or was replaced by a newer one.
you-are-signed-in-as = You are signed in as { $address }.
go-to-sign-in = Go to sign-in
get-new-link = Get a new link
this-link-no-longer-works = This link no longer works
to-your-account = To your account
no-passkey-was-chosen = No passkey was chosen. You can sign in with your password.
sign-in-with-passkey = Sign in with a passkey
second-step-expired = The time for the second step has run out. Please sign in again.
sign-in-help = For the Kita’s team. Parents need no account.
sign-in = Sign in
new-here = New here? Create an account
no-confirmation-email = No confirmation email?
staff-guide = Guide
trust-this-device = Trust this device for 30 days
use-backup-code = Use a backup code
backup-code-hint = Each of your backup codes works once.
backup-code = Backup code
use-code-from-app = Use a code from the app
sign-in-without-app = Sign in without the app
start-again = Start again
accounts-here-are-by-invitation = Accounts here are by invitation only. Please ask the owner of your Kita for one.
use-invited-address = Please use the email address that your invitation went to.
sign-up-help = Create an account, name your Kita, print the poster: your board is up in five minutes.
were-you-invited-to-team = Were you invited to a team? Then please open the link in your invitation.
open-link-in-our-email = Open the link in our email to { $address }. It works for an hour. Look in your spam folder too.
email-has-been-requested = The email has been requested.
send-email-again = Send the email again
use-another-address = Use another address
check-your-inbox = Please check your inbox
confirmation-mail-requested = If an account with this address is waiting to be confirmed, we send a new email.
new-confirmation-email = New confirmation email
reset-mail-requested = If there is an account with this address, we send an email. Its link lets you choose a new password.
forgotten-password = Forgotten password
link-works-for-hour = The link works for an hour.
give-your-name = Please give your name.
address-incomplete = This is not a whole email address, such as name@example.org.
password-too-short = The password needs at least 12 characters.

## A Kita

board-has-been-created = The board has been created.
board-name-hint = For example “Hedgehog group” or “Flea market”.
board-kinds-help = Parents choose their groups. Everyone has a topic on the start page and in the calendar.
boards-heading = Boards
without-board-parents-cannot-pin = First create a board
new-board = New board
create-board = Create
notices-heading = Notices
notices-help = No notice is up yet. Parents read templates such as “Closed” or “Illness” in their own language.
write-notice = Write a notice
start-with-poster = Next: invite the parents with the poster
board-name-taken = There is already a board with this name.
move-up = Move up
move-down = Move down
group-mark = Group
read-only-mark = read-only
further-reports = Further reports: { $count }
changed-since-it-was-reported = Changed since it was reported. It now says:
first-kita-help = Right after this, you get your first board and a poster for the parents.
create-kita = Create Kita
ask-for-invitation = Is your Kita on Kibo already? Then ask its owner for an invitation to this account’s address.
what-is-your-kita-called = What is your Kita called?
invites-you-to-its-team = invites you to its team
kita-of-your-own = A Kita of your own
another-kita = Another Kita
owner = Owner
admin = Admin
your-kitas = Your Kitas
kita-name-hint = It appears on the poster and above the board.
name-of-kita = Name of the Kita
all-parents = All parents
your-board-is-ready = Your board is ready.
operator-has-paused-this-kita = The operator has paused this Kita. Everything stays readable, but neither the team nor the parents can post, edit or approve anything. Only the operator can end the pause.
poster = Poster
reported-tab = Reported
team = Team
more = More
staff-guide-hint = How Kibo works, in pictures
parents-view-hint = Kibo as parents see it
poster-and-link-hint = Invite parents, print sheets
boards-hint = Groups and topics
team-hint = Invite people, change roles
settings-hint = Cards, form of address, name
spam-protection-hint = Limits, clearing up, parents’ evening
storage-and-export = Storage and export
storage-and-export-hint = Download everything, check the room
phones-with-bell = Phones with a bell
phones-with-bell-help = Kibo notifies this many phones. A family may have several, and a phone several groups.
file-has-been-downloaded = The file has been downloaded.
export = Export
export-help = All boards, notes and notices in one JSON file, the past notices too.
download = Download
this-kita = This Kita
have-good-evening = Have a good evening!
parents-evening = Parents’ evening
parents-evening-help = Reading, voting and signing up work for many phones on one Wi-Fi as it is. If many parents are to pin notes there too, tap here while you are on that Wi-Fi yourself: for three hours it may pin five times as many.
parents-evening-until = Switched on for this network until { $time }.
start-parents-evening = Start parents’ evening
type-this-kita-name = Please type this Kita’s name: { $name }
kita-has-been-deleted = The Kita has been deleted.
delete-kita = Delete Kita
delete-kita-warning = “{ $kita }” closes at once, for parents and for the team. You can restore it for 30 days. After that it is gone for good, with all its boards and notes.
deleted-kitas = Deleted Kitas
kita-is-restored = The Kita is back. Its link and its poster work again.
erase-kita-warning = “{ $kita }” is deleted now, with all its boards, notes and files. Nobody can restore it after that.
kita-is-erased = The Kita has been deleted for good.
kita-name-to-confirm = To confirm: the Kita’s name
you-have-left-team = You have left the team.
leave-team = Leave the team
leave-team-warning = You can only come back with a new invitation.
chat-message = Dear parents, here is our notice board: news from the team, lost and found, requests and dates, with no app and no sign-up. Please share the link only with the families of our Kita.
poster-for-parents = The poster for parents
poster-help = Print it and hang it up indoors, not in a window: whoever scans the code can read along and pin notes.
print-poster = Print the poster
text-for-parents-chat = Text for the parents’ chat
copy-text = Copy text
link-in-wrong-hands = Link in the wrong hands?
new-link-locks-out-everyone = A new link locks out everyone who only has the old one.
our-notice-board = Our notice board
qr-code-for-board = QR code for the board
poster-type-link = Or type this in (the second line is the code):
poster-indoors = For our families only. Please hang it indoors, out of sight from the street.
new-link-works = The new link works. Please hand it out.
renew-link = Renew the link
renewal-ends-old-link = The old link and the old poster stop working at once. The notes stay.
renewal-ends-notifications = All parents then need the new link. They get no notifications until they have opened it, and have to subscribe to the calendar anew.
renewal-ends-evening = If a parents’ evening is running, it ends. You can start it again under “More”, “Spam protection”.
renewal-keeps-read-only = Stays read-only until you switch that off in the board’s settings: { $boards }
no-cases-help = When parents report a note, it appears here, and you get an email.
cases-help = Parents have reported this. “Remove” deletes a note at once and for good.
nothing-to-do = Nothing to do
pages = Pages
page-range = { $first }–{ $last } of { $total }
first-page = To the start
next-page = Next
keep = Keep
note-stays = The note stays.
note-is-gone = This note is no longer on the board.
case-done = Done
remove-anyway = Remove anyway
got-it = Got it
changed-meanwhile = Changed meanwhile
note-has-been-removed = The note has been removed.
team-places-taken = { $taken } of the { $places } places for owner and admins are taken, counting open invitations. Educators and the council have their own.
hand-over-help = Want to hand the Kita over? Invite that person as an admin, or give them that role. Then you can do it here.
invitations = Invitations
invitations-help = The owner invites: educators for their groups, admins for the whole Kita, and the parents’ council. Other parents need no invitation, only the poster.
invite-to-team = Invite to the team
invite = Invite
new-invitation-replaces-old-one = A new invitation replaces the old one.
invitation-has-been-withdrawn = The invitation has been withdrawn.
withdraw = Withdraw
email-sent-valid-until = email sent, valid until { $day }
kita-has-been-handed-over = The Kita has been handed over.
removed-from-team = Removed from the team.
hand-over-kita = Hand over
hand-over-warning = { $name } will own this Kita. You stay in the team, but can no longer invite or remove anyone.
remove-member-warning = { $name } will no longer be able to manage the Kita. The parents’ link stays the same.

## Writing a notice

chosen-board-has-been-deleted = The chosen board has been deleted. Please choose again where the notice should hang.
choose-day = Please choose a day.
give-time = Please give a time.
first-day = First day
last-day = Last day
sign-up-list-help = Parents sign up, say for “Cake” with three places. Only the team sees the names.
own-words = Own words
what-is-it-about = What is it about?
what-is-going-round = What is going round?
notice-title = Title
what-should-children-bring = What should the children bring?
notice-is-up = The notice is up.
new-notice = New notice
your-draft-is-still-here = Your draft is still here.
draft-may-be-up = You last sent a draft and got no answer, so it may be up already. Go on with it to correct it or to send it again. For something new, discard it: what is up stays.
sent-notice-was-taken-down = Your first try had arrived, and someone has taken the notice down since. Send it again if it is to go up anew.
put-it-up = Put it up
ready-made-help = Kibo writes the text, in { $languages } languages. Your addition stays as you write it.
preview = Preview
kind-closed = Closed
kind-closing-early = Closing early
kind-reduced-care = Reduced care
kind-illness = Illness
kind-outing = Outing
kind-please-bring = Please bring
illness-lice = Lice
illness-stomach-bug = Stomach bug
illness-scarlet-fever = Scarlet fever
illness-chickenpox = Chickenpox
illness-hand-foot-mouth = Hand, foot, mouth
illness-conjunctivitis = Conjunctivitis
illness-flu = Flu
illness-covid = Covid
illness-fifth-disease = Slapped cheek
illness-whooping-cough = Whooping cough
illness-worms = Worms
illness-scabies = Scabies
item-rain-gear = Rain gear
item-rubber-boots = Wellies
item-spare-clothes = Spare clothes
item-warm-clothes = Warm clothes
item-sun-hat = Sun hat
item-sunscreen = Sun cream
item-nappies = Nappies
item-slippers = Slippers
item-sports-kit = Sports kit
item-swimwear = Swimwear
item-packed-lunch = Packed lunch
item-water-bottle = Water bottle
addition = Your addition
end-time = End
for-whom = For whom?
whole-kita = The whole Kita
appointments-help = Each family picks one. Weekends between the two days are left out.
appointments-first-day = On
appointments-last-day = Until (optional)
appointments-from = From
appointments-until = To
appointments-minutes = Minutes
add-appointments = Add appointments
appointment-count =
    { $count ->
        [one] 1 appointment
       *[other] { $count } appointments
    }
plan-gives-nothing = That gives no new appointment. Please check the days, the hours and the minutes.
too-many-appointments = A notice holds { $limit } appointments and lines. Please spread them over several, such as one per group.
appointments-not-added = Please tap “Add appointments”, or empty the day there.
appointment-booked = booked
move-appointment = Move
new-day = New day
new-start = New start
move-later-ones-too = Move that day’s later appointments with it
move-help = Whoever has booked keeps the appointment, and is told the new time in Kibo once you save.
move-needs-day-and-time = Please choose a day from today on, and a time with which the appointments end before midnight.
appointment-in-the-way = There is an appointment already: { $time }
appointment-not-moved = Please tap “Move” or “Cancel” at the appointment.
nobody-can-respond = Parents can’t sign up, vote or tap “seen” here. For that, switch off “Read-only” in the board’s settings: { $boards }
open-notice = Open the notice
poll-help = The title asks the question. It is an opinion poll, not an election: nobody is identified, and someone with two devices can vote twice.
option-number = Answer { $number }
add-option = Add an answer
several-answers = Allow several answers
poll-closes-on = Voting until
shown-as = Shown under: { $placement }
how-should-it-show = Where should parents see it?
placement-urgent = Urgent
placement-news = News
placement-urgent-help = It stands first, in red, and is pushed at once.
placement-news-help = It stands among what is new.
placement-calendar-help = It stands in the calendar, and on the start page from 14 days before. It needs a date.
placement-info-help = For hours, contacts and rules. It stays until you take it down.
announce = Notify parents
announce-again = Notify parents again
from-when-until-when = From when, and for how long
publish-at = Appears only on
publish-time-has-passed = The time to appear has passed, or is not valid. Empty the field to put it up at once.
usual-last-day = By itself it stays up until { $day }
stays-until-removed = By itself it stays until you take it down.
from-when = From when
responses-end-on = The notice stays up until { $day }. After that nobody can respond.
responses-never-end = The notice stays up until you take it down.
schedule = Schedule
notice-is-scheduled = The notice is scheduled.
edit-notice = Edit the notice
notice-is-saved = The change is saved.
notice-changed-since = Not saved yet: the notice has changed meanwhile, perhaps by you. This is how it stands now. Your draft is below.
edited-notice-was-taken-down = Someone has taken this notice down. Restore it to save your draft. Its responses and files are still there.
edited-notice-is-gone = This notice is no longer up. You can put your draft up as a new one.
responses-lost =
    { $count ->
        [one] 1 response will be lost. Whoever held a place is told in Kibo.
       *[other] { $count } responses will be lost. Whoever held a place is told in Kibo.
    }

## Notices and their responses

parents-notes = The parents’ notes
cases-waiting =
    { $count ->
        [one] Decide on 1 report
       *[other] Decide on { $count } reports
    }
scheduled = Scheduled
search-notices = Search, past ones too
filter-by-group = What this group sees
all-groups = All
all-notices = All notices
current-notices = Current notices
notices-found = { $count } found
too-many-found = These are only the latest matches. More words find older ones.
more-in-calendar =
    { $count ->
        [one] 1 more in the calendar
       *[other] { $count } more in the calendar
    }
calendar-is-empty = No dates yet. Each notice with a date is listed here and in the parents’ calendar.
also-on-days = also on { $days }
falls-on-closed-days =
    { $count ->
        [one] “{ $title }” falls on a closed day
       *[other] “{ $title }” falls on { $count } closed days
    }
paste-year-plan = Paste the year’s plan
appears-at = appears { $time }
not-shown-before = Parents see it only from { $time }.
places-signed-up = { $taken } of { $places } signed up
seen-by =
    { $count ->
        [one] 1 has seen it
       *[other] { $count } have seen it
    }
past-notices = Past notices
past-notices-help = What has ended stays here for a good year, to look up and to copy. Names and files stay for 90 days.
was-up = Up from { $first } to { $last }
removed-notices = Removed notices
removed-notices-help = What was taken down stays here for 30 days, with all its responses and files. Tap one to restore it.
restorable-until = Can be restored until { $day }
restore = Restore
notice-was-taken-down = This notice was taken down. Only the team still sees it. It will be deleted for good on { $day }.
notice-was-taken-down-and-ended = This notice was taken down, and has ended since. Restored, it joins the “Past notices”. Otherwise it will be deleted for good on { $day }.
notice-has-ended = This notice has ended. Only the team still sees it. Its names and files will be deleted on { $day }; the counts stay.
notice-ended-long-ago = This notice has ended. Its names and files have been deleted; the counts remain.
notice-is-restored = The notice has been restored.
its-board-is-gone = This notice’s board has been deleted.
where-to-restore = Where should it show?
restoring-needs-board = Create a board first, to restore it
delete-notice-warning = “{ $title }” is deleted now, with all its responses and files. This can’t be undone.
notice-is-deleted = The notice has been deleted for good.
copy-notice = Copy
notice-is-gone = This notice no longer exists.
to-notices = To the notices
sign-ups = Signed up
print-list = Print the list
clear-responses = Clear the responses
clear-responses-help = For when strangers have voted or signed up. The notice stays, and everyone starts afresh.
responses-cleared = The responses are cleared.
formal-switch = Formal German (“Sie”)
formal-help = For the ready-made notices that you put up or edit from now on. Otherwise they say “ihr”.
enter-closures = Enter closures
closures-help = For the whole Kita. They stand in the calendar, on the start page from 14 days before, and notify nobody. For a single day, the first is enough.
closure-number = Closure { $number }
closure-reason = Reason (optional)
enter-all = Enter them all
closure-needs-first-day = Please give the first day of each closure.
closure-failed =
    { $count ->
        [0] { $days }: { $reason }
       *[other] { $days }: { $reason } Entered so far: { $count }. The others are still here.
    }
closures-entered = The closures are entered.
closures-so-far = Entered so far
no-closures = None yet.
will-be-announced = Parents will be notified when it appears.
more-responses-since = New responses have come in that would be lost. Nothing has changed yet. Please check, and confirm again.
audience-narrowed = Whoever has signed up stays signed up, even if their group no longer sees the notice.
closure-exists = These days are entered already, with another reason.
reply-stays = The reply stays.
reply-to-this-note = A reply to this note. “Remove” deletes only the reply.
show-replies = Show replies
clear-replies = Delete all
clear-replies-help = All replies and sign-ups on this note are deleted. The note stays.

## Dates that repeat, notices that replace, and the pasted plan

date-repeats = Repeats
how-often = How often?
every-weeks =
    { $count ->
        [one] Every week
       *[other] Every { $count } weeks
    }
repeat-until = Repeat until
repeat-needs-second-day = Under “Repeat until”, please choose a day that includes at least the second date.
repeated-dates = Dates: { $count }, left out: { $skipped }
repeated-until = { $rule } until { $day }
repeated-except = not on { $days }
leave-out-days = Leave out single days
takes-place-on = Tap a day to leave it out.
leave-out-closed-days =
    { $count ->
        [one] Leave out 1 closed day
       *[other] Leave out { $count } closed days
    }
replace-original = Take “{ $title }” down when this one appears
replaces-notice = Replaces the notice
replaces-notice-help = It is taken down when this one appears, and can be restored.
replaces-nothing = None
predecessor-is-down = One that is no longer up
will-replace = “{ $title }” is taken down then.
will-be-replaced = On { $time } it is replaced by “{ $title }”.
paste-plan = Paste the year’s plan
plan-lines = From Word or Excel, a line for each closure
plan-lines-hint = Such as “7.5. Staff day” or “26 July to 13 August”. You see a preview first.
plan-preview = Closed on these days
enter-pasted =
    { $count ->
        [0] Enter the plan
        [one] Enter 1 closure
       *[other] Enter { $count } closures
    }
plan-year-was-added = year added
plan-reason-is-unusual = Please tick it if you are closed then
plan-line-is-entered = entered already
plan-line-is-repeated = stands further up
plan-line-is-heading = Heading or part of a letter
plan-too-long = These are more than { $limit } lines. Please paste only the closures.
plan-has-no-closure = There is no closure here yet that can be entered.
plan-has-unclear-lines =
    { $count ->
        [one] 1 line is unclear, and won’t be entered. You can change or delete it above.
       *[other] { $count } lines are unclear, and won’t be entered. You can change or delete them above.
    }
plan-entered-but-unclear =
    { $count ->
        [one] The clear lines are entered. 1 unclear one is still missing.
       *[other] The clear lines are entered. { $count } unclear ones are still missing.
    }
doubt-no-date = No date found. Please give a day and a month, such as 7 May.
doubt-no-such-day = There is no such day.
doubt-day-or-month-first = It is unclear which is the day and which the month. Please write it as 7 May 2027.
doubt-wrong-weekday = The weekday doesn’t fit the date: that would be { $day }.
doubt-several-dates = Several dates. Please join them with “to” or “and”, or put them on two lines.
doubt-open-end = The first or the last day is missing.
doubt-has-time = This names a time. A shorter day has a template of its own.
doubt-reservation = This says “{ $word }”. If the whole Kita is surely closed all day, please delete that.
doubt-event = “{ $word }” sounds like an event. If you are closed on that day, please add “closed”.
doubt-letter-date = This looks like the letter’s own date. If you are closed on that day, please add “closed”.
doubt-single-cell = A single day? Then please add its reason. Otherwise put the first and the last day on one line, with “to”.
doubt-which-year = It is unclear which year is meant. Please add the year.
doubt-ends-before-it-begins = The last day is before the first.
doubt-too-long = That would be more than { $weeks } weeks. Please check both days, or enter it by itself.
doubt-past = Over already, and won’t be entered.
doubt-too-far-ahead = That is more than two years away. Is the year right?

## Files and approval

fold-files = PDFs and pictures
fold-timing-and-name = Timing and signature
fold-pdfs = Attach a PDF
choose-pdfs = Choose a PDF
pdf-title = Title, in place of the file's name (optional)
photos-switch = Parents' photos
photos-help = Parents can add up to three photos to a note, say of something found.
approval-question = Which notes does the team approve first?
approval-never = None
approval-with-photo = Those with a photo
approval-always = All
approval-saved = Saved. It holds for new and edited notes.
photos-show-unchecked = This way every photo shows at once, even from strangers who have got hold of the link.
notes-waiting = { $count ->
    [one] { $count } note waits for approval
   *[other] { $count } notes wait for approval
}
approvals-help = Other parents don't see these notes yet. Without a decision, a new note goes after seven days; an edited one waits until its last day.
nothing-waits = Nothing waits for approval
nothing-waits-help = Each board's settings say which notes have to wait.
approve = Approve
refuse = Refuse
refuse-warning = Its author sees that it was refused, and no other parent sees it.
refusal-deletes-photos = Photos that are not yet approved are deleted at once. Without them the note can then show, unless the board holds all notes back.
note-approved = The note is up now.
note-refused = The note is refused.
waiting-note-is-gone = This note has been taken down meanwhile.
storage = Room for files
storage-help = A note’s photos go with it, and a notice’s files 90 days after it has ended. Taking down or deleting for good makes room at once.
storage-of-team = The team's files
storage-of-parents = Parents' photos
storage-of-parents-today = Uploaded by parents today
storage-used = { $used } of { $limit }
with-files-as-zip = With files (ZIP)

## Translation, paper and a new year

translation = Translation
translation-help = Parents then read your own words in their language too, and can have notes translated. Ready-made notices are in every language anyway.
translation-is-on = Switched on. { $service } translates.
translation-is-for-owner = The Kita's owner can switch it on and off.
switch-translation-on = Switch translation on
switch-translation-off = Switch translation off
translation-goes-to = Titles, texts and the labels of lists and polls then go to: { $service }. The fields for name and contact, replies and anything unpublished never go there, but a name within a text does.
translation-can-be-wrong = Machines make mistakes. Parents see that it is a translation, and can call up the original.
sheet-for-door = Print for the door
paper-and-screen = Paper and screen
paper-and-screen-help = For families with no smartphone, and for the hallway. They show only the team's notices, never the link or parents' notes.
closure-is-missing = Is a closure missing?
closures-sheet-help = The printed closures have only what comes from the year’s plan or the templates “Closed”, “Closing early” and “Reduced care”. If a day that you announced in your own words is missing, edit its notice and choose “Closed”.
hallway-display = Hallway display
new-kita-year = A new Kita year
new-kita-year-help = A new link for all who stay
new-year-link = 1. A new link
new-year-help = Families who stay move with the code on the new poster, and keep everything. Whoever has only the old link is out after its last day.
old-link-last-day = The old link's last day
old-link-last-day-hint = At most 60 days from today.
make-new-link = Make the new link
old-link-works-until = The new link is there. The old one works up to and including { $day }.
change-day = Change the day
end-old-link = End the old link now
end-old-link-warning = Whoever hasn't moved yet then needs the new code at once.
old-link-has-been-ended = The old link has ended.
new-year-boards = 2. Tidy the boards (optional)
clear-notes = Clear the notes
clear-notes-warning = All parents' notes on this board are deleted. The team's notices stay.
new-year-poster = 3. The new poster
new-year-poster-help = Please replace the old poster. Don't put the new link into a notice or the old chat, which those who leave read too. A hallway display needs its new address.
not-for-old-chat = This holds the new link. Please keep it out of the old chat, which those who leave read too.
to-new-poster = Go to the new poster

## Roles

role = Role
educator = Educator
council-role = Parents’ council
admin-help = Admins look after all groups, notices and notes, and after the boards, the link and the export.
educator-help = Educators look after their own groups alone: they write notices for them and decide on their notes.
role-sees-children = They also see and manage the children of these groups, including who is reported ill.
council-role-help = The parents’ council writes its own notices, which are marked as such and never urgent. It manages nothing of other families.
your-role-is = Your role: { $role }.
your-groups-are = Your groups: { $groups }
choose-role = Please choose a role.
groups-of-educator = Groups
choose-at-least-one-group = Please choose at least one group.
educator-without-group = Educator without a group
change-role = Change role
role-is-saved = The role has been saved.
not-for-your-role = Not for your role
to-first-tab = To the overview
you-have-no-group = You have no group yet. Please ask the Kita’s owner.
choose-own-groups = Please choose which of your groups the notice is for.
council-notices-help = The notices that you write for the parents’ council are listed here.
sign-with-my-name = Show my name below it
signed-by = Show the name “{ $name }” below it
token-with-children = May see and change children and their absences
token-sees-children = sees children

## Switching cards on and off

children-and-cards = Children and cards
cards-switch-help = Each child gets a printed card. With it, parents report it ill without an account, and the team sees on “Today” who is away.
cards-are-on = Cards are switched on.
cards-are-off = Cards are switched off in this Kita. Its owner can switch them on under “More”, “Settings”.
switch-cards-on = Switch cards on
switch-cards-off = Switch cards off
cards-are-switched-off = Cards have been switched off.
stored-of-child = Of each child, Kibo stores the name as you write it, the group and perhaps the last day. All of it is deleted 30 days after the child has left.
stored-of-absence = Of each absence, it stores the days, the reason and an optional message, until 30 days after its end. “Ill” is health data, which has special protection.
stored-of-answers = A family's answers to your questions, with a name for a consent, for as long as the notice. Messages for 90 days, and whether photos are allowed.
stored-of-card = Of each card, it stores when it was made and the day of its last use. Of the parents it stores nothing.
who-sees-children = The owner, the admins and the group’s educators see this, and each family for its own child. It is in the export and in the server’s backups too.
tell-parents-and-provider = Please agree this with your provider, and tell the parents.
i-have-read-what-is-stored = I have read what is stored
confirm-having-read = Please confirm that you have read this.
switching-off-ends-cards = Every card ends at once and for good. Parents can then no longer report an absence in Kibo. The notice board stays.
switching-off-deletes-children = The children and their absences are deleted after 30 days. If you switch on again before, the children are back, but need new cards.
export-holds-children = It holds the children and their absences too. Keep the file safe.
poster-and-link = Poster and link

## Children

children-tab = Children
to-children = To the children
no-groups = No group yet
no-groups-help = First create a board for each group, under “More”.
group-has-no-children = This group has no children yet.
all-children =
    { $count ->
        [one] 1 child
       *[other] All { $count } children
    }
children-selected =
    { $count ->
        [one] 1 child selected
       *[other] { $count } children selected
    }
add-children = Add children
children-of-group = Children for “{ $group }”
names-one-a-line = Names, one a line
paste-names-hint = Type them, or paste them from Word, Excel or a mail. The first name is enough, with an initial if need be. No addresses or phone numbers, please.
new-children =
    { $count ->
        [0] No new child
        [one] 1 new child
       *[other] { $count } new children
    }
name-is-known = already there
name-is-repeated = repeated
same-name-is-same-child = A name counts once in a group. If they are two children, add an initial.
list-has-no-name = There is no name in the list yet.
check-names-first = Nothing has been saved yet. Please look at the names below, and then save.
children-are-saved = The children have been saved.
change-group = Change group
new-group = To which group?
choose-group = Please choose a group.
group-is-changed = The group has been changed.
last-day-in-kita = Last day at the Kita
last-day-in-kita-hint = After it, the cards end. Leave it empty for a child who stays.
leaves-on = last day: { $day }
remove-child-warning = The cards of { $name } end at once. The family still knows the link to the notice board. You can bring the child back for 30 days, and then everything is deleted.
child-is-removed = The child has been removed.
child-is-gone = This child is no longer in your groups.
former-children =
    { $count ->
        [one] 1 former child
       *[other] { $count } former children
    }
is-deleted-on = will be deleted on { $day }
bring-back = Bring back
child-is-back = The child is back.
stored-data = Stored data
stored-data-help = For parents who ask what is stored, or for its deletion.
delete-child-warning = { $name } is deleted now, with all cards and absences. This can’t be undone.
child-data-is-deleted = The data has been deleted.

## Cards

cards-heading = Cards
print-button = Print
printing-cards-help = Hand each family its child’s card. Further cards, and revoking one, are on the child’s page.
languages-on-cards = Languages on the cards
print-cards =
    { $count ->
        [one] Print 1 card
       *[other] Print { $count } cards
    }
print-cards-anew = Print cards anew
print-cards-anew-help = Cards that have been used go on working. These children’s unused cards end, even if they have been handed out.
anew-for-unused = Children with no used card ({ $count })
anew-for-all = The whole group ({ $count })
cards-were-made-meanwhile = Cards have been made for these children meanwhile. If their sheet is missing, tap “Print cards anew”.
cards-did-not-arrive = The cards have not arrived here. Please print them anew.
new-cards =
    { $count ->
        [one] 1 new card
       *[other] { $count } new cards
    }
new-cards-help = You see the codes only now. Please print them, cut them out and hand them to each family in person. Don’t put them up.
cards-are-printed = Done printing
qr-code-of-card = The card’s QR code
no-card-yet = no card yet
card-is-unused = card not used yet
card-was-used = card used on { $day }
card-number = Card { $number } of { $day }
cards-of-child-help = One card is enough for all of a family’s phones. Up to { $limit } can be revoked one by one, as for separated parents.
new-card = New card
new-card-help = { $name } gets a new card. Earlier ones go on working.
revoke-card = Revoke
revoke-card-warning = This card ends at once and for good, on every phone. Other cards of { $name } go on working.
revoked-holder-knows-link = The card has been revoked. But whoever has used it still knows the link, and can read the notice board. To end that too, renew the link.
renewal-spares-cards = Families with a card need do nothing. All others need the new link: they get no notifications until they have opened it, and have to subscribe to the calendar anew.
new-year-leavers = 1. Who leaves?
new-year-with-cards-help = Families with a card get the new link by themselves. Whoever has only the old link is out after its last day.
leavers-help = So first choose the children who leave the Kita. Their cards don’t learn the new link.
leaving-already = Already entered: { $names }
leaving-after-old-link = These children stay for longer than the old link works, and then get the new one: { $names }
last-day-of-leavers = These children’s last day
choose-last-day-of-leavers = Please choose the last day of the children who leave.
old-link-must-outlast-leavers = The old link must work at least until these children’s last day. Otherwise their cards would get the new one.
early-end-tells-leavers = If the old link ends before a child’s last day, its cards get the new one.

## Today and absences

today-tab = Today
back-to-today = Back to today
tomorrow-heading = Tomorrow
day-before = Previous day
day-after = Next day
show-day = Choose a day
today-is-stale = Not up to date: this is as of { $time }. What is new may be missing. Kibo keeps trying.
expected-of = of { $total } expected
many-are-ill = { $count } children are ill.
write-illness-notice = Tell parents about an illness
illness-notice-is-up = “{ $title }” is up already.
reported-for-later = Reported for later days
dates-of-day = Dates
no-date-today = Nothing is on today.
dates-ahead = Coming up
mark-as-seen = Seen
seen-mark = seen
entered-by-team = entered by the team
absences-heading = Absences
child-has-no-absence = Nothing is reported at present.
enter-absence = Enter an absence
which-child = Who is away?
choose-child = Please choose a child.
why-away = Reason
remark = Remark
remark-hint = The family reads it too. No diagnosis, please.
absence-is-saved = The absence has been saved.
absence-says-now = Changed meanwhile. Saving replaces this: { $facts }
take-absence-back = Withdraw the absence
take-back = Withdraw
take-absence-back-warning = { $name } is then expected again, unless another report holds: { $days }
absence-is-taken-back = The absence has been withdrawn.

## How parents respond

response-heading = Response
how-should-parents-respond = How should parents respond?
details-of = Details: { $response }
response-none = Not at all
response-none-help = When parents only need to read it.
response-seen = Seen
response-seen-help = When you want to know how many have read it, but not who.
response-seen-by-child-help = When it has to reach everyone: you see for each child whom you still have to phone.
response-list = Sign-up list
response-list-help = When you are looking for helpers or cake, and first come is first served.
response-appointments = Appointments
response-appointments-help = When each family should book a time of its own.
response-poll = Poll
response-poll-help = When you want to know the mood, without names.
response-question = Question for each child
response-question-help = When you need an answer from every family, and want to see who is missing.
response-several-help = As before: the notice keeps all of these.
list-needs-line = Please give the list a line, or choose another response.
poll-needs-options = Please give the poll at least two answers, or choose another response.
appointments-needed = Please add appointments, or choose another response.
what-do-you-ask = What do you ask?
choose-preset = Please choose what you ask.
preset-consent = Consent
preset-consent-help = Yes or no with a name, say for an outing.
preset-emergency-care = Places in emergency care
preset-emergency-care-help = Families say whether they need a place, and you give the places out.
preset-holiday-care = Holiday care
preset-holiday-care-help = Families tick days; weekends and closures are left out.
preset-own = Own question
preset-own-help = The title asks the question, and you give 2 to 12 answers.
answer-by = Answer by
ask-about-emergency-care = Ask about emergency care
emergency-care-steps = Each family says whether it needs a place. Then you give the places out.
emergency-care-already-asked = The families are already being asked about this day:
edit-asks-anew = This change asks all families anew, and notifies them. The answers so far, and any places given out, then no longer count.
edit-asks-for-consent-anew = This change asks all families anew, and notifies them. The consents so far then no longer count, but stay on record with their words and PDFs.
edit-drops-question = Without the question the answers so far no longer count, even if you ask it again later.
edit-drops-option = Whoever chose only the answer that you removed is then missing again.
edit-rewords-option = Whoever chose this answer keeps it, in the new words. If it now means something else, remove it and add a new one.
save-and-ask-anew = Save and ask anew
families-are-asked-anew = Saved. The families are asked anew.

## Photos for cards only

for-cards-only = Only for families with a card
for-cards-only-help = Only the cards of the chosen groups and the team see it. It is on no sheet and no display.
for-the-link-help = Without this, everyone who has the link sees it.
pictures-are-for-cards = With a picture, the notice is only for families with a card. Up to 20 fit.
many-files-need-cards = More than { $limit } files need “Only for families with a card”.
must-not-be-shown = These children must not be shown:
photos-not-noted-for =
    { $count ->
        [one] For 1 child it is not noted whether photos are allowed.
       *[other] For { $count } children it is not noted whether photos are allowed.
    }
photo-notes-not-loaded = Which children must not be shown could not be loaded just now.
photo-note = Photos
may-photos-be-shown = May photos be shown?
photo-note-help = Whoever adds pictures to a notice reads there who must not be shown. Kibo doesn't check the pictures themselves.
choose-photo-note = Please choose whether photos may be shown.
photos-are-allowed = Photos allowed
photos-are-barred = No photos
photos-are-not-noted = Photos not settled

## Answers

open-questions = Open questions
answered-of = { $answered } of { $asked } answered
waiting-for-result =
    { $count ->
        [one] 1 waits for your decision
       *[other] { $count } wait for your decision
    }
answering-ends = Families can answer until { $day }.
answering-has-ended = The last day for answering was { $day }. You can still enter answers.
still-missing = Still missing
remind-missing = Remind those missing
reminded-today = Reminded today, and it rings only once:
without-bell = No bell, please ask them yourself:
enter-answer = Enter answer
enter-answer-help = An answer on paper or by phone? Tap the name.
change-answer = Change answer
entered-answer-is-marked = The answer is marked as entered by the team. The family sees it too.
answer-of-family = The family's answer
days-of-care = On which days? With none, the child doesn't come.
consent-given-by = Who has answered?
answer-says-now = There is a new answer by now. Saving replaces it: { $facts }
answer-is-entered = The answer is entered.
answer-changed-at = changed on { $time }
download-csv = As CSV
child-column = Child
sum-row = Sum
table-number = Table { $number }
consent-yes = Yes
consent-no = No
by-card-of = card of { $time }
earlier-consents = Earlier consents
earlier-consents-help = They were given to other words, and no longer count.
give-out-places = Give out places
give-out-places-help = Tick who gets a place. Those who stayed home most often lately come first.
place-for = Place for { $name }
stayed-home-times =
    { $count ->
        [one] Stayed home once: { $days }
       *[other] Stayed home { $count } times, lately: { $days }
    }
places-ticked =
    { $count ->
        [one] 1 place
       *[other] { $count } places
    }
has-a-place = has a place
has-no-place = no place
get-a-place =
    { $count ->
        [one] 1 gets a place:
       *[other] { $count } get a place:
    }
get-no-place =
    { $count ->
        [one] 1 gets none:
       *[other] { $count } get none:
    }
let-others-wait = Don't refuse the others yet
families-learn-result = Each family sees only its own result. Those with the bell are notified.
tell-families = Tell the families
place-decided-meanwhile = Someone has decided otherwise about { $name } meanwhile. Nothing is changed yet. Please cancel, and look at the list again.
answer-changed-meanwhile = The answer for { $name } has changed meanwhile. Nothing is changed yet. Please cancel, and look at the list again.
places-are-given-out = The places are given out.
seen-of = Seen for { $seen } of { $asked } children
seen-without-card =
    { $count ->
        [one] 1 has seen it without a card
       *[other] { $count } have seen it without a card
    }
family-knows = Has been told
family-knows-help = Phoned already, or told at the door? Tap the name.
family-knows-question = Have you told the family yourself? The notice then counts as seen for this child.

## Messages

messages-heading = Messages
unread-from-families = Unread messages
all-messages-are-read = All is read.
mark-as-read = Read
read-today = Already read today
write-or-look-up = Write or look back
thread-of = Messages: { $name }
thread-is-empty = No messages in the last 90 days.
family-sender = Family
arrived-unread = arrived, not read yet
read-by-family = read on { $time }
not-yet-read = new
sentence-nappies = Nappies are missing
sentence-spare-clothes = Spare clothes are missing
sentence-please-call = Please call
sentence-is-translated = The family reads the sentence in its language, and your addition as you write it. All of the child's cards read it.
all-cards-read-message = All of the child's cards read it. Not for emergencies. Messages stay for 90 days.
message-is-empty = Please choose a sentence, or write something.
nobody-reads-without-card = This child has no card. Until it gets one, nobody reads your message.
send-to-family = Send
to-all-messages = All messages
to-child = To the child
rules-for-families = How families write
families-write-any-time = Families can write at any time.
families-only-answer = Families can only answer, for 14 days after a message from the team.
families-read-hint = When they write, they read:
families-read-no-hint = They are not told yet when the team reads messages.
when-team-reads = When does the team read?
when-team-reads-example = For example: We read until 8:30 and at noon.
only-team-starts = Only the team starts a thread
staff-bell = Bell
ring-on-this-device = Ring on this device
staff-bell-help = At once when a family writes, for as long as you are signed in here. Without a bell, an email comes at most hourly. Neither names anyone.
staff-bell-needs-home-screen = On an iPhone or iPad it only rings if you add this page to the home screen with “Share”, and open it from there.
staff-bell-unsupported = This browser can't receive notifications.
staff-bell-denied = Your browser doesn't allow this page to notify you. Please allow it in the site's settings, and try again.
staff-bell-failed = Your browser could not set up notifications. Please try again later, and not in a private window.

## The operator's log

log-kita-created = Kita created
log-kita-paused = Kita paused
log-kita-resumed = Pause ended
log-kita-deleted = Kita deleted
log-kita-restored = Kita restored
log-kita-erased = Kita deleted for good
log-link-renewed = Link renewed
log-head-invited = Head invited
log-owner-set = Owner set
log-second-factor-reset = Second factor reset
log-address-changed = Address changed
log-operator-added = Operator added
log-operator-removed = Operator removed
log-broadcast-posted = Notice posted
log-broadcast-edited = Notice edited
log-broadcast-removed = Notice taken down
log-note-removed = Post removed
log-note-kept = Reported post kept
log-tab = Log
log-help = What operators have done in the console and by command, for a year. Each owner sees what concerns their Kita.
by-command = Command on the server
done-by-operator = By the operator

## The console: Kitas and accounts

console = Console
all-kitas-tab = All Kitas
kita-count =
    { $count ->
        [one] 1 Kita
       *[other] { $count } Kitas
    }
search-kitas = Search for a Kita or a head
no-kita-is-closed = No Kita has announced a closure or emergency care for today.
paused-badge = Paused
open-cases-badge =
    { $count ->
        [one] 1 open report
       *[other] { $count } open reports
    }
quota-full-badge = Quota full
mail-failed-badge = Invitation not delivered
invitation-expired-badge = Invitation expired
expired-invitations =
    { $count ->
        [one] One head’s invitation has expired.
       *[other] The invitations of { $count } heads have expired.
    }
resend-invitations =
    { $count ->
        [one] Send the invitation again
       *[other] Send all { $count } again
    }
resend-invitations-help = Each head whose invitation has expired gets a new one, which again lasts seven days.
invitations-are-resent = The invitations have been renewed.
full-quotas = Used up right now: { $names }
head-invited = Invited: { $email }
no-head = No head
no-posts-yet = No posts
last-post = Last post: { $day }
files-take = Files: { $size }
kita-is-in-the-list = The Kita is in the list.
kita-exists-already = This Kita exists already, so no invitation went out. “Invite a head” in the list sends a new one.
address-of-head = The head’s email address
head-gets-invitation = They get an invitation that lasts seven days.
boards-of-new-kita = Boards
one-per-line = One per line, such as “All parents” and the groups.
invite-head = Invite a head
invite-head-help = Whoever accepts owns “{ $kita }”. The former owner stays in the team. An earlier invitation to own it ends.
head-is-being-invited = The invitation has been made.
pause-kita = Pause
pause-kita-help = “{ $kita }” stays readable, but nobody can post or sign up any more.
resume-kita = Resume
locked-out = If someone is locked out
locked-out-help = First make sure who is asking, for example by calling the Kita back.
address-of-account = The account’s email address
new-address-of-account = New email address
reset-second-factor = Reset a second factor
reset-second-factor-help = This removes the authenticator app, backup codes and passkeys, and signs the account out everywhere. The password alone then does.
second-factor-was-reset = The account now signs in with its password alone.
change-staff-address = Change an address
change-staff-address-help = For a mailbox that is gone. Both addresses are told.
address-may-have-changed = The try that got no answer may have changed the address: the log shows it. { $refusal }
staff-address-was-changed = The address has been changed.
you-are-invited-to-own = You are invited to become the owner of “{ $kita }”.
invited-as-head-by-operator = Invited by the operator as the new owner
import-table = Import a table
import-help = In Excel or LibreOffice, save a table like this one as CSV: a row per Kita, with the head’s address. The headings may also be “name”, “email” and “boards”, and the last is optional. You first see what would happen.
choose-csv-file = Choose a CSV file
exists-already = Exists already, and stays as it is
import-summary = New: { $new }. There already: { $known }.
ignored-columns = These columns are not read: { $names }
import-now =
    { $count ->
        [one] Create 1 Kita and invite its head
       *[other] Create { $count } Kitas and invite their heads
    }
import-is-done = The Kitas have been created.

## The console: notices to all

broadcasts-tab = To all
broadcasts = The provider’s notices
broadcasts-help = They appear under your name for the parents of all Kitas, or of chosen ones. Paused Kitas, and those created later, don’t get them.
write-broadcast = Write a notice
post-broadcast = Post
broadcast-sender = Sender
broadcast-sender-hint = The provider’s name, as parents know it.
broadcast-title = Title
broadcast-text = Text
broadcast-placement = Where it appears
broadcast-dates = Date and duration
broadcast-date = Date
broadcast-time = Time
broadcast-last-day = The date’s last day
broadcast-shown-until = Up until
broadcast-pdfs-help = Such as a letter to parents. Each Kita gets a copy, which counts towards its storage.
only-chosen-kitas = Only to chosen Kitas
chosen-kitas = Chosen: { $count }
search-for-more-kitas = The search finds further Kitas.
broadcast-goes-to = Goes to: { $names }
and-more-kitas = and { $count } more
broadcast-is-up = The notice is up.
broadcast-is-changed = The notice has been changed everywhere.
take-down-everywhere = “{ $title }” is taken down wherever it is up. This can’t be undone.

## The console: legal notices and health

no-legal-notices-help = What parents report to you as illegal appears here.
open-reported-file = Open file { $number }
reporter-is-in-mail = Who reported it is only in the email with this id: { $id }
legal-note-edited = The post has been changed since. Above is what was reported.
legal-note-gone = The post is no longer up. Your decision still sets the reply.
legal-keep-help = You don’t hold “{ $title }” illegal. The Kita’s team can still take it down.
legal-remove-help = “{ $title }” is deleted for good, with all its pictures. First secure what the authorities need.
legal-notice-is-decided = Decided. The replies are with the notice.
decided-removed = Removed. Kibo sends nothing, so please send these texts yourself.
decided-kept = Kept. Kibo sends nothing, so please send these texts yourself.
wording-for-reporter = To the reporter
wording-for-kita = To the Kita
wording-for-author = Statement of reasons for the note’s contact
copy-wording = Copy the text
health = Health
run-checks = Check the database and services
last-backup = Last backup: { $moment }
last-mail-sent = Last email: { $moment }
last-mail-failed = An email last failed: { $moment }. The server’s log says why.
console-factor-is-lost = If the device is lost, run “kibo account reset-second-factor” with your address on the server.
named-passkey = Passkey “{ $name }”
console-needs-more-than-password = For the console, your password is not enough. Please show that it is you.
open-console = Open the console
push-health = Push subscriptions: { $total }, of which failing: { $failing }
fact-sheet = Open the fact sheet
fact-sheet-help = One page in German for your data protection officer, from the running settings: data, purposes, retention, recipients and safeguards.
