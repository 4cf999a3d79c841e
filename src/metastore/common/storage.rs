//! Columns and storage descriptors: what Hive checks, and what it gives back.

use super::warehouse::qualify;
use crate::hive::fields::{base_type, first_word};
pub use crate::hive::table_kind::location;
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::{Data, Record};
use crate::record;

/// Each may be widened to a later one.
const NUMBERS: [&str; 7] = ["tinyint", "smallint", "int", "bigint", "decimal", "float", "double"];

const STRINGS: [&str; 3] = ["string", "varchar", "char"];

const TIMES: [&str; 3] = ["date", "datetime", "timestamp"];

const OTHER_PRIMITIVES: [&str; 5] = ["void", "boolean", "binary", "interval_year_month", "interval_day_time"];

const COMPLEX: [&str; 5] = ["array", "map", "struct", "uniontype", "variant"];

/// Like Hive, looks only at the first word of each type.
pub fn check_column_types(owner: &Record, field: &str) -> Result<()> {
    for column in owner.records(field) {
        column.need_text("name")?;
        let column_type = column.need_text("type")?;
        let known = [&NUMBERS[..], &STRINGS, &TIMES, &OTHER_PRIMITIVES, &COMPLEX];
        if !known.iter().any(|names| names.contains(&first_word(column_type)))
            && column_type != "<derived from deserializer>"
        {
            return Err(Error::invalid_object(format!("Invalid column type: {column_type}")));
        }
    }
    Ok(())
}

/// Whether data that was written for one column can be read as the other.
pub fn is_readable_as(old: &Record, new: &Record) -> bool {
    let old = &*base_type(old);
    let new = &*base_type(new);
    let rank = |name| NUMBERS.iter().position(|number| *number == name);
    old == new
        || old == "void" && !COMPLEX.contains(&new)
        || rank(old).is_some() && rank(old) < rank(new)
        || STRINGS.contains(&old) && new == "double"
        || STRINGS.contains(&new) && [&NUMBERS[..], &STRINGS, &TIMES].iter().any(|names| names.contains(&old))
}

pub fn columns(owner: &Record) -> impl Iterator<Item = &Record> {
    owner.record("sd").into_iter().flat_map(|sd| sd.records("cols"))
}

pub fn serde(owner: &Record) -> Option<&str> {
    owner.record("sd")?.record("serdeInfo")?.text("serializationLib")
}

pub fn set_in_descriptor(owner: &mut Record, field: &'static str, value: impl Into<Data>) {
    if let Some(sd) = owner.record_mut("sd") {
        sd.set(field, value);
    }
}

pub fn qualify_location(owner: &mut Record) -> Result<()> {
    if let Some(qualified) = location(owner).map(qualify).transpose()? {
        set_in_descriptor(owner, "location", qualified);
    }
    Ok(())
}

pub fn no_items() -> Data {
    Data::List(Default::default())
}

pub fn no_entries() -> Data {
    Data::Map(Default::default())
}

/// Lowers one text field in each struct of a list.
pub fn fold_each(owner: &mut Record, list: &str, field: &'static str) {
    let Some(list) = owner.get_mut(list) else { return };
    list.for_each_child_mut(|item| {
        if let Some(item) = item.as_record_mut() {
            item.put(field, item.text(field).map(str::to_lowercase));
        }
    });
}

/// Makes the storage descriptor of `owner` what Hive's database gives back: names are in lower case,
/// and what was unset is empty.
pub fn settle_descriptor(owner: &mut Record) -> Result<()> {
    let Some(sd) = owner.record_mut("sd") else { return Ok(()) };
    sd.fill(record! {
        compressed: false, numBuckets: 0, bucketCols: no_items(), sortCols: no_items(),
        parameters: no_entries(), skewedInfo: Record::default(), storedAsSubDirectories: false,
    });
    fold_each(sd, "cols", "name");
    fold_each(sd, "sortCols", "col");
    if let Some(skew) = sd.record_mut("skewedInfo") {
        skew.fill(record! { skewedColNames: no_items(), skewedColValues: no_items(), skewedColValueLocationMaps: no_entries() });
    }
    let serde = sd.record_mut("serdeInfo").ok_or_else(|| Error::meta("Invalid SerDeInfo object"))?;
    serde.fill(record! { parameters: no_entries() });
    Ok(())
}
