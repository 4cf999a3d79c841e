//! Keys and other constraints, by table.

use std::collections::BTreeMap;

use crate::metastore::common::names::TableName;
use crate::protocol::idl::{Name, Record};

#[derive(Debug, PartialEq, Eq)]
pub struct Kind {
    pub add: Name,
    /// The list in the request that adds some.
    pub added: Name,
    pub get: Name,
    /// The list in replies, and in `create_table_req`.
    pub list: Name,
    pub name_field: Name,
    pub event: Name,
    pub type_name: Name,
    pub event_key: Name,
}

#[rustfmt::skip]
pub static KINDS: [Kind; 6] = [
    Kind { add: "add_primary_key", added: "primaryKeyCols", get: "get_primary_keys", list: "primaryKeys",
        name_field: "pk_name", event: "ADD_PRIMARYKEY", type_name: "SQLPrimaryKey", event_key: "primaryKeyListJson" },
    Kind { add: "add_unique_constraint", added: "uniqueConstraintCols", get: "get_unique_constraints", list: "uniqueConstraints",
        name_field: "uk_name", event: "ADD_UNIQUECONSTRAINT", type_name: "SQLUniqueConstraint", event_key: "uniqueConstraintListJson" },
    // After the keys that it may refer to.
    Kind { add: "add_foreign_key", added: "foreignKeyCols", get: "get_foreign_keys", list: "foreignKeys",
        name_field: "fk_name", event: "ADD_FOREIGNKEY", type_name: "SQLForeignKey", event_key: "foreignKeyListJson" },
    Kind { add: "add_not_null_constraint", added: "notNullConstraintCols", get: "get_not_null_constraints", list: "notNullConstraints",
        name_field: "nn_name", event: "ADD_NOTNULLCONSTRAINT", type_name: "SQLNotNullConstraint", event_key: "notNullConstraintListJson" },
    Kind { add: "add_default_constraint", added: "defaultConstraintCols", get: "get_default_constraints", list: "defaultConstraints",
        name_field: "dc_name", event: "ADD_DEFAULTCONSTRAINT", type_name: "SQLDefaultConstraint", event_key: "defaultConstraintListJson" },
    Kind { add: "add_check_constraint", added: "checkConstraintCols", get: "get_check_constraints", list: "checkConstraints",
        name_field: "dc_name", event: "ADD_CHECKCONSTRAINT", type_name: "SQLCheckConstraint", event_key: "checkConstraintListJson" },
];

pub static PRIMARY: &Kind = &KINDS[0];

pub static UNIQUE: &Kind = &KINDS[1];

pub static FOREIGN: &Kind = &KINDS[2];

/// One column of a constraint.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub kind: &'static Kind,
    pub name: String,
    /// The table that it constrains.
    pub table: TableName,
    /// The table that a foreign key refers to.
    pub parent: Option<TableName>,
    pub record: Record,
}

impl Constraint {
    /// With the present names of its tables.
    pub fn shown(&self) -> Record {
        let table = &self.table;
        let record = self.record.clone().with(self.kind.name_field, &self.name);
        let record = record.with("catName", &table.database.catalog);
        match &self.parent {
            Some(parent) => (record.with("fktable_db", &table.database.database).with("fktable_name", &table.table))
                .with("pktable_db", &parent.database.database)
                .with("pktable_name", &parent.table),
            None => record.with("table_db", &table.database.database).with("table_name", &table.table),
        }
    }
}

/// Each constraint is filed under its table, and a foreign key under its parent too.
#[derive(Debug, Default)]
pub struct Constraints(BTreeMap<TableName, Vec<Constraint>>);

impl Constraints {
    pub fn filed(&self, table: &TableName) -> &[Constraint] {
        self.0.get(table).map_or(&[], Vec::as_slice)
    }

    pub fn of(&self, table: &TableName, kind: &Kind) -> Vec<Record> {
        self.filed(table)
            .iter()
            .filter(|found| found.kind == kind && found.table == *table)
            .map(Constraint::shown)
            .collect()
    }

    pub fn insert(&mut self, constraint: Constraint) {
        if let Some(parent) = constraint.parent.clone().filter(|parent| *parent != constraint.table) {
            self.0.entry(parent).or_default().push(constraint.clone());
        }
        self.0.entry(constraint.table.clone()).or_default().push(constraint);
    }

    /// Takes out those on or referring to `table` that have this name, or all.
    pub fn remove(&mut self, table: &TableName, name: Option<&str>) -> Vec<Constraint> {
        let chosen = |found: &Constraint| {
            name.is_none_or(|name| found.name == name)
                && (found.table == *table || found.parent.as_ref() == Some(table))
        };
        let removed: Vec<_> = self.filed(table).iter().filter(|found| chosen(found)).cloned().collect();
        for holder in removed.iter().flat_map(|found| found.parent.iter().chain([&found.table])) {
            if self.0.get_mut(holder).is_some_and(|filed| {
                filed.retain(|found| !chosen(found));
                filed.is_empty()
            }) {
                self.0.remove(holder);
            }
        }
        removed
    }

    pub fn rename(&mut self, old: &TableName, new: &TableName) {
        for mut constraint in self.remove(old, None) {
            for table in constraint.parent.iter_mut().chain([&mut constraint.table]).filter(|table| *table == old) {
                table.clone_from(new);
            }
            self.insert(constraint);
        }
    }
}
