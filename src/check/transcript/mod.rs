//! What a replay saw, as plain values. `replay` writes them, and `verdict` reads them.

mod out_of_reach;
mod profile;
mod stop;

use std::time::Duration;

pub use out_of_reach::OutOfReach;
pub use profile::Profile;
pub use stop::Stop;

use crate::check::golden::{Answer, Golden, Roots};
use crate::check::scenario::{Client, VisitingRead};
use crate::protocol::idl::{Reply, Skipped};

/// One play of one scenario on one server.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// One for each step; `None` for a step that a read-only run does not send.
    pub exchanges: Vec<Option<Exchange>>,
    pub roots: Roots,
    pub visit: Option<PlayedVisit>,
}

#[derive(Clone, Debug)]
pub struct PlayedVisit {
    /// The index of the step that it followed.
    pub after: usize,
    /// Those that a client of the run sends.
    pub reads: Vec<Visited>,
}

#[derive(Clone, Debug)]
pub struct Visited {
    pub visiting: VisitingRead,
    pub readers: Vec<Client>,
    pub reply: Reply,
}

/// One step: its reply, and what befell it.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub answer: Answer,
    /// The server's UNKNOWN_METHOD, if `answer` came through an adapter that restores the method.
    pub gap: Option<Reply>,
    /// The fields of the reply that the client does not know.
    pub skipped: Skipped,
    /// The variables that the step should keep, and for which the reply had no value.
    pub lost: Vec<String>,
    /// The server closed the connection on the first try of this read, and answered the second.
    pub hung_up: bool,
    pub latency: Duration,
}

impl From<Answer> for Exchange {
    fn from(answer: Answer) -> Self {
        Self { answer, gap: None, skipped: Skipped::new(), lost: Vec::new(), hung_up: false, latency: Duration::ZERO }
    }
}

impl Transcript {
    /// The steps that were sent, with their indexes.
    pub fn sent(&self) -> impl Iterator<Item = (usize, &Exchange)> {
        self.exchanges.iter().enumerate().filter_map(|(index, exchange)| Some((index, exchange.as_ref()?)))
    }

    /// Whether it has folders or reads of other clients, and `golden` was taken without.
    pub fn shows_more_than(&self, golden: &Golden) -> bool {
        let has_folders = self.sent().any(|(_, exchange)| exchange.answer.folders.is_some());
        (has_folders && !golden.has_folders()) || (self.visit.is_some() && golden.visit.is_none())
    }

    pub fn to_golden(&self) -> Golden {
        let answer = |exchange: &Option<Exchange>| Some(exchange.as_ref()?.answer.clone());
        let visit = self
            .visit
            .iter()
            .flat_map(|visit| &visit.reads)
            .map(|visited| (visited.visiting.key(), visited.reply.clone()))
            .collect();
        Golden { answers: self.exchanges.iter().map(answer).collect(), roots: self.roots, visit: Some(visit) }
    }
}
