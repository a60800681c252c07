//! Ready-made notices in the reader's language. Dates and times are left to the client, which has the reader's
//! calendar conventions.

use std::borrow::Cow;

use crate::entity::content::{Illness, Item, ReadyMade, ReadyMadeKind as Kind};
use crate::entity::post;
use crate::platform::language::{Language, Message, texts};

pub fn title(note: &post::Model, language: Language) -> Cow<'_, str> {
    note.ready_made.as_ref().map_or(Cow::Borrowed(&note.title), |choice| wording(choice, language).0.into())
}

/// For where no band shows that a notice is the parents' council's, and not the Kita's own word.
pub fn title_with_band(note: &post::Model, language: Language) -> Cow<'_, str> {
    match note.council_author {
        Some(_) => format!("{} · {}", texts::view_council().text(language), note.title).into(),
        None => title(note, language),
    }
}

pub fn text(note: &post::Model, language: Language) -> Cow<'_, str> {
    note.ready_made.as_ref().map_or(Cow::Borrowed(&note.text), |choice| wording(choice, language).1.into())
}

/// The title and the text.
pub fn wording(choice: &ReadyMade, language: Language) -> (String, String) {
    let illness = choice.illness.map(|illness| illness_name(illness).text(language)).unwrap_or_default();
    let (title, text) = match choice.kind {
        Kind::Closed => (texts::closed_title(), Some(texts::closed_text())),
        Kind::ClosingEarly => (texts::closing_early_title(), Some(texts::closing_early_text())),
        Kind::ReducedCare => (texts::reduced_care_title(), Some(texts::reduced_care_text())),
        Kind::Outing => (texts::outing_title(), Some(texts::outing_text())),
        Kind::ParentsEvening => (texts::parents_evening_title(), Some(texts::parents_evening_text())),
        Kind::Illness => (texts::illness_title(illness), None),
        Kind::PleaseBring => (texts::please_bring_title(), None),
    };
    let advice = choice.illness.map(|illness| match illness {
        Illness::Lice => texts::illness_check_the_hair(),
        _ => texts::illness_watch_for_signs(),
    });
    let items: Vec<_> = choice.items.iter().map(|&item| item_name(item).text(language)).collect();
    let bring = (!items.is_empty()).then(|| texts::items_to_bring(items.join(language.comma())));
    let sentences =
        [text, advice, bring].into_iter().flatten().map(|sentence| sentence.formal(choice.formal).text(language));
    let text = sentences.chain(choice.addition.clone()).collect::<Vec<_>>().join(" ");
    let title = title.text(language);
    (choice.group.as_ref().map_or(title.clone(), |group| texts::title_for_group(group, &title).text(language)), text)
}

fn illness_name(illness: Illness) -> Message {
    match illness {
        Illness::Lice => texts::illness_lice(),
        Illness::StomachBug => texts::illness_stomach_bug(),
        Illness::ScarletFever => texts::illness_scarlet_fever(),
        Illness::Chickenpox => texts::illness_chickenpox(),
        Illness::HandFootMouth => texts::illness_hand_foot_mouth(),
        Illness::Conjunctivitis => texts::illness_conjunctivitis(),
        Illness::Flu => texts::illness_flu(),
        Illness::Covid => texts::illness_covid(),
        Illness::FifthDisease => texts::illness_fifth_disease(),
        Illness::WhoopingCough => texts::illness_whooping_cough(),
        Illness::Worms => texts::illness_worms(),
        Illness::Scabies => texts::illness_scabies(),
    }
}

fn item_name(item: Item) -> Message {
    match item {
        Item::RainGear => texts::item_rain_gear(),
        Item::RubberBoots => texts::item_rubber_boots(),
        Item::SpareClothes => texts::item_spare_clothes(),
        Item::WarmClothes => texts::item_warm_clothes(),
        Item::SunHat => texts::item_sun_hat(),
        Item::Sunscreen => texts::item_sunscreen(),
        Item::Nappies => texts::item_nappies(),
        Item::Slippers => texts::item_slippers(),
        Item::SportsKit => texts::item_sports_kit(),
        Item::Swimwear => texts::item_swimwear(),
        Item::PackedLunch => texts::item_packed_lunch(),
        Item::WaterBottle => texts::item_water_bottle(),
    }
}
