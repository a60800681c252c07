//! How often a network may call each field that takes no Kita's link, unless its feature counts more than that.

use crate::auth::budgets::guessing;
use crate::budget::{Budget, budgets};
use crate::platform::clock::{HOUR, MINUTE};

const fn ordinary(name: &'static str) -> Budget {
    Budget::fixed(name, 60, MINUTE)
}

const fn mailing(name: &'static str) -> Budget {
    Budget::fixed(name, 5, HOUR)
}

budgets! {
    pub const ACCEPT_INVITATION: Attempts = [Budget::fixed("auth:accept-invitation", 20, HOUR)];
    pub const CANCEL_EMAIL_CHANGE: Attempts = [ordinary("auth:cancel-email-change")];
    pub const CHANGE_EMAIL: Attempts = [mailing("auth:change-email")];
    pub const CHANGE_PASSWORD: Attempts = [guessing("auth:change-password")];
    pub const CONFIRM_EMAIL_CHANGE: Attempts = [Budget::fixed("auth:confirm-email-change", 20, HOUR)];
    pub const CREATE_API_TOKEN: Attempts = [guessing("auth:create-api-token")];
    pub const DELETE_ACCOUNT: Attempts = [guessing("auth:delete-account")];
    pub const DISABLE_TOTP: Attempts = [guessing("auth:disable-totp")];
    pub const ENABLE_TOTP: Attempts = [guessing("auth:enable-totp")];
    pub const END_SESSION: Attempts = [ordinary("auth:end-session")];
    pub const FINISH_PASSKEY_REGISTRATION: Attempts = [guessing("auth:finish-passkey-registration")];
    pub const FINISH_PASSKEY_SIGN_IN: Attempts = [guessing("auth:finish-passkey-sign-in")];
    pub const INVITATION: Attempts = [ordinary("auth:invitation")];
    pub const MAIL_LINK: Attempts = [ordinary("auth:mail-link")];
    pub const REJECT_INVITATION: Attempts = [Budget::fixed("auth:reject-invitation", 20, HOUR)];
    pub const REMOVE_PASSKEY: Attempts = [guessing("auth:remove-passkey")];
    pub const RENAME_ACCOUNT: Attempts = [ordinary("auth:rename-account")];
    pub const RENEW_BACKUP_CODES: Attempts = [guessing("auth:renew-backup-codes")];
    pub const REQUEST_PASSWORD_RESET: Attempts = [mailing("auth:request-password-reset")];
    pub const RESEND_EMAIL_CHANGE: Attempts = [mailing("auth:resend-email-change")];
    pub const REVOKE_API_TOKEN: Attempts = [ordinary("auth:revoke-api-token")];
    pub const REVOKE_TRUSTED_DEVICE: Attempts = [ordinary("auth:revoke-trusted-device")];
    pub const SEND_VERIFICATION_EMAIL: Attempts = [mailing("auth:send-verification-email")];
    pub const SHOW_TOTP: Attempts = [guessing("auth:show-totp")];
    pub const SIGN_OUT: Attempts = [ordinary("auth:sign-out")];
    pub const START_PASSKEY_REGISTRATION: Attempts = [guessing("auth:start-passkey-registration")];
    pub const START_PASSKEY_SIGN_IN: Attempts = [Budget::fixed("auth:start-passkey-sign-in", 20, MINUTE)];
    pub const VERIFY_EMAIL: Attempts = [Budget::fixed("auth:verify-email", 20, HOUR)];
    pub const VIEWER: Attempts = [ordinary("auth:viewer")];

    pub const APPROVE_NOTE: Attempts = [ordinary("auth:approve-note")];
    pub const CLEAR_RESPONSES: Attempts = [ordinary("auth:clear-responses")];
    pub const CLOSE_REPORT_CASE: Attempts = [ordinary("auth:close-report-case")];
    pub const CREATE_BOARD: Attempts = [ordinary("auth:create-board")];
    pub const CREATE_KITA: Attempts = [ordinary("auth:create-kita")];
    pub const CREATE_NOTICE: Attempts = [ordinary("auth:create-notice")];
    pub const DELETE_BOARD: Attempts = [ordinary("auth:delete-board")];
    pub const DELETE_KITA: Attempts = [ordinary("auth:delete-kita")];
    pub const DELETE_KITA_FOR_GOOD: Attempts = [guessing("auth:delete-kita-for-good")];
    pub const DELETE_NOTICE_FOR_GOOD: Attempts = [ordinary("auth:delete-notice-for-good")];
    pub const EDIT_NOTICE: Attempts = [ordinary("auth:edit-notice")];
    pub const FREE_TAB_AS_TEAM: Attempts = [ordinary("auth:free-tab-as-team")];
    pub const HAND_OVER_KITA: Attempts = [ordinary("auth:hand-over-kita")];
    pub const LEAVE_KITA: Attempts = [ordinary("auth:leave-kita")];
    pub const MANAGED_BOARD: Attempts = [ordinary("auth:managed-board")];
    /// Today asks for it again and again, on each of a Kita's tablets.
    pub const MANAGED_KITA: Attempts = [Budget::fixed("auth:managed-kita", 600, MINUTE)];
    pub const MOVE_OLD_LINK_END: Attempts = [ordinary("auth:move-old-link-end")];
    pub const ORDER_BOARDS: Attempts = [ordinary("auth:order-boards")];
    pub const REFUSE_NOTE: Attempts = [ordinary("auth:refuse-note")];
    pub const REMOVE_MEMBER: Attempts = [ordinary("auth:remove-member")];
    pub const REMOVE_NOTES: Attempts = [ordinary("auth:remove-notes")];
    pub const REMOVE_NOTES_SINCE: Attempts = [ordinary("auth:remove-notes-since")];
    pub const REMOVE_NOTICE: Attempts = [ordinary("auth:remove-notice")];
    pub const RENAME_BOARD: Attempts = [ordinary("auth:rename-board")];
    pub const RENAME_KITA: Attempts = [ordinary("auth:rename-kita")];
    pub const RENEW_LINK: Attempts = [ordinary("auth:renew-link")];
    pub const RESTORE_KITA: Attempts = [ordinary("auth:restore-kita")];
    pub const RESTORE_NOTICE: Attempts = [ordinary("auth:restore-notice")];
    pub const SET_BOARD_APPROVAL: Attempts = [ordinary("auth:set-board-approval")];
    pub const SET_BOARD_KIND: Attempts = [ordinary("auth:set-board-kind")];
    pub const SET_BOARD_NOTIFICATIONS: Attempts = [ordinary("auth:set-board-notifications")];
    pub const SET_BOARD_PHOTOS: Attempts = [ordinary("auth:set-board-photos")];
    pub const SET_BOARD_READ_ONLY: Attempts = [ordinary("auth:set-board-read-only")];
    pub const SET_KITA_FORMAL: Attempts = [ordinary("auth:set-kita-formal")];
    pub const SET_KITA_TRANSLATION: Attempts = [ordinary("auth:set-kita-translation")];
    pub const START_NEW_YEAR: Attempts = [ordinary("auth:start-new-year")];
    pub const START_PARENTS_EVENING: Attempts = [ordinary("auth:start-parents-evening")];
    pub const WITHDRAW_INVITATION: Attempts = [ordinary("auth:withdraw-invitation")];

    /// A whole Kita confirms its morning on one network.
    pub const ACKNOWLEDGE_ABSENCE: Attempts = [Budget::fixed("auth:acknowledge-absence", 300, MINUTE)];
    pub const ADD_CHILDREN: Attempts = [ordinary("auth:add-children")];
    pub const CREATE_CARD: Attempts = [ordinary("auth:create-card")];
    pub const CREATE_CARDS: Attempts = [ordinary("auth:create-cards")];
    pub const DELETE_CHILD_FOR_GOOD: Attempts = [ordinary("auth:delete-child-for-good")];
    pub const MOVE_CHILDREN: Attempts = [ordinary("auth:move-children")];
    pub const REMOVE_CHILD: Attempts = [ordinary("auth:remove-child")];
    pub const RENAME_CHILD: Attempts = [ordinary("auth:rename-child")];
    pub const REPORT_ABSENCE_AS_TEAM: Attempts = [ordinary("auth:report-absence-as-team")];
    pub const RESTORE_CHILD: Attempts = [ordinary("auth:restore-child")];
    pub const REVOKE_CARD: Attempts = [ordinary("auth:revoke-card")];
    pub const SET_CHILDREN_LAST_DAY: Attempts = [ordinary("auth:set-children-last-day")];
    pub const SET_KITA_CARDS: Attempts = [ordinary("auth:set-kita-cards")];
    pub const ANSWER_QUESTION_AS_TEAM: Attempts = [ordinary("auth:answer-question-as-team")];
    pub const GIVE_OUT_PLACES: Attempts = [ordinary("auth:give-out-places")];
    pub const MARK_MESSAGES_READ_AS_TEAM: Attempts = [ordinary("auth:mark-messages-read-as-team")];
    pub const MARK_SEEN_AS_TEAM: Attempts = [ordinary("auth:mark-seen-as-team")];
    pub const REMIND_FAMILIES: Attempts = [ordinary("auth:remind-families")];
    pub const SEND_MESSAGE_AS_TEAM: Attempts = [ordinary("auth:send-message-as-team")];
    pub const SET_CHILDREN_PHOTOS: Attempts = [ordinary("auth:set-children-photos")];
    pub const SET_KITA_MESSAGES: Attempts = [ordinary("auth:set-kita-messages")];
    pub const SET_MESSAGE_BELL: Attempts = [ordinary("auth:set-message-bell")];
    pub const SET_MEMBER_ROLE: Attempts = [ordinary("auth:set-member-role")];
    pub const WITHDRAW_ABSENCE_AS_TEAM: Attempts = [ordinary("auth:withdraw-absence-as-team")];

    pub const CREATE_BROADCAST: Attempts = [ordinary("auth:create-broadcast")];
    pub const CREATE_KITA_FOR_HEAD: Attempts = [ordinary("auth:create-kita-for-head")];
    pub const DECIDE_LEGAL_NOTICE: Attempts = [ordinary("auth:decide-legal-notice")];
    pub const DELETE_KITA_AS_OPERATOR: Attempts = [ordinary("auth:delete-kita-as-operator")];
    pub const DELETE_KITA_FOR_GOOD_AS_OPERATOR: Attempts = [guessing("auth:delete-kita-for-good-as-operator")];
    pub const EDIT_BROADCAST: Attempts = [ordinary("auth:edit-broadcast")];
    pub const INVITE_HEAD: Attempts = [ordinary("auth:invite-head")];
    /// Each screen of the console asks for it twice.
    pub const OPERATOR: Attempts = [Budget::fixed("auth:operator", 120, MINUTE)];
    pub const REMOVE_BROADCAST: Attempts = [ordinary("auth:remove-broadcast")];
    pub const RESEND_HEAD_INVITATIONS: Attempts = [ordinary("auth:resend-head-invitations")];
    pub const RESET_SECOND_FACTOR: Attempts = [ordinary("auth:reset-second-factor")];
    pub const RESTORE_KITA_AS_OPERATOR: Attempts = [ordinary("auth:restore-kita-as-operator")];
    pub const SET_ACCOUNT_EMAIL: Attempts = [ordinary("auth:set-account-email")];
    pub const SET_KITA_PAUSED: Attempts = [ordinary("auth:set-kita-paused")];
}
