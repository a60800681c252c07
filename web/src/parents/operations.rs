use kibo_web::dates::{Date, DateTime, Time};
use kibo_web::note::{Category, Placement};
use kibo_web::ready_made::{Illness, Item, ReadyMadeKind};
use kibo_web::report::ReportReason;

kibo_web::operations!(
    "operations/parents/notes.graphql": FirstPage, Calendar, OlderPage, OwnNote, CreateNote, EditNote, ExtendNote
);
kibo_web::operations!("operations/parents/kita.graphql": Kita, FormToken, RemoveNote, ReportNote);
kibo_web::operations!("operations/parents/push.graphql": VapidKey, PushSubscribe, PushUnsubscribe, PushSync);
kibo_web::operations!("operations/parents/responses.graphql": TakeTab, GiveBackTab, Vote, MarkSeen, OwnResponses, TakenTabs, FreeTab);
