//! The command line: one file per command. Nothing else prints.

mod bridge;
mod clean;
mod completions;
mod connect;
mod console;
mod explain;
mod explore;
mod fix;
mod help;
mod idl;
mod init;
mod inventory;
mod limits;
mod list;
mod listening;
mod listing;
mod outputs;
mod probe;
mod progress;
mod record;
mod rehearse;
mod repeated;
mod review;
mod run;
mod scan;
mod select;
mod serve;
mod shared;
mod signal;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use tokio::runtime::{Builder, Runtime};

use crate::commands::exit::{self, Exit, Fatal, Outcome};
use crate::protocol::wire::Limits;

/// Tells what an upgrade of Hive Metastore would break, and what to do about it.
#[derive(Debug, Parser)]
#[command(name = "compat", version)]
#[command(after_help = "Exit codes: 0 compatible, 1 incompatible, 2 bad usage or input, 3 no verdict")]
enum Command {
    Run(Box<run::Args>),
    Explore(Box<explore::Args>),
    Scan(Box<scan::Args>),
    Fix(Box<fix::Args>),
    Rehearse(Box<rehearse::Args>),
    Probe(probe::Args),
    List(list::Args),
    Explain(explain::Args),
    Init(init::Args),
    /// Show each pending golden as a diff, and ask whether to keep it
    Review(review::Args),
    /// Replace goldens with the pending ones
    Accept(review::Args),
    /// Remove pending goldens
    Reject(review::Args),
    Record(Box<record::Args>),
    Clean(Box<clean::Args>),
    Serve(serve::Args),
    Bridge(Box<bridge::Args>),
    Inventory(inventory::Args),
    Idl(idl::Args),
    Completions(completions::Args),
}

pub fn command_line() -> clap::Command {
    help::with_groups(help::with_examples(Command::command().mut_subcommands(limits::add_flags)))
}

async fn dispatch(command: Command, limits: Limits) -> Outcome {
    match command {
        Command::Probe(args) => probe::run(args, limits).await,
        Command::Run(args) => run::run(*args, limits).await,
        Command::Explore(args) => explore::run(*args, limits).await,
        Command::Scan(args) => scan::run(*args, limits).await,
        Command::Fix(args) => fix::run(*args, limits).await,
        Command::Rehearse(args) => rehearse::run(*args, limits).await,
        Command::List(args) => list::run(args, limits),
        Command::Explain(args) => explain::run(&args),
        Command::Init(args) => init::run(args),
        Command::Review(args) => review::run(args, limits, None),
        Command::Accept(args) => review::run(args, limits, Some(review::Decision::Accept)),
        Command::Reject(args) => review::run(args, limits, Some(review::Decision::Reject)),
        Command::Record(args) => record::run(*args, limits).await,
        Command::Clean(args) => clean::run(*args, limits).await,
        Command::Serve(args) => serve::run(args, limits).await,
        Command::Bridge(args) => bridge::run(*args, limits).await,
        Command::Inventory(args) => inventory::run(args, limits).await,
        Command::Idl(args) => idl::run(args, limits),
        Command::Completions(args) => completions::run(&args, command_line()),
    }
}

fn runtime_for(command: &Command) -> std::io::Result<Runtime> {
    match command {
        // It works on one thread, which a second one would have to wake for each reply.
        Command::Scan(_) | Command::Fix(_) | Command::Rehearse(_) => Builder::new_current_thread().enable_all().build(),
        _ => Runtime::new(),
    }
}

pub fn main() -> ExitCode {
    let matches = command_line().get_matches();
    let limits = matches.subcommand().map(|(_, given)| limits::given_to(given)).unwrap_or_default();
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let runtime = runtime_for(&command).map_err(|cause| Fatal::no_verdict(format!("cannot start: {cause}")));
    let mut exit = runtime.and_then(|runtime| runtime.block_on(dispatch(command, limits))).unwrap_or_else(|fatal| {
        console::tell(format!("error: {}", fatal.message));
        fatal.exit
    });
    if let Some(cause) = console::failure() {
        console::tell(format!("error: cannot write to stdout: {cause}"));
        if exit != Exit::NoVerdict {
            exit = Exit::BadInput;
        }
    }
    ExitCode::from(exit as u8)
}
