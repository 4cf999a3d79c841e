//! What a target is judged by: a golden, or a play on the baseline. It must be sound, since two
//! servers that both fail to create a table agree on everything that follows.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::blocking::{Blocker, subjects_of};
use super::skip::Skip;
use super::terms::Terms;
use crate::causes::{Scene, diagnose};
use crate::check::golden::{Answer, Golden, Volatile};
use crate::check::judge::{Judge, ends_alike, is_accident, is_outage, is_set_up, is_unparsable_filter};
use crate::check::scenario::{Call, Class, Ending, Scenario, StepId};
use crate::check::transcript::{Exchange, Profile, Transcript};
use crate::protocol::idl::{Data, Idl, Name, Reply};

#[derive(Debug)]
pub struct Case {
    pub scenario: Scenario,
    /// What the target is judged by. With a baseline or `--update` it tells which steps should succeed.
    pub golden: Option<Golden>,
}

#[derive(Debug, Default)]
pub struct Yardstick {
    pub golden: Golden,
    /// Whether it was stored for the scenario's client, and not played on a server that all clients use.
    pub(super) is_stored: bool,
    /// For each step, if the yardstick is a baseline's.
    pub(super) latencies: Vec<Option<Duration>>,
    /// By index, the steps that it says nothing about.
    beyond: HashMap<usize, Skip>,
    /// By index, the answers of a baseline that a golden's stand in for.
    replaced: HashMap<usize, Replaced>,
    /// The reads that a baseline refused, where nothing tells whether it should.
    doubted: HashSet<usize>,
}

#[derive(Debug)]
struct Replaced {
    answer: Answer,
    /// Whether its release or its settings are known to fail the step, so that no client relies on it today.
    is_limit: bool,
}

/// A write that later steps need, and that failed on the yardstick for no known reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// `None` for a golden.
    pub server: Option<String>,
    pub step: StepId,
    pub method: Name,
    pub reply: Reply,
}

/// What is known of how a step should end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    Success,
    Failure,
    Unknown,
}

impl Yardstick {
    /// A golden has been reviewed, so its refusals are taken to be meant.
    pub fn of_golden(scenario: &Scenario, golden: &Golden, terms: &Terms) -> Result<Self, Box<Flaw>> {
        let beyond = Examination { scenario, answers: golden, intended: Some(golden), server: None }.run(terms)?;
        Ok(Self { golden: golden.clone(), is_stored: true, beyond, ..Self::default() })
    }

    /// From a baseline, or from the server that goldens are taken from.
    pub fn of_play(case: &Case, transcript: &Transcript, server: &Profile, terms: &Terms) -> Result<Self, Box<Flaw>> {
        let golden = transcript.to_golden();
        let intended = case.golden.as_ref();
        let beyond =
            Examination { scenario: &case.scenario, answers: &golden, intended, server: Some(server) }.run(terms)?;
        Ok(Self { golden, latencies: latencies(transcript), beyond, ..Self::default() })
    }

    /// From a play of generated calls, any of which a sound server may refuse. Only an outage is a flaw.
    pub fn of_experiment(scenario: &Scenario, transcript: &Transcript, server: &Profile) -> Result<Self, Box<Flaw>> {
        if let Some((index, exchange)) = transcript.sent().find(|(_, exchange)| is_outage(&exchange.answer.reply)) {
            return Err(Box::new(Flaw {
                server: Some(server.name.clone()),
                step: scenario.step_id(index),
                method: scenario.steps[index].call.method.name,
                reply: exchange.answer.reply.clone(),
            }));
        }
        Ok(Self { golden: transcript.to_golden(), latencies: latencies(transcript), ..Self::default() })
    }

    /// What the `actual` reply to one read of a real object is held to. `None` if no client can be worse off by it.
    /// `right` is the answer where it is known apart from the baseline, which may refuse the read or be wrong itself.
    pub fn of_read(baseline: Option<&Data>, right: Option<Data>, actual: Option<&Reply>) -> Option<Reply> {
        let given = actual.and_then(Reply::value);
        let has_rows = |value: &Data| value.any(&mut |inner| inner.as_text().is_some());
        let is_no_worse = match &right {
            Some(right) => given == Some(right) || (baseline.is_none() && given.is_none()),
            None => actual.is_some_and(Reply::is_unknown_method) && !baseline.is_some_and(has_rows),
        };
        (!is_no_worse).then_some(Reply::Success(Some(baseline.cloned().or(right)?)))
    }

    /// A baseline proves nothing about a step that it fails and should not. The golden judges that step, and
    /// after a failed write all later ones, since the baseline's state is then wrong too.
    #[must_use]
    pub fn mended(mut self, case: &Case, server: &Profile) -> Self {
        let (scenario, intended) = (&case.scenario, case.golden.as_ref());
        let played = self.golden.clone();
        let examination = Examination { scenario, answers: &played, intended, server: Some(server) };
        let mut is_astray = false;
        for (index, step) in scenario.steps.iter().enumerate() {
            let Some(answer) = played.answers[index].as_ref().filter(|_| !self.beyond.contains_key(&index)) else {
                continue;
            };
            let (call, reply) = (answer.call(step), &answer.reply);
            let is_read = call.rule().class == Class::Read;
            let has_failed = !reply.is_success()
                && match intent_at(scenario, intended, index) {
                    Intent::Success => true,
                    Intent::Failure => false,
                    Intent::Unknown => is_read && !is_refusal_of_arguments(reply) && !is_unparsable_filter(reply),
                };
            if !has_failed && !is_astray {
                continue;
            }
            let is_limit = has_failed && examination.is_known_limit(index, call, reply);
            let stated = || step.expect.clone().map(Answer::from);
            match intended.and_then(|golden| golden.answers[index].clone()).or_else(stated) {
                Some(right) if is_read || !is_limit => {
                    self.golden.answers[index] = Some(right);
                    self.replaced.insert(index, Replaced { answer: answer.clone(), is_limit });
                    is_astray |= has_failed && !is_read;
                }
                _ if is_limit => drop(self.beyond.insert(index, Skip::BeyondYardstick)),
                // Nothing says that the refusal is not meant, so it counts if the target refuses too.
                _ if has_failed && intent_at(scenario, intended, index) == Intent::Unknown && !is_accident(reply) => {
                    self.doubted.insert(index);
                }
                _ => {
                    self.beyond.insert(index, Skip::NoSoundAnswer);
                    is_astray |= has_failed && !is_read;
                }
            }
        }
        self
    }

    /// Why the step at `index` cannot be judged, given how it ended on the target.
    pub(super) fn skip_at(&self, index: usize, exchange: &Exchange) -> Option<Skip> {
        let actual = exchange.gap.as_ref().unwrap_or(&exchange.answer.reply);
        match self.replaced.get(&index) {
            Some(Replaced { answer, is_limit: true }) if ends_alike(&answer.reply, actual) => {
                Some(Skip::BeyondYardstick)
            }
            _ if self.doubted.contains(&index) && actual.is_success() => Some(Skip::NoSoundAnswer),
            _ => self.beyond.get(&index).cloned(),
        }
    }

    /// What its server answered, also where a golden has taken over.
    pub fn as_played(&self) -> Golden {
        let mut played = self.golden.clone();
        self.replaced.iter().for_each(|(index, replaced)| played.answers[*index] = Some(replaced.answer.clone()));
        played
    }

    /// Whether a golden judges this step in the baseline's place.
    pub fn is_replaced_at(&self, index: usize) -> bool {
        self.replaced.contains_key(&index)
    }

    /// The indexes of the steps that a golden judges because the baseline failed them.
    pub fn replaced_failures(&self) -> impl Iterator<Item = usize> {
        let is_failure = |index: usize, own: &Reply| {
            !own.is_success() && reply_at(&self.golden, index).is_some_and(Reply::is_success)
        };
        self.replaced.iter().filter(move |(index, it)| is_failure(**index, &it.answer.reply)).map(|(index, _)| *index)
    }
}

fn latencies(transcript: &Transcript) -> Vec<Option<Duration>> {
    transcript.exchanges.iter().map(|exchange| Some(exchange.as_ref()?.latency)).collect()
}

fn reply_at(golden: &Golden, index: usize) -> Option<&Reply> {
    Some(&golden.answers[index].as_ref()?.reply)
}

fn intent_at(scenario: &Scenario, intended: Option<&Golden>, index: usize) -> Intent {
    match scenario.steps[index].expect.as_ref().or_else(|| reply_at(intended?, index)) {
        Some(reply) if reply.is_success() => Intent::Success,
        Some(_) => Intent::Failure,
        None => match scenario.recorded_ending(index) {
            Some(Ending::Succeeded) => Intent::Success,
            Some(Ending::Failed) => Intent::Failure,
            None => Intent::Unknown,
        },
    }
}

struct Examination<'a> {
    scenario: &'a Scenario,
    answers: &'a Golden,
    intended: Option<&'a Golden>,
    server: Option<&'a Profile>,
}

impl Examination<'_> {
    /// The steps that the answers say nothing about, or the flaw that spoils them all.
    fn run(&self, terms: &Terms) -> Result<HashMap<usize, Skip>, Box<Flaw>> {
        let mut beyond = HashMap::new();
        for (index, step) in self.scenario.steps.iter().enumerate() {
            let Some(answer) = &self.answers.answers[index] else { continue };
            let call = answer.call(step);
            if answer.reply.is_success() || call.rule().class == Class::Read || beyond.contains_key(&index) {
                continue;
            }
            let skip = if self.is_known_limit(index, call, &answer.reply) {
                Skip::BeyondYardstick
            } else if !self.is_failed_set_up(index, call, &answer.reply) {
                continue;
            } else if terms.allow_failed_set_up {
                Skip::FailedSetUpAllowed
            } else {
                return Err(Box::new(Flaw {
                    server: self.server.map(|server| server.name.clone()),
                    step: self.scenario.step_id(index),
                    method: call.method.name,
                    reply: answer.reply.clone(),
                }));
            };
            for dependent in self.dependents(index) {
                beyond.entry(dependent).or_insert_with(|| skip.clone());
            }
        }
        Ok(beyond)
    }

    /// Whether the yardstick's release is known not to serve this call for this client.
    fn is_known_limit(&self, index: usize, call: &Call, reply: &Reply) -> bool {
        if reply.is_unknown_method() {
            let lacks =
                |release: &&str| Idl::release(release).is_some_and(|idl| idl.method(call.method.name).is_none());
            return self.server.is_none_or(|server| server.releases.iter().any(lacks));
        }
        let (Some(server), Some(intended), Some(answer)) = (self.server, self.intended, &self.answers.answers[index])
        else {
            return false;
        };
        let differences = Judge::new(self.scenario, intended, &Volatile::shipped()).step(index, answer);
        let scene = Scene { earlier: &self.scenario.steps[..index], call, differences: &differences, server };
        let mut causes = differences.iter().flat_map(|difference| diagnose(&scene, difference));
        intent_at(self.scenario, self.intended, index) == Intent::Success
            && causes.any(|diagnosis| diagnosis.cause().is_some_and(|cause| !cause.by_chance))
    }

    /// Scenarios also make calls that are meant to be refused, so this weighs what is known of the step.
    fn is_failed_set_up(&self, index: usize, call: &Call, reply: &Reply) -> bool {
        if is_outage(reply) {
            return true;
        }
        let intent = intent_at(self.scenario, self.intended, index);
        let has_dependents = || !self.dependents(index).is_empty();
        if !is_set_up(call) {
            // Were the target to do better, the steps that follow would all be blocked.
            return intent != Intent::Failure && is_accident(reply) && has_dependents();
        }
        let made = self.successful_set_up(call);
        match intent {
            Intent::Success => true,
            Intent::Failure => is_accident(reply) && made.is_empty() && has_dependents(),
            Intent::Unknown if made.iter().any(|other| subjects_of(other) == subjects_of(call)) => false,
            // Reading back what was refused is a common way to check that it was not made.
            Intent::Unknown if is_refusal_of_arguments(reply) => {
                let writes = |later: &usize| self.scenario.steps[*later].call.rule().class != Class::Read;
                self.dependents(index).iter().any(|later| made.is_empty() || writes(later))
            }
            Intent::Unknown => made.is_empty() || has_dependents(),
        }
    }

    /// The set-up calls of the same family as `call` that succeeded.
    fn successful_set_up(&self, call: &Call) -> Vec<&Call> {
        let mut made = Vec::new();
        for (index, step) in self.scenario.steps.iter().enumerate() {
            let has_succeeded = reply_at(self.answers, index).is_some_and(Reply::is_success);
            if has_succeeded && is_set_up(&step.call) && step.call.rule().family == call.rule().family {
                made.push(&step.call);
            }
        }
        made
    }

    /// The later steps that name what the write at `index` should have made, or need a value from it.
    fn dependents(&self, index: usize) -> Vec<usize> {
        let mut blocker = Blocker::default();
        let mut dependents = Vec::new();
        for (later, step) in self.scenario.steps.iter().enumerate().skip(index) {
            let depends = later > index && blocker.cause(step, &[]).is_some();
            if depends {
                dependents.push(later);
            }
            let has_failed = reply_at(self.answers, later).is_some_and(|reply| !reply.is_success());
            if has_failed && (depends || later == index) {
                blocker.diverged(&step.call, index);
                for (name, _) in &step.keep {
                    blocker.kept(name, Some(index));
                }
            }
        }
        dependents
    }
}

/// Hive has exceptions for bad arguments, and gives a `MetaException` for those and for everything else.
fn is_refusal_of_arguments(reply: &Reply) -> bool {
    matches!(reply, Reply::Exception(name, _) if *name != "MetaException") && !is_accident(reply)
}
