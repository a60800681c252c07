//! Whose family has seen a notice, and whom to phone.

use kibo_web::language::use_texts;
use yew::prelude::*;

use super::missing::Missing;
use super::{NoticeProps, print_button};
use crate::changes::use_data;
use crate::children::names;
use crate::icons;
use crate::operations::{AskedChild, MarkSeen, SeenByChild, mark_seen, seen_by_child};
use crate::task::send;
use crate::ui::{Modal, Sheet, TaskForm};

#[component]
pub(super) fn Seen(NoticeProps { kita, notice }: &NoticeProps) -> Html {
    let texts = use_texts();
    let loaded =
        use_data::<SeenByChild>(seen_by_child::Variables { kita_id: kita.id.clone(), note_id: notice.id.clone() });
    let told = use_state(|| None);
    let on_pick = use_callback(told.setter(), |child, told| told.set(Some(child)));
    let close = use_callback(told.setter(), |(), told| told.set(None));
    // It can't be taken back, so it asks first.
    let confirmation = (*told).clone().map(|AskedChild { id: child_id, name, .. }| {
        let closing = close.clone();
        let task = send::<MarkSeen>(mark_seen::Variables { child_id, note_id: notice.id.clone() }).then(move |_| closing.emit(()));
        html! {
            <Modal title={name} on_close={&close}>
                <TaskForm submit={texts.family_knows()} {task} on_cancel={close}><p>{ texts.family_knows_question() }</p></TaskForm>
            </Modal>
        }
    });
    let staleness = loaded.staleness.clone();
    let content = loaded.view(|data| {
        let (seen, missing) = (&data.managed_kita.seen_by_child.seen, &data.managed_kita.seen_by_child.missing);
        html! {
            <>
                { staleness }
                <p class="progress" role="status"><strong>{ texts.seen_of(seen.len() + missing.len(), seen.len()) }</strong></p>
                <p>{ names(seen.iter().map(|child| &*child.name)) }</p>
                // Beside a question, a reminder is for those who have not answered.
                <Missing
                    kita={kita.clone()} notice={notice.clone()} missing={missing.clone()} may_remind={notice.question.is_none()}
                    help={texts.family_knows_help()} action={texts.family_knows()} {on_pick}
                />
                <div class="actions">{ print_button(texts) }</div>
            </>
        }
    });
    html! { <Sheet icon={icons::EYE} title={texts.response_seen()} class="answers">{ content }{ confirmation }</Sheet> }
}
