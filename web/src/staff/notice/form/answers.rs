//! What an edit does to the answers that a question has. The server decides that; the form tells it beforehand.

use kibo_web::dates;
use kibo_web::form::ListRow;
use kibo_web::note::Event;
use kibo_web::question::QuestionKind;
use kibo_web::texts::Texts;

use super::Editor;
use super::draft::Draft;

impl Editor {
    pub(super) fn asks_anew(&self) -> bool {
        let Some((old, new)) = self.question_before_and_after() else { return false };
        let (before, after) = (old.entered_event(), new.entered_event());
        match new.preset {
            None => false,
            kind if kind != old.preset => true,
            Some(QuestionKind::Consent) => {
                before != after || adds_dates(&old, &new) || self.terms(&old) != self.terms(&new)
            }
            Some(QuestionKind::EmergencyCare) => (&before.date, before.ends_on()) != (&after.date, after.ends_on()),
            Some(QuestionKind::HolidayCare) => adds_weekdays(&before, &after),
            Some(QuestionKind::Own) => old.question.multiple && !new.question.multiple,
        }
    }

    pub(super) fn warning_about_answers(&self, texts: &Texts) -> Option<&'static str> {
        let (old, new) = self.question_before_and_after()?;
        let kept = |old: &ListRow| new.question.options.iter().find(|option| option.id == old.id);
        let is_reworded = |old: &ListRow| kept(old).is_some_and(|new| new.label.trim() != old.label);
        match (new.preset, self.asks_anew()) {
            (None, _) => Some(texts.edit_drops_question()),
            (_, true) if old.preset == Some(QuestionKind::Consent) => Some(texts.edit_asks_for_consent_anew()),
            (_, true) => Some(texts.edit_asks_anew()),
            _ if old.question.options.iter().any(|option| kept(option).is_none()) => Some(texts.edit_drops_option()),
            _ => old.question.options.iter().any(is_reworded).then_some(texts.edit_rewords_option()),
        }
    }

    /// None unless families may have answered.
    fn question_before_and_after(&self) -> Option<(Draft, Draft)> {
        let stored = self.edited.as_ref().filter(|stored| stored.question.is_some() && !stored.scheduled)?;
        Some((Draft::of(stored), self.draft.as_chosen()))
    }

    /// What a consent is given to, beside its date. A template's title names its group, if it has only one.
    fn terms(&self, draft: &Draft) -> impl PartialEq + use<> {
        let words = match draft.kind {
            None => [&*draft.title, &draft.text],
            Some(_) => [self.only_group(draft).unwrap_or_default(), &draft.addition],
        };
        let pdfs = draft.files.iter().filter(|file| !self.is_picture(file)).map(|file| file.key.clone());
        (draft.ready_made(), words.map(|words| words.trim().to_owned()), Vec::from_iter(pdfs))
    }
}

fn adds_dates(before: &Draft, after: &Draft) -> bool {
    let known = before.kept_days();
    after.kept_days().iter().any(|day| !known.contains(day) && (before.repeats() || *day != before.event.date))
}

fn adds_weekdays(before: &Event, after: &Event) -> bool {
    // Its first and its last weekday tell, and each is within a weekend of its end.
    let beyond = |end: &str, days: [i32; 3]| days.map(|days| dates::days_after(end, days));
    let near = [beyond(&after.date, [0, 1, 2]), beyond(after.ends_on(), [0, -1, -2])];
    near.iter().flatten().any(|day| !dates::is_weekend(day) && after.covers(day) && !before.covers(day))
}
