//! What a push holds, and what its service sees.

use std::collections::HashSet;

use base64::prelude::*;
use openssl::bn::BigNum;
use openssl::ec::EcKey;
use openssl::ecdsa::EcdsaSig;
use openssl::sha::sha256;

use super::*;

fn decode(text: &str) -> Vec<u8> {
    BASE64_URL_SAFE_NO_PAD.decode(text).unwrap()
}

/// The claims of a push's token, which must be signed with this key as RFC 8292 says.
fn claims(push: &Push, public_key: &str) -> Value {
    let (token, key) = push.headers["authorization"].strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let signature = decode(signature);
    let [r, s] = [&signature[..32], &signature[32..]].map(|half| BigNum::from_slice(half).unwrap());
    let signature = EcdsaSig::from_private_components(r, s).unwrap();
    assert_eq!(key, public_key);
    assert!(signature.verify(&sha256(signed.as_bytes()), &Phone::public_key(&decode(key))).unwrap());
    let parts: Vec<Value> = signed.split('.').map(|part| serde_json::from_slice(&decode(part)).unwrap()).collect();
    assert_eq!(parts[0]["alg"], "ES256");
    parts[1].clone()
}

async fn public_key(app: &TestApp) -> String {
    text(&app.client().query("{ vapidPublicKey }").await.data())
}

#[tokio::test]
async fn the_tests_own_receiver_reads_the_example_of_rfc_8291() {
    let public = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    let public = Phone::public_key(&decode(public));
    let private = BigNum::from_slice(&decode("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")).unwrap();
    let key = EcKey::from_private_components(public.group(), &private, public.public_key()).unwrap();
    let phone = Phone { key, auth: decode("BTBZMqHH6r4Tts7J_aSIgg"), ..TestApp::new().await.phone() };
    let body = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEq\
        KK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert_eq!(phone.decrypt(&decode(body)), b"When I grow up, I want to be a watermelon");
}

#[tokio::test]
async fn a_push_holds_the_boards_name_and_the_title_and_never_text_name_or_contact() {
    let scene = Scene::new().await;
    let (phone, Board { link, id, .. }) = (scene.subscriber().await, &scene.board);
    let note = json!({ "title": "Bär \"1\" {}", "text": "Text", "author": "Name", "contact": "0123" });
    phone.pin_with(&scene.board, note).await.data();

    let pushes = scene.after(GATHERING).await;

    let url = format!("http://localhost:8080/k/{link}/{id}");
    let payload =
        json!({ "title": "Board 1", "body": "Bär \"1\" {}", "url": url, "tag": id, "badge": 1, "lang": "de" });
    assert_eq!(phone.read(&pushes), [payload]);
    let mut headers = pushes[0].headers.clone();
    headers.retain(|name, _| !["host", "accept", "content-length", "authorization", "topic"].contains(&name.as_str()));
    let rest = json!({
        "ttl": "86400", "urgency": "high", "content-encoding": "aes128gcm", "content-type": "application/octet-stream",
    });
    assert_eq!(json!(headers), rest);
}

#[tokio::test]
async fn a_number_amid_arabic_is_set_apart() {
    let scene = Scene::new().await;
    let phone = scene.subscriber().await;
    scene.pin("رقم 030 234 567").await;
    assert_eq!(shown(&phone, &scene.after(GATHERING).await), ["رقم \u{2066}030 234 567\u{2069}"]);
}

#[tokio::test]
async fn the_longest_name_and_title_are_cut_between_characters_to_stay_under_2_kb() {
    let scene = Scene::new().await;
    let (phone, family) = (scene.subscriber().await, "👨‍👩‍👧‍👦");
    let name = json!({ "boardId": scene.board.id, "name": family.repeat(60) });
    scene.staff.mutate("renameBoard { id }", name).await.data();
    scene.pin(&family.repeat(100)).await;
    let pushes = scene.after(GATHERING).await;
    assert!(pushes[0].body.len() < 2000);
    assert_eq!(shown(&phone, &pushes), [family.repeat(16) + "…"]);
}

#[tokio::test]
async fn pushes_come_in_each_subscribers_language_and_a_notice_is_pushed_like_a_note() {
    let scene = Scene::new().await;
    let (board, mut phones) = (&scene.board, Vec::new());
    for language in ["de-AT", "en", "tr", "uk", "ar-SY"] {
        phones.push(scene.app.client().language(language).phone(GOOGLE));
        phones.last().unwrap().subscribe(board).await.data();
    }
    let field = |pushes: &[Push], name: &str| -> Vec<_> {
        phones.iter().map(|phone| phone.read(pushes).pop().unwrap()[name].clone()).collect()
    };
    let outing = json!({ "readyMade": { "kind": "OUTING" }, "event": { "date": "2027-03-05" } });
    scene.staff.post_notice(board, outing).await.data();
    let pushes = scene.after(GATHERING).await;
    assert_eq!(field(&pushes, "lang"), ["de", "en", "tr", "uk", "ar"]);
    assert_eq!(field(&pushes, "body"), ["Ausflug", "Outing", "Gezi", "Екскурсія", "رحلة"]);

    let mut lists = Vec::new();
    for phone in &phones {
        let list =
            json!({ "title": lists.len().to_string(), "tabs": tabs(&[("Me", 1)]), "pushEndpoint": phone.endpoint });
        lists.push(phone.listed(board, list).await);
    }
    let several = ["4 neue Zettel", "4 new notes", "4 yeni not", "Нових записок: 4", "أوراق جديدة: 4"];
    assert_eq!(field(&scene.after(GATHERING).await, "body"), several);

    join_all(lists.iter().map(|list| phones[0].take(board, &list.tab_ids[0]))).await;
    let answers = field(&scene.after(SECOND).await, "body");
    for (answer, word) in answers.iter().zip(["Antwort", "answer", "yanıt", "відповідь", "رد"]) {
        assert!(text(answer).contains(word), "{answer}");
    }
}

#[tokio::test]
async fn the_topic_lasts_and_shows_neither_the_board_nor_who_shares_it() {
    let scene = Scene::new().await;
    let (phone, _, other) = (scene.subscriber().await, scene.subscriber().await, scene.app.board().await);
    phone.subscribe(&other).await.data();
    let topics = async |scene: &Scene| -> HashSet<_> {
        scene.app.client().pin_any(&other).await.data();
        scene.announce().await.iter().map(|push| push.headers["topic"].clone()).collect()
    };
    let first = topics(&scene).await;
    assert_eq!(first.iter().map(|topic| (topic.len(), decode(topic).len())).collect::<Vec<_>>(), [(32, 24); 3]);
    scene.app.rotate_key().await;
    assert_eq!(topics(&scene.restart().await).await, first);
}

#[tokio::test]
async fn every_service_is_reached_with_its_query_and_a_token_signed_for_its_origin() {
    let scene = Scene::new().await;
    let endpoint = |host| format!("https://{host}/w/?token=Ab%2Bc%3d&x=1");
    for host in PUSH_HOSTS {
        scene.app.phone().subscribe_with(&scene.board, json!({ "endpoint": endpoint(host) })).await.data();
    }
    let (pushes, key) = (scene.announce().await, public_key(&scene.app).await);
    for host in PUSH_HOSTS {
        let push = pushes.iter().find(|push| push.url == endpoint(host)).expect(host);
        assert_eq!(claims(push, &key)["aud"], format!("https://{host}"));
    }
}

#[tokio::test]
async fn a_token_is_reused_for_hours_and_expires_within_a_day() {
    let scene = Scene::new().await;
    let (key, mut tokens) = (public_key(&scene.app).await, HashSet::new());
    scene.crowd(2).await;
    for _ in 0..12 {
        for push in scene.announce().await {
            let left = claims(&push, &key)["exp"].as_i64().unwrap() - scene.app.now().timestamp();
            assert!((HOUR..DAY).contains(&TimeDelta::seconds(left)), "{left}");
            tokens.insert(push.headers["authorization"].clone());
        }
        scene.app.clock.advance(HOUR * 2);
    }
    assert_eq!(tokens.len(), 4);
}

#[tokio::test]
async fn a_token_names_the_operator_or_else_the_instance() {
    for (operator, url, subject) in [
        (Some("admin@kita.example"), "https://kibo.example", "mailto:admin@kita.example"),
        (None, "https://kibo.example", "https://kibo.example"),
        (None, "http://kibo.example", "mailto:kibo@kibo.example"),
    ] {
        let (operator_email, public_url) = (operator.map(Into::into), Some(url.into()));
        let scene =
            Scene::of(TestApp::with(Settings { operator_email, public_url, ..Settings::default() }).await).await;
        scene.subscriber().await;
        assert_eq!(claims(&scene.announce().await[0], &public_key(&scene.app).await)["sub"], subject);
    }
}

#[tokio::test]
async fn the_key_is_made_once_even_by_racing_processes_and_survives_a_restart() {
    let app = TestApp::new().await;
    let second = app.second_instance().await;
    let (key, of_second) = tokio::join!(public_key(&app), public_key(&second));
    assert_eq!([&of_second, &public_key(&app.restart().await).await], [&key; 2]);
    assert_ne!(public_key(&TestApp::new().await).await, key);
}
