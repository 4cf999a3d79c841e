//! What a stored object looks like when a cause will hit it.

use serde::Deserialize;

use super::patterns::Patterns;
use super::sign::CallPattern;
use crate::check::scenario::Call;
use crate::protocol::idl::{Record, glob};

/// `rules/causes/README.md` explains the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub of: Holder,
    clients: Vec<String>,
    pub method: String,
    /// By default, each call of `method`.
    calls: Option<CallPattern>,
    #[serde(default)]
    has: Patterns,
    /// Names a rule of the forecast, for what no pattern can say.
    pub check: Option<String>,
    pub says: String,
    #[serde(default)]
    pub is_general: bool,
}

/// What bears a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Holder {
    Database,
    Table,
    Partition,
    Function,
}

impl Mark {
    pub fn hits(&self, client: &str) -> bool {
        self.clients.iter().any(|pattern| glob(pattern, client))
    }

    pub fn is_met_by(&self, call: &Call) -> bool {
        self.calls.as_ref().map_or(call.method.name == self.method, |calls| calls.fits(call))
    }

    /// If the patterns fit `object`, the values that they found, each as `place is value`. The check is not tried.
    pub fn values_in(&self, object: &Record) -> Option<Vec<String>> {
        self.has.values_in(object)
    }
}
