use thrift::protocol::{
    TFieldIdentifier, TInputProtocol, TListIdentifier, TMapIdentifier, TOutputProtocol, TSetIdentifier,
    TStructIdentifier, TType,
};

/// The type of a value, as far as the wire tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Bool,
    I8,
    I16,
    I32,
    I64,
    Double,
    Bytes,
    Struct,
    List,
    Set,
    Map,
}

const KINDS: [(Kind, TType, &str); 11] = [
    (Kind::Bool, TType::Bool, "bool"),
    (Kind::I8, TType::I08, "i8"),
    (Kind::I16, TType::I16, "i16"),
    (Kind::I32, TType::I32, "i32"),
    (Kind::I64, TType::I64, "i64"),
    (Kind::Double, TType::Double, "double"),
    (Kind::Bytes, TType::String, "string"),
    (Kind::Struct, TType::Struct, "struct"),
    (Kind::List, TType::List, "list"),
    (Kind::Set, TType::Set, "set"),
    (Kind::Map, TType::Map, "map"),
];

impl Kind {
    pub fn name(self) -> &'static str {
        KINDS[self as usize].2
    }

    pub fn named(name: &str) -> Option<Self> {
        KINDS.iter().find(|entry| entry.2 == name).map(|entry| entry.0)
    }

    pub fn thrift(self) -> TType {
        KINDS[self as usize].1
    }

    /// An empty container may come without element types; any type reads the same then.
    pub fn of(ttype: impl Into<Option<TType>>) -> Self {
        let ttype = ttype.into();
        KINDS.iter().find(|entry| Some(entry.1) == ttype).map_or(Self::Bytes, |entry| entry.0)
    }
}

/// A Thrift value with everything that is needed to write the same bytes again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Bool(bool),
    I8(i8),
    I16(i16),
    I32(i32),
    I64(i64),
    /// The bits of an `f64`, so that NaN equals itself.
    Double(u64),
    Bytes(Vec<u8>),
    Struct(Vec<(i16, Value)>),
    List(Kind, Vec<Value>),
    Set(Kind, Vec<Value>),
    Map(Kind, Kind, Vec<(Value, Value)>),
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Bytes(text.into())
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Bool(_) => Kind::Bool,
            Self::I8(_) => Kind::I8,
            Self::I16(_) => Kind::I16,
            Self::I32(_) => Kind::I32,
            Self::I64(_) => Kind::I64,
            Self::Double(_) => Kind::Double,
            Self::Bytes(_) => Kind::Bytes,
            Self::Struct(_) => Kind::Struct,
            Self::List(..) => Kind::List,
            Self::Set(..) => Kind::Set,
            Self::Map(..) => Kind::Map,
        }
    }

    /// Reads from a scanned frame, where every length is backed by bytes.
    pub(crate) fn read(input: &mut dyn TInputProtocol, kind: Kind) -> thrift::Result<Self> {
        let many = |input: &mut dyn TInputProtocol, kind, size| -> thrift::Result<Vec<Self>> {
            (0..size).map(|_| Self::read(input, kind)).collect()
        };
        Ok(match kind {
            Kind::Bool => Self::Bool(input.read_bool()?),
            Kind::I8 => Self::I8(input.read_i8()?),
            Kind::I16 => Self::I16(input.read_i16()?),
            Kind::I32 => Self::I32(input.read_i32()?),
            Kind::I64 => Self::I64(input.read_i64()?),
            Kind::Double => Self::Double(input.read_double()?.to_bits()),
            Kind::Bytes => Self::Bytes(input.read_bytes()?),
            Kind::Struct => Self::Struct(read_fields(input)?),
            Kind::List => {
                let list = input.read_list_begin()?;
                let of = Kind::of(list.element_type);
                Self::List(of, many(input, of, list.size)?)
            }
            Kind::Set => {
                let set = input.read_set_begin()?;
                let of = Kind::of(set.element_type);
                Self::Set(of, many(input, of, set.size)?)
            }
            Kind::Map => {
                let map = input.read_map_begin()?;
                let key = Kind::of(map.key_type);
                let value = Kind::of(map.value_type);
                let entries = (0..map.size).map(|_| Ok((Self::read(input, key)?, Self::read(input, value)?)));
                Self::Map(key, value, entries.collect::<thrift::Result<_>>()?)
            }
        })
    }

    pub(crate) fn write(&self, out: &mut dyn TOutputProtocol) -> thrift::Result<()> {
        match self {
            Self::Bool(value) => out.write_bool(*value),
            Self::I8(value) => out.write_i8(*value),
            Self::I16(value) => out.write_i16(*value),
            Self::I32(value) => out.write_i32(*value),
            Self::I64(value) => out.write_i64(*value),
            Self::Double(bits) => out.write_double(f64::from_bits(*bits)),
            Self::Bytes(bytes) => out.write_bytes(bytes),
            Self::Struct(fields) => write_fields(out, fields),
            Self::List(of, items) => {
                out.write_list_begin(&TListIdentifier::new(of.thrift(), items.len() as i32))?;
                items.iter().try_for_each(|item| item.write(out))
            }
            Self::Set(of, items) => {
                out.write_set_begin(&TSetIdentifier::new(of.thrift(), items.len() as i32))?;
                items.iter().try_for_each(|item| item.write(out))
            }
            Self::Map(key, value, entries) => {
                out.write_map_begin(&TMapIdentifier::new(key.thrift(), value.thrift(), entries.len() as i32))?;
                entries.iter().try_for_each(|(key, value)| key.write(out).and_then(|()| value.write(out)))
            }
        }
    }
}

pub(super) fn read_fields(input: &mut dyn TInputProtocol) -> thrift::Result<Vec<(i16, Value)>> {
    let mut fields = Vec::new();
    input.read_struct_begin()?;
    loop {
        let field = input.read_field_begin()?;
        if field.field_type == TType::Stop {
            input.read_struct_end()?;
            return Ok(fields);
        }
        fields.push((field.id.unwrap_or_default(), Value::read(input, Kind::of(field.field_type))?));
    }
}

pub(super) fn write_fields(out: &mut dyn TOutputProtocol, fields: &[(i16, Value)]) -> thrift::Result<()> {
    out.write_struct_begin(&TStructIdentifier::new(""))?;
    for (id, value) in fields {
        out.write_field_begin(&TFieldIdentifier { name: None, field_type: value.kind().thrift(), id: Some(*id) })?;
        value.write(out)?;
        out.write_field_end()?;
    }
    out.write_field_stop()?;
    out.write_struct_end()
}
