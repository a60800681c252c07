use kibo_web::api::request;
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::ui::{Alert, Icon};
use yew::prelude::*;

use super::{Response, ResponseProps};
use crate::form::{Purpose, Tokens};
use crate::operations::{MarkSeen, mark_seen};

#[component]
pub fn SeenButton(props @ ResponseProps { context, response, .. }: &ResponseProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let tokens = use_memo((), |()| Tokens::new(context, Purpose::Tab));
    let onclick = action.handler(
        (props.clone(), tokens),
        move |(ResponseProps { context, note, on_change, .. }, tokens)| async move {
            let (form_token, key) = (tokens.wait_until_valid(texts).await?, Response::key_for(&note));
            let outcome = request::<MarkSeen>(mark_seen::Variables {
                link: context.link,
                note_id: note.id.clone(),
                key,
                form_token,
            })
            .await;
            Response::change(&note, |response| response.seen |= outcome.is_ok());
            on_change.emit(());
            outcome.map(drop).inspect_err(|error| tokens.note_refusal(error))
        },
    );
    html! {
        <div>
            if let Some(error) = action.error().filter(|_| !response.seen) {
                <Alert {error} />
            }
            <p class="responded" role="status">{ response.seen.then(|| Icon::CHECK.with(texts.seen_counted())) }</p>
            if context.is_open && !response.seen {
                <button class="button wide" aria-disabled={action.is_busy().then_some("true")} {onclick}>
                    { Icon::CHECK.with(if action.is_busy() { texts.sending() } else { texts.mark_seen() }) }
                </button>
            }
        </div>
    }
}
