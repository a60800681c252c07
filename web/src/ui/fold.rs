use yew::prelude::*;

use super::Icon;

#[derive(PartialEq, Properties)]
pub struct FoldProps {
    pub icon: Icon,
    pub summary: AttrValue,
    /// Whether something was entered inside.
    pub is_filled: bool,
    /// Whether the form's error names a field inside.
    pub is_faulty: bool,
    pub children: Html,
}

/// A part of a form that unfolds on demand. It opens by itself when it has something to show, but never closes.
#[component]
pub fn Fold(props: &FoldProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), props.is_filled, props.is_faulty), |(node, is_filled, is_faulty)| {
        if let Some(details) = node.cast::<web_sys::Element>().filter(|_| *is_filled || *is_faulty) {
            details.set_attribute("open", "").ok();
        }
    });
    html! {
        <details ref={node} class="fold">
            <summary>{ props.icon.with(&props.summary) }</summary>
            <div class="stack">{ props.children.clone() }</div>
        </details>
    }
}
