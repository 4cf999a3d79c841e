//! Names the fields of a message and loses nothing: order stays, and what the IDL does not
//! describe stays as [`Data::Raw`].

use super::{Data, Idl, Method, Name, Record, StructDef, Type, intern};
use crate::protocol::wire::{Message, Value};

/// The name of a raw field: `#17`, then `#17'` for a second field with that id, and so on.
pub fn raw_field_name(id: i16, repeats: usize) -> Name {
    intern(&format!("#{id}{}", "'".repeat(repeats)))
}

pub fn raw_field_id(name: &str) -> Option<i16> {
    name.strip_prefix('#')?.trim_end_matches('\'').parse().ok()
}

/// Bounds the names that a hostile frame can have interned.
const MOST_REPEATS: usize = 3;

impl Idl {
    pub fn name_args(&self, method: &Method, message: &Message) -> Record {
        self.name_fields(&method.args, &message.fields)
    }

    fn name_fields(&self, def: &StructDef, fields: &[(i16, Value)]) -> Record {
        let mut seen = rustc_hash::FxHashSet::default();
        let name_one = |(id, value): &(i16, Value)| {
            let known = def.field_with_id(*id).filter(|field| !seen.contains(field.name));
            let named = known.and_then(|field| Some((field.name, self.name_value(&field.ty, value)?)));
            let (name, data) = named.unwrap_or_else(|| {
                let mut names = (0..MOST_REPEATS).map(|repeats| raw_field_name(*id, repeats));
                let name = names.find(|name| !seen.contains(name)).unwrap_or_else(|| raw_field_name(*id, MOST_REPEATS));
                (name, Data::Raw(Box::new(value.clone())))
            });
            seen.insert(name);
            (name, data)
        };
        fields.iter().map(name_one).collect()
    }

    /// `None` if the value is not of that type.
    fn name_value(&self, ty: &Type, value: &Value) -> Option<Data> {
        let many = |of, items: &[Value]| items.iter().map(|item| self.name_value(of, item)).collect::<Option<_>>();
        Some(match (ty, value) {
            (Type::Bool, Value::Bool(value)) => Data::Bool(*value),
            (Type::I8, Value::I8(value)) => Data::Int((*value).into()),
            (Type::I16, Value::I16(value)) => Data::Int((*value).into()),
            (Type::I32, Value::I32(value)) => Data::Int((*value).into()),
            (Type::I64, Value::I64(value)) => Data::Int(*value),
            (Type::Double, Value::Double(bits)) => f64::from_bits(*bits).into(),
            (Type::String | Type::Binary, Value::Bytes(bytes)) => Data::from_bytes(bytes.clone()),
            (Type::Enum(index), Value::I32(number)) => self.enums[*index].data(*number),
            (Type::Struct(index), Value::Struct(fields)) => self.name_fields(&self.structs[*index], fields).into(),
            (Type::List(of), Value::List(kind, items)) if of.kind() == *kind => Data::List(many(of, items)?),
            (Type::Set(of), Value::Set(kind, items)) if of.kind() == *kind => Data::Set(many(of, items)?),
            // The compact protocol gives an empty map no types.
            (Type::Map(..), Value::Map(.., entries)) if entries.is_empty() => Data::Map(Default::default()),
            (Type::Map(key, value), Value::Map(.., entries)) => {
                let named =
                    entries.iter().map(|entry| self.name_value(key, &entry.0).zip(self.name_value(value, &entry.1)));
                Data::Map(named.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }
}
