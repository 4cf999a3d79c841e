use std::path::PathBuf;

use super::console;
use super::exit::Outcome;
use super::shared::SharedArgs;
use crate::commands::config::{Config, values};
use crate::commands::explore::Explorer;
use crate::protocol::wire::Limits;
use crate::text::{count, plain};

/// Try awkward values on a baseline and a target, and report what they answer differently
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The server to judge by: host, host:port, thrift://host:port, or builtin
    #[arg(long, value_name = "T")]
    baseline: Option<String>,
    /// The server to judge, with commas between replicas
    #[arg(long, value_name = "T")]
    target: Option<String>,
    /// Only the calls of these clients, such as spark-3.5,trino [default: all that work on the baseline]
    #[arg(long = "client", value_name = "NAME", value_delimiter = ',')]
    clients: Vec<String>,
    /// The same seed gives the same calls
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many calls to try on each server, for each client that is named; shrinking and confirming what differs comes on top
    #[arg(long, value_name = "N", default_value_t = 6000, value_parser = clap::value_parser!(u32).range(1..=500_000))]
    calls: u32,
    /// Write a short scenario for each difference to DIR/scenarios, and the baseline's answers to DIR/golden
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The configuration, which flags override [default: compat.yaml, if the current folder has one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Give a verdict from the other steps where some cannot be checked, as when the user lacks a right
    #[arg(long)]
    allow_unchecked: bool,
    /// Scenarios on each server at once [default: 1]
    #[arg(long, short, value_name = "N", value_parser = values::jobs)]
    jobs: Option<u16>,

    /// Print each call and its reply on stderr
    #[arg(long, help_heading = "Output")]
    trace: bool,

    /// Put the scratch databases under this location [default: the server's warehouse]
    #[arg(long, value_name = "URI", value_parser = values::warehouse, help_heading = "Safety")]
    warehouse: Option<String>,

    #[command(flatten)]
    shared: SharedArgs,
}

pub async fn run(mut args: Args, limits: Limits) -> Outcome {
    let config = args.shared.configure(Config {
        target: args.target,
        baseline: args.baseline,
        clients: args.clients,
        file: args.config,
        allow_unchecked: args.allow_unchecked,
        jobs: args.jobs,
        trace: args.trace,
        warehouse: args.warehouse,
        limits,
        ..Config::default()
    })?;
    let mut explorer = Explorer::new(&config, args.out.as_deref())?;
    let (mut testbed, progress) = args.shared.testbed(config)?;
    let outputs = args.shared.outputs()?;
    let runs = explorer.play(&mut testbed, args.seed, args.calls as usize).await;
    progress.finish();
    let number = count(explorer.discoveries.len(), "scenario");
    let saved = explorer.save(&testbed);
    match &saved {
        Ok(Some(folder)) if !explorer.discoveries.is_empty() => console::tell(format!(
            "wrote {number}; to play them again: compat run --scenarios {} --target HOST:PORT",
            plain(&folder.display().to_string())
        )),
        Ok(None) if !explorer.discoveries.is_empty() => {
            console::tell(format!("add --out DIR to keep the {number} that show these differences"));
        }
        _ => {}
    }
    saved.and(outputs.conclude(&testbed.decide(&runs)))
}
