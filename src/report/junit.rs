//! JUnit XML: a suite for each client, and a case for each scenario.

use std::collections::HashMap;
use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Group, Occurrence, Outcome, ScenarioSummary, Symptom, cut, plain, some};
use crate::check::verdict::ScenarioStatus;

/// By target and scenario, the part of each failing group that was seen there.
type Failures<'a> = HashMap<(&'a str, &'a str), Vec<Group<'a>>>;

pub fn render(outcome: &Outcome) -> String {
    let failures = failures(outcome);
    let mut document = quick_junit::Report::new("compat");
    for client in &outcome.clients {
        let scenarios = outcome.scenarios.iter().filter(|scenario| scenario.client == client.client.name);
        let mut suite = TestSuite::new(client.client.name);
        suite.extra.insert("timestamp".into(), outcome.date().into());
        suite.extra.insert("hostname".into(), plain(&outcome.servers()).into());
        suite.add_test_cases(scenarios.map(|scenario| case(outcome, scenario, &failures)));
        document.add_test_suite(suite);
    }
    // These fail the run outside any scenario, and must not leave a page of green.
    let errors = outcome.error().into_iter().map(|error| ("verdict".to_owned(), NonSuccessKind::Error, error));
    let waivers = outcome.waiver_problems().into_iter().zip(1..);
    let waivers = waivers.map(|(error, number)| (format!("waiver {number}"), NonSuccessKind::Failure, error));
    let mut suite = TestSuite::new("compat");
    for (name, kind, problem) in errors.chain(waivers) {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_message(plain(problem.lines().next().unwrap_or_default()));
        status.set_description(problem.lines().map(plain).collect::<Vec<_>>().join("\n"));
        let mut case = TestCase::new(name, status);
        case.set_classname("compat");
        suite.add_test_case(case);
    }
    for (warning, number) in outcome.warning_lines().iter().zip(1..) {
        // A test panel shows names, and a skipped case is the nearest that it has to a warning.
        let mut status = TestCaseStatus::skipped();
        status.set_message(plain(warning));
        let mut case = TestCase::new(format!("warning {number}: {}", plain(&cut(warning, 200))), status);
        case.set_classname("compat");
        suite.add_test_case(case);
    }
    if suite.tests > 0 {
        document.add_test_suite(suite);
    }
    document.to_string().expect("writing to memory cannot fail")
}

fn failures(outcome: &Outcome) -> Failures<'_> {
    let mut failures = Failures::new();
    for group in outcome.groups().iter().filter(|group| group.is_open()) {
        let mut parts = HashMap::<_, Vec<Symptom<'_>>>::new();
        for symptom in group.symptoms.iter() {
            let mut seen_in = HashMap::<_, Vec<(_, &Occurrence)>>::new();
            for &(finding, seen) in symptom.seen.iter().filter(|(_, seen)| seen.fails(outcome.fail_on)) {
                seen_in.entry((seen.target.as_str(), seen.step.scenario.as_str())).or_default().push((finding, seen));
            }
            seen_in.into_iter().for_each(|(place, seen)| parts.entry(place).or_default().push(Symptom { seen }));
        }
        for (place, symptoms) in parts {
            let severity = symptoms[0].example().severity;
            failures.entry(place).or_default().push(Group { symptoms, severity, ..*group });
        }
    }
    failures
}

fn case(outcome: &Outcome, scenario: &ScenarioSummary, failures: &Failures<'_>) -> TestCase {
    let mut status = TestCaseStatus::success();
    if let Some(groups) = failures.get(&(scenario.target.as_str(), scenario.id.as_str())) {
        let title = |group: &Group<'_>| plain(&cut(&group.title(), 200));
        let describe = |group: &Group<'_>| {
            format!("{}: {}\n{}", group.label(), title(group), group.description(outcome).join("\n"))
        };
        status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_type(groups.iter().map(|group| group.severity).max().unwrap_or(outcome.fail_on).name());
        status.set_message(some(&groups.iter().map(title).collect::<Vec<_>>(), 3));
        status.set_description(groups.iter().map(describe).collect::<Vec<_>>().join("\n\n"));
    } else if scenario.status != ScenarioStatus::Passed {
        let skipped = outcome.skipped.iter().find(|skipped| skipped.scenarios.contains(&scenario.id));
        status = TestCaseStatus::skipped();
        status.set_message(skipped.map_or("the run stopped first".into(), |skipped| plain(&skipped.skip.to_string())));
    }
    let replica = if outcome.targets.len() > 1 { format!(" on {}", scenario.target) } else { String::new() };
    let mut case = TestCase::new(plain(&format!("{}{replica}", scenario.id)), status);
    case.set_classname(scenario.client).set_time(Duration::from_secs_f64(scenario.seconds));
    case
}
