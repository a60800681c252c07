//! An app's messages in one language. They are in `locales/`, and the build makes a method of each.

use std::fmt::Display;

use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use gloo_utils::{body, window};
use js_sys::Intl::PluralRules;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::language::Language;

type Arguments<'a> = [(&'a str, &'a dyn Display)];

pub struct Texts {
    pub language: Language,
    /// In the form that `locales/build` describes.
    patterns: Array,
    /// The same as text, for the messages without arguments.
    plain: Vec<&'static str>,
}

pub enum LoadError {
    /// Kibo has been upgraded since the page was loaded.
    Outdated,
    Unreachable,
}

impl From<JsValue> for LoadError {
    fn from(_: JsValue) -> Self {
        Self::Unreachable
    }
}

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

impl Texts {
    /// The page says where each language's file is. What is loaded stays for good, so that a text is cheap to pass on.
    pub async fn load(language: Language) -> Result<&'static Self, LoadError> {
        let address = body().get_attribute(&format!("data-texts-{}", language.tag())).unwrap_or_default();
        let response: Response = JsFuture::from(window().fetch_with_str(&address)).await?.dyn_into()?;
        if response.status() == 404 {
            return Err(LoadError::Outdated);
        }
        let patterns: Array = JsFuture::from(response.json()?).await?.dyn_into()?;
        let plain = patterns.iter().map(|pattern| &*pattern.as_string().unwrap_or_default().leak()).collect();
        Ok(Box::leak(Box::new(Self { language, patterns, plain })))
    }

    /// On a dying connection a download would hang for minutes.
    pub async fn load_within(language: Language, milliseconds: u32) -> Result<&'static Self, LoadError> {
        match select(Box::pin(Self::load(language)), TimeoutFuture::new(milliseconds)).await {
            Either::Left((outcome, _)) => outcome,
            Either::Right(_) => Err(LoadError::Unreachable),
        }
    }

    fn format(&self, index: u32, arguments: &Arguments) -> String {
        self.join(self.patterns.get(index), arguments)
    }

    fn join(&self, parts: JsValue, arguments: &Arguments) -> String {
        let argument =
            |wanted: &str| arguments.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.to_string());
        let text = |part: JsValue| match part.dyn_ref::<Array>() {
            Some(name) => argument(&name.get(0).as_string()?),
            None if part.is_string() => part.as_string(),
            None => Some(self.join(self.plural_form(&part, &argument("count")?)?, arguments)),
        };
        parts.unchecked_into::<Array>().iter().filter_map(text).collect()
    }

    /// The form for this very number, else for its plural category, else the default.
    fn plural_form(&self, forms: &JsValue, count: &str) -> Option<JsValue> {
        let rules = PluralRules::new(&Array::of1(&self.language.locale().into()), &Object::new());
        let category = rules.select(count.parse::<u32>().unwrap_or_default().into());
        [count.into(), category.into(), "*".into()]
            .iter()
            .find_map(|key| Reflect::get(forms, key).ok().filter(JsValue::is_object))
    }
}
