use kibo_web::browser::sign_out::{clear_staff_storage, follow_session};
use kibo_web::language::use_texts;
use kibo_web::ui::{Icon, banner};
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::account_menu::AccountMenu;
use super::sign_in::SignInPage;
use crate::changes::use_data;
use crate::operations::{Session, SignOut, session, sign_out};
use crate::task::{Task, send};
use crate::ui::Page;

/// Shows its children to those who are signed in. Others sign in at the same address, so a mail's link isn't lost.
#[component]
pub fn Gate(props: &ChildrenProps) -> Html {
    let texts = use_texts();
    let session = use_data::<Session>(session::Variables);
    // Not an effect, which would run only after the children have read their drafts.
    let account_id = session.data.as_ref().map(|data| data.viewer.as_ref().map(|viewer| viewer.id.clone()));
    use_memo(account_id, |known| known.iter().for_each(|account_id| follow_session(account_id.as_deref())));
    let unknown = texts.session_unknown();
    let has_failed = session.error.is_some();
    let waiting = html! { <Page>{ has_failed.then(|| banner(Icon::INFO, unknown)) }{ session.placeholder }</Page> };
    let Some(data) = session.data else { return waiting };
    let Some(viewer) = &data.viewer else {
        // A sign-in may just have succeeded, so a failed look at the session must not show the form again. The form
        // is only hidden, and keeps what was typed.
        return html! {
            <>
                { has_failed.then_some(waiting) }
                <div class="sign-in" hidden={has_failed}><SignInPage sign_up_open={data.instance.sign_up_open} /></div>
            </>
        };
    };
    html! {
        <>
            <AccountMenu viewer={viewer.clone()} />
            <key={&*viewer.id}>{ props.children.clone() }</>
        </>
    }
}

pub fn sign_out() -> Task {
    send::<SignOut>(sign_out::Variables).then(|_| clear_staff_storage())
}
