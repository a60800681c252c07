//! Name, address and password, and the end of the account.

use kibo_web::browser::sign_out::clear_staff_storage;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::mail::{MailDelivery, MailNote};
use crate::operations::account::{
    AccountViewer, AccountViewerKitas, AccountViewerSecurity, AccountViewerSecurityPendingEmailChange as PendingChange,
    Role,
};
use crate::operations::{
    CancelEmailChange, ChangeEmail, ChangePassword, DeleteAccount, RenameAccount, ResendEmailChange,
    cancel_email_change, change_email, change_password, delete_account, rename_account, resend_email_change,
};
use crate::route::{Route, Section};
use crate::task::{Values, send, submit};
use crate::ui::{Ask, Button, Input, Link, Password, Sheet, row};
use crate::wording::Wording;

pub fn profile(viewer: &AccountViewer, security: &AccountViewerSecurity, t: Wording) -> Html {
    let (label, save) = (t("Ändern", "Change"), t("Speichern", "Save"));
    let (name, email, password) = (t("Name", "Name"), t("E-Mail-Adresse", "Email address"), t("Passwort", "Password"));

    let task = submit::<RenameAccount>(|form| rename_account::Variables { name: form.get("name") }).then(drop);
    let rename = html! {
        <Ask {label} about={name} title={t("Namen ändern", "Change name")} submit={save} {task} initial={Values::of("name", &viewer.name)}>
            <Input name="name" label={t("Ihr Name", "Your name")} autocomplete="name" />
        </Ask>
    };

    let task = submit::<ChangeEmail>(|form| change_email::Variables {
        password: form.get("password"),
        new_email: form.get("newEmail"),
    })
    .then(drop);
    let readdress = html! {
        <Ask {label} about={email} title={t("E-Mail-Adresse ändern", "Change email address")} submit={t("Link senden", "Send link")} {task}>
            <p>{ t(
                "Sie bestätigen das mit zwei Links: erst an Ihrer bisherigen Adresse, dann an der neuen.",
                "You confirm this with two links: first at your current address, then at the new one.",
            ) }</p>
            <MailNote />
            <Input name="newEmail" kind="email" label={t("Neue Adresse", "New address")} autocomplete="email" />
            <Password />
        </Ask>
    };

    let task = submit::<ChangePassword>(|form| change_password::Variables {
        current_password: form.get("currentPassword"),
        new_password: form.get("newPassword"),
    })
    .saying(t("Ihr Passwort ist geändert.", "Your password has been changed."));
    let new_password = html! {
        <Ask {label} about={password} title={t("Passwort ändern", "Change password")} submit={save} {task}>
            <p>{ t("Ihre anderen Geräte werden dabei abgemeldet.", "This signs your other devices out.") }</p>
            if security.pending_email_change.is_some() {
                <p>{ t("Die begonnene Änderung Ihrer Adresse wird verworfen.", "The change of address that you have begun is discarded.") }</p>
            }
            <Password name="currentPassword" label={t("Bisheriges Passwort", "Current password")} />
            <Password name="newPassword" label={t("Neues Passwort", "New password")} new=true />
        </Ask>
    };

    html! {
        <Sheet icon={Icon::PERSON} title={t("Ihre Angaben", "Your details")}>
            <ul class="rows">
                { row("name", name.into(), &viewer.name, rename) }
                { row("email", email.into(), &viewer.email, readdress) }
                { for security.pending_email_change.iter().map(|change| pending_change(change, t)) }
                { row("password", password.into(), "••••••••••••", new_password) }
            </ul>
        </Sheet>
    }
}

fn pending_change(PendingChange { new_email, sent_to, delivery }: &PendingChange, t: Wording) -> Html {
    let resend = send::<ResendEmailChange>(resend_email_change::Variables)
        .saying(t("Ein neuer Link ersetzt den alten.", "A new link replaces the old one."));
    let cancel = send::<CancelEmailChange>(cancel_email_change::Variables)
        .saying(t("Ihre Adresse bleibt, wie sie ist.", "Your address stays as it is."));
    let actions = html! {
        <>
            { delivery.warning(t) }
            <Button label={t("Erneut senden", "Send again")} about={sent_to.clone()} task={resend} />
            <Button label={t("Verwerfen", "Discard")} about={new_email.clone()} task={cancel} />
        </>
    };
    let title = t("Neue Adresse: {}", "New address: {}").replace("{}", new_email);
    let state = match delivery {
        MailDelivery::Failed => {
            t("Sie gilt noch nicht. Der Link sollte an {} gehen.", "It isn’t in force yet. The link was meant for {}.")
        }
        _ => t(
            "Sie gilt noch nicht. Bitte öffnen Sie den Link in der Mail an {}.",
            "It isn’t in force yet. Please open the link in the email to {}.",
        ),
    };
    row("new email", title.into(), &state.replace("{}", sent_to), actions)
}

pub fn deletion(viewer: &AccountViewer, t: Wording) -> Html {
    let task = submit::<DeleteAccount>(|form| delete_account::Variables { password: form.get("password") })
        .saying(t("Ihr Konto ist gelöscht.", "Your account has been deleted."))
        .then(|()| {
            clear_staff_storage();
            Route::Home.redirect();
        });
    let owned: Vec<_> = viewer.kitas.iter().filter(|kita| kita.role == Role::OWNER).collect();
    let doomed = |kita: &&AccountViewerKitas| {
        let alone = t(
            "Sie sind allein im Team. Übergeben können Sie, sobald jemand Ihre Einladung angenommen hat.",
            "You are alone in the team. You can hand over once someone has accepted your invitation.",
        );
        let (detail, label) = match kita.members.len() {
            1 => (alone, t("Jemanden einladen", "Invite someone")),
            _ => ("", t("Übergeben", "Hand over")),
        };
        let to_team = html! { <Link to={Section::Team.of(&kita.id)} class="button">{ label }</Link> };
        row(&kita.id, kita.name.as_str().into(), detail, to_team)
    };
    let title = t("Konto löschen", "Delete account");
    html! {
        <Sheet icon={Icon::TRASH} {title}>
            <p>{ t("Das lässt sich nicht rückgängig machen.", "This can’t be undone.") }</p>
            <Ask label={title} class="button risky" submit={t("Endgültig löschen", "Delete for good")} dangerous=true {task}>
                if !owned.is_empty() {
                    <p>{ t(
                        "Diese Kitas werden mit allen Pinnwänden und Zetteln gelöscht, wenn Sie sie nicht vorher übergeben:",
                        "These Kitas will be deleted with all their boards and notes, unless you hand them over first:",
                    ) }</p>
                    <ul class="rows">{ for owned.iter().map(doomed) }</ul>
                }
                <Password />
            </Ask>
        </Sheet>
    }
}
