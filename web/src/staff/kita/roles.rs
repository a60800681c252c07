//! Choosing someone's role, and an educator's groups.

use kibo_web::api::{Error, Result};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use yew::prelude::*;

use super::{Board, Kita, KitaProps};
use crate::role::Role;
use crate::task::Values;
use crate::ui::{Choices, Several, use_task_form};

/// With their values in the form. Nobody becomes the owner this way.
const OFFERED: [(&str, Role); 3] = [("educator", Role::Educator), ("admin", Role::Admin), ("council", Role::Council)];

#[derive(Clone)]
pub struct Position {
    pub role: Role,
    pub board_ids: Vec<String>,
}

impl Position {
    /// Of the groups, only those that the Kita still has.
    pub fn new(role: Role, board_ids: &[String], kita: &Kita) -> Self {
        let groups = kita.own_groups().filter(|group| role == Role::Educator && board_ids.contains(&group.id));
        Self { role, board_ids: groups.map(|group| group.id.clone()).collect() }
    }

    pub fn chosen(form: &Values, kita: &Kita, texts: &Texts) -> Result<Self> {
        let role = chosen_role(form).ok_or_else(|| Error::local(texts.choose_role(), Some("role")))?;
        let position = Self::new(role, &form.list("boardIds"), kita);
        if role == Role::Educator && position.board_ids.is_empty() {
            return Err(Error::local(texts.choose_at_least_one_group(), Some("boardIds")));
        }
        Ok(position)
    }

    pub fn values(&self) -> Values {
        let role = OFFERED.iter().find(|(_, role)| *role == self.role).map_or("", |(value, _)| value);
        Values::of("role", role).with("boardIds", self.board_ids.join(" "))
    }

    pub fn words(&self, kita: &Kita, texts: &Texts) -> String {
        let groups: Vec<_> = self.board_ids.iter().map(|id| kita.board_name(id)).collect();
        match self.role {
            Role::Educator if groups.is_empty() => texts.educator_without_group().to_owned(),
            Role::Educator => format!("{}: {}", texts.educator(), groups.join(", ")),
            role => role.word(texts).to_owned(),
        }
    }
}

fn chosen_role(form: &Values) -> Option<Role> {
    OFFERED.into_iter().find(|(value, _)| form.get("role") == *value).map(|(_, role)| role)
}

#[component]
pub fn RoleFields(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, role) = (use_texts(), chosen_role(&use_task_form().values));
    let options = OFFERED.map(|(value, role)| (value.to_owned(), role.word(texts).into())).to_vec();
    let groups: Vec<_> = kita.own_groups().map(Board::option).collect();
    html! {
        <>
            <Choices name="role" legend={texts.role()} {options} />
            <p class="muted" role="status">{ role.map(|role| role.help(texts)) }</p>
            if role == Some(Role::Educator) {
                if groups.is_empty() {
                    <p>{ texts.no_groups_help() }</p>
                } else {
                    <Several name="boardIds" legend={texts.groups_of_educator()} options={groups} />
                }
            }
        </>
    }
}
