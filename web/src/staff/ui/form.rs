//! A form that keeps what is typed into its inputs, and hands it to a task.

use std::rc::Rc;

use kibo_web::api::Error;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Field, Form};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::task::{Task, Values, use_runner};

impl Reducible for Values {
    type Action = (String, String);

    fn reduce(self: Rc<Self>, (name, value): Self::Action) -> Rc<Self> {
        Rc::unwrap_or_clone(self).with(&name, value).into()
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct FormState {
    pub values: Values,
    pub error: Option<Error>,
    on_change: Callback<(String, String)>,
}

impl FormState {
    pub fn setter(&self, name: &str) -> Callback<String> {
        let name = name.to_owned();
        self.on_change.reform(move |value| (name.clone(), value))
    }
}

/// The `TaskForm` around this component.
#[hook]
pub fn use_form() -> FormState {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct TaskFormProps {
    pub submit: AttrValue,
    pub task: Task,
    #[prop_or_default]
    pub initial: Values,
    #[prop_or_default]
    pub dangerous: bool,
    #[prop_or_default]
    pub on_cancel: Option<Callback<()>>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TaskForm(props: &TaskFormProps) -> Html {
    let runner = use_runner();
    let values = use_reducer(|| props.initial.clone());
    let on_change = use_callback(values.dispatcher(), |change, values| values.dispatch(change));
    let (busy, error) = (runner.is_busy(), runner.error());
    let context = FormState { values: (*values).clone(), error: error.clone(), on_change };
    let task = props.task.clone();
    let on_submit = move |()| runner.run(&task, (*values).clone());
    html! {
        <Form submit={&props.submit} {on_submit} {busy} {error} dangerous={props.dangerous} on_cancel={props.on_cancel.clone()}>
            <ContextProvider<FormState> {context}>{ props.children.clone() }</ContextProvider<FormState>>
        </Form>
    }
}

/// As for `Field`.
#[derive(Clone, PartialEq, Properties)]
pub struct InputProps {
    pub name: &'static str,
    pub label: AttrValue,
    #[prop_or("text")]
    pub kind: &'static str,
    #[prop_or_default]
    pub optional: bool,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    #[prop_or_default]
    pub limit: Option<usize>,
    #[prop_or("off")]
    pub autocomplete: &'static str,
}

#[component]
pub fn Input(props: &InputProps) -> Html {
    let form = use_form();
    let InputProps { name, label, kind, optional, hint, limit, autocomplete } = props.clone();
    let (value, on_input) = (form.values.get(name), form.setter(name));
    html! { <Field {name} {label} {kind} {optional} {hint} {limit} {autocomplete} {value} {on_input} error={form.error} /> }
}

/// One's own address.
pub fn email_input(autocomplete: &'static str, texts: &'static Texts) -> Html {
    html! { <Input name="email" kind="email" label={texts.email_address()} {autocomplete} /> }
}

#[derive(PartialEq, Properties)]
pub struct PasswordProps {
    #[prop_or("password")]
    pub name: &'static str,
    #[prop_or_default]
    pub label: Option<&'static str>,
    /// One that is being chosen. It can be shown, which spares typing it twice.
    #[prop_or_default]
    pub new: bool,
}

#[component]
pub fn Password(&PasswordProps { name, label, new }: &PasswordProps) -> Html {
    let texts = use_texts();
    let is_shown = use_form().values.given("showPassword").is_some();
    let label = label.unwrap_or(texts.your_password());
    let hint = texts.password_hint();
    html! {
        if new {
            <Input {name} {label} {hint} kind={if is_shown { "text" } else { "password" }} autocomplete="new-password" />
            <Check name="showPassword" label={texts.show_password()} />
        } else {
            <Input {name} {label} kind="password" autocomplete="current-password" />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckProps {
    pub name: AttrValue,
    pub label: AttrValue,
}

#[component]
pub fn Check(CheckProps { name, label }: &CheckProps) -> Html {
    let form = use_form();
    let onchange = form.setter(name).reform(|event: Event| {
        if event.target_unchecked_into::<HtmlInputElement>().checked() { "yes".into() } else { String::new() }
    });
    html! {
        <label class="check"><input type="checkbox" checked={form.values.given(name).is_some()} {onchange} />{ label }</label>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub name: &'static str,
    pub legend: &'static str,
    /// Each value, with its label.
    pub options: Vec<(String, Html)>,
}

/// One of several, as chips.
#[component]
pub fn Choices(props: &ChoicesProps) -> Html {
    let form = use_form();
    let option = |(value, label): (String, Html)| {
        let checked = form.values.get(props.name) == value;
        chip("radio", props.name, checked, form.setter(props.name).reform(move |_| value.clone()), label)
    };
    chips(props.legend, props.options.iter().cloned().map(option))
}

pub fn chips(legend: &str, chips: impl Iterator<Item = Html>) -> Html {
    html! { <fieldset><legend>{ legend }</legend><div class="choices">{ for chips }</div></fieldset> }
}

/// Its `kind` is `radio` or `checkbox`.
pub fn chip(kind: &'static str, name: &'static str, checked: bool, onchange: Callback<Event>, label: Html) -> Html {
    html! { <label class="choice"><input type={kind} {name} {checked} {onchange} /><span class="chip">{ label }</span></label> }
}
