use base64::prelude::*;
use kibo::form_token::Token;
use proptest::prelude::*;

use crate::support::*;

async fn fetch(parent: &Client, board: &Board) -> String {
    text(&parent.form_token(board).await.data()["token"])
}

async fn is_accepted(parent: &Client, board: &Board, token: &str) -> bool {
    let answer = parent.pin_with(board, json!({ "formToken": token })).await;
    assert!(answer.code() == OK || answer.invalid_field().is_none(), "{}", answer.body);
    answer.code() == OK
}

#[tokio::test]
async fn a_token_serves_any_number_of_notes_from_three_seconds_to_two_hours() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let issued = parent.form_token(&board).await.data();
    assert_eq!([&issued["minAgeSeconds"], &issued["maxAgeSeconds"]], [3, 7200]);

    for (age, accepted) in [(-10, false), (0, false), (2, false), (4, true), (5, true), (7199, true), (7201, false)] {
        app.clock.set(START + SECOND * age);
        assert_eq!(is_accepted(&app.client(), &board, &text(&issued["token"])).await, accepted, "after {age} s");
    }
}

#[tokio::test]
async fn a_token_serves_only_its_board_and_its_installation() {
    let (app, elsewhere) = (TestApp::new().await, TestApp::new().await);
    let ([board, other], parent) = (app.boards().await, app.client());
    assert!(!is_accepted(&parent, &board, &parent.ripe_token(&other).await).await);
    assert!(!is_accepted(&parent, &board, &elsewhere.client().ripe_token(&board).await).await);
}

#[tokio::test]
async fn every_token_is_new_and_none_is_stored() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let first = fetch(&parent, &board).await;
    let rows = app.dump_all().await.lines().count();
    assert_ne!(fetch(&parent, &board).await, first);
    assert_eq!(app.dump_all().await.lines().count(), rows);
}

#[tokio::test]
async fn a_token_with_any_byte_changed_or_missing_is_refused() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let token = fetch(&parent, &board).await;
    app.clock.advance(HOUR);

    let bytes = BASE64_URL_SAFE_NO_PAD.decode(&token).unwrap();
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 1;
        for forged in [&changed[..], &bytes[..place]] {
            assert!(!is_accepted(&parent, &board, &BASE64_URL_SAFE_NO_PAD.encode(forged)).await, "byte {place}");
        }
    }
    assert!(is_accepted(&parent, &board, &token).await);
}

#[tokio::test]
async fn only_the_key_that_a_token_names_is_tried() {
    let app = TestApp::new().await;
    let (board, parent) = (app.board().await, app.client());
    let token = BASE64_URL_SAFE_NO_PAD.decode(parent.ripe_token(&board).await).unwrap();
    app.rotate_key().await;
    let newer_id = app.select("SELECT id FROM spam_key WHERE id <> 'first'").await.remove(0);

    let relabelled = [token.strip_suffix(b"first").unwrap(), newer_id.as_bytes()].concat();
    assert!(!is_accepted(&parent, &board, &BASE64_URL_SAFE_NO_PAD.encode(relabelled)).await);
}

#[tokio::test]
async fn tokens_hold_across_a_rotation_in_a_process_that_has_not_seen_it_yet() {
    let app = TestApp::new().await;
    let (board, parent, behind) = (app.board().await, app.client(), app.second_instance().await);
    let old = fetch(&parent, &board).await;
    app.rotate_key().await;
    let new = fetch(&parent, &board).await;
    app.clock.advance(SECOND * 3);

    assert!(BASE64_URL_SAFE_NO_PAD.decode(&old).unwrap().ends_with(b"first"));
    assert!(!BASE64_URL_SAFE_NO_PAD.decode(&new).unwrap().ends_with(b"first"));
    for token in [old, new] {
        assert!(is_accepted(&parent, &board, &token).await);
        assert!(is_accepted(&behind.client(), &board, &token).await);
    }
}

#[tokio::test]
async fn an_unknown_key_reloads_the_keys_at_most_once_in_five_seconds() {
    let app = TestApp::new().await;
    let (board, behind) = (app.board().await, app.second_instance().await.client());
    let token_of_a_new_key = async || {
        app.rotate_key().await;
        app.client().ripe_token(&board).await
    };
    assert!(is_accepted(&behind, &board, &token_of_a_new_key().await).await);

    let token = token_of_a_new_key().await;
    app.clock.advance(SECOND * 4);
    assert!(!is_accepted(&behind, &board, &token).await);
    app.clock.advance(SECOND);
    assert!(is_accepted(&behind, &board, &token).await);
}

#[test]
fn only_what_a_token_writes_is_read_as_one() {
    let shaped = (0..i64::MAX >> 8, any::<[[u8; 22]; 2]>(), "\\PC{0,8}").prop_map(|(micros, random, key_id)| {
        BASE64_URL_SAFE_NO_PAD.encode([&micros.to_be_bytes()[..], random.as_flattened(), key_id.as_bytes()].concat())
    });
    for_all(500, shaped, |text| assert_eq!(Token::decode(&text).unwrap().encode(), text));
    for_all(2000, "A{0,3}[A-Za-z0-9_-]{60,74}|\\PC{0,80}", |text| {
        assert!(Token::decode(&text).is_none_or(|token| token.encode() == text.trim()));
    });
}
