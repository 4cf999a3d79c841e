//! What other clients feel when they read what a scenario has written.

use super::blocking::Blocker;
use super::found::Found;
use super::yardstick::Yardstick;
use crate::causes::Scene;
use crate::check::golden::Volatile;
use crate::check::judge::{Contrast, judge_visit};
use crate::check::scenario::{Client, Read, Step, Topic, VisitingRead};
use crate::check::transcript::{Profile, Visited};
use crate::protocol::idl::Reply;

pub(super) struct VisitJudge<'a> {
    /// The scenario's steps up to the visit.
    pub earlier: &'a [Step],
    pub writer: Client,
    pub yardstick: &'a Yardstick,
    pub server: &'a Profile,
    pub volatile: &'a Volatile,
    /// Knows the writes that ended another way than on the yardstick.
    pub diverged: &'a Blocker,
}

impl VisitJudge<'_> {
    /// A fault that hits several objects is found once.
    pub fn judge(&self, visit: &[Visited]) -> Vec<Found> {
        let mut all = Vec::<Found>::new();
        for found in visit.iter().flat_map(|visited| self.read(visited)) {
            match all.iter_mut().find(|known| known.is_at_place_of(&found)) {
                Some(known) => known.difference.contrasts.extend(found.difference.contrasts),
                None => all.push(found),
            }
        }
        all
    }

    /// Releases differ in what they say of the partitions of a table that is not there.
    fn is_of_missing_table(&self, visiting: &VisitingRead) -> bool {
        let table =
            |read: &Read| self.yardstick.golden.visit.as_ref()?.get(&(read.id.clone(), visiting.object.clone()));
        let mut of_table = Read::all().iter().filter(|read| read.topic == Topic::Table).filter_map(table);
        visiting.read.topic != Topic::Table
            && of_table.any(|reply| matches!(reply, Reply::Exception("NoSuchObjectException", _)))
    }

    fn read(&self, Visited { visiting, readers, reply }: &Visited) -> Vec<Found> {
        let Some(expected) = self.yardstick.golden.reply_to(visiting) else { return Vec::new() };
        if expected == reply
            || self.is_of_missing_table(visiting)
            || self.diverged.cause(&visiting.step, &[expected, reply]).is_some()
        {
            return Vec::new();
        }
        let call = &visiting.step.call;
        let mut found = Vec::new();
        // A golden from Hive 4 is no yardstick for the values that an older client expects, nor the other way round.
        let is_judged = |reader: &&Client| {
            !self.yardstick.is_stored || reader.is_of_hive_4() == self.writer.is_of_hive_4() || !reply.is_success()
        };
        for reader in readers.iter().filter(is_judged) {
            let differences = judge_visit(reader.name, call, self.volatile, expected, reply);
            let scene = Scene { earlier: self.earlier, call, differences: &differences, server: self.server };
            let parts = differences.iter().flat_map(|difference| Found::by_diagnosis(&scene, difference));
            let reading = Some((*reader, call.args.clone()));
            found.extend(
                parts.filter(|part| !part.difference.is_note()).map(|part| Found { reading: reading.clone(), ..part }),
            );
        }
        found
    }
}

/// Keeps of what was `found` in a visit only what the writer does not meet, in its own steps or by reading too.
/// A known cause that it meets only by reading lies in what it has stored, and so is the writer's finding.
pub(super) fn beyond_the_writers(found: Vec<Found>, writer: Client, in_steps: &[&Found]) -> Vec<Found> {
    let (own, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|found| found.reader() == Some(writer));
    let is_in_steps = |found: &Found| in_steps.iter().any(|met| is_same_fault(found, met));
    let mut kept: Vec<_> = own.into_iter().filter(|own| own.diagnosis.cause().is_some() && !is_in_steps(own)).collect();
    let is_new = |found: &Found| !is_in_steps(found) && !kept.iter().any(|met| is_same_fault(found, met));
    let others: Vec<_> = others.into_iter().filter(is_new).collect();
    kept.extend(others);
    kept
}

fn is_same_fault(found: &Found, met: &Found) -> bool {
    let is_met = |pair: &Contrast| met.difference.contrasts.iter().any(|other| other.actual.pin() == pair.actual.pin());
    match found.diagnosis.cause() {
        Some(cause) => met.diagnosis.cause() == Some(cause),
        None => met.difference.field() == found.difference.field() && found.difference.contrasts.iter().all(is_met),
    }
}
