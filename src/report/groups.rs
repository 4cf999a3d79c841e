//! Findings as people read them: one entry for each cause, across clients and methods.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::{Finding, Occurrence, Outcome, remedy, some};
use crate::causes::{Cause, Effect};
use crate::check::judge::{FILES, Kind, Severity, Side, last_field};
use crate::check::scenario::{Family, MethodRule, StepId};

#[derive(Debug)]
pub struct Group<'a> {
    pub cause: Option<&'static Cause>,
    pub severity: Severity,
    pub effect: Effect,
    pub waived: bool,
    /// The most severe first; never empty.
    pub symptoms: Vec<Symptom<'a>>,
}

/// One kind of difference at one path of one method, whoever the client.
#[derive(Debug)]
pub struct Symptom<'a> {
    /// Never empty.
    pub seen: Vec<(&'a Finding, &'a Occurrence)>,
}

/// What the occurrences of one group have in common.
#[derive(PartialEq, Eq, Hash)]
enum Matter<'a> {
    Cause(&'a str),
    /// One changed key is one matter, through whichever method it is read.
    Key(&'a str, Kind),
    /// So is a field, but only within a family: a database's `type` is not a column's.
    Field(&'a str, Kind, Family),
    Method(&'a str, Kind),
}

fn matter_of<'a>(finding: &'a Finding, seen: &Occurrence) -> Matter<'a> {
    let field = last_field(finding.path.as_deref().unwrap_or_default());
    match seen.cause {
        Some(cause) => Matter::Cause(&cause.id),
        None if field.is_empty() => Matter::Method(finding.method, finding.kind),
        // To the owner of a table, its changed field is one matter, whether the table has it or its partitions.
        None if has_key(field) || finding.objects.is_some() => Matter::Key(field, finding.kind),
        None => Matter::Field(field, finding.kind, MethodRule::of(finding.method).family),
    }
}

impl Outcome {
    /// What fails the run comes first. Of that, what hits real engines leads, with the worst effect first.
    pub(super) fn groups(&self) -> Vec<Group<'_>> {
        let mut groups = Vec::<Group<'_>>::new();
        let mut places = HashMap::new();
        for finding in &self.findings {
            for seen in &finding.occurrences {
                let Occurrence { cause, severity, effect, .. } = *seen;
                let waived = seen.waiver.is_some();
                let key = (matter_of(finding, seen), waived, severity == Severity::Note);
                let index = *places.entry(key).or_insert(groups.len());
                if index == groups.len() {
                    groups.push(Group { cause, severity, effect, waived, symptoms: Vec::new() });
                }
                groups[index].add(finding, seen);
            }
        }
        for group in &mut groups {
            // What an engine meets makes the best example, and a changed value a better one than a lost one.
            group.symptoms.sort_by_key(|symptom| {
                let example = symptom.example();
                let is_one_sided = example.expected == Side::Unset || example.actual == Side::Unset;
                (Reverse(example.severity), !symptom.finding().client.is_engine(), is_one_sided)
            });
        }
        groups.sort_by_cached_key(|group| {
            (
                group.severity == Severity::Note,
                group.waived,
                group.engines() == 0,
                group.effect,
                Reverse(group.severity),
                group.cause.map_or(usize::MAX, Cause::rank),
                Reverse(group.engines()),
                Reverse(group.steps().len()),
            )
        });
        groups
    }

    /// Whether `group` gets one line, because the run has engines and it hits none of them.
    pub(super) fn folds(&self, group: &Group<'_>) -> bool {
        let has_engines = self.clients.iter().any(|summary| summary.client.is_engine());
        has_engines && group.is_open() && group.cause.is_some() && group.engines() == 0
    }
}

fn listed_by(method: &str) -> &'static str {
    match MethodRule::of(method).family {
        Family::Databases => "databases",
        Family::Functions => "functions",
        Family::Partitions => "partitions",
        _ => "tables",
    }
}

pub(super) fn has_key(field: &str) -> bool {
    field.replace("[]", "").contains('[')
}

pub(super) fn distinct<T: Copy + Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    items.filter(|item| seen.insert(*item)).collect()
}

impl<'a> Group<'a> {
    fn add(&mut self, finding: &'a Finding, seen: &'a Occurrence) {
        self.severity = self.severity.max(seen.severity);
        self.effect = self.effect.min(seen.effect);
        let is_alike = |other: &Finding| {
            other.method == finding.method && other.kind == finding.kind && other.path == finding.path
        };
        match self.symptoms.iter_mut().find(|symptom| is_alike(symptom.finding())) {
            Some(symptom) => symptom.seen.push((finding, seen)),
            None => self.symptoms.push(Symptom { seen: vec![(finding, seen)] }),
        }
    }

    /// How many of its clients are engines.
    fn engines(&self) -> usize {
        let engines = self.seen().map(|(finding, _)| finding.client).filter(|client| client.is_engine());
        distinct(engines.map(|client| client.name)).len()
    }

    pub fn seen(&self) -> impl Iterator<Item = (&'a Finding, &'a Occurrence)> {
        self.symptoms.iter().flat_map(|symptom| symptom.seen.iter().copied())
    }

    pub fn title(&self) -> String {
        let first = self.symptoms[0].finding();
        let method = first.method;
        let field = first.path.as_deref().map(last_field).unwrap_or_default();
        match (self.cause, first.kind) {
            (Some(cause), _) => cause.title.clone(),
            (_, Kind::Missing) if field == FILES => format!("{method} deletes files that should stay"),
            (_, Kind::Extra) if field == FILES => format!("{method} leaves files that should go"),
            (_, Kind::Value) if field == FILES => format!("After {method}, files are in another folder"),
            (_, Kind::UnknownMethod) => format!("The server has no method {method}"),
            (_, Kind::Rejected) => format!("The server fails on {method}"),
            (_, Kind::Unreadable) => format!("The reply to {method} cannot be read"),
            (_, Kind::Outcome) => format!("{method} ends differently"),
            (_, Kind::Value | Kind::Harmless) if field.is_empty() => format!("{method} gives another answer"),
            (_, Kind::Value | Kind::Harmless) => {
                let methods = distinct(self.symptoms.iter().map(|symptom| symptom.finding().method));
                format!("{field} comes back different from {}", some(&methods, 1))
            }
            (_, Kind::Missing) => format!("The target lacks {} that the baseline has", listed_by(method)),
            (_, Kind::Extra) => format!("The target has {} that the baseline lacks", listed_by(method)),
            (_, Kind::Added) => format!("The reply has more in it: {}", if field.is_empty() { method } else { field }),
            (_, Kind::Wording) => format!("{method} words an error differently"),
            (_, Kind::Order) => format!("{method} lists in another order"),
            (_, Kind::Improved) => format!("{method} no longer goes wrong"),
            (_, Kind::Fallback) => format!("The server has no method {method}, and the client falls back"),
        }
    }

    pub fn clients(&self) -> Vec<&'a str> {
        let ranks: BTreeSet<_> = self.seen().map(|(finding, _)| finding.client.rank()).collect();
        ranks.into_iter().map(|(_, _, name)| name).collect()
    }

    pub fn targets(&self) -> Vec<&'a str> {
        distinct(self.seen().map(|(_, seen)| seen.target.as_str()))
    }

    pub fn steps(&self) -> Vec<&'a StepId> {
        distinct(self.seen().map(|(_, seen)| &seen.step))
    }

    pub fn blocked(&self) -> usize {
        self.seen().map(|(_, seen)| seen.blocked).sum()
    }

    pub fn remedies(&self) -> Vec<&'static str> {
        let general = || vec![remedy::general(self.symptoms[0].finding().kind)];
        self.cause.map_or_else(general, |cause| cause.remedies_for(&self.clients()))
    }

    /// Each with the last day of its waiver, if it has one.
    pub fn waiver_reasons(&self) -> Vec<String> {
        let waivers =
            self.seen().filter_map(|(_, seen)| Some((seen.waiver.as_deref()?, seen.waiver_expires.as_deref())));
        let worded = |(reason, expires): (&str, Option<&str>)| match expires {
            Some(day) => format!("{reason} (expires {day})"),
            None => reason.into(),
        };
        distinct(waivers).into_iter().map(worded).collect()
    }
}

impl<'a> Symptom<'a> {
    pub fn finding(&self) -> &'a Finding {
        self.seen[0].0
    }

    pub fn example(&self) -> &'a Occurrence {
        self.seen[0].1
    }

    /// For a missing method: which release dropped or first had it.
    pub fn history(&self) -> Option<String> {
        (self.finding().kind == Kind::UnknownMethod).then(|| remedy::history(self.finding().method))?
    }

    /// For a missing method: how the client declares it.
    pub fn signature(&self) -> Option<String> {
        let finding = self.finding();
        (finding.kind == Kind::UnknownMethod).then(|| remedy::signature(finding.client, finding.method))?
    }
}
