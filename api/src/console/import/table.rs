//! From a spreadsheet's CSV file to a name, an address and boards per row.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::{ReaderBuilder, StringRecord};
use regex::Regex;

use super::headings::{BOARDS, EMAIL, Heading, NAME};
use crate::platform::language::{Message, texts};
use crate::platform::text::{fold, pattern};

pub const MAX_BYTES: usize = 2 << 20;
const MAX_ROWS: usize = 2000;
const DELIMITERS: [u8; 3] = *b";,\t";
/// A title and remarks may stand above the headings.
const HEADINGS_WITHIN: usize = 20;

/// Letters that were lost, or UTF-8 that was opened as Windows-1252 and saved again: `BÃ¤ren`.
static DAMAGED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\u{FFFD}|Ã[\u{A1}-\u{BF}„–œŸ]"));
/// What becomes of the umlauts in Excel's formats for Macintosh and MS-DOS, which no detector knows: `BŠren`, `B„ren`.
static MISREAD: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\u{80}-\u{9F}]|\p{L}[ŠšŸ§„”‘‰‡]\p{Ll}|[€…†Ž™]\p{Ll}"));
/// What a formula shows when it fails: `#NV`, `#BEZUG!`, `#NAME?`.
static FORMULA_ERROR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#(NV|N/A|[A-ZÜ/0]+[!?])$"));

pub struct Table {
    pub rows: Vec<Row>,
    /// The headings of the other columns.
    pub ignored: Vec<String>,
}

pub struct Row {
    /// As the spreadsheet numbers it.
    pub number: u64,
    pub cells: Result<Cells, Message>,
}

pub struct Cells {
    pub name: String,
    pub email: String,
    pub boards: Vec<String>,
}

struct Columns {
    name: usize,
    email: usize,
    boards: Option<usize>,
    headings: StringRecord,
}

impl Table {
    pub fn read(file: &[u8]) -> Result<Self, Message> {
        let text = decode(file)?;
        let has_headings =
            |delimiter: &u8| records(&text, *delimiter).take(HEADINGS_WITHIN).any(|(_, row)| is_headings(&row));
        let Some(delimiter) = DELIMITERS.into_iter().find(has_headings) else {
            return Err(why_no_headings(&text));
        };
        let mut records = records(&text, delimiter);
        let (_, headings) = records.find(|(_, row)| is_headings(row)).ok_or_else(texts::import_no_headings)?;
        let columns = Columns::new(headings)?;
        let filled = records.filter(|(_, row)| !row.iter().all(is_blank) && !columns.are_repeated_in(row));
        let rows: Vec<_> =
            filled.take(MAX_ROWS + 1).map(|(number, row)| Row { number, cells: columns.cells(&row) }).collect();
        match rows.len() {
            0 => Err(texts::import_no_rows()),
            1..=MAX_ROWS => Ok(Self { rows, ignored: columns.ignored() }),
            _ => Err(texts::import_too_many_rows(MAX_ROWS)),
        }
    }
}

/// Excel writes Windows-1252, UTF-8 or UTF-16, by the format that was chosen.
fn decode(file: &[u8]) -> Result<String, Message> {
    if file.len() > MAX_BYTES {
        return Err(texts::import_too_large(MAX_BYTES >> 20));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    let (text, encoding, _) = detector.guess(Some(b"de"), Utf8Detection::Allow).decode(file);
    let is_misread = !encoding.name().starts_with("UTF") && (!encoding.is_single_byte() || MISREAD.is_match(&text));
    if is_misread || DAMAGED.is_match(&text) {
        return Err(texts::import_not_text());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Each with its number in the spreadsheet, which counts empty lines, and no line breaks within cells.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (u64, StringRecord)> {
    let reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    // Neither reading from memory nor valid text can fail.
    reader.into_records().flatten().scan(0, |number, record| {
        let rest = &text.as_bytes()[record.position()?.byte() as usize..];
        *number += 1 + rest.iter().take_while(|byte| **byte == b'\n').count() as u64;
        Some((*number, record))
    })
}

fn is_unprintable(character: char) -> bool {
    character.is_control() && !character.is_whitespace()
}

fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

fn is_headings(row: &StringRecord) -> bool {
    !NAME.positions(row).is_empty() && !EMAIL.positions(row).is_empty()
}

fn why_no_headings(text: &str) -> Message {
    let has = |heading: &Heading| {
        let mut rows = DELIMITERS.into_iter().flat_map(|delimiter| records(text, delimiter).take(HEADINGS_WITHIN));
        rows.any(|(_, row)| !heading.positions(&row).is_empty())
    };
    match (has(&NAME), has(&EMAIL)) {
        _ if text.contains(is_unprintable) => texts::import_not_text(),
        (true, false) => texts::import_no_column("E-Mail"),
        (false, true) => texts::import_no_column("Kita"),
        _ => texts::import_no_headings(),
    }
}

impl Columns {
    fn new(headings: StringRecord) -> Result<Self, Message> {
        let find = |heading: &Heading| match heading.positions(&headings)[..] {
            [first, second, ..] => Err(texts::import_column_twice(headings[first].trim(), headings[second].trim())),
            ref found => Ok(found.first().copied()),
        };
        let required = |heading: &Heading| find(heading)?.ok_or_else(texts::import_no_headings);
        Ok(Self { name: required(&NAME)?, email: required(&EMAIL)?, boards: find(&BOARDS)?, headings })
    }

    fn ignored(&self) -> Vec<String> {
        let is_read = |index| index == self.name || index == self.email || Some(index) == self.boards;
        let others = self.headings.iter().enumerate().filter(|&(index, heading)| !is_read(index) && !is_blank(heading));
        others.map(|(_, heading)| heading.trim().to_owned()).collect()
    }

    /// As where two lists were pasted together.
    fn are_repeated_in(&self, row: &StringRecord) -> bool {
        row.iter().map(fold).eq(self.headings.iter().map(fold))
    }

    fn cells(&self, row: &StringRecord) -> Result<Cells, Message> {
        // An open quotation mark takes the following rows into its cell.
        if row.iter().any(|cell| cell.split_once('\n').is_some_and(|(_, rest)| holds_a_row(rest))) {
            return Err(texts::import_open_quote());
        }
        let has_no_heading = |index| self.headings.get(index).is_none_or(is_blank);
        // A first column with no heading numbers the rows.
        let mut cells = row.iter().enumerate().skip(1);
        if let Some((_, cell)) = cells.find(|&(index, cell)| has_no_heading(index) && !is_blank(cell)) {
            return Err(texts::import_cell_without_heading(excerpt(cell)));
        }
        let cell = |index| row.get(index).unwrap_or_default().trim();
        let (name, email, boards) = (cell(self.name), cell(self.email), self.boards.map(cell).unwrap_or_default());
        for cell in [name, email, boards] {
            if cell.contains(is_unprintable) {
                return Err(texts::import_control_character(excerpt(cell)));
            }
            if FORMULA_ERROR.is_match(cell) {
                return Err(texts::import_formula_error(cell));
            }
        }
        let has_lines = !boards.ends_with('|') && boards.split('|').any(|name| name.trim().contains('\n'));
        let is_unmarked = !boards.is_empty() && !boards.contains('|');
        if is_unmarked && !boards.contains(char::is_alphabetic) {
            return Err(texts::import_boards_without_name(excerpt(boards)));
        }
        if has_lines || is_unmarked && (boards.contains([',', ';']) || boards.contains(" / ")) {
            return Err(texts::import_boards_unclear(excerpt(boards)));
        }
        let boards = boards.split('|').filter(|name| !is_blank(name)).map(str::to_owned).collect();
        Ok(Cells { name: name.to_owned(), email: email.to_owned(), boards })
    }
}

fn holds_a_row(text: &str) -> bool {
    text.contains('@') && text.bytes().any(|byte| DELIMITERS.contains(&byte))
}

/// Enough of a cell to find it.
pub fn excerpt(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ").chars().filter(|c| !c.is_control()).take(60).collect()
}
