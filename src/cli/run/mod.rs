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
use crate::gate::{self, Standard};
use crate::golden::{Golden, Volatile};
use crate::image::Container;
use crate::judge::Severity;
use crate::replay::Options;
use crate::scenario::{Corpus, Folder, Scenario};
use crate::transcript::Stop;
use crate::verdict::{self, Case, NoVerdict, Run, Skip, Terms, Verdict, Waiver, WaiverFile, Warning};
use crate::wire::Limits;
use crate::yaml;
use outputs::Outputs;
use progress::Progress;
use startup::Startup;
use targets::Servers;

pub async fn run(mut args: Args, limits: Limits) -> Outcome {
    let config = args.configure()?;
    let corpus = args.select.load()?;
    let waivers = own_waivers(&args, &config)?;
    let (mut target, baseline) = (Servers::target(&args, limits)?, Servers::baseline(&args, limits)?);
    let mut warnings = warnings::about_goldens(&args, &corpus)?;
    warnings.extend(warnings::about_servers(&args, &config, &corpus, &target, baseline.as_ref()));
    let Corpus { selected, mut unselected } = corpus;
    let disposable = target.are_disposable() && baseline.as_ref().is_none_or(Servers::are_disposable);
    check_something_runs(&selected, &args, disposable)?;

    let progress = Progress::new(selected.len() * target.destinations.len());
    let container = Arc::default();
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

    // No run covers what the file itself leaves out, so a waiver for that alone is stale.
    let gated = select::selection(&config.filters, &config.clients);
    unselected.retain(|id| gated.takes(id));
    let terms = Terms {
        fail_on: args.fail_on.unwrap_or(Severity::Drift),
        waivers,
        granted: if target.builtin.is_some() { WaiverFile::of_reference().waivers } else { Vec::new() },
        is_selection: !args.select.clients.is_empty() || !args.select.filters.is_empty(),
        unselected,
        allow_failed_set_up: args.allow_failed_setup,
        now: SystemTime::now(),
    };
    let cases = cases(selected, &args, disposable)?;
    let outputs = Outputs::open(&args.outputs)?;
    if let Some(warning) = warnings::about_comparison(&args, &target, baseline.as_ref()).await {
        console::tell(format!("warning: {warning}"));
        warnings.push(warning);
    }
    let runs = play(&cases, &mut target, baseline.as_ref(), &args, &options, &terms, &container).await;
    drop(progress);
    if let Some(container) = container.get() {
        warnings.extend(container.remove().await.err().map(Warning::Setting));
    }
    if args.update {
        for warning in &warnings {
            console::tell(format!("warning: {warning}"));
        }
        let folder = args.golden.unwrap_or("golden".into());
        return update::write(&runs[0], &folder, args.accept, target.builtin.is_some());
    }

    let baseline = baseline.map(|servers| servers.destinations[0].name.clone());
    let outcome = verdict::decide(&runs, baseline, warnings, &terms);
    outputs.write(&outcome, args.verbose)?;
    exit_for(&outcome)
}

fn exit_for(outcome: &verdict::Outcome) -> Outcome {
    match &outcome.no_verdict {
        Some(NoVerdict::Stopped(stop)) => Err(fatal(stop)),
        Some(reason) => Err(Fatal::no_verdict(reason)),
        None if outcome.verdict == Verdict::Compatible => Ok(Exit::Success),
        None => Ok(Exit::Incompatible),
    }
}

/// One run for each replica that was tried, and never none: a server that does not come up gets a report too.
async fn play(
    cases: &[Arc<Case>],
    target: &mut Servers,
    baseline: Option<&Servers>,
    args: &Args,
    options: &Options,
    terms: &Terms,
    container: &OnceLock<Container>,
) -> Vec<Run> {
    let startup = Startup { args, container, interrupted: &options.interrupted };
    let _running = match startup.run(target, baseline).await {
        Ok(running) => running,
        Err(stop) => return vec![Run { stop: Some(stop), ..Run::new(&target.destinations[0].name, cases) }],
    };
    let standard = match baseline {
        Some(servers) => Standard::Baseline(&servers.destinations[0]),
        None if args.update => Standard::Update,
        None => Standard::Goldens,
    };
    let mut runs: Vec<Run> = Vec::new();
    for replica in target.destinations.iter().take(if args.update { 1 } else { usize::MAX }) {
        if !*options.interrupted.borrow() || runs.iter().all(|run| run.stop.is_none()) {
            runs.push(gate::run(cases, replica, standard, options, terms).await);
        }
    }
    if let Some(container) = container.get() {
        let Run { target, stop, warnings, .. } = &mut runs[0];
        // They go with the container.
        warnings.retain(|warning| !matches!(warning, Warning::Leftover { server, .. } if server == target));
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
            reasons.try_fold(None, |_, scenario| Skip::by_options(scenario, args.read_only, disposable).map(Some));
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
    let golden_of = |scenario: &Scenario| {
        if Skip::by_options(scenario, args.read_only, disposable).is_some() {
            Ok(None)
        } else if args.update || args.baseline.is_some() {
            // It only tells which steps should succeed, so the run can do without.
            Ok(Golden::load(&folder, scenario).or_else(|_| Golden::load(&Golden::shipped(), scenario)).ok())
        } else {
            Golden::load(&folder, scenario).map(Some)
        }
    };
    let goldens = yaml::read_all(&selected, golden_of)?;
    Ok(selected.into_iter().zip(goldens).map(|(scenario, golden)| Arc::new(Case { scenario, golden })).collect())
}

pub fn fatal(stop: &Stop) -> Fatal {
    if matches!(stop, Stop::Scenario(_)) { Fatal::bad_input(stop) } else { Fatal::no_verdict(stop) }
}
