//! Which fields of its tables a listing gets. The values are those of Hive 4.2.0.

use hms_compat::protocol::idl::{Data, Record, Reply};
use hms_compat::{Options, record};
use rstest::rstest;

use super::{DB, start, table};

/// The whole view, and the answer to `spec`.
fn load(spec: Record) -> (Record, Reply) {
    let (_server, mut client) = start(Options::default());
    let mut view = table("v", &[]).with("tableType", "VIRTUAL_VIEW").with("owner", "ana");
    view = view.with("viewOriginalText", "select 1").with("viewExpandedText", "select `1`");
    view.record_mut("sd").unwrap().set("serdeInfo", record! { name: "plain", serializationLib: "Lazy" });
    client.create(&view, &[]);
    let request = record! { dbName: DB, tblNames: vec!["v"], projectionSpec: spec };
    (client.table("v"), client.call("get_table_objects_by_name_req", record! { req: request }))
}

fn fields(paths: &[&str]) -> Record {
    record! { fieldList: Data::list(paths.iter().copied()) }
}

fn only_table(reply: &Reply) -> &Record {
    reply.value().unwrap().as_record().unwrap().records("tables").next().unwrap()
}

#[rstest]
#[case(&["tableName"], record! { tableName: "v" })]
#[case(&["dbName", "owner"], record! { dbName: DB, owner: "ana" })]
#[case(&["viewOriginalText"], record! { tableType: "VIRTUAL_VIEW" })]
#[case(&["viewExpandedText"], record! {})]
#[case(&["viewExpandedText", "tableType"], record! { tableType: "VIRTUAL_VIEW", viewExpandedText: "select `1`" })]
#[case(&["sd.serdeInfo.name"], record! { sd: record! {
    compressed: false, numBuckets: 1, serdeInfo: record! { name: "plain" }, skewedInfo: record! {},
    storedAsSubDirectories: false,
} })]
fn single_values_are_laid_over_a_blank_table(#[case] paths: &[&str], #[case] shown: Record) {
    let blank = record! {
        createTime: 0, lastAccessTime: 0, retention: 0, tableType: "MANAGED_TABLE", rewriteEnabled: false,
        ownerType: "USER", writeId: 0, id: 0,
    };
    let expected = shown.into_iter().fold(blank, |table, (field, value)| table.with(field, value));
    let (_, reply) = load(fields(paths));
    let sorted = |table: &Record| std::collections::BTreeMap::from_iter(table.clone());
    assert_eq!(sorted(only_table(&reply)), sorted(&expected));
}

#[rstest]
#[case(record! {})]
#[case(fields(&[]))]
#[case(fields(&["tableName", "sd.cols.name"]))]
#[case(fields(&["parameters"]).with("includeParamKeyPattern", "none"))]
#[case(fields(&[]).with("excludeParamKeyPattern", "%"))]
fn a_list_or_a_map_brings_the_whole_table(#[case] spec: Record) {
    let (whole, reply) = load(spec);
    assert_eq!(only_table(&reply), &whole);
}

#[rstest]
#[case(fields(&["sd"]), "MetaException")]
#[case(fields(&["sd.cols"]), "MetaException")]
#[case(fields(&["catName"]), "MetaException")]
#[case(fields(&["parameters", "tablename"]), "MetaException")]
#[case(fields(&[""]), "MetaException")]
#[case(record! { includeParamKeyPattern: "a%" }, "InvalidOperationException")]
#[case(record! { excludeParamKeyPattern: "a%" }, "InvalidOperationException")]
fn other_fields_and_patterns_alone_are_refused(#[case] spec: Record, #[case] exception: &str) {
    let (_, reply) = load(spec);
    assert!(matches!(reply, Reply::Exception(name, _) if name == exception), "{reply}");
}

#[rstest]
#[case("*", "*der*", Some(2))]
#[case("sal*", "orders|none", Some(1))]
#[case(DB, "none", Some(0))]
#[case("sal*", "none", None)]
#[case("sale", "*", None)]
fn the_database_may_be_a_pattern_too(#[case] database: &str, #[case] tables: &str, #[case] found: Option<usize>) {
    let (_server, mut client) = start(Options::default());
    for table in [table("orders", &[]), table("people", &[]), table("borders", &[]).with("dbName", "default")] {
        client.create(&table, &[]);
    }
    let request = record! { dbName: database, tablesPattern: tables, projectionSpec: fields(&["tableName"]) };
    let reply = client.call("get_table_objects_by_name_req", record! { req: request });
    assert_eq!(reply.value().map(|value| value.as_record().unwrap().items("tables").len()), found, "{reply}");
}
