//! A run harms nothing, and leaves nothing.

use std::process::{Child, Stdio};
use std::sync::mpsc;

use hms_compat::check::scenario::{Class, MethodRule};
use hms_compat::protocol::idl::{Data, Record};
use hms_compat::record;
use rstest::rstest;

use super::middle::Middle;
use super::workspace::{ORDERS, READ_ORDERS, Workspace};
use crate::binary::compat;

#[rstest]
#[case::foreign_database("drop_database", "{name: prod, cascade: true}")]
#[case::foreign_database_in_a_catalog("drop_table", "{dbname: '@hive#prod', name: t}")]
#[case::own_name_as_the_catalog("drop_table", "{dbname: '@${db}#prod', name: t}")]
#[case::no_database_at_all("drop_table", "{name: t}")]
#[case::no_source_database("alter_table", "{tbl_name: t, new_tbl: {dbName: '${db}', tableName: t}}")]
#[case::only_an_id("create_table", "{tbl: {tableName: t, txnId: -1}}, client: hive-4.2")]
#[case::view_on_a_foreign_table(
    "create_table",
    "{tbl: {dbName: '${db}', creationMetadata: {tablesUsed: [prod.t]}}}, client: hive-3.1"
)]
#[case::field_given_by_id("drop_table", "{dbname: '${db}', '#1': {string: prod}, name: t}")]
#[case::field_of_another_generation(
    "add_dynamic_partitions",
    "{rqst: {txnid: -1, '#2': {i64: 1}, '#3': {string: prod}, '#4': {string: t}, '#5': {list: {of: string, items: []}}}}"
)]
#[case::foreign_transaction("abort_txn", "{rqst: {txnid: 1}}")]
#[case::foreign_transaction_in_a_list("abort_txns", "{rqst: {txn_ids: [-1, 1]}}")]
#[case::foreign_lock("unlock", "{rqst: {lockid: 1}}")]
#[case::lock_on_a_foreign_table(
    "lock",
    "{rqst: {component: [{type: EXCLUSIVE, level: DB, dbname: prod}], user: u, hostname: h}}"
)]
#[case::location_elsewhere(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {location: 's3://bucket/prod'}}}"
)]
#[case::location_in_the_warehouse(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {location: '${warehouse}/prod.db/t'}}}"
)]
#[case::location_beside_the_database(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {location: '${db.location}x'}}}"
)]
#[case::location_by_dots(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {location: '${db.location}/../prod.db'}}}"
)]
#[case::location_by_escaped_dots(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {location: '${db.location}/%2e%2E/prod.db'}}}"
)]
#[case::location_on_another_host(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {location: 'hdfs://prod${warehouse.path}/${db}.db/t'}}}"
)]
#[case::name_with_dots("create_table", "{tbl: {dbName: '${db}', tableName: '../prod.db/t'}}")]
#[case::serde_path(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {serdeInfo: {parameters: {path: /data/prod}}}}}"
)]
#[case::serde_path_in_capitals(
    "create_table",
    "{tbl: {dbName: '${db}', tableName: t, sd: {serdeInfo: {parameters: {PATH: /data/prod}}}}}"
)]
#[case::rename_into_a_foreign_database(
    "alter_table",
    "{dbname: '${db}', tbl_name: t, new_tbl: {dbName: prod, tableName: t}}"
)]
#[case::location_of_a_partition(
    "add_partitions",
    "{new_parts: [{dbName: '${db}', tableName: t, sd: {location: /data/prod}}]}"
)]
#[case::exchange_from_a_foreign_table("exchange_partition", "{source_db: prod, dest_db: '${db}'}")]
#[case::database_over_the_warehouse("create_database", "{database: {name: '${db}_x', locationUri: '${warehouse}'}}")]
#[case::database_over_a_foreign_one(
    "create_database",
    "{database: {name: '${db}_x', locationUri: '${warehouse}/prod.db'}}"
)]
fn a_write_outside_the_scratch_area_is_refused_before_it_is_sent(#[case] method: &str, #[case] args: &str) {
    let marked = format!("  - {{call: {method}, args: {args}, seq: 4242, expect: success}}\n");
    let (workspace, middle) = (Workspace::with_steps(&[&marked]), Middle::honest());
    for flag in ["--verbose", "--disposable", "--dry-run"] {
        let ran = workspace.run(&["--target", &middle.target(), flag]);
        assert!(ran.code == 2 && ran.stderr.contains(&format!("case.yaml:3: {method} was not sent")), "{ran:?}");
    }
    assert!(middle.calls().iter().all(|call| call.header().seq != 4242));
    assert_eq!(middle.databases(), ["default"]);
}

#[test]
fn an_id_that_was_only_seen_in_a_listing_is_not_the_runs() {
    let middle = Middle::honest();
    middle.ask("open_txns", record! { rqst: record! { num_txns: 1, user: "them", hostname: "h" } });
    let steps = "  - {call: get_open_txns, keep: {txn: 'open_txns[0]'}}\n  - {call: abort_txn, args: {rqst: {txnid: '${txn}'}}}\n";
    let ran = Workspace::with_steps(&[steps]).run(&["--target", &middle.target(), "--update"]);
    assert!(ran.code == 2 && ran.stderr.contains("txn 1 was not issued to this run"), "{ran:?}");
    assert!(!middle.methods().contains(&"abort_txn".into()));
}

#[rstest]
#[case::by_default(&[], Class::Scratch)]
#[case::read_only(&["--read-only"], Class::Read)]
fn the_shipped_suite_sends_nothing_above_its_class_and_counts_the_rest(#[case] flags: &[&str], #[case] highest: Class) {
    let middle = Middle::honest();
    let ran = compat([&["run", "--client", "2.3", "--format", "json", "--target", &middle.target()], flags].concat());
    assert_eq!(middle.methods().iter().map(|method| MethodRule::of(method).class).max(), Some(highest));
    assert!(
        ran.json()["clients"][0]["left_out"].as_u64() > Some(0)
            && ran.json()["clients"][0]["passed"].as_u64() > Some(0)
    );
    assert_eq!(middle.databases(), ["default"]);
}

#[test]
fn a_java_object_goes_only_to_a_disposable_server_and_an_old_one_never_to_hive_4() {
    let step = |field| {
        format!(
            "  - {{call: get_partitions_by_expr, args: {{req: {{dbName: d, tblName: t, {field}}}}}, expect: {{fails: UNKNOWN}}}}\n"
        )
    };
    let (named, by_id) =
        (Workspace::with_steps(&[&step("expr: abc")]), Workspace::with_steps(&[&step("'#3': {string: abc}")]));
    let hive_4 =
        Middle::new(
            |passing| {
                if passing.is("getName") { passing.edit(|name| *name = "Hive".into()) } else { passing.forward() }
            },
        );
    let run = |workspace: &Workspace, flag| workspace.run(&["--target", &hive_4.target(), flag]);
    assert!(run(&named, "--verbose").stderr.contains("need --disposable"));
    assert!(run(&by_id, "--read-only").stderr.contains("carries a Java object"));
    assert!(run(&named, "--disposable").stdout.contains("unchecked: they carry Java objects"));
    assert!(!hive_4.methods().contains(&"get_partitions_by_expr".into()));
}

#[test]
fn a_dry_run_connects_to_nothing() {
    let middle = Middle::honest();
    let ran = compat(["run", "--dry-run", "--target", &middle.target()]);
    assert!(ran.code == 0 && ran.stdout.contains("create_table") && middle.calls().is_empty(), "{ran:?}");
}

#[test]
fn the_cap_on_calls_spaces_them_out() {
    let (middle, workspace) = (Middle::honest(), Workspace::with_golden(&[ORDERS, &READ_ORDERS.repeat(10)]));
    let started = std::time::Instant::now();
    assert_eq!(workspace.run(&["--target", &middle.target(), "--max-rate", "20"]).code, 0);
    // A lower bound only, which no slow machine can break.
    assert!(started.elapsed().as_secs_f64() >= (middle.calls().len() - 2) as f64 / 20.0);
}

#[test]
fn every_database_goes_under_the_warehouse_that_was_given() {
    let middle = Middle::honest();
    let own = "  - {call: create_database, args: {database: {name: '${db2}'}}}\n  - {call: get_database, args: {name: '${db2}'}}\n";
    let ran = Workspace::with_golden(&[ORDERS, READ_ORDERS, own]).run(&[
        "--target",
        &middle.target(),
        "--warehouse",
        "s3a://bucket/scratch/",
    ]);
    assert_eq!(ran.code, 0, "{ran:?}");
    let creations: Vec<_> = middle.calls().into_iter().filter(|call| call.header().name == "create_database").collect();
    assert_eq!(creations.len(), 3);
    assert!(
        creations.iter().all(|call| String::from_utf8_lossy(call.bytes()).contains("s3a://bucket/scratch/compat_"))
    );
}

const LITTER: &str = "
  - {call: open_txns, args: {rqst: {num_txns: 2, user: u, hostname: h}}}
  - {call: lock, args: {rqst: {component: [{type: EXCLUSIVE, level: DB, dbname: '${db}', operationType: NO_TXN}], user: u, hostname: h}}}
  - {call: create_role, args: {role: {roleName: '${db}_role', createTime: 0, ownerName: u}}}
  - {call: create_catalog, client: hive-3.1, args: {catalog: {catalog: {name: '${db}_cat', locationUri: '${warehouse}/${db}_cat'}}}}
  - {call: create_database, client: hive-3.1, args: {database: {name: '${db}_inside', catalogName: '${db}_cat'}}}
";

/// All that a run could leave behind.
fn state(middle: &Middle) -> Vec<Data> {
    let ask = |method, args| middle.ask(method, args).value().unwrap().clone();
    let transactions = ask("get_open_txns_info", Record::default());
    let open = transactions.as_record().unwrap().records("open_txns").filter(|txn| txn.text("state") == Some("OPEN"));
    let listings = ["get_all_databases", "get_role_names", "get_catalogs"].map(|method| ask(method, Record::default()));
    [Data::list(open), ask("show_locks", record! { rqst: Record::default() })].into_iter().chain(listings).collect()
}

/// A run that has made its litter, and then reads a table slowly for as long as it lives.
fn busy_run() -> (Middle, Workspace, Child) {
    let workspace = Workspace::with_golden(&[LITTER, ORDERS, &READ_ORDERS.repeat(600)]);
    let (reached, is_reached) = mpsc::channel();
    let middle = Middle::new(move |passing| {
        if passing.is("get_table") {
            let _ = reached.send(());
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        passing.forward()
    });
    let child =
        workspace.command(&["--target", &middle.target()]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    is_reached.recv().unwrap();
    assert_ne!(state(&middle), state(&Middle::honest()));
    (middle, workspace, child)
}

#[cfg(unix)]
fn signal(child: &mut Child, name: &str) -> Option<i32> {
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    child.wait().unwrap().code()
}

const CATALOG_IN_DATABASE: &str = "
  - call: create_catalog
    client: hive-3.1
    args: {catalog: {catalog: {name: '${db}_cat', locationUri: '${db.location}/catalog'}}}
";

#[rstest]
#[case::dropped_without_its_data(&[ORDERS, "  - {call: drop_database, args: {name: '${db}', deleteData: false, cascade: true}}\n"])]
#[case::written_to_after_its_drop(&["\n  - {call: drop_database, args: {name: '${db}', deleteData: true}}", CATALOG_IN_DATABASE])]
#[case::never_created(&["\n  - {call: create_database, client: hive-3.1, args: {database: {name: '${db}', catalogName: '${db}_none'}}}", CATALOG_IN_DATABASE])]
#[case::deep_location(&[DEEP])]
#[case::location_changed(&["  - {call: alter_database, args: {dbname: '${db}', db: {name: '${db}', locationUri: '${warehouse}/${db}_own'}}}\n"])]
#[case::moved_beneath_its_folder(&["  - {call: alter_database, args: {dbname: '${db}', db: {name: '${db}', locationUri: '${db.location}/moved'}}}\n"])]
fn the_folder_of_a_database_that_is_not_there_is_removed(#[case] steps: &[&str]) {
    let warehouse = tempfile::tempdir().unwrap();
    let middle =
        Middle::before(hms_compat::Options::default().warehouse(warehouse.path()), |passing| passing.forward());
    assert_eq!(Workspace::with_golden(steps).judge(&middle.target()).0, 0);
    assert_eq!(warehouse.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_finished_run_leaves_nothing() {
    let middle = Middle::honest();
    assert_eq!(Workspace::with_golden(&[LITTER, ORDERS]).judge(&middle.target()), (0, vec![]));
    assert_eq!(state(&middle), state(&Middle::honest()));
}

#[test]
fn a_database_that_the_scenario_dropped_is_not_dropped_again_and_one_that_is_not_listed_still_is() {
    let hiding = Middle::new(|passing| match passing.is("get_databases") {
        true => passing.edit(|names| *names = Data::list::<Data>([])),
        false => passing.forward(),
    });
    let workspace =
        Workspace::with_golden(&[ORDERS, "  - {call: drop_database, args: {name: '${db2}', deleteData: true}}\n"]);
    assert_eq!((workspace.judge(&hiding.target()).0, hiding.databases()), (0, vec!["default".into()]));
    // The scenario's own call, then its other database, and the lease.
    assert_eq!(hiding.methods().iter().filter(|method| *method == "drop_database").count(), 3);
}

#[cfg(unix)]
#[rstest]
fn an_interrupted_run_leaves_nothing_and_gives_no_verdict(#[values("INT", "TERM", "HUP")] name: &str) {
    let (middle, _workspace, mut child) = busy_run();
    assert_eq!(signal(&mut child, name), Some(3));
    assert_eq!(state(&middle), state(&Middle::honest()));
}

#[cfg(unix)]
#[test]
fn clean_removes_what_a_killed_run_left_and_nothing_of_a_live_run_or_anyone_else() {
    let (middle, workspace, mut killed) = busy_run();
    signal(&mut killed, "KILL");
    let dead = middle.databases();
    let mut live =
        workspace.command(&["--target", &middle.target()]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while middle.databases().len() < dead.len() + 2 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let lookalikes = ["compat_reports", "compat_abcdefgh_lease", "compat_abcdefgh_0000001"];
    for name in lookalikes {
        assert!(middle.ask("create_database", record! { database: record! { name: name } }).is_success());
    }
    let (before, clean) = (middle.databases(), ["clean", "--target", &middle.target(), "--watch", "9"]);
    let listed = compat([&clean[..], &["--dry-run"]].concat());
    assert!(
        ["txn 1", "lock 1", "role compat_", "catalog compat_", "_inside"]
            .iter()
            .all(|object| listed.stdout.contains(object)),
        "{listed:?}"
    );
    assert_eq!(middle.databases(), before);

    let cleaned = compat(clean);
    assert!(
        cleaned.code == 0 && cleaned.stdout.contains("1 killed run cleaned up; 1 live run left alone"),
        "{cleaned:?}"
    );
    assert_eq!(
        middle.databases(),
        Vec::from_iter(before.into_iter().filter(|name| name == "default" || !dead.contains(name)))
    );
    signal(&mut live, "INT");
    lookalikes.into_iter().for_each(|name| assert!(middle.ask("drop_database", record! { name: name }).is_success()));
    assert_eq!(state(&middle), state(&Middle::honest()));
}

const DEEP: &str =
    "  - {call: create_database, args: {database: {name: '${db}', locationUri: '${warehouse}/${db}_own/a/'}}}\n";

#[cfg(unix)]
#[test]
fn clean_lists_and_removes_a_folder_that_is_no_databases() {
    let warehouse = tempfile::tempdir().unwrap();
    let middle = Middle::before(hms_compat::Options::default().warehouse(warehouse.path()), |passing| {
        if passing.is("get_all_tables") { passing.client.receive().map(drop) } else { passing.forward() }
    });
    let workspace = Workspace::with_steps(&[DEEP, "  - {call: get_all_tables, args: {db_name: '${db}'}}\n"]);
    let mut run = workspace.command(&["--update", "--target", &middle.target()]).spawn().unwrap();
    while !middle.methods().contains(&"get_all_tables".into()) {
        assert!(run.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    signal(&mut run, "KILL");
    let cleaned = compat(["clean", "--target", &middle.target(), "--watch", "9"]);
    assert!(cleaned.stdout.lines().any(|line| line.contains("folder") && line.ends_with("_own")), "{cleaned:?}");
    assert_eq!((cleaned.code, warehouse.path().read_dir().unwrap().count()), (0, 0));
}
