//! Every root field that takes no Kita's link: who may call it, and how often.

use crate::support::*;

#[derive(Clone, Copy, Debug)]
pub enum Who {
    Visitor,
    /// Signed in, and in no team.
    Stranger,
    Admin,
    Owner,
    OwnersToken,
    /// The owner, between password and code.
    HalfSignedIn,
    /// In no team, and with a passkey alone.
    Operator,
    OperatorWithTotp,
    OperatorWithPasswordAlone,
    /// Has a passkey, and has signed in with the password.
    OperatorWithoutPasskey,
    OperatorsToken,
    HalfSignedInOperator,
    /// Of the group that the call is about.
    Educator,
    OtherGroupsEducator,
    Council,
    /// The owner's, made with the right to see children.
    TokenWithChildren,
}

pub const EVERYONE: [Who; 11] = [
    Who::Visitor,
    Who::Stranger,
    Who::Admin,
    Who::Owner,
    Who::OwnersToken,
    Who::HalfSignedIn,
    Who::Operator,
    Who::Educator,
    Who::OtherGroupsEducator,
    Who::Council,
    Who::TokenWithChildren,
];

/// The codes that [`EVERYONE`] gets. Only what is about a Kita names the last four.
pub type Outcomes = &'static [&'static str];

/// Only the console tells these from the others.
const AT_THE_CONSOLE: [(Who, &str); 5] = [
    (Who::OperatorWithTotp, OK),
    (Who::OperatorWithPasswordAlone, DENIED),
    (Who::OperatorWithoutPasskey, DENIED),
    (Who::OperatorsToken, DENIED),
    (Who::HalfSignedInOperator, ANON),
];

/// Each with the code that they get.
pub fn callers(outcomes: Outcomes) -> impl Iterator<Item = (Who, &'static str)> {
    EVERYONE
        .into_iter()
        .zip(outcomes.iter().copied())
        .chain(AT_THE_CONSOLE.into_iter().filter(move |_| outcomes == CONSOLE))
}

const ANON: &str = "UNAUTHENTICATED";
const DENIED: &str = "FORBIDDEN";
const HIDDEN: &str = "NOT_FOUND";
const BAD: &str = "BAD_REQUEST";

const ANYONE: Outcomes = &[OK; 7];
const STAFF: Outcomes = &[ANON, OK, OK, OK, OK, ANON, OK];
const TEAM: Outcomes = &[ANON, HIDDEN, OK, OK, OK, ANON, HIDDEN, OK, OK, OK, OK];
const ADMINS: Outcomes = &[ANON, HIDDEN, OK, OK, OK, ANON, HIDDEN, DENIED, DENIED, DENIED, OK];
const GROUP: Outcomes = &[ANON, HIDDEN, OK, OK, OK, ANON, HIDDEN, OK, DENIED, DENIED, OK];
const GROUP_IN_PERSON: Outcomes = &[ANON, HIDDEN, OK, OK, DENIED, ANON, HIDDEN, OK, DENIED, DENIED, DENIED];
const GROUP_AND_COUNCIL: Outcomes = &[ANON, HIDDEN, OK, OK, OK, ANON, HIDDEN, OK, DENIED, OK, OK];
/// The rest of the team doesn't learn that it exists.
const GROUP_ALONE: Outcomes = &[ANON, HIDDEN, OK, OK, OK, ANON, HIDDEN, OK, HIDDEN, HIDDEN, OK];
const CHILDS_GROUP: Outcomes = &[ANON, HIDDEN, OK, OK, DENIED, ANON, HIDDEN, OK, HIDDEN, DENIED, OK];
const GROUPS_CHILDREN: Outcomes = &[ANON, HIDDEN, OK, OK, DENIED, ANON, HIDDEN, OK, DENIED, DENIED, OK];
const CAREGIVERS_SESSION: Outcomes = &[ANON, HIDDEN, OK, OK, DENIED, ANON, HIDDEN, OK, OK, DENIED, DENIED];
const CARDS: Outcomes = &[ANON, HIDDEN, OK, OK, DENIED, ANON, HIDDEN, DENIED, DENIED, DENIED, OK];
const OWNER: Outcomes = &[ANON, HIDDEN, DENIED, OK, OK, ANON, HIDDEN, DENIED, DENIED, DENIED, OK];
const OWNER_IN_PERSON: Outcomes = &[ANON, HIDDEN, DENIED, OK, DENIED, ANON, HIDDEN, DENIED, DENIED, DENIED, DENIED];
const ALL_BUT_THE_OWNER: Outcomes = &[ANON, HIDDEN, OK, DENIED, DENIED, ANON, HIDDEN, OK, OK, OK, DENIED];
const SESSION: Outcomes = &[ANON, OK, OK, OK, DENIED, ANON, OK];
const WITHOUT_TEAM_TO_LEAD: Outcomes = &[ANON, OK, OK, "CONFLICT", DENIED, ANON, OK];
/// To everyone else, a deleted Kita is unknown.
const FORMER_OWNER: Outcomes = &[ANON, HIDDEN, HIDDEN, OK, OK, ANON, HIDDEN, HIDDEN, HIDDEN, HIDDEN, OK];
const INVITED_STRANGER: Outcomes = &[ANON, OK, DENIED, DENIED, DENIED, ANON, DENIED];
const OWNERS_SESSION: Outcomes = &[ANON, HIDDEN, HIDDEN, OK, DENIED, ANON, HIDDEN];
const OWNERS_CHALLENGE: Outcomes = &[ANON, WRONG, WRONG, OK, DENIED, ANON, WRONG];
const SECOND_STEP: Outcomes = &[ANON, ANON, ANON, ANON, ANON, OK, ANON];
pub const CONSOLE: Outcomes = &[ANON, DENIED, DENIED, DENIED, DENIED, ANON, OK];
/// Only the owner has an authenticator app.
const WITH_TOTP: Outcomes = &[ANON, BAD, BAD, OK, DENIED, ANON, BAD];
const WITHOUT_TOTP: Outcomes = &[ANON, OK, OK, BAD, DENIED, ANON, OK];

/// Tries per network, and the minutes of their window.
type Limit = (usize, i32);

const MAILING: Limit = (5, 60);
const GUESSING: Limit = (10, 10);
const ORDINARY: Limit = (60, 1);

#[rustfmt::skip]
pub const FIELDS: &[(Outcomes, Limit, &str)] = &[
    (ANYONE, ORDINARY, "viewer { email }"),
    (ANYONE, ORDINARY, "invitation(id: $invitation) { kitaName }"),
    (ANYONE, ORDINARY, "mailLink(token: $resetToken) { sentTo }"),
    (ANYONE, ORDINARY, "signOut"),
    (ANYONE, MAILING, "signUp(input: { name: $name, email: $newEmail, password: $newPassword })"),
    (ANYONE, MAILING, "sendVerificationEmail(email: $newEmail)"),
    (ANYONE, MAILING, "requestPasswordReset(email: $email)"),
    (ANYONE, (10, 60), "resetPassword(token: $resetToken, newPassword: $newPassword)"),
    (ANYONE, (20, 60), "verifyEmail(token: $verificationToken, password: $password)"),
    (ANYONE, (20, 60), "confirmEmailChange(token: $changeToken)"),
    (ANYONE, GUESSING, "signIn(email: $email, password: $password) { status }"),
    (ANYONE, (20, 1), "startPasskeySignIn { id }"),
    (ANYONE, GUESSING, "finishPasskeySignIn($signedChallenge) { status }"),
    (SECOND_STEP, GUESSING, "verifyTotp(code: $code) { status }"),
    (SECOND_STEP, GUESSING, "verifyBackupCode(code: $backupCode) { status }"),

    (SESSION, ORDINARY, "renameAccount(name: $name) { name }"),
    (SESSION, MAILING, "changeEmail(password: $password, newEmail: $newEmail)"),
    (OWNERS_SESSION, MAILING, "resendEmailChange$pendingChange"),
    (OWNERS_SESSION, ORDINARY, "cancelEmailChange$pendingChange"),
    (SESSION, GUESSING, "changePassword(currentPassword: $password, newPassword: $newPassword)"),
    (WITHOUT_TEAM_TO_LEAD, GUESSING, "deleteAccount(password: $password)"),
    (SESSION, GUESSING, "createApiToken(password: $password, name: $name) { token }"),
    (OWNERS_SESSION, ORDINARY, "revokeApiToken(id: $apiToken)"),
    (OWNERS_SESSION, ORDINARY, "endSession(id: $session)"),
    (OWNERS_SESSION, ORDINARY, "revokeTrustedDevice(id: $trustedDevice)"),
    (WITHOUT_TOTP, GUESSING, "enableTotp(password: $password) { uri }"),
    (WITH_TOTP, GUESSING, "confirmTotp(code: $code)"),
    (WITH_TOTP, GUESSING, "showTotp(password: $password)"),
    (WITH_TOTP, GUESSING, "renewBackupCodes(password: $password)"),
    (SESSION, GUESSING, "disableTotp(password: $password)"),
    (SESSION, GUESSING, "startPasskeyRegistration(password: $password) { id }"),
    (OWNERS_CHALLENGE, GUESSING, "finishPasskeyRegistration($newPasskey, name: $name)"),
    (OWNERS_SESSION, GUESSING, "removePasskey(id: $passkey, password: $password)"),

    (CONSOLE, (120, 1), "operator { kitas { totalCount } }"),
    (CONSOLE, ORDINARY, "createKitaForHead(name: $newEmail, email: $newEmail)"),
    (CONSOLE, ORDINARY, "setKitaPaused(kitaId: $kita, paused: true)"),
    (CONSOLE, ORDINARY, "deleteKitaAsOperator(kitaId: $kita)"),
    (CONSOLE, ORDINARY, "restoreKitaAsOperator(kitaId: $deletedKita)"),
    (CONSOLE, GUESSING, "deleteKitaForGoodAsOperator(kitaId: $deletedKita, password: $password)"),
    (CONSOLE, ORDINARY, "inviteHead(kitaId: $kita, email: $newEmail)"),
    (CONSOLE, ORDINARY, "resendHeadInvitations"),
    (CONSOLE, ORDINARY, "resetSecondFactor(email: $email)"),
    (CONSOLE, ORDINARY, "setAccountEmail(email: $email, newEmail: $newEmail)"),
    (CONSOLE, ORDINARY, "createBroadcast(kitaIds: [$kita], notice: { sender: $name, title: $name })"),
    (CONSOLE, ORDINARY, "editBroadcast(id: $broadcast, version: 1, notice: { sender: $name, title: $name })"),
    (CONSOLE, ORDINARY, "removeBroadcast(id: $broadcast)"),
    (CONSOLE, ORDINARY, "decideLegalNotice(id: $legalNotice, removeNote: true)"),

    (STAFF, ORDINARY, "createKita(name: $name) { id }"),
    (OWNER, ORDINARY, "renameKita(kitaId: $kita, name: $name) { id }"),
    (OWNER_IN_PERSON, ORDINARY, "deleteKita(kitaId: $kita)"),
    (FORMER_OWNER, ORDINARY, "restoreKita(kitaId: $deletedKita) { id }"),
    (OWNERS_SESSION, GUESSING, "deleteKitaForGood(kitaId: $deletedKita, password: $password)"),
    (OWNER_IN_PERSON, ORDINARY, "handOverKita(kitaId: $kita, memberId: $admin) { id }"),
    (OWNER, ORDINARY, "removeMember(kitaId: $kita, memberId: $admin) { id }"),
    (OWNER, ORDINARY, "setKitaTranslation(kitaId: $kita, enabled: false) { id }"),
    (ALL_BUT_THE_OWNER, ORDINARY, "leaveKita(kitaId: $kita)"),
    (OWNER, (10, 60), "inviteMember(kitaId: $kita, email: $newEmail) { email }"),
    (OWNER, ORDINARY, "withdrawInvitation(kitaId: $kita, email: $invitedEmail)"),
    (INVITED_STRANGER, (20, 60), "acceptInvitation(id: $invitation) { id }"),
    (INVITED_STRANGER, (20, 60), "rejectInvitation(id: $invitation)"),

    (TEAM, (600, 1), "managedKita(id: $kita) { link }"),
    (TEAM, ORDINARY, "managedBoard(id: $board) { name }"),
    (ADMINS, ORDINARY, "renewLink(kitaId: $kita) { link }"),
    (ADMINS, ORDINARY, "createBoard(kitaId: $kita, name: $name) { id }"),
    (ADMINS, ORDINARY, "renameBoard(boardId: $board, name: $name) { id }"),
    (ADMINS, ORDINARY, "orderBoards(kitaId: $kita, boardIds: [$board]) { id }"),
    (ADMINS, ORDINARY, "deleteBoard(boardId: $board)"),
    (ADMINS, ORDINARY, "setBoardReadOnly(boardId: $board, readOnly: true) { id }"),
    (GROUP, ORDINARY, "removeNotes(boardId: $board, noteIds: [$note])"),
    (GROUP, ORDINARY, "removeNotesSince(boardId: $board, since: $start)"),
    (GROUP_ALONE, ORDINARY, "closeReportCase(id: $case, removeNote: true)"),
    (ADMINS, ORDINARY, "setBoardNotifications(boardId: $board, enabled: false) { id }"),
    (GROUP_AND_COUNCIL, ORDINARY, "createNotice(kitaId: $kita, notice: { title: $name, boardIds: [$board] }) { id }"),
    (GROUP, ORDINARY, "editNotice(id: $notice, version: 1, notice: { title: $name, boardIds: [$board] }) { id }"),
    (GROUP, ORDINARY, "removeNotice(id: $notice)"),
    (GROUP, ORDINARY, "restoreNotice(id: $removedNotice) { id }"),
    (GROUP_IN_PERSON, ORDINARY, "deleteNoticeForGood(id: $removedNotice)"),
    (GROUP, ORDINARY, "clearResponses(id: $notice) { id }"),
    (ADMINS, ORDINARY, "setKitaFormal(kitaId: $kita, formal: true) { id }"),
    (GROUP_ALONE, ORDINARY, "freeTabAsTeam(boardId: $board, placeId: $place)"),
    (ADMINS, ORDINARY, "startParentsEvening(kitaId: $kita)"),
    (ADMINS, ORDINARY, "setBoardKind(boardId: $board, kind: TOPIC) { id }"),
    (ADMINS, ORDINARY, "setBoardPhotos(boardId: $board, enabled: true) { id }"),
    (ADMINS, ORDINARY, "setBoardApproval(boardId: $board, approval: ALWAYS) { id }"),
    (GROUP, ORDINARY, "approveNote(id: $pendingNote, version: 1) { id }"),
    (GROUP, ORDINARY, "refuseNote(id: $pendingNote, version: 1)"),
    (ADMINS, ORDINARY, "startNewYear(kitaId: $kita, oldLinkUntil: $day) { id }"),
    (ADMINS, ORDINARY, "moveOldLinkEnd(kitaId: $kitaWithOldLink, oldLinkUntil: $day) { id }"),

    (OWNER, ORDINARY, "setMemberRole(kitaId: $kita, memberId: $admin, role: COUNCIL) { id }"),
    (OWNER_IN_PERSON, ORDINARY, "setKitaCards(kitaId: $kita, enabled: true) { id }"),
    (GROUPS_CHILDREN, ORDINARY, "addChildren(boardId: $group, names: [$name]) { id }"),
    (GROUPS_CHILDREN, ORDINARY, "moveChildren(ids: [$child], boardId: $board) { id }"),
    (CHILDS_GROUP, ORDINARY, "renameChild(id: $child, name: $name) { id }"),
    (CHILDS_GROUP, ORDINARY, "setChildrenLastDay(ids: [$child], lastDay: $day) { id }"),
    (CHILDS_GROUP, ORDINARY, "removeChild(id: $child)"),
    (CHILDS_GROUP, ORDINARY, "restoreChild(id: $formerChild) { id }"),
    (OWNER_IN_PERSON, ORDINARY, "deleteChildForGood(id: $child)"),
    (CARDS, ORDINARY, "createCard(childId: $child) { code }"),
    (CARDS, ORDINARY, "createCards(childIds: [$child]) { code }"),
    (CARDS, ORDINARY, "revokeCard(id: $cardId)"),
    (CHILDS_GROUP, (300, 1), "acknowledgeAbsence(id: $absence) { id }"),
    (CHILDS_GROUP, ORDINARY, "withdrawAbsenceAsTeam(id: $absence)"),
    (CHILDS_GROUP, ORDINARY, "reportAbsenceAsTeam(input: { childId: $child, key: $key, firstDay: $day, lastDay: $day, reason: ILL }) { id }"),
    (CHILDS_GROUP, ORDINARY, "setChildrenPhotos(ids: [$child], allowed: true) { id }"),
    (CHILDS_GROUP, ORDINARY, "answerQuestionAsTeam(input: { childId: $child, noteId: $holidayCare, version: 1, optionIds: [] }) { round }"),
    (CHILDS_GROUP, ORDINARY, "markSeenAsTeam(childId: $child, noteId: $holidayCare)"),
    (CHILDS_GROUP, ORDINARY, "remindFamilies(noteId: $holidayCare) { rung { id } }"),
    (CHILDS_GROUP, ORDINARY, "giveOutPlaces(noteId: $emergencyCare, version: 1, withPlace: [], withoutPlace: []) { round }"),
    (CHILDS_GROUP, ORDINARY, "sendMessageAsTeam(childId: $child, key: $key, text: $name) { id }"),
    (CHILDS_GROUP, ORDINARY, "markMessagesReadAsTeam(childId: $child, upTo: 1)"),
    (ADMINS, ORDINARY, "setKitaMessages(kitaId: $kita, teamStartsThreads: true) { id }"),
    (CAREGIVERS_SESSION, ORDINARY, "setMessageBell(kitaId: $kita)"),
];

/// Whose card a call about Mia brings.
#[derive(Clone, Copy, Debug)]
pub enum Holder {
    Mias,
    MiasSecond,
    AnotherChilds,
    AnotherKitas,
    Revoked,
    /// Of a child who has been removed.
    Former,
    Mistyped,
}

pub const HOLDERS: [Holder; 7] = [
    Holder::Mias,
    Holder::MiasSecond,
    Holder::AnotherChilds,
    Holder::AnotherKitas,
    Holder::Revoked,
    Holder::Former,
    Holder::Mistyped,
];

/// The fields that take a card, with the codes that [`HOLDERS`] get. No session changes them.
#[rustfmt::skip]
pub const CARD_FIELDS: &[([&str; 7], &str)] = &[
    ([OK; 7], "children(cards: [CARD]) { name absences { childName } }"),
    ([OK, OK, OK, OK, HIDDEN, HIDDEN, HIDDEN], "reportAbsence(input: { card: CARD, key: $key, firstDay: $day, lastDay: $day, reason: ILL }) { childName }"),
    ([OK, OK, HIDDEN, HIDDEN, HIDDEN, HIDDEN, HIDDEN], "reportAbsence(input: { card: CARD, id: $absence, key: $key, firstDay: $day, lastDay: $day, reason: ILL }) { childName }"),
    ([OK, OK, HIDDEN, HIDDEN, HIDDEN, HIDDEN, HIDDEN], "withdrawAbsence(card: CARD, id: $absence)"),
    ([OK, OK, OK, HIDDEN, HIDDEN, HIDDEN, HIDDEN], "answerQuestion(input: { card: CARD, noteId: $holidayCare, version: 1, optionIds: [] }) { childName }"),
    ([OK, OK, OK, HIDDEN, HIDDEN, HIDDEN, HIDDEN], "markSeenForChild(card: CARD, noteId: $holidayCare)"),
    ([OK, OK, OK, HIDDEN, HIDDEN, HIDDEN, HIDDEN], "bookAppointment(card: CARD, tabId: $appointment)"),
    ([OK, OK, OK, HIDDEN, HIDDEN, HIDDEN, HIDDEN], "cancelAppointment(card: CARD, noteId: $notice)"),
    ([OK, OK, OK, OK, HIDDEN, HIDDEN, HIDDEN], "sendMessage(card: CARD, key: $key, text: $name) { childName }"),
    ([OK, OK, OK, OK, HIDDEN, HIDDEN, HIDDEN], "markMessagesRead(card: CARD, upTo: 1)"),
];

pub fn name_of(call: &str) -> &str {
    call.split(['(', ' ', '$']).next().unwrap()
}
