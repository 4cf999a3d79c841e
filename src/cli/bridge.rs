use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::connect::ConnectArgs;
use super::exit::{Exit, Fatal, Outcome};
use super::listening::ListeningArgs;
use super::serve::address;
use super::{console, signal};
use crate::bridge::mends::{Mend, Policy};
use crate::bridge::{Level, Log, Options, Ports, Replicas, Unusable, serve};
use crate::commands::config::values::{release, seconds};
use crate::protocol::net::{Endpoint, NetError, diagnose, listen};
use crate::protocol::wire::Limits;

/// Stand in front of a stock Hive 4, and mend or refuse what would break older clients
#[derive(Debug, clap::Args)]
#[command(mut_arg("timeout", |flag| flag.help(
    "Move a read to another replica after this long [default: wait as long as the client does, as for every write]"
)))]
pub struct Args {
    /// The address to listen on; port 0 takes a free one
    #[arg(long, value_name = "HOST:PORT", value_parser = address)]
    listen: SocketAddr,
    /// The Hive 4 metastore: host, host:port or thrift://host:port, with commas between its replicas
    #[arg(long, value_name = "ADDRESS", required_unless_present = "hive_site")]
    target: Option<String>,
    /// The release that the target is like, for a fork that has only some of Hive 4's methods
    #[arg(long, value_name = "RELEASE", value_parser = release)]
    target_release: Option<&'static str>,
    /// Mend or refuse only these causes, instead of all
    #[arg(long, value_name = "CAUSE,..", value_delimiter = ',', value_parser = cause())]
    mend: Vec<Mend>,
    /// Neither mend nor refuse these causes
    #[arg(long, value_name = "CAUSE,..", value_delimiter = ',', value_parser = cause(), hide_possible_values = true)]
    leave: Vec<Mend>,
    /// Pass on the calls that would be refused because they lose data, and only log them
    #[arg(long)]
    allow_data_loss: bool,
    /// Only Hive 4's own clients call here. Let their drops delete what Hive 4 deletes, and mend only its plain faults
    #[arg(long)]
    hive_4_clients: bool,
    #[command(flatten)]
    listening: ListeningArgs,

    /// Serve /healthz, /readyz and /metrics here, over HTTP and without a login
    #[arg(long, value_name = "HOST:PORT", value_parser = address, help_heading = "Operation")]
    admin: Option<SocketAddr>,
    /// With --admin, how often to check a replica that has answered no call meanwhile
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10", help_heading = "Operation")]
    check_interval: Duration,
    /// Listen only once a replica answers, and exit with 3 if none has by then [default: listen at once, and wait]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Operation")]
    wait: Option<Duration>,
    /// The form of the log, which goes to stderr
    #[arg(long, value_name = "FORMAT", value_enum, default_value_t, help_heading = "Operation")]
    log_format: LogFormat,

    /// The most connections of clients [default: as many as the limit on open files allows]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_connections: Option<NonZeroUsize>,
    /// The most connections from one address
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_connections_per_host: Option<NonZeroUsize>,
    /// The most logins that are under way at the metastore; others wait for their turn
    #[arg(long, value_name = "N", default_value = "256", help_heading = "Limits")]
    max_handshakes: NonZeroUsize,
    /// Drop a client that takes longer over a step of its TLS handshake or its login
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30", help_heading = "Limits")]
    handshake_timeout: Duration,
    /// Drop a client that sends no call for this long [default: only when its place is needed]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = "Limits")]
    idle_timeout: Option<Duration>,

    #[command(flatten)]
    connect: ConnectArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum LogFormat {
    #[default]
    Text,
    /// One object on each line
    Json,
}

fn cause() -> impl TypedValueParser<Value = Mend> {
    let ids = PossibleValuesParser::new(Mend::ALL.iter().map(|mend| mend.id()));
    ids.try_map(|id| Mend::named(&id).ok_or("the bridge does not mend this cause"))
}

impl Args {
    fn options(&self, limits: Limits) -> Result<Options, Fatal> {
        Ok(Options {
            policy: self.policy(),
            limits,
            read_timeout: self.connect.timeout(),
            certificate: self.listening.certificate()?,
            most_connections: self.max_connections.map(usize::from),
            most_per_host: self.max_connections_per_host.map(usize::from),
            most_handshakes: self.max_handshakes.into(),
            handshake_timeout: self.handshake_timeout,
            idle_timeout: self.idle_timeout,
            check_interval: self.check_interval,
        })
    }

    fn policy(&self) -> Policy {
        let mut mends = if self.mend.is_empty() { Mend::ALL.to_vec() } else { self.mend.clone() };
        mends.retain(|mend| !self.leave.contains(mend));
        Policy { mends, allows_data_loss: self.allow_data_loss, serves_hive_4: self.hive_4_clients }
    }
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let log = Arc::new(Log::new(console::tell, args.log_format == LogFormat::Json));
    bridge(&args, limits, &log).await.or_else(|fatal| {
        log.announce(Level::Error, fatal.message);
        Ok(fatal.exit)
    })
}

async fn bridge(args: &Args, limits: Limits, log: &Arc<Log>) -> Outcome {
    let endpoints = args.connect.endpoints_of_relay(args.target.as_deref(), limits)?;
    args.listening.check_lending(args.listen, &endpoints)?;
    let options = args.options(limits)?;
    let replicas = Replicas::new(endpoints.clone(), args.target_release)
        .ok_or_else(|| Fatal::bad_input("there is no target; add --target"))?;
    let problems = check(&replicas, &endpoints[0], args.wait).await?;
    let clients = listen(args.listen).map_err(Fatal::bad_input)?;
    let admin = args.admin.map(listen).transpose().map_err(Fatal::bad_input)?;
    let interrupted = signal::interrupted();
    let insisted = signal::interrupted_twice();

    log.announce(Level::Info, format!("listening on {}", clients.local_addr().map_err(Fatal::no_verdict)?));
    let lends_login = endpoints.iter().any(Endpoint::has_login);
    let lent = if lends_login { "; whoever reaches this port acts with the bridge's login" } else { "" };
    let shown: Vec<_> = endpoints.iter().map(ToString::to_string).collect();
    log.announce(Level::Info, format!("bridging to {}{lent}", shown.join(", ")));
    if let Some(admin) = &admin {
        let address = admin.local_addr().map_err(Fatal::no_verdict)?;
        log.announce(Level::Info, format!("admin port on {address}, with /healthz, /readyz and /metrics"));
    }
    let lack = if replicas.is_any_up() { "starting without a replica" } else { "waiting for the metastore" };
    for problem in problems {
        log.announce(Level::Warning, format!("{lack}: {problem}"));
    }
    tokio::select! {
        () = serve(Ports { clients, admin }, replicas, options, log.clone(), interrupted) => Ok(Exit::Success),
        () = insisted => Err(Fatal::no_verdict("stopped at once; a write that was in flight may have taken effect")),
    }
}

/// What is wrong with the replicas, as far as waiting may mend it. `wait` is how long all may be down.
async fn check(replicas: &Replicas, first: &Endpoint, wait: Option<Duration>) -> Result<Vec<Unusable>, Fatal> {
    let started = Instant::now();
    loop {
        let problems = replicas.check().await;
        if let Some(old) = problems.iter().find(|problem| matches!(problem, Unusable::Old(_) | Unusable::Between(_))) {
            return Err(Fatal::bad_input(old));
        }
        if replicas.is_any_up() {
            return Ok(problems);
        }
        let words = Vec::from_iter(problems.iter().map(ToString::to_string)).join("\n");
        let is_refusal = |problem| matches!(problem, &Unusable::Net(NetError::Login { .. } | NetError::Tls { .. }));
        if first.transport.has_login()
            && let Some(advice) = diagnose(first).await
        {
            return Err(Fatal::no_verdict(format!(
                "{first}: {advice}; to relay logins, drop the login options\n  ({words})"
            )));
        }
        match wait {
            _ if problems.iter().any(is_refusal) => return Err(Fatal::no_verdict(words)),
            Some(wait) if started.elapsed() >= wait => return Err(Fatal::no_verdict(words)),
            Some(wait) => tokio::time::sleep(wait.min(Duration::from_millis(500))).await,
            None => return Ok(problems),
        }
    }
}
