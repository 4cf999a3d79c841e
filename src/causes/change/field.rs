//! The fields that a change can touch. None of them names an object or says where its files are.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::hive::Fields;
use crate::protocol::idl::{Data, Name, Record};
use crate::text::server_text::{HIDDEN, ServerText, is_secret_under};

const OWN_FIELDS: [Name; 6] =
    ["ownerName", "ownerType", "managedLocationUri", "tableType", "viewOriginalText", "viewExpandedText"];
const SERDE_CLASS: &str = "sd.serdeInfo.serializationLib";

/// Written as reports write a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Field {
    /// One of the object itself.
    Own(Name),
    Parameter(String),
    SerdeClass,
    SerdeParameter(String),
    /// Of the column of this name.
    Comment(String),
}

/// One field, with its value before and after. `None` is unset.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edit {
    pub field: Field,
    pub before: Option<String>,
    pub after: Option<String>,
}

impl Field {
    pub fn value_in<'a>(&self, object: &'a Record) -> Option<&'a str> {
        let serde = || object.record("sd")?.record("serdeInfo");
        match self {
            Self::Own(name) => object.text(name),
            Self::Parameter(key) => object.parameter(key),
            Self::SerdeClass => serde()?.text("serializationLib"),
            Self::SerdeParameter(key) => serde()?.parameter(key),
            Self::Comment(column) => {
                object.record("sd")?.records("cols").find(|one| one.text("name") == Some(column))?.text("comment")
            }
        }
    }

    /// Does nothing to an object that has no place for the field.
    pub fn put(&self, object: &mut Record, value: Option<&str>) {
        let put_parameter = |owner: &mut Record, key: &str| match value {
            Some(value) => owner.set_parameter(key, value),
            None => owner.retain_parameters(|other| other != key),
        };
        match (self, object.record_mut("sd")) {
            (Self::Own(name), _) => object.put(name, value),
            (Self::Parameter(key), _) => put_parameter(object, key),
            (_, None) => {}
            (Self::SerdeClass, Some(sd)) => {
                sd.record_mut("serdeInfo").into_iter().for_each(|serde| serde.put("serializationLib", value));
            }
            (Self::SerdeParameter(key), Some(sd)) => {
                sd.record_mut("serdeInfo").into_iter().for_each(|serde| put_parameter(serde, key));
            }
            (Self::Comment(name), Some(sd)) => {
                let Some(Data::List(columns)) = sd.get_mut("cols") else { return };
                let columns = Arc::make_mut(columns).iter_mut().filter_map(Data::as_record_mut);
                columns.filter(|one| one.text("name") == Some(name)).for_each(|column| column.put("comment", value));
            }
        }
    }

    pub fn edit(&self, object: &Record, after: Option<&str>) -> Edit {
        Edit { field: self.clone(), before: self.value_in(object).map(Into::into), after: after.map(Into::into) }
    }

    /// `value` for a report, with credentials hidden.
    pub fn shown(&self, value: &str) -> String {
        match self {
            Self::Parameter(key) | Self::SerdeParameter(key) if is_secret_under(key, value) => HIDDEN.into(),
            _ => ServerText::new(value).to_string(),
        }
    }
}

impl Edit {
    #[must_use]
    pub fn reversed(&self) -> Self {
        Self { field: self.field.clone(), before: self.after.clone(), after: self.before.clone() }
    }

    /// Hive's `alter_database` takes an unset managed location or type of owner to mean that it stays, and its
    /// `alter_table` drops `transactional=false`.
    pub fn is_possible(&self) -> bool {
        match (&self.field, &self.after) {
            (Field::Own("managedLocationUri" | "ownerType"), None) => false,
            (Field::Parameter(key), Some(_)) => !key.eq_ignore_ascii_case("transactional"),
            _ => true,
        }
    }

    pub fn is_made_in(&self, object: &Record) -> bool {
        self.field.value_in(object) == self.after.as_deref()
    }

    pub fn make_in(&self, object: &mut Record) {
        self.field.put(object, self.after.as_deref());
    }

    /// Both values for a report.
    pub fn shown(&self) -> [String; 2] {
        [&self.before, &self.after].map(|value| value.as_ref().map_or("(unset)".into(), |text| self.field.shown(text)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(name) => out.write_str(name),
            Self::Parameter(key) => write!(out, "parameters[{key}]"),
            Self::SerdeClass => out.write_str(SERDE_CLASS),
            Self::SerdeParameter(key) => write!(out, "sd.serdeInfo.parameters[{key}]"),
            Self::Comment(column) => write!(out, "sd.cols[{column}].comment"),
        }
    }
}

impl From<Field> for String {
    fn from(field: Field) -> Self {
        field.to_string()
    }
}

impl TryFrom<String> for Field {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let between = |start: &str, end: &str| path.strip_prefix(start)?.strip_suffix(end).map(String::from);
        (OWN_FIELDS.into_iter().find(|name| *name == path).map(Self::Own))
            .or((path == SERDE_CLASS).then_some(Self::SerdeClass))
            .or(between("parameters[", "]").map(Self::Parameter))
            .or(between("sd.serdeInfo.parameters[", "]").map(Self::SerdeParameter))
            .or(between("sd.cols[", "].comment").map(Self::Comment))
            .ok_or(format!("compat does not change the field {}", ServerText::new(&path)))
    }
}
