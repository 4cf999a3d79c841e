//! The JSON report: the outcome, with its reasons and remedies put into words.

use std::collections::BTreeMap;

use serde::Serialize;

use super::alternatives::Alternatives;
use super::catalog::Row;
use super::changes::WordedChanges;
use super::decision::Decision;
use super::plan::WordedRoute;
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
    decision: WordedDecision<'a>,
    date: String,
    targets: &'a [String],
    releases: &'a [&'static str],
    baseline: &'a Option<String>,
    baseline_releases: &'a [&'static str],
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
    latency: Vec<WordedLatency<'a>>,
    scenarios: &'a [ScenarioSummary],
    #[serde(skip_serializing_if = "Option::is_none")]
    catalog: Option<WordedCatalog<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<WordedChanges<'a>>,
}

#[derive(Serialize)]
struct WordedDecision<'a> {
    summary: Option<String>,
    needs_owner: Vec<&'a NamedObject>,
}

#[derive(Serialize)]
struct WordedPlan {
    #[serde(flatten)]
    route: WordedRoute,
    #[serde(flatten)]
    alternatives: Alternatives,
}

#[derive(Serialize)]
struct WordedLatency<'a> {
    #[serde(flatten)]
    medians: &'a Latency,
    ratio: f64,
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
    let (groups, decision) = (outcome.groups(), Decision::of(outcome));
    let needs_owner = decision.tasks(&groups).iter().map(|task| task.object).collect();
    let document = Document {
        schema: 1,
        verdict: outcome.verdict,
        decision: WordedDecision { summary: decision.summary(&groups), needs_owner },
        date: outcome.date(),
        targets: &outcome.targets,
        releases: &outcome.releases,
        baseline_releases: &outcome.baseline_releases,
        baseline: &outcome.baseline,
        settings: &outcome.settings,
        fail_on: outcome.fail_on,
        error: outcome.error(),
        clients: &outcome.clients,
        findings: worded(&outcome.findings),
        intermittent: worded(&outcome.intermittent),
        plan: WordedPlan {
            route: WordedRoute::of(&outcome.plan.route, outcome),
            alternatives: Alternatives::of(outcome),
        },
        skipped: skipped.collect(),
        waiver_errors: outcome.waiver_problems(),
        warnings: outcome.warning_lines(),
        latency: outcome.latency.iter().map(|medians| WordedLatency { medians, ratio: medians.ratio() }).collect(),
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
