//! The morning in Kitas with cards: the families open the app, some report their child ill, and every Today refreshes.

use std::cell::Cell;
use std::num::NonZero;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use kibo::platform::app::App;
use kibo::platform::clock::DAY;
use kibo::platform::secret;
use serde_json::{Value, json};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use uuid::Uuid;

use crate::client::{Client, PARENTS_APP, accepted, data, serial};
use crate::seed::{self, Board, Group, TEXT};
use crate::server::Instance;
use crate::timing::{Waits, measure};

const FAMILY: &str = include_str!("../../web/operations/parents/family.graphql");
const ABSENCES: &str = include_str!("../../web/operations/staff/absences.graphql");

const KITAS: usize = 200;
const GROUPS: usize = 4;
const GROUP_SIZE: usize = 20;
/// One child in so many is ill.
const ILL: usize = 8;
const CONNECTIONS: usize = 32;
/// As in the staff app.
const REFRESH: Duration = Duration::from_secs(10);
const ROUNDS: usize = 200;

pub async fn run() -> Result<()> {
    let kitas =
        std::env::var("MORNING_KITAS").map_or(Ok(KITAS), |count| count.parse::<NonZero<usize>>().map(usize::from));
    let kitas = kitas.context("MORNING_KITAS must be a number above 0")?;
    let instance = Instance::new().await?;
    let (server, client) = instance.serve().await?;
    let morning = Morning { app: instance.app().await?, client };
    morning.rush(kitas).await?;
    println!("peak memory: {} MiB", server.peak_mib()?);
    morning.compare_sizes().await
}

struct Morning {
    app: App,
    client: Client,
}

/// A member's browser, open on Today.
struct Tablet {
    kita_id: Uuid,
    cookie: String,
}

impl Morning {
    async fn rush(&self, kitas: usize) -> Result<()> {
        let (mut groups, mut tablets) = (Vec::new(), Vec::new());
        for _ in 0..kitas {
            for group in self.kita(GROUPS).await?.1 {
                let (account_id, cookie) = self.account().await?;
                seed::educator(&self.app, &group.board, account_id).await?;
                tablets.push(Tablet { kita_id: group.board.kita_id, cookie });
                groups.push(group);
            }
        }
        let families = groups.len() * GROUP_SIZE;
        let [starts, cards, reports, todays] = std::array::from_fn(|_| Waits::default());
        let (begun, cached) = (Cell::new(0), Cell::new(0));
        let family = async |number: usize| {
            begun.set(number + 1);
            // A step that shares no factor with the count visits every family once, and scatters them.
            let scattered = number * 7919 % families;
            let (group, child) = (&groups[scattered / GROUP_SIZE], scattered % GROUP_SIZE);
            let card = &group.cards[child];
            let (is_cached, ()) =
                tokio::try_join!(starts.time(self.start(&group.board)), cards.time(self.child(card)))?;
            cached.update(|count| count + usize::from(is_cached));
            if scattered.is_multiple_of(ILL) {
                reports.time(self.report(card)).await?;
                cards.time(self.child(card)).await?;
            }
            Ok(())
        };
        let refreshing = try_join_all(tablets.iter().zip(0..).map(async |(tablet, number)| {
            let first = Instant::now() + REFRESH * number / tablets.len() as u32;
            self.keep_refreshing(tablet, first, &todays).await
        }));
        let rush = tokio::select! {
            rush = measure(CONNECTIONS, || begun.get() < families, family) => rush?,
            failure = refreshing => return failure.map(drop),
        };
        println!("a morning of {families} families in {kitas} Kitas: {:.1?}, {:.0}/s", rush.elapsed, rush.rate());
        println!("the start page, {}% from the cache: {}", cached.get() * 100 / families, starts.timings());
        println!("a card's child: {}", cards.timings());
        println!("a report: {}", reports.timings());
        println!("a group's Today: {}", todays.timings());

        let mut ill = 0;
        for tablet in &tablets {
            ill += self.ill_today(tablet).await?;
        }
        ensure!(ill == families.div_ceil(ILL), "Today has {ill} of {} reports", families.div_ceil(ILL));
        self.check_cache_outlasts_report(&groups[0]).await
    }

    async fn keep_refreshing(&self, tablet: &Tablet, first: Instant, waits: &Waits) -> Result<()> {
        let mut ticks = interval_at(first, REFRESH);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            waits.time(self.ill_today(tablet)).await?;
        }
    }

    /// The third answer is the first that can be cached. A new minute empties the cache, so there is a second try.
    async fn check_cache_outlasts_report(&self, group: &Group) -> Result<()> {
        let mut is_cached = false;
        for card in &group.cards[..2] {
            self.start(&group.board).await?;
            self.start(&group.board).await?;
            self.report(card).await?;
            is_cached |= self.start(&group.board).await?;
        }
        ensure!(is_cached, "a report has taken the start page out of the cache");
        Ok(())
    }

    /// In turns, so that both suffer alike from whatever else the machine does.
    async fn compare_sizes(&self) -> Result<()> {
        let mut heads = Vec::new();
        for children in [40, 400] {
            let (head, groups) = self.kita(children / GROUP_SIZE).await?;
            for card in groups.iter().flat_map(|group| &group.cards).step_by(ILL) {
                self.report(card).await?;
            }
            ensure!(self.ill_today(&head).await? == children / ILL, "Today misses a report");
            heads.push((head, Waits::default()));
        }
        for (head, waits) in heads.iter().cycle().take(2 * ROUNDS) {
            waits.time(self.ill_today(head)).await?;
        }
        let [small, large] = [0, 1].map(|index| heads[index].1.timings().milliseconds(50));
        println!("Today: {small:.2} ms for 40 children, {large:.2} ms for 400 ({:.2}×, aim 3×)", large / small);
        Ok(())
    }

    /// With its head's browser.
    async fn kita(&self, groups: usize) -> Result<(Tablet, Vec<Group>)> {
        let (owner_id, cookie) = self.account().await?;
        let groups = seed::kita_with_cards(&self.app, owner_id, groups, GROUP_SIZE).await?;
        let boards = Vec::from_iter(groups.iter().map(|group| group.board.clone()));
        seed::notes(&self.app, &boards, 40, self.app.now() + DAY).await?;
        for number in 0..6 {
            let notice = json!({ "title": format!("Mitteilung {number}"), "text": TEXT.repeat(2) });
            self.client.post_notice(&boards[0], &cookie, notice).await?;
        }
        Ok((Tablet { kita_id: boards[0].kita_id, cookie }, groups))
    }

    /// Its id, and a session's cookie.
    async fn account(&self) -> Result<(Uuid, String)> {
        let email = format!("staff{}@example.org", serial());
        Ok((seed::account(&self.app, &email).await?, self.client.sign_in(&email, seed::PASSWORD).await?))
    }

    /// Returns whether the answer has come from the cache.
    async fn start(&self, group: &Board) -> Result<bool> {
        let variables = json!({ "link": group.link, "groups": [group.id] });
        let answer = self.client.operation("", PARENTS_APP, "Start", variables).await?;
        let is_cached = answer.headers().contains_key("cache-status");
        accepted(answer.text().await?).map(|()| is_cached)
    }

    async fn child(&self, card: &str) -> Result<()> {
        let answer = data(self.client.operation("", FAMILY, "Children", json!({ "cards": [card] })).await?).await?;
        ensure!(answer["children"][0].is_object(), "a card doesn't work");
        Ok(())
    }

    async fn report(&self, card: &str) -> Result<()> {
        let (key, day) = (secret::token(), self.app.config.calendar.day_of(self.app.now()));
        let input = json!({ "card": card, "key": key, "firstDay": day, "lastDay": day, "reason": "ILL" });
        data(self.client.operation("", FAMILY, "ReportAbsence", json!({ "input": input })).await?).await.map(drop)
    }

    /// Loads Today, and returns how many it shows as ill.
    async fn ill_today(&self, Tablet { kita_id, cookie }: &Tablet) -> Result<usize> {
        let variables = json!({ "kitaId": kita_id });
        let answer = data(self.client.operation(cookie, ABSENCES, "Attendance", variables).await?).await?;
        let groups = answer["managedKita"]["attendance"].as_array().context("Today has no groups")?;
        Ok(groups.iter().map(|group| &group["illCount"]).filter_map(Value::as_u64).sum::<u64>() as usize)
    }
}
