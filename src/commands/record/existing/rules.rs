//! The content of `rules/existing.yaml`, which explains the fields. The reasons are for its readers.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::check::scenario::Family;
use crate::text::yaml::shipped_rules;

pub static RULES: LazyLock<Rules> = LazyLock::new(|| shipped_rules!("existing.yaml"));

#[derive(Deserialize)]
pub struct Rules {
    pub parts: Parts,
    pub not_stored: NotStored,
    pub left_out: Vec<LeftOut>,
    pub capabilities: Capabilities,
}

#[derive(Deserialize)]
pub struct Parts {
    pub families: Vec<Family>,
    pub values: Vec<String>,
    pub values_by_key: Vec<String>,
    pub names: Vec<String>,
    pub columns: Vec<String>,
}

#[derive(Deserialize)]
pub struct NotStored {
    pub methods: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LeftOut {
    pub fields: Vec<String>,
    pub parameters: Vec<String>,
}

#[derive(Deserialize)]
pub struct Capabilities {
    pub declared: Vec<String>,
}
