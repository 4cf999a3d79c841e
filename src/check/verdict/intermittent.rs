//! A fault that showed once at its step or object may still keep coming back elsewhere.

use std::collections::HashMap;

use super::hit::Hit;
use crate::check::judge::Kind;
use crate::protocol::idl::Name;

/// Two races with other users' calls can meet one run. A fault that shows this often is the server's.
const KEEPS_COMING_BACK: usize = 3;

#[derive(PartialEq, Eq, Hash)]
enum Fault {
    At(Name, Kind, Option<String>),
    /// The pin of an error, whichever method gave it.
    Error(String),
}

fn faults(hit: &Hit) -> impl Iterator<Item = Fault> {
    let error = hit.is_error.then(|| Fault::Error(hit.pin.clone()));
    [Fault::At(hit.method, hit.kind, hit.path.clone())].into_iter().chain(error)
}

fn may_be_chance(hit: &Hit) -> bool {
    !hit.is_note() && hit.cause.is_none_or(|cause| cause.by_chance)
}

/// How often each unexplained fault showed on one target.
#[derive(Default)]
pub(super) struct Recurrence(HashMap<Fault, usize>);

impl Recurrence {
    pub fn count(&mut self, hit: &Hit, times: usize) {
        for fault in faults(hit).filter(|_| may_be_chance(hit)) {
            *self.0.entry(fault).or_default() += times;
        }
    }

    /// Whether `hit` showed once at its place, and does not keep coming back elsewhere either.
    pub fn is_chance(&self, hit: &Hit) -> bool {
        may_be_chance(hit)
            && hit.rate.is_one_off()
            && faults(hit).all(|fault| self.0.get(&fault).is_none_or(|times| *times < KEEPS_COMING_BACK))
    }
}
