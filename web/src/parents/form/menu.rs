//! What few readers of a notice need.

use std::rc::Rc;

use kibo_web::dates::{self, Date};
use kibo_web::note::Note;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::store::{Dialog, Store};
use crate::ui::{button, element, group};

pub fn view(store: &'static Store, notice: &Rc<Note>) -> Html {
    let texts = store.texts();
    let until = |day: &Date| element("p", "note-detail", Icon::CLOCK.with(&texts.until(dates::day(day, texts))));
    let report = store.opener(Dialog::Report(notice.clone(), None));
    let parts = [
        notice.last_day_shown().map(until).unwrap_or_default(),
        button("button wide", Icon::FLAG.with(texts.report()), report),
    ];
    group("div", "stack", parts)
}
