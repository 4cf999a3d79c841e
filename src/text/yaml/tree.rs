//! A document's values in one flat list, each collection before its content. Scalars stay in the text,
//! so the list takes about as much memory as the file does.

use compact_str::CompactString;

pub(super) struct Tree<'a> {
    pub text: &'a str,
    /// The root is the first.
    pub slots: Vec<Slot>,
    /// The scalars that do not stand in the text as they are, such as those with escapes.
    pub rewritten: Vec<CompactString>,
}

#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Where in the text the value starts.
    pub offset: u32,
    pub shape: Shape,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    InText {
        length: u32,
        is_bare: bool,
    },
    Rewritten {
        index: u32,
        is_bare: bool,
    },
    /// `end` is the first slot after its content.
    List {
        end: u32,
    },
    /// Its content is a key, a value, a key, and so on.
    Map {
        end: u32,
    },
    Alias {
        target: u32,
    },
}

pub(super) struct Scalar<'a> {
    pub text: &'a str,
    /// Only a bare scalar can mean a number, a boolean or null.
    pub is_bare: bool,
}

impl Tree<'_> {
    /// The slot that holds the value: for an alias, that of its anchor.
    pub fn resolve(&self, index: usize) -> usize {
        match self.slots[index].shape {
            Shape::Alias { target } => target as usize,
            _ => index,
        }
    }

    pub fn scalar(&self, index: usize) -> Option<Scalar<'_>> {
        let slot = self.slots[self.resolve(index)];
        match slot.shape {
            Shape::InText { length, is_bare } => {
                Some(Scalar { text: &self.text[slot.offset as usize..][..length as usize], is_bare })
            }
            Shape::Rewritten { index, is_bare } => Some(Scalar { text: &self.rewritten[index as usize], is_bare }),
            _ => None,
        }
    }

    /// The slots directly inside a collection.
    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> {
        let end = self.after(index);
        let mut next = index + 1;
        std::iter::from_fn(move || {
            if next >= end {
                return None;
            }
            let child = next;
            next = self.after(child);
            Some(child)
        })
    }

    fn after(&self, index: usize) -> usize {
        match self.slots[index].shape {
            Shape::List { end } | Shape::Map { end } => end as usize,
            _ => index + 1,
        }
    }
}
