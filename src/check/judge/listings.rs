//! The rows from which a server may pick when a limit cuts a listing short.

use std::collections::BTreeSet;
use std::collections::HashMap;

use super::pairing::identity;
use super::rules::{LooseList, RULES};
use super::{Contrast, Difference, Side};
use crate::check::golden::Golden;
use crate::check::scenario::{Call, Scenario};
use crate::protocol::idl::{Data, Name, Path, Selector};

/// Rows by their identity.
pub(super) type Members<'a> = HashMap<Vec<&'a Data>, Vec<&'a Data>>;

#[derive(Default)]
pub(super) struct Listings<'a> {
    /// Of each call that has no limit.
    full: HashMap<(Name, Data), Members<'a>>,
    all: Members<'a>,
}

impl<'a> Listings<'a> {
    pub fn of(scenario: &'a Scenario, golden: &'a Golden) -> Self {
        let mut listings = Self::default();
        for (step, answer) in scenario.steps.iter().zip(&golden.answers) {
            let Some((call, value)) =
                answer.as_ref().and_then(|answer| Some((answer.call(step), answer.reply.value()?)))
            else {
                continue;
            };
            let fields = value.as_record().into_iter().flat_map(|record| record.iter().map(|field| field.1));
            let mut full = limit_of(call).is_none().then(|| listings.full.entry(question(call)).or_default());
            for row in fields.chain([value]).flat_map(Data::items) {
                for members in full.as_deref_mut().into_iter().chain([&mut listings.all]) {
                    let known = members.entry(identity(row)).or_default();
                    known.extend((known.last() != Some(&row)).then_some(row));
                }
            }
        }
        listings
    }

    /// The rows of the same call without its limit or, if the scenario never makes that, of all its listings.
    pub fn members(&self, call: &Call) -> &Members<'a> {
        self.full.get(&question(call)).unwrap_or(&self.all)
    }
}

pub(super) fn limit_of(call: &Call) -> Option<usize> {
    call.args.select(&RULES.limits.at).first()?.as_int()?.try_into().ok()
}

fn question(call: &Call) -> (Name, Data) {
    let mut args = Data::from(&call.args);
    args.walk_mut(&Path::Root, &mut |path, value| {
        if Selector::any_matches(&RULES.limits.at, path) {
            *value = Data::Int(-1);
        }
    });
    (call.method.name, args)
}

impl LooseList {
    pub fn forgives(&self, call: &Call, difference: &Difference) -> bool {
        let request = call.args.record("request").unwrap_or(&call.args);
        if call.method.name != self.method || self.unless.iter().any(|field| request.has(field)) {
            return false;
        }
        let is_inside_a_row = difference.path.as_deref().is_some_and(|path| path.contains('['));
        !is_inside_a_row && difference.contrasts.iter().all(|contrast| self.has_same_rows(contrast))
    }

    fn has_same_rows(&self, contrast: &Contrast) -> bool {
        if !self.only_without_repeats {
            return matches!(contrast.actual, Side::Order { .. });
        }
        let (Some(expected), Some(actual)) = (contrast.expected.rows(), contrast.actual.rows()) else { return false };
        let distinct = BTreeSet::from_iter(expected);
        actual.len() == distinct.len() && BTreeSet::from_iter(actual) == distinct
    }
}
