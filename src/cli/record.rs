use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::connect::ConnectArgs;
use super::exit::{Exit, Fatal, Outcome};
use super::listening::ListeningArgs;
use super::{console, serve, signal};
use crate::check::scenario::Requirement;
use crate::commands::config::values::Expected;
use crate::commands::record::{Files, Heading, Proxy, Rebuilt, Recorder, Saved, client_name, recover, scenario_name};
use crate::protocol::net;
use crate::protocol::wire::Limits;
use crate::text::{count, plain};

/// Pass a client's calls on to a metastore, and on Ctrl-C write them as a scenario
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The address for the client; port 0 takes a free one
    #[arg(long, value_name = "HOST:PORT", value_parser = serve::address, default_value = "127.0.0.1:9084")]
    listen: SocketAddr,
    /// The metastore: host, host:port or thrift://host:port
    #[arg(long, value_name = "T", required_unless_present_any = ["hive_site", "recover"])]
    target: Option<String>,
    /// Whose calls these are: a shipped client, or a name of your own, whose IDL is guessed from the traffic
    #[arg(long, value_name = "NAME", value_parser = client_name)]
    client: Option<String>,
    /// The scenario is written to DIR/CLIENT/NAME.yaml
    #[arg(long, value_name = "DIR", required_unless_present = "recover")]
    out: Option<PathBuf>,
    /// The scenario's name [default: job]
    #[arg(long, value_parser = scenario_name)]
    name: Option<String>,
    /// Write the scenario from the spool that a killed recorder left, and connect to nothing
    #[arg(long, value_name = "SPOOL", conflicts_with_all = ["target", "listen", "labels", "requires", "by", "against", "no_extra_reads"])]
    recover: Option<PathBuf>,
    /// Replace a recording of that name
    #[arg(long)]
    force: bool,
    /// Rebuild at most this many partitions of each existing table [default: 1000]
    #[arg(long, value_name = "N")]
    max_partitions: Option<usize>,
    /// Do not read existing objects from the metastore; rebuild only what the job's own replies show
    #[arg(long)]
    no_extra_reads: bool,
    /// A file whose last line, at each call, says what the user is doing
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,
    /// Also keep the client's raw frames, back to back; credentials in them are not hidden
    #[arg(long, value_name = "FILE")]
    frames: Option<PathBuf>,
    /// What a server must offer for the scenario to apply: events, transactions, admin
    #[arg(long, value_name = "WHAT", value_delimiter = ',', value_parser = requirement)]
    requires: Vec<Requirement>,
    /// The client and its version, for the header
    #[arg(long, value_name = "TEXT", default_value = "an unnamed client")]
    by: String,
    /// The server and its version, for the header
    #[arg(long, value_name = "TEXT", default_value = "an unnamed server")]
    against: String,
    /// A fork's IDL, for calls of its own methods
    #[arg(long, value_name = "FILE")]
    idl: Option<PathBuf>,
    #[command(flatten)]
    listening: ListeningArgs,
    #[command(flatten)]
    connect: ConnectArgs,
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let beside_spool = args.recover.as_deref().and_then(Path::parent).filter(|folder| !folder.as_os_str().is_empty());
    let folder = args.out.as_deref().or(beside_spool).unwrap_or(Path::new("."));
    let files = Files { folder, frames: args.frames.as_deref(), force: args.force };
    let heading = Heading {
        name: args.name.clone().unwrap_or_default(),
        client: args.client.clone(),
        by: args.by.clone(),
        against: args.against.clone(),
        requires: args.requires.iter().map(|needed| needed.name().into()).collect(),
        idl: args.idl.clone(),
        warehouse: None,
        max_partitions: args.max_partitions,
    };
    let Some(spool) = &args.recover else { return record(&args, heading, files, limits).await };
    let saved = recover(spool, heading, files, limits)?;
    show(&saved)?;
    saved.check_it_is_whole(&format!("compat record --recover {}", spool.display()))?;
    console::tell(format!("{} can now be removed; credentials in it are not hidden", spool.display()));
    Ok(Exit::Success)
}

async fn record(args: &Args, heading: Heading, files: Files<'_>, limits: Limits) -> Outcome {
    let target = args.connect.endpoints_of_relay(args.target.as_deref(), limits)?.swap_remove(0);
    args.listening.check_lending(args.listen, std::slice::from_ref(&target))?;
    let certificate = args.listening.certificate()?;
    let listener = net::listen(args.listen).map_err(Fatal::bad_input)?;
    let address = listener.local_addr().map_err(Fatal::bad_input)?;
    let recorder =
        Recorder::start(target, heading, files, args.labels.clone(), !args.no_extra_reads, console::warn).await?;
    let interrupted = signal::interrupted();
    console::tell(format!("listening on {address}"));
    console::tell(format!("passing calls on to {}; press Ctrl-C when the job has ended", recorder.proxy.target));
    console::tell(format!("if this process is killed, the calls so far are kept: {}", recorder.recovery));
    recorder.proxy.run(listener, certificate, interrupted).await;
    read_the_rest(&recorder.proxy).await;
    let saved = recorder.save()?;
    let shown = show(&saved);
    recorder.close(&saved).and(shown)
}

/// This can take long, so another Ctrl-C cuts it short. The scenario is still written.
async fn read_the_rest(proxy: &Proxy) {
    let insisted = signal::insisted();
    let patience = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        console::tell("reading the existing tables that the job used; press Ctrl-C again to do without the rest");
        insisted.await;
    };
    tokio::select! {
        () = proxy.read_the_rest() => {}
        () = patience => {}
    }
}

fn show(Saved { transcription, file }: &Saved) -> Outcome {
    transcription.warnings.iter().for_each(console::warn);
    let Some(file) = file else {
        return Err(Fatal::no_verdict("no call was recorded, so nothing was written; point the client at --listen"));
    };
    for (method, calls) in &transcription.counts {
        console::print(format!("{calls:>7}  {}\n", plain(method)));
    }
    let calls = count(transcription.counts.values().sum::<usize>(), "call");
    let steps = count(transcription.steps, "step");
    console::print(format!(
        "wrote {}: {calls} as {steps}, by the IDL of {}\n",
        file.display(),
        transcription.client.release
    ));
    let Rebuilt { databases, tables, partitions, functions } = transcription.rebuilt;
    if databases > 0 {
        console::print(format!(
            "its first steps rebuild what the job found in place: {}, {}, {} and {}\n",
            count(databases, "database"),
            count(tables, "table"),
            count(partitions, "partition"),
            count(functions, "function"),
        ));
    }
    Ok(Exit::Success)
}

fn requirement(name: &str) -> Result<Requirement, Expected> {
    Requirement::named(name)
        .ok_or_else(|| Expected::new(format!("one of {}", Requirement::ALL.map(Requirement::name).join(", "))))
}
