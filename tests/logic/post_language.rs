use kibo::platform::language::{Language, texts};
use kibo::posts::language::{UNDETERMINED, of_note, of_notice};

/// Written by a language model.
const SHORT_NOTES: [(&str, &str); 12] = [
    (
        "de",
        "Laufrad zu verschenken | Matschhose, Größe 98 | Mütze von Ayşe gefunden | Babysitter gesucht | Buggy abzugeben | Wer kommt mit ins Café? | Handschuhe | Kindersitz Maxi-Cosi",
    ),
    (
        "en",
        "Lost teddy bear | Free bike | Winter boots size 26 | Babysitter wanted | Found a red hat | Playdate on Sunday",
    ),
    ("tr", "Satılık bisiklet | Kırmızı şapka kayboldu | Bisiklet var | Mont bulundu | Ücretsiz bebek arabası"),
    ("pl", "Oddam rowerek dziecięcy | Zgubiona różowa czapka | Oddam rower | Szukam niani | Sprzedam buty zimowe"),
    ("ro", "Donez o bicicletă | Caut bona | Vand cizme de iarna | Am pierdut un fular"),
    ("es", "Regalo ropa de niño | Busco canguro | Vendo bicicleta | Gorro perdido"),
    ("fr", "Donne poussette | Cherche nounou | Bonnet perdu | Vends bottes taille 26"),
    (
        "ru",
        "Отдам велосипед | Потерялась шапка | Продам коляску | Ищу няню | Найдена варежка | Куртка на мальчика | Отдам даром игрушки | Кто потерял шарф? | Детская одежда | Нужна помощь",
    ),
    ("uk", "Віддам велосипед | Загубилася шапка | Шукаю няню | Продам коляску | Дитячий одяг"),
    ("bg", "Подарявам колело | Загубена шапка | Търся детегледачка | Продавам количка"),
    ("ar", "دراجة للبيع | قبعة مفقودة | أبحث عن مربية | ملابس أطفال"),
    ("fa", "دوچرخه فروشی | کلاه گم شده | لباس کودک | کفش زمستانی"),
];

/// Each short note with its language and what is made of it, if that is not as `is_right` wants it.
fn wrong(app: fn(&str) -> &str, is_right: fn(&str, &str) -> bool) -> Vec<[&'static str; 3]> {
    let each = SHORT_NOTES.iter().flat_map(|(tag, notes)| notes.split(" | ").map(move |words| (*tag, words)));
    let found = each.map(|(tag, words)| [tag, words, of_note(words, Language::negotiate(app(tag)))]);
    found.filter(|[tag, _, found]| !is_right(tag, found)).collect()
}

#[test]
fn each_language_is_told_from_the_others() {
    for language in Language::ALL {
        let paragraph = texts::page_home().text(*language);
        assert_eq!(of_notice("", &paragraph), language.tag());
        for app in Language::ALL {
            assert_eq!(of_note(&paragraph, *app), language.tag());
        }
    }
}

#[test]
fn a_short_note_never_counts_as_another_language_whatever_its_authors_app() {
    let is_right = |tag: &str, found: &str| found == tag || (found == UNDETERMINED && tag != "de");
    assert_eq!(wrong(|tag| tag, is_right), [[""; 3]; 0]);
    assert_eq!(wrong(|_| "de", is_right), [[""; 3]; 0]);
}

#[test]
fn in_the_script_of_its_authors_app_it_has_that_language() {
    assert_eq!(wrong(|tag| tag, |tag, found| found == tag || !"ru uk bg ar fa".contains(tag)), [[""; 3]; 0]);
    assert_eq!(of_note("Laufrad zu verschenken", Language::negotiate("ru")), "de");
    assert_eq!(of_note("Χαρίζεται παιδικό ποδήλατο", Language::default()), UNDETERMINED);
}

#[test]
fn one_sign_of_german_does_not_outweigh_an_english_app() {
    for words in ["Swim schedule", "Helpful tips", "Kinder eggs"] {
        assert_ne!(of_note(words, Language::ENGLISH), "de", "{words}");
    }
    assert_eq!(of_note("Laufrad zu verschenken", Language::ENGLISH), "de");
}

#[test]
fn a_teams_few_words_count_as_german() {
    let titles = "Sommerfest | Elternabend am Montag | 12 🎉 | Elterncafé | Halloween-Party | Picknick im Park \
        | Fotograf | Zirkusprojekt | Abschied von Ayşe | Crêpes backen | Theater | Laternenumzug | Yoga | Nikolaus \
        | Pyjamaparty | Konzeptionstag | Personalsituation | Corona-Info | Team-Tag | Open Air Kino | Speiseplan \
        | Praktikantin Małgorzata | Portfolio | Basar | Experimente | Information | Organisatorisches";
    for title in titles.split(" | ") {
        assert_eq!(of_notice(title, title), "de", "{title}");
    }
}

#[test]
fn so_does_a_notice_with_german_beside_another_language() {
    for tag in ["uk", "ar", "tr", "en"] {
        let foreign = texts::page_home().text(Language::negotiate(tag)).repeat(4);
        for german in
            ["Wir feiern am Freitag im Garten.", "Kita am Montag geschlossen", "Morgen keine Betreuung wegen Streik"]
        {
            assert_eq!(of_notice("", &format!("{foreign}\n{german}")), "de", "{tag}: {german}");
        }
        assert_eq!(of_notice("", &format!("{foreign}\nKita Sonnenschein")), tag);
    }
    let title = "Sommerfest / Літнє свято для всіх дітей і батьків";
    assert_eq!(of_notice(title, title), "de");
}
