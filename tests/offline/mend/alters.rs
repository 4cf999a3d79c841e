use rstest::rstest;

use super::*;

fn alter(parameters: &[(&str, &str)]) -> Record {
    let table = record! { dbName: "d", tableName: "t", parameters: Data::map(parameters.iter().copied()) };
    record! { dbname: "d", tbl_name: "t", new_tbl: table.with("tableType", "MANAGED_TABLE") }
}

/// Like the transformer, it goes by the type that the table is said to have.
fn refusing_managed(message: &'static str) -> Bridged {
    Bridged::to(move |_, args| match args.record("new_tbl").unwrap().text("tableType") {
        Some("MANAGED_TABLE") => Reply::exception("MetaException", message),
        _ => DONE,
    })
}

#[rstest]
#[case("A managed table's location should be located within managed warehouse root", &[], true)]
#[case("Illegal location for managed table, it has to be within", &[], true)]
#[case("Illegal location for managed table, it has to be within", &[("transactional", "true")], false)]
#[case("Permission denied", &[], false)]
fn a_table_that_was_kept_managed_can_still_get_any_location(
    #[case] message: &'static str,
    #[case] parameters: &[(&str, &str)],
    #[case] works: bool,
) {
    assert_eq!(refusing_managed(message).call("alter_table", alter(parameters)).is_success(), works);
    assert!(!refusing_managed(message).of_hive_4().call("alter_table", alter(parameters)).is_success());
}
