//! Which probes are played for which clients. It depends only on the clients, the seed and the budget.

use std::cmp::Reverse;

use fastrand::Rng;

use super::action::Probe;
use super::dialect::{Dialect, Script};
use super::{probes, random};
use crate::check::replay::{self, Options};
use crate::check::scenario::Scenario;

/// A probe, and the scenario in which one client plays it.
pub(super) struct Trial<'a> {
    pub dialect: &'a Dialect,
    pub probe: Probe,
    pub script: Script,
}

impl<'a> Trial<'a> {
    /// `None` if the client cannot say the probe, or if the guard would refuse it.
    pub fn of(dialect: &'a Dialect, probe: Probe, name: &str) -> Option<Self> {
        let script = dialect.script(&probe, name)?;
        replay::dry_run(&script.scenario, &Options::default(), false).ok()?;
        Some(Self { dialect, probe, script })
    }

    /// The same client and name, with another probe.
    pub fn varied(&self, probe: Probe) -> Option<Self> {
        let (_, name) = self.script.scenario.id.split_once('/')?;
        Self::of(self.dialect, probe, name)
    }
}

/// The client that sends the most of the engines' methods comes first, and then the one with the most methods.
fn by_breadth<'a>(dialects: &[&'a Dialect]) -> Vec<&'a Dialect> {
    let engines = dialects.iter().filter(|dialect| dialect.client.is_engine());
    let of_engines: Vec<_> = engines.flat_map(|engine| engine.methods()).collect();
    let mut sorted = dialects.to_vec();
    sorted.sort_by_cached_key(|dialect| {
        let methods = dialect.methods();
        Reverse((of_engines.iter().filter(|method| methods.contains(*method)).count(), methods.len()))
    });
    sorted
}

pub struct Schedule<'a> {
    pub(super) trials: Vec<Trial<'a>>,
    calls_left: usize,
}

impl<'a> Schedule<'a> {
    /// Each boundary probe is first played once, by the broadest client that can say it.
    /// The other clients' turns at those probes then alternate with random probes.
    pub fn new(dialects: &[&'a Dialect], seed: u64, calls: usize) -> Self {
        let dialects = by_breadth(dialects);
        let mut schedule = Self { trials: Vec::new(), calls_left: calls };
        let boundaries = probes::at_the_boundaries();
        let mut later_turns = Vec::new();
        for probe in &boundaries {
            let mut turns = dialects.iter().copied();
            if probe.topic == probes::TIDY {
                for dialect in turns {
                    schedule.add(dialect, probe.clone());
                }
            } else if turns.any(|dialect| schedule.add(dialect, probe.clone())) && !probe.is_costly() {
                later_turns.extend(turns.map(|dialect| (dialect, probe)));
            }
        }
        let mut rng = Rng::with_seed(seed);
        rng.shuffle(&mut later_turns);
        // A probe that no client can say costs nothing, so the budget alone would not end this.
        for _ in 0..calls {
            if schedule.calls_left == 0 || dialects.is_empty() {
                break;
            }
            if let Some((dialect, probe)) = later_turns.pop() {
                schedule.add(dialect, probe.clone());
            }
            schedule.add(dialects[rng.usize(..dialects.len())], random::probe(&mut rng));
        }
        schedule
    }

    /// Returns whether the probe was added.
    fn add(&mut self, dialect: &'a Dialect, probe: Probe) -> bool {
        if self.calls_left == 0 {
            return false;
        }
        let name = format!("probe-{}", self.trials.len() + 1);
        let Some(trial) = Trial::of(dialect, probe, &name) else { return false };
        self.calls_left = self.calls_left.saturating_sub(trial.script.scenario.steps.len());
        self.trials.push(trial);
        true
    }

    pub fn scenarios(&self) -> impl Iterator<Item = &Scenario> {
        self.trials.iter().map(|trial| &trial.script.scenario)
    }
}
