//! Each budget of reports on its own, at its default limit and one past it.

use crate::support::*;

/// The address and the note of a try. Notes 0 and 1 share a board, and note 2 hangs on the Kita's other one.
type Try = (String, usize);

/// Whom a budget counts.
struct Subject {
    /// Tries that have nothing in common but the subject.
    insider: fn(usize) -> Try,
    /// The nearest tries that are not the subject's.
    outsiders: &'static [(&'static str, usize)],
    ends_with_the_link: bool,
}

const NETWORK: Subject = Subject {
    insider: |number| (format!("2001:db8::{number:x}"), number % 3),
    outsiders: &[("2001:db8:0:1::1", 0)],
    ends_with_the_link: false,
};
const PREFIX_56: Subject = Subject {
    insider: |number| (format!("2001:db8:0:{number:x}::1"), number % 3),
    outsiders: &[("2001:db8:0:100::1", 0)],
    ..NETWORK
};
const PREFIX_48: Subject = Subject {
    insider: |number| (format!("2001:db8:0:{:x}::1", number * 200), number % 3),
    outsiders: &[("2001:db8:1::1", 0)],
    ..NETWORK
};
const NETWORK_ON_BOARD: Subject = Subject {
    insider: |number| (format!("2001:db8::{number:x}"), number % 2),
    outsiders: &[("2001:db8:0:1::1", 0), ("2001:db8::1", 2)],
    ends_with_the_link: true,
};
const NETWORK_ON_NOTE: Subject = Subject {
    insider: |number| (format!("2001:db8::{number:x}"), 0),
    outsiders: &[("2001:db8:0:1::1", 0), ("2001:db8::1", 1)],
    ends_with_the_link: false,
};
const BOARD: Subject = Subject {
    insider: |number| (format!("2001:db8:{number:x}::1"), number % 2),
    outsiders: &[("2001:db8::1", 2)],
    ends_with_the_link: true,
};
const NOTE: Subject = Subject {
    insider: |number| (format!("2001:db8:{number:x}::1"), 0),
    outsiders: &[("2001:db8::1", 1)],
    ends_with_the_link: false,
};

async fn holds(name: &str, subject: Subject, limit: usize, window: TimeDelta, code: &str, counter: &str) {
    let app = TestApp::with(with_operator(Settings { budget_limits: Some(only(name)), ..Settings::default() })).await;
    let [board, neighbour] = app.boards().await;
    let notes = join_all([&board, &board, &neighbour].map(|board| app.reportable(board))).await;
    let details = if name.contains("operator") { operator_notice() } else { json!({}) };
    let report = async |(address, note): Try, link: &str| {
        app.client().at(&address).report_with(&notes[note], merged(json!({ "link": link }), details.clone())).await
    };
    let insider = async |number, link: &str| report((subject.insider)(number), link).await;

    for number in 0..limit {
        assert_eq!(insider(number, &board.link).await.code(), OK, "try {number}");
    }
    app.mails().await;
    let (before, refusal) = (app.state().await, insider(limit, &board.link).await);
    assert_eq!((refusal.code(), refusal.wait(), app.counted(counter)), (code, window, 1));
    assert_eq!((app.state().await, app.mails().await.len()), (before, 0));
    for (address, note) in subject.outsiders {
        assert_eq!(report((address.to_string(), *note), &board.link).await.code(), OK, "{address}, note {note}");
    }

    let link = app.renew_link(&board).await.link;
    assert_eq!(insider(0, &link).await.code() == OK, subject.ends_with_the_link);
    app.clock.advance(window);
    assert_eq!(insider(0, &link).await.code(), OK);
    let slides = name.contains("client") && window == HOUR;
    assert_eq!(insider(0, &link).await.code(), if slides { LIMITED } else { OK });
}

macro_rules! limits {
    ($($test:ident: $name:literal, $subject:ident, $limit:literal, $window:ident, $refusal:ident;)+) => {$(
        #[tokio::test]
        async fn $test() {
            holds($name, $subject, $limit, $window, $refusal.0, $refusal.1).await;
        }
    )+};
}

// A refusal's code and its counter.
const TRIES: (&str, &str) = (LIMITED, "report:limited");
const REPEATED: (&str, &str) = ("ALREADY_REPORTED", "report:limited");
const FULL: (&str, &str) = (LIMITED, "report:board-limited");
const EXHAUSTED: (&str, &str) = ("OPERATOR_REPORTS_EXHAUSTED", "report:operator-limited");

limits! {
    a_network_gets_10_tries_an_hour: "report:client-hour", NETWORK, 10, HOUR, TRIES;
    a_network_gets_30_tries_a_day: "report:client-day", NETWORK, 30, DAY, TRIES;
    a_56_gets_30_tries_an_hour: "report:client56-hour", PREFIX_56, 30, HOUR, TRIES;
    a_56_gets_90_tries_a_day: "report:client56-day", PREFIX_56, 90, DAY, TRIES;
    a_48_gets_300_tries_a_day: "report:client48-day", PREFIX_48, 300, DAY, TRIES;
    a_network_gets_15_tries_a_day_on_one_board: "report:client-board-day", NETWORK_ON_BOARD, 15, DAY, TRIES;
    a_network_gets_3_tries_a_day_on_one_note: "report:client-note-day", NETWORK_ON_NOTE, 3, DAY, REPEATED;
    a_board_takes_30_reports_an_hour: "report:board-hour", BOARD, 30, HOUR, FULL;
    a_board_takes_100_reports_a_day: "report:board-day", BOARD, 100, DAY, FULL;
    the_operator_gets_5_notices_a_day_about_a_note: "report:operator-note-day", NOTE, 5, DAY, EXHAUSTED;
    the_operator_gets_20_notices_a_day_about_a_board: "report:operator-board-day", BOARD, 20, DAY, EXHAUSTED;
}

#[tokio::test]
async fn guessing_links_costs_the_network_its_tries_and_its_refusals_cost_its_neighbours_nothing() {
    let app = TestApp::new().await;
    let (note, guesser) = (app.reportable(&app.board().await).await, app.client().at("2001:db8::1"));
    let guesses = join_all([(); 40].map(|()| guesser.report_with(&note, json!({ "link": "a".repeat(26) })))).await;
    assert_eq!([count(&guesses, "NOT_FOUND"), count(&guesses, LIMITED)], [10, 30]);
    guesser.at("2001:db8:0:1::1").report(&note).await.data();
}

#[tokio::test]
async fn the_fourth_report_of_a_note_says_that_the_team_has_been_told() {
    let app = TestApp::new().await;
    let (note, parent) = (app.reportable(&app.board().await).await, app.client().language("en"));
    join_all([(); 3].map(|()| parent.report(&note))).await;
    assert!(parent.report(&note).await.message().contains("The team has been told"));
}
