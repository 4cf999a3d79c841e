//! The reading part of a scan, for commands that make something else of the objects.

use super::object_list::ObjectList;
use super::questioner::Questioner;
use super::reads::{Read, Topic};
use super::request::{ScanRequest, Scope};
use super::server::ScannedServer;
use super::state::{self, ScanState};
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::Warning;

/// What is stored of a database or a table. Of the statistics, it reads those of timestamps.
const TOPICS: [Topic; 6] = [
    Topic::Database,
    Topic::Table,
    Topic::TableStatistics,
    Topic::PartitionNames,
    Topic::Partitions,
    Topic::PartitionStatistics,
];

pub struct CatalogReader<'a> {
    server: ScannedServer,
    state: ScanState<'a>,
}

impl<'a> CatalogReader<'a> {
    /// Also gives the clients of the request, or else all that can work with the server.
    pub async fn open(request: &'a ScanRequest<'a>, warnings: &mut Vec<Warning>) -> Result<(Self, Vec<Client>), Stop> {
        let server = ScannedServer::open(&request.target, request).await?;
        let missing = server.missing_methods();
        let can_read = |client| !Read::essential_for(client).any(|read| missing.contains(&read.method));
        let (clients, warning) =
            state::choose_clients(request, Client::all_known().collect(), server.name(), can_read)?;
        warnings.extend(warning);
        Ok((Self { server, state: ScanState::new(request, None, &[]) }, clients))
    }

    pub async fn list(&self) -> Result<ObjectList, Stop> {
        let request = self.state.request;
        let scope = Scope { patterns: vec![request.databases.clone()], has_functions: false };
        let listed = ObjectList::of(&self.server, &scope).await?;
        request.check_databases_exist(&listed.databases().collect::<Vec<_>>(), self.server.name())?;
        Ok(listed)
    }

    pub fn questioner(&self) -> Questioner<'_, 'a> {
        let (reads, trusted_keys) = (TOPICS.map(Read::first_of).into(), Default::default());
        Questioner { server: &self.server, state: &self.state, reads, all_statistics: false, trusted_keys }
    }
}
