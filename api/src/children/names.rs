//! A child's name, and the names in a list that was pasted from Word, Excel or a mail.

use std::collections::HashSet;
use std::sync::LazyLock;

use csv::{ReaderBuilder, StringRecord};
use regex::Regex;

use super::roster;
use crate::entity::child;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::{Field, fold, fold_for_search, pattern, without_invisible};

const MAX_CHARACTERS: usize = 60;
/// What a column of first names is called, folded.
const FIRST_NAME_HEADINGS: [&str; 5] = ["vorname", "vornamen", "rufname", "vornamedeskindes", "firstname"];
/// The same for surnames and whole names.
const OTHER_HEADINGS: &str = "name namen names nachname familienname kind kinder namedeskindes nachnamedeskindes \
    namevorname vornamename nachnamevorname vornamenachname vorundnachname lastname surname fullname child children \
    childsname";
/// Titles may stand above a header, or above a list that is numbered.
const HEADER_WITHIN: usize = 4;

static LINE_BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\r\n|[\n\r\x0B\x0C\x{85}\x{2028}\x{2029}]"));
/// Bullets, numbers, and a mail's quote marks. Word's second level is an "o", and its bullets are private characters.
static MARKERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[^\p{L}]|[a-z]\)|[a-z]\.\s|o(?:\s|$))+"));
/// "(*1.2.23)", "geb. am 1. Februar 2023", "2023-02-01".
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let month = "jan(?:uary?)?|feb(?:ruary?)?|märz?|mar(?:ch)?|apr(?:il)?|ma[iy]|ju[nl][iey]?|aug(?:ust)?|\
        sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?";
    let figures = r"\d{1,2}[./]\s?\d{1,2}[./]\s?\d{2,4}|\d{4}[-/]\d\d?[-/]\d\d?";
    let day = format!(r"{figures}|\d\d?\.? (?:{month})\.? \d{{4}}");
    pattern(&format!(r"(?i)\(?(?:\*|\bgeb\.?(?: am)?)?\s*\b(?:{day})\b\)?"))
});
static IN_SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\t;,،]| (?:und|and|&) "));
/// What introduces a list or sums it up: "Die Kinder:", "Stand: 1.2.2027", "Gesamt 12".
static LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i):\s*$|^```|^\P{L}*(?:stand|summe|gesamt|insgesamt|anzahl|total)\b"));
static GREETING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^\P{L}*(?:hallo|hello|dear|liebe[rs]?|guten|sehr geehrter?)\b"));
/// A mail's sender and signature follow it.
static CLOSING: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\b(?:gr[üu](?:ß|ss)(?:en?)?|regards)\b[\s,!.]*$"));
/// A postcode or a phone number. A year may be a birthday's.
static LONG_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d{5}"));

/// With its number.
type Line<'a> = (usize, &'a str);

pub fn checked(field: &'static str, typed: &str) -> Result<String> {
    Field::line(field, MAX_CHARACTERS).required(&single_spaced(typed))
}

/// Two names with the same key are the same child.
pub fn key(name: &str) -> String {
    single_spaced(&without_invisible(name)).to_lowercase()
}

/// Puts "Ömer" beside "Omar", whatever the database would do.
pub fn sort_key(name: &str) -> String {
    fold_for_search(name)
}

pub fn sorted(mut children: Vec<child::Model>) -> Vec<child::Model> {
    children.sort_by_cached_key(|child| (sort_key(&child.name), child.id));
    children
}

/// In their order. Headings, numbers, birthdays and a mail's greetings are left out.
pub fn in_list(pasted: &str, group: &str) -> Result<Vec<String>> {
    let lines = Vec::from_iter((1..).zip(LINE_BREAK.split(pasted).take_while(|line| !CLOSING.is_match(line))));
    let mut first_lines = lines.iter().filter(|(_, line)| line.contains(char::is_alphabetic)).take(HEADER_WITHIN);
    let found = match first_lines.find_map(|&(number, line)| Some((number, Header::read(line)?))) {
        Some((number, header)) if header.separator.is_some() => header.names_below(&lines[number..])?,
        Some((number, _)) => without_header(&lines[number..], group)?,
        None => without_header(&lines, group)?,
    };
    let names = found.iter().filter(|(_, name)| !name.is_empty() && !is_heading(name));
    roster::check_count(names.clone().count())?;
    if let Some((number, _)) = names.clone().find(|(_, name)| LONG_NUMBER.is_match(name)) {
        return Err(Error::invalid("text", texts::list_has_contact(*number)));
    }
    let too_long = |number| Error::invalid("text", texts::list_line_too_long(MAX_CHARACTERS, number));
    names.map(|(number, name)| checked("text", name).map_err(|_| too_long(*number))).collect()
}

struct Header {
    /// None for a single column.
    separator: Option<u8>,
    /// The positions of its cells that stand above names, the first name's first.
    name_columns: Vec<usize>,
    group_column: Option<usize>,
}

impl Header {
    fn read(line: &str) -> Option<Self> {
        let separator = b"\t;,|".iter().copied().find(|separator| line.as_bytes().contains(separator));
        let cells = rows(line, separator).next()?;
        let mut name_columns = Vec::from_iter((0..cells.len()).filter(|&index| is_heading(&cells[index])));
        name_columns.sort_by_key(|&index| !FIRST_NAME_HEADINGS.contains(&&*fold(&cells[index])));
        let group_column = cells.iter().position(|cell| ["gruppe", "group"].contains(&&*fold(cell)));
        (!name_columns.is_empty()).then_some(Self { separator, name_columns, group_column })
    }

    fn names_below(&self, lines: &[Line]) -> Result<Vec<(usize, String)>> {
        let first = lines.first().map_or(0, |(number, _)| *number);
        // The reader would skip an empty line, and give its number to the next.
        let table = Vec::from_iter(lines.iter().map(|(_, line)| if line.is_empty() { " " } else { line })).join("\n");
        let name = |row: StringRecord| {
            let cells = self.name_columns.iter().filter_map(|&index| row.get(index));
            let number = first + row.position().map_or(0, |position| position.line() as usize - 1);
            (number, texts_of(cells).join(" "))
        };
        let is_child = |row: &StringRecord| !row.get(0).is_some_and(|cell| LABEL.is_match(cell));
        let children = Vec::from_iter(rows(&table, self.separator).filter(is_child));
        let groups = children.iter().filter_map(|row| row.get(self.group_column?)).map(fold);
        if HashSet::<_>::from_iter(groups.filter(|group| !["", "gruppe", "group"].contains(&&**group))).len() > 1 {
            return Err(Error::invalid("text", texts::list_has_several_groups()));
        }
        Ok(children.into_iter().map(name).collect())
    }
}

/// A cell in quotation marks may hold separators and line breaks.
fn rows(table: &str, separator: Option<u8>) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator.unwrap_or(b'\t'))
        .from_reader(table.as_bytes());
    // Neither reading from memory nor valid text can fail.
    reader.into_records().flatten()
}

fn without_header(lines: &[Line], group: &str) -> Result<Vec<(usize, String)>> {
    let group = fold(group);
    let may_name = |line: &str| line.contains(char::is_alphabetic) && !LABEL.is_match(line) && !GREETING.is_match(line);
    let mut lines = Vec::from_iter(lines.iter().filter(|(_, line)| may_name(line)));
    // Further down, it is a child who is called like the group.
    if lines.len() > 1 && is_title(lines[0].1, &group) {
        lines.remove(0);
    }
    let mut pairs = lines.windows(2).take(HEADER_WITHIN);
    let titles = pairs.position(|pair| (number_of(pair[0].1), number_of(pair[1].1)) == (Some(1), Some(2)));
    lines.drain(..titles.unwrap_or(0));
    let is_running_text = lines.len() == 1 || lines.iter().any(|(_, line)| texts_of(line.split([',', '،'])).len() > 2);
    let mut names = Vec::new();
    for &(number, line) in lines {
        let found = if is_running_text && !is_table_row(line) {
            let list = line.split_once(": ").filter(|(_, list)| list.starts_with(char::is_alphabetic));
            texts_of(IN_SENTENCE.split(list.map_or(line, |(_, list)| list)))
        } else {
            let mut cells = texts_of(MARKERS.replace(line, "").split(['\t', ';']));
            if cells.len() > 1 {
                cells.retain(|cell| fold(cell) != group);
            }
            // A first name and a surname. More might as well be a row of children.
            if cells.len() > 2 {
                return Err(Error::invalid("text", texts::list_has_columns(number)));
            }
            vec![cells.join(" ")]
        };
        names.extend(found.into_iter().map(|name| (number, name)));
    }
    Ok(names)
}

/// The group's folded name, perhaps with a year.
fn is_title(line: &str, group: &str) -> bool {
    fold(line).strip_prefix(group).is_some_and(|rest| !rest.contains(char::is_alphabetic))
}

/// The one that stands before the line's first letter.
fn number_of(line: &str) -> Option<u32> {
    MARKERS.find(line)?.as_str().split(|other: char| !other.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

fn is_heading(cell: &str) -> bool {
    let cell = fold(cell);
    FIRST_NAME_HEADINGS.into_iter().chain(OTHER_HEADINGS.split(' ')).any(|heading| heading == cell)
}

/// A number or a birthday in a cell of its own gives a single row away.
fn is_table_row(line: &str) -> bool {
    line.contains('\t')
        && line.split('\t').any(|cell| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic))
}

/// Those that hold a name, without what stands around it.
fn texts_of<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<String> {
    let bare = |cell| {
        let is_trailing =
            |last: char| last.is_whitespace() || ",;:*|\"“”\u{200B}\u{200E}\u{200F}\u{FEFF}".contains(last);
        MARKERS.replace(&DATE.replace_all(cell, ""), "").trim_end_matches(is_trailing).to_owned()
    };
    cells.filter(|cell| !LABEL.is_match(cell)).map(bare).filter(|cell| !cell.is_empty()).collect()
}

fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
