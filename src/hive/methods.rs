//! What each method may touch: `rules/methods.yaml`, which explains the fields.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::family::Family;
use crate::protocol::idl::{Data, Record, Reply, Selector};
use crate::text::yaml::shipped_rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    Read,
    Scratch,
    #[default]
    ServerWide,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct MethodRule {
    pub family: Family,
    pub class: Class,
    pub why: String,
    pub methods: Vec<String>,
    pub names: Vec<Selector>,
    pub qualified: Vec<Selector>,
    pub pasted: Vec<Selector>,
    pub ids: BTreeMap<String, Vec<Selector>>,
    pub zero_is_none: Vec<Selector>,
    pub paths: Vec<Selector>,
    pub roots: Vec<Selector>,
    pub objects: Vec<Selector>,
    pub unnamed: bool,
    pub issues: BTreeMap<String, Vec<Selector>>,
    pub undo: Option<Undo>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    pub call: String,
    pub args: serde_json::Value,
    #[serde(default)]
    also: Vec<String>,
}

static RULES: LazyLock<Vec<MethodRule>> = LazyLock::new(|| shipped_rules!("methods.yaml"));

impl MethodRule {
    pub fn all() -> &'static [Self] {
        &RULES
    }

    pub fn has_java_object(&self, args: &Record) -> bool {
        args.select(&self.objects).into_iter().any(|value| value.as_bytes() != Some(&[]))
    }

    /// The new ids in `reply`, each with the name of its counter.
    pub fn issued_by(&self, reply: &Reply) -> Vec<(&str, i64)> {
        let Some(value) = reply.value() else { return Vec::new() };
        let mut ids = Vec::new();
        for (space, selectors) in &self.issues {
            ids.extend(value.select(selectors).into_iter().filter_map(Data::as_int).map(|id| (space.as_str(), id)));
        }
        ids
    }

    /// A method that no rule lists is server-wide.
    pub fn of(method: &str) -> &'static Self {
        static UNKNOWN: LazyLock<MethodRule> = LazyLock::new(|| MethodRule {
            why: "Nothing is known about what it touches.".into(),
            ..MethodRule::default()
        });
        static BY_METHOD: LazyLock<FxHashMap<&str, &MethodRule>> = LazyLock::new(|| {
            RULES.iter().flat_map(|rule| rule.methods.iter().map(move |name| (name.as_str(), rule))).collect()
        });
        BY_METHOD.get(method).copied().unwrap_or(&UNKNOWN)
    }
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Scratch => "scratch",
            Self::ServerWide => "server-wide",
        }
    }
}

impl Undo {
    /// Whether a call of `method` that succeeds leaves nothing to undo of what it names.
    pub fn is_done_by(&self, method: &str) -> bool {
        self.call == method || self.also.iter().any(|other| other == method)
    }
}
