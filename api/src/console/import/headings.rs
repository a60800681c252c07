//! Which column of a table holds what, by the headings that people give them.

use std::sync::LazyLock;

use csv::StringRecord;
use regex::Regex;

use crate::platform::text::{fold, pattern};

const KITA: &str = "(kita|kindertagesstae?tte|((kinder)?tages)?einrichtung|kindergarten|kinderhaus|daycare|nursery)";
const HEAD: &str = "((kita|einrichtungs)?(leitung|leiter|leiterin)|head|owner)";
const MAIL: &str = "e?mail(adresse|address)?";
const GROUPS: &str = "(boards?|gruppen?|groups?|pinnwae?nde?)";
const OF: &str = "(der|des|of|ofthe)?";

pub static NAME: LazyLock<Heading> = LazyLock::new(|| {
    let explicit = format!("(name|bezeichnung){OF}{KITA}s?|{KITA}s?(name|bezeichnung)");
    Heading::new(&explicit, &format!("name|{KITA}(standort)?"))
});
pub static EMAIL: LazyLock<Heading> = LazyLock::new(|| {
    Heading::new(&format!("{MAIL}{OF}{HEAD}|{HEAD}s?{MAIL}"), &format!("{MAIL}({OF}{KITA})?|{KITA}s?{MAIL}"))
});
pub static BOARDS: LazyLock<Heading> =
    LazyLock::new(|| Heading::new(&format!("namen?{OF}{GROUPS}|{GROUPS}name[ns]?"), GROUPS));

/// The ways to head one column, folded.
pub struct Heading {
    explicit: Regex,
    /// These count only where no column is headed explicitly: beside `Kita-Name`, `Name` is a person's.
    short: Regex,
}

impl Heading {
    fn new(explicit: &str, short: &str) -> Self {
        let [explicit, short] = [explicit, short].map(|forms| pattern(&format!("^({forms})$")));
        Self { explicit, short }
    }

    /// The columns that have an equal claim to it.
    pub fn positions(&self, row: &StringRecord) -> Vec<usize> {
        let cells: Vec<_> = row.iter().map(fold).collect();
        let has = |heading| cells.iter().any(|cell| cell == heading);
        let name_is_surname = has("vorname") && !has("nachname");
        let forms = if cells.iter().any(|cell| self.explicit.is_match(cell)) { &self.explicit } else { &self.short };
        let fits = |cell: &str| forms.is_match(cell) && !(name_is_surname && cell == "name");
        (0..cells.len()).filter(|&index| fits(&cells[index])).collect()
    }
}
