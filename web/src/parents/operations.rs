use kibo_web::dates::{Date, DateTime};
use kibo_web::note::Category;

kibo_web::operations!(
    "operations/parents.graphql": Kita, Notes, OwnNote, FormToken, CreateNote, EditNote, ExtendNote, RemoveNote
);
kibo_web::notes_from!(notes, own_note, create_note, edit_note, extend_note);
