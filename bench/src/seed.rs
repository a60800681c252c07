//! Sample data, written past the API because a million pins would take too long.

use anyhow::Result;
use kibo::auth::account::Applicant;
use kibo::auth::operator::Operator;
use kibo::children::switch;
use kibo::entity::content::{Category, Content};
use kibo::entity::member::Role;
use kibo::entity::report::{self, Reason};
use kibo::entity::report_case;
use kibo::entity::{card, child, post};
use kibo::kitas::card::Card;
use kibo::kitas::team::Owner;
use kibo::kitas::{boards, create, manage, members};
use kibo::platform::address::Address;
use kibo::platform::app::App;
use kibo::platform::clock::{DAY, Instant};
use kibo::platform::db::{insert, insert_all};
use kibo::platform::error::Error;
use kibo::platform::language::Language;
use kibo::platform::secret;
use kibo::posts;
use uuid::Uuid;

pub const PASSWORD: &str = "a long and unusual phrase";
pub const TEXT: &str = "Gefüttert und dicht, nur eine Saison getragen. Sie liegt nachmittags an der Garderobe der \
    Igelgruppe, gleich neben dem Korb mit den Fundsachen. Wer sie brauchen kann, nimmt sie einfach mit.";

#[derive(Clone)]
pub struct Board {
    pub kita_id: Uuid,
    pub link: String,
    pub id: Uuid,
}

pub struct Group {
    pub board: Board,
    /// One for each child.
    pub cards: Vec<String>,
}

/// Each with one board.
pub async fn kitas(app: &App, count: usize, owner_id: Option<Uuid>) -> Result<Vec<Board>> {
    let one = async || {
        let kita_id = create::by_operator(app, Operator::ON_THE_SERVER, "Kita", &["Flohmarkt"], owner_id).await?.id;
        let link = manage::link_of(app.db.reader(), kita_id).await?.as_str().to_owned();
        Ok(Board { kita_id, link, id: boards::of_kita(app.db.reader(), kita_id).await?[0].id })
    };
    let mut boards = Vec::new();
    for _ in 0..count {
        boards.push(one().await.map_err(explained(app))?);
    }
    Ok(boards)
}

/// Its boards are all groups.
pub async fn kita_with_cards(app: &App, owner_id: Uuid, groups: usize, group_size: usize) -> Result<Vec<Group>> {
    let names = Vec::from_iter((1..=groups).map(|number| format!("Gruppe {number}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let create = async {
        let kita_id = create::by_operator(app, Operator::ON_THE_SERVER, "Kita", &names, Some(owner_id)).await?.id;
        switch::set(app, &Owner::from_operator(Operator::ON_THE_SERVER, kita_id), true).await?;
        let link = manage::link_of(app.db.reader(), kita_id).await?;
        let mut groups = Vec::new();
        for board in boards::of_kita(app.db.reader(), kita_id).await? {
            let board = Board { kita_id, link: link.as_str().to_owned(), id: board.id };
            groups.push(Group { cards: children(app, &board, group_size).await?, board });
        }
        Ok(groups)
    };
    create.await.map_err(explained(app))
}

/// Returns a card for each.
async fn children(app: &App, group: &Board, count: usize) -> Result<Vec<String>, Error> {
    let (kita_id, board_id, created_at) = (group.kita_id, Some(group.id), app.now());
    let (mut children, mut cards, mut codes) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..count {
        let (child_id, name, card) = (Uuid::new_v4(), format!("Kind {number}"), Card::random());
        children.push(child::Model {
            id: child_id,
            kita_id,
            board_id,
            name,
            leaves_at: None,
            removed_at: None,
            photos_allowed: None,
        });
        cards.push(card::Model {
            id: Uuid::new_v4(),
            child_id,
            code_hash: card.hash(),
            created_at,
            last_used_on: None,
            read_up_to: 0,
        });
        codes.push(card.code());
    }
    insert_all(app.db.unsynced(), children).await?;
    insert_all(app.db.unsynced(), cards).await.map(|()| codes)
}

pub async fn educator(app: &App, group: &Board, account_id: Uuid) -> Result<()> {
    let admit = async {
        let tx = app.begin().await?;
        members::admit(&tx, group.kita_id, account_id, Role::Educator, &[group.id]).await?;
        tx.commit().await
    };
    admit.await.map_err(explained(app))
}

/// Each with another passage of some 200 characters from the staff app's German, since a search's time depends on the words.
pub async fn notes(app: &App, boards: &[Board], count: usize, expires_at: Instant) -> Result<()> {
    let messages = include_str!("../../locales/de/staff-app.ftl").lines().filter_map(|line| line.split_once(" = "));
    let words: Vec<_> =
        messages.flat_map(|(_, text)| text.split(' ')).filter(|word| !word.contains(['{', '$', '}'])).collect();
    let passages: Vec<_> = words.windows(30).map(|words| words.join(" ")).collect();
    notes_saying(app, boards, count, expires_at, |number| &passages[number * 7919 % passages.len()]).await
}

/// Pinned in turn on all boards over the last month, so that a board's notes lie scattered, as real ones do.
pub async fn notes_saying<'a>(
    app: &App,
    boards: &[Board],
    count: usize,
    expires_at: Instant,
    text: impl Fn(usize) -> &'a str,
) -> Result<()> {
    let note = |number: usize| {
        let (title, text) = (format!("Zettel {number}"), text(number).to_owned());
        let content =
            Content { category: Category::Offer, title, text, contact: Some("Fach 12".into()), ..Content::default() };
        let created_at = app.now() - DAY * 30 / count as i32 * (count - number) as i32;
        let board = &boards[number % boards.len()];
        let note = posts::new(board.kita_id, board.id, content, created_at, expires_at);
        post::Model { author_key_hash: Some(secret::hash(&secret::token())), ..note }
    };
    for first in (0..count).step_by(1000) {
        let notes = (first..count.min(first + 1000)).map(note).collect();
        insert_all(app.db.unsynced(), notes).await.map_err(explained(app))?;
    }
    Ok(())
}

/// Open ones, each with a report, about notes that are gone.
pub async fn cases(app: &App, board: &Board, count: usize) -> Result<()> {
    for _ in 0..count {
        let case = report_case::Model {
            id: Uuid::new_v4(),
            kita_id: board.kita_id,
            board_id: board.id,
            note_id: Uuid::new_v4(),
            of_reply: false,
            content: Content { title: "Zettel".into(), text: TEXT.into(), ..Content::default() },
            report_count: 1,
            created_at: app.now(),
            closed_at: None,
        };
        let report =
            report::Model { case_id: case.id, number: 1, reason: Reason::Spam, hint: None, retry_key_hash: None };
        insert(app.db.unsynced(), case).await.map_err(explained(app))?;
        insert(app.db.unsynced(), report).await.map_err(explained(app))?;
    }
    Ok(())
}

pub async fn account(app: &App, email: &str) -> Result<Uuid> {
    let create = async {
        let applicant =
            Applicant::new(app, Address::parse("email", email)?, "Leitung", PASSWORD, Language::default()).await?;
        applicant.create_confirmed(app, Operator::ON_THE_SERVER).await
    };
    Ok(create.await.map_err(explained(app))?.id)
}

pub fn explained(app: &App) -> impl Fn(Error) -> anyhow::Error {
    |error| error.for_operator(&app.config)
}
