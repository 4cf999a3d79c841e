//! What happens to a client built from one IDL when it calls a server built from another.

mod change;
mod fields;
mod pairs;

use std::collections::BTreeSet;

use super::{EnumDef, Field, Idl, Method, StructKind};
use change::HARMLESS;
pub use change::{Change, Severity};
use fields::Holder;
use pairs::{Pair, Sides, Uses};

pub const REMOVED_METHOD: &str = "removed-method";

/// The changes from `client` to `server`, worst first.
pub fn diff(client: &Idl, server: &Idl) -> Vec<Change> {
    let sides = Sides { client, server };
    let mut changes = Vec::new();
    for name in client.methods.keys().chain(server.methods.keys()).collect::<BTreeSet<_>>() {
        let old = client.method(name);
        let new = server.method(name);
        let whole = |severity, kind, effect: &str| Change {
            severity,
            kind,
            subject: (*name).into(),
            before: old.map(|method| client.signature(method)),
            after: new.map(|method| server.signature(method)),
            effect: effect.into(),
            methods: [*name].into(),
        };
        match (old, new) {
            (Some(old), Some(new)) => {
                if old.oneway != new.oneway {
                    changes.push(whole(Severity::Break, "changed-oneway", "the two disagree on whether a reply comes"));
                }
                changes.extend(sides.method(old, new));
            }
            (Some(_), None) => changes.push(whole(Severity::Break, REMOVED_METHOD, "the call gets UNKNOWN_METHOD")),
            (None, _) => changes.push(whole(Severity::Note, "added-method", "the client never calls it")),
        }
    }
    for (pair, uses) in sides.pairs() {
        changes.extend(match pair {
            Pair::Structs(old, new) => {
                let old = &client.structs[old];
                let new = &server.structs[new];
                let holder = if old.kind == StructKind::Union { Holder::Union } else { Holder::Struct };
                sides.fields(&format!("{} field", old.name), holder, old, new, &uses)
            }
            Pair::Enums(old, new) => members(&client.enums[old], &server.enums[new], &uses),
        });
    }
    changes.sort_by_key(|change| change.severity);
    changes
}

impl Sides<'_> {
    fn method(&self, old: &Method, new: &Method) -> Vec<Change> {
        let uses = Uses { sent: [old.name].into(), ..Uses::default() };
        let mut changes =
            self.fields(&format!("{} argument", old.name), Holder::Arguments, &old.args, &new.args, &uses);
        let ids: BTreeSet<_> = old.result.fields.iter().chain(&new.result.fields).map(|field| field.id).collect();
        changes.extend(ids.into_iter().filter_map(|id| self.result(old, new, id)));
        changes
    }

    /// Field 0 is the return value, and the others are exceptions.
    fn result(&self, old: &Method, new: &Method, id: i16) -> Option<Change> {
        let name = |idl: &Idl, field: Option<&Field>| {
            field.map(|field| idl.type_name(&field.ty)).or_else(|| (id == 0).then(|| "void".into()))
        };
        let was = old.result.field_with_id(id);
        let is = new.result.field_with_id(id);
        let before = name(self.client, was);
        let after = name(self.server, is);
        let old_type = before.as_deref().unwrap_or_default();
        let new_type = after.as_deref().unwrap_or_default();
        let (severity, kind, effect) = match (id, was, is) {
            (0, Some(was), Some(is)) if self.agree(&was.ty, &is.ty) => return None,
            (0, None, _) => (Severity::Note, "changed-return", "the client ignores the result".into()),
            (0, ..) => (Severity::Break, "changed-return", "the client cannot read the result".into()),
            // Exceptions all look alike on the wire, so their names are what counts.
            _ if before == after => return None,
            (_, Some(_), Some(_)) => {
                (Severity::Break, "changed-exception", format!("the client takes {new_type} for {old_type}"))
            }
            (_, Some(_), None) => {
                (Severity::Break, "removed-exception", format!("the client's handler for {old_type} is never reached"))
            }
            (_, None, _) if old.returns().is_none() => {
                (Severity::Break, "added-exception", format!("the client takes {new_type} for a success"))
            }
            (_, None, _) => {
                (Severity::Break, "added-exception", format!("the client takes {new_type} for \"unknown result\""))
            }
        };
        let subject = if id == 0 { format!("{} result", old.name) } else { format!("{} exception {id}", old.name) };
        Some(Change { severity, kind, subject, before, after, effect, methods: [old.name].into() })
    }
}

fn members(old: &EnumDef, new: &EnumDef, uses: &Uses) -> Vec<Change> {
    let numbers: BTreeSet<_> = old.members.iter().chain(&new.members).map(|member| member.1).collect();
    let compare = |number| {
        let before = old.name_of(number);
        let after = new.name_of(number);
        let (kind, effect, methods) = match (before, after) {
            _ if before == after => return None,
            (Some(was), Some(is)) if new.number_of(was).is_none() && old.number_of(is).is_none() => {
                ("renamed-member", "", BTreeSet::new())
            }
            (Some(_), Some(_)) => ("reused-member", "each side takes the other's value for its own", uses.all()),
            (Some(_), None) => ("removed-member", "the server reads this value as unset", uses.sent.clone()),
            (None, _) => ("added-member", "the client reads this value as unset", uses.received.clone()),
        };
        let (severity, effect) =
            if methods.is_empty() { (Severity::Note, HARMLESS) } else { (Severity::Drift, effect) };
        let before = before.map(String::from);
        let after = after.map(String::from);
        let subject = format!("{} member {number}", old.name);
        Some(Change { severity, kind, subject, before, after, effect: effect.into(), methods })
    };
    numbers.into_iter().filter_map(compare).collect()
}
