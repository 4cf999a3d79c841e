//! Probes of partitions and statistics. Each table has a second key, so that a spec can be partial.

use super::tables::{self, TABLE, column};
use crate::commands::explore::action::{Action, Probe, Slot, Verb, lay_over};
use crate::hive::partition_name::escape_partition_value;
use crate::protocol::idl::{Data, Record};
use crate::record;

const SECOND_KEY: &str = "part";
const SECOND_VALUE: &str = "1";

/// The first partition key of a probe's table.
pub struct Key<'a> {
    pub name: &'a str,
    pub ty: &'a str,
    /// The value that is asked for, as a filter spells it. `None` if the grammar has no way to.
    pub literal: Option<String>,
    /// Patterns of the clients that filter on such a key; none means all.
    pub filtered_by: &'static [String],
}

impl Key<'_> {
    pub fn text(value: &str) -> Self {
        let quote = ['"', '\''].into_iter().find(|quote| !value.contains(*quote) && !value.ends_with('\\'));
        Self { name: "p", ty: "string", literal: quote.map(|quote| format!("{quote}{value}{quote}")), filtered_by: &[] }
    }

    fn filter(&self, operator: &str) -> Option<Action> {
        let text = format!("{} {operator} {}", self.name, self.literal.as_ref()?);
        Some(Action { clients: self.filtered_by, ..filter(&text) })
    }

    fn create_table(&self) -> Action {
        tables::create(tables::table(TABLE, &record! { partitionKeys: keys(self.name, self.ty) }))
    }

    /// The name of the partition that has `value` for this key.
    fn partition_name(&self, value: &str) -> String {
        // The vocabulary writes a dollar sign before a brace as a scenario does.
        let value = escape_partition_value(&value.replace("${$}", "$"));
        format!("{}={value}/{SECOND_KEY}={SECOND_VALUE}", escape_partition_value(&self.name.to_lowercase()))
    }

    /// An action on the partition that has `value` for this key, whether its method takes values or a name.
    pub fn on_partition(&self, verb: Verb, value: &str) -> Action {
        let name = self.partition_name(value);
        on_table(verb)
            .with(Slot::Values, vec![value, SECOND_VALUE])
            .with(Slot::Partitions, vec![&name])
            .with(Slot::Partition, name)
    }
}

pub fn keys(name: &str, ty: &str) -> Data {
    Data::list([column(name, ty), column(SECOND_KEY, "string")])
}

pub fn on_table(verb: Verb) -> Action {
    Action::on_table(verb, TABLE)
}

pub fn partition(value: &str) -> Record {
    record! {
        dbName: "${db}",
        tableName: TABLE,
        values: vec![value, SECOND_VALUE],
        parameters: tables::no_parameters(),
        sd: tables::storage(),
    }
}

pub fn add(values: &[String]) -> Action {
    on_table(Verb::AddPartitions).of(values.iter().map(|value| partition(value)))
}

pub fn filter(text: &str) -> Action {
    on_table(Verb::FilterPartitions).with(Slot::Filter, text)
}

fn spec(values: &[&str]) -> Action {
    on_table(Verb::MatchSpec).with(Slot::Values, values.to_vec())
}

/// Asks for the first of `values` by every path, and then changes, renames and drops its partition.
pub fn with_values(topic: &'static str, key: &Key<'_>, values: &[String]) -> Probe {
    let value = values[0].as_str();
    let mut actions = vec![
        key.create_table(),
        add(values),
        on_table(Verb::ListPartitionNames),
        on_table(Verb::ListPartitions),
        key.on_partition(Verb::ReadPartition, value).by_every_method(),
        key.on_partition(Verb::ReadNamedPartitions, value),
        spec(&[value, ""]).by_every_method(),
        spec(&[value, SECOND_VALUE]),
    ];
    actions.extend(key.filter("=").map(Action::by_every_method));
    actions.extend(["!=", ">="].into_iter().filter_map(|operator| key.filter(operator)));

    let data = record! { longStats: record! { numNulls: 1, numDVs: 2 } };
    let written = column_statistics("int", &data, Some(&key.partition_name(value)));
    let mut changed = partition(value).with("parameters", Data::map([("note", value)]));
    if let Some(storage) = changed.record_mut("sd") {
        storage.set("location", "${db.location}/changed");
    }
    let moved = changed.clone().with("values", vec![value, "2"]);
    actions.extend([
        on_table(Verb::WritePartitionStatistics).of([written]),
        of_column(key.on_partition(Verb::ReadPartitionStatistics, value)),
        on_table(Verb::AlterPartition).of([changed]),
        key.on_partition(Verb::RenamePartition, value).of([moved]),
        key.on_partition(Verb::DropPartition, &values[values.len() - 1]),
        on_table(Verb::ListPartitions),
    ]);
    Probe { topic, about: format!("a partition key of type {} with the values {values:?}", key.ty), actions }
}

pub fn with_key_named(topic: &'static str, name: &str) -> Probe {
    let key = Key { name, ..Key::text("a") };
    let mut actions =
        vec![key.create_table(), add(&["a".into(), "b".into()]), on_table(Verb::ListPartitionNames), spec(&["a", ""])];
    actions.extend(key.filter("="));
    Probe { topic, about: format!("a partition key called {name:?}"), actions }
}

/// Asks for the first of `values` by a spec that leaves out the second key.
pub fn short_spec(values: &[String]) -> Probe {
    let actions = vec![Key::text("").create_table(), add(values), spec(&[&values[0]]).by_every_method()];
    Probe { topic: "short-spec", about: format!("a spec for the first key alone, on the values {values:?}"), actions }
}

pub fn like(patterns: &[String], values: &[String]) -> Probe {
    let mut actions = vec![Key::text("").create_table(), add(values)];
    actions.extend(patterns.iter().map(|pattern| filter(&format!("p like \"{pattern}\""))));
    Probe { topic: "like", about: format!("LIKE on the values {values:?}"), actions }
}

/// Adds one partition with `patch` laid over it, and reads it back.
pub fn added_and_read(topic: &'static str, about: String, patch: &Record) -> Probe {
    let mut partition = partition("a");
    lay_over(&mut partition, patch);
    let key = Key::text("a");
    let actions = vec![
        key.create_table(),
        on_table(Verb::AddPartitions).of([partition]),
        key.on_partition(Verb::ReadPartition, "a"),
    ];
    Probe { topic, about, actions }
}

pub fn many(count: usize) -> Probe {
    let key = Key::text("v0");
    let values: Vec<_> = (0..count).map(|number| format!("v{number}")).collect();
    let names: Vec<_> = values.iter().map(|value| key.partition_name(value)).collect();
    let any_of: Vec<_> = values.iter().take(40).map(|value| format!("p = \"{value}\"")).collect();
    let actions = vec![
        key.create_table(),
        add(&values),
        on_table(Verb::ListPartitionNames),
        on_table(Verb::ListPartitions),
        on_table(Verb::ListPartitionNames).with(Slot::Limit, 1),
        on_table(Verb::ListPartitions).with(Slot::Limit, 0),
        on_table(Verb::ReadNamedPartitions).with(Slot::Partitions, names),
        spec(&["", SECOND_VALUE]),
        filter("p >= \"v\""),
        filter(&any_of.join(" or ")),
    ];
    Probe { topic: "many-partitions", about: format!("a table with {count} partitions"), actions }
}

fn column_statistics(ty: &str, data: &Record, partition: Option<&str>) -> Record {
    let mut description = record! { isTblLevel: partition.is_none(), dbName: "${db}", tableName: TABLE };
    if let Some(name) = partition {
        description.set("partName", name);
    }
    record! { statsDesc: description, statsObj: vec![record! { colName: "id", colType: ty, statsData: data }] }
}

fn of_column(action: Action) -> Action {
    action.with(Slot::Column, "id").with(Slot::Columns, vec!["id"])
}

pub fn statistics(ty: &str, data: &Record) -> Probe {
    let patch = record! { sd: record! { cols: vec![column("id", ty)] } };
    let actions = vec![
        tables::create(tables::table(TABLE, &patch)),
        on_table(Verb::WriteTableStatistics).of([column_statistics(ty, data, None)]),
        of_column(on_table(Verb::ReadTableStatistics)).by_every_method(),
    ];
    Probe { topic: "statistics", about: format!("the statistics of a column of type {ty}"), actions }
}
