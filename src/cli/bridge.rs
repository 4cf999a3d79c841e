use std::net::SocketAddr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::connect::ConnectArgs;
use super::exit::{Exit, Fatal, Outcome};
use super::lending::LendArgs;
use super::serve::address;
use super::{console, signal};
use crate::bridge::mends::{Mend, Policy};
use crate::bridge::{Options, Replicas, Unusable, serve};
use crate::protocol::net::{Endpoint, listen};
use crate::protocol::wire::Limits;

/// Stand in front of a stock Hive 4, and mend or refuse what would break older clients
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 takes a free one
    #[arg(long, value_name = "HOST:PORT", value_parser = address)]
    listen: SocketAddr,
    /// The Hive 4 metastore: host, host:port or thrift://host:port, with commas between its replicas
    #[arg(long, value_name = "ADDRESS", required_unless_present = "hive_site")]
    target: Option<String>,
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
    lend: LendArgs,
    #[command(flatten)]
    connect: ConnectArgs,
}

fn cause() -> impl TypedValueParser<Value = Mend> {
    let ids = PossibleValuesParser::new(Mend::ALL.iter().map(|mend| mend.id()));
    ids.try_map(|id| Mend::named(&id).ok_or("the bridge does not mend this cause"))
}

impl Args {
    fn policy(&self) -> Policy {
        let mut mends = if self.mend.is_empty() { Mend::ALL.to_vec() } else { self.mend.clone() };
        mends.retain(|mend| !self.leave.contains(mend));
        Policy { mends, allows_data_loss: self.allow_data_loss, serves_hive_4: self.hive_4_clients }
    }
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let endpoints = args.connect.endpoints(args.target.as_deref(), limits)?;
    let shown: Vec<_> = endpoints.iter().map(ToString::to_string).collect();
    args.lend.check(args.listen, &endpoints)?;
    let lends_login = endpoints.iter().any(Endpoint::has_login);
    let replicas = Replicas::new(endpoints).ok_or_else(|| Fatal::bad_input("there is no target; add --target"))?;
    let problems = replicas.check().await;
    if let Some(old) = problems.iter().find(|problem| matches!(problem, Unusable::Old(_))) {
        return Err(Fatal::bad_input(old));
    }
    if problems.len() == shown.len() {
        return Err(Fatal::no_verdict(Vec::from_iter(problems.iter().map(ToString::to_string)).join("\n")));
    }
    let listener = listen(args.listen).map_err(Fatal::bad_input)?;
    let interrupted = signal::interrupted();
    let insisted = signal::interrupted_twice();
    console::tell(format!("listening on {}", listener.local_addr().map_err(Fatal::no_verdict)?));
    let lent = if lends_login { "; whoever reaches this port acts with the bridge's login" } else { "" };
    console::tell(format!("bridging to {}{lent}", shown.join(", ")));
    for problem in problems {
        console::tell(format!("warning: starting without a replica: {problem}"));
    }
    let options = Options { policy: args.policy(), limits, read_timeout: args.connect.timeout(), tell: console::tell };
    tokio::select! {
        () = serve(listener, replicas, options, interrupted) => Ok(Exit::Success),
        () = insisted => Err(Fatal::no_verdict("stopped at once; a write that was in flight may have taken effect")),
    }
}
