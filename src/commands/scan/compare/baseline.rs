//! What a target is compared with: a server, or a snapshot of one.

use std::collections::BTreeSet;

use crate::check::replay::Destination;
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::{Object, Warning};
use crate::commands::scan::files::Snapshot;
use crate::commands::scan::object_list::ObjectList;
use crate::commands::scan::reads::{Read, Topic};
use crate::commands::scan::request::{Sample, ScanRequest, Scope, fits};
use crate::commands::scan::server::ScannedServer;
use crate::commands::scan::state;
use crate::text::server_text::ServerText;

pub enum Baseline {
    Server(Box<Destination>),
    Snapshot(Box<Snapshot>),
}

pub(super) enum Opened<'a> {
    Server(Box<ScannedServer>),
    Snapshot(&'a Snapshot),
}

impl Baseline {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Server(server) => server.name.clone(),
            Self::Snapshot(snapshot) => snapshot.name(),
        }
    }

    pub(super) async fn open(&self, request: &ScanRequest<'_>) -> Result<Opened<'_>, Stop> {
        Ok(match self {
            Self::Server(server) => Opened::Server(Box::new(ScannedServer::open(server, request).await?)),
            Self::Snapshot(snapshot) => Opened::Snapshot(snapshot),
        })
    }
}

impl Opened<'_> {
    pub fn server(&self) -> Option<&ScannedServer> {
        if let Self::Server(server) = self { Some(server) } else { None }
    }

    pub fn catalog(&self) -> &str {
        match self {
            Self::Server(server) => &server.profile().default_catalog,
            Self::Snapshot(snapshot) => &snapshot.header.catalog,
        }
    }

    /// The patterns of the databases that it holds. None means all.
    pub fn databases(&self) -> Vec<String> {
        if let Self::Snapshot(snapshot) = self { snapshot.header.databases.clone() } else { Vec::new() }
    }

    pub fn releases(&self) -> Vec<&str> {
        match self {
            Self::Server(server) => server.profile().releases.clone(),
            Self::Snapshot(snapshot) => snapshot.header.releases.iter().map(String::as_str).collect(),
        }
    }

    /// A comparison with a snapshot reads the partitions that it holds.
    pub fn sample(&self, request: &ScanRequest<'_>) -> Sample {
        if let Self::Snapshot(snapshot) = self { snapshot.header.sample } else { request.sample }
    }

    /// It is an error to ask for databases or partitions that a snapshot was taken without.
    pub async fn check_it_holds(
        &self,
        request: &ScanRequest<'_>,
        reads: &[&Read],
        target: &ScannedServer,
    ) -> Result<(), Stop> {
        let Self::Snapshot(snapshot) = self else { return Ok(()) };
        let is_asked = |database: &&String| fits(&request.databases, database);
        if let Sample::Some(held) = snapshot.header.sample
            && request.sample.size().is_none_or(|asked| asked > held)
            && reads.iter().any(|read| read.topic == Topic::Partitions)
            && snapshot.sampled.iter().any(|database| is_asked(&database))
        {
            return Err(Stop::Unanswerable(format!(
                "the snapshot holds only {held} partitions of each table; give --sample {held} to compare just those"
            )));
        }
        let held = &snapshot.header.databases;
        if !request.databases.is_empty()
            && let Some(other) = target.database_names().await?.iter().filter(is_asked).find(|name| !fits(held, name))
        {
            return Err(Stop::Unanswerable(format!(
                "the snapshot lacks the database \"{}\"; it was taken of {}",
                ServerText::new(other),
                ServerText::new(held.join(", "))
            )));
        }
        Ok(())
    }

    pub fn stored_owner(&self, object: &Object) -> Option<String> {
        if let Self::Snapshot(snapshot) = self { snapshot.owners.get(object).cloned() } else { None }
    }

    pub async fn listed(&self, scope: &Scope) -> Result<ObjectList, Stop> {
        match self {
            Self::Server(server) => ObjectList::of(server, scope).await,
            Self::Snapshot(snapshot) => {
                let mut listed = snapshot.listed.clone();
                listed.keep_only(scope);
                Ok(listed)
            }
        }
    }

    fn missing_methods(&self) -> BTreeSet<String> {
        match self {
            Self::Server(server) => server.missing_methods(),
            Self::Snapshot(snapshot) => snapshot.header.missing_methods.clone(),
        }
    }

    /// A client that cannot read the baseline is left out. After a rollback, though, the target may have
    /// the client's way to read tables again, and then it is judged.
    pub fn choose_clients(
        &self,
        request: &ScanRequest<'_>,
        target: &ScannedServer,
    ) -> Result<(Vec<Client>, Option<Warning>), Stop> {
        let (server, all) = match self {
            Self::Server(server) => (server.name(), Client::all_known().collect()),
            Self::Snapshot(snapshot) => (snapshot.header.server.as_str(), clients_in(snapshot, request)?),
        };
        let missing_here = self.missing_methods();
        let missing_there = target.missing_methods();
        let is_usable = |read: &Read| {
            !missing_here.contains(&read.method)
                || (read.topic == Topic::Table && !missing_there.contains(&read.method))
        };
        state::choose_clients(request, all, server, |client| Read::essential_for(client).all(is_usable))
    }
}

/// The clients that a snapshot was taken for. It serves any other whose reads it holds too.
fn clients_in(snapshot: &Snapshot, request: &ScanRequest<'_>) -> Result<Vec<Client>, Stop> {
    let taken_for: Vec<_> = snapshot.header.clients.iter().filter_map(|name| Client::known(name)).collect();
    let held = Read::of_clients(&taken_for);
    let is_served = |client: &&Client| Read::of_clients(&[**client]).iter().all(|read| held.contains(read));
    match request.clients.iter().find(|client| !is_served(client)) {
        Some(client) => Err(Stop::Unanswerable(format!(
            "the snapshot lacks what {} reads; it was taken for {}",
            client.name,
            snapshot.header.clients.join(", ")
        ))),
        None => Ok(taken_for),
    }
}
