//! The PDFs in the form for the provider's notice.

use kibo_web::browser::storage::{from_json, to_json};
use kibo_web::files::{Attachment, Destination, FileDraft, FileFields};
use kibo_web::form::Edit;
use kibo_web::language::use_texts;
use yew::prelude::*;

use crate::task::Values;
use crate::ui::use_task_form;

const NAME: &str = "files";
const MOST: usize = 6;

pub fn files_in(form: &Values) -> Vec<FileDraft> {
    from_json(&form.get(NAME)).unwrap_or_default()
}

pub fn with_files(form: Values, attached: &[Attachment]) -> Values {
    form.with(NAME, to_json(&attached.iter().map(FileDraft::of).collect::<Vec<_>>()))
}

#[derive(PartialEq, Properties)]
pub struct PdfsProps {
    /// Those that the edited notice has.
    pub attached: Vec<Attachment>,
}

#[component]
pub fn Pdfs(PdfsProps { attached }: &PdfsProps) -> Html {
    let (texts, form) = (use_texts(), use_task_form());
    // Files that are chosen together are added one by one, before the form is drawn again.
    let (latest, set) = (use_mut_ref(Vec::new), form.setter(NAME));
    let value = files_in(&form.values);
    latest.replace(value.clone());
    let on_input = move |edit: Edit<Vec<FileDraft>>| {
        edit(&mut latest.borrow_mut());
        let json = to_json(&*latest.borrow());
        set.emit(json);
    };
    html! {
        <FileFields
            {value} {on_input} attached={attached.clone()} most={MOST} error={form.error}
            takes_pdfs=true takes_pictures=false hint={texts.broadcast_pdfs_help()}
            destination={Destination { path: "/upload/broadcast".into(), form_token: None }}
        />
    }
}
