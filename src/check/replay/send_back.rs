//! A client reads an object, changes a part, and sends it back. This makes that same change to what the server in
//! hand has returned.

use rustc_hash::FxHashMap;

use crate::check::scenario::{Call, Family, Scenario};
use crate::hive::location::is_same_folder;
use crate::hive::names::{TableName, holders, texts_in};
use crate::hive::table_kind::{MANAGED, is_type, spark_path};
use crate::hive::{Fields, catalog_and_database};
use crate::protocol::idl::{Data, Idl, Record};
use crate::text::server_text::HIDDEN;

#[derive(Debug, PartialEq, Eq, Hash)]
enum Identity {
    Database(String),
    Table(TableName),
    Partition(TableName, Vec<Data>),
}

/// One object, as two servers returned it at the same step.
struct Versions {
    /// From the server that the recorded calls fit.
    then: Record,
    now: Record,
}

/// The objects that one play has read, each from its latest read.
pub(super) struct ReadObjects {
    /// Those that the scenario sends back.
    families: Vec<Family>,
    latest: FxHashMap<Identity, Versions>,
}

fn sends_back(call: &Call) -> bool {
    ["alter_database", "alter_table", "alter_partition", "rename_partition"]
        .iter()
        .any(|it| call.method.name.starts_with(it))
}

fn identity(family: Family, record: &Record) -> Option<Identity> {
    match (family, record.get("values")) {
        (Family::Databases, _) => Some(Identity::Database(record.text("name")?.to_lowercase())),
        (Family::Tables, None) if record.has("sd") => TableName::in_fields(record).map(Identity::Table),
        (Family::Partitions, Some(values)) => {
            Some(Identity::Partition(TableName::in_fields(record)?, values.items().into()))
        }
        _ => None,
    }
}

fn objects_in(family: Family, value: &Data) -> FxHashMap<Identity, Record> {
    let mut objects = FxHashMap::default();
    value.any(&mut |inner| {
        objects.extend(inner.as_record().and_then(|record| Some((identity(family, record)?, record.clone()))));
        false
    });
    objects
}

/// What `sent` was called when it was read. A rename gives that beside the object.
fn former_identity(args: &Record, sent: Identity) -> Identity {
    match sent {
        Identity::Database(name) => {
            let former = holders(args).find_map(|holder| texts_in(holder, &["dbname", "oldDbName"]).next());
            Identity::Database(former.map_or(name, |name| catalog_and_database(name).1.to_lowercase()))
        }
        Identity::Table(name) => Identity::Table(TableName::in_fields(args).unwrap_or(name)),
        Identity::Partition(table, values) => {
            let former = holders(args).find_map(|holder| holder.get("part_vals").or(holder.get("partVals")));
            Identity::Partition(table, former.map_or(values, |former| former.items().into()))
        }
    }
}

impl ReadObjects {
    pub fn new(scenario: &Scenario) -> Self {
        let families = scenario.calls().filter(|call| sends_back(call)).map(|call| call.rule().family).collect();
        Self { families, latest: FxHashMap::default() }
    }

    /// `then` gives the reply that the recorded calls fit, with its variables filled in.
    pub fn note(&mut self, call: &Call, then: impl FnOnce() -> Data, now: &Data) {
        let family = call.rule().family;
        if !self.families.contains(&family) {
            return;
        }
        let mut returned = objects_in(family, now);
        for (identity, then) in objects_in(family, &then()) {
            match returned.remove(&identity) {
                Some(now) => self.latest.insert(identity, Versions { then, now }),
                None => self.latest.remove(&identity),
            };
        }
    }

    /// `None` if the client would send `call` just as it was recorded.
    pub fn as_sent_now(&self, call: &Call) -> Option<Call> {
        if !sends_back(call) {
            return None;
        }
        let mut args = Data::from(&call.args);
        args.for_each_child_mut(|argument| self.change_within(call, argument));
        args.as_record().filter(|args| **args != call.args).map(|args| Call { args: args.clone(), ..*call })
    }

    fn change_within(&self, call: &Call, value: &mut Data) {
        let found = value.as_record().and_then(|sent| Some((sent, identity(call.rule().family, sent)?)));
        let Some((sent, identity)) = found else {
            return value.for_each_child_mut(|inner| self.change_within(call, inner));
        };
        if let Some(read) = self.latest.get(&former_identity(&call.args, identity)) {
            // With the union of all releases, nothing tells which of the newer fields the client knows.
            let change = Change { takes_new_fields: !std::ptr::eq(call.idl, Idl::restored()) };
            *value = change.on_record(&read.then, &as_spark_would(read, sent), &read.now).into();
        }
    }
}

/// Spark points its own copy of the location at the new name only if it has read a managed table.
fn as_spark_would(Versions { then, now }: &Versions, sent: &Record) -> Record {
    let mut sent = sent.clone();
    let is_rename = TableName::in_fields(then) != TableName::in_fields(&sent);
    if is_rename
        && is_type(then, MANAGED)
        && !is_type(now, MANAGED)
        && let Some(former) = spark_path(then)
        && let Some(serde) = sent.record_mut("sd").and_then(|storage| storage.record_mut("serdeInfo"))
    {
        serde.set_parameter("path", former);
    }
    sent
}

/// In each of these, the client read `then` and sent `sent`, and the server in hand has returned `now`.
#[derive(Clone, Copy)]
struct Change {
    takes_new_fields: bool,
}

impl Change {
    fn on_record(self, then: &Record, sent: &Record, now: &Record) -> Record {
        let new = now.iter().filter(|(name, _)| self.takes_new_fields && !sent.has(name));
        let field = |(name, _)| Some((name, self.on_value(then.get(name), sent.get(name), now.get(name))?));
        sent.iter().chain(new).filter_map(field).collect()
    }

    fn on_value(self, then: Option<&Data>, sent: Option<&Data>, now: Option<&Data>) -> Option<Data> {
        match (then, sent, now) {
            _ if fits(then, now) => sent.cloned(),
            (Some(Data::Struct(then)), Some(Data::Struct(sent)), Some(Data::Struct(now))) => {
                Some(self.on_record(then, sent, now).into())
            }
            (Some(then @ Data::Map(_)), Some(sent @ Data::Map(_)), Some(now @ Data::Map(_))) => {
                let new = now.entries().iter().filter(|(key, _)| under(sent, key).is_none());
                let entry = |(key, _): &(Data, Data)| {
                    Some((key.clone(), self.on_value(under(then, key), under(sent, key), under(now, key))?))
                };
                Some(Data::map(sent.entries().iter().chain(new).filter_map(entry)))
            }
            _ if fits(then, sent) => now.cloned(),
            _ => sent.cloned(),
        }
    }
}

fn under<'a>(map: &'a Data, key: &Data) -> Option<&'a Data> {
    map.entries().iter().find(|entry| entry.0 == *key).map(|entry| &entry.1)
}

/// Whether `value` can be what a golden has as `stored`, which may be a matcher such as `<time>`.
fn fits(stored: Option<&Data>, value: Option<&Data>) -> bool {
    let (Some(stored), Some(value)) = (stored, value) else { return stored == value };
    match (stored, value) {
        _ if stored == value => true,
        (Data::Text(text), _) if text.starts_with('<') || text.contains(HIDDEN) || text.contains("<*>") => true,
        (Data::Text(one), Data::Text(other)) => one.contains(":/") && other.contains('/') && is_same_folder(one, other),
        (Data::Struct(one), Data::Struct(other)) => {
            one.iter().len() == other.iter().len() && one.iter().all(|(name, field)| fits(Some(field), other.get(name)))
        }
        (Data::Map(one), Data::Map(other)) => {
            one.len() == other.len() && one.iter().all(|(key, entry)| fits(Some(entry), under(value, key)))
        }
        (Data::List(one), Data::List(other)) => {
            one.len() == other.len() && one.iter().zip(other.iter()).all(|(one, other)| fits(Some(one), Some(other)))
        }
        _ => false,
    }
}
