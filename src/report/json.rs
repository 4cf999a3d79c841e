//! The JSON report: the outcome, with its reasons and remedies put into words.

use std::collections::BTreeMap;

use serde::Serialize;

use super::catalog::Row;
use super::changes::WordedChanges;
use super::plan::WordedPlan;
use super::remedy;
use crate::check::judge::Severity;
use crate::check::verdict::{
    CatalogSummary, Changes, ClientSummary, Counts, Finding, Latency, NamedObject, Outcome, Purpose, ScenarioStatus,
    ScenarioSummary, UncheckedObject, Verdict,
};

/// docs/report.schema.json describes the fields.
#[derive(Serialize)]
struct Document<'a> {
    schema: u32,
    verdict: Verdict,
    targets: &'a [String],
    baseline: &'a Option<String>,
    settings: &'a BTreeMap<String, String>,
    fail_on: Severity,
    error: Option<String>,
    clients: &'a [ClientSummary],
    findings: Vec<WordedFinding<'a>>,
    intermittent: Vec<WordedFinding<'a>>,
    plan: WordedPlan,
    skipped: Vec<WordedSkip<'a>>,
    waiver_errors: Vec<String>,
    warnings: Vec<String>,
    latency: &'a [Latency],
    scenarios: &'a [ScenarioSummary],
    #[serde(skip_serializing_if = "Option::is_none")]
    catalog: Option<WordedCatalog<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<WordedChanges<'a>>,
}

#[derive(Serialize)]
struct WordedCatalog<'a> {
    #[serde(flatten)]
    purpose: &'a Purpose,
    #[serde(flatten)]
    counts: Counts,
    affected: Vec<Row<'a>>,
    unchecked: Vec<WordedUnchecked<'a>>,
    came_or_went: &'a [String],
}

#[derive(Serialize)]
struct WordedUnchecked<'a> {
    #[serde(flatten)]
    object: &'a NamedObject,
    reason: String,
    waiver: &'a Option<String>,
}

fn worded_catalog<'a>(catalog: &'a CatalogSummary, affected: Vec<Row<'a>>) -> WordedCatalog<'a> {
    let worded = |one: &'a UncheckedObject| WordedUnchecked {
        object: &one.object,
        reason: one.why.to_string(),
        waiver: &one.waiver,
    };
    WordedCatalog {
        purpose: &catalog.purpose,
        counts: catalog.counts,
        affected,
        unchecked: catalog.unchecked.iter().map(worded).collect(),
        came_or_went: &catalog.came_or_went,
    }
}

#[derive(Serialize)]
struct WordedFinding<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    remedy: String,
}

#[derive(Serialize)]
struct WordedSkip<'a> {
    status: ScenarioStatus,
    reason: String,
    scenarios: &'a [String],
    steps: usize,
}

fn worded(findings: &[Finding]) -> Vec<WordedFinding<'_>> {
    findings.iter().map(|finding| WordedFinding { finding, remedy: remedy::full(finding) }).collect()
}

pub fn render(outcome: &Outcome) -> String {
    let skipped = outcome.skipped.iter().map(|skipped| WordedSkip {
        status: skipped.skip.status(),
        reason: skipped.skip.to_string(),
        scenarios: &skipped.scenarios,
        steps: skipped.steps,
    });
    let document = Document {
        schema: 1,
        verdict: outcome.verdict,
        targets: &outcome.targets,
        baseline: &outcome.baseline,
        settings: &outcome.settings,
        fail_on: outcome.fail_on,
        error: outcome.error(),
        clients: &outcome.clients,
        findings: worded(&outcome.findings),
        intermittent: worded(&outcome.intermittent),
        plan: WordedPlan::of(outcome),
        skipped: skipped.collect(),
        waiver_errors: outcome.waiver_problems(),
        warnings: outcome.warning_lines(),
        latency: &outcome.latency,
        scenarios: &outcome.scenarios,
        catalog: outcome.catalog.as_ref().map(|catalog| worded_catalog(catalog, outcome.rows())),
        fix: outcome.changes.as_ref().map(Changes::worded),
    };
    let json = serde_json::to_string_pretty(&document).expect("a report has only string keys");
    // JSON allows these controls raw, and a terminal obeys them.
    let is_control = |c: char| c >= '\x7f' && crate::text::server_text::is_unsafe(c);
    let escape = |c: char| if is_control(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    (if json.contains(is_control) { json.chars().map(escape).collect() } else { json }) + "\n"
}
