//! The notification log.

use std::collections::VecDeque;

use super::message::Message;
use crate::metastore::common::call::Call;
use crate::metastore::common::names::{DatabaseName, TableName};
use crate::protocol::idl::{Name, Record};
use crate::record;

/// Hive drops events after a day. Here the oldest go once all hold this many values, about 100 MB.
pub const MOST_VALUES: usize = 2_000_000;

#[derive(Debug, Default)]
pub struct EventLog {
    pub last_id: i64,
    pub values: usize,
    pub events: VecDeque<(Record, Message)>,
}

/// What an event is about.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    Server,
    Catalog(&'a str),
    Database(&'a DatabaseName),
    Table(&'a TableName),
}

impl EventLog {
    /// Returns the event's id.
    pub fn log(&mut self, call: &Call<'_>, kind: Name, subject: Subject<'_>, message: Message) -> i64 {
        let about = |name: &DatabaseName| record! { catName: &name.catalog, dbName: &name.database };
        let names = match subject {
            Subject::Server => Record::default(),
            Subject::Catalog(name) => record! { catName: name },
            Subject::Database(name) => about(name),
            Subject::Table(name) => about(&name.database).with("tableName", &name.table),
        };
        self.last_id += 1;
        let event =
            record! { eventId: self.last_id, eventTime: call.seconds(), eventType: kind, messageFormat: "json-0.2" };
        self.values += message.values();
        while self.values > MOST_VALUES
            && let Some((_, oldest)) = self.events.pop_front()
        {
            self.values -= oldest.values();
        }
        self.events.push_back((event.into_iter().chain(names).collect(), message));
        self.last_id
    }

    pub fn after(&self, id: i64) -> impl Iterator<Item = &(Record, Message)> {
        self.events.range(self.events.partition_point(|(event, _)| event.int("eventId") <= Some(id))..)
    }
}
