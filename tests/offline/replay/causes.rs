//! A waiver covers the fault that it was written for, and no other.

use hms_compat::causes::Cause;
use hms_compat::protocol::idl::{Data, Record};
use rstest::rstest;

use super::middle::Middle;
use super::workspace::{ORDERS, READ_ORDERS, Workspace};
use crate::binary::compat;
use crate::gate::project::Project;

fn editing(method: &'static str, change: impl Fn(&mut Data) + Send + Sync + 'static) -> Middle {
    Middle::new(move |passing| if passing.is(method) { passing.edit(&change) } else { passing.forward() })
}

fn add_parameter(table: &mut Record, key: &str, value: &str) {
    let others =
        table.get("parameters").unwrap().entries().iter().filter(|entry| entry.0.as_text() != Some(key)).cloned();
    let parameters = Data::map(others.chain([(key.into(), value.into())]));
    table.set("parameters", parameters);
}

#[rstest]
#[case::filters_find_nothing("hive-3.1/filters-on-strings", "get_partitions_by_filter", |rows: &mut Data| *rows = Data::list::<Data>([]))]
#[case::statistics_are_invented("hive-2.3/tables", "get_table", |table: &mut Data| {
    add_parameter(table.as_record_mut().unwrap(), "COLUMN_STATS_ACCURATE", r#"{"BASIC_STATS":"true"}"#)
})]
#[case::every_lock_is_granted("hive-3.1/locks", "lock", |lock: &mut Data| lock.as_record_mut().unwrap().set("state", "ACQUIRED"))]
#[case::external_tables_are_purged("hive-2.3/tables", "get_table", |table: &mut Data| {
    add_parameter(table.as_record_mut().unwrap(), "external.table.purge", "TRUE")
})]
fn a_new_fault_fails_with_every_cause_waived(
    #[case] scenario: &str,
    #[case] method: &'static str,
    #[case] fault: fn(&mut Data),
) {
    let lines: String =
        Cause::all().iter().map(|cause| format!("- {{cause: {}, reason: known}}\n", cause.id)).collect();
    let project = Project::with(&[("all.yaml", &format!("waivers:\n{lines}"))]);
    let target = editing(method, fault);
    let report = project
        .expect(1, &format!("run *{scenario} --waivers all.yaml --format json --target {}", target.target()))
        .json();
    let finding = &report["findings"][0];
    assert_eq!(
        (&finding["method"], &finding["waived"], &finding["cause"]),
        (&method.into(), &false.into(), &().into())
    );
    assert_eq!(report["clients"][0]["verdict"], "incompatible");
}

#[rstest]
#[case::text("other", "third")]
#[case::what_yaml_takes_for_a_boolean("TRUE", "true")]
#[case::a_number("06", "6")]
#[case::long_text(&"x".repeat(500), &("x".repeat(500) + "y"))]
fn the_line_to_paste_accepts_only_the_answer_that_was_seen(#[case] seen: &str, #[case] later: &str) {
    let with_team = |team: &str| {
        let team = team.to_owned();
        editing("get_table", move |table| add_parameter(table.as_record_mut().unwrap(), "team", &team))
    };
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS]);
    let printed = workspace.run(&["--target", &with_team(seen).target()]).stdout;
    let line = printed.lines().find_map(|line| Some(&line[line.find("- {")?..])).unwrap();
    let waiver = line.replace("\"\"}", "agreed, expires: 2999-01-31}");
    std::fs::write(workspace.0.path().join("waivers.yaml"), format!("waivers:\n{waiver}")).unwrap();
    let run = |team, format| {
        workspace.run(&["--target", &with_team(team).target(), "--waivers", "waivers.yaml", "--format", format])
    };
    for format in ["text", "markdown", "html", "json"] {
        let ran = run(seen, format);
        assert!(ran.code == 0 && ran.stdout.contains("2999-01-31"), "{ran:?}");
    }
    assert_eq!(run(later, "json").json()["clients"][0]["verdict"], "incompatible");
}

#[test]
fn a_report_gives_remedies_only_for_its_clients_and_folds_what_hits_no_engine() {
    let run = |clients| compat(["run", "--target", "builtin:4.2", "--client", clients, "--format", "markdown"]).stdout;
    assert!(run("spark-4").contains("Give Spark 4") && !run("pyiceberg").contains("Spark"));
    let mixed = run("pyiceberg,2.3");
    let mixed = &mixed[mixed.find("### break").unwrap()..mixed.find("### The plan without").unwrap()];
    assert_eq!(mixed.matches("indexes-removed").count(), 1, "{mixed}");
    assert!(mixed.contains("--client") && mixed.find("get-table-removed") < mixed.find("indexes-removed"));
    assert!(run("2.3").contains("Drop the indexes"));
}

#[test]
fn the_report_has_lines_to_paste_and_what_a_fork_must_restore() {
    let printed = compat(["run", "--target", "builtin:4.2", "--client", "spark-4", "tables"]).stdout;
    let (_, plan) = printed.split_once("\nPlan\n").unwrap();
    let plan = plan.split_whitespace().collect::<Vec<_>>().join(" ");
    let parts = [
        "compat bridge --listen 127.0.0.1:9084 --target builtin:4.2",
        "In spark-defaults.conf: spark.sql.hive.metastore.jars ",
        "Hive 4.0.0 does not have get-table-removed.",
        "call get_table_req with dbName=dbname, tblName=tbl_name",
        "Table get_table(1: string dbname, 2: string tbl_name)",
    ];
    assert!(parts.map(|part| plan.rfind(part).unwrap_or_else(|| panic!("{part}\n{printed}"))).is_sorted());
    assert!(!compat(["run", "--client", "spark-4", "tables"]).stdout.contains("Plan"));
}
