### Mails to staff. None about an account repeats a name, since anyone can have them sent to any address.

## Accounts

verification-mail-subject = Please confirm your address for Kibo
verification-mail-text = Welcome to Kibo! Open the link, and enter your password there once more.
verification-mail-button = Confirm address
reset-mail-subject = A new password for Kibo
reset-mail-text = Use this link to choose a new password. That signs you out on every device, and removes your passkeys and API tokens.
reset-mail-ends-operator = Your account then no longer opens the console either, until it is made an operator again on the server.
reset-mail-button = Choose a new password
leave-old-address-mail-subject = Should your Kibo account get a new address?
leave-old-address-mail-text = Your account is to move to { $address }. If you agree, we send a second link there. If this wasn't you, someone knows your password: please change it.
leave-old-address-mail-button = Agree to the change
take-new-address-mail-subject = Please confirm your new address for Kibo
take-new-address-mail-text = After that, you sign in with { $address }.
take-new-address-mail-button = Confirm new address
already-signed-up-mail-subject = You already have a Kibo account
already-signed-up-mail-text = Someone tried to sign up with this address. Your account stays as it is. If you have forgotten your password, you can ask for a new one on the sign-in page.
already-signed-up-mail-button = Go to sign-in
password-changed-mail-subject = Your password for Kibo has been changed
password-changed-mail-text = Your account has been given a new password. If that was you, there is nothing to do. Otherwise please choose a new one at once.
password-changed-mail-button = That wasn't me
address-changed-mail-subject = Your Kibo account has a new address
address-changed-mail-text = The operator has changed your account's address to { $address }. Your password stays the same. If you didn't ask for this, please get in touch with them.
address-changed-mail-button = Go to sign-in
passkey-added-mail-subject = Your Kibo account has a new passkey
passkey-added-mail-text = A passkey has been added to your account. It signs in with no password. If that was you, there is nothing to do. Otherwise please choose a new password at once: that removes all passkeys.
api-token-created-mail-subject = Your Kibo account has a new API token
api-token-created-mail-text = An API token has been created for your account. A program can manage your Kitas with it. If that was you, there is nothing to do. Otherwise please choose a new password at once: that ends all tokens.
second-factor-reset-mail-subject = The second factor of your Kibo account has been removed
second-factor-reset-mail-text = The operator has removed your account's authenticator app, backup codes and passkeys. You now sign in with your password alone. If you didn't ask for this, please get in touch with them.
operator-ended-mail-text = Your account has no authenticator app, so it no longer opens the console. To get that back, run this on the server: kibo account set-operator { $address }
mail-link-lifetime = The link lasts an hour. Nothing changes unless you use it.

## Kitas and teams

new-owner-mail-subject = You now own “{ $kita }” on Kibo
new-owner-mail-text = “{ $kita }” has been handed over to you. Only you can now invite and remove people. Deleting your account deletes the Kita too, so please hand it over first.
new-owner-mail-button = Go to the team
former-owner-mail-subject = “{ $kita }” has a new owner on Kibo
former-owner-mail-text = The operator has handed “{ $kita }” over to someone else. You stay in the team.
former-owner-mail-button = Go to the team
kita-deleted-mail-subject = “{ $kita }” has been deleted from Kibo
kita-deleted-mail-text = “{ $kita }” has been deleted. The parents' link and the poster no longer work. Your account stays.
kita-deleted-mail-ask-owner = If that was a mistake, its owner or the operator can restore the Kita for up to 30 days.
kita-deleted-mail-ask-operator = If that was a mistake, the operator can restore the Kita for up to 30 days.
kita-restored-mail-subject = “{ $kita }” is back on Kibo
kita-restored-mail-text = “{ $kita }” has been restored, with all its boards. The parents' link and the poster work again.
kita-deleted-mail-button = Go to your Kitas
invitation-mail-subject = An invitation to the team of “{ $kita }” on Kibo
invitation-mail-button = View the invitation
invitation-mail-lifetime = The link lasts seven days. You need an account with this address, and can create one there.
invitation-mail-text = { $inviter } invites you to help look after the notice boards of “{ $kita }”.

## Reports

receipt-mail-subject = Your report has arrived
receipt-mail-text = Your report about a note on a Kibo board has reached the operator, who will examine it and tell you the decision. If you have reported nothing, you can delete this mail.
reports-mail-text = Please take a look and decide what stays up.
reports-mail-button = See the reports
reports-mail-reason = You get this mail because you are in the Kita's team, and at most once an hour.
reports-mail-subject =
    { $count ->
        [one] { $kita }: { $count } note was reported
       *[other] { $kita }: { $count } notes were reported
    }
reports-mail-count =
    { $count ->
        [one] { $count } note was reported.
       *[other] { $count } notes were reported.
    }

## Notes that wait for approval

approvals-mail-subject =
    { $count ->
        [one] { $kita }: { $count } note waits for approval
       *[other] { $kita }: { $count } notes wait for approval
    }
approvals-mail-count =
    { $count ->
        [one] { $count } note waits for approval.
       *[other] { $count } notes wait for approval.
    }
approvals-mail-text = Other parents see such a note only once it is approved. Without a decision a new note goes after seven days.
approvals-mail-button = See the notes

## Inviting a head

head-invitation-mail-subject = Your Kita “{ $kita }” on Kibo
head-invitation-mail-text = You are invited to become the owner of “{ $kita }” on Kibo, the notice board for your Kita’s parents. You can then invite your team and print the poster for the parents.

## Wording that the operator sends after a notice of illegal content

wording-reporter-removed =
    Hello,

    We have examined your notice of { $day } about a post at “{ $kita }”. The post has been removed. A person made this decision, with no automated means.

    If you disagree, please reply to this message. You may also go to court.
wording-reporter-kept =
    Hello,

    We have examined your notice of { $day } about a post at “{ $kita }”. We don’t hold the post illegal, and have not removed it. A person made this decision, with no automated means.

    If you disagree, please reply to this message. You may also go to court.
wording-kita-removed =
    Hello,

    On { $day }, the post “{ $title }” on your board was reported to us as illegal. We have examined the notice, and the post has been removed. If Kibo still lists it under “Reported”, you can close the report there.
wording-kita-kept =
    Hello,

    On { $day }, the post “{ $title }” on your board was reported to us as illegal. We don’t hold it illegal, and have not removed it. Whether it suits your board is still up to you.
wording-author =
    Hello,

    Your post “{ $title }” at “{ $kita }” has been removed, for good and for everyone. This follows a notice of { $day }. A person examined it and decided, with no automated means.

    Reason: (Please add the law or the term of use that was broken, and why the post breaks it.)

    If you disagree, please reply to this message. You may also go to court.

## Families' messages

messages-mail-subject =
    { $count ->
        [one] { $kita }: { $count } new message
       *[other] { $kita }: { $count } new messages
    }
messages-mail-count =
    { $count ->
        [one] { $count } message from a family is unread.
       *[other] { $count } messages from families are unread.
    }
messages-mail-text = With the bell in Kibo you hear of them at once, and get no more mail about them.
messages-mail-button = Read the messages
push-new-message = A family has written.
