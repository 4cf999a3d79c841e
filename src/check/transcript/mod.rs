//! What a replay saw, as plain values. `replay` writes them, and `verdict` reads them.

mod profile;
mod stop;

use std::time::Duration;

pub use profile::Profile;
pub use stop::Stop;

use crate::check::golden::{Answer, Golden, Roots};
use crate::protocol::idl::{Reply, Skipped};

/// One play of one scenario on one server.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// One for each step; `None` for a step that a read-only run does not send.
    pub exchanges: Vec<Option<Exchange>>,
    pub roots: Roots,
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

    pub fn to_golden(&self) -> Golden {
        let answer = |exchange: &Option<Exchange>| Some(exchange.as_ref()?.answer.clone());
        Golden { answers: self.exchanges.iter().map(answer).collect(), roots: self.roots }
    }
}
