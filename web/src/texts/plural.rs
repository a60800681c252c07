use js_sys::Intl::PluralRules;
use js_sys::{Array, Object};

/// Unicode's plural categories. Most languages use only some.
pub enum Plural {
    One,
    Two,
    Few,
    Many,
    Other,
}

pub fn plural(locale: &str, count: usize) -> Plural {
    let category = PluralRules::new(&Array::of1(&locale.into()), &Object::new()).select(count as f64);
    match String::from(category).as_str() {
        "one" => Plural::One,
        "two" => Plural::Two,
        "few" => Plural::Few,
        "many" => Plural::Many,
        _ => Plural::Other,
    }
}
