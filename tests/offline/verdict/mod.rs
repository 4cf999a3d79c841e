//! The verdict's rules, as plain function calls: no server, and no clock.

mod definitions;
mod diagnosis;
mod examples;
mod outcome;
mod plan;
mod waivers;
mod yardstick;

use std::sync::Arc;
use std::time::SystemTime;

use hms_compat::check::golden::{Golden, Volatile};
use hms_compat::check::scenario::Scenario;
use hms_compat::check::transcript::{Exchange, Profile, Transcript};
use hms_compat::check::verdict::{Case, Outcome, Play, Run, Status, Tally, Terms, WaiverFile, Yardstick, decide};

fn scenario(steps: &[&str]) -> Scenario {
    Scenario::parse("case.yaml", "case", &format!("{{client: hive-2.3, steps: [{}]}}", steps.join(", ")), None).unwrap()
}

/// Each reply is written as in a golden, such as `returns: []` or `throws: MetaException`.
fn golden(scenario: &Scenario, replies: &[&str]) -> Golden {
    let entries = scenario
        .steps
        .iter()
        .zip(replies)
        .map(|(step, reply)| format!("- {{call: {}, {reply}}}\n", step.call.method.name));
    Golden::parse("case.snap", &format!("---\ninfo: {{version: 1}}\n---\n{}", entries.collect::<String>()), scenario)
        .unwrap()
}

fn transcript(scenario: &Scenario, replies: &[&str]) -> Transcript {
    Transcript {
        exchanges: golden(scenario, replies).answers.into_iter().map(|answer| answer.map(Exchange::from)).collect(),
        ..Transcript::default()
    }
}

fn hive(release: &'static str) -> Profile {
    Profile { releases: vec![release], ..Profile::unknown("server") }
}

fn terms(waivers: &str) -> Terms {
    let waivers = WaiverFile::parse("waivers.yaml", &format!("waivers: [{waivers}]")).unwrap().waivers;
    Terms { waivers, ..Terms::at(SystemTime::UNIX_EPOCH) }
}

fn play(scenario: &Scenario, expected: &[&str], actual: &[&str], server: &Profile) -> Play {
    let yardstick = Yardstick::of_golden(scenario, &golden(scenario, expected), &terms("")).unwrap();
    Play::judge(scenario, &yardstick, &transcript(scenario, actual), server, &Volatile::shipped())
}

fn outcome_of(scenario: Scenario, plays: Vec<Play>, terms: &Terms) -> Outcome {
    let mut tally = Tally::default();
    for play in plays {
        tally.add(play, true);
    }
    let mut run = Run::new("server", &[Arc::new(Case { scenario, golden: None })]);
    run.scenarios[0].status = Status::Judged(tally.finish());
    decide(&[run], None, Vec::new(), terms)
}
