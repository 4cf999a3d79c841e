//! The marks that relate the fields of one table to each other. Each gives what it has found.

use crate::hive::Fields;
use crate::hive::fields::{base_type, column_with_cut_comment, has_long_comment};
use crate::protocol::idl::Record;

fn columns(table: &Record) -> impl Iterator<Item = &Record> {
    table.record("sd").into_iter().flat_map(|sd| sd.records("cols"))
}

pub fn long_comment(table: &Record) -> Option<String> {
    let column = columns(table).find(|column| has_long_comment(column)).and_then(|column| column.text("name"));
    Some(format!("the comment of column {}", column.or_else(|| column_with_cut_comment(table))?))
}

/// Hive does not check a table whose serde supplies the columns.
pub fn unknown_bucket_column(table: &Record) -> Option<String> {
    let names: Vec<_> = columns(table).filter_map(|column| column.text("name")).map(str::to_lowercase).collect();
    let unknown = table.record("sd")?.texts("bucketCols").find(|name| !names.contains(&name.to_lowercase()))?;
    (!names.is_empty()).then(|| format!("bucket column {unknown}"))
}

/// When a column is dropped, the next one takes its place.
pub fn text_before_double(table: &Record) -> Option<String> {
    let is_text = |column| matches!(base_type(column).as_str(), "string" | "varchar" | "char");
    let (text, double) =
        columns(table).zip(columns(table).skip(1)).find(|(one, next)| is_text(one) && base_type(next) == "double")?;
    Some(format!("columns {} and {}", text.text("name")?, double.text("name")?))
}

/// Hive ignores a period that does not start with a number above zero.
pub fn retention_period(table: &Record) -> Option<String> {
    let period = table.parameter("partition.retention.period")?;
    let has_length = period.trim().chars().take_while(char::is_ascii_digit).any(|digit| digit != '0');
    has_length.then(|| format!("partition.retention.period is {period}"))
}
