//! What the pages say.

use crate::platform::language::Phrase;

pub const LANGUAGE_NAME: Phrase =
    Phrase { de: "Deutsch", en: "English", tr: "Türkçe", uk: "Українська", ar: "العربية" };
pub const IMPRINT: Phrase =
    Phrase {
        de: "Impressum", en: "Imprint", tr: "Künye", uk: "Вихідні дані", ar: "بيانات الناشر"
    };
pub const PRIVACY: Phrase =
    Phrase {
        de: "Datenschutz", en: "Privacy", tr: "Gizlilik", uk: "Конфіденційність", ar: "الخصوصية"
    };
pub const LOADING: Phrase =
    Phrase {
        de: "Lädt …", en: "Loading …", tr: "Yükleniyor …", uk: "Завантаження …", ar: "جارٍ التحميل …"
    };

pub const HOME_TITLE: Phrase = Phrase {
    de: "Die Pinnwand für deine Kita",
    en: "The notice board for your daycare centre",
    tr: "Kita’n için ilan panosu",
    uk: "Дошка оголошень вашого садочка",
    ar: "لوحة إعلانات روضتك",
};
pub const HOME: Phrase = Phrase {
    de: "Gummistiefel zu verschenken, Mütze verloren, Hilfe fürs Sommerfest gesucht: Bei Kibo hängen Eltern ihre \
         Zettel auf, ohne Konto, ohne Werbung und ohne Tracking.",
    en: "Wellies to give away, a hat gone missing, hands needed for the summer party: Kibo is where parents pin \
         their notes, with no account, no adverts and no tracking.",
    tr: "Verilecek çizmeler, kaybolan bir bere, yaz şenliği için yardım: Veliler notlarını Kibo’ya asar. Hesap yok, \
         reklam yok, takip yok.",
    uk: "Віддати чобітки, знайти шапку, зібрати помічників на літнє свято: у Kibo батьки залишають записки без \
         реєстрації, реклами та стеження.",
    ar: "جزمة للإهداء، قبعة ضائعة، مساعدة لحفل الصيف: في Kibo يعلّق الأهل أوراقهم دون حساب ودون دعاية ودون تتبّع.",
};
pub const HOME_WAY_IN: Phrase = Phrase {
    de: "Zur Pinnwand kommst du über den Link deiner Kita. Du bekommst ihn vom Kita-Team.",
    en: "Your Kita’s link takes you to its board. The Kita’s team will give it to you.",
    tr: "Panoya Kita’nın bağlantısıyla ulaşırsın. Bağlantıyı Kita ekibinden alabilirsin.",
    uk: "На дошку веде посилання вашого садочка. Його дасть вам команда садочка.",
    ar: "رابط روضتك يوصلك إلى لوحتها. يمكنك الحصول عليه من فريق الروضة.",
};
pub const TEAM_TITLE: Phrase = Phrase::staff("Für Kita-Teams", "For Kita teams");
pub const TEAM: Phrase = Phrase::staff(
    "Pinnwand anlegen, Plakat aufhängen, fertig. Mitteilungen wie „geschlossen“ oder „Läuse“ lesen alle Eltern in \
     ihrer eigenen Sprache.",
    "Set up a board, hang up the poster, and you’re done. Parents read notices such as “closed” or “lice” in their \
     own language.",
);
pub const SIGN_IN: Phrase = Phrase::staff("Anmelden", "Sign in");
pub const SIGN_UP: Phrase = Phrase::staff("Konto anlegen", "Create an account");

pub const NOT_FOUND_TITLE: Phrase = Phrase {
    de: "Hier hängt nichts",
    en: "There is nothing here",
    tr: "Burada bir şey yok",
    uk: "Тут нічого немає",
    ar: "لا شيء هنا",
};
pub const NOT_FOUND: Phrase = Phrase {
    de: "Diese Seite gibt es nicht. Vielleicht fehlt ein Stück vom Link? Das Kita-Team hat den richtigen.",
    en: "There is no such page. Perhaps part of the link is missing? The Kita’s team has the right one.",
    tr: "Böyle bir sayfa yok. Bağlantının bir kısmı eksik olabilir mi? Doğrusu Kita ekibinde var.",
    uk: "Такої сторінки немає. Можливо, посилання неповне? Правильне має команда садочка.",
    ar: "هذه الصفحة غير موجودة. ربما ينقص الرابط جزء؟ الرابط الصحيح لدى فريق الروضة.",
};
pub const GO_HOME: Phrase =
    Phrase {
        de: "Zur Startseite", en: "Home", tr: "Ana sayfa", uk: "На головну", ar: "الصفحة الرئيسية"
    };

pub const NO_SCRIPTS_TITLE: Phrase = Phrase {
    de: "Kibo braucht JavaScript",
    en: "Kibo needs JavaScript",
    tr: "Kibo için JavaScript gerekli",
    uk: "Для Kibo потрібен JavaScript",
    ar: "يحتاج Kibo إلى JavaScript",
};
pub const NO_SCRIPTS: Phrase = Phrase {
    de: "Bitte JavaScript für diese Seite einschalten und neu laden.",
    en: "Please switch it on for this page and reload.",
    tr: "Lütfen bu sayfa için JavaScript’i açıp sayfayı yenile.",
    uk: "Увімкніть його для цієї сторінки й оновіть її.",
    ar: "يُرجى تفعيله لهذه الصفحة ثم إعادة تحميلها.",
};
pub const OLD_BROWSER_TITLE: Phrase = Phrase {
    de: "Dieser Browser kann Kibo nicht öffnen",
    en: "This browser can’t open Kibo",
    tr: "Bu tarayıcı Kibo’yu açamıyor",
    uk: "Цей браузер не може відкрити Kibo",
    ar: "لا يستطيع هذا المتصفح فتح Kibo",
};
pub const OLD_BROWSER: Phrase = Phrase {
    de: "Kibo braucht WebAssembly. Bitte den Browser aktualisieren oder den Link in einem anderen öffnen. Im \
         Blockierungsmodus des iPhones braucht diese Seite eine Ausnahme.",
    en: "Kibo needs WebAssembly. Please update this browser, or open the link in another one. In an iPhone’s \
         Lockdown Mode, this site needs an exception.",
    tr: "Kibo için WebAssembly gerekli. Lütfen tarayıcıyı güncelle veya bağlantıyı başka bir tarayıcıda aç. \
         iPhone’un Kilit Modu’nda bu site için istisna tanımlanmalı.",
    uk: "Для Kibo потрібен WebAssembly. Оновіть браузер або відкрийте посилання в іншому. У режимі карантину на \
         iPhone цей сайт треба додати до винятків.",
    ar: "يحتاج Kibo إلى WebAssembly. يُرجى تحديث المتصفح أو فتح الرابط في متصفح آخر. في نمط المنع على iPhone يحتاج \
         هذا الموقع إلى استثناء.",
};
pub const OFFLINE_TITLE: Phrase = Phrase {
    de: "Keine Verbindung",
    en: "No connection",
    tr: "Bağlantı yok",
    uk: "Немає з’єднання",
    ar: "لا يوجد اتصال",
};
pub const OFFLINE: Phrase = Phrase {
    de: "Kibo konnte nicht geladen werden. Bitte die Verbindung prüfen und die Seite neu laden.",
    en: "Kibo could not be loaded. Please check the connection and reload the page.",
    tr: "Kibo yüklenemedi. Lütfen bağlantını kontrol edip sayfayı yenile.",
    uk: "Не вдалося завантажити Kibo. Перевірте з’єднання й оновіть сторінку.",
    ar: "تعذّر تحميل Kibo. يُرجى التحقق من الاتصال وإعادة تحميل الصفحة.",
};
