//! What strangers can make password hashing cost.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::FutureExt;
use kibo::auth::hashing_pool::{HashingPool, Ticket};
use kibo::platform::network::Network;
use parking_lot::Mutex;
use tokio::sync::RwLock;

use crate::support::*;

fn ticket(app: &TestApp, address: &str) -> Option<Ticket> {
    HashingPool::of(app).reserve(Network::from(address.parse::<std::net::IpAddr>().unwrap())).ok()
}

#[tokio::test]
async fn a_few_hashes_run_at_a_time_256_may_queue_and_a_refusal_for_load_costs_the_account_nothing() {
    let app = TestApp::with_limits("auth:sign-in-account=1").await;
    let lena = app.staff("Lena").await;
    let (gate, begun) = (Arc::new(RwLock::new(())), Arc::new(AtomicUsize::new(0)));
    let closed = gate.write().await;
    let mut queue = Vec::new();
    for number in 0..256 {
        let (gate, begun) = (gate.clone(), begun.clone());
        let mut hash = Box::pin(ticket(&app, &format!("203.0.113.{number}")).unwrap().run(move || {
            begun.fetch_add(1, Ordering::SeqCst);
            drop(gate.blocking_read());
        }));
        assert!(hash.as_mut().now_or_never().is_none());
        queue.push(hash);
    }

    for email in [&lena.email, "nobody@kita.example"] {
        let answer = app.client().sign_in(email, PASSWORD).await;
        assert_eq!((answer.code(), answer.wait()), (LIMITED, SECOND * 10));
    }
    assert!(begun.load(Ordering::SeqCst) <= 4);

    drop(closed);
    assert!(join_all(queue).await.iter().all(Result::is_ok));
    lena.sign_in(&lena.email, PASSWORD).await.data();
}

#[tokio::test]
async fn a_48_has_32_places_in_the_queue_and_others_do_not_wait_behind_them() {
    let app = TestApp::new().await;
    let flood: Vec<_> = (0..40).filter_map(|number| ticket(&app, &format!("2001:db8:0:{number:x}00::1"))).collect();
    assert_eq!(flood.len(), 32);

    let order = Arc::new(Mutex::new(Vec::new()));
    let tickets = flood.into_iter().chain(ticket(&app, "2001:db8:1::1")).enumerate();
    // Work that takes no time could all be done before the last ticket has asked for its turn.
    let all_queued = Arc::new(std::sync::OnceLock::new());
    let hashes = join_all(tickets.map(|(number, ticket)| {
        let (order, all_queued) = (order.clone(), all_queued.clone());
        ticket.run(move || {
            all_queued.wait();
            order.lock().push(number);
        })
    }));
    tokio::join!(biased; hashes, async { all_queued.set(()).unwrap() });
    let position = order.lock().iter().position(|number| *number == 32).unwrap();
    assert!(position < 16, "{order:?}");
    assert!(ticket(&app, "2001:db8::1").is_some());
}

#[tokio::test]
async fn fresh_64s_get_30_hashes_per_56_and_100_per_48_in_ten_minutes() {
    for (limit, step, outsider) in [(30, 1, "2001:db8:0:100::1"), (100, 0x100, "2001:db8:1::1")] {
        let app = TestApp::with_only("auth:password-client56,auth:password-client48").await;
        let lena = app.staff("Lena").await;
        let guess = async |number: usize| {
            app.client().at(&format!("2001:db8:0:{:x}::1", number * step)).sign_in(&lena.email, "a guess").await
        };
        for number in 0..limit {
            assert_eq!(guess(number).await.code(), WRONG);
        }
        assert_eq!(guess(limit).await.wait(), MINUTE * 10);
        app.client().at(outsider).sign_in(&lena.email, PASSWORD).await.data();
    }
}

#[tokio::test]
async fn whatever_hashes_a_password_is_refused_once_the_48_has_had_its_share() {
    let app = TestApp::with_only("auth:password-client48=1,auth:sign-in-account=1").await;
    let lena = app.staff("Lena").await;
    let reset = app.reset_token(&lena.email).await;
    app.client().at("2001:db8::1").sign_up("new@kita.example", PASSWORD).await.data();
    let (verification, neighbour) = (app.mail().await.token(), lena.at("2001:db8:0:ff00::1"));
    let answers = [
        neighbour.sign_up("else@kita.example", PASSWORD).await,
        neighbour.sign_in(&lena.email, PASSWORD).await,
        neighbour.verify_email(&verification, PASSWORD).await,
        neighbour.reset_password(&reset).await,
        neighbour.change_email("else@kita.example").await,
        neighbour.mutate("changePassword", json!({ "currentPassword": PASSWORD, "newPassword": NEW_PASSWORD })).await,
    ];
    assert_eq!(count(&answers, LIMITED), answers.len());
    lena.sign_in(&lena.email, PASSWORD).await.data();
}
