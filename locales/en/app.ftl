### The parents’ app, and what it shares with the staff’s.

## Shared with the staff app, so these address nobody

language-switch = Language
imprint = Imprint
terms = Terms of use
accessibility = Accessibility
privacy = Privacy
close = Close
cancel = Cancel
loading = Loading …
try-again = Try again
unreachable = No connection. Please try again in a moment.
optional = optional
characters-left = Characters left: { $count }
characters-over = Characters over the limit: { $count }
info = Info
offer = Offer
wanted = Wanted
lost-and-found = Lost & found
event = Event
help = Help
edited = edited
# $day is a date such as “31 Jan”.
until = up until { $day }
from-team = From the Kita’s team
date = Date
time = Time
tab-label = For what
tab-label-missing = A line of the list doesn’t say yet what it is for.
tab-places = Places
add-tab = Add a line
remove-tab = Remove this line
places-free =
    { $count ->
        [one] 1 place free
       *[other] { $count } places free
    }
tab-full = all taken
reason-spam = Spam or advertising
reason-offensive = Insulting or hurtful
reason-personal-data = Reveals private details of others
reason-illegal = Illegal
reason-child-abuse = Child sexual abuse
reason-other = Something else

## The board

boards = Boards
filter = Filter by category
# The filter that shows every category.
all = All
older-notes = Load older notes
older-notes-came =
    { $count ->
        [0] No more older notes.
        [one] 1 older note loaded.
       *[other] { $count } older notes loaded.
    }
no-match-title = Nothing of this kind here
no-match = Choose another category, or “All”.
empty-title = Nothing here yet
empty = Wellies to give away? Lost a hat? Pin the first note. You need no account.
empty-and-closed = Have another look later.
paused = The boards are paused for now. You can read everything and take down your own notes, but not pin anything or send anything to the team.
read-only = For now you can only read here and take down your own notes. The Kita’s team has set it that way.
no-boards-title = No board yet
no-boards = Your link is right, but the Kita’s team has not set up a board yet.
board-gone-title = This board is gone
board-gone = You’ll find your Kita’s other boards above.
dead-link-title = This link doesn’t work
dead-link = Part of it may be missing, or your Kita has a new link. Just ask the Kita’s team for it.
not-loaded-title = The board won’t load right now
stale = The board can’t be updated right now. You see it as it last was.

## The form

pin = Pin a note
new-note = New note
category = What is it about?
title = Title
text = Text
author = Your name
contact = Phone or email
contact-hint = Everyone who has the link sees this.
expires-on = Stays up until
submit = Pin it
sending = Sending …
discard = Discard
draft-restored = Your draft is still here.
text-is-kept = Your text is kept.
title-missing = Please give your note a title.
# $field is a field’s label.
too-long = “{ $field }” is too long. There is room for { $limit } characters.
# $when is a wait in the browser’s words, such as “in 5 minutes”.
must-wait = A lot of notes have just come in. You can pin yours { $when }.
pinned = Your note is up.

## Own notes

yours = Your note
edit = Edit
edit-title = Edit note
save = Save
saved = Your change is saved.
day-missing = Please choose a day.
remove = Take down
remove-title = Take the note down?
remove-warning = It disappears for everyone and can’t be brought back.
removed = Your note is taken down.
private-link = Private link
private-link-help = This link takes your groups, notes, places and votes as of today to another browser. Keep it, and don’t pass it on.
forgetful-browser = This browser may forget what is yours.
copy = Copy link
copied = The link is copied.
copy-by-hand = Please select the link and copy it yourself.
private-link-dead = This note is no longer up, or the private link is incomplete.

## News from the team, and dates

new-mark = New
notices = Notices from the Kita’s team
repeat-weekly = Every week until { $day }
repeat-every = Every { $weeks } weeks until { $day }
repeat-except = not on { $days }
add-to-calendar = Add to calendar

## What unfolds in the form

fold-contact = Name, contact and replies
fold-event = With a date
fold-tabs = With a sign-up list
fold-expiry = How long it stays up
tabs-help = Others sign up, say for “Cake” or “I’ll take it”. Only you and the Kita’s team see the names.

## Tear-off tabs

take = Sign up
take-help = Only whoever pinned the note and the Kita’s team see your name and message.
message = Message
name-missing = Please give your name.
taken = You’re on the list.
your-place = You’re in
give-back = Cancel my place
give-back-help = You are signed up here. If you cancel, someone else can have the place.
given-back = Your place is free again.
no-takers = Nobody so far.
free-place = Free the place
free-place-warning = { $name } will no longer be signed up, and is told so in Kibo.

## Reports

report = Report
report-help = The Kita’s team will look at the note. They won’t learn who reported it.
reason = What is wrong?
reason-missing = Please choose a reason.
# The label of a report’s free text.
hint = Details
tell-operator = Also report it as illegal to the operator of this site
why-illegal = Why is the content illegal?
email = Your email address
operator-help = Only the operator gets your name and address, by email.
good-faith = I believe in good faith that what I have stated is accurate and complete.
reported = Thank you. The Kita’s team has your report.
operator-told = The operator has been told as well.
operator-not-told = Your report is saved, but the email to the operator has not gone out yet.
report-paused = While the Kita is paused, nothing can be reported here. Please talk to the Kita’s team.
write-to-operator = You can write to the operator directly about illegal content:

## The bell and the home screen

bell-off = Notify me
bell-on = Notifications are on
bell-title = Notifications
push-denied = Your browser doesn’t let this site send notifications. Allow them in the site settings next to the address, or in your phone’s settings, then tap the bell again.
push-unsupported = This browser can’t receive notifications. If you opened the link in a chat, open it in your usual browser.
push-failed = Your browser could not set up notifications. Try again later, and not in a private window.
marks-instead = Either way, what you haven’t seen is marked “New”.
install-help = On an iPhone or iPad (from iOS 16.4), notifications only arrive once the board is on your Home Screen:
install-step-share = In Safari, tap “Share”.
install-step-add = Choose “Add to Home Screen”.
install-step-open = Open the board from there and tap the bell.
new-link = New link or code
open-link = Open
new-link-dead = This code doesn’t work. Is it complete?

## Dates, polls and appointments

urgent-from-team = Urgent · From the Kita’s team
calendar = Calendar
standing-info = Good to know
no-dates = No dates are coming up.
subscribe = Subscribe to the calendar
subscribe-help = Subscribe once, and the team’s dates are in your calendar. Changes arrive by themselves, sometimes a day later.
subscribe-in-app = Open in the calendar app
subscribe-at-google = Android: add to Google Calendar
subscribe-at-google-help = If that fails on the phone, do it once on a computer. Then switch the calendar on in the calendar app’s settings.
subscribe-by-address = Or add this address to your calendar, at Google under “From URL”:
link-title = Open this site?
link-warning = This link is not from the Kita’s team. It leads to:
poll-one = A poll with no names
poll-several = A poll with no names; choose one or several
voters =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
poll-until = open until { $day }
poll-is-closed = closed
vote = Vote
choose-answer = Please choose an answer.
vote-counted = Your vote is counted.
mark-seen = I have seen this
seen-counted = Counted as seen.
appointment-free = free
appointment-over = over
your-appointment = Your appointment: { $time }
swap-help = This frees your earlier appointment: { $time }
place-lost = “{ $title }”: you are no longer signed up for “{ $tab }”. The place was freed or cancelled.
date-moved = “{ $title }” has moved to { $date }. You are still signed up.
date-removed = “{ $title }” no longer has a date. You are still signed up.
responses-closed = The team has made this board read-only. Nobody can respond for now.
check-year = Please check the year. It has four digits.

## The start page, replies and the search

sections = Sections
done = Done
go-on-with-mine = Go on with my draft
start-tab = Start
search-tab = Search
mine-tab = Mine
next-dates = Today and coming up
today = Today
tomorrow = Tomorrow
for-you = For you
changed-mark = Changed
changed-since-sign-up = You are signed up here.
nothing-new = Nothing else is new.
also-up = Also on the boards
unread-count = { $count } new
further = More: { $count }
info-tab = Info
notice-menu = More about this notice
other-kitas = My other Kitas
welcome = Welcome
which-groups = Which group is your child in?
want-bell = Do you want to hear when there is news?
please-confirm = Please read and confirm
please-book = Please choose an appointment
please-vote = Please vote
my-groups = My groups
groups-help = The start page, the calendar and the bell then cover only these groups and what is for everyone. With none ticked, you see everything.
which-board = On which board?
bell-lost = The notifications have gone off in this browser. Tap the bell to switch them on again.
bell-unconfirmed = Notifications: not confirmed yet
bell-silent = The team has switched notifications off for: { $names }
install-keeps-nothing = The app there doesn’t know your groups, notes and places yet. Copy your private link first, and paste it there under “Mine”.
offline-since = No connection. You see the team’s notices and dates as of { $time }.
updating-since = As of { $time }. Updating …
share = Share
share-help = This link opens all the rest of your Kita too. Pass it on only to its families.
post-gone-title = This is no longer up
post-gone = It was taken down, or has ended.
post-needs-card = Or it opens only with the card of a child in that group.
search = Find
search-label = In all notes and notices
nothing-found-title = Nothing found
nothing-found = Try fewer words, or a part of one.
my-notes = My notes
my-places = Where I am signed up
my-votes = My votes
nothing-mine = Your notes, places and votes will be here, once you have some.
other-browser = Take it to another device
other-browser-help = With no account, only this browser knows what is yours. Your private link takes that along.
paste-private-link = Paste a private link here
adopt = Transfer
private-link-adopted = Everything that is still up has been transferred.
private-link-incomplete = That is not a whole private link. Please copy all of it again.
reply = Reply
send-reply = Send
reply-help = Only the Kita’s team and whoever pinned the note read this. They can’t write back here, so say how to reach you.
reply-sent = Your reply has been sent.
allow-replies = Others may reply to me
reply-count =
    { $count ->
        [one] 1 reply
       *[other] { $count } replies
    }
sign-up-count =
    { $count ->
        [one] 1 sign-up
       *[other] { $count } sign-ups
    }
goes-with-it = This will be lost: { $responses }
report-reply-help = The Kita’s team will look at this reply to your note.
signed-up-unsure = You are signed up, but perhaps not with these details. Send them again to be sure.
note-has-arrived = Your earlier try did arrive, and is up like this. What you have changed since is not saved yet.
correct-that-note = Change that note to this
pin-as-second = Pin as a second note
note-changed-since = The note has changed since you began this draft. This is how it stands now:
decide-on-draft = Please decide first whether to go on with your draft or to discard it.
no-edits-left = This note has been changed ten times. Now only how long it stays up can be changed.
gone-before-date = The note stays up only until { $day }, so it will be gone before its date.

## Pictures, PDFs and approval

fold-photos = Photos
take-photo = Take a photo
choose-photos = Choose a photo
choose-files = Choose a PDF or picture
no-children-in-pictures = Please don’t show children. Everyone who has the link can see the pictures.
no-more-files = There is room for { $limit }. The others were left out.
file-description = What does it show? (optional)
remove-file = Remove
file-too-big = The file is larger than { $limit } MB. Please make it smaller.
file-too-big-for-proxy = This server takes no files of this size. Please make it smaller, or tell the operator.
file-has-not-arrived = A file has not arrived. Please try it again, or remove it.
pdf-keeps-metadata = Kibo can’t remove the hidden data from this PDF, such as its author or where its photos were taken. It may be protected or signed. Everyone who has the link can read that data. To avoid that, print it as a new PDF and choose that one.
pdf-keeps-metadata-send-again = A PDF keeps its hidden data. Please remove it, or send again if that is all right.
upload-has-lapsed = This file has to be sent again.
choose-file-again = This file is no longer here. Please remove it and choose it again.
picture-number = Picture { $number }
picture-of = Picture { $number } of { $all }
previous-picture = Previous
next-picture = Next
team-approves-first = Other parents see this note only once the team has approved it.
sent-for-approval = Your note is waiting for approval.
note-is-waiting = Waiting for the team’s approval
note-was-refused = The team has not approved this note. Only you see it.
place-in-doubt = “{ $title }” is not up at the moment. Your sign-up for “{ $label }” holds only if the note comes back.

## Waits, translation, paper and a new year

in-minutes = { $count ->
    [one] in { $count } minute
   *[other] in { $count } minutes
}
in-hours = { $count ->
    [one] in { $count } hour
   *[other] in { $count } hours
}
translate = Translate
machine-translated = Machine translation
show-original = Show original
week-on-paper = Print the week
year-on-paper = Print the closures
link-ends = This link works only until { $day }. Enter the new code
link-ends-help = The code is on the new poster in the Kita. Your groups, notes, places and notifications stay. You will need to subscribe to the calendar again.
that-is-the-old-link = That is still the old code. The new one is on the new poster.

## Cards and absences

my-children = My children
absent-report = Report absent
absent-who = Who?
absent-when = When?
absent-other-days = Other days
absent-first-day = First day
absent-last-day = Last day
absent-why = Why?
absent-ill = Ill
absent-holiday = Holiday
absent-other = Other
absent-with-message = With a message
absent-message-help = You need not name an illness.
private-to-child = Only the team and whoever has your child’s card see this.
absent-consent = By sending you agree that the Kita stores it until 30 days afterwards.
absent-send = Send
absent-child-missing = Please choose a child.
absent-already = Already reported for { $name }: { $absence }
absent-arrived = Your report has arrived.
absent-not-arrived = { $names }: this has NOT arrived. Please phone the Kita.
# It must not read as if the child had arrived.
absent-unseen = The Kita has the report
absent-seen = Seen by the team
absent-by-team = Entered by the team
absent-change = Change
absent-change-title = Change the report
absent-withdraw = Withdraw the report
absent-withdraw-help = The team then expects { $name } as usual.
absent-withdrawn = Your report is withdrawn.
to-childs-kita = To this child’s Kita
note-is-public = Everyone who has the link reads your note. Is your child ill? Tell only the team:
my-cards = Cards
enter-card = Enter your child’s card
enter-card-help = With the card from your Kita, you can report your child absent here. Type its code, or paste its address.
code-on-card = Code on the card
keep-card = Add
card-added = The card is added.
card-incomplete = That is no card’s code. It has { $length } letters and digits.
card-dead = This card doesn’t work. Please check the code, or ask the Kita’s team for a new card.
card-not-kept = This browser can’t keep the card. Please open it in your usual browser, and not in a private window.
card-has-ended = A card on this device no longer works. The Kita’s team can give you a new one. Until then, please phone if your child stays away.
forget-card = Remove
forget-card-help = This device forgets the card and the child. The card goes on working, and what is reported stays.
card-forgotten = The card is removed from this device.
install-needs-card = Enter the code from your child’s card there once more.
council-band = From the parents’ council

## Questions, appointments and messages for a child

only-with-card = Only for families with a card
asks-consent = Consent
asks-emergency-care = Emergency care
asks-holiday-care = Holiday care
asks-own = A question for each child
answer-until = Answer by { $day }
answers-closed = The deadline has passed.
asked-anew = The notice has changed. Earlier answers no longer count, so please read it again.
answer-by-card = Please answer with your child’s card, or tell the team.
no-answer-yet = No answer
answer-missing-for = Please answer for { $names }
give-answer = Answer
own-answer-for = Answer for { $name }
own-answer-so-far = So far: { $answer }
own-answer-arrived = Your answer has arrived.
own-comment = Comment
choose-one = Choose one answer
choose-several = Choose one or several
care-on-which-days = On which days does your child come?
care-on-all-days = On all days
care-days-help = If you need no care, send it with no day ticked.
no-care-needed = No care needed
places-not-given-yet = The team has not decided yet.
child-has-place = { $name } has a place.
child-has-no-place = Sorry, there is no place for { $name }.
seen-for-children = Counted as seen for { $names }.
childs-appointment = Appointment for { $name }: { $time }
book = Book
unbook = Cancel it
booked = The appointment is booked.
unbooked = The appointment is cancelled.
booked-another-meanwhile = Your child has another appointment by now. That one stays.
family-thread-of = Messages: { $name }
family-thread-readers = The group’s team reads this, and everyone who has a card for { $name }.
not-for-emergencies = Not for emergencies: please phone then.
family-thread-closed = In this Kita you can only answer a message from the team. Please phone.
# These three are word for word those of ready-made.ftl, by which the app finds a message whose answer was lost.
say-picked-up-by-another = Someone else is picking up today.
say-comes-later = We are coming later today.
say-please-call = Please call.
arrived-at-kita = Arrived at the Kita
read-by-team = Read by the team
message-from-team = A message from the team
message-unconfirmed = Your message may not have arrived. Please send it again, or phone.
