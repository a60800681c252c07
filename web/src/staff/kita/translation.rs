//! The owner's choice to have posts translated.

use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::Kita;
use crate::operations::{SetKitaTranslation, set_kita_translation};
use crate::task::send;
use crate::ui::{Ask, Button, Sheet};

pub fn sheet(kita: &Kita, service: &str, texts: &'static Texts) -> Html {
    let change = set_kita_translation::Variables { kita_id: kita.id.clone(), enabled: !kita.translation };
    let task = send::<SetKitaTranslation>(change).then(drop);
    html! {
        <Sheet icon={Icon::GLOBE} title={texts.translation()} class="wanted">
            <p>{ texts.translation_help() }</p>
            { kita.translation.then(|| banner(Icon::CHECK, &texts.translation_is_on(service))) }
            if !kita.is_mine() {
                <p class="muted">{ texts.translation_is_for_owner() }</p>
            } else if kita.translation {
                <Button label={texts.switch_translation_off()} {task} />
            } else {
                <Ask class="button primary" label={texts.switch_translation_on()} {task}>
                    <p>{ texts.translation_goes_to(service) }</p>
                    <p>{ texts.translation_can_be_wrong() }</p>
                </Ask>
            }
        </Sheet>
    }
}
