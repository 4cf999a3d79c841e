//! What Hive refuses, the reference refuses, and it keeps what it had.

use hms_compat::protocol::idl::{Data, Record, Reply};
use hms_compat::{Options, record};
use rstest::rstest;

use super::{DB, located, location, partition, start, table, with_parameters};
use crate::binary::compat;

fn without(mut owner: Record, field: &str) -> Record {
    if owner.remove(field).is_none() {
        owner.record_mut("sd").unwrap().remove(field).unwrap();
    }
    owner
}

fn with_column(mut owner: Record, column: Record) -> Record {
    owner.record_mut("sd").unwrap().set("cols", vec![column]);
    owner
}

#[rstest]
#[case(|table| without(table, "cols"), "MetaException")]
#[case(|table| without(table, "location"), "MetaException")]
#[case(|table| with_column(table, record! { name: "id" }), "MetaException")]
#[case(|table| with_column(table, record! { name: "id", type: "whole" }), "InvalidOperationException")]
fn a_broken_table_replaces_no_sound_one(#[case] spoil: fn(Record) -> Record, #[case] exception: &str) {
    let (_server, mut client) = start(Options::default());
    client.create(&table("t", &[]), &[]);
    let before = client.table("t");
    let args = record! { dbname: DB, tbl_name: "t", new_tbl: spoil(before.clone()) };
    assert_eq!((client.throws("alter_table", args), client.table("t")), (exception, before));
}

#[rstest]
fn a_partition_must_name_its_own_table(
    #[values("alter_partition", "alter_partitions", "rename_partition")] method: &str,
    #[values(("tableName", Some("u")), ("tableName", None), ("dbName", Some("default")), ("dbName", None))] wrong: (
        &'static str,
        Option<&str>,
    ),
) {
    let (_server, mut client) = start(Options::default());
    let keyed = table("t", &["p string"]);
    client.create(&keyed, &["a"]);
    client.create(&table("u", &["p string"]), &["a"]);
    let sound = partition(&keyed, if method == "rename_partition" { "b" } else { "a" });
    let args = |sent: Record| match method {
        "alter_partitions" => record! { db_name: DB, tbl_name: "t", new_parts: vec![sent] },
        "rename_partition" => record! { db_name: DB, tbl_name: "t", part_vals: vec!["a"], new_part: sent },
        _ => record! { db_name: DB, tbl_name: "t", new_part: sent },
    };
    let sent = wrong.1.map_or(without(sound.clone(), wrong.0), |name| sound.clone().with(wrong.0, name));
    assert_eq!(client.throws(method, args(sent)), "MetaException");
    client.ok(method, args(sound));
}

#[test]
fn a_partition_that_lies_elsewhere_is_not_exchanged() {
    let (_server, mut client) = start(Options::default());
    let source = table("t", &["p string"]);
    client.create(&source, &["usual"]);
    client.create(&table("u", &["p string"]), &[]);
    client.ok("add_partition", record! { new_part: located(partition(&source, "own"), "/elsewhere") });
    let tables = record! { source_db: DB, source_table_name: "t", dest_db: DB, dest_table_name: "u" };
    let args = |value| tables.clone().with("partitionSpecs", Data::map([("p", value)]));
    assert_eq!(client.throws("exchange_partitions", args("own")), "MetaException");
    client.ok("exchange_partitions", args("usual"));
    assert_eq!(client.partition_names("t"), ["p=own"]);
}

#[test]
fn a_null_that_trips_hive_closes_only_that_connection() {
    let (server, mut client) = start(Options::default());
    assert_eq!(client.throws("get_partition_names", record! {}), "MetaException");
    assert_eq!(client.throws("get_partition_names", record! { db_name: DB, tbl_name: "t" }), "NoSuchObjectException");
    assert_eq!(client.call("get_partition_names", record! { db_name: "@hive#", tbl_name: "t" }), Reply::Closed);
    super::Client::new(server.address(), "3.1").ok("get_database", record! { name: DB });
}

#[test]
fn owners_are_filled_in_as_in_hive() {
    let (_server, mut client) = start(Options::default());
    client.ok("set_ugi", record! { user_name: "ana", group_names: vec!["team"] });
    client.ok("create_database", record! { database: record! { name: "zero", ownerType: 0 } });
    client.create(&table("t", &[]).with("ownerType", 0), &[]);
    let function = record! { functionName: "f", dbName: DB, className: "F", ownerType: "USER", functionType: "JAVA" };
    client.ok("create_function", record! { func: function });
    assert_eq!(client.get("get_database", record! { name: "zero" }).text("ownerType"), Some("USER"));
    assert_eq!(client.table("t").text("ownerType"), Some("USER"));
    assert_eq!(client.get("get_function", record! { dbName: DB, funcName: "f" }).text("ownerName"), Some("ana"));
}

#[test]
fn an_older_client_keeps_the_files_of_a_table_that_asks_to_be_purged() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, mut client) = start(Options::default().warehouse(folder.path()));
    client.create(&with_parameters(table("t", &[]), &[("EXTERNAL", "TRUE"), ("external.table.purge", "true")]), &[]);
    let files = location(&client.table("t")).trim_start_matches("file:").to_owned();
    client.ok("drop_table", record! { dbname: DB, name: "t", deleteData: true });
    assert!(std::path::Path::new(&files).is_dir());
}

#[test]
fn it_gets_its_waivers_on_any_port_and_they_take_one_line() {
    let (server, _client) = start(Options::default());
    for target in ["builtin".into(), server.address().to_string()] {
        let ran = compat(["run", "hive-2.3/acid-tables", "hive-2.3/databases", "--target", &target]);
        assert_eq!((ran.code, ran.stdout.matches("waived:").count()), (0, 1), "{ran:?}");
    }
}

#[rstest]
#[case("and", false)]
#[case("struct", false)]
#[case("a-b", false)]
#[case("andy", true)]
fn a_filter_cannot_name_every_key(#[case] key: &str, #[case] is_taken: bool) {
    let (_server, mut client) = start(Options::default());
    client.create(&table("t", &[&format!("{key} string")]), &["a"]);
    let args = record! { db_name: DB, tbl_name: "t", filter: format!("{key} = 'a'"), max_parts: -1 };
    assert_eq!(client.call("get_partitions_by_filter", args).is_success(), is_taken);
}

#[test]
fn a_view_keeps_its_location_as_it_was_sent() {
    let (_server, mut client) = start(Options::default());
    client.create(&located(table("v", &[]), "file:/a//b").with("tableType", "VIRTUAL_VIEW"), &[]);
    assert_eq!(location(&client.table("v")), "file:/a//b");
}

#[test]
fn a_partition_that_is_read_by_name_has_the_values_of_that_name() {
    let (_server, mut client) = start(Options::default());
    client.create(&table("t", &["p string"]), &[""]);
    let args = record! { db_name: DB, tbl_name: "t", part_name: "p=__HIVE_DEFAULT_PARTITION__" };
    let partition = client.ok("get_partition_by_name", args);
    assert_eq!(partition.as_record().unwrap().items("values"), [Data::from("__HIVE_DEFAULT_PARTITION__")]);
}
