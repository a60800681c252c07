//! The one choice of how parents respond to a notice, and the fields of each way.

use kibo_web::form::{Edit, ListRow, row_setter};
use kibo_web::question::QuestionKind;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon, TabFields, banner, remove_button, row_input};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::appointments::Appointments;
use super::fields::{Parts, event};
use crate::notice::words;

pub const MOST_TABS: usize = 40;
pub const OPTIONS: std::ops::RangeInclusive<usize> = 2..=12;
const PRESETS: [QuestionKind; 4] =
    [QuestionKind::Consent, QuestionKind::EmergencyCare, QuestionKind::HolidayCare, QuestionKind::Own];

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub enum Response {
    Seen,
    List,
    Appointments,
    Poll,
    Question,
}

impl Response {
    pub const ALL: [Self; 5] = [Self::Seen, Self::List, Self::Appointments, Self::Poll, Self::Question];

    fn name(self, texts: &Texts) -> &'static str {
        match self {
            Self::Seen => texts.response_seen(),
            Self::List => texts.response_list(),
            Self::Appointments => texts.response_appointments(),
            Self::Poll => texts.response_poll(),
            Self::Question => texts.response_question(),
        }
    }

    fn purpose(self, knows_children: bool, texts: &Texts) -> &'static str {
        match self {
            Self::Seen if knows_children => texts.response_seen_by_child_help(),
            Self::Seen => texts.response_seen_help(),
            Self::List => texts.response_list_help(),
            Self::Appointments => texts.response_appointments_help(),
            Self::Poll => texts.response_poll_help(),
            Self::Question => texts.response_question_help(),
        }
    }
}

pub fn fold(form: &Parts, texts: &'static Texts) -> Html {
    let editor = form.editor;
    let (chosen, boards) = (editor.draft.responses(), editor.draft.boards());
    let knows_children = editor.kita.cards && !editor.is_councils();
    let choice = |(index, (responses, name, purpose)): (usize, (Vec<Response>, String, &str))| {
        let (persisted, checked) = (editor.persisted.clone(), responses == chosen);
        let choose = Callback::from(move |_| persisted.change(|draft| draft.choose(responses.clone())));
        explained_radio("response", index, checked, choose, &name, purpose)
    };
    let several = [&chosen, &editor.draft.stored_responses].into_iter().find(|responses| responses.len() > 1);
    let several = several.map(|responses| {
        let names: Vec<_> = responses.iter().map(|response| response.name(texts)).collect();
        (responses.clone(), names.join(" + "), texts.response_several_help())
    });
    let was_asked = |response: &Response| chosen.contains(response) || editor.draft.stored_responses.contains(response);
    let offered =
        Response::ALL.into_iter().filter(|each| *each != Response::Question || knows_children || was_asked(each));
    let offered = offered.map(|each| (vec![each], each.name(texts).to_owned(), each.purpose(knows_children, texts)));
    let choices = [(Vec::new(), texts.response_none().to_owned(), texts.response_none_help())];
    let choices = choices.into_iter().chain(several).chain(offered);

    let fields = |&response: &Response| {
        html! {
            <div key={response as u8} class="stack response-fields" role="group" aria-label={texts.details_of(response.name(texts))}>
                { fields(response, form, texts) }
            </div>
        }
    };
    // A card answers a question on a read-only board too.
    let unanswerable = words::unanswerable(&editor.kita, |id| boards.is_empty() || boards.contains(id), texts)
        .filter(|_| chosen.iter().any(|&response| response != Response::Question));
    let is_faulty = ["tabs", "appointments", "poll", "question"].into_iter().any(|field| form.is_faulty(field));
    // What a template has chosen is named, and needs no room.
    let is_suggested = editor.draft.is_seen_suggested;
    let summary = [texts.response_heading()].into_iter().chain(is_suggested.then_some(texts.response_seen()));
    let summary = summary.collect::<Vec<_>>().join(": ");
    html! {
        <>
            <Fold icon={Icon::CHECK} {summary} is_filled={!chosen.is_empty() && !is_suggested} {is_faulty}>
                <fieldset><legend>{ texts.how_should_parents_respond() }</legend>{ for choices.enumerate().map(choice) }</fieldset>
                { for chosen.iter().filter(|&&response| response != Response::Seen).map(fields) }
            </Fold>
            { unanswerable.map(|warning| banner(Icon::PAUSE, &warning)) }
        </>
    }
}

fn explained_radio(
    name: &'static str,
    index: usize,
    checked: bool,
    onchange: Callback<Event>,
    label: &str,
    purpose: &str,
) -> Html {
    let id = format!("{name}-{index}-help");
    html! {
        <div class="explained">
            <label class="check"><input type="radio" {name} {checked} {onchange} aria-describedby={id.clone()} />{ label }</label>
            <p {id} class="muted">{ purpose }</p>
        </div>
    }
}

fn fields(response: Response, form: &Parts, texts: &'static Texts) -> Html {
    let (draft, persisted) = (&form.editor.draft, &form.editor.persisted);
    match response {
        Response::Seen => Html::default(),
        Response::List => {
            let limit = MOST_TABS.saturating_sub(draft.as_chosen().appointments.len());
            html! {
                <>
                    <p>{ texts.sign_up_list_help() }</p>
                    <TabFields value={draft.tabs.clone()} on_input={persisted.editor(|draft| &mut draft.tabs)} {limit} />
                </>
            }
        }
        Response::Appointments => html! { <Appointments ..form.editor.clone() /> },
        Response::Poll => poll(form, texts),
        Response::Question => question(form, texts),
    }
}

fn poll(form: &Parts, texts: &'static Texts) -> Html {
    let (poll, persisted) = (&form.editor.draft.poll, &form.editor.persisted);
    let votes = |option: &ListRow| {
        let mut stored = form.editor.edited.iter().flat_map(|notice| &notice.poll).flat_map(|poll| &poll.options);
        stored.find(|each| option.id.as_ref() == Some(&each.id)).map_or(0, |each| each.votes)
    };
    html! {
        <>
            <p>{ texts.poll_help() }</p>
            { options(&poll.options, persisted.editor(|draft| &mut draft.poll.options), votes, texts) }
            { form.tick(texts.several_answers(), poll.multiple, persisted.setter(|draft| &mut draft.poll.multiple)) }
            { form.field("closesOn", "date", texts.poll_closes_on(), true, |draft| &mut draft.poll.closes_on) }
        </>
    }
}

fn question(form: &Parts, texts: &'static Texts) -> Html {
    let (draft, persisted) = (&form.editor.draft, &form.editor.persisted);
    let preset = |(index, kind): (usize, QuestionKind)| {
        let persisted = persisted.clone();
        let choose = Callback::from(move |_| persisted.change(|draft| draft.choose_preset(kind)));
        let (name, purpose) = words::question(kind, texts);
        explained_radio("preset", index, draft.preset == Some(kind), choose, name, purpose)
    };
    html! {
        <>
            <fieldset><legend>{ texts.what_do_you_ask() }</legend>{ for PRESETS.into_iter().enumerate().map(preset) }</fieldset>
            if draft.asks_for_own_days() {
                { event(form, texts) }
            }
            if draft.preset == Some(QuestionKind::Own) {
                { options(&draft.question.options, persisted.editor(|draft| &mut draft.question.options), |_| 0, texts) }
                { form.tick(texts.several_answers(), draft.question.multiple, persisted.setter(|draft| &mut draft.question.multiple)) }
            }
            { form.field("answerBy", "date", texts.answer_by(), true, |draft| &mut draft.question.closes_on) }
        </>
    }
}

fn options(
    rows: &[ListRow],
    editor: Callback<Edit<Vec<ListRow>>>,
    votes: impl Fn(&ListRow) -> i64,
    texts: &'static Texts,
) -> Html {
    let row = |(index, option): (usize, &ListRow)| {
        let name = texts.option_number(index + 1);
        let label = match votes(option) {
            0 => name.clone(),
            votes => format!("{name} ({})", texts.voters(votes)),
        };
        html! {
            <div key={index} class="field input-row option">
                { row_input("text", &label, &option.label, row_setter(&editor, index, |option| &mut option.label)) }
                { remove_button(&editor, index, &format!("{}: {name}", texts.remove_button())) }
            </div>
        }
    };
    let on_add = editor.reform(|_| Box::new(|options| options.push(ListRow::blank())));
    html! {
        <>
            <div class="stack">{ for rows.iter().enumerate().map(row) }</div>
            if rows.len() < *OPTIONS.end() {
                <button type="button" class="button" onclick={on_add}>{ Icon::PLUS.with(texts.add_option()) }</button>
            }
        </>
    }
}
