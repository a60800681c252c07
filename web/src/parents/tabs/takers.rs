use kibo_web::api::As;
use kibo_web::api::request;
use kibo_web::hooks::{use_action, use_query};
use kibo_web::language::use_texts;
use kibo_web::note::OneNote;
use kibo_web::ui::{Alert, Dialog};
use yew::prelude::*;

use crate::operations::taken_tabs::TakenTabsTakenTabs as Taken;
use crate::operations::{FreeTab, OwnNote, TakenTabs, free_tab, own_note, taken_tabs};
use crate::own::ChangeProps;

/// Who took which tab. It stays open after `on_done`, since the author may free several places.
#[component]
pub fn TakersDialog(ChangeProps { context, owned, on_done, on_close }: &ChangeProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let own = taken_tabs::Variables {
        link: context.link.clone(),
        note_id: owned.note.id.clone(),
        author_key: owned.author_key.clone(),
    };
    let query = use_query::<TakenTabs>(own.clone());

    let on_free = Callback::from({
        let (action, handles) = (action.clone(), (own, query.reload.clone(), on_done.clone()));
        move |place_id| {
            let (taken_tabs::Variables { link, note_id, author_key }, reload, on_done) = handles.clone();
            action.run(async move {
                let note = own_note::Variables {
                    link: link.clone(),
                    note_id: note_id.clone(),
                    author_key: author_key.clone(),
                };
                let freed = request::<FreeTab>(free_tab::Variables { link, note_id, author_key, place_id }).await;
                reload.emit(());
                freed?;
                on_done.emit(request::<As<OwnNote, OneNote>>(note).await?.note);
                Ok(())
            });
        }
    });
    let row = |Taken { id, label, name, message }: Taken| {
        html! {
            <li key={id.clone()}>
                <div>
                    <p class="muted" dir="auto">{ label }</p>
                    <p dir="auto"><strong>{ name }</strong></p>
                    <p dir="auto">{ message }</p>
                </div>
                <button class="button" onclick={on_free.reform(move |_| id.clone())}>{ texts.free_place() }</button>
            </li>
        }
    };

    let list = match query.data.as_deref().map(|data| data.taken_tabs.clone()) {
        Some(taken) if taken.is_empty() => html! { <p>{ texts.no_takers() }</p> },
        Some(taken) => html! { <ul class="takers">{ for taken.into_iter().map(row) }</ul> },
        None => html! { <p>{ query.error.is_none().then_some(texts.loading()) }</p> },
    };
    html! {
        <Dialog title={texts.takers()} {on_close}>
            if let Some(error) = action.error().or(query.error) {
                <Alert {error} />
            }
            { list }
        </Dialog>
    }
}
