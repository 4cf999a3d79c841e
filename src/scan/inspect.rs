//! A scan of one server: a forecast, a snapshot, or both.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::time::SystemTime;

use super::batch::Batch;
use super::course::{self, Course, Pass, ROUND};
use super::files::{Header, Snapshot, SnapshotWriter};
use super::forecast::Forecast;
use super::presence::Presence;
use super::reading::Reading;
use super::reads::{Read, Topic};
use super::source::Source;
use super::survey::Survey;
use super::task::{Scope, Task};
use crate::files::InputError;
use crate::idl::Record;
use crate::scenario::Client;
use crate::transcript::Stop;
use crate::verdict::Outcome;
use crate::verdict::catalog::{Checked, Object, Purpose};

/// All that marks look at.
const FORECAST_TOPICS: [Topic; 7] = [
    Topic::Database,
    Topic::Table,
    Topic::Indexes,
    Topic::TableStatistics,
    Topic::PartitionNames,
    Topic::Partitions,
    Topic::PartitionStatistics,
];

pub async fn inspect(task: &Task<'_>, upgrade_to: Option<&'static str>, save: Option<&Path>) -> Outcome {
    let purpose = Purpose { upgrade_to, saved_to: save.map(|file| file.display().to_string()) };
    let opened = async {
        let source = Source::open(&task.target, task).await?;
        // A client that only lacks its way to read tables is read for as if that were restored.
        let missing = source.missing_methods();
        let can_read = |client| {
            !Read::essential_for(client).any(|read| read.topic == Topic::Database && missing.contains(&read.method))
        };
        let chosen = course::choose_clients(task, Client::all_known().collect(), source.name(), can_read)?;
        Ok((source, chosen))
    };
    let (source, (clients, warning)) = match opened.await {
        Ok(opened) => opened,
        Err(stop) => return course::stopped(task, None, purpose, stop),
    };
    let course = Course::new(task, None, if purpose.only_saves() { &[] } else { &clients });
    course.warnings.borrow_mut().extend(warning);
    let reads = if save.is_some() { Read::of_clients(&clients) } else { reads_of_forecast(&clients) };
    let inspection = Inspection {
        course: &course,
        survey: Survey { source: &source, reads, sample: task.sample, all_statistics: save.is_some() },
        forecast: upgrade_to.map(|release| Forecast::new(release, source.profile(), &clients)),
        snapshot: RefCell::default(),
        databases: RefCell::default(),
    };
    let ending = inspection.run(&clients, upgrade_to, save).await;
    course.decide(purpose, upgrade_to.as_slice(), ending)
}

fn reads_of_forecast(clients: &[Client]) -> Vec<&'static Read> {
    let mut reads = Read::of_clients(clients);
    reads.retain(|read| FORECAST_TOPICS.contains(&read.topic) && *read == Read::first_of(read.topic));
    reads
}

struct Inspection<'a, 'task> {
    course: &'a Course<'task>,
    survey: Survey<'a>,
    forecast: Option<Forecast<'a>>,
    snapshot: RefCell<Option<SnapshotWriter>>,
    /// By name. A forecast for a table also looks at its database.
    databases: RefCell<HashMap<String, Record>>,
}

impl Inspection<'_, '_> {
    /// Returns the objects that came or went and were not read.
    async fn run(self, clients: &[Client], upgrade_to: Option<&str>, save: Option<&Path>) -> Result<Vec<String>, Stop> {
        let Course { task, warnings, .. } = self.course;
        let source = self.survey.source;
        let has_functions = self.survey.reads.iter().any(|read| read.topic == Topic::Function);
        let scope = Scope { patterns: vec![task.databases.clone()], has_functions };
        let mut presence = Presence::of(source, &scope).await?;
        task.check_databases_exist(&presence.databases().collect::<Vec<_>>(), source.name())?;
        let other_catalogs = source.other_catalogs().await?;
        warnings.borrow_mut().extend(other_catalogs);
        if let Some(forecast) = &self.forecast {
            warnings.borrow_mut().extend(forecast.warning());
            self.course.add_general(forecast.gaps());
        }
        self.learn_databases(&presence).await?;
        self.open_files(&self.header(clients), upgrade_to, save)?;

        self.read_all(&presence, Pass::First).await?;
        // A snapshot must not hold a table that is about to go, and any table may be one.
        let look = async || {
            presence.update(Presence::of(source, &scope).await?);
            let is_settled = |object| self.course.is_done(object, 0) || presence.has_changed(object);
            Ok(save.is_none() && presence.objects.iter().all(is_settled))
        };
        self.course.watch(task.settle, look).await?;
        self.learn_databases(&presence).await?;
        self.read_all(&presence, Pass::Last).await?;

        presence.went.extend(self.course.done_beyond(&presence));
        self.course.add_unlisted(&presence);
        if let Some((snapshot, file)) = self.snapshot.take().zip(save) {
            snapshot.finish_as(file, &presence, SystemTime::now()).map_err(Stop::File)?;
        }
        Ok(presence.went.iter().map(ToString::to_string).collect())
    }

    fn header(&self, clients: &[Client]) -> Header {
        let source = self.survey.source;
        let mut missing_methods = source.missing_methods();
        missing_methods
            .retain(|method| Read::all().iter().any(|read| read.method == *method && read.topic.is_essential()));
        Header {
            server: source.name().into(),
            releases: source.profile().releases.iter().copied().map(String::from).collect(),
            catalog: source.profile().default_catalog.clone(),
            missing_methods,
            clients: clients.iter().map(|client| client.name.into()).collect(),
            databases: self.course.task.databases.clone(),
            sample: self.survey.sample,
        }
    }

    /// An unfinished snapshot is its own journal.
    fn open_files(&self, header: &Header, upgrade_to: Option<&str>, save: Option<&Path>) -> Result<(), Stop> {
        let task = self.course.task;
        let limits = task.target.endpoint.limits;
        let Some(file) = save else { return self.course.keep_journal(&(header.clone(), upgrade_to.map(String::from))) };
        // After an upgrade in place, the snapshot from before it cannot be taken again.
        if file.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file())
            && !Snapshot::header_of(file, limits).is_ok_and(|old| old.releases == header.releases)
        {
            let problem = "this exists, and is not a snapshot of the server's present release; remove it, or save to another file";
            return Err(Stop::File(InputError::new(file.display(), problem)));
        }
        let take = |reading: Reading| self.course.count(self.check(&reading));
        self.snapshot.replace(Some(SnapshotWriter::open(&task.journal, header, limits, take).map_err(Stop::File)?));
        Ok(())
    }

    async fn read_all(&self, presence: &Presence, pass: Pass) -> Result<(), Stop> {
        for round in self.course.pending(presence.objects.iter()).chunks(ROUND) {
            let batch = self.survey.source.fetch(round).await?;
            let visit = async |object: &&Object| {
                let _room = self.course.room_for(object, &batch).await?;
                let reading = self.survey.read(object, &batch).await?;
                if reading.is_gone() && (pass == Pass::First || presence.has_changed(object)) {
                    return Ok(());
                }
                self.keep_with_pieces(&reading).await
            };
            self.course.each(round, visit).await?;
        }
        Ok(())
    }

    async fn learn_databases(&self, presence: &Presence) -> Result<(), Stop> {
        if self.forecast.is_none() {
            return Ok(());
        }
        let unknown: Vec<_> =
            presence.databases().filter(|name| !self.databases.borrow().contains_key(*name)).collect();
        let learn = async |name: &str| {
            let reading = self.survey.source.glance(&Object::database(name), &Batch::default()).await?;
            self.databases.borrow_mut().extend(reading.record().map(|database| (name.into(), database.clone())));
            Ok(())
        };
        self.course.each(unknown, learn).await
    }

    /// Piece 0 goes last, since it marks the object as done.
    async fn keep_with_pieces(&self, first: &Reading) -> Result<(), Stop> {
        for (piece, questions) in self.survey.further_pieces(first) {
            self.course.go_on()?;
            if !self.course.is_done(&first.object, piece) {
                self.keep(&self.survey.source.answer(&first.object, piece, questions, &Batch::default()).await?)?;
            }
        }
        self.keep(first)
    }

    fn keep(&self, reading: &Reading) -> Result<(), Stop> {
        if let Some(snapshot) = self.snapshot.borrow_mut().as_mut() {
            snapshot.add(reading).map_err(Stop::File)?;
            if self.course.is_time_to_flush() {
                snapshot.flush().map_err(Stop::File)?;
            }
        }
        self.course.add(self.check(reading))
    }

    fn check(&self, reading: &Reading) -> Checked {
        match &self.forecast {
            Some(forecast) => forecast.check(reading, self.databases.borrow().get(&reading.object.database)),
            None => reading.checked(self.survey.source.name()),
        }
    }
}
