//! Faults that come and go.

use std::sync::atomic::{AtomicUsize, Ordering};

use hms_compat::protocol::idl::Reply;
use hms_compat::protocol::wire::Failure;
use rstest::rstest;

use super::middle::Middle;
use super::workspace::{ORDERS, READ_ORDERS, Workspace};

const DROP: &str = "  - {call: drop_table, args: {dbname: '${db}', name: orders}}\n";

/// Gives `fault` for those calls of `method` that `fails` picks by their number, from 0.
fn failing(method: &'static str, fault: Reply, fails: fn(usize) -> bool) -> Middle {
    let seen = AtomicUsize::new(0);
    Middle::new(move |passing| match passing.is(method) && fails(seen.fetch_add(1, Ordering::SeqCst)) {
        true => passing.answer(&fault),
        false => passing.forward(),
    })
}

fn busy() -> Reply {
    Reply::exception("MetaException", "busy")
}

/// A workspace with `count` scenarios that are all alike.
fn copies(count: usize) -> Workspace {
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS, DROP]);
    for number in 1..count {
        for (file, ending) in [(workspace.scenario(), "yaml"), (workspace.golden(), "snap")] {
            std::fs::copy(&file, file.with_file_name(format!("copy{number}.{ending}"))).unwrap();
        }
    }
    workspace
}

#[rstest]
fn a_fault_that_does_not_come_back_is_intermittent_in_every_format(
    #[values("text", "json", "junit", "markdown", "github", "html")] format: &str,
) {
    let target = failing("drop_table", busy(), |call| call == 0);
    let ran = copies(1).run(&["--target", &target.target(), "--format", format]);
    assert!(ran.code == 0 && ran.stdout.contains("intermittent, in 1 of 10 plays"), "{ran:?}");
}

#[test]
fn the_steps_after_a_write_that_failed_once_are_still_judged() {
    let seen = AtomicUsize::new(0);
    let target = Middle::new(move |passing| match passing.call.header().name.as_str() {
        "create_table" if seen.fetch_add(1, Ordering::SeqCst) == 0 => passing.answer(&busy()),
        "get_table" => passing.edit(|table| table.as_record_mut().unwrap().set("retention", 5)),
        _ => passing.forward(),
    });
    assert_eq!(copies(1).judge(&target.target()), (1, vec!["get_table:value:retention".into()]));
}

#[rstest]
#[case::always(|_| true, None)]
#[case::one_replica_of_two(|call| call % 2 == 0, Some("in 2 of 3 plays"))]
#[case::one_replica_of_five(|call| call % 5 == 0, Some("in 2 of 6 plays"))]
fn a_fault_that_comes_back_fails_the_run(#[case] fails: fn(usize) -> bool, #[case] rate: Option<&str>) {
    let target = failing("get_table", Reply::Failure(Failure::new(Failure::INTERNAL_ERROR, "oops")), fails);
    let ran = copies(1).run(&["--target", &target.target()]);
    assert_eq!((ran.code, ran.stdout.contains("intermittent")), (1, rate.is_some()), "{ran:?}");
    assert!(ran.stdout.contains(rate.unwrap_or_default()), "{ran:?}");
}

#[rstest]
#[case::in_two_scenarios(2, 0)]
#[case::in_three(3, 1)]
fn a_fault_that_never_repeats_at_its_step_can_still_keep_coming_back(#[case] scenarios: usize, #[case] code: i32) {
    let target = failing("get_table", busy(), |call| call % 10 == 0);
    let ran = copies(scenarios).run(&["--target", &target.target(), "--format", "json"]);
    assert_eq!(ran.code, code, "{ran:?}");
    crate::gate::project::validate(&ran.json());
}

#[test]
fn what_fails_only_beside_the_runs_own_scenarios_does_not_fail_it() {
    let target = failing("get_table", busy(), |call| call < 2);
    let ran = copies(2).run(&["--target", &target.target(), "--jobs", "2"]);
    assert!(ran.code == 0 && ran.stdout.contains("intermittent"), "{ran:?}");
}

#[rstest]
fn a_baseline_that_fails_once_is_no_finding(#[values("create_table", "get_table", "drop_table")] method: &'static str) {
    let baseline = failing(method, busy(), |call| call == 0);
    let target = Middle::honest();
    let ran = copies(1).run(&["--baseline", &baseline.target(), "--target", &target.target(), "--format", "json"]);
    assert_eq!((ran.code, &ran.json()["clients"][0]["passed"]), (0, &3.into()), "{ran:?}");
}
