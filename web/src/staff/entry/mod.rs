//! The ways in: signing up and in, the links in mails, and invitations.

mod account_menu;
mod gate;
mod invitation;
mod mail_links;
mod passkey;
mod sign_in;
mod sign_up;
mod validation;

pub use gate::Gate;
pub use invitation::{InvitationPage, take_sign_up};
pub use mail_links::{ChangeEmailPage, ResetPage, VerifyPage};
pub use passkey::PasskeyButton;
pub use sign_up::{ForgotPage, ResendPage, SignUpPage};
