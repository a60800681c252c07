//! A group's names, as the head pastes them.

use super::*;

#[tokio::test]
async fn the_preview_says_what_saving_would_do_and_stores_nothing() {
    let kita = Kita::new().await;
    let preview = kita.erika.preview(&kita.hedgehogs, "1.\tBen\r\n\r\n2.\tmia\r\n3.\tZoe\r\n4.\tBEN\r\n").await.data();
    assert_eq!(column(&preview["previewChildren"], "name"), ["Ben", "mia", "Zoe", "BEN"]);
    assert_eq!(column(&preview["previewChildren"], "status"), ["NEW", "KNOWN", "NEW", "REPEATED"]);
    assert_eq!(kita.app.rows("child").await, 2);
}

#[tokio::test]
async fn a_list_that_cannot_be_read_is_refused_with_the_line_that_is_at_fault() {
    let kita = Kita::new().await;
    let (admin, long) = (kita.admin.language("en"), "a".repeat(61));
    for pasted in [
        format!("Mia\n\n{long}"),
        format!("No.\tName\n1\tMia\n2\t{long}"),
        format!("No.\tName\n\n2\t{long}"),
        "Mia\nBen\nTom\tIda\tJan".to_owned(),
    ] {
        let refusal = admin.preview(&kita.hedgehogs, &pasted).await;
        assert_eq!(refusal.invalid_field(), Some("text"));
        assert!(refusal.message().starts_with("Line 3 "), "{pasted:?}: {}", refusal.body);
    }
    assert_eq!(admin.preview(&kita.hedgehogs, &"Mia\n".repeat(401)).await.code(), LIMIT_REACHED);
    assert_eq!(admin.preview(&kita.hedgehogs, " \n1.\n").await.data()["previewChildren"], json!([]));
}
