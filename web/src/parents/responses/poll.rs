use kibo_web::api::{Error, request};
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::note::PollOption;
use kibo_web::ui::{Alert, Icon, poll_bar, poll_status};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Response, ResponseProps};
use crate::form::{Purpose, Tokens};
use crate::operations::{Vote, vote};

#[component]
pub fn PollForm(props @ ResponseProps { context, note, response, .. }: &ResponseProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let tokens = use_memo((), |()| Tokens::new(context, Purpose::Tab));
    let ticked = use_state(|| None::<Vec<String>>);
    use_effect_with(ticked.is_some(), {
        let tokens = tokens.clone();
        move |is_choosing| {
            if *is_choosing {
                // Its waiting time runs meanwhile. If it fails, sending asks again.
                spawn_local(async move { drop(tokens.ask(texts).await) });
            }
        }
    });
    let Some(poll) = &note.poll else { return Html::default() };
    let among = |ids: &[String]| -> Vec<_> {
        poll.options.iter().map(|option| option.id.clone()).filter(|id| ids.contains(id)).collect()
    };
    let counted = among(&response.option_ids);
    let is_open = context.is_open && !poll.closed;
    let chosen = ticked.as_deref().filter(|_| is_open).map_or(counted.clone(), among);

    let option = |option: &PollOption| {
        let checked = chosen.contains(&option.id);
        let others = chosen.iter().filter(|id| poll.multiple && **id != option.id);
        let next: Vec<_> = others.chain((!checked).then_some(&option.id)).cloned().collect();
        let ticked = ticked.setter();
        html! {
            <label class="tick">
                <input type={if poll.multiple { "checkbox" } else { "radio" }} name={note.id.clone()} {checked} onchange={move |_| ticked.set(Some(next.clone()))} />
                { poll_bar(option, poll) }
            </label>
        }
    };
    let handles = (props.clone(), tokens, ticked.setter(), chosen.clone());
    let onclick = action.handler(
        handles,
        move |(ResponseProps { context, note, response, on_change }, tokens, ticked, option_ids)| async move {
            if option_ids.is_empty() && response.option_ids.is_empty() {
                return Err(Error::local(texts.choose_answer(), None));
            }
            let (form_token, key) = (tokens.wait_until_valid(texts).await?, Response::key_for(&note));
            let vote = vote::VoteInput {
                link: context.link,
                note_id: note.id.clone(),
                option_ids: option_ids.clone(),
                key,
                form_token,
                trap: None,
            };
            let outcome = request::<Vote>(vote::Variables { vote }).await;
            if outcome.is_ok() {
                Response::change(&note, |response| response.option_ids = option_ids);
                ticked.set(None);
            }
            on_change.emit(());
            outcome.map(drop).inspect_err(|error| tokens.note_refusal(error))
        },
    );
    let is_counted = !counted.is_empty() && chosen == counted;
    html! {
        <div class="poll">
            <fieldset disabled={!is_open || action.is_busy()}>
                <legend>{ if poll.multiple { texts.poll_several() } else { texts.poll_one() } }</legend>
                { for poll.options.iter().map(option) }
            </fieldset>
            { poll_status(poll, texts) }
            if let Some(error) = action.error().filter(|_| !is_counted) {
                <Alert {error} />
            }
            <p class="responded" role="status">{ is_counted.then(|| Icon::CHECK.with(texts.vote_counted())) }</p>
            if is_open && !is_counted {
                <button class="button primary wide" aria-disabled={action.is_busy().then_some("true")} {onclick}>
                    { if action.is_busy() { texts.sending() } else { texts.vote() } }
                </button>
            }
        </div>
    }
}
