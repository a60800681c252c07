//! Every root field that takes no Kita's link: who may call it, and how often.

use std::sync::atomic::{AtomicU32, Ordering};

use regex::Regex;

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
}

pub const EVERYONE: [Who; 7] =
    [Who::Visitor, Who::Stranger, Who::Admin, Who::Owner, Who::OwnersToken, Who::HalfSignedIn, Who::Operator];

/// The codes that [`EVERYONE`] gets.
type Outcomes = [&'static str; 7];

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
    EVERYONE.into_iter().zip(outcomes).chain(AT_THE_CONSOLE.into_iter().filter(move |_| outcomes == CONSOLE))
}

const ANON: &str = "UNAUTHENTICATED";
const DENIED: &str = "FORBIDDEN";
const HIDDEN: &str = "NOT_FOUND";
const BAD: &str = "BAD_REQUEST";

const ANYONE: Outcomes = [OK; 7];
const STAFF: Outcomes = [ANON, OK, OK, OK, OK, ANON, OK];
const TEAM: Outcomes = [ANON, HIDDEN, OK, OK, OK, ANON, HIDDEN];
const TEAM_IN_PERSON: Outcomes = [ANON, HIDDEN, OK, OK, DENIED, ANON, HIDDEN];
const OWNER: Outcomes = [ANON, HIDDEN, DENIED, OK, OK, ANON, HIDDEN];
const OWNER_IN_PERSON: Outcomes = [ANON, HIDDEN, DENIED, OK, DENIED, ANON, HIDDEN];
const ADMIN: Outcomes = [ANON, HIDDEN, OK, DENIED, DENIED, ANON, HIDDEN];
const SESSION: Outcomes = [ANON, OK, OK, OK, DENIED, ANON, OK];
const WITHOUT_TEAM_TO_LEAD: Outcomes = [ANON, OK, OK, "CONFLICT", DENIED, ANON, OK];
/// To everyone else, a deleted Kita is unknown.
const FORMER_OWNER: Outcomes = [ANON, HIDDEN, HIDDEN, OK, OK, ANON, HIDDEN];
const INVITED_STRANGER: Outcomes = [ANON, OK, DENIED, DENIED, DENIED, ANON, DENIED];
const OWNERS_SESSION: Outcomes = [ANON, HIDDEN, HIDDEN, OK, DENIED, ANON, HIDDEN];
const OWNERS_CHALLENGE: Outcomes = [ANON, WRONG, WRONG, OK, DENIED, ANON, WRONG];
const SECOND_STEP: Outcomes = [ANON, ANON, ANON, ANON, ANON, OK, ANON];
pub const CONSOLE: Outcomes = [ANON, DENIED, DENIED, DENIED, DENIED, ANON, OK];
/// Only the owner has an authenticator app.
const WITH_TOTP: Outcomes = [ANON, BAD, BAD, OK, DENIED, ANON, BAD];
const WITHOUT_TOTP: Outcomes = [ANON, OK, OK, BAD, DENIED, ANON, OK];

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
    (ADMIN, ORDINARY, "leaveKita(kitaId: $kita)"),
    (OWNER, (10, 60), "inviteMember(kitaId: $kita, email: $newEmail) { email }"),
    (OWNER, ORDINARY, "withdrawInvitation(kitaId: $kita, email: $invitedEmail)"),
    (INVITED_STRANGER, (20, 60), "acceptInvitation(id: $invitation) { id }"),
    (INVITED_STRANGER, (20, 60), "rejectInvitation(id: $invitation)"),

    (TEAM, ORDINARY, "managedKita(id: $kita) { link }"),
    (TEAM, ORDINARY, "managedBoard(id: $board) { name }"),
    (TEAM, ORDINARY, "renewLink(kitaId: $kita) { link }"),
    (TEAM, ORDINARY, "createBoard(kitaId: $kita, name: $name) { id }"),
    (TEAM, ORDINARY, "renameBoard(boardId: $board, name: $name) { id }"),
    (TEAM, ORDINARY, "orderBoards(kitaId: $kita, boardIds: [$board]) { id }"),
    (TEAM, ORDINARY, "deleteBoard(boardId: $board)"),
    (TEAM, ORDINARY, "setBoardReadOnly(boardId: $board, readOnly: true) { id }"),
    (TEAM, ORDINARY, "removeNotes(boardId: $board, noteIds: [$note])"),
    (TEAM, ORDINARY, "removeNotesSince(boardId: $board, since: $start)"),
    (TEAM, ORDINARY, "closeReportCase(id: $case, removeNote: true)"),
    (TEAM, ORDINARY, "setBoardNotifications(boardId: $board, enabled: false) { id }"),
    (TEAM, ORDINARY, "createNotice(kitaId: $kita, notice: { title: $name }) { id }"),
    (TEAM, ORDINARY, "editNotice(id: $notice, version: 1, notice: { title: $name }) { id }"),
    (TEAM, ORDINARY, "removeNotice(id: $notice)"),
    (TEAM, ORDINARY, "restoreNotice(id: $removedNotice) { id }"),
    (TEAM_IN_PERSON, ORDINARY, "deleteNoticeForGood(id: $removedNotice)"),
    (TEAM, ORDINARY, "clearResponses(id: $notice) { id }"),
    (TEAM, ORDINARY, "setKitaFormal(kitaId: $kita, formal: true) { id }"),
    (TEAM, ORDINARY, "freeTabAsTeam(boardId: $board, placeId: $place)"),
    (TEAM, ORDINARY, "startParentsEvening(kitaId: $kita)"),
    (TEAM, ORDINARY, "setBoardKind(boardId: $board, kind: TOPIC) { id }"),
    (TEAM, ORDINARY, "setBoardPhotos(boardId: $board, enabled: true) { id }"),
    (TEAM, ORDINARY, "setBoardApproval(boardId: $board, approval: ALWAYS) { id }"),
    (TEAM, ORDINARY, "approveNote(id: $pendingNote, version: 1) { id }"),
    (TEAM, ORDINARY, "refuseNote(id: $pendingNote, version: 1)"),
    (TEAM, ORDINARY, "startNewYear(kitaId: $kita, oldLinkUntil: $day) { id }"),
    (TEAM, ORDINARY, "moveOldLinkEnd(kitaId: $kitaWithOldLink, oldLinkUntil: $day) { id }"),
];

pub fn name_of(call: &str) -> &str {
    call.split(['(', ' ', '$']).next().unwrap()
}

/// A new team, and whatever a call needs around it.
pub struct Scene<'a> {
    app: &'a TestApp,
    team: Team,
    stranger: Staff,
    authenticator: Authenticator,
}

impl<'a> Scene<'a> {
    pub async fn new(app: &'a TestApp) -> Self {
        static SCENES: AtomicU32 = AtomicU32::new(0);
        let number = SCENES.fetch_add(1, Ordering::Relaxed);
        let staff = async |name: &str| app.staff(&format!("{name}{number}")).await;
        let team = app.team_of(staff("Olga").await, staff("Adam").await).await;
        app.mails().await;
        Self { app, authenticator: app.with_totp(&team.owner).await, team, stranger: staff("Sven").await }
    }

    /// With a network that has spent nothing.
    pub async fn browser(&self, who: Who) -> Client {
        let Self { app, team, stranger, .. } = self;
        let browser = match who {
            Who::Visitor => app.client(),
            Who::Stranger => stranger.browser.clone(),
            Who::Admin => team.admin.browser.clone(),
            Who::Owner => team.owner.browser.clone(),
            Who::OwnersToken => app.client().bearing(&team.owner.api_token().await),
            Who::HalfSignedIn => app.half_signed_in(&team.owner).await,
            Who::Operator => {
                let operator = self.operator().await;
                operator.add_passkey().await;
                app.mails().await;
                operator.browser
            }
            Who::OperatorWithTotp => self.operator_with_totp().await.browser,
            Who::OperatorWithPasswordAlone => self.operator().await.browser,
            Who::OperatorWithoutPasskey => {
                let operator = self.operator().await;
                operator.add_passkey().await;
                app.browser_of(operator.id).await
            }
            Who::OperatorsToken => app.client().bearing(&self.operator_with_totp().await.api_token().await),
            Who::HalfSignedInOperator => app.half_signed_in(&self.operator_with_totp().await).await,
        };
        browser.at(&app.client().address.to_string())
    }

    /// A new one, with a password alone.
    async fn operator(&self) -> Staff {
        let staff = self.app.staff(&format!("Otto{}", rand::random::<u32>())).await;
        self.app.appoint(&staff).await;
        staff
    }

    async fn operator_with_totp(&self) -> Staff {
        let operator = self.operator().await;
        self.app.with_totp(&operator).await;
        self.app.mails().await;
        operator
    }

    /// The call as a document, with what its `$names` stand for made and filled in.
    pub async fn document(&self, call: &str) -> String {
        let is_query =
            ["viewer", "invitation", "mailLink", "managedKita", "managedBoard", "operator"].contains(&name_of(call));
        let mut document = format!("{} {{ {call} }}", if is_query { "query" } else { "mutation" });
        for name in Regex::new(r"\$\w+").unwrap().find_iter(call).map(|found| found.as_str()) {
            let filling = match self.make(name).await {
                Value::Array(answer) => format!("challengeId: {}, credential: {}", answer[0], answer[1]),
                Value::Null => String::new(),
                value => value.to_string(),
            };
            document = document.replacen(name, &filling, 1);
        }
        document
    }

    async fn taken_place(&self) -> Value {
        let (Team { board, owner, .. }, parent) = (&self.team, self.app.client());
        let notice = owner.post_notice(board, json!({ "title": "Cakes", "tabs": tabs(&[("Cake", 1)]) })).await.data();
        let taker =
            json!({ "tabId": notice["tabs"][0]["id"], "name": "Jo", "formToken": parent.ripe_token(board).await });
        parent.mutate("takeTab { key }", json!({ "input": merged(board.address(), taker) })).await.data();
        let taken = format!("managedBoard {{ takenTabs(noteId: {}) {{ id }} }}", notice["id"]);
        owner.ask(&taken, json!({ "id": board.id })).await.data()["takenTabs"][0]["id"].clone()
    }

    async fn make(&self, name: &str) -> Value {
        let Self { app, team, stranger, authenticator } = self;
        let (owner, new_email) = (&team.owner, format!("new-{}", team.owner.email));
        let day = |ahead| app.config.calendar.day_of(app.now() + DAY * ahead);
        let first_id = async |list: &str| owner.security(&format!("{list} {{ id }}")).await[0]["id"].clone();
        let mailed_token = async |answer: Answer| {
            answer.data();
            json!(app.mail().await.token())
        };
        match name {
            "$name" => json!("Sonne"),
            "$start" => json!(START),
            "$email" => json!(owner.email),
            "$newEmail" => json!(new_email),
            "$password" => json!(PASSWORD),
            "$newPassword" => json!(NEW_PASSWORD),
            "$code" => json!(authenticator.code(app.now())),
            "$backupCode" => json!(authenticator.backup_codes[0]),
            "$kita" => json!(team.kita_id),
            "$day" => json!(day(30)),
            "$kitaWithOldLink" => {
                let arguments = json!({ "kitaId": team.kita_id, "oldLinkUntil": day(20) });
                owner.mutate("startNewYear { id }", arguments).await.data()["id"].clone()
            }
            "$pendingNote" => {
                owner.set_approval(&team.board, "ALWAYS").await;
                json!(app.client().pinned(&team.board, "Hello").await.id)
            }
            "$board" => json!(team.board.id),
            "$admin" => json!(team.admin.id),
            "$note" => json!(app.client().pinned(&team.board, "Hello").await.id),
            "$notice" => owner.create_notice(team.kita_id, json!({ "title": "Hello" })).await.data()["id"].clone(),
            "$removedNotice" => {
                let id = owner.create_notice(team.kita_id, json!({ "title": "Hello" })).await.data()["id"].clone();
                owner.mutate("removeNotice", json!({ "id": id })).await.data();
                id
            }
            "$deletedKita" => {
                owner.mutate("deleteKita", json!({ "kitaId": team.kita_id })).await.data();
                app.mails().await;
                json!(team.kita_id)
            }
            "$session" => first_id("sessions").await,
            "$resetToken" => json!(app.reset_token(&owner.email).await),
            "$verificationToken" => mailed_token(app.client().sign_up(&new_email, PASSWORD).await).await,
            "$changeToken" => mailed_token(owner.change_email(&new_email).await).await,
            "$pendingChange" => {
                mailed_token(owner.change_email(&new_email).await).await;
                Value::Null
            }
            "$trustedDevice" => {
                app.trusted_browser(owner, authenticator).await;
                first_id("trustedDevices").await
            }
            "$invitation" => json!(app.invitation(team, &stranger.email).await),
            "$invitedEmail" => owner.invite(team.kita_id, &stranger.email).await.data()["email"].clone(),
            "$case" => {
                app.reported(&team.board).await;
                team.cases().await[0]["id"].clone()
            }
            "$place" => self.taken_place().await,
            "$broadcast" => {
                let notice = json!({ "kitaIds": [team.kita_id], "notice": { "sender": "Träger", "title": "Hello" } });
                self.operator_with_totp().await.mutate("createBroadcast", notice).await.data()
            }
            "$legalNotice" => {
                app.client().report_with(&app.reportable(&team.board).await, operator_notice()).await.data();
                let open = self.operator_with_totp().await.console("legalNotices { nodes { id } }").await;
                column(&open["nodes"], "id").pop().unwrap()
            }
            "$apiToken" => {
                owner.api_token().await;
                first_id("apiTokens").await
            }
            "$passkey" => {
                owner.add_passkey().await;
                first_id("passkeys").await
            }
            "$newPasskey" => {
                let challenge = owner.registration_challenge().await;
                json!([challenge["id"], Passkey::new(owner.id).create(&challenge)])
            }
            "$signedChallenge" => {
                let challenge = owner.sign_in_challenge().await;
                json!([challenge["id"], owner.add_passkey().await.get(&challenge)])
            }
            _ => panic!("nothing stands for {name}"),
        }
    }
}
