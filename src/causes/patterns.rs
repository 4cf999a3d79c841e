//! Patterns for the values in a call or a stored object.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::protocol::idl::{Data, Record, Selector, glob};

/// For each selector, a pattern that a value there matches in any letter case, or after a `!` that none does.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Patterns(BTreeMap<String, String>);

impl Patterns {
    /// If all fit `record`, the values that they found, each as `place is value`.
    pub fn values_in(&self, record: &Record) -> Option<Vec<String>> {
        let mut found = Vec::new();
        for (place, pattern) in &self.0 {
            let wanted = pattern.trim_start_matches('!').to_lowercase();
            let mut values = record.select(&[Selector::try_from(place.clone()).ok()?]).into_iter().filter_map(text_of);
            match (pattern.starts_with('!'), values.find(|value| glob(&wanted, &value.to_lowercase()))) {
                (false, Some(value)) => found.push(format!("{} is {value}", place.trim_start_matches("$."))),
                (true, None) => {}
                _ => return None,
            }
        }
        Some(found)
    }
}

pub(super) fn text_of(value: &Data) -> Option<String> {
    match value {
        Data::Int(number) => Some(number.to_string()),
        Data::Bool(flag) => Some(flag.to_string()),
        _ => value.as_text().map(Into::into),
    }
}
