//! Finds and removes what killed runs have left.

use std::time::Duration;

use super::lease::{self, Lease};
use super::sweep::{self, Debt, LEASE_SUFFIX};
use super::{PREFIX, RUN_ID_LENGTH};
use crate::check::golden::Site;
use crate::check::replay::Options;
use crate::check::replay::guard::Guard;
use crate::check::replay::pace::Pace;
use crate::check::replay::sender::Sender;
use crate::check::scenario::{Class, MethodRule, brief};
use crate::check::transcript::Stop;
use crate::protocol::idl::{Data, Record, Reply};
use crate::protocol::net::Endpoint;
use crate::record;
use crate::text::server_text::ServerText;

/// A run whose lease has stopped changing.
pub struct Abandoned {
    /// What removing it removes, each as a few words.
    pub objects: Vec<ServerText>,
    sender: Sender,
    debts: Vec<Debt>,
}

pub struct Cleaner {
    endpoint: Endpoint,
    options: Options,
    sender: Sender,
    /// Each run's prefix, and its lease as first seen.
    leases: Vec<(String, Record)>,
}

impl Cleaner {
    /// A live run refreshes its lease several times within this.
    pub const SHORTEST_WATCH: Duration = lease::REFRESH_EVERY.saturating_mul(3);

    /// Reads the leases on the server. Only what belongs to one is ever removed.
    pub async fn new(endpoint: Endpoint, options: Options) -> Result<Self, Stop> {
        let sender = sender(&endpoint, &options, "");
        let mut cleaner = Self { endpoint, options, sender, leases: Vec::new() };
        let listed = cleaner.sender.control("get_databases", record! { pattern: format!("{PREFIX}*") }).await?;
        if !listed.is_success() {
            return Err(Stop::Server(format!("cannot list the databases: {listed}")));
        }
        let is_prefix = |prefix: &&str| {
            prefix.len() == PREFIX.len() + RUN_ID_LENGTH + 1 && prefix.starts_with(PREFIX) && prefix.ends_with('_')
        };
        for prefix in sweep::names_in(&listed).filter_map(|name| name.strip_suffix(LEASE_SUFFIX)).filter(is_prefix) {
            let found = cleaner.lease(prefix).await?;
            cleaner.leases.extend(found.map(|database| (prefix.into(), database)));
        }
        Ok(cleaner)
    }

    pub fn leases(&self) -> usize {
        self.leases.len()
    }

    async fn lease(&mut self, prefix: &str) -> Result<Option<Record>, Stop> {
        Ok(match self.sender.control("get_database", record! { name: format!("{prefix}{LEASE_SUFFIX}") }).await? {
            Reply::Success(Some(Data::Struct(database))) if lease::beat_of(&database).is_some() => Some(database),
            _ => None,
        })
    }

    /// Waits for `watch`, and returns the runs whose leases did not change in that time.
    pub async fn abandoned(mut self, watch: Duration) -> Result<Vec<Abandoned>, Stop> {
        if self.leases.is_empty() {
            return Ok(Vec::new());
        }
        tokio::time::sleep(watch.max(Self::SHORTEST_WATCH)).await;
        let catalogs = self.sender.control("get_catalogs", record! {}).await?;
        let mut abandoned = Vec::new();
        for (prefix, before) in std::mem::take(&mut self.leases) {
            if self.lease(&prefix).await?.is_none_or(|now| lease::beat_of(&now) != lease::beat_of(&before)) {
                continue;
            }
            let mut sender = sender(&self.endpoint, &self.options, &prefix);
            sender.guard.site.catalog = before.text("catalogName").unwrap_or_default().into();
            sender.guard.catalogs.extend(sweep::names_in(&catalogs).map(Into::into));
            let debts = lease::debts_of(&before);
            let mut objects = Vec::new();
            for debt in &debts {
                let space = MethodRule::of(&debt.method).issues.keys().next();
                if let Some((space, id)) = space.zip(debt.subject.as_int()) {
                    sender.guard.issue(space, id);
                }
                objects.push(format!(
                    "{} {}",
                    space.map_or(debt.method.trim_start_matches("create_"), String::as_str),
                    debt.subject.as_text().map_or_else(|| brief(&debt.subject), String::from)
                ));
            }
            objects.extend(sweep::databases(&mut sender).await?.iter().map(|name| format!("database {name}")));
            objects.extend(
                sender
                    .guard
                    .catalogs
                    .iter()
                    .filter(|name| sender.guard.owns(name))
                    .map(|name| format!("catalog {name}")),
            );
            objects.push(format!("database {prefix}{LEASE_SUFFIX}"));
            let objects = objects.into_iter().map(ServerText::new).collect();
            abandoned.push(Abandoned { objects, sender, debts });
        }
        Ok(abandoned)
    }
}

impl Abandoned {
    /// Returns what would not go, and why. The lease then stays, for another try.
    pub async fn remove(mut self) -> Result<Vec<String>, Stop> {
        let mut left = sweep::remove(&mut self.sender, &self.debts, &[]).await?;
        if left.is_empty() {
            left = Lease::remove(&mut self.sender).await?;
        }
        Ok(left)
    }
}

fn sender(endpoint: &Endpoint, options: &Options, prefix: &str) -> Sender {
    let site = Site { prefix: prefix.into(), user: options.user.clone(), ..Site::default() };
    Sender::new(endpoint.clone(), Pace::new(options.calls_per_second), Guard::new(site, Class::Scratch), true)
}
