//! The content of `rules/twins.yaml`, which explains the fields. The reasons are for its readers.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::check::scenario::Client;
use crate::hive::Fields;
use crate::protocol::idl::{Record, glob};
use crate::text::yaml::shipped_rules;

pub static RULES: LazyLock<Rules> = LazyLock::new(|| shipped_rules!("twins.yaml"));

#[derive(Deserialize)]
pub struct Rules {
    pub data: Keys,
    pub files: Keys,
    pub estimates: Keys,
    pub rows: Keys,
    pub addresses: Keys,
    pub elsewhere: Elsewhere,
    own_tables: OwnTables,
}

#[derive(Deserialize)]
pub struct Keys {
    keys: Vec<String>,
}

#[derive(Deserialize)]
pub struct Elsewhere {
    #[serde(flatten)]
    signs: Keys,
    providers_of_files: Vec<String>,
    pub kept: Vec<String>,
}

#[derive(Deserialize)]
struct OwnTables {
    clients: Vec<OwnTable>,
}

#[derive(Deserialize)]
struct OwnTable {
    client: String,
    key: String,
    value: String,
}

impl Keys {
    /// The first that fits.
    pub fn pattern_for(&self, key: &str) -> Option<&str> {
        self.keys.iter().map(String::as_str).find(|pattern| glob(pattern, key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.pattern_for(key).is_some()
    }
}

impl Elsewhere {
    pub fn holds_rows_of(&self, table: &Record) -> bool {
        let is_of_files = |provider: &str| self.providers_of_files.iter().any(|it| it.eq_ignore_ascii_case(provider));
        let parameters = table.get("parameters").map_or(&[][..], |parameters| parameters.entries());
        parameters.iter().any(|(key, _)| key.as_text().is_some_and(|key| self.signs.has(key)))
            || table.parameter("spark.sql.sources.provider").is_some_and(|provider| !is_of_files(provider))
    }
}

impl Rules {
    pub fn works_on(&self, client: Client, table: &Record) -> bool {
        let own = self.own_tables.clients.iter().find(|own| glob(&own.client, client.name));
        own.is_none_or(|own| table.parameter(&own.key).is_some_and(|value| glob(&own.value, value)))
    }
}
