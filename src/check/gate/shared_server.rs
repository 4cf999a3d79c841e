//! One server of a run, and what befell the plays on it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, OnceLock, PoisonError};

use tokio::sync::Semaphore;

use crate::check::judge::is_collision;
use crate::check::replay::{Destination, Guidance, Options, Replayer, is_met, play};
use crate::check::scenario::{Requirement, Scenario};
use crate::check::transcript::{Stop, Transcript};
use crate::check::verdict::{Warning, collision_in};

/// What a server does this often in a row is its behaviour, whatever the reason that it gives.
const ATTEMPTS: usize = 3;

/// Whether other scenarios of the run may be on the server during a play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Concurrency {
    Alone,
    Shared,
}

pub(super) struct SharedServer {
    pub server: Replayer,
    pub unmet: BTreeSet<Requirement>,
    /// Whether it has each cause whose example has been played on it.
    pub tried_causes: tokio::sync::Mutex<BTreeMap<&'static str, bool>>,
    /// One for each job. A play that must be alone takes them all.
    places: Semaphore,
    jobs: u32,
    collisions: Mutex<Vec<Warning>>,
}

impl SharedServer {
    pub fn new(destination: &Destination, options: &Options) -> Self {
        let jobs = options.jobs.max(1);
        Self {
            server: Replayer::new(destination.clone(), options.clone()),
            unmet: BTreeSet::new(),
            tried_causes: tokio::sync::Mutex::default(),
            places: Semaphore::new(jobs),
            jobs: jobs as u32,
            collisions: Mutex::default(),
        }
    }

    /// Learns which of `needed` the server lacks. [`close`](Self::close) must follow, even if this fails.
    pub async fn open(&mut self, needed: &BTreeSet<Requirement>) -> Result<(), Stop> {
        self.server.open().await?;
        for requirement in needed {
            if !is_met(&self.server, *requirement).await? {
                self.unmet.insert(*requirement);
            }
        }
        Ok(())
    }

    /// Plays again after a collision with another call. The last attempt counts whatever it gives.
    /// Nothing is played once there is a reason to `stop`.
    pub async fn play(
        &self,
        scenario: &Scenario,
        guidance: Guidance<'_>,
        concurrency: Concurrency,
        stop: &OnceLock<Stop>,
    ) -> Result<Transcript, Stop> {
        let mut played = self.play_once(scenario, guidance, concurrency, stop).await;
        for _ in 1..ATTEMPTS {
            let collided = match &played {
                Ok(transcript) => collision_in(scenario, transcript),
                Err(Stop::NoScratchDatabase { reply, .. }) if is_collision(reply) => Some("create_database"),
                Err(_) => None,
            };
            let Some(method) = collided else { break };
            let warning =
                Warning::Collision { scenario: scenario.id.clone(), method, server: self.server.profile.name.clone() };
            self.collisions.lock().unwrap_or_else(PoisonError::into_inner).push(warning);
            played = self.play_once(scenario, guidance, Concurrency::Alone, stop).await;
        }
        played
    }

    async fn play_once(
        &self,
        scenario: &Scenario,
        guidance: Guidance<'_>,
        concurrency: Concurrency,
        stop: &OnceLock<Stop>,
    ) -> Result<Transcript, Stop> {
        let _places = self.places.acquire_many(if concurrency == Concurrency::Alone { self.jobs } else { 1 }).await;
        if let Some(stop) = stop.get() {
            return Err(stop.clone());
        }
        play(&self.server, scenario, guidance).await
    }

    pub async fn close(self) -> Vec<Warning> {
        let name = self.server.profile.name.clone();
        let mut warnings = self.collisions.into_inner().unwrap_or_else(PoisonError::into_inner);
        warnings.extend(Warning::about_version(&self.server.profile));
        let out_of_reach = self.server.out_of_reach().cloned();
        warnings.extend(out_of_reach.map(|why| Warning::FoldersOutOfReach { server: name.clone(), why }));
        let leftovers = self.server.close().await;
        warnings.extend(leftovers.into_iter().map(|what| Warning::Leftover { server: name.clone(), what }));
        warnings
    }
}
