//! Takes clients in and watches the replicas, until it is told to stop.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::net::TcpListener;
use tokio::sync::watch;

use super::admin;
use super::conversation::converse;
use super::log::{Caller, Level, Log};
use super::metrics::Reason;
use super::replicas::{Replica, Replicas};
use super::seats::Full;
use super::shared::{Options, Shared};
use crate::protocol::net::accept;

/// How often the log sums up what it has only counted.
const SUMMARY_INTERVAL: Duration = Duration::from_secs(60);

/// Between two checks of a replica that does not answer, at most.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Ports {
    pub clients: TcpListener,
    pub admin: Option<TcpListener>,
}

/// Serves until `shutdown`. Then it closes the clients' port, and returns once the calls in flight are answered.
pub async fn serve(ports: Ports, replicas: Replicas, options: Options, log: Arc<Log>, shutdown: impl Future) {
    let shared = Arc::new(Shared::new(replicas, options, log));
    let is_watched = ports.admin.is_some();
    // The wait for the clients must not count the admin port among them, so that has a signal of its own.
    let (announce_stop, is_stopping) = watch::channel(false);
    let serving = async {
        let (stop, stopping) = watch::channel(false);
        accept(ports.clients, shutdown, |stream, peer: SocketAddr| {
            let host = peer.ip().to_canonical();
            shared.metrics.accepted.inc();
            match shared.seats.take(host) {
                Ok(seat) => {
                    let (shared, stopping) = (Arc::clone(&shared), stopping.clone());
                    // In a task of its own, which `accept` does not end when it stops.
                    tokio::spawn(async move { converse(&shared, stream, &seat, stopping).await });
                }
                Err(full) => turn_away(&shared, &Caller { host, user: None }, full),
            }
            std::future::ready(())
        })
        .await;
        announce_stop.send_replace(true);
        shared.log.tell(Level::Info, "stopping; calls in flight are finished first");
        drop(stopping);
        stop.send_replace(true);
        stop.closed().await;
    };
    let admin = async {
        if let Some(listener) = ports.admin {
            admin::serve(listener, &shared, &is_stopping).await;
        }
    };
    let sum_up_now_and_then = async {
        loop {
            tokio::time::sleep(SUMMARY_INTERVAL).await;
            shared.log.sum_up();
        }
    };
    let watching = join_all(shared.replicas.all().iter().map(|replica| watch_over(replica, &shared, is_watched)));
    tokio::select! {
        () = serving => {}
        _ = async { tokio::join!(admin, watching, sum_up_now_and_then) } => {}
    }
    shared.log.sum_up();
}

fn turn_away(shared: &Shared, caller: &Caller, full: Full) {
    let why = match full {
        Full::ForHost => "its host has as many connections as --max-connections-per-host allows".into(),
        Full::InAll => {
            format!("{} are connected; raise --max-connections, or the hard limit on open files", shared.seats.count())
        }
    };
    shared.drop_client(caller, Reason::Full, why);
}

/// Logs when the replica comes and goes. Unless someone asks for readiness, it ends once the replica is up.
async fn watch_over(replica: &Replica, shared: &Shared, is_watched: bool) {
    let interval = shared.options.check_interval;
    let (mut was_up, mut due) = (replica.is_up(), Instant::now() + interval);
    while is_watched || !was_up {
        tokio::time::sleep(interval.min(RETRY_INTERVAL)).await;
        match replica.take_news() {
            // Hive logs each check that does not log in, so a client's call stands for one.
            Some(true) if was_up && replica.is_up() => due = Instant::now() + interval,
            None if was_up && replica.is_up() => {}
            _ => due = Instant::now(),
        }
        if Instant::now() < due {
            continue;
        }
        let checked = replica.check().await;
        due = Instant::now() + interval;
        match (std::mem::replace(&mut was_up, checked.is_ok()), checked) {
            (false, Ok(())) => shared.log.tell(Level::Info, format!("{} answers", replica.endpoint)),
            (true, Err(problem)) => shared.log.tell(Level::Warning, format!("lost {}: {problem}", replica.endpoint)),
            _ => {}
        }
    }
}
