//! Findings as people read them: one entry for each cause, across clients and methods.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::{Finding, Occurrence, Report, remedy, some};
use crate::judge::{Cause, Kind, Severity};
use crate::scenario::{Client, MethodRule};
use crate::yaml::Yaml;

/// How a difference shows a value that is not there.
const UNSET: &str = "(unset)";

#[derive(Debug)]
pub struct Group<'a> {
    pub cause: Option<&'static Cause>,
    pub severity: Severity,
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

impl Report {
    /// What fails the run first, and of that what hits real engines, and then what has a known cause.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let (mut groups, mut places) = (Vec::<Group<'_>>::new(), HashMap::new());
        for (finding, seen) in
            self.findings.iter().flat_map(|finding| finding.occurrences.iter().map(move |seen| (finding, seen)))
        {
            let field = finding.path.as_deref().map(last_field).filter(|field| !field.is_empty());
            // Without a known cause: one changed field is one matter, through whichever method it is read.
            // But a database's `type` is not a column's, so only a map's key counts across families.
            let matter = match (seen.cause, field) {
                (Some(cause), _) => (cause, None, None),
                (None, Some(field)) if has_key(field) => (field, Some(finding.kind), None),
                (None, Some(field)) => (field, Some(finding.kind), Some(MethodRule::of(&finding.method).family)),
                (None, None) => (finding.method.as_str(), Some(finding.kind), None),
            };
            let (waived, severity) = (seen.waiver.is_some(), finding.severity);
            let index = *places.entry((matter, waived, severity == Severity::Note)).or_insert_with(|| {
                groups.push(Group { cause: seen.cause.and_then(Cause::named), severity, waived, symptoms: Vec::new() });
                groups.len() - 1
            });
            let group = &mut groups[index];
            group.severity = group.severity.max(severity);
            let is_alike = |other: &Finding| {
                (&other.method, other.kind, &other.path) == (&finding.method, finding.kind, &finding.path)
            };
            match group.symptoms.iter_mut().find(|symptom| is_alike(symptom.finding())) {
                Some(symptom) => symptom.seen.push((finding, seen)),
                None => group.symptoms.push(Symptom { seen: vec![(finding, seen)] }),
            }
        }
        for group in &mut groups {
            // A changed value makes a better example than one that came or went with it.
            let is_one_sided = |seen: &Occurrence| [&seen.expected, &seen.actual].iter().any(|side| *side == UNSET);
            group
                .symptoms
                .sort_by_key(|symptom| (Reverse(symptom.finding().severity), is_one_sided(symptom.example())));
        }
        groups.sort_by_cached_key(|group| {
            let engines =
                group.clients().into_iter().filter(|name| Client::known(name).is_none_or(Client::is_engine)).count();
            (
                group.severity == Severity::Note,
                group.waived,
                engines == 0,
                Reverse(group.severity),
                group.cause.is_none(),
                Reverse(engines),
                Reverse(group.steps().len()),
            )
        });
        groups
    }
}

/// `parameters[a.b]` of `table.parameters[a.b]`.
fn last_field(path: &str) -> &str {
    let key = path.match_indices('[').find(|(at, _)| !path[at + 1..].starts_with(']'));
    let start = path[..key.map_or(path.len(), |(at, _)| at)].rfind('.').map_or(0, |dot| dot + 1);
    path[start..].trim_start_matches("[]")
}

fn has_key(field: &str) -> bool {
    field.replace("[]", "").contains('[')
}

pub(super) fn distinct<'a>(items: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    items.filter(|item| seen.insert(*item)).collect()
}

impl<'a> Group<'a> {
    pub fn seen(&self) -> impl Iterator<Item = (&'a Finding, &'a Occurrence)> {
        self.symptoms.iter().flat_map(|symptom| symptom.seen.iter().copied())
    }

    pub fn title(&self) -> String {
        let first = self.symptoms[0].finding();
        let (method, field) = (&first.method, first.path.as_deref().map(last_field).unwrap_or_default());
        match (self.cause, first.kind) {
            (Some(cause), _) => cause.title.clone(),
            (_, Kind::UnknownMethod) => format!("The server has no method {method}"),
            (_, Kind::Rejected) => format!("The server fails on {method}"),
            (_, Kind::Unreadable) => format!("The reply to {method} cannot be read"),
            (_, Kind::Outcome) => format!("{method} ends differently"),
            (_, Kind::Value | Kind::Harmless) if field.is_empty() => format!("{method} gives another answer"),
            (_, Kind::Value | Kind::Harmless) => {
                let methods = distinct(self.symptoms.iter().map(|symptom| symptom.finding().method.as_str()));
                format!("{field} comes back different from {}", some(&methods, 1))
            }
            (_, Kind::Added) => format!("The reply has more in it: {}", if field.is_empty() { method } else { field }),
            (_, Kind::Wording) => format!("{method} words an error differently"),
            (_, Kind::Order) => format!("{method} lists in another order"),
            (_, Kind::Improved) => format!("{method} no longer trips the server"),
            (_, Kind::Fallback) => format!("The server has no method {method}, and the client falls back"),
        }
    }

    pub fn clients(&self) -> Vec<&'a str> {
        distinct(self.seen().map(|(finding, _)| finding.client.as_str()))
    }

    pub fn targets(&self) -> Vec<&'a str> {
        distinct(self.seen().map(|(_, seen)| seen.target.as_str()))
    }

    pub fn steps(&self) -> Vec<&'a str> {
        distinct(self.seen().map(|(_, seen)| seen.step.as_str()))
    }

    pub fn blocked(&self) -> usize {
        self.seen().map(|(_, seen)| seen.blocked).sum()
    }

    pub fn remedies(&self) -> Vec<&'static str> {
        let general = || vec![remedy::general(self.symptoms[0].finding().kind)];
        self.cause.map_or_else(general, |cause| cause.remedies.iter().map(String::as_str).collect())
    }

    pub fn waiver_reasons(&self) -> Vec<&'a str> {
        distinct(self.seen().filter_map(|(_, seen)| seen.waiver.as_deref()))
    }

    /// Lines to paste under `waivers:`. The reason is left empty, which is refused until it is filled in.
    pub fn waiver_lines(&self) -> Vec<String> {
        let line = |key, value: &str| {
            format!("- {}", Yaml::map([(key, Yaml::text(value)), ("reason", Yaml::text(""))]).one_line(usize::MAX))
        };
        if let Some(cause) = self.cause {
            return vec![line("cause", &cause.id)];
        }
        let client = if let [only] = self.clients()[..] { only } else { "*" };
        let pattern = |symptom: &Symptom<'_>| {
            let finding = symptom.finding();
            match finding.path.as_deref().map(|path| (path, last_field(path))) {
                // A key is specific enough to be waived through whichever method it is read.
                Some((path, field)) if self.symptoms.len() > 2 && has_key(field) => {
                    let nested = format!(".{field}");
                    let path = if path.ends_with(&nested) { format!("*{nested}") } else { path.into() };
                    format!("{client}:*:{}:{path}", finding.kind.name())
                }
                _ => format!("{client}{}", &finding.id[finding.client.len()..]),
            }
        };
        let patterns: Vec<_> = self.symptoms.iter().map(pattern).collect();
        distinct(patterns.iter().map(String::as_str)).into_iter().map(|pattern| line("finding", pattern)).collect()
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
        (self.finding().kind == Kind::UnknownMethod).then(|| remedy::history(&self.finding().method))?
    }

    /// For a missing method: how the client declares it.
    pub fn signature(&self) -> Option<String> {
        let finding = self.finding();
        (finding.kind == Kind::UnknownMethod)
            .then(|| remedy::signature(Client::known(&finding.client), &finding.method))?
    }
}
