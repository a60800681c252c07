//! Writing and editing the provider's notice.

use kibo_web::api::{Error, Result, request};
use kibo_web::browser::sign_out::STAFF_DRAFTS;
use kibo_web::dates;
use kibo_web::files::{Attachment, Uploaded, uploaded};
use kibo_web::language::use_texts;
use kibo_web::note::{FIRST_VERSION, Note, Placement};
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon};
use yew::prelude::*;

use super::broadcast_files::{Pdfs, files_in, with_files};
use crate::changes::use_data;
use crate::notice::{usual_last_day, words};
use crate::operations::broadcasts::BroadcastsOperatorBroadcasts as Broadcast;
use crate::operations::kita_names::KitaNamesOperatorKitasNodes as Kita;
use crate::operations::{
    BroadcastDraft, Broadcasts, CreateBroadcast, EditBroadcast, EventInput, KitaNames, broadcasts, create_broadcast,
    edit_broadcast, kita_names,
};
use crate::task::{Submission, Task, Values};
use crate::ui::{Ask, Check, Choices, Input, Search, chip, chips, use_task_form};

const PLACEMENTS: [(&str, Placement); 4] = [
    ("news", Placement::News),
    ("urgent", Placement::Urgent),
    ("calendar", Placement::Calendar),
    ("info", Placement::Info),
];

#[derive(PartialEq, Properties)]
pub struct NewProps {
    /// That of the notice before.
    pub sender: String,
}

#[component]
pub fn NewButton(NewProps { sender }: &NewProps) -> Html {
    let texts = use_texts();
    let initial = Values::of("sender", sender).with("placement", "news");
    let (task, draft) = (
        Task::new(move |form| create(form, texts)).with_toast(texts.broadcast_is_up()),
        format!("{STAFF_DRAFTS}broadcast"),
    );
    html! {
        <Ask icon={Icon::PLUS} class="button primary" label={texts.write_broadcast()} submit={texts.post_broadcast()} {initial} {draft} {task}>
            { fields(&[], texts) }
            <Check name="onlyChosen" label={texts.only_chosen_kitas()} />
            <KitaChoice />
        </Ask>
    }
}

#[derive(PartialEq, Properties)]
pub struct EditProps {
    pub broadcast: Broadcast,
    pub on_outdated: Callback<Option<Error>>,
}

#[component]
pub fn EditButton(EditProps { broadcast, on_outdated }: &EditProps) -> Html {
    let (texts, shown) = (use_texts(), broadcast.clone());
    let task = Task::new(move |form: Submission| async move {
        let stored = if form.is_correction() { stored(&shown.id).await? } else { None };
        let broadcast = stored.unwrap_or(shown);
        uploaded(&files_in(&form), &broadcast.notice.attachments, texts).await?;
        // The form holds the version that it was filled from. The list may be reloaded behind it.
        edit(broadcast, form.get("version").parse().unwrap_or_default(), &form).await
    });
    html! {
        <Ask
            icon={Icon::PENCIL}
            label={texts.edit()}
            about={broadcast.notice.title.clone()}
            submit={texts.save_button()}
            initial={filled_from(&broadcast.notice)}
            draft={format!("{STAFF_DRAFTS}broadcast:{}", broadcast.id)}
            task={task.report_outdated(on_outdated).with_toast(texts.broadcast_is_changed())}
        >
            { fields(&broadcast.notice.attachments, texts) }
        </Ask>
    }
}

async fn create(form: Submission, texts: &'static Texts) -> Result<()> {
    uploaded(&files_in(&form), &[], texts).await?;
    let kita_ids = form.given("onlyChosen").map(|_| chosen(&form));
    let variables = create_broadcast::Variables { kita_ids, notice: wording(&form, &[]), retry_key: form.key.clone() };
    let id = request::<CreateBroadcast>(variables).await?.create_broadcast;
    let earlier = if form.is_correction() { stored(&id).await? } else { None };
    match earlier.filter(|earlier| !is_stored_as(&form, &earlier.notice)) {
        Some(earlier) => edit(earlier, FIRST_VERSION, &form).await,
        None => Ok(()),
    }
}

async fn edit(Broadcast { id, notice: before, .. }: Broadcast, seen: i64, form: &Submission) -> Result<()> {
    // A version that one of my own tries has made is no conflict.
    let is_mine = form.is_correction() && form.earlier.iter().any(|sent| is_stored_as(sent, &before));
    let (version, mut notice) = (if is_mine { before.version } else { seen }, wording(form, &before.attachments));
    // Kibo would count the days in the new place from when the notice first appeared.
    if Some(notice.placement) != before.placement && notice.event.is_none() && notice.expires_on.is_none() {
        notice.expires_on = usual_last_day(notice.placement, &dates::device_today());
    }
    request::<EditBroadcast>(edit_broadcast::Variables { id, version, notice }).await.map(drop)
}

async fn stored(id: &str) -> Result<Option<Broadcast>> {
    Ok(request::<Broadcasts>(broadcasts::Variables).await?.operator.broadcasts.into_iter().find(|each| each.id == id))
}

fn is_stored_as(form: &Values, notice: &Note) -> bool {
    wording(form, &notice.attachments) == wording(&filled_from(notice), &notice.attachments)
}

/// Its files must have arrived.
fn wording(form: &Values, attached: &[Attachment]) -> BroadcastDraft {
    let [sender, title, text] = ["sender", "title", "text"].map(|name| form.get(name).trim().to_owned());
    let (time, last_day) = (form.given("time"), form.given("lastDay"));
    let event = form.given("event").map(|date| EventInput { date, time, last_day, end_time: None });
    let (attachment_ids, attachment_descriptions) =
        Uploaded::of(&files_in(form), attached).map(|files| (files.ids, files.descriptions)).unzip();
    let (placement, expires_on) = (placement(form), form.given("expiresOn"));
    BroadcastDraft { sender, placement, title, text, event, expires_on, attachment_ids, attachment_descriptions }
}

fn filled_from(notice: &Note) -> Values {
    let placement = PLACEMENTS.iter().find(|(_, placement)| Some(*placement) == notice.placement);
    let event = notice.event.clone().unwrap_or_default();
    // A last day that nobody has chosen follows the date and the place when they change.
    let usual = match &notice.event {
        Some(event) => Some(event.ends_on().clone()),
        None => {
            notice.placement.and_then(|placement| usual_last_day(placement, &dates::device_day(&notice.created_at)))
        }
    };
    let expires_on = notice.last_day_shown().filter(|day| Some(*day) != usual.as_ref()).cloned();
    with_files(Values::of("sender", notice.author.clone().unwrap_or_default()), &notice.attachments)
        .with("version", notice.version.to_string())
        .with("placement", placement.map_or("", |(name, _)| name))
        .with("title", &notice.title)
        .with("text", &notice.text)
        .with("event", event.date)
        .with("time", event.time.unwrap_or_default())
        .with("lastDay", event.last_day.unwrap_or_default())
        .with("expiresOn", expires_on.unwrap_or_default())
}

fn placement(form: &Values) -> Placement {
    PLACEMENTS.iter().find(|(name, _)| *name == form.get("placement")).map_or(Placement::News, |(_, chosen)| *chosen)
}

fn chosen(form: &Values) -> Vec<String> {
    form.get("kitaIds").split_whitespace().map(str::to_owned).collect()
}

/// The form keeps a chosen Kita's name, since the next search may not find it.
fn name_slot(kita_id: &str) -> String {
    format!("name:{kita_id}")
}

fn fields(attached: &[Attachment], texts: &'static Texts) -> Html {
    let option = |(name, placement): (&str, Placement)| {
        let (icon, word) = words::placement(placement, texts);
        (name.to_owned(), icon.with(word))
    };
    html! {
        <>
            <Input name="sender" label={texts.broadcast_sender()} hint={texts.broadcast_sender_hint()} limit=60 />
            <Input name="title" label={texts.broadcast_title()} limit=100 />
            <Input name="text" kind="textarea" optional=true label={texts.broadcast_text()} limit=2000 />
            <Choices name="placement" legend={texts.broadcast_placement()} options={PLACEMENTS.map(option).to_vec()} />
            <Timing />
            <Pdfs attached={attached.to_vec()} />
        </>
    }
}

#[component]
fn Timing() -> Html {
    let (texts, form) = (use_texts(), use_task_form());
    let placement = placement(&form.values);
    let is_filled =
        placement == Placement::Calendar || ["event", "expiresOn"].iter().any(|name| form.values.given(name).is_some());
    let is_faulty = form.error.as_ref().is_some_and(|error| matches!(error.field(), Some("event" | "expiresOn")));
    html! {
        <>
            <p class="muted">{ words::placement_help(placement, texts) }</p>
            <Fold icon={Icon::CALENDAR} summary={texts.broadcast_dates()} {is_filled} {is_faulty}>
                <Input name="event" kind="date" optional=true label={texts.broadcast_date()} />
                if form.values.given("event").is_some() {
                    <Input name="time" kind="time" optional=true label={texts.broadcast_time()} />
                    <Input name="lastDay" kind="date" optional=true label={texts.broadcast_last_day()} />
                }
                <Input name="expiresOn" kind="date" optional=true label={texts.broadcast_shown_until()} />
            </Fold>
        </>
    }
}

#[component]
fn KitaChoice() -> Html {
    let (texts, form, search) = (use_texts(), use_task_form(), use_state_eq(String::new));
    let loaded = use_data::<KitaNames>(kita_names::Variables { search: Some((*search).clone()) });
    if form.values.given("onlyChosen").is_none() {
        return Html::default();
    }
    let chosen = chosen(&form.values);
    let option = |kita: &Kita| {
        let is_chosen = chosen.contains(&kita.id);
        let others = chosen.iter().filter(|id| **id != kita.id);
        let toggled = others.chain((!is_chosen).then_some(&kita.id)).cloned().collect::<Vec<_>>().join(" ");
        let (set_ids, set_name, name) = (form.setter("kitaIds"), form.setter(&name_slot(&kita.id)), kita.name.clone());
        let toggle = Callback::from(move |_| {
            set_name.emit(name.clone());
            set_ids.emit(toggled.clone());
        });
        chip("checkbox", "kitaIds", is_chosen, toggle, (&kita.name).into())
    };
    let names: Vec<_> = chosen.iter().filter_map(|id| form.values.given(&name_slot(id))).collect();
    let options = loaded.view(|data| {
        let page = &data.operator.kitas;
        html! {
            <>
                { chips(&texts.chosen_kitas(chosen.len()), page.nodes.iter().filter(|kita| !kita.paused).map(option)) }
                if !names.is_empty() {
                    <p>{ texts.broadcast_goes_to(names.join(" · ")) }</p>
                }
                if page.page_info.has_next_page {
                    <p class="muted">{ texts.search_for_more_kitas() }</p>
                }
            </>
        }
    });
    // Enter in the search would post the notice.
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
        }
    };
    html! { <div class="stack" {onkeydown}><Search label={texts.search_kitas()} on_search={move |text| search.set(text)} />{ options }</div> }
}
