//! Puts a list of scenarios through a gate, as many at once as its options allow.

use std::sync::Arc;

use futures_util::StreamExt;

use super::plays::must_run_alone;
use super::{Gate, Standard};
use crate::check::replay::{Destination, Event, Options};
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::{Case, Run, ScenarioResult, Skip, Status, Terms};

/// Opens a gate, puts `cases` through it, and closes it.
pub async fn run(
    cases: &[Arc<Case>],
    target: &Destination,
    standard: Standard<'_>,
    options: &Options,
    terms: &Terms,
) -> Run {
    let is_disposable = match standard {
        Standard::Baseline(baseline) => target.disposable && baseline.disposable,
        Standard::Goldens | Standard::Update => target.disposable,
    };
    let mut results = Run::new(&target.name, cases).scenarios;
    let mut pending = Vec::new();
    for (index, result) in results.iter_mut().enumerate() {
        match Skip::by_options(&result.case.scenario, options.read_only, is_disposable) {
            Some(skip) => result.status = Status::Skipped(skip),
            None => pending.push(index),
        }
    }
    if options.jobs > 1 {
        // The longest first, so that none is left to finish by itself.
        pending.sort_by_key(|index| std::cmp::Reverse(cases[*index].scenario.steps.len()));
    }
    pending.sort_by_cached_key(|index| must_run_alone(&cases[*index].scenario));

    let needed = pending.iter().flat_map(|index| &cases[*index].scenario.requires).copied().collect();
    let mut options = options.clone();
    // A golden must serve whichever clients a later run has.
    if let Standard::Update = standard {
        options.readers.extend(Client::all_known());
    }
    options.readers.extend(cases.iter().map(|case| case.scenario.client));
    options.readers.sort_by_key(|client| client.rank());
    options.readers.dedup();
    let gate = Arc::new(Gate::open(target, standard, &needed, &options, terms).await);
    play_all(&gate, &mut results, pending).await;
    Arc::into_inner(gate).expect("every play has ended").close(results).await
}

async fn play_all(gate: &Arc<Gate>, results: &mut [ScenarioResult], pending: Vec<usize>) {
    let cases: Vec<_> = pending.into_iter().map(|index| (index, Arc::clone(&results[index].case))).collect();
    let start = |(index, case): (usize, Arc<Case>)| {
        let gate = Arc::clone(gate);
        tokio::spawn(async move { (index, gate.try_case(&case).await) })
    };
    let mut running = futures_util::stream::iter(cases).map(start).buffer_unordered(gate.jobs());
    while let Some(finished) = running.next().await {
        match finished {
            Ok((index, status)) => {
                (gate.options.observer)(Event::Finished(&results[index].case.scenario));
                results[index].status = status;
            }
            Err(fault) => {
                gate.stop.get_or_init(|| Stop::Server(format!("a fault in compat itself: {fault}")));
            }
        }
    }
}
