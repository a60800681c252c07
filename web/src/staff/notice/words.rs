//! Short names to choose by. What parents read is worded by the server.

use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};

use crate::wording::Wording;

pub fn kind(kind: ReadyMadeKind, t: Wording) -> &'static str {
    match kind {
        ReadyMadeKind::Closed => t("Geschlossen", "Closed"),
        ReadyMadeKind::ClosingEarly => t("Früher zu", "Closing early"),
        ReadyMadeKind::ReducedCare => t("Notbetreuung", "Reduced care"),
        ReadyMadeKind::Illness => t("Krankheit", "Illness"),
        ReadyMadeKind::Outing => t("Ausflug", "Outing"),
        ReadyMadeKind::ParentsEvening => t("Elternabend", "Parents’ evening"),
        ReadyMadeKind::PleaseBring => t("Mitbringen", "Please bring"),
    }
}

pub fn illness(illness: Illness, t: Wording) -> &'static str {
    match illness {
        Illness::Lice => t("Läuse", "Lice"),
        Illness::StomachBug => t("Magen-Darm", "Stomach bug"),
        Illness::ScarletFever => t("Scharlach", "Scarlet fever"),
        Illness::Chickenpox => t("Windpocken", "Chickenpox"),
        Illness::HandFootMouth => t("Hand-Fuß-Mund", "Hand, foot, mouth"),
        Illness::Conjunctivitis => t("Bindehaut\u{ad}entzündung", "Conjunctivitis"),
        Illness::Flu => t("Grippe", "Flu"),
        Illness::Covid => t("Corona", "Covid"),
        Illness::FifthDisease => t("Ringelröteln", "Slapped cheek"),
        Illness::WhoopingCough => t("Keuchhusten", "Whooping cough"),
        Illness::Worms => t("Würmer", "Worms"),
        Illness::Scabies => t("Krätze", "Scabies"),
    }
}

pub fn item(item: Item, t: Wording) -> &'static str {
    match item {
        Item::RainGear => t("Regensachen", "Rain gear"),
        Item::RubberBoots => t("Gummistiefel", "Wellies"),
        Item::SpareClothes => t("Wechsel\u{ad}kleidung", "Spare clothes"),
        Item::WarmClothes => t("Warme Kleidung", "Warm clothes"),
        Item::SunHat => t("Sonnenhut", "Sun hat"),
        Item::Sunscreen => t("Sonnencreme", "Sun cream"),
        Item::Nappies => t("Windeln", "Nappies"),
        Item::Slippers => t("Hausschuhe", "Slippers"),
        Item::SportsKit => t("Turnsachen", "Sports kit"),
        Item::Swimwear => t("Badesachen", "Swimwear"),
        Item::PackedLunch => t("Proviant", "Packed lunch"),
        Item::WaterBottle => t("Trinkflasche", "Water bottle"),
    }
}
