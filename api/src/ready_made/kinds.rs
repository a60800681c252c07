use super::phrase;
use crate::entity::note::ReadyMadeKind::{self, *};
use crate::platform::language::Phrase;

/// The title, and the sentence with which the text begins.
pub fn wording(kind: ReadyMadeKind) -> (Phrase, Option<&'static Phrase>) {
    let (title, text) = match kind {
        Closed => {
            (["Kita geschlossen", "Kita closed", "Kita kapalı", "Садочок зачинено", "الروضة مغلقة"], Some(&CLOSED))
        }
        ClosingEarly => (
            ["Wir schließen früher", "Closing early", "Erken kapanıyoruz", "Зачиняємося раніше", "سنغلق مبكرًا"],
            Some(&CLOSING_EARLY),
        ),
        ReducedCare => {
            (["Notbetreuung", "Reduced care", "Kısıtlı bakım", "Обмежений догляд", "رعاية محدودة"], Some(&REDUCED_CARE))
        }
        Illness => {
            (["In der Kita: {}", "Going round: {}", "Kita’da görüldü: {}", "У садочку: {}", "حالات في الروضة: {}"], None)
        }
        Outing => (["Ausflug", "Outing", "Gezi", "Екскурсія", "رحلة"], Some(&OUTING)),
        ParentsEvening => (
            ["Elternabend", "Parents’ evening", "Veli toplantısı", "Батьківські збори", "اجتماع أولياء الأمور"],
            Some(&PARENTS_EVENING),
        ),
        PleaseBring => {
            (["Bitte mitbringen", "Please bring", "Lütfen getirin", "Будь ласка, принесіть", "يُرجى الإحضار"], None)
        }
    };
    (phrase(title), text)
}

const CLOSED: Phrase = Phrase {
    de: "In dieser Zeit gibt es keine Betreuung.",
    en: "There is no care during this time.",
    tr: "Bu süre boyunca bakım hizmeti verilmeyecek.",
    uk: "У цей час садочок не приймає дітей.",
    ar: "لا توجد رعاية للأطفال خلال هذه الفترة.",
};

const CLOSING_EARLY: Phrase = Phrase {
    de: "Bitte holt euer Kind bis zu dieser Uhrzeit ab.",
    en: "Please pick your child up by this time.",
    tr: "Lütfen çocuğunuzu bu saate kadar alın.",
    uk: "Будь ласка, заберіть дитину до цього часу.",
    ar: "يُرجى استلام طفلكم قبل هذا الوقت.",
};

const REDUCED_CARE: Phrase = Phrase {
    de: "Wir können nur wenige Kinder betreuen. Bitte lasst euer Kind zu Hause, wenn es geht.",
    en: "We can look after only a few children. Please keep your child at home if you can.",
    tr: "Yalnızca az sayıda çocuğa bakabiliyoruz. Mümkünse lütfen çocuğunuzu evde tutun.",
    uk: "Ми можемо прийняти лише кількох дітей. Якщо є змога, залиште дитину вдома.",
    ar: "يمكننا رعاية عدد قليل من الأطفال فقط. يُرجى إبقاء طفلكم في المنزل إن أمكن.",
};

const OUTING: Phrase = Phrase {
    de: "Wir machen einen Ausflug. Bitte kommt pünktlich und zieht euer Kind dem Wetter entsprechend an.",
    en: "We are going on an outing. Please come on time, and dress your child for the weather.",
    tr: "Geziye gidiyoruz. Lütfen zamanında gelin ve çocuğunuzu havaya uygun giydirin.",
    uk: "Ми йдемо на екскурсію. Будь ласка, прийдіть вчасно й одягніть дитину за погодою.",
    ar: "سنذهب في رحلة. يُرجى الحضور في الموعد وإلباس طفلكم ما يناسب الطقس.",
};

const PARENTS_EVENING: Phrase = Phrase {
    de: "Wir laden alle Eltern herzlich ein.",
    en: "All parents are warmly invited.",
    tr: "Tüm veliler davetlidir.",
    uk: "Щиро запрошуємо всіх батьків.",
    ar: "يسعدنا دعوة جميع أولياء الأمور.",
};
