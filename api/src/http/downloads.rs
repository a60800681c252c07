//! Files that are made on request.

use std::io;

use axum::Router;
use axum::body::Body;
use axum::extract::Path;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::{TryStreamExt, stream};

use super::body::reserved;
use super::connections::Busy;
use super::route::{Call, uuid};
use crate::children::access::Caregiver;
use crate::children::questions::table;
use crate::children::record;
use crate::export::{self, Format};
use crate::kitas::ended_links;
use crate::kitas::link::Link;
use crate::kitas::view_key::{self, Subscriber, Viewer};
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::calendar;
use crate::visibility::Reader;

pub fn router() -> Router<App> {
    Router::new()
        .route("/export/{file}", get(export))
        .route("/export/child/{id}", get(child))
        .route("/export/answers/{id}", get(answers))
        .route("/calendar/{link}/{file}", get(calendar))
        .route("/calendar/{file}", get(feed_by_calendar_key))
        .route("/v/{key}/calendar.ics", get(feed_by_view_key))
}

async fn export(call: Call, Path(file): Path<String>) -> Response {
    let app = &call.app;
    let download = async {
        let slot = call.admit().await?;
        check_is_own_page(&call)?;
        let (kita_id, format, extension, content_type) = match file.strip_suffix(".zip") {
            Some(kita_id) => (kita_id, Format::Zip, "zip", "application/zip"),
            None => (&*file, Format::Json, "json", "application/json"),
        };
        let (staff, member) = call.member(kita_id).await?;
        let download = (export::start(app, &staff, member.as_admin()?, format, slot).await?, Busy::with(&call.head));
        let pieces = stream::unfold(download, async |(mut pieces, busy)| Some((pieces.recv().await?, (pieces, busy))));
        let body = Body::from_stream(pieces.map_err(|_| io::Error::other("the export broke off")));
        Ok(attachment(&format!("kibo-{}.{extension}", app.config.calendar.day_of(app.now())), content_type, body))
    };
    call.answer(download.await.inspect_err(|error| app.metrics.count_refusal("export", error)))
}

async fn child(call: Call, Path(id): Path<String>) -> Response {
    let download = async {
        let (app, slot) = (&call.app, call.admit().await?);
        check_is_own_page(&call)?;
        let (staff, id) = (call.staff().await?, uuid(&id)?);
        let record = record::download(app, Caregiver::for_child(app, &staff, id).await?, id).await?;
        let file = format!("{record:#}\n");
        call.charge_for_size(file.len());
        Ok(attachment("kibo-child.json", "application/json", reserved(&slot, file.into())?))
    };
    call.answer(download.await)
}

async fn answers(call: Call, Path(id): Path<String>) -> Response {
    let download = async {
        let (app, slot) = (&call.app, call.admit().await?);
        check_is_own_page(&call)?;
        let (staff, id) = (call.staff().await?, uuid(&id)?);
        let file = table::csv(app, Caregiver::for_notice(app, &staff, id).await?, id, call.caller.language).await?;
        call.charge_for_size(file.len());
        Ok(attachment("kibo-answers.csv", "text/csv; charset=utf-8", reserved(&slot, file.into())?))
    };
    call.answer(download.await)
}

/// A foreign page must not spend a visitor's budgets by linking here.
fn check_is_own_page(call: &Call) -> Result<()> {
    match call.header("sec-fetch-site") {
        None | Some("same-origin") => Ok(()),
        Some(_) => Err(Error::Forbidden(texts::export_only_from_the_app())),
    }
}

/// `access` is the Kita's link, or the key of a card's calendar.
async fn calendar(call: Call, Path((access, file)): Path<(String, String)>) -> Response {
    let download = async {
        let slot = call.admit().await?;
        let id = file.strip_suffix(".ics").ok_or(Error::NotFound)?;
        let (app, language) = (&call.app, call.caller.language);
        let file = match Link::parse(&access) {
            Ok(link) => calendar::file(app, Reader::Parent(&link), id, language).await?,
            Err(_) => {
                let holder = view_key::holder_of_calendar_key(app, &access).await?;
                calendar::file(app, Reader::Card(&holder), id, language).await?
            }
        };
        Ok(attachment("kibo.ics", "text/calendar; charset=utf-8", reserved(&slot, file.into())?))
    };
    call.answer(download.await)
}

async fn feed_by_calendar_key(call: Call, Path(file): Path<String>) -> Response {
    let key = file.strip_suffix(".ics").unwrap_or_default();
    feed(&call, key, Subscriber::of(&call.app, key)).await
}

async fn feed_by_view_key(call: Call, Path(key): Path<String>) -> Response {
    feed(&call, &key, async { Viewer::of(&call.app, &key).await.map(Into::into) }).await
}

async fn feed(call: &Call, key: &str, subscriber: impl Future<Output = Result<Subscriber>>) -> Response {
    let (app, language) = (&call.app, call.caller.language);
    let download = async {
        let slot = call.admit().await?;
        let board_ids = call.board_ids()?;
        let feed = async {
            match subscriber.await {
                Err(Error::NotFound) if ended_links::has_ended(app, key).await? => {
                    Ok(calendar::ended_feed(app, language))
                }
                subscriber => calendar::feed(app, &subscriber?, board_ids.as_deref(), language).await,
            }
        };
        let file = slot.clone().run(feed).await?;
        call.charge_for_size(file.len());
        Ok(attachment("kibo.ics", "text/calendar; charset=utf-8", reserved(&slot, file.into())?))
    };
    call.answer(download.await)
}

fn attachment(name: &str, content_type: &str, body: impl IntoResponse) -> Response {
    ([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], body)
        .into_response()
}
