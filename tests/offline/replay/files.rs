//! Markers, and what stands in for them where the folders are out of reach.

use std::fs;
use std::path::{Path, PathBuf};

use hms_compat::Options;
use hms_compat::check::replay::{MARKER, MOST_ENTRIES};
use hms_compat::protocol::idl::{Data, Idl, Record};
use hms_compat::record;
use rstest::rstest;
use tempfile::TempDir;

use super::middle::{Middle, Passing};
use super::workspace::{ORDERS, Workspace};

const PURGED: &str = r#"
  - call: create_table
    args:
      tbl:
        tableName: t
        dbName: "${db}"
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", external.table.purge: "true"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: drop_table, args: {dbname: "${db}", name: t, deleteData: true}}
"#;
const ELSEWHERE: &str = r#"
  - {call: create_database, args: {database: {name: "${db}", locationUri: "${warehouse}/${db}_home"}}}
  - {call: drop_database, args: {name: "${db}", deleteData: true}}
"#;
const DROP_ORDERS: &str = "  - {call: drop_table, args: {dbname: '${db}', name: orders, deleteData: true}}\n";
const OUT_OF_REACH: &str = "its folders are out of reach";

fn args_of(passing: &Passing<'_>) -> Record {
    let idl = Idl::restored();
    idl.read_args(idl.method(&passing.call.header().name).unwrap(), passing.call).unwrap()
}

/// A server with real folders. `after` gets the warehouse and the arguments once a call of `method` has ended.
fn with_folders(method: &'static str, after: impl Fn(&Path, &Record) + Send + Sync + 'static) -> (Middle, TempDir) {
    let warehouse = tempfile::tempdir().unwrap();
    let root = warehouse.path().to_owned();
    let server = Middle::before(Options::default().warehouse(&root), move |passing| {
        if !passing.is(method) {
            return passing.forward();
        }
        let reply = passing.ask()?;
        after(&root, &args_of(passing));
        passing.client.send(reply.bytes())
    });
    (server, warehouse)
}

fn folder_of(root: &Path, args: &Record) -> PathBuf {
    root.join(format!("{}.db", args.first_text(&["dbname", "name"]).unwrap()))
}

/// The exit code, and the id, effect and cause of each finding.
fn findings(workspace: &Workspace, options: &[&str]) -> (i32, Vec<String>) {
    let ran = workspace.run(&[options, &["--format", "json"]].concat());
    let all = ran.json()["findings"].as_array().unwrap().clone();
    let words = |finding: &serde_json::Value| {
        ["id", "effect", "cause"].map(|key| finding[key].as_str().unwrap_or("-")).join(" ")
    };
    (ran.code, all.iter().filter(|finding| finding["severity"] != "note").map(words).collect())
}

#[rstest]
fn a_drop_that_deletes_a_neighbours_files_is_a_loss_of_data(#[values(false, true)] by_baseline: bool) {
    let (target, warehouse) = with_folders("drop_table", |root, args| {
        let neighbours = fs::read_dir(folder_of(root, args)).unwrap().flatten().filter(|entry| entry.path().is_dir());
        neighbours.for_each(|entry| fs::remove_dir_all(entry.path()).unwrap());
    });
    let workspace = Workspace::with_golden(&[ORDERS, DROP_ORDERS]);
    let baseline: &[_] = if by_baseline { &["--baseline", "builtin"] } else { &[] };
    let found = findings(&workspace, &[&["--target", &target.target()], baseline].concat());
    assert_eq!(found, (1, vec!["hive-2.3:drop_table:missing:files data-loss -".into()]));
    assert_eq!(fs::read_dir(warehouse.path()).unwrap().count(), 0);
}

#[test]
fn the_folder_of_a_databases_name_gets_a_marker_although_the_database_lies_elsewhere() {
    let workspace = Workspace::with_golden(&[ELSEWHERE]);
    let (sound, warehouse) = with_folders("drop_database", |_, _| {});
    assert_eq!(findings(&workspace, &["--target", &sound.target()]), (0, vec![]));
    assert_eq!(fs::read_dir(warehouse.path()).unwrap().count(), 0);

    let (harmful, _warehouse) =
        with_folders("drop_database", |root, args| drop(fs::remove_dir_all(folder_of(root, args))));
    let (code, found) = findings(&workspace, &["--target", &harmful.target()]);
    assert!(code == 1 && found[0].starts_with("hive-2.3:drop_database:missing:files data-loss"), "{found:?}");
}

#[cfg(unix)]
#[test]
fn no_link_is_followed_out_of_the_scratch_area() {
    let outside = tempfile::tempdir().unwrap();
    fs::create_dir(outside.path().join("theirs")).unwrap();
    let linked = outside.path().to_owned();
    let (target, _warehouse) = with_folders("create_table", move |root, args| {
        let database = root.join(format!("{}.db", args.record("tbl").unwrap().text("dbName").unwrap()));
        std::os::unix::fs::symlink(&linked, database.join("link")).unwrap();
        std::os::unix::fs::symlink(&linked, database.join("orders.bystander")).unwrap();
    });
    Workspace::with_golden(&[ORDERS]).run(&["--target", &target.target()]);
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 1);
    assert_eq!(fs::read_dir(outside.path().join("theirs")).unwrap().count(), 0);
}

#[test]
fn more_folders_and_markers_than_a_run_can_follow_give_no_verdict() {
    let (target, warehouse) = with_folders("create_table", |root, args| {
        let database = root.join(format!("{}.db", args.record("tbl").unwrap().text("dbName").unwrap()));
        let marker = |number: usize| database.join(format!("{MARKER}more-{number}"));
        // Links are far quicker to make than files, but a file takes only so many.
        for number in 0..MOST_ENTRIES {
            match number % 1000 {
                0 => fs::write(marker(number), "").unwrap(),
                _ => fs::hard_link(marker(number - 1), marker(number)).unwrap(),
            }
        }
    });
    let ran = Workspace::with_golden(&[ORDERS]).run(&["--target", &target.target()]);
    assert!(ran.code == 3 && ran.stderr.contains("split it into scenarios with fewer than 100000 each"), "{ran:?}");
    assert_eq!(fs::read_dir(warehouse.path()).unwrap().count(), 0);
}

#[test]
fn a_folder_that_only_has_the_name_of_the_servers_warehouse_is_left_alone() {
    let local = tempfile::tempdir().unwrap();
    let warehouse = format!("file:{}", local.path().display());
    let ran = Workspace::with_golden(&[ORDERS, DROP_ORDERS]).run(&[
        "--target",
        &Middle::honest().target(),
        "--warehouse",
        &warehouse,
    ]);
    let printed = format!("{}{}", ran.stdout, ran.stderr);
    assert_eq!((ran.code, printed.matches(OUT_OF_REACH).count()), (0, 1), "{ran:?}");
    assert_eq!(fs::read_dir(local.path()).unwrap().count(), 0);
}

/// Drops a table that has `external.table.purge` as if it were a managed one, as Hive 4 does.
fn purging(passing: &mut Passing<'_>) -> Option<()> {
    if !passing.is("drop_table") {
        return passing.forward();
    }
    let args = args_of(passing);
    let table = passing.server.call("get_table", record! { dbname: args.get("dbname")?, tbl_name: args.get("name")? });
    let mut table = table.value()?.as_record()?.clone();
    if table.get("parameters")?.entry("external.table.purge") == Some(&"true".into()) {
        table.set("tableType", "MANAGED_TABLE");
        table.set("parameters", Data::map([("EXTERNAL", "FALSE")]));
        passing
            .server
            .call("alter_table", record! { dbname: args.get("dbname")?, tbl_name: args.get("name")?, new_tbl: table });
    }
    passing.forward()
}

#[rstest]
#[case::on_a_server_that_purges(PURGED.into(), true, true)]
#[case::on_one_that_is_mended(PURGED.into(), false, false)]
#[case::without_the_data(PURGED.replace("deleteData: true", "deleteData: false"), true, false)]
#[case::without_the_parameter(PURGED.replace(r#"purge: "true""#, r#"purge: "false""#), true, false)]
#[case::of_another_table(format!("{ORDERS}{}", PURGED.replace("name: t, del", "name: orders, del")), true, false)]
fn out_of_reach_a_step_that_is_known_to_lose_files_does_not_pass(
    #[case] steps: String,
    #[case] purges: bool,
    #[case] is_found: bool,
) {
    let target = if purges { Middle::new(purging) } else { Middle::honest() };
    let ran = Workspace::with_golden(&[&steps]).run(&["--target", &target.target()]);
    assert_eq!((ran.code, ran.stdout.contains("purge-deletes-external-files")), (is_found.into(), is_found), "{ran:?}");
}

#[test]
fn a_golden_without_folders_is_named_and_still_lets_no_known_loss_pass() {
    let workspace = Workspace::with_steps(&[PURGED]);
    assert_eq!(workspace.run(&["--update", "--accept", "--target", &Middle::honest().target()]).code, 0);
    let ran = workspace.run(&["--target", &Middle::in_reach(purging).target()]);
    assert!(ran.code == 1 && ran.stdout.contains("purge-deletes-external-files"), "{ran:?}");
    assert!(format!("{}{}", ran.stdout, ran.stderr).contains("do not say what becomes of the files"), "{ran:?}");
}

#[test]
fn a_write_that_has_an_expect_has_its_folders_in_the_golden_too() {
    let steps = [ORDERS, "    expect: success\n", DROP_ORDERS];
    let (target, _warehouse) = with_folders("drop_table", |root, args| {
        fs::remove_dir_all(folder_of(root, args).join("orders.bystander")).unwrap()
    });
    assert_eq!(findings(&Workspace::with_golden(&steps), &["--target", &target.target()]).0, 1);
}
