//! Judges two readings of one object as each client sees them. It has no I/O.

use std::collections::BTreeSet;

use super::rows::{self, OneSided};
use crate::causes::Scene;
use crate::golden::Volatile;
use crate::idl::{Data, Idl, Path, Record, Reply};
use crate::judge::{Kind, are_equal, is_denial, is_outage, is_over_limit, judge_read};
use crate::scan::reading::{Answer, Question, Reading};
use crate::scan::reads::{Read, Topic};
use crate::scenario::{Call, Client, Scenario, Step, Variable};
use crate::transcript::Profile;
use crate::verdict::Found;
use crate::verdict::catalog::{Checked, Example, Hit};
use crate::wire::{Header, Protocol};

pub struct Judging<'a> {
    pub clients: &'a [Client],
    pub volatile: &'a Volatile,
    pub baseline_name: &'a str,
    pub baseline_catalog: &'a str,
    pub target: &'a Profile,
}

impl Judging<'_> {
    /// Both readings answer the same questions. `args` gives the arguments with which one was sent.
    pub fn judge(&self, baseline: &Reading, target: &Reading, args: impl Fn(&Question) -> Record) -> Checked {
        let mut checked = baseline.checked(self.baseline_name);
        let one_sided = OneSided::of(baseline, target);
        checked.hits = self.partitions_on_one_side(&one_sided);
        for (expected, actual) in baseline.answers.iter().zip(&target.answers) {
            if are_the_same(expected, actual) {
                continue;
            }
            let Some(yardstick) = yardstick(expected, actual) else { continue };
            let reply = match &actual.heard {
                Ok(reply) if !is_denial(reply) && !is_outage(reply) && !is_over_limit(reply) => reply,
                _ => {
                    checked.unchecked.get_or_insert_with(|| actual.as_unchecked(&self.target.name));
                    continue;
                }
            };
            let replies = [one_sided.taken_from(&yardstick), one_sided.taken_from(reply)];
            checked.hits.extend(self.hits(&expected.question, &args(&expected.question), &replies));
        }
        checked
    }

    fn partitions_on_one_side(&self, one_sided: &OneSided<'_>) -> Vec<Hit> {
        let read = Read::first_of(Topic::PartitionNames);
        let mut hits = Vec::new();
        for (kind, names) in [(Kind::Missing, &one_sided.missing), (Kind::Extra, &one_sided.extra)] {
            if !names.is_empty() {
                let example = presence_example(kind, rows::in_brief(names));
                let readers = self.clients.iter().filter(|client| read.is_sent_by(**client));
                hits.extend(readers.map(|client| Hit::new(client.name, &read.method, kind, None, example.clone())));
            }
        }
        hits
    }

    /// `replies` are the expected and the actual one.
    fn hits(&self, question: &Question, args: &Record, replies: &[Reply; 2]) -> Vec<Hit> {
        let mut hits = Vec::new();
        let mut views = Vec::<(&str, [Reply; 2])>::new();
        for client in self.clients.iter().filter(|client| question.read.is_sent_by(**client)) {
            if !views.iter().any(|(release, _)| *release == client.release) {
                let expected = self.view(*client, question.read, &replies[0], self.baseline_catalog);
                let actual = self.view(*client, question.read, &replies[1], &self.target.default_catalog);
                views.push((client.release, [expected, actual]));
            }
            for (_, [expected, actual]) in views.iter().filter(|(release, _)| *release == client.release) {
                let found = self.found(*client, question.read, args, expected, actual);
                hits.extend(found.iter().map(|found| Hit::of_found(client.name, found, question.condition())));
            }
        }
        hits
    }

    /// `reply` as the client's own classes read it, with the server's `catalog` as the variable that rules know.
    fn view(&self, client: Client, read: &Read, reply: &Reply, catalog: &str) -> Reply {
        let frame =
            Idl::restored().write_reply(read.definition(), &Header::call(&read.method, 0), reply, Protocol::Binary);
        let (Ok(frame), Some(method)) = (frame, client.idl().method(&read.method)) else { return reply.clone() };
        let mut view = client.idl().read_reply(method, &frame);
        if let Reply::Success(Some(value)) = &mut view {
            value.walk_mut(&Path::Root, &mut |path, value| {
                if value.as_text() == Some(catalog) && self.volatile.is_catalog(&read.method, path) {
                    *value = Variable::Catalog.to_string().into();
                }
            });
        }
        view
    }

    /// The breaks and drifts, with their causes.
    fn found(&self, client: Client, read: &Read, args: &Record, expected: &Reply, actual: &Reply) -> Vec<Found> {
        let call = Call { idl: client.idl(), method: read.definition(), args: args.clone(), seq: 0 };
        let differences = judge_read(client.name, &call, self.volatile, expected, actual);
        if differences.iter().all(|difference| difference.is_note()) {
            return Vec::new();
        }
        let scenario = Scenario::of_steps(client, "scan", vec![Step::of(call.clone())]);
        let scene = Scene {
            scenario: &scenario,
            step: scenario.step_id(0),
            call: &call,
            differences: &differences,
            server: self.target,
        };
        let found = differences.iter().flat_map(|difference| Found::by_diagnosis(&scene, difference));
        found.filter(|found| !found.difference.is_note()).collect()
    }
}

fn are_the_same(expected: &Answer, actual: &Answer) -> bool {
    match expected.value().zip(actual.value()) {
        Some((expected, actual)) => are_equal(expected, actual),
        None => expected.heard == actual.heard,
    }
}

/// What the target's answer is held to. `None` if no client can be worse off by it.
fn yardstick(expected: &Answer, actual: &Answer) -> Option<Reply> {
    let question = &expected.question;
    if question.read.topic.selects() {
        // The names of the partitions tell what is right, where the baseline refuses or is wrong itself.
        let right = rows::right_answer(question);
        let is_no_worse = actual.value() == Some(&right) || (expected.value().is_none() && actual.value().is_none());
        return (!is_no_worse).then(|| Reply::Success(Some(expected.value().cloned().unwrap_or(right))));
    }
    let value = expected.value()?;
    let is_judged_elsewhere = question.read.topic == Topic::PartitionNames && actual.value().is_some();
    let loses_nothing = actual.is_unknown_method() && !has_rows(value);
    (!is_judged_elsewhere && !loses_nothing).then(|| Reply::Success(Some(value.clone())))
}

fn has_rows(value: &Data) -> bool {
    value.any(&mut |inner| inner.as_text().is_some())
}

/// For a `Missing` or an `Extra` finding about `what`.
pub fn presence_example(kind: Kind, what: String) -> Example {
    let none = "(none)".to_owned();
    match kind {
        Kind::Missing => Example { detail: None, expected: what, actual: none },
        _ => Example { detail: None, expected: none, actual: what },
    }
}

/// The hits of `latest` that `earlier` has too, and whether that is all that need to be.
pub fn confirmed(latest: Vec<Hit>, earlier: &[Hit]) -> (Vec<Hit>, bool) {
    let all = latest.len();
    let known: BTreeSet<_> = earlier.iter().map(|hit| (hit.finding_id(), &hit.example.expected, &hit.pin)).collect();
    let stands =
        |hit: &Hit| !hit.needs_confirming() || known.contains(&(hit.finding_id(), &hit.example.expected, &hit.pin));
    let standing: Vec<_> = latest.into_iter().filter(stands).collect();
    let is_all = standing.len() == all;
    (standing, is_all)
}
