//! Legacy entry points, as pure translations to and from the `_req` calls that replaced them.
//!
//! The reference answers them through these adapters, and a replay looks behind a missing method with them.
//! They change the form of a call and nothing else.

mod adapter;
mod adapters;
mod like;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::protocol::idl::Name;
pub use adapter::Adapter;
pub use like::{is_old_pattern, modernize_like};

pub fn adapter(legacy: &str) -> Option<&'static Adapter> {
    static BY_NAME: LazyLock<FxHashMap<Name, &Adapter>> =
        LazyLock::new(|| adapters::ADAPTERS.iter().map(|adapter| (adapter.legacy, adapter)).collect());
    BY_NAME.get(legacy).copied()
}
