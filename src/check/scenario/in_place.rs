//! Replaying the recording of a job that only read on the very objects that it read.

use super::{Scenario, Step, Variable, escape};
use crate::protocol::idl::Data;

/// The connection of the steps by which a recording rebuilds what its job found in place.
pub const SET_UP_CONNECTION: &str = "setup";

impl Step {
    /// Whether it makes an object that the recorded job found in place.
    pub fn is_set_up(&self) -> bool {
        self.connection == SET_UP_CONNECTION
    }
}

impl Scenario {
    /// Leaves the set-up out and puts the recorded databases back, for a run that may not write.
    /// Changes nothing if the header names no databases.
    pub fn use_recorded_databases(&mut self) {
        let Some(recorded) = self.recorded.as_mut().filter(|recorded| !recorded.databases.is_empty()) else { return };
        let endings = std::mem::take(&mut recorded.endings);
        for (index, mut step) in std::mem::take(&mut self.steps).into_iter().enumerate() {
            if step.is_set_up() {
                continue;
            }
            for call in std::iter::once(&mut step.call).chain(&mut step.fallback) {
                for (_, value) in call.args.iter_mut() {
                    put_back(&recorded.databases, value);
                }
            }
            recorded.endings.extend(endings.get(&index).map(|ending| (self.steps.len(), *ending)));
            self.steps.push(step);
        }
    }
}

/// The other variables stay as they are.
fn put_back(databases: &[String], data: &mut Data) {
    if let Data::Text(text) = data {
        for (name, number) in databases.iter().zip(1..=Variable::MOST_DATABASES) {
            for (spelling, upper) in [(name.clone(), false), (name.to_uppercase(), true)] {
                *text = text.replace(&Variable::Database { number, upper }.to_string(), &escape(&spelling)).into();
            }
        }
    }
    data.for_each_child_mut(|child| put_back(databases, child));
}
