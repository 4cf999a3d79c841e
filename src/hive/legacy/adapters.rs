use super::Adapter;
use crate::hive::partition_spec::flatten;
use crate::hive::{Fields, Result};
use crate::protocol::idl::{Data, Name, Record};
use crate::record;

const fn adapt(legacy: Name, modern: Name, fields: &'static [Name]) -> Adapter {
    Adapter::new(legacy, modern, fields)
}

const CREATE_TABLE: &[Name] = &["table", "envContext"];
const CREATE_CONSTRAINED: &[Name] = &[
    "table",
    "primaryKeys",
    "foreignKeys",
    "uniqueConstraints",
    "notNullConstraints",
    "defaultConstraints",
    "checkConstraints",
];
const ALTER_TABLE: &[Name] = &["dbName", "tableName", "table", "environmentContext"];
const DROP_TABLE: &[Name] = &["dbName", "tableName", "deleteData", "envContext"];
const SCHEMA: &[Name] = &["dbName", "tblName", "envContext"];
const ADD: &[Name] = &["parts", "environmentContext"];
const APPEND: &[Name] = &["dbName", "tableName", "partVals", "environmentContext"];
const APPEND_NAMED: &[Name] = &["dbName", "tableName", "name", "environmentContext"];
const ALTER: &[Name] = &["dbName", "tableName", "partitions", "environmentContext"];
const DROP: &[Name] = &["dbName", "tblName", "partVals", "deleteData", "environmentContext"];
const DROP_NAMED: &[Name] = &["dbName", "tblName", "partName", "deleteData", "environmentContext"];
const LIST: &[Name] = &["dbName", "tblName", "maxParts", "userName", "groupNames"];
const LIST_MATCHING: &[Name] = &["dbName", "tblName", "partVals", "maxParts", "userName", "groupNames"];

#[rustfmt::skip]
pub const ADAPTERS: &[Adapter] = &[
    adapt("create_database", "create_database_req", &["database"]).amended(spread_database),
    adapt("get_database", "get_database_req", &["name"]),
    adapt("alter_database", "alter_database_req", &["oldDbName", "newDb"]),
    adapt("drop_database", "drop_database_req", &["name", "deleteData", "cascade"]),

    adapt("create_table", "create_table_req", CREATE_TABLE),
    adapt("create_table_with_environment_context", "create_table_req", CREATE_TABLE),
    adapt("create_table_with_constraints", "create_table_req", CREATE_CONSTRAINED),
    adapt("get_table", "get_table_req", &["dbName", "tblName"]).returning("table"),
    adapt("get_table_objects_by_name", "get_table_objects_by_name_req", &["dbName", "tblNames"]).returning("tables"),
    adapt("get_fields", "get_fields_req", SCHEMA).returning("fields"),
    adapt("get_fields_with_environment_context", "get_fields_req", SCHEMA).returning("fields"),
    adapt("get_schema", "get_schema_req", SCHEMA).returning("fields"),
    adapt("get_schema_with_environment_context", "get_schema_req", SCHEMA).returning("fields"),
    adapt("alter_table", "alter_table_req", ALTER_TABLE),
    adapt("alter_table_with_environment_context", "alter_table_req", ALTER_TABLE),
    adapt("alter_table_with_cascade", "alter_table_req", ALTER_TABLE).amended(cascade_in_context),
    adapt("truncate_table", "truncate_table_req", &["dbName", "tableName", "partNames"]),
    adapt("drop_table", "drop_table_req", DROP_TABLE),
    adapt("drop_table_with_environment_context", "drop_table_req", DROP_TABLE),

    adapt("add_partition", "add_partitions_req", ADD).amended(add_one).returning("partitions").converted(first),
    adapt("add_partition_with_environment_context", "add_partitions_req", ADD)
        .amended(add_one).returning("partitions").converted(first),
    adapt("add_partitions", "add_partitions_req", ADD).amended(add_many).returning("partitions").converted(count),
    adapt("add_partitions_pspec", "add_partitions_req", ADD).amended(add_specs).returning("partitions").converted(count),
    adapt("append_partition", "append_partition_req", APPEND),
    adapt("append_partition_with_environment_context", "append_partition_req", APPEND),
    adapt("append_partition_by_name", "append_partition_req", APPEND_NAMED),
    adapt("append_partition_by_name_with_environment_context", "append_partition_req", APPEND_NAMED),
    adapt("get_partition", "get_partition_req", &["dbName", "tblName", "partVals"]).returning("partition"),
    adapt("get_partitions", "get_partitions_req", LIST).returning("partitions"),
    adapt("get_partitions_with_auth", "get_partitions_ps_with_auth_req", LIST).returning("partitions"),
    adapt("get_partitions_ps", "get_partitions_ps_with_auth_req", LIST_MATCHING).returning("partitions"),
    adapt("get_partitions_ps_with_auth", "get_partitions_ps_with_auth_req", LIST_MATCHING).returning("partitions"),
    adapt("get_partitions_by_names", "get_partitions_by_names_req", &["db_name", "tbl_name", "names"]).returning("partitions"),
    adapt("get_partitions_by_filter", "get_partitions_by_filter_req", &["dbName", "tblName", "filter", "maxParts"]),
    adapt("get_partition_names", "fetch_partition_names_req", LIST),
    adapt("get_partition_names_ps", "get_partition_names_ps_req", &["dbName", "tblName", "partValues", "maxParts"])
        .returning("names"),
    adapt("alter_partition", "alter_partitions_req", ALTER).amended(alter_one),
    adapt("alter_partition_with_environment_context", "alter_partitions_req", ALTER).amended(alter_one),
    adapt("alter_partitions", "alter_partitions_req", ALTER),
    adapt("alter_partitions_with_environment_context", "alter_partitions_req", ALTER),
    adapt("rename_partition", "rename_partition_req", &["dbName", "tableName", "partVals", "newPart"]),
    adapt("drop_partition", "drop_partition_req", DROP),
    adapt("drop_partition_with_environment_context", "drop_partition_req", DROP),
    adapt("drop_partition_by_name", "drop_partition_req", DROP_NAMED),
    adapt("drop_partition_by_name_with_environment_context", "drop_partition_req", DROP_NAMED),

    adapt("update_table_column_statistics", "update_table_column_statistics_req", &["colStats"])
        .amended(update_one).returning("result"),
    adapt("update_partition_column_statistics", "update_partition_column_statistics_req", &["colStats"])
        .amended(update_one).returning("result"),
    adapt("delete_table_column_statistics", "delete_column_statistics_req", &["db_name", "tbl_name", "col_names", "engine"])
        .amended(delete_of_table),
    adapt("delete_partition_column_statistics", "delete_column_statistics_req",
        &["db_name", "tbl_name", "part_names", "col_names", "engine"]).amended(delete_of_partition),

    adapt("get_functions", "get_functions_req", &["dbName", "pattern"]).amended(names_only).returning("function_names"),
];

fn spread_database(request: &mut Record) -> Result<()> {
    let rename = |name| match name {
        "name" => "databaseName",
        "connector_name" => "dataConnectorName",
        same => same,
    };
    *request = request.need_record("database")?.iter().map(|(name, value)| (rename(name), value.clone())).collect();
    Ok(())
}

fn cascade_in_context(request: &mut Record) -> Result<()> {
    let cascade = request.flag("environmentContext");
    request.put("environmentContext", cascade.then(|| record! { properties: Data::map([("CASCADE", "true")]) }));
    Ok(())
}

/// Makes a list of one out of a field, if it is set.
fn enlist(request: &mut Record, field: Name) {
    let one = request.remove(field);
    request.put(field, one.map(|one| vec![one]));
}

fn add_one(request: &mut Record) -> Result<()> {
    enlist(request, "parts");
    add_many(request)
}

/// The first partition, or the first spec of partitions, names the table.
fn add_many(request: &mut Record) -> Result<()> {
    let first = request.need("parts")?.items().first().and_then(Data::as_record);
    let names = first.map(|first| first.only(&["catName", "dbName", "tableName"])).unwrap_or_default();
    for (name, value) in names {
        request.set(if name == "tableName" { "tblName" } else { name }, value);
    }
    request.set("needResult", true);
    Ok(())
}

fn add_specs(request: &mut Record) -> Result<()> {
    add_many(request)?;
    let lists = request.records("parts").map(flatten).collect::<Result<Vec<_>>>()?;
    request.set("parts", lists.concat());
    Ok(())
}

fn alter_one(request: &mut Record) -> Result<()> {
    enlist(request, "partitions");
    Ok(())
}

fn update_one(request: &mut Record) -> Result<()> {
    enlist(request, "colStats");
    Ok(())
}

fn delete_of_table(request: &mut Record) -> Result<()> {
    enlist(request, "col_names");
    request.set("tableLevel", true);
    Ok(())
}

fn delete_of_partition(request: &mut Record) -> Result<()> {
    request.need("part_names")?;
    enlist(request, "part_names");
    enlist(request, "col_names");
    Ok(())
}

fn names_only(request: &mut Record) -> Result<()> {
    request.set("returnNames", true);
    Ok(())
}

fn first(list: Data) -> Option<Data> {
    list.items().first().cloned()
}

fn count(list: Data) -> Option<Data> {
    Some(Data::Int(list.items().len() as i64))
}
