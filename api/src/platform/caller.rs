//! What a request says about its sender.

use super::language::Language;
use super::network::Network;

pub struct Caller {
    pub network: Network,
    pub language: Language,
}
