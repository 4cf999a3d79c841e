//! A replay makes the client's change to what the target returned.

use hms_compat::hive::Fields;
use hms_compat::protocol::idl::{Data, Idl, Record};
use rstest::rstest;

use super::middle::Middle;
use super::workspace::{ORDERS, READ_ORDERS, Workspace};

const RENAME: &str = r#"
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: orders
      new_tbl:
        tableName: sales
        dbName: "${db}"
        tableType: MANAGED_TABLE
        partitionKeys: [{name: day, type: string}]
        parameters: {own: new}
        sd: {cols: [{name: id, type: int}, {name: total, type: double}], location: "${db.location}/orders", serdeInfo: {parameters: {}}}
"#;

const PARTITION: &str = r#"
  - {call: append_partition, args: {db_name: "${db}", tbl_name: orders, part_vals: [a]}}
  - {call: get_partitions, args: {db_name: "${db}", tbl_name: orders, max_parts: -1}}
  - call: rename_partition
    args:
      db_name: "${db}"
      tbl_name: orders
      part_vals: [a]
      new_part: {dbName: "${db}", tableName: orders, values: [b], parameters: {own: new}, sd: {cols: [], serdeInfo: {}, location: "${db.location}/orders/day=a"}}
"#;

const DATABASE: &str = r#"
  - {call: create_database, args: {database: {name: "${db}", parameters: {}}}}
  - {call: get_database, args: {name: "${db}"}}
  - {call: alter_database, args: {dbname: "${db}", db: {name: "${db}", locationUri: "${db.location}", parameters: {own: new}}}}
"#;

/// The `field` of the scenario's call of `method`, on a target whose replies to `read` have been through `change`.
fn sent(steps: &[&str], read: &'static str, change: fn(&mut Record), method: &str, field: &str) -> Record {
    fn each_object(value: &mut Data, change: fn(&mut Record)) {
        match value {
            Data::Struct(object) if !object.text("name").is_some_and(|name| name.ends_with("lease")) => change(object),
            _ => value.for_each_child_mut(|row| each_object(row, change)),
        }
    }
    let target = Middle::new(move |passing| {
        if passing.is(read) { passing.edit(|value| each_object(value, change)) } else { passing.forward() }
    });
    Workspace::with_golden(steps).run(&["--target", &target.target()]);
    let call = target.calls().into_iter().find(|call| call.header().name == method && call.header().seq > 0).unwrap();
    Idl::restored().read_args(Idl::restored().method(method).unwrap(), &call).unwrap().record(field).unwrap().clone()
}

fn add_parameter(object: &mut Record) {
    object.set_parameter("added", "by the server");
}

#[rstest]
#[case(&[ORDERS, READ_ORDERS, RENAME], "get_table", "alter_table", "new_tbl")]
#[case(&[ORDERS, PARTITION], "get_partitions", "rename_partition", "new_part")]
#[case(&[DATABASE], "get_database", "alter_database", "db")]
fn a_parameter_that_the_server_added_comes_back_beside_the_clients_own(
    #[case] steps: &[&str],
    #[case] read: &'static str,
    #[case] method: &str,
    #[case] field: &str,
) {
    let object = sent(steps, read, add_parameter, method, field);
    assert_eq!(["added", "own", "team"].map(|key| object.parameter(key)), [Some("by the server"), Some("new"), None]);
}

#[test]
fn what_the_client_left_alone_follows_the_server_and_what_it_changed_does_not() {
    let change = |table: &mut Record| {
        table.set("tableType", "EXTERNAL_TABLE");
        table.set_parameter("team", "other");
    };
    let table = sent(&[ORDERS, READ_ORDERS, RENAME], "get_table", change, "alter_table", "new_tbl");
    assert_eq!(
        (table.text("tableType"), table.text("tableName"), table.parameter("team")),
        (Some("EXTERNAL_TABLE"), Some("sales"), None)
    );
}

#[test]
fn a_location_outside_the_scratch_area_is_not_sent_back() {
    let change = |table: &mut Record| table.record_mut("sd").unwrap().set("location", "file:/data/production");
    let table = sent(&[ORDERS, READ_ORDERS, RENAME], "get_table", change, "alter_table", "new_tbl");
    assert!(table.record("sd").unwrap().text("location").unwrap().ends_with(".db/orders"));
}

#[rstest]
#[case(|table: &mut Record| table.set("tableType", "EXTERNAL_TABLE"), "/orders")]
#[case(add_parameter, "/sales")]
fn spark_changes_its_path_in_a_rename_only_if_it_has_read_a_managed_table(
    #[case] change: fn(&mut Record),
    #[case] end: &str,
) {
    let with_path = |steps: &str, name| {
        steps.replace(
            "serdeInfo: {parameters: {}}",
            &format!("serdeInfo: {{parameters: {{path: '${{db.location}}/{name}'}}}}"),
        )
    };
    let table = sent(
        &[&with_path(ORDERS, "orders"), READ_ORDERS, &with_path(RENAME, "sales")],
        "get_table",
        change,
        "alter_table",
        "new_tbl",
    );
    assert!(table.record("sd").unwrap().record("serdeInfo").unwrap().parameter("path").unwrap().ends_with(end));
}
