use kibo_web::api::request;
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Alert, Dialog, Icon};
use yew::prelude::*;

use super::Bells;
use super::browser::{PushProblem, Subscription, ask_permission};
use crate::board::BoardContext;
use crate::operations::{VapidKey, vapid_key};
use crate::own::Owned;

#[derive(PartialEq, Properties)]
pub struct BellProps {
    pub context: BoardContext,
    pub bells: Bells,
    /// Their tabs ring the bell too, though they were pinned before it was on.
    pub own_notes: Vec<Owned>,
}

#[component]
pub fn Bell(BellProps { context, bells, own_notes }: &BellProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let problem = use_state(|| None);
    let rings = bells.rings(&context.board_id);

    let onclick = {
        let (action, handles) = (action.clone(), (context.clone(), bells.clone(), own_notes.clone(), problem.setter()));
        move |_| {
            let (context, bells, own_notes, problem) = handles.clone();
            bells.note_tap();
            if rings {
                return action.run(async move { bells.switch_off(context).await });
            }
            let permission = ask_permission();
            action.run(async move {
                let subscription = match permission.await {
                    Ok(()) => {
                        Subscription::create(&request::<VapidKey>(vapid_key::Variables).await?.vapid_public_key).await
                    }
                    Err(problem) => Err(problem),
                };
                match subscription {
                    Ok(subscription) => bells.switch_on(context, subscription, own_notes).await?,
                    Err(reason) => problem.set(Some(reason)),
                }
                Ok(())
            });
        }
    };

    html! {
        <>
            <button
                class="chip bell"
                aria-pressed={if rings { "true" } else { "false" }}
                aria-disabled={action.is_busy().then_some("true")}
                {onclick}
            >
                { Icon::BELL.with(if rings { texts.bell_on() } else { texts.bell_off() }) }
            </button>
            if let Some(error) = action.error() {
                <Alert {error} />
            }
            if let Some(reason) = *problem {
                <Dialog title={texts.bell_title()} on_close={move |()| problem.set(None)}>
                    <div class="stack">{ explanation(reason, texts) }<p class="muted">{ texts.marks_instead() }</p></div>
                </Dialog>
            }
        </>
    }
}

fn explanation(problem: PushProblem, texts: &Texts) -> Html {
    let words = match problem {
        PushProblem::NotOnHomeScreen => texts.install_help(),
        PushProblem::Unsupported => texts.push_unsupported(),
        PushProblem::Denied => texts.push_denied(),
        PushProblem::Failed => texts.push_failed(),
    };
    let steps = [
        (Icon::SHARE, texts.install_step_share()),
        (Icon::PLUS, texts.install_step_add()),
        (Icon::BELL, texts.install_step_open()),
    ];
    html! {
        <>
            <p>{ words }</p>
            if problem == PushProblem::NotOnHomeScreen {
                <ol class="steps">{ for steps.map(|(icon, step)| html! { <li>{ icon.with(step) }</li> }) }</ol>
            }
        </>
    }
}
