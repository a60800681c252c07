//! What waits for my answer, and what has happened to my notes and places.

use std::rc::Rc;

use kibo_web::dates;
use kibo_web::note::{Event, Note};
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::start::Shown;
use crate::card::{has_passed, line_to};
use crate::store::exchange::Addressee;
use crate::store::mine::places::{self, SignUp};
use crate::store::mine::{keys, read};
use crate::store::{Dialog, Store};
use crate::ui::{button, element, group, icon_button, paragraph, quote_in};

/// What the team needs from me comes first, and what I may as well ignore last.
pub fn lines(store: &'static Store, boards: &[String], shown: &mut Shown) -> Vec<Html> {
    let data = store.data();
    let asking = |posts: &[Note], request: fn(&Store, &Note) -> Option<String>, shown: &mut Shown| {
        let line = |post: &Note| {
            request(store, post).filter(|_| shown.is_first(&post.id)).map(|words| line_to(store, post, words))
        };
        posts.iter().filter_map(line).collect()
    };
    let mut open = data.notices.clone();
    open.retain(|notice| notice.shows_on_any(boards) && !data.is_read_only(notice) && !data.kita.paused);
    if data.kept_since.is_some() {
        // The snapshot lacks my responses, but a key tells that there may be one.
        let answered = keys::post_ids();
        open.retain(|notice| !answered.contains(&notice.id));
    }
    let parts: [Vec<Html>; 5] = [
        asking(&data.by_card, answer, shown),
        concerns(store, shown),
        asking(&open, seen, shown),
        asking(&open, appointment, shown),
        asking(&open, vote, shown),
    ];
    parts.concat()
}

fn answer(store: &Store, notice: &Note) -> Option<String> {
    let (texts, last_day) = (store.texts(), &notice.question.as_ref()?.closes_on);
    let deadline = last_day.as_ref().map(|day| texts.answer_until(dates::weekday(day, texts)));
    Some(with_deadline(&texts.answer_missing_for(store.unanswered(notice)?), deadline))
}

fn seen(store: &Store, notice: &Note) -> Option<String> {
    let is_known = store.addressees(notice).iter().all(Addressee::is_known);
    (is_known && store.awaits_seen(notice)).then(|| store.texts().please_confirm().to_owned())
}

fn appointment(store: &Store, notice: &Note) -> Option<String> {
    let (data, children) = (store.data(), store.addressees(notice));
    let has_free = notice.tabs.iter().any(|tab| tab.event.is_some() && tab.free > 0 && !has_passed(tab, &data.today));
    let lacks_one =
        children.is_empty() || children.iter().any(|child| child.is_known() && child.appointment(notice).is_none());
    (has_free && lacks_one && data.held_appointment(notice).is_none()).then(|| store.texts().please_book().to_owned())
}

fn vote(store: &Store, notice: &Note) -> Option<String> {
    let (texts, poll) = (store.texts(), notice.poll.as_ref().filter(|poll| !poll.closed)?);
    let has_voted = poll.options.iter().any(|option| store.data().responses.option_ids.contains(&option.id));
    let deadline = poll.closes_on.as_ref().map(|day| texts.poll_until(dates::weekday(day, texts)));
    (!has_voted).then(|| with_deadline(texts.please_vote(), deadline))
}

fn with_deadline(request: &str, deadline: Option<String>) -> String {
    deadline.map_or(request.to_owned(), |deadline| [request, " · ", &deadline].concat())
}

/// Lost places, my pending notes, responses to my notes, and changes to what I have signed up for.
fn concerns(store: &'static Store, shown: &mut Shown) -> Vec<Html> {
    let (texts, data) = (store.texts(), store.data());
    let mut items: Vec<_> = places::lost(&data.kita.id).into_iter().map(|lost| lost_place(store, lost)).collect();
    for post in &data.requested {
        if post.is_held_back() && shown.is_first(&post.id) {
            let words = if post.refused { texts.note_was_refused() } else { texts.note_is_waiting() };
            items.push(line_to(store, post, words.to_owned()));
        } else if let Some((words, _)) = store
            .activity(post)
            .filter(|(_, stamp)| !store.read.borrow().has_response(post, stamp) && shown.is_first(&post.id))
        {
            let content = [
                Icon::SPEECH.view(),
                group(
                    "span",
                    "line-words",
                    [quote_in(post.title_language(), "strong", &post.title), element("small", "", words.into())],
                ),
            ];
            items.push(element(
                "li",
                "",
                button("line", Html::from_iter(content), store.opener(Dialog::Responses(Rc::new(post.clone())))),
            ));
        } else if let Some(date) = places::new_date(&data, post) {
            items.push(moved_place(store, post, date));
        } else if data.holds_place_on(post)
            && read::is_unread(store, &post.summary())
            && store.read.borrow().knows(&post.id)
            && shown.is_first(&post.id)
        {
            items.push(line_to(store, post, texts.changed_since_sign_up().to_owned()));
        }
    }
    items
}

fn lost_place(store: &'static Store, SignUp { tab_id, title, label, event, on_notice, .. }: SignUp) -> Html {
    let texts = store.texts();
    let (data, label) = (store.data(), event.map_or(label, |event| dates::event(&event, texts)));
    let post = store.note(keys::post_id(&tab_id));
    let title = title.or_else(|| Some(post.as_ref()?.title.clone())).unwrap_or_else(|| texts.from_team().to_owned());
    // The server doesn't tell whether a note has gone, or waits for approval after an edit.
    let may_return =
        !on_notice && post.is_none() && data.kita.boards.iter().any(|board| board.approval.holds_back(board.photos));
    let words = if may_return { texts.place_in_doubt(label, title) } else { texts.place_lost(label, title) };
    news_line(store, Icon::INFO, &words, move || places::forget(&tab_id))
}

fn moved_place(store: &'static Store, post: &Note, date: Event) -> Html {
    let (texts, post) = (store.texts(), post.clone());
    let words = match date.date.is_empty() {
        true => texts.date_removed(&post.title),
        false => texts.date_moved(dates::event(&date, texts), &post.title),
    };
    news_line(store, Icon::CALENDAR, &words, move || places::take_note(&post, &date))
}

/// It stays until it is closed.
fn news_line(store: &'static Store, icon: Icon, words: &str, on_close: impl Fn() + 'static) -> Html {
    let dismiss = Callback::from(move |_| {
        on_close();
        store.redraw();
    });
    group(
        "li",
        "line",
        [
            icon.view(),
            paragraph("line-words", words),
            icon_button("icon-button guarded", Icon::CROSS, store.texts().close(), dismiss),
        ],
    )
}
