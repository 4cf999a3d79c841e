//! Works out from a spool which objects were there before the job, and how they stood.
//!
//! A reply counts, be it to the job or to the recorder, until the job changes or makes that object.

use std::collections::BTreeMap;
use std::io;

use super::MOST_PARTITIONS_IN_ALL;
use super::known::{KnownState, Source, is_missing};
use super::mention::{Mention, Object, Values, is_rename, is_write, mentions, read_call};
use super::shown::{Shown, ShownObject, places, values_of};
use crate::check::scenario::{Call, Family};
use crate::commands::record::spool::{Spool, SpooledCall};
use crate::protocol::idl::{Name, Reply};

pub struct FoundObjects {
    /// Of each table.
    pub(super) most_partitions: usize,
    pub(super) databases: BTreeMap<String, Database>,
    pub has_written: bool,
    /// How many more partitions are taken from the job's replies, of all tables together.
    room: usize,
}

#[derive(Default)]
pub(super) struct Database {
    pub itself: KnownState,
    pub tables: BTreeMap<String, Table>,
    pub functions: BTreeMap<String, Function>,
    /// Whether the job named it, aimed a write at it, and had such a write succeed.
    pub is_used: bool,
    pub is_written_to: bool,
    pub is_changed: bool,
    /// The job has made or dropped it, so all that is in it from then on is the job's own.
    pub is_replaced: bool,
}

#[derive(Default)]
pub(super) struct Table {
    pub itself: KnownState,
    pub is_used: bool,
    pub partitions: BTreeMap<Values, KnownState>,
    /// By partition and column. The table's own have no values.
    pub statistics: BTreeMap<Values, BTreeMap<String, KnownState>>,
    /// How many partitions the recorder's listing had.
    pub listed: Option<usize>,
    /// The first of the recorder's reads that failed.
    pub refusal: Option<(Name, Reply)>,
    /// The job has made, dropped or renamed it.
    is_replaced: bool,
    /// How many of its partitions only the job's replies have added.
    seen: usize,
}

#[derive(Default)]
pub(super) struct Function {
    pub itself: KnownState,
    pub is_used: bool,
}

impl FoundObjects {
    pub fn in_spool(spool: &mut Spool, most_partitions: usize) -> io::Result<Self> {
        let mut found =
            Self { most_partitions, databases: BTreeMap::new(), has_written: false, room: MOST_PARTITIONS_IN_ALL };
        spool.read_with_own(|_, exchange| {
            found.learn(&exchange);
            Ok(())
        })?;
        Ok(found)
    }

    fn learn(&mut self, exchange: &SpooledCall) {
        let Some(call) = read_call(&exchange.call) else { return };
        let reply = exchange.reply.as_ref().map_or(Reply::Closed, |frame| call.idl.read_reply(call.method, frame));
        let mentions = mentions(&call);
        let source = if exchange.is_own() { Source::Recorder } else { Source::Job };
        let is_write = is_write(&call);
        self.has_written |= is_write;
        for mention in &mentions {
            match source {
                Source::Job => self.note_use(mention, is_write),
                Source::Recorder => self.note_own_read(&call, mention, &reply),
            }
        }
        let places = reply.value().map(|value| places(&call, mentions.first(), value)).unwrap_or_default();
        // A write without a reply may have happened.
        if is_write && (reply.is_success() || reply == Reply::Closed) {
            let is_rename = is_rename(&call, &mentions);
            for (place, mention) in mentions.iter().enumerate() {
                let is_made = call.method.name.starts_with("create_") || (is_rename && place > 0);
                let is_gone = call.method.name.starts_with("drop_") || is_rename;
                self.note_write(call.rule().family, mention, is_made, is_gone);
            }
            places.iter().for_each(|sighting| self.note_made(sighting));
        } else if is_missing(&reply) {
            // Of several objects, the error does not say which.
            if let [mention] = mentions.as_slice() {
                self.note_missing(call.rule().family, mention);
            }
        } else {
            places.iter().for_each(|sighting| self.observe(sighting, source));
        }
    }

    fn database(&mut self, name: &str) -> &mut Database {
        self.databases.entry(name.into()).or_default()
    }

    fn note_use(&mut self, mention: &Mention, is_write: bool) {
        let database = self.database(&mention.database);
        database.is_used = true;
        database.is_written_to |= is_write;
        match &mention.object {
            _ if database.is_replaced => {}
            Object::Database => {}
            Object::Table(name) => database.table(name).is_used = true,
            Object::Function(name) => database.function(name).is_used = true,
        }
    }

    fn note_own_read(&mut self, call: &Call, mention: &Mention, reply: &Reply) {
        let Object::Table(name) = &mention.object else { return };
        let table = self.database(&mention.database).table(name);
        // The recorder also reads the sources of a materialized view, which the job need not name.
        table.is_used = true;
        let method = call.method.name;
        if let Some(value) = reply.value() {
            if method == "get_partition_names" {
                table.listed = Some(value.items().len());
            }
            return;
        }
        let has_fallback = method == "get_table_req" && reply.is_unknown_method();
        if !has_fallback && !is_missing(reply) && !table.is_replaced {
            table.refusal.get_or_insert((method, reply.clone()));
        }
    }

    fn note_write(&mut self, family: Family, mention: &Mention, is_made: bool, is_gone: bool) {
        let settle = |known: &mut KnownState| if is_made { known.not_there() } else { known.changed() };
        let database = self.database(&mention.database);
        // Hive locks a name without looking it up.
        database.is_changed |= family != Family::Locks;
        match (&mention.object, family) {
            _ if database.is_replaced => {}
            (Object::Database, Family::Databases) => {
                settle(&mut database.itself);
                database.is_replaced = is_made || is_gone;
            }
            (Object::Function(name), Family::Functions) => settle(&mut database.function(name).itself),
            (Object::Table(name), Family::Tables) => {
                let table = database.table(name);
                settle(&mut table.itself);
                table.is_replaced |= is_made || is_gone;
            }
            (Object::Table(name), Family::Partitions) => {
                for values in &mention.parts.specs {
                    database.table(name).settle_partition(values.clone());
                }
            }
            (Object::Table(name), Family::Statistics) => database.table(name).settle_statistics(mention),
            _ => {}
        }
    }

    /// The reply to an append or an exchange shows partitions that the call did not spell out.
    fn note_made(&mut self, sighting: &ShownObject<'_>) {
        let database = self.database(&sighting.database);
        if let Shown::Partition { table } = &sighting.shown
            && !database.is_replaced
        {
            database.table(table).settle_partition(values_of(sighting.record));
        }
    }

    fn note_missing(&mut self, family: Family, mention: &Mention) {
        let database = self.database(&mention.database);
        match (&mention.object, family) {
            (Object::Database, Family::Databases) => database.itself.not_there(),
            (Object::Function(name), Family::Functions) => database.function(name).itself.not_there(),
            (Object::Table(name), Family::Tables) => database.table(name).itself.not_there(),
            (Object::Table(name), Family::Partitions) => {
                if let [values] = mention.parts.specs.as_slice() {
                    database.table(name).settle_partition(values.clone());
                }
            }
            _ => {}
        }
    }

    fn observe(&mut self, sighting: &ShownObject<'_>, source: Source) {
        let ShownObject { database, shown, record } = sighting;
        let database = self.databases.entry(database.clone()).or_default();
        if database.is_replaced {
            return;
        }
        let known = match shown {
            Shown::Database => &mut database.itself,
            Shown::Function(name) => &mut database.function(name).itself,
            Shown::Table(name) => &mut database.table(name).itself,
            Shown::Partition { table } => {
                let table = database.table(table);
                // The recorder has bounded its own reads.
                let has_room = source == Source::Recorder || (self.room > 0 && table.seen < self.most_partitions);
                if table.is_replaced || !has_room {
                    return;
                }
                if table.partitions.entry(values_of(record)).or_default().observe(record, source)
                    && source == Source::Job
                {
                    table.seen += 1;
                    self.room -= 1;
                }
                return;
            }
            Shown::ColumnStatistics { table, partition } => {
                let table = database.table(table);
                let has_room = source == Source::Recorder || table.statistics.len() <= self.most_partitions;
                if table.is_replaced || !has_room {
                    return;
                }
                let column = record.text("colName").unwrap_or_default().to_lowercase();
                table.statistics.entry(partition.clone()).or_default().entry(column).or_default()
            }
        };
        known.observe(record, source);
    }
}

impl Database {
    fn table(&mut self, name: &str) -> &mut Table {
        self.tables.entry(name.into()).or_default()
    }

    fn function(&mut self, name: &str) -> &mut Function {
        self.functions.entry(name.into()).or_default()
    }
}

impl Table {
    fn settle_partition(&mut self, values: Values) {
        if !self.is_replaced {
            self.partitions.entry(values).or_default().changed();
        }
    }

    fn settle_statistics(&mut self, mention: &Mention) {
        let partition = mention.parts.specs.first().cloned().unwrap_or_default();
        if !self.is_replaced {
            let columns = self.statistics.entry(partition).or_default();
            for column in &mention.parts.columns {
                columns.entry(column.clone()).or_default().changed();
            }
        }
    }
}
