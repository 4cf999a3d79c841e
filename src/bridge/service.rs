//! Takes clients in, until it is told to stop.

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};

use super::conversation::converse;
use super::replicas::Replicas;
use super::shared::{Options, Shared};
use crate::protocol::net::{accept, most_open_files};

/// How often the log sums up what it has only counted.
const SUMMARY_INTERVAL: Duration = Duration::from_secs(60);

/// For the runtime, the log, name lookups, and the replies that wait in files.
const SPARE_FILES: usize = 64;

/// Serves until `shutdown`. Then it closes the port, and returns once the calls in flight are answered.
pub async fn serve(listener: TcpListener, replicas: Replicas, options: Options, shutdown: impl Future) {
    let shared = Arc::new(Shared::new(replicas, options));
    let (stop, stopping) = watch::channel(false);
    // A client takes two sockets. One more than fits would wait unanswered, so it is turned away.
    let most_clients = (most_open_files().saturating_sub(SPARE_FILES) / 2).clamp(1, Semaphore::MAX_PERMITS);
    let seats = Arc::new(Semaphore::new(most_clients));
    let admit = |stream, peer| {
        match Arc::clone(&seats).try_acquire_owned() {
            Ok(seat) => {
                let (shared, stopping) = (Arc::clone(&shared), stopping.clone());
                // In a task of its own, which `accept` does not end when it stops.
                tokio::spawn(async move {
                    let _ = converse(&shared, stream, peer, stopping).await;
                    drop(seat);
                });
            }
            Err(_) => shared.log.turned_away(most_clients),
        }
        std::future::ready(())
    };
    let sum_up_now_and_then = async {
        loop {
            tokio::time::sleep(SUMMARY_INTERVAL).await;
            shared.log.sum_up();
        }
    };
    tokio::select! {
        () = accept(listener, shutdown, admit) => {}
        () = sum_up_now_and_then => {}
    }
    shared.log.tell("stopping; calls in flight are finished first");
    drop(stopping);
    stop.send_replace(true);
    stop.closed().await;
    shared.log.sum_up();
}
