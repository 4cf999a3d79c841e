//! A baseline that fails steps which should work.

use hms_compat::protocol::idl::{Data, Reply};
use rstest::rstest;

use super::middle::Middle;
use super::workspace::{ORDERS, READ_ORDERS, Workspace};

const FILTER: &str = r#"
  - {call: append_partition, args: {db_name: "${db}", tbl_name: orders, part_vals: [a]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: orders, filter: 'day = "a"'}}
"#;
const DROP: &str = r#"
  - {call: drop_table, args: {dbname: "${db}", name: orders}}
  - {call: get_all_tables, args: {db_name: "${db}"}}
"#;

fn answering(method: &'static str, reply: Reply) -> Middle {
    Middle::new(move |passing| if passing.is(method) { passing.answer(&reply) } else { passing.forward() })
}

fn refusing(method: &'static str, message: &str) -> Middle {
    answering(method, Reply::exception("MetaException", message))
}

pub fn failing_filters() -> Middle {
    refusing("get_partitions_by_filter", "Filtering is supported only on partition keys of type string")
}

fn tripping() -> Middle {
    refusing("get_partitions_by_filter", "java.lang.NullPointerException")
}

fn missing_rows() -> Middle {
    answering("get_partitions_by_filter", Reply::Success(Some(Data::list::<Data>([]))))
}

fn code(workspace: &Workspace, baseline: &Middle, target: &Middle, flag: &str) -> i32 {
    workspace.run(&["--baseline", &baseline.target(), "--target", &target.target(), flag]).code
}

#[rstest]
#[case::right(Middle::honest(), 0)]
#[case::wrong(missing_rows(), 1)]
#[case::failing_too(failing_filters(), 1)]
fn a_read_that_it_fails_is_judged_by_the_golden(
    #[values(failing_filters(), tripping())] baseline: Middle,
    #[case] target: Middle,
    #[case] expected: i32,
) {
    assert_eq!(code(&Workspace::with_golden(&[ORDERS, FILTER]), &baseline, &target, "--verbose"), expected);
}

#[rstest]
fn with_no_golden_such_a_read_is_unchecked(
    #[values(failing_filters(), tripping())] baseline: Middle,
    #[values(Middle::honest(), missing_rows())] target: Middle,
) {
    let workspace = Workspace::with_steps(&[ORDERS, FILTER]);
    assert_eq!(["--verbose", "--allow-unchecked"].map(|flag| code(&workspace, &baseline, &target, flag)), [3, 0]);
}

#[rstest]
#[case::right(Middle::honest(), 0)]
#[case::only_says_so(answering("drop_table", Reply::Success(None)), 1)]
fn after_a_write_that_it_fails_the_golden_judges_the_rest(#[case] target: Middle, #[case] expected: i32) {
    let workspace = Workspace::with_golden(&[ORDERS, DROP]);
    assert_eq!(code(&workspace, &refusing("drop_table", "no"), &target, "--verbose"), expected);
}

#[test]
fn what_its_release_is_known_to_lack_is_no_finding_where_the_target_lacks_it_too() {
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS]);
    let ran = workspace.run(&["--baseline", "builtin:4.1", "--target", "builtin:4.2", "--format", "json"]);
    assert_eq!((ran.code, &ran.json()["clients"][0]["not_applicable"]), (0, &1.into()), "{ran:?}");
}
