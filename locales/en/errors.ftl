### Refusals that parents and staff both read.

## Any request

suspicious = That didn't work. Please reload the page and try again.
kita-paused = This Kita is paused. Its notes can be read, but nothing can be added.
board-read-only = The team has made this board read-only.
not-found = This doesn't exist, or not any more.
duplicate-note = A note with this text is already on this board.
already-reported = This note has already been reported. The team has been told.
unavailable = Kibo is unavailable right now. Please try again in a moment.
# $wait is wait-minutes or wait-hours, here and below.
too-many-attempts = That was too many tries in a short time. Please try again in { $wait }.
quota-used-up = It is unusually busy here right now. Please try again in { $wait }.
operator-reports-exhausted = No more reports can go to the operator today. Please report without this option, or write to { $address }.

## Typed text

text-empty = This field must not be empty.
text-too-long = This is too long: at most { $limit } characters fit.
text-too-many-marks = One character carries too many accents or combining marks.
address-invalid = This is not a mail address of the form name@example.org.
address-without-ending = This mail address lacks its ending, such as .de or .com.

## The API

request-too-large = The request body is larger than { $limit } KiB.
request-too-slow = The request did not arrive within { $seconds } seconds. Please try again.

## Notes and notices

day-too-far-ahead = This day is more than two years ahead.
day-in-the-past = This day has already passed.
expiry-too-late = A note can stay up for at most { $days } days.
too-many-edits = A note can be edited at most { $limit } times.
too-many-tabs = A sign-up list can have at most { $limit } lines.
tab-places-invalid = A line has 1 to { $limit } places.
tab-full = All places here are already taken.

## Notifications

push-service-unknown = Kibo doesn't know this browser's push service.
too-many-subscribers = This board can't notify any more devices.

## Reports

report-needs-explanation = For the operator, please explain why the content is illegal.
report-needs-sender = The operator needs a name and a mail address to reply.
report-needs-good-faith = Please confirm in good faith that the details are accurate and complete.

## A wait, in the form that follows “in”

wait-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
wait-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }

## Dates and responses

event-needs-start-time = An end time needs a start time too.
event-ends-before-it-begins = The end must come after the beginning.
poll-closed = This poll has closed.
poll-option-unknown = The poll no longer has this answer. Please choose again.
poll-takes-one-option = This poll takes only one answer.
too-many-responses = This has too many responses already. Please tell the Kita’s team.
appointment-has-passed = This appointment has passed.
note-takes-no-replies = This note takes no replies.
note-changed-meanwhile = The note has changed meanwhile. This change was not saved.
tab-places-below-taken = “{ $label }” has { $taken } places taken already. It can have fewer only once some are freed.

## Pictures and PDFs

file-empty = The file is empty. Please choose it again.
file-too-large = The file is larger than { $limit } MB. Please make it smaller.
file-has-too-many-pixels = The picture has too many pixels: the limit is { $limit } megapixels, and 20,000 pixels a side. Please make it smaller.
file-too-demanding = Opening this file takes too much memory or time. Please save it anew, or take a screenshot of it.
file-damaged = The file is incomplete or damaged. Please save it anew and choose it again.
file-is-no-picture = Only JPEG, PNG and WebP pictures work here. A photo or a screenshot of it will do.
file-is-no-pdf = The file claims to be a PDF, but it is a picture. Please save it as a picture.
upload-broke-off = The upload broke off. Please try again.
upload-too-slow = The file didn't arrive within { $seconds } seconds. Please try again with a better connection.
upload-gone = A file is no longer there, or already belongs to another post. Please remove it and add it again.
too-many-files = Too many files: the limit is { $limit }.
description-without-file = There are more descriptions than files.
board-takes-no-photos = The team has switched photos off on this board. A note without one works.
pictures-used-up = Very many photos have been uploaded here today. Please try again in { $wait }, or leave the photo out.
parents-pictures-full = This Kita's room for photos is full. A note without one works, and the team can make room.
server-files-full = This server's room for files is full. Posting without a file works. Please tell the operator.

## Translation

not-translated = Translation isn't working right now. Please try again later.
translations-used-up = A great deal has been translated here today. Please try again in { $wait }.
months-translations-used-up = Translation is used up for this month.

## Cards and absences

card-unknown = This card doesn't work. Please check the code, or ask the Kita’s team for a new card.
absence-ends-before-it-begins = The last day must not be before the first.
absence-too-long = An absence can last up to { $limit } days.
absence-too-far-ahead = This day is more than a year ahead.
absence-was-withdrawn = This absence has been withdrawn meanwhile.
absence-changed-meanwhile = This absence has been changed meanwhile. Please look at it again.
too-many-absences = Up to { $limit } absences can be reported ahead for one child.
too-many-cards-at-once = Up to { $limit } cards work on one device.

## Questions and messages

question-closed = The deadline for this question has passed.
question-changed-meanwhile = This question has been changed meanwhile. Please read it again.
answer-option-unknown = This answer is not on offer. Please choose again.
answer-needs-option = Please choose an answer.
answer-takes-one-option = This question takes only one answer.
consent-needs-name = Please enter the name of the person who answers.
team-starts-threads = In this Kita you can only answer a message from the team. Please phone.
