//! Which language an app speaks: the one chosen, else the browser's, else German.

use gloo_utils::{document_element, window};
use yew::prelude::*;

use crate::browser::{history, storage};
use crate::texts::{self, Texts};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Language {
    #[default]
    German,
    English,
    Turkish,
    Ukrainian,
    Arabic,
}

impl Language {
    pub const ALL: &[Self] = &[Self::German, Self::English, Self::Turkish, Self::Ukrainian, Self::Arabic];

    pub fn texts(self) -> &'static Texts {
        match self {
            Self::German => &texts::de::TEXTS,
            Self::English => &texts::en::TEXTS,
            Self::Turkish => &texts::tr::TEXTS,
            Self::Ukrainian => &texts::uk::TEXTS,
            Self::Arabic => &texts::ar::TEXTS,
        }
    }

    /// The one of `offered` that a tag such as `en-GB` names.
    pub fn from_tag(tag: &str, offered: &[Self]) -> Option<Self> {
        let primary = tag.split('-').next()?;
        offered.iter().copied().find(|language| language.texts().tag.eq_ignore_ascii_case(primary))
    }

    fn preferred(slot: &str, offered: &[Self]) -> Self {
        let of_browser = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
        let mut tags = storage::get(slot).into_iter().chain(of_browser);
        tags.find_map(|tag| Self::from_tag(&tag, offered)).unwrap_or_default()
    }

    /// The API client takes its `Accept-Language` from the page, too.
    fn apply_to_page(self) {
        let page = document_element();
        page.set_attribute("lang", self.texts().tag).ok();
        page.set_attribute("dir", self.texts().direction).ok();
    }
}

/// Takes over the choice that a link from the front page brings. It leaves the address, or a reload would repeat it.
pub fn adopt_choice(slot: &str) {
    let location = window().location();
    if let Some(tag) = location.search().unwrap_or_default().strip_prefix("?lang=") {
        storage::set(slot, tag);
        history::replace_with(&location.pathname().unwrap_or_default());
    }
}

#[derive(Clone, PartialEq)]
pub struct Languages {
    pub current: Language,
    pub offered: &'static [Language],
    pub choose: Callback<Language>,
}

#[derive(PartialEq, Properties)]
pub struct LanguageProviderProps {
    /// Where the choice is stored. Each app has its own, since they offer different languages.
    pub slot: &'static str,
    pub offered: &'static [Language],
    pub children: Html,
}

#[component]
pub fn LanguageProvider(props: &LanguageProviderProps) -> Html {
    let current = use_state(|| Language::preferred(props.slot, props.offered));
    current.apply_to_page();
    let choose = use_callback((props.slot, current.setter()), |language: Language, (slot, current)| {
        storage::set(slot, language.texts().tag);
        current.set(language);
    });
    let context = Languages { current: *current, offered: props.offered, choose };
    html! { <ContextProvider<Languages> {context}>{ props.children.clone() }</ContextProvider<Languages>> }
}

#[hook]
pub fn use_language() -> Language {
    use_context::<Languages>().map(|languages| languages.current).unwrap_or_default()
}

#[hook]
pub fn use_texts() -> &'static Texts {
    use_language().texts()
}
