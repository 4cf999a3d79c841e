//! `compat run`: plays the selected scenarios on each replica of the target.

mod dry_run;
mod tokens;
mod update;
mod warnings;

use std::sync::Arc;

pub use dry_run::DryRun;
pub use update::Update;

use super::config::load_scenarios;
use super::exit::Fatal;
use super::testbed::Testbed;
use crate::check::gate::{self, Standard};
use crate::check::golden::Golden;
use crate::check::replay::{Destination, Event};
use crate::check::scenario::{Folder, Scenario};
use crate::check::verdict::{Case, Run, Skip, Warning};
use crate::text::files;

/// Also tells the `testbed` what was not selected, and what is odd about the options.
pub fn select(testbed: &mut Testbed) -> Result<Vec<Scenario>, Fatal> {
    let mut corpus = load_scenarios(&testbed.config)?;
    if testbed.config.read_only {
        corpus.selected.iter_mut().for_each(Scenario::use_recorded_databases);
    }
    let sentences = [warnings::about_goldens(&testbed.config, &corpus)?, warnings::about_servers(testbed, &corpus)];
    testbed.warnings.extend(sentences.into_iter().flatten().map(Warning::Setting));
    check_something_runs(&corpus.selected, testbed)?;
    // No run covers what the file itself leaves out, so a waiver for that alone is stale.
    corpus.unselected.retain(|id| testbed.config.gated.takes(id));
    testbed.terms.unselected = corpus.unselected;
    Ok(corpus.selected)
}

/// All of a selection, or all of a client that was asked for, may not be left out unnoticed.
fn check_something_runs(selected: &[Scenario], testbed: &Testbed) -> Result<(), Fatal> {
    let config = &testbed.config;
    for client in config.selection().clients.iter().map(Some).chain([None]) {
        let mut own = selected.iter().filter(|scenario| client.is_none_or(|name| name == scenario.client.name));
        if let Some(reason) = own.try_fold(None, |_, scenario| testbed.skips(scenario).map(Some)).flatten() {
            let whose = client.map(|name| format!(" of {name}")).unwrap_or_default();
            let also = if config.baseline.is_some() && !config.read_only { " and --disposable-baseline" } else { "" };
            return Err(Fatal::bad_input(format!("every selected scenario{whose} is left out: {reason}{also}")));
        }
    }
    Ok(())
}

/// Loads every golden that the run needs, so that a broken one shows before anything is sent.
pub fn cases(selected: Vec<Scenario>, testbed: &Testbed) -> Result<Vec<Arc<Case>>, Fatal> {
    let config = &testbed.config;
    let folder =
        config.golden.as_ref().map_or_else(Golden::shipped, |path| Folder::on_disk(path, config.limits.file_bytes));
    let is_disposable = testbed.is_disposable();
    let golden_of = |scenario: &Scenario| {
        if Skip::by_options(scenario, config.read_only, is_disposable).is_some() {
            Ok(None)
        } else if config.update || config.baseline.is_some() {
            // It only tells which steps should succeed, so the run can do without.
            Ok(Golden::load(&folder, scenario).or_else(|_| Golden::load(&Golden::shipped(), scenario)).ok())
        } else {
            Golden::load(&folder, scenario).map(Some)
        }
    };
    let goldens = files::read_all(&selected, golden_of)?;
    Ok(selected.into_iter().zip(goldens).map(|(scenario, golden)| Arc::new(Case { scenario, golden })).collect())
}

/// One run for each replica. Goldens are taken from the first alone.
pub async fn play(cases: &[Arc<Case>], testbed: &mut Testbed) -> Vec<Run> {
    if testbed.config.update {
        testbed.target.destinations.truncate(1);
    }
    let played = cases.iter().filter(|case| testbed.skips(&case.scenario).is_none());
    (testbed.options.observer)(Event::Listed(played.count() * testbed.target.destinations.len()));
    let play = async |testbed: &Testbed, target: &Destination| {
        let standard = match testbed.baseline() {
            Some(baseline) => Standard::Baseline(baseline),
            None if testbed.config.update => Standard::Update,
            None => Standard::Goldens,
        };
        gate::run(cases, target, standard, &testbed.options, &testbed.terms).await
    };
    let mut runs = testbed.play_on_each_replica(cases, play).await;
    tokens::check(&mut runs, testbed).await;
    runs
}
