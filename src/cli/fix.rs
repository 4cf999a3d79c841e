//! `compat fix`

use std::path::PathBuf;

use super::shared::SharedArgs;
use crate::check::verdict::Upgrade;
use crate::commands::config::{Config, values};
use crate::commands::exit::Outcome;
use crate::commands::fix::{Fix, Goal, Wishes};
use crate::commands::scan;
use crate::protocol::wire::Limits;

/// List the changes to your databases and tables that an upgrade needs, make them, or take them back
#[derive(Debug, clap::Args)]
#[command(after_help = "Exit codes: 0 nothing is left to change, 1 something is, 2 bad usage or input, 3 no verdict")]
pub struct Args {
    /// Only these databases; * is any text [default: all]
    #[arg(value_name = "DATABASE", value_delimiter = ',')]
    databases: Vec<String>,
    /// The server: host, host:port or thrift://host:port
    #[arg(long, value_name = "T")]
    target: Option<String>,
    /// Take the steps that belong before an upgrade to this release [default: those that belong after one]
    #[arg(long, value_name = "RELEASE", value_parser = values::upgrade)]
    upgrade_to: Option<Upgrade>,
    /// Only the changes for these causes, also those that give something up
    #[arg(long = "cause", value_name = "ID", value_delimiter = ',')]
    causes: Vec<String>,
    /// Make the changes; without it, nothing is written
    #[arg(long, requires = "journal")]
    apply: bool,
    /// Note each change in this file before it is made; a file that exists is continued
    #[arg(long, value_name = "FILE", requires = "apply")]
    journal: Option<PathBuf>,
    /// Take back the changes in this journal
    #[arg(long, value_name = "FILE", conflicts_with_all = ["apply", "journal", "upgrade_to", "causes", "databases"])]
    undo: Option<PathBuf>,
    /// The owner for databases that have none
    #[arg(long, value_name = "NAME", default_value = "hive", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    owner: String,
    /// Only what these clients need, such as spark-3.5,trino [default: all]
    #[arg(long = "client", value_name = "NAME", value_delimiter = ',')]
    clients: Vec<String>,
    /// The configuration, which flags override [default: compat.yaml, if the current folder has one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Objects to work on at once [default: 4]
    #[arg(long, short, value_name = "N", value_parser = values::jobs)]
    jobs: Option<u16>,

    #[command(flatten)]
    shared: SharedArgs,
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let Args { target, clients, jobs, mut shared, .. } = args;
    let wishes = Wishes {
        databases: args.databases.iter().map(|name| name.trim().to_lowercase()).collect(),
        upgrade_to: args.upgrade_to,
        causes: args.causes.iter().map(|id| id.trim().into()).collect(),
        owner: args.owner,
        goal: args.undo.map(Goal::Undo).or(args.journal.map(Goal::Apply)).unwrap_or(Goal::List),
    };
    let has_named_clients = !clients.is_empty();
    let mut config =
        shared.configure(Config { target, clients, jobs, file: args.config, limits, ..Config::default() })?;
    wishes.settle(&mut config)?;
    let clients = scan::clients(&config.clients, has_named_clients)?;
    shared.check_reports_spare(&Vec::from_iter(wishes.goal.journal().map(PathBuf::from)))?;
    let (mut testbed, progress) = shared.testbed(config)?;
    let outputs = shared.outputs()?;
    progress.count_objects();
    let outcome = Fix::run(&wishes, &mut testbed, clients).await?;
    progress.finish();
    outputs.conclude(&outcome)
}
