//! Name, address and password.

use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::mail::{MailDelivery, MailNote};
use crate::operations::account::{
    AccountViewer, AccountViewerSecurity, AccountViewerSecurityPendingEmailChange as PendingChange,
};
use crate::operations::{
    CancelEmailChange, ChangeEmail, ChangePassword, RenameAccount, ResendEmailChange, cancel_email_change,
    change_email, change_password, rename_account, resend_email_change,
};
use crate::task::{Values, send, submit};
use crate::ui::{Ask, Button, Input, Password, Sheet, row};

pub fn profile(viewer: &AccountViewer, security: &AccountViewerSecurity, texts: &'static Texts) -> Html {
    let (label, save) = (texts.change(), texts.save_button());
    let (name, email, password) = (texts.name(), texts.email_address(), texts.password());

    let task = submit::<RenameAccount>(|form| rename_account::Variables { name: form.get("name") }).then(drop);
    let rename = html! {
        <Ask {label} about={name} title={texts.change_name()} submit={save} {task} initial={Values::of("name", &viewer.name)}>
            <Input name="name" label={texts.your_name()} autocomplete="name" />
        </Ask>
    };

    let task = submit::<ChangeEmail>(|form| change_email::Variables {
        password: form.get("password"),
        new_email: form.get("newEmail"),
    })
    .then(drop);
    let readdress = html! {
        <Ask {label} about={email} title={texts.change_email_address()} submit={texts.send_link()} {task}>
            <p>{ texts.change_address_help() }</p>
            <MailNote />
            <Input name="newEmail" kind="email" label={texts.new_address()} autocomplete="email" />
            <Password />
        </Ask>
    };

    let task = submit::<ChangePassword>(|form| change_password::Variables {
        current_password: form.get("currentPassword"),
        new_password: form.get("newPassword"),
    })
    .with_toast(texts.your_password_has_been_changed());
    let new_password = html! {
        <Ask {label} about={password} title={texts.change_password()} submit={save} {task}>
            <p>{ texts.change_password_help() }</p>
            if security.pending_email_change.is_some() {
                <p>{ texts.address_change_is_discarded() }</p>
            }
            <Password name="currentPassword" label={texts.current_password()} />
            <Password name="newPassword" label={texts.new_password()} new=true />
        </Ask>
    };

    html! {
        <Sheet icon={Icon::PERSON} title={texts.your_details()}>
            <ul class="rows">
                { row("name", name.into(), &viewer.name, rename) }
                { row("email", email.into(), &viewer.email, readdress) }
                { for security.pending_email_change.iter().map(|change| pending_change(change, texts)) }
                { row("password", password.into(), "••••••••••••", new_password) }
            </ul>
        </Sheet>
    }
}

fn pending_change(PendingChange { new_email, sent_to, delivery }: &PendingChange, texts: &'static Texts) -> Html {
    let resend =
        send::<ResendEmailChange>(resend_email_change::Variables).with_toast(texts.new_link_replaces_old_one());
    let cancel = send::<CancelEmailChange>(cancel_email_change::Variables).with_toast(texts.your_address_stays());
    let actions = html! {
        <>
            { delivery.warning(texts) }
            <Button label={texts.send_again()} about={sent_to.clone()} task={resend} />
            <Button label={texts.discard_address_change()} about={new_email.clone()} task={cancel} />
        </>
    };
    let title = texts.pending_address(new_email);
    let state = match delivery {
        MailDelivery::Failed => texts.pending_address_mail_failed(sent_to),
        _ => texts.pending_address_help(sent_to),
    };
    row("new email", title.into(), &state, actions)
}
