use hms_compat::causes::{Action, Cause, Cure};
use hms_compat::check::scenario::Client;
use hms_compat::check::verdict::plan::{Plan, Route};
use rstest::rstest;

use super::{hive, outcome_of, play, scenario, terms};

/// For a run of the clients in `found`, each with a finding of its cause. An empty cause is an unknown one.
fn plan(found: &[(&str, &str)], release: &'static str) -> Plan {
    plan_for(found, release, false)
}

/// `are_stored` makes them the findings of a scan.
fn plan_for(found: &[(&str, &str)], release: &'static str, are_stored: bool) -> Plan {
    let (mut findings, mut clients) = (Vec::new(), Vec::new());
    for (client, cause) in found {
        let scenario = scenario(&["{call: get_all_tables}"]);
        let play = play(&scenario, &["returns: [a]"], &["returns: []"], &hive(release));
        let mut outcome = outcome_of(scenario, vec![play], &terms(""));
        outcome.clients[0].client = Client::known(client).unwrap();
        outcome.findings[0].client = outcome.clients[0].client;
        outcome.findings[0].occurrences[0].cause = Cause::named(cause);
        outcome.findings[0].objects = are_stored.then(Vec::new);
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
#[case::new_objects_need_the_bridge(
    &[("spark-3.5", "rename-in-own-location"), ("spark-3.5", "like-patterns")],
    "fix bridge |", "spark-prunes | rename-in-own-location")]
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

#[rstest]
#[case::a_setting_then_the_catalog_then_the_bridge(
    &[("spark-3.5", "get-table-removed"), ("spark-3.5", "purge-deletes-external-files"),
      ("spark-3.5", "managed-becomes-external")], "no-transformer fix bridge |")]
#[case::no_bridge_where_the_rest_will_do(
    &[("trino", "purge-deletes-external-files"), ("trino", "managed-becomes-external")], "no-transformer fix |")]
#[case::no_change_that_gives_something_up(&[("trino", "long-comment-refused")], "| long-comment-refused")]
#[case::no_change_that_harms_a_client(&[("spark-3.5", "serde-renamed"), ("hive-4.2", "")], "| serde-renamed ?")]
fn stored_objects_get_the_most_lasting_cure(#[case] found: &[(&str, &str)], #[case] route: &str) {
    assert_eq!(gist(&plan_for(found, "4.2.0", true).route), route);
}

#[rstest]
#[case("purge-deletes-external-files", false)]
#[case("timestamp-statistics", true)]
fn a_step_for_other_objects_leaves_the_cause(#[case] cause: &str, #[case] are_stored: bool) {
    let plan = plan_for(&[("trino", cause)], "4.2.0", are_stored);
    assert_eq!(gist(&plan.without_bridge.unwrap()), format!("| {cause}"));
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
fn each_action_is_used_and_has_lines_to_paste() {
    let used: Vec<_> =
        Cause::all().iter().flat_map(|cause| &cause.remedies).flat_map(|remedy| &remedy.actions).collect();
    for action in Action::all() {
        assert!(used.contains(&&action), "{}", action.id);
        let has_lines = action.command.is_some() || action.file.is_some() && !action.settings.is_empty();
        assert!(has_lines || action.id == "edit-hive-site", "{}", action.id);
    }
    for cause in Cause::all() {
        let names_fix = cause.remedies.iter().flat_map(|remedy| &remedy.actions).any(|it| it.cure == Cure::Catalog);
        let change = cause.change.as_ref().filter(|change| change.gives_up.is_none());
        assert_eq!(names_fix, change.is_some(), "{}", cause.id);
    }
}
