//! A child's name, and the names in a list that was pasted from Word, Excel or a mail.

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

/// In their order. Headings, numbers and birthdays are left out.
pub fn in_list(pasted: &str, group: &str) -> Result<Vec<String>> {
    let lines = Vec::from_iter((1..).zip(LINE_BREAK.split(pasted)));
    let mut first_lines = lines.iter().filter(|(_, line)| line.contains(char::is_alphabetic)).take(HEADER_WITHIN);
    let found = match first_lines.find_map(|&(number, line)| Some((number, Header::read(line)?))) {
        Some((number, header)) if header.separator.is_some() => header.names_below(&lines[number..]),
        Some((number, _)) => without_header(&lines[number..], group)?,
        None => without_header(&lines, group)?,
    };
    let names = found.iter().filter(|(_, name)| !name.is_empty() && !is_heading(name));
    roster::check_count(names.clone().count())?;
    let too_long = |number| Error::invalid("text", texts::list_line_too_long(MAX_CHARACTERS, number));
    names.map(|(number, name)| checked("text", name).map_err(|_| too_long(*number))).collect()
}

struct Header {
    /// None for a single column.
    separator: Option<u8>,
    /// The positions of its cells that stand above names, the first name's first.
    name_columns: Vec<usize>,
}

impl Header {
    fn read(line: &str) -> Option<Self> {
        let separator = b"\t;,|".iter().copied().find(|separator| line.as_bytes().contains(separator));
        let cells = rows(line, separator).next()?;
        let mut name_columns = Vec::from_iter((0..cells.len()).filter(|&index| is_heading(&cells[index])));
        name_columns.sort_by_key(|&index| !FIRST_NAME_HEADINGS.contains(&&*fold(&cells[index])));
        (!name_columns.is_empty()).then_some(Self { separator, name_columns })
    }

    fn names_below(&self, lines: &[Line]) -> Vec<(usize, String)> {
        let first = lines.first().map_or(0, |(number, _)| *number);
        // The reader would skip an empty line, and give its number to the next.
        let table = Vec::from_iter(lines.iter().map(|(_, line)| if line.is_empty() { " " } else { line })).join("\n");
        let name = |row: StringRecord| {
            let cells = self.name_columns.iter().filter_map(|&index| row.get(index));
            let number = first + row.position().map_or(0, |position| position.line() as usize - 1);
            (number, texts_of(cells).join(" "))
        };
        let is_child = |row: &StringRecord| !row.get(0).is_some_and(|cell| LABEL.is_match(cell));
        rows(&table, self.separator).filter(is_child).map(name).collect()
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
    let mut lines =
        Vec::from_iter(lines.iter().filter(|(_, line)| line.contains(char::is_alphabetic) && !LABEL.is_match(line)));
    // Further down, it is a child who is called like the group.
    if lines.len() > 1 && fold(lines[0].1) == group {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_the_same_names_however_it_was_copied() {
        for pasted in [
            "Mia K.\nÖmer\nAnna-Lena",
            "\u{FEFF}Mia  K.\r\n\r\n Ömer\u{A0}\r\nAnna-Lena\r\n",
            "1.\tMia K.\n2.\tÖmer\n10.\tAnna-Lena",
            "1) Mia K.\r(2) O\u{308}mer\r3 Anna-Lena",
            "a) Mia K.\nb) Ömer\nc) Anna-Lena",
            "\u{F0B7}\tMia K.\u{B}o\tÖmer\u{B}– Anna-Lena",
            "> - Mia K.,\n> - Ömer,\n> - Anna-Lena",
            "Die Kinder:\n\"Mia K.\"\n\"Ömer\"\n\"Anna-Lena\"",
            "Igelgruppe\nMia\tK.\nÖmer\t\nAnna-Lena\t",
            "Liste 2027\nNr.\tVorname\tNachname\tGruppe\n1\tMia\tK.\tIgel\n2\tÖmer\t\tIgel\n3\tAnna-Lena\t\tIgel",
            "Name;Geburtstag\nMia K.;01.02.2023\nÖmer;03.04.2022\nAnna-Lena;",
            "Mia K. (*1.2.23)\nÖmer, geb. 3.4.2022\nAnna-Lena\t2022-05-06",
            "Mia K., Ömer und Anna-Lena",
            "Mia K.\tÖmer\tAnna-Lena",
            "a.\tMia K.\nb.\tÖmer\nc. Anna-Lena",
            "Neu sind: Mia K., Ömer und Anna-Lena",
            "Geburtstag\tName\tVorname\n1.2.23\tK.\tMia\n3.4.22\t\tÖmer\n\t\tAnna-Lena",
            "Kita Sonne\t\t\nExportiert: 2027-01-04\n\n1\tMia K.\t2023-02-01\n2\tÖmer\t\n3\tAnna-Lena\t",
            "```text\n**Mia K.**\nÖmer\nAnna-Lena\n```",
            "Mia K.\t1 Feb 2023\nÖmer, 3. März 2022\nAnna-Lena 2022/05/06",
            "Mia K.: 1.2.2023\nÖmer\t7:30\nAnna-Lena",
            "Stand: 1.2.2027\nMia K.\nÖmer\nAnna-Lena\nGesamt 3 Kinder",
            "Mia K.\tIgelgruppe\nÖmer\tIgelgruppe\nAnna-Lena\tIgelgruppe",
            "Bemerkung\tName, Vorname\n\"Keine Nüsse\nkein Ei\"\tMia K.\n\tÖmer\n\tAnna-Lena",
            "Abholung,Name\n\"Oma, Opa\",Mia K.\nPapa,Ömer\nAbholung,Name\n,Anna-Lena",
            "| Nr. | Name |\n|---|---|\n| 1 | Mia K. |\n| 2 | Ömer |\n| 3 | Anna-Lena |",
        ] {
            assert_eq!(in_list(pasted, "Igelgruppe").unwrap(), ["Mia K.", "Ömer", "Anna-Lena"], "{pasted:?}");
        }
    }

    #[test]
    fn a_surname_before_a_comma_stays_with_its_child() {
        assert_eq!(in_list("Kaya, Mia\nWolf, Ben", "Igel").unwrap(), ["Kaya, Mia", "Wolf, Ben"]);
    }

    #[test]
    fn a_numbered_child_is_no_month() {
        assert_eq!(in_list("1. Jan 2023\n2. Juli 03.04.2022", "Igel").unwrap(), ["Jan 2023", "Juli"]);
    }

    #[test]
    fn a_child_may_be_called_like_its_group() {
        assert_eq!(in_list("Luna\nMia\nLuna", "Luna").unwrap(), ["Mia", "Luna"]);
        assert_eq!(in_list("Luna", "Luna").unwrap(), ["Luna"]);
    }

    #[test]
    fn columns_without_a_header_and_an_overlong_line_are_refused() {
        assert!(in_list("Mia\tBen\tLea\nTom\tIda\tJan", "Igel").is_err());
        assert!(in_list(&format!("Mia\n{}", "a".repeat(61)), "Igel").is_err());
    }
}
