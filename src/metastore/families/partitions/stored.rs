//! What Hive makes of a partition when it stores it.

use crate::hive::{Fields, Result};
use crate::metastore::common::names::TableName;
use crate::metastore::common::storage::{no_entries, settle_descriptor};
use crate::protocol::idl::Record;
use crate::record;

/// Makes a partition what Hive's database gives back.
pub fn settle(partition: &mut Record, table: &TableName) -> Result<()> {
    for transient in ["privileges", "isStatsCompliant", "colStats", "fileMetadata"] {
        partition.remove(transient);
    }
    partition.set("catName", &table.database.catalog);
    partition.set("dbName", &table.database.database);
    partition.set("tableName", &table.table);

    partition.fill(record! { createTime: 0, lastAccessTime: 0, parameters: no_entries() });
    settle_descriptor(partition)
}
