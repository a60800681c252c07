//! The Children tab: each group's list, one child's page, and their cards.

mod cards;
mod changing;
mod former;
mod list;
mod page;
mod paste;
mod printing;
mod switch;

pub use list::{ChildrenPage, no_groups};
pub use page::ChildPage;
pub use switch::switch;
use yew::prelude::*;

use crate::changes::{Loaded, use_data};
use crate::kita::Kita;
use crate::operations::{Child, ChildCards as Card, Roster, roster};

/// The children of one's groups, by name.
#[hook]
pub fn use_roster(kita: &Kita) -> Loaded<roster::ResponseData> {
    use_data::<Roster>(roster::Variables { kita_id: kita.id.clone() })
}

/// Each keeps its own direction of writing.
pub fn names<'a>(names: impl Iterator<Item = &'a str>) -> Html {
    names.enumerate().map(|(index, name)| html! { <>{ (index > 0).then_some(", ") }<bdi>{ name }</bdi></> }).collect()
}

impl Child {
    /// For `Choices` and `Several`.
    pub fn option(&self) -> (String, Html) {
        (self.id.clone(), self.name.as_str().into())
    }

    /// False for an educator, who can't tell.
    pub fn lacks_card(&self) -> bool {
        self.cards.as_ref().is_some_and(Vec::is_empty)
    }

    /// An educator is told of none.
    fn cards(&self) -> &[Card] {
        self.cards.as_deref().unwrap_or_default()
    }

    /// The last day on which any of its cards was used.
    fn last_use(&self) -> Option<&String> {
        self.cards().iter().filter_map(|card| card.last_used_on.as_ref()).max()
    }
}
