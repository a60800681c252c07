//! A child's answer to one round of a notice's question.

use sea_orm::FromJsonQueryResult;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

use super::content::{Attachment, Event, QuestionKind, Repeat};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "answer")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub note_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub child_id: Uuid,
    #[sea_orm(primary_key, auto_increment = false)]
    pub round: i32,
    /// Of that round.
    pub kind: QuestionKind,
    pub choices: Choices,
    /// Who has given a consent.
    pub name: Option<String>,
    pub comment: Option<String>,
    /// What a consent was given to.
    pub words: Option<Words>,
    /// Tells the child's cards apart, and outlasts them. None if the team has entered it.
    pub card_created_at: Option<DateTimeUtc>,
    /// It has replaced one that said something else.
    pub changed: bool,
    /// In emergency care, what the team has decided.
    pub has_place: Option<bool>,
    pub answered_at: DateTimeUtc,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(belongs_to = "super::child::Entity", from = "Column::ChildId", to = "super::child::Column::Id")]
    Child,
}

impl Related<super::child::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Child.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}

/// The numbers of the chosen options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Choices(pub std::collections::BTreeSet<i32>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, FromJsonQueryResult)]
pub struct Words {
    pub title: String,
    pub text: String,
    pub event: Option<Event>,
    #[serde(default)]
    pub repeat: Option<Repeat>,
    /// Their files are `on_record`.
    #[serde(default)]
    pub pdfs: Vec<Attachment>,
}

impl Words {
    pub fn of(notice: &super::post::Model) -> Self {
        Self {
            title: notice.title.clone(),
            text: notice.text.clone(),
            event: notice.event(),
            repeat: notice.repeat.clone(),
            pdfs: notice.attachments().iter().filter(|file| file.is_pdf()).cloned().collect(),
        }
    }

    pub fn date_count(&self) -> usize {
        self.event.map_or(0, |event| event.dates(self.repeat.as_ref()).count())
    }
}
