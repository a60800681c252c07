//! A notice of illegal content to the operator, as Article 16 of the Digital Services Act has it.

use crate::entity::report::Reason;
use crate::entity::{board, note};
use crate::kitas::access::BoardAddress;
use crate::mail::{self, Kind, Letter};
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, Phrase};
use crate::platform::text::Field;

const NAME: Field = Field::line("name", 100);

/// What the reporter adds for the operator, as typed.
pub struct Notifier {
    pub name: Option<String>,
    pub email: Option<String>,
    pub good_faith: bool,
}

/// It is never stored, so it is sent at once or not at all.
pub(super) struct OperatorNotice {
    operator: Address,
    reason: Reason,
    explanation: String,
    name: Option<String>,
    email: Option<Address>,
}

impl OperatorNotice {
    pub fn new(config: &Config, notifier: Notifier, reason: Reason, hint: Option<&str>) -> Result<Self> {
        let operator = config.operator_email.clone().ok_or_else(|| Error::invalid("operator", &NO_OPERATOR))?;
        let explanation = hint.ok_or_else(|| Error::invalid("hint", &NEEDS_EXPLANATION))?.to_owned();
        let name = NAME.optional(notifier.name.as_deref())?;
        let email = notifier.email.filter(|typed| !typed.trim().is_empty());
        let email = email.map(|typed| Address::parse("email", &typed)).transpose()?;
        match (&name, &email) {
            (None, _) if reason != Reason::ChildAbuse => Err(Error::invalid("name", &NEEDS_SENDER)),
            (_, None) if reason != Reason::ChildAbuse => Err(Error::invalid("email", &NEEDS_SENDER)),
            _ if !notifier.good_faith => Err(Error::invalid("goodFaith", &NEEDS_GOOD_FAITH)),
            _ => Ok(Self { operator, reason, explanation, name, email }),
        }
    }

    /// Returns whether it went. Only then does the reporter get a receipt.
    pub async fn send(
        self,
        app: &App,
        caller: &Caller,
        at: &BoardAddress,
        board: &board::Model,
        note: &note::Model,
    ) -> bool {
        let sent = mail::deliver(app, &self.operator, self.letter(app.config.url(&at.path()), board, note)).await;
        app.metrics.count("report", if sent { "operator-sent" } else { "operator-failed" });
        if let Some(reporter) = self.email.filter(|_| sent) {
            // It repeats nothing that was typed, or anyone could mail a text to any address.
            let receipt = Letter::titled(caller.language, &RECEIPT_SUBJECT).say(&RECEIPT).reply_to(Some(self.operator));
            let network = caller.network;
            mail::after_answer(app, |app| async move {
                mail::pay_and_send(&app, Kind::ReportReceipt, &reporter, network, receipt).await
            });
        }
        sent
    }

    /// In English, like everything else that the operator reads.
    fn letter(&self, url: String, board: &board::Model, note: &note::Model) -> Letter {
        let reason = match self.reason {
            Reason::Spam => "spam",
            Reason::Offensive => "offensive",
            Reason::PersonalData => "personal data",
            Reason::Illegal => "illegal content",
            Reason::ChildAbuse => "child sexual abuse material",
            Reason::Other => "something else",
        };
        let reporter = [self.name.as_deref(), self.email.as_ref().map(Address::as_str)];
        let content = [Some(&*note.title), Some(&note.text), note.author.as_deref(), note.contact.as_deref()];
        let labels = note.tabs().iter().map(|tab| &*tab.label);
        Letter::new(Language::English, format!("Kibo: notice of illegal content ({reason})"))
            .paragraph(format!("A note was reported as: {reason}. The reporter explains:"))
            .quote(&self.explanation)
            .paragraph("They state in good faith that this is accurate and complete. Their name and address:")
            .quote(reporter.map(|part| part.unwrap_or("(not given)")).join("\n"))
            .paragraph(format!("The note, pinned on {}:", note.created_at.format("%F at %R UTC")))
            .quote(content.into_iter().flatten().chain(labels).collect::<Vec<_>>().join("\n"))
            .paragraph(format!("It hangs on the board “{}” of the Kita with the id {}.", board.name, board.kita_id))
            .button(&OPEN_BOARD, url)
            .paragraph(format!("To take it down, run: kibo note remove {}", note.id))
            .paragraph("Tell the reporter what you decide. This mail is the only record of who they are.")
            .reply_to(self.email.clone())
    }
}

const OPEN_BOARD: Phrase = Phrase::staff("Pinnwand öffnen", "Open the board");
const RECEIPT_SUBJECT: Phrase = Phrase::staff("Ihre Meldung ist angekommen", "Your report has arrived");
const RECEIPT: Phrase = Phrase::staff(
    "Ihre Meldung zu einem Zettel auf einer Kibo-Pinnwand ist beim Betreiber angekommen. Er prüft sie und teilt Ihnen \
     seine Entscheidung mit. Falls Sie nichts gemeldet haben, können Sie diese E-Mail löschen.",
    "Your report about a note on a Kibo board has reached the operator, who will examine it and tell you the \
     decision. If you have reported nothing, you can delete this mail.",
);

const NO_OPERATOR: Phrase = Phrase::staff(
    "Hier gibt es keine Meldung an den Betreiber. Bitte ohne diese Option melden.",
    "This instance takes no notices to its operator. Please report without this option.",
);

const NEEDS_EXPLANATION: Phrase = Phrase {
    de: "Für den Betreiber bitte erklären, warum der Inhalt rechtswidrig ist.",
    en: "For the operator, please explain why the content is illegal.",
    tr: "Lütfen işletmeci için içeriğin neden yasa dışı olduğunu açıkla.",
    uk: "Поясніть, будь ласка, для оператора, чому цей вміст незаконний.",
    ar: "يُرجى توضيح سبب عدم قانونية المحتوى للمشغّل.",
};

const NEEDS_SENDER: Phrase = Phrase {
    de: "Der Betreiber braucht Namen und E-Mail-Adresse, um zu antworten.",
    en: "The operator needs a name and a mail address to reply.",
    tr: "İşletmecinin yanıt verebilmesi için ad ve e-posta adresi gerekiyor.",
    uk: "Щоб відповісти, операторові потрібні ім’я та електронна адреса.",
    ar: "يحتاج المشغّل إلى الاسم وعنوان البريد الإلكتروني للرد.",
};

const NEEDS_GOOD_FAITH: Phrase = Phrase {
    de: "Bitte bestätigen, dass die Angaben nach bestem Wissen richtig und vollständig sind.",
    en: "Please confirm in good faith that the details are accurate and complete.",
    tr: "Lütfen bilgilerin doğru ve eksiksiz olduğunu iyi niyetle onayla.",
    uk: "Підтвердьте, будь ласка, що, наскільки вам відомо, відомості точні й повні.",
    ar: "يُرجى التأكيد بحسن نية أن المعلومات صحيحة وكاملة.",
};
