//! How a command ends.

use std::fmt::Display;

use crate::check::transcript::Stop;
use crate::check::verdict::{self, NoVerdict, Verdict};
use crate::protocol::net::NetError;
use crate::text::files::InputError;

/// The exit codes, which pipelines depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success = 0,
    Incompatible = 1,
    BadInput = 2,
    NoVerdict = 3,
}

/// Ends a command with one message.
#[derive(Debug)]
pub struct Fatal {
    pub exit: Exit,
    pub message: String,
}

pub type Outcome = Result<Exit, Fatal>;

impl Exit {
    pub fn of(outcome: &verdict::Outcome) -> Outcome {
        match &outcome.no_verdict {
            Some(NoVerdict::Stopped(stop)) => Err(stop.clone().into()),
            Some(reason) => Err(Fatal::no_verdict(reason)),
            None if outcome.verdict == Verdict::Compatible => Ok(Self::Success),
            None => Ok(Self::Incompatible),
        }
    }
}

impl Fatal {
    pub fn bad_input(message: impl Display) -> Self {
        Self { exit: Exit::BadInput, message: message.to_string() }
    }

    pub fn no_verdict(message: impl Display) -> Self {
        Self { exit: Exit::NoVerdict, message: message.to_string() }
    }
}

impl From<InputError> for Fatal {
    fn from(error: InputError) -> Self {
        Self::bad_input(error)
    }
}

impl From<NetError> for Fatal {
    fn from(error: NetError) -> Self {
        Self::no_verdict(error)
    }
}

impl From<Stop> for Fatal {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Scenario(_) | Stop::File(_) | Stop::Unanswerable(_) => Self::bad_input(stop),
            _ => Self::no_verdict(stop),
        }
    }
}
