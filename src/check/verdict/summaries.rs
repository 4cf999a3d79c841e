//! Counts: by client, by scenario, by the reason why steps were not judged, and of latency.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::finding::Finding;
use super::outcome::{ClientSummary, Latency, ScenarioSummary, Skipped, Verdict};
use super::play::Standing;
use super::results::{Run, ScenarioResult, Status};
use super::skip::{ScenarioStatus, Skip};
use crate::check::judge::Severity;
use crate::check::scenario::Client;
use crate::protocol::idl::Name;

/// The steps of a scenario that were skipped, as their number for each reason.
fn skips(result: &ScenarioResult) -> BTreeMap<Skip, usize> {
    let all = result.case.scenario.steps.len();
    let mut skips = BTreeMap::new();
    match &result.status {
        Status::Skipped(skip) => {
            skips.insert(skip.clone(), all);
        }
        Status::Unsound(_) => {
            skips.insert(Skip::FailedSetUp, all);
        }
        Status::Judged(steps) => {
            for step in steps.iter().filter(|step| !step.has_failed()) {
                if let Standing::Skipped(skip) = &step.standing {
                    *skips.entry(skip.clone()).or_default() += 1;
                }
            }
        }
        Status::Taken(_) | Status::Unfinished => {}
    }
    skips
}

/// Each is still without a verdict. Steps that failed only by chance count as passed.
pub(super) fn clients(runs: &[Run], findings: &[Finding]) -> Vec<ClientSummary> {
    let real = findings.iter().filter(|finding| finding.severity > Severity::Note);
    let failed: BTreeSet<_> =
        real.flat_map(|finding| &finding.occurrences).map(|seen| (&seen.target, &seen.step)).collect();
    let mut clients = BTreeMap::new();
    for run in runs {
        for result in &run.scenarios {
            let scenario = &result.case.scenario;
            let summary = clients.entry(scenario.client.rank()).or_insert_with(|| empty(scenario.client));
            for step in result.steps() {
                if step.has_failed() && failed.contains(&(&run.target, &scenario.step_id(step.index))) {
                    summary.failed += 1;
                } else if step.standing == Standing::Compared {
                    summary.passed += 1;
                } else if let Standing::Blocked(_) = step.standing {
                    summary.blocked += 1;
                }
            }
            summary.steps = summary.passed + summary.failed + summary.blocked;
            if let Status::Judged(sent) = &result.status {
                summary.left_out += scenario.steps.len() - sent.len();
            }
            for (skip, steps) in skips(result) {
                match skip.status() {
                    ScenarioStatus::LeftOut => summary.left_out += steps,
                    ScenarioStatus::NotApplicable => summary.not_applicable += steps,
                    _ => summary.unchecked += steps,
                }
            }
        }
    }
    for finding in findings {
        clients.entry(finding.client.rank()).or_insert_with(|| empty(finding.client));
    }
    clients.into_values().collect()
}

pub(super) fn empty(client: Client) -> ClientSummary {
    ClientSummary {
        client,
        verdict: Verdict::Inconclusive,
        steps: 0,
        passed: 0,
        failed: 0,
        blocked: 0,
        not_applicable: 0,
        left_out: 0,
        unchecked: 0,
    }
}

/// A scenario counts once, however many replicas skipped it.
pub(super) fn skipped(runs: &[Run]) -> Vec<Skipped> {
    let mut skipped = BTreeMap::new();
    for result in runs.iter().flat_map(|run| &run.scenarios) {
        let id = &result.case.scenario.id;
        for (skip, steps) in skips(result) {
            let entry = skipped.entry(skip.clone()).or_insert(Skipped { skip, scenarios: Vec::new(), steps: 0 });
            if !entry.scenarios.contains(id) {
                entry.scenarios.push(id.clone());
                entry.steps += steps;
            }
        }
    }
    skipped.into_values().collect()
}

pub(super) fn scenarios(runs: &[Run], findings: &[Finding], fail_on: Severity) -> Vec<ScenarioSummary> {
    let failing = findings.iter().flat_map(|finding| &finding.occurrences).filter(|seen| seen.fails(fail_on));
    let failed: BTreeSet<_> = failing.map(|seen| (&seen.target, &seen.step.scenario)).collect();
    let mut summaries = Vec::new();
    for run in runs {
        for result in &run.scenarios {
            let scenario = &result.case.scenario;
            let status = match &result.status {
                _ if failed.contains(&(&run.target, &scenario.id)) => ScenarioStatus::Failed,
                Status::Judged(_) if skips(result).keys().any(|skip| skip.status() == ScenarioStatus::Unchecked) => {
                    ScenarioStatus::Unchecked
                }
                Status::Judged(_) | Status::Taken(_) => ScenarioStatus::Passed,
                Status::Skipped(skip) => skip.status(),
                Status::Unsound(_) => ScenarioStatus::Unchecked,
                Status::Unfinished => ScenarioStatus::Unfinished,
            };
            let compared = result.steps().iter().filter(|step| step.standing == Standing::Compared);
            let methods: BTreeSet<_> = compared.map(|step| scenario.steps[step.index].call.method.name).collect();
            summaries.push(ScenarioSummary {
                id: scenario.id.clone(),
                client: scenario.client.name,
                target: run.target.clone(),
                file: scenario.file.clone(),
                status,
                steps: scenario.steps.len(),
                seconds: result.steps().iter().map(|step| step.latency).sum::<Duration>().as_micros() as f64 / 1e6,
                methods: methods.into_iter().collect(),
            });
        }
    }
    summaries
}

/// Of calls that ended alike on both servers: a missing method answers fast, which says nothing.
pub(super) fn latency(runs: &[Run]) -> Vec<Latency> {
    let mut by_method = BTreeMap::<Name, (Vec<_>, Vec<_>)>::new();
    for result in runs.iter().flat_map(|run| &run.scenarios) {
        for step in result.steps() {
            let ended_alike = step.found.iter().all(|found| found.difference.kind.severity() < Severity::Break);
            if ended_alike
                && step.standing == Standing::Compared
                && let Some(baseline) = step.baseline_latency
            {
                let times = by_method.entry(result.case.scenario.steps[step.index].call.method.name).or_default();
                times.0.push(baseline);
                times.1.push(step.latency);
            }
        }
    }
    let row = |(method, (baseline, target)): (Name, (Vec<_>, Vec<_>))| Latency {
        method,
        calls: target.len(),
        baseline_ms: median_ms(baseline),
        target_ms: median_ms(target),
    };
    by_method.into_iter().map(row).collect()
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    let middle = times.len() / 2;
    times.select_nth_unstable(middle).1.as_micros() as f64 / 1e3
}
