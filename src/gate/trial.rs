//! The plays of one scenario.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tokio::sync::RwLock;

use crate::golden::{Golden, Volatile};
use crate::judge::is_collision;
use crate::replay::{Options, Server};
use crate::scenario::{Class, Requirement, Scenario, StepId};
use crate::transcript::{Stop, Transcript};
use crate::verdict::{Case, Flaw, Play, Skip, Status, Tally, Terms, Warning, Yardstick, collision_in};

/// What a server does this often in a row is its behaviour, whatever the reason that it gives.
const ATTEMPTS: usize = 3;

/// What the scenarios of a run share.
pub(super) struct Bench {
    pub target: Server,
    pub baseline: Option<Server>,
    pub is_update: bool,
    /// The first reason to stop. Scenarios that have not begun then do not.
    pub stop: OnceLock<Stop>,
    terms: Terms,
    volatile: Arc<Volatile>,
    has_one_job: bool,
    /// Plays share it, but for those that must be alone.
    floor: RwLock<()>,
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    collisions: Vec<Warning>,
    /// By server.
    hang_ups: BTreeMap<String, usize>,
    failures_on_baseline: BTreeSet<StepId>,
}

/// Why the plays of a scenario ended before it was judged.
enum Halt {
    Stop(Stop),
    Flaw(Box<Flaw>),
}

/// Server-wide state, and the window of events that a scenario reads, are shared by all.
pub(super) fn must_run_alone(scenario: &Scenario) -> bool {
    scenario.requires.contains(&Requirement::Events) || scenario.calls().any(|call| call.class() == Class::ServerWide)
}

impl Bench {
    pub fn new(target: Server, options: &Options, terms: &Terms) -> Self {
        Self {
            target,
            baseline: None,
            is_update: false,
            stop: OnceLock::new(),
            terms: terms.clone(),
            volatile: options.volatile.clone(),
            has_one_job: options.jobs <= 1,
            floor: RwLock::new(()),
            notes: Mutex::default(),
        }
    }

    pub async fn try_case(&self, case: &Case) -> Status {
        if self.stop.get().is_some() {
            return Status::Unfinished;
        }
        if let Some(skip) = self.unmet_requirement(&case.scenario) {
            return Status::Skipped(skip);
        }
        let status = if self.is_update {
            let alone = must_run_alone(&case.scenario);
            self.sound_play(&self.target, case, None, alone).await.map(|(_, taken)| Status::Taken(taken.golden))
        } else {
            self.judge(case).await
        };
        match status {
            Ok(status) => status,
            Err(Halt::Flaw(flaw)) => Status::Unsound(flaw),
            Err(Halt::Stop(stop)) => {
                self.stop.get_or_init(|| stop);
                Status::Unfinished
            }
        }
    }

    fn unmet_requirement(&self, scenario: &Scenario) -> Option<Skip> {
        for requirement in scenario.requires.iter().copied() {
            let is_excused = self.is_update || Skip::excuses_target(requirement, self.baseline.is_some());
            let excused = self.baseline.iter().chain(is_excused.then_some(&self.target));
            if let Some(server) = excused.into_iter().find(|server| server.unmet.contains(&requirement)) {
                return Some(Skip::Unmet { server: server.profile.name.clone(), requirement });
            }
        }
        None
    }

    async fn judge(&self, case: &Case) -> Result<Status, Halt> {
        let scenario = &case.scenario;
        let mut alone = self.has_one_job || must_run_alone(scenario);
        let mut yardstick = match (&self.baseline, &case.golden) {
            (Some(baseline), _) => self.sound_play(baseline, case, None, alone).await?.1,
            (None, Some(golden)) => Yardstick::of_golden(scenario, golden, &self.terms).map_err(Halt::Flaw)?,
            (None, None) => return Ok(Status::Unfinished),
        };
        let mut tally = Tally::default();
        loop {
            let transcript = self.play(&self.target, scenario, Some(&yardstick.golden), alone).await?;
            let mut play = Play::judge(scenario, &yardstick, &transcript, &self.target.profile, &self.volatile);
            if let Some(baseline) = &self.baseline
                && play.may_be_noise()
            {
                let (again, newer) = self.sound_play(baseline, case, Some(&yardstick.golden), true).await?;
                play.remove_noise(&Play::judge(scenario, &yardstick, &again, &baseline.profile, &self.volatile));
                yardstick = newer;
            }
            tally.add(play, alone);
            if !tally.is_in_doubt(scenario, &self.terms) {
                break;
            }
            alone = true;
        }
        if self.baseline.is_some() {
            self.notes().failures_on_baseline.extend(yardstick.unmeant_failures(case));
        }
        Ok(Status::Judged(tally.finish()))
    }

    /// A play to judge by. If its set-up fails, that is confirmed by a second one.
    async fn sound_play(
        &self,
        server: &Server,
        case: &Case,
        earlier: Option<&Golden>,
        alone: bool,
    ) -> Result<(Transcript, Yardstick), Halt> {
        let mut transcript = self.play(server, &case.scenario, earlier, alone).await?;
        let mut yardstick = Yardstick::of_play(case, &transcript, &server.profile, &self.terms);
        if yardstick.is_err() {
            transcript = self.play(server, &case.scenario, earlier, true).await?;
            yardstick = Yardstick::of_play(case, &transcript, &server.profile, &self.terms);
        }
        Ok((transcript, yardstick.map_err(Halt::Flaw)?))
    }

    /// Plays again after a collision with another call. The last attempt counts whatever it gives.
    async fn play(
        &self,
        server: &Server,
        scenario: &Scenario,
        expected: Option<&Golden>,
        alone: bool,
    ) -> Result<Transcript, Halt> {
        let mut played = self.play_once(server, scenario, expected, alone).await;
        for _ in 1..ATTEMPTS {
            let collided = match &played {
                Ok(transcript) => collision_in(scenario, transcript),
                Err(Stop::NoScratchDatabase { reply, .. }) if is_collision(reply) => Some("create_database"),
                Err(_) => None,
            };
            let Some(method) = collided else { break };
            let warning =
                Warning::Collision { scenario: scenario.id.clone(), method, server: server.profile.name.clone() };
            self.notes().collisions.push(warning);
            played = self.play_once(server, scenario, expected, true).await;
        }
        played.map_err(Halt::Stop)
    }

    async fn play_once(
        &self,
        server: &Server,
        scenario: &Scenario,
        expected: Option<&Golden>,
        alone: bool,
    ) -> Result<Transcript, Stop> {
        let _alone = if alone { Some(self.floor.write().await) } else { None };
        let _together = if alone { None } else { Some(self.floor.read().await) };
        if let Some(stop) = self.stop.get() {
            return Err(stop.clone());
        }
        let transcript = server.play(scenario, expected).await?;
        let hang_ups = transcript.sent().filter(|(_, exchange)| exchange.hung_up).count();
        if hang_ups > 0 {
            *self.notes().hang_ups.entry(server.profile.name.clone()).or_default() += hang_ups;
        }
        Ok(transcript)
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn close(self) -> Vec<Warning> {
        let notes = self.notes.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut warnings = notes.collisions;
        warnings.extend(notes.hang_ups.into_iter().map(|(server, reads)| Warning::HangUps { server, reads }));
        if let Some(baseline) = &self.baseline
            && !notes.failures_on_baseline.is_empty()
        {
            let steps = notes.failures_on_baseline.into_iter().collect();
            warnings.push(Warning::FailsOnBaseline { server: baseline.profile.name.clone(), steps });
        }
        for server in std::iter::once(self.target).chain(self.baseline) {
            let name = server.profile.name.clone();
            let leftovers = server.close().await;
            warnings.extend(leftovers.into_iter().map(|what| Warning::Leftover { server: name.clone(), what }));
        }
        warnings
    }
}
