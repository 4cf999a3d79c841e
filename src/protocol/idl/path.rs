//! Where a value stands in a message, and selectors that rules use to pick such places.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Data, Record, glob};

/// A chain from a value back to the root, which lives on the stack of a recursive walk.
#[derive(Clone, Copy, Debug)]
pub enum Path<'a> {
    Root,
    Field(&'a Path<'a>, &'a str),
    /// The value of a map's key.
    Key(&'a Path<'a>, &'a str),
    /// An element of a list or set.
    Item(&'a Path<'a>),
}

impl<'a> Path<'a> {
    pub fn entry(&'a self, key: &'a Data) -> Self {
        key.as_text().map_or(Self::Item(self), |key| Self::Key(self, key))
    }

    /// Selectors do not see lists.
    fn named(&self) -> &Self {
        if let Self::Item(parent) = self { parent.named() } else { self }
    }
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Field(Self::Root, name) => out.write_str(name),
            Self::Field(parent, name) => write!(out, "{parent}.{name}"),
            Self::Key(parent, key) => write!(out, "{parent}[{key}]"),
            Self::Item(parent) => write!(out, "{parent}[]"),
        }
    }
}

/// The end of a path: `sd.location`, `parameters[numFiles]`, or from the root `$.name` and `$`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Selector {
    anchored: bool,
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    pattern: String,
    is_key: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SelectorError {
    #[error("\"{0}\" lacks a closing ]")]
    OpenBracket(String),
    #[error("expected a path such as sd.location or parameters[key], or $ for the whole value")]
    Empty,
}

impl TryFrom<String> for Selector {
    type Error = SelectorError;

    fn try_from(text: String) -> Result<Self, SelectorError> {
        let anchored = text.starts_with('$');
        let mut rest = &text[usize::from(anchored)..];
        let mut parts = Vec::new();
        while !rest.is_empty() {
            let is_key = rest.starts_with('[');
            let (pattern, after) = match rest.strip_prefix('[') {
                Some(key) => key.split_once(']').ok_or_else(|| SelectorError::OpenBracket(text.clone()))?,
                None => {
                    let name = rest.strip_prefix('.').unwrap_or(rest);
                    name.split_at(name.find(['.', '[']).unwrap_or(name.len()))
                }
            };
            parts.extend((!pattern.is_empty()).then(|| Part { pattern: pattern.into(), is_key }));
            rest = after;
        }
        if parts.is_empty() && !anchored {
            return Err(SelectorError::Empty);
        }
        Ok(Self { anchored, parts })
    }
}

impl Selector {
    pub fn matches(&self, path: &Path<'_>) -> bool {
        let start = self.parts.iter().rev().try_fold(path.named(), |path, part| match (path, part.is_key) {
            (Path::Field(parent, name), false) | (Path::Key(parent, name), true) => {
                glob(&part.pattern, name).then(|| parent.named())
            }
            _ => None,
        });
        start.is_some_and(|start| !self.anchored || matches!(start, Path::Root))
    }

    /// False only if it picks nothing in this field of the root.
    fn may_enter(&self, field: &str) -> bool {
        !self.anchored || self.parts.first().is_some_and(|first| glob(&first.pattern, field))
    }

    pub fn any_matches(selectors: &[Self], path: &Path<'_>) -> bool {
        selectors.iter().any(|selector| selector.matches(path))
    }
}

/// Finds the rules for a path without trying every rule's selectors.
#[derive(Debug, Default)]
pub struct SelectorIndex {
    by_last_name: FxHashMap<String, Vec<(Selector, usize)>>,
    key_patterns: Vec<(Selector, usize)>,
    field_patterns: Vec<(Selector, usize)>,
    roots: Vec<(Selector, usize)>,
}

impl SelectorIndex {
    pub fn new<'a>(rules: impl IntoIterator<Item = &'a [Selector]>) -> Self {
        let mut index = Self::default();
        for (number, selectors) in rules.into_iter().enumerate() {
            for selector in selectors {
                let list = match selector.parts.last() {
                    Some(last) if !last.pattern.contains('*') => {
                        index.by_last_name.entry(last.pattern.clone()).or_default()
                    }
                    Some(last) if last.is_key => &mut index.key_patterns,
                    Some(_) => &mut index.field_patterns,
                    None => &mut index.roots,
                };
                list.push((selector.clone(), number));
            }
        }
        index
    }

    /// The numbers of the rules that select `path`, ascending.
    pub fn find(&self, path: &Path<'_>) -> Vec<usize> {
        let (exact, patterns) = match path.named() {
            Path::Key(_, name) => (self.by_last_name.get(*name), &self.key_patterns),
            Path::Field(_, name) => (self.by_last_name.get(*name), &self.field_patterns),
            _ => (None, &self.roots),
        };
        let mut found = Vec::new();
        for (selector, number) in exact.into_iter().flatten().chain(patterns) {
            if selector.matches(path) && !found.contains(number) {
                found.insert(found.partition_point(|other| other < number), *number);
            }
        }
        found
    }
}

impl Data {
    /// Calls `visit` on each value below `path` that holds no other, map keys aside.
    pub fn walk<'d>(&'d self, path: &Path<'_>, visit: &mut impl FnMut(&Path<'_>, &'d Self)) {
        match self {
            Self::List(items) | Self::Set(items) => items.iter().for_each(|item| item.walk(&Path::Item(path), visit)),
            Self::Map(entries) => entries.iter().for_each(|(key, value)| value.walk(&path.entry(key), visit)),
            Self::Struct(record) => record.iter().for_each(|(name, value)| value.walk(&Path::Field(path, name), visit)),
            _ => visit(path, self),
        }
    }

    /// Like [`walk`](Self::walk), to change the values.
    pub fn walk_mut(&mut self, path: &Path<'_>, visit: &mut impl FnMut(&Path<'_>, &mut Self)) {
        match self {
            Self::List(items) | Self::Set(items) => {
                Arc::make_mut(items).iter_mut().for_each(|item| item.walk_mut(&Path::Item(path), visit))
            }
            Self::Map(entries) => {
                Arc::make_mut(entries).iter_mut().for_each(|(key, value)| value.walk_mut(&path.entry(key), visit))
            }
            Self::Struct(record) => {
                record.iter_mut().for_each(|(name, value)| value.walk_mut(&Path::Field(path, name), visit))
            }
            _ => visit(path, self),
        }
    }

    /// The scalars that one of `selectors` picks.
    pub fn select(&self, selectors: &[Selector]) -> Vec<&Self> {
        let mut found = Vec::new();
        self.walk(&Path::Root, &mut |path, value| {
            found.extend(Selector::any_matches(selectors, path).then_some(value))
        });
        found
    }
}

impl Record {
    /// The scalars that one of `selectors` picks, with this record as the root.
    pub fn select(&self, selectors: &[Selector]) -> Vec<&Data> {
        let mut found = Vec::new();
        for (name, value) in self.iter().filter(|(name, _)| selectors.iter().any(|selector| selector.may_enter(name))) {
            value.walk(&Path::Field(&Path::Root, name), &mut |path, value| {
                found.extend(Selector::any_matches(selectors, path).then_some(value));
            });
        }
        found
    }
}
