mod audience;
mod dates;
mod editing;
mod feed;
mod finding;
mod overview;
mod repeating;
mod replacing;
mod responses;
mod scheduling;
mod topics;
mod wording;

use crate::support::*;

/// A Kita with three boards, a member and a parent. No budget is in the way.
struct Kita {
    app: TestApp,
    boards: [Board; 3],
    staff: Staff,
    parent: Client,
}

impl Kita {
    async fn new() -> Self {
        Self::of(TestApp::with_only("").await).await
    }

    async fn of(app: TestApp) -> Self {
        let (boards, staff) = (app.boards().await, app.staff("Lena").await);
        app.admit(boards[0].kita_id, &staff).await;
        Self { parent: app.client(), app, boards, staff }
    }

    fn board(&self) -> &Board {
        &self.boards[0]
    }

    /// It gets a title, unless it is ready-made.
    async fn try_notice(&self, notice: Value) -> Answer {
        let usual = if notice["readyMade"].is_null() { json!({ "title": "Notice" }) } else { json!({}) };
        self.staff.create_notice(self.board().kita_id, merged(usual, notice)).await
    }

    async fn notice(&self, notice: Value) -> Value {
        self.try_notice(notice).await.data()
    }

    /// Posts it once, and copies it until there are so many.
    async fn fill_with(&self, notice: Value, notices: usize) {
        self.app.copy_post(&text(&self.notice(notice).await["id"]), notices - 1).await;
    }

    async fn shown(&self) -> Value {
        self.parent.overview_notices(self.board()).await
    }

    /// The member's session would not last that long.
    async fn skip_days(&mut self, days: i32) {
        self.app.clock.advance(DAY * days);
        self.staff.browser = self.app.browser_of(self.staff.id).await;
    }
}

fn poll(labels: &[&str]) -> Value {
    json!({ "options": labels.iter().map(|label| json!({ "label": label })).collect::<Value>() })
}
