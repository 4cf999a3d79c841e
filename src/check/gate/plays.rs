//! The plays of one scenario: as many as it takes to judge it.

use std::sync::PoisonError;
use std::time::Duration;

use super::Gate;
use super::shared_server::{Concurrency, SharedServer};
use crate::check::golden::Golden;
use crate::check::replay::Guidance;
use crate::check::scenario::{Class, Requirement, Scenario};
use crate::check::transcript::{Stop, Transcript};
use crate::check::verdict::{Case, Flaw, Play, Skip, Status, Tally, Yardstick};

/// One play of a generated scenario on each server, with nothing confirmed yet.
pub struct PairedPlay {
    pub play: Play,
    yardstick: Yardstick,
}

impl PairedPlay {
    /// What the baseline answered.
    pub fn golden(&self) -> &Golden {
        &self.yardstick.golden
    }

    /// The longest that either server took over one step.
    pub fn longest_wait(&self) -> Duration {
        let waits = self.play.steps.iter().flat_map(|step| [step.latency, step.baseline_latency.unwrap_or_default()]);
        waits.max().unwrap_or_default()
    }
}

/// What is played, which decides what counts as a flaw of the baseline.
#[derive(Clone, Copy)]
enum CaseOrExperiment<'a> {
    Case(&'a Case),
    Experiment(&'a Scenario),
}

impl<'a> CaseOrExperiment<'a> {
    fn scenario(self) -> &'a Scenario {
        match self {
            Self::Case(case) => &case.scenario,
            Self::Experiment(scenario) => scenario,
        }
    }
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

impl Gate {
    pub(super) async fn try_case(&self, case: &Case) -> Status {
        if self.stop.get().is_some() {
            return Status::Unfinished;
        }
        if let Some(skip) = self.unmet_requirement(&case.scenario) {
            return Status::Skipped(skip);
        }
        self.judge_or_take(case).await.unwrap_or_else(|halt| self.status_after(halt))
    }

    /// Whether every step succeeds on the baseline. An error if the baseline is unsound, or the run has stopped.
    pub async fn works_on_baseline(&self, scenario: &Scenario) -> Result<bool, Status> {
        let case = Case { scenario: scenario.clone(), golden: None };
        let played =
            self.sound_play(self.yardstick_server(), CaseOrExperiment::Case(&case), None, Concurrency::Alone).await;
        let (transcript, _) = played.map_err(|halt| self.status_after(halt))?;
        Ok(transcript.sent().all(|(_, exchange)| exchange.answer.reply.is_success()))
    }

    /// An error if the baseline is out of order, or the run has stopped.
    pub async fn play_on_both(&self, scenario: &Scenario) -> Result<PairedPlay, Status> {
        let played = async {
            let concurrency = self.first_concurrency(scenario);
            let (_, yardstick) = self
                .sound_play(self.yardstick_server(), CaseOrExperiment::Experiment(scenario), None, concurrency)
                .await?;
            self.play_target(CaseOrExperiment::Experiment(scenario), yardstick, concurrency).await
        };
        played.await.map_err(|halt| self.status_after(halt))
    }

    /// Goes on from a `paired` play of `scenario`, until what it showed is confirmed or is not.
    pub async fn confirm(&self, scenario: &Scenario, paired: PairedPlay) -> Status {
        self.play_until_sure(CaseOrExperiment::Experiment(scenario), paired)
            .await
            .unwrap_or_else(|halt| self.status_after(halt))
    }

    fn status_after(&self, halt: Halt) -> Status {
        match halt {
            Halt::Flaw(flaw) => Status::Unsound(flaw),
            Halt::Stop(Stop::Denied { server, method, .. })
                if server == self.yardstick_server().server.profile.name =>
            {
                Status::Skipped(Skip::Denied { server, method })
            }
            Halt::Stop(stop) => {
                self.stop.get_or_init(|| stop);
                Status::Unfinished
            }
        }
    }

    fn unmet_requirement(&self, scenario: &Scenario) -> Option<Skip> {
        for requirement in scenario.requires.iter().copied() {
            let is_excused = self.is_update || Skip::excuses_target(requirement, self.baseline.is_some());
            let mut excused = self.baseline.iter().chain(is_excused.then_some(&self.target));
            if let Some(shared) = excused.find(|shared| shared.unmet.contains(&requirement)) {
                let server = shared.server.profile.name.clone();
                // Its client does send those calls, and the yardstick answers them.
                let is_spared =
                    requirement == Requirement::BeforeHive4 && std::ptr::eq(shared, &self.target) && !self.is_update;
                return Some(if is_spared { Skip::CouldCrash(server) } else { Skip::Unmet { server, requirement } });
            }
        }
        None
    }

    /// With no baseline, it is the target that goldens are taken from.
    fn yardstick_server(&self) -> &SharedServer {
        self.baseline.as_ref().unwrap_or(&self.target)
    }

    fn first_concurrency(&self, scenario: &Scenario) -> Concurrency {
        if self.options.jobs <= 1 || must_run_alone(scenario) { Concurrency::Alone } else { Concurrency::Shared }
    }

    async fn judge_or_take(&self, case: &Case) -> Result<Status, Halt> {
        let scenario = &case.scenario;
        let concurrency = self.first_concurrency(scenario);
        let yardstick = match &case.golden {
            Some(golden) if self.baseline.is_none() && !self.is_update => {
                Yardstick::of_golden(scenario, golden, &self.terms).map_err(Halt::Flaw)?
            }
            _ => self.sound_play(self.yardstick_server(), CaseOrExperiment::Case(case), None, concurrency).await?.1,
        };
        if self.is_update {
            return Ok(Status::Taken(yardstick.golden));
        }
        let first = self.play_target(CaseOrExperiment::Case(case), yardstick, concurrency).await?;
        self.play_until_sure(CaseOrExperiment::Case(case), first).await
    }

    async fn play_target(
        &self,
        subject: CaseOrExperiment<'_>,
        yardstick: Yardstick,
        concurrency: Concurrency,
    ) -> Result<PairedPlay, Halt> {
        let (scenario, expected) = (subject.scenario(), Some(&yardstick.golden));
        let guidance = Guidance { expected, recorded: self.recorded_replies(subject).or(expected) };
        let transcript = self.target.play(scenario, guidance, concurrency, &self.stop).await.map_err(Halt::Stop)?;
        let mut play =
            Play::judge(scenario, &yardstick, &transcript, &self.target.server.profile, &self.options.volatile);
        self.add_unseen(scenario, &yardstick, &transcript, &mut play).await.map_err(Halt::Stop)?;
        if self.baseline.is_none() && Golden::is_needed_by(scenario) && transcript.shows_more_than(&yardstick.golden) {
            self.beyond_goldens.lock().unwrap_or_else(PoisonError::into_inner).insert(scenario.id.clone());
        }
        Ok(PairedPlay { play, yardstick })
    }

    /// Those that the recorded calls fit. A golden that is being taken has the calls as they were recorded, so that
    /// its own server passes it later.
    fn recorded_replies<'a>(&self, subject: CaseOrExperiment<'a>) -> Option<&'a Golden> {
        match subject {
            CaseOrExperiment::Case(case) if !self.is_update => case.golden.as_ref(),
            _ => None,
        }
    }

    /// Each play of the target that may show noise lies between two of the baseline.
    async fn play_until_sure(&self, subject: CaseOrExperiment<'_>, mut paired: PairedPlay) -> Result<Status, Halt> {
        let scenario = subject.scenario();
        let mut concurrency = self.first_concurrency(scenario);
        let mut tally = Tally::default();
        loop {
            let PairedPlay { mut play, mut yardstick } = paired;
            if let Some(baseline) = &self.baseline
                && play.may_be_noise()
            {
                let (again, newer) =
                    self.sound_play(baseline, subject, Some(&yardstick.as_played()), Concurrency::Alone).await?;
                let mut again =
                    Play::judge(scenario, &yardstick, &again, &baseline.server.profile, &self.options.volatile);
                again.steps.retain(|step| !yardstick.is_replaced_at(step.index));
                play.remove_noise(&again);
                yardstick = newer;
            }
            tally.add(play, concurrency == Concurrency::Alone);
            if !tally.is_in_doubt(scenario, &self.terms) {
                let failures = yardstick.replaced_failures().map(|index| scenario.step_id(index));
                self.failures_on_baseline.lock().unwrap_or_else(PoisonError::into_inner).extend(failures);
                return Ok(Status::Judged(tally.finish()));
            }
            concurrency = Concurrency::Alone;
            paired = self.play_target(subject, yardstick, concurrency).await?;
        }
    }

    /// A play to judge by. A flaw in it is confirmed by a second one.
    async fn sound_play(
        &self,
        shared: &SharedServer,
        subject: CaseOrExperiment<'_>,
        earlier: Option<&Golden>,
        concurrency: Concurrency,
    ) -> Result<(Transcript, Yardstick), Halt> {
        let examine = |transcript: &Transcript| match subject {
            CaseOrExperiment::Case(case) => Yardstick::of_play(case, transcript, &shared.server.profile, &self.terms),
            CaseOrExperiment::Experiment(scenario) => {
                Yardstick::of_experiment(scenario, transcript, &shared.server.profile)
            }
        };
        let guidance = Guidance { expected: earlier, recorded: self.recorded_replies(subject) };
        let mut transcript =
            shared.play(subject.scenario(), guidance, concurrency, &self.stop).await.map_err(Halt::Stop)?;
        let mut yardstick = examine(&transcript);
        if yardstick.is_err() {
            transcript =
                shared.play(subject.scenario(), guidance, Concurrency::Alone, &self.stop).await.map_err(Halt::Stop)?;
            yardstick = examine(&transcript);
        }
        let yardstick = yardstick.map_err(Halt::Flaw)?;
        Ok(match subject {
            CaseOrExperiment::Case(case) if !self.is_update => {
                (transcript, yardstick.mended(case, &shared.server.profile))
            }
            _ => (transcript, yardstick),
        })
    }
}
