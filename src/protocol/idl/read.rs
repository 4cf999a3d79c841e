//! Reads a frame as Thrift's generated code does: unknown and mistyped fields are skipped,
//! required ones are demanded, and absent ones take their default.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use thrift::protocol::{TInputProtocol, TType};

use super::{Data, Field, Idl, Method, Name, Need, Record, Reply, StructDef, StructKind, Type, Unreadable};
use crate::protocol::wire::{Failure, Frame, Kind, Limits, Unread};

/// The struct and id of each field that a reader does not know.
pub type Skipped = BTreeSet<(Name, i16)>;

/// Fewer rows than this have too little in common to be worth the search.
const LISTING: i32 = 8;

impl Idl {
    /// The arguments as a server sees them. Sets and maps come sorted, and an enum that it does not know is unset.
    pub fn read_args(&self, method: &Method, frame: &Frame) -> Result<Record, Unreadable> {
        self.read_message(&method.args, frame, &mut BTreeSet::new(), UnknownEnums::Unset)
    }

    /// The reply as a client sees it. Sets and maps come sorted.
    pub fn read_reply(&self, method: &Method, frame: &Frame) -> Reply {
        self.read_reply_noting(method, frame).0
    }

    pub fn read_reply_noting(&self, method: &Method, frame: &Frame) -> (Reply, Skipped) {
        let mut skipped = BTreeSet::new();
        let reply = match Failure::read(frame) {
            Some(failure) => Reply::Failure(failure),
            None => match self.read_message(&method.result, frame, &mut skipped, UnknownEnums::Kept) {
                Ok(result) => self.outcome(method, result),
                Err(mut unreadable) => {
                    if let Some(rest) = unreadable.path.strip_prefix("success") {
                        unreadable.path = rest.trim_start_matches('.').into();
                    }
                    Reply::Unreadable(unreadable)
                }
            },
        };
        (reply, skipped)
    }

    fn read_message(
        &self,
        def: &StructDef,
        frame: &Frame,
        skipped: &mut Skipped,
        unknown_enums: UnknownEnums,
    ) -> Result<Record, Unreadable> {
        frame.read(|input, unread| {
            let slots = Vec::with_capacity(64);
            let latest = FxHashMap::default();
            Decoder { idl: self, unknown_enums, unread, skipped, slots, latest, in_listing: false }.record(input, def)
        })
    }

    fn outcome(&self, method: &Method, result: Record) -> Reply {
        let Some((name, value)) = result.into_iter().next() else {
            return match method.returns() {
                Some(_) => Reply::Unreadable(Unreadable::new("no result, and no exception that the client knows")),
                None => Reply::Success(None),
            };
        };
        match (method.throws().find(|field| field.name == name).map(|field| &field.ty), value) {
            (Some(Type::Struct(index)), Data::Struct(fields)) => Reply::Exception(self.structs[*index].name, fields),
            (_, value) => Reply::Success(Some(value)),
        }
    }
}

/// Java reads an enum number that it does not know as null. In a reply it is kept, so that a report can show it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum UnknownEnums {
    Unset,
    Kept,
}

struct Decoder<'a, 'f> {
    idl: &'a Idl,
    unknown_enums: UnknownEnums,
    unread: &'a Unread<'f>,
    skipped: &'a mut Skipped,
    /// One slot per field of each struct being read; shared to spare an allocation per struct.
    slots: Vec<Option<Data>>,
    /// The bytes and the value that each field had last.
    latest: FxHashMap<*const Field, (&'f [u8], Data)>,
    in_listing: bool,
}

impl Decoder<'_, '_> {
    fn record(&mut self, input: &mut dyn TInputProtocol, def: &StructDef) -> Result<Record, Unreadable> {
        let base = self.slots.len();
        self.slots.resize_with(base + def.fields.len(), || None);
        let mut stranger = None;
        input.read_struct_begin()?;
        loop {
            let header = input.read_field_begin()?;
            if header.field_type == TType::Stop {
                break;
            }
            let id = header.id.unwrap_or_default();
            match def.position(id).filter(|index| def.fields[*index].ty.kind().thrift() == header.field_type) {
                Some(index) => {
                    let field = &def.fields[index];
                    let value = self.field(input, field).map_err(|error| error.inside(field.name))?;
                    self.slots[base + index] = Some(value);
                }
                None => {
                    skip(input, header.field_type)?;
                    self.skipped.insert((def.name, id));
                    stranger = Some(id);
                }
            }
        }
        input.read_struct_end()?;
        let count = complete(def, &mut self.slots[base..], stranger, self.unknown_enums)?;
        let mut set =
            def.fields.iter().zip(self.slots.drain(base..)).filter_map(|(field, slot)| Some((field.name, slot?)));
        // Collecting from a range allocates once.
        Ok((0..count).map(|_| set.next().expect("they were just counted")).collect())
    }

    /// The rows of a listing repeat their columns and formats, which are then decoded and held once.
    fn field(&mut self, input: &mut dyn TInputProtocol, field: &Field) -> Result<Data, Unreadable> {
        if !self.in_listing || !matches!(field.ty, Type::Struct(_) | Type::List(_) | Type::Set(_) | Type::Map(..)) {
            return self.value(input, &field.ty);
        }
        if let Some((bytes, value)) = self.latest.get(&std::ptr::from_ref(field))
            && self.unread.skip(bytes)
        {
            return Ok(value.clone());
        }
        let start = self.unread.rest();
        let value = self.value(input, &field.ty)?;
        self.latest.insert(field, (&start[..start.len() - self.unread.rest().len()], value.clone()));
        Ok(value)
    }

    fn value(&mut self, input: &mut dyn TInputProtocol, ty: &Type) -> Result<Data, Unreadable> {
        let mut value = match ty {
            Type::Bool => Data::Bool(input.read_bool()?),
            Type::I8 => Data::Int(input.read_i8()?.into()),
            Type::I16 => Data::Int(input.read_i16()?.into()),
            Type::I32 => Data::Int(input.read_i32()?.into()),
            Type::I64 => Data::Int(input.read_i64()?),
            Type::Double => input.read_double()?.into(),
            Type::String | Type::Binary => {
                let bytes = self.unread.string().map_err(thrift::Error::from)?;
                str::from_utf8(bytes).map_or_else(|_| Data::Bytes(bytes.into()), Data::from)
            }
            Type::Enum(index) => self.idl.enums[*index].data(input.read_i32()?),
            Type::Struct(index) => Data::Struct(self.record(input, &self.idl.structs[*index])?),
            Type::List(of) => {
                let list = input.read_list_begin()?;
                expect(of, Some(list.element_type), list.size)?;
                Data::List(self.many(list.size, |reader| reader.value(input, of))?)
            }
            Type::Set(of) => {
                let set = input.read_set_begin()?;
                expect(of, Some(set.element_type), set.size)?;
                Data::Set(self.many(set.size, |reader| reader.value(input, of))?)
            }
            Type::Map(key, value) => {
                let map = input.read_map_begin()?;
                expect(key, map.key_type, map.size)?;
                expect(value, map.value_type, map.size)?;
                Data::Map(self.many(map.size, |reader| Ok((reader.value(input, key)?, reader.value(input, value)?)))?)
            }
        };
        value.sort_members();
        Ok(value)
    }

    fn many<T>(
        &mut self,
        size: i32,
        mut read: impl FnMut(&mut Self) -> Result<T, Unreadable>,
    ) -> Result<Arc<[T]>, Unreadable> {
        // The frame was scanned, so this many elements really follow.
        let mut items = Vec::with_capacity(usize::try_from(size).unwrap_or_default());
        let outside = self.in_listing;
        self.in_listing |= size >= LISTING;
        for _ in 0..size {
            items.push(read(self).map_err(|error| error.inside("[]"))?);
        }
        self.in_listing = outside;
        Ok(items.into())
    }
}

/// Checks what must be there, fills in defaults, and counts the fields that are set.
fn complete(
    def: &StructDef,
    slots: &mut [Option<Data>],
    stranger: Option<i16>,
    unknown_enums: UnknownEnums,
) -> Result<usize, Unreadable> {
    if def.kind == StructKind::Union {
        return match (slots.iter().flatten().count(), stranger) {
            (1, None) => Ok(1),
            (_, Some(id)) => Err(Unreadable::new(format!("unknown member {id} of union {}", def.name))),
            (count, None) => Err(Unreadable::new(format!("{count} members are set in union {}", def.name))),
        };
    }
    let mut count = 0;
    for (field, slot) in def.fields.iter().zip(slots) {
        let absent = slot.is_none() || matches!((&field.ty, &slot), (Type::Enum(_), Some(Data::Int(_))));
        if absent && field.need == Need::Required && field.default.is_none() {
            let problem = format!("Required field '{}' is unset in {}", field.name, def.name);
            return Err(Unreadable::new(problem).inside(field.name));
        }
        if slot.is_none() {
            slot.clone_from(&field.default);
        } else if absent && unknown_enums == UnknownEnums::Unset {
            *slot = None;
        }
        count += usize::from(slot.is_some());
    }
    Ok(count)
}

/// Generated code does not look at element types, and would read garbage from other ones.
fn expect(ty: &Type, found: Option<TType>, size: i32) -> Result<(), Unreadable> {
    if size == 0 || found == Some(ty.kind().thrift()) {
        return Ok(());
    }
    Err(Unreadable::new(format!("elements are {}, not {}", Kind::of(found).name(), ty.kind().name())))
}

fn skip(input: &mut dyn TInputProtocol, ttype: TType) -> thrift::Result<()> {
    input.skip_till_depth(ttype, i8::try_from(Limits::DEEPEST).unwrap_or(i8::MAX))
}
