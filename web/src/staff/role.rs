//! What each role may do. The server decides that; the screens offer nothing that it would refuse.

use kibo_web::note::{BoardKind, Note};
use kibo_web::texts::Texts;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::kita::{Board, Kita};
use crate::route::Section;

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Role {
    Owner,
    Admin,
    Educator,
    #[default]
    Council,
}

impl Role {
    /// The owner is one too.
    pub fn is_admin(self) -> bool {
        matches!(self, Self::Owner | Self::Admin)
    }

    pub fn word(self, texts: &Texts) -> &'static str {
        match self {
            Self::Owner => texts.owner(),
            Self::Admin => texts.admin(),
            Self::Educator => texts.educator(),
            Self::Council => texts.council_role(),
        }
    }

    pub fn help(self, texts: &Texts) -> &'static str {
        match self {
            Self::Owner | Self::Admin => texts.admin_help(),
            Self::Educator => texts.educator_help(),
            Self::Council => texts.council_role_help(),
        }
    }
}

pub fn description(role: Role, texts: &Texts) -> Html {
    html! { <p><strong>{ texts.your_role_is(role.word(texts)) }</strong>{ " " }{ role.help(texts) }</p> }
}

impl Kita {
    pub fn is_mine(&self) -> bool {
        self.role == Role::Owner
    }

    pub fn is_admin(&self) -> bool {
        self.role.is_admin()
    }

    pub fn shows_children(&self) -> bool {
        self.cards && self.role != Role::Council
    }

    /// The boards whose notes one decides on.
    pub fn own_boards(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| self.is_admin() || self.group_ids.contains(&board.id))
    }

    /// Those whose children one sees.
    pub fn own_groups(&self) -> impl Iterator<Item = &Board> {
        self.own_boards().filter(|board| board.kind == BoardKind::Group)
    }

    /// Whether one may post to these boards. With none, that is the whole Kita.
    pub fn may_address(&self, board_ids: &[String]) -> bool {
        self.role != Role::Educator || !board_ids.is_empty() && board_ids.iter().all(|id| self.group_ids.contains(id))
    }

    /// The council is shown no notices but its own.
    pub fn may_change(&self, notice: &Note) -> bool {
        self.may_address(notice.board_ids.as_deref().unwrap_or_default())
    }

    pub fn may_open(&self, section: &Section) -> bool {
        match section {
            Section::Home | Section::Notices | Section::Notice(_) | Section::More => true,
            Section::NewNotice(None) | Section::EditNotice(_) | Section::CopyNotice(_) => {
                self.role != Role::Educator || !self.group_ids.is_empty()
            }
            Section::Board(id) | Section::NewNotice(Some(id)) | Section::IllnessNotice(id) => {
                self.is_admin() || self.group_ids.contains(id)
            }
            Section::Children | Section::Child(_) | Section::Reports | Section::Approvals => self.role != Role::Council,
            Section::Calendar | Section::Messages | Section::Thread(_) => self.role != Role::Council,
            Section::EmergencyCare(_) => self.role != Role::Council && self.may_open(&Section::NewNotice(None)),
            Section::Closures | Section::Poster | Section::NewYear | Section::Team => self.is_admin(),
            Section::Boards | Section::Settings | Section::Spam | Section::Data => self.is_admin(),
        }
    }
}
