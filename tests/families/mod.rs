mod bells;
mod languages;
mod new_year;
mod services;
mod translation;
mod views;

use kibo::platform::language::Language;

use crate::support::*;

const TRANSLATION: &str = "{ version title text addition tabs options }";
const NOT_FOUND: &str = "NOT_FOUND";
const UNAVAILABLE: &str = "UNAVAILABLE";

/// A Kita with one board and its team.
struct Kita {
    app: TestApp,
    board: Board,
    owner: Staff,
    admin: Staff,
}

impl Kita {
    /// No budget is in the way.
    async fn new() -> Self {
        Self::of(TestApp::with_only("").await).await
    }

    async fn of(app: TestApp) -> Self {
        let Team { board, owner, admin, .. } = app.team().await;
        Self { app, board, owner, admin }
    }

    /// With translation switched on, and only these limits.
    async fn translating(api: Api, limits: &str) -> (Self, Translator) {
        let service = Translator::start(api).await;
        let settings = service.settings(Settings { budget_limits: Some(only(limits)), ..Settings::default() });
        let kita = Self::of(TestApp::with(settings).await).await;
        kita.switch_translation(&kita.owner, true).await.data();
        (kita, service)
    }

    async fn switch_translation(&self, staff: &Client, enabled: bool) -> Answer {
        let arguments = json!({ "kitaId": self.board.kita_id, "enabled": enabled });
        staff.mutate("setKitaTranslation { translation }", arguments).await
    }

    async fn notice(&self, notice: Value) -> Value {
        self.admin.create_notice(self.board.kita_id, notice).await.data()
    }

    /// Returns its id.
    async fn titled(&self, title: &str) -> String {
        text(&self.notice(json!({ "title": title })).await["id"])
    }

    /// For a reader with a network of their own.
    async fn translate(&self, id: &str, language: &str) -> Answer {
        translate(&self.app.client().language(language), &self.board, id).await
    }

    async fn try_new_year(&self, last_day: &str) -> Answer {
        let arguments = json!({ "kitaId": self.board.kita_id, "oldLinkUntil": last_day });
        self.admin.mutate("startNewYear { link oldLinkUntil }", arguments).await
    }

    /// The board under the new link.
    async fn new_year(&self, last_day: &str) -> Board {
        self.board.with_link(&text(&self.try_new_year(last_day).await.data()["link"]))
    }

    async fn move_end(&self, last_day: Option<&str>) -> Answer {
        let arguments = json!({ "kitaId": self.board.kita_id, "oldLinkUntil": last_day });
        self.admin.mutate("moveOldLinkEnd { oldLinkUntil }", arguments).await
    }

    /// From the first midnight in Berlin, which ends 1 March.
    fn set_clock(&self, after_midnight: TimeDelta) {
        self.app.clock.set(START + HOUR * 23 + after_midnight);
    }
}

async fn translate(reader: &Client, board: &Board, id: &str) -> Answer {
    reader.ask(&format!("translation {TRANSLATION}"), json!({ "link": board.link, "noteId": id })).await
}

fn poll(labels: &[&str]) -> Value {
    json!({ "options": labels.iter().map(|label| json!({ "label": label })).collect::<Value>() })
}

/// The paths of the view and its variants.
fn variants(view: &str, notice_id: &str) -> [String; 5] {
    ["", "/week", "/year", "/display", &format!("/notices/{notice_id}")].map(|variant| format!("{view}{variant}"))
}

#[track_caller]
fn assert_has(haystack: &str, wanted: &str) {
    assert!(haystack.contains(wanted), "no {wanted} in:\n{haystack}");
}
