//! Adds up the plays of one scenario, or the readings of one object.
//! A fault with no known cause must show twice to be confirmed.

use std::collections::BTreeMap;

use super::found::Found;
use super::hit::Hit;
use super::play::{JudgedStep, Play, Standing};
use super::skip::Skip;
use super::terms::Terms;
use super::waivers::Place;
use crate::check::scenario::Scenario;

/// A fault that comes in one play of four shows again within this many, more than nine times in ten.
const MOST_PLAYS: usize = 10;

#[derive(Debug, Default)]
pub struct Tally {
    /// By index, each step with all that any play found there, and the number of plays that compared it.
    steps: BTreeMap<usize, (JudgedStep, usize)>,
    plays: usize,
}

impl Tally {
    /// `alone` says that no other scenario of the run was in flight.
    pub fn add(&mut self, play: Play, alone: bool) {
        self.plays += 1;
        for mut step in play.steps {
            let found = std::mem::take(&mut step.found);
            let standing = step.standing.clone();
            let (sum, compared) = self.steps.entry(step.index).or_insert((step, 0));
            if standing == Standing::Compared {
                *compared += 1;
            }
            if standing == Standing::Compared || sum.standing == Standing::Skipped(Skip::UnsteadyBaseline) {
                sum.standing = standing;
            }
            for found in found {
                count(&mut sum.found, found, alone);
            }
        }
    }

    /// Whether another play is needed to tell a fault of the server from chance.
    pub fn is_in_doubt(&self, scenario: &Scenario, terms: &Terms) -> bool {
        self.is_in_doubt_unless(|found| terms.waives(scenario, found))
    }

    pub fn is_in_doubt_unless(&self, is_waived: impl Fn(&Found) -> bool) -> bool {
        let is_unconfirmed = |found: &Found| found.rate.seen == 1 && found.needs_confirming() && !is_waived(found);
        let is_open = |(step, _): &(JudgedStep, usize)| {
            step.standing == Standing::Skipped(Skip::UnsteadyBaseline) || step.found.iter().any(is_unconfirmed)
        };
        self.plays < MOST_PLAYS && self.steps.values().any(is_open)
    }

    pub fn finish(self) -> Vec<JudgedStep> {
        let mut steps = Vec::new();
        for (mut step, compared) in self.steps.into_values() {
            for found in &mut step.found {
                found.rate.plays = compared.max(found.rate.seen);
            }
            steps.push(step);
        }
        steps
    }
}

/// A fault has come back if it is at the same place, even with another value.
fn count(known: &mut Vec<Found>, new: Found, alone: bool) {
    let position = known.iter().position(|old| old.is_at_place_of(&new)).unwrap_or_else(|| {
        known.push(new.clone());
        known.len() - 1
    });
    known[position].rate.seen += 1;
    known[position].rate.seen_alone += usize::from(alone);
}

impl Terms {
    /// Whether these steps have a difference that is severe enough, not waived, and not known to be chance.
    pub fn fails(&self, scenario: &Scenario, steps: &[JudgedStep]) -> bool {
        let mut found = steps.iter().flat_map(|step| &step.found);
        found.any(|found| {
            let is_severe = !found.difference.is_note() && found.severity() >= self.fail_on;
            is_severe && !found.rate.is_one_off() && !self.waives(scenario, found)
        })
    }

    fn waives(&self, scenario: &Scenario, found: &Found) -> bool {
        let hit = Hit::of(scenario.client, found);
        self.waiver(|waiver| waiver.accepts(&hit, Place::Scenario(&scenario.id))).is_some()
    }
}
