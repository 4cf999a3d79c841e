use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::markers::{Disk, LocalDisk};
use crate::check::golden::Volatile;
use crate::check::scenario::{Call, Client, Scenario};
use crate::protocol::idl::Reply;
use crate::protocol::net::Endpoint;

#[derive(Clone, Debug)]
pub struct Destination {
    /// What reports call it.
    pub name: String,
    pub endpoint: Endpoint,
    /// Whether server-wide calls may be sent to it.
    pub disposable: bool,
    /// The release that the user says it is like.
    pub release: Option<&'static str>,
    /// Where its `file:` folders are looked for.
    pub disk: Arc<dyn Disk>,
}

impl Destination {
    /// With its `file:` folders on this host, if anywhere.
    pub fn new(name: impl Into<String>, endpoint: Endpoint, disposable: bool) -> Self {
        Self { name: name.into(), endpoint, disposable, release: None, disk: Arc::new(LocalDisk) }
    }
}

#[derive(Clone)]
pub struct Options {
    pub user: String,
    /// Where the run's databases go, if not to the server's own warehouse.
    pub warehouse: Option<String>,
    /// The catalog of the clients that name one, if that is not the server's default.
    pub catalog: Option<String>,
    pub read_only: bool,
    /// They read what each scenario of another client has written.
    pub readers: Vec<Client>,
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
            readers: Vec::new(),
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
