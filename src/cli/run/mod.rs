//! `compat run`

mod args;
mod dry_run;
mod inputs;
mod outputs;
mod progress;
mod startup;
mod targets;
mod update;
mod warnings;

use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

pub use args::Args;

use super::exit::{Exit, Fatal, Outcome};
use super::{console, select};
use crate::config::Config;
use crate::golden::{Golden, Volatile};
use crate::image::Container;
use crate::judge::{Severity, Waiver, WaiverFile};
use crate::replay::{self, Case, Options, Run, ScenarioResult, Status, Stop};
use crate::report::{Context, Report, Verdict};
use crate::scenario::{Corpus, Folder, Scenario};
use crate::wire::Limits;
use crate::yaml;
use outputs::Outputs;
use progress::Progress;
use startup::Startup;
use targets::Servers;

pub async fn run(mut args: Args, limits: Limits) -> Outcome {
    let config = args.configure()?;
    let corpus = args.select.load()?;
    let mut waivers = own_waivers(&args, &config)?;
    let (mut target, baseline) = (Servers::target(&args, limits)?, Servers::baseline(&args, limits)?);
    let mut warnings = warnings::about_goldens(&args, &corpus)?;
    warnings.extend(warnings::about_servers(&args, &config, &corpus, &target, baseline.as_ref()));
    let Corpus { selected, mut unselected } = corpus;
    let disposable = target.are_disposable() && baseline.as_ref().is_none_or(Servers::are_disposable);
    check_something_runs(&selected, &args, disposable)?;

    let (progress, container) = (Progress::new(selected.len() * target.destinations.len()), Arc::default());
    let volatile = if config.volatile.is_empty() { Volatile::shipped() } else { Volatile::with(&config.volatile) };
    let options = Options {
        user: args.connect.user().map_or(Options::default().user, Into::into),
        warehouse: args.warehouse.clone(),
        catalog: args.catalog.clone(),
        read_only: args.read_only,
        jobs: args
            .jobs
            .map_or(if target.builtin.is_some() && baseline.is_none() && !args.trace { 16 } else { 1 }, usize::from),
        calls_per_second: args.max_rate,
        observer: progress.observer(args.trace, volatile.clone()),
        interrupted: progress.interruption(Arc::clone(&container)),
        volatile,
    };
    if args.dry_run {
        return dry_run::show(&selected, &options, disposable);
    }

    let cases = cases(selected, &args, disposable)?;
    let outputs = Outputs::open(&args.outputs)?;
    let runs = play(&cases, &mut target, baseline.as_ref(), &args, &options, &container).await;
    drop(progress);
    if let Some(container) = container.get() {
        warnings.extend(container.remove().await.err());
    }
    if args.update {
        warnings.iter().for_each(|warning| console::tell(format!("warning: {warning}")));
        let folder = args.golden.unwrap_or("golden".into());
        return update::write(&runs[0], &folder, args.accept, target.builtin.is_some());
    }

    // No run covers what the file itself leaves out, so a waiver for that alone is stale.
    let gated = select::selection(&config.filters, &config.clients);
    unselected.retain(|id| gated.takes(id));
    let own = waivers.len();
    if target.builtin.is_some() {
        waivers.extend(WaiverFile::of_reference().waivers);
    }
    let context = Context {
        baseline: baseline.map(|servers| servers.destinations[0].name.clone()),
        fail_on: args.fail_on.unwrap_or(Severity::Drift),
        waivers: &waivers,
        must_match: own,
        unselected: &unselected,
        warnings,
        now: SystemTime::now(),
    };
    let report = Report::new(&runs, context);
    outputs.write(&report, args.verbose)?;
    runs.iter().try_for_each(stopped)?;
    match report.verdict {
        Verdict::Compatible => Ok(Exit::Success),
        Verdict::Incompatible => Ok(Exit::Incompatible),
        Verdict::Inconclusive => Err(Fatal::no_verdict(report.error.unwrap_or_default())),
    }
}

/// One run for each replica that was tried, and never none: a server that does not come up gets a report too.
async fn play(
    cases: &[Arc<Case>],
    target: &mut Servers,
    baseline: Option<&Servers>,
    args: &Args,
    options: &Options,
    container: &OnceLock<Container>,
) -> Vec<Run> {
    let startup = Startup { args, container, interrupted: &options.interrupted };
    let _running = match startup.run(target, baseline).await {
        Ok(running) => running,
        Err(stop) => {
            let unfinished = |case: &Arc<Case>| ScenarioResult { case: case.clone(), status: Status::Unfinished };
            let (target, scenarios) = (target.destinations[0].name.clone(), cases.iter().map(unfinished).collect());
            return vec![Run { target, scenarios, stop: Some(stop), leftovers: Vec::new(), repeats: Vec::new() }];
        }
    };
    let baseline = baseline.map(|servers| &servers.destinations[0]);
    let mut runs: Vec<Run> = Vec::new();
    for replica in target.destinations.iter().take(if args.update { 1 } else { usize::MAX }) {
        if !*options.interrupted.borrow() || runs.iter().all(|run| run.stop.is_none()) {
            runs.push(replay::replay(cases, replica, baseline, options).await);
        }
    }
    if let Some(container) = container.get() {
        let Run { target, stop, leftovers, .. } = &mut runs[0];
        // They go with the container.
        leftovers.retain(|left| !left.starts_with(&format!("{target}: ")));
        if let Some(Stop::Server(problem)) = stop
            && let Some(ending) = container.ending().await
        {
            *problem = container.with_log(&format!("{ending}: {problem}")).await;
        }
    }
    runs
}

fn own_waivers(args: &Args, config: &Config) -> Result<Vec<Waiver>, Fatal> {
    let mut waivers = config.waivers.clone();
    if let Some(file) = &args.waivers {
        waivers.extend(WaiverFile::parse(&file.display().to_string(), &yaml::read_text(file)?)?.waivers);
    }
    Ok(waivers)
}

/// All of a selection, or all of a client that was asked for, may not be left out unnoticed.
fn check_something_runs(selected: &[Scenario], args: &Args, disposable: bool) -> Result<(), Fatal> {
    let asked = args.select.selection().clients;
    for client in asked.iter().map(Some).chain([None]) {
        let mut reasons = selected.iter().filter(|scenario| client.is_none_or(|name| name == scenario.client.name));
        let all =
            reasons.try_fold(None, |_, scenario| replay::left_out(scenario, args.read_only, disposable).map(Some));
        if let Some(reason) = all.flatten() {
            let whose = client.map(|name| format!(" of {name}")).unwrap_or_default();
            let also = if args.baseline.is_some() && !args.read_only { " and --disposable-baseline" } else { "" };
            return Err(Fatal::bad_input(format!("every selected scenario{whose} is left out: {reason}{also}")));
        }
    }
    Ok(())
}

/// Loads every golden that the run needs, so that a broken one shows before anything is sent.
fn cases(selected: Vec<Scenario>, args: &Args, disposable: bool) -> Result<Vec<Arc<Case>>, Fatal> {
    let folder = args.golden.clone().map_or_else(Golden::shipped, Folder::Disk);
    let is_needed = |scenario: &Scenario| {
        !args.update && args.baseline.is_none() && replay::left_out(scenario, args.read_only, disposable).is_none()
    };
    let goldens =
        yaml::read_all(&selected, |scenario| is_needed(scenario).then(|| Golden::load(&folder, scenario)).transpose())?;
    Ok(selected.into_iter().zip(goldens).map(|(scenario, golden)| Arc::new(Case { scenario, golden })).collect())
}

pub fn fatal(stop: &Stop) -> Fatal {
    if matches!(stop, Stop::Scenario(_)) { Fatal::bad_input(stop) } else { Fatal::no_verdict(stop) }
}

fn stopped(run: &Run) -> Result<(), Fatal> {
    run.stop.as_ref().map_or(Ok(()), |stop| Err(fatal(stop)))
}
