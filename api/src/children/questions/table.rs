//! A question's answers as a CSV file, in the form that German Excel opens with a double click.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;
use uuid::Uuid;

use super::options::{self, Choice};
use super::tally::{self, Tally};
use crate::children::access::Caregiver;
use crate::children::{names, notices};
use crate::entity::content::QuestionKind;
use crate::entity::{answer, child};
use crate::kitas::boards;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::platform::text::pattern;

/// Without it, Excel takes the file for Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// What a spreadsheet would run as a formula, or turn into a number, a date such as "Jan 2", or a truth value.
static NOT_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"(e|am|pm|januar|februar|märz|april|juni|juli|august|september|oktober|november|dezember|jan|feb|mär|mrz|apr|mai|jun|jul|aug|sept?|okt|nov|dez)";
    pattern(&format!(r"(?i)^\s*([=+\-@]|(wahr|falsch|true|false)$|\W*\d[\d\W]*({word}[\d\W]*)?$|{word}\W*\d[\d\W]*$)"))
});

/// A row for each child, by group and name, with a 1 under each option that it has chosen. The last row has the sums.
pub async fn csv(app: &App, caregiver: Caregiver, note_id: Uuid, language: Language) -> Result<Vec<u8>> {
    let notice = notices::for_team(app, caregiver, note_id).await?;
    let kind = notice.question.as_ref().ok_or(Error::NotFound)?.kind;
    let options = options::of(app.db.reader(), &notice, app.now()).await?;
    let Tally { answered, missing } = tally::of_notice(app, caregiver, &notice).await?;
    let boards = boards::of_kita(app.db.reader(), notice.kita_id).await?;
    let groups: HashMap<_, _> = boards.iter().map(|board| (Some(board.id), (board.position, &*board.name))).collect();
    let group = |child: &child::Model| groups.get(&child.board_id).copied().unwrap_or_default();

    let extra = match kind {
        QuestionKind::Consent => Some(texts::table_signed_by()),
        QuestionKind::EmergencyCare => Some(texts::table_place()),
        QuestionKind::HolidayCare | QuestionKind::Own => None,
    };
    let has_extra = extra.is_some();
    let details = extra.into_iter().chain([texts::table_comment(), texts::table_time(), texts::table_source()]);
    let heading = [texts::table_group().text(language), texts::table_child().text(language)]
        .into_iter()
        .chain(options.iter().map(|option| as_text(&option.label(language)).into_owned()))
        .chain(details.map(|heading| heading.text(language)));
    let heading = Vec::from_iter(heading);

    let has = |answer: &answer::Model, option: &Choice| answer.choices.0.contains(&option.number);
    let row = |(child, answer): (&child::Model, Option<&answer::Model>)| {
        let mut cells = vec![as_text(group(child).1).into_owned(), as_text(&child.name).into_owned()];
        let Some(answer) = answer else {
            cells.resize(heading.len() - 1, String::new());
            cells.push(texts::table_no_answer().text(language));
            return cells;
        };
        cells.extend(options.iter().map(|option| if has(answer, option) { "1" } else { "" }.to_owned()));
        let place =
            answer.has_place.map(|has| if has { texts::answer_yes() } else { texts::answer_no() }.text(language));
        let words = has_extra.then(|| answer.name.clone().or(place)).into_iter().chain([answer.comment.clone()]);
        cells.extend(words.map(|words| as_text(&words.unwrap_or_default()).into_owned()));
        let local = |time: Instant| time.with_timezone(&app.config.calendar.0).format("%d.%m.%Y %R").to_string();
        let card = answer.card_created_at.map(|made| texts::table_by_card(local(made)));
        cells.extend([local(answer.answered_at), card.unwrap_or(texts::table_by_team()).text(language)]);
        cells
    };
    let children = answered.iter().map(|(answer, child)| (child, Some(answer)));
    let mut children = Vec::from_iter(children.chain(missing.iter().map(|child| (child, None))));
    children.sort_by_cached_key(|(child, _)| (group(child), names::sort_key(&child.name)));

    let mut sums = vec![texts::table_sum().text(language), String::new()];
    sums.extend(options.iter().map(|option| answered.iter().filter(|(it, _)| has(it, option)).count().to_string()));
    sums.resize(heading.len(), String::new());

    let mut form = csv::WriterBuilder::new();
    let mut file = form.delimiter(b';').terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    for cells in [heading.clone()].into_iter().chain(children.into_iter().map(row)).chain([sums]) {
        file.write_record(cells).map_err(Error::unavailable)?;
    }
    file.into_inner().map_err(|error| Error::unavailable(error.into_error()))
}

pub fn as_text(typed: &str) -> Cow<'_, str> {
    if NOT_TEXT.is_match(typed) { format!("'{typed}").into() } else { typed.into() }
}
