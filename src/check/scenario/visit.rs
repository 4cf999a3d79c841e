//! The calls with which other clients list and read what a scenario has written.

use std::collections::{BTreeMap, BTreeSet};

use super::{Call, Class, Client, Family, Read, Scenario, Step, Topic, expand};
use crate::hive::names::{TableName, holders, table_sent, texts_in};
use crate::hive::{catalog_and_database, partition_name};
use crate::protocol::idl::{Data, RELEASES, Record};

/// It depends on the scenario alone, so that one golden serves any choice of clients.
#[derive(Debug)]
pub struct Visit {
    /// The index of the scenario's last write, the drops of tables and databases that end it aside.
    pub after: usize,
    pub reads: Vec<VisitingRead>,
}

#[derive(Clone, Debug)]
pub struct VisitingRead {
    pub read: &'static Read,
    /// `database` or `database.table`.
    pub object: String,
    pub step: Step,
}

/// What the calls so far have made, if all of them worked.
#[derive(Default)]
struct Written {
    databases: BTreeSet<String>,
    tables: BTreeMap<TableName, Partitioning>,
}

#[derive(Default)]
struct Partitioning {
    keys: Vec<String>,
    /// Those of the partition that was sent last.
    values: Vec<String>,
}

impl Visit {
    /// `None` for a scenario that writes no database, table or partition.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        Self::with_qualifier(scenario, "")
    }

    /// The `qualifier` stands before a database's name, for a catalog that is not the server's default.
    pub fn with_qualifier(scenario: &Scenario, qualifier: &str) -> Option<Self> {
        let builds = |step: &Step| {
            let rule = step.call.rule();
            rule.class == Class::Scratch
                && matches!(rule.family, Family::Databases | Family::Tables | Family::Partitions)
                && (rule.family == Family::Partitions || !step.call.method.name.starts_with("drop_"))
        };
        let after = scenario.steps.iter().rposition(builds)?;
        let mut written = Written::default();
        let calls = scenario.steps[..=after].iter().map(|step| &step.call);
        calls.filter(|call| call.class() == Class::Scratch).for_each(|call| written.add(call));
        let others: Vec<_> = Client::all_known().filter(|client| *client != scenario.client).collect();
        let mut reads = written.reads(qualifier);
        reads.retain(|visiting| !visiting.readers(&others).is_empty());
        Some(Self { after, reads })
    }
}

impl Read {
    /// With the IDL of the oldest client that sends it.
    pub fn call(&self, args: Record) -> Call {
        let age =
            |client: &Client| RELEASES.iter().position(|release| *release == client.release).unwrap_or(usize::MAX);
        let oldest = Client::all_known().filter(|client| self.is_sent_by(*client)).min_by_key(age);
        let idl = oldest.expect("each read has a client").idl();
        Call { idl, method: idl.method(&self.method).expect("a read's clients have its method"), args, seq: 0 }
    }
}

impl VisitingRead {
    /// What a golden calls it.
    pub fn key(&self) -> (String, String) {
        (self.read.id.clone(), self.object.clone())
    }

    /// Those of `clients` that send it.
    pub fn readers(&self, clients: &[Client]) -> Vec<Client> {
        clients.iter().copied().filter(|client| self.read.is_sent_by(client.reads_like())).collect()
    }
}

impl Written {
    fn add(&mut self, call: &Call) {
        let is_drop = call.method.name.starts_with("drop_");
        match call.rule().family {
            Family::Databases => {
                let names = holders(&call.args).flat_map(|holder| texts_in(holder, &["name", "databaseName"]));
                for name in names.map(|name| catalog_and_database(name).1.to_lowercase()).collect::<Vec<_>>() {
                    if is_drop {
                        self.tables.retain(|table, _| table.database != name);
                        self.databases.remove(&name);
                    } else {
                        self.databases.insert(name);
                    }
                }
            }
            Family::Tables if is_drop || table_sent(&call.args).is_some() => {
                let former =
                    TableName::in_fields(&call.args).and_then(|name| self.tables.remove(&name)).unwrap_or_default();
                if let Some((table, name)) = table_sent(&call.args).and_then(|it| Some((it, TableName::in_fields(it)?)))
                {
                    let keys = table.records("partitionKeys").filter_map(|key| key.text("name")).map(str::to_lowercase);
                    self.databases.insert(name.database.clone());
                    self.tables.insert(name, Partitioning { keys: keys.collect(), ..former });
                }
            }
            Family::Partitions => drop(Data::from(&call.args).any(&mut |value| {
                if let Some(partition) = value.as_record().filter(|record| record.has("values"))
                    && let Some(table) = TableName::in_fields(partition).and_then(|name| self.tables.get_mut(&name))
                {
                    table.values = partition.texts("values").map(Into::into).collect();
                }
                false
            })),
            _ => {}
        }
    }

    fn reads(&self, qualifier: &str) -> Vec<VisitingRead> {
        let mut reads = Vec::new();
        for database in self.databases.iter().filter(|name| name.starts_with("${db")) {
            reads.extend(reads_of(&[Topic::Database, Topic::Listing], qualifier, database, None, ""));
            for (TableName { name, .. }, table) in self.tables.iter().filter(|(name, _)| name.database == *database) {
                let is_plain = table.values.len() == table.keys.len() && !table.values.concat().contains("${");
                let topics: &[_] = match (table.keys.is_empty(), is_plain) {
                    (true, _) => &[Topic::Table],
                    (false, false) => &[Topic::Table, Topic::PartitionNames],
                    (false, true) => &[Topic::Table, Topic::PartitionNames, Topic::Partitions],
                };
                let partition = partition_name::join(table.keys.iter().zip(&table.values));
                reads.extend(reads_of(topics, qualifier, database, Some(name), &partition));
            }
        }
        reads
    }
}

fn reads_of(
    topics: &[Topic],
    qualifier: &str,
    database: &str,
    table: Option<&str>,
    partition: &str,
) -> Vec<VisitingRead> {
    let mut value_of = |variable: &str| match variable {
        "database" => database.into(),
        "qualified" => format!("{qualifier}{database}").into(),
        "name" => table.unwrap_or_default().into(),
        "partitions" => Data::list([partition]),
        _ => format!("${{{variable}}}").into(),
    };
    let object = [database].into_iter().chain(table).collect::<Vec<_>>().join(".");
    let visiting = |read: &'static Read| {
        let call = read.call(expand(&read.args, &mut value_of));
        let connection = format!("\0{}", read.connection.as_deref().unwrap_or("others"));
        VisitingRead { read, object: object.clone(), step: Step { connection, ..Step::of(call) } }
    };
    Read::all().iter().filter(|read| topics.contains(&read.topic)).map(visiting).collect()
}
