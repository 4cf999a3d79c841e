//! What a client has told its connection, and has to be told to the next one.

use crate::protocol::idl::Idl;
use crate::protocol::wire::{Frame, Value};
use crate::text::server_text::ServerText;

/// Hive lets a client change about ten settings.
const MOST_CALLS: usize = 64;

#[derive(Debug, Default)]
pub struct Session {
    /// Each call that succeeded, with the setting that it changes; `None` for `set_ugi`.
    calls: Vec<(Option<Vec<u8>>, Frame)>,
    /// More was set than is remembered.
    is_incomplete: bool,
    /// From `set_ugi`.
    pub user: Option<ServerText>,
}

impl Session {
    /// Such a call changes only its own connection, so it is safe to repeat on another.
    pub fn is_changed_by(method: &str) -> bool {
        matches!(method, "set_ugi" | "setMetaConf")
    }

    pub fn observe(&mut self, call: &Frame, reply: &Frame) {
        if !Self::is_changed_by(&call.header().name) || !has_succeeded(reply) {
            return;
        }
        let mut first_argument = Vec::new();
        for field in call.decode().map(|message| message.fields).unwrap_or_default() {
            if let (1, Value::Bytes(text)) = field {
                first_argument = text;
            }
        }
        let setting = if call.header().name == "set_ugi" {
            self.user = Some(String::from_utf8_lossy(&first_argument).into());
            None
        } else {
            Some(first_argument)
        };
        self.calls.retain(|(known, _)| *known != setting);
        if self.calls.len() < MOST_CALLS {
            self.calls.push((setting, call.clone()));
        } else {
            self.is_incomplete = true;
        }
    }

    /// The calls that bring a new connection to the same state. `None` if that cannot be done.
    pub fn calls(&self) -> Option<Vec<Frame>> {
        if self.is_incomplete { None } else { Some(self.calls.iter().map(|(_, call)| call.clone()).collect()) }
    }
}

pub fn has_succeeded(reply: &Frame) -> bool {
    let idl = Idl::restored();
    idl.method(&reply.header().name).is_some_and(|method| idl.read_reply(method, reply).is_success())
}
