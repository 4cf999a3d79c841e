//! Probes of databases, tables and functions.

use crate::check::scenario::brief;
use crate::commands::explore::action::{Action, Probe, Slot, Verb, lay_over};
use crate::protocol::idl::{Data, Record};
use crate::record;

/// The name of a probe's table.
pub const TABLE: &str = "t";

pub fn column(name: &str, ty: &str) -> Record {
    record! { name: name, type: ty }
}

pub fn no_parameters() -> Data {
    Data::map::<Data, Data>([])
}

pub fn storage() -> Record {
    record! {
        cols: vec![column("id", "int"), column("note", "string")],
        numBuckets: -1,
        bucketCols: Data::list::<Data>([]),
        sortCols: Data::list::<Data>([]),
        serdeInfo: record! { parameters: no_parameters() },
    }
}

/// A plain external table, with `patch` laid over it.
pub fn table(name: &str, patch: &Record) -> Record {
    let mut table = record! {
        dbName: "${db}",
        tableName: name,
        tableType: "EXTERNAL_TABLE",
        partitionKeys: Data::list::<Data>([]),
        parameters: Data::map([("EXTERNAL", "TRUE")]),
        sd: storage(),
    };
    lay_over(&mut table, patch);
    table
}

pub fn with_parameter(key: &str, value: &str) -> Record {
    record! { parameters: Data::map([("EXTERNAL", "TRUE"), (key, value)]) }
}

pub fn create(table: Record) -> Action {
    Action::new(Verb::CreateTable).of([table])
}

pub fn read(name: &str) -> Action {
    Action::on_table(Verb::ReadTable, name)
}

/// A client sends back the location that it has read, which is `folder` unless the table has its own.
pub fn alter(name: &str, mut table: Record, folder: &str) -> Action {
    if table.text("tableType") != Some("VIRTUAL_VIEW")
        && let Some(storage) = table.record_mut("sd")
        && !storage.has("location")
    {
        storage.set("location", folder);
    }
    Action::on_table(Verb::AlterTable, name).of([table])
}

pub fn default_folder(name: &str) -> String {
    format!("${{db.location}}/{}", name.to_lowercase())
}

pub fn list(pattern: &str) -> Action {
    Action::new(Verb::ListTables).with(Slot::Pattern, pattern).with(Slot::Types, Data::list::<Data>([]))
}

pub fn created_and_read(topic: &'static str, about: String, patch: &Record) -> Probe {
    Probe { topic, about, actions: vec![create(table(TABLE, patch)), read(TABLE)] }
}

/// A rename onto a folder that is still there fails, which tells what a drop did to the files.
pub fn folder_after_drop(topic: &'static str, patch: &Record) -> Probe {
    let managed = record! { tableType: "MANAGED_TABLE", parameters: no_parameters() };
    let actions = vec![
        create(table("dropped", patch)),
        Action::on_table(Verb::DropTable, "dropped"),
        create(table(TABLE, &managed)),
        alter(TABLE, table("dropped", &managed), &default_folder(TABLE)),
    ];
    Probe { topic, about: format!("the folder of a dropped table with {}", brief(&patch.into())), actions }
}

/// Puts `text` wherever a table holds free text.
pub fn holding_text(topic: &'static str, text: &str) -> Probe {
    let patch = record! {
        parameters: Data::map([("EXTERNAL", "TRUE"), ("comment", text), ("note", text)]),
        sd: record! {
            cols: vec![column("id", "int").with("comment", text)],
            serdeInfo: record! { parameters: Data::map([("field.delim", text)]) },
        },
    };
    let as_key = table(TABLE, &with_parameter(&format!("key {text}"), "x"));
    let actions =
        vec![create(table(TABLE, &patch)), read(TABLE), alter(TABLE, as_key, &default_folder(TABLE)), read(TABLE)];
    Probe { topic, about: format!("the text {text:?} in comments and parameters"), actions }
}

/// Tables and a column that are called `names`, of which the first is asked for.
pub fn named(topic: &'static str, names: &[String]) -> Probe {
    let name = names[0].as_str();
    let plain = Record::default();
    let mut actions: Vec<_> = names.iter().map(|name| create(table(name, &plain))).collect();
    actions.extend([read(name), list(name).by_every_method(), Action::on_table(Verb::DropTable, name), list("*")]);
    let with_column = record! { sd: record! { cols: vec![column(name, "int")] } };
    actions.extend([create(table(TABLE, &with_column)), read(TABLE)]);
    Probe { topic, about: format!("a table and a column called {name:?}"), actions }
}

pub fn function_named(topic: &'static str, names: &[String]) -> Probe {
    let name = names[0].as_str();
    let function = |name: &String| record! { dbName: "${db}", functionName: name };
    let mut actions: Vec<_> = names.iter().map(|name| Action::new(Verb::CreateFunction).of([function(name)])).collect();
    actions.push(Action::new(Verb::ReadFunction).with(Slot::Function, name));
    actions.push(Action::new(Verb::ListFunctions).with(Slot::Pattern, name));
    Probe { topic, about: format!("a function called {name:?}"), actions }
}

/// Changes a column of the type `from` into each of `types`. Each change has a column of its own, and drops
/// the columns after it, so that none depends on how the one before it ended.
pub fn column_changes(from: &str, types: &[String]) -> Probe {
    let others: Vec<_> = types.iter().filter(|to| *to != from).collect();
    let columns: Vec<_> = (0..others.len()).map(|number| column(&format!("c{number}"), from)).collect();
    let with_columns = |columns: Vec<Record>| table(TABLE, &record! { sd: record! { cols: columns } });
    let mut actions = vec![create(with_columns(columns.clone()))];
    for (last, to) in others.into_iter().enumerate().rev() {
        let mut changed = columns[..=last].to_vec();
        changed[last].set("type", to);
        actions.push(alter(TABLE, with_columns(changed), &default_folder(TABLE)));
    }
    actions.push(read(TABLE));
    Probe { topic: "column-type-change", about: format!("a change of a column's type from {from}"), actions }
}

pub fn database(patch: &Record) -> Record {
    let mut database = record! { name: "${db}", databaseName: "${db}", parameters: no_parameters() };
    lay_over(&mut database, patch);
    database
}

pub fn read_database() -> Action {
    Action::new(Verb::ReadDatabase).with(Slot::Name, "${db}")
}

pub fn database_holding_text(topic: &'static str, text: &str) -> Probe {
    let described = record! { description: text, parameters: Data::map([("note", text)]) };
    let changed =
        described.clone().with("parameters", Data::map([("other", text)])).with("locationUri", "${db.location}");
    let actions = vec![
        Action::new(Verb::CreateDatabase).of([database(&described)]),
        read_database(),
        Action::new(Verb::AlterDatabase).of([database(&changed)]),
        read_database(),
    ];
    Probe { topic, about: format!("the text {text:?} in a database"), actions }
}

pub fn in_database_at(location: &str) -> Probe {
    let managed = table(TABLE, &record! { tableType: "MANAGED_TABLE", parameters: no_parameters() });
    let renamed = managed.clone().with("tableName", "renamed");
    let actions = vec![
        Action::new(Verb::CreateDatabase).of([database(&record! { locationUri: location })]),
        read_database(),
        create(managed),
        read(TABLE),
        alter(TABLE, renamed, &format!("{}/{TABLE}", location.trim_end_matches('/'))),
        read("renamed"),
    ];
    Probe { topic: "database-location", about: format!("a database at {location}"), actions }
}
