//! What a run makes of a server that answers differently.

use hms_compat::protocol::idl::{Data, Record, Reply};
use hms_compat::protocol::wire::Failure;
use hms_compat::{Options, record};
use rstest::rstest;

use super::middle::{Middle, Passing};
use super::workspace::{ORDERS, READ_ORDERS, Workspace};

const PARTITIONS: &str = "
  - {call: append_partition, args: {db_name: '${db}', tbl_name: orders, part_vals: [a]}}
  - {call: append_partition, args: {db_name: '${db}', tbl_name: orders, part_vals: [b]}}
  - {call: append_partition, args: {db_name: '${db}', tbl_name: orders, part_vals: [c]}}
  - {call: get_partition_names, args: {db_name: '${db}', tbl_name: orders, max_parts: -1}}
  - {call: get_partition_names, args: {db_name: '${db}', tbl_name: orders, max_parts: 2}}
";

fn changing(method: &'static str, change: impl Fn(&mut Passing<'_>) -> Option<()> + Send + Sync + 'static) -> Middle {
    Middle::new(move |passing| if passing.is(method) { change(passing) } else { passing.forward() })
}

fn parameter(table: &mut Record, key: &str, value: Option<&str>) {
    let others =
        table.get("parameters").unwrap().entries().iter().filter(|entry| entry.0.as_text() != Some(key)).cloned();
    let parameters = Data::map(others.chain(value.map(|value| (key.into(), value.into()))));
    table.set("parameters", parameters);
}

fn reverse_columns(table: &mut Record) {
    let storage = table.record_mut("sd").unwrap();
    storage.set("cols", Data::list(storage.items("cols").iter().rev()));
}

#[rstest]
#[case::type_changes(|table: &mut Record| table.set("tableType", "EXTERNAL_TABLE"), &["get_table:value:tableType"])]
#[case::parameter_lost(|table: &mut Record| parameter(table, "team", None), &["get_table:value:parameters[team]"])]
#[case::parameter_gained(|table: &mut Record| parameter(table, "EXTERNAL", Some("TRUE")), &["get_table:value:parameters[EXTERNAL]"])]
#[case::moved(|table: &mut Record| table.record_mut("sd").unwrap().set("location", "s3://other/orders"), &["get_table:value:sd.location"])]
#[case::columns_swapped(reverse_columns, &["get_table:value:sd.cols"])]
#[case::time_lost(|table: &mut Record| table.set("createTime", 0), &["get_table:value:createTime"])]
#[case::time_in_another_unit(|table: &mut Record| parameter(table, "transient_lastDdlTime", Some("1700000000000")), &["get_table:value:parameters[transient_lastDdlTime]"])]
#[case::other_clock(|table: &mut Record| table.set("createTime", 1_500_000_000), &[])]
#[case::field_unknown_to_the_client(|table: &mut Record| table.set("writeId", 77), &[])]
fn a_changed_table_is_drift_unless_no_client_can_tell(#[case] change: fn(&mut Record), #[case] findings: &[&str]) {
    let middle = changing("get_table", move |passing| passing.edit(|table| change(table.as_record_mut().unwrap())));
    let (code, found) = Workspace::with_golden(&[ORDERS, READ_ORDERS, READ_ORDERS]).judge(&middle.target());
    assert_eq!(found, findings);
    assert_eq!(code, i32::from(!findings.is_empty()));
}

#[rstest]
#[case::other_rows(&["day=c", "day=a"], 0)]
#[case::a_row_that_does_not_exist(&["day=a", "day=z"], 1)]
#[case::a_row_twice(&["day=a", "day=a"], 1)]
#[case::too_few(&["day=a"], 1)]
#[case::limit_ignored(&["day=a", "day=b", "day=c"], 1)]
fn a_limited_listing_compares_by_count_and_membership(#[case] rows: &'static [&'static str], #[case] code: i32) {
    let pick = move |names: &mut Data| {
        *names = if names.items().len() == 2 { Data::list(rows.iter().copied()) } else { names.clone() }
    };
    let middle = changing("get_partition_names", move |passing| passing.edit(pick));
    assert_eq!(Workspace::with_golden(&[ORDERS, PARTITIONS]).judge(&middle.target()).0, code);
}

#[rstest]
#[case::reworded(Reply::exception("NoSuchObjectException", "gone"), &[])]
#[case::another_type(Reply::exception("MetaException", "gone"), &["get_table:outcome"])]
#[case::refusal_lost(Reply::Success(Some(Record::default().into())), &["get_table:outcome"])]
#[case::stub(Reply::exception("MetaException", "java.lang.UnsupportedOperationException"), &["get_table:rejected"])]
#[case::internal_error(Reply::Failure(Failure::new(Failure::INTERNAL_ERROR, "oops")), &["get_table:rejected"])]
fn an_error_is_judged_by_its_type(#[case] reply: Reply, #[case] findings: &[&str]) {
    let middle = changing("get_table", move |passing| passing.answer(&reply));
    assert_eq!(Workspace::with_golden(&[READ_ORDERS]).judge(&middle.target()).1, findings);
}

#[rstest]
#[case::accident_with_no_golden("java.lang.NullPointerException", None, 3)]
#[case::pin_kept("The table has been modified. One", Some("Two. The table has been modified"), 0)]
#[case::pin_lost("The table has been modified. One", Some("Conflict"), 1)]
fn some_messages_matter(#[case] before: &'static str, #[case] after: Option<&'static str>, #[case] code: i32) {
    let failing =
        |message| changing("get_table", move |passing| passing.answer(&Reply::exception("MetaException", message)));
    let (baseline, target) = (failing(before), after.map_or_else(Middle::honest, failing));
    let ran = Workspace::with_steps(&[ORDERS, READ_ORDERS]).run(&[
        "--baseline",
        &baseline.target(),
        "--target",
        &target.target(),
    ]);
    assert_eq!(ran.code, code, "{ran:?}");
}

#[test]
fn a_failed_write_is_one_finding_and_blocks_only_what_depends_on_it() {
    let unrelated =
        "  - {call: get_database, args: {name: '${db}'}}\n  - {call: get_all_tables, args: {db_name: '${db}'}}\n";
    let middle = Middle::new(|passing| match passing.call.header().name.as_str() {
        "create_table" => passing.answer(&Reply::exception("MetaException", "no")),
        "get_partition_names" => passing.answer(&Reply::Failure(Failure::unknown_method("get_partition_names"))),
        _ => passing.forward(),
    });
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS, PARTITIONS, unrelated]);
    assert_eq!(workspace.judge(&middle.target()).1, ["create_table:outcome", "get_partition_names:unknown-method"]);
    let client = workspace.run(&["--target", &middle.target(), "--format", "json"]).json()["clients"][0].clone();
    assert_eq!([&client["passed"], &client["failed"], &client["blocked"]], [1, 3, 5]);
}

const LOCK_TWICE: &str = "
  - call: lock
    args: {rqst: {component: [{type: EXCLUSIVE, level: DB, dbname: '${db}', operationType: NO_TXN}], user: u, hostname: h}}
    keep: {lock: lockid}
  - {call: check_lock, args: {rqst: {lockid: '${lock}'}}}
";

#[test]
fn an_id_must_be_the_same_id_later() {
    let workspace = Workspace::with_golden(&[LOCK_TWICE]);
    let middle =
        changing("check_lock", |passing| passing.edit(|reply| reply.as_record_mut().unwrap().set("lockid", 999)));
    assert_eq!(workspace.judge(&middle.target()).1, ["check_lock:value:lockid"]);
}

#[test]
fn a_server_that_issues_the_id_0_is_at_fault_and_not_the_scenario() {
    let middle = changing("lock", |passing| passing.edit(|reply| reply.as_record_mut().unwrap().set("lockid", 0)));
    assert_eq!(Workspace::with_golden(&[LOCK_TWICE]).judge(&middle.target()), (1, vec!["lock:value:lockid".into()]));
}

#[test]
fn a_step_that_needs_a_lost_value_is_blocked_and_sent_without_it() {
    let middle = changing("lock", |passing| passing.answer(&Reply::Failure(Failure::unknown_method("lock"))));
    assert_eq!(Workspace::with_golden(&[LOCK_TWICE]).judge(&middle.target()).1, ["lock:unknown-method"]);
    assert!(middle.methods().contains(&"check_lock".into()));
}

#[test]
fn other_peoples_objects_and_counters_change_nothing() {
    let listings = "  - call: get_all_databases\n  - call: get_open_txns\n  - {call: show_locks, args: {rqst: {}}}\n";
    let middle = Middle::honest();
    let component = record! { type: "EXCLUSIVE", level: "DB", dbname: "theirs", operationType: "NO_TXN" };
    for (method, args) in [
        ("create_database", record! { database: record! { name: "theirs" } }),
        ("open_txns", record! { rqst: record! { num_txns: 3, user: "them", hostname: "h" } }),
        ("lock", record! { rqst: record! { component: vec![component], user: "them", hostname: "h" } }),
    ] {
        assert!(middle.ask(method, args).is_success(), "{method}");
    }
    assert_eq!(Workspace::with_golden(&[LOCK_TWICE, listings]).judge(&middle.target()), (0, vec![]));
}

#[test]
fn a_missing_method_that_the_client_survives_is_a_note() {
    let step = "  - call: get_table_req
    args: {req: {dbName: '${db}', tblName: orders}}
    fallback: {call: get_table, args: {dbname: '${db}', tbl_name: orders}}\n";
    let workspace = Workspace::with_golden(&[ORDERS, step]);
    let without_req = |change: fn(&mut Data)| {
        Middle::new(move |passing| match passing.call.header().name.as_str() {
            "get_table_req" => passing.answer(&Reply::Failure(Failure::unknown_method("get_table_req"))),
            "get_table" => passing.edit(change),
            _ => passing.forward(),
        })
    };
    let ran = workspace.run(&["--target", &without_req(|_| {}).target(), "--format", "json"]);
    assert!(ran.code == 0 && ran.stdout.contains("hive-2.3:get_table_req:fallback"), "{ran:?}");
    let wrong = without_req(|table| table.as_record_mut().unwrap().set("retention", 5));
    assert_eq!(workspace.judge(&wrong.target()).1, ["get_table:value:retention"]);
}

#[test]
fn what_differs_between_two_calls_to_the_baseline_is_noise() {
    let noisy = |team: &'static str| {
        changing("get_table", move |passing| {
            passing.edit(|table| {
                parameter(table.as_record_mut().unwrap(), "reads", Some(&fastrand::u64(..).to_string()));
                parameter(table.as_record_mut().unwrap(), "team", Some(team));
            })
        })
    };
    let (workspace, baseline) = (Workspace::with_steps(&[ORDERS, READ_ORDERS]), noisy("sales"));
    let run = |target: &Middle| workspace.run(&["--baseline", &baseline.target(), "--target", &target.target()]);
    assert_eq!(run(&noisy("sales")).code, 0);
    let changed = run(&noisy("other"));
    assert!(
        changed.code == 1 && changed.stdout.contains("parameters[team]") && !changed.stdout.contains("[reads]"),
        "{changed:?}"
    );
}

#[test]
fn each_replica_is_checked() {
    let (old, new) = (Middle::honest(), Middle::before(Options::default().surface("4.2"), |passing| passing.forward()));
    let ran = Workspace::with_golden(&[ORDERS, READ_ORDERS])
        .run(&["--target", &format!("{},{}", old.target(), new.target())]);
    assert!(ran.code == 1 && ran.stdout.contains(&format!("only on   {}", new.target())), "{ran:?}");
}

#[rstest]
#[case::the_default_database("default", &[])]
#[case::a_database_of_the_run("${db}", &["get_database:value:description", "get_database:value:parameters[steward]"])]
fn what_a_site_has_set_on_its_default_database_is_no_drift(#[case] name: &str, #[case] findings: &[&str]) {
    let workspace = Workspace::with_golden(&[&format!("\n  - {{call: get_database, args: {{name: '{name}'}}}}")]);
    let middle = changing("get_database", |passing| {
        passing.edit(|database| {
            let database = database.as_record_mut().unwrap();
            database.set("description", "Ours");
            database.set("parameters", Data::map([("steward", "analytics")]));
        })
    });
    let (code, found) = workspace.judge(&middle.target());
    assert_eq!(found, findings);
    assert_eq!(code, i32::from(!findings.is_empty()));
}

#[test]
fn a_server_with_another_default_catalog_passes_unless_a_restored_method_assumes_hive() {
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS]);
    let lake = || Options::default().default_catalog("lake");
    let sound = Middle::before(lake(), |passing| passing.forward());
    assert_eq!(workspace.run(&["--target", &sound.target(), "--catalog", "lake"]).code, 0);
    let hard_coded = Middle::before(lake(), |passing| {
        if !passing.is("get_table") {
            return passing.forward();
        }
        let idl = hms_compat::protocol::idl::Idl::restored();
        let args = idl.read_args(idl.method("get_table").unwrap(), passing.call).unwrap();
        let reply = passing
            .server
            .call("get_table", args.clone().with("dbname", format!("@hive#{}", args.text("dbname").unwrap())));
        passing.answer(&reply)
    });
    assert_eq!(workspace.run(&["--target", &hard_coded.target(), "--catalog", "lake"]).code, 1);
}

#[test]
fn a_scenario_whose_requirement_is_not_met_is_counted_and_is_no_pass() {
    let workspace = Workspace::with_text(
        "client: hive-2.3\nrequires: [events]\nsteps: [{call: get_all_databases, expect: success}]",
    );
    let silent = changing("get_current_notificationEventId", |passing| {
        passing.answer(&Reply::Success(Some(record! { eventId: 0 }.into())))
    });
    assert_eq!(workspace.run(&[]).code, 0);
    let ran = workspace.run(&["--target", &silent.target(), "--format", "json"]);
    assert_eq!((ran.code, &ran.json()["clients"][0]["not_applicable"]), (3, &1.into()));
}

#[test]
fn a_fork_can_be_called_by_its_own_idl() {
    let workspace = Workspace::with_steps(&["  - {call: get_quota, args: {name: x}, expect: {returns: 5}}\n"]);
    std::fs::write(workspace.0.path().join("fork.thrift"), "service Fork { i32 get_quota(1: string name) }").unwrap();
    assert!(workspace.run(&[]).stderr.contains("--idl FILE"));
    let ran = workspace.run(&["--idl", "fork.thrift"]);
    assert!(ran.code == 1 && ran.stdout.contains("no method get_quota"), "{ran:?}");
}
