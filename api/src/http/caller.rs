//! From a request's connection and headers to a [`Caller`].

use std::net::SocketAddr;

use axum::extract::ConnectInfo;
use axum::http::header::{ACCEPT_LANGUAGE, AsHeaderName};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};

use crate::platform::caller::Caller;
use crate::platform::config::Config;
use crate::platform::language::Language;
use crate::platform::network::Network;

pub fn identify(request: &Parts, config: &Config) -> Caller {
    let headers = &request.headers;
    let forwarded_for: Vec<_> = headers.get_all("x-forwarded-for").iter().map(HeaderValue::as_bytes).collect();
    let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
    Caller {
        network: peer.map_or(Network::Unknown, |peer| config.proxies.resolve(peer.ip(), &forwarded_for)),
        language: header(headers, ACCEPT_LANGUAGE).map(Language::negotiate).unwrap_or_default(),
    }
}

pub fn header(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}
