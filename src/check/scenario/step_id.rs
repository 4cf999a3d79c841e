use std::fmt;

use serde::{Serialize, Serializer};

use super::Scenario;

/// One step of one scenario, written `spark-3.5/tables#7`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StepId {
    pub scenario: String,
    /// Counted from 1.
    pub number: usize,
}

impl Scenario {
    pub fn step_id(&self, index: usize) -> StepId {
        StepId { scenario: self.id.clone(), number: index + 1 }
    }
}

impl fmt::Display for StepId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}#{}", self.scenario, self.number)
    }
}

impl Serialize for StepId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
