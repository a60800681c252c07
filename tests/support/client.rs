use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::header::{CONTENT_TYPE, COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, Request, Response};
use cookie::{Cookie, CookieJar};
use kibo::platform::app::App;
use kibo::platform::clock::{Clock, SystemClock};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tower::ServiceExt;

use super::{Answer, Server, TestApp};

/// One browser. The methods that return `Self` give a variant of it, which shares its cookies.
#[derive(Clone)]
pub struct Client {
    pub(super) app: App,
    pub(super) clock: Arc<dyn Clock>,
    target: Target,
    pub address: IpAddr,
    headers: HeaderMap,
    cookies: Arc<Mutex<CookieJar>>,
}

#[derive(Clone)]
enum Target {
    Router(Router),
    Process(reqwest::Client, String),
}

impl Client {
    pub(super) fn new(app: &TestApp) -> Self {
        static NEXT_ADDRESS: AtomicU32 = AtomicU32::new(Ipv4Addr::new(198, 18, 0, 1).to_bits());
        Self {
            app: App::clone(app),
            clock: app.clock.clone(),
            target: Target::Router(app.router()),
            address: Ipv4Addr::from_bits(NEXT_ADDRESS.fetch_add(1, Ordering::Relaxed)).into(),
            headers: HeaderMap::new(),
            cookies: Arc::default(),
        }
    }

    /// Connecting from this address.
    pub fn at(&self, address: &str) -> Self {
        Self { address: address.parse().unwrap(), ..self.clone() }
    }

    /// With one more header line in every request.
    pub fn header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.append(name.parse::<HeaderName>().unwrap(), HeaderValue::from_bytes(value.as_bytes()).unwrap());
        client
    }

    pub fn language(&self, preferences: &str) -> Self {
        self.header("accept-language", preferences)
    }

    /// Talking to a restarted or a second instance.
    pub fn on(&self, app: &TestApp) -> Self {
        Self { app: App::clone(app), target: Target::Router(app.router()), ..self.clone() }
    }

    /// Talking to a real process, as if through a proxy on its machine.
    pub fn through(&self, server: &Server) -> Self {
        let target = Target::Process(server.http.clone(), server.url.clone());
        Self { target, clock: Arc::new(SystemClock), ..self.header("x-forwarded-for", &self.address.to_string()) }
    }

    pub fn cookie(&self, name: &str) -> Option<Cookie<'static>> {
        self.cookies.lock().get(name).cloned()
    }

    /// Another browser on the same network, whose only cookie is this one.
    pub fn with_cookie(&self, name: &str, value: &str) -> Self {
        let mut jar = CookieJar::new();
        jar.add((name.to_owned(), value.to_owned()));
        Self { cookies: Arc::new(Mutex::new(jar)), ..self.clone() }
    }

    pub async fn query(&self, document: &str) -> Answer {
        self.graphql(document, json!({})).await
    }

    pub async fn graphql(&self, document: &str, variables: Value) -> Answer {
        self.post("/graphql", "application/json", json!({ "query": document, "variables": variables }).to_string())
            .await
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, content_type: &str, body: impl Into<Vec<u8>>) -> Answer {
        self.header(CONTENT_TYPE.as_str(), content_type).send(Method::POST, path, body).await
    }

    pub async fn send(&self, method: Method, path: &str, body: impl Into<Vec<u8>>) -> Answer {
        let mut headers = self.headers.clone();
        let cookies: Vec<_> = self.cookies.lock().iter().map(|cookie| cookie.stripped().to_string()).collect();
        if !cookies.is_empty() {
            headers.append(COOKIE, cookies.join("; ").parse().unwrap());
        }
        let response = match &self.target {
            Target::Router(router) => {
                let peer = ConnectInfo(SocketAddr::new(self.address, 50_000));
                let mut request = Request::builder().method(method).uri(path).extension(peer);
                *request.headers_mut().unwrap() = headers;
                router.clone().oneshot(request.body(Body::from(body.into())).unwrap()).await.unwrap()
            }
            Target::Process(http, url) => {
                let request = http.request(method, format!("{url}{path}")).headers(headers).body(body.into());
                Response::from(request.send().await.unwrap()).map(Body::new)
            }
        };
        let (head, body) = response.into_parts();
        self.keep_cookies(&head.headers);
        Answer::new(head, &to_bytes(body, usize::MAX).await.unwrap())
    }

    /// Only `Max-Age=0` ends a cookie, so that tests see the server's own expiry.
    fn keep_cookies(&self, headers: &HeaderMap) {
        let mut jar = self.cookies.lock();
        for line in headers.get_all(SET_COOKIE) {
            let cookie = Cookie::parse(line.to_str().unwrap().to_owned()).unwrap();
            if cookie.max_age().is_some_and(|age| age.is_zero()) { jar.remove(cookie) } else { jar.add(cookie) }
        }
    }
}
