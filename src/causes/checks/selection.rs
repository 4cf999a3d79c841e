//! Works out which partitions a filter or a spec should find, from those that the scenario has added.

use std::collections::BTreeSet;

use super::Clue;
use crate::causes::scene::Scene;
use crate::check::judge::Side;
use crate::hive::fields::{base_type, limit};
use crate::hive::filter::{Filter, FilterError, Grammar, ValueKind, translate_like};
use crate::hive::legacy::is_old_pattern;
use crate::hive::names::{holders, table_sent};
use crate::hive::partition_name::each_value;
use crate::protocol::idl::{Data, Record, Reply};

checks! { has_the_right_rows counted_as_sql }

type Values = Vec<String>;

/// The values of each partition in the arguments of a call, or in a reply.
fn partitions_in(data: &Data) -> Vec<Values> {
    let mut found = Vec::new();
    data.any(&mut |value| {
        let lists = value
            .as_record()
            .into_iter()
            .flat_map(|it| ["values", "part_vals", "partVals", "partValues"].map(|name| it.items(name)));
        found.extend(
            lists
                .filter(|list| !list.is_empty())
                .map(|list| list.iter().filter_map(Data::as_text).map(Into::into).collect()),
        );
        false
    });
    found
}

/// `None` after a call whose effect its arguments do not tell.
fn partitions_so_far(scene: &Scene<'_>) -> Option<BTreeSet<Values>> {
    let mut partitions = BTreeSet::new();
    for call in Vec::from_iter(scene.calls_on_table()).into_iter().rev() {
        let name = call.method.name;
        let by_name = call.args.text("part_name").map(|name| each_value(name).map(Into::into).collect());
        let named: Vec<_> = partitions_in(&Data::from(&call.args)).into_iter().chain(by_name).collect();
        if name.starts_with("add_partition") || name.starts_with("append_partition") {
            partitions.extend(named);
        } else if name == "drop_partitions_req" || name.starts_with("rename_") || name.starts_with("exchange_") {
            return None;
        } else if name.starts_with("drop_partition") {
            partitions.retain(|values| !named.contains(values));
        } else if name.starts_with("drop_table") {
            partitions.clear();
        }
    }
    Some(partitions)
}

/// `is_jdo` picks the `LIKE` patterns of Hive 2 and 3. `None` unless the scenario has sent the table, and the filter can be read.
fn rows_found(scene: &Scene<'_>, is_jdo: impl Fn(&str) -> bool) -> Option<BTreeSet<Values>> {
    let call = scene.call;
    let keys: Vec<&Record> =
        scene.calls_on_table().find_map(|call| table_sent(&call.args))?.records("partitionKeys").collect();
    let resolve = |name: &str| {
        let index = keys.iter().position(|key| key.text("name").is_some_and(|own| own.eq_ignore_ascii_case(name)));
        let kind = index.and_then(|index| ValueKind::of_type(&base_type(keys[index]), Grammar::Modern));
        index.zip(kind).ok_or_else(|| FilterError::Misfit { key: name.into(), literal: String::new() })
    };
    let written = holders(&call.args).find_map(|holder| holder.text("filter")).unwrap_or_default();
    let written = translate_like(written, is_jdo);
    let filter = Filter::parse(&written, Grammar::Modern, &resolve).ok()?;
    let spec = partitions_in(&Data::from(&call.args)).pop().unwrap_or_default();
    let mut rows = partitions_so_far(scene)?;
    rows.retain(|values| {
        filter.holds(&|index| values.get(*index).map(Into::into))
            && spec.iter().zip(values).all(|(wanted, value)| wanted.is_empty() || wanted == value)
    });
    Some(rows)
}

/// Whether `answer` has just the partitions that the call should find, or their number. `None` if those are unknown.
pub fn is_right(scene: &Scene<'_>, answer: &Side) -> Option<bool> {
    let is_jdo = |pattern: &str| is_old_pattern(scene.call.method.name, &scene.call.args, pattern);
    let (right, answer) = (rows_found(scene, is_jdo)?, answer.ending().and_then(Reply::value)?);
    if let Some(count) = answer.as_int() {
        return Some(usize::try_from(count) == Ok(right.len()));
    }
    let names = answer.items().iter().filter_map(Data::as_text).map(|name| each_value(name).map(Into::into).collect());
    let rows: Vec<Values> = partitions_in(answer).into_iter().chain(names).collect();
    let most = limit(holders(&scene.call.args).find_map(|holder| holder.int("max_parts").or(holder.int("maxParts"))));
    let distinct = BTreeSet::from_iter(rows.iter().cloned());
    Some(rows.len() == right.len().min(most) && rows.len() == distinct.len() && distinct.is_subset(&right))
}

fn has_the_right_rows(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    is_right(scene, &contrast.actual) == Some(true)
}

/// The expected number is that with the wildcards of Hive 3, and the actual one that with those of Hive 4.
fn counted_as_sql(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let count = |is_jdo| Some(Side::Value(Data::Int(rows_found(scene, |_| is_jdo)?.len().try_into().ok()?)));
    let (old, new) = (count(true), count(false));
    old != new && old.as_ref() == Some(&contrast.expected) && new.as_ref() == Some(&contrast.actual)
}
