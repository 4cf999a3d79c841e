//! A live server, as something that answers questions about objects.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use futures_util::future::try_join_all;

use super::reading::{Answer, Heard, Question, Reading, unwrapped};
use super::reads::{Read, Topic};
use super::request::ScanRequest;
use crate::check::golden::{Volatile, hide_in_reply};
use crate::check::replay::{Destination, ReadQueue};
use crate::check::scenario::expand;
use crate::check::transcript::{Profile, Stop};
use crate::check::verdict::Object;
use crate::hive::HIVE_CATALOG;
use crate::hive::table_kind::MADE_UP_TYPES;
use crate::protocol::idl::{Data, Record, Reply};
use crate::record;
use crate::text::server_text::ServerText;

/// The most partitions that one call asks for by name. Much of what a call costs does not depend on their number.
pub const MOST_AT_ONCE: usize = 500;
/// The most that it takes from a filter or a spec.
const MOST_SELECTED: usize = 100;
/// As many as there are huge tables in memory.
const LISTINGS_KEPT: usize = 2;
const SHARED_CONNECTION: &str = "reads";
const PARTITION_LIMIT: &str = "hive.metastore.limit.partition.request";

pub struct ScannedServer {
    queue: ReadQueue,
    volatile: Arc<Volatile>,
    pub jobs: usize,
    /// Then a hang-up is its answer to a question, since a client that does not try again fails there.
    pub is_judged: bool,
    /// Whether calls name the catalog before each database, which Hive 2.3 does not understand.
    names_catalog: bool,
    /// How many partitions one call may ask for.
    pub most_partitions: usize,
    /// The methods that got UNKNOWN_METHOD, with that reply. They are not sent again.
    gaps: RefCell<Vec<(String, Reply)>>,
    /// The latest that `unlisted` asked for, which it would otherwise do for each piece of a table.
    listings: RefCell<VecDeque<(Object, Data)>>,
}

impl ScannedServer {
    pub async fn open(server: &Destination, request: &ScanRequest<'_>) -> Result<Self, Stop> {
        let queue = ReadQueue::open(server.clone(), request.options, request.greets).await?;
        let has_catalogs = !queue.profile().is_before_hive(3);
        let mut server = Self {
            queue,
            volatile: request.options.volatile.clone(),
            is_judged: false,
            jobs: request.options.jobs,
            names_catalog: request.options.catalog.as_ref().is_some_and(|name| has_catalogs || name != HIVE_CATALOG),
            most_partitions: MOST_AT_ONCE,
            gaps: RefCell::default(),
            listings: RefCell::default(),
        };
        let limit = server.send("get_config_value", record! { name: PARTITION_LIMIT, defaultValue: "-1" }).await?;
        let limit = limit.ok().and_then(|reply| reply.value()?.as_text()?.parse::<usize>().ok());
        server.most_partitions = limit.unwrap_or(MOST_AT_ONCE).clamp(1, MOST_AT_ONCE);
        // Whether the table exists does not matter; only whether the method does.
        let sample = Object::table("default", "compat_none");
        for read in Read::all().iter().filter(|read| read.topic.is_essential()) {
            server.send_question(&sample, &Question::new(read)).await?.ok();
        }
        if request.options.catalog.is_none() {
            server.check_it_has_one_catalog().await?;
        }
        Ok(server)
    }

    pub fn profile(&self) -> &Profile {
        self.queue.profile()
    }

    pub fn name(&self) -> &str {
        &self.profile().name
    }

    /// The methods that it was seen to lack so far, which include all the essential ones that it lacks.
    pub fn missing_methods(&self) -> BTreeSet<String> {
        self.gaps.borrow().iter().map(|(method, _)| method.clone()).collect()
    }

    /// As far as it was seen to.
    pub fn lacks(&self, method: &str) -> bool {
        self.gap(method).is_some()
    }

    fn gap(&self, method: &str) -> Option<Reply> {
        self.gaps.borrow().iter().find(|(missing, _)| missing == method).map(|(_, reply)| reply.clone())
    }

    pub async fn send(&self, method: &str, args: Record) -> Result<Heard, Stop> {
        self.send_on(SHARED_CONNECTION, method, false, || args).await
    }

    async fn send_question(&self, object: &Object, question: &Question) -> Result<Heard, Stop> {
        let connection = question.read.connection.as_deref().unwrap_or(SHARED_CONNECTION);
        self.send_on(connection, &question.read.method, self.is_judged, || self.args(object, question)).await
    }

    /// The credentials in an error come back hidden.
    async fn send_on(
        &self,
        connection: &'static str,
        method: &str,
        counts_hang_up: bool,
        args: impl FnOnce() -> Record,
    ) -> Result<Heard, Stop> {
        if let Some(reply) = self.gap(method) {
            return Ok(Ok(reply));
        }
        let (mut heard, hung_up) = self.queue.read(connection, method, args()).await?;
        if hung_up && counts_hang_up {
            return Ok(Ok(Reply::Closed));
        }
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

    /// For `get_database_req`. With this capability, Hive 4's transformer leaves the reply alone.
    pub fn stored_database_args(&self, name: &str) -> Record {
        let request = record! { name: name, catalogName: &self.profile().default_catalog };
        record! { request: request.with("processorCapabilities", vec!["MANAGE_RAW_METADATA"]) }
    }

    /// A scan reads one catalog, and must not pass over others unless it was told which.
    async fn check_it_has_one_catalog(&self) -> Result<(), Stop> {
        let heard = self.send("get_catalogs", record! {}).await?;
        let response = heard.ok().and_then(|reply| reply.value()?.as_record().cloned()).unwrap_or_default();
        let names: Vec<_> = response.texts("names").collect();
        if names.iter().all(|name| *name == self.profile().default_catalog) {
            return Ok(());
        }
        Err(Stop::Unanswerable(format!(
            "{} has the catalogs {}, and a scan reads one; name it, as in --catalog {}",
            self.name(),
            ServerText::new(names.join(", ")),
            ServerText::new(&self.profile().default_catalog),
        )))
    }

    pub async fn database_names(&self) -> Result<Vec<String>, Stop> {
        match self.send("get_databases", record! { pattern: self.qualified("*") }).await? {
            Ok(Reply::Success(Some(names))) => {
                Ok(names.items().iter().filter_map(Data::as_text).map(Into::into).collect())
            }
            failure => {
                let why = failure.map_or_else(|silence| silence.0, |reply| reply.to_string());
                Err(Stop::Server(format!("{} cannot list its databases: {why}", self.name())))
            }
        }
    }

    /// Those of a database's `tables` that it lists under none of the types that a read can make up. Such a table was
    /// stored without a type, unless a read gives it yet another. Empty if the server does not tell.
    pub async fn unlisted_by_type<'t>(&self, database: &str, mut tables: Vec<&'t str>) -> Result<Vec<&'t str>, Stop> {
        for table_type in MADE_UP_TYPES {
            if tables.is_empty() {
                break;
            }
            let args = record! { db_name: self.qualified(database), pattern: "*", tableType: table_type };
            let Ok(Reply::Success(Some(names))) = self.send("get_tables_by_type", args).await? else {
                return Ok(Vec::new());
            };
            let typed: BTreeSet<_> = names.items().iter().filter_map(Data::as_text).collect();
            tables.retain(|name| !typed.contains(name));
        }
        Ok(tables)
    }

    /// Those of the partitions that `reading` asked for and the table does not list, which explains their lack.
    pub async fn unlisted<'r>(&self, reading: &'r Reading) -> Result<Vec<&'r str>, Stop> {
        let beyond = |listing: &Data| -> Vec<_> {
            let is_unlisted = |name: &&str| listing.items().binary_search(&Data::from(*name)).is_err();
            reading.partitions_asked().filter(is_unlisted).collect()
        };
        let kept =
            self.listings.borrow().iter().find(|(object, _)| *object == reading.object).map(|kept| beyond(&kept.1));
        if let Some(unlisted) = kept.filter(|unlisted| unlisted.len() == reading.partitions_lacking()) {
            return Ok(unlisted);
        }
        let heard = self.ask(&reading.object, &Question::new(Read::first_of(Topic::PartitionNames))).await?;
        let Ok(Reply::Success(Some(listing))) = heard else { return Ok(Vec::new()) };
        let unlisted = beyond(&listing);
        let mut listings = self.listings.borrow_mut();
        listings.retain(|(object, _)| *object != reading.object);
        listings.push_front((reading.object.clone(), listing));
        listings.truncate(LISTINGS_KEPT);
        Ok(unlisted)
    }

    pub fn args(&self, object: &Object, question: &Question) -> Record {
        // A server with a lower limit of its own refuses a call that names a higher one.
        let most = if self.most_partitions < MOST_SELECTED { -1 } else { MOST_SELECTED as i64 };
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

    pub async fn answer(&self, object: &Object, piece: usize, questions: Vec<Question>) -> Result<Reading, Stop> {
        let mut reading = Reading { object: object.clone(), piece, answers: Vec::new() };
        self.answer_more(&mut reading, questions).await?;
        Ok(reading)
    }

    /// Answers the questions of another server's reading.
    pub async fn answer_like(&self, other: &Reading) -> Result<Reading, Stop> {
        self.answer(&other.object, other.piece, other.questions()).await
    }

    /// Asks all the questions at once.
    pub async fn answer_more(&self, reading: &mut Reading, questions: Vec<Question>) -> Result<(), Stop> {
        let answers = try_join_all(questions.into_iter().map(|question| self.answer_one(&reading.object, question)));
        let mut answers = answers.await?;
        self.restore_table_reads(&reading.object, &mut answers).await?;
        reading.answers.extend(answers);
        Ok(())
    }

    async fn answer_one(&self, object: &Object, question: Question) -> Result<Answer, Stop> {
        let heard = match question.read.topic {
            Topic::Partitions => self.partitions(object, &question).await?,
            _ => self.ask(object, &question).await?,
        };
        Ok(Answer { question, heard })
    }

    /// The object itself, and nothing that belongs to it.
    pub async fn read_definition(&self, object: &Object) -> Result<Reading, Stop> {
        self.answer(object, 0, vec![Question::new(Read::first_of(Topic::of(object.kind)))]).await
    }

    /// Where the server lacks a way to read tables, the answer is what it would be with that method restored.
    async fn restore_table_reads(&self, object: &Object, answers: &mut [Answer]) -> Result<(), Stop> {
        let is_gap = |answer: &Answer| answer.question.read.topic == Topic::Table && answer.is_unknown_method();
        let is_there = |read: &&Read| read.topic == Topic::Table && self.gap(&read.method).is_none();
        let Some(other) = Read::all().iter().find(is_there).filter(|_| answers.iter().any(is_gap)) else {
            return Ok(());
        };
        let heard = match answers.iter().find(|answer| answer.question.read == other) {
            Some(answer) => answer.heard.clone(),
            None => self.ask(object, &Question::new(other)).await?,
        };
        for answer in answers.iter_mut().filter(|answer| is_gap(answer)) {
            let is_bare = answer.question.read.method == "get_table";
            answer.heard = match heard.as_ref().ok().and_then(Reply::value).and_then(unwrapped) {
                Some(table) if is_bare => Ok(Reply::Success(Some(table.into()))),
                Some(table) => Ok(Reply::Success(Some(record! { table: table }.into()))),
                None => heard.clone(),
            };
        }
        Ok(())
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
        read.hide_secrets(&self.volatile, value);
        if !matches!(read.topic, Topic::Database | Topic::Function | Topic::Table) {
            sort_rows(value);
        }
    }
}

/// Sorts the outermost lists, and nothing inside their rows.
fn sort_rows(value: &mut Data) {
    match value {
        Data::List(rows) => Arc::make_mut(rows).sort_unstable(),
        _ => value.for_each_child_mut(sort_rows),
    }
}
