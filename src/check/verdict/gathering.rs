//! Gathers what was found at single steps or objects into findings, and applies the waivers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::finding::{Finding, Occurrence};
use super::found::Found;
use super::hit::Hit;
use super::intermittent::Recurrence;
use super::object::Affected;
use super::play::{JudgedStep, Standing};
use super::results::{Run, ScenarioResult};
use super::terms::Terms;
use super::waivers::{Place, Waiver};
use crate::causes::Cause;
use crate::check::judge::Severity;
use crate::check::scenario::{Client, Scenario, StepId};

/// Of the values of one occurrence that differ each in its own way.
const MOST_PAIRS: usize = 20;

#[derive(Default)]
pub(super) struct Gathering {
    entries: BTreeMap<Key, Entry>,
    pub recurrence: Recurrence,
    /// The positions of the waivers that have matched.
    pub used_waivers: BTreeSet<usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    is_chance: bool,
    id: String,
    /// Findings about objects are also kept apart by these, so that each names exactly the objects of its cause.
    cause_and_waiver: Option<(Option<&'static str>, Option<usize>)>,
}

struct Entry {
    first: Hit,
    /// For objects only one: the worst, and of those the one at the object whose name comes first.
    occurrences: Vec<Occurrence>,
    example_object: Option<String>,
    objects: Option<Vec<Affected>>,
}

impl Gathering {
    pub fn add_run(&mut self, run: &Run, terms: &Terms) {
        let found_in = |result: &ScenarioResult| -> Vec<_> {
            let unsure = result.steps().iter().flat_map(|step| &step.found).filter(|found| found.needs_confirming());
            unsure.map(|found| Hit::of(result.case.scenario.client, found)).collect()
        };
        self.recurrence = Recurrence::default();
        for hit in run.scenarios.iter().flat_map(found_in) {
            // Beside other scenarios, the run may have caused the fault itself.
            self.recurrence.count(&hit, hit.rate.seen_alone);
        }
        let terms = &terms.for_target(run.is_reference);
        for result in &run.scenarios {
            let mut blocked = blocked_counts(result.steps());
            for step in result.steps() {
                for found in &step.found {
                    let blocked = if found.difference.is_note() { None } else { blocked.remove(&step.index) };
                    let seen = self.add_at_step(&result.case.scenario, step.index, found, &run.target, terms);
                    seen.blocked = blocked.unwrap_or_default();
                }
            }
        }
    }

    fn add_at_step(
        &mut self,
        scenario: &Scenario,
        index: usize,
        found: &Found,
        target: &str,
        terms: &Terms,
    ) -> &mut Occurrence {
        let hit = Hit::of(scenario.client, found);
        let step = &scenario.steps[index];
        let (entry, waiver) = self.entry(&hit, Place::Scenario(&scenario.id), terms);
        let contrasts = found.difference.contrasts.iter().take(if hit.is_note() { 0 } else { MOST_PAIRS });
        let pairs: BTreeSet<_> = contrasts.map(|one| [one.expected.pin(), one.actual.pin()]).collect();
        let position = entry.occurrences.len();
        let (args, operation) = match &found.reading {
            Some((_, args)) => (args, None),
            None => (&step.call.args, step.operation.clone()),
        };
        entry.occurrences.push(Occurrence {
            file: scenario.file.clone(),
            line: step.line,
            operation,
            args: (!hit.is_note() || position == 0).then(|| args.clone()),
            writer: (hit.client != scenario.client).then_some(scenario.client.name),
            count: found.difference.count(),
            pairs: pairs.into_iter().collect(),
            after_restoring: found.after_restoring,
            ..occurrence(hit, scenario.step_id(index), target, waiver)
        });
        &mut entry.occurrences[position]
    }

    /// `affected` is `None` for what is true of nearly every table.
    pub fn add_at_object(&mut self, hit: Hit, affected: Option<Affected>, target: &str, terms: &Terms) {
        let object = affected.as_ref().map(|affected| affected.object.name.as_str());
        let (entry, waiver) = self.entry(&hit, Place::Object(object), terms);
        let is_worse = |known: &Occurrence| (hit.effect, object) < (known.effect, entry.example_object.as_deref());
        if entry.occurrences.first().is_none_or(is_worse) {
            let words: Vec<_> = object.into_iter().chain(hit.detail.as_deref()).collect();
            let operation = (!words.is_empty()).then(|| words.join(": "));
            let step = StepId { scenario: scenario_of_objects(hit.client), number: 1 };
            entry.occurrences = vec![Occurrence { operation, ..occurrence(hit, step, target, waiver) }];
            entry.example_object = object.map(Into::into);
        }
        entry.objects.get_or_insert_default().extend(affected);
    }

    fn entry<'t>(&mut self, hit: &Hit, place: Place<'_>, terms: &'t Terms) -> (&mut Entry, Option<&'t Waiver>) {
        let (position, waiver) = terms.waiver(|waiver| waiver.accepts(hit, place)).unzip();
        self.used_waivers.extend(position);
        let key = Key {
            is_chance: waiver.is_none() && self.recurrence.is_chance(hit),
            id: hit.finding_id(),
            cause_and_waiver: matches!(place, Place::Object(_)).then(|| (hit.cause.map(|cause| &*cause.id), position)),
        };
        let new = || Entry { first: hit.clone(), occurrences: Vec::new(), example_object: None, objects: None };
        (self.entries.entry(key).or_insert_with(new), waiver)
    }

    /// The findings that count against the target, and those that showed once and did not come back.
    /// What fails the run is first, and of that the worst effect.
    pub fn finish(self) -> [Vec<Finding>; 2] {
        let mut lists = [Vec::new(), Vec::new()];
        for (key, entry) in self.entries {
            lists[usize::from(key.is_chance)].push(finding(key.id, entry));
        }
        for findings in &mut lists {
            findings.sort_by_cached_key(|finding| {
                let is_note = finding.severity == Severity::Note;
                let cause = finding.cause.map_or(usize::MAX, Cause::rank);
                (finding.waived, is_note, finding.effect, Reverse(finding.severity), cause, finding.client.rank())
            });
        }
        lists
    }
}

/// Where a report has a place for a scenario, all the objects are one.
pub(super) fn scenario_of_objects(client: Client) -> String {
    format!("{}/scan", client.name)
}

/// By the index of a step, how many others it blocks.
fn blocked_counts(steps: &[JudgedStep]) -> HashMap<usize, usize> {
    let mut counts = HashMap::new();
    for step in steps {
        if let Standing::Blocked(by) = step.standing {
            *counts.entry(by).or_default() += 1;
        }
    }
    counts
}

fn occurrence(hit: Hit, step: StepId, target: &str, waiver: Option<&Waiver>) -> Occurrence {
    Occurrence {
        step,
        target: target.into(),
        file: String::new(),
        line: 0,
        operation: None,
        args: None,
        writer: None,
        severity: hit.severity,
        effect: hit.effect,
        intermittent: Some(hit.rate).filter(|rate| rate.is_intermittent() && !hit.is_note()),
        expected: hit.expected,
        actual: hit.actual,
        count: 1,
        pin: hit.pin,
        pairs: Vec::new(),
        cause: hit.cause,
        resembles: hit.resembles,
        after_restoring: None,
        blocked: 0,
        waiver: waiver.map(|waiver| waiver.reason.clone()),
        waiver_expires: waiver.and_then(Waiver::last_day),
        is_limit_of_reference: waiver.is_some_and(|waiver| waiver.is_of_reference),
    }
}

fn finding(id: String, Entry { first, occurrences, mut objects, .. }: Entry) -> Finding {
    let rank = |seen: &&Occurrence| (seen.waiver.is_some(), Reverse(seen.severity), seen.effect);
    let worst = occurrences.iter().min_by_key(rank).expect("a finding starts with an occurrence");
    let mut known = BTreeSet::new();
    let steps = occurrences.iter().map(|seen| &seen.step).filter(|step| known.insert(*step)).cloned().collect();
    if let Some(objects) = &mut objects {
        objects.sort_by(|one, other| one.object.name.cmp(&other.object.name));
        objects.dedup_by(|one, other| one.object.name == other.object.name);
    }
    Finding {
        id,
        severity: worst.severity,
        effect: worst.effect,
        kind: first.kind,
        client: first.client,
        method: first.method,
        path: first.path,
        expected: worst.expected.clone(),
        actual: worst.actual.clone(),
        steps,
        waived: worst.waiver.is_some(),
        cause: worst.cause,
        resembles: worst.resembles,
        after_restoring: worst.after_restoring,
        intermittent: worst.intermittent,
        blocked: occurrences.iter().map(|seen| seen.blocked).sum(),
        occurrences,
        objects,
    }
}
