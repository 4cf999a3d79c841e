//! A fault that showed once at its step may still keep coming back elsewhere in the run.

use std::collections::HashMap;

use super::{Found, Run};
use crate::idl::Name;
use crate::judge::Kind;

/// Two races with other users' calls can meet one run. A fault that shows this often is the server's.
const KEEPS_COMING_BACK: usize = 3;

#[derive(PartialEq, Eq, Hash)]
enum Fault {
    At(Name, Kind, Option<String>),
    /// The pin of an error, whichever method gave it.
    Error(String),
}

fn faults(found: &Found) -> Vec<Fault> {
    let mut faults = vec![Fault::At(found.method, found.difference.kind, found.difference.path.clone())];
    if found.difference.contrasts[0].actual.ending().is_some_and(|reply| !reply.is_success()) {
        faults.push(Fault::Error(found.pin()));
    }
    faults
}

/// In how many plays of a run each unexplained fault showed. Plays beside others of the same run do
/// not count, since the run may then have caused the fault itself.
pub(super) struct Recurrence(HashMap<Fault, usize>);

impl Recurrence {
    pub fn of(run: &Run) -> Self {
        let mut in_run = HashMap::new();
        for result in &run.scenarios {
            let mut in_scenario = HashMap::<_, usize>::new();
            for found in result.steps().iter().flat_map(|step| &step.found).filter(|found| found.needs_confirming()) {
                for fault in faults(found) {
                    *in_scenario.entry(fault).or_default() += found.rate.seen_alone;
                }
            }
            for (fault, times) in in_scenario {
                *in_run.entry(fault).or_default() += times;
            }
        }
        Self(in_run)
    }

    /// Whether `found` showed once at its step, and does not keep coming back in the run either.
    pub fn is_chance(&self, found: &Found) -> bool {
        found.needs_confirming()
            && found.rate.is_one_off()
            && faults(found).iter().all(|fault| self.0.get(fault).is_none_or(|times| *times < KEEPS_COMING_BACK))
    }
}
