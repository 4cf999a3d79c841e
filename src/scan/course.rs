//! What every scan keeps while it is under way: what is done, what was found, and whether to go on.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::batch::Batch;
use super::files::{JOURNAL, Writer};
use super::presence::{PAUSE, Presence};
use super::task::Task;
use crate::replay::{Event, Options};
use crate::scenario::Client;
use crate::transcript::Stop;
use crate::verdict::catalog::{Checked, Hit, Ledger, Object, Purpose};
use crate::verdict::{Outcome, Warning};

/// How many objects are fetched and held at once.
pub const ROUND: usize = 400;
/// How many are read at once. Their calls go out together, which takes less time and CPU.
const OBJECTS_FOR_A_JOB: usize = 16;
/// How many of those may have partitions, since each holds all their names.
const PARTITIONED_FOR_A_JOB: usize = 2;
/// A scan that is killed loses no more than this much work.
const FLUSH_EVERY: Duration = Duration::from_secs(1);

/// An object that is listed and then not found is left for the last pass. If that does not find it
/// either, and it was never seen to go, it is a broken row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    First,
    Last,
}

pub struct Course<'a> {
    pub task: &'a Task<'a>,
    ledger: RefCell<Ledger<'a>>,
    /// Objects and their pieces.
    done: RefCell<HashSet<(Object, usize)>>,
    journal: RefCell<Option<Writer>>,
    flushed: Cell<Instant>,
    room_for_partitions: Semaphore,
    pub warnings: RefCell<Vec<Warning>>,
}

impl<'a> Course<'a> {
    pub fn new(task: &'a Task<'a>, baseline: Option<String>, clients: &[Client]) -> Self {
        Self {
            task,
            ledger: RefCell::new(Ledger::new(task.terms, &task.target.name, baseline, clients)),
            done: RefCell::default(),
            journal: RefCell::default(),
            flushed: Cell::new(Instant::now()),
            room_for_partitions: Semaphore::new(task.options.jobs * PARTITIONED_FOR_A_JOB),
            warnings: RefCell::new(task.warnings.clone()),
        }
    }

    /// Goes on from the journal if there is one, and keeps it from now on. `what` tells this scan from others.
    pub fn keep_journal<H: Serialize + DeserializeOwned + PartialEq>(&self, what: &H) -> Result<(), Stop> {
        let most_bytes = self.task.target.endpoint.limits.message_bytes;
        let writer = Writer::open(&self.task.journal, JOURNAL, most_bytes, what, |record| self.count(record.head));
        self.journal.replace(Some(writer.map_err(Stop::File)?));
        Ok(())
    }

    pub fn add(&self, checked: Checked) -> Result<(), Stop> {
        if let Some(journal) = self.journal.borrow_mut().as_mut() {
            journal.write(&checked, &[]).map_err(Stop::File)?;
            if self.is_time_to_flush() {
                journal.flush().map_err(Stop::File)?;
            }
        }
        if checked.piece == 0 {
            (self.task.options.observer)(Event::Scanned(&checked.object.to_string()));
        }
        self.count(checked);
        Ok(())
    }

    /// Counts it once, and does not keep it in the journal.
    pub fn count(&self, checked: Checked) {
        if self.done.borrow_mut().insert((checked.object.clone(), checked.piece)) {
            self.ledger.borrow_mut().add(checked);
        }
    }

    pub fn add_general(&self, hits: Vec<Hit>) {
        for hit in hits {
            self.ledger.borrow_mut().add_general(hit);
        }
    }

    /// Lists the databases whose content is unknown.
    pub fn add_unlisted(&self, presence: &Presence) {
        for (database, why) in &presence.unlisted {
            // Not as piece 0, which has counted the database itself.
            let checked =
                Checked { piece: 1, unchecked: Some(why.clone()), ..Checked::clean(Object::database(database)) };
            self.count(checked);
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

    /// Those that are done and not in `presence`.
    pub fn done_beyond(&self, presence: &Presence) -> Vec<Object> {
        let done = self.done.borrow();
        done.iter().map(|(object, _)| object).filter(|object| !presence.objects.contains(object)).cloned().collect()
    }

    /// Those of `objects` that are still to be read. Progress counts up to them.
    pub fn pending<'o>(&self, objects: impl Iterator<Item = &'o Object>) -> Vec<&'o Object> {
        let pending: Vec<_> = objects.filter(|object| !self.is_done(object, 0)).collect();
        (self.task.options.observer)(Event::Listed(pending.len()));
        pending
    }

    pub fn go_on(&self) -> Result<(), Stop> {
        if *self.task.options.interrupted.borrow() { Err(Stop::Interrupted) } else { Ok(()) }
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
        let Options { jobs, calls_per_second, .. } = self.task.options;
        // At a low rate, an interruption would wait long for so many.
        let at_once = if calls_per_second.is_some() { *jobs } else { jobs * OBJECTS_FOR_A_JOB };
        stream::iter(items).map(visit_unless_interrupted).buffer_unordered(at_once).try_collect().await
    }

    /// Waits while too many tables with partitions are in memory. `object` counts until the result is dropped.
    pub async fn room_for(&self, object: &Object, batch: &Batch) -> Result<Option<SemaphorePermit<'_>>, Stop> {
        if !batch.may_have_partitions(object) {
            return Ok(None);
        }
        let room = self.room_for_partitions.acquire().await.ok();
        self.go_on().map(|()| room)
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
            std::fs::remove_file(&self.task.journal).ok();
        }
        self.ledger.into_inner().decide(purpose, releases, came_or_went, stop, self.warnings.into_inner())
    }
}

/// The outcome of a scan that could not start.
pub fn stopped(task: &Task<'_>, baseline: Option<String>, purpose: Purpose, stop: Stop) -> Outcome {
    Course::new(task, baseline, &[]).decide(purpose, &[], Err(stop))
}

/// The clients of the task, or if it names none, those of `all` that `can_read`.
pub fn choose_clients(
    task: &Task<'_>,
    all: Vec<Client>,
    server: &str,
    can_read: impl Fn(Client) -> bool,
) -> Result<(Vec<Client>, Option<Warning>), Stop> {
    let asked = if task.clients.is_empty() { all } else { task.clients.clone() };
    let (fit, unfit): (Vec<_>, Vec<_>) = asked.into_iter().partition(|client| can_read(*client));
    let unfit: Vec<_> = unfit.iter().map(|client| client.name).collect();
    if unfit.is_empty() {
        return Ok((fit, None));
    }
    if fit.is_empty() || !task.clients.is_empty() {
        return Err(Stop::Server(format!(
            "{} cannot read tables on {server}, which lacks the methods, so there is nothing to judge by; \
             leave it out of --client",
            unfit.join(", ")
        )));
    }
    Ok((fit, Some(Warning::UnfitForScan { server: server.into(), clients: unfit })))
}
