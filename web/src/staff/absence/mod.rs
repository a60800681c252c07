//! Absences as the team sees and enters them.

mod form;
mod list;

pub use form::{Whom, entering};
use kibo_web::absence::AbsenceReason;
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
pub use list::AbsenceList;

use yew::prelude::*;

use crate::changes::use_data;
use crate::notice::use_today;
use crate::operations::{Absence, Child, OpenAbsences, open_absences};
use crate::task::use_outdated;
use crate::ui::{Sheet, failure};

/// Its class of colours, which is its value in the form too, and its word.
fn look_of(reason: AbsenceReason, texts: &Texts) -> (&'static str, &'static str) {
    match reason {
        AbsenceReason::Ill => ("help", texts.absent_ill()),
        AbsenceReason::Holiday => ("wanted", texts.absent_holiday()),
        AbsenceReason::Other => ("info", texts.absent_other()),
    }
}

impl Absence {
    fn days(&self, texts: &Texts) -> String {
        let [first, last] = [&self.first_day, &self.last_day].map(|day| dates::weekday(day, texts));
        if self.first_day == self.last_day { first } else { format!("{first} – {last}") }
    }
}

#[derive(PartialEq, Properties)]
pub struct ChildAbsencesProps {
    pub kita_id: String,
    pub child: Child,
}

/// Those that haven't ended.
#[component]
pub fn ChildAbsences(ChildAbsencesProps { kita_id, child }: &ChildAbsencesProps) -> Html {
    let (texts, today, (outdated, on_outdated)) = (use_texts(), use_today(), use_outdated());
    let loaded =
        use_data::<OpenAbsences>(open_absences::Variables { kita_id: kita_id.clone(), child_id: child.id.clone() });
    let content = loaded.view(|data| {
        let absences = data.managed_kita.child.absences.clone();
        html! {
            <>
                if absences.is_empty() {
                    <p class="muted">{ texts.child_has_no_absence() }</p>
                }
                <AbsenceList {absences} today={today.clone()} {on_outdated} />
                { entering(Whom::Child(child.id.clone()), &child.name, &today, texts) }
            </>
        }
    });
    html! { <Sheet icon={Icon::CALENDAR} title={texts.absences_heading()}>{ failure(outdated).unwrap_or_default() }{ content }</Sheet> }
}
