use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The honeypot. Nobody sees, hears, reaches or autofills what is `hidden`.
#[derive(Clone)]
pub struct Trap(NodeRef);

#[hook]
pub fn use_trap() -> Trap {
    Trap(use_node_ref())
}

impl Trap {
    pub fn view(&self) -> Html {
        html! { <input ref={&self.0} name="trap" hidden=true tabindex="-1" autocomplete="off" /> }
    }

    pub fn value(&self) -> Option<String> {
        self.0.cast::<HtmlInputElement>().map(|input| input.value())
    }
}
