mod batches;
mod clean_up;
mod messages;
mod notices;
mod processes;
mod retries;
mod services;
mod subscribing;
mod syncing;
mod topics;

use kibo::entity::push_subscription as subscription;
use kibo::push::dispatcher::Dispatcher;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter};
use uuid::Uuid;

use crate::support::*;

const GATHERING: TimeDelta = TimeDelta::minutes(2);
/// How many requests a process has under way to one service.
const AT_ONCE: usize = 32;

/// A Kita with one board, and the push services.
struct Scene {
    app: TestApp,
    board: Board,
    staff: Staff,
    service: PushService,
    dispatcher: Dispatcher,
}

impl Scene {
    async fn new() -> Self {
        Self::of(TestApp::with_only("push:board-hour,push:tab-note-hour").await).await
    }

    async fn of(app: TestApp) -> Self {
        let (Team { board, admin: staff, .. }, service) = (app.team().await, PushService::start().await);
        Self { dispatcher: service.dispatcher(&app), app, board, staff, service }
    }

    async fn restart(self) -> Self {
        let app = self.app.restart().await;
        Self { dispatcher: self.service.dispatcher(&app), app, ..self }
    }

    async fn subscriber(&self) -> Phone {
        self.subscriber_at(GOOGLE).await
    }

    async fn subscriber_at(&self, host: &str) -> Phone {
        let phone = self.app.client().phone(host);
        phone.subscribe(&self.board).await.data();
        phone
    }

    /// Subscribers that share their keys. All but the first are written straight into the database.
    async fn crowd(&self, size: usize) -> Vec<Phone> {
        let first = self.subscriber().await;
        let row = subscription::Entity::find().filter(subscription::Column::Endpoint.eq(&first.endpoint));
        let row = row.one(self.app.db.reader()).await.unwrap().unwrap();
        let other = |number| Phone { endpoint: format!("{}-{number}", first.endpoint), ..first.clone() };
        let others: Vec<_> = (1..size).map(other).collect();
        let rows = others.iter().map(|Phone { endpoint, .. }| {
            subscription::Model { id: Uuid::new_v4(), endpoint: endpoint.clone(), ..row.clone() }.into_active_model()
        });
        subscription::Entity::insert_many(rows).exec_without_returning(self.app.db.unsynced()).await.unwrap();
        [vec![first], others].concat()
    }

    /// By someone with no bell.
    async fn pin(&self, title: &str) -> Pinned {
        self.app.client().pinned(&self.board, title).await
    }

    /// Lets this time pass, and returns what the dispatcher then sends.
    async fn after(&self, time: TimeDelta) -> Vec<Push> {
        self.app.clock.advance(time);
        self.dispatcher.run_once().await.unwrap();
        self.service.pushes()
    }

    /// Pins some note, and returns the pushes about it.
    async fn announce(&self) -> Vec<Push> {
        self.app.client().pin_any(&self.board).await.data();
        self.after(GATHERING).await
    }

    async fn bells(&self) -> usize {
        self.app.rows("push_subscription").await
    }
}

/// The second line of each notification that the phone shows.
fn shown(phone: &Phone, pushes: &[Push]) -> Vec<String> {
    phone.read(pushes).iter().map(|payload| text(&payload["body"])).collect()
}

#[track_caller]
fn assert_one_each(phones: &[Phone], pushes: &[Push], body: &str) {
    assert_eq!(pushes.len(), phones.len());
    for phone in phones {
        assert_eq!(shown(phone, pushes), [body]);
    }
}

async fn set_notifications(staff: &Client, board: &Board, enabled: bool) {
    let arguments = json!({ "boardId": board.id, "enabled": enabled });
    let changed = staff.mutate("setBoardNotifications { notifications }", arguments).await.data();
    assert_eq!(changed["notifications"], enabled);
}

/// What ends all bells of a board.
#[derive(Clone, Copy, Debug)]
enum End {
    SwitchOff,
    Deletion,
    NewLink,
}

impl End {
    const ALL: [Self; 3] = [Self::SwitchOff, Self::Deletion, Self::NewLink];

    async fn bring_about(self, staff: &Client, board: &Board) {
        match self {
            Self::SwitchOff => set_notifications(staff, board, false).await,
            Self::Deletion => _ = staff.mutate("deleteBoard", json!({ "boardId": board.id })).await.data(),
            Self::NewLink => _ = staff.mutate("renewLink { id }", json!({ "kitaId": board.kita_id })).await.data(),
        }
    }
}
