//! One board: its switches, and the parents' notes.

mod flood;
mod notes;
mod photos;
pub mod takers;

pub use flood::RemoveSince;
use kibo_web::language::use_texts;
use kibo_web::note::BoardKind;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon};
use yew::prelude::*;

use crate::changes::use_data;
use crate::icons;
use crate::kita::{Kita, is_flooded, renaming};
use crate::operations::managed_board::ManagedBoardManagedBoard as Board;
use crate::operations::{
    DeleteBoard, ManagedBoard, SetBoardKind, SetBoardNotifications, SetBoardReadOnly, delete_board, managed_board,
    set_board_kind, set_board_notifications, set_board_read_only,
};
use crate::route::Section;
use crate::task::send;
use crate::ui::{Ask, Link, Sheet, Switch};

#[derive(PartialEq, Properties)]
pub struct BoardPageProps {
    pub kita: Kita,
    pub id: String,
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub board_id: String,
}

#[component]
pub fn BoardPage(BoardPageProps { kita, id }: &BoardPageProps) -> Html {
    let texts = use_texts();
    use_data::<ManagedBoard>(managed_board::Variables { board_id: id.clone() }).view(|data| {
        let board = &data.managed_board;
        html! {
            <>
                if kita.is_admin() && is_flooded(&board.quotas) {
                    <Link to={Section::Spam.of(&kita.id)} class="call">{ Icon::SHIELD.with(texts.board_is_flooded()) }</Link>
                }
                <Sheet icon={Icon::PIN} title={board.name.clone()} class="board-head">
                    <div class="actions">
                        <Link to={Section::NewNotice(Some(id.clone())).of(&kita.id)} class="button primary">
                            { Icon::PLUS.with(texts.notice()) }
                        </Link>
                        <a class="button" href={format!("{}/{}", kita.url, board.id)}>
                            { icons::EYE.with(texts.parents_view()) }
                        </a>
                    </div>
                    if kita.is_admin() {
                        { settings(kita, board, texts) }
                    }
                </Sheet>
                <notes::ParentsNotes board_id={id.clone()} />
            </>
        }
    })
}

fn settings(kita: &Kita, board: &Board, texts: &'static Texts) -> Html {
    let board_id = || board.id.clone();
    let is_topic = board.kind == BoardKind::Topic;
    let kind = set_board_kind::Variables {
        board_id: board_id(),
        kind: if is_topic { BoardKind::Group } else { BoardKind::Topic },
    };
    let read_only = set_board_read_only::Variables { board_id: board_id(), read_only: !board.read_only };
    let notifications = set_board_notifications::Variables { board_id: board_id(), enabled: !board.notifications };
    html! {
        <Fold icon={icons::SLIDERS} summary={texts.settings()} is_filled={board.read_only} is_faulty=false>
            <Switch
                label={texts.topic_for_all()}
                hint={texts.topic_help()}
                on={is_topic}
                toggle={send::<SetBoardKind>(kind).then(drop)}
            />
            <Switch
                label={texts.read_only_switch()}
                hint={texts.read_only_help()}
                on={board.read_only}
                toggle={send::<SetBoardReadOnly>(read_only).then(drop)}
            />
            <Switch
                label={texts.notifications()}
                hint={texts.notifications_help()}
                on={board.notifications}
                toggle={send::<SetBoardNotifications>(notifications).then(drop)}
            />
            <photos::PhotosAndApproval board={board.clone()} />
            <div class="actions">
                { renaming(kita, &board.id, &board.name, false, texts) }
                { deletion(kita, &board.id, &board.name, texts) }
            </div>
        </Fold>
    }
}

pub fn deletion(kita: &Kita, id: &str, name: &str, texts: &'static Texts) -> Html {
    let boards = Section::Boards.of(&kita.id);
    let task = send::<DeleteBoard>(delete_board::Variables { board_id: id.to_owned() })
        .with_toast(texts.board_has_been_deleted())
        .then(move |()| boards.redirect());
    html! {
        <Ask label={texts.delete_board()} submit={texts.delete_for_good()} class="button risky" dangerous=true {task}>
            <p>{ texts.delete_board_warning(name) }</p>
        </Ask>
    }
}
