//! A client's everyday work on twins, as actions that its dialect turns into its own calls.

use super::original::{DatabasePlace, OriginalTable, TablePlace};
use super::twin::{Twins, new_partition};
use crate::check::scenario::{Client, Read, Topic, escape};
use crate::commands::explore::{Action, Slot, Verb};
use crate::commands::scan::{Partitions, choose_selections};
use crate::hive::Fields;
use crate::hive::fields::{base_type, column_with_cut_comment};
use crate::hive::partition_name::join;
use crate::hive::table_kind::{MANAGED, is_external, is_view, location, spark_path};
use crate::protocol::idl::{Data, Record};
use crate::record;

/// A step that fails blocks the later ones on its twin, so the work is shared between two.
pub const SECOND_TABLE: &str = "second_twin";
pub const DATABASES: [&str; 2] = ["${db}", "${db2}"];

#[derive(Default)]
pub struct Work {
    /// Each with what the user is doing.
    pub tasks: Vec<(&'static str, Task)>,
    operation: &'static str,
}

pub enum Task {
    Action(Action),
    /// Not every client has a call for these.
    Truncate(String),
    DropDatabase(&'static str),
}

pub fn partition_name(table: &Record, partition: &Record) -> String {
    join(table.records("partitionKeys").map(|key| key.text("name").unwrap_or_default()).zip(partition.texts("values")))
}

/// Made-up ones, for the first column of numbers or text, and for the first timestamp if `has_timestamps`.
pub fn statistics(table: &Record, partition: Option<&Record>, has_timestamps: bool) -> Option<Record> {
    let first = |types: &[&str]| table.record("sd")?.records("cols").find(|it| types.contains(&base_type(it).as_str()));
    let of_column = |column: &Record| {
        let data = match base_type(column).as_str() {
            "string" => record! { stringStats: record! { maxColLen: 9, avgColLen: 4.0, numNulls: 0, numDVs: 2 } },
            _ => record! { longStats: record! { lowValue: 1, highValue: 9, numNulls: 0, numDVs: 2 } },
        };
        Some(record! { colName: column.get("name")?, colType: column.get("type")?, statsData: data })
    };
    let columns = [first(&["int", "bigint", "string"]), first(&["timestamp"]).filter(|_| has_timestamps)];
    let columns: Vec<_> = columns.into_iter().flatten().filter_map(of_column).collect();
    let about = table.only(&["dbName", "tableName"]).with("isTblLevel", partition.is_none());
    let about = about.with_some("partName", partition.map(|partition| partition_name(table, partition)));
    (!columns.is_empty()).then(|| record! { statsDesc: about, statsObj: columns })
}

fn on(verb: Verb, table: &Record) -> Action {
    Action::on_table(verb, table.text("tableName").unwrap_or_default())
}

impl Work {
    pub fn of(twins: &Twins<'_>, client: Client, name: &str) -> Self {
        let mut work = Self::default();
        match &twins.original.table {
            Some(table) => work.on_table(twins, table, name, client),
            None => work.on_database(twins),
        }
        work
    }

    fn begin(&mut self, operation: &'static str) {
        self.operation = operation;
    }

    fn add(&mut self, action: Action) {
        self.tasks.push((self.operation, Task::Action(action)));
    }

    fn read(&mut self, table: &Record) {
        self.add(on(Verb::ReadTable, table));
    }

    /// The read before it gives the replay what the change is made to.
    fn alter(&mut self, table: &mut Record, change: impl FnOnce(&mut Record)) {
        let action = on(Verb::AlterTable, table);
        change(table);
        self.add(action.of_whole(table.clone()));
        self.read(table);
    }

    fn create(&mut self, table: &Record) {
        self.add(on(Verb::CreateTable, table).of_whole(table.clone()));
        self.read(table);
    }

    /// Iceberg deletes a table's files itself.
    fn drop(&mut self, table: &Record, client: Client) {
        self.add(on(Verb::DropTable, table).with(Slot::DeleteData, !client.name.contains("iceberg")));
    }

    fn on_database(&mut self, twins: &Twins<'_>) {
        let [first, second] = DATABASES;
        let read = || Action::new(Verb::ReadDatabase).with(Slot::Name, first);
        self.begin("read it");
        self.add(read());
        self.begin("set a property");
        let mut changed = twins.database(first).with("locationUri", twins.database_folder(first));
        changed.set_parameter("rehearsed", "yes");
        self.add(Action::new(Verb::AlterDatabase).of_whole(changed));
        self.add(read());
        if twins.original.database_place != DatabasePlace::Default {
            self.begin("create a table in it");
            let storage = record! { cols: vec![record! { name: "id", type: "int" }], serdeInfo: record! {} };
            let table = record! { dbName: second, tableName: "new_table", tableType: MANAGED, sd: storage };
            for verb in [Verb::CreateTable, Verb::ReadTable, Verb::DropTable] {
                self.add(on(verb, &table).with(Slot::Database, second).of_whole(table.clone()));
            }
        }
        self.tasks.push(("drop it", Task::DropDatabase(second)));
    }

    fn on_table(&mut self, twins: &Twins<'_>, original: &OriginalTable, name: &str, client: Client) {
        let mut table = twins.table(original, name);
        let partitions = twins.partitions(original, name);
        self.begin("read it");
        self.read(&table);
        self.add(Action::new(Verb::ListTables).with(Slot::Pattern, "*").with(Slot::Types, Data::list([""; 0])));
        self.read_statistics(&table, &partitions);
        self.read_partitions(&table, &partitions, client);
        if !is_view(&table) {
            self.write_rows(&mut table, &partitions);
        }
        self.begin("set a property");
        self.alter(&mut table, |table| table.set_parameter("rehearsed", "yes"));
        self.begin("rename it");
        self.alter(&mut table, |table| rename(table, original.place, client));
        if !partitions.is_empty() {
            self.add(on(Verb::ListPartitions, &table));
        }
        self.begin("drop it");
        self.drop(&table, client);

        self.change_definition(twins.table(original, SECOND_TABLE), original.place, client);
        for (operation, name) in [("overwrite it, by creating it anew", name), ("create one like it", "similar_twin")] {
            self.begin(operation);
            let new = as_new(twins.table(original, name), original);
            self.create(&new);
            self.drop(&new, client);
        }
    }

    fn read_statistics(&mut self, table: &Record, partitions: &[Record]) {
        let Some(statistics) = statistics(table, None, true) else { return };
        let columns: Vec<_> = statistics.records("statsObj").filter_map(|it| it.text("colName")).collect();
        let action = match partitions.last().map(|partition| partition_name(table, partition)) {
            Some(name) => {
                on(Verb::ReadPartitionStatistics, table).with(Slot::Partition, &name).with(Slot::Partitions, vec![name])
            }
            None => on(Verb::ReadTableStatistics, table),
        };
        self.add(action.with(Slot::Column, columns[0]).with(Slot::Columns, columns));
    }

    fn read_partitions(&mut self, table: &Record, partitions: &[Record], client: Client) {
        if partitions.is_empty() {
            return;
        }
        let mut names: Vec<_> = partitions.iter().map(|partition| partition_name(table, partition)).collect();
        names.sort();
        self.add(on(Verb::ListPartitionNames, table));
        self.add(on(Verb::ListPartitions, table));
        self.add(on(Verb::ReadNamedPartitions, table).with(Slot::Partitions, names.clone()));
        self.begin("select partitions");
        let (selections, _) = choose_selections(&Partitions::new(table, names.iter().map(String::as_str).collect()));
        for selection in selections {
            match selection.topic {
                Topic::Spec => self.add(on(Verb::MatchSpec, table).with(Slot::Values, selection.spec)),
                topic if Read::first_of(topic).is_sent_by(client) => {
                    self.add(on(Verb::FilterPartitions, table).with(Slot::Filter, selection.filter));
                }
                _ => {}
            }
        }
    }

    fn write_rows(&mut self, table: &mut Record, partitions: &[Record]) {
        self.begin("insert");
        if let Some(file) = table.parameter("metadata_location").map(String::from) {
            self.alter(table, |table| {
                table.set_parameter("metadata_location", format!("{file}.next"));
                table.set_parameter("previous_metadata_location", file);
            });
        }
        if let Some(new) = new_partition(table, 2) {
            let values = Data::list(new.items("values").iter().cloned());
            self.add(on(Verb::AddPartitions, table).of_whole(new));
            self.add(on(Verb::ReadPartition, table).with(Slot::Partition, "").with(Slot::Values, values));
        }
        if let Some(last) = partitions.last() {
            let about = |verb| {
                let action = on(verb, table).with(Slot::Partition, partition_name(table, last));
                action.with(Slot::Values, Data::list(last.items("values").iter().cloned()))
            };
            self.begin("overwrite a partition");
            let mut changed = last.clone();
            changed.set_parameter("numRows", 2);
            self.add(about(Verb::ReadPartition));
            self.add(about(Verb::AlterPartition).of_whole(changed));
            self.add(about(Verb::ReadPartition));
        }
        self.begin("analyze");
        self.alter(table, |table| table.set_parameter("numRows", 2));
        if let Some(statistics) = statistics(table, partitions.last(), true) {
            let verb = if partitions.is_empty() { Verb::WriteTableStatistics } else { Verb::WritePartitionStatistics };
            self.add(on(verb, table).of_whole(statistics));
            self.read_statistics(table, partitions);
        }
        if !is_external(table) {
            self.tasks.push(("truncate it", Task::Truncate(table.text("tableName").unwrap_or_default().into())));
        }
        if let Some(last) = partitions.last() {
            // It is the one with statistics. Hive 3 cannot drop an external table that was renamed with such a one.
            self.begin("drop a partition");
            let action = on(Verb::DropPartition, table).with(Slot::Partition, partition_name(table, last));
            self.add(action.with(Slot::Values, Data::list(last.items("values").iter().cloned())));
        }
        self.read(table);
    }

    fn change_definition(&mut self, mut table: Record, place: TablePlace, client: Client) {
        self.begin("add a column");
        self.read(&table);
        self.alter(&mut table, |table| {
            let cut = column_with_cut_comment(table).map(String::from);
            if let Some(storage) = table.record_mut("sd") {
                let as_sent = |old: &Record| match old.text("comment").filter(|_| old.text("name") == cut.as_deref()) {
                    Some(comment) => old.clone().with("comment", format!("{comment} and its rest")),
                    None => old.clone(),
                };
                let column = record! { name: "rehearsed", type: "int" };
                storage.set("cols", Data::list(storage.records("cols").map(as_sent).chain([column])));
            }
        });
        if let Some(folder) = location(&table).map(String::from) {
            self.begin("set its location");
            let separator = if place == TablePlace::FolderOfDatabase { '/' } else { '_' };
            self.alter(&mut table, |table| {
                table
                    .record_mut("sd")
                    .into_iter()
                    .for_each(|sd| sd.set("location", format!("{folder}{separator}moved")));
            });
        }
        self.begin("drop it");
        self.drop(&table, client);
    }
}

/// Spark keeps a managed table's folder in `path`, and names the new one there itself.
fn rename(table: &mut Record, place: TablePlace, client: Client) {
    const NAME: &str = "renamed_twin";
    let moves = client.name.starts_with("spark") && place == TablePlace::Default && !is_external(table);
    if moves && let Some((parent, _)) = spark_path(table).and_then(|path| path.rsplit_once('/')) {
        let path = format!("{parent}/{NAME}");
        if let Some(serde) = table.record_mut("sd").and_then(|storage| storage.record_mut("serdeInfo")) {
            serde.set_parameter("path", path);
        }
    }
    table.set("tableName", NAME);
}

/// As a client would create it: with a type, and at its default place without naming that.
fn as_new(mut twin: Record, original: &OriginalTable) -> Record {
    twin.put("tableType", original.record.text("tableType").map(escape));
    let is_left_to_server = !is_external(&twin) && original.place == TablePlace::Default;
    if let Some(storage) = twin.record_mut("sd").filter(|_| is_left_to_server) {
        storage.remove("location");
    }
    twin
}
