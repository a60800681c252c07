//! A form that keeps what is typed into its inputs, and hands it to a task.

use kibo_web::api::Error;
use kibo_web::form::use_draft;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Field, Form};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::task::{Task, Values, use_runner_for};

#[derive(Clone, Default, PartialEq)]
pub struct TaskFormContext {
    pub values: Values,
    pub error: Option<Error>,
    on_change: Callback<(String, String)>,
}

impl TaskFormContext {
    pub fn setter(&self, name: &str) -> Callback<String> {
        let name = name.to_owned();
        self.on_change.reform(move |value| (name.clone(), value))
    }
}

/// The `TaskForm` around this component.
#[hook]
pub fn use_task_form() -> TaskFormContext {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct TaskFormProps {
    pub submit: AttrValue,
    pub task: Task,
    #[prop_or_default]
    pub initial: Values,
    /// The name under which its draft is stored, until it is sent or cancelled. Not for a form with a password.
    #[prop_or_default]
    pub draft: Option<String>,
    #[prop_or_default]
    pub dangerous: bool,
    #[prop_or_default]
    pub on_cancel: Option<Callback<()>>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TaskForm(props: &TaskFormProps) -> Html {
    let (texts, initial) = (use_texts(), use_memo((), |()| props.initial.clone()));
    let draft = use_draft(props.draft.as_deref(), (*initial).clone());
    let runner = use_runner_for(&draft);
    let on_change = use_callback(draft.clone(), |(name, value): (String, String), draft| {
        draft.set(&draft.get().with(&name, value))
    });
    if let Some(choice) = draft.choice_about_unconfirmed(texts.draft_may_be_up(), texts) {
        return choice;
    }
    let (busy, error, banner) =
        (draft.is_sending(), draft.error(), draft.draft_banner(texts.your_draft_is_still_here(), texts));
    let context = TaskFormContext { values: draft.get(), error: error.clone(), on_change };
    let (task, cancelled) = (props.task.clone(), draft.clone());
    let on_submit = move |()| draft.begin_attempt().into_iter().for_each(|attempt| runner.submit(&task, attempt));
    let on_cancel = props.on_cancel.as_ref().map(|on_cancel| on_cancel.reform(move |()| cancelled.discard()));
    html! {
        <Form submit={&props.submit} {on_submit} {busy} {error} dangerous={props.dangerous} {on_cancel}>
            { banner }
            <ContextProvider<TaskFormContext> {context}>{ props.children.clone() }</ContextProvider<TaskFormContext>>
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
    let form = use_task_form();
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
    let is_shown = use_task_form().values.given("showPassword").is_some();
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
    let form = use_task_form();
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
    let form = use_task_form();
    let option = |(value, label): (String, Html)| {
        let checked = form.values.get(props.name) == value;
        chip("radio", props.name, checked, form.setter(props.name).reform(move |_| value.clone()), label)
    };
    chips(props.legend, props.options.iter().cloned().map(option))
}

#[derive(PartialEq, Properties)]
pub struct SeveralProps {
    pub name: &'static str,
    pub legend: AttrValue,
    /// Each id, with its label.
    pub options: Vec<(String, Html)>,
}

/// Any of several, as chips. Those with one name add to the same list.
#[component]
pub fn Several(props: &SeveralProps) -> Html {
    let form = use_task_form();
    let ticked = form.values.list(props.name);
    let option = |(id, label): (String, Html)| {
        let others = toggled(&ticked, &id).join(" ");
        chip(
            "checkbox",
            props.name,
            ticked.contains(&id),
            form.setter(props.name).reform(move |_| others.clone()),
            label,
        )
    };
    chips(&props.legend, props.options.iter().cloned().map(option))
}

/// The list without this item, or with it if it was missing.
pub fn toggled<T: Clone + PartialEq>(list: &[T], item: &T) -> Vec<T> {
    list.iter().filter(|other| *other != item).chain((!list.contains(item)).then_some(item)).cloned().collect()
}

pub fn chips(legend: &str, chips: impl Iterator<Item = Html>) -> Html {
    html! { <fieldset><legend>{ legend }</legend><div class="choices">{ for chips }</div></fieldset> }
}

/// Its `kind` is `radio` or `checkbox`.
pub fn chip(kind: &'static str, name: &'static str, checked: bool, onchange: Callback<Event>, label: Html) -> Html {
    html! { <label class="choice"><input type={kind} {name} {checked} {onchange} /><span class="chip">{ label }</span></label> }
}
