//! The root fields for a Kita's team. An action takes a proof of membership besides.

mod absences;
mod boards;
mod cards;
mod children;
mod kita;
mod members;
mod messages;
mod moderation;
mod notice_draft;
mod notices;
mod questions;

use async_graphql::MergedObject;

#[derive(Default, MergedObject)]
#[graphql(name = "TeamQuery")]
pub struct Query(boards::Query, notices::Query, kita::Query);

#[derive(Default, MergedObject)]
#[graphql(name = "TeamMutation")]
pub struct Mutation(
    members::Mutation,
    cards::Mutation,
    children::Mutation,
    messages::Mutation,
    questions::Mutation,
    absences::Mutation,
    moderation::Mutation,
    boards::Mutation,
    notices::Mutation,
    kita::Mutation,
);
