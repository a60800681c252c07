use kibo_web::dates::{Date, DateTime, Time};
use kibo_web::note::Category;
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::report::ReportReason;

kibo_web::operations!(
    "operations/parents/notes.graphql": FirstPage, OlderPage, OwnNote, CreateNote, EditNote, ExtendNote
);
kibo_web::operations!("operations/parents/kita.graphql": Kita, FormToken, RemoveNote, ReportNote);
kibo_web::operations!("operations/parents/push.graphql": VapidKey, PushSubscribe, PushUnsubscribe, PushSync);
kibo_web::operations!("operations/parents/tabs.graphql": TakeTab, GiveBackTab, HeldTabs, TakenTabs, FreeTab);
kibo_web::notes_from!(first_page, older_page, own_note, create_note, edit_note, extend_note);
