//! The experiments. Each builds some state, writes, and reads back by every path.

mod folders;
pub mod partitions;
mod sizes;
pub mod tables;
mod zero_values;

use super::action::{Action, Probe, Verb};
use super::vocabulary::{KeyCase, VOCABULARY};
use crate::check::scenario::brief;
use crate::protocol::idl::Record;
use partitions::Key;
use tables::{TABLE, alter, create, default_folder, list, read, table};

/// The topic of the probes that have no awkward value.
pub const TIDY: &str = "tidy-values";

/// What any client must be able to do on a server: create a table, and read it.
pub fn simplest() -> Probe {
    tables::created_and_read(TIDY, "a plain table".into(), &Record::default())
}

/// What a baseline must be able to do for its answers to filters to count.
pub fn integer_filter() -> Probe {
    let key = Key { name: "p", ty: "int", literal: Some("1".into()), filtered_by: &[] };
    let whole = partitions::with_values(TIDY, &key, &["1".into(), "2".into()]);
    whole.retaining(|_, action| matches!(action.verb, Verb::CreateTable | Verb::AddPartitions | Verb::FilterPartitions))
}

/// Creates, renames and drops a table.
pub fn life_cycle(topic: &'static str, patch: &Record, is_partitioned: bool) -> Probe {
    let mut table = table(TABLE, patch);
    if is_partitioned {
        table.set("partitionKeys", partitions::keys("p", "string"));
    }
    let renamed = table.clone().with("tableName", "renamed");
    let mut actions = vec![create(table), read(TABLE).by_every_method(), Action::on_table(Verb::ReadColumns, TABLE)];
    if is_partitioned {
        actions.push(partitions::add(&["a".into()]));
    }
    actions.extend([alter(TABLE, renamed, &default_folder(TABLE)), read("renamed")]);
    if is_partitioned {
        actions.push(Action::on_table(Verb::ListPartitions, "renamed"));
    }
    actions.extend([Action::on_table(Verb::DropTable, "renamed"), list("*")]);
    let kind = if is_partitioned { "a partitioned table" } else { "a table" };
    Probe { topic, about: format!("{kind} with {}", brief(&patch.into())), actions }
}

/// Every value of the vocabulary. Tidy values come first, to show what differs whatever the value. The
/// kinds then take turns, so that a small budget still tries some of each.
pub fn at_the_boundaries() -> Vec<Probe> {
    let tidy_values = ["abc".to_owned(), "xyz".to_owned()];
    let mut probes = vec![
        life_cycle(TIDY, &Record::default(), false),
        tables::holding_text(TIDY, "plain"),
        tables::named(TIDY, &tidy_values),
        partitions::with_values(TIDY, &Key::text(&tidy_values[0]), &tidy_values),
        tables::function_named(TIDY, &tidy_values),
        tables::database_holding_text(TIDY, "plain"),
    ];
    let kinds = [
        texts_as_values(),
        typed_values(),
        names(),
        table_kinds(),
        texts_in_tables(),
        zero_values::all(),
        folders::all(),
        others(),
    ];
    probes.extend(in_turns(kinds));
    probes.extend(sizes::all());
    probes
}

/// The first of each list, then the second of each, and so on.
fn in_turns(lists: impl IntoIterator<Item = Vec<Probe>>) -> Vec<Probe> {
    let mut numbered: Vec<_> = lists.into_iter().flat_map(|list| list.into_iter().enumerate()).collect();
    numbered.sort_by_key(|(turn, _)| *turn);
    numbered.into_iter().map(|(_, probe)| probe).collect()
}

fn texts_as_values() -> Vec<Probe> {
    in_turns(VOCABULARY.texts.iter().map(|group| {
        group
            .values
            .iter()
            .map(|values| partitions::with_values(&group.topic, &Key::text(&values[0]), values))
            .collect()
    }))
}

fn texts_in_tables() -> Vec<Probe> {
    in_turns(VOCABULARY.texts.iter().map(|group| {
        let mut probes: Vec<_> =
            group.values.iter().map(|values| tables::holding_text(&group.topic, &values[0])).collect();
        let all: Vec<_> = group.values.iter().map(|values| values[0].as_str()).collect();
        probes.push(tables::database_holding_text(&group.topic, &all.concat()));
        probes
    }))
}

fn typed_values() -> Vec<Probe> {
    in_turns(VOCABULARY.keys.iter().map(|group| {
        let probe = |case: &'static KeyCase| {
            let key = Key { name: "p", ty: &case.ty, literal: Some(case.literal.clone()), filtered_by: &group.filters };
            partitions::with_values(&group.topic, &key, &case.values)
        };
        group.cases.iter().map(probe).collect()
    }))
}

fn names() -> Vec<Probe> {
    in_turns(VOCABULARY.names.iter().map(|group| {
        let topic = &group.topic;
        let probes = |names: &Vec<String>| {
            [partitions::with_key_named(topic, &names[0]), tables::named(topic, names), function_named(topic, names)]
        };
        group.values.iter().flat_map(probes).collect()
    }))
}

fn function_named(topic: &'static str, names: &[String]) -> Probe {
    let probe = tables::function_named(topic, names);
    let has_capitals = names[0].chars().any(char::is_uppercase);
    if has_capitals { probe.only_for(&VOCABULARY.capitals_in_functions.clients) } else { probe }
}

fn table_kinds() -> Vec<Probe> {
    in_turns(VOCABULARY.tables.iter().map(|group| {
        let mut probes = Vec::new();
        for patch in group.cases.iter().map(|case| case.of("Table")) {
            probes.push(life_cycle(&group.topic, &patch, false).only_for(&group.clients));
            if group.partitioned_too {
                probes.push(life_cycle(&group.topic, &patch, true).only_for(&group.clients));
            }
        }
        probes
    }))
}

fn others() -> Vec<Probe> {
    let vocabulary = &*VOCABULARY;
    let types = &vocabulary.column_types.types;
    in_turns([
        vec![partitions::like(&vocabulary.like.patterns, &vocabulary.like.values)],
        vocabulary
            .short_specs
            .values
            .iter()
            .map(|values| partitions::short_spec(values).only_for(&vocabulary.short_specs.clients))
            .collect(),
        vocabulary
            .drops
            .cases
            .iter()
            .map(|case| tables::folder_after_drop("files-after-drop", &case.of("Table")))
            .collect(),
        vocabulary.databases.locations.iter().map(|location| tables::in_database_at(location)).collect(),
        vocabulary
            .statistics
            .cases
            .iter()
            .map(|case| partitions::statistics(&case.ty, &case.data.of("ColumnStatisticsData")))
            .collect(),
        types.iter().map(|from| tables::column_changes(from, types)).collect(),
    ])
}
