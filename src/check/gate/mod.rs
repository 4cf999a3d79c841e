//! One run: opens the servers, has `replay` play each scenario as often as `verdict` needs, and closes them.

mod plays;
mod shared_server;
mod suite;
mod unseen;

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock, PoisonError};

pub use plays::PairedPlay;
use shared_server::SharedServer;
pub use suite::run;
pub use unseen::{shows_cause, unseen_steps};

use crate::check::replay::{Destination, Options};
use crate::check::scenario::{Requirement, StepId};
use crate::check::transcript::Stop;
use crate::check::verdict::{Run, ScenarioResult, Terms, Warning};

/// What the target's replies are held to.
#[derive(Clone, Copy)]
pub enum Standard<'a> {
    Goldens,
    Baseline(&'a Destination),
    /// Nothing: they become the goldens.
    Update,
}

/// The servers of a run, with a lease on each until it is closed.
pub struct Gate {
    target: SharedServer,
    baseline: Option<SharedServer>,
    is_update: bool,
    options: Options,
    terms: Terms,
    /// The first reason to stop. No play begins after it.
    stop: OnceLock<Stop>,
    failures_on_baseline: Mutex<BTreeSet<StepId>>,
    /// The scenarios whose play showed more than their goldens tell.
    beyond_goldens: Mutex<BTreeSet<String>>,
}

impl Gate {
    /// If a server cannot be opened, nothing is played, and the run says why.
    pub async fn open(
        target: &Destination,
        standard: Standard<'_>,
        needed: &BTreeSet<Requirement>,
        options: &Options,
        terms: &Terms,
    ) -> Self {
        let mut gate = Self {
            target: SharedServer::new(target, options),
            baseline: if let Standard::Baseline(baseline) = standard {
                Some(SharedServer::new(baseline, options))
            } else {
                None
            },
            is_update: matches!(standard, Standard::Update),
            options: options.clone(),
            terms: terms.clone(),
            stop: OnceLock::new(),
            failures_on_baseline: Mutex::default(),
            beyond_goldens: Mutex::default(),
        };
        for shared in gate.baseline.iter_mut().chain([&mut gate.target]) {
            if let Err(stop) = shared.open(needed).await {
                gate.stop.get_or_init(|| stop);
                break;
            }
        }
        gate.terms = terms.for_target(gate.target.server.profile.is_reference);
        gate
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// How many scenarios may be on one server at once.
    pub fn jobs(&self) -> usize {
        self.options.jobs.max(1)
    }

    /// Gives up the leases, and makes a run of the `scenarios` that went through.
    pub async fn close(self, mut scenarios: Vec<ScenarioResult>) -> Run {
        let target = self.target.server.profile.clone();
        if self.terms.allow_unchecked {
            scenarios.iter_mut().for_each(ScenarioResult::allow_unchecked);
        }
        let baseline_releases = self.baseline.as_ref().map(|baseline| baseline.server.profile.releases.clone());
        let mut warnings = self.target.close().await;
        let beyond_goldens = self.beyond_goldens.into_inner().unwrap_or_else(PoisonError::into_inner);
        if !beyond_goldens.is_empty() {
            warnings.push(Warning::GoldensSayLess(beyond_goldens.into_iter().collect()));
        }
        if let Some(baseline) = self.baseline {
            let failures = self.failures_on_baseline.into_inner().unwrap_or_else(PoisonError::into_inner);
            if !failures.is_empty() {
                let server = baseline.server.profile.name.clone();
                warnings.push(Warning::FailsOnBaseline { server, steps: failures.into_iter().collect() });
            }
            warnings.extend(baseline.close().await);
        }
        Run {
            target: target.name,
            releases: target.releases,
            baseline_releases: baseline_releases.unwrap_or_default(),
            is_reference: target.is_reference,
            settings: target.settings,
            scenarios,
            stop: self.stop.into_inner(),
            warnings,
        }
    }
}
