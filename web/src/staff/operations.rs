use kibo_web::dates::{Date, DateTime, Time};
use kibo_web::note::Category;
use kibo_web::operations;
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::report::ReportReason;

use crate::mail::MailDelivery;

operations!(
    "operations/staff/entry.graphql":
    Session, Invitation, SignUp, SendVerificationEmail, VerifyEmail, SignIn, VerifyTotp, VerifyBackupCode,
    StartPasskeySignIn, FinishPasskeySignIn, SignOut, RequestPasswordReset, ResetPassword, ConfirmEmailChange,
    AcceptInvitation, RejectInvitation, Limits, MailLink,
);
operations!(
    "operations/staff/account.graphql":
    Account, RenameAccount, ChangeEmail, ChangePassword, DeleteAccount, EndSession, EnableTotp, ConfirmTotp, ShowTotp,
    DisableTotp, RenewBackupCodes, StartPasskeyRegistration, FinishPasskeyRegistration, RemovePasskey, CreateApiToken,
    RevokeApiToken, RevokeTrustedDevice, ResendEmailChange, CancelEmailChange,
);
operations!(
    "operations/staff/kita.graphql":
    MyKitas, ManagedKita, OpenCases, CloseReportCase, CreateKita, RenameKita, DeleteKita, RenewLink,
    StartParentsEvening, InviteMember, WithdrawInvitation, HandOverKita, RemoveMember, LeaveKita, CreateBoard,
    OrderBoards,
);
operations!(
    "operations/staff/board.graphql":
    ManagedBoard, Notes, TakenTabs, NoteCount, RenameBoard, DeleteBoard, SetBoardReadOnly, SetBoardNotifications,
    RemoveNotes, RemoveNotesSince, FreeTab,
);
operations!("operations/staff/notice.graphql": Today, ReadyMadeWording, PostNotice);
kibo_web::notes_from!(managed_board, notes);
