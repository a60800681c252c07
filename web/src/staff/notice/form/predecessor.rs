//! The notice that a new one takes down when it appears.

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Editor;
use super::draft::given;
use super::fields::Parts;
use crate::notice::use_notices;
use crate::operations::TeamNotice;

impl Editor {
    fn may_replace(&self, notice: &TeamNotice) -> bool {
        !notice.is_down() && self.kita.may_change(notice) && self.edited.as_ref().is_none_or(|own| own.id != notice.id)
    }
}

/// For a copy, whose predecessor can only be its original.
pub fn of_copy(form: &Parts, texts: &'static Texts) -> Option<Html> {
    let Editor { draft, persisted, original, .. } = form.editor;
    let original = original.as_ref().filter(|notice| draft.replaces_id.is_some() || form.editor.may_replace(notice))?;
    let id = original.id.clone();
    let set =
        persisted.setter(|draft| &mut draft.replaces_id).reform(move |replaces: bool| replaces.then(|| id.clone()));
    Some(form.tick(&texts.replace_original(&original.title), draft.replaces_id.is_some(), set))
}

#[component]
pub(super) fn Choice(editor @ Editor { kita, draft, persisted, .. }: &Editor) -> Html {
    let (texts, loaded) = (use_texts(), use_notices(kita).data);
    let notices = loaded.iter().flat_map(|data| &data.managed_kita.notices);
    let notices: Vec<_> = notices.filter(|notice| editor.may_replace(notice)).collect();
    let chosen = draft.replaces_id.as_deref().unwrap_or_default();
    if loaded.is_none() || (notices.is_empty() && chosen.is_empty()) {
        return Html::default();
    }
    let option = |id: &str, words: &str| html! { <option key={id} value={id.to_owned()} selected={id == chosen}>{ words }</option> };
    let mut options = vec![option("", texts.replaces_nothing())];
    if !chosen.is_empty() && notices.iter().all(|notice| notice.id != chosen) {
        options.push(option(chosen, texts.predecessor_is_down()));
    }
    for notice in notices {
        let day = notice
            .event
            .as_ref()
            .map_or_else(|| dates::day_of(&notice.created_at, texts), |event| dates::day(&event.date, texts));
        options.push(option(&notice.id, &format!("{} ({day})", notice.title)));
    }
    let set = persisted.setter(|draft| &mut draft.replaces_id);
    let onchange = set.reform(|event: Event| given(&event.target_unchecked_into::<HtmlSelectElement>().value()));
    html! {
        <div class="field">
            <label for="field-replacesId">{ texts.replaces_notice() }</label>
            <select id="field-replacesId" aria-describedby="field-replacesId-help" {onchange}>{ for options }</select>
            <p class="field-help" id="field-replacesId-help"><span>{ texts.replaces_notice_help() }</span></p>
        </div>
    }
}
