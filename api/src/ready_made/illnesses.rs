use super::phrase;
use crate::entity::note::Illness::{self, *};
use crate::platform::language::Phrase;

/// Its name, and what parents are asked to do. When a child may return is for the Kita and a doctor to say.
#[rustfmt::skip]
pub fn wording(illness: Illness) -> (Phrase, &'static Phrase) {
    let name = match illness {
        Lice => ["Kopfläuse", "head lice", "baş biti", "воші", "قمل الرأس"],
        StomachBug => ["Magen-Darm-Infekt", "stomach bug", "mide-bağırsak enfeksiyonu", "кишкова інфекція", "نزلة معوية"],
        ScarletFever => ["Scharlach", "scarlet fever", "kızıl", "скарлатина", "الحمى القرمزية"],
        Chickenpox => ["Windpocken", "chickenpox", "suçiçeği", "вітряна віспа", "جدري الماء"],
        HandFootMouth => [
            "Hand-Fuß-Mund-Krankheit", "hand, foot and mouth disease", "el, ayak ve ağız hastalığı",
            "хвороба «рука-нога-рот»", "مرض اليد والقدم والفم",
        ],
        Conjunctivitis => ["Bindehautentzündung", "conjunctivitis", "göz nezlesi", "кон’юнктивіт", "التهاب الملتحمة"],
        Flu => ["Grippe", "flu", "grip", "грип", "الإنفلونزا"],
        Covid => ["Corona", "Covid", "Covid-19", "коронавірус", "كورونا"],
        FifthDisease => ["Ringelröteln", "slapped cheek", "beşinci hastalık", "інфекційна еритема", "المرض الخامس"],
        WhoopingCough => ["Keuchhusten", "whooping cough", "boğmaca", "кашлюк", "السعال الديكي"],
        Worms => ["Madenwürmer", "threadworms", "kıl kurdu", "гострики", "الديدان الدبوسية"],
        Scabies => ["Krätze", "scabies", "uyuz", "короста", "الجرب"],
    };
    (phrase(name), if illness == Lice { &CHECK_THE_HAIR } else { &WATCH_FOR_SIGNS })
}

const CHECK_THE_HAIR: Phrase = Phrase {
    de: "Bitte untersucht heute die Haare eures Kindes und sagt uns Bescheid, wenn ihr Läuse oder Nissen findet.",
    en: "Please check your child’s hair today, and tell us if you find lice or nits.",
    tr: "Lütfen bugün çocuğunuzun saçını kontrol edin; bit veya sirke bulursanız bize haber verin.",
    uk: "Будь ласка, огляньте сьогодні волосся дитини й повідомте нам, якщо знайдете вошей або гнид.",
    ar: "يُرجى فحص شعر طفلكم اليوم وإبلاغنا إذا وجدتم قملًا أو صئبانًا.",
};

const WATCH_FOR_SIGNS: Phrase = Phrase {
    de: "Bitte achtet auf Anzeichen. Wenn euer Kind welche hat, lasst es zu Hause und sagt uns Bescheid.",
    en: "Please watch for signs of it. If your child has any, keep them at home and tell us.",
    tr: "Lütfen belirtilere dikkat edin. Çocuğunuzda belirti varsa evde tutun ve bize haber verin.",
    uk: "Будь ласка, стежте за симптомами. Якщо вони з’являться, залиште дитину вдома й повідомте нам.",
    ar: "يُرجى الانتباه إلى الأعراض. إذا ظهرت على طفلكم فأبقوه في المنزل وأبلغونا.",
};
