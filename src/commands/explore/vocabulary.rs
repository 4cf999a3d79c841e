//! `rules/vocabulary.yaml`, which explains its parts.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::check::scenario::Values;
use crate::protocol::idl::{Idl, Record};
use crate::text::yaml::{Document, shipped_rules};

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| shipped_rules!("vocabulary.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub texts: Vec<Texts>,
    pub keys: Vec<Keys>,
    pub like: Like,
    pub short_specs: ShortSpecs,
    pub names: Vec<Texts>,
    pub capitals_in_functions: CapitalsInFunctions,
    pub column_types: ColumnTypes,
    pub tables: Vec<Tables>,
    pub drops: Drops,
    pub databases: Databases,
    pub zero_values: ZeroValues,
    pub statistics: Statistics,
    pub sizes: Sizes,
}

#[derive(Deserialize)]
pub struct Texts {
    pub topic: String,
    /// Each a value and then its neighbours.
    pub values: Vec<Vec<String>>,
}

#[derive(Deserialize)]
pub struct Keys {
    pub topic: String,
    /// The clients that filter on such keys; none means all.
    #[serde(default)]
    pub filters: Vec<String>,
    pub cases: Vec<KeyCase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyCase {
    #[serde(rename = "type")]
    pub ty: String,
    pub values: Vec<String>,
    pub literal: String,
}

#[derive(Deserialize)]
pub struct Like {
    pub patterns: Vec<String>,
    pub values: Vec<String>,
}

#[derive(Deserialize)]
pub struct ShortSpecs {
    pub clients: Vec<String>,
    pub values: Vec<Vec<String>>,
}

#[derive(Deserialize)]
pub struct CapitalsInFunctions {
    pub clients: Vec<String>,
}

#[derive(Deserialize)]
pub struct ColumnTypes {
    pub types: Vec<String>,
}

#[derive(Deserialize)]
pub struct Tables {
    pub topic: String,
    #[serde(default)]
    pub clients: Vec<String>,
    #[serde(default)]
    pub partitioned_too: bool,
    pub cases: Vec<Patch>,
}

#[derive(Deserialize)]
pub struct Drops {
    pub cases: Vec<Patch>,
}

#[derive(Deserialize)]
pub struct Databases {
    pub locations: Vec<String>,
}

#[derive(Deserialize)]
pub struct ZeroValues {
    pub clients: Vec<String>,
    pub except: Vec<String>,
}

#[derive(Deserialize)]
pub struct Statistics {
    pub cases: Vec<StatisticsCase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatisticsCase {
    #[serde(rename = "type")]
    pub ty: String,
    pub data: Patch,
}

#[derive(Deserialize)]
pub struct Sizes {
    pub table_name: Vec<usize>,
    pub column_name: Vec<usize>,
    pub partition_value: Vec<usize>,
    pub comment: Vec<usize>,
    pub table_parameter: Vec<usize>,
    pub partition_parameter: Vec<usize>,
    pub column_type: Vec<usize>,
    pub columns: Vec<usize>,
    pub partitions: Vec<usize>,
}

/// Some fields of a struct.
#[derive(Deserialize)]
pub struct Patch(serde_json::Value);

impl Patch {
    pub fn of(&self, name: &str) -> Record {
        let idl = Idl::restored();
        let text = self.0.to_string();
        let def = idl.struct_named(name).expect("the restored IDL has every struct");
        let read = Document::parse("vocabulary.yaml", &text)
            .and_then(|document| Values::new(idl).record(def, document.root()));
        read.unwrap_or_else(|error| panic!("the built-in rules are broken: {error}"))
    }
}
