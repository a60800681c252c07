use kibo_web::browser::history;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, Masthead};
use yew::prelude::*;

use crate::route::Route;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    #[prop_or("Kibo".into())]
    pub title: AttrValue,
    #[prop_or_default]
    pub tabs: Html,
    pub children: Html,
}

#[component]
pub fn Page(props: &PageProps) -> Html {
    html! {
        <>
            <Masthead title={&props.title}>{ props.tabs.clone() }</Masthead>
            <main class="cork">{ props.children.clone() }</main>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub icon: Icon,
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// One topic, on a paper of its own.
#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    html! {
        <section class={classes!("paper", "sheet", "stack", props.class.clone())} aria-label={&props.title}>
            <h2>{ props.icon.with(&props.title) }</h2>
            { props.children.clone() }
        </section>
    }
}

/// A page with a single sheet, for one step on the way in.
pub fn entry_page(icon: Icon, title: &str, content: Html) -> Html {
    html! { <Page><Sheet {icon} title={title.to_owned()} class="narrow">{ content }</Sheet></Page> }
}

/// The server's own page, so it is no `Link`.
pub fn guide_link(texts: &Texts) -> Html {
    html! { <a href={format!("/help?lang={}", texts.language.tag())}>{ texts.staff_guide() }</a> }
}

/// An item of a list with the class `rows`.
pub fn row(key: &str, title: Html, detail: &str, actions: Html) -> Html {
    html! {
        <li {key}>
            <div class="row-text"><strong dir="auto">{ title }</strong><p class="muted">{ detail }</p></div>
            <div class="actions">{ actions }</div>
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub to: Route,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub current: bool,
    pub children: Html,
}

#[component]
pub fn Link(props: &LinkProps) -> Html {
    let href = props.to.path();
    let onclick = history::follow(href.clone());
    html! {
        <a {href} {onclick} class={props.class.clone()} aria-current={props.current.then_some("page")}>
            { props.children.clone() }
        </a>
    }
}
