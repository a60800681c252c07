mod absences;
mod access;
mod bells;
mod budgets;
mod cards;
mod cards_only;
mod emergency_care;
mod former;
mod lists;
mod messages;
mod new_year;
mod notices;
mod privacy;
mod questions;
mod races;
mod records;
mod responses;
mod roster;
mod switch;
mod table;
mod team;
mod today;

use chrono::SubsecRound;
use kibo::entity::member::Role;
use uuid::Uuid;

use crate::support::*;

const NOT_FOUND: &str = "NOT_FOUND";
const FORBIDDEN: &str = "FORBIDDEN";
const CONFLICT: &str = "CONFLICT";
const LIMIT_REACHED: &str = "LIMIT_REACHED";

/// A Kita with cards, on Monday 1 March.
struct Kita {
    app: TestApp,
    id: Uuid,
    hedgehogs: Board,
    foxes: Board,
    topic: Board,
    owner: Staff,
    admin: Staff,
    /// The hedgehogs' educator.
    erika: Staff,
    /// The foxes' educator.
    frank: Staff,
    council: Staff,
    /// A hedgehog.
    mia: Child,
    /// A fox.
    zoe: Child,
    /// Any phone.
    parent: Client,
}

impl Kita {
    /// No budget is in the way.
    async fn new() -> Self {
        Self::of(TestApp::with_only("").await).await
    }

    async fn of(app: TestApp) -> Self {
        let Team { kita_id: id, board: hedgehogs, owner, admin } = app.team().await;
        let board = async |name: &str| {
            let created = owner.mutate("createBoard { id }", json!({ "kitaId": id, "name": name })).await.data();
            Board { id: text(&created["id"]).parse().unwrap(), ..hedgehogs.clone() }
        };
        let (foxes, topic) = (board("Foxes").await, board("Flea market").await);
        owner.set_kind(&topic, "TOPIC").await;
        owner.switch_cards(id, true).await.data();
        Self {
            erika: app.member(id, "Erika", Role::Educator, &[hedgehogs.id]).await,
            frank: app.member(id, "Frank", Role::Educator, &[foxes.id]).await,
            council: app.member(id, "Clara", Role::Council, &[]).await,
            mia: owner.enrol(&hedgehogs, "Mia").await,
            zoe: owner.enrol(&foxes, "Zoe").await,
            parent: app.client(),
            app,
            id,
            hedgehogs,
            foxes,
            topic,
            owner,
            admin,
        }
    }

    /// A child of another Kita, and its group.
    async fn elsewhere(&self) -> (Child, Board) {
        let team = self.app.team_of(self.app.staff("Oskar").await, self.app.staff("Ada").await).await;
        team.owner.switch_cards(team.kita_id, true).await.data();
        (team.owner.enrol(&team.board, "Nils").await, team.board)
    }

    async fn more_hedgehogs<const N: usize>(&self, names: [&str; N]) -> [Child; N] {
        let children = join_all(names.map(|name| self.admin.enrol(&self.hedgehogs, name))).await;
        std::array::from_fn(|index| children[index].clone())
    }

    /// The owner in a new session, which lasts however far the clock has moved.
    async fn head(&self) -> Client {
        self.app.browser_of(self.owner.id).await
    }

    /// Those in one of the team's lists, such as `children`.
    async fn names(&self, staff: &Client, list: &str) -> Vec<Value> {
        column(&staff.managed(self.id, &format!("{list} {{ name }}")).await, "name")
    }

    async fn works(&self, card: &Card) -> bool {
        !self.parent.scan(card).await.is_null()
    }

    /// From and to so many days from today.
    fn days(&self, first: i32, last: i32) -> Value {
        json!({ "firstDay": self.parent.day(first), "lastDay": self.parent.day(last) })
    }

    /// From the first midnight in Berlin, which ends 1 March.
    fn set_clock(&self, after_midnight: TimeDelta) {
        self.app.clock.set(START + HOUR * 23 + after_midnight);
    }

    /// To show that a refusal has stored nothing.
    async fn stored(&self) -> [String; 2] {
        [self.app.dump("child").await, self.app.dump("absence").await]
    }
}

fn holidays(first_day: &str, last_day: &str) -> Value {
    merged(asking("HOLIDAY_CARE"), json!({ "event": { "date": first_day, "lastDay": last_day } }))
}

/// To the second, since the clock moves a little whenever it is read.
fn instant(time: &Value) -> Option<Instant> {
    Some(time.as_str()?.parse::<Instant>().unwrap().trunc_subsecs(0))
}

fn path_of(url: &Value) -> String {
    url::Url::parse(&text(url)).unwrap().path().to_owned()
}
