//! The one mechanism behind everything that the metastore only keeps: a [`Kind`] says what
//! identifies a record and what it belongs to, and the same few operations serve every kind.

use std::collections::VecDeque;

use crate::hive::{Error, Result};
use crate::metastore::common::names::{DatabaseName, fold};
use crate::metastore::store::Store;
use crate::metastore::store::records::Key;
use crate::protocol::idl::{Data, Name, Record};

/// For the drops that Hive lets pass when there is nothing to drop.
pub fn ignore_missing(dropped: Result<()>) -> Result<()> {
    dropped.or_else(|error| if error.exception == "NoSuchObjectException" { Ok(()) } else { Err(error) })
}

pub struct Kind {
    pub noun: Name,
    pub owner: Owner,
    /// What tells a record from the others of its owner.
    pub key: &'static [Part],
}

/// What must exist before a record does. Its key is the start of the record's.
#[derive(Clone, Copy)]
pub enum Owner {
    Server,
    Database,
    Record(&'static Kind),
}

/// One part of a key, with the fields that may hold it, in order of preference.
#[derive(Clone, Copy)]
pub enum Part {
    Exact(&'static [Name]),
    Lower(&'static [Name]),
    Upper(&'static [Name]),
    Catalog,
    Namespace,
}

impl Part {
    fn fields(self) -> &'static [Name] {
        match self {
            Self::Exact(fields) | Self::Lower(fields) | Self::Upper(fields) => fields,
            Self::Catalog => &["catName"],
            Self::Namespace => &["ns"],
        }
    }

    fn read(self, store: &Store, from: &Record) -> Option<Data> {
        let found = self.fields().iter().find_map(|field| nearest(from, field));
        let text = found.and_then(Data::as_text);
        match self {
            Self::Exact(_) => found.cloned(),
            Self::Lower(_) => text.map(|text| fold(text).into()),
            Self::Upper(_) => text.map(|text| text.trim().to_uppercase().into()),
            Self::Catalog => Some(store.catalog_name(text).into()),
            Self::Namespace => Some(fold(text.unwrap_or("default")).into()),
        }
    }
}

/// The least nested plain value of that name, so that a key reads alike from arguments, requests and records.
fn nearest<'a>(from: &'a Record, field: &str) -> Option<&'a Data> {
    let mut queue = VecDeque::from([from]);
    while let Some(record) = queue.pop_front() {
        match record.get(field) {
            Some(value) if value.as_record().is_none() => return Some(value),
            _ => queue.extend(record.iter().filter_map(|(_, value)| value.as_record())),
        }
    }
    None
}

/// Overwrites the values of that name, and says whether there was one.
fn respell(record: &mut Record, field: &str, spelling: &Data) -> bool {
    match record.get_mut(field) {
        Some(value) if value.as_record().is_none() => {
            value.clone_from(spelling);
            true
        }
        _ => record.iter_mut().filter_map(|(_, value)| value.as_record_mut()).any(|it| respell(it, field, spelling)),
    }
}

impl Kind {
    fn parts(&self) -> Vec<Part> {
        let inherited = match self.owner {
            Owner::Server => Vec::new(),
            Owner::Database => vec![Part::Catalog, Part::Lower(&["dbName"])],
            Owner::Record(owner) => owner.parts(),
        };
        [&inherited, self.key].concat()
    }

    fn key(&self, store: &Store, from: &Record) -> Result<Key> {
        let unset = |part: Part| Error::meta(format!("{} of the {} is not set", part.fields()[0], self.noun));
        self.parts().into_iter().map(|part| part.read(store, from).ok_or_else(|| unset(part))).collect()
    }

    fn describe(&self, key: &Key) -> String {
        let part = |part: &Data| part.as_text().map(str::to_owned).or(part.as_int().map(|number| number.to_string()));
        format!("{} {}", self.noun, key.iter().filter_map(part).collect::<Vec<_>>().join("."))
    }

    fn missing(&self, key: &Key) -> Error {
        Error::no_such_object(format!("There is no {}", self.describe(key)))
    }

    /// The record whose key `from` holds.
    pub fn get(&self, store: &Store, from: &Record) -> Result<Record> {
        let key = self.key(store, from)?;
        let found = store.records.shelves.get(self.noun).and_then(|shelf| shelf.get(&key));
        found.cloned().ok_or_else(|| self.missing(&key))
    }

    pub fn exists(&self, store: &Store, from: &Record) -> bool {
        self.get(store, from).is_ok()
    }

    /// The records, in key order, that agree with as much of a key as `from` holds.
    pub fn list(&self, store: &Store, from: &Record) -> Vec<Record> {
        let start: Key = self.parts().into_iter().map_while(|part| part.read(store, from)).collect();
        let later = store.records.shelves.get(self.noun).into_iter().flat_map(|shelf| shelf.range(start.clone()..));
        later.take_while(|(key, _)| key.starts_with(&start)).map(|(_, record)| record.clone()).collect()
    }

    /// One field of each record that [`list`](Self::list) gives.
    pub fn column(&self, store: &Store, from: &Record, field: &str) -> Data {
        Data::list(self.list(store, from).iter().filter_map(|record| record.get(field)))
    }

    pub fn create(&self, store: &mut Store, record: Record) -> Result<()> {
        if self.exists(store, &record) {
            return Err(Error::already_exists(format!(
                "The {} already exists",
                self.describe(&self.key(store, &record)?)
            )));
        }
        self.put(store, record)
    }

    /// Creates the record, or replaces the one with its key.
    pub fn put(&self, store: &mut Store, mut record: Record) -> Result<()> {
        let key = self.key(store, &record)?;
        match self.owner {
            Owner::Server => {}
            Owner::Database => {
                let text = |index: usize| key[index].as_text().unwrap_or_default().to_owned();
                store.database(&DatabaseName { catalog: text(0), database: text(1) })?;
            }
            Owner::Record(owner) => drop(owner.get(store, &record)?),
        }
        for (part, spelling) in self.parts().into_iter().zip(&key) {
            part.fields().iter().any(|field| respell(&mut record, field, spelling));
        }
        store.records.shelf(self.noun).insert(key, record);
        Ok(())
    }

    /// Sets the fields that `changes` has, none of which is part of the key.
    pub fn update(&self, store: &mut Store, from: &Record, changes: Record) -> Result<()> {
        let record = self.get(store, from)?;
        self.put(store, changes.into_iter().fold(record, |record, (name, value)| record.with(name, value)))
    }

    pub fn remove(&self, store: &mut Store, from: &Record) -> Result<()> {
        let key = self.key(store, from)?;
        store.records.shelf(self.noun).remove(&key).map(drop).ok_or_else(|| self.missing(&key))
    }

    /// Removes what [`list`](Self::list) gives and `chosen` accepts, and returns it.
    pub fn take(&self, store: &mut Store, from: &Record, chosen: impl Fn(&Record) -> bool) -> Vec<Record> {
        let mut taken = self.list(store, from);
        taken.retain(|record| chosen(record) && self.remove(store, record).is_ok());
        taken
    }
}
