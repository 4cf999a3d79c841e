use hms_compat::check::scenario::{Ending, Recorded};
use hms_compat::check::verdict::{Case, Yardstick};
use rstest::rstest;

use super::{golden, hive, scenario, terms, transcript};

const CREATE: &str = "{call: create_table, args: {tbl: {dbName: '${db}', tableName: t}}}";
const CREATE_OTHER: &str = "{call: create_table, args: {tbl: {dbName: '${db}', tableName: other}}}";
const READ: &str = "{call: get_table, args: {dbname: '${db}', tbl_name: t}}";
const DROP: &str = "{call: drop_table, args: {dbname: '${db}', name: t}}";
const INDEX: &str = "{call: add_index, args: {new_index: {dbName: '${db}', origTableName: t}}}";

const DONE: &str = "returns: void";
const META: &str = "throws: MetaException, message: no";
const INVALID: &str = "throws: InvalidObjectException";
const MISSING: &str = "throws: NoSuchObjectException";
const TRIPPED: &str = "fails: INTERNAL_ERROR";
const SAFE_MODE: &str = "throws: MetaException, message: Name node is in safe mode";

#[rstest]
#[case::nothing_is_made(&[CREATE], &[META], false)]
#[case::what_was_not_made_is_read(&[CREATE_OTHER, CREATE, READ], &[DONE, META, MISSING], false)]
#[case::what_was_refused_is_written_to(&[CREATE_OTHER, CREATE, DROP], &[DONE, INVALID, MISSING], false)]
#[case::an_outage_in_any_write(&[CREATE, DROP], &[DONE, SAFE_MODE], false)]
#[case::an_accident_that_later_steps_follow(&[CREATE, DROP, READ], &[DONE, TRIPPED, "returns: {}"], false)]
#[case::a_refusal_that_is_read_back(&[CREATE_OTHER, CREATE, READ], &[DONE, INVALID, MISSING], true)]
#[case::a_refusal_by_itself(&[CREATE], &[INVALID], true)]
#[case::a_second_table_of_one_name(&[CREATE, CREATE, READ], &[DONE, META, "returns: {}"], true)]
#[case::a_drop_of_what_is_not_there(&[DROP, READ], &[MISSING, MISSING], true)]
fn with_no_golden_the_scenario_tells_failed_set_up_from_a_meant_refusal(
    #[case] steps: &[&str],
    #[case] replies: &[&str],
    #[case] is_sound: bool,
) {
    let case = Case { scenario: scenario(steps), golden: None };
    let played = transcript(&case.scenario, replies);
    assert_eq!(Yardstick::of_play(&case, &played, &hive("3.1.3"), &terms("")).is_ok(), is_sound);
}

#[rstest]
#[case::meant_to_succeed(DONE, INVALID, false)]
#[case::meant_to_fail(META, META, true)]
#[case::meant_to_fail_but_not_so(META, SAFE_MODE, false)]
fn a_golden_tells_which_steps_should_succeed(#[case] intended: &str, #[case] reply: &str, #[case] is_sound: bool) {
    let scenario = scenario(&[CREATE_OTHER, CREATE, READ]);
    let played = transcript(&scenario, &[DONE, reply, MISSING]);
    let case = Case { golden: Some(golden(&scenario, &[DONE, intended, MISSING])), scenario };
    assert_eq!(Yardstick::of_play(&case, &played, &hive("3.1.3"), &terms("")).is_ok(), is_sound);
}

#[rstest]
#[case("3.1.3", true)]
#[case("2.3.10", false)]
fn only_a_release_that_lacks_a_method_is_excused_from_it(#[case] release: &'static str, #[case] is_sound: bool) {
    let case = Case { scenario: scenario(&[CREATE, INDEX]), golden: None };
    let played = transcript(&case.scenario, &[DONE, "fails: UNKNOWN_METHOD"]);
    assert_eq!(Yardstick::of_play(&case, &played, &hive(release), &terms("")).is_ok(), is_sound);
}

#[rstest]
#[case(Ending::Succeeded, INVALID, false)]
#[case(Ending::Failed, META, true)]
fn with_no_golden_a_recording_tells_which_steps_should_succeed(
    #[case] ending: Ending,
    #[case] reply: &str,
    #[case] is_sound: bool,
) {
    let mut case = Case { scenario: scenario(&[CREATE]), golden: None };
    case.scenario.recorded = Some(Recorded { endings: [(0, ending)].into(), ..Recorded::default() });
    let played = transcript(&case.scenario, &[reply]);
    assert_eq!(Yardstick::of_play(&case, &played, &hive("3.1.3"), &terms("")).is_ok(), is_sound);
}
