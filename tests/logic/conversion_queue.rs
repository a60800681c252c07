use std::cell::RefCell;
use std::net::Ipv6Addr;

use futures_util::FutureExt;
use futures_util::future::join_all;
use kibo::files::converter::queue::{Origin, Queue};
use uuid::Uuid;

fn parent(network: u16, kita: u128) -> Origin {
    let address = Ipv6Addr::new(0x2001, 0xdb8, network, rand::random(), 0, 0, 0, 1);
    Origin { network: std::net::IpAddr::from(address).into(), kita_id: Uuid::from_u128(kita), is_team: false }
}

/// They arrive in this order while the first has the only place. Returns how many go before the last.
async fn ahead_of_last(origins: &[Origin]) -> usize {
    let (queue, served) = (Queue::new(1), RefCell::new(Vec::new()));
    let serve = async |(index, origin): (usize, &Origin)| {
        let _turn = queue.turn(*origin).await;
        tokio::task::yield_now().await;
        served.borrow_mut().push(index);
    };
    join_all(origins.iter().enumerate().map(serve)).await;
    served.take().iter().position(|index| *index == origins.len() - 1).unwrap()
}

#[test]
fn a_network_or_a_kita_with_many_files_leaves_a_place_to_the_others() {
    let queue = Queue::new(2);
    let at_once = |origin| queue.turn(origin).now_or_never();
    let running = at_once(parent(1, 1)).unwrap();
    assert!(at_once(parent(1, 2)).is_none());
    assert!(at_once(Origin { is_team: true, ..parent(2, 1) }).is_none());
    assert!(at_once(parent(2, 2)).is_some());
    drop(running);
    assert!(at_once(parent(1, 1)).is_some());
}

#[tokio::test]
async fn of_eight_parents_files_one_is_ahead_of_another_kitas_and_of_their_teams() {
    let eight: Vec<_> = (1..=8).map(|network| parent(network, 1)).collect();
    for last in [parent(9, 2), Origin { is_team: true, ..parent(9, 1) }] {
        assert_eq!(ahead_of_last(&[&eight[..], &[last]].concat()).await, 1);
    }
}
