//! Compares the fields of two structs, id by id. Generated readers skip a field whose id or wire type they do not
//! expect, and then fail only if they require it.

use std::collections::BTreeSet;

use super::change::{Change, HARMLESS, Severity};
use super::pairs::{Sides, Uses, is_same_field};
use crate::protocol::idl::{Field, Idl, Need, StructDef};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Struct,
    Union,
    Arguments,
}

/// One id, as one side writes it and the other reads it.
struct Passage<'a> {
    holder: Holder,
    writer: &'static str,
    reader: &'static str,
    written: Option<&'a Field>,
    read: Option<&'a Field>,
    /// The two are one field, and their types agree.
    arrives: bool,
    /// The reader has the written field under some id.
    is_wanted: bool,
}

impl Sides<'_> {
    pub fn fields(&self, owner: &str, holder: Holder, old: &StructDef, new: &StructDef, uses: &Uses) -> Vec<Change> {
        let ids: BTreeSet<_> = old.fields.iter().chain(&new.fields).map(|field| field.id).collect();
        let compare = |id| {
            let was = old.field_with_id(id);
            let is = new.field_with_id(id);
            let arrives =
                was.zip(is).is_some_and(|(was, is)| is_same_field(old, was, new, is) && self.agree(&was.ty, &is.ty));
            let kind = kind_of_change(old, was, new, is, arrives)?;
            let passage = |writer, written: Option<_>, reader, read, wanted_by: &StructDef| {
                let is_wanted = written.is_some_and(|field: &Field| wanted_by.field(field.name).is_some());
                Passage { holder, writer, reader, written, read, arrives, is_wanted }.harm()
            };
            let lost = if arrives { None } else { was };
            let request = passage("client", was, "server", is, new)
                .or_else(|| lost.map(|was| (Severity::Drift, format!("the server ignores {}", was.name))));
            let reply = passage("server", is, "client", was, old)
                .or_else(|| lost.map(|was| (Severity::Drift, format!("the client finds {} unset", was.name))));
            let harms = [(request, &uses.sent), (reply, &uses.received)];
            let harms = harms
                .into_iter()
                .filter(|(_, methods)| !methods.is_empty())
                .filter_map(|(harm, methods)| Some((harm?, methods)));
            let harms: Vec<_> = harms.collect();
            let effects: Vec<_> = harms.iter().map(|((_, effect), _)| effect.as_str()).collect();
            Some(Change {
                severity: harms.iter().map(|((severity, _), _)| *severity).min().unwrap_or(Severity::Note),
                kind,
                subject: format!("{owner} {id}"),
                before: was.map(|field| declaration(self.client, field)),
                after: is.map(|field| declaration(self.server, field)),
                effect: if effects.is_empty() { HARMLESS.into() } else { effects.join("; ") },
                methods: harms.iter().flat_map(|(_, methods)| methods.iter().copied()).collect(),
            })
        };
        ids.into_iter().filter_map(compare).collect()
    }
}

fn kind_of_change(
    old: &StructDef,
    was: Option<&Field>,
    new: &StructDef,
    is: Option<&Field>,
    arrives: bool,
) -> Option<&'static str> {
    Some(match (was, is) {
        (Some(was), Some(is)) if !arrives => {
            if was.name == is.name {
                "changed-type"
            } else {
                "reused-id"
            }
        }
        (Some(was), Some(is)) if is_required(was) != is_required(is) => "changed-requiredness",
        (Some(was), Some(is)) => (was.name != is.name).then_some("renamed-field")?,
        (Some(was), None) if new.field(was.name).is_some() => "moved-field",
        (None, Some(is)) if old.field(is.name).is_some() => "moved-field",
        (Some(_), None) => "removed-field",
        (None, _) => "added-field",
    })
}

fn is_required(field: &Field) -> bool {
    field.need == Need::Required
}

fn declaration(idl: &Idl, field: &Field) -> String {
    let need = if is_required(field) { "required " } else { "" };
    format!("{need}{} {}", idl.type_name(&field.ty), field.name)
}

impl Passage<'_> {
    /// What goes wrong, beyond a value that is quietly lost.
    fn harm(&self) -> Option<(Severity, String)> {
        let Self { writer, reader, .. } = self;
        let breaks = |effect| Some((Severity::Break, effect));
        match (self.written, self.read) {
            (Some(written), Some(read)) if self.arrives => {
                let effect = format!("the {reader} fails when the {writer} leaves {} unset", read.name);
                if is_required(read) && !is_required(written) { breaks(effect) } else { None }
            }
            (Some(written), Some(read)) if written.ty.kind() == read.ty.kind() => {
                breaks(format!("the {reader} misreads the {writer}'s {} as its own {}", written.name, read.name))
            }
            (_, Some(read)) if is_required(read) => {
                breaks(format!("the {reader} fails, since its required {} is unset", read.name))
            }
            (Some(written), _) if self.holder == Holder::Union => {
                breaks(format!("the {reader} cannot read a union that holds {}", written.name))
            }
            (Some(written), _) if self.holder == Holder::Arguments && self.is_wanted => {
                breaks(format!("the {reader} runs the call without {}", written.name))
            }
            _ => None,
        }
    }
}
