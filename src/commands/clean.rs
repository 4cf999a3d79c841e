//! `compat clean`: removes what killed runs have left.

use std::time::Duration;

use super::exit::Fatal;
use crate::check::replay::{Cleaner, Options};
use crate::protocol::net::Endpoint;
use crate::text::count;
use crate::text::server_text::ServerText;

pub struct Runs {
    pub killed: usize,
    pub live: usize,
}

/// `show` gets each object before it is removed.
pub async fn clean(
    endpoint: Endpoint,
    options: Options,
    watch: Duration,
    is_dry_run: bool,
    tell: impl Fn(String),
    show: impl Fn(&ServerText),
) -> Result<Runs, Fatal> {
    let cleaner = Cleaner::new(endpoint, options).await?;
    let (leases, watch) = (cleaner.leases(), watch.max(Cleaner::SHORTEST_WATCH));
    if leases > 0 {
        tell(format!("watching the lease of {} for {watch:?}, to tell the dead from the live", count(leases, "run")));
    }
    let abandoned = cleaner.abandoned(watch).await?;
    let runs = Runs { killed: abandoned.len(), live: leases - abandoned.len() };
    let mut left = Vec::new();
    for run in abandoned {
        run.objects.iter().for_each(&show);
        if !is_dry_run {
            left.extend(run.remove().await?);
        }
    }
    if left.is_empty() { Ok(runs) } else { Err(Fatal::no_verdict(format!("not removed:\n  {}", left.join("\n  ")))) }
}
