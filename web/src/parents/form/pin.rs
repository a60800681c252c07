use std::rc::Rc;

use kibo_web::api::{Error, Result, request};
use kibo_web::dates::{Date, days_after};
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Dialog, Field, Form};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::draft::{Content, Draft, DraftHandle, use_draft};
use super::token::Tokens;
use super::{edit, fields};
use crate::board::Place;
use crate::operations::{CreateNote, create_note};
use crate::own::Owned;

const DEFAULT_DAYS: u32 = 30;
const MOST_DAYS: u32 = 90;

#[derive(PartialEq, Properties)]
pub struct PinProps {
    pub place: Place,
    pub on_pinned: Callback<Owned>,
    pub on_close: Callback<()>,
}

#[component]
pub fn PinDialog(PinProps { place, on_pinned, on_close }: &PinProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let draft = use_draft(&place.board_id, Content::default());
    let tokens = use_memo((), |()| Tokens::new(place));
    let trap = use_node_ref();

    // A refusal that is certain shows before anyone types. A bad connection may have mended by then.
    let warning = use_state(|| None);
    use_effect_with((), {
        let (tokens, warning) = (tokens.clone(), warning.setter());
        move |()| {
            spawn_local(async move { warning.set(tokens.ask(texts).await.err().filter(|e| *e != Error::Unreachable)) });
        }
    });

    let on_submit = {
        let pinning = Pinning { place: place.clone(), draft: draft.clone(), tokens, trap: trap.clone(), texts };
        let (action, on_pinned) = (action.clone(), on_pinned.clone());
        move |()| {
            let (pinning, on_pinned) = (pinning.clone(), on_pinned.clone());
            action.run(async move { pinning.pin().await.map(|owned| on_pinned.emit(owned)) });
        }
    };
    let on_day = {
        let draft = draft.clone();
        move |day| draft.change(|draft| draft.expires_on = Some(day))
    };
    let error = action.error().or_else(|| (*warning).clone().filter(|_| !action.is_busy()));

    html! {
        <Dialog title={texts.new_note} {on_close}>
            <Form submit={texts.submit} {on_submit} busy={action.is_busy()} {error} reassurance={texts.text_is_kept}>
                { fields::view(&draft, action.error(), texts) }
                <Field
                    name="expiresOn"
                    kind="date"
                    label={texts.expires_on}
                    min={place.today.clone()}
                    max={days_after(&place.today, MOST_DAYS)}
                    value={draft.get().expires_on.unwrap_or_else(|| days_after(&place.today, DEFAULT_DAYS))}
                    on_input={on_day}
                    error={action.error()}
                />
                // The honeypot. Nobody sees, hears, reaches or autofills what is `hidden`.
                <input ref={trap} name="trap" hidden=true tabindex="-1" autocomplete="off" />
            </Form>
        </Dialog>
    }
}

#[derive(Clone)]
struct Pinning {
    place: Place,
    draft: DraftHandle,
    tokens: Rc<Tokens>,
    trap: NodeRef,
    texts: &'static Texts,
}

impl Pinning {
    async fn pin(&self) -> Result<Owned> {
        let Draft { content, expires_on, author_key, unanswered } = self.draft.get();
        let content = fields::check(content, self.texts)?;
        let mut input = self.input(content.clone(), expires_on, author_key.clone());
        input.form_token = self.tokens.ripe(self.texts).await?;

        // Noted beforehand, since the page may be closed before the reply comes.
        self.draft.change(|draft| draft.unanswered = unanswered.clone().or(Some(content.clone())));
        let created = request::<CreateNote>(create_note::Variables { new_note: input }).await.inspect_err(|error| {
            if *error != Error::Unreachable {
                self.tokens.note_refusal(error);
                self.draft.change(|draft| draft.unanswered = unanswered.clone());
            }
        })?;
        let mut owned = Owned { note: created.create_note.note.into(), author_key };
        owned.remember();

        // If an earlier try did arrive, this is its note, without what was typed since.
        if unanswered.is_some_and(|earlier| earlier != content) {
            owned.note = edit::save(self.place.link.clone(), owned.clone(), content).await?;
        }
        self.draft.discard();
        Ok(owned)
    }

    fn input(&self, content: Content, expires_on: Option<Date>, author_key: String) -> create_note::CreateNoteInput {
        create_note::CreateNoteInput {
            link: self.place.link.clone(),
            board_id: self.place.board_id.clone(),
            trap: self.trap.cast::<HtmlInputElement>().map(|trap| trap.value()),
            category: content.category,
            title: content.title,
            text: content.text,
            author: Some(content.author),
            contact: Some(content.contact),
            expires_on: expires_on.filter(|day| !day.is_empty()),
            author_key: Some(author_key),
            ..Default::default()
        }
    }
}
