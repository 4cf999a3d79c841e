use std::time::Duration;

use super::connect::ConnectArgs;
use super::console;
use super::exit::{Exit, Outcome};
use crate::check::replay::Options;
use crate::commands::clean::{Runs, clean};
use crate::commands::config::values::{rate, seconds};
use crate::protocol::wire::Limits;
use crate::text::count;
use crate::text::server_text::ServerText;

/// List and remove what killed runs left on a metastore
#[derive(Debug, clap::Args)]
pub struct Args {
    /// host, host:port or thrift://host:port
    #[arg(long, value_name = "T", required_unless_present = "hive_site")]
    target: Option<String>,
    /// Only list what would be removed
    #[arg(long)]
    dry_run: bool,
    /// A run whose lease does not change for this long is dead; never less than 9
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "25")]
    watch: Duration,
    /// At most this many calls a second
    #[arg(long, value_name = "N", value_parser = rate)]
    max_rate: Option<f64>,
    #[command(flatten)]
    connect: ConnectArgs,
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    // Replicas share one catalog.
    let endpoint = args.connect.endpoints(args.target.as_deref(), limits)?.swap_remove(0);
    let user = args.connect.user().map_or(Options::default().user, Into::into);
    let options = Options { user, calls_per_second: args.max_rate, ..Options::default() };
    let verb = if args.dry_run { "would remove" } else { "removing" };
    let show = |object: &ServerText| console::print(format!("{verb} {object}\n"));
    let Runs { killed, live } = clean(endpoint, options, args.watch, args.dry_run, console::tell, show).await?;
    let done = if args.dry_run { "found" } else { "cleaned up" };
    console::print(format!("{} {done}; {} left alone.\n", count(killed, "killed run"), count(live, "live run")));
    Ok(Exit::Success)
}
