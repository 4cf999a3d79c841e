use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use super::exit::{Exit, Fatal, Outcome};
use super::{console, signal};
use crate::commands::config::values::Expected;
use crate::metastore::{Options, Server};
use crate::protocol::wire::Limits;

/// Run the reference metastore, which has every method of every release, in memory
#[derive(Debug, clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 takes a free one
    #[arg(long, value_name = "HOST:PORT", value_parser = address, default_value = "127.0.0.1:9083")]
    listen: SocketAddr,
    /// Hide the methods that this Hive release lacks
    #[arg(long, value_name = "RELEASE")]
    surface: Option<String>,
    /// Create, move and delete table directories under this folder; without it no file is touched
    #[arg(long, value_name = "DIR")]
    warehouse: Option<PathBuf>,
    /// The catalog of calls that name none
    #[arg(long, value_name = "NAME", default_value = crate::hive::HIVE_CATALOG)]
    catalog: String,
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let mut options = Options::default().listen(args.listen).default_catalog(args.catalog).limits(limits);
    if let Some(release) = &args.surface {
        options = options.surface(release);
    }
    if let Some(folder) = &args.warehouse {
        options = options.warehouse(folder);
    }
    let interrupted = signal::interrupted();
    let server = Server::start(options).map_err(Fatal::bad_input)?;
    console::tell(format!("listening on {}", server.address()));
    console::tell("state is in memory, and is lost when this process ends");
    if let Some(release) = args.surface {
        console::tell(format!("only the methods of Hive {release} are served; their behaviour is not that release's"));
    }
    interrupted.await;
    Ok(Exit::Success)
}

pub fn address(text: &str) -> Result<SocketAddr, Expected> {
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| Expected::new("HOST:PORT, such as 127.0.0.1:9083"))
}
