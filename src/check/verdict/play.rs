//! Judges one transcript: its differences, their causes, and the steps that an earlier one blocks.

use std::time::Duration;

use super::blocking::Blocker;
use super::found::Found;
use super::skip::Skip;
use super::yardstick::Yardstick;
use crate::causes::{Cause, Scene};
use crate::check::golden::Volatile;
use crate::check::judge::{Difference, Judge, Kind, Side};
use crate::check::scenario::Scenario;
use crate::check::transcript::{Exchange, Profile, Transcript};
use crate::protocol::idl::Reply;

#[derive(Debug)]
pub struct Play {
    /// Without the steps that were not sent.
    pub steps: Vec<JudgedStep>,
}

#[derive(Debug)]
pub struct JudgedStep {
    /// Into the scenario's steps.
    pub index: usize,
    pub standing: Standing,
    /// Of a step that was not compared, only a missing method.
    pub found: Vec<Found>,
    pub latency: Duration,
    pub baseline_latency: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Compared,
    /// By the step with this index, which went another way.
    Blocked(usize),
    Skipped(Skip),
}

impl JudgedStep {
    pub fn has_failed(&self) -> bool {
        self.found.iter().any(|found| !found.difference.is_note())
    }
}

impl Play {
    pub fn judge(
        scenario: &Scenario,
        yardstick: &Yardstick,
        transcript: &Transcript,
        server: &Profile,
        volatile: &Volatile,
    ) -> Self {
        let mut judge = TranscriptJudge {
            scenario,
            yardstick,
            server,
            judge: Judge::new(scenario, &yardstick.golden, volatile),
            diverged: Blocker::default(),
            restored: Blocker::default(),
        };
        let mut steps = Vec::new();
        for (index, exchange) in transcript.sent() {
            if let Some(expected) = &yardstick.golden.answers[index] {
                steps.push(judge.step(index, &expected.reply, exchange));
            }
        }
        let mut play = Self { steps };
        play.skip_what_follows_improvements();
        play
    }

    /// Adds the losses of files that the target's release is known for and the yardstick's is not, where no reply
    /// could have shown them. Without a baseline, the yardstick is taken to be of the client's release.
    pub fn add_unseen_losses(
        &mut self,
        scenario: &Scenario,
        yardstick: &Yardstick,
        target: &Profile,
        baseline: Option<&Profile>,
    ) {
        let succeeds = |index: usize| yardstick.golden.answers[index].as_ref().is_some_and(|it| it.reply.is_success());
        for (cause, unseen) in Cause::all().iter().filter_map(|cause| Some((cause, cause.unseen?))) {
            let has_it =
                |server: &Profile| !server.is_reference && server.releases.iter().all(|release| cause.is_of(release));
            if !has_it(target) || baseline.map_or(cause.is_of(scenario.client.release), has_it) {
                continue;
            }
            let losses = unseen.steps_in(scenario, &succeeds);
            for step in
                self.steps.iter_mut().filter(|step| losses.contains(&step.index) && step.standing == Standing::Compared)
            {
                let method = scenario.steps[step.index].call.method.name;
                let lost = "they are deleted, as is known of this release; no reply shows it";
                step.found.push(Found::stated(method, Kind::Value, Some(cause), "the files stay", lost));
            }
        }
    }

    /// A write that now works where the yardstick's tripped is no finding, so nothing counts as blocked by it.
    fn skip_what_follows_improvements(&mut self) {
        let failed: Vec<_> = self.steps.iter().filter(|step| step.has_failed()).map(|step| step.index).collect();
        for step in &mut self.steps {
            if let Standing::Blocked(by) = step.standing
                && failed.binary_search(&by).is_err()
            {
                step.standing = Standing::Skipped(Skip::BeyondYardstick);
            }
        }
    }
}

/// Goes through a transcript from its first step to its last.
struct TranscriptJudge<'a> {
    scenario: &'a Scenario,
    yardstick: &'a Yardstick,
    server: &'a Profile,
    judge: Judge<'a>,
    /// Follows the writes that ended another way than on the yardstick.
    diverged: Blocker,
    /// Follows the writes that went through an adapter.
    restored: Blocker,
}

impl TranscriptJudge<'_> {
    fn step(&mut self, index: usize, expected: &Reply, exchange: &Exchange) -> JudgedStep {
        let step = &self.scenario.steps[index];
        let actual = &exchange.answer.reply;
        let mut differences = self.judge.step(index, &exchange.answer);
        let differs = differences.iter().any(|difference| !difference.is_note());
        let replies = [expected, actual];
        let differing = if differs { &replies[..] } else { &[] };

        let blocked_by = self.diverged.cause(step, differing);
        let standing = match (self.yardstick.skip_at(index, exchange), blocked_by) {
            (Some(skip), _) => Standing::Skipped(skip),
            (None, Some(by)) => Standing::Blocked(by),
            (None, None) => Standing::Compared,
        };
        if expected.is_success() != actual.is_success() {
            self.diverged.diverged(&step.call, blocked_by.unwrap_or(index));
        }
        let failed_at = blocked_by.or(differs.then_some(index));
        for (name, _) in &step.keep {
            self.diverged.kept(name, if exchange.lost.contains(name) { failed_at } else { None });
        }

        if standing != Standing::Compared {
            differences.retain(|difference| difference.kind == Kind::UnknownMethod);
        } else if actual.is_success()
            && let Some((name, id)) = exchange.skipped.first()
        {
            differences.push(Difference::new(Kind::Added, "", Side::KnownFields, Side::UnknownField(name, *id)));
        }

        if exchange.hung_up && standing == Standing::Compared {
            // The second try was answered, but a client that does not retry has failed by then.
            differences.push(Difference::new(
                Kind::Rejected,
                "",
                Side::Ending(expected.clone()),
                Side::Ending(Reply::Closed),
            ));
        }

        let mut found = self.explain(index, expected, exchange, &differences, differing);
        if standing == Standing::Skipped(Skip::BeyondYardstick) && self.yardstick.is_replaced_at(index) {
            found.clear();
        }
        let baseline_latency = self.yardstick.latencies.get(index).copied().flatten();
        JudgedStep { index, standing, found, latency: exchange.latency, baseline_latency }
    }

    /// Gives the step's gap and its differences their causes, and says which lie behind a gap.
    fn explain(
        &mut self,
        index: usize,
        expected: &Reply,
        exchange: &Exchange,
        differences: &[Difference],
        differing: &[&Reply],
    ) -> Vec<Found> {
        let step = &self.scenario.steps[index];
        let call = exchange.answer.call(step);
        let scene = Scene { earlier: &self.scenario.steps[..index], call, differences, server: self.server };
        let mut found = Vec::new();
        let mut restored_at = self.restored.cause(step, differing);
        if let Some(gap) = &exchange.gap {
            let missing =
                Difference::new(Kind::UnknownMethod, "", Side::Ending(expected.clone()), Side::Ending(gap.clone()));
            found.extend(Found::by_diagnosis(&scene, &missing));
            self.restored.diverged(call, index);
            restored_at = Some(index);
        }
        for difference in differences {
            for mut part in Found::by_diagnosis(&scene, difference) {
                match difference.kind {
                    Kind::Fallback => part.method = step.call.method.name,
                    // A missing method is missing whatever else was restored.
                    Kind::UnknownMethod => {}
                    _ => part.after_restoring = restored_at.map(|at| self.scenario.steps[at].call.method.name),
                }
                found.push(part);
            }
        }
        found
    }
}
