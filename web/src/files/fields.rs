//! The fold of a form that adds pictures and PDFs.

use gloo_events::EventListener;
use gloo_utils::window;
use serde::{Deserialize, Serialize};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Attachment;
use super::uploads::{self, Destination, Status};
use crate::api::Error;
use crate::browser::double_tap;
use crate::form::{Edit, row_setter};
use crate::language::use_texts;
use crate::texts::Texts;
use crate::ui::{Fold, Icon, banner, row_input};

const PICTURES: &str = "image/jpeg,image/png,image/webp";
const PICTURES_AND_PDFS: &str = "image/jpeg,image/png,image/webp,application/pdf";

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct FileDraft {
    /// That of an upload on this browser, or the id of a file that the post has.
    pub key: String,
    name: String,
    pub description: String,
}

impl FileDraft {
    pub fn of(attachment: &Attachment) -> Self {
        let Attachment { id, name, description, .. } = attachment.clone();
        Self { key: id, name: name.unwrap_or_default(), description: description.unwrap_or_default() }
    }

    /// By its name.
    pub fn is_pdf(&self) -> bool {
        [".pdf", ".PDF"].iter().any(|ending| self.name.ends_with(ending))
    }
}

#[derive(PartialEq, Properties)]
pub struct FileFieldsProps {
    pub value: Vec<FileDraft>,
    pub on_input: Callback<Edit<Vec<FileDraft>>>,
    /// Those that the edited post has.
    pub attached: Vec<Attachment>,
    pub destination: Destination,
    /// How many it may have. With 0, those that it has can still be removed.
    pub most: usize,
    #[prop_or_default]
    pub takes_pdfs: bool,
    #[prop_or(true)]
    pub takes_pictures: bool,
    pub error: Option<Error>,
    /// Who will see the pictures, if not everyone with the link.
    #[prop_or_default]
    pub hint: Option<&'static str>,
    /// Shown above the files.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn FileFields(props: &FileFieldsProps) -> Html {
    let (texts, redraw, has_too_many) = (use_texts(), use_force_update(), use_state_eq(|| false));
    use_effect_with((), {
        let redraw = redraw.clone();
        |()| {
            let listener = EventListener::new(&window(), uploads::CHANGE, move |_| redraw.force_update());
            move || drop(listener)
        }
    });
    // An earlier try may have used them. They then offer to be sent again.
    let is_refused =
        props.error.as_ref().is_some_and(|error| error.field() == Some("attachmentIds") && !error.is_local());
    let files = props.value.clone();
    use_effect_with(is_refused, move |is_refused| {
        if *is_refused {
            files.iter().for_each(|file| uploads::forget_id(&file.key));
            redraw.force_update();
        }
    });

    let room = props.most.saturating_sub(props.value.len());
    let onchange = Callback::from({
        let (on_input, destination, has_too_many) =
            (props.on_input.clone(), props.destination.clone(), has_too_many.setter());
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(chosen) = input.files() else { return };
            has_too_many.set(chosen.length() as usize > room);
            for file in (0..room as u32).filter_map(|index| chosen.get(index)) {
                let (name, key) = (file.name(), uploads::add(file, destination.clone(), texts));
                on_input.emit(Box::new(|files| files.push(FileDraft { key, name, description: String::new() })));
            }
            // Or choosing the same file again would be no change.
            input.set_value("");
        }
    });
    let picker = |icon: Icon, words: &str, accept: &'static str, capture: Option<&'static str>| {
        html! {
            <label class={classes!("button", "file-picker", capture.map(|_| "camera"))}>
                <input type="file" class="overlay" {accept} {capture} multiple={capture.is_none()} onchange={&onchange} />
                { icon.with(words) }
            </label>
        }
    };
    let (icon, summary, choose, accept) = match (props.takes_pictures, props.takes_pdfs) {
        (true, true) => (Icon::PICTURE, texts.fold_files(), texts.choose_files(), PICTURES_AND_PDFS),
        (true, false) => (Icon::CAMERA, texts.fold_photos(), texts.choose_photos(), PICTURES),
        (false, _) => (Icon::DOCUMENT, texts.fold_pdfs(), texts.choose_pdfs(), "application/pdf"),
    };
    let rows = props.value.iter().enumerate().map(|(index, file)| row(props, index, file, texts));
    let is_faulty = props.error.as_ref().and_then(Error::field).is_some_and(|field| field.starts_with("attachment"));
    html! {
        <Fold {icon} {summary} is_filled={!props.value.is_empty()} {is_faulty}>
            <p class="muted">{ props.hint.unwrap_or(texts.no_children_in_pictures()) }</p>
            { props.children.clone() }
            <ul class="file-rows">{ for rows }</ul>
            <div role="status">
                { (*has_too_many && room == 0).then(|| banner(Icon::INFO, &texts.no_more_files(props.most))) }
            </div>
            <div class="file-pickers" hidden={room == 0}>
                { props.takes_pictures.then(|| picker(Icon::CAMERA, texts.take_photo(), "image/*", Some("environment"))) }
                { picker(if props.takes_pictures { Icon::PICTURE } else { icon }, choose, accept, None) }
            </div>
        </Fold>
    }
}

fn row(props: &FileFieldsProps, index: usize, file: &FileDraft, texts: &'static Texts) -> Html {
    let FileFieldsProps { on_input, attached, .. } = props;
    let (status, id) = (uploads::status(&file.key, attached, texts), uploads::arrived_id(&file.key, attached));
    let stored = attached.iter().find(|attachment| id.as_ref() == Some(&attachment.id));
    let picture = uploads::picture(&file.key).or_else(|| stored?.preview_url.clone());
    let is_pdf = file.is_pdf();
    let icon = match status {
        Status::Failed(_) | Status::Lost => Icon::WARNING,
        _ if is_pdf => Icon::DOCUMENT,
        _ => Icon::PICTURE,
    };
    let name = if file.name.is_empty() { texts.picture_number(index + 1) } else { file.name.clone() };
    let key = file.key.clone();
    let retry = status.is_worth_a_retry().then(|| {
        html! { <button type="button" class="button" onclick={move |_| uploads::start(&key, texts)}>{ texts.try_again() }</button> }
    });
    let key = file.key.clone();
    let remove = on_input.reform(move |_| {
        let key = key.clone();
        // The next row moves up.
        double_tap::guard();
        uploads::remove(&key);
        Box::new(move |files| files.retain(|file| file.key != key))
    });
    let state = match status {
        Status::Sending(percent) => {
            html! { <progress aria-label={texts.sending()} max="100" value={(percent > 0).then(|| percent.to_string())} /> }
        }
        Status::Arrived => {
            let on_input = row_setter(on_input, index, |file| &mut file.description);
            let label = if is_pdf && props.takes_pdfs { texts.pdf_title() } else { texts.file_description() };
            let warning = uploads::keeps_metadata(&file.key).then(|| {
                html! { <div class="file-warning" role="alert">{ banner(Icon::WARNING, texts.pdf_keeps_metadata()) }</div> }
            });
            html! { <>{ warning }{ row_input("text", label, &file.description, on_input) }</> }
        }
        Status::Failed(error) => {
            html! { <><p class="file-fault" role="alert">{ error.message(texts) }</p>{ retry }</> }
        }
        Status::Lost => html! { <p class="file-fault">{ texts.choose_file_again() }</p> },
    };
    html! {
        <li key={&*file.key}>
            if let Some(src) = picture {
                <img {src} alt="" />
            } else {
                { icon.view() }
            }
            <strong><bdi>{ &name }</bdi></strong>
            <button type="button" class="icon-button guarded" aria-label={format!("{}: {name}", texts.remove_file())} onclick={remove}>
                { Icon::CROSS.view() }
            </button>
            <div class="field file-state">{ state }</div>
        </li>
    }
}
