use hms_compat::causes::Effect;
use hms_compat::check::judge::{Severity, Side};
use hms_compat::check::verdict::{NoVerdict, Tally, Terms, Verdict};
use rstest::rstest;

use super::{hive, outcome_of, play, scenario, terms};

const NAMES: &str = "{call: get_partition_names}";
const TABLE: &str = "{call: get_table}";

#[rstest]
#[case::a_partition_that_the_job_added("[a, b]", "[a, b, c]", "[a, b, c]", true)]
#[case::a_partition_that_the_job_dropped("[a, b]", "[b]", "[b]", true)]
#[case::one_that_came_and_went_between_the_plays("[a, b]", "[a, d]", "[a, c, x]", true)]
#[case::one_that_both_plays_had("[a, b]", "[a, b, c]", "[b]", false)]
#[case::none_at_all("[a]", "[a, b]", "[]", false)]
#[case::one_that_neither_play_had("[a]", "[a, b]", "[a, b, x]", false)]
fn only_the_rows_that_change_on_the_baseline_are_noise(
    #[case] first: &str,
    #[case] second: &str,
    #[case] target: &str,
    #[case] passes: bool,
) {
    let scenario = scenario(&[NAMES]);
    let judge =
        |actual| play(&scenario, &[&format!("returns: {first}")], &[&format!("returns: {actual}")], &hive("4.2.0"));
    let mut play = judge(target);
    play.remove_noise(&judge(second));
    assert_eq!(!play.steps[0].has_failed(), passes);
}

#[rstest]
#[case::another_value("{retention: 3}", true)]
#[case::no_value("{}", false)]
#[case::another_field("{retention: 3, owner: x}", false)]
fn a_value_that_changes_on_the_baseline_must_still_be_there(#[case] target: &str, #[case] passes: bool) {
    let scenario = scenario(&[TABLE]);
    let judge =
        |actual| play(&scenario, &["returns: {retention: 1}"], &[&format!("returns: {actual}")], &hive("4.2.0"));
    let mut play = judge(target);
    play.remove_noise(&judge("{retention: 2}"));
    assert_eq!(!play.steps[0].has_failed(), passes);
}

#[test]
fn a_step_that_the_baseline_never_ends_the_same_way_leaves_no_verdict() {
    let scenario = scenario(&[TABLE, NAMES]);
    let judge = |reply| play(&scenario, &["returns: {}", "returns: []"], &[reply, "returns: []"], &hive("4.2.0"));
    let mut play = judge("returns: {retention: 3}");
    play.remove_noise(&judge("throws: MetaException"));
    let outcome = outcome_of(scenario.clone(), vec![play], &terms(""));
    assert_eq!(outcome.no_verdict, Some(NoVerdict::Unsteady(vec![scenario.step_id(0)])));
}

#[rstest]
#[case::a_pass(&["returns: {}"], "", false)]
#[case::a_known_cause(&["fails: UNKNOWN_METHOD"], "", false)]
#[case::a_waived_fault(&["throws: MetaException"], "{finding: '*', reason: r}", false)]
#[case::a_new_fault(&["throws: MetaException"], "", true)]
#[case::one_that_is_gone(&["throws: MetaException", "returns: {}"], "", true)]
#[case::one_that_is_back(&["throws: MetaException", "returns: {}", "throws: MetaException"], "", false)]
fn a_scenario_is_played_until_each_unexplained_fault_has_shown_twice(
    #[case] replies: &[&str],
    #[case] waivers: &str,
    #[case] is_in_doubt: bool,
) {
    let scenario = scenario(&[TABLE]);
    let mut tally = Tally::default();
    for reply in replies {
        tally.add(play(&scenario, &["returns: {}"], &[reply], &hive("4.2.0")), true);
    }
    assert_eq!(tally.is_in_doubt(&scenario, &terms(waivers)), is_in_doubt);
}

#[test]
fn findings_come_by_effect_and_a_failing_statement_is_a_break() {
    let rename = "{call: alter_table, args: {dbname: d, tbl_name: a, new_tbl: {dbName: d, tableName: b}}}";
    let scenario = scenario(&[rename, TABLE, NAMES]);
    let expected = "returns: {retention: 1, tableType: MANAGED_TABLE, sd: {location: '${warehouse}/d.db/b'}}";
    let actual = "returns: {retention: 2, tableType: EXTERNAL_TABLE, sd: {location: '${warehouse}/d.db/a'}}";
    let play = play(
        &scenario,
        &["returns: void", expected, "returns: [a]"],
        &["returns: void", actual, "returns: []"],
        &hive("4.0.0"),
    );
    let outcome = outcome_of(scenario, vec![play], &Terms { fail_on: Severity::Break, ..terms("") });
    assert_eq!(outcome.verdict, Verdict::Incompatible);
    assert_eq!(
        outcome.findings.iter().map(|finding| (finding.effect, finding.severity)).collect::<Vec<_>>(),
        [
            (Effect::DataLoss, Severity::Break),
            (Effect::WrongAnswer, Severity::Drift),
            (Effect::Fails, Severity::Break),
            (Effect::Unknown, Severity::Drift)
        ]
    );
}

#[test]
fn a_greeting_alone_is_no_evidence() {
    let scenario = scenario(&["{call: set_ugi}"]);
    let play = play(&scenario, &["returns: []"], &["returns: []"], &hive("4.2.0"));
    assert_eq!(
        outcome_of(scenario, vec![play], &terms("")).no_verdict,
        Some(NoVerdict::NothingJudged(vec!["hive-2.3"]))
    );
}

/// Users keep these in their waivers.
#[test]
fn pins_stay_as_they_are() {
    let scenario = scenario(&[TABLE, NAMES, TABLE]);
    let expected = ["returns: {}", "returns: []", "returns: {}"];
    let actual =
        ["returns: {owner: ana, sd: {cols: [{name: id}]}}", "returns: [b, a]", "throws: MetaException, message: no"];
    let play = play(&scenario, &expected, &actual, &hive("4.2.0"));
    let pins: Vec<_> = play.steps.iter().flat_map(|step| &step.found).map(|found| found.pin()).collect();
    assert_eq!(pins, ["ana", "#f93fd6ac9d", "list of 2 #81bdde7509", "MetaException: no"]);
    assert_eq!(Side::Unset.pin(), "(unset)");
}
