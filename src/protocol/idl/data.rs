use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use compact_str::CompactString;

use super::Name;
use crate::protocol::wire::Value;

/// A value with named fields. Equality, order and hash go by structure, so sets and maps
/// compare by content once both sides are [`canonical`](Self::canonical).
/// Clones share their collections and structs until one of them is changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Data {
    Bool(bool),
    /// An integer of any width, or an enum number that the IDL has no name for.
    Int(i64),
    Double(Real),
    /// A string or binary that is UTF-8, or the name of an enum member.
    Text(CompactString),
    /// A string or binary that is not UTF-8.
    Bytes(Box<[u8]>),
    List(Arc<[Data]>),
    Set(Arc<[Data]>),
    Map(Arc<[(Data, Data)]>),
    Struct(Record),
    /// A field that the IDL does not describe.
    Raw(Box<Value>),
}

/// An `f64` in a total order, where NaN equals itself.
#[derive(Clone, Copy, Debug)]
pub struct Real(pub f64);

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}

impl Hash for Real {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

/// The fields of a struct that are set, in the order in which they are written.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Record(pub(super) Arc<[(Name, Data)]>);

impl Data {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn set<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Set(items.into_iter().map(Into::into).collect())
    }

    pub fn map<K: Into<Self>, V: Into<Self>>(entries: impl IntoIterator<Item = (K, V)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }

    /// `Text` if the bytes are UTF-8, or else `Bytes`.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        match String::from_utf8(bytes) {
            Ok(text) => Self::Text(text.into()),
            Err(error) => Self::Bytes(error.into_bytes().into()),
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(value) = self { Some(*value) } else { None }
    }

    pub fn as_double(&self) -> Option<f64> {
        if let Self::Double(value) = self { Some(value.0) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_bytes(&self) -> Option<&[u8]> {
        if let Self::Bytes(bytes) = self { Some(bytes) } else { self.as_text().map(str::as_bytes) }
    }

    pub fn as_record(&self) -> Option<&Record> {
        if let Self::Struct(record) = self { Some(record) } else { None }
    }

    pub fn as_record_mut(&mut self) -> Option<&mut Record> {
        if let Self::Struct(record) = self { Some(record) } else { None }
    }

    /// The elements of a list or set; none for anything else.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) | Self::Set(items) = self { items } else { &[] }
    }

    /// The entries of a map; none for anything else.
    pub fn entries(&self) -> &[(Self, Self)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    /// The value of a map's text key. Of duplicates the last counts, as in Java.
    pub fn entry(&self, key: &str) -> Option<&Self> {
        self.entries().iter().rfind(|entry| entry.0.as_text() == Some(key)).map(|entry| &entry.1)
    }

    /// Calls `visit` on each value directly inside this one, map keys included.
    pub fn for_each_child_mut(&mut self, mut visit: impl FnMut(&mut Self)) {
        match self {
            Self::List(items) | Self::Set(items) => Arc::make_mut(items).iter_mut().for_each(visit),
            Self::Map(entries) => {
                Arc::make_mut(entries).iter_mut().flat_map(|(key, value)| [key, value]).for_each(visit)
            }
            Self::Struct(record) => record.iter_mut().for_each(|(_, value)| visit(value)),
            _ => {}
        }
    }

    /// Whether `test` holds for this value or any value inside it, map keys included.
    pub fn any(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::List(items) | Self::Set(items) => items.iter().any(|item| item.any(test)),
                Self::Map(entries) => entries.iter().any(|(key, value)| key.any(test) || value.any(test)),
                Self::Struct(record) => record.iter().any(|(_, value)| value.any(test)),
                _ => false,
            }
    }

    /// Sorts every set and map, keeping duplicates.
    #[must_use]
    pub fn canonical(mut self) -> Self {
        fn sort(data: &mut Data) {
            data.for_each_child_mut(sort);
            data.sort_members();
        }
        sort(&mut self);
        self
    }

    /// Sorts this set or map, but nothing inside its members.
    pub fn sort_members(&mut self) {
        match self {
            Self::Set(items) if !items.is_sorted() => Arc::make_mut(items).sort_unstable(),
            Self::Map(entries) if !entries.is_sorted() => Arc::make_mut(entries).sort_unstable(),
            _ => {}
        }
    }

    /// Where the content of this collection or struct lies, if a clone still holds it too.
    pub fn shared_at(&self) -> Option<*const ()> {
        fn of<T>(content: &Arc<[T]>) -> Option<*const ()> {
            (Arc::strong_count(content) > 1).then(|| content.as_ptr().cast())
        }
        match self {
            Self::List(items) | Self::Set(items) => of(items),
            Self::Map(entries) => of(entries),
            Self::Struct(record) => of(&record.0),
            _ => None,
        }
    }
}

macro_rules! data_from {
    ($($from:ty: $value:ident => $data:expr;)*) => {$(
        impl From<$from> for Data {
            fn from($value: $from) -> Self {
                $data
            }
        }
    )*};
}

data_from! {
    bool: value => Self::Bool(value);
    i32: value => Self::Int(value.into());
    i64: value => Self::Int(value);
    f64: value => Self::Double(Real(value));
    &str: text => Self::Text(text.into());
    String: text => Self::Text(text.into());
    &String: text => Self::Text(text.into());
    Record: record => Self::Struct(record);
    &Record: record => Self::Struct(record.clone());
    &Data: data => data.clone();
}

impl<T: Into<Data>> From<Vec<T>> for Data {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}
