//! The server behind the bridge.

use std::collections::BTreeMap;

use crate::protocol::wire::Frame;

/// By their names, the values that a server has told.
pub type Settings = BTreeMap<&'static str, String>;

pub trait Target: Send {
    /// The whole reply, in the protocol of `call`.
    fn call(&mut self, call: &Frame) -> impl Future<Output = Result<Frame, Lost>> + Send;

    /// They are kept for as long as the connection to that server lasts.
    fn settings(&mut self) -> &mut Settings;
}

/// The server gave no reply. The target itself tells why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lost;
