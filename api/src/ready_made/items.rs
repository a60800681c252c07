use super::phrase;
use crate::entity::note::Item::{self, *};
use crate::platform::language::Phrase;

pub const COMMA: Phrase = phrase([", ", ", ", ", ", ", ", "، "]);

pub const BRING: Phrase = Phrase {
    de: "Euer Kind braucht: {}.",
    en: "Your child needs: {}.",
    tr: "Çocuğunuz için gerekenler: {}.",
    uk: "Вашій дитині потрібно мати: {}.",
    ar: "يحتاج طفلكم إلى: {}.",
};

#[rustfmt::skip]
pub fn name(item: Item) -> Phrase {
    phrase(match item {
        RainGear => ["Regensachen", "rain gear", "yağmurluk", "дощовик", "ملابس للمطر"],
        RubberBoots => ["Gummistiefel", "rubber boots", "yağmur çizmesi", "гумові чоботи", "حذاء مطاطي"],
        SpareClothes => ["Wechselkleidung", "spare clothes", "yedek kıyafet", "змінний одяг", "ملابس احتياطية"],
        WarmClothes => ["warme Kleidung", "warm clothes", "kalın giysi", "теплий одяг", "ملابس دافئة"],
        SunHat => ["einen Sonnenhut", "a sun hat", "güneş şapkası", "панамку", "قبعة للشمس"],
        Sunscreen => ["Sonnencreme", "sun cream", "güneş kremi", "сонцезахисний крем", "واقي الشمس"],
        Nappies => ["Windeln", "nappies", "bebek bezi", "підгузки", "حفاضات"],
        Slippers => ["Hausschuhe", "slippers", "ev ayakkabısı", "капці", "حذاء داخلي"],
        SportsKit => ["Turnsachen", "sports kit", "spor kıyafeti", "спортивну форму", "ملابس رياضية"],
        Swimwear => ["Badesachen", "swimwear", "mayo", "речі для плавання", "ملابس سباحة"],
        PackedLunch => ["Proviant", "a packed lunch", "beslenme", "перекус", "وجبة خفيفة"],
        WaterBottle => ["eine Trinkflasche", "a water bottle", "suluk", "пляшку води", "زجاجة ماء"],
    })
}
