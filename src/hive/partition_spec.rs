//! The struct `PartitionSpec`: many partitions that share one storage descriptor.

use super::{Fields, Result};
use crate::protocol::idl::Record;

pub const OWN_FIELDS: [&str; 4] = ["values", "createTime", "lastAccessTime", "parameters"];
pub const NAME_FIELDS: [&str; 3] = ["catName", "dbName", "tableName"];

/// The partitions in a spec of either form. If it has both, the list counts.
pub fn flatten(spec: &Record) -> Result<Vec<Record>> {
    if let Some(list) = spec.record("partitionList") {
        return Ok(list.records("partitions").cloned().collect());
    }
    let Some(shared) = spec.record("sharedSDPartitionSpec") else { return Ok(Vec::new()) };
    let sd = shared.need_record("sd")?;
    let root = sd.need_text("location")?;
    let whole = |part: &Record| {
        let sd = sd.clone().with_some("location", part.text("relativePath").map(|path| format!("{root}{path}")));
        part.only(&OWN_FIELDS).into_iter().chain(spec.only(&NAME_FIELDS)).collect::<Record>().with("sd", sd)
    };
    Ok(shared.records("partitions").map(whole).collect())
}
