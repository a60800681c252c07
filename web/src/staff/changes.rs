//! Keeps every screen up to date with one rule: after each change and each move to another page, all queries run again.

use std::rc::Rc;

use graphql_client::GraphQLQuery;
use kibo_web::api::Error;
use kibo_web::browser::history::use_location;
use kibo_web::browser::use_refresh;
use kibo_web::hooks::{Query, use_query};
use kibo_web::language::use_texts;
use kibo_web::ui::{Icon, Toast, banner, loading, placard};
use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::route::Route;
use crate::ui::Link;

#[derive(Clone, Default, PartialEq)]
pub struct Changes {
    /// The number of changes so far, and the page's path.
    version: (u32, String),
    /// Takes the words that confirm the change, if any.
    pub announce: Callback<Option<&'static str>>,
}

#[component]
pub fn ChangesProvider(props: &ChildrenProps) -> Html {
    let count = use_mut_ref(|| 0);
    let toast = use_state(|| None);
    let announce = use_callback((), {
        let (count, toast) = (count.clone(), toast.setter());
        move |confirmation, ()| {
            *count.borrow_mut() += 1;
            toast.set(confirmation);
        }
    });
    let location = use_location();
    let context = Changes { version: (*count.borrow(), location.pathname().unwrap_or_default()), announce };
    html! {
        <ContextProvider<Changes> {context}>
            { props.children.clone() }
            <Toast message={*toast} on_expired={move |()| toast.set(None)} />
        </ContextProvider<Changes>>
    }
}

#[hook]
pub fn use_changes() -> Changes {
    use_context().unwrap_or_default()
}

pub struct Loaded<T> {
    pub data: Option<Rc<T>>,
    pub error: Option<Error>,
    /// What to show while there is no data: that it is loading, or why it failed.
    pub placeholder: Html,
    /// Says so if the data could not be refreshed.
    pub staleness: Html,
    /// When the data came, in milliseconds since 1970.
    pub answered_at: Option<f64>,
    pub reload: Callback<()>,
}

impl<T> Loaded<T> {
    pub fn view(self, content: impl FnOnce(&T) -> Html) -> Html {
        self.data.map_or(self.placeholder, |data| content(&data))
    }
}

#[hook]
pub fn use_data<Q>(variables: Q::Variables) -> Loaded<Q::ResponseData>
where
    Q: GraphQLQuery + 'static,
    Q::Variables: Clone + PartialEq,
    Q::ResponseData: PartialEq,
{
    let texts = use_texts();
    let query = use_query::<Q>(variables);
    let Changes { version, announce } = use_changes();
    let seen = use_mut_ref(|| version.clone());
    use_refresh(query.reload.clone());
    use_effect_with((version, query.reload.clone()), move |(version, reload)| {
        if seen.replace(version.clone()) != *version {
            reload.emit(());
        }
    });
    let failed_with = |code| query.error.as_ref().is_some_and(|error| error.has_code(code));
    // This makes the gate look at the session again, and the Kita's page at the role.
    use_effect_with(failed_with("UNAUTHENTICATED") || failed_with("FORBIDDEN"), move |&has_lost_access| {
        if has_lost_access {
            announce.emit(None);
        }
    });

    let is_gone = failed_with("NOT_FOUND");
    let placeholder = match &query.error {
        None => loading(texts),
        Some(_) if is_gone => placard(
            Icon::MAGNIFIER,
            texts.not_found(),
            texts.not_found_help(),
            html! { <Link to={Route::Kitas} class="button">{ texts.to_your_kitas() }</Link> },
        ),
        Some(error) => placard(
            Icon::CLOUD_OFF,
            texts.page_is_not_loading(),
            &error.message(texts),
            html! { <button class="button primary" onclick={query.reload.reform(drop)}>{ texts.try_again() }</button> },
        ),
    };
    let staleness = html! {
        if query.error.is_some() {
            { banner(Icon::CLOUD_OFF, texts.out_of_date()) }
        }
    };
    let Query { data, error, answered_at, reload } = query;
    Loaded { data: data.filter(|_| !is_gone), error, placeholder, staleness, answered_at, reload }
}
