//! A child's name, and the names in a list that was pasted from Word, Excel or a mail.

use std::sync::LazyLock;

use regex::Regex;

use super::roster;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::{Field, fold, fold_for_search, pattern, without_invisible};

const MAX_CHARACTERS: usize = 60;
/// What a column of names is called, folded.
const NAME_HEADINGS: [&str; 16] = [
    "name",
    "namen",
    "names",
    "vorname",
    "vornamen",
    "rufname",
    "nachname",
    "familienname",
    "kind",
    "kinder",
    "namedeskindes",
    "firstname",
    "lastname",
    "surname",
    "child",
    "children",
];

static LINE_BREAK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\r\n|[\n\r\x0B\x0C\x{85}\x{2028}\x{2029}]"));
/// Bullets, numbers, and a mail's quote marks. Word's second level is an "o", and its bullets are private characters.
static MARKERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[^\p{L}]|[a-z]\)|o(?:\s|$))+"));
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\(?(?:\*|\bgeb\.?(?: am)?)?\s*\b(?:\d{1,2}[./]\s?\d{1,2}[./]\s?\d{2,4}|\d{4}-\d\d-\d\d)\b\)?")
});
static IN_SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\t;,]| (?:und|and|&) "));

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

/// In their order. Headings, numbers and birthdays are left out.
pub fn in_list(pasted: &str, group: &str) -> Result<Vec<String>> {
    let is_title = |line: &str| line.trim_end().ends_with(':') || fold(line) == fold(group);
    let lines = (1..).zip(LINE_BREAK.split(pasted));
    let lines = Vec::from_iter(lines.filter(|(_, line)| line.contains(char::is_alphabetic) && !is_title(line)));
    let header = lines.iter().take(4).position(|(_, line)| !name_columns(line).is_empty());
    let is_running_text = lines.len() == 1 || lines.iter().any(|(_, line)| texts_of(line.split(',')).len() > 2);

    let mut names = Vec::new();
    for &(number, line) in &lines[header.map_or(0, |index| index + 1)..] {
        let found = match header.map(|index| (lines[index].1, name_columns(lines[index].1))) {
            Some((header, columns)) if cells(header, header).count() > 1 => {
                let named = cells(line, header).enumerate().filter(|(index, _)| columns.contains(index));
                vec![texts_of(named.map(|(_, cell)| cell)).join(" ")]
            }
            _ if is_running_text && !is_table_row(line) => texts_of(IN_SENTENCE.split(line)),
            _ => match texts_of(line.split(['\t', ';'])) {
                // A first name and a surname. More might as well be a row of children.
                cells if cells.len() <= 2 => vec![cells.join(" ")],
                _ => return Err(Error::invalid("text", texts::list_has_columns(number))),
            },
        };
        for name in found.iter().filter(|name| !name.is_empty()) {
            let too_long = |_| Error::invalid("text", texts::list_line_too_long(MAX_CHARACTERS, number));
            names.push(checked("text", name).map_err(too_long)?);
        }
        roster::check_count(names.len())?;
    }
    Ok(names)
}

/// The positions of a header's cells that stand above names.
fn name_columns(header: &str) -> Vec<usize> {
    let named = cells(header, header).enumerate().filter(|(_, cell)| NAME_HEADINGS.contains(&&*fold(cell)));
    named.map(|(index, _)| index).collect()
}

/// The header says what parts them.
fn cells<'a>(line: &'a str, header: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    line.split(['\t', ';', ','].into_iter().find(|&separator| header.contains(separator)).unwrap_or('\t'))
}

/// A number or a birthday in a cell of its own gives a single row away.
fn is_table_row(line: &str) -> bool {
    line.contains('\t')
        && line.split('\t').any(|cell| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic))
}

/// Those that hold a name, without what stands around it.
fn texts_of<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<String> {
    let bare = |cell| {
        let is_trailing = |last: char| last.is_whitespace() || ",;|\"“”\u{200B}\u{200E}\u{200F}\u{FEFF}".contains(last);
        MARKERS.replace(&DATE.replace_all(cell, ""), "").trim_end_matches(is_trailing).to_owned()
    };
    cells.map(bare).filter(|cell| !cell.is_empty()).collect()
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
        ] {
            assert_eq!(in_list(pasted, "Igelgruppe").unwrap(), ["Mia K.", "Ömer", "Anna-Lena"], "{pasted:?}");
        }
    }

    #[test]
    fn a_surname_before_a_comma_stays_with_its_child() {
        assert_eq!(in_list("Kaya, Mia\nWolf, Ben", "Igel").unwrap(), ["Kaya, Mia", "Wolf, Ben"]);
    }

    #[test]
    fn columns_without_a_header_and_an_overlong_line_are_refused() {
        assert!(in_list("Mia\tBen\tLea\nTom\tIda\tJan", "Igel").is_err());
        assert!(in_list(&format!("Mia\n{}", "a".repeat(61)), "Igel").is_err());
    }
}
