//! Short names to choose by. What parents read is worded by the server.

use kibo_web::dates;
use kibo_web::note::{Note, Placement};
use kibo_web::question::QuestionKind;
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;

use crate::icons;
use crate::kita::Kita;
use crate::operations::TeamNotice;

/// In characters. Enough to tell one closure from another.
const ADDITION_SHOWN: usize = 60;

pub fn kind(kind: ReadyMadeKind, texts: &'static Texts) -> &'static str {
    match kind {
        ReadyMadeKind::Closed => texts.kind_closed(),
        ReadyMadeKind::ClosingEarly => texts.kind_closing_early(),
        ReadyMadeKind::ReducedCare => texts.kind_reduced_care(),
        ReadyMadeKind::Illness => texts.kind_illness(),
        ReadyMadeKind::Outing => texts.kind_outing(),
        ReadyMadeKind::ParentsEvening => texts.parents_evening(),
        ReadyMadeKind::PleaseBring => texts.kind_please_bring(),
    }
}

pub fn illness(illness: Illness, texts: &'static Texts) -> &'static str {
    match illness {
        Illness::Lice => texts.illness_lice(),
        Illness::StomachBug => texts.illness_stomach_bug(),
        Illness::ScarletFever => texts.illness_scarlet_fever(),
        Illness::Chickenpox => texts.illness_chickenpox(),
        Illness::HandFootMouth => texts.illness_hand_foot_mouth(),
        Illness::Conjunctivitis => texts.illness_conjunctivitis(),
        Illness::Flu => texts.illness_flu(),
        Illness::Covid => texts.illness_covid(),
        Illness::FifthDisease => texts.illness_fifth_disease(),
        Illness::WhoopingCough => texts.illness_whooping_cough(),
        Illness::Worms => texts.illness_worms(),
        Illness::Scabies => texts.illness_scabies(),
    }
}

pub fn item(item: Item, texts: &'static Texts) -> &'static str {
    match item {
        Item::RainGear => texts.item_rain_gear(),
        Item::RubberBoots => texts.item_rubber_boots(),
        Item::SpareClothes => texts.item_spare_clothes(),
        Item::WarmClothes => texts.item_warm_clothes(),
        Item::SunHat => texts.item_sun_hat(),
        Item::Sunscreen => texts.item_sunscreen(),
        Item::Nappies => texts.item_nappies(),
        Item::Slippers => texts.item_slippers(),
        Item::SportsKit => texts.item_sports_kit(),
        Item::Swimwear => texts.item_swimwear(),
        Item::PackedLunch => texts.item_packed_lunch(),
        Item::WaterBottle => texts.item_water_bottle(),
    }
}

/// Its name, and when to use it.
pub fn question(kind: QuestionKind, texts: &Texts) -> (&'static str, &'static str) {
    match kind {
        QuestionKind::Consent => (texts.preset_consent(), texts.preset_consent_help()),
        QuestionKind::EmergencyCare => (texts.preset_emergency_care(), texts.preset_emergency_care_help()),
        QuestionKind::HolidayCare => (texts.preset_holiday_care(), texts.preset_holiday_care_help()),
        QuestionKind::Own => (texts.preset_own(), texts.preset_own_help()),
    }
}

/// With cards, this count leaves out the families that have one.
pub fn seen_count(notice: &Note, kita: &Kita, texts: &Texts) -> Option<String> {
    let count = notice.seen_count?;
    match kita.cards && !notice.from_council {
        true => (count > 0).then(|| texts.seen_without_card(count)),
        false => Some(texts.seen_by(count)),
    }
}

pub fn placement(placement: Placement, texts: &'static Texts) -> (Icon, &'static str) {
    match placement {
        Placement::Urgent => (Icon::WARNING, texts.placement_urgent()),
        Placement::News => (icons::MEGAPHONE, texts.placement_news()),
        Placement::Calendar => (Icon::CALENDAR, texts.calendar()),
        Placement::Info => (Icon::INFO, texts.standing_info()),
    }
}

pub fn placement_help(placement: Placement, texts: &'static Texts) -> &'static str {
    match placement {
        Placement::Urgent => texts.placement_urgent_help(),
        Placement::News => texts.placement_news_help(),
        Placement::Calendar => texts.placement_calendar_help(),
        Placement::Info => texts.placement_info_help(),
    }
}

pub fn audience(notice: &Note, kita: &Kita, texts: &Texts) -> String {
    let names: Vec<_> =
        kita.boards.iter().filter(|board| notice.shows_on(&board.id)).map(|board| &*board.name).collect();
    if notice.board_ids.is_some() { names.join(", ") } else { texts.whole_kita().to_owned() }
}

/// None for the whole Kita, which a list leaves unsaid, and where a ready-made title names the group.
pub fn boards(notice: &Note, kita: &Kita, texts: &Texts) -> Option<String> {
    let names = notice.board_ids.iter().find(|ids| !ids.is_empty()).map(|_| audience(notice, kita, texts));
    names.filter(|names| !notice.title.ends_with(&format!("({names})")))
}

/// The beginning of the team's own words in a ready-made notice.
pub fn addition(notice: &Note) -> Option<String> {
    let mut signs = notice.addition.as_ref()?.chars();
    let beginning: String = signs.by_ref().take(ADDITION_SHOWN).collect();
    Some(if signs.next().is_some() { beginning + "…" } else { beginning })
}

/// For one that is scheduled.
pub fn appearance(notice: &TeamNotice, texts: &Texts) -> Option<String> {
    (notice.scheduled && !notice.is_down()).then(|| texts.appears_at(dates::moment(&notice.created_at, texts)))
}

/// For one that has run its time.
pub fn shown_between(notice: &TeamNotice, texts: &Texts) -> Option<String> {
    let last_day = notice.last_day_shown().filter(|_| notice.is_down() && notice.restorable_until.is_none())?;
    Some(texts.was_up(dates::day_of(&notice.created_at, texts), dates::day_with_year(last_day, texts)))
}

/// The warning for a notice that asks for responses, if each board that it `shows_on` is read-only.
pub fn unanswerable(kita: &Kita, shows_on: impl Fn(&String) -> bool, texts: &Texts) -> Option<String> {
    let boards: Vec<_> = kita.boards.iter().filter(|board| shows_on(&board.id)).collect();
    let names: Vec<_> = boards.iter().map(|board| &*board.name).collect();
    (!boards.is_empty() && boards.iter().all(|board| board.read_only))
        .then(|| texts.nobody_can_respond(names.join(", ")))
}
