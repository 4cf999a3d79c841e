//! The change to stored objects that mends a cause, which `compat fix` makes.

mod field;
mod rules;

use std::collections::BTreeMap;

pub use field::{Edit, Field};
use rules::Rule;
pub use rules::Surroundings;
use serde::Deserialize;

use super::mark::Holder;
use super::patterns::Patterns;
use crate::protocol::idl::{Record, glob};

/// `rules/causes/README.md` explains the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub of: Vec<Holder>,
    #[serde(default)]
    has: Patterns,
    #[serde(default)]
    set: BTreeMap<Field, String>,
    #[serde(default)]
    copy: BTreeMap<Field, Field>,
    #[serde(default)]
    remove: Vec<Field>,
    rule: Option<Rule>,
    #[serde(default)]
    pub only_after: bool,
    pub gives_up: Option<String>,
    pub caution: Option<String>,
    #[serde(default)]
    harms: Vec<String>,
}

impl Change {
    /// What it would do to `object`, as that is stored. Nothing once it has been made.
    pub fn edits(&self, holder: Holder, object: &Record, surroundings: &Surroundings<'_>) -> Vec<Edit> {
        if !self.of.contains(&holder) || self.has.values_in(object).is_none() {
            return Vec::new();
        }
        let mut edits = self.rule.map(|rule| rule.edits(object, surroundings)).unwrap_or_default();
        edits.extend(self.set.iter().map(|(field, value)| field.edit(object, Some(value))));
        edits.extend(self.copy.iter().map(|(field, source)| field.edit(object, source.value_in(object))));
        edits.extend(self.remove.iter().map(|field| field.edit(object, None)));
        edits.retain(|edit| edit.before != edit.after);
        edits
    }

    pub fn harms(&self, client: &str) -> bool {
        self.harms.iter().any(|pattern| glob(pattern, client))
    }
}
