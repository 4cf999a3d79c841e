//! Where a replay cannot see what a step does, the example of the cause tells whether a server has it.

use super::Gate;
use super::shared_server::{Concurrency, SharedServer};
use crate::causes::{Cause, Example, Scene};
use crate::check::golden::Answer;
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
        let holds_for_both = |index: usize, test: fn(&Answer) -> bool| {
            let actual = transcript.exchanges[index].as_ref().map(|exchange| &exchange.answer);
            yardstick.golden.answers[index].as_ref().is_some_and(test) && actual.is_some_and(test)
        };
        let succeeds = |index| holds_for_both(index, |answer| answer.reply.is_success());
        for (cause, unseen) in Cause::all().iter().filter_map(|cause| Some((cause, cause.unseen?))) {
            let mut steps = unseen.steps_in(scenario, &succeeds);
            steps.retain(|index| {
                !unseen.is_loss_of_files() || !holds_for_both(*index, |answer| answer.folders.is_some())
            });
            if steps.is_empty() {
                continue;
            }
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

    /// Playing the example tells a server behind the bridge, or a mended fork, from another of the same release.
    async fn has_cause(&self, shared: &SharedServer, cause: &'static Cause) -> Result<bool, Stop> {
        let mut known = shared.tried_causes.lock().await;
        if let Some(has_it) = known.get(cause.id.as_str()) {
            return Ok(*has_it);
        }
        let Example { scenario, expected, .. } = cause.example().expect("a cause with proofs has an example");
        let played = shared.play(&scenario, Guidance::default(), Concurrency::Alone, &self.stop).await?;
        let last = scenario.steps.len() - 1;
        let has_it = if played.sent().all(|(index, exchange)| index == last || exchange.answer.reply.is_success()) {
            let (judge, server) = (Judge::new(&scenario, &expected, &self.options.volatile), Profile::unknown(""));
            let differences =
                played.sent().flat_map(|(index, exchange)| judge.step(index, &exchange.answer)).collect::<Vec<_>>();
            let scene = Scene {
                earlier: &scenario.steps[..last],
                call: &scenario.steps[last].call,
                differences: &differences,
                server: &server,
            };
            differences.iter().any(|difference| cause.is_proved_by(&scene, difference))
        } else {
            shared.server.profile.releases.iter().any(|release| cause.is_of(release))
        };
        known.insert(&cause.id, has_it);
        Ok(has_it)
    }
}
