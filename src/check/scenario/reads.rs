//! `rules/reads.yaml`, which explains the fields.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::Client;
use crate::protocol::idl::{Data, Idl, Method, Record, glob, intern};
use crate::text::yaml::shipped_rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Database,
    /// The tables of a database. A scan has a listing of its own.
    Listing,
    Function,
    Table,
    Indexes,
    Constraints,
    TableStatistics,
    PartitionNames,
    Partitions,
    PartitionStatistics,
    Filter,
    Like,
    Spec,
}

impl Topic {
    /// Whether a client can do nothing without it.
    pub fn is_essential(self) -> bool {
        matches!(self, Self::Database | Self::Table)
    }

    /// Whether it asks which partitions fit a condition.
    pub fn selects(self) -> bool {
        matches!(self, Self::Filter | Self::Like | Self::Spec)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Read {
    pub id: String,
    pub topic: Topic,
    pub method: String,
    #[serde(deserialize_with = "arguments")]
    pub args: Record,
    clients: Vec<String>,
    pub connection: Option<String>,
}

impl PartialEq for Read {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Read {
    pub fn all() -> &'static [Self] {
        static READS: LazyLock<Vec<Read>> = LazyLock::new(|| shipped_rules!("reads.yaml"));
        &READS
    }

    pub fn first_of(topic: Topic) -> &'static Self {
        Self::all().iter().find(|read| read.topic == topic).expect("each topic has a read")
    }

    pub fn essential_for(client: Client) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(move |read| read.topic.is_essential() && read.is_sent_by(client))
    }

    pub fn is_sent_by(&self, client: Client) -> bool {
        self.clients.iter().any(|pattern| glob(pattern, client.name))
    }

    /// Whether its reply has the names of partitions, and not the partitions themselves.
    pub fn gives_names(&self) -> bool {
        self.method.starts_with("get_partition_names")
    }

    /// The method in the union of all releases.
    pub fn definition(&self) -> &'static Method {
        Idl::restored().method(&self.method).expect("each read has a known method")
    }
}

fn arguments<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
    let args = to_data(&Value::deserialize(deserializer)?);
    args.as_record().cloned().ok_or_else(|| de::Error::custom("the arguments must be a mapping"))
}

fn to_data(value: &Value) -> Data {
    match value {
        Value::Object(fields) => {
            Data::Struct(fields.iter().map(|(name, value)| (intern(name), to_data(value))).collect())
        }
        Value::Array(items) => Data::list(items.iter().map(to_data)),
        Value::Number(number) => number.as_i64().unwrap_or_default().into(),
        other => other.as_str().unwrap_or_default().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::Read;
    use crate::check::scenario::{Class, Client, MethodRule};

    #[test]
    fn each_is_a_read_that_its_clients_have_and_each_client_reads_databases_and_tables() {
        for client in Client::all_known() {
            assert_eq!(Read::essential_for(client).count(), 2, "{}", client.name);
            for read in Read::all().iter().filter(|read| read.is_sent_by(client)) {
                assert!(client.idl().method(&read.method).is_some(), "{} lacks {}", client.name, read.method);
                assert_eq!(MethodRule::of(&read.method).class, Class::Read, "{}", read.id);
            }
        }
    }
}
