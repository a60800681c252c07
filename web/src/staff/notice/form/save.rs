//! Sending a notice, so that a lost answer neither doubles it nor deletes the responses that it has got since.

use kibo_web::api::{Error, Result, request};
use kibo_web::form::{Attempt, FormHandle};
use kibo_web::note::FIRST_VERSION;
use kibo_web::texts::Texts;

use super::draft::Draft;
use super::{Editor, edit_slot};
use crate::notice::fetch_notices;
use crate::operations::{CreateNotice, EditNotice, TeamNotice, create_notice, edit_notice};
use crate::route::Section;

impl Editor {
    /// Returns the notice's id.
    pub(super) async fn save(&self, attempt: &Attempt<Draft>, texts: &'static Texts) -> Result<String> {
        self.check(texts).await?;
        match &self.edited {
            Some(shown) => self.edit(shown, &attempt.earlier, texts).await.map(|()| shown.id.clone()),
            None => self.create(attempt, texts).await,
        }
    }

    /// A version that one of my own tries has made is no conflict.
    pub(super) fn after_own_tries(self, earlier: &[Draft], texts: &Texts) -> Self {
        match self.edited.as_ref().filter(|stored| self.arrived_try(stored, earlier, texts).is_some()) {
            Some(stored) => self.rebased(stored, earlier),
            None => self,
        }
    }

    async fn create(&self, attempt: &Attempt<Draft>, texts: &'static Texts) -> Result<String> {
        let (kita_id, retry_key, earlier) = (self.kita.id.clone(), attempt.key.clone(), &attempt.earlier);
        let variables =
            create_notice::Variables { kita_id, notice: self.input(texts)?, retry_key, announce: self.announces() };
        let stored = request::<CreateNotice>(variables).await?.create_notice;
        if stored.restorable_until.is_some() {
            self.persisted.renew_key();
            return Err(Error::conflict(texts.sent_notice_was_taken_down()));
        }
        if !attempt.is_correction() {
            return Ok(stored.note.id);
        }
        let (arrived, mut correction) = (self.arrived_try(&stored, earlier, texts), self.rebased(&stored, earlier));
        if arrived.is_none() {
            correction.draft.version = FIRST_VERSION;
        }
        if correction.draft.version != stored.version || correction.responses_lost(&stored) > 0 {
            // The form for edits shows what a colleague has changed, and what would be lost.
            FormHandle::named(&edit_slot(&stored.id)).with_draft(Draft::default()).set(&correction.draft);
            self.persisted.discard();
            Section::EditNotice(stored.id.clone()).of(&self.kita.id).redirect();
            return Err(Error::conflict(texts.notice_changed_since()));
        }
        let announce = self.announces() && arrived.is_some_and(|arrived| !arrived.announces());
        correction.send_if_changed(&stored, announce, texts).await?;
        Ok(stored.note.id)
    }

    async fn edit(&self, shown: &TeamNotice, earlier: &[Draft], texts: &Texts) -> Result<()> {
        let notices = fetch_notices(&self.kita.id).await?;
        let stored = notices.iter().find(|notice| notice.id == shown.id).unwrap_or(shown);
        let arrived = self.arrived_try(stored, earlier, texts);
        let editor = if arrived.is_some() { self.rebased(stored, earlier) } else { self.clone() };
        if editor.responses_lost(stored) > self.responses_lost(shown) {
            return Err(Error::conflict(texts.more_responses_since()));
        }
        match arrived {
            Some(arrived) => editor.send_if_changed(stored, self.announces() && !arrived.announces(), texts).await,
            None => editor.send_edit(stored, self.announces(), texts).await,
        }
    }

    async fn send_if_changed(&self, stored: &TeamNotice, announce: bool, texts: &Texts) -> Result<()> {
        // What is stored doesn't tell whether a notice that shows has replaced another.
        let may_have_to_replace = self.draft.replaces_id.is_some() && !stored.scheduled;
        if !announce && !may_have_to_replace && self.is_stored_as(stored, texts) {
            Ok(())
        } else {
            self.send_edit(stored, announce, texts).await
        }
    }

    async fn send_edit(&self, stored: &TeamNotice, announce: bool, texts: &Texts) -> Result<()> {
        let (id, version) = (stored.id.clone(), self.draft.version);
        request::<EditNotice>(edit_notice::Variables { id, version, notice: self.input(texts)?, announce })
            .await
            .map(drop)
    }

    /// The earlier try that has made the stored version.
    fn arrived_try(&self, stored: &TeamNotice, earlier: &[Draft], texts: &Texts) -> Option<Self> {
        let older = earlier.iter().filter(|sent| sent.version != stored.version);
        older.map(|sent| Self { draft: sent.clone(), ..self.clone() }).find(|sent| sent.is_stored_as(stored, texts))
    }

    fn rebased(&self, stored: &TeamNotice, earlier: &[Draft]) -> Self {
        Self { draft: self.draft.clone().rebased(stored, earlier), edited: Some(stored.clone()), ..self.clone() }
    }

    /// Whether saving it would change nothing.
    fn is_stored_as(&self, stored: &TeamNotice, texts: &Texts) -> bool {
        let mine = self.rebased(stored, &[]);
        let (Ok(mut input), Ok(unchanged)) =
            (mine.input(texts), Self { draft: Draft::of(stored), ..mine }.input(texts))
        else {
            return false;
        };
        // The form leaves the usual last day empty.
        if input.expires_on.as_ref() == Some(&stored.expires_on) {
            input.expires_on = unchanged.expires_on.clone();
        }
        if !stored.scheduled {
            input.replaces_id = None;
        }
        input == unchanged
    }
}
