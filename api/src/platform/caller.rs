//! What a request says about its sender, and the cookies that the answer hands back.

use chrono::TimeDelta;
use cookie::{Cookie, CookieJar, SameSite};
use parking_lot::Mutex;

use super::config::Config;
use super::language::Language;
use super::network::Network;

pub struct Caller {
    pub network: Network,
    pub language: Language,
    pub user_agent: String,
    pub api_token: Option<String>,
    pub cookies: Cookies,
}

#[derive(Default)]
pub struct Cookies(Mutex<CookieJar>);

impl Cookies {
    pub fn sent_in<'a>(header_lines: impl Iterator<Item = &'a str>) -> Self {
        let mut jar = CookieJar::new();
        header_lines.flat_map(Cookie::split_parse).flatten().for_each(|cookie| jar.add_original(cookie.into_owned()));
        Self(Mutex::new(jar))
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.0.lock().get(name).map(|cookie| cookie.value().to_owned())
    }

    pub fn set(&self, name: &str, value: &str, life: TimeDelta, config: &Config) {
        let cookie = Cookie::build((name.to_owned(), value.to_owned()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(config.public_url.scheme() == "https")
            .max_age(cookie::time::Duration::seconds(life.num_seconds()));
        self.0.lock().add(cookie);
    }

    pub fn remove(&self, name: &str, config: &Config) {
        self.set(name, "", TimeDelta::zero(), config);
    }

    /// The values for `Set-Cookie`.
    pub fn changes(&self) -> Vec<String> {
        self.0.lock().delta().map(ToString::to_string).collect()
    }
}
