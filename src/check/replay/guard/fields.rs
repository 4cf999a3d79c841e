//! What a server makes of the fields that a call leaves out, or gives in an odd form.

use crate::protocol::idl::{Data, Field, Idl, Path, Record, StructDef, Type, raw_field_id};

/// Calls `visit` for each field that the IDL declares, set or not, with the struct that it belongs to.
fn each_declared(
    idl: &Idl,
    def: &StructDef,
    record: &Record,
    at: &Path<'_>,
    visit: &mut dyn FnMut(&Path<'_>, &Field, &Record),
) {
    for field in &def.fields {
        let at = Path::Field(at, field.name);
        visit(&at, field, record);
        if let Some(value) = record.get(field.name) {
            descend(idl, &field.ty, value, &at, visit);
        }
    }
}

fn descend(idl: &Idl, ty: &Type, value: &Data, at: &Path<'_>, visit: &mut dyn FnMut(&Path<'_>, &Field, &Record)) {
    match (ty, value) {
        (Type::Struct(index), Data::Struct(record)) => each_declared(idl, &idl.structs[*index], record, at, visit),
        (Type::List(of) | Type::Set(of), _) => {
            for item in value.items() {
                descend(idl, of, item, &Path::Item(at), visit);
            }
        }
        (Type::Map(_, of), _) => {
            for (key, value) in value.entries() {
                descend(idl, of, value, &at.entry(key), visit);
            }
        }
        _ => {}
    }
}

/// A field that has no name in `args`, although Java would read it: a second one with the same id,
/// or a collection, whose element type Java does not check.
pub(super) fn ambiguous(idl: &Idl, def: &StructDef, args: &Record) -> Option<String> {
    let mut found = None;
    each_declared(idl, def, args, &Path::Root, &mut |at, field, record| {
        for (name, value) in record.iter() {
            if let Data::Raw(raw) = value
                && raw_field_id(name) == Some(field.id)
                && raw.kind() == field.ty.kind()
            {
                found = Some(at.to_string());
            }
        }
    });
    found
}

/// Calls `visit` with each 64-bit number, as Java reads it: one that is unset has its default, or is 0.
pub(super) fn each_number(idl: &Idl, def: &StructDef, args: &Record, mut visit: impl FnMut(&Path<'_>, i64)) {
    each_declared(idl, def, args, &Path::Root, &mut |at, field, record| {
        if field.ty == Type::I64 {
            let value = record.get(field.name).or(field.default.as_ref());
            visit(at, value.and_then(Data::as_int).unwrap_or(0));
        }
        for number in record.items(field.name).iter().filter_map(Data::as_int) {
            visit(at, number);
        }
    });
}
