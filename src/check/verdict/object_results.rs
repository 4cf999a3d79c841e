//! Adds up what was found at real objects, one at a time and in little memory.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalog_summary::{CatalogSummary, Counts, Purpose, Unchecked, UncheckedObject};
use super::decide::Basis;
use super::finding::Finding;
use super::gathering::{Gathering, scenario_of_objects};
use super::hit::Hit;
use super::object::{Affected, Example, NamedObject, Object, ObjectKind, SiteEdit};
use super::outcome::{ClientSummary, NoVerdict, Outcome, ScenarioSummary, Verdict, WaiverError};
use super::skip::ScenarioStatus;
use super::summaries;
use super::terms::Terms;
use super::warning::Warning;
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::hive::releases::is_of_later_line;

/// What became of one object.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ObjectResult {
    pub object: Object,
    /// 0 for the object itself. Further partitions of a table come in other pieces.
    pub piece: usize,
    pub owner: Option<String>,
    pub partitions_named: usize,
    pub partitions_read: usize,
    pub hits: Vec<Hit>,
    pub unchecked: Option<Unchecked>,
}

impl ObjectResult {
    pub fn clean(object: Object) -> Self {
        let hits = Vec::new();
        Self { object, piece: 0, owner: None, partitions_named: 0, partitions_read: 0, hits, unchecked: None }
    }
}

/// What an upgrade does to one setting of the server.
pub struct SiteResult {
    pub setting: String,
    pub hits: Vec<Hit>,
    pub edit: Option<SiteEdit>,
}

pub struct ObjectResults<'a> {
    terms: &'a Terms,
    target: String,
    baseline: Option<String>,
    clients: Vec<Client>,
    counts: Counts,
    gathering: Gathering,
    /// Only the other objects can tell whether these keep coming back.
    one_offs: Vec<(Hit, Option<Affected>)>,
    unchecked: BTreeMap<String, UncheckedObject>,
}

impl<'a> ObjectResults<'a> {
    pub fn new(terms: &'a Terms, target: &str, baseline: Option<String>, clients: &[Client]) -> Self {
        let (counts, gathering, one_offs, unchecked) = Default::default();
        Self { terms, target: target.into(), baseline, clients: clients.into(), counts, gathering, one_offs, unchecked }
    }

    pub fn add(&mut self, mut result: ObjectResult) {
        let hits = std::mem::take(&mut result.hits);
        self.add_alike([result], &hits);
    }

    /// Adds objects at each of which the same was found, in one look. They share what is said of it.
    pub fn add_alike(&mut self, results: impl IntoIterator<Item = ObjectResult>, hits: &[Hit]) {
        let objects: Vec<_> = results.into_iter().map(|result| self.add_object(result)).collect();
        let mut example = Arc::<Example>::default();
        let mut counted = BTreeSet::new();
        for hit in hits {
            // Several clients feel one reply.
            if counted.insert((hit.method, hit.kind, &hit.path)) {
                self.gathering.recurrence.count(hit, hit.rate.seen);
            }
            let own = example_of(hit);
            if *example != own {
                example = Arc::new(own);
            }
            for object in objects.iter().take(if hit.is_general { 1 } else { objects.len() }) {
                let affected = (!hit.is_general).then(|| Affected { object: object.clone(), example: example.clone() });
                if hit.rate.is_one_off() {
                    self.one_offs.push((hit.clone(), affected));
                } else {
                    self.gathering.add_at_object(hit.clone(), affected, &self.target, self.terms);
                }
            }
        }
    }

    fn add_object(&mut self, result: ObjectResult) -> Arc<NamedObject> {
        self.count(&result);
        let name = result.object.to_string();
        let object = Arc::new(NamedObject { name, database: result.object.database, owner: result.owner });
        if let Some(why) = result.unchecked {
            let (position, waiver) = self.terms.waiver(|waiver| waiver.accepts_unchecked(&object.name)).unzip();
            self.gathering.used_waivers.extend(position);
            let waiver = waiver.map(|waiver| waiver.reason.clone());
            self.unchecked.insert(object.name.clone(), UncheckedObject { object: object.clone(), why, waiver });
        }
        object
    }

    /// Adds what is true of nearly every table, such as a missing method.
    pub fn add_general(&mut self, hit: Hit) {
        self.gathering.add_at_object(hit, None, &self.target, self.terms);
    }

    pub fn add_setting(&mut self, SiteResult { setting, hits, edit }: SiteResult) {
        let object = Arc::new(NamedObject::setting(setting));
        for hit in hits {
            let example = Arc::new(Example { edit: edit.clone(), ..example_of(&hit) });
            let affected = Affected { object: object.clone(), example };
            self.gathering.add_at_object(hit, Some(affected), &self.target, self.terms);
        }
    }

    fn count(&mut self, result: &ObjectResult) {
        self.counts.partitions_named += result.partitions_named;
        self.counts.partitions_read += result.partitions_read;
        match result.object.kind {
            _ if result.piece > 0 => {}
            ObjectKind::Database => self.counts.databases += 1,
            ObjectKind::Table => self.counts.tables += 1,
            ObjectKind::Function => self.counts.functions += 1,
        }
    }

    /// `releases` are those that the findings are about.
    pub fn decide(
        mut self,
        purpose: Purpose,
        releases: &[&'static str],
        came_or_went: Vec<String>,
        stop: Option<Stop>,
        mut warnings: Vec<Warning>,
    ) -> Outcome {
        let terms = self.terms;
        for (hit, affected) in self.one_offs.drain(..) {
            self.gathering.add_at_object(hit, affected, &self.target, terms);
        }
        let mut waiver_errors = Vec::new();
        for (position, waiver) in terms.waivers.iter().enumerate() {
            let is_due = waiver.object.is_some() && stop.is_none() && !purpose.only_saves();
            if waiver.has_expired(terms.now) {
                waiver_errors.push(WaiverError::Expired(waiver.clone()));
            } else if is_due && !self.gathering.used_waivers.contains(&position) {
                // One file serves forecasts, comparisons and scans of single databases, so it is no error.
                warnings.push(Warning::UnusedWaiver(Box::new(waiver.clone())));
            }
        }
        let findings = std::mem::take(&mut self.gathering).finish();
        let unchecked = self.unchecked.values().filter(|object| object.waiver.is_none()).count();
        let unknown = purpose.upgrade_to.map(|upgrade| upgrade.name).filter(|name| is_of_later_line(name));
        let summary = |client: &Client| (unknown.is_none(), self.summary(*client, &findings[0], unchecked));
        let clients = self.clients.iter().map(summary).collect();
        let spoilt = stop.map(NoVerdict::Stopped);
        let basis = Basis { findings, clients, releases: releases.into(), waiver_errors, spoilt };
        let gap = (unchecked > 0).then_some(NoVerdict::UncheckedObjects(unchecked));
        let outcome = basis.conclude(terms, |_| gap.or(unknown.map(NoVerdict::UnknownRelease)));
        let scenarios = outcome.clients.iter().map(|client| self.scenario(client)).collect();
        let unchecked = self.unchecked.into_values().collect();
        let catalog = Some(CatalogSummary { purpose, counts: self.counts, unchecked, came_or_went });
        Outcome { targets: vec![self.target], baseline: self.baseline, scenarios, warnings, catalog, ..outcome }
    }

    fn summary(&self, client: Client, findings: &[Finding], unchecked: usize) -> ClientSummary {
        let own = findings.iter().filter(|finding| finding.client == client);
        let hit = own.flat_map(Finding::affected).map(|affected| &affected.object);
        let hit: BTreeSet<_> = hit.filter(|object| !object.is_setting()).map(|object| &object.name).collect();
        let only_unchecked = self.unchecked.keys().filter(|name| !hit.contains(name)).count();
        let objects = self.counts.databases + self.counts.tables + self.counts.functions;
        let (passed, failed) = (objects.saturating_sub(hit.len() + only_unchecked), hit.len());
        let left_out = self.unchecked.len() - unchecked;
        ClientSummary { steps: passed + failed, passed, failed, left_out, unchecked, ..summaries::empty(client) }
    }

    fn scenario(&self, summary: &ClientSummary) -> ScenarioSummary {
        ScenarioSummary {
            id: scenario_of_objects(summary.client),
            client: summary.client.name,
            target: self.target.clone(),
            file: String::new(),
            status: match summary.verdict {
                Verdict::Compatible => ScenarioStatus::Passed,
                Verdict::Incompatible => ScenarioStatus::Failed,
                Verdict::Inconclusive => ScenarioStatus::Unchecked,
            },
            steps: summary.steps,
            seconds: 0.0,
            methods: Vec::new(),
        }
    }
}

fn example_of(hit: &Hit) -> Example {
    let (expected, actual) = (hit.expected.to_string(), hit.actual.to_string());
    Example { detail: hit.detail.clone(), expected, actual, edit: None }
}
