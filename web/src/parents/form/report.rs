//! Reporting a note or a reply to the team, and to the operator.

use kibo_web::api::{Error, Result, send};
use kibo_web::form::{Attempt, DraftHandle, use_draft};
use kibo_web::note::Note;
use kibo_web::report::ReportReason;
use kibo_web::texts::Texts;
use kibo_web::ui::{Field, Icon, banner};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{FormProps, Kind, frame, sender, trap};
use crate::operations::report_note::{ReportNoteInput, Variables};
use crate::operations::{OperatorNoticeInput, ReportNote, ReportedReplyInput};
use crate::store::mine::keys::{self, AUTHOR};
use crate::store::{Dialog, Done, Store};
use crate::ui::{self, button, element, group, paragraph, quote_in, when};

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Report {
    reason: Option<ReportReason>,
    hint: String,
    tells_operator: bool,
    name: String,
    email: String,
    good_faith: bool,
}

#[component]
pub fn ReportForm(FormProps { store, dialog, .. }: &FormProps) -> Html {
    let (store, texts, data) = (*store, store.texts(), store.data());
    let report = use_draft(Some(&dialog.form()), Report::default());
    let Dialog::Report(note, reply_id) = dialog.clone() else { return Html::default() };
    if data.kita.paused {
        return group("div", "stack", [banner(Icon::PAUSE, texts.report_paused()), operators_address(store)]);
    }
    let about = if reply_id.is_some() { texts.report_reply_help() } else { texts.report_help() };
    let fields = [
        report.draft_banner(texts.draft_restored(), texts),
        quote_in(note.title_language(), "h3", &note.title),
        paragraph("muted", about),
        fields(&report, data.operator_email.is_some(), texts),
        trap::view(),
    ];
    let on_submit = sender(store, dialog, &report, move |Attempt { value, key, .. }| {
        let input = value.input(store, &note, reply_id.clone(), key);
        async move {
            let answer = send::<ReportNote>(Variables { input: input? }).await?;
            Ok(Done { message: None, next: Some(Dialog::Reported(answer.report_note.operator_notified)) })
        }
    });
    frame(store, dialog, Kind::Typing, texts.report(), on_submit, Html::from_iter(fields))
}

pub fn thanks(store: &'static Store, operator_told: Option<bool>) -> Html {
    let texts = store.texts();
    let operator = match operator_told {
        None => Html::default(),
        Some(true) => banner(Icon::CHECK, texts.operator_told()),
        Some(false) => Html::from_iter([banner(Icon::WARNING, texts.operator_not_told()), operators_address(store)]),
    };
    let done = button("button primary wide", texts.done().into(), store.closer().reform(drop));
    html! { <div class="stack" role="status" tabindex="-1" autofocus=true>{ Html::from_iter([banner(Icon::CHECK, texts.reported()), operator, done]) }</div> }
}

impl Report {
    fn input(self, store: &Store, note: &Note, reply_id: Option<String>, key: String) -> Result<ReportNoteInput> {
        let (Self { reason, hint, tells_operator, name, email, good_faith }, data) = (self, store.data());
        let notice = OperatorNoticeInput { name: Some(name), email: Some(email), good_faith };
        Ok(ReportNoteInput {
            reason: reason.ok_or_else(|| Error::local(store.texts().reason_missing(), Some("reason")))?,
            hint: Some(hint),
            operator: (tells_operator && data.operator_email.is_some()).then_some(notice),
            link: store.link.clone(),
            board_id: data.board_of(note).map(|board| board.id.clone()).unwrap_or_default(),
            note_id: note.id.clone(),
            reply: reply_id
                .map(|id| ReportedReplyInput { id, author_key: keys::get(AUTHOR, &note.id).unwrap_or_default() }),
            trap: trap::value(),
            retry_key: Some(key),
            cards: store.cards_to_open(&note.id),
        })
    }
}

fn fields(persisted: &DraftHandle<Report>, has_operator: bool, texts: &'static Texts) -> Html {
    let (report, error) = (persisted.get(), persisted.error());
    let tells_operator = has_operator && report.tells_operator;
    let may_stay_anonymous = report.reason == Some(ReportReason::ChildAbuse);
    let reason = |reason: ReportReason| {
        let on_pick = persisted.setter(|report| &mut report.reason).reform(move |_| Some(reason));
        ui::tick("radio", "reason", report.reason == Some(reason), reason.words(texts).into(), on_pick)
    };
    let tick = |words: &str, part: fn(&mut Report) -> &mut bool| {
        ui::tick("checkbox", "", *part(&mut report.clone()), words.into(), persisted.setter(part))
    };
    let field = |name: &'static str, label: &'static str, optional: bool, part: fn(&mut Report) -> &mut String| {
        let (kind, autocomplete, limit) = if name == "hint" {
            ("textarea", "off", Some(1_000))
        } else {
            (if name == "email" { name } else { "text" }, name, None)
        };
        let (hint, value) =
            ((name == "email").then_some(AttrValue::Static(texts.operator_help())), part(&mut report.clone()).clone());
        html! { <Field {name} {label} {kind} {autocomplete} {limit} {optional} {hint} {value} on_input={persisted.setter(part)} error={error.clone()} /> }
    };
    Html::from_iter([
        group(
            "fieldset",
            "",
            [element("legend", "", texts.reason().into()), ReportReason::ALL.into_iter().map(reason).collect()],
        ),
        when(has_operator, || {
            element("div", "operator-option", tick(texts.tell_operator(), |report| &mut report.tells_operator))
        }),
        field("hint", if tells_operator { texts.why_illegal() } else { texts.hint() }, !tells_operator, |report| {
            &mut report.hint
        }),
        when(tells_operator, || {
            Html::from_iter([
                field("name", texts.author(), may_stay_anonymous, |report| &mut report.name),
                field("email", texts.email(), may_stay_anonymous, |report| &mut report.email),
                tick(texts.good_faith(), |report| &mut report.good_faith),
            ])
        }),
    ])
}

fn operators_address(store: &Store) -> Html {
    html! {
        if let Some(address) = &store.data().operator_email {
            <p>{ store.texts().write_to_operator() }{ " " }<a href={format!("mailto:{address}")} dir="ltr">{ address }</a></p>
        }
    }
}
