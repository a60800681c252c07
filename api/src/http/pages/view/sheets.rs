//! The three sheets of A4.

use askama::Template;
use chrono::{Datelike, Days, NaiveDate, Weekday};
use url::form_urlencoded;

use super::fit::{Area, Fitted};
use super::item::Item;
use super::{View, render};
use crate::closed_days;
use crate::dates::day;
use crate::entity::content::{Event, ReadyMadeKind};
use crate::entity::post::{self, Placement};
use crate::http::route::uuid;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::translation::{self, LONG_WAIT};
use crate::visibility::Reader;

const LIST: Area =
    Area { width: 180.0, height: 246.0, layouts: &[(14, 1), (12, 1), (12, 2), (11, 2), (10, 2), (9, 2)] };
const DOOR: Area = Area {
    layouts: &[(32, 1), (26, 1), (20, 1), (16, 1), (14, 1), (14, 2), (12, 2), (11, 2), (10, 2), (9, 2), (8, 2)],
    ..LIST
};
/// A week's sheet also warns of the week after.
const LOOK_AHEAD: Days = Days::new(13);
const WEEK: Days = Days::new(7);
/// More would not fit, and are not worth translating.
const MOST_ITEMS: usize = 80;

#[derive(Template)]
#[template(path = "pages/view/sheet.html")]
struct Sheet<'a> {
    view: &'a View<'a>,
    heading: String,
    fitted: Fitted,
    awaits_translation: bool,
    /// The week's Monday, for a week.
    monday: Option<NaiveDate>,
    /// The chosen ones, for one notice.
    languages: Option<Vec<Language>>,
}

impl Sheet<'_> {
    fn is_year(&self) -> bool {
        !self.heading.is_empty() && self.monday.is_none()
    }

    fn week_in_query(&self) -> String {
        self.monday.map(|monday| format!("&from={monday}")).unwrap_or_default()
    }

    fn next_week(&self) -> Option<String> {
        Some(format!("{}&from={}", self.view.address("/week"), self.monday? + WEEK))
    }
}

impl View<'_> {
    /// From Saturday on, it is the coming week.
    pub(super) async fn week(&self) -> Result<String> {
        let is_near = |from: &NaiveDate| (from.year() - self.today.year()).abs() <= 2;
        let from = self.call.parameter("from").map(|typed| {
            typed.trim().parse().ok().filter(is_near).ok_or_else(|| Error::invalid("from", texts::view_bad_day()))
        });
        let monday = from.transpose()?.unwrap_or(self.today + Days::new(2)).week(Weekday::Mon).first_day();
        let calendar = self.call.app.config.calendar;
        let start = |notice: &post::Model| notice.event_as_of(monday).map(Event::start);
        let is_soon = |notice: &post::Model| start(notice).is_some_and(|(date, _)| date <= monday + LOOK_AHEAD);
        let matters = |notice: &&post::Model| {
            let lasts = calendar.last_day_before(notice.expires_at) >= monday;

            lasts && (is_soon(notice) || matches!(notice.placement, Some(Placement::Urgent | Placement::News)))
        };
        let mut notices: Vec<_> = self.notices.iter().filter(matters).collect();
        notices.sort_by_cached_key(|notice| {
            (notice.placement != Some(Placement::Urgent), !is_soon(notice), start(notice))
        });
        let in_these_weeks = |notice: &post::Model, item: Item| {
            item.on(&Vec::from_iter(notice.dates_from(monday).take_while(|event| event.date <= monday + LOOK_AHEAD)))
        };
        let [first, last] = [monday, monday + Days::new(6)].map(|date| day(date, self.site.language));
        let sheet = self.list(self.site.say(texts::view_week_of(first, last)), notices, in_these_weeks).await?;
        render(&Sheet { monday: Some(monday), ..sheet })
    }

    /// What is closed or closes early. Other dates would pass for closures, and push those off the sheet.
    pub(super) async fn year(&self) -> Result<String> {
        let is_ahead = |notice: &&post::Model| notice.dates_from(self.today).next().is_some();
        let mut notices: Vec<_> = self.notices.iter().filter(|notice| is_closure(notice)).filter(is_ahead).collect();
        notices.sort_by_cached_key(|notice| notice.event_as_of(self.today).map(Event::start));
        // It would be the same sentence for each.
        let brief = |_: &post::Model, item| Item { wording: String::new(), placement: Placement::Calendar, ..item };
        render(&self.list(self.site.say(texts::view_year()), notices, brief).await?)
    }

    pub(super) async fn door(&self, id: &str) -> Result<String> {
        let (app, id) = (&self.call.app, uuid(id)?);
        let found = Reader::Viewer(&self.viewer).post(id, app.now()).all(app.db.reader()).await?;
        let notice = closed_days::left_out_of(app, found).await?.pop().ok_or(Error::NotFound)?;
        let query = form_urlencoded::parse(self.call.head.uri.query().unwrap_or_default().as_bytes());
        let tags: Vec<_> = query.filter(|(name, _)| name == "in").map(|(_, tags)| tags.to_lowercase()).collect();
        let is_chosen =
            |language: &Language| tags.iter().flat_map(|tags| tags.split(',')).any(|tag| tag.trim() == language.tag());
        let mut languages: Vec<_> = Language::ALL.iter().copied().filter(is_chosen).collect();
        if languages.is_empty() {
            languages.push(self.site.language);
        }
        let mut items =
            self.items_in(languages.iter().map(|language| (&notice, *language)).collect(), LONG_WAIT).await?;
        let awaits_translation = items.iter().any(|item| item.awaits_translation);
        // The team's words stand once in their original, however many languages lack a translation.
        let mut has_original = false;
        items.retain_mut(|item| {
            if item.original.is_some() || !std::mem::replace(&mut has_original, true) {
                return true;
            }
            (item.text, item.labels) = Default::default();
            notice.ready_made.is_some()
        });
        let is_translated = translation::translator_of(&app.config, self.kita()).is_some();
        let offers_languages = is_translated || notice.ready_made.is_some();
        let (heading, languages) = (String::new(), offers_languages.then_some(languages));
        render(&Sheet { view: self, heading, fitted: DOOR.fit(&items), awaits_translation, monday: None, languages })
    }

    async fn list(
        &self,
        heading: String,
        mut notices: Vec<&post::Model>,
        shape: impl Fn(&post::Model, Item) -> Item,
    ) -> Result<Sheet<'_>> {
        let beyond = notices.split_off(notices.len().min(MOST_ITEMS)).len();
        let items = self.items(notices.clone()).await?;
        let items: Vec<_> = notices.into_iter().zip(items).map(|(notice, item)| shape(notice, item)).collect();
        let (fitted, awaits_translation) = (LIST.fit(&items), items.iter().any(|item| item.awaits_translation));
        let fitted = Fitted { left_out: fitted.left_out + beyond, ..fitted };
        Ok(Sheet { view: self, heading, fitted, awaits_translation, monday: None, languages: None })
    }
}

fn is_closure(notice: &post::Model) -> bool {
    use ReadyMadeKind::{Closed, ClosingEarly, ReducedCare};
    notice.ready_made.as_ref().is_some_and(|choice| matches!(choice.kind, Closed | ClosingEarly | ReducedCare))
}
