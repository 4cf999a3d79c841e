//! A call of a method that the server lacks, as the server would answer it once the method is restored.

use super::sender::own_call;
use crate::check::scenario::Call;
use crate::hive::legacy::{self, Adapter};
use crate::protocol::idl::{Idl, Reply};
use crate::protocol::wire::{Header, Protocol};

pub(super) struct Adapted {
    adapter: &'static Adapter,
    /// What to send in place of the client's call.
    pub call: Call,
}

impl Adapted {
    /// `None` if there is no adapter for the method, or if it cannot take these arguments.
    pub fn of(legacy: &Call) -> Option<Self> {
        let adapter = legacy::adapter(legacy.method.name)?;
        let restored = Idl::restored();
        // Through bytes, since releases give the same field different names.
        let frame = legacy.idl.write_call(legacy.method, &legacy.args, legacy.seq, Protocol::Binary).ok()?;
        let args = restored.read_args(restored.method(adapter.legacy)?, &frame).ok()?;
        let call = Call { seq: legacy.seq, ..own_call(adapter.modern, adapter.call(args).ok()?) };
        Some(Self { adapter, call })
    }

    /// What the client of `legacy` would read, given the server's `reply` to the adapted call.
    pub fn reply_to(&self, legacy: &Call, reply: Reply) -> Option<Reply> {
        let reply = match reply {
            _ if reply.is_unknown_method() => return None,
            Reply::Success(result) => Reply::Success(self.adapter.result(result)),
            Reply::Exception(..) | Reply::Failure(_) => reply,
            Reply::Unreadable(_) | Reply::Closed => return Some(reply),
        };
        let restored = Idl::restored();
        let header = Header::call(self.adapter.legacy, legacy.seq);
        let frame =
            restored.write_reply(restored.method(self.adapter.legacy)?, &header, &reply, Protocol::Binary).ok()?;
        Some(legacy.idl.read_reply(legacy.method, &frame))
    }
}
