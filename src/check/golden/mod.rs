//! The replies of a real server to a scenario, with everything that varies turned into matchers.

mod file;
mod generalise;
mod ids;
mod normalise;
mod pending;
mod place;
mod roots;
mod secrets;
mod site;
mod volatile;

pub use normalise::Normaliser;
pub use pending::{Pending, orphans};
pub use roots::Roots;
pub use secrets::{hide_if_asked_for, hide_in_reply};
pub use site::Site;
pub use volatile::{Volatile, VolatileRule};

use crate::check::scenario::{Call, Step};
use crate::protocol::idl::Reply;

/// The newest format that this build reads. It is written only for a server with two warehouse roots.
pub const VERSION: i64 = 2;

/// One entry for each step of its scenario; `None` for a step that a read-only run did not send.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Golden {
    pub answers: Vec<Option<Answer>>,
    pub roots: Roots,
}

/// The normalised reply to one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub reply: Reply,
    /// The step's own call got UNKNOWN_METHOD, and this answers its fallback.
    pub by_fallback: bool,
}

impl Answer {
    /// The call of `step` that this answers.
    pub fn call<'a>(&self, step: &'a Step) -> &'a Call {
        match &step.fallback {
            Some(fallback) if self.by_fallback => fallback,
            _ => &step.call,
        }
    }
}
