//! One run: opens the servers, has `replay` play each scenario as often as `verdict` needs, and closes them.

mod trial;

use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::StreamExt;
use trial::Bench;

use crate::replay::{Destination, Event, Options, Server};
use crate::scenario::Requirement;
use crate::transcript::Stop;
use crate::verdict::{Case, Run, Skip, Status, Terms, Warning};

/// What the target's replies are held to.
#[derive(Clone, Copy)]
pub enum Standard<'a> {
    Goldens,
    Baseline(&'a Destination),
    /// Nothing: they become the goldens.
    Update,
}

/// Servers that are open, with a lease on each, until [`close`](Self::close) is called.
pub struct Gate {
    bench: Arc<Bench>,
    options: Options,
    is_disposable: bool,
}

/// Opens a gate, puts `cases` through it, and closes it.
pub async fn run(
    cases: &[Arc<Case>],
    target: &Destination,
    standard: Standard<'_>,
    options: &Options,
    terms: &Terms,
) -> Run {
    let is_played = |case: &&Arc<Case>| {
        Skip::by_options(&case.scenario, options.read_only, is_disposable(target, standard)).is_none()
    };
    let needed = cases.iter().filter(is_played).flat_map(|case| &case.scenario.requires).copied().collect();
    let gate = Gate::open(target, standard, &needed, options, terms).await;
    let mut run = gate.play(cases).await;
    run.warnings = gate.close().await;
    run
}

fn is_disposable(target: &Destination, standard: Standard<'_>) -> bool {
    match standard {
        Standard::Baseline(baseline) => target.disposable && baseline.disposable,
        Standard::Goldens | Standard::Update => target.disposable,
    }
}

impl Gate {
    /// If a server cannot be opened, each [`play`](Self::play) says why.
    pub async fn open(
        target: &Destination,
        standard: Standard<'_>,
        needed: &BTreeSet<Requirement>,
        options: &Options,
        terms: &Terms,
    ) -> Self {
        let mut bench = Bench::new(Server::new(target.clone(), options.clone()), options, terms);
        match standard {
            Standard::Goldens => {}
            Standard::Baseline(baseline) => bench.baseline = Some(Server::new(baseline.clone(), options.clone())),
            Standard::Update => bench.is_update = true,
        }
        for server in bench.baseline.iter_mut().chain([&mut bench.target]) {
            if let Err(stop) = server.open(needed).await {
                bench.stop.get_or_init(|| stop);
                break;
            }
        }
        Self { bench: Arc::new(bench), options: options.clone(), is_disposable: is_disposable(target, standard) }
    }

    /// The run's warnings come from [`close`](Self::close).
    pub async fn play(&self, cases: &[Arc<Case>]) -> Run {
        let mut run = Run::new(&self.bench.target.profile.name, cases);
        let mut pending = Vec::new();
        for (index, result) in run.scenarios.iter_mut().enumerate() {
            match Skip::by_options(&result.case.scenario, self.options.read_only, self.is_disposable) {
                Some(skip) => result.status = Status::Skipped(skip),
                None => pending.push(index),
            }
        }
        if self.options.jobs > 1 {
            // The longest first, so that none is left to finish by itself.
            pending.sort_by_key(|index| std::cmp::Reverse(cases[*index].scenario.steps.len()));
        }
        pending.sort_by_key(|index| trial::must_run_alone(&cases[*index].scenario));

        let start = |index: usize| {
            let bench = Arc::clone(&self.bench);
            let case = Arc::clone(&cases[index]);
            tokio::spawn(async move { (index, bench.try_case(&case).await) })
        };
        let mut running = futures_util::stream::iter(pending).map(start).buffer_unordered(self.options.jobs.max(1));
        while let Some(finished) = running.next().await {
            match finished {
                Ok((index, status)) => {
                    (self.options.observer)(Event::Finished(&cases[index].scenario));
                    run.scenarios[index].status = status;
                }
                Err(fault) => {
                    self.bench.stop.get_or_init(|| Stop::Server(format!("a fault in compat itself: {fault}")));
                }
            }
        }
        run.stop = self.bench.stop.get().cloned();
        run
    }

    /// Gives up the leases, and returns all that there is to warn of.
    pub async fn close(self) -> Vec<Warning> {
        Arc::into_inner(self.bench).expect("every play has ended").close().await
    }
}
