//! The reference takes the names that Hive 4 takes, from every client.

use hms_compat::protocol::idl::{Data, Record};
use hms_compat::{Options, record};
use rstest::rstest;

use super::{Client, DB, location, start, table, texts};

const PUNCTUATION: &str = " !\"#$%&'()*+,-./:;<=>?@[]^_`{|}~";

#[rstest]
fn a_database_or_a_table_may_have_any_punctuation(#[values("2.3", "4.0.0")] release: &str) {
    let (server, _) = start(Options::default());
    let mut client = Client::new(server.address(), release);
    for mark in PUNCTUATION.chars() {
        let (name, renamed) = (format!("a{mark}b"), format!("c{mark}d"));
        client.ok("create_database", record! { database: record! { name: &name } });
        client.ok("create_table", record! { tbl: table(&name, &[]).with("dbName", &name) });
        let stored = client.get("get_table", record! { dbname: &name, tbl_name: &name });
        let folder = if mark == '_' { name.clone() } else { format!("a-{}-b", u32::from(mark)) };
        assert_eq!(location(&stored), format!("file:/user/hive/warehouse/{name}.db/{folder}"));
        client
            .ok("alter_table", record! { dbname: &name, tbl_name: &name, new_tbl: stored.with("tableName", &renamed) });
        assert_eq!(texts(&client.ok("get_all_tables", record! { db_name: &name })), [renamed]);
        client.ok("drop_database", record! { name: &name, deleteData: true, cascade: true });
    }
}

#[rstest]
#[case("a-b", [true, true, true, false, false, false])]
#[case("a_b", [true; 6])]
#[case("a\\b", [false; 6])]
#[case("a\tb", [false; 6])]
#[case("größe", [false; 6])]
#[case("", [false; 6])]
fn functions_catalogs_and_types_need_plain_names(#[case] name: &str, #[case] are_taken: [bool; 6]) {
    let (_server, mut client) = start(Options::default());
    let function = record! { functionName: name, dbName: DB, className: "F", ownerType: "USER", functionType: "JAVA" };
    let connector = record! { name: name, type: "mysql", url: "jdbc:mysql://db.example" };
    let calls = [
        ("create_database", record! { database: record! { name: name } }),
        ("create_table", record! { tbl: table(name, &[]) }),
        ("create_dataconnector_req", record! { connectorReq: record! { connector: connector } }),
        ("create_function", record! { func: function }),
        ("create_catalog", record! { catalog: record! { catalog: record! { name: name, locationUri: "file:/c" } } }),
        ("create_type", record! { type: record! { name: name, fields: Data::list(Vec::<Record>::new()) } }),
    ];
    assert_eq!(calls.map(|(method, args)| client.call(method, args).is_success()), are_taken);
}

#[rstest]
#[case("a;b", false)]
#[case("a-b", true)]
fn the_client_of_hive_3_is_refused_only_a_semicolon(#[case] name: &str, #[case] is_taken: bool) {
    let (_server, mut client) = start(Options::default());
    client.create(&table("old", &[]), &[]);
    let renamed = client.table("old").with("tableName", format!("{name}2"));
    let calls = [
        ("create_database", record! { database: record! { name: name, catalogName: "hive" } }),
        ("create_table", record! { tbl: table(name, &[]).with("catName", "hive") }),
        ("alter_table", record! { dbname: format!("@hive#{DB}"), tbl_name: "old", new_tbl: renamed }),
    ];
    assert_eq!(calls.map(|(method, args)| client.call(method, args).is_success()), [is_taken; 3]);
    let newest = table(&format!("{name}3"), &[]).with("catName", "hive");
    client.ok("create_table_req", record! { request: record! { table: newest } });
}

#[test]
fn a_name_that_climbs_reaches_no_folder_outside_the_warehouse() {
    let folder = tempfile::tempdir().unwrap();
    let outside = folder.path().join("kept.db");
    std::fs::create_dir(&outside).unwrap();
    let (_server, mut client) = start(Options::default().warehouse(folder.path().join("warehouse")));
    for name in ["../kept", "../made"] {
        client.ok("create_database", record! { database: record! { name: name } });
        assert!(!folder.path().join("made.db").exists());
        client.ok("drop_database", record! { name: name, deleteData: true });
    }
    assert!(outside.is_dir());
}
