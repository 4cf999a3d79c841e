//! After a scenario's writes, the other clients of the run read what is there.

use hms_compat::protocol::idl::{Data, Reply};
use hms_compat::protocol::wire::Failure;
use rstest::rstest;
use serde_json::Value;

use super::middle::Middle;
use super::workspace::{ORDERS, READ_ORDERS, Workspace};

const TEAR_DOWN: &str = "  - {call: drop_table, args: {dbname: '${db}', name: orders, deleteData: true}}\n";

/// Hive 2.3's client writes, and the reader's own scenario does next to nothing.
fn with_reader(client: &str, steps: &[&str]) -> Workspace {
    let workspace = Workspace::with_steps(steps);
    let idle = format!("client: {client}\nsteps:\n  - {{call: get_all_tables, args: {{db_name: '${{db}}'}}}}\n");
    std::fs::write(workspace.0.path().join("scenarios/idle.yaml"), idle).unwrap();
    assert_eq!(workspace.run(&["--update", "--accept", "--client", "hive-2.3"]).code, 0);
    assert_eq!(workspace.run(&["--update", "--accept", "--client", client]).code, 0);
    workspace
}

fn findings(report: &Value) -> Vec<(&str, Option<&str>)> {
    let real = report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] != "note");
    real.map(|finding| (finding["id"].as_str().unwrap(), finding["occurrences"][0]["writer"].as_str())).collect()
}

#[rstest]
fn a_listing_that_fails_for_another_client_names_both(
    #[values(&[][..], &["--baseline", "builtin"][..])] yardstick: &[&str],
) {
    let target = Middle::new(|passing| match passing.is("get_table_meta") {
        true => passing.answer(&Reply::Failure(Failure::new(6, "Internal error"))),
        false => passing.forward(),
    });
    let (workspace, address) = (with_reader("trino", &[ORDERS, TEAR_DOWN]), target.target());
    let run = |more: &[&str]| workspace.run(&[&["--target", &address], yardstick, more].concat());
    let report = run(&["--format", "json"]).json();
    assert_eq!(findings(&report), [("trino:get_table_meta:rejected", Some("hive-2.3"))]);
    assert_eq!(
        (&report["clients"][0]["client"], &report["clients"][0]["verdict"]),
        (&"trino".into(), &"incompatible".into())
    );
    assert!(run(&[]).stdout.contains("by trino, reading what hive-2.3 wrote"));
    assert_eq!(run(&["--client", "hive-2.3"]).code, 0);
}

/// Each read of a table gives it another retention: `get_table` the first, and `get_table_req` the second.
fn with_retentions(days: [i64; 2]) -> Middle {
    Middle::new(move |passing| match passing.call.header().name.as_str() {
        "get_table" => passing.edit(|table| table.as_record_mut().unwrap().set("retention", days[0])),
        "get_table_req" => passing.edit(|result: &mut Data| {
            result.as_record_mut().unwrap().record_mut("table").unwrap().set("retention", days[1]);
        }),
        _ => passing.forward(),
    })
}

#[rstest]
#[case::the_same_fault([1, 1], 1)]
#[case::another_value([1, 2], 2)]
fn only_a_fault_that_the_writer_meets_itself_is_left_to_the_writer(#[case] days: [i64; 2], #[case] count: usize) {
    let ran = with_reader("trino", &[ORDERS, READ_ORDERS]).run(&[
        "--target",
        &with_retentions(days).target(),
        "--format",
        "json",
    ]);
    assert_eq!(findings(&ran.json()).len(), count, "{ran:?}");
}

#[rstest]
#[case::a_value(false, &[], 0)]
#[case::a_value_by_a_baseline(false, &["--baseline", "builtin"], 1)]
#[case::an_error(true, &[], 1)]
fn across_generations_a_golden_judges_only_errors(#[case] fails: bool, #[case] yardstick: &[&str], #[case] code: i32) {
    let target = Middle::new(move |passing| match (passing.is("get_table_req"), fails) {
        (true, true) => passing.answer(&Reply::exception("MetaException", "no")),
        (true, false) => {
            passing.edit(|result| result.as_record_mut().unwrap().record_mut("table").unwrap().set("retention", 1))
        }
        _ => passing.forward(),
    });
    let ran = with_reader("hive-4.2", &[ORDERS]).run(&[&["--target", &target.target()], yardstick].concat());
    assert_eq!(ran.code, code, "{ran:?}");
}
