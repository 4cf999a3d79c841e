//! The objects of a team's own catalog, as findings name them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

/// A database, or a table or a function in one. Views are tables.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Object {
    pub database: String,
    pub kind: ObjectKind,
    /// Empty for a database.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ObjectKind {
    Database,
    Table,
    Function,
}

impl Object {
    pub fn database(name: &str) -> Self {
        Self { database: name.into(), kind: ObjectKind::Database, name: String::new() }
    }

    pub fn table(database: &str, name: &str) -> Self {
        Self { database: database.into(), kind: ObjectKind::Table, name: name.into() }
    }
}

impl fmt::Display for Object {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            ObjectKind::Database => out.write_str(&self.database),
            ObjectKind::Table | ObjectKind::Function => write!(out, "{}.{}", self.database, self.name),
        }
    }
}

/// An object as reports name it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct NamedObject {
    #[serde(rename = "object")]
    pub name: String,
    pub database: String,
    pub owner: Option<String>,
}

impl NamedObject {
    /// A setting of the server, which findings name as they do objects.
    pub fn setting(name: String) -> Self {
        Self { name, database: String::new(), owner: None }
    }

    pub fn is_setting(&self) -> bool {
        self.database.is_empty()
    }
}

/// One object of one finding. The findings of several clients share its parts.
#[derive(Debug)]
pub struct Affected {
    pub object: Arc<NamedObject>,
    pub example: Arc<Example>,
}

impl Serialize for Affected {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.object.name)
    }
}

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Example {
    /// The filter or the spec that was asked for. In a forecast, what marks the object.
    pub detail: Option<String>,
    pub expected: String,
    pub actual: String,
    /// Only for a setting. The plan has it.
    #[serde(skip)]
    pub edit: Option<SiteEdit>,
}

/// What mends one setting of a `hive-site.xml`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SiteEdit {
    Set(String),
    /// The user has to choose the value, or it must not be shown.
    ByHand(String),
}
