//! Whom a push service can turn to: the `sub` of the VAPID token.

use url::Url;

use crate::platform::config::Config;
use crate::platform::network::is_loopback;

pub fn of(config: &Config) -> String {
    match (&config.operator_email, config.public_url.scheme()) {
        (Some(address), _) => format!("mailto:{}", address.as_str()),
        (None, "https") => config.url(""),
        (None, _) => format!("mailto:{}", config.mail_from.email),
    }
}

pub fn is_local(config: &Config) -> bool {
    let contact = of(config);
    match contact.rsplit_once('@') {
        Some((_, domain)) => is_loopback(domain),
        None => Url::parse(&contact).is_ok_and(|url| url.host_str().is_some_and(is_loopback)),
    }
}
