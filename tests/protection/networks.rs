//! Who is counted. These clients are handed to the router: no address here is ever connected to.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use kibo::platform::network::parse_entry;
use proptest::prelude::*;

use crate::support::*;

const CLIENT: &str = "203.0.113.7";
const FORGED: &str = "198.51.100.9";

/// An instance that gives every network one form token, and so shows which clients it takes for one.
struct Instance(TestApp, Board);

impl Instance {
    async fn trusting(proxies: &str) -> Self {
        let (trusted_proxies, budget_limits) = (Some(proxies.into()), Some("note:list=1".into()));
        let app = TestApp::with(Settings { trusted_proxies, budget_limits, ..Settings::default() }).await;
        let board = app.board().await;
        Self(app, board)
    }

    fn client(&self, peer: &str, forwarded_for: &[&str]) -> Client {
        forwarded_for.iter().fold(self.0.client().at(peer), |client, line| client.header("x-forwarded-for", line))
    }

    async fn share_a_budget(&self, one: &Client, other: &Client) -> bool {
        self.0.clock.advance(HOUR);
        one.form_token(&self.1).await.data();
        other.form_token(&self.1).await.code() == LIMITED
    }

    async fn counts_as(&self, address: &str, peer: &str, forwarded_for: &[&str]) -> bool {
        self.share_a_budget(&self.client(address, &[]), &self.client(peer, forwarded_for)).await
    }

    async fn counts_as_unknown(&self, forwarded_for: &[&str]) -> bool {
        self.share_a_budget(&self.client("10.9.9.9", &["unreadable"]), &self.client("::1", forwarded_for)).await
    }
}

#[tokio::test]
async fn a_network_is_one_ipv4_address_or_one_ipv6_64() {
    let kibo = Instance::trusting("").await;
    assert!(kibo.counts_as(CLIENT, "::ffff:203.0.113.7", &[]).await);
    assert!(!kibo.counts_as(CLIENT, "203.0.113.8", &[]).await);
    assert!(!kibo.counts_as("::ffff:203.0.113.7", "::ffff:203.0.113.8", &[]).await);
    assert!(kibo.counts_as("2001:db8:1:2::", "2001:db8:1:2:ffff:ffff:ffff:ffff", &[]).await);
    assert!(!kibo.counts_as("2001:db8:1:2::", "2001:db8:1:3::", &[]).await);
}

#[tokio::test]
async fn the_header_is_believed_from_loopback_private_and_trusted_peers() {
    let kibo = Instance::trusting("192.0.2.0/24").await;
    for peer in
        ["127.0.0.1", "::1", "::ffff:127.0.0.1", "10.0.0.2", "172.18.0.2", "192.168.1.2", "fd00::2", "192.0.2.1"]
    {
        assert!(kibo.counts_as(CLIENT, peer, &[CLIENT]).await, "{peer}");
    }
    assert!(!logged().contains("WARN"), "{}", logged());
}

#[tokio::test]
async fn another_peers_header_is_ignored_with_one_warning() {
    let kibo = Instance::trusting("").await;
    for peer in [CLIENT, "172.32.0.1", "2001:db8::1"] {
        assert!(kibo.counts_as(peer, peer, &[FORGED]).await, "{peer}");
    }
    assert_eq!(logged().matches("Ignoring X-Forwarded-For").count(), 1);
}

#[tokio::test]
async fn no_other_header_is_believed() {
    let kibo = Instance::trusting("").await;
    let proxy = kibo.client("127.0.0.1", &[]);
    for name in ["x-real-ip", "cf-connecting-ip", "true-client-ip"] {
        assert!(kibo.share_a_budget(&proxy, &proxy.header(name, FORGED)).await, "{name}");
    }
    assert!(kibo.share_a_budget(&proxy, &proxy.header("forwarded", &format!("for={FORGED}"))).await);
}

#[tokio::test]
async fn without_trusted_proxies_anything_but_one_entry_is_unknown_with_one_warning() {
    let kibo = Instance::trusting("").await;
    for lines in
        [&["198.51.100.9, 203.0.113.7"][..], &[FORGED, CLIENT], &[""], &["unknown"], &["203.0.113.256"], &["ä"]]
    {
        assert!(kibo.counts_as_unknown(lines).await, "{lines:?}");
    }
    assert!(!kibo.counts_as_unknown(&[CLIENT]).await);
    assert!(!kibo.counts_as_unknown(&[]).await);
    assert_eq!(logged().matches("TRUSTED_PROXIES").count(), 1);
}

#[tokio::test]
async fn with_trusted_proxies_the_first_other_entry_from_the_right_is_the_client() {
    let kibo = Instance::trusting(" 192.0.2.0/24 , 2001:DB8:FF::/48,::ffff:10.1.1.1,").await;
    for lines in [
        &["198.51.100.9, 203.0.113.7"][..],
        &["unreadable,203.0.113.7,192.0.2.1"],
        &["192.0.2.5, 203.0.113.7, [2001:db8:ff::1]:443, ::ffff:192.0.2.1, 10.1.1.1"],
        &[FORGED, CLIENT, "192.0.2.1"],
    ] {
        assert!(kibo.counts_as(CLIENT, "127.0.0.1", lines).await, "{lines:?}");
    }
    for lines in ["192.0.2.1, 192.0.2.2", "203.0.113.7, unreadable, 192.0.2.1"] {
        assert!(kibo.counts_as_unknown(&[lines]).await, "{lines}");
    }
}

#[tokio::test]
async fn spellings_of_one_address_are_one_network() {
    let kibo = Instance::trusting("").await;
    for spelling in ["203.0.113.7:4711", "::ffff:203.0.113.7", "::FFFF:CB00:7107", "[::ffff:203.0.113.7]:80"] {
        assert!(kibo.counts_as(CLIENT, "::1", &[spelling]).await, "{spelling}");
    }
    for spelling in ["2001:0DB8:000A:0:0:0:0:1", "[2001:db8:a::1]", "2001:db8:a::1%eth0", "[2001:db8:a::1%25en0]:443"] {
        assert!(kibo.counts_as("2001:db8:a::1", "::1", &[spelling]).await, "{spelling}");
    }
}

#[tokio::test]
async fn a_private_client_is_warned_of_once_and_not_named() {
    let kibo = Instance::trusting("").await;
    assert!(kibo.counts_as("172.18.0.1", "172.18.0.2", &["172.18.0.1"]).await);
    assert_eq!(logged().matches("Docker").count(), 1);
    assert!(!logged().contains("172.18"));
}

#[test]
fn every_address_is_read_in_every_spelling() {
    for_all(500, (any::<Ipv4Addr>(), any::<Ipv6Addr>(), any::<u16>(), "[a-z0-9]{1,6}"), |(v4, v6, port, zone)| {
        for spelling in [format!(" {v4}\t"), format!("{v4}:{port}"), format!("[::FFFF:{v4}]:{port}")] {
            assert_eq!(parse_entry(spelling.as_bytes()), Some(v4.into()), "{spelling}");
        }
        let in_full = v6.segments().map(|group| format!("{group:04X}")).join(":");
        for spelling in [in_full, format!("[{v6}]"), format!("{v6}%{zone}"), format!("[{v6}%{zone}]:{port}")] {
            assert_eq!(parse_entry(spelling.as_bytes()), Some(IpAddr::V6(v6).to_canonical()), "{spelling}");
        }
    });
}

#[test]
fn nothing_is_read_as_an_address_that_does_not_spell_it() {
    // A bare pattern would be compiled anew for each case.
    let entries =
        proptest::string::string_regex("(\\[|\\]|::?|%|ä| |-1|ffff|80|99999|1\\.2\\.3\\.4|\\.){0,7}").unwrap();
    for_all(5000, entries, |entry| {
        if let Some(address) = parse_entry(entry.as_bytes()) {
            let spelled = |part: &str| part.parse::<IpAddr>().is_ok_and(|spelled| spelled.to_canonical() == address);
            let host = entry.trim().trim_start_matches('[').split([']', '%']).next().unwrap();
            assert!(spelled(host) || host.rsplit_once(':').is_some_and(|(host, _)| spelled(host)), "{entry}");
        }
    });
}
