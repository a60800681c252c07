//! The team's notices: their list, each one's page, and the forms that write them.

mod clashes;
mod closures;
mod form;
mod kept;
mod line;
mod list;
mod page;
mod plan;
mod sign_ups;
pub mod words;

pub use clashes::Clashes;
pub use closures::Closures;
pub use form::{CopyNotice, EditNotice, EmergencyCareNotice, IllnessNotice, NewNotice, usual_last_day};
use kibo_web::api::{Result, request};
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, placard};
pub use line::{line, link_to};
pub use list::{NoticesPage, writing};
pub use page::NoticePage;
use yew::prelude::*;

use crate::changes::{Loaded, use_data};
use crate::kita::Kita;
use crate::operations::{Notice, Notices, TeamNotice, Today, notice, notices, today};

use crate::ui::Link;

#[derive(PartialEq, Properties)]
pub struct NoticeProps {
    pub kita: Kita,
    pub id: String,
}

#[hook]
pub fn use_notices(kita: &Kita) -> Loaded<notices::ResponseData> {
    use_data::<Notices>(notices::Variables { kita_id: kita.id.clone() })
}

/// Also one that has ended or was taken down.
#[hook]
fn use_notice(kita: &Kita, id: &str) -> Loaded<notice::ResponseData> {
    use_data::<Notice>(notice::Variables { kita_id: kita.id.clone(), id: id.to_owned() })
}

/// By the server's calendar. Empty until that has answered.
#[hook]
pub fn use_today() -> String {
    use_data::<Today>(today::Variables).data.map(|data| data.instance.today.clone()).unwrap_or_default()
}

fn gone(kita: &Kita, texts: &Texts) -> Html {
    let back = html! { <Link to={kita.notices_page()} class="button">{ texts.to_notices() }</Link> };
    placard(Icon::MAGNIFIER, texts.not_found(), texts.notice_is_gone(), back)
}

/// Those that are up or scheduled, as they are right now.
async fn fetch_notices(kita_id: &str) -> Result<Vec<TeamNotice>> {
    Ok(request::<Notices>(notices::Variables { kita_id: kita_id.to_owned() }).await?.managed_kita.notices)
}
