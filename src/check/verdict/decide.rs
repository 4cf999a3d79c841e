//! The one place that says compatible, incompatible, or no verdict.

use super::finding::Finding;
use super::gathering::Gathering;
use super::hit::Hit;
use super::outcome::{ClientSummary, NoVerdict, Outcome, Verdict, WaiverError};
use super::plan::Plan;
use super::play::Standing;
use super::results::{Run, ScenarioResult, Status};
use super::skip::{ScenarioStatus, Skip};
use super::summaries;
use super::terms::Terms;
use super::waivers::{Place, Waiver};
use super::warning::Warning;
use crate::causes::Cause;
use crate::protocol::idl::RELEASES;

/// What a source of calls has shown, before any verdict.
pub(super) struct Basis {
    /// Those that count against the target, and those that do not.
    pub findings: [Vec<Finding>; 2],
    /// Each after whether anything of it was judged.
    pub clients: Vec<(bool, ClientSummary)>,
    /// Those that the findings are about.
    pub releases: Vec<&'static str>,
    pub waiver_errors: Vec<WaiverError>,
    /// Why there is no verdict, whatever was found.
    pub spoilt: Option<NoVerdict>,
}

impl Basis {
    /// `gap` tells from the clients' verdicts what was left unjudged. That counts only if nothing has failed.
    pub fn conclude(self, terms: &Terms, gap: impl FnOnce(&[ClientSummary]) -> Option<NoVerdict>) -> Outcome {
        let Self { findings: [findings, intermittent], waiver_errors, spoilt, .. } = self;
        let with_verdict = |(has_evidence, summary): (bool, ClientSummary)| {
            let fails = |finding: &Finding| finding.client.name == summary.client.name && finding.fails(terms.fail_on);
            let verdict = match spoilt {
                Some(NoVerdict::Stopped(_)) => Verdict::Inconclusive,
                _ if findings.iter().any(fails) => Verdict::Incompatible,
                _ if summary.unchecked == 0 && has_evidence => Verdict::Compatible,
                _ => Verdict::Inconclusive,
            };
            ClientSummary { verdict, ..summary }
        };
        let clients: Vec<_> = self.clients.into_iter().map(with_verdict).collect();
        let has_failed =
            !waiver_errors.is_empty() || clients.iter().any(|client| client.verdict == Verdict::Incompatible);
        let no_verdict = spoilt.or_else(|| gap(&clients).filter(|_| !has_failed));
        let names: Vec<_> = clients.iter().map(|summary| summary.client.name).collect();
        Outcome {
            verdict: match no_verdict {
                Some(_) => Verdict::Inconclusive,
                None if has_failed => Verdict::Incompatible,
                None => Verdict::Compatible,
            },
            fail_on: terms.fail_on,
            no_verdict,
            plan: Plan::of(&findings, &names, &self.releases),
            clients,
            findings,
            intermittent,
            waiver_errors,
            started: terms.now,
            fix_arguments: terms.fix_arguments.clone(),
            stated_release: terms.stated_release,
            releases: if self.releases == RELEASES { Vec::new() } else { self.releases },
            baseline_releases: Vec::new(),
            targets: Vec::new(),
            baseline: None,
            settings: [].into(),
            skipped: Vec::new(),
            latency: Vec::new(),
            scenarios: Vec::new(),
            warnings: Vec::new(),
            catalog: None,
            changes: None,
        }
    }
}

/// `runs` has one entry for each replica. `warnings` are those that were known before the runs.
pub fn decide(runs: &[Run], baseline: Option<String>, mut warnings: Vec<Warning>, terms: &Terms) -> Outcome {
    let mut gathering = Gathering::default();
    runs.iter().for_each(|run| gathering.add_run(run, terms));
    let findings = gathering.finish();
    let scenarios = summaries::scenarios(runs, &findings[0], terms.fail_on);
    let clients = summaries::clients(runs, &findings[0]).into_iter();
    let for_runs = terms.waivers.iter().filter(|waiver| waiver.object.is_none());
    let stop = runs.iter().find_map(|run| run.stop.clone());
    let basis = Basis {
        findings,
        clients: clients.map(|summary| (has_evidence(&summary, runs), summary)).collect(),
        releases: RELEASES
            .into_iter()
            .filter(|release| runs.iter().any(|run| run.releases.contains(release)))
            .collect(),
        waiver_errors: for_runs.filter_map(|waiver| waiver_error(waiver, runs, terms)).collect(),
        spoilt: stop.map(NoVerdict::Stopped).or_else(|| unsound_yardsticks(runs)),
    };
    let mut latency = summaries::latency(runs);
    latency.sort_by(|one, other| other.ratio().total_cmp(&one.ratio()));
    warnings.extend(runs.iter().flat_map(|run| run.warnings.iter().cloned()));
    Outcome {
        targets: runs.iter().map(|run| run.target.clone()).collect(),
        baseline,
        baseline_releases: runs.first().map(|run| run.baseline_releases.clone()).unwrap_or_default(),
        settings: runs.iter().flat_map(|run| run.settings.clone()).collect(),
        skipped: summaries::skipped(runs),
        latency,
        scenarios,
        warnings,
        ..basis.conclude(terms, |clients| unchecked_steps(runs).or_else(|| clients_without_evidence(clients, terms)))
    }
}

fn results(runs: &[Run]) -> impl Iterator<Item = &ScenarioResult> {
    runs.iter().flat_map(|run| &run.scenarios)
}

fn has_evidence(summary: &ClientSummary, runs: &[Run]) -> bool {
    let name = summary.client.name;
    // Saying who is calling proves nothing about a server.
    let has_evidence = |result: &ScenarioResult| {
        let scenario = &result.case.scenario;
        let mut compared = result.steps().iter().filter(|step| step.standing == Standing::Compared);
        scenario.client.name == name && compared.any(|step| !scenario.steps[step.index].call.is_greeting())
    };
    runs.iter().all(|run| run.scenarios.iter().any(has_evidence))
}

fn unsound_yardsticks(runs: &[Run]) -> Option<NoVerdict> {
    let mut flaws = Vec::new();
    let mut unsteady = Vec::new();
    for result in results(runs) {
        if let Status::Unsound(flaw) = &result.status
            && !flaws.contains(&**flaw)
        {
            flaws.push((**flaw).clone());
        }
        let steps = result.steps().iter().filter(|step| step.standing == Standing::Skipped(Skip::UnsteadyBaseline));
        unsteady.extend(steps.map(|step| result.case.scenario.step_id(step.index)));
    }
    if !flaws.is_empty() {
        Some(NoVerdict::Unsound(flaws))
    } else if !unsteady.is_empty() {
        Some(NoVerdict::Unsteady(unsteady))
    } else {
        None
    }
}

fn unchecked_steps(runs: &[Run]) -> Option<NoVerdict> {
    let mut unchecked = summaries::skipped(runs);
    unchecked.retain(|skipped| skipped.skip.status() == ScenarioStatus::Unchecked);
    Some(NoVerdict::UncheckedSteps(
        unchecked.iter().map(|skipped| skipped.steps).sum(),
        unchecked.first()?.skip.clone(),
    ))
}

/// A client may go without a verdict only if nobody asked for it, a flag left it out, and another has one.
fn clients_without_evidence(clients: &[ClientSummary], terms: &Terms) -> Option<NoVerdict> {
    let any_has_verdict = clients.iter().any(|client| client.verdict == Verdict::Compatible);
    let is_excused = |client: &ClientSummary| {
        any_has_verdict && !terms.is_selection && client.steps == 0 && client.not_applicable == 0
    };
    let lacking = clients.iter().filter(|client| client.verdict == Verdict::Inconclusive && !is_excused(client));
    let names: Vec<_> = lacking.map(|client| client.client.name).collect();
    if names.is_empty() && any_has_verdict { None } else { Some(NoVerdict::NothingJudged(names)) }
}

/// A waiver that matches nothing is an error, so that old waivers get removed. That check is skipped
/// if the run did not compare some step to which the waiver may apply.
fn waiver_error(waiver: &Waiver, runs: &[Run], terms: &Terms) -> Option<WaiverError> {
    if waiver.has_expired(terms.now) {
        return Some(WaiverError::Expired(waiver.clone()));
    }
    let is_used = |result: &ScenarioResult| {
        let scenario = &result.case.scenario;
        let mut found = result.steps().iter().flat_map(|step| &step.found).filter(|found| !found.difference.is_note());
        found.any(|found| waiver.accepts(&Hit::of(scenario.client, found), Place::Scenario(&scenario.id)))
    };
    let may_be_hidden = |result: &ScenarioResult| {
        let scenario = &result.case.scenario;
        let could_match = |index: usize| {
            scenario.steps[index].calls().any(|call| waiver.could_match(&scenario.id, Some(call.method.name)))
        };
        match &result.status {
            Status::Judged(steps) => {
                steps.iter().any(|step| step.standing != Standing::Compared && could_match(step.index))
            }
            _ => (0..scenario.steps.len()).any(could_match),
        }
    };
    let is_needed = waiver.cause.as_deref().is_some_and(Cause::is_retired)
        || results(runs).any(|result| is_used(result) || may_be_hidden(result))
        || terms.unselected.iter().any(|id| waiver.could_match(id, None));
    (!is_needed).then(|| WaiverError::MatchesNothing(waiver.clone()))
}
