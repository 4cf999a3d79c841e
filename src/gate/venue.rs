//! One server of a run, and what befell the plays on it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use tokio::sync::Semaphore;

use crate::golden::Golden;
use crate::judge::is_collision;
use crate::replay::{Destination, Options, Server};
use crate::scenario::Scenario;
use crate::transcript::{Stop, Transcript};
use crate::verdict::{Warning, collision_in};

/// What a server does this often in a row is its behaviour, whatever the reason that it gives.
const ATTEMPTS: usize = 3;

/// Whether other scenarios of the run may be on the server during a play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    Alone,
    Shared,
}

pub(super) struct Venue {
    pub server: Server,
    /// One for each job. A play that must be alone takes them all.
    places: Semaphore,
    jobs: u32,
    collisions: Mutex<Vec<Warning>>,
    hang_ups: AtomicUsize,
}

impl Venue {
    pub fn new(destination: &Destination, options: &Options) -> Self {
        let jobs = options.jobs.max(1);
        Self {
            server: Server::new(destination.clone(), options.clone()),
            places: Semaphore::new(jobs),
            jobs: jobs as u32,
            collisions: Mutex::default(),
            hang_ups: AtomicUsize::new(0),
        }
    }

    /// Plays again after a collision with another call. The last attempt counts whatever it gives.
    /// Nothing is played once there is a reason to `stop`.
    pub async fn play(
        &self,
        scenario: &Scenario,
        expected: Option<&Golden>,
        company: Company,
        stop: &OnceLock<Stop>,
    ) -> Result<Transcript, Stop> {
        let mut played = self.play_once(scenario, expected, company, stop).await;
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
            played = self.play_once(scenario, expected, Company::Alone, stop).await;
        }
        played
    }

    async fn play_once(
        &self,
        scenario: &Scenario,
        expected: Option<&Golden>,
        company: Company,
        stop: &OnceLock<Stop>,
    ) -> Result<Transcript, Stop> {
        let _places = self.places.acquire_many(if company == Company::Alone { self.jobs } else { 1 }).await;
        if let Some(stop) = stop.get() {
            return Err(stop.clone());
        }
        let transcript = self.server.play(scenario, expected).await?;
        self.hang_ups.fetch_add(transcript.sent().filter(|(_, exchange)| exchange.hung_up).count(), Ordering::Relaxed);
        Ok(transcript)
    }

    pub async fn close(self) -> Vec<Warning> {
        let name = self.server.profile.name.clone();
        let mut warnings = self.collisions.into_inner().unwrap_or_else(PoisonError::into_inner);
        let reads = self.hang_ups.into_inner();
        if reads > 0 {
            warnings.push(Warning::HangUps { server: name.clone(), reads });
        }
        let leftovers = self.server.close().await;
        warnings.extend(leftovers.into_iter().map(|what| Warning::Leftover { server: name.clone(), what }));
        warnings
    }
}
