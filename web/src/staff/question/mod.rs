//! What the families have said to a notice, child by child.

mod consents;
mod entering;
mod missing;
mod places;
mod seen;
mod table;

use gloo_utils::window;
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::question::{Question, QuestionKind};
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, with_contact_links};
use yew::prelude::*;

use self::entering::AnswerForm;
use self::missing::Missing;
use crate::changes::use_data;
use crate::icons;
use crate::kita::{Kita, export};
use crate::live::use_live;
use crate::notice::words;
use crate::operations::{AskedChild, ChildAnswer as Answer, Tally, TeamNotice, tally};
use crate::task::Task;
use crate::ui::{Button, Sheet};

/// Nothing in a Kita without cards, and for the council's notices, which know no children.
pub fn by_child(kita: &Kita, notice: &TeamNotice) -> Html {
    let props = NoticeProps { kita: kita.clone(), notice: notice.clone() };
    html! {
        if kita.shows_children() && !notice.from_council && !notice.scheduled {
            if let Some(question) = &notice.question {
                <Answers key={format!("{}:{}", notice.id, question.round)} kita={kita.clone()} notice={notice.clone()} question={question.clone()} />
            }
            if notice.is_edited() {
                <consents::Earlier ..props.clone() />
            }
            if notice.seen_count.is_some() {
                <seen::Seen ..props />
            }
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
struct NoticeProps {
    kita: Kita,
    notice: TeamNotice,
}

#[derive(PartialEq, Properties)]
struct AnswersProps {
    kita: Kita,
    notice: TeamNotice,
    question: Question,
}

/// All that the views of the answers need.
#[derive(Clone, PartialEq, Properties)]
struct Results {
    kita: Kita,
    notice: TeamNotice,
    question: Question,
    answers: Vec<Answer>,
    /// Opens the form for a child's answer.
    enter: Callback<AskedChild>,
}

#[component]
fn Answers(AnswersProps { kita, notice, question }: &AnswersProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<Tally>(tally::Variables { kita_id: kita.id.clone(), note_id: notice.id.clone() });
    let trouble = use_live(&loaded);
    // Kept here, so that the form stays open when the family's own answer moves the child to another list.
    let entering = use_state(|| None);
    let enter = use_callback(entering.setter(), |child, entering| entering.set(Some(child)));
    let close = use_callback(entering.setter(), |(), entering| entering.set(None));
    let content = loaded.view(|data| {
        let (answers, missing) = (data.managed_kita.answers.clone(), data.managed_kita.unanswered.clone());
        let count = texts.answered_of(answers.len(), answers.len() + missing.len());
        let results =
            Results { kita: kita.clone(), notice: notice.clone(), question: question.clone(), answers, enter };
        let path = format!("answers/{}", notice.id);
        let download = Task::new(|_| export::download(path)).with_toast(texts.file_has_been_downloaded());
        html! {
            <>
                <p class="progress" role="status"><strong>{ count }</strong></p>
                <p class="muted deadline">{ deadline(question, texts) }</p>
                { results.list(texts) }
                <Missing
                    kita={kita.clone()} notice={notice.clone()} {missing} may_remind={!question.closed}
                    help={texts.enter_answer_help()} action={texts.enter_answer()} on_pick={&results.enter}
                />
                <div class="actions">
                    { print_button(texts) }
                    <Button icon={Icon::DOWNLOAD} label={texts.download_csv()} task={download} />
                </div>
                if let Some(child) = (*entering).clone() {
                    <AnswerForm {results} {child} on_close={close} />
                }
            </>
        }
    });
    html! { <Sheet icon={Icon::CHECK} title={words::question(question.kind, texts).0} class="answers">{ trouble }{ content }</Sheet> }
}

fn deadline(question: &Question, texts: &Texts) -> Option<String> {
    let day = dates::weekday(question.closes_on.as_ref()?, texts);
    Some(if question.closed { texts.answering_has_ended(day) } else { texts.answering_ends(day) })
}

fn print_button(texts: &Texts) -> Html {
    html! { <button class="button" onclick={|_| drop(window().print())}>{ icons::PRINTER.with(texts.print_button()) }</button> }
}

/// In the order of the Kita's groups. A group has its name only beside others.
fn by_group<'a, T>(kita: &'a Kita, items: &'a [T], group: fn(&T) -> &String) -> Vec<(Option<&'a str>, Vec<&'a T>)> {
    let members = |id: &String| Vec::from_iter(items.iter().filter(|item| group(item) == id));
    let groups = kita.boards.iter().map(|board| (&*board.name, members(&board.id)));
    let groups: Vec<_> = groups.filter(|(_, members)| !members.is_empty()).collect();
    let are_several = groups.len() > 1;
    groups.into_iter().map(|(name, members)| (are_several.then_some(name), members)).collect()
}

impl Results {
    fn list(&self, texts: &'static Texts) -> Html {
        match self.question.kind {
            _ if self.answers.is_empty() => Html::default(),
            QuestionKind::Consent => html! { <>{ self.sums() }{ consents::current(self, texts) }</> },
            QuestionKind::EmergencyCare => html! { <>{ self.sums() }<places::Places ..self.clone() /></> },
            QuestionKind::HolidayCare | QuestionKind::Own => table::tables(self, texts),
        }
    }

    fn sums(&self) -> Html {
        let sum = |id| self.answers.iter().filter(|answer| answer.option_ids.contains(id)).count();
        let sums = self.question.options.iter().map(|option| format!("{}: {}", option.label, sum(&option.id)));
        html! { <p class="response-counts">{ for sums.map(|sum| html! { <span>{ sum }</span> }) }</p> }
    }

    fn change_button(&self, answer: &Answer, texts: &Texts) -> Html {
        let Answer { child_id: id, child_name: name, board_id, .. } = answer.clone();
        let label = format!("{}: {name}", texts.change_answer());
        let onclick =
            self.enter.reform(move |_| AskedChild { id: id.clone(), name: name.clone(), board_id: board_id.clone() });
        html! { <button class="icon-button guarded" aria-label={label} {onclick}>{ Icon::PENCIL.view() }</button> }
    }
}

impl Answer {
    /// Says if the team has entered it or it has changed, and has its comment.
    fn remarks(&self, texts: &Texts) -> Html {
        html! {
            <>
                if self.card_created_at.is_none() {
                    <small>{ texts.entered_by_team() }</small>
                }
                if self.changed {
                    <small class="changed">{ texts.answer_changed_at(dates::moment(&self.answered_at, texts)) }</small>
                }
                if let Some(comment) = &self.comment {
                    <small class="comment" dir="auto">{ with_contact_links(comment) }</small>
                }
            </>
        }
    }
}
