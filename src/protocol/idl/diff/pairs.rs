//! Which of the client's types meets which of the server's, and in which calls.

use std::collections::{BTreeMap, BTreeSet};

use crate::protocol::idl::{Field, Idl, Name, StructDef, Type};

pub struct Sides<'a> {
    pub client: &'a Idl,
    pub server: &'a Idl,
}

/// The client's index, then the server's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pair {
    Structs(usize, usize),
    Enums(usize, usize),
}

/// The methods in which the client sends a type, and those in which it receives it.
#[derive(Default)]
pub struct Uses {
    pub sent: BTreeSet<Name>,
    pub received: BTreeSet<Name>,
}

impl Uses {
    pub fn all(&self) -> BTreeSet<Name> {
        &self.sent | &self.received
    }
}

/// Whether two fields with one id are the same field, be it under a new name.
pub fn is_same_field(old: &StructDef, was: &Field, new: &StructDef, is: &Field) -> bool {
    was.name == is.name
        || (was.ty.kind() == is.ty.kind() && new.field(was.name).is_none() && old.field(is.name).is_none())
}

impl Sides<'_> {
    /// Whether one side can read the other's type, leaving aside the fields and members within.
    pub fn agree(&self, old: &Type, new: &Type) -> bool {
        self.meet(old, new, &mut Vec::new())
    }

    fn meet(&self, old: &Type, new: &Type, pairs: &mut Vec<Pair>) -> bool {
        match (old, new) {
            (Type::List(old), Type::List(new)) | (Type::Set(old), Type::Set(new)) => self.meet(old, new, pairs),
            (Type::Map(old_key, old), Type::Map(new_key, new)) => {
                self.meet(old_key, new_key, pairs) && self.meet(old, new, pairs)
            }
            (Type::Struct(old), Type::Struct(new)) => {
                let was = &self.client.structs[*old];
                let is = &self.server.structs[*new];
                // Names are not sent, so a struct may have a new one.
                let kept = |field: &Field| is.field_with_id(field.id).is_some_and(|other| other.name == field.name);
                let is_same = was.name == is.name || was.fields.iter().all(kept);
                pairs.extend(is_same.then_some(Pair::Structs(*old, *new)));
                is_same
            }
            (Type::Enum(old), Type::Enum(new)) => {
                pairs.push(Pair::Enums(*old, *new));
                true
            }
            _ => old.kind() == new.kind(),
        }
    }

    fn meet_fields(&self, old: &StructDef, new: &StructDef, pairs: &mut Vec<Pair>) {
        for was in &old.fields {
            if let Some(is) = new.field_with_id(was.id).filter(|is| is_same_field(old, was, new, is)) {
                self.meet(&was.ty, &is.ty, pairs);
            }
        }
    }

    /// Every pair of types that meets in a method of both sides.
    pub fn pairs(&self) -> BTreeMap<Pair, Uses> {
        let mut found = BTreeMap::<Pair, Uses>::new();
        for old in self.client.methods.values() {
            let Some(new) = self.server.method(old.name) else { continue };
            for (is_sent, was, is) in [(true, &old.args, &new.args), (false, &old.result, &new.result)] {
                let mut pending = Vec::new();
                self.meet_fields(was, is, &mut pending);
                while let Some(pair) = pending.pop() {
                    let uses = found.entry(pair).or_default();
                    let is_new = if is_sent { &mut uses.sent } else { &mut uses.received }.insert(old.name);
                    if let (true, Pair::Structs(was, is)) = (is_new, pair) {
                        self.meet_fields(&self.client.structs[was], &self.server.structs[is], &mut pending);
                    }
                }
            }
        }
        found
    }
}
