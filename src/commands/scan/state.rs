//! What every scan keeps while it is under way: what is done, what was found, and whether to go on.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{FileRecord, JOURNAL, RecordWriter};
use super::object_list::{ObjectList, PAUSE};
use super::request::ScanRequest;
use super::room::Room;
use super::workload::Workload;
use crate::check::replay::{Event, Options};
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::{
    Hit, Object, ObjectKind, ObjectResult, ObjectResults, Outcome, Purpose, SiteResult, Warning,
};

/// How many objects are read at once. Their calls go out together, which takes less time and CPU.
const OBJECTS_FOR_A_JOB: usize = 16;
/// A scan that is killed loses no more than this much work.
const FLUSH_EVERY: Duration = Duration::from_secs(1);

/// An object that is listed and then not found is left for the last pass. If that does not find it
/// either, and it was never seen to go, it is a broken row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    First,
    Last,
}

pub struct ScanState<'a> {
    pub request: &'a ScanRequest<'a>,
    results: RefCell<ObjectResults<'a>>,
    /// Objects and their pieces.
    done: RefCell<HashSet<(Object, usize)>>,
    journal: RefCell<Option<RecordWriter>>,
    flushed: Cell<Instant>,
    started: Instant,
    pub workload: RefCell<Workload>,
    pub room: Room,
    pub warnings: RefCell<Vec<Warning>>,
}

impl<'a> ScanState<'a> {
    pub fn new(request: &'a ScanRequest<'a>, baseline: Option<String>, clients: &[Client]) -> Self {
        Self {
            request,
            results: RefCell::new(ObjectResults::new(request.terms, &request.target.name, baseline, clients)),
            done: RefCell::default(),
            journal: RefCell::default(),
            flushed: Cell::new(Instant::now()),
            started: Instant::now(),
            workload: RefCell::default(),
            room: Room::new(request.options.jobs),
            warnings: RefCell::new(request.warnings.clone()),
        }
    }

    /// Goes on from the journal if there is one, and keeps it from now on. `what` tells this scan from others.
    pub fn keep_journal<H: Serialize + DeserializeOwned + PartialEq>(&self, what: &H) -> Result<(), Stop> {
        let most_bytes = self.request.target.endpoint.limits.message_bytes;
        let take = |record: FileRecord<_>| {
            self.count(record.head);
            Ok(())
        };
        let writer = RecordWriter::open(&self.request.journal, JOURNAL, most_bytes, what, take);
        self.journal.replace(Some(writer.map_err(Stop::File)?));
        Ok(())
    }

    pub fn add(&self, result: ObjectResult) -> Result<(), Stop> {
        if let Some(journal) = self.journal.borrow_mut().as_mut() {
            journal.write(&result, &[]).map_err(Stop::File)?;
            if self.is_time_to_flush() {
                journal.flush().map_err(Stop::File)?;
            }
        }
        self.workload.borrow_mut().finish(result.piece);
        let time_left = self.workload.borrow().time_left(self.started.elapsed());
        let object = &result.object.to_string();
        (self.request.options.observer)(Event::Scanned { object, is_whole: result.piece == 0, time_left });
        self.count(result);
        Ok(())
    }

    /// Counts it once, and does not keep it in the journal.
    pub fn count(&self, result: ObjectResult) {
        if self.done.borrow_mut().insert((result.object.clone(), result.piece)) {
            self.results.borrow_mut().add(result);
        }
    }

    pub fn add_general(&self, hits: Vec<Hit>) {
        for hit in hits {
            self.results.borrow_mut().add_general(hit);
        }
    }

    pub fn add_settings(&self, (results, warning): (Vec<SiteResult>, Option<Warning>)) {
        for result in results {
            self.results.borrow_mut().add_setting(result);
        }
        self.warnings.borrow_mut().extend(warning);
    }

    /// Counts what listings tell of an object, whether or not it was read.
    pub fn add_from_listing(&self, result: ObjectResult) {
        let is_read = !self.done.borrow_mut().insert((result.object.clone(), 0));
        self.results.borrow_mut().add(ObjectResult { piece: is_read.into(), ..result });
    }

    /// Reports the databases whose content is unknown, and those that are left out.
    pub fn add_unlisted(&self, listed: &ObjectList) {
        for (database, why) in &listed.unlisted {
            let unchecked = Some(why.clone());
            self.add_from_listing(ObjectResult { unchecked, ..ObjectResult::clean(Object::database(database)) });
        }
        let warning = Warning::Scratch(listed.scratch.clone());
        if !listed.scratch.is_empty() && !self.warnings.borrow().contains(&warning) {
            self.warnings.borrow_mut().push(warning);
        }
    }

    pub fn is_time_to_flush(&self) -> bool {
        let is_time = self.flushed.get().elapsed() > FLUSH_EVERY;
        if is_time {
            self.flushed.set(Instant::now());
        }
        is_time
    }

    pub fn is_done(&self, object: &Object, piece: usize) -> bool {
        self.done.borrow().contains(&(object.clone(), piece))
    }

    /// Those that are done and not in `listed`.
    pub fn done_beyond(&self, listed: &ObjectList) -> Vec<Object> {
        let done = self.done.borrow();
        done.iter().map(|(object, _)| object).filter(|object| !listed.objects.contains(object)).cloned().collect()
    }

    /// Those of `objects` that are still to be read. Progress counts up to them.
    pub fn pending<'o>(&self, objects: impl Iterator<Item = &'o Object>) -> Vec<&'o Object> {
        let pending: Vec<_> = objects.filter(|object| !self.is_done(object, 0)).collect();
        (self.request.options.observer)(Event::Listed(pending.len()));
        let mut workload = self.workload.borrow_mut();
        workload.objects += pending.len();
        workload.tables += pending.iter().filter(|object| object.kind == ObjectKind::Table).count();
        pending
    }

    pub fn go_on(&self) -> Result<(), Stop> {
        if *self.request.options.interrupted.borrow() { Err(Stop::Interrupted) } else { Ok(()) }
    }

    /// Visits several items at once.
    pub async fn each<T>(
        &self,
        items: impl IntoIterator<Item = T>,
        visit: impl AsyncFn(T) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let visit_unless_interrupted = async |item| {
            self.go_on()?;
            visit(item).await
        };
        let Options { jobs, calls_per_second, .. } = self.request.options;
        // At a low rate, an interruption would wait long for so many.
        let at_once = if calls_per_second.is_some() { *jobs } else { jobs * OBJECTS_FOR_A_JOB };
        stream::iter(items).map(visit_unless_interrupted).buffer_unordered(at_once).try_collect().await
    }

    /// Calls `look` at least once, and again until it says that all is settled or `patience` has run out.
    pub async fn watch(
        &self,
        patience: Duration,
        mut look: impl AsyncFnMut() -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let started = Instant::now();
        while !look().await? && started.elapsed() < patience {
            self.go_on()?;
            tokio::time::sleep(PAUSE).await;
        }
        Ok(())
    }

    /// `ending` has the objects that came or went, unless the scan stopped early. Then the journal stays.
    pub fn decide(self, purpose: Purpose, releases: &[&'static str], ending: Result<Vec<String>, Stop>) -> Outcome {
        let (came_or_went, stop) = match ending {
            Ok(came_or_went) => (came_or_went, None),
            Err(stop) => (Vec::new(), Some(stop)),
        };
        if self.journal.take().is_some() && stop.is_none() {
            // One that stays behind only holds what the report does.
            std::fs::remove_file(&self.request.journal).ok();
        }
        self.results.into_inner().decide(purpose, releases, came_or_went, stop, self.warnings.into_inner())
    }
}

/// The outcome of a scan that could not start.
pub fn stopped(request: &ScanRequest<'_>, baseline: Option<String>, purpose: Purpose, stop: Stop) -> Outcome {
    ScanState::new(request, baseline, &[]).decide(purpose, &[], Err(stop))
}

/// The clients of the request, or if it names none, those of `all` that `can_read`.
pub fn choose_clients(
    request: &ScanRequest<'_>,
    all: Vec<Client>,
    server: &str,
    can_read: impl Fn(Client) -> bool,
) -> Result<(Vec<Client>, Option<Warning>), Stop> {
    let asked = if request.clients.is_empty() { all } else { request.clients.clone() };
    let (fit, unfit): (Vec<_>, Vec<_>) = asked.into_iter().partition(|client| can_read(*client));
    let unfit: Vec<_> = unfit.iter().map(|client| client.name).collect();
    if unfit.is_empty() {
        return Ok((fit, None));
    }
    if fit.is_empty() || !request.clients.is_empty() {
        return Err(Stop::Server(format!(
            "{} cannot read tables on {server}, which lacks the methods, so there is nothing to judge by; \
             leave it out of --client",
            unfit.join(", ")
        )));
    }
    Ok((fit, Some(Warning::UnfitForScan { server: server.into(), clients: unfit })))
}
