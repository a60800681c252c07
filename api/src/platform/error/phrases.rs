//! Parents ("du") and staff ("Sie") read the same errors, so the German ones address nobody.

use crate::platform::language::Phrase;

pub const SUSPICIOUS: Phrase = Phrase {
    de: "Das hat nicht geklappt. Bitte die Seite neu laden und es noch einmal versuchen.",
    en: "That didn't work. Please reload the page and try again.",
    tr: "İşlem başarısız oldu. Lütfen sayfayı yenileyip tekrar dene.",
    uk: "Не вдалося. Будь ласка, оновіть сторінку й спробуйте ще раз.",
    ar: "لم تنجح العملية. يُرجى إعادة تحميل الصفحة والمحاولة مرة أخرى.",
};

pub const KITA_PAUSED: Phrase = Phrase {
    de: "Diese Kita ist gerade pausiert. Die Zettel bleiben lesbar, aber es kommt nichts Neues dazu.",
    en: "This Kita is paused. Its notes can be read, but nothing can be added.",
    tr: "Bu Kita şu anda duraklatıldı. Notlar okunabilir ama yenisi eklenemez.",
    uk: "Сторінку цього садочка призупинено. Записки можна читати, але не додавати.",
    ar: "صفحة هذه الروضة متوقفة مؤقتًا. يمكن قراءة الأوراق، لكن لا يمكن إضافة شيء.",
};

pub const BOARD_READ_ONLY: Phrase = Phrase {
    de: "Das Team hat diese Pinnwand auf „nur lesen“ gestellt.",
    en: "The team has made this board read-only.",
    tr: "Ekip bu panoyu salt okunur yaptı.",
    uk: "Команда зробила цю дошку доступною лише для читання.",
    ar: "جعل الفريق هذه اللوحة للقراءة فقط.",
};

pub const NOT_FOUND: Phrase = Phrase {
    de: "Das gibt es nicht oder nicht mehr.",
    en: "This doesn't exist, or not any more.",
    tr: "Böyle bir şey yok ya da artık mevcut değil.",
    uk: "Цього не існує або вже немає.",
    ar: "هذا غير موجود أو لم يعد موجودًا.",
};

pub const DUPLICATE_NOTE: Phrase = Phrase {
    de: "Ein Zettel mit diesem Text hängt schon an dieser Pinnwand.",
    en: "A note with this text is already on this board.",
    tr: "Bu panoda aynı metne sahip bir not zaten var.",
    uk: "Записка з таким текстом уже є на цій дошці.",
    ar: "توجد ورقة بهذا النص على هذه اللوحة بالفعل.",
};

pub const TOO_MANY_ATTEMPTS: Phrase = Phrase {
    de: "Das waren zu viele Versuche in kurzer Zeit. In {} geht es wieder.",
    en: "That was too many tries in a short time. Please try again in {}.",
    tr: "Kısa sürede çok fazla deneme yapıldı. Lütfen {} sonra tekrar dene.",
    uk: "Забагато спроб за короткий час. Спробуйте ще раз через {}.",
    ar: "محاولات كثيرة في وقت قصير. يُرجى المحاولة مرة أخرى بعد {}.",
};

pub const QUOTA_USED_UP: Phrase = Phrase {
    de: "Hier ist gerade ungewöhnlich viel los. In {} geht es wieder.",
    en: "It is unusually busy here right now. Please try again in {}.",
    tr: "Burası şu anda olağandışı yoğun. Lütfen {} sonra tekrar dene.",
    uk: "Зараз тут незвично багато активності. Спробуйте ще раз через {}.",
    ar: "النشاط هنا كثير على غير العادة. يُرجى المحاولة مرة أخرى بعد {}.",
};

pub const ALREADY_REPORTED: Phrase = Phrase {
    de: "Dieser Zettel ist schon gemeldet. Das Team weiß Bescheid.",
    en: "This note has already been reported. The team has been told.",
    tr: "Bu not zaten bildirildi. Ekibe haber verildi.",
    uk: "Про цю записку вже повідомлено. Команда про неї знає.",
    ar: "تم الإبلاغ عن هذه الورقة من قبل، وقد أُخطر الفريق.",
};

pub const OPERATOR_REPORTS_EXHAUSTED: Phrase = Phrase {
    de: "Heute gehen keine weiteren Meldungen an den Betreiber. Bitte ohne diese Option melden oder an {} schreiben.",
    en: "No more reports can go to the operator today. Please report without this option, or write to {}.",
    tr: "Bugün işletmeciye başka bildirim gönderilemiyor. Lütfen bu seçenek olmadan bildir ya da {} adresine yaz.",
    uk: "Сьогодні оператор більше не приймає повідомлень. Поскаржтеся без цієї опції або напишіть на {}.",
    ar: "لا يمكن إرسال بلاغات أخرى إلى المشغّل اليوم. يُرجى الإبلاغ دون هذا الخيار أو المراسلة على {}.",
};

pub const UNAVAILABLE: Phrase = Phrase {
    de: "Kibo ist gerade nicht erreichbar. Bitte gleich noch einmal versuchen.",
    en: "Kibo is unavailable right now. Please try again in a moment.",
    tr: "Kibo'ya şu anda ulaşılamıyor. Lütfen birazdan tekrar dene.",
    uk: "Kibo зараз недоступний. Спробуйте ще раз за мить.",
    ar: "Kibo غير متاح حاليًا. يُرجى المحاولة مرة أخرى بعد قليل.",
};

pub const NAME_LOOKS_LIKE_LINK: Phrase = Phrase::staff(
    "Der Name der Kita darf nicht wie eine Internetadresse aussehen.",
    "The Kita's name must not read like a web address.",
);

pub const INVALID_INVITATION_ROLE: Phrase = Phrase::staff(
    "Eingeladen wird immer als Admin. Danach lässt sich die Kita übergeben.",
    "People are always invited as admins. The Kita can be handed over afterwards.",
);

pub const UNAUTHENTICATED: Phrase = Phrase::staff("Bitte erst anmelden.", "Please sign in first.");

pub const SIGN_UP_CLOSED: Phrase = Phrase::staff(
    "Ein Konto gibt es hier nur mit einer offenen Einladung an genau diese Adresse.",
    "Here, signing up takes an open invitation to this very address.",
);

pub const EMAIL_DOMAIN_NOT_ALLOWED: Phrase = Phrase::staff(
    "Adressen dieser Domain sind hier nicht zugelassen. Bitte die dienstliche Adresse verwenden.",
    "Addresses of this domain are not allowed here. Please use a work address.",
);

pub const TOO_MANY_INVITATIONS: Phrase = Phrase::staff(
    "Das waren zu viele Einladungen. In {} geht es wieder; frühere Einladungen gelten weiter.",
    "That was too many invitations. Please try again in {}; earlier ones stay valid.",
);
