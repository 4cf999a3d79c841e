//! Frames, IDLs, connections and logins. It does not know what a call means.

pub mod idl;
pub mod net;
pub mod wire;
