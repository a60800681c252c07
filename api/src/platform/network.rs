//! Who is counted: from a connection and its `X-Forwarded-For` to a network.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::Once;

use ipnet::IpNet;
use tracing::warn;

/// One IPv4 address or one IPv6 prefix. It has no `Display`, and its `Debug` tells nothing, so it can't be logged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Network {
    V4(Ipv4Addr),
    V6 {
        prefix: [u8; 8],
        bits: u8,
    },
    /// Shared by every client whose address can't be told.
    Unknown,
}

impl Network {
    /// The /56 or /48 around an IPv6 network. Others have no wider level.
    pub fn widened(self, bits: u8) -> Option<Self> {
        let Self::V6 { mut prefix, .. } = self else { return None };
        prefix[usize::from(bits / 8)..].fill(0);
        Some(Self::V6 { prefix, bits })
    }

    pub fn to_bytes(self) -> Vec<u8> {
        match self {
            Self::V4(address) => address.octets().to_vec(),
            Self::V6 { prefix, bits } => [&prefix[..], &[bits]].concat(),
            Self::Unknown => Vec::new(),
        }
    }
}

impl From<IpAddr> for Network {
    fn from(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V4(address) => Self::V4(address),
            IpAddr::V6(address) => Self::V6 { prefix: ((address.to_bits() >> 64) as u64).to_be_bytes(), bits: 64 },
        }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Network")
    }
}

pub struct Proxies {
    trusted: Vec<IpNet>,
    warned_ignored: Once,
    warned_unresolved: Once,
    warned_private: Once,
}

impl Proxies {
    pub fn new(trusted: Vec<IpNet>) -> Self {
        Self { trusted, warned_ignored: Once::new(), warned_unresolved: Once::new(), warned_private: Once::new() }
    }

    /// `forwarded_for` holds the header's lines in order.
    pub fn resolve(&self, peer: IpAddr, forwarded_for: &[&[u8]]) -> Network {
        let peer = peer.to_canonical();
        let client = if forwarded_for.is_empty() {
            Some(peer)
        } else if peer.is_loopback() || is_private(peer) || self.trusts(peer) {
            self.client_in(forwarded_for)
        } else {
            self.warned_ignored
                .call_once(|| warn!("Ignoring X-Forwarded-For from a public peer that is not in TRUSTED_PROXIES"));
            Some(peer)
        };
        let Some(client) = client else {
            self.warned_unresolved.call_once(|| {
                warn!(
                    "X-Forwarded-For names no single client; all such requests share one budget. Check TRUSTED_PROXIES"
                );
            });
            return Network::Unknown;
        };
        if is_private(client) {
            self.warned_private.call_once(|| {
                warn!("A client's address is private. If Docker or a proxy hides visitors, they all share one budget");
            });
        }
        client.into()
    }

    fn client_in(&self, lines: &[&[u8]]) -> Option<IpAddr> {
        let mut from_the_right = lines.iter().flat_map(|line| line.split(|byte| *byte == b',')).rev().map(parse_entry);
        if self.trusted.is_empty() {
            let only = from_the_right.next()?;
            return only.filter(|_| from_the_right.next().is_none());
        }
        from_the_right.find(|entry| !entry.is_some_and(|address| self.trusts(address)))?
    }

    fn trusts(&self, address: IpAddr) -> bool {
        self.trusted.iter().any(|range| range.contains(&address))
    }
}

/// For a host as a setting or a URL gives it.
pub fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}

fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_private() || address.is_link_local(),
        IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
    }
}

/// An address in any spelling that proxies use: with brackets, a port or a zone id.
pub fn parse_entry(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    let is_port = |suffix: &str| suffix.strip_prefix(':').is_some_and(|port| port.parse::<u16>().is_ok());
    let v6 = |host: &str| Some(IpAddr::V6(host.split('%').next()?.parse::<Ipv6Addr>().ok()?).to_canonical());

    if let Some(bracketed) = entry.strip_prefix('[') {
        let (host, suffix) = bracketed.split_once(']')?;
        return v6(host).filter(|_| suffix.is_empty() || is_port(suffix));
    }
    let (host, suffix) = entry.split_at(entry.find(':').unwrap_or(entry.len()));
    match host.parse() {
        Ok(address) => (suffix.is_empty() || is_port(suffix)).then_some(IpAddr::V4(address)),
        Err(_) => v6(entry),
    }
}
