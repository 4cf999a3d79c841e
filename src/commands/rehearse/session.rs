//! The server of one phase.

use std::cell::RefCell;
use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use tokio::sync::watch;

use crate::causes::Cause;
use crate::check::gate::shows_cause;
use crate::check::replay::{Destination, Event, Guidance, KeptArea, Options, Replayer, play};
use crate::check::transcript::Stop;
use crate::check::verdict::{Unchecked, Warning};
use crate::commands::testbed::Testbed;

pub struct Session<'a> {
    pub server: Replayer,
    pub options: &'a Options,
    leftovers: RefCell<Vec<String>>,
}

/// What stops a run of scenarios stops only one trial here, unless the server or the folder is at fault.
pub fn as_unchecked(stop: Stop) -> Result<Unchecked, Stop> {
    match stop {
        Stop::Scenario(error) => Ok(Unchecked::NoTwin(error.problem)),
        Stop::Denied { problem, .. } => Ok(Unchecked::NoTwin(problem)),
        other => Err(other),
    }
}

impl<'a> Session<'a> {
    /// Sends nothing yet. Replicas share one catalog, so the first will do.
    pub fn new(testbed: &'a Testbed) -> Self {
        let destination = Destination { disposable: false, ..testbed.target.destinations[0].clone() };
        // A play that is cut short would use up its twins for nothing, so an interrupt counts only between plays.
        let options = Options { interrupted: watch::channel(false).1, readers: Vec::new(), ..testbed.options.clone() };
        Self { server: Replayer::new(destination, options), options: &testbed.options, leftovers: RefCell::default() }
    }

    /// One of the ways to close it must follow, even if this fails.
    pub async fn open(&mut self) -> Result<(), Stop> {
        self.server.open().await
    }

    /// Works on several items at once. After an error or an interrupt, those that have begun still end.
    pub async fn each<T, R>(&self, items: Vec<T>, work: impl AsyncFn(T) -> Result<R, Stop>) -> Result<Vec<R>, Stop> {
        (self.options.observer)(Event::Listed(items.len()));
        let stop = RefCell::new(None);
        let unless_stopped = async |item| {
            if *self.options.interrupted.borrow() {
                stop.borrow_mut().get_or_insert(Stop::Interrupted);
            }
            if stop.borrow().is_some() {
                return None;
            }
            let done = work(item).await;
            if let Err(error) = &done {
                stop.borrow_mut().get_or_insert(error.clone());
            }
            done.ok()
        };
        let done: Vec<_> = stream::iter(items).map(unless_stopped).buffer_unordered(self.options.jobs).collect().await;
        stop.take().map_or(Ok(done.into_iter().flatten().collect()), Err)
    }

    /// The ids of the causes by which the server deletes files although no reply shows it.
    pub async fn unseen_losses(&self) -> Result<BTreeSet<String>, Stop> {
        let mut found = BTreeSet::new();
        for cause in Cause::all().iter().filter(|cause| cause.unseen.is_some()) {
            let example = cause.example().expect("a cause with proofs has an example");
            let played = play(&self.server, &example.scenario, Guidance::default()).await?;
            found.extend(shows_cause(cause, &example, &played, &self.server.profile).then(|| cause.id.clone()));
        }
        Ok(found)
    }

    /// Returns whether the server had the area.
    pub async fn remove(&self, area: &KeptArea) -> Result<bool, Stop> {
        let is_there = area.unused_sets(&self.server).await?.is_some();
        if is_there {
            let left = area.remove(&self.server, None).await?;
            self.leftovers.borrow_mut().extend(left);
        }
        Ok(is_there)
    }

    /// Returns what could not be removed, and why.
    pub async fn close(self) -> Vec<String> {
        [self.leftovers.into_inner(), self.server.close().await].concat()
    }

    pub async fn close_with_warnings(self, area: Option<&KeptArea>) -> Vec<Warning> {
        let server = self.server.profile.name.clone();
        let out_of_reach = self.server.out_of_reach().cloned().or(area.and_then(KeptArea::out_of_reach));
        let out_of_reach = out_of_reach.map(|why| Warning::FoldersOutOfReach { server: server.clone(), why });
        let version = Warning::about_version(&self.server.profile);
        let twin =
            |what| Warning::Setting(format!("not removed, run compat rehearse --remove later: {server}: {what}"));
        let twins: Vec<_> = self.leftovers.take().into_iter().map(twin).collect();
        let others = self.close().await.into_iter().map(|what| Warning::Leftover { server: server.clone(), what });
        version.into_iter().chain(out_of_reach).chain(twins).chain(others).collect()
    }
}
