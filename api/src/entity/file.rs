//! A picture or a PDF. It belongs to a post or to a case, is the evidence of a legal notice, or waits for a post.

use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "file")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub kita_id: Uuid,
    pub note_id: Option<Uuid>,
    pub case_id: Option<Uuid>,
    /// Says which of the Kita's two quotas it counts against.
    pub from_team: bool,
    pub format: Format,
    pub name: Option<String>,
    pub width: Option<i32>,
    pub height: Option<i32>,
    /// Without its preview.
    pub bytes: i32,
    /// What it takes of the quotas.
    pub charged_bytes: i32,
    pub created_at: DateTimeUtc,
    /// A consent was given to it. So it stays as long as its notice, even once that no longer lists it.
    #[serde(default)]
    pub on_record: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// As it is stored, whatever was uploaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Format {
    #[default]
    Jpeg,
    Pdf,
}

impl Format {
    pub fn content_type(self) -> &'static str {
        match self {
            Self::Jpeg => "image/jpeg",
            Self::Pdf => "application/pdf",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Jpeg => "jpg",
            Self::Pdf => "pdf",
        }
    }
}
