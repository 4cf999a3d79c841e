//! Judges one transcript: its differences, their causes, and the steps that an earlier one blocks.

use std::time::Duration;

use super::blocking::Blocker;
use super::found::Found;
use super::skip::Skip;
use super::visitors::{VisitJudge, beyond_the_writers};
use super::yardstick::Yardstick;
use crate::causes::{Cause, Scene, Unseen};
use crate::check::golden::{Answer, Volatile};
use crate::check::judge::{Difference, FolderJudge, Judge, Kind, Side};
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
            folders: FolderJudge::new(scenario),
            diverged: Blocker::default(),
            restored: Blocker::default(),
        };
        let mut steps = Vec::new();
        let mut by_others = None;
        for (index, exchange) in transcript.sent() {
            if let Some(expected) = &yardstick.golden.answers[index] {
                steps.push(judge.step(index, expected, exchange));
            }
            if let Some(visit) = transcript.visit.as_ref().filter(|visit| visit.after == index) {
                let (earlier, writer, diverged) = (&scenario.steps[..=index], scenario.client, &judge.diverged);
                let found = VisitJudge { earlier, writer, yardstick, server, volatile, diverged }.judge(&visit.reads);
                by_others = steps.len().checked_sub(1).map(|position| (position, found));
            }
        }
        let mut play = Self { steps };
        play.skip_what_follows_improvements();
        if let Some((position, found)) = by_others {
            let found = beyond_the_writers(
                found,
                scenario.client,
                &Vec::from_iter(play.steps.iter().flat_map(|step| &step.found)),
            );
            play.steps[position].found.extend(found);
        }
        play
    }

    /// For the steps at which the target is known to have `cause`, although the replay could not see it.
    pub fn add_unseen(&mut self, scenario: &Scenario, cause: &'static Cause, indexes: &[usize]) {
        let (kind, expected, actual) = match cause.unseen.is_some_and(Unseen::is_loss_of_files) {
            true => (Kind::Value, "the files are kept", "they are lost, as is known of this server; no reply shows it"),
            false => {
                (Kind::Outcome, "success", "refused for a folder outside the warehouse, as is known of this server")
            }
        };
        let is_hit = |step: &&mut JudgedStep| indexes.contains(&step.index) && step.standing == Standing::Compared;
        for step in self.steps.iter_mut().filter(is_hit) {
            step.found.push(Found::stated(
                scenario.steps[step.index].call.method.name,
                kind,
                Some(cause),
                expected,
                actual,
            ));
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
    folders: FolderJudge,
    /// Follows the writes that ended another way than on the yardstick.
    diverged: Blocker,
    /// Follows the writes that went through an adapter.
    restored: Blocker,
}

impl TranscriptJudge<'_> {
    fn step(&mut self, index: usize, answer: &Answer, exchange: &Exchange) -> JudgedStep {
        let step = &self.scenario.steps[index];
        let (expected, actual) = (&answer.reply, &exchange.answer.reply);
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

        if let Some((on_yardstick, on_target)) = answer.folders.as_ref().zip(exchange.answer.folders.as_ref()) {
            let mut in_folders = self.folders.step(on_yardstick, on_target);
            // Where a write ends another way, so do its folders. Only a loss that the call cannot account for counts.
            let ends_alike = expected.is_success() == actual.is_success();
            let may_delete = actual.is_success() && step.call.rule().family.has_folders();
            in_folders.retain(|difference| ends_alike || (difference.kind == Kind::Missing && !may_delete));
            differences.extend(in_folders);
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
