use rstest::rstest;

use super::*;

const MEND: Mend = Mend::PurgeDeletesExternalFiles;

/// The name tells the parameters. Those that start with `inside` lie in the database's folder.
fn table(name: &str) -> Record {
    let parameters: &[_] = match name {
        "kept" => &[("EXTERNAL", "TRUE"), ("external.table.purge", "false")],
        "translated" => &[("EXTERNAL", "TRUE"), ("external.table.purge", "TRUE"), ("TRANSLATED_TO_EXTERNAL", "TRUE")],
        "managed" => &[("external.table.purge", "true")],
        _ => &[("EXTERNAL", "TRUE"), ("external.table.purge", "True")],
    };
    let folder = if name.starts_with("inside") { "hdfs://nn/teams/own" } else { "s3a://nn/teams/own" };
    let keys = Data::list((name == "inside_with_keys").then(|| record! { name: "day" }));
    let sd = record! { location: format!("{folder}/{name}") };
    record! { tableName: name, sd: sd, partitionKeys: keys, parameters: Data::map(parameters.iter().copied()) }
}

fn hive(method: Name, args: &Record) -> Reply {
    let request = args.record("req").unwrap_or(args);
    match (method, request.text("tblName")) {
        ("get_table_req", Some("gone")) => missing(),
        ("get_table_req", Some("secret")) => Reply::exception("MetaException", "denied"),
        ("get_table_req", Some(name)) => ok(record! { table: table(name) }),
        ("get_table_objects_by_name_req", _) => {
            ok(record! { tables: Data::list(request.texts("tblNames").map(table)) })
        }
        _ => locations::hive(method, args),
    }
}

fn args(method: &str, table: &str, deletes: bool) -> Record {
    let request = record! { dbName: "d", tblName: table, deleteData: deletes };
    match method {
        "drop_partitions_req" => record! { req: request },
        "drop_partition_req" => record! { dropPartitionReq: request },
        "drop_table_req" => record! { dropTableReq: record! { dbName: "d", tableName: table, deleteData: deletes } },
        _ if method.starts_with("drop_table") => record! { dbname: "@lake#d", name: table, deleteData: deletes },
        _ => record! { db_name: "d", tbl_name: table, deleteData: deletes },
    }
}

#[test]
fn each_method_deletes_only_the_files_that_a_table_owns() {
    let drops = |name: &&&str| name.starts_with("drop_table") || name.starts_with("drop_partition");
    let methods: Vec<_> = Idl::release("4.2").unwrap().methods.keys().filter(drops).collect();
    assert_eq!(methods.len(), 9);
    for method in methods {
        let mut bridged = Bridged::to(hive);
        // The parameter may be set on `kept` at any moment.
        for (table, mends) in [("purged", &[MEND][..]), ("kept", &[])] {
            bridged.call(method, args(method, table, true));
            assert_eq!(bridged.sent(method), [args(method, table, false)]);
            bridged.assert_mended(mends);
        }
        for table in ["translated", "managed"] {
            bridged.call(method, args(method, table, true));
            bridged.assert_passed_on();
        }
        assert_eq!((bridged.call(method, args(method, "gone", true)), bridged.sent(method)), (missing(), vec![]));
        for mut other in [Bridged::to(hive).of_hive_4(), Bridged::to(hive).without(MEND)] {
            other.call(method, args(method, "purged", true));
            other.assert_passed_on();
        }
    }
}

#[test]
fn no_earlier_call_turns_the_guard_off() {
    let mut bridged = Bridged::to(hive);
    bridged.call("get_table_req", record! { req: record! { dbName: "d", tblName: "t", id: -1, engine: "hive" } });
    bridged.call("get_database_req", record! { request: record! { name: "own" } });
    bridged.call("drop_table", args("drop_table", "purged", true));
    bridged.assert_mended(&[MEND]);
}

#[test]
fn a_drop_that_cannot_be_checked_is_refused() {
    let mut bridged = Bridged::to(hive);
    let reply = bridged.call("drop_table", args("drop_table", "secret", true));
    bridged.assert_refused(&reply, MEND);
    assert_eq!(bridged.sent("get_table_req")[0].record("req").unwrap().text("catName"), Some("lake"));
    bridged.call("drop_table", args("drop_table", "secret", false));
    bridged.assert_passed_on();
}

fn holding(tables: &'static [&'static str]) -> Bridged {
    Bridged::to(|method, args| if method == "get_all_tables" { ok(tables.to_vec()) } else { hive(method, args) })
}

#[rstest]
#[case(&["kept", "translated", "managed", "inside"], false)]
#[case(&["kept", "purged"], true)]
#[case(&["inside_with_keys"], true)]
fn a_cascade_is_refused_if_it_would_purge_what_earlier_releases_keep(
    #[case] tables: &'static [&'static str],
    #[case] is_refused: bool,
) {
    let fields = record! { name: "own", deleteData: true, cascade: true };
    for (method, args) in [("drop_database", fields.clone()), ("drop_database_req", record! { req: fields })] {
        let mut bridged = holding(tables);
        let reply = bridged.call(method, args);
        if is_refused { bridged.assert_refused(&reply, MEND) } else { assert!(reply.is_success()) }
    }
}

#[rstest]
fn a_database_goes_without_the_folder_for_its_managed_tables(#[values(true, false)] cascade: bool) {
    let fields =
        record! { name: "own", catalogName: "hive", ignoreUnknownDb: false, deleteData: true, cascade: cascade };
    let sparing = record! { req: fields.clone().with("deleteManagedDir", false) };
    let legacy = record! { name: "own", deleteData: true, cascade: cascade };
    let mut bridged = holding(&[]);
    for (method, args) in [("drop_database", legacy.clone()), ("drop_database_req", record! { req: fields })] {
        assert!(bridged.call(method, args).is_success());
        assert_eq!(bridged.sent("drop_database_req"), std::slice::from_ref(&sparing));
    }
    bridged.call("drop_database", legacy.clone().with("deleteData", false));
    bridged.assert_passed_on();
    let mut hive_4 = holding(&[]).of_hive_4();
    hive_4.call("drop_database", legacy);
    hive_4.assert_passed_on();
}
