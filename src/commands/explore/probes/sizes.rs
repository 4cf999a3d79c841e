//! Probes with lengths and counts at the limits of backing databases and of batches.

use super::partitions::{self, Key};
use super::tables::{self, column};
use crate::commands::explore::action::Probe;
use crate::commands::explore::vocabulary::VOCABULARY;
use crate::protocol::idl::{Data, Record};
use crate::record;

const TOPIC: &str = "long-value";

/// Its last character differs, so that cutting it shows.
fn text_of(length: usize) -> String {
    "a".repeat(length - 1) + "z"
}

fn with_columns(about: String, columns: Vec<Record>) -> Probe {
    tables::created_and_read(TOPIC, about, &record! { sd: record! { cols: columns } })
}

pub fn all() -> Vec<Probe> {
    let sizes = &VOCABULARY.sizes;
    let about = |what: &str, length: usize| format!("{what} of {length} characters");
    let mut probes = Vec::new();
    for &length in &sizes.table_name {
        probes.push(Probe { about: about("a name", length), ..tables::named(TOPIC, &[text_of(length)]) });
    }
    for &length in &sizes.column_name {
        probes.push(with_columns(about("a column's name", length), vec![column(&text_of(length), "int")]));
    }
    for &length in &sizes.partition_value {
        let values = [text_of(length), "a".repeat(length)];
        let probe = partitions::with_values(TOPIC, &Key::text(&values[0]), &values);
        probes.push(Probe { about: about("a partition value", length), ..probe });
    }
    for &length in &sizes.comment {
        probes
            .push(with_columns(about("a comment", length), vec![column("id", "int").with("comment", text_of(length))]));
    }
    for &length in &sizes.table_parameter {
        let patch = tables::with_parameter("note", &text_of(length));
        probes.push(tables::created_and_read(TOPIC, about("a table's parameter", length), &patch));
    }
    for &length in &sizes.partition_parameter {
        let patch = record! { parameters: Data::map([("note", text_of(length))]) };
        probes.push(partitions::added_and_read(TOPIC, about("a partition's parameter", length), &patch));
    }
    for &length in &sizes.column_type {
        let fields: Vec<_> = (0..length.div_ceil(10)).map(|number| format!("f{number:04}:int")).collect();
        probes
            .push(with_columns(about("a type", length), vec![column("id", &format!("struct<{}>", fields.join(",")))]));
    }
    for &count in &sizes.columns {
        let columns = (0..count).map(|number| column(&format!("c{number}"), "int")).collect();
        probes.push(Probe { topic: "many-columns", ..with_columns(format!("a table with {count} columns"), columns) });
    }
    probes.extend(sizes.partitions.iter().map(|count| partitions::many(*count)));
    probes
}
