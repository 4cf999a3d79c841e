//! The servers of `run`, `explore` and `scan`, with the options and the terms of what is played on them.

mod same_server;
mod servers;
mod startup;

use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use same_server::is_same_server;
pub use servers::{Resolver, Servers, start_builtin};
use startup::Startup;

use super::config::Config;
use super::exit::Fatal;
use super::image::{Container, Started};
use crate::check::golden::Volatile;
use crate::check::judge::Severity;
use crate::check::replay::{Destination, Options};
use crate::check::scenario::Scenario;
use crate::check::transcript::Stop;
use crate::check::verdict::{self, Case, Outcome, Run, Skip, Terms, WaiverFile, Warning};
use crate::text::files;

pub struct Testbed {
    pub config: Config,
    pub target: Servers,
    pub baseline: Option<Servers>,
    pub options: Options,
    pub terms: Terms,
    pub warnings: Vec<Warning>,
    /// Set before a container is created, for whoever has to remove it.
    pub container: Arc<OnceLock<Container>>,
}

impl Testbed {
    /// Sends nothing yet.
    pub fn new(config: Config, resolve: Resolver<'_>) -> Result<Self, Fatal> {
        let mut waivers = config.waivers.clone();
        if let Some(file) = &config.waiver_file {
            let text = files::read_text(file, config.limits.file_bytes)?;
            waivers.extend(WaiverFile::parse(&file.display().to_string(), &text)?.waivers);
        }
        check_target_is_named(&config)?;
        let target = Servers::target(&config, resolve)?.of_release(config.target_release);
        let baseline = Servers::baseline(&config, resolve)?.map(|servers| servers.of_release(config.baseline_release));
        let usual_jobs = if target.builtin.is_some() && baseline.is_none() && !config.trace { 16 } else { 1 };
        let usual = Options::default();
        let options = Options {
            user: config.user.clone().unwrap_or(usual.user),
            warehouse: config.warehouse.clone(),
            catalog: config.catalog.clone(),
            read_only: config.read_only,
            jobs: config.jobs.map_or(usual_jobs, usize::from),
            calls_per_second: config.max_rate,
            volatile: if config.volatile.is_empty() { usual.volatile } else { Volatile::with(&config.volatile) },
            ..usual
        };
        let terms = Terms {
            fail_on: config.fail_on.unwrap_or(Severity::Drift),
            waivers,
            granted: config.taken.iter().copied().flat_map(verdict::waivers_of_taken).collect(),
            is_selection: !config.clients.is_empty() || !config.filters.is_empty(),
            stated_release: config.target_release,
            allow_unchecked: config.allow_unchecked,
            allow_failed_set_up: config.allow_failed_setup,
            ..Terms::at(SystemTime::now())
        };
        let testbed =
            Self { config, target, baseline, options, terms, warnings: Vec::new(), container: Arc::default() };
        testbed.check_servers_differ()?;
        Ok(testbed)
    }

    fn check_servers_differ(&self) -> Result<(), Stop> {
        let baselines = self.baseline.iter().flat_map(|baseline| &baseline.destinations);
        for baseline in baselines.filter(|_| self.target.image.is_none()) {
            let is_same = |it: &&Destination| {
                it.name == baseline.name && self.target.builtin.is_some()
                    || is_same_server(&it.endpoint, &baseline.endpoint)
            };
            if let Some(target) = self.target.destinations.iter().find(is_same) {
                return Err(Stop::Unanswerable(format!(
                    "the target {} and the baseline {} are the same server, so they cannot differ; give today's \
                     server as --baseline, and the new one as --target",
                    target.name, baseline.name
                )));
            }
        }
        Ok(())
    }

    pub fn is_disposable(&self) -> bool {
        self.target.are_disposable() && self.baseline.as_ref().is_none_or(Servers::are_disposable)
    }

    /// Why the options keep `scenario` from being played, if they do.
    pub fn skips(&self, scenario: &Scenario) -> Option<Skip> {
        Skip::by_options(scenario, self.config.read_only, self.is_disposable())
    }

    pub fn baseline(&self) -> Option<&Destination> {
        self.baseline.as_ref().map(|servers| &servers.destinations[0])
    }

    /// Gets the servers to the point where they answer. A container runs while what this returns is kept.
    pub async fn start_servers(&mut self) -> Result<Option<Started>, Stop> {
        let startup = Startup { config: &self.config, container: &self.container, options: &self.options };
        let started = startup.run(&mut self.target, self.baseline.as_ref()).await?;
        // A name may resolve only once its server is up.
        self.config.wait.map(|_| self.check_servers_differ()).transpose()?;
        Ok(started)
    }

    /// Starts the servers, and has `play` make a run on each replica of the target. A server that does not
    /// come up gets a run too, in which the `cases` are unfinished.
    pub async fn play_on_each_replica(
        &mut self,
        cases: &[Arc<Case>],
        mut play: impl AsyncFnMut(&Self, &Destination) -> Run,
    ) -> Vec<Run> {
        let started = self.start_servers().await;
        let mut runs: Vec<Run> = Vec::new();
        if let Err(stop) = &started {
            runs.push(Run { stop: Some(stop.clone()), ..Run::new(&self.target.destinations[0].name, cases) });
        } else {
            for replica in &self.target.destinations {
                if !*self.options.interrupted.borrow() || runs.iter().all(|run| run.stop.is_none()) {
                    runs.push(play(self, replica).await);
                }
            }
            if let Some(container) = self.container.get() {
                account_for_container(container, &mut runs[0]).await;
            }
        }
        drop(started);
        if let Some(container) = self.container.get() {
            self.warnings.extend(container.remove().await.err().map(|error| Warning::Setting(error.to_string())));
        }
        runs
    }

    pub fn decide(self, runs: &[Run]) -> Outcome {
        let baseline = self.baseline().map(|baseline| baseline.name.clone());
        verdict::decide(runs, baseline, self.warnings, &self.terms)
    }
}

/// The built-in server is the default only where nothing shows that a real one was meant.
fn check_target_is_named(config: &Config) -> Result<(), Fatal> {
    let problem = match (&config.baseline, &config.file) {
        _ if config.target.is_some() || config.image.is_some() || config.hive_site.is_some() => return Ok(()),
        (Some(_), _) => "there is a baseline, but no target".into(),
        (None, Some(file)) => format!("{} names no target", file.display()),
        (None, None) => return Ok(()),
    };
    Err(Fatal::bad_input(format!("{problem}; add --target HOST:PORT, or --target builtin for the built-in metastore")))
}

/// What is left in a container goes with it, and one that has ended explains a stop.
async fn account_for_container(container: &Container, run: &mut Run) {
    let Run { target, stop, warnings, .. } = run;
    warnings.retain(|warning| !matches!(warning, Warning::Leftover { server, .. } if server == target));
    if let Some(Stop::Server(problem)) = stop
        && let Some(ending) = container.ending().await
    {
        *problem = container.with_log(&format!("{ending}: {problem}")).await;
    }
}
