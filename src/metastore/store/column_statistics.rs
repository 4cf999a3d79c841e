//! The column statistics of one table or partition.

use std::collections::BTreeMap;

use crate::hive::Fields;
use crate::metastore::common::basic_statistics::{ACCURATE, Accuracy};
use crate::metastore::common::combine::{combine, with_bounds_of};
use crate::metastore::common::storage::columns;
use crate::protocol::idl::{Data, Record};
use crate::record;

#[derive(Clone, Debug)]
struct Entry {
    /// A `ColumnStatisticsObj`.
    object: Record,
    analyzed: i64,
}

/// By column, then by engine.
#[derive(Clone, Debug, Default)]
pub struct ColumnStatistics(BTreeMap<(String, String), Entry>);

pub fn engine(request: &Record) -> &str {
    request.text("engine").unwrap_or("hive")
}

fn key(column: &str, engine: &str) -> (String, String) {
    (column.to_lowercase(), engine.into())
}

pub fn column_names(sent: &Record) -> impl Iterator<Item = &str> {
    sent.records("statsObj").filter_map(|object| object.text("colName"))
}

impl ColumnStatistics {
    /// Stores a `ColumnStatistics` struct, and marks its columns as accurate in `owner`.
    pub fn update(&mut self, owner: &mut Record, sent: &Record, now: i64) {
        for (name, object) in column_names(sent).zip(sent.records("statsObj")) {
            let object = object
                .clone()
                .with("colName", name.to_lowercase())
                .with_some("colType", object.text("colType").map(str::to_lowercase));
            let object = with_bounds_of(object, self.get(name, engine(sent)));
            self.0.insert(key(name, engine(sent)), Entry { object, analyzed: now });
        }
        if column_names(sent).next().is_some() {
            Accuracy::change(owner, |accuracy| accuracy.add_columns(column_names(sent)));
        }
    }

    /// Before Hive 4, a rename writes the statistics anew.
    pub fn mark_accurate(&self, owner: &mut Record) {
        if !self.0.is_empty() {
            Accuracy::change(owner, |accuracy| accuracy.add_columns(self.0.keys().map(|key| key.0.as_str())));
        }
    }

    /// `sent` with the stored figures added in. A column whose figures are not accurate is left out.
    pub fn merged(&self, owner: &Record, sent: &Record) -> Record {
        let accurate = Accuracy::of(owner).columns;
        let objects = column_names(sent).zip(sent.records("statsObj")).filter(|(name, _)| accurate.contains_key(*name));
        let merge = |(name, object): (&str, &Record)| {
            self.get(name, engine(sent)).map_or_else(|| object.clone(), |stored| combine(object.clone(), stored))
        };
        sent.clone().with("statsObj", Data::list(objects.map(merge)))
    }

    pub fn columns(&self) -> impl Iterator<Item = &String> {
        self.0.keys().map(|(column, _)| column)
    }

    pub fn get(&self, column: &str, engine: &str) -> Option<&Record> {
        self.0.get(&key(column, engine)).map(|entry| &entry.object)
    }

    /// A `ColumnStatistics` struct with those of `names` that have any.
    pub fn described<'a>(
        &self,
        owner: &Record,
        names: impl Iterator<Item = &'a str>,
        engine: &str,
        partition: Option<&str>,
    ) -> Option<Record> {
        let entries: Vec<_> = names.filter_map(|name| self.0.get(&key(name, engine))).collect();
        let mut description = owner.only(&["catName", "dbName", "tableName"]).with_some("partName", partition);
        description.fill(record! { isTblLevel: partition.is_none(), lastAnalyzed: entries.iter().map(|entry| entry.analyzed).min()? });
        Some(
            record! { statsDesc: description, statsObj: Data::list(entries.iter().map(|entry| &entry.object)), engine: engine },
        )
    }

    pub fn of_accurate_columns(&self, owner: &Record, request: &Record, partition: Option<&str>) -> Option<Record> {
        self.described(owner, Accuracy::of(owner).columns.keys().map(String::as_str), engine(request), partition)
    }

    /// Removes those of `names`, or of all columns. Tells whether there were any.
    pub fn remove(&mut self, names: &[String], engine: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|key, _| key.1 != engine || !names.is_empty() && !names.contains(&key.0));
        self.0.len() < before
    }

    /// Drops the statistics of the columns that an alter removes or gives another type.
    pub fn follow_columns(&mut self, old: &Record, new: &mut Record, modern: bool) {
        if self.0.is_empty() {
            return;
        }
        let column_type =
            |owner, name: &str| columns(owner).find(|column| column.text("name") == Some(name))?.text("type");
        let is_gone =
            |name: &str| column_type(old, name).map(str::to_lowercase) != column_type(new, name).map(str::to_lowercase);
        let gone: Vec<_> = self.0.extract_if(.., |key, _| is_gone(&key.0)).map(|(key, _)| key.0).collect();
        if !gone.is_empty() && (!modern || new.parameter(ACCURATE).is_some()) {
            Accuracy::change(new, |accuracy| accuracy.columns.retain(|name, _| !gone.contains(name)));
        }
    }
}
