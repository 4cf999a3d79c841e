use std::path::PathBuf;
use std::time::Duration;

use crate::check::verdict::Upgrade;
use crate::cli::shared::SharedArgs;
use crate::commands::config::values::Expected;
use crate::commands::config::{Config, values};
use crate::commands::scan::{Sample, Wishes};

/// Name the databases and tables that an upgrade will hit, or has changed. It only reads.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Only these databases; * is any text [default: all]
    #[arg(value_name = "DATABASE", value_delimiter = ',')]
    databases: Vec<String>,
    /// The server to read: host, host:port or thrift://host:port
    #[arg(long, value_name = "T")]
    target: Option<String>,
    /// Forecast: list the objects that each known cause will hit on this release, such as 4.2.0
    #[arg(long, value_name = "RELEASE", value_parser = values::upgrade)]
    upgrade_to: Option<Upgrade>,
    /// Compare: judge the target's objects by those of this server, or of this snapshot
    #[arg(long, value_name = "B|FILE", conflicts_with_all = ["upgrade_to", "save"])]
    baseline: Option<String>,
    /// In a comparison, accept the changes in this journal of compat fix; may be repeated
    #[arg(long = "journal", value_name = "FILE", conflicts_with_all = ["upgrade_to", "save"])]
    fix_journals: Vec<PathBuf>,
    /// Take a snapshot, to compare with once this server is gone
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a snapshot that is there
    #[arg(long, requires = "save")]
    force: bool,
    /// Only what these clients read, such as spark-3.5,trino [default: all that work on today's server]
    #[arg(long = "client", value_name = "NAME", value_delimiter = ',')]
    clients: Vec<String>,
    /// Read only this many partitions of each table in full; all their names are read in any case
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    sample: Option<u16>,
    /// Read every partition in full, which is the default
    #[arg(long, conflicts_with = "sample")]
    all_partitions: bool,
    /// Keep the progress in this file, and go on from what is there
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// How long to watch for tables that other clients create and drop, so that they are no findings
    #[arg(long, value_name = "SECONDS", value_parser = settle, default_value = "3")]
    settle: Duration,
    /// The configuration, which flags override [default: compat.yaml, if the current folder has one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Reads on each server at once, each on up to two connections [default: 4]
    #[arg(long, short, value_name = "N", value_parser = values::jobs)]
    jobs: Option<u16>,

    #[command(flatten)]
    shared: SharedArgs,
}

impl Args {
    pub fn split(self) -> (Config, SharedArgs, Wishes) {
        let given = Config {
            target: self.target,
            baseline: self.baseline,
            clients: self.clients,
            file: self.config,
            jobs: self.jobs,
            read_only: true,
            ..Config::default()
        };
        let wishes = Wishes {
            databases: self.databases.iter().map(|name| name.trim().to_lowercase()).collect(),
            upgrade_to: self.upgrade_to,
            save: self.save,
            sample: self.sample.map_or(Sample::All, |size| Sample::Some(size.into())),
            replaces: self.force,
            resume: self.resume,
            settle: self.settle,
            fix_journals: self.fix_journals,
        };
        (given, self.shared, wishes)
    }
}

fn settle(text: &str) -> Result<Duration, Expected> {
    if text.trim() == "0" { Ok(Duration::ZERO) } else { values::seconds(text) }
}
