//! For a screen in the hallway: a slide for each notice, and some for the next dates.

use askama::Template;
use chrono::Days;

use super::fit::{Area, Fitted};
use super::item::Item;
use super::{View, render};
use crate::entity::post::Placement;
use crate::platform::error::Result;
use crate::platform::language::texts;

/// A screen of 16 to 9, as view.css scales it.
const SCREEN: Area = Area { width: 280.0, height: 125.0, layouts: &[(32, 1), (26, 1), (20, 1), (16, 1)] };
const BESIDE_PICTURE: Area = Area { width: 160.0, ..SCREEN };
/// Below their heading.
const DATES: Area = Area { height: 115.0, ..SCREEN };
const DATES_AHEAD: Days = Days::new(28);
const DATES_PER_SLIDE: usize = 4;
const MOST_DATES: usize = 60;
const MOST_NOTICES: usize = 20;
const MOST_URGENT_IN_VIEW: usize = 3;
const LEAST_SECONDS: usize = 10;
const SECONDS_WHILE_EMPTY: usize = 30;
const CHARACTERS_PER_SECOND: usize = 15;

struct Slide {
    fitted: Fitted,
    lists_dates: bool,
}

impl Slide {
    fn seconds(&self) -> usize {
        let length = |item: &Item| [&item.title, &item.wording, &item.text].map(|text| text.chars().count());
        LEAST_SECONDS + self.fitted.items.iter().flat_map(length).sum::<usize>() / CHARACTERS_PER_SECOND
    }
}

#[derive(Template)]
#[template(path = "pages/view/display.html")]
struct Display<'a> {
    view: &'a View<'a>,
    slides: Vec<Slide>,
    /// Without scripts, each slide loads the next.
    open: usize,
}

impl Display<'_> {
    /// They stand above every slide.
    fn urgent(&self) -> impl Iterator<Item = &Item> {
        let notices = self.slides.iter().filter(|slide| !slide.lists_dates).flat_map(|slide| &slide.fitted.items);
        notices.filter(|item| item.is_urgent()).take(MOST_URGENT_IN_VIEW)
    }

    fn seconds_open(&self) -> usize {
        self.slides.get(self.open).map_or(SECONDS_WHILE_EMPTY, Slide::seconds)
    }
}

impl View<'_> {
    pub(super) async fn display(&self) -> Result<String> {
        let placed = |placement| self.notices.iter().filter(move |notice| notice.placement == Some(placement));
        let notices = placed(Placement::Urgent).chain(placed(Placement::News)).take(MOST_NOTICES);
        let mut dates = Vec::new();
        for notice in &self.notices {
            let soon = notice.dates_from(self.today).take_while(|event| event.date <= self.today + DATES_AHEAD);
            dates.extend(soon.map(|event| (notice, event)));
        }
        dates.sort_by_key(|(_, event)| event.start());
        dates.truncate(MOST_DATES);

        let mut items = self.items(notices.chain(dates.iter().map(|(notice, _)| *notice)).collect()).await?;
        let brief = |item: Item| Item {
            wording: String::new(),
            takes_responses: false,
            files: Vec::new(),
            text: String::new(),
            labels: String::new(),
            ..item
        };
        let of_dates = items.split_off(items.len() - dates.len()).into_iter().zip(dates);
        let dates: Vec<_> = of_dates.map(|(item, (_, event))| brief(item).on(&[event])).collect();
        let of_notice = |item: Item| {
            let area = if item.pictures().next().is_some() { BESIDE_PICTURE } else { SCREEN };
            Slide { fitted: area.fit(&[item]), lists_dates: false }
        };
        let mut slides: Vec<_> = items.into_iter().map(of_notice).collect();
        let mut rest = &dates[..];
        while !rest.is_empty() {
            let fitted = DATES.fit(&rest[..rest.len().min(DATES_PER_SLIDE)]);
            rest = &rest[fitted.items.len().max(1)..];
            slides.push(Slide { fitted, lists_dates: true });
        }
        let asked = self.call.parameter("slide").and_then(|number| number.parse().ok());
        render(&Display { view: self, open: asked.filter(|&number| number < slides.len()).unwrap_or(0), slides })
    }
}
