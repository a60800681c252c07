use std::net::{IpAddr, Ipv4Addr};

use kibo::platform::network::{Network, Proxies};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::*;

const PROXY: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const CDN: &str = "192.0.2.0/24";
const FORGERY: &str = r#"(,| |"|\[|\]|%|:80|unknown|ä|192\.0\.2\.9|198\.51\.100\.9|2001:db8::9){0,8}"#;

fn resolve(trusted: &[&str], peer: IpAddr, lines: &[String]) -> Network {
    let proxies = Proxies::new(trusted.iter().map(|range| range.parse().unwrap()).collect());
    proxies.resolve(peer, &lines.iter().map(String::as_bytes).collect::<Vec<_>>())
}

#[test]
fn nothing_that_a_client_puts_before_its_own_address_gives_it_another_network() {
    for_all(300, (vec(FORGERY, 0..3), FORGERY, any::<IpAddr>()), |(mut lines, forged, client)| {
        lines.push(format!("{forged}, {client}"));
        assert_eq!(resolve(&[], PROXY, &lines), Network::Unknown);
        assert_eq!(resolve(&[CDN], PROXY, &lines), client.into());
        lines.push("192.0.2.1, 192.0.2.2".into());
        assert_eq!(resolve(&[CDN], PROXY, &lines), client.into());
    });
}

#[test]
fn a_public_peer_is_counted_as_itself_whatever_it_sends() {
    for_all(100, (vec(FORGERY, 0..3), any::<u8>()), |(lines, host)| {
        let peer = IpAddr::from([203, 0, 113, host]);
        assert_eq!(resolve(&[CDN], peer, &lines), peer.into());
    });
}
