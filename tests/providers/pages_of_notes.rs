//! A page reads only some of a note's columns, and resolves its fields by itself. `notesByIds` does neither.

use super::*;

#[tokio::test]
async fn a_note_on_a_page_answers_every_field_and_every_form_of_query_as_it_does_by_its_id() {
    let app = TestApp::with(settings()).await;
    let (team, parent) = (app.team().await, app.client());
    let (board, edited) = (&team.board, parent.pinned(&team.board, "First words").await);
    parent.edit(&edited, json!({ "title": "Other words" })).await.data();
    let full = full_note(&app, &team, "Sommerfest").await;
    parent.take(board, &full.tab_ids[0]).await.data();
    team.owner
        .query(&format!(r#"mutation {{ setBoardApproval(boardId: "{}", approval: ALWAYS) {{ id }} }}"#, board.id))
        .await
        .data();
    let late = parent.pinned(board, "Late").await;
    app.clock.advance(DAY);
    team.owner.mutate("approveNote { id }", json!({ "id": late.id, "version": 1 })).await.data();
    let poll = json!({ "options": [{ "label": "Yes" }, { "label": "No" }] });
    let notice = json!({ "title": "Poll", "boardIds": [board.id], "poll": poll, "event": { "date": "2027-03-09" } });
    team.owner.create_notice(team.kita_id, notice).await.data();

    let (link, id) = (json!(board.link), json!(board.id));
    // As it would be had an earlier release stored it.
    app.execute("UPDATE note SET language = NULL WHERE title = 'Sommerfest title'").await;
    let schema = Schema::of(&app).await;
    let each_alone = Vec::from_iter(schema.fields("Note").iter().map(|field| format!("{{ id {field} }}")));
    let forms = [
        (&*schema.selection("Note"), ""),
        ("{ id title ...again title }", "fragment again on Note { id text }"),
        ("{ id __typename kind: __typename name: title title: text day: event { on: date __typename } }", ""),
        (
            "{ id ...outer ... { version } ... on Note { edited } }",
            "fragment outer on Note { title ...inner } fragment inner on Note { tabs { free } }",
        ),
        ("{ id title @skip(if: true) text @include(if: false) author @skip(if: $no) contact @include(if: $no) }", "$"),
        (
            "{ id ... @skip(if: true) { title } ...some @include(if: $no) ...other }",
            "$ fragment some on Note { text } fragment other on Note { author contact @skip(if: true) }",
        ),
        (
            "{ id title title tabs { label } tabs { free } ...again }",
            "fragment again on Note { id event { date } event { time } }",
        ),
    ];
    for (selection, fragments) in each_alone.iter().map(|selection| (&**selection, "")).chain(forms) {
        let (variables, fragments) =
            fragments.strip_prefix('$').map_or(("", fragments), |rest| ("($no: Boolean!)", rest));
        let ask = async |field: String| {
            parent.graphql(&format!("query{variables} {{ {field} }} {fragments}"), json!({ "no": false })).await.data()
        };
        for (field, path, length) in [
            (format!("notes(link: {link}, boardId: {id}) {{ nodes {selection} }}"), "/nodes", 3),
            (format!("overview(link: {link}) {{ notes {{ nodes {selection} }} }}"), "/notes/nodes", 3),
            (format!("overview(link: {link}) {{ notices {selection} }}"), "/notices", 1),
            (format!("overview(link: {link}) {{ calendar {selection} }}"), "/calendar", 2),
        ] {
            let page = ask(field.clone()).await.pointer(path).unwrap().clone();
            let by_ids =
                ask(format!("notesByIds(link: {link}, ids: {}) {selection}", json!(column(&page, "id")))).await;
            let sorted = |list: &Value| {
                let mut notes: Vec<_> = list.as_array().unwrap().iter().map(Value::to_string).collect();
                notes.sort();
                notes
            };
            assert_eq!((sorted(&page), sorted(&by_ids).len()), (sorted(&by_ids), length), "{field}");
        }
    }
}

#[tokio::test]
async fn a_page_that_is_asked_for_twice_has_the_fields_of_both() {
    let app = TestApp::with(settings()).await;
    let (board, parent) = (app.team().await.board, app.client());
    let note = parent.pinned(&board, r#"A "quoted" \ title"#).await;
    let notes = format!("notes(link: {}, boardId: {})", json!(board.link), json!(board.id));
    for fields in [
        format!("{notes} {{ nodes {{ id title }} }}"),
        format!("{notes} {{ nodes {{ id }} nodes {{ title }} }}"),
        format!("{notes} {{ nodes {{ id }} }} ... {{ {notes} {{ nodes {{ title }} }} }}"),
    ] {
        let page = parent.query(&format!("{{ {fields} }}")).await.data();
        assert_eq!(page["nodes"], json!([{ "id": note.id, "title": r#"A "quoted" \ title"# }]), "{fields}");
    }
}
