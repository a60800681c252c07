//! Holiday care in a full Kita: the table of children by days.

use anyhow::{Context, Result, ensure};
use kibo::platform::clock::DAY;
use serde_json::{Value, json};

use crate::client::data;
use crate::server::Instance;
use crate::timing::{measure, times};
use crate::{seed, staff_app};

const OWNER: &str = "owner@example.org";
const GROUPS: usize = 20;
const GROUP_SIZE: usize = 20;
const CHILDREN: usize = GROUPS * GROUP_SIZE;
const WEEKS: i32 = 6;
const OPEN_DAYS: usize = 30;
const ROUNDS: usize = 100;

const ASK: &str = "mutation Ask($kitaId: ID!, $notice: NoticeDraft!) {
    createNotice(kitaId: $kitaId, notice: $notice) { id version question { options { id } } } }";
const ANSWER: &str = "mutation Answer($input: AnswerInput!) { answerQuestion(input: $input) { round } }";

pub async fn run() -> Result<()> {
    let instance = Instance::new().await?;
    let (_server, client) = instance.serve().await?;
    let app = instance.app().await?;
    let groups = seed::kita_with_cards(&app, seed::account(&app, OWNER).await?, GROUPS, GROUP_SIZE).await?;
    let (kita_id, cookie) = (groups[0].board.kita_id, client.sign_in(OWNER, seed::PASSWORD).await?);

    let first_day = app.config.calendar.day_of(app.now() + DAY);
    let event = json!({ "date": first_day, "lastDay": first_day + DAY * (WEEKS * 7 - 1) });
    let draft = json!({ "title": "Ferienbetreuung", "event": event, "question": { "kind": "HOLIDAY_CARE" } });
    let asked =
        data(client.operation(&cookie, ASK, "Ask", json!({ "kitaId": kita_id, "notice": draft })).await?).await?;
    let notice = &asked["createNotice"];
    let (id, options) = (notice["id"].as_str().context("no notice")?, list(&notice["question"]["options"]));
    ensure!(options.len() == OPEN_DAYS, "the holidays have {} open days", options.len());

    let days = Vec::from_iter(options.iter().map(|option| &option["id"]));
    for card in groups.iter().flat_map(|group| &group.cards) {
        let input = json!({ "card": card, "noteId": id, "version": notice["version"], "optionIds": days });
        data(client.operation("", ANSWER, "Answer", json!({ "input": input })).await?).await?;
    }

    let tally = staff_app::query("Tally")?;
    let as_graphql = async |_: usize| {
        let variables = json!({ "kitaId": kita_id, "noteId": id });
        let table = data(client.operation(&cookie, &tally, "Tally", variables).await?).await?;
        let ticks: usize = list(&table["managedKita"]["answers"]).iter().map(|it| list(&it["optionIds"]).len()).sum();
        ensure!(ticks == CHILDREN * OPEN_DAYS, "the table has {ticks} ticks");
        Ok(())
    };
    let sums = format!(";{CHILDREN}").repeat(OPEN_DAYS);
    let as_csv = async |_: usize| {
        let file = client.get(&format!("/export/answers/{id}"), &cookie).await?.text().await?;
        ensure!(file.contains(&sums), "the file's sums are wrong");
        Ok(())
    };
    println!("the table of {CHILDREN} children and {OPEN_DAYS} days: {}", measure(1, times(ROUNDS), as_graphql).await?);
    println!("the same as CSV: {}", measure(1, times(ROUNDS), as_csv).await?);
    Ok(())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
