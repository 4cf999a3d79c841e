//! `compat run --dry-run`: what would be sent.

use std::collections::BTreeMap;

use crate::check::replay;
use crate::check::scenario::{Class, Scenario};
use crate::check::transcript::Stop;
use crate::commands::testbed::Testbed;
use crate::protocol::idl::Name;

#[derive(Default)]
pub struct DryRun {
    pub reads: usize,
    pub writes: BTreeMap<(Class, Name), usize>,
}

impl DryRun {
    /// An error if the guard would refuse a call.
    pub fn of(scenarios: &[Scenario], testbed: &Testbed) -> Result<Self, Stop> {
        let mut sent = Self::default();
        for scenario in scenarios.iter().filter(|scenario| testbed.skips(scenario).is_none()) {
            replay::dry_run(scenario, &testbed.options, testbed.is_disposable())?;
            for call in scenario.calls().filter(|call| !(testbed.config.read_only && call.is_greeting())) {
                match call.class() {
                    Class::Read => sent.reads += 1,
                    class => *sent.writes.entry((class, call.method.name)).or_default() += 1,
                }
            }
        }
        Ok(sent)
    }
}
