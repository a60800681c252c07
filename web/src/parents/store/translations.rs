//! Posts in the reader's language. The team's notices are translated unasked, and a parent's note on a tap.

use std::cell::{Cell, RefCell};

use kibo_web::api::{Result, request};
use kibo_web::browser::double_tap;
use kibo_web::fragments::Translation;
use kibo_web::language::Language;
use kibo_web::note::{Note, Summary};
use wasm_bindgen_futures::spawn_local;

use super::{Done, Store};
use crate::operations::{Translate, translate};

/// One notice that the service refuses must not hold up the others, and a dead service isn't asked for them all.
const MOST_FAILURES: u32 = 3;

#[derive(Default)]
pub struct Translations {
    /// Those that were asked for on this page, beside the ones that come with each refresh.
    asked: RefCell<Vec<(Language, Translation)>>,
    /// The ids of the posts whose button has been tapped an odd number of times.
    switched: RefCell<Vec<String>>,
    is_asking: Cell<bool>,
}

impl Store {
    pub fn is_translatable(&self, note: &Summary) -> bool {
        self.data().kita.translation && note.language.as_ref().is_some_and(|own| own != self.texts().language.tag())
    }

    /// None if the original is to be shown.
    pub fn shown_translation(&self, note: &Summary) -> Option<Translation> {
        self.translation(note).filter(|_| note.is_notice() != self.translations.switched.borrow().contains(&note.id))
    }

    /// The same, as a whole post.
    pub fn translated(&self, note: &Note) -> Option<Note> {
        let Translation { title, text, addition, tabs, options, question_options, .. } =
            self.shown_translation(&note.summary())?;
        let mut shown = Note { title, text, addition, language: None, ..note.clone() };
        shown.tabs.iter_mut().zip(tabs).for_each(|(tab, label)| tab.label = label);
        let choices = shown.poll.iter_mut().flat_map(|poll| &mut poll.options);
        choices.zip(options).for_each(|(option, label)| option.label = label);
        let answers = shown.question.iter_mut().flat_map(|question| &mut question.options);
        answers.zip(question_options).for_each(|(option, label)| option.label = label);
        Some(shown)
    }

    pub fn switch_translation(&'static self, form: &str, note: Summary) {
        let (has_it, mut switched) = (self.translation(&note).is_some(), self.translations.switched.borrow_mut());
        let was_switched = switched.contains(&note.id);
        switched.retain(|id| *id != note.id);
        let is_switched = if has_it { !was_switched } else { !note.is_notice() };
        if is_switched {
            switched.push(note.id.clone());
        }
        drop(switched);
        if !has_it {
            self.submit(form, async move { self.ask_for_translation(&note).await.map(|()| Done::default()) });
        }
        double_tap::guard();
        self.redraw();
    }

    /// One at a time. The next refresh asks again for those that are left.
    pub(super) fn translate_notices(&'static self) {
        if self.translations.is_asking.replace(true) {
            return;
        }
        spawn_local(async move {
            let (data, mut failures) = (self.data(), 0);
            let posts: Vec<_> = data.notices.iter().map(Note::summary).chain(data.calendar.clone()).collect();
            for notice in posts.iter().filter(|post| post.is_notice()) {
                let is_due = notice.shows_on_any(&self.my_boards()) && self.is_translatable(notice);
                if is_due && self.translation(notice).is_none() && self.ask_for_translation(notice).await.is_err() {
                    failures += 1;
                }
                if failures == MOST_FAILURES {
                    break;
                }
            }
            self.translations.is_asking.set(false);
        });
    }

    async fn ask_for_translation(&self, note: &Summary) -> Result<()> {
        let language = self.texts().language;
        let variables = translate::Variables {
            link: self.link.clone(),
            note_id: note.id.clone(),
            cards: self.cards_to_open(&note.id),
        };
        let answer = request::<Translate>(variables).await?;
        self.translations.asked.borrow_mut().extend(answer.translation.map(|translation| (language, translation)));
        double_tap::guard();
        self.redraw();
        Ok(())
    }

    fn translation(&self, note: &Summary) -> Option<Translation> {
        let (data, asked, language) = (self.data(), self.translations.asked.borrow(), self.texts().language);
        let asked = asked.iter().filter(|(into, _)| *into == language).map(|(_, translation)| translation);
        let loaded = data.translations.iter().filter(|_| data.language == language);
        let mut all = loaded.chain(asked).filter(|_| self.is_translatable(note));
        all.find(|each| each.note_id == note.id && each.version == note.version).cloned()
    }
}
