use std::sync::Arc;

use super::{Data, Name, Record, is_same_name};

/// Builds a [`Record`]: `record! { dbName: "sales", retention: 0 }`.
#[doc(hidden)]
#[macro_export]
macro_rules! record {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::protocol::idl::Record::from_iter([$((stringify!($name), $crate::protocol::idl::Data::from($value))),*])
    };
}

impl Record {
    pub fn get(&self, name: &str) -> Option<&Data> {
        self.0.iter().find(|field| is_same_name(field.0, name)).map(|field| &field.1)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Data> {
        let index = self.0.iter().position(|field| field.0 == name)?;
        Some(&mut Arc::make_mut(&mut self.0)[index].1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_text()
    }

    /// The text of the first of these fields that has one.
    pub fn first_text(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|name| self.text(name))
    }

    pub fn int(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_int()
    }

    /// False if unset, as in Java.
    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Data::Bool(true))
    }

    pub fn record(&self, name: &str) -> Option<&Self> {
        self.get(name)?.as_record()
    }

    pub fn record_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.get_mut(name)?.as_record_mut()
    }

    /// The elements of a list or set field; none if it is unset.
    pub fn items(&self, name: &str) -> &[Data] {
        self.get(name).map_or(&[], Data::items)
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.items(name).iter().filter_map(Data::as_text)
    }

    pub fn records(&self, name: &str) -> impl Iterator<Item = &Self> + use<'_> {
        self.items(name).iter().filter_map(Data::as_record)
    }

    pub fn set(&mut self, name: Name, value: impl Into<Data>) {
        match self.get_mut(name) {
            Some(field) => *field = value.into(),
            None => self.0 = self.0.iter().cloned().chain([(name, value.into())]).collect(),
        }
    }

    #[must_use]
    pub fn with(mut self, name: Name, value: impl Into<Data>) -> Self {
        self.set(name, value);
        self
    }

    pub fn remove(&mut self, name: &str) -> Option<Data> {
        let index = self.0.iter().position(|field| field.0 == name)?;
        let mut fields = self.0.to_vec();
        let (_, removed) = fields.remove(index);
        self.0 = fields.into();
        Some(removed)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Name, &Data)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Name, &mut Data)> {
        Arc::make_mut(&mut self.0).iter_mut().map(|(name, value)| (*name, value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Name, Data)> for Record {
    fn from_iter<I: IntoIterator<Item = (Name, Data)>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

impl IntoIterator for Record {
    type Item = (Name, Data);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from(&*self.0).into_iter()
    }
}
