use std::collections::BTreeSet;

use serde::Serialize;

use crate::protocol::idl::Name;

pub(super) const HARMLESS: &str = "the client does not feel it";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The call fails, or the client takes another path.
    Break,
    /// The call succeeds, but a value is lost or misread.
    Drift,
    Note,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub severity: Severity,
    pub kind: &'static str,
    /// A method, struct or enum, with the id if it is about a field.
    pub subject: String,
    pub before: Option<String>,
    pub after: Option<String>,
    /// What the client meets.
    pub effect: String,
    /// The calls in which it does.
    pub methods: BTreeSet<Name>,
}
