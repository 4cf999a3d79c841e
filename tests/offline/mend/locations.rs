use rstest::rstest;

use super::*;

/// `own` has a location of its own, `pinned` has it as its managed one too, and `split` has two.
pub fn database(name: &str) -> Record {
    let located = |location: &str| record! { name: name, locationUri: location, catalogName: "hive" };
    match name {
        "own" => located("hdfs://nn/teams/own"),
        "pinned" => located("hdfs://nn/teams/pinned").with("managedLocationUri", "hdfs://nn/teams/pinned/"),
        "split" => located("hdfs://nn/teams/split").with("managedLocationUri", "hdfs://other/teams/split"),
        "respelt" => located("hdfs://nn:8020/warehouse/respelt.db"),
        "default" => located(WAREHOUSE),
        _ => located(&format!("{WAREHOUSE}/{name}.db")),
    }
}

pub fn hive(method: Name, args: &Record) -> Reply {
    match method {
        "get_database_req" => ok(database(args.record("request").unwrap().text("name").unwrap())),
        "get_database" => ok(database(args.text("name").unwrap())),
        _ => DONE,
    }
}

fn table(database: &str, kind: &str, storage: Record) -> Record {
    record! { tbl: record! { tableName: "T", dbName: database, sd: storage, tableType: kind } }
}

fn created(bridged: &mut Bridged, args: Record) -> Record {
    bridged.call("create_table", args);
    bridged.sent("create_table")[0].record("tbl").unwrap().clone()
}

#[rstest]
#[case("usual", Some(""), None, &[Mend::EmptyLocationRefused])]
#[case("own", None, Some("hdfs://nn/teams/own/t"), &[Mend::TableOutsideOwnLocation])]
#[case("own", Some(""), Some("hdfs://nn/teams/own/t"), &[Mend::EmptyLocationRefused, Mend::TableOutsideOwnLocation])]
#[case("own", Some("/elsewhere"), Some("/elsewhere"), &[])]
#[case("usual", None, None, &[])]
#[case("default", None, None, &[])]
#[case("split", None, Some("hdfs://nn/teams/split/t"), &[Mend::TableOutsideOwnLocation])]
fn a_new_table_lies_where_it_used_to(
    #[case] database: &str,
    #[case] sent: Option<&str>,
    #[case] passed: Option<&str>,
    #[case] mends: &[Mend],
) {
    let args =
        table(database, "MANAGED_TABLE", sent.map(|location| record! { location: location }).unwrap_or_default());
    let mut bridged = Bridged::to(hive);
    assert_eq!(created(&mut bridged, args.clone()).record("sd").unwrap().text("location"), passed);
    bridged.assert_mended(mends);
    let mut modern = Bridged::to(hive).of_hive_4();
    modern.call("create_table", args);
    modern.assert_passed_on();
}

#[test]
fn a_view_gets_no_location() {
    let mut bridged = Bridged::to(hive).with_transformer();
    bridged.call("create_table", table("own", "VIRTUAL_VIEW", Record::default()));
    bridged.assert_passed_on();
}

#[test]
fn a_managed_table_gets_past_the_transformer() {
    let args = |kind| table("usual", kind, record! { location: "/t" });
    let mut bridged = Bridged::to(hive).with_transformer();
    let sent = created(&mut bridged, args("MANAGED_TABLE"));
    assert_eq!(sent, *args("EXTERNAL_TABLE").record("tbl").unwrap());
    bridged.assert_mended(&[Mend::ManagedBecomesExternal]);
    bridged.call("create_table", args("EXTERNAL_TABLE"));
    bridged.assert_passed_on();
    for mut other in [Bridged::to(hive), Bridged::to(hive).with_transformer().of_hive_4()] {
        other.call("create_table", args("MANAGED_TABLE"));
        other.assert_passed_on();
    }
}

#[rstest]
#[case(record! { tableName: "t" }, "MANAGED_TABLE")]
#[case(record! { tableName: "t", viewOriginalText: "" }, "MANAGED_TABLE")]
#[case(record! { tableName: "t", viewOriginalText: "SELECT 1" }, "VIRTUAL_VIEW")]
#[case(record! { tableName: "t", parameters: Data::map([("EXTERNAL", "TRUE")]) }, "EXTERNAL_TABLE")]
fn no_table_is_stored_without_a_type(#[case] table: Record, #[case] kind: &str) {
    let table = table.with("dbName", "usual");
    let mut bridged = Bridged::to(hive);
    assert_eq!(created(&mut bridged, record! { tbl: &table }).text("tableType"), Some(kind));
    bridged.call("alter_table", record! { dbname: "usual", tbl_name: "t", new_tbl: table });
    assert_eq!(bridged.sent("alter_table")[0].record("new_tbl").unwrap().text("tableType"), Some(kind));
}

#[rstest]
fn a_name_that_only_hive_4_takes_is_left_to_it(#[values("daily-orders", "../a", "a b")] name: &str) {
    let table = record! { tableName: name, dbName: "own", sd: Record::default(), tableType: "MANAGED_TABLE" };
    let mut bridged = Bridged::to(hive).with_transformer();
    bridged.call("create_table", record! { tbl: table });
    bridged.assert_passed_on();
}

#[rstest]
#[case::managed(&[], true)]
#[case::meant_to_be_external(&[("EXTERNAL", "TRUE")], false)]
fn a_server_with_two_roots_translates_only_a_table_that_owns_its_files(
    #[case] parameters: &[(&str, &str)],
    #[case] is_created: bool,
) {
    let server = |method, args: &Record| match args.record("tbl").and_then(|table| table.text("tableType")) {
        Some("EXTERNAL_TABLE") => Reply::exception("MetaException", "An external table's location should not be ..."),
        _ => hive(method, args),
    };
    let mut args = table("usual", "MANAGED_TABLE", record! { location: "/t" });
    args.record_mut("tbl").unwrap().set("parameters", Data::map(parameters.iter().copied()));
    assert_eq!(Bridged::to(server).with_transformer().call("create_table", args).is_success(), is_created);
}

#[test]
fn a_transactional_table_is_created_with_capabilities() {
    let table =
        record! { dbName: "usual", parameters: Data::map([("transactional", "true")]), tableType: "MANAGED_TABLE" };
    let mut bridged = Bridged::to(hive).with_transformer();
    assert!(bridged.call("create_table", record! { tbl: &table }).is_success());
    let request = bridged.sent("create_table_req")[0].record("request").unwrap().clone();
    assert_eq!((request.record("table"), bridged.sent("create_table")), (Some(&table), vec![]));
    assert!(request.texts("processorCapabilities").any(|capability| capability == "HIVEFULLACIDWRITE"));
}

#[test]
fn a_database_is_read_past_the_transformer() {
    let mut bridged = Bridged::to(hive).with_transformer();
    assert_eq!(bridged.call("get_database", record! { name: "own" }), ok(database("own")));
    let request = record! { name: "own", processorCapabilities: vec!["MANAGE_RAW_METADATA"], catalogName: "hive" };
    assert_eq!(bridged.sent("get_database_req"), [record! { request: request }]);
    let mut plain = Bridged::to(hive);
    plain.call("get_database", record! { name: "own" });
    plain.assert_passed_on();
}

#[test]
fn a_managed_location_is_shown_only_if_it_differs() {
    let is_shown = |mut bridged: Bridged, name| {
        bridged
            .call("get_database", record! { name: name })
            .value()
            .unwrap()
            .as_record()
            .unwrap()
            .has("managedLocationUri")
    };
    assert!(!is_shown(Bridged::to(hive), "pinned") && !is_shown(Bridged::to(hive).with_transformer(), "pinned"));
    assert!(is_shown(Bridged::to(hive), "split") && is_shown(Bridged::to(hive).of_hive_4(), "pinned"));
}

#[rstest]
#[case("s3a://bucket/own", true)]
#[case("file:/own", true)]
#[case::hive_would_own_the_folder("hdfs://nn/teams/own", false)]
#[case::on_an_unknown_file_system("/teams/own", false)]
fn a_new_database_gets_its_managed_location_in_the_same_write(#[case] location: &str, #[case] is_set: bool) {
    let sent = record! { name: "own", locationUri: location };
    let mut bridged = Bridged::to(hive);
    bridged.call("create_database", record! { database: &sent });
    let passed = if is_set { sent.with("managedLocationUri", location) } else { sent };
    assert_eq!(bridged.sent("create_database"), [record! { database: passed }]);
}

#[test]
fn a_database_whose_folder_exists_is_created_as_it_was_sent() {
    let mut bridged = Bridged::to(|method, args| match args.record("database") {
        Some(sent) if sent.has("managedLocationUri") => Reply::exception("MetaException", "Unable to create"),
        _ => hive(method, args),
    });
    let args = record! { database: record! { name: "own", locationUri: "file:/own" } };
    assert!(bridged.call("create_database", args.clone()).is_success());
    assert_eq!(bridged.sent("create_database").last(), Some(&args));
}

#[rstest]
#[case("pinned", "/moved", true)]
#[case("usual", "/moved", true)]
#[case("split", "/moved", false)]
#[case("own", "/teams/own", false)]
#[case("own", "/warehouse/own.db", false)]
fn the_managed_location_follows_a_move(#[case] name: &str, #[case] location: &str, #[case] follows: bool) {
    let mut bridged = Bridged::to(hive);
    bridged.call("alter_database", record! { dbname: name, db: record! { name: name, locationUri: location } });
    let sent = bridged.sent("alter_database").remove(0);
    assert_eq!(sent.record("db").unwrap().text("managedLocationUri"), follows.then_some(location));
}
