use std::rc::Rc;

use kibo_web::api::{As, Error, Result, request};
use kibo_web::browser::random_key;
use kibo_web::dates::{Date, days_after};
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::note::{Event, OneNote};
use kibo_web::persisted_draft::{PersistedDraft, use_persisted_draft};
use kibo_web::texts::Texts;
use kibo_web::ui::{Dialog, Field, Fold, Form, Icon, TabDraft, TabFields};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::draft::{Content, Draft};
use super::trap::Trap;
use super::{Purpose, Tokens, edit, fields, use_trap};
use crate::board::BoardContext;
use crate::operations::create_note::{CreateNoteInput, EventInput, TabInput};
use crate::operations::{CreateNote, create_note};
use crate::own::Owned;
use crate::push;

const DEFAULT_DAYS: u32 = 30;
const MOST_DAYS: u32 = 90;

#[derive(PartialEq, Properties)]
pub struct PinProps {
    pub context: BoardContext,
    pub on_pinned: Callback<Owned>,
    pub on_close: Callback<()>,
}

#[component]
pub fn PinDialog(PinProps { context, on_pinned, on_close }: &PinProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let draft = use_persisted_draft(&context.board_id, Draft::default());
    let tokens = use_memo((), |()| Tokens::new(context, Purpose::Note));
    let trap = use_trap();

    // A refusal that is certain shows before anyone types. A bad connection may have mended by then.
    let warning = use_state(|| None);
    use_effect_with((), {
        let (tokens, warning) = (tokens.clone(), warning.setter());
        move |()| {
            spawn_local(async move { warning.set(tokens.ask(texts).await.err().filter(|e| *e != Error::Unreachable)) });
        }
    });

    let pinning = Pinning { context: context.clone(), draft: draft.clone(), tokens, trap: trap.clone(), texts };
    let on_submit = action.handler((pinning, on_pinned.clone()), |(pinning, on_pinned)| async move {
        pinning.pin().await.map(|owned| on_pinned.emit(owned))
    });
    let error = action.error().or_else(|| (*warning).clone().filter(|_| !action.is_busy()));

    html! {
        <Dialog title={texts.new_note()} {on_close}>
            <Form submit={texts.submit()} {on_submit} busy={action.is_busy()} {error} reassurance={texts.text_is_kept()}>
                { fields::view(&draft, &context.today, action.error(), texts) }
                { fields_of_new_note(&draft, &context.today, action.error(), texts) }
                { trap.view() }
            </Form>
        </Dialog>
    }
}

fn fields_of_new_note(persisted: &PersistedDraft<Draft>, today: &str, error: Option<Error>, texts: &Texts) -> Html {
    let draft = persisted.get();
    let faulty = error.as_ref().and_then(Error::field);
    html! {
        <>
            <Fold icon={Icon::SCISSORS} summary={texts.fold_tabs()} is_filled={!draft.tabs.is_empty()} is_faulty={faulty == Some("tabs")}>
                <p class="muted">{ texts.tabs_help() }</p>
                <TabFields value={draft.tabs.clone()} on_input={persisted.editor(|draft| &mut draft.tabs)} />
            </Fold>
            <Fold icon={Icon::CLOCK} summary={texts.fold_expiry()} is_filled={draft.expires_on.is_some()} is_faulty={faulty == Some("expiresOn")}>
                <Field
                    name="expiresOn"
                    kind="date"
                    label={texts.expires_on()}
                    min={today.to_owned()}
                    max={days_after(today, MOST_DAYS)}
                    value={draft.expires_on.clone().unwrap_or_else(|| suggested_expiry(&draft.content, today))}
                    on_input={persisted.setter(|draft| &mut draft.expires_on).reform(Some)}
                    error={error.clone()}
                />
            </Fold>
        </>
    }
}

/// Where it can, a note stays until its date has come.
fn suggested_expiry(content: &Content, today: &str) -> Date {
    days_after(today, DEFAULT_DAYS).max(content.event.date.clone()).min(days_after(today, MOST_DAYS))
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct Created {
    create_note: OneNote,
}

#[derive(Clone)]
struct Pinning {
    context: BoardContext,
    draft: PersistedDraft<Draft>,
    tokens: Rc<Tokens>,
    trap: Trap,
    texts: &'static Texts,
}

impl Pinning {
    async fn pin(&self) -> Result<Owned> {
        let Draft { content, author_key, unanswered, .. } = self.draft.get();
        let content = fields::check(content, self.texts)?;
        let author_key = author_key.unwrap_or_else(random_key);
        let mut input = self.input(content.clone(), author_key.clone())?;
        input.form_token = self.tokens.wait_until_valid(self.texts).await?;
        input.push_endpoint = push::endpoint().await;

        // Noted beforehand, since the page may be closed before the reply comes.
        self.draft.change(|draft| {
            draft.author_key = Some(author_key.clone());
            draft.unanswered = unanswered.clone().or(Some(content.clone()));
        });
        let created = request::<As<CreateNote, Created>>(create_note::Variables { new_note: input })
            .await
            .inspect_err(|error| {
                if *error != Error::Unreachable {
                    self.tokens.note_refusal(error);
                    self.draft.change(|draft| draft.unanswered = unanswered.clone());
                }
            })?;
        let mut owned = Owned { note: created.create_note.note, author_key };
        owned.remember();

        // If an earlier try did arrive, this is its note, without what was typed since.
        if unanswered.is_some_and(|earlier| earlier != content) {
            owned.note = edit::save(self.context.link.clone(), owned.clone(), content).await?;
        }
        self.draft.discard();
        Ok(owned)
    }

    fn input(&self, content: Content, author_key: String) -> Result<CreateNoteInput> {
        let Draft { tabs, expires_on, .. } = self.draft.get();
        let labelled = TabDraft::checked(&tabs, self.texts)?.into_iter();
        let chosen_expiry = expires_on.filter(|day| !day.is_empty());
        Ok(CreateNoteInput {
            link: self.context.link.clone(),
            board_id: self.context.board_id.clone(),
            trap: self.trap.value(),
            expires_on: chosen_expiry.or_else(|| Some(suggested_expiry(&content, &self.context.today))),
            event: content.event.event().map(|Event { date, time, .. }| EventInput {
                date,
                time,
                ..Default::default()
            }),
            tabs: Some(labelled.map(|tab| TabInput { places: tab.places(), label: tab.label }).collect()),
            category: content.category,
            title: content.title,
            text: content.text,
            author: Some(content.author),
            contact: Some(content.contact),
            author_key: Some(author_key),
            ..Default::default()
        })
    }
}
