//! The choices from which a ready-made notice is worded.

use async_graphql::{Enum, InputObject, SimpleObject};

use super::scalars::Date;
use crate::entity::content;

/// What a ready-made notice says, for a client to add a pictogram.
#[derive(SimpleObject)]
pub struct ReadyMade {
    /// What it is about.
    kind: ReadyMadeKind,
    /// The last of several days, which begin with the notice's `event`.
    last_day: Option<Date>,
    /// The illness that is going round.
    illness: Option<Illness>,
    /// What to bring.
    items: Vec<Item>,
}

/// A notice that each parent reads in their own language.
#[derive(InputObject)]
pub struct ReadyMadeInput {
    /// What it is about. All kinds but `ILLNESS` and `PLEASE_BRING` need the notice's `event`.
    kind: ReadyMadeKind,
    /// For `CLOSED` and `REDUCED_CARE` on several days.
    last_day: Option<Date>,
    /// Required for `ILLNESS`.
    illness: Option<Illness>,
    /// Required for `PLEASE_BRING`, and possible for `OUTING`.
    items: Option<Vec<Item>>,
}

impl From<&content::ReadyMade> for ReadyMade {
    fn from(choice: &content::ReadyMade) -> Self {
        Self {
            kind: choice.kind.into(),
            last_day: choice.last_day.map(Date),
            illness: choice.illness.map(Into::into),
            items: choice.items.iter().copied().map(Into::into).collect(),
        }
    }
}

impl From<ReadyMadeInput> for content::ReadyMade {
    fn from(input: ReadyMadeInput) -> Self {
        let mut items: Vec<content::Item> = input.items.into_iter().flatten().map(Into::into).collect();
        items.sort_by_key(|item| *item as u8);
        items.dedup();
        Self {
            last_day: input.last_day.map(|day| day.0),
            illness: input.illness.map(Into::into),
            items,
            ..Self::of_kind(input.kind.into())
        }
    }
}

/// What a ready-made notice is about.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "content::ReadyMadeKind")]
enum ReadyMadeKind {
    /// The Kita is closed.
    Closed,
    /// It closes at the event's time, which is required.
    ClosingEarly,
    /// Only a few children can come.
    ReducedCare,
    /// An illness is going round.
    Illness,
    /// The children go on an outing.
    Outing,
    /// The parents are invited.
    ParentsEvening,
    /// Something should be brought.
    PleaseBring,
}

/// An illness that can go round.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "content::Illness")]
enum Illness {
    /// Head lice.
    Lice,
    /// Vomiting and diarrhoea.
    StomachBug,
    /// Scarlet fever.
    ScarletFever,
    /// Chickenpox.
    Chickenpox,
    /// Hand, foot and mouth disease.
    HandFootMouth,
    /// Conjunctivitis.
    Conjunctivitis,
    /// Influenza.
    Flu,
    /// Covid-19.
    Covid,
    /// Slapped cheek.
    FifthDisease,
    /// Whooping cough.
    WhoopingCough,
    /// Threadworms.
    Worms,
    /// Scabies.
    Scabies,
}

/// Something to bring.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "content::Item")]
enum Item {
    /// Rain gear.
    RainGear,
    /// Rubber boots.
    RubberBoots,
    /// Spare clothes.
    SpareClothes,
    /// Warm clothes.
    WarmClothes,
    /// A sun hat.
    SunHat,
    /// Sun cream.
    Sunscreen,
    /// Nappies.
    Nappies,
    /// Slippers.
    Slippers,
    /// Sports kit.
    SportsKit,
    /// Swimwear.
    Swimwear,
    /// A packed lunch.
    PackedLunch,
    /// A water bottle.
    WaterBottle,
}
