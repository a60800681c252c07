//! All Kitas, and what the operator does to them and to accounts.

use kibo_web::api::{Error, request};
use kibo_web::dates::full_day;
use kibo_web::files::size;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::closures::ClosuresToday;
use super::pager::pager;
use crate::changes::use_data;
use crate::icons;
use crate::kita::{DeletedKita, deletion, quota_label};
use crate::mail::{MailDelivery, MailNote};
use crate::operations::console_kitas::ConsoleKitasOperatorKitasNodes as Kita;
use crate::operations::deleted_kitas::DeletedKitasOperatorDeletedKitas;
use crate::operations::{
    ConsoleKitas, CreateKitaForHead, DeleteKitaAsOperator, DeleteKitaForGoodAsOperator, DeletedKitas, InviteHead,
    ResendHeadInvitations, ResetSecondFactor, RestoreKitaAsOperator, SetAccountEmail, SetKitaPaused, console_kitas,
    create_kita_for_head, delete_kita_as_operator, delete_kita_for_good_as_operator, deleted_kitas, invite_head,
    resend_head_invitations, reset_second_factor, restore_kita_as_operator, set_account_email, set_kita_paused,
};
use crate::route::{ConsoleSection, Route};
use crate::task::{Submission, Task, Values, send, submit};
use crate::ui::{Ask, Button, Input, Link, Search, Sheet, skipping_pager};

#[component]
pub fn Kitas() -> Html {
    let texts = use_texts();
    let (search, after) = (use_state_eq(String::new), use_state_eq(|| None));
    let loaded =
        use_data::<ConsoleKitas>(console_kitas::Variables { search: Some((*search).clone()), after: (*after).clone() });
    let on_search = use_callback((search.setter(), after.setter()), |text, (search, after)| {
        after.set(None);
        search.set(text);
    });
    let list = loaded.view(|data| {
        let page = &data.operator.kitas;
        let open = page.nodes.iter().flat_map(|kita| &kita.invited_head).filter(|head| !head.expired);
        let mut deliveries = open.map(|head| head.delivery);
        let sending = deliveries.find(|delivery| *delivery == MailDelivery::Sending);
        html! {
            <>
                { sending.map(|delivery| delivery.warning(texts)) }
                { expired_invitations(data.operator.expired_invitation_count, texts) }
                <p class="muted" role="status">{ texts.kita_count(page.total_count) }</p>
                <div class="console-kitas">{ for page.nodes.iter().map(|kita| entry(kita, texts)) }</div>
                { pager(&after, page.page_info.has_next_page, &page.page_info.end_cursor, texts) }
            </>
        }
    });
    html! {
        <div class="columns console-columns">
            <div>
                <ClosuresToday />
                <Sheet icon={Icon::HOUSE} title={texts.kitas()}>
                    <div class="actions">
                        <Creation />
                        <Link to={Route::Console(ConsoleSection::Import)} class="button">{ Icon::DOCUMENT.with(texts.import_table()) }</Link>
                    </div>
                    <MailNote />
                    <Search label={texts.search_kitas()} {on_search} />
                    { list }
                </Sheet>
            </div>
            <div><Deleted /><Accounts /></div>
        </div>
    }
}

fn expired_invitations(count: i64, texts: &'static Texts) -> Html {
    let task =
        send::<ResendHeadInvitations>(resend_head_invitations::Variables).with_toast(texts.invitations_are_resent());
    html! {
        <div class="stack expired-invitations">
            if count > 0 {
                { banner(Icon::CLOCK, &texts.expired_invitations(count)) }
                <Ask icon={icons::MAIL} label={texts.resend_invitations(count)} submit={texts.send_again()} {task}>
                    <p>{ texts.resend_invitations_help() }</p>
                </Ask>
            }
        </div>
    }
}

fn entry(kita: &Kita, texts: &'static Texts) -> Html {
    let invited = kita.invited_head.as_ref();
    let signals = [
        kita.paused.then(|| texts.paused_badge().to_owned()),
        (kita.open_cases > 0).then(|| texts.open_cases_badge(kita.open_cases)),
        (!kita.full_quotas.is_empty()).then(|| texts.quota_full_badge().to_owned()),
        invited.filter(|head| head.delivery == MailDelivery::Failed).map(|_| texts.mail_failed_badge().to_owned()),
        invited.filter(|head| head.expired).map(|_| texts.invitation_expired_badge().to_owned()),
        (kita.owner.is_none() && invited.is_none()).then(|| texts.no_head().to_owned()),
    ];
    let heads = [
        kita.owner.as_ref().map(|owner| format!("{} · {}", owner.name, owner.email)),
        invited.map(|head| texts.head_invited(&head.email)),
    ];
    let activity =
        kita.last_activity.as_ref().map_or(texts.no_posts_yet().to_owned(), |at| texts.last_post(full_day(at, texts)));
    let files = size((kita.storage.team.used_kilobytes + kita.storage.parents.used_kilobytes) << 10, texts);
    // With the name by which `BUDGET_LIMITS` raises it.
    let full: Vec<_> = kita.full_quotas.iter().map(|name| format!("{} ({name})", quota_label(name, texts))).collect();
    let delete = send::<DeleteKitaAsOperator>(delete_kita_as_operator::Variables { kita_id: kita.id.clone() })
        .ignore_not_found();
    html! {
        <details key={&*kita.id}>
            <summary>
                <strong dir="auto">{ &kita.name }</strong>
                { for signals.into_iter().flatten().map(|signal| html! { <>{ " " }<span class="badge">{ signal }</span></> }) }
                { for heads.into_iter().flatten().map(|head| html! { <small>{ head }</small> }) }
                <small>{ activity }{ " · " }{ texts.files_take(files) }</small>
            </summary>
            if !full.is_empty() {
                <p class="muted">{ texts.full_quotas(full.join("; ")) }</p>
            }
            <div class="actions">{ invitation(kita, texts) }{ pausing(kita, texts) }{ deletion(&kita.name, delete, texts) }</div>
        </details>
    }
}

#[component]
fn Creation() -> Html {
    let texts = use_texts();
    let task = Task::new(move |form: Submission| async move {
        let boards = form.get("boards").lines().filter(|name| !name.trim().is_empty()).map(str::to_owned).collect();
        let variables = create_kita_for_head::Variables {
            name: form.get("name"),
            email: form.get("email"),
            boards,
            retry_key: form.key.clone(),
        };
        let is_new = request::<CreateKitaForHead>(variables).await?.create_kita_for_head;
        if !is_new {
            return Err(Error::local(texts.kita_exists_already(), Some("name")));
        }
        Ok(())
    });
    html! {
        <Ask icon={Icon::PLUS} class="button primary" label={texts.create_kita()} task={task.with_toast(texts.kita_is_in_the_list())}>
            <Input name="name" label={texts.name_of_kita()} />
            <Input name="email" kind="email" label={texts.address_of_head()} hint={texts.head_gets_invitation()} />
            <Input name="boards" kind="textarea" optional=true label={texts.boards_of_new_kita()} hint={texts.one_per_line()} />
        </Ask>
    }
}

fn invitation(kita: &Kita, texts: &'static Texts) -> Html {
    let kita_id = kita.id.clone();
    let task = submit::<InviteHead>(|form| invite_head::Variables { kita_id, email: form.get("email") });
    let initial = Values::of("email", kita.invited_head.as_ref().map_or("", |head| &head.email));
    html! {
        <Ask label={texts.invite_head()} submit={texts.invite()} {initial} task={task.with_toast(texts.head_is_being_invited())}>
            <p>{ texts.invite_head_help(&kita.name) }</p>
            <Input name="email" kind="email" label={texts.address_of_head()} />
        </Ask>
    }
}

fn pausing(kita: &Kita, texts: &'static Texts) -> Html {
    let task =
        send::<SetKitaPaused>(set_kita_paused::Variables { kita_id: kita.id.clone(), paused: !kita.paused }).then(drop);
    html! {
        if kita.paused {
            <Button label={texts.resume_kita()} {task} />
        } else {
            <Ask label={texts.pause_kita()} {task}><p>{ texts.pause_kita_help(&kita.name) }</p></Ask>
        }
    }
}

/// Nothing while there is none.
#[component]
fn Deleted() -> Html {
    const PAGE_SIZE: usize = 50;
    let (texts, skip) = (use_texts(), use_state(|| 0));
    let data = use_data::<DeletedKitas>(deleted_kitas::Variables { skip: *skip }).data;
    let kitas = data.as_ref().map_or(&[][..], |data| &data.operator.deleted_kitas);
    let entry = |DeletedKitasOperatorDeletedKitas { id, name, restorable_until }: &_| {
        let kita_id = id.clone();
        let restore = send::<RestoreKitaAsOperator>(restore_kita_as_operator::Variables { kita_id: id.clone() });
        let erase = submit::<DeleteKitaForGoodAsOperator>(|form| delete_kita_for_good_as_operator::Variables {
            kita_id,
            password: form.get("password"),
        });
        DeletedKita { id, name, restorable_until, restore: restore.then(drop), erase: erase.then(drop) }.row(texts)
    };
    html! {
        if !kitas.is_empty() || *skip > 0 {
            <Sheet icon={Icon::TRASH} title={texts.deleted_kitas()}>
                <ul class="rows">{ for kitas.iter().map(entry) }</ul>
                { skipping_pager(&skip, kitas.len(), PAGE_SIZE, texts) }
            </Sheet>
        }
    }
}

#[component]
fn Accounts() -> Html {
    let texts = use_texts();
    let reset = submit::<ResetSecondFactor>(|form| reset_second_factor::Variables { email: form.get("email") });
    let change = Task::new(move |form: Submission| async move {
        let variables = set_account_email::Variables { email: form.get("email"), new_email: form.get("newEmail") };
        match request::<SetAccountEmail>(variables).await {
            Err(Error::Unreachable) => Err(Error::Unreachable),
            // If the earlier try has arrived, the old address is now unknown.
            Err(refusal) if form.is_retry() => {
                Err(Error::local(texts.address_may_have_changed(refusal.message(texts)), refusal.field()))
            }
            outcome => outcome.map(drop),
        }
    });
    let address = html! { <Input name="email" kind="email" label={texts.address_of_account()} /> };
    html! {
        <Sheet icon={icons::KEY} title={texts.locked_out()}>
            <p>{ texts.locked_out_help() }</p>
            <div class="actions">
                <Ask label={texts.reset_second_factor()} dangerous=true task={reset.with_toast(texts.second_factor_was_reset())}>
                    <p>{ texts.reset_second_factor_help() }</p>
                    { address.clone() }
                </Ask>
                <Ask label={texts.change_staff_address()} dangerous=true task={change.with_toast(texts.staff_address_was_changed())}>
                    <p>{ texts.change_staff_address_help() }</p>
                    { address }
                    <Input name="newEmail" kind="email" label={texts.new_address_of_account()} />
                </Ask>
            </div>
        </Sheet>
    }
}
