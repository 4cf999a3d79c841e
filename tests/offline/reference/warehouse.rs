//! Directories follow the tables, under the warehouse folder and nowhere else.

use std::fs;
use std::path::{Path, PathBuf};

use hms_compat::protocol::idl::{Record, Reply};
use hms_compat::{Options, record};
use rstest::rstest;

use super::{Client, DB, located, location, parameter, partition, start, table, with_parameters};

/// Every path under `folder`, without following links.
fn tree(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        paths.push(entry.path());
        if entry.file_type().unwrap().is_dir() {
            paths.extend(tree(&entry.path()));
        }
    }
    paths.sort();
    paths
}

fn drop_table(client: &mut Client, name: &str) {
    client.ok("drop_table", record! { dbname: DB, name: name, deleteData: true });
}

#[test]
fn directories_are_created_moved_counted_and_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("sales.db");
    let (_server, mut client) = start(Options::default().warehouse(folder.path()));
    let orders = table("orders", &["day string", "hour int"]);
    client.create(&orders, &["a:b/1"]);
    assert!(database.join("orders/day=a%3Ab/hour=1").is_dir());

    let loaded = database.join("orders/day=tue/hour=2");
    fs::create_dir_all(&loaded).unwrap();
    fs::write(loaded.join("part-0"), "12345").unwrap();
    fs::write(loaded.join("_SUCCESS"), "1").unwrap();
    let added = client.get("add_partition", record! { new_part: partition(&orders, "tue/2") });
    assert_eq!((parameter(&added, "numFiles"), parameter(&added, "totalSize")), (Some("1"), Some("5")));

    let renamed = client.table("orders").with("tableName", "sold");
    client.ok("alter_table", record! { dbname: DB, tbl_name: "orders", new_tbl: renamed });
    assert!(database.join("sold/day=tue/hour=2/part-0").is_file() && !database.join("orders").exists());
    let moved = client.get("get_partition", record! { db_name: DB, tbl_name: "sold", part_vals: vec!["tue", "2"] });
    assert!(location(&moved).ends_with("/sales.db/sold/day=tue/hour=2"));

    client.ok("truncate_table", record! { dbName: DB, tableName: "sold" });
    assert!(tree(&database.join("sold/day=tue/hour=2")).is_empty());
    client
        .ok("drop_partition", record! { db_name: DB, tbl_name: "sold", part_vals: vec!["tue", "2"], deleteData: true });
    assert!(!database.join("sold/day=tue").exists() && database.join("sold").exists());
    drop_table(&mut client, "sold");
    assert!(tree(&database).is_empty());
    client.ok("drop_database", record! { name: DB, deleteData: true });
    assert!(tree(folder.path()).is_empty());
}

#[test]
fn an_external_table_keeps_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, mut client) = start(Options::default().warehouse(folder.path()));
    client.create(&with_parameters(table("orders", &["day string"]), &[("EXTERNAL", "TRUE")]), &["mon"]);
    drop_table(&mut client, "orders");
    assert!(folder.path().join("sales.db/orders/day=mon").is_dir());
}

#[test]
fn only_the_drops_of_hive_4_purge_an_external_table() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, mut client) = start(Options::default().warehouse(folder.path()));
    let purge = [("EXTERNAL", "TRUE"), ("external.table.purge", "true")];
    for name in ["kept", "purged"] {
        client.create(&with_parameters(table(name, &["day string"]), &purge), &["mon", "tue"]);
    }
    let exists = |path: &str| folder.path().join("sales.db").join(path).exists();

    client.ok("drop_partition", record! { db_name: DB, tbl_name: "kept", part_vals: vec!["mon"], deleteData: true });
    drop_table(&mut client, "kept");
    assert!(exists("kept/day=mon") && exists("kept/day=tue"));

    let monday = record! { dbName: DB, tblName: "purged", partVals: vec!["mon"], deleteData: true };
    client.ok("drop_partition_req", record! { dropPartitionReq: monday });
    assert!(!exists("purged/day=mon") && exists("purged/day=tue"));
    let whole = record! { dbName: DB, tableName: "purged", deleteData: true, dropPartitions: true };
    client.ok("drop_table_req", record! { dropTableReq: whole });
    assert!(!exists("purged"));
}

/// Everything that creates, moves, empties or deletes the directory of a table at `place`.
fn use_location(client: &mut Client, place: &str) {
    let orders = located(table("orders", &["day string"]), place);
    client.create(&orders, &["mon", ".."]);
    client.ok("add_partition", record! { new_part: located(partition(&orders, "tue"), place) });
    let monday = client.get("get_partition", record! { db_name: DB, tbl_name: "orders", part_vals: vec!["mon"] });
    let renamed = monday.with("values", vec!["wed"]);
    client
        .ok("rename_partition", record! { db_name: DB, tbl_name: "orders", part_vals: vec!["mon"], new_part: renamed });
    client.ok("truncate_table", record! { dbName: DB, tableName: "orders" });
    client.ok("drop_partition", record! { db_name: DB, tbl_name: "orders", part_vals: vec!["tue"], deleteData: true });
    drop_table(client, "orders");
    client.ok("create_database", record! { database: record! { name: "other", locationUri: place } });
    client.ok("drop_database", record! { name: "other", deleteData: true });
}

#[cfg(unix)]
#[rstest]
#[case::elsewhere("{top}/outside")]
#[case::same_prefix("{top}/warehouse2")]
#[case::dots("file:{top}/warehouse/sales.db/../../outside")]
#[case::link("file://{top}/warehouse/link")]
#[case::beneath_a_link("{top}/warehouse/link/inner")]
#[case::new_beneath_a_link("{top}/warehouse/link/new")]
#[case::parent("{top}")]
#[case::the_folder_itself("{top}/warehouse/")]
fn no_location_reaches_outside_the_folder(#[case] place: &str) {
    let top = tempfile::tempdir().unwrap();
    let top = &top.path().canonicalize().unwrap();
    let (_server, mut client) = start(Options::default().warehouse(top.join("warehouse")));
    fs::create_dir_all(top.join("outside/inner")).unwrap();
    fs::write(top.join("outside/inner/keep"), "").unwrap();
    std::os::unix::fs::symlink(top.join("outside"), top.join("warehouse/link")).unwrap();
    let outside = || {
        Vec::from_iter(tree(top).into_iter().filter(|path| !path.parent().unwrap().starts_with(top.join("warehouse"))))
    };
    let before = outside();
    use_location(&mut client, &place.replace("{top}", top.to_str().unwrap()));
    assert_eq!(outside(), before);
    assert!(top.join("warehouse/sales.db").is_dir());
}

#[cfg(unix)]
#[test]
fn names_and_links_inside_a_table_lead_nowhere() {
    let top = tempfile::tempdir().unwrap();
    let (_server, mut client) = start(Options::default().warehouse(top.path().join("a/warehouse")));
    fs::create_dir(top.path().join("outside")).unwrap();
    fs::write(top.path().join("outside/keep"), "").unwrap();
    client.create(&table("orders", &[]), &[]);
    std::os::unix::fs::symlink(top.path().join("outside"), top.path().join("a/warehouse/sales.db/orders/link"))
        .unwrap();
    drop_table(&mut client, "orders");
    client.ok("create_table_req", record! { request: record! { table: table("../../../t", &[]) } });
    client.ok("create_database_req", record! { createDatabaseRequest: record! { databaseName: "../../d" } });
    let outside = tree(top.path()).into_iter().filter(|path| !path.starts_with(top.path().join("a/warehouse")));
    assert_eq!(Vec::from_iter(outside), ["a", "outside", "outside/keep"].map(|path| top.path().join(path)));
}

#[test]
fn without_a_warehouse_no_file_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("keep"), "").unwrap();
    let (_server, mut client) = start(Options::default());
    use_location(&mut client, folder.path().to_str().unwrap());
    assert_eq!(tree(folder.path()), [folder.path().join("keep")]);
}

#[test]
fn a_batch_whose_last_directory_cannot_be_made_takes_back_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, mut client) = start(Options::default().warehouse(folder.path()));
    let (orders, directory) = (table("orders", &["p string"]), folder.path().join("sales.db/orders"));
    client.create(&orders, &[]);
    fs::write(directory.join("p=b"), "").unwrap();
    let parts: Vec<Record> = vec![partition(&orders, "a"), partition(&orders, "b")];
    assert!(matches!(
        client.call("add_partitions", record! { new_parts: parts }),
        Reply::Exception("MetaException", _)
    ));
    assert_eq!((tree(&directory), client.partition_names("orders")), (vec![directory.join("p=b")], vec![]));
}
