//! A YAML document whose scalars are still text, so that the reader's types decide what they mean.

use std::fmt;

use rustc_hash::FxHashSet;

use super::build::build;
use super::errors::at_offset;
use super::scalar::{Meaning, meaning};
use super::tree::{Shape, Tree};
use crate::text::files::{InputError, suggestion};

pub struct Document<'a> {
    file: &'a str,
    tree: Tree<'a>,
}

impl<'a> Document<'a> {
    /// Refuses duplicate keys, and aliases that expand out of proportion.
    pub fn parse(file: &'a str, text: &'a str) -> Result<Self, InputError> {
        Self::parse_from(file, text.trim_start_matches('\u{feff}'), 0)
    }

    /// For a document that follows a header of `start` bytes. Errors count lines from the top of `text`.
    pub fn parse_from(file: &'a str, text: &'a str, start: usize) -> Result<Self, InputError> {
        Ok(Self { file, tree: build(file, text, start)? })
    }

    pub fn text(&self) -> &'a str {
        self.tree.text
    }

    pub fn root(&self) -> Node<'_> {
        self.node(0, 0)
    }

    /// Errors about the value in `slot` will point at the slot `shown`.
    fn node(&self, slot: usize, shown: usize) -> Node<'_> {
        Node { document: self, slot: self.tree.resolve(slot), offset: self.tree.slots[shown].offset as usize }
    }
}

/// One value of a [`Document`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document<'a>,
    slot: usize,
    offset: usize,
}

impl<'a> Node<'a> {
    /// The position in the document's text, in bytes. For the value of a mapping it is that of its key.
    pub fn offset(self) -> usize {
        self.offset
    }

    pub fn error(self, problem: impl fmt::Display) -> InputError {
        at_offset(self.document.file, self.document.text(), self.offset, problem)
    }

    fn shape(self) -> Shape {
        self.document.tree.slots[self.slot].shape
    }

    /// `None` for a list or a mapping.
    fn scalar(self) -> Option<(Meaning, &'a str)> {
        let scalar = self.document.tree.scalar(self.slot)?;
        let meaning = if scalar.is_bare { meaning(scalar.text) } else { Meaning::Text };
        Some((meaning, scalar.text))
    }

    pub fn is_null(self) -> bool {
        matches!(self.scalar(), Some((Meaning::Null, _)))
    }

    pub fn is_list(self) -> bool {
        matches!(self.shape(), Shape::List { .. })
    }

    pub fn is_map(self) -> bool {
        matches!(self.shape(), Shape::Map { .. })
    }

    /// The text, if YAML itself takes this for a string.
    pub fn as_string(self) -> Option<&'a str> {
        if let Some((Meaning::Text, text)) = self.scalar() { Some(text) } else { None }
    }

    /// Any scalar as it was spelt: `1.50`, `007` and `no` stay what they are.
    pub fn text(self) -> Result<&'a str, InputError> {
        match self.document.tree.scalar(self.slot) {
            Some(scalar) => Ok(scalar.text),
            None => Err(self.error("expected text here, not a list or a mapping")),
        }
    }

    pub fn string(self) -> Result<String, InputError> {
        self.text().map(String::from)
    }

    /// A list's items, or any other value as the only item. An empty value has none.
    pub fn one_or_many(self) -> Vec<Self> {
        self.items().map_or_else(|_| Vec::from_iter((!self.is_null()).then_some(self)), Iterator::collect)
    }

    pub fn int(self) -> Result<i64, InputError> {
        let number = match self.scalar() {
            Some((Meaning::Int(number), _)) => Some(number),
            Some((Meaning::Text, text)) => text.parse().ok(),
            _ => None,
        };
        number.ok_or_else(|| self.error("expected a whole number here"))
    }

    pub fn float(self) -> Result<f64, InputError> {
        let number = match self.scalar() {
            Some((Meaning::Float(number), _)) => Some(number),
            Some((Meaning::Int(number), _)) => Some(number as f64),
            Some((Meaning::Text, text)) => text.parse().ok(),
            _ => None,
        };
        number.ok_or_else(|| self.error("expected a number here"))
    }

    pub fn bool(self) -> Result<bool, InputError> {
        match self.scalar() {
            Some((Meaning::Bool(value), _)) => Ok(value),
            Some((_, text)) if ["true", "yes", "on"].contains(&text.to_lowercase().as_str()) => Ok(true),
            Some((_, text)) if ["false", "no", "off"].contains(&text.to_lowercase().as_str()) => Ok(false),
            _ => Err(self.error("expected true or false here")),
        }
    }

    pub fn items(self) -> Result<impl Iterator<Item = Self>, InputError> {
        if !self.is_list() {
            return Err(self.error("expected a list here"));
        }
        Ok(self.document.tree.children(self.slot).map(move |slot| self.document.node(slot, slot)))
    }

    /// The entries of a mapping in their order, with `<<` merged in. An empty value has none.
    pub fn entries(self) -> Result<Vec<(&'a str, Self)>, InputError> {
        if !self.is_map() && !self.is_null() {
            return Err(self.error("expected a mapping of names to values here"));
        }
        let mut all = Vec::new();
        let mut children = self.document.tree.children(self.slot);
        while let Some(key) = children.next()
            && let Some(value) = children.next()
        {
            all.push((self.document.node(key, key).text()?, self.document.node(value, key)));
        }
        if let Some(index) = all.iter().position(|(key, node)| *key == "<<" && (node.is_map() || node.is_list())) {
            let (_, merged) = all.remove(index);
            let mut taken: FxHashSet<_> = all.iter().map(|entry| entry.0).collect();
            let mut inherited = Vec::new();
            for source in if merged.is_list() { merged.items()?.collect() } else { vec![merged] } {
                inherited.extend(source.entries()?.into_iter().filter(|entry| taken.insert(entry.0)));
            }
            all.splice(index..index, inherited);
        }
        Ok(all)
    }

    /// The values of `keys` in a mapping that may have no other key.
    pub fn fields<const N: usize>(self, keys: [&str; N]) -> Result<[Option<Self>; N], InputError> {
        let mut found = [None; N];
        for (key, node) in self.entries()? {
            let index = keys.iter().position(|known| *known == key).ok_or_else(|| node.unknown("key", key, keys))?;
            found[index] = Some(node);
        }
        Ok(found)
    }

    /// The same, with empty values counted as missing.
    pub fn given_fields<const N: usize>(self, keys: [&str; N]) -> Result<[Option<Self>; N], InputError> {
        Ok(self.fields(keys)?.map(|found| found.filter(|node| !node.is_null())))
    }

    /// An error for a `name` that is not among `choices`, with the likely one.
    pub fn unknown<'c>(self, what: &str, name: &str, choices: impl IntoIterator<Item = &'c str>) -> InputError {
        let choices: Vec<_> = choices.into_iter().collect();
        let hint = match suggestion(name, choices.iter().copied()) {
            hint if hint.is_empty() && (1..=30).contains(&choices.len()) => {
                format!("; there are: {}", choices.join(", "))
            }
            hint => hint,
        };
        self.error(format!("unknown {what} \"{name}\"{hint}"))
    }
}

/// Reads the items of a list that may be missing or empty.
pub fn read_each<'a, T>(
    list: Option<Node<'a>>,
    read: impl Fn(Node<'a>) -> Result<T, InputError>,
) -> Result<Vec<T>, InputError> {
    list.filter(|list| !list.is_null()).map_or(Ok(Vec::new()), |list| list.items()?.map(read).collect())
}
