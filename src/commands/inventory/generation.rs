//! Which releases' clients could have sent a call.

use crate::hive::releases::generation;
use crate::protocol::idl::{Idl, Need, RELEASES, StructDef, Type};
use crate::protocol::wire::{Frame, Value};

/// Its clients write `@catalog#database`.
const FIRST_WITH_CATALOGS: u32 = 3;

/// What the bytes of one call show of the client that wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    /// The major version of the oldest release that could have written it.
    pub generation: u32,
    pub names_catalog: bool,
}

impl Style {
    /// No suite is of an older client, so what Hive 1 could have written counts as Hive 2's.
    pub const OLDEST: Self = Self { generation: 2, names_catalog: false };

    /// `None` if no release could have written it.
    pub fn of(method: &str, frame: &Frame) -> Option<Self> {
        let fields = frame.decode().ok()?.fields;
        let oldest = RELEASES.into_iter().find(|release| could_write(release, method, Some(&fields)))?;
        Some(Self {
            generation: generation(oldest).max(Self::OLDEST.generation),
            names_catalog: names_catalog(&fields),
        })
    }
}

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
        let fits = RELEASES.map(|release| could_write(release, method, fields.as_deref()));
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

fn names_catalog(fields: &[(i16, Value)]) -> bool {
    fields
        .iter()
        .any(|(_, value)| matches!(value, Value::Bytes(text) if text.starts_with(b"@") && text.contains(&b'#')))
}

/// Without `fields`, the method alone tells.
fn could_write(release: &str, method: &str, fields: Option<&[(i16, Value)]>) -> bool {
    let found = Idl::release(release).and_then(|idl| Some((idl, idl.method(method)?)));
    found.is_some_and(|(idl, method)| {
        fields.is_none_or(|fields| {
            fits(idl, &method.args, fields) && (generation(release) >= FIRST_WITH_CATALOGS || !names_catalog(fields))
        })
    })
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
