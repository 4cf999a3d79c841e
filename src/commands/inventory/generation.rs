//! Which releases' clients could have sent a call.

use crate::hive::releases::generation;
use crate::protocol::idl::{Idl, Need, RELEASES, StructDef, Type};
use crate::protocol::wire::{Frame, Value};

/// For each of [`RELEASES`], whether it is still possible.
#[derive(Clone, Copy, Debug)]
pub struct Candidates([bool; RELEASES.len()]);

impl Default for Candidates {
    fn default() -> Self {
        // A later client can send all that an older one does, and no suite is older.
        Self(RELEASES.map(|release| release >= "2.3"))
    }
}

impl Candidates {
    /// Rules out the releases that lack `method`, or that would not write its arguments so.
    pub fn narrow(&mut self, method: &str, frame: Option<&Frame>) {
        let fields = frame.and_then(|frame| frame.decode().ok()).map(|message| message.fields);
        // Clients write `@catalog#database` from Hive 3 on.
        let names_catalog = fields
            .iter()
            .flatten()
            .any(|(_, value)| matches!(value, Value::Bytes(text) if text.starts_with(b"@") && text.contains(&b'#')));
        let fits: [bool; RELEASES.len()] = std::array::from_fn(|index| {
            let found = Idl::release(RELEASES[index]).and_then(|idl| Some((idl, idl.method(method)?)));
            found.is_some_and(|(idl, method)| fields.as_ref().is_none_or(|fields| fits(idl, &method.args, fields)))
                && (generation(RELEASES[index]) >= 3 || !names_catalog)
        });
        // A fork's own method or field says nothing about the release that it started from.
        if fits.contains(&true) {
            self.0 = std::array::from_fn(|index| self.0[index] && fits[index]);
        }
    }

    /// Oldest first.
    pub fn releases(self) -> Vec<&'static str> {
        RELEASES.into_iter().zip(self.0).filter_map(|(release, possible)| possible.then_some(release)).collect()
    }
}

fn fits(idl: &Idl, def: &StructDef, fields: &[(i16, Value)]) -> bool {
    let is_sent = |id| fields.iter().any(|field| field.0 == id);
    def.fields.iter().all(|field| field.need != Need::Required || is_sent(field.id))
        && fields.iter().all(|(id, value)| def.field_with_id(*id).is_some_and(|field| is_of(idl, &field.ty, value)))
}

fn is_of(idl: &Idl, ty: &Type, value: &Value) -> bool {
    match (ty, value) {
        (Type::Struct(index), Value::Struct(fields)) => fits(idl, &idl.structs[*index], fields),
        (Type::List(of), Value::List(_, items)) => items.first().is_none_or(|item| is_of(idl, of, item)),
        _ => ty.kind() == value.kind(),
    }
}
