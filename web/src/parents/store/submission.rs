//! What becomes of a sent form. It is kept here and not in the form, so that it outlasts closing the dialog.

use std::pin::Pin;

use kibo_web::api::{Error, Result};
use kibo_web::browser::double_tap;
use wasm_bindgen_futures::spawn_local;

use super::{Dialog, Store};

#[derive(Clone, Default, PartialEq)]
pub enum Submission {
    #[default]
    Editing,
    /// Nothing can be typed or sent meanwhile.
    Sending,
    Refused(Error),
    /// It may have arrived.
    Unanswered,
}

impl Submission {
    pub fn is_sending(&self) -> bool {
        *self == Self::Sending
    }

    pub fn error(&self) -> Option<Error> {
        match self {
            Self::Editing | Self::Sending => None,
            Self::Refused(error) => Some(error.clone()),
            Self::Unanswered => Some(Error::Unreachable),
        }
    }

    fn after(error: Error) -> Self {
        if error == Error::Unreachable { Self::Unanswered } else { Self::Refused(error) }
    }
}

/// What follows a success. With a message or a dialog, the form's own dialog ends.
#[derive(Default)]
pub struct Done {
    pub message: Option<&'static str>,
    pub next: Option<Dialog>,
}

impl Done {
    pub fn saying(message: &'static str) -> Self {
        Self { message: Some(message), next: None }
    }
}

impl Store {
    pub fn submission(&self, form: &str) -> Submission {
        self.submissions
            .borrow()
            .iter()
            .find(|(name, _)| name == form)
            .map(|(_, state)| state.clone())
            .unwrap_or_default()
    }

    /// Does the work, unless the form is being sent already, and then refreshes all that is on screen.
    pub fn submit(&'static self, form: &str, work: impl Future<Output = Result<Done>> + 'static) {
        self.submit_boxed(form.to_owned(), Box::pin(work));
    }

    // Not generic, so that the download holds it once.
    fn submit_boxed(&'static self, form: String, work: Pin<Box<dyn Future<Output = Result<Done>>>>) {
        if self.submission(&form).is_sending() {
            return;
        }
        self.advance(&form, Submission::Sending);
        let dialog = self.dialog().filter(|dialog| dialog.form() == form);
        spawn_local(async move {
            match work.await {
                Ok(done) => {
                    // If it fails, the page says that it is out of date.
                    self.refresh().await.ok();
                    self.finish(&form, done);
                }
                Err(error) => {
                    // The dialog comes back if it was closed meanwhile, since nothing else would tell.
                    if let Some(dialog) = dialog.filter(|_| self.dialog().is_none()) {
                        self.open(dialog);
                    }
                    let has_reached_server = !error.is_local();
                    self.advance(&form, Submission::after(error));
                    if has_reached_server {
                        self.reload();
                    }
                }
            }
        });
    }

    pub fn finish(&self, form: &str, Done { message, next }: Done) {
        self.advance(form, Submission::Editing);
        let is_open = self.dialog().is_some_and(|dialog| dialog.form() == form);
        match next {
            Some(next) if is_open || self.dialog().is_none() => self.open(next),
            _ if is_open && message.is_some() => self.close(),
            _ => {}
        }
        if message.is_some() {
            self.say(message);
        }
    }

    pub fn refuse(&self, form: &str, error: Error) {
        if self.submission(form) == Submission::Editing {
            self.advance(form, Submission::Refused(error));
        }
    }

    pub fn forget_failure(&self, form: &str) {
        self.submissions.borrow_mut().retain(|(name, state)| name != form || state.is_sending());
    }

    fn advance(&self, form: &str, state: Submission) {
        if !state.is_sending() {
            double_tap::guard();
        }
        let mut submissions = self.submissions.borrow_mut();
        submissions.retain(|(name, _)| name != form);
        submissions.push((form.to_owned(), state));
        drop(submissions);
        self.redraw();
    }
}
