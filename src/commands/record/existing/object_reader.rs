//! Decides what the recorder reads from the server, and when.
//!
//! An object is read just before the job writes to it, which is the last moment at which it is as
//! the job found it. What the job never writes to is read after the job, where nobody waits for it.

use std::collections::BTreeMap;

use super::MOST_PARTITIONS_IN_ALL;
use super::asker::Asker;
use super::known::is_missing;
use super::mention::{Mention, Object, is_rename, is_write, mentions, read_call};
use super::shown::sources_of;
use super::table_reader::{Address, TableReader};
use crate::check::scenario::Family;
use crate::protocol::wire::Frame;
use crate::record;

/// Objects, each after its database.
pub type Subjects = Vec<(String, Object)>;

pub struct ObjectReader {
    /// Of each table.
    most_partitions: usize,
    databases: BTreeMap<String, Database>,
    has_job_ended: bool,
    has_given_up: bool,
    /// How many more partitions may be read, of all tables together.
    room: usize,
}

#[derive(Default)]
struct Database {
    catalog: Option<String>,
    /// `None` until it has been read.
    is_missing: Option<bool>,
    tables: BTreeMap<String, TableReader>,
    /// Whether each has been read.
    functions: BTreeMap<String, bool>,
}

impl ObjectReader {
    pub fn new(most_partitions: usize) -> Self {
        let databases = BTreeMap::new();
        Self { most_partitions, databases, has_job_ended: false, has_given_up: false, room: MOST_PARTITIONS_IN_ALL }
    }

    /// Notes what the job's call names. If it is a write, reads all that it could change.
    /// Returns what no earlier call has named.
    pub(in crate::commands::record) async fn before(&mut self, frame: &Frame, asker: Asker<'_>) -> Subjects {
        let Some(call) = read_call(frame) else { return Subjects::new() };
        let mentions = mentions(&call);
        let family = call.rule().family;
        let is_rename = is_rename(&call, &mentions);
        let mut new = Subjects::new();
        for mention in &mentions {
            new.extend((!self.knows(mention)).then(|| (mention.database.clone(), mention.object.clone())));
            self.note(mention, family, is_rename);
        }
        if is_write(&call) {
            let subjects = mentions.into_iter().map(|mention| (mention.database, mention.object)).collect();
            // Dropping a database drops all that is in it.
            self.read(subjects, family == Family::Databases, asker).await;
        }
        new
    }

    /// Reads what the job has named and has not written to.
    pub(in crate::commands::record) async fn finish(&mut self, asker: Asker<'_>) {
        self.has_job_ended = true;
        let subjects = self.databases.keys().map(|name| (name.clone(), Object::Database)).collect();
        self.read(subjects, true, asker).await;
    }

    /// Like [`finish`](Self::finish), for the objects of one login.
    pub(in crate::commands::record) async fn read_named(
        &mut self,
        subjects: Subjects,
        has_job_ended: bool,
        asker: Asker<'_>,
    ) {
        self.has_job_ended = has_job_ended;
        self.read(subjects, false, asker).await;
    }

    fn knows(&self, mention: &Mention) -> bool {
        self.databases.get(&mention.database).is_some_and(|database| match &mention.object {
            Object::Table(name) if database.is_missing != Some(true) => database.tables.contains_key(name),
            Object::Function(name) if database.is_missing != Some(true) => database.functions.contains_key(name),
            _ => true,
        })
    }

    fn note(&mut self, mention: &Mention, family: Family, is_rename: bool) {
        let database = self.databases.entry(mention.database.clone()).or_default();
        database.catalog = database.catalog.take().or(mention.catalog.clone());
        match &mention.object {
            _ if database.is_missing == Some(true) => {}
            Object::Database => {}
            Object::Function(name) => {
                database.functions.entry(name.clone()).or_default();
            }
            Object::Table(name) => {
                let table = database.tables.entry(name.clone()).or_default();
                table.note(&mention.parts, family, self.most_partitions);
                if is_rename {
                    table.want_all_statistics();
                }
            }
        }
    }

    async fn read(&mut self, mut subjects: Subjects, with_contents: bool, mut asker: Asker<'_>) {
        asker.has_given_up = self.has_given_up;
        while let Some((name, object)) = subjects.pop() {
            let database = self.databases.entry(name.clone()).or_default();
            let at = Address { catalog: database.catalog.as_deref(), database: &name, name: "" };
            if database.is_missing.is_none() {
                let reply = asker.read("get_database", record! { name: at.qualified() }).await;
                database.is_missing = Some(is_missing(&reply));
            }
            match object {
                _ if database.is_missing == Some(true) => {}
                Object::Database if with_contents => {
                    let tables = database.tables.keys().cloned().map(Object::Table);
                    let functions = database.functions.keys().cloned().map(Object::Function);
                    subjects.extend(tables.chain(functions).map(|object| (name.clone(), object)));
                }
                Object::Database => {}
                Object::Function(function) => {
                    let args = record! { dbName: at.qualified(), funcName: &function };
                    if database.functions.insert(function, true) != Some(true) {
                        asker.read("get_function", args).await;
                    }
                }
                Object::Table(table) => {
                    let at = Address { name: &table, ..at };
                    let table = database.tables.entry(table.clone()).or_default();
                    let had = table.partitions_read();
                    let is_first = !table.is_read;
                    table.catch_up(at, self.most_partitions.min(had + self.room), &mut asker).await;
                    self.room = self.room.saturating_sub(table.partitions_read() - had);
                    if self.has_job_ended {
                        table.forget_listing();
                    }
                    if is_first && let Some(view) = &table.record {
                        subjects.extend(sources_of(view).map(|(database, name)| (database, Object::Table(name))));
                    }
                }
            }
        }
        self.has_given_up = asker.has_given_up;
    }
}
