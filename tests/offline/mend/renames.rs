use rstest::rstest;

use super::locations::{self, database};
use super::*;

const TRANSLATED: [(&str, &str); 2] = [("EXTERNAL", "TRUE"), ("TRANSLATED_TO_EXTERNAL", "TRUE")];

/// The table `a`, directly in its database.
fn stored(name: &str) -> Record {
    let location = format!("{}/a", database(name).text("locationUri").unwrap());
    record! { tableName: "a", dbName: name, sd: record! { location: location }, tableType: "MANAGED_TABLE" }
}

fn holding(table: &Record) -> Bridged {
    let table = table.clone();
    Bridged::to(move |method, args| match method {
        "get_table_req" => ok(record! { table: &table }),
        _ => locations::hive(method, args),
    })
}

fn rename(table: &Record, database: &str) -> Record {
    let renamed = table.clone().with("tableName", "b").with("dbName", database);
    record! { dbname: table.text("dbName").unwrap(), tbl_name: "a", new_tbl: renamed }
}

#[rstest]
#[case("own", "own", true)]
#[case("own", "usual", true)]
#[case("usual", "own", true)]
#[case("split", "split", true)]
#[case("respelt", "respelt", true)]
#[case("usual", "default", false)]
#[case("pinned", "pinned", false)]
#[case("pinned", "usual", false)]
fn a_rename_that_would_misplace_the_folder_is_refused(#[case] from: &str, #[case] to: &str, #[case] is_refused: bool) {
    let mut bridged = holding(&stored(from));
    let reply = bridged.call("alter_table_with_environment_context", rename(&stored(from), to));
    if is_refused { bridged.assert_refused(&reply, Mend::RenameInOwnLocation) } else { bridged.assert_passed_on() }
}

#[test]
fn trinos_form_is_refused_too_and_hive_4s_is_not() {
    let table = stored("own");
    let args = record! { req: record! { dbName: "own", tableName: "a", table: table.clone().with("tableName", "b") } };
    let mut trino = holding(&table);
    let reply = trino.call("alter_table_req", args.clone());
    trino.assert_refused(&reply, Mend::RenameInOwnLocation);
    let mut hive = holding(&table).of_hive_4();
    hive.call("alter_table_req", args);
    hive.assert_passed_on();
}

#[test]
fn what_no_release_moves_is_passed_on() {
    let table = stored("own");
    let external = table.clone().with("parameters", Data::map([("EXTERNAL", "TRUE"), ("table_type", "ICEBERG")]));
    let elsewhere = table.clone().with("sd", record! { location: "/elsewhere/a" });
    for table in [&external, &elsewhere, &table.clone().with("tableType", "VIRTUAL_VIEW")] {
        let mut bridged = holding(table);
        bridged.call("alter_table", rename(table, "own"));
        bridged.assert_passed_on();
    }
    let mut bridged = holding(&table);
    bridged.call("alter_table", rename(&elsewhere, "own"));
    bridged.assert_passed_on();
    bridged.call("alter_table", record! { dbname: "@hive#OWN", tbl_name: "A", new_tbl: &table });
    assert_eq!(bridged.server.calls.len(), 1);
}

#[rstest]
#[case::untold(None, "usual", true)]
#[case::untold_and_not_needed(None, "pinned", false)]
#[case::on_another_scheme(Some("webhdfs://nn/warehouse"), "usual", true)]
#[case::on_an_unknown_file_system(Some("/moved"), "usual", true)]
#[case::qualified(Some("hdfs://nn/warehouse"), "usual", false)]
fn a_rename_passes_only_if_the_warehouse_is_known_to_fit(
    #[case] warehouse: Option<&'static str>,
    #[case] database: &str,
    #[case] is_refused: bool,
) {
    let mut bridged = holding(&stored(database)).with_warehouse(warehouse);
    let reply = bridged.call("alter_table", rename(&stored(database), database));
    if is_refused { bridged.assert_refused(&reply, Mend::RenameInOwnLocation) } else { bridged.assert_passed_on() }
}

fn with_path(mut table: Record, location: &str, path: &str) -> Record {
    table.set("sd", record! { location: location, serdeInfo: record! { parameters: Data::map([("path", path)]) } });
    table
}

#[rstest]
#[case::both_move("/warehouse/usual.db/a", "hdfs", "/warehouse/usual.db/b", false)]
#[case::folder_moves_alone("/warehouse/usual.db/a", "hdfs", "/warehouse/usual.db/a", true)]
#[case::neither_moves("/elsewhere/a", "hdfs", "/elsewhere/a", false)]
#[case::path_moves_alone("/elsewhere/a", "hdfs", "/warehouse/usual.db/b", true)]
#[case::sent_back_in_another_spelling("/warehouse/usual.db/a", "webhdfs", "/warehouse/usual.db/b", true)]
fn sparks_path_has_to_follow_a_managed_table_on_any_listener(
    #[case] folder: &str,
    #[case] sent_scheme: &str,
    #[case] path: &str,
    #[case] is_refused: bool,
) {
    let table = with_path(stored("usual"), &format!("hdfs://nn{folder}"), &format!("hdfs://nn{folder}"));
    let sent = with_path(stored("usual"), &format!("{sent_scheme}://nn{folder}"), &format!("hdfs://nn{path}"));
    for mut bridged in [holding(&table), holding(&table).of_hive_4()] {
        let reply = bridged.call("alter_table", rename(&sent, "usual"));
        if is_refused { bridged.assert_refused(&reply, Mend::RenameInOwnLocation) } else { bridged.assert_passed_on() }
    }
}

#[test]
fn a_rename_of_a_missing_table_fails_without_being_sent() {
    let mut bridged = Bridged::to(|_, _| missing());
    let reply = bridged.call("alter_table", rename(&stored("own"), "own"));
    assert_eq!(
        (reply, bridged.sent("alter_table")),
        (Reply::exception("InvalidOperationException", "not found"), vec![])
    );
}

#[test]
fn the_user_can_let_it_through() {
    let args = rename(&stored("own"), "own");
    let mut bridged = holding(&stored("own")).with_policy(Policy { allows_data_loss: true, ..Policy::default() });
    assert!(bridged.call("alter_table", args.clone()).is_success());
    assert_eq!(bridged.sent("alter_table"), [args]);
    assert!(matches!(bridged.outcomes()[..], [(Mend::RenameInOwnLocation, Outcome::LetThrough(_))]));
}

#[rstest]
#[case::folder_moves_alone(true, Some("a"), true)]
#[case::path_moves_alone(false, Some("b"), true)]
#[case::the_new_folder_may_get_a_suffix(true, Some("b"), true)]
#[case::the_folder_keeps_a_name_that_is_free_again(false, Some("a"), true)]
#[case::not_of_spark(true, None, false)]
fn a_translated_table_stays_where_spark_reads_it(
    #[case] has_mark: bool,
    #[case] path: Option<&str>,
    #[case] is_refused: bool,
) {
    let translated = stored("usual").with("parameters", Data::map(TRANSLATED));
    let mut sent = if has_mark { translated.clone() } else { stored("usual") };
    let parameters = Data::map(path.map(|folder| ("path", format!("{WAREHOUSE}/usual.db/{folder}"))));
    sent.record_mut("sd").unwrap().set("serdeInfo", record! { parameters: parameters });
    let mut bridged = holding(&translated);
    let reply = bridged.call("alter_table", rename(&sent, "usual"));
    if is_refused { bridged.assert_refused(&reply, Mend::RenameKeepsFolder) } else { bridged.assert_passed_on() }
}
