//! Each generation gets its own shapes and meanings from one port.

use hms_compat::metastore::Metastore;
use hms_compat::protocol::idl::{Data, Idl, RELEASES, Record, Reply};
use hms_compat::protocol::wire::Protocol;
use hms_compat::{Options, record};
use rstest::rstest;

use super::{Client, DB, parameter, start, table, values, with_parameters};

#[test]
fn every_method_of_every_release_has_a_handler() {
    let methods = RELEASES.iter().flat_map(|release| Idl::release(release).unwrap().methods.keys());
    assert_eq!(Vec::from_iter(methods.filter(|method| !Metastore::has_handler(method))), [&""; 0]);
}

#[rstest]
fn each_release_reads_a_table(
    #[values("2.3", "3.1", "4.0.0")] release: &str,
    #[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol,
) {
    let (server, mut writer) = start(Options::default());
    writer.create(&table("Orders", &["Day string"]), &["mon"]);
    let mut client = Client::new(server.address(), release);
    client.protocol = protocol;
    let found = client.get("get_table", record! { dbname: "SALES", tbl_name: "orders" });
    assert_eq!(found, client.table("ORDERS"));
    assert_eq!((found.text("tableName"), found.text("tableType")), (Some("orders"), Some("MANAGED_TABLE")));
    let many = client.ok("get_table_objects_by_name", record! { dbname: DB, tbl_names: vec!["orders", "missing"] });
    assert_eq!(many, Data::list([found]));
    assert_eq!(client.partition_names("orders"), ["day=mon"]);
    assert_eq!(client.throws("get_table", record! { dbname: DB, tbl_name: "missing" }), "NoSuchObjectException");
}

#[test]
fn a_surface_hides_what_its_release_lacks() {
    let (_server, mut client) = start(Options::default().surface("4.2"));
    client.create(&table("orders", &[]), &[]);
    let reply = client.call("get_table", record! { dbname: DB, tbl_name: "orders" });
    assert_eq!(reply.to_string(), "UNKNOWN_METHOD: Invalid method name: 'get_table'");
    assert_eq!(client.table("orders").text("dbName"), Some(DB));
}

#[test]
fn only_the_newest_entry_point_makes_a_managed_table_external() {
    let (_server, mut client) = start(Options::default());
    client.ok("create_table", record! { tbl: table("old", &[]) });
    client.ok("create_table_req", record! { request: record! { table: table("new", &[]) } });
    assert_eq!(client.table("old").text("tableType"), Some("MANAGED_TABLE"));
    let new = client.table("new");
    assert_eq!(
        (new.text("tableType"), parameter(&new, "TRANSLATED_TO_EXTERNAL")),
        (Some("EXTERNAL_TABLE"), Some("TRUE"))
    );
}

#[test]
fn get_table_declares_no_capability() {
    let (_server, mut client) = start(Options::default());
    client.create(
        &with_parameters(table("log", &[]), &[("transactional", "true"), ("transactional_properties", "insert_only")]),
        &[],
    );
    assert_eq!(client.throws("get_table", record! { dbname: DB, tbl_name: "log" }), "MetaException");
    let capabilities = record! { values: vec!["INSERT_ONLY_TABLES"] };
    client.ok("get_table_req", record! { req: record! { dbName: DB, tblName: "log", capabilities: capabilities } });
}

#[rstest]
#[case("a.*", &["a%", "a_c", "abc"], &[])]
#[case("a%", &["a%"], &["a%", "a_c", "abc"])]
#[case("a.c", &["a_c", "abc"], &[])]
#[case("a_c", &["a_c"], &["a_c", "abc"])]
fn like_has_the_wildcards_of_the_entry_point(#[case] pattern: &str, #[case] legacy: &[&str], #[case] modern: &[&str]) {
    let (_server, mut client) = start(Options::default());
    client.create(&table("words", &["p string"]), &["abc", "a_c", "a%", "xyz"]);
    let filter = format!("p like '{pattern}'");
    assert_eq!(
        values(&client.ok("get_partitions_by_filter", record! { db_name: DB, tbl_name: "words", filter: &filter })),
        legacy
    );
    let request = record! { dbName: DB, tblName: "words", filter: filter };
    assert_eq!(values(&client.ok("get_partitions_by_filter_req", record! { req: request })), modern);
}

#[rstest]
fn an_insert_event_is_logged_in_either_shape(#[values("2.3", "3.1", "4.2")] release: &str) {
    let (server, mut writer) = start(Options::default());
    writer.create(&table("orders", &["day string"]), &["mon"]);
    let mut client = Client::new(server.address(), release);
    let last = client.get("get_current_notificationEventId", Record::default()).int("eventId").unwrap();
    let data = record! { insertData: record! { filesAdded: vec!["file:/a"] } };
    let request = record! { successful: true, data: data, dbName: DB, tableName: "orders", partitionVals: vec!["mon"] };
    client.ok("fire_listener_event", record! { rqst: request });

    let reply = client.get("get_next_notification", record! { rqst: record! { lastEvent: last } });
    let [event] = Vec::from_iter(reply.records("events"))[..] else { panic!("{reply:?}") };
    assert_eq!(event.text("eventType"), Some("INSERT"));
    let message: serde_json::Value = serde_json::from_str(event.text("message").unwrap()).unwrap();
    assert_eq!(message["files"][0], "file:/a");
    let partition: serde_json::Value = serde_json::from_str(message["ptnObjJson"].as_str().unwrap()).unwrap();
    assert_eq!(partition["1"]["lst"], serde_json::json!(["str", 1, "mon"]));
}

#[test]
fn an_old_client_can_read_the_timestamp_statistics_of_a_new_one() {
    let (server, mut client) = start(Options::default());
    client.create(&table("orders", &[]), &[]);
    let figures = record! { lowValue: record! { secondsSinceEpoch: 5 }, numNulls: 1, numDVs: 2 };
    let object = record! { colName: "at", colType: "timestamp", statsData: record! { timestampStats: figures } };
    let statistics =
        record! { statsDesc: record! { isTblLevel: true, dbName: DB, tableName: "orders" }, statsObj: vec![&object] };
    client.ok("update_table_column_statistics", record! { stats_obj: statistics });

    let request = record! { dbName: DB, tblName: "orders", colNames: vec!["at"] };
    let read = |release, request: Record| {
        Client::new(server.address(), release).call("get_table_statistics_req", record! { request: request })
    };
    let answer = |object: Record| Reply::Success(Some(record! { tableStats: vec![object] }.into()));
    assert_eq!(read("4.2", request.clone().with("engine", "hive")), answer(object.clone()));
    let as_long = record! { longStats: record! { lowValue: 5, numNulls: 1, numDVs: 2 } };
    assert_eq!(read("2.3", request), answer(object.with("statsData", as_long)));
}
