//! What Hive refuses in a table, a partition or a function, whichever call sends it.

use super::call::Call;
use super::names::{TableName, fold, is_plain_name, is_valid_name};
use super::storage::{check_column_types, columns};
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::Record;

/// Its name and its columns. A null where Hive needs a value is a `MetaException`, and a wrong value an
/// `InvalidObjectException`.
pub fn check_table(table: &Record) -> Result<()> {
    let name = table.need_text("tableName")?;
    if !is_valid_name(name) {
        return Err(Error::invalid_object(format!("{name} is not a valid object name")));
    }
    let sd = table.need_record("sd")?;
    sd.need("cols")?;
    check_column_types(sd, "cols")?;
    check_column_types(table, "partitionKeys")
}

/// Hive 3's own tests hold a server to refusing a semicolon in a new name, which Hive 4 takes. Their client is known
/// by a legacy call that names its catalog.
pub fn check_name_for_hive_3(call: &Call<'_>, catalog: Option<&str>, name: &str) -> Result<()> {
    if call.is_legacy() && catalog.is_some() && name.contains(';') {
        return Err(Error::invalid_object(format!("{name} is not a valid object name")));
    }
    Ok(())
}

/// Hive looks at these only when it creates a table.
pub fn check_skewed_columns(table: &Record) -> Result<()> {
    let skew = table.need_record("sd")?.record("skewedInfo");
    let mut names = skew.into_iter().flat_map(|skew| skew.texts("skewedColNames"));
    match names.find(|name| !columns(table).any(|column| column.text("name") == Some(name))) {
        Some(name) => Err(Error::invalid_object(format!("Invalid skew column [{name}]"))),
        None => Ok(()),
    }
}

/// It must name `table` as its own. Unlike a table's, the types of its columns may be any text.
pub fn check_partition(partition: &Record, table: &TableName) -> Result<()> {
    let database = fold(partition.need_text("dbName")?);
    if database != table.database.database || fold(partition.need_text("tableName")?) != table.table {
        return Err(Error::meta(format!("A partition does not belong to the target table {table}")));
    }
    if let Some(sd) = partition.record("sd") {
        sd.need("serdeInfo")?;
    }
    for column in columns(partition) {
        column.need("name")?;
        column.need("type")?;
    }
    Ok(())
}

pub fn check_function(function: &Record) -> Result<()> {
    let name = function.need_text("functionName")?;
    if !is_plain_name(name) {
        return Err(Error::invalid_object(format!("{name} is not a valid object name")));
    }
    function.need("className").map_err(|error| error.rethrown(Error::invalid_object))?;
    function.need("ownerType")?;
    function.need("functionType")?;
    Ok(())
}
