//! Who can hold a role or a privilege.

use crate::hive::{Fields, Result};
use crate::protocol::idl::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Principal {
    /// `USER`, `GROUP` or `ROLE`.
    pub kind: String,
    pub name: String,
}

impl Principal {
    pub fn new(kind: &str, name: &str) -> Self {
        Self { kind: kind.into(), name: name.into() }
    }

    /// Arguments and structs spell the two fields differently.
    pub fn of(record: &Record) -> Result<Self> {
        let either = |field, argument| record.text(argument).map_or_else(|| record.need_text(field), Ok);
        Ok(Self::new(either("principalType", "principal_type")?, either("principalName", "principal_name")?))
    }
}
