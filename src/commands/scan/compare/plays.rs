//! Makes a play of two readings, with a step for each question and each client that asks it. It has no I/O.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::rows::{self, OneSided};
use crate::check::golden::Volatile;
use crate::check::judge::{Kind, are_equal, is_denial, is_outage, is_over_limit};
use crate::check::scenario::{Call, Client, Variable};
use crate::check::transcript::Profile;
use crate::check::verdict::{Found, Hit, JudgedStep, Play, Standing, Yardstick};
use crate::commands::scan::reading::{Answer, Reading};
use crate::commands::scan::reads::{Read, Topic};
use crate::commands::scan::right_answers::{found_by, right_answer};
use crate::commands::scan::server::ScannedServer;
use crate::protocol::idl::{Data, Idl, Name, Path, Reply};
use crate::protocol::wire::{Header, Protocol};

pub struct Plays<'a> {
    pub clients: &'a [Client],
    pub volatile: &'a Volatile,
    pub baseline_catalog: &'a str,
}

impl Plays<'_> {
    /// `reading` is the answer of `server` to the questions of `baseline`. A question that it leaves open
    /// has no steps, and the first such answer is returned.
    pub fn of<'r>(
        &self,
        baseline: &Reading,
        reading: &'r Reading,
        one_sided: &OneSided<'_>,
        server: &ScannedServer,
    ) -> (Play, Option<&'r Answer>) {
        // A field that differs in partitions read by name is not reported again for each filter and spec.
        let mut changed_fields = BTreeSet::new();
        let mut steps = Vec::new();
        let mut open = None;
        for (position, (expected, actual)) in baseline.answers.iter().zip(&reading.answers).enumerate() {
            let question = &expected.question;
            let is_listing = question.read.topic == Topic::PartitionNames && actual.value().is_some();
            let compared =
                if is_listing || are_the_same(expected, actual) { None } else { to_compare(expected, actual) };
            let replies = match compared {
                None => None,
                Some((yardstick, Some(reply)))
                    if !is_denial(&reply) && !is_outage(&reply) && !is_over_limit(&reply) =>
                {
                    let args = server.args(&baseline.object, question);
                    Some((args, [one_sided.taken_from(&yardstick), one_sided.taken_from(&reply)]))
                }
                _ => {
                    open.get_or_insert(actual);
                    continue;
                }
            };
            let mut views = BTreeMap::new();
            let read = question.read;
            for (number, client) in self.clients.iter().enumerate().filter(|(_, client)| read.is_sent_by(**client)) {
                let mut found = match &replies {
                    Some((args, replies)) => {
                        let view = || self.views(*client, read, replies, server.profile());
                        let call = Call { idl: client.idl(), method: read.definition(), args: args.clone(), seq: 0 };
                        let views = views.entry(client.release).or_insert_with(view);
                        Found::in_read(*client, &call, views, server.profile(), self.volatile)
                    }
                    None if is_listing => partitions_on_one_side(read, one_sided),
                    None => Vec::new(),
                };
                let field = |found: &Found| found.difference.path.clone().filter(|path| path != "[].values");
                if read.topic == Topic::Partitions {
                    changed_fields.extend(found.iter().filter_map(field).map(|path| (number, path)));
                } else if read.topic.selects() {
                    found.retain(|found| field(found).is_none_or(|path| !changed_fields.contains(&(number, path))));
                }
                let (index, standing) = (position * self.clients.len() + number, Standing::Compared);
                steps.push(JudgedStep { index, standing, found, latency: Duration::ZERO, baseline_latency: None });
            }
        }
        (Play { steps }, open)
    }

    /// What was found at a step of a play of `baseline`.
    pub fn hits(&self, baseline: &Reading, step: &JudgedStep) -> impl Iterator<Item = Hit> {
        let client = self.clients[step.index % self.clients.len()];
        let answer = baseline.answers.get(step.index / self.clients.len());
        step.found
            .iter()
            .map(move |found| Hit { detail: answer.and_then(|it| it.question.condition()), ..Hit::of(client, found) })
    }

    /// The expected and the actual reply as the client's own classes read them, with each server's catalog
    /// as the variable that rules know.
    fn views(&self, client: Client, read: &Read, replies: &[Reply; 2], server: &Profile) -> [Reply; 2] {
        [(&replies[0], self.baseline_catalog), (&replies[1], &server.default_catalog)].map(|(reply, catalog)| {
            let header = Header::call(&read.method, 0);
            let frame = Idl::restored().write_reply(read.definition(), &header, reply, Protocol::Binary);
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
        })
    }
}

fn are_the_same(expected: &Answer, actual: &Answer) -> bool {
    match expected.value().zip(actual.value()) {
        Some((expected, actual)) => are_equal(expected, actual),
        None => expected.heard == actual.heard,
    }
}

/// The yardstick and the reply to hold to it, if there is one. A filter or a spec is judged by which partitions
/// it finds, and if those are the baseline's, by what they hold.
fn to_compare(expected: &Answer, actual: &Answer) -> Option<(Reply, Option<Reply>)> {
    let question = &expected.question;
    let reply = actual.heard.as_ref().ok().cloned();
    if !question.read.topic.selects() {
        return Some((Yardstick::of_read(expected.value(), None, reply.as_ref())?, reply));
    }
    let [before, after] = [expected, actual].map(|answer| answer.value().map(found_by));
    // The baseline may have no more of a selection than what it finds.
    let is_whole = |row: &Data| row.as_record().is_some_and(|partition| partition.has("tableName"));
    if before == after && expected.value().is_some_and(|rows| rows.items().iter().any(is_whole)) {
        return Some((Yardstick::of_read(expected.value(), None, reply.as_ref())?, reply));
    }
    let reply = after.map(|found| Reply::Success(Some(found))).or(reply);
    Some((Yardstick::of_read(before.as_ref(), Some(right_answer(question)), reply.as_ref())?, reply))
}

fn partitions_on_one_side(read: &Read, one_sided: &OneSided<'_>) -> Vec<Found> {
    let sides = [(Kind::Missing, &one_sided.missing), (Kind::Extra, &one_sided.extra)];
    let found = |(kind, names): (Kind, &Vec<&str>)| on_one_side(read.definition().name, kind, &rows::in_brief(names));
    sides.into_iter().filter(|(_, names)| !names.is_empty()).map(found).collect()
}

/// Says that `what` is `Missing` or `Extra` in the listing of `method`.
pub fn on_one_side(method: Name, kind: Kind, what: &str) -> Found {
    let (expected, actual) = if kind == Kind::Missing { (what, "(none)") } else { ("(none)", what) };
    Found::stated(method, kind, None, expected, actual)
}
