//! A weekly date as one notice. Today is Monday 1 March, and summer time begins on the 28th.

use super::*;

/// Tuesdays until 6 April, but for 9 March.
fn forest() -> Value {
    json!({
        "title": "Waldtag", "placement": "CALENDAR",
        "event": { "date": "2027-03-02", "time": "09:00", "endTime": "12:00" },
        "repeat": { "everyWeeks": 1, "until": "2027-04-08", "except": ["2027-03-09"] },
    })
}

const DAYS: [&str; 5] = ["2027-03-02", "2027-03-16", "2027-03-23", "2027-03-30", "2027-04-06"];

impl Kita {
    async fn calendar(&self) -> Value {
        let fields = "title event { date time } repeat { firstDay everyWeeks until except } repeatDays";
        let link = json!({ "link": self.board().link });
        self.parent.ask(&format!("overview {{ calendar {{ {fields} }} }}"), link).await.data()["calendar"].clone()
    }

    async fn page(&self, end: &str) -> String {
        let view = self.parent.view_path(self.board()).await;
        self.parent.get(&format!("{view}{end}")).await.body.replace('\u{A0}', " ")
    }
}

fn values<'a>(file: &'a str, property: &str) -> Vec<&'a str> {
    let mut values: Vec<_> = file.lines().filter_map(|line| line.strip_prefix(property)).collect();
    values.sort();
    values
}

#[tokio::test]
async fn it_shows_with_its_next_date_and_lasts_until_its_last() {
    let mut kita = Kita::new().await;
    assert_eq!(kita.notice(forest()).await["expiresOn"], "2027-04-06");
    kita.notice(json!({ "title": "Basar", "placement": "CALENDAR", "event": { "date": "2027-03-10" } })).await;
    let first = &kita.calendar().await[0];
    assert_eq!([&first["event"], &first["repeatDays"]], [&json!({ "date": DAYS[0], "time": "09:00" }), &json!(DAYS)]);
    assert!(kita.page("").await.contains("Jede Woche bis Di 06.04.2027 · nicht am \u{2066}09.03.\u{2069}"));

    kita.skip_days(2).await;
    let calendar = kita.calendar().await;
    assert_eq!(column(&calendar, "title"), ["Basar", "Waldtag"]);
    assert_eq!([&calendar[0]["repeatDays"], &calendar[1]["event"]["date"]], [&Value::Null, &json!(DAYS[1])]);
    kita.skip_days(34).await;
    assert_eq!(kita.shown().await[0]["event"]["date"], DAYS[4]);
    kita.skip_days(1).await;
    assert_eq!([kita.shown().await, kita.calendar().await], [json!([]), json!([])]);
    let past = kita.staff.managed(kita.board().kita_id, "pastNotices { event { date } }").await;
    assert_eq!(past[0]["event"]["date"], DAYS[4]);
}

#[tokio::test]
async fn it_leaves_the_start_page_between_far_dates_and_the_calendar_after_its_last() {
    let mut kita = Kita::new().await;
    let monthly = json!({ "repeat": { "everyWeeks": 4, "until": "2027-03-30" }, "expiresOn": "2027-05-01" });
    kita.notice(merged(forest(), monthly)).await;
    for (days, shown, listed) in [(0, 1, 1), (2, 0, 1), (13, 1, 1), (15, 1, 0)] {
        kita.skip_days(days).await;
        let counts = [kita.shown().await, kita.calendar().await].map(|list| column(&list, "title").len());
        assert_eq!(counts, [shown, listed], "{days}");
    }
}

#[tokio::test]
async fn the_feed_and_the_file_have_each_date_at_the_same_local_time() {
    let mut kita = Kita::new().await;
    let notice = kita.notice(forest()).await;
    kita.skip_days(2).await;
    let starts = ["20270302T080000Z", "20270316T080000Z", "20270323T080000Z", "20270330T070000Z", "20270406T070000Z"];
    let feed = kita.page("/calendar.ics").await;
    assert_eq!(values(&feed, "DTSTART:"), starts);
    assert_eq!(values(&feed, "DTEND:")[4], "20270406T100000Z");
    let uids = DAYS.map(|day| format!("{}-{}", text(&notice["id"]), day.replace('-', "")));
    assert_eq!(values(&feed, "UID:"), uids);
    let file = kita.parent.get(&format!("/calendar/{}/{}.ics", kita.board().link, text(&notice["id"]))).await.body;
    assert_eq!(values(&file, "DTSTART:"), starts[1..]);
}

#[tokio::test]
async fn the_sheets_and_the_display_have_its_dates_and_the_closures_only_closures() {
    let mut kita = Kita::new().await;
    kita.notice(forest()).await;
    let fridays = json!({ "everyWeeks": 2, "until": "2027-06-30" });
    let event = json!({ "date": "2027-03-05", "time": "14:00" });
    kita.notice(json!({ "readyMade": { "kind": "CLOSING_EARLY" }, "event": event, "repeat": fridays })).await;
    kita.skip_days(7).await;
    for (end, expected) in [
        ("", "16.03. 06.04."),
        ("/week", "16.03."),
        ("/week?from=2027-03-22", "23.03. 30.03."),
        ("/week?from=2027-04-12", ""),
        ("/display", "16.03. 23.03. 30.03."),
        ("/year", ""),
    ] {
        let page = kita.page(end).await;
        let days = ["02.03.", "09.03.", "16.03.", "23.03.", "30.03.", "06.04."];
        let shown = days.into_iter().filter(|day| page.contains(&format!("Di {day}2027")));
        assert_eq!(Vec::from_iter(shown).join(" "), expected, "{end}");
    }
    let year = kita.page("/year").await;
    assert!(year.contains("Fr 19.03.2027, 14:00 · Alle 2 Wochen bis Fr 25.06.2027"), "{year}");
}

fn closed(first_day: &str, last_day: &str) -> Value {
    json!({ "readyMade": { "kind": "CLOSED" }, "event": { "date": first_day, "lastDay": last_day } })
}

#[tokio::test]
async fn parents_get_no_closed_day_anywhere_until_the_closure_is_taken_down() {
    let kita = Kita::new().await;
    let (id, link) = (text(&kita.notice(forest()).await["id"]), &kita.board().link);
    kita.app.clock.advance(SECOND);
    let closure = kita.notice(closed("2027-03-01", "2027-03-03")).await;
    let days = "title event { date } repeatDays";
    let query = format!(
        r#"{{
            overview(link: "{link}") {{ notices {{ {days} }} calendar {{ {days} }} }}
            notices(link: "{link}", boardId: "{}") {{ {days} }}
            notesByIds(link: "{link}", ids: ["{id}"]) {{ {days} }}
            search(link: "{link}", text: "Waldtag") {{ nodes {{ {days} }} }}
        }}"#,
        kita.board().id
    );
    let assert_has_first_day = async |expected: bool| {
        let answer = kita.parent.query(&query).await.body;
        assert_eq!(answer.matches(DAYS[0]).count(), if expected { 10 } else { 0 }, "{answer}");
        for end in ["", "/week", "/display", &format!("/notices/{id}")] {
            assert_eq!(kita.page(end).await.contains("Di 02.03.2027"), expected, "{end}");
        }
        for file in
            [kita.page("/calendar.ics").await, kita.parent.get(&format!("/calendar/{link}/{id}.ics")).await.body]
        {
            assert_eq!(values(&file, "DTSTART:").len(), 4 + usize::from(expected));
        }
    };
    assert_has_first_day(false).await;
    assert_eq!(kita.calendar().await[1]["repeat"]["except"], json!([DAYS[0], "2027-03-09"]));
    let for_team = kita.staff.managed(kita.board().kita_id, "notices { repeatDays }").await;
    assert_eq!(for_team[1]["repeatDays"], json!(DAYS), "or an edit would store it");

    kita.staff.mutate("removeNotice", json!({ "id": closure["id"] })).await.data();
    assert_has_first_day(true).await;
}

#[tokio::test]
async fn a_day_goes_only_for_a_published_closure_of_all_its_groups() {
    let kita = Kita::new().await;
    let [_, hedgehogs, foxes] = kita.boards.each_ref().map(|board| board.id);
    let weekly =
        async |title: &str, change| kita.notice(merged(merged(forest(), json!({ "title": title })), change)).await;
    weekly("All", json!({})).await;
    weekly("Both", json!({ "boardIds": [hedgehogs, foxes] })).await;
    weekly("Hedgehogs", json!({ "boardIds": [hedgehogs] })).await;
    weekly("Holiday club", json!({ "event": { "date": DAYS[3] }, "repeat": { "everyWeeks": 1, "until": DAYS[4] } }))
        .await;
    for (day, change) in [
        (DAYS[0], json!({ "boardIds": [hedgehogs] })),
        (DAYS[1], json!({ "publishAt": "2027-03-10T08:00:00Z" })),
        (DAYS[2], json!({ "readyMade": { "kind": "REDUCED_CARE" } })),
        (DAYS[3], json!({ "event": { "date": DAYS[3], "lastDay": DAYS[4] } })),
    ] {
        kita.notice(merged(closed(day, day), change)).await;
    }
    let calendar = kita.calendar().await;
    for (title, days) in [("All", 0..3), ("Both", 0..3), ("Hedgehogs", 1..3), ("Holiday club", 3..5)] {
        let notice = calendar.as_array().unwrap().iter().find(|notice| notice["title"] == title).unwrap();
        assert_eq!(notice["repeatDays"], json!(DAYS[days]), "{title}");
    }
}

#[tokio::test]
async fn a_weekly_closure_keeps_its_days_and_takes_them_from_others() {
    let kita = Kita::new().await;
    kita.notice(forest()).await;
    let repeat = json!({ "everyWeeks": 2, "until": DAYS[3] });
    kita.notice(json!({ "readyMade": { "kind": "CLOSED" }, "event": { "date": DAYS[0] }, "repeat": repeat })).await;
    kita.notice(closed("2027-03-29", "2027-03-31")).await;
    let calendar = kita.calendar().await;
    assert_eq!(calendar[0]["repeatDays"], json!([DAYS[0], DAYS[1], DAYS[3]]));
    assert_eq!(calendar[1]["repeatDays"], json!([DAYS[2], DAYS[4]]));
}

#[tokio::test]
async fn an_edit_keeps_it_unless_it_says_otherwise() {
    let mut kita = Kita::new().await;
    let mut notice = kita.notice(forest()).await;
    kita.skip_days(33).await;
    // As a client that knows nothing of repeats would send it, and then again for a lost answer.
    let unaware = json!({ "title": "Wald", "placement": "CALENDAR", "event": merged(notice["event"].clone(), json!({ "date": DAYS[4] })) });
    kita.staff.edit_notice(&notice, unaware.clone()).await.data();
    notice = kita.staff.edit_notice(&notice, unaware.clone()).await.data();
    assert_eq!([&notice["version"], &kita.calendar().await[0]["repeatDays"]], [&json!(2), &json!(DAYS)]);

    let longer =
        json!({ "everyWeeks": 1, "until": "2027-04-20", "except": ["2027-04-06", "2027-04-06", "2028-01-01"] });
    notice = kita.staff.edit_notice(&notice, merged(forest(), json!({ "repeat": longer }))).await.data();
    assert_eq!([&notice["event"]["date"], &notice["expiresOn"]], ["2027-04-13", "2027-04-20"]);
    assert_eq!(kita.calendar().await[0]["repeat"]["except"], json!(["2027-04-06"]));

    notice =
        kita.staff.edit_notice(&notice, json!({ "title": "Wald", "event": { "date": "2027-04-07" } })).await.data();
    assert_eq!(kita.calendar().await[0]["repeatDays"], json!(["2027-04-07", "2027-04-14"]));

    for ending in [Value::Null, json!({ "everyWeeks": 1, "until": DAYS[4] })] {
        let repeating = merged(unaware.clone(), json!({ "repeat": longer }));
        notice = kita.staff.edit_notice(&notice, repeating).await.data();
        notice = kita.staff.edit_notice(&notice, merged(unaware.clone(), json!({ "repeat": ending }))).await.data();
        assert_eq!([&kita.calendar().await[0]["repeat"], &notice["expiresOn"]], [&Value::Null, &json!(DAYS[4])]);
    }
}

#[tokio::test]
async fn a_mistake_is_named() {
    let kita = Kita::new().await;
    let repeat = |change| json!({ "repeat": merged(forest()["repeat"].clone(), change) });
    for (change, field, words) in [
        (repeat(json!({ "everyWeeks": 0 })), "repeat", "alle 1 bis 52"),
        (repeat(json!({ "everyWeeks": 257 })), "repeat", "alle 1 bis 52"),
        (repeat(json!({ "until": "2027-03-01" })), "repeat", "vor ihrem ersten"),
        (repeat(json!({ "until": "9999-12-31" })), "repeat", "zwei Jahre"),
        (repeat(json!({ "except": ["2027-03-10"] })), "repeat", "10.03.2027"),
        (repeat(json!({ "until": "2027-03-09", "except": ["2027-03-09", "2027-03-02"] })), "repeat", "Alle Tage"),
        (json!({ "event": { "date": DAYS[0], "lastDay": "2027-03-03" } }), "repeat", "einen Tag"),
        (json!({ "event": { "date": "2026-03-03" } }), "event", "Stimmt das Jahr"),
        (json!({ "event": null, "placement": "NEWS" }), "event", "Tag wählen"),
        (json!({ "expiresOn": DAYS[3] }), "expiresOn", "vor ihrem Termin"),
        (asking("HOLIDAY_CARE"), "repeat", "Ferienbetreuung"),
    ] {
        let answer = kita.try_notice(merged(forest(), change)).await;
        assert_eq!(answer.invalid_field(), Some(field), "{words}");
        assert!(answer.message().contains(words), "{}", answer.message());
    }
}

#[tokio::test]
async fn a_kita_has_room_for_a_hundred_and_they_push_nothing_out_of_the_feed() {
    let kita = Kita::new().await;
    let longest = json!({ "text": "x".repeat(2000), "repeat": { "everyWeeks": 1, "until": "2029-03-01" } });
    for _ in 0..100 {
        kita.notice(merged(forest(), longest.clone())).await;
    }
    assert_eq!(kita.try_notice(forest()).await.code(), "LIMIT_REACHED");
    kita.notice(json!({ "title": "Sommerfest", "event": { "date": "2028-07-01" } })).await;
    let feed = kita.page("/calendar.ics").await;
    assert!(feed.len() < 1_100_000 && feed.contains("Sommerfest"), "{}", feed.len());
    assert_eq!(feed.matches("DTSTART:20270309").count(), 100);
}

#[tokio::test]
async fn the_export_has_it() {
    let app = TestApp::with_only("").await;
    let team = app.team().await;
    team.admin.create_notice(team.kita_id, forest()).await.data();
    let export = team.owner.export(team.kita_id).await.body.replace([' ', '\n'], "");
    for part in [r#""everyWeeks":1"#, r#""until":"2027-04-08""#, r#""except":["2027-03-09"]"#] {
        assert!(export.contains(part), "{export}");
    }
}
