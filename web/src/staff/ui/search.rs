use kibo_web::ui::Field;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SearchProps {
    pub label: &'static str,
    pub on_search: Callback<String>,
}

/// It asks once typing has paused, since requests have a budget too.
#[component]
pub fn Search(props: &SearchProps) -> Html {
    const PAUSE_MS: u32 = 400;
    let typed = use_state(String::new);
    let on_search = props.on_search.clone();
    use_effect_with((*typed).clone(), |typed| {
        let typed = typed.clone();
        let timeout = gloo_timers::callback::Timeout::new(PAUSE_MS, move || on_search.emit(typed));
        move || drop(timeout)
    });
    let setter = typed.setter();
    html! {
        <Field name="search" kind="search" label={props.label} value={(*typed).clone()} on_input={move |text| setter.set(text)} />
    }
}
