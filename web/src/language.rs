//! Which language an app speaks: the one chosen, else the browser's, else German. Only that one is loaded.

use gloo_utils::{document_element, window};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::api::TIMEOUT_MS;
use crate::browser::{history, storage};
use crate::texts::{LoadError, Texts};

/// How long the start waits for the preferred language, if the page has come in another.
const PATIENCE_MS: u32 = 3_000;

/// A line of `locales/languages.txt`. The first is the default.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Language(usize);

include!(concat!(env!("OUT_DIR"), "/language.rs"));

impl Language {
    /// The one of `offered` that a tag such as `en-GB` names.
    pub fn from_tag(tag: &str, offered: &[Self]) -> Option<Self> {
        let primary = tag.split('-').next()?;
        offered.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The API client takes its `Accept-Language` from the page, too.
    fn apply_to_page(self) {
        let page = document_element();
        page.set_attribute("lang", self.tag()).ok();
        page.set_attribute("dir", self.direction()).ok();
    }
}

/// The languages of one app.
#[derive(Clone, Copy, PartialEq)]
pub struct LanguageSettings {
    /// Where the choice is stored. Each app has its own, since they offer different languages.
    pub slot: &'static str,
    pub offered: &'static [Language],
}

impl LanguageSettings {
    pub fn preferred(self) -> Language {
        let of_browser = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
        let mut tags = storage::get(self.slot).into_iter().chain(of_browser);
        tags.find_map(|tag| Language::from_tag(&tag, self.offered)).unwrap_or_default()
    }

    /// The page's own language stands in for one that doesn't arrive, since the service worker keeps it with the page.
    pub async fn first_texts(self) -> Result<&'static Texts, LoadError> {
        let (preferred, tag) = (self.preferred(), document_element().get_attribute("lang").unwrap_or_default());
        let of_page = Language::from_tag(&tag, self.offered).unwrap_or(preferred);
        if of_page != preferred
            && let Ok(texts) = Texts::load_within(preferred, PATIENCE_MS).await
        {
            return Ok(texts);
        }
        Texts::load(of_page).await
    }

    /// Takes over the choice that a link from the front page brings. It leaves the address, or a reload would repeat it.
    pub fn adopt_choice(self) {
        let location = window().location();
        if let Some(tag) = location.search().unwrap_or_default().strip_prefix("?lang=") {
            storage::set(self.slot, tag);
            history::replace_with(&location.pathname().unwrap_or_default());
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Languages {
    pub texts: &'static Texts,
    pub offered: &'static [Language],
    /// How many choices in a row could not be loaded.
    pub failures: u32,
    pub choose: Callback<Language>,
}

impl PartialEq for Texts {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

#[derive(PartialEq, Properties)]
pub struct LanguageProviderProps {
    pub settings: LanguageSettings,
    pub initial: &'static Texts,
    pub children: Html,
}

#[component]
pub fn LanguageProvider(LanguageProviderProps { settings, initial, children }: &LanguageProviderProps) -> Html {
    let state = use_state(|| (*initial, 0));
    let latest_choice = use_mut_ref(|| settings.preferred());
    let (texts, failures) = *state;
    texts.language.apply_to_page();
    let (slot, set_state) = (settings.slot, state.setter());
    // If another language stands in, the preferred one may only be slow.
    let (preferred, set_late) = (latest_choice.clone(), state.setter());
    use_effect_with((), move |()| {
        let language = *preferred.borrow();
        spawn_local(async move {
            if language != texts.language
                && let Ok(texts) = Texts::load(language).await
                && *preferred.borrow() == language
            {
                set_late.set((texts, 0));
            }
        });
    });
    let choose = use_callback((texts, failures), move |language: Language, &(texts, failures)| {
        let (set_state, latest_choice) = (set_state.clone(), latest_choice.clone());
        latest_choice.replace(language);
        storage::set(slot, language.tag());
        spawn_local(async move {
            match Texts::load_within(language, TIMEOUT_MS).await {
                _ if *latest_choice.borrow() != language => {}
                Ok(texts) => set_state.set((texts, 0)),
                Err(LoadError::Outdated) => drop(window().location().reload()),
                Err(LoadError::Unreachable) => set_state.set((texts, failures + 1)),
            }
        });
    });
    let context = Languages { texts, offered: settings.offered, failures, choose };
    html! { <ContextProvider<Languages> {context}>{ children.clone() }</ContextProvider<Languages>> }
}

#[hook]
pub fn use_languages() -> Languages {
    use_context().unwrap_throw()
}

#[hook]
pub fn use_texts() -> &'static Texts {
    use_languages().texts
}
