use kibo_web::ui::Icon;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::sign_in::SignInPage;
use crate::changes::use_data;
use crate::icons;
use crate::operations::{Session, SignOut, session, sign_out};
use crate::route::Route;
use crate::task::send;
use crate::ui::{Button, Link, Page};
use crate::wording::use_wording;

/// Shows its children to those who are signed in. Others sign in at the same address, so a mail's link isn't lost.
#[component]
pub fn Gate(props: &ChildrenProps) -> Html {
    let t = use_wording();
    let session = use_data::<Session>(session::Variables);
    let Some(data) = session.data else { return html! { <Page>{ session.placeholder }</Page> } };
    if data.viewer.is_none() {
        return html! { <SignInPage sign_up_open={data.instance.sign_up_open} /> };
    }
    let sign_out = send::<SignOut>(sign_out::Variables).then(|_| Route::Home.visit());
    html! {
        <>
            <nav class="account-bar" aria-label={t("Ihr Konto", "Your account")}>
                <Link to={Route::Kitas}>{ icons::HOUSE.with(t("Kitas", "Kitas")) }</Link>
                <Link to={Route::Account}>{ Icon::PERSON.with(t("Konto", "Account")) }</Link>
                <Button class="" label={t("Abmelden", "Sign out")} task={sign_out} />
            </nav>
            { props.children.clone() }
        </>
    }
}
