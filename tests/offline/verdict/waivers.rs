use hms_compat::causes::Cause;
use hms_compat::check::verdict::Verdict;
use rstest::rstest;

use super::{hive, outcome_of, play, scenario, terms};

#[rstest]
#[case::its_cause("2.1.1", Verdict::Compatible)]
#[case::a_cause_that_it_resembles("4.2.0", Verdict::Incompatible)]
fn a_waiver_for_a_cause_covers_no_resemblance(#[case] release: &'static str, #[case] verdict: Verdict) {
    let scenario = scenario(&["{call: get_tables_by_type}"]);
    let play = play(&scenario, &["returns: []"], &["fails: UNKNOWN_METHOD"], &hive(release));
    let terms = terms("{cause: methods-of-hive-2, reason: r}");
    assert_eq!(outcome_of(scenario, vec![play], &terms).clients[0].verdict, verdict);
}

#[rstest]
#[case::its_cause("{cause: get-table-removed, reason: r}", "4.2.0", Verdict::Compatible)]
#[case::its_cause_on_a_fork("{cause: get-table-removed, reason: r}", "3.1.3", Verdict::Compatible)]
#[case::another_cause("{cause: indexes-removed, reason: r}", "4.2.0", Verdict::Incompatible)]
#[case::its_answer("{finding: '*', actual: [x, UNKNOWN_METHOD], reason: r}", "3.1.3", Verdict::Compatible)]
#[case::another_answer("{finding: '*', actual: 7, reason: r}", "3.1.3", Verdict::Incompatible)]
fn a_waiver_covers_only_what_it_names(#[case] waiver: &str, #[case] release: &'static str, #[case] verdict: Verdict) {
    let scenario = scenario(&["{call: get_table}"]);
    let play = play(&scenario, &["returns: {}"], &["fails: UNKNOWN_METHOD"], &hive(release));
    assert_eq!(outcome_of(scenario, vec![play], &terms(waiver)).clients[0].verdict, verdict);
}

#[rstest]
#[case("acid-of-hive-3", 5)]
#[case("no-managed-tables-listed", 2)]
#[case("lock-rules", 3)]
#[case("serde-columns", 2)]
#[case("derived-parameters", 3)]
#[case("edge-case-answers", 4)]
#[case("server-faults", 4)]
#[case("hive-internals", 3)]
fn a_former_group_stands_for_all_of_its_causes(#[case] group: &str, #[case] members: usize) {
    assert_eq!((Cause::named(group), Cause::covered_by(group).len()), (None, members));
}

#[rstest]
#[case("serde-columns", true)]
#[case("lock-rules", false)]
fn a_stored_waiver_for_a_former_group_covers_its_causes_and_no_other(#[case] group: &str, #[case] is_waived: bool) {
    let scenario = scenario(&["{call: get_fields}"]);
    let refusal = "throws: MetaException, message: Storage schema reading not supported";
    let play = play(&scenario, &["returns: []"], &[refusal], &hive("3.1.3"));
    let outcome = outcome_of(scenario, vec![play], &terms(&format!("{{cause: {group}, reason: old}}")));
    assert_eq!(outcome.findings[0].waived, is_waived);
}
