//! Which objects a call names. Each generation of the interface has spelt the fields in its own way.

use super::catalog_and_database;
use crate::protocol::idl::{Data, Record};

pub const DATABASE: &[&str] = &["dbName", "dbname", "db_name", "db", "database"];
#[rustfmt::skip]
pub const TABLE: &[&str] = &["tableName", "tblName", "tbl_name", "table_name", "tablename", "tblname", "table",
    "tbl_names", "tblNames", "origTableName", "base_tbl_name"];
const FUNCTION: &[&str] = &["funcName", "functionName"];

/// The fields of one struct that name a database, and those that name tables in it.
type Spelling = (&'static [&'static str], &'static [&'static str]);
const SUBJECTS: [Spelling; 6] = [
    (DATABASE, TABLE),
    // The calls that drop a table call it just `name`, which elsewhere is a column's or a database's.
    (&["dbname"], &["name"]),
    (&["source_db"], &["source_table_name"]),
    (&["dest_db"], &["dest_table_name"]),
    (&["table_db"], &["table_name"]),
    (&["fktable_db", "foreign_db_name"], &["fktable_name", "foreign_tbl_name"]),
];
const PARENTS: Spelling = (&["pktable_db", "parent_db_name"], &["pktable_name", "parent_tbl_name"]);

/// Names are in lower case, as Hive keeps them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Object {
    Database,
    Table(String),
    Function(String),
}

/// The texts in these fields, each of which may be a list.
pub fn texts_in<'a>(record: &'a Record, fields: &'a [impl AsRef<str>]) -> impl Iterator<Item = &'a str> {
    let values = fields.iter().filter_map(|field| record.get(field.as_ref())).flat_map(one_or_many);
    values.filter_map(Data::as_text).filter(|text| !text.is_empty())
}

pub fn one_or_many(value: &Data) -> &[Data] {
    if let Data::List(items) | Data::Set(items) = value { items } else { std::slice::from_ref(value) }
}

fn tables_in(record: &Record, (databases, tables): Spelling) -> impl Iterator<Item = (&str, &str)> {
    texts_in(record, databases)
        .take(1)
        .flat_map(move |database| texts_in(record, tables).map(move |name| (database, name)))
}

/// What the fields of one struct name, each with its database as it is written there.
pub fn objects_in(record: &Record) -> Vec<(&str, Object)> {
    let spellings = || SUBJECTS.into_iter().chain([PARENTS]);
    let tables = spellings().flat_map(|spelling| tables_in(record, spelling));
    let mut found: Vec<_> = tables.map(|(database, name)| (database, Object::Table(name.to_lowercase()))).collect();
    let functions = tables_in(record, (DATABASE, FUNCTION));
    found.extend(functions.map(|(database, name)| (database, Object::Function(name.to_lowercase()))));
    if found.is_empty() {
        found.extend(spellings().flat_map(|(fields, _)| texts_in(record, fields)).map(|name| (name, Object::Database)));
        found.dedup();
    }
    found
}

/// The tables and functions that a call is about, at any depth. The parent of a foreign key is not one.
pub fn tables_named(args: &Record) -> Vec<&str> {
    let spellings = SUBJECTS.into_iter().chain([(DATABASE, FUNCTION)]);
    let mut names: Vec<_> = spellings.flat_map(|spelling| tables_in(args, spelling)).map(|(_, name)| name).collect();
    let inner = args.iter().flat_map(|(_, value)| one_or_many(value)).filter_map(Data::as_record);
    names.extend(inner.flat_map(tables_named));
    names
}

/// The arguments of a call, and then each struct among them, such as its request.
pub fn holders(args: &Record) -> impl Iterator<Item = &Record> {
    std::iter::once(args).chain(args.iter().filter_map(|(_, value)| value.as_record()))
}

/// The table that a call creates, or the new state of the one that it alters.
pub fn table_sent(args: &Record) -> Option<&Record> {
    holders(args).find_map(|holder| ["tbl", "new_tbl", "table"].iter().find_map(|name| holder.record(name)))
}

/// In lower case, and without the catalog.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableName {
    pub database: String,
    pub name: String,
}

impl TableName {
    /// The first table that these arguments, or this request or table, name.
    pub fn in_fields(fields: &Record) -> Option<Self> {
        let (database, name) =
            holders(fields).find_map(|holder| SUBJECTS.iter().find_map(|it| tables_in(holder, *it).next()))?;
        Some(Self { database: catalog_and_database(database).1.to_lowercase(), name: name.to_lowercase() })
    }

    /// The old and the new name, if a call with these arguments renames a table.
    pub fn rename_in(args: &Record) -> Option<(Self, Self)> {
        Self::in_fields(args).zip(table_sent(args).and_then(Self::in_fields)).filter(|(old, new)| old != new)
    }
}
