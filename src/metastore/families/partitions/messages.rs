//! The messages of events about partitions.

use serde_json::Value;

use crate::metastore::store::message::Message;
use crate::protocol::idl::{Data, Record};

pub fn key_values(table: &Record, partition: &Record) -> Value {
    let keys = table.records("partitionKeys").map(|key| key.text("name").unwrap_or_default());
    keys.zip(partition.items("values").iter().map(Data::as_text)).collect()
}

/// The message of an event about partitions that came or went.
pub fn listed<'a>(table: &Record, partitions: impl IntoIterator<Item = &'a Record>) -> Message {
    Message::about_table(table)
        .with("partitions", Value::from_iter(partitions.into_iter().map(|partition| key_values(table, partition))))
}

/// The message of an `ALTER_PARTITION` event.
pub fn altered(table: &Record, before: Record, after: Record) -> Message {
    let message =
        Message::about_table(table).with("keyValues", key_values(table, &before)).with("isTruncateOp", "false");
    message.object("partitionObjBeforeJson", "Partition", before).object("partitionObjAfterJson", "Partition", after)
}
