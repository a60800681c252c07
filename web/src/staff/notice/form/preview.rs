use kibo_web::dates;
use kibo_web::language::{Language, use_texts};
use kibo_web::note::Event;
use kibo_web::ready_made::{ReadyMade, ReadyMadeKind};
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::changes::use_data;
use crate::operations::{ReadyMadeInput, ReadyMadeWording, ready_made_wording};

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub choice: ReadyMade,
    pub event: Option<Event>,
    pub addition: String,
    pub group: Option<String>,
    pub formal: bool,
    /// Leaves out the list of languages.
    pub is_brief: bool,
}

/// What a ready-made notice will say, since the team puts its name to it.
#[component]
pub fn Preview(PreviewProps { choice, event, addition, group, formal, is_brief }: &PreviewProps) -> Html {
    let texts = use_texts();
    let ReadyMade { kind, illness, items } = choice.clone();
    let is_complete = match kind {
        ReadyMadeKind::Illness => illness.is_some(),
        ReadyMadeKind::PleaseBring => !items.is_empty(),
        _ => true,
    };
    let input = ReadyMadeInput { kind, last_day: None, illness, items: Some(items) };
    let loaded =
        use_data::<ReadyMadeWording>(ready_made_wording::Variables { input, formal: *formal, group: group.clone() });
    // The last words stay until the next are there, or the form would jump at each tap.
    let shown = use_mut_ref(|| None);
    let is_loading = loaded.data.is_none() && loaded.error.is_none();
    if !is_loading {
        shown.replace(loaded.data.filter(|_| is_complete));
    }
    html! {
        <div class="stack">
            if !is_brief {
                <p class="muted">{ texts.ready_made_help(Language::ALL.len()) }</p>
            }
            if let Some(data) = shown.borrow().as_ref() {
                <section aria-busy={is_loading.then_some("true")} class="paper note notice preview" aria-label={texts.preview()}>
                    <p class="note-kind">{ Icon::SHIELD.with(texts.preview()) }</p>
                    <div class="note-head">
                        { for choice.pictograms().into_iter().map(Icon::view) }
                        <h2>{ &data.ready_made_wording.title }</h2>
                    </div>
                    if let Some(event) = event {
                        <p class="note-when"><span>{ Icon::CALENDAR.with(&dates::event(event, texts)) }</span></p>
                    }
                    <p class="note-text">{ format!("{} {}", data.ready_made_wording.text, addition.trim()).trim() }</p>
                </section>
            }
        </div>
    }
}
