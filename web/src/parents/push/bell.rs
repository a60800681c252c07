use kibo_web::api::request;
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Alert, Dialog, Icon};
use yew::prelude::*;

use super::Bells;
use super::browser::{Obstacle, Subscription, ask_permission};
use crate::board::Place;
use crate::operations::{VapidKey, vapid_key};
use crate::own::Owned;

#[derive(PartialEq, Properties)]
pub struct BellProps {
    pub place: Place,
    pub bells: Bells,
    /// Their tabs ring the bell too, though they were pinned before it was on.
    pub own_notes: Vec<Owned>,
}

#[component]
pub fn Bell(BellProps { place, bells, own_notes }: &BellProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let obstacle = use_state(|| None);
    let rings = bells.rings(&place.board_id);

    let onclick = {
        let (action, handles) = (action.clone(), (place.clone(), bells.clone(), own_notes.clone(), obstacle.setter()));
        move |_| {
            let (place, bells, own_notes, obstacle) = handles.clone();
            bells.note_tap();
            if rings {
                return action.run(async move { bells.switch_off(place).await });
            }
            let permission = ask_permission();
            action.run(async move {
                let subscription = match permission.await {
                    Ok(()) => {
                        Subscription::create(&request::<VapidKey>(vapid_key::Variables).await?.vapid_public_key).await
                    }
                    Err(obstacle) => Err(obstacle),
                };
                match subscription {
                    Ok(subscription) => bells.switch_on(place, subscription, own_notes).await?,
                    Err(reason) => obstacle.set(Some(reason)),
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
            if let Some(reason) = *obstacle {
                <Dialog title={texts.bell_title()} on_close={move |()| obstacle.set(None)}>
                    <div class="stack">{ explanation(reason, texts) }<p class="muted">{ texts.marks_instead() }</p></div>
                </Dialog>
            }
        </>
    }
}

fn explanation(obstacle: Obstacle, texts: &Texts) -> Html {
    let words = match obstacle {
        Obstacle::NotOnHomeScreen => texts.install_help(),
        Obstacle::Unsupported => texts.push_unsupported(),
        Obstacle::Denied => texts.push_denied(),
        Obstacle::Failed => texts.push_failed(),
    };
    let steps = [Icon::SHARE, Icon::PLUS, Icon::BELL].into_iter().zip(texts.install_steps());
    html! {
        <>
            <p>{ words }</p>
            if obstacle == Obstacle::NotOnHomeScreen {
                <ol class="steps">{ for steps.map(|(icon, step)| html! { <li>{ icon.with(step) }</li> }) }</ol>
            }
        </>
    }
}
