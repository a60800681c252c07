//! Where and when parents see a notice.

use kibo_web::dates;
use kibo_web::note::Placement;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon, banner};
use yew::prelude::*;

use super::draft::given;
use super::fields::Parts;
use super::{Editor, predecessor};
use crate::notice::words;
use crate::ui::{chip, chips};

pub fn folds(form: &Parts, texts: &'static Texts) -> Html {
    let Editor { draft, persisted, edited, original, today, .. } = form.editor;
    let placement = draft.placement(today);
    let option = |each: Placement| {
        let (icon, name) = words::placement(each, texts);
        chip(
            "radio",
            "placement",
            each == placement,
            persisted.setter(|draft| &mut draft.placement).reform(move |_| Some(each)),
            icon.with(name),
        )
    };
    let all = [Placement::Urgent, Placement::News, Placement::Calendar, Placement::Info];
    let offered = all.into_iter().filter(|&each| each != Placement::Urgent || !form.editor.is_councils());
    let help = words::placement_help(placement, texts);
    let (icon, name) = words::placement(placement, texts);
    let appeared = edited.as_ref().filter(|notice| !notice.scheduled).map(|notice| dates::to_local(&notice.created_at));
    let first_moment =
        Some(draft.publish_at.clone()).filter(|time| !time.is_empty()).or(appeared).unwrap_or(today.clone());
    let first_day = first_moment.split('T').next().unwrap_or_default();
    let usual_last_day = form.editor.renewed_last_day().or(draft.usual_last_day(first_day, today));
    let usual_end = match &usual_last_day {
        Some(day) => texts.usual_last_day(dates::weekday(day, texts)),
        None => texts.stays_until_removed().to_owned(),
    };
    let last_day_field = form.field("expiresOn", "date", texts.expires_on(), true, |draft| &mut draft.expires_on);
    // Nobody can answer once it has ended, so that day must not hide in a fold.
    let asks = !draft.responses().is_empty() && !draft.is_seen_suggested;
    let chooses_predecessor = original.is_none() && edited.as_ref().is_none_or(|notice| notice.scheduled);
    let last_day_in_sight = asks.then(|| {
        let words = match given(&draft.expires_on).or(usual_last_day) {
            Some(day) => texts.responses_end_on(dates::weekday(&day, texts)),
            None => texts.responses_never_end().to_owned(),
        };
        html! { <div class="stack last-day">{ banner(Icon::CLOCK, &words) }{ last_day_field.clone() }</div> }
    });
    let announce = form.tick(
        if edited.as_ref().is_some_and(|notice| !notice.scheduled) { texts.announce_again() } else { texts.announce() },
        form.editor.announces(),
        persisted.setter(|draft| &mut draft.announce).reform(Some),
    );
    html! {
        <>
            <Fold {icon} summary={texts.shown_as(name)} is_filled=false is_faulty=false>
                { chips(texts.how_should_it_show(), offered.map(option)) }
                <p class="muted">{ help }</p>
                { edited.is_none().then(|| announce.clone()) }
            </Fold>
            <Fold
                icon={Icon::CLOCK} summary={if asks { texts.from_when() } else { texts.from_when_until_when() }}
                is_filled={!draft.publish_at.is_empty() || (!asks && !draft.expires_on.is_empty()) || (chooses_predecessor && draft.replaces_id.is_some())}
                is_faulty={form.is_faulty("publishAt") || form.is_faulty("replacesId") || (!asks && form.is_faulty("expiresOn"))}
            >
                { form.field("publishAt", "datetime-local", texts.publish_at(), true, |draft| &mut draft.publish_at) }
                if !asks {
                    { last_day_field }
                    <p class="muted">{ usual_end }</p>
                }
                if chooses_predecessor {
                    <predecessor::Choice ..form.editor.clone() />
                }
            </Fold>
            { last_day_in_sight.unwrap_or_default() }
            if edited.as_ref().is_some_and(|notice| notice.announcing) {
                <p class="check muted">{ texts.will_be_announced() }</p>
            } else if edited.is_some() && !form.editor.asks_anew() {
                { announce }
            }
        </>
    }
}
