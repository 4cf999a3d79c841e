//! The replies of a real server to a scenario, with everything that varies turned into matchers.

mod file;
mod folders;
mod generalise;
mod ids;
mod normalise;
mod pending;
mod place;
mod roots;
mod secrets;
mod site;
mod volatile;

pub use folders::{Fate, FolderChanges};
pub use normalise::Normaliser;
pub use pending::{Pending, orphans};
pub use roots::Roots;
pub use secrets::{hide_if_asked_for, hide_in_reply};
pub use site::Site;
pub use volatile::{Volatile, VolatileRule};

use std::collections::BTreeMap;

use crate::check::scenario::{Call, Step, VisitingRead};
use crate::protocol::idl::Reply;

/// The newest format that this build reads. Format 2 stands for a server with two warehouse roots.
/// Format 3 says that in its header, and adds the folders and the reads of other clients.
pub const VERSION: i64 = 3;

/// One entry for each step of its scenario; `None` for a step that a read-only run did not send.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Golden {
    pub answers: Vec<Option<Answer>>,
    pub roots: Roots,
    /// To the reads of the scenario's visit, by the read's id and its object. `None` in a file of an older format.
    pub visit: Option<BTreeMap<(String, String), Reply>>,
}

/// The normalised reply to one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub reply: Reply,
    /// The step's own call got UNKNOWN_METHOD, and this answers its fallback.
    pub by_fallback: bool,
    /// `None` for a read, and where the folders were out of reach.
    pub folders: Option<FolderChanges>,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self { reply, by_fallback: false, folders: None }
    }
}

impl Golden {
    pub fn has_folders(&self) -> bool {
        self.answers.iter().flatten().any(|answer| answer.folders.is_some())
    }

    pub fn reply_to(&self, visiting: &VisitingRead) -> Option<&Reply> {
        self.visit.as_ref()?.get(&visiting.key())
    }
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
