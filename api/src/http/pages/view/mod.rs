//! `/v/<key>`: what the team has published, as plain HTML for old phones, paper and a screen in the hallway.

mod display;
mod fit;
mod item;
pub mod measure;
mod sheets;

use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use chrono::NaiveDate;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QueryTrait};

use self::item::Item;
use super::site::Site;
use super::{OWN_SCRIPTS, headers, page};
use crate::closed_days;
use crate::dates;
use crate::entity::post::{self, Column, Placement};
use crate::entity::{board, kita, post_board};
use crate::http::body::reserved;
use crate::http::route::Call;
use crate::kitas::link::Link;
use crate::kitas::view_key::{self, Viewer};
use crate::kitas::{access, boards};
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::platform::share::{Reservation, Slot};
use crate::translation::{self, SHORT_WAIT};
use crate::visibility::{Reader, shown_to_groups};

/// A text is held as a row, as an item and as HTML.
const COPIES: usize = 3;
const MOST_MEMORY: usize = 16 << 20;

pub fn router() -> Router<App> {
    Router::new()
        .route("/plain/{link}", get(from_link))
        .route("/v/{key}", get(|call, site, Path(key)| serve(call, site, key, String::new())))
        .route("/v/{key}/", get(|call, site, Path(key)| serve(call, site, key, String::new())))
        .route("/v/{key}/{*variant}", get(|call, site, Path((key, variant))| serve(call, site, key, variant)))
}

/// What every variant knows.
struct View<'a> {
    call: &'a Call,
    site: Site,
    viewer: Viewer,
    boards: Vec<board::Model>,
    /// `/v/<key>`.
    root: String,
    /// The `boards` that the address has chosen, as a part of a query.
    chosen: String,
    today: NaiveDate,
    /// Newest first.
    notices: Vec<post::Model>,
    _memory: Reservation,
}

/// Where a phone that can't run the app is sent.
async fn from_link(call: Call, site: Site, Path(link): Path<String>) -> Response {
    let redirect = async {
        let (link, slot) = (Link::parse(&link)?, call.admit().await?);
        let kita = slot.run(access::kita_behind(&call.app, &link)).await?;
        Ok(Redirect::temporary(&format!("{}?lang={}", view_key::path(kita.id, &link), site.language.tag())))
    };
    redirect.await.map_or_else(|error| refusal(&call, site, error), IntoResponse::into_response)
}

async fn serve(call: Call, site: Site, key: String, variant: String) -> Response {
    let answer = async {
        let slot = call.admit().await?;
        let html = async {
            let view = View::load(&call, &slot, site.clone(), &key).await?;
            match variant.trim_end_matches('/') {
                "" => view.all().await,
                "week" => view.week().await,
                "year" => view.year().await,
                "display" => view.display().await,
                other => view.door(other.strip_prefix("notices/").ok_or(Error::NotFound)?).await,
            }
        };
        let html = slot.clone().run(html).await?;
        call.charge_for_size(html.len());
        Ok((headers(OWN_SCRIPTS), Html(reserved(&slot, html.into())?)).into_response())
    };
    answer.await.unwrap_or_else(|error| refusal(&call, site, error))
}

fn refusal(call: &Call, site: Site, error: Error) -> Response {
    #[derive(Template)]
    #[template(path = "pages/view/refusal.html")]
    struct Refusal {
        site: Site,
        message: String,
    }
    error.record(&call.app.metrics);
    let message = match error {
        Error::NotFound => site.say(texts::view_gone()),
        _ => error.message(site.language, &call.app.config),
    };
    let status = StatusCode::from_u16(error.code().1).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let wait = error.retry_after_seconds().map(|seconds| [(RETRY_AFTER, seconds)]);
    (status, wait, page(&Refusal { site, message }, OWN_SCRIPTS)).into_response()
}

impl<'a> View<'a> {
    async fn load(call: &'a Call, slot: &Slot, site: Site, key: &str) -> Result<Self> {
        // Copied out of a chat, it brings punctuation along.
        let key: String = key.chars().filter(char::is_ascii_alphanumeric).collect();
        let (app, board_ids) = (&call.app, call.board_ids()?);
        let viewer = Viewer::of(app, &key).await?;
        let notices = Reader::Viewer(&viewer).posts(app.now());
        let notices = notices
            .apply_if(board_ids.as_deref(), |notices, ids| notices.filter(shown_to_groups(viewer.kita().id, ids)));
        let notices = notices.order_by_desc(Column::PublishAt).order_by_desc(Column::Id);
        let notices = closed_days::left_out_of(app, notices.all(app.db.reader()).await?).await?;
        let bytes = notices.iter().map(post::Model::text_bytes).sum();
        call.charge_for_size(bytes);
        let _memory = slot.reserve(MOST_MEMORY.min(bytes * COPIES))?;
        let listed = board_ids.map(|ids| ids.iter().map(ToString::to_string).collect::<Vec<_>>().join(","));
        Ok(Self {
            call,
            site,
            boards: boards::of_kita(app.db.reader(), viewer.kita().id).await?,
            viewer,
            root: format!("/v/{key}"),
            chosen: listed.map(|ids| format!("&boards={ids}")).unwrap_or_default(),
            today: app.config.calendar.day_of(app.now()),
            notices,
            _memory,
        })
    }

    fn kita(&self) -> &kita::Model {
        self.viewer.kita()
    }

    async fn all(&self) -> Result<String> {
        #[derive(Template)]
        #[template(path = "pages/view/all.html")]
        struct All<'a> {
            view: &'a View<'a>,
            sections: [(String, Vec<Item>); 4],
        }
        let items = self.items(self.notices.iter().collect()).await?;
        let of = |wanted: &dyn Fn(&Item) -> bool| Vec::from_iter(items.iter().filter(|item| wanted(item)).cloned());
        let is_date = |item: &Item| item.event.is_some() && item.placement != Placement::Urgent;
        let mut dates = of(&is_date);
        dates.sort_by_key(Item::start);
        let sections = [
            (texts::view_urgent(), of(&|item| item.placement == Placement::Urgent)),
            (texts::view_news(), of(&|item| !is_date(item) && item.placement == Placement::News)),
            (texts::view_dates(), dates),
            (texts::view_info(), of(&|item| !is_date(item) && item.placement == Placement::Info)),
        ];
        render(&All { view: self, sections: sections.map(|(title, items)| (self.site.say(title), items)) })
    }

    /// In the reader's language, where a translation is at hand.
    async fn items(&self, notices: Vec<&post::Model>) -> Result<Vec<Item>> {
        self.items_in(notices.into_iter().map(|notice| (notice, self.site.language)).collect(), SHORT_WAIT).await
    }

    async fn items_in(&self, wanted: Vec<(&post::Model, Language)>, patience: Duration) -> Result<Vec<Item>> {
        let Call { app, caller, .. } = self.call;
        let translated = translation::of_notices(app, caller, self.kita(), &wanted, patience).await?;
        let shared = self.shared_boards().await?;
        let item = |((notice, language), translated)| Item::new(self, notice, translated, language, &shared);
        Ok(wanted.into_iter().zip(translated).map(item).collect())
    }

    /// Each notice that is for chosen boards, with each of those.
    async fn shared_boards(&self) -> Result<Vec<post_board::Model>> {
        let board_ids = self.boards.iter().map(|board| board.id);
        let rows = post_board::Entity::find().filter(post_board::Column::BoardId.is_in(board_ids));
        Ok(rows.all(self.call.app.db.reader()).await?)
    }

    /// Of a variant, in the same language and for the same boards.
    fn address(&self, variant: &str) -> String {
        format!("{}{variant}?lang={}{}", self.root, self.site.language.tag(), self.chosen)
    }

    /// What a reader under last year's link must know.
    fn ending(&self) -> Option<String> {
        let last_day = self.call.app.config.calendar.last_day_before(self.viewer.ends_at?);
        Some(self.site.say(texts::view_ends(dates::day(last_day, self.site.language))))
    }

    fn as_of(&self) -> String {
        let now = self.call.app.now().with_timezone(&self.call.app.config.calendar.0);
        self.site.say(texts::view_as_of(now.format("%d.%m.%Y %H:%M")))
    }
}

fn render(template: &impl Template) -> Result<String> {
    template.render().map_err(Error::unavailable)
}
