use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashSet;

/// The name of a field, type or method. Each is stored once, since a large reply repeats
/// its field names millions of times.
pub type Name = &'static str;

/// Not for text from a socket: what is interned is never freed.
pub fn intern(name: &str) -> Name {
    static NAMES: LazyLock<Mutex<FxHashSet<Name>>> = LazyLock::new(Mutex::default);
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    names.get(name).copied().unwrap_or_else(|| {
        let stored: Name = String::leak(name.to_owned());
        names.insert(stored);
        stored
    })
}

/// `==`, which is quick for the names of one IDL.
#[inline]
pub fn is_same_name(one: &str, other: &str) -> bool {
    std::ptr::eq(one, other) || one == other
}
