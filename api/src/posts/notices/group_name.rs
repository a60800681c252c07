//! A ready-made notice for one board has that board's name in its title.

use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;

use crate::entity::post::{self, Audience, Column};
use crate::kitas::boards;
use crate::kitas::team::{AdminBoard, TeamBoard};
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::platform::language::Language;
use crate::ready_made::wording;
use crate::visibility::shown_on;

/// Its notices follow, the past and the removed ones too. That is no edit, so nobody finds them marked as changed.
pub async fn rename_board(app: &App, board: &AdminBoard, name: &str) -> Result<TeamBoard> {
    let tx = app.begin_for(board.kita_id).await?;
    let board = boards::rename(&tx, board, name).await?;
    let notices =
        post::Entity::find().filter(Column::KitaId.eq(board.kita_id)).filter(Column::Kind.eq(post::Kind::Notice));
    let notices = notices.filter(Column::Audience.eq(Audience::Boards)).filter(shown_on(board.id));
    for mut notice in notices.filter(Column::ReadyMade.is_not_null()).all(&tx.db).await? {
        let Some(choice) = notice.ready_made.as_mut().filter(|choice| choice.group.is_some()) else { continue };
        choice.group = Some(board.name.clone());
        notice.title = wording(choice, Language::default()).0;
        notice.into_active_model().reset_all().update(&tx.db).await?;
    }
    tx.commit().await.map(|()| board)
}
