//! Narrowing one of the team's lists of notices.

use sea_orm::QueryTrait;
use sea_orm::prelude::*;

use crate::entity::post::{Column, Entity};
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::platform::language::Language;
use crate::posts::search::{self, Words};
use crate::visibility::shown_to_groups;

pub struct Filter {
    pub words: Option<Words>,
    /// The one in which ready-made notices are searched.
    pub language: Language,
    /// Leaves what this group's parents get.
    pub group_id: Option<Uuid>,
}

impl Filter {
    pub async fn apply(&self, app: &App, member: Member, notices: Select<Entity>) -> Result<Select<Entity>> {
        let of_group = self.group_id.map(|id| shown_to_groups(member.kita_id(), &[id]));
        let notices = notices.apply_if(of_group, |notices, of_group| notices.filter(of_group));
        let Some(words) = &self.words else { return Ok(notices) };
        let found = search::among(app, notices.clone(), words, self.language).await?;
        Ok(notices.filter(Column::Id.is_in(found)))
    }
}
