//! Where a replay cannot see what a step does, the example of the cause tells whether a server has it.

use super::Gate;
use super::shared_server::{Concurrency, SharedServer};
use crate::causes::{Cause, Example, Scene};
use crate::check::golden::{Answer, Volatile};
use crate::check::judge::Judge;
use crate::check::replay::Guidance;
use crate::check::scenario::Scenario;
use crate::check::transcript::{Profile, Stop, Transcript};
use crate::check::verdict::{Play, Yardstick};

impl Gate {
    /// Without a baseline, the yardstick is taken to be of the client's release.
    pub(super) async fn add_unseen(
        &self,
        scenario: &Scenario,
        yardstick: &Yardstick,
        transcript: &Transcript,
        play: &mut Play,
    ) -> Result<(), Stop> {
        for (cause, steps) in unseen_steps(scenario, yardstick, transcript) {
            let is_expected = match &self.baseline {
                Some(baseline) => self.has_cause(baseline, cause).await?,
                None => cause.is_of(scenario.client.release),
            };
            if !is_expected && self.has_cause(&self.target, cause).await? {
                play.add_unseen(scenario, cause, &steps);
            }
        }
        Ok(())
    }

    async fn has_cause(&self, shared: &SharedServer, cause: &'static Cause) -> Result<bool, Stop> {
        let mut known = shared.tried_causes.lock().await;
        if let Some(has_it) = known.get(cause.id.as_str()) {
            return Ok(*has_it);
        }
        let example = cause.example().expect("a cause with proofs has an example");
        let played = shared.play(&example.scenario, Guidance::default(), Concurrency::Alone, &self.stop).await?;
        let has_it = shows_cause(cause, &example, &played, &shared.server.profile);
        known.insert(&cause.id, has_it);
        Ok(has_it)
    }
}

/// For each cause, the steps at which it would strike although no reply or marker could show that.
pub fn unseen_steps(
    scenario: &Scenario,
    yardstick: &Yardstick,
    transcript: &Transcript,
) -> Vec<(&'static Cause, Vec<usize>)> {
    let holds_for_both = |index: usize, test: fn(&Answer) -> bool| {
        let actual = transcript.exchanges[index].as_ref().map(|exchange| &exchange.answer);
        yardstick.golden.answers[index].as_ref().is_some_and(test) && actual.is_some_and(test)
    };
    let was_played_earlier = |index: usize| transcript.exchanges[index].is_none() && scenario.steps[index].is_set_up();
    let succeeds = |index| was_played_earlier(index) || holds_for_both(index, |answer| answer.reply.is_success());
    let steps_of = |cause: &'static Cause| {
        let unseen = cause.unseen?;
        let mut steps = unseen.steps_in(scenario, &succeeds);
        steps.retain(|index| !unseen.is_loss_of_files() || !holds_for_both(*index, |answer| answer.folders.is_some()));
        (!steps.is_empty()).then_some((cause, steps))
    };
    Cause::all().iter().filter_map(steps_of).collect()
}

/// Playing the example tells a server behind the bridge, or a mended fork, from another of the same release.
pub fn shows_cause(cause: &Cause, example: &Example, played: &Transcript, server: &Profile) -> bool {
    let Example { scenario, expected, .. } = example;
    let last = scenario.steps.len() - 1;
    if !played.sent().all(|(index, exchange)| index == last || exchange.answer.reply.is_success()) {
        return server.releases.iter().any(|release| cause.is_of(release));
    }
    let volatile = Volatile::shipped();
    let judge = Judge::new(scenario, expected, &volatile);
    let differences: Vec<_> = played.sent().flat_map(|(index, exchange)| judge.step(index, &exchange.answer)).collect();
    let (earlier, call) = (&scenario.steps[..last], &scenario.steps[last].call);
    let scene = Scene { earlier, call, differences: &differences, server: &Profile::unknown("") };
    differences.iter().any(|difference| cause.is_proved_by(&scene, difference))
}
