//! The options that `run`, `explore` and `scan` all take.

use std::path::PathBuf;
use std::time::Duration;

use super::connect::ConnectArgs;
use super::exit::Fatal;
use super::outputs::{Output, Outputs};
use super::progress::Progress;
use super::repeated;
use crate::causes::Action;
use crate::check::judge::Severity;
use crate::commands::config::{Config, values};
use crate::commands::testbed::Testbed;

#[derive(Debug, clap::Args)]
pub struct SharedArgs {
    /// A file of waivers, besides those in the configuration
    #[arg(long, value_name = "FILE")]
    waivers: Option<PathBuf>,
    /// Steps of the plan that your clients have taken, such as spark-prunes; what those avoid is no finding
    #[arg(long, value_name = "STEP", value_delimiter = ',', value_parser = values::taken)]
    taken: Vec<&'static Action>,
    /// The lowest severity that counts as incompatible: break or drift [default: drift]
    #[arg(long, value_name = "SEVERITY", value_parser = values::fail_on)]
    fail_on: Option<Severity>,
    /// At most this many calls a second to each server
    #[arg(long, value_name = "N", value_parser = values::rate, help_heading = "Safety")]
    max_rate: Option<f64>,
    /// The catalog to work in [default: that of --hive-site, or else each server's default one]
    #[arg(long, value_name = "NAME")]
    catalog: Option<String>,
    /// The release of Hive that the target is like, where its methods do not tell that, as on some forks
    #[arg(long, value_name = "RELEASE", value_parser = values::release)]
    target_release: Option<&'static str>,
    /// The same for a server that is the baseline
    #[arg(long, value_name = "RELEASE", value_parser = values::release)]
    baseline_release: Option<&'static str>,
    /// Wait for servers that are still starting, for 120 seconds if no time such as 90 or 5m follows
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, num_args = 0..=1, default_missing_value = "120")]
    wait: Option<Duration>,

    /// text (the default), json, csv, html, junit, markdown or github; F=FILE writes a file; may be repeated
    #[arg(long = "format", value_name = "F[=FILE]", help_heading = "Output")]
    outputs: Vec<Output>,
    /// Show harmless differences, and every symptom and object of each cause
    #[arg(long, short, help_heading = "Output")]
    verbose: bool,

    #[command(flatten)]
    connect: ConnectArgs,
}

impl SharedArgs {
    /// Adds these options to those that were `given`, and takes the rest from the configuration.
    pub fn configure(&mut self, given: Config) -> Result<Config, Fatal> {
        let Self { fail_on, max_rate, wait, target_release, baseline_release, .. } = *self;
        let (waiver_file, catalog) = (self.waivers.clone(), self.catalog.clone());
        let given = Config { taken: self.taken.clone(), target_release, baseline_release, ..given };
        let config = self.connect.configure(Config { waiver_file, fail_on, max_rate, catalog, wait, ..given })?;
        if self.outputs.iter().any(Output::has_file) {
            self.check_reports_spare(&[self.connect.files(), config.inputs()].concat())?;
        }
        Ok(config)
    }

    pub fn check_reports_spare(&self, inputs: &[PathBuf]) -> Result<(), Fatal> {
        self.outputs.iter().try_for_each(|output| output.check_it_spares(inputs))
    }

    /// One that shows its progress, and heeds signals.
    pub fn testbed(&self, config: Config) -> Result<(Testbed, Progress), Fatal> {
        let limits = config.limits;
        let mut testbed = Testbed::new(config, &|address| self.connect.endpoints(address, limits))?;
        testbed.terms.fix_arguments = repeated::options();
        let progress = Progress::new();
        testbed.options.observer = progress.observer(testbed.config.trace, testbed.options.volatile.clone());
        testbed.options.interrupted = progress.interruption(testbed.container.clone(), !testbed.config.read_only);
        Ok((testbed, progress))
    }

    pub fn outputs(&self) -> Result<Outputs, Fatal> {
        Outputs::open(&self.outputs, self.verbose)
    }
}
