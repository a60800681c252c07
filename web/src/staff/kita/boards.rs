use kibo_web::api::{Error, Result, request};
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::operations::{CreateBoard, OrderBoards, create_board, order_boards};
use crate::route::Section;
use crate::task::{Task, Values, send};
use crate::ui::{Ask, Button, Input, Link, Sheet, row};
use crate::wording::{Wording, count_of_notes};

pub fn boards(kita: &Kita, t: Wording) -> Html {
    let known = kita.clone();
    let task = Task::new(move |form| async move {
        let name = board_name(&form, &known, None, t)?;
        request::<CreateBoard>(create_board::Variables { kita_id: known.id, name }).await
    })
    .saying(t("Die Pinnwand ist angelegt.", "The board has been created."));
    let hint = t("Zum Beispiel „Igelgruppe“ oder „Flohmarkt“.", "For example “Hedgehog group” or “Flea market”.");
    html! {
        <div class="columns">
            <Sheet icon={Icon::PIN} title={t("Pinnwände", "Boards")}>
                if kita.boards.is_empty() {
                    <p>{ t("Ohne Pinnwand können Eltern nichts aufhängen.", "Without a board, parents can’t pin anything.") }</p>
                }
                <ul class="rows">{ for (0..kita.boards.len()).map(|position| board(kita, position, t)) }</ul>
                <div class="actions">
                    <Ask icon={Icon::PLUS} label={t("Neue Pinnwand", "New board")} submit={t("Anlegen", "Create")} {task}>
                        <Input name="name" label={t("Name", "Name")} {hint} />
                    </Ask>
                    <a class="button" href={kita.url.clone()}>{ icons::EYE.with(t("Elternansicht", "Parents’ view")) }</a>
                </div>
            </Sheet>
            if !kita.boards.is_empty() {
                <Sheet icon={icons::MEGAPHONE} title={t("Mitteilungen", "Notices")} class="info">
                    <p>{ t(
                        "Schließtag, Läuse, Kuchenliste: Was vom Team kommt, hängt ganz oben. Vorlagen lesen alle Eltern in ihrer eigenen Sprache.",
                        "A closing day, lice, a cake list: what comes from the team hangs at the very top. Parents read ready-made notices in their own language.",
                    ) }</p>
                    <Link to={Section::NewNotice(None).of(&kita.id)} class="button primary">
                        { Icon::PENCIL.with(t("Mitteilung schreiben", "Write a notice")) }
                    </Link>
                </Sheet>
            }
        </div>
    }
}

/// The name in the form, for a new board or the one with this id. Parents couldn't tell two boards of one name apart.
pub fn board_name(form: &Values, kita: &Kita, board_id: Option<&str>, t: Wording) -> Result<String> {
    let name = form.get("name");
    let mut others = kita.boards.iter().filter(|board| Some(&*board.id) != board_id);
    if others.any(|board| board.name.to_lowercase() == name.trim().to_lowercase()) {
        let taken = t("Eine Pinnwand mit diesem Namen gibt es schon.", "There is already a board with this name.");
        return Err(Error::local(taken, Some("name")));
    }
    Ok(name)
}

fn board(kita: &Kita, position: usize, t: Wording) -> Html {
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
            { swap_with(position.checked_sub(1), icons::UP, t("Nach oben", "Move up")) }
            { swap_with(Some(position + 1), icons::DOWN, t("Nach unten", "Move down")) }
        </>
    };
    let closed = if board.read_only { t(" · nur lesen", " · read-only") } else { "" };
    let link = html! { <Link to={Section::Board(board.id.clone()).of(&kita.id)}>{ &board.name }</Link> };
    row(&board.id, link, &(count_of_notes(board.note_count, t) + closed), arrows)
}
