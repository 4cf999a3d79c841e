//! A live server, as something that answers questions about objects.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::Semaphore;

use super::batch::{Batch, as_reply_to};
use super::reading::{Answer, Heard, Question, Reading, unwrapped};
use super::reads::{Read, Topic};
use super::task::Task;
use crate::golden::{Volatile, hide_in_reply};
use crate::idl::{Data, Path, Record, Reply};
use crate::record;
use crate::replay::{Destination, Reader};
use crate::scenario::expand;
use crate::transcript::{Profile, Stop};
use crate::verdict::Warning;
use crate::verdict::catalog::{Object, ObjectKind};

/// The most tables or partitions that one call asks for.
pub const MOST_AT_ONCE: usize = 100;
const SHARED_CONNECTION: &str = "reads";
const PARTITION_LIMIT: &str = "hive.metastore.limit.partition.request";
const TABLES_BY_NAME: &str = "get_table_objects_by_name_req";

pub struct Source {
    reader: Reader,
    volatile: Arc<Volatile>,
    pub jobs: usize,
    /// Whether calls name the catalog before each database, which Hive 2.3 does not understand.
    names_catalog: bool,
    /// How many partitions one call may ask for.
    most_partitions: usize,
    /// The methods that got UNKNOWN_METHOD, with that reply. They are not sent again.
    gaps: RefCell<Vec<(String, Reply)>>,
    /// A client's read is tried on a few tables of a batch, while the others wait to see if they need it.
    trials: Semaphore,
}

impl Source {
    pub async fn open(server: &Destination, task: &Task<'_>) -> Result<Self, Stop> {
        let mut source = Self {
            reader: Reader::open(server.clone(), task.options, task.greets).await?,
            volatile: task.options.volatile.clone(),
            jobs: task.options.jobs,
            names_catalog: task.options.catalog.is_some(),
            most_partitions: MOST_AT_ONCE,
            gaps: RefCell::default(),
            trials: Semaphore::new(task.options.jobs),
        };
        let limit = source.send("get_config_value", record! { name: PARTITION_LIMIT, defaultValue: "-1" }).await?;
        let limit = limit.ok().and_then(|reply| reply.value()?.as_text()?.parse::<usize>().ok());
        source.most_partitions = limit.unwrap_or(MOST_AT_ONCE).clamp(1, MOST_AT_ONCE);
        // Whether the table exists does not matter; only whether the method does.
        let sample = Object::table("default", "compat_none");
        for read in Read::all().iter().filter(|read| read.topic.is_essential()) {
            source.send_question(&sample, &Question::new(read)).await?.ok();
        }
        Ok(source)
    }

    pub fn profile(&self) -> &Profile {
        self.reader.profile()
    }

    pub fn name(&self) -> &str {
        &self.profile().name
    }

    /// The methods that it was seen to lack so far, which include all the essential ones that it lacks.
    pub fn missing_methods(&self) -> BTreeSet<String> {
        self.gaps.borrow().iter().map(|(method, _)| method.clone()).collect()
    }

    fn gap(&self, method: &str) -> Option<Reply> {
        self.gaps.borrow().iter().find(|(missing, _)| missing == method).map(|(_, reply)| reply.clone())
    }

    pub async fn send(&self, method: &str, args: Record) -> Result<Heard, Stop> {
        self.send_on(SHARED_CONNECTION, method, || args).await
    }

    async fn send_question(&self, object: &Object, question: &Question) -> Result<Heard, Stop> {
        let connection = question.read.connection.as_deref().unwrap_or(SHARED_CONNECTION);
        self.send_on(connection, &question.read.method, || self.args(object, question)).await
    }

    /// The credentials in an error come back hidden.
    async fn send_on(
        &self,
        connection: &'static str,
        method: &str,
        args: impl FnOnce() -> Record,
    ) -> Result<Heard, Stop> {
        if let Some(reply) = self.gap(method) {
            return Ok(Ok(reply));
        }
        let mut heard = self.reader.read(connection, method, args()).await?;
        if let Ok(reply) = &mut heard
            && !reply.is_success()
        {
            hide_in_reply(reply);
            if reply.is_unknown_method() {
                self.gaps.borrow_mut().push((method.into(), reply.clone()));
            }
        }
        Ok(heard)
    }

    /// A database's name or a pattern, for a call that has no field for the catalog.
    pub fn qualified(&self, database: &str) -> String {
        if self.names_catalog { format!("@{}#{database}", self.profile().default_catalog) } else { database.into() }
    }

    /// A warning if the server has catalogs that the scan leaves out.
    pub async fn other_catalogs(&self) -> Result<Option<Warning>, Stop> {
        let heard = self.send("get_catalogs", record! {}).await?;
        let response = heard.ok().and_then(|reply| reply.value()?.as_record().cloned()).unwrap_or_default();
        let others: Vec<_> =
            response.texts("names").filter(|name| *name != self.profile().default_catalog).map(String::from).collect();
        Ok((!others.is_empty() && !self.names_catalog).then_some(Warning::OtherCatalogs(others)))
    }

    pub fn args(&self, object: &Object, question: &Question) -> Record {
        // A server with a lower limit of its own refuses a call that names a higher one.
        let most = if self.most_partitions < MOST_AT_ONCE { -1 } else { MOST_AT_ONCE as i64 };
        expand(&question.read.args, &mut |variable| match variable {
            "catalog" => (&self.profile().default_catalog).into(),
            "database" => (&object.database).into(),
            "qualified" => self.qualified(&object.database).into(),
            "columns" => Data::list(&question.columns),
            "partitions" => Data::list(&question.partitions),
            "filter" => (&question.filter).into(),
            "spec" => Data::list(&question.spec),
            "most" => most.into(),
            _ => (&object.name).into(),
        })
    }

    /// Fetches the tables among `objects`, which are sorted. What a call fails on is left for single reads.
    pub async fn fetch(&self, objects: &[&Object]) -> Result<Batch, Stop> {
        let tables: Vec<_> = objects.iter().copied().filter(|object| object.kind == ObjectKind::Table).collect();
        let by_database = tables.chunk_by(|one, other| one.database == other.database);
        let calls = stream::iter(by_database.flat_map(|tables| tables.chunks(MOST_AT_ONCE)));
        let fetched: Vec<_> =
            calls.map(|tables| self.fetch_some(tables)).buffer_unordered(self.jobs).try_collect().await?;
        let mut batch = Batch::default();
        batch.tables.extend(fetched.into_iter().flatten());
        Ok(batch)
    }

    async fn fetch_some(&self, tables: &[&Object]) -> Result<Vec<(Object, Record)>, Stop> {
        let database = &tables[0].database;
        let request = record! {
            dbName: database,
            tblNames: Data::list(tables.iter().map(|table| &table.name)),
            capabilities: record! { values: vec!["INSERT_ONLY_TABLES"] },
            catName: &self.profile().default_catalog,
        };
        let Ok(Reply::Success(Some(mut result))) = self.send(TABLES_BY_NAME, record! { req: request }).await? else {
            return Ok(Vec::new());
        };
        self.volatile.hide_secrets(TABLES_BY_NAME, &Path::Root, &mut result);
        let named = |table: &Record| Some((Object::table(database, table.text("tableName")?), table.clone()));
        Ok(result.as_record().into_iter().flat_map(|result| result.records("tables")).filter_map(named).collect())
    }

    pub async fn answer(
        &self,
        object: &Object,
        piece: usize,
        questions: Vec<Question>,
        batch: &Batch,
    ) -> Result<Reading, Stop> {
        let mut reading = Reading { object: object.clone(), piece, answers: Vec::new() };
        self.answer_more(&mut reading, questions, batch).await?;
        Ok(reading)
    }

    /// Answers the questions of another server's reading.
    pub async fn answer_like(&self, other: &Reading, batch: &Batch) -> Result<Reading, Stop> {
        self.answer(&other.object, other.piece, other.questions(), batch).await
    }

    /// Asks for the object itself first, and then for all the rest at once, unless it turns out to be gone.
    pub async fn answer_more(
        &self,
        reading: &mut Reading,
        questions: Vec<Question>,
        batch: &Batch,
    ) -> Result<(), Stop> {
        let mut questions = questions.into_iter().peekable();
        let is_about_itself = |question: &Question| question.read.topic == Topic::of(reading.object.kind);
        while let Some(question) = questions.next_if(is_about_itself) {
            reading.answers.push(self.answer_one(&reading.object, question, batch).await?);
            if reading.is_gone() {
                return Ok(());
            }
        }
        let others = try_join_all(questions.map(|question| self.answer_one(&reading.object, question, batch))).await?;
        reading.answers.extend(others);
        Ok(())
    }

    async fn answer_one(&self, object: &Object, question: Question, batch: &Batch) -> Result<Answer, Stop> {
        let heard = match question.read.topic {
            Topic::Table => self.table(object, question.read, batch).await?,
            Topic::Partitions => self.partitions(object, &question).await?,
            _ => self.ask(object, &question).await?,
        };
        Ok(Answer { question, heard })
    }

    /// The object itself, and nothing that belongs to it.
    pub async fn glance(&self, object: &Object, batch: &Batch) -> Result<Reading, Stop> {
        self.answer(object, 0, vec![Question::new(Read::first_of(Topic::of(object.kind)))], batch).await
    }

    /// Where the server lacks the method, the answer is what it would be with that method restored.
    async fn table(&self, object: &Object, read: &'static Read, batch: &Batch) -> Result<Heard, Stop> {
        let is_missing = |read: &Read| self.gap(&read.method).is_some();
        let fetched = batch.tables.get(object);
        let mut _trial = None;
        if let Some(table) = fetched {
            let mut stands_in = if is_missing(read) { Some(true) } else { batch.stands_in(read, table) };
            if stands_in.is_none() {
                _trial = self.trials.acquire().await.ok();
                stands_in = batch.stands_in(read, table);
            }
            if stands_in == Some(true) {
                return Ok(Ok(as_reply_to(read, table)));
            }
        }
        if is_missing(read)
            && let Some(other) = Read::all().iter().find(|other| other.topic == Topic::Table && !is_missing(other))
        {
            let heard = self.ask(object, &Question::new(other)).await?;
            let table = heard.as_ref().ok().and_then(Reply::value).and_then(unwrapped).cloned();
            return Ok(table.map_or(heard, |table| Ok(as_reply_to(read, &table))));
        }
        let heard = self.ask(object, &Question::new(read)).await?;
        if let Some(table) = fetched {
            batch.note(read, table, heard == Ok(as_reply_to(read, table)));
        }
        Ok(heard)
    }

    /// In as many calls as the server's limit takes.
    async fn partitions(&self, object: &Object, question: &Question) -> Result<Heard, Stop> {
        let mut rows = Vec::new();
        for names in question.partitions.chunks(self.most_partitions) {
            match self.ask(object, &Question { partitions: names.into(), ..Question::new(question.read) }).await? {
                Ok(Reply::Success(Some(some))) => rows.extend_from_slice(some.items()),
                failure => return Ok(failure),
            }
        }
        rows.sort_unstable();
        Ok(Ok(Reply::Success(Some(Data::list(rows)))))
    }

    async fn ask(&self, object: &Object, question: &Question) -> Result<Heard, Stop> {
        let mut heard = self.send_question(object, question).await?;
        if let Ok(Reply::Success(Some(value))) = &mut heard {
            self.tidy(question.read, value);
        }
        Ok(heard)
    }

    /// Hides credentials, and sorts what the backing database may give in any order.
    fn tidy(&self, read: &Read, value: &mut Data) {
        // The names of partitions stay as they are, since they are asked for again.
        if read.topic.selects() {
            *value = Data::list(value.items().iter().map(only_values));
        } else if read.topic != Topic::PartitionNames {
            self.volatile.hide_secrets(&read.method, &Path::Root, value);
        }
        if !matches!(read.topic, Topic::Database | Topic::Function | Topic::Table) {
            sort_rows(value);
        }
    }
}

/// A filter or a spec is judged by which partitions it finds. What they hold is compared once, elsewhere.
fn only_values(row: &Data) -> Data {
    match row.as_record().and_then(|partition| partition.get("values")) {
        Some(values) => record! { values: values }.into(),
        None => row.clone(),
    }
}

/// Sorts the outermost lists, and nothing inside their rows.
fn sort_rows(value: &mut Data) {
    match value {
        Data::List(rows) => Arc::make_mut(rows).sort_unstable(),
        _ => value.for_each_child_mut(sort_rows),
    }
}
