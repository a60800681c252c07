//! The requests that are measured.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, Result, ensure};
use kibo::form_token::MIN_AGE;
use reqwest::Response;
use serde_json::{Value, json};

use crate::seed::{Board, TEXT};

const TOKEN: &str = "mutation($link: String!, $boardId: ID!) { formToken(link: $link, boardId: $boardId) { token } }";
const PIN: &str = "mutation($input: CreateNoteInput!) { createNote(input: $input) { note { id } authorKey } }";
const PAGE: &str = "query($link: String!, $boardId: ID!) { notes(link: $link, boardId: $boardId) {
    nodes { id category title text author contact createdAt expiresAt } pageInfo { hasNextPage endCursor } } }";
pub const PARENTS_APP: &str = include_str!("../../web/operations/parents/posts.graphql");
pub const SEARCH: &str = "query($link: String!, $text: String!) { search(link: $link, text: $text) {
    nodes { id category title text author contact createdAt expiresAt } pageInfo { hasNextPage endCursor } } }";
const NOTICE: &str =
    "mutation($kitaId: ID!, $notice: NoticeDraft!) { createNotice(kitaId: $kitaId, notice: $notice) { id } }";
const SIGN_IN: &str =
    "mutation($email: String!, $password: String!) { signIn(email: $email, password: $password) { status } }";

pub struct Client {
    http: reqwest::Client,
    pub address: SocketAddr,
}

/// A board with a form token that is old enough.
#[derive(Clone)]
pub struct Form {
    pub board: Board,
    token: Value,
}

impl Client {
    pub fn new(address: SocketAddr) -> Result<Self> {
        Ok(Self { http: reqwest::Client::builder().no_proxy().build()?, address })
    }

    pub async fn get(&self, path: &str, cookie: &str) -> Result<Response> {
        let request = self.http.get(format!("http://{}{path}", self.address)).header("cookie", cookie);
        Ok(request.header("x-forwarded-for", new_network().to_string()).send().await?.error_for_status()?)
    }

    /// As the team. Returns the file's id.
    pub async fn upload(&self, board: &Board, cookie: &str, file: &[u8]) -> Result<Value> {
        let request = self.http.post(format!("http://{}/upload/{}", self.address, board.kita_id));
        let request = request.header("cookie", cookie).header("x-forwarded-for", new_network().to_string());
        let mut answer: Value = request.body(file.to_vec()).send().await?.json().await?;
        ensure!(answer["id"].is_string(), "refused: {answer}");
        Ok(answer["id"].take())
    }

    pub async fn post_notice(&self, board: &Board, cookie: &str, notice: Value) -> Result<()> {
        let variables = json!({ "kitaId": board.kita_id, "notice": notice });
        accepted(self.post_as(cookie, NOTICE, variables, new_network()).await?.text().await?)
    }

    pub async fn forms(&self, boards: &[Board]) -> Result<Vec<Form>> {
        let mut forms = Vec::new();
        for board in boards {
            let variables = json!({ "link": board.link, "boardId": board.id });
            let mut answer: Value = self.post(TOKEN, variables, new_network()).await?.json().await?;
            forms.push(Form { board: board.clone(), token: answer["data"]["formToken"]["token"].take() });
        }
        tokio::time::sleep(MIN_AGE.to_std()?).await;
        Ok(forms)
    }

    pub async fn pin(&self, form: &Form) -> Result<()> {
        accepted(self.try_pin(form, new_network()).await?)
    }

    pub async fn flood(&self, form: &Form, from: IpAddr) -> Result<()> {
        let answer = self.try_pin(form, from).await?;
        if answer.contains("TOO_MANY_REQUESTS") { Ok(()) } else { accepted(answer) }
    }

    /// A board's first page. A spare variable makes it a request that the server has never answered.
    pub async fn uncached_page(&self, board: &Board) -> Result<()> {
        let variables = json!({ "link": board.link, "boardId": board.id, "spare": serial() });
        accepted(self.post(PAGE, variables, new_network()).await?.text().await?)
    }

    /// The request that the parents' app opens with.
    pub async fn start_page(&self, board: &Board) -> Result<()> {
        self.start(json!({ "link": board.link })).await
    }

    pub async fn uncached_start_page(&self, board: &Board) -> Result<()> {
        self.start(json!({ "link": board.link, "spare": serial() })).await
    }

    async fn start(&self, variables: Value) -> Result<()> {
        accepted(self.operation("", PARENTS_APP, "Start", variables).await?.text().await?)
    }

    pub async fn operation(&self, cookie: &str, document: &str, name: &str, variables: Value) -> Result<Response> {
        self.send(cookie, json!({ "operationName": name, "query": document, "variables": variables }), new_network())
            .await
    }

    /// Returns how many posts its first page has.
    pub async fn search(&self, board: &Board, text: &str) -> Result<usize> {
        let variables = json!({ "link": board.link, "text": text });
        let answer: Value = self.post(SEARCH, variables, new_network()).await?.json().await?;
        answer["data"]["search"]["nodes"].as_array().map(Vec::len).with_context(|| format!("refused: {answer}"))
    }

    /// Returns the session's cookie.
    pub async fn sign_in(&self, email: &str, password: &str) -> Result<String> {
        let answer = self.post(SIGN_IN, json!({ "email": email, "password": password }), new_network()).await?;
        let cookie = answer.headers().get("set-cookie").context("the sign-in has failed")?.to_str()?;
        Ok(cookie.split(';').next().unwrap_or_default().to_owned())
    }

    pub async fn try_pin(&self, Form { board, token }: &Form, from: IpAddr) -> Result<String> {
        let input = json!({
            "link": board.link,
            "boardId": board.id,
            "formToken": token,
            "title": format!("Matschhose {}", serial()),
            "text": TEXT,
            "contact": "Fach 12",
        });
        Ok(self.post(PIN, json!({ "input": input }), from).await?.text().await?)
    }

    async fn post(&self, query: &str, variables: Value, from: IpAddr) -> Result<Response> {
        self.post_as("", query, variables, from).await
    }

    pub async fn post_as(&self, cookie: &str, query: &str, variables: Value, from: IpAddr) -> Result<Response> {
        self.send(cookie, json!({ "query": query, "variables": variables }), from).await
    }

    async fn send(&self, cookie: &str, body: Value, from: IpAddr) -> Result<Response> {
        let request = self.http.post(format!("http://{}/graphql", self.address));
        let request = request.header("cookie", cookie).header("x-forwarded-for", from.to_string());
        Ok(request.json(&body).send().await?)
    }
}

pub fn accepted(answer: String) -> Result<()> {
    ensure!(!answer.contains("\"errors\""), "refused: {answer}");
    Ok(())
}

pub async fn data(answer: Response) -> Result<Value> {
    let mut answer: Value = answer.json().await?;
    ensure!(answer["errors"].is_null(), "refused: {answer}");
    Ok(answer["data"].take())
}

pub fn serial() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// From the reserved 240.0.0.0/4. It is only ever a header's value.
pub fn new_network() -> IpAddr {
    Ipv4Addr::from_bits((240 << 24) + serial()).into()
}

/// An odd step visits every /64, in ever other /56s.
pub fn in_one_48(number: usize) -> IpAddr {
    Ipv6Addr::new(0x2001, 0xdb8, 1, (number * 257) as u16, 0, 0, 0, 1).into()
}
