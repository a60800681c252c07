//! How many phones the team reaches.

use async_graphql::{ID, SimpleObject};

use crate::entity::board;
use crate::push::reach::Reach;

/// The phones and other browsers on which parents have switched the bell on.
#[derive(SimpleObject)]
pub struct Bells {
    /// How many there are in the whole Kita.
    phones: usize,
    /// The caller's groups, in the team's order. A phone may count in several, or in none.
    groups: Vec<GroupBells>,
}

/// The bells of one group.
#[derive(SimpleObject)]
struct GroupBells {
    /// Its board.
    board_id: ID,
    /// Its name.
    name: String,
    /// How many phones have its bell, or have any bell and the card of one of its children.
    phones: usize,
}

impl From<Reach> for Bells {
    fn from(Reach { phones, groups }: Reach) -> Self {
        let of_group =
            |(group, phones): (board::Model, usize)| GroupBells { board_id: group.id.into(), name: group.name, phones };
        Self { phones, groups: groups.into_iter().map(of_group).collect() }
    }
}
