//! The fields of tables that a listing asks for.

use crate::hive::fields::project;
use crate::hive::table_kind::{MANAGED, is_view};
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::Record;
use crate::record;

/// Each is a column of the backing database.
#[rustfmt::skip]
const SINGLE: &[&str] = &[
    "id", "tableName", "dbName", "owner", "ownerType", "createTime", "lastAccessTime", "retention", "tableType",
    "viewOriginalText", "viewExpandedText", "rewriteEnabled", "writeId",
    "sd.location", "sd.inputFormat", "sd.outputFormat", "sd.compressed", "sd.numBuckets", "sd.storedAsSubDirectories",
    "sd.serdeInfo.name", "sd.serdeInfo.serializationLib", "sd.serdeInfo.description", "sd.serdeInfo.serializerClass",
    "sd.serdeInfo.deserializerClass", "sd.serdeInfo.serdeType",
];

/// Hive cannot select these, and sends whole tables if one is asked for.
#[rustfmt::skip]
const REPEATED: &[&str] = &[
    "parameters", "values", "partitionKeys.name", "partitionKeys.type", "partitionKeys.comment",
    "sd.parameters", "sd.serdeInfo.parameters", "sd.cols.name", "sd.cols.type", "sd.cols.comment",
    "sd.bucketCols", "sd.sortCols.col", "sd.sortCols.order",
    "sd.skewedInfo.skewedColNames", "sd.skewedInfo.skewedColValues", "sd.skewedInfo.skewedColValueLocationMaps",
];

/// The paths of the fields, or none for whole tables.
pub struct Projection<'a>(Vec<&'a str>);

impl<'a> Projection<'a> {
    pub fn of(request: &'a Record) -> Result<Self> {
        let Some(spec) = request.record("projectionSpec") else { return Ok(Self(Vec::new())) };
        // Beside a list of fields, Hive ignores the patterns.
        if !spec.has("fieldList") && (spec.has("includeParamKeyPattern") || spec.has("excludeParamKeyPattern")) {
            return Err(Error::invalid_operation("The parameters of tables cannot be selected by a pattern"));
        }
        let paths = Vec::from_iter(spec.texts("fieldList"));
        if let Some(unknown) = paths.iter().find(|path| !SINGLE.contains(path) && !REPEATED.contains(path)) {
            return Err(Error::meta(format!("Invalid table fields in the projection spec[{unknown}]")));
        }
        Ok(Self(if paths.iter().all(|path| SINGLE.contains(path)) { paths } else { Vec::new() }))
    }

    /// Hive reads the fields into a blank table, whose other fields show through.
    pub fn apply(&self, table: Record) -> Result<Record> {
        if self.0.is_empty() {
            return Ok(table);
        }
        let mut table = project(&table, "Table", &self.0)?;
        let guessed_type = if table.has("viewOriginalText") { "VIRTUAL_VIEW" } else { MANAGED };
        if !is_view(&table) {
            table.remove("viewOriginalText");
            table.remove("viewExpandedText");
        }
        table.fill(record! { id: 0, writeId: 0, rewriteEnabled: false, tableType: guessed_type, ownerType: "USER" });
        if let Some(sd) = table.record_mut("sd") {
            sd.fill(record! { skewedInfo: Record::default(), storedAsSubDirectories: false });
            if !self.0.contains(&"sd.numBuckets") {
                sd.set("numBuckets", 1);
            }
        }
        Ok(table)
    }
}
