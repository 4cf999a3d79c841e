//! What the formats share for a scan: counts, and the objects of each finding.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::words::Fact;
use super::{Finding, Group, Outcome, count, cut, some};
use crate::causes::Effect;
use crate::check::judge::Severity;
use crate::check::verdict::{Affected, CatalogSummary, Example, Latency, NamedObject, Upgrade};
use crate::hive::releases::generation;

const OBJECTS_SHOWN: usize = 10;
const ROWS_SHOWN: usize = 20;

pub struct Table {
    pub heads: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
    /// How many rows are left out.
    pub more: usize,
}

impl Table {
    pub fn new(heads: &'static [&'static str], mut rows: Vec<Vec<String>>, in_full: bool) -> Self {
        let more = if in_full { 0 } else { rows.len().saturating_sub(ROWS_SHOWN) };
        rows.truncate(rows.len() - more);
        Self { heads, rows, more }
    }
}

/// One object and one cause, or one difference that has none. The clients that feel it share the row.
#[derive(Serialize)]
pub struct Row<'a> {
    #[serde(flatten)]
    pub object: &'a NamedObject,
    pub cause: Option<&'static str>,
    /// That of the first client.
    pub finding: &'a str,
    #[serde(skip)]
    pub first_finding: &'a Finding,
    pub severity: Severity,
    pub effect: Effect,
    pub clients: Vec<&'static str>,
    #[serde(flatten)]
    pub example: &'a Example,
    pub waived: bool,
}

impl CatalogSummary {
    /// What the scan covered and what it did not, as sentences.
    pub(super) fn extent(&self) -> Vec<String> {
        let counts = self.counts;
        let (databases, tables) = (count(counts.databases, "database"), count(counts.tables, "table"));
        let mut sentences = vec![match counts.functions {
            0 => format!("Read {databases} and {tables}."),
            functions => format!("Read {databases}, {tables} and {}.", count(functions, "function")),
        }];
        let partitions = count(counts.partitions_named, "partition");
        if counts.partitions_read < counts.partitions_named {
            let read = counts.partitions_read;
            let why = if self.is_sampled() { "; without --sample, a scan reads all" } else { "" };
            sentences.push(format!("Read the names of all {partitions}, and {read} of them in full{why}."));
        } else if counts.partitions_named > 0 {
            sentences.push(format!("Read all {partitions}."));
        }
        if !self.came_or_went.is_empty() {
            let objects = count(self.came_or_went.len(), "object");
            sentences
                .push(format!("{objects} came or went while the catalog was read: {}.", some(&self.came_or_went, 5)));
        }
        if let Some(Upgrade { name, release }) = self.purpose.upgrade_to.filter(|it| it.name != it.release) {
            sentences.push(format!("Hive {name} was not measured, so this goes by what is known of {release}."));
        }
        if let Some(shapes) = self.purpose.shapes {
            sentences.push(format!("Twins of {} stand for them.", count(shapes, "shape")));
        } else if !self.purpose.only_saves() {
            sentences.push("A scan speaks only of the objects that exist; compat run tells how new ones fare.".into());
        }
        sentences
    }
}

impl Outcome {
    pub(super) fn is_forecast(&self) -> bool {
        self.catalog.as_ref().is_some_and(|catalog| catalog.purpose.upgrade_to.is_some())
    }

    /// Whether it compares the objects of an older release with those of a newer one.
    pub(super) fn is_rollback(&self) -> bool {
        let releases = self.releases.last().zip(self.baseline_releases.first());
        self.catalog.as_ref().is_some_and(|catalog| catalog.purpose.shapes.is_none())
            && releases.is_some_and(|(target, baseline)| generation(target) < generation(baseline))
    }

    /// How many objects each cause hits, and how many are hit in each database. None unless a scan has findings.
    pub(super) fn count_tables(&self, groups: &[Group<'_>], in_full: bool) -> Vec<Table> {
        let mut causes = Vec::new();
        let mut databases = BTreeMap::<&str, (BTreeSet<&str>, Effect)>::new();
        for group in groups.iter().filter(|group| group.is_open() && group.is_of_scan()) {
            let objects = group.objects();
            let number = if objects.is_empty() { "all".into() } else { objects.len().to_string() };
            causes.push(vec![
                group.cause.map_or_else(|| group.title(), |cause| cause.id.clone()),
                group.effect.name().into(),
                number,
            ]);
            for affected in objects.into_iter().filter(|affected| !affected.object.is_setting()) {
                let (names, worst) =
                    databases.entry(&affected.object.database).or_insert((BTreeSet::new(), group.effect));
                names.insert(&affected.object.name);
                *worst = group.effect.min(*worst);
            }
        }
        let mut databases: Vec<_> = databases.into_iter().collect();
        databases.sort_by_key(|(_, (names, worst))| (*worst, Reverse(names.len())));
        let databases = databases
            .iter()
            .map(|(name, (names, worst))| vec![(*name).into(), worst.name().into(), names.len().to_string()]);
        let tables = [
            Table::new(&["Cause", "Effect", "Objects"], causes, in_full),
            Table::new(&["Database", "Worst effect", "Objects"], databases.collect(), in_full),
        ];
        tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
    }

    /// The worst ratio first, so that what is left out is what matters least.
    pub(super) fn latency_table(&self, in_full: bool) -> Option<Table> {
        let row = |row: &Latency| {
            let [baseline, target] = [row.baseline_ms, row.target_ms].map(|time| format!("{time:.1} ms"));
            vec![row.method.into(), format!("{:.1}x", row.ratio()), baseline, target, row.calls.to_string()]
        };
        let rows: Vec<_> = self.latency.iter().map(row).collect();
        (!rows.is_empty())
            .then(|| Table::new(&["Median latency", "Ratio", "Baseline", "Target", "Calls"], rows, in_full))
    }

    pub(super) fn unchecked_table(&self, in_full: bool) -> Option<Table> {
        let mut rows = Vec::new();
        for unchecked in &self.catalog.as_ref()?.unchecked {
            let waiver = unchecked.waiver.as_ref().map(|reason| format!(" (waived: {reason})")).unwrap_or_default();
            let why = cut(&unchecked.why.to_string(), 300) + &waiver;
            rows.push(vec![unchecked.object.name.clone(), unchecked.object.owner.clone().unwrap_or_default(), why]);
        }
        (!rows.is_empty()).then(|| Table::new(&["Not checked", "Owner", "Why"], rows, in_full))
    }

    /// By cause, and then by object.
    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        self.groups().iter().flat_map(Group::rows).collect()
    }
}

impl<'a> Group<'a> {
    pub(super) fn is_of_scan(&self) -> bool {
        self.symptoms[0].finding().objects.is_some()
    }

    fn affected(&self) -> impl Iterator<Item = (&'a Finding, &'a Affected)> {
        self.seen().flat_map(|(finding, _)| finding.affected().iter().map(move |affected| (finding, affected)))
    }

    /// Each once, sorted.
    pub(super) fn objects(&self) -> Vec<&'a Affected> {
        let mut objects: Vec<_> = self.affected().map(|(_, affected)| affected).collect();
        objects.sort_by_key(|affected| &affected.object.name);
        objects.dedup_by_key(|affected| &affected.object.name);
        objects
    }

    pub(super) fn rows(&self) -> Vec<Row<'a>> {
        let mut rows = BTreeMap::new();
        for (finding, affected) in self.affected() {
            let row = rows.entry(&affected.object.name).or_insert_with(|| Row {
                object: &affected.object,
                cause: self.cause.map(|cause| cause.id.as_str()),
                finding: &finding.id,
                first_finding: finding,
                severity: self.severity,
                effect: self.effect,
                clients: Vec::new(),
                example: &affected.example,
                waived: self.waived,
            });
            if !row.clients.contains(&finding.client.name) {
                row.clients.push(finding.client.name);
            }
        }
        rows.into_values().collect()
    }

    pub(super) fn objects_in_brief(&self) -> String {
        let objects = self.objects();
        match objects.first() {
            None => "nearly every table".into(),
            Some(first) => count(objects.len(), if first.object.is_setting() { "setting" } else { "object" }),
        }
    }

    /// How many objects it hits, and a line for each with its owner.
    pub(super) fn object_facts(&self, in_full: bool) -> Vec<Fact> {
        let objects = self.objects();
        let shown = if in_full { objects.len() } else { objects.len().min(OBJECTS_SHOWN) };
        let mut facts = vec![("hits", self.objects_in_brief())];
        for Affected { object, example } in &objects[..shown] {
            let owner = object.owner.as_ref().map(|owner| format!(" ({owner})")).unwrap_or_default();
            let detail = example.detail.as_ref().filter(|detail| !detail.is_empty());
            let detail = detail.map(|detail| format!(": {}", cut(detail, 200))).unwrap_or_default();
            facts.push(("", format!("{}{owner}{detail}", object.name)));
        }
        if shown < objects.len() {
            facts.push(("", format!("and {} more; --format csv has them all", objects.len() - shown)));
        }
        facts
    }
}
