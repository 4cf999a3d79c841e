use std::collections::BTreeSet;

use hms_compat::protocol::idl::diff::{Severity, diff};
use hms_compat::protocol::idl::{Idl, RELEASES};
use rstest::rstest;
use serde_json::json;

use crate::binary::compat;

fn lines(client: &Idl, server: &Idl) -> Vec<String> {
    let line = |change: hms_compat::protocol::idl::diff::Change| {
        let [before, after] = [change.before, change.after].map(|side| side.unwrap_or("nothing".into()));
        format!("{:?} {} {}: {before} -> {after}", change.severity, change.kind, change.subject)
    };
    diff(client, server).into_iter().map(line).collect()
}

#[rstest]
#[case(
    "2.3",
    "3.1",
    "Drift reused-id InsertEventRequestData field 1: required list<string> filesAdded -> bool replace"
)]
#[case("2.3", "3.1", "Break reused-id InsertEventRequestData field 2: list<string> filesAddedChecksum -> required")]
#[case("2.3", "3.1", "Break reused-id AddDynamicPartitions field 2: required string dbname -> required i64 writeid")]
#[case(
    "2.3",
    "3.1",
    "Break reused-id AddDynamicPartitions field 3: required string tablename -> required string dbname"
)]
#[case("2.3", "3.1", "Break changed-type GetOpenTxnsResponse field 2: required set<i64> open_txns -> required list")]
#[case("2.3", "3.1", "Note added-field GetOpenTxnsResponse field 4: nothing -> required binary abortedBits")]
#[case("3.1", "2.3", "Break removed-field GetOpenTxnsResponse field 4: required binary abortedBits -> nothing")]
#[case("2.3", "3.1", "Drift reused-id Table field 16: string catName -> CreationMetadata creationMetadata")]
#[case("2.3", "3.1", "Break changed-exception get_partition_names exception 1: MetaException -> NoSuchObjectException")]
#[case("2.3", "3.1", "Break removed-exception get_table_objects_by_name exception 1: MetaException -> nothing")]
#[case("2.3", "3.1", "Break removed-exception get_table_objects_by_name exception 2")]
#[case("2.3", "3.1", "Break removed-exception get_table_objects_by_name exception 3")]
#[case("3.1", "4.0.0", "Break added-field ColumnStatisticsData field 8: nothing -> TimestampColumnStatsData")]
fn reports_each_shape_that_hive_changed(#[case] client: &str, #[case] server: &str, #[case] start: &str) {
    let found = lines(Idl::release(client).unwrap(), Idl::release(server).unwrap());
    assert!(found.iter().any(|line| line.starts_with(start)), "{found:#?}");
}

#[rstest]
#[case("2.3.10", "3.1.3", [167, 220], "add_index alter_index drop_index_by_name get_index_by_name get_index_names get_indexes")]
#[case("3.1.3", "4.0.0", [220, 289], "")]
#[case("4.0.0", "4.0.1", [289, 293], "alter_dataconnector create_dataconnector drop_dataconnector get_table get_table_objects_by_name")]
#[case("4.0.1", "4.1.0", [293, 296], "")]
#[case("4.1.0", "4.2.0", [296, 297], "")]
fn reports_each_method_that_hive_removed(
    #[case] client: &str,
    #[case] server: &str,
    #[case] methods: [usize; 2],
    #[case] removed: &str,
) {
    let report = compat(["idl", "diff", client, server, "--format", "json"]).json();
    let changes = report["changes"].as_array().unwrap().iter().filter(|change| change["kind"] == "removed-method");
    assert_eq!(changes.map(|change| change["subject"].as_str().unwrap()).collect::<Vec<_>>().join(" "), removed);
    assert_eq!(json!([report["client"]["methods"], report["server"]["methods"]]), json!(methods));
}

#[test]
fn names_the_engines_that_call_a_removed_method() {
    let ran = compat(["idl", "diff", "4.0.0", "4.0.1"]);
    let who = ran.stdout.lines().find(|line| line.contains("callers of get_table,")).unwrap();
    assert!(ran.code == 1 && who.contains("spark-3.5") && !who.contains("trino"), "{ran:?}");
}

#[test]
fn a_release_does_not_differ_from_itself() {
    for idl in RELEASES.map(|release| Idl::release(release).unwrap()) {
        assert_eq!(lines(idl, idl), [""; 0]);
    }
}

#[rstest]
#[case("Table get_table(1: string dbname, 2: string tbl_name)", 0, "compatible: 0 breaks, 0 drifts")]
#[case("GetTableResult get_table(1: string dbname, 2: string tbl_name)", 1, "break changed-return: get_table result")]
#[case("void get_table(1: string dbname, 2: string tbl_name)", 1, "break changed-return: get_table result")]
#[case("Table get_table(1: string dbname, 3: string tbl_name)", 1, "the server runs the call without tbl_name")]
#[case("Table get_table(2: string dbname, 1: string tbl_name)", 1, "misreads the client's dbname as its own tbl_name")]
fn catches_a_method_that_a_fork_restored_wrongly(#[case] restored: &str, #[case] code: i32, #[case] words: &str) {
    let original = include_str!("../../idl/4.0.0.thrift");
    let signature = "Table get_table(1: string dbname, 2: string tbl_name)";
    assert!(original.contains(signature));
    let fork = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&fork, original.replace(signature, restored)).unwrap();
    let ran = compat(["idl", "diff", "4.0.0", fork.path().to_str().unwrap()]);
    assert!(ran.code == code && ran.stdout.contains(words), "{ran:?}");
}

/// `Sent` goes to the server, and `Got` comes back.
#[rstest]
#[case("struct Sent { 1: i32 a }", "struct Sent { 1: required i32 a }", Some(Severity::Break))]
#[case("struct Sent { 1: required i32 a }", "struct Sent { 1: i32 a }", Some(Severity::Note))]
#[case("struct Got { 1: required i32 a }", "struct Got { 1: optional i32 a }", Some(Severity::Break))]
#[case("struct Got { 1: i32 a }", "struct Got { 1: required i32 a }", Some(Severity::Note))]
#[case("struct Sent {}", "struct Sent { 1: required i32 a }", Some(Severity::Break))]
#[case("struct Got { 1: i32 a }", "struct Got { 1: i64 a }", Some(Severity::Drift))]
#[case("struct Got { 1: i32 a }", "struct Got {}", Some(Severity::Drift))]
#[case("struct Got { 1: i32 a }", "struct Got { 1: i32 b }", Some(Severity::Note))]
#[case("struct Got { 1: list<i32> a }", "struct Got { 1: list<string> a }", Some(Severity::Break))]
#[case("struct Got { 1: string a }", "struct Got { 1: binary a }", None)]
#[case("struct Got { 1: A a } struct A { 1: Got g }", "struct Got { 1: B a } struct B { 1: Got g }", None)]
#[case("union Sent { 1: i32 a }", "union Sent { 1: i32 a 2: i32 b }", Some(Severity::Note))]
#[case("union Sent { 1: i32 a 2: i32 b }", "union Sent { 1: i32 a }", Some(Severity::Break))]
#[case("enum Sent { A, B }", "enum Sent { B, A }", Some(Severity::Drift))]
#[case("enum Sent { A }", "enum Sent { A, B }", Some(Severity::Note))]
#[case("enum Got { A }", "enum Got { A, B }", Some(Severity::Drift))]
fn severity_depends_on_who_reads(#[case] old: &str, #[case] new: &str, #[case] severity: Option<Severity>) {
    let service = if old.contains("Sent") { "service S { void f(1: Sent s) }" } else { "service S { Got f() }" };
    let [old, new] = [old, new].map(|types| Idl::parse("x", &format!("{types} {service}")).unwrap());
    let found: BTreeSet<_> = diff(&old, &new).iter().map(|change| change.severity).collect();
    assert_eq!(found, severity.into_iter().collect());
}

#[test]
fn an_unknown_side_is_bad_input() {
    let ran = compat(["idl", "diff", "2.3", "5.0"]);
    assert!(ran.code == 2 && ran.stderr.contains("\"5.0\" is neither a file nor one of 1.2.2"), "{ran:?}");
}
