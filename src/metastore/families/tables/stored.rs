//! Where a table lies, and what Hive makes of it when it stores it.

use crate::hive::table_kind::{EXTERNAL, MANAGED, VIEW, is_external};
use crate::hive::{Fields, Result};
use crate::metastore::common::names::TableName;
use crate::metastore::common::storage;
use crate::metastore::common::storage::{no_entries, no_items};
use crate::metastore::common::warehouse::{beneath, qualify};
use crate::metastore::store::Store;
use crate::protocol::idl::Record;
use crate::record;

/// The folder of `database` for such a table. Hive 4 heeds the database's own only outside the warehouse.
pub fn parent_location(store: &Store, database: &Record, table: &Record, modern: bool) -> Result<String> {
    let own = database.need_text("locationUri")?;
    let usual = store.usual_location(database.need_text("name")?);
    Ok(match database.text("managedLocationUri") {
        Some(managed) if !is_external(table) => managed.into(),
        _ if modern && is_external(table) && beneath(own, store.warehouse.root()).is_some() => qualify(&usual)?,
        _ if modern && !is_external(table) && database.text("catalogName") == Some(&store.default_catalog) => {
            qualify(&usual)?
        }
        _ => own.into(),
    })
}

/// Makes a table what Hive's database gives back.
pub fn settle(table: &mut Record, name: &TableName) -> Result<()> {
    for transient in [
        "privileges",
        "temporary",
        "colStats",
        "isStatsCompliant",
        "accessType",
        "requiredReadCapabilities",
        "requiredWriteCapabilities",
        "fileMetadata",
        "dictionary",
        "txnId",
    ] {
        table.remove(transient);
    }
    table.set("catName", &name.database.catalog);
    table.set("dbName", &name.database.database);
    table.set("tableName", &name.table);
    table.fill(record! { lastAccessTime: 0, retention: 0, partitionKeys: no_items(), parameters: no_entries(), rewriteEnabled: false, ownerType: "USER" });
    match table.text("tableType") {
        None if table.has("viewOriginalText") => table.set("tableType", VIEW),
        None | Some(MANAGED | EXTERNAL) => table.set("tableType", if is_external(table) { EXTERNAL } else { MANAGED }),
        Some(_) => {}
    }
    storage::fold_each(table, "partitionKeys", "name");
    storage::settle_descriptor(table)
}
