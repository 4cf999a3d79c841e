use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::check::golden::Volatile;
use crate::check::scenario::{Call, Scenario};
use crate::protocol::idl::Reply;
use crate::protocol::net::Endpoint;

#[derive(Clone, Debug)]
pub struct Destination {
    /// What reports call it.
    pub name: String,
    pub endpoint: Endpoint,
    /// Whether server-wide calls may be sent to it.
    pub disposable: bool,
}

#[derive(Clone)]
pub struct Options {
    pub user: String,
    /// Where the run's databases go, if not to the server's own warehouse.
    pub warehouse: Option<String>,
    /// The catalog of the clients that name one, if that is not the server's default.
    pub catalog: Option<String>,
    pub read_only: bool,
    /// Scenarios in flight at once.
    pub jobs: usize,
    /// For each server, set-up and clean-up included.
    pub calls_per_second: Option<f64>,
    pub volatile: Arc<Volatile>,
    pub observer: Arc<dyn Fn(Event<'_>) + Send + Sync>,
    /// Turns true to end the run early. What it created is still removed.
    pub interrupted: watch::Receiver<bool>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            user: "compat".into(),
            warehouse: None,
            catalog: None,
            read_only: false,
            jobs: 1,
            calls_per_second: None,
            volatile: Volatile::shipped(),
            observer: Arc::new(|_| {}),
            interrupted: watch::channel(false).1,
        }
    }
}

/// Progress, for whoever shows it.
pub enum Event<'a> {
    /// `call` still has its variables, and `reply` is normalised.
    Answered {
        server: &'a str,
        scenario: &'a Scenario,
        number: usize,
        call: &'a Call,
        reply: &'a Reply,
    },
    Finished(&'a Scenario),
    /// What the run is waiting for, as a sentence.
    Notice(String),
    /// There are this many more scenarios to play, or objects to read.
    Listed(usize),
    /// A scan is done with the object of this name, or with a piece of it.
    Scanned {
        object: &'a str,
        is_whole: bool,
        time_left: Duration,
    },
}
