//! Finds the paths in the arguments of a write, by `rules/arguments.yaml`. The guard confines them,
//! and the recorder moves them.

use std::sync::LazyLock;

use regex_lite::{Regex, RegexBuilder};
use serde::{Deserialize, Deserializer};

use super::MethodRule;
use super::path_text::{entries, looks_like_path};
use crate::protocol::idl::{Data, Path, Record, Selector, SelectorIndex};
use crate::protocol::wire::Value;
use crate::text::yaml::shipped_rules;

/// The field by which selectors know the keys of a map.
pub const MAP_KEY: &str = "<key>";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Treatment {
    Inert,
    Read,
    Path,
    Suffix,
    Checked,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArgumentRule {
    pub is: Treatment,
    pub at: Vec<Selector>,
    #[serde(default, deserialize_with = "expression")]
    pub matching: Option<Regex>,
    pub why: String,
}

fn expression<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Regex>, D::Error> {
    let text = String::deserialize(input)?;
    RegexBuilder::new(&text).case_insensitive(true).build().map(Some).map_err(serde::de::Error::custom)
}

static RULES: LazyLock<Vec<ArgumentRule>> = LazyLock::new(|| shipped_rules!("arguments.yaml"));
static INDEX: LazyLock<SelectorIndex> =
    LazyLock::new(|| SelectorIndex::new(RULES.iter().map(|rule| rule.at.as_slice())));

impl ArgumentRule {
    pub fn all() -> &'static [Self] {
        &RULES
    }
}

/// What Hive may do at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Keep a database or a catalog there.
    Root,
    /// Anything, as far as the rules know.
    Write,
    Read,
}

#[derive(Debug)]
pub struct FoundPath {
    pub text: String,
    /// Where it stands in the arguments.
    pub field: String,
    pub reach: Reach,
}

impl MethodRule {
    pub fn paths_in(&self, args: &Record) -> Vec<FoundPath> {
        let mut search = Search { rule: self, found: Vec::new() };
        search.record(&Path::Root, args, "");
        search.found
    }

    /// The paths in one text, which stands at `at`.
    pub fn paths_at(&self, at: &Path<'_>, text: &str) -> Vec<FoundPath> {
        let mut search = Search { rule: self, found: Vec::new() };
        search.text(at, text, "");
        search.found
    }
}

/// `base` is the location of the nearest storage descriptor, which a suffix is appended to.
struct Search<'a> {
    rule: &'a MethodRule,
    found: Vec<FoundPath>,
}

impl Search<'_> {
    fn record(&mut self, at: &Path<'_>, record: &Record, base: &str) {
        let base = match record.record("sd") {
            Some(storage) => storage.text("location").unwrap_or_default(),
            None => base,
        };
        for (name, value) in record.iter() {
            self.value(&Path::Field(at, name), value, base);
        }
    }

    fn value(&mut self, at: &Path<'_>, value: &Data, base: &str) {
        match value {
            Data::Text(text) => self.text(at, text, base),
            Data::Bytes(bytes) => self.text(at, &String::from_utf8_lossy(bytes), base),
            Data::Struct(record) => self.record(at, record, base),
            Data::List(items) | Data::Set(items) => {
                for item in items.iter() {
                    self.value(&Path::Item(at), item, base);
                }
            }
            Data::Map(entries) => {
                for (key, value) in entries.iter() {
                    self.value(&Path::Field(at, MAP_KEY), key, base);
                    self.value(&at.entry(key), value, base);
                }
            }
            Data::Raw(value) => self.raw(at, value),
            Data::Bool(_) | Data::Int(_) | Data::Double(_) => {}
        }
    }

    /// A field that the IDL lacks may be one that a fork or a later release reads.
    fn raw(&mut self, at: &Path<'_>, value: &Value) {
        match value {
            Value::Bytes(bytes) => self.text(at, &String::from_utf8_lossy(bytes), ""),
            Value::Struct(fields) => fields.iter().for_each(|(_, field)| self.raw(at, field)),
            Value::List(_, items) | Value::Set(_, items) => items.iter().for_each(|item| self.raw(at, item)),
            Value::Map(.., entries) => {
                for (key, value) in entries {
                    self.raw(at, key);
                    self.raw(at, value);
                }
            }
            _ => {}
        }
    }

    fn text(&mut self, at: &Path<'_>, text: &str, base: &str) {
        if Selector::any_matches(&self.rule.roots, at) {
            return self.add(at, text, Reach::Root);
        }
        if Selector::any_matches(&self.rule.paths, at) {
            return self.add(at, text, Reach::Write);
        }
        let rules: Vec<_> = INDEX.find(at).into_iter().map(|number| &RULES[number]).collect();
        if rules.iter().any(|rule| rule.is == Treatment::Suffix) {
            return self.add(at, &format!("{base}{text}"), Reach::Write);
        }
        for entry in entries(text) {
            let rule = rules.iter().find(|rule| rule.matching.as_ref().is_none_or(|form| form.is_match(entry)));
            match rule.map_or(Treatment::Checked, |rule| rule.is) {
                Treatment::Path => self.add(at, entry, Reach::Write),
                Treatment::Checked if looks_like_path(entry) => self.add(at, entry, Reach::Write),
                Treatment::Read if looks_like_path(entry) => self.add(at, entry, Reach::Read),
                _ => {}
            }
        }
    }

    /// To Hive, an empty path is none.
    fn add(&mut self, at: &Path<'_>, text: &str, reach: Reach) {
        for entry in entries(text).into_iter().filter(|entry| !entry.is_empty()) {
            self.found.push(FoundPath { text: entry.into(), field: at.to_string(), reach });
        }
    }
}
