use kibo_web::api::{Error, Result, request};
use kibo_web::note::BoardKind;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::operations::{
    CreateBoard, OrderBoards, RenameBoard, SetBoardKind, create_board, order_boards, rename_board, set_board_kind,
};
use crate::route::Section;
use crate::task::{Submission, Task, Values, send};
use crate::ui::{Ask, Button, Choices, Input, Link, Sheet, row};

const GROUP: &str = "group";
const TOPIC: &str = "topic";

pub fn boards(kita: &Kita, texts: &'static Texts) -> Html {
    let known = kita.clone();
    let task = Task::new(move |form| create(form, known, texts)).with_toast(texts.board_has_been_created());
    let hint = texts.board_name_hint();
    let options = vec![(GROUP.to_owned(), texts.group_mark().into()), (TOPIC.to_owned(), texts.topic_for_all().into())];
    html! {
        <Sheet icon={Icon::PIN} title={texts.boards_heading()} class="medium">
            <ul class="rows">{ for (0..kita.boards.len()).map(|position| board(kita, position, texts)) }</ul>
            <Ask icon={Icon::PLUS} label={texts.new_board()} submit={texts.create_board()} initial={Values::of("kind", GROUP)} {task}>
                <Input name="name" label={texts.name()} {hint} />
                <Choices name="kind" legend={texts.for_whom()} {options} />
                <p class="muted">{ texts.board_kinds_help() }</p>
            </Ask>
        </Sheet>
    }
}

async fn create(form: Submission, kita: Kita, texts: &'static Texts) -> Result<()> {
    // The list may show the board of an earlier try by now. Its name was free then.
    let is_mine = |name: &str| form.earlier.iter().any(|sent| sent.get("name").trim() == name);
    let own_id = kita.boards.iter().find(|board| is_mine(&board.name)).map(|board| &*board.id);
    let name = board_name(&form, &kita, own_id, texts)?;
    let kind = if form.get("kind") == TOPIC { BoardKind::Topic } else { BoardKind::Group };
    let variables = create_board::Variables { kita_id: kita.id, name: name.clone(), kind, retry_key: form.key.clone() };
    let board = request::<CreateBoard>(variables).await?.create_board;
    if form.is_correction() && board.kind != kind {
        request::<SetBoardKind>(set_board_kind::Variables { board_id: board.id.clone(), kind }).await?;
    }
    if form.is_correction() && board.name != name {
        request::<RenameBoard>(rename_board::Variables { board_id: board.id, name }).await?;
    }
    Ok(())
}

/// Among several, each button says which board it is for.
pub fn renaming(kita: &Kita, board_id: &str, name: &str, is_among_several: bool, texts: &'static Texts) -> Html {
    let (board_id, known) = (board_id.to_owned(), kita.clone());
    let task = Task::new(move |form| async move {
        let name = board_name(&form, &known, Some(&board_id), texts)?;
        request::<RenameBoard>(rename_board::Variables { board_id, name }).await.map(drop)
    });
    let about = is_among_several.then(|| AttrValue::from(name.to_owned()));
    html! {
        <Ask label={texts.rename()} {about} submit={texts.save_button()} initial={Values::of("name", name)} {task}>
            <Input name="name" label={texts.name()} />
        </Ask>
    }
}

/// The name in the form, for a new board or the one with this id. Parents couldn't tell two boards of one name apart.
fn board_name(form: &Values, kita: &Kita, board_id: Option<&str>, texts: &'static Texts) -> Result<String> {
    let name = form.get("name");
    let mut others = kita.boards.iter().filter(|board| Some(&*board.id) != board_id);
    if others.any(|board| board.name.to_lowercase() == name.trim().to_lowercase()) {
        let taken = texts.board_name_taken();
        return Err(Error::local(taken, Some("name")));
    }
    Ok(name)
}

fn board(kita: &Kita, position: usize, texts: &'static Texts) -> Html {
    let board = &kita.boards[position];
    let swap_with = |other: Option<usize>, icon: Icon, label: &'static str| {
        let Some(other) = other.filter(|&other| other < kita.boards.len()) else {
            return html! { <span class="icon-button vacant" /> };
        };
        let mut board_ids: Vec<_> = kita.boards.iter().map(|board| board.id.clone()).collect();
        board_ids.swap(position, other);
        let task = send::<OrderBoards>(order_boards::Variables { kita_id: kita.id.clone(), board_ids }).then(drop);
        html! { <Button class="icon-button" {icon} {label} about={board.name.clone()} {task} /> }
    };
    let arrows = html! {
        <>
            { swap_with(position.checked_sub(1), icons::UP, texts.move_up()) }
            { swap_with(Some(position + 1), icons::DOWN, texts.move_down()) }
        </>
    };
    let kind = if board.kind == BoardKind::Topic { texts.topic_for_all() } else { texts.group_mark() };
    let closed = if board.read_only { format!(" · {}", texts.read_only_mark()) } else { String::new() };
    let link = html! { <Link to={Section::Board(board.id.clone()).of(&kita.id)}>{ &board.name }</Link> };
    row(&board.id, link, &format!("{kind} · {}{closed}", texts.note_count(board.note_count)), arrows)
}
