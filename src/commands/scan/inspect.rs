//! A scan of one server: a forecast, a snapshot, or both.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::time::SystemTime;

use super::files::{Header, Snapshot, SnapshotWriter};
use super::forecast::{Forecast, SiteForecast};
use super::object_list::ObjectList;
use super::questioner::Questioner;
use super::reading::Reading;
use super::reads::{Read, Topic};
use super::request::{ScanRequest, Scope};
use super::server::ScannedServer;
use super::state::{self, Pass, ScanState};
use crate::causes::Holder;
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::{Object, ObjectResult, Outcome, Purpose, Upgrade, Warning};
use crate::protocol::idl::Record;
use crate::protocol::net::SiteValues;
use crate::text::files::InputError;

/// All that marks look at, functions aside.
const FORECAST_TOPICS: [Topic; 7] = [
    Topic::Database,
    Topic::Table,
    Topic::Indexes,
    Topic::TableStatistics,
    Topic::PartitionNames,
    Topic::Partitions,
    Topic::PartitionStatistics,
];

/// `site` has the settings of `--hive-site`, which a forecast looks at.
pub async fn inspect(
    request: &ScanRequest<'_>,
    upgrade: Option<Upgrade>,
    site: &SiteValues,
    save: Option<&Path>,
) -> Outcome {
    let saved_to = save.map(|file| file.display().to_string());
    let purpose = Purpose { upgrade_to: upgrade, saved_to, sample: request.sample.size(), ..Purpose::default() };
    let upgrade_to = upgrade.map(|upgrade| upgrade.release);
    let opened = async {
        let server = ScannedServer::open(&request.target, request).await?;
        // A client that only lacks its way to read tables is read for as if that were restored.
        let missing = server.missing_methods();
        let can_read = |client| {
            !Read::essential_for(client).any(|read| read.topic == Topic::Database && missing.contains(&read.method))
        };
        let chosen = state::choose_clients(request, Client::all_known().collect(), server.name(), can_read)?;
        Ok((server, chosen))
    };
    let (server, (clients, warning)) = match opened.await {
        Ok(opened) => opened,
        Err(stop) => return state::stopped(request, None, purpose, stop),
    };
    let state = ScanState::new(request, None, if purpose.only_saves() { &[] } else { &clients });
    state.warnings.borrow_mut().extend(warning.into_iter().chain(Warning::about_version(server.profile())));
    let forecast = upgrade_to.map(|release| Forecast::new(release, server.profile(), &clients));
    if let Some(release) = upgrade_to {
        let today = server.profile().releases.last().copied();
        state.add_settings(SiteForecast { values: site, today, release }.check(&clients));
    }
    let reads = match &forecast {
        Some(forecast) if save.is_none() => reads_of_forecast(forecast, &clients),
        _ => Read::of_clients(&clients),
    };
    let inspection = Inspection {
        state: &state,
        questioner: Questioner {
            server: &server,
            state: &state,
            reads,
            all_statistics: save.is_some(),
            trusted_keys: Default::default(),
        },
        forecast,
        snapshot: RefCell::default(),
        databases: RefCell::default(),
    };
    let ending = inspection.run(&clients, upgrade_to, save).await;
    Outcome { releases: server.profile().releases.clone(), ..state.decide(purpose, upgrade_to.as_slice(), ending) }
}

fn reads_of_forecast(forecast: &Forecast<'_>, clients: &[Client]) -> Vec<&'static Read> {
    let has_functions = forecast.has_mark(|mark| mark.of == Holder::Function);
    let is_looked_at = |topic| FORECAST_TOPICS.contains(&topic) || (has_functions && topic == Topic::Function);
    let mut reads = Read::of_clients(clients);
    reads.retain(|read| is_looked_at(read.topic) && *read == Read::first_of(read.topic));
    reads
}

struct Inspection<'a, 'request> {
    state: &'a ScanState<'request>,
    questioner: Questioner<'a, 'request>,
    forecast: Option<Forecast<'a>>,
    snapshot: RefCell<Option<SnapshotWriter>>,
    /// By name. A forecast for a table also looks at its database.
    databases: RefCell<HashMap<String, Record>>,
}

impl Inspection<'_, '_> {
    /// Returns the objects that came or went and were not read.
    async fn run(self, clients: &[Client], upgrade_to: Option<&str>, save: Option<&Path>) -> Result<Vec<String>, Stop> {
        let ScanState { request, warnings, .. } = self.state;
        let server = self.questioner.server;
        let has_functions = self.questioner.reads.iter().any(|read| read.topic == Topic::Function);
        let scope = Scope { patterns: vec![request.databases.clone()], has_functions };
        let mut listed = ObjectList::of(server, &scope).await?;
        request.check_databases_exist(&listed.databases().collect::<Vec<_>>(), server.name())?;
        if let Some(forecast) = &self.forecast {
            warnings.borrow_mut().extend(forecast.warning());
            self.state.add_general(forecast.gaps());
        }
        self.learn_databases(&listed).await?;
        self.open_files(&self.header(clients), upgrade_to, save)?;

        self.read_all(&listed, Pass::First).await?;
        if save.is_some() {
            // What came during the long read is watched from here on like any other object.
            listed.update(ObjectList::of(server, &scope).await?);
            listed.came.retain(|object| listed.went.contains(object));
        }
        // A snapshot must not hold a table that is about to go, and any table may be one.
        let look = async || {
            listed.update(ObjectList::of(server, &scope).await?);
            let is_settled = |object| self.state.is_done(object, 0) || listed.has_changed(object);
            Ok(save.is_none() && listed.objects.iter().all(is_settled))
        };
        self.state.watch(request.settle, look).await?;
        self.learn_databases(&listed).await?;
        self.read_all(&listed, Pass::Last).await?;

        listed.went.retain(|object| !(listed.objects.contains(object) && self.state.is_done(object, 0)));
        listed.went.extend(self.state.done_beyond(&listed));
        self.state.add_unlisted(&listed);
        if let Some((snapshot, file)) = self.snapshot.take().zip(save) {
            self.check_it_may_save_as(file)?;
            snapshot.finish_as(file, &listed, SystemTime::now()).map_err(Stop::File)?;
        }
        Ok(listed.went.iter().map(ToString::to_string).collect())
    }

    fn header(&self, clients: &[Client]) -> Header {
        let server = self.questioner.server;
        let mut missing_methods = server.missing_methods();
        missing_methods
            .retain(|method| Read::all().iter().any(|read| read.method == *method && read.topic.is_essential()));
        Header {
            server: server.name().into(),
            releases: server.profile().releases.iter().copied().map(String::from).collect(),
            catalog: server.profile().default_catalog.clone(),
            missing_methods,
            clients: clients.iter().map(|client| client.name.into()).collect(),
            databases: self.state.request.databases.clone(),
            sample: self.state.request.sample,
        }
    }

    /// An unfinished snapshot is its own journal.
    fn open_files(&self, header: &Header, upgrade_to: Option<&str>, save: Option<&Path>) -> Result<(), Stop> {
        let request = self.state.request;
        let limits = request.target.endpoint.limits;
        let Some(file) = save else { return self.state.keep_journal(&(header.clone(), upgrade_to.map(String::from))) };
        self.check_it_may_save_as(file)?;
        let take = |reading: Reading| self.state.count(self.check(&reading));
        self.snapshot.replace(Some(SnapshotWriter::open(&request.journal, header, limits, take).map_err(Stop::File)?));
        Ok(())
    }

    /// After an upgrade in place, the snapshot from before it cannot be taken again.
    fn check_it_may_save_as(&self, file: &Path) -> Result<(), Stop> {
        let request = self.state.request;
        let problem = if !file.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()) {
            return Ok(());
        } else if Snapshot::header_of(file, request.target.endpoint.limits).is_err() {
            "this exists, and is not a snapshot; save to another file"
        } else if request.replaces {
            return Ok(());
        } else {
            "a snapshot is there already; save to another file, or add --force to replace it"
        };
        Err(Stop::File(InputError::new(file.display(), problem)))
    }

    async fn read_all(&self, listed: &ObjectList, pass: Pass) -> Result<(), Stop> {
        let visit = async |object| {
            let (first, _claim) = self.questioner.read(object).await?;
            if first.is_gone() && (pass == Pass::First || listed.has_changed(object)) {
                return Ok(());
            }
            let keep = async |piece| self.keep(&piece).map(|()| true);
            // Piece 0 goes last, since it marks the object as done.
            if self.questioner.read_further_pieces(&first, first.partitions_asked().collect(), keep).await? {
                self.keep(&first)?;
            } else if pass == Pass::Last {
                self.keep(&first.with_hole("no table any more"))?;
            }
            Ok(())
        };
        self.state.each(self.state.pending(listed.objects.iter()), visit).await
    }

    async fn learn_databases(&self, listed: &ObjectList) -> Result<(), Stop> {
        let Some(forecast) = &self.forecast else { return Ok(()) };
        let looks_at_types = forecast.has_mark(|mark| mark.check.as_deref() == Some("without-type"));
        let unknown: Vec<_> = listed.databases().filter(|name| !self.databases.borrow().contains_key(*name)).collect();
        let learn = async |name: &str| {
            let reading = self.questioner.server.read_definition(&Object::database(name)).await?;
            self.databases.borrow_mut().extend(reading.record().map(|database| (name.into(), database.clone())));
            if looks_at_types {
                let tables = self.questioner.server.unlisted_by_type(name, listed.tables_of(name).collect()).await?;
                forecast.unlisted_by_type.borrow_mut().extend(tables.iter().map(|table| Object::table(name, table)));
            }
            Ok(())
        };
        self.state.each(unknown, learn).await
    }

    fn keep(&self, reading: &Reading) -> Result<(), Stop> {
        if let Some(snapshot) = self.snapshot.borrow_mut().as_mut() {
            snapshot.add(reading).map_err(Stop::File)?;
            if self.state.is_time_to_flush() {
                snapshot.flush().map_err(Stop::File)?;
            }
        }
        self.state.add(self.check(reading))
    }

    fn check(&self, reading: &Reading) -> ObjectResult {
        match &self.forecast {
            Some(forecast) => forecast.check(reading, self.databases.borrow().get(&reading.object.database)),
            None => reading.result(self.questioner.server.name()),
        }
    }
}
