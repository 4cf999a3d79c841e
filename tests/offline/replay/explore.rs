//! `compat explore`, between the reference and servers that go wrong only for particular values.

use std::collections::BTreeSet;

use hms_compat::check::golden::Golden;
use hms_compat::check::scenario::{Class, Corpus, Folder, MethodRule, Scenario, Selection};
use hms_compat::commands::explore::{Dialect, Schedule};
use hms_compat::protocol::idl::Reply;
use rstest::rstest;
use serde_json::Value;

use super::middle::Middle;
use super::value_faults::VALUE_FAULTS;
use crate::gate::project::{Project, validate};

fn faulty(name: &str) -> Middle {
    Middle::new(VALUE_FAULTS.into_iter().find(|known| known.0 == name).unwrap().1)
}

fn explore(project: &Project, code: i32, target: &Middle, flags: &str) -> Value {
    project
        .expect(code, &format!("explore --baseline builtin --target {} --format json {flags}", target.target()))
        .json()
}

fn real(report: &Value) -> impl Iterator<Item = &Value> {
    report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] != "note")
}

/// The budgets are smaller than the default only to save time.
#[rstest]
#[case("stores only Latin-1", 900)]
#[case("stores only three bytes a character", 3000)]
#[case("trims partition values", 600)]
#[case("strips leading zeros", 300)]
#[case("reads + as a space", 1500)]
#[case("cuts long text", 4000)]
#[case("loses empty parameters", 3000)]
#[case("folds the case of filters", 900)]
#[case("loses minus signs in filters", 300)]
#[case("rounds large numbers in filters", 1500)]
#[case("reserves the word date", 300)]
#[case("takes _ for a wildcard", 300)]
#[case("unescapes % in partition names", 1500)]
#[case("hides the null partition", 600)]
#[case("lists at most 100", 4000)]
#[case("purges external tables", 900)]
fn a_fault_is_found_shrunk_and_kept_as_a_scenario_that_run_replays(#[case] name: &str, #[case] calls: usize) {
    let (project, target) = (Project::with(&[]), faulty(name));
    let report = explore(&project, 1, &target, &format!("--client spark-3.5 --calls {calls} --out found"));
    for seen in real(&report).flat_map(|finding| finding["occurrences"].as_array().unwrap()) {
        let scenario = project.read(seen["file"].as_str().unwrap());
        assert!(scenario.matches("- call:").count() <= 6, "{scenario}");
        assert!(scenario.lines().nth(seen["line"].as_u64().unwrap() as usize - 1).unwrap().contains("- call:"));
    }
    let replayed = project
        .expect(1, &format!("run --scenarios found/scenarios --format json --target {}", target.target()))
        .json();
    let ids = |report| real(report).map(|finding| finding["id"].to_string()).collect::<BTreeSet<_>>();
    assert_eq!(ids(&replayed), ids(&report));
    project.expect(0, "run --scenarios found/scenarios");
    assert_eq!(target.databases(), ["default"]);
}

#[test]
fn two_sound_servers_give_no_finding_and_get_only_scratch_calls() {
    let (project, target) = (Project::with(&[]), Middle::in_reach(|passing| passing.forward()));
    let report = explore(&project, 0, &target, "--out found");
    validate(&report);
    assert_eq!((real(&report).count(), &report["warnings"]), (0, &serde_json::json!([])));
    assert!(report["clients"].as_array().unwrap().iter().all(|client| client["verdict"] == "compatible"));
    assert!(target.methods().iter().all(|method| MethodRule::of(method).class <= Class::Scratch));
    assert_eq!(project.path("found/scenarios").read_dir().unwrap().count(), 0);
}

#[test]
fn the_same_seed_gives_the_same_calls_and_only_those_of_the_client() {
    let selection = Selection { filters: Vec::new(), clients: vec!["pyiceberg".into()] };
    let suite = Corpus::load(&Folder::shipped_scenarios(), &selection, None).unwrap().selected;
    let goldens: Vec<_> = suite.iter().map(|scenario| Golden::load(&Golden::shipped(), scenario).unwrap()).collect();
    let calls = |seed| {
        let dialect = Dialect::of(suite[0].client, suite.iter().zip(&goldens));
        Schedule::new(&[&dialect], seed, 2000).scenarios().map(|scenario| scenario.text("")).collect::<String>()
    };
    let first = calls(1);
    assert!(first == calls(1), "one seed gave two plans");
    assert!(first != calls(2), "two seeds gave one plan");

    let own: BTreeSet<_> = suite.iter().flat_map(Scenario::calls).map(|call| call.method.name).collect();
    assert!(first.lines().filter_map(|line| line.strip_prefix("  - call: ")).all(|method| own.contains(method)));
    assert!(!first.contains("MANAGED_TABLE"), "PyIceberg creates no managed table");
}

#[test]
fn a_finding_names_the_engines_that_can_meet_it_and_a_gap_does_not_hide_it() {
    let wildcard = VALUE_FAULTS.into_iter().find(|known| known.0 == "takes _ for a wildcard").unwrap().1;
    let hive_4 = Middle::before(hms_compat::Options::default().surface("4.2"), wildcard);
    let report = explore(&Project::with(&[]), 1, &hive_4, "--calls 900");
    let clients = |cause: &str| {
        let found = real(&report).filter(|finding| finding["cause"] == cause);
        found.map(|finding| finding["client"].as_str().unwrap()).collect::<BTreeSet<_>>()
    };
    assert!(clients("get-table-removed").contains("pyiceberg") && !clients("get-table-removed").contains("trino"));
    let hit = clients("spec-matches-neighbours");
    assert!(hit.contains("spark-3.5") && !hit.contains("pyiceberg"), "{hit:?}");
    assert_eq!(report["findings"][0]["effect"], "data-loss");
    assert_eq!(report["findings"][0]["steps"].as_array().unwrap().len(), 1);
}

#[rstest]
#[case::named("--client hive-2.3,hive-3.1 --calls 300")]
#[case::by_default("--calls 900")]
fn a_fault_that_hits_two_clients_fails_both(#[case] flags: &str) {
    let report = explore(&Project::with(&[]), 1, &faulty("takes _ for a wildcard"), flags);
    for name in ["hive-2.3", "hive-3.1"] {
        let client = report["clients"].as_array().unwrap().iter().find(|client| client["client"] == name).unwrap();
        assert_eq!(client["verdict"], "incompatible", "{name}");
    }
}

#[test]
fn filters_are_unchecked_where_the_baseline_fails_a_plain_one() {
    let (baseline, project) = (super::unsound::failing_filters(), Project::with(&[]));
    let line = format!("explore --baseline {} --target builtin --client spark-3.5 --calls 100", baseline.target());
    assert!(project.expect(3, &line).stderr.contains("could not be checked"));
    project.expect(0, &format!("{line} --allow-unchecked"));
}

#[test]
fn what_only_the_baseline_gets_wrong_is_no_finding() {
    let baseline = faulty("takes _ for a wildcard");
    let line =
        format!("explore --baseline {} --target builtin --client spark-3.5 --calls 300 --verbose", baseline.target());
    assert!(Project::with(&[]).expect(0, &line).stdout.contains("no longer goes wrong"));
}

#[test]
fn a_chosen_client_that_cannot_use_the_baseline_has_no_verdict_and_is_told_why() {
    let baseline = Middle::before(hms_compat::Options::default().surface("4.2"), |passing| passing.forward());
    let line = format!("explore --baseline {} --target builtin --client spark-3.5", baseline.target());
    let ran = Project::with(&[]).expect(3, &line);
    assert!(ran.stdout.contains("cannot create and read a table on the baseline: spark-3.5"), "{ran:?}");
}

#[test]
fn two_servers_that_refuse_every_table_give_no_verdict() {
    let refusing = || {
        Middle::new(|passing| match passing.call.header().name.starts_with("create_table") {
            true => passing.answer(&Reply::exception("MetaException", "no")),
            false => passing.forward(),
        })
    };
    let (baseline, target) = (refusing(), refusing());
    let ran =
        Project::with(&[]).expect(3, &format!("explore --baseline {} --target {}", baseline.target(), target.target()));
    assert!(ran.stderr.contains("failed on the baseline"), "{ran:?}");
}

#[rstest]
#[case("--target builtin", "--baseline")]
#[case("--baseline builtin --target builtin", "the same server")]
#[case("--baseline builtin --out taken", "is not empty")]
#[case("--baseline builtin --client sprak-3.5", "did you mean \"spark-3.5\"")]
#[case("--baseline builtin --calls 0", "--calls")]
fn bad_usage_is_refused(#[case] flags: &str, #[case] says: &str) {
    let ran = Project::with(&[("taken/scenarios/mine.yaml", "")]).expect(2, &format!("explore {flags}"));
    assert!(ran.stderr.contains(says), "{ran:?}");
}
