//! The form token. It is good from a few seconds after issue until some hours after, both timed from receipt.

use std::cell::{Cell, RefCell};

use gloo_timers::future::TimeoutFuture;
use gloo_utils::window;
use kibo_web::api::{Error, Result, request};
use kibo_web::dates;
use kibo_web::texts::Texts;

use crate::board::BoardContext;
use crate::operations::{FormToken, form_token};

/// The share of a token's life after which it is replaced.
const NEAR_ITS_END: f64 = 0.9;

#[derive(PartialEq)]
pub enum Purpose {
    Note,
    /// The wait that comes with a token is for notes, so it doesn't hold up a tab.
    Tab,
}

pub struct Tokens {
    purpose: Purpose,
    board: form_token::Variables,
    held: RefCell<Option<Token>>,
    /// After a refusal the server is asked first, which is free. A try would count, and lengthen the wait.
    must_ask: Cell<bool>,
}

#[derive(Clone)]
struct Token {
    value: String,
    valid_from: f64,
    life_ms: f64,
    received: Clocks,
}

#[derive(Clone, Copy)]
struct Clocks {
    steady: f64,
    calendar: f64,
}

impl Clocks {
    fn now() -> Self {
        Self { steady: window().performance().map_or(0.0, |clock| clock.now()), calendar: js_sys::Date::now() }
    }

    /// The steady clock stands still while a phone sleeps, and the calendar can be set back. Neither runs slow
    /// when the other does.
    fn elapsed_ms(self) -> f64 {
        let now = Self::now();
        (now.steady - self.steady).max(now.calendar - self.calendar)
    }
}

impl Tokens {
    pub fn new(context: &BoardContext, purpose: Purpose) -> Self {
        let board = form_token::Variables { link: context.link.clone(), board_id: context.board_id.clone() };
        Self { purpose, board, held: RefCell::default(), must_ask: Cell::default() }
    }

    /// Fetches a token, and fails with the wait if a note would be refused now.
    pub async fn ask(&self, texts: &Texts) -> Result<()> {
        let issued = request::<FormToken>(self.board.clone()).await?.form_token;
        // A token in hand has waited its seconds already.
        if self.usable().is_none() {
            let received = Clocks::now();
            self.held.replace(Some(Token {
                value: issued.token,
                valid_from: received.steady + issued.min_age_seconds as f64 * 1000.0,
                life_ms: issued.max_age_seconds as f64 * 1000.0,
                received,
            }));
        }
        let wait = if self.purpose == Purpose::Note { issued.wait_seconds } else { 0 };
        self.must_ask.set(wait > 0);
        match u32::try_from(wait) {
            Ok(seconds @ 1..) => Err(Error::local(texts.must_wait(dates::after_waiting(seconds, texts)), None)),
            _ => Ok(()),
        }
    }

    /// A token that the server takes now. For someone quick, that means waiting a moment.
    pub async fn wait_until_valid(&self, texts: &Texts) -> Result<Option<String>> {
        if self.must_ask.get() || self.usable().is_none() {
            self.ask(texts).await?;
        }
        let Some(token) = self.usable() else { return Ok(None) };
        TimeoutFuture::new((token.valid_from - Clocks::now().steady).ceil() as u32).await;
        Ok(Some(token.value))
    }

    pub fn note_refusal(&self, error: &Error) {
        self.must_ask.set(true);
        let may_be_the_token = error.has_code("BAD_REQUEST") && error.field().is_none();
        if may_be_the_token {
            self.held.take();
        }
    }

    fn usable(&self) -> Option<Token> {
        self.held.borrow().clone().filter(|token| token.received.elapsed_ms() < token.life_ms * NEAR_ITS_END)
    }
}
