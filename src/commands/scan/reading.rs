//! What one server answered about one object.

use serde::{Deserialize, Serialize};

use super::reads::{Read, Topic, by_id};
use crate::check::replay::Silence;
use crate::check::verdict::{Object, ObjectResult, Unchecked};
use crate::protocol::idl::{Data, Record, Reply};

/// A read with its values. Snapshots store it, so that a target is asked the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    #[serde(with = "by_id")]
    pub read: &'static Read,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<String>,
    /// The names to ask for. With a filter or a spec, those that it should find.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub partitions: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub filter: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spec: Vec<String>,
}

/// A reply as the union of all releases reads it, with credentials hidden and rows in one order.
pub type Heard = Result<Reply, Silence>;

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub question: Question,
    pub heard: Heard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub object: Object,
    /// 0 for the object itself. Further partitions of a table come in other pieces.
    pub piece: usize,
    /// In piece 0, the first is about the object itself.
    pub answers: Vec<Answer>,
}

impl Question {
    pub fn new(read: &'static Read) -> Self {
        Self { read, columns: Vec::new(), partitions: Vec::new(), filter: String::new(), spec: Vec::new() }
    }

    /// The filter or the spec, for a report.
    pub fn condition(&self) -> Option<String> {
        match self.read.topic {
            Topic::Filter | Topic::Like => Some(format!("filter {}", self.filter)),
            Topic::Spec => Some(format!("spec {}", self.spec.join(", "))),
            _ => None,
        }
    }
}

impl Answer {
    pub fn value(&self) -> Option<&Data> {
        self.heard.as_ref().ok()?.value()
    }

    pub fn says_gone(&self) -> bool {
        matches!(self.heard, Ok(Reply::Exception("NoSuchObjectException" | "UnknownDBException", _)))
    }

    pub fn is_unknown_method(&self) -> bool {
        self.heard.as_ref().is_ok_and(Reply::is_unknown_method)
    }

    pub fn as_unchecked(&self, server: &str) -> Unchecked {
        unreadable(server, &self.question.read.method, &self.heard)
    }
}

pub fn unreadable(server: &str, method: &str, heard: &Heard) -> Unchecked {
    let answer = match heard {
        Ok(reply) => reply.to_string(),
        Err(Silence(why)) => why.clone(),
    };
    Unchecked::Unreadable { server: server.into(), method: method.into(), answer }
}

/// The database, table or function in a reply, which some methods wrap in a result.
pub fn unwrapped(value: &Data) -> Option<&Record> {
    let record = value.as_record()?;
    Some(record.record("table").unwrap_or(record))
}

pub fn is_timestamp(ty: Option<&str>) -> bool {
    ty.is_some_and(|ty| ty.eq_ignore_ascii_case("timestamp"))
}

impl Reading {
    pub fn values(&self, topic: Topic) -> impl Iterator<Item = &Data> {
        self.answers.iter().filter(move |answer| answer.question.read.topic == topic).filter_map(Answer::value)
    }

    /// The database, table or function itself.
    pub fn record(&self) -> Option<&Record> {
        self.values(Topic::of(self.object.kind)).find_map(unwrapped)
    }

    pub fn is_gone(&self) -> bool {
        self.record().is_none() && self.piece == 0 && self.answers.first().is_some_and(Answer::says_gone)
    }

    pub fn owner(&self) -> Option<String> {
        let record = self.record()?;
        record.text("owner").or(record.text("ownerName")).map(Into::into)
    }

    pub fn partition_names(&self) -> Vec<&str> {
        self.values(Topic::PartitionNames).flat_map(Data::items).filter_map(Data::as_text).collect()
    }

    pub fn partition_count(&self) -> usize {
        self.values(Topic::PartitionNames).map(|names| names.items().len()).sum()
    }

    pub fn partitions(&self) -> impl Iterator<Item = &Record> {
        self.values(Topic::Partitions).flat_map(Data::items).filter_map(Data::as_record)
    }

    /// The name of a timestamp column that has statistics.
    pub fn timestamp_statistics(&self) -> Option<String> {
        let mut column = None;
        for statistics in self.values(Topic::TableStatistics).chain(self.values(Topic::PartitionStatistics)) {
            statistics.any(&mut |value| {
                if let Some(one) = value.as_record().filter(|one| is_timestamp(one.text("colType"))) {
                    column = one.text("colName").map(Into::into);
                }
                column.is_some()
            });
        }
        column
    }

    pub fn questions(&self) -> Vec<Question> {
        self.answers.iter().map(|answer| answer.question.clone()).collect()
    }

    /// The first answer that leaves a hole in what is known of the object. A method that the server lacks leaves
    /// none. Nor does a refused filter, or a table that is refused to one client and given to another.
    pub fn hole(&self) -> Option<&Answer> {
        let is_hole = |answer: &&Answer| match answer.question.read.topic {
            _ if answer.value().is_some() => false,
            topic if topic == Topic::of(self.object.kind) => self.record().is_none(),
            topic => !topic.selects() && !answer.is_unknown_method(),
        };
        self.answers.iter().find(is_hole)
    }

    /// The names of the partitions that it asked for by name.
    pub fn partitions_asked(&self) -> impl Iterator<Item = &str> {
        let asked = self.answers.iter().filter(|answer| answer.question.read.topic == Topic::Partitions);
        asked.flat_map(|answer| &answer.question.partitions).map(String::as_str)
    }

    /// How many of those it did not get, as happens when one is dropped in between.
    pub fn partitions_lacking(&self) -> usize {
        self.partitions_asked().count().saturating_sub(self.partitions().count())
    }

    /// Notes that the call for partitions got `what`, which leaves some of them unknown.
    pub fn with_hole(mut self, what: &str) -> Self {
        let question = Question::new(Read::first_of(Topic::Partitions));
        self.answers.push(Answer { question, heard: Err(Silence(what.into())) });
        self
    }

    /// With its counts and its hole, and no hit yet.
    pub fn result(&self, server: &str) -> ObjectResult {
        ObjectResult {
            piece: self.piece,
            owner: self.owner(),
            partitions_named: self.partition_count(),
            partitions_read: self.partitions().count(),
            unchecked: self.hole().map(|answer| answer.as_unchecked(server)),
            ..ObjectResult::clean(self.object.clone())
        }
    }
}
