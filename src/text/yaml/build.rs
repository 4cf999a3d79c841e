//! Builds a [`Tree`] from the parser's events, and refuses what is ambiguous or out of proportion.

use std::ops::Range;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::errors::{at_offset, line_at, with_likely_slip};
use super::events::{Event, Kind, Parser, SyntaxError};
use super::tree::{Shape, Slot, Tree};
use crate::text::files::InputError;

/// Aliases may make a document this many times its size, or `SMALL` if that is more.
const EXPANSION: usize = 16;
const SMALL: usize = 16 << 20;
/// What each value counts for in that size, besides its text.
const VALUE_SIZE: usize = 16;
/// The readers of a tree recurse.
const DEEPEST: usize = 128;
/// Slots count in 32 bits, and a byte of text can make two of them.
const LARGEST: usize = 2 << 30;
const TYPE_TAGS: [&str; 4] =
    ["tag:yaml.org,2002:null", "tag:yaml.org,2002:bool", "tag:yaml.org,2002:int", "tag:yaml.org,2002:float"];

/// Parses `text` from the offset `start` on.
pub(super) fn build<'a>(file: &str, text: &'a str, start: usize) -> Result<Tree<'a>, InputError> {
    if text.len() >= LARGEST {
        return Err(InputError::new(file, "a YAML file must be smaller than 2 GiB; split it"));
    }
    let mut parser = Parser::new(&text[start..]);
    let tree = Tree { text, slots: Vec::new(), rewritten: Vec::new() };
    let mut builder = Builder { file, tree, open: Vec::new(), anchors: FxHashMap::default(), size: 0 };
    loop {
        let mut event = parser.next_event().map_err(|error| syntax_error(file, text, start, error))?;
        event.span = start + event.span.start..start + event.span.end;
        if let Kind::TextEnd = event.kind {
            break;
        }
        builder.take(event)?;
    }
    if builder.tree.slots.is_empty() {
        builder.push(start, Shape::InText { length: 0, is_bare: true });
    }
    Ok(builder.tree)
}

fn syntax_error(file: &str, text: &str, start: usize, error: SyntaxError) -> InputError {
    let line = line_at(text, start + error.offset);
    let mut problem = error.problem;
    if let Some((context, offset)) = error.context {
        problem += &format!(", {context}");
        let context_line = line_at(text, start + offset);
        if context_line != line {
            problem += &format!(" at line {context_line}");
        }
    }
    with_likely_slip(file, text, line, problem)
}

struct Builder<'f, 'a> {
    file: &'f str,
    tree: Tree<'a>,
    open: Vec<OpenCollection>,
    anchors: FxHashMap<String, Value>,
    /// Of the document so far, with every alias written out.
    size: usize,
}

struct OpenCollection {
    slot: usize,
    anchor: Option<String>,
    size_before: usize,
    /// That of its deepest child.
    depth: usize,
}

/// A value that has been read to its end.
#[derive(Clone, Copy)]
struct Value {
    slot: usize,
    size: usize,
    /// How many collections nest in it, itself included.
    depth: usize,
}

impl Builder<'_, '_> {
    fn take(&mut self, event: Event) -> Result<(), InputError> {
        let offset = event.span.start;
        if let Kind::Boundary | Kind::TextEnd = event.kind {
            return Ok(());
        }
        if self.open.is_empty() && !self.tree.slots.is_empty() {
            return Err(self.error(offset, "the file holds more than one document; remove the --- line between them"));
        }
        if event.tag.as_ref().is_some_and(|tag| tag.starts_with('!')) {
            return Err(self.error(offset, "expected a value without a !tag; put text that starts with ! in quotes"));
        }
        match event.kind {
            Kind::Scalar { value, is_bare } => {
                let is_bare = event.tag.map_or(is_bare, |tag| TYPE_TAGS.contains(&tag.as_str()));
                let value = self.add_scalar(value, is_bare, event.span);
                self.finish(value, event.anchor);
                Ok(())
            }
            Kind::Alias(name) => self.add_alias(&name, offset),
            Kind::ListStart => self.open(offset, Shape::List { end: 0 }, event.anchor),
            Kind::MapStart => self.open(offset, Shape::Map { end: 0 }, event.anchor),
            _ => self.close(),
        }
    }

    fn push(&mut self, offset: usize, shape: Shape) -> usize {
        self.tree.slots.push(Slot { offset: offset as u32, shape });
        self.tree.slots.len() - 1
    }

    fn add_scalar(&mut self, value: CompactString, is_bare: bool, span: Range<usize>) -> Value {
        let size = VALUE_SIZE + value.len();
        self.size += size;
        let stands_at = |offset: &usize| self.tree.text.get(*offset..*offset + value.len()) == Some(&value);
        let after_quote = span.start + 1;
        let slot = match [span.start, after_quote].into_iter().find(stands_at) {
            Some(offset) => self.push(offset, Shape::InText { length: value.len() as u32, is_bare }),
            None => {
                let index = self.tree.rewritten.len() as u32;
                self.tree.rewritten.push(value);
                self.push(span.start, Shape::Rewritten { index, is_bare })
            }
        };
        Value { slot, size, depth: 0 }
    }

    fn add_alias(&mut self, name: &str, offset: usize) -> Result<(), InputError> {
        let Some(&value) = self.anchors.get(name) else {
            let problem =
                format!("unknown anchor: no value above is named &{name}; put text that starts with * in quotes");
            return Err(self.error(offset, problem));
        };
        self.size += value.size;
        if self.size > self.tree.text.len().saturating_mul(EXPANSION).max(SMALL) {
            return Err(self.error(offset, "aliases make this file too large; write the values out"));
        }
        self.check_depth(offset, value.depth)?;
        self.push(offset, Shape::Alias { target: value.slot as u32 });
        self.finish(value, None);
        Ok(())
    }

    fn open(&mut self, offset: usize, shape: Shape, anchor: Option<String>) -> Result<(), InputError> {
        self.check_depth(offset, 1)?;
        let slot = self.push(offset, shape);
        self.open.push(OpenCollection { slot, anchor, size_before: self.size, depth: 0 });
        self.size += VALUE_SIZE;
        Ok(())
    }

    fn close(&mut self) -> Result<(), InputError> {
        let Some(collection) = self.open.pop() else { return Ok(()) };
        let slot = collection.slot;
        let end = self.tree.slots.len() as u32;
        if let Shape::Map { .. } = self.tree.slots[slot].shape {
            self.tree.slots[slot].shape = Shape::Map { end };
            self.check_keys(slot)?;
        } else {
            self.tree.slots[slot].shape = Shape::List { end };
        }
        let value = Value { slot, size: self.size - collection.size_before, depth: collection.depth + 1 };
        self.finish(value, collection.anchor);
        Ok(())
    }

    fn finish(&mut self, value: Value, anchor: Option<String>) {
        if let Some(parent) = self.open.last_mut() {
            parent.depth = parent.depth.max(value.depth);
        }
        if let Some(name) = anchor {
            self.anchors.insert(name, value);
        }
    }

    fn check_depth(&self, offset: usize, depth: usize) -> Result<(), InputError> {
        if self.open.len() + depth > DEEPEST {
            return Err(self.error(offset, format!("lists and mappings nest more than {DEEPEST} deep")));
        }
        Ok(())
    }

    fn check_keys(&self, map: usize) -> Result<(), InputError> {
        let mut keys = Vec::new();
        for slot in self.tree.children(map).step_by(2) {
            let offset = self.tree.slots[slot].offset as usize;
            let Some(key) = self.tree.scalar(slot) else {
                return Err(self
                    .error(offset, "expected a name as the key; put text with braces, such as \"${db}\", in quotes"));
            };
            keys.push((key.text, offset));
        }
        keys.sort_unstable();
        match keys.array_windows().find(|[first, second]| first.0 == second.0) {
            Some([_, (key, offset)]) => {
                Err(self.error(*offset, format!("the key \"{key}\" appears twice; remove one")))
            }
            None => Ok(()),
        }
    }

    fn error(&self, offset: usize, problem: impl std::fmt::Display) -> InputError {
        at_offset(self.file, self.tree.text, offset, problem)
    }
}
