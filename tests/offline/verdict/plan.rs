use hms_compat::causes::{Action, Cause, Place};
use hms_compat::check::scenario::Client;
use hms_compat::check::verdict::plan::{Plan, Route};
use rstest::rstest;

use super::{hive, outcome_of, play, scenario, terms};

/// For a run of the clients in `found`, each with a finding of its cause. An empty cause is an unknown one.
fn plan(found: &[(&str, &str)], release: &'static str) -> Plan {
    let (mut findings, mut clients) = (Vec::new(), Vec::new());
    for (client, cause) in found {
        let scenario = scenario(&["{call: get_all_tables}"]);
        let play = play(&scenario, &["returns: [a]"], &["returns: []"], &hive(release));
        let mut outcome = outcome_of(scenario, vec![play], &terms(""));
        outcome.clients[0].client = Client::known(client).unwrap();
        outcome.findings[0].client = outcome.clients[0].client;
        outcome.findings[0].occurrences[0].cause = Cause::named(cause);
        findings.append(&mut outcome.findings);
        clients.extend(outcome.clients.iter().map(|summary| summary.client.name));
    }
    Plan::of(&findings, &clients, &[release])
}

/// The actions, then a bar, then what remains.
fn gist(route: &Route) -> String {
    let steps = route.steps.iter().map(|step| step.action.id.as_str());
    let remaining = route.remaining.iter().map(|need| need.cause().map_or("?", |cause| &cause.id));
    steps.chain(["|"]).chain(remaining).collect::<Vec<_>>().join(" ")
}

#[rstest]
#[case::one_setting_for_two_causes(
    &[("spark-3.5", "reserved-key-name"), ("spark-3.5", "like-patterns")], "bridge |", "spark-prunes |")]
#[case::the_better_of_two_settings(&[("spark-3.5", "reserved-key-name")], "bridge |", "spark-falls-back |")]
#[case::server_then_clients_then_tables(
    &[("spark-3.5", "rename-in-own-location"), ("spark-3.5", "like-patterns")],
    "bridge copy-instead-of-rename |", "spark-prunes | rename-in-own-location")]
#[case::a_setting_of_another_client(
    &[("spark-4", "get-table-removed"), ("pyiceberg", "get-table-removed")],
    "bridge |", "spark-4-with-hive-4 | get-table-removed")]
#[case::a_setting_that_harms_a_client(
    &[("trino", "managed-becomes-external"), ("hive-4.2", "")], "bridge | ?", "| managed-becomes-external ?")]
#[case::advice_mends_nothing(
    &[("trino", "long-comment-refused"), ("trino", "timestamp-statistics")],
    "bridge | long-comment-refused", "trino-collects-no-statistics | long-comment-refused")]
fn it_takes_the_fewest_actions(#[case] found: &[(&str, &str)], #[case] first: &str, #[case] without_bridge: &str) {
    let plan = plan(found, "4.2.0");
    assert_eq!([gist(&plan.route), gist(&plan.without_bridge.unwrap())], [first, without_bridge]);
}

#[test]
fn the_bridge_is_offered_only_before_hive_4() {
    let found = [("hive-2.3", "open-transactions-shape")];
    assert_eq!(gist(&plan(&found, "4.0.0").route), "bridge |");
    let before = plan(&found, "3.1.3");
    assert_eq!((gist(&before.route).as_str(), before.without_bridge.is_none()), ("| open-transactions-shape", true));
}

#[test]
fn an_earlier_release_is_named_with_what_it_avoids_and_what_it_brings() {
    let found =
        [("spark-3.5", "get-table-removed"), ("spark-3.5", "long-comment-refused"), ("spark-3.5", "like-patterns")];
    let ids = |causes: &[&Cause]| causes.iter().map(|cause| cause.id.as_str()).collect::<Vec<_>>().join(" ");
    let earlier = plan(&found, "4.2.0").earlier_releases;
    assert_eq!(
        Vec::from_iter(earlier.iter().map(|one| format!(
            "{}: {} / {}",
            one.release,
            ids(&one.avoids),
            ids(&one.brings)
        ))),
        ["4.0.1: long-comment-refused / ", "4.0.0: get-table-removed long-comment-refused / empty-text-filter-refused"]
    );
    assert!(plan(&found[2..], "4.2.0").earlier_releases.is_empty());
}

#[test]
fn what_is_waived_needs_no_plan() {
    let scenario = scenario(&["{call: get_table}"]);
    let outcome = |waivers| {
        let play = play(&scenario, &["returns: {}"], &["fails: UNKNOWN_METHOD"], &hive("4.2.0"));
        outcome_of(scenario.clone(), vec![play], &terms(waivers))
    };
    assert_eq!(outcome("").plan.removed_methods[0].0, "get_table");
    let waived = outcome("{cause: get-table-removed, reason: r}").plan;
    assert!(waived.is_empty() && waived.removed_methods.is_empty());
}

#[test]
fn each_action_is_used_and_has_lines_to_paste_unless_it_is_about_tables() {
    let used: Vec<_> =
        Cause::all().iter().flat_map(|cause| &cause.remedies).flat_map(|remedy| &remedy.actions).collect();
    for action in Action::all() {
        assert!(used.contains(&&action), "{}", action.id);
        let has_lines = action.command.is_some() || action.file.is_some() && !action.settings.is_empty();
        assert_eq!(has_lines, action.place != Place::Tables, "{}", action.id);
    }
}
