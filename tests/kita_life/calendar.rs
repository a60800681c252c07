//! The calendar file, as the `calcard` crate reads it.

use calcard::icalendar::ICalendarProperty::{self, *};
use calcard::icalendar::{ICalendar, ICalendarComponent, ICalendarComponentType, ICalendarValue};

use super::*;

struct Entry(ICalendarComponent);

impl Entry {
    async fn download(parent: &Client, board: &Board, note_id: &str, query: &str) -> Self {
        let file = parent.get(&format!("/calendar/{}/{note_id}.ics{query}", board.link)).await;
        assert_eq!(file.header("content-type"), Some("text/calendar; charset=utf-8"), "{}", file.body);
        assert_eq!(file.header("content-disposition"), Some("attachment; filename=\"kibo.ics\""));
        let is_well_formed = |line: &str| line.len() <= 75 && !line.contains(['\r', '\n']);
        assert!(file.body.strip_suffix("\r\n").unwrap().split("\r\n").all(is_well_formed), "{}", file.body);
        assert_lacks(&file.body.replace("\r\n ", ""), &board.link);
        let [calendar, event] = ICalendar::parse(&file.body).unwrap().components.try_into().unwrap();
        assert!(calendar.property(&Version).and(calendar.property(&Prodid)).and(event.property(&Dtstamp)).is_some());
        assert_eq!((&event.component_type, event.uid()), (&ICalendarComponentType::VEvent, Some(note_id)));
        Self(event)
    }

    fn value(&self, property: ICalendarProperty) -> &ICalendarValue {
        let [value] = &self.0.property(&property).unwrap().values[..] else { panic!("{:?}", self.0) };
        value
    }

    fn text(&self, property: ICalendarProperty) -> &str {
        self.value(property).as_text().unwrap()
    }

    /// Its start and its end, as days or as times in UTC.
    fn span(&self) -> [String; 2] {
        [Dtstart, Dtend].map(|property| {
            let value = self.value(property).as_partial_date_time().unwrap();
            assert_eq!(value.tz_hour, value.hour.and(Some(0)));
            let day = format!("{}-{:02}-{:02}", value.year.unwrap(), value.month.unwrap(), value.day.unwrap());
            value.hour.zip(value.minute).map_or(day.clone(), |(hour, minute)| format!("{day} {hour:02}:{minute:02}"))
        })
    }
}

#[tokio::test]
async fn any_title_and_text_are_read_back_as_they_were_pinned() {
    let app = TestApp::with_only("").await;
    let (board, parent) = (app.board().await, app.client());
    for (title, body) in [
        ("Grüße, Küsse; Spaß: \"Öl\"".to_owned(), "Äpfel, Birnen;\nC:\\neu \\, \\n\n\nEnde".to_owned()),
        ("Injection".into(), "x\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:Closed".into()),
        ("🎃".repeat(100), "Привіт, مرحبا; 👨‍👩‍👧‍👦\n".repeat(100) + "."),
        ("a, ".repeat(33) + "z", "\\".repeat(200)),
        // Long characters, and then spaces where a count of characters would put the fold.
        ("Folding".into(), "ä".repeat(100) + &" ".repeat(300) + "."),
    ] {
        let note =
            parent.listed(&board, json!({ "title": title, "text": body, "event": { "date": "2027-03-05" } })).await;
        let entry = Entry::download(&parent, &board, &note.note.id, "").await;
        assert_eq!(
            [Summary, Description, Location].map(|name| entry.text(name)),
            [&*title, &*body, "Kita Sonnenschein"]
        );
    }
}

#[tokio::test]
async fn a_number_amid_arabic_is_set_apart() {
    let app = TestApp::with_only("").await;
    let (board, parent, words) = (app.board().await, app.client(), "رقم 030 234 567");
    let note = parent.listed(&board, json!({ "title": words, "text": words, "event": { "date": "2027-03-05" } })).await;
    let entry = Entry::download(&parent, &board, &note.note.id, "").await;
    assert_eq!([Summary, Description].map(|name| entry.text(name)), ["رقم \u{2066}030 234 567\u{2069}"; 2]);
}

#[tokio::test]
async fn a_time_is_the_instances_in_winter_and_in_summer() {
    for (time_zone, date, time, span) in [
        (None, "2027-03-27", Some("16:30"), ["2027-03-27 15:30", "2027-03-27 16:30"]),
        (None, "2027-03-28", Some("16:30"), ["2027-03-28 14:30", "2027-03-28 15:30"]),
        (None, "2027-03-28", Some("02:30"), ["2027-03-28 01:30", "2027-03-28 02:30"]),
        (None, "2027-10-31", Some("02:30"), ["2027-10-31 00:30", "2027-10-31 01:30"]),
        (None, "2027-03-31", None, ["2027-03-31", "2027-04-01"]),
        (Some("Europe/Kyiv"), "2027-07-01", Some("01:00"), ["2027-06-30 22:00", "2027-06-30 23:00"]),
    ] {
        let app = TestApp::with(Settings { time_zone: time_zone.map(Into::into), ..Settings::default() }).await;
        let (board, parent) = (app.board().await, app.client());
        let note = parent.listed(&board, json!({ "event": { "date": date, "time": time } })).await.note;
        assert_eq!(Entry::download(&parent, &board, &note.id, "").await.span(), span);
    }
}

#[tokio::test]
async fn a_closure_spans_its_days_in_the_readers_language() {
    let app = TestApp::new().await;
    let (Team { board, admin, .. }, parent) = (app.team().await, app.client().language("tr"));
    let id = text(&admin.post_notice(&board, closed("2027-03-26", "2027-03-29")).await.data()["id"]);
    for (query, title) in [("", "Kita kapalı"), ("?lang=ar", "الروضة مغلقة")] {
        let entry = Entry::download(&parent, &board, &id, query).await;
        assert_eq!((entry.text(Summary), entry.span()), (title, ["2027-03-26", "2027-03-30"].map(String::from)));
    }
}

#[tokio::test]
async fn several_days_keep_the_time_at_which_they_begin() {
    let app = TestApp::new().await;
    let Team { board, admin, .. } = app.team().await;
    let trip = json!({ "title": "Trip", "event": { "date": "2027-05-11", "time": "08:30", "lastDay": "2027-05-13" } });
    let id = text(&admin.create_notice(board.kita_id, trip).await.data()["id"]);
    assert_eq!(Entry::download(&app.client(), &board, &id, "").await.span(), ["2027-05-11 06:30", "2027-05-13 22:00"]);
}

#[tokio::test]
async fn the_file_of_an_edited_note_replaces_the_earlier_entry() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let note = parent.listed(&board, json!({ "event": { "date": "2027-03-05" } })).await.note;
    parent.edit(&note, json!({ "title": "Moved", "event": { "date": "2027-03-06" } })).await.data();
    let entry = Entry::download(&parent, &board, &note.id, "").await;
    assert_eq!((entry.value(Sequence).as_integer(), &*entry.span()[0]), (Some(1), "2027-03-06"));
}

#[tokio::test]
async fn only_a_hanging_note_with_a_date_has_a_file_and_only_behind_its_link() {
    let app = TestApp::new().await;
    let (old, elsewhere, parent) = (app.board().await, app.board().await, app.client());
    let Pinned { id, .. } = parent.listed(&old, json!({ "event": { "date": "2027-03-05" } })).await.note;
    let (undated, board) = (parent.pinned(&old, "No date").await.id, app.renew_link(&old).await);
    let status = async |board: &Board, id: &str| parent.get(&format!("/calendar/{}/{id}.ics", board.link)).await.status;
    for (board, id, expected) in
        [(&board, &*id, 200), (&old, &id, 404), (&elsewhere, &id, 404), (&board, &undated, 404), (&board, "x", 404)]
    {
        assert_eq!(status(board, id).await, expected);
    }
    app.clock.advance(DAY * 31);
    assert_eq!(status(&board, &id).await, 404);
}
