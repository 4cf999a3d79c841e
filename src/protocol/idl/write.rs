//! Writes named values as frames, with fields and elements in the order given.

use std::ops::Range;

use rustc_hash::FxHashMap;
use thrift::protocol::{
    TFieldIdentifier, TListIdentifier, TMapIdentifier, TOutputProtocol, TSetIdentifier, TStructIdentifier,
};

use super::{Data, Field, Idl, Method, Record, Reply, StructDef, Type, raw_field_id};
use crate::protocol::wire::{Failure, Frame, Header, Kind, MessageKind, Output, Protocol};

/// A value that does not fit its type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unwritable(pub String);

impl From<thrift::Error> for Unwritable {
    fn from(error: thrift::Error) -> Self {
        Self(error.to_string())
    }
}

type Written = Result<(), Unwritable>;

impl Idl {
    /// Whether no reply follows. Older clients send their oneway methods as plain calls.
    pub fn is_oneway(&self, call: &Header) -> bool {
        call.kind == MessageKind::Oneway || self.method(&call.name).is_some_and(|method| method.oneway)
    }

    pub fn write_call(
        &self,
        method: &Method,
        args: &Record,
        seq: i32,
        protocol: Protocol,
    ) -> Result<Frame, Unwritable> {
        let kind = if method.oneway { MessageKind::Oneway } else { MessageKind::Call };
        let header = Header { name: method.name.into(), kind, seq };
        Frame::write(protocol, header, |out, output| Writer::new(self, out, output).record(&method.args, args))
    }

    /// Like a generated server, answers INTERNAL_ERROR for an exception that `method` does not declare.
    pub fn write_reply(
        &self,
        method: &Method,
        call: &Header,
        reply: &Reply,
        protocol: Protocol,
    ) -> Result<Frame, Unwritable> {
        let result = |field: Option<(&Field, &Data)>| {
            Frame::write(protocol, call.answer(MessageKind::Reply), |out, output| {
                Writer::new(self, out, output)
                    .structure(|writer| field.map_or(Ok(()), |(field, value)| writer.field(field, value)))
            })
        };
        let internal_error =
            || Failure::new(Failure::INTERNAL_ERROR, format!("Internal error processing {}", method.name));
        match reply {
            Reply::Success(value) => result(method.result.field_with_id(0).zip(value.as_ref())),
            Reply::Exception(name, fields) => match self.thrown(method, name) {
                Some(field) => result(Some((field, &fields.into()))),
                None => Ok(internal_error().answering(call, protocol)),
            },
            Reply::Failure(failure) => Ok(failure.answering(call, protocol)),
            Reply::Unreadable(_) | Reply::Closed => Err(Unwritable(format!("\"{reply}\" is not a message"))),
        }
    }
}

struct Writer<'a> {
    idl: &'a Idl,
    out: &'a mut dyn TOutputProtocol,
    output: &'a Output,
    /// For each field, where its last shared value lies in memory, and where in the output.
    latest: FxHashMap<*const Field, (*const (), Range<usize>)>,
}

impl<'a> Writer<'a> {
    fn new(idl: &'a Idl, out: &'a mut dyn TOutputProtocol, output: &'a Output) -> Self {
        Self { idl, out, output, latest: FxHashMap::default() }
    }

    fn record(&mut self, def: &StructDef, record: &Record) -> Written {
        self.structure(|writer| {
            record.iter().try_for_each(|(name, value)| match (value, def.field(name)) {
                (Data::Raw(raw), field) => {
                    let id = field.map(|field| field.id).or_else(|| raw_field_id(name));
                    let id = id.ok_or_else(|| Unwritable(format!("{name} is not a field id")))?;
                    writer.tagged(id, raw.kind(), |writer| Ok(raw.write(writer.out)?))
                }
                (_, Some(field)) => writer.field(field, value),
                (_, None) => Err(Unwritable(format!("{} has no field {name}", def.name))),
            })
        })
    }

    fn structure(&mut self, fields: impl FnOnce(&mut Self) -> Written) -> Written {
        self.out.write_struct_begin(&TStructIdentifier::new(""))?;
        fields(self)?;
        self.out.write_field_stop()?;
        Ok(self.out.write_struct_end()?)
    }

    fn tagged(&mut self, id: i16, kind: Kind, value: impl FnOnce(&mut Self) -> Written) -> Written {
        self.out.write_field_begin(&TFieldIdentifier { name: None, field_type: kind.thrift(), id: Some(id) })?;
        value(self)?;
        Ok(self.out.write_field_end()?)
    }

    fn field(&mut self, field: &Field, value: &Data) -> Written {
        self.tagged(field.id, field.ty.kind(), |writer| writer.value_of(field, value))
            .map_err(|error| Unwritable(format!("{}: {error}", field.name)))
    }

    /// The rows of a listing share their columns and formats, which are then encoded once.
    fn value_of(&mut self, field: &Field, value: &Data) -> Written {
        let Some(place) = value.shared_at() else { return self.value(&field.ty, value) };
        if let Some((before, bytes)) = self.latest.get(&std::ptr::from_ref(field))
            && *before == place
        {
            self.output.repeat(bytes.clone());
            return Ok(());
        }
        let start = self.output.position();
        self.value(&field.ty, value)?;
        self.latest.insert(field, (place, start..self.output.position()));
        Ok(())
    }

    fn value(&mut self, ty: &Type, value: &Data) -> Written {
        let (idl, out) = (self.idl, &mut *self.out);
        let misfit = || Unwritable(format!("{value:?} does not fit the type {}", idl.type_name(ty)));
        match (ty, value) {
            (Type::Bool, Data::Bool(value)) => out.write_bool(*value)?,
            (Type::I8, Data::Int(value)) => out.write_i8((*value).try_into().map_err(|_| misfit())?)?,
            (Type::I16, Data::Int(value)) => out.write_i16((*value).try_into().map_err(|_| misfit())?)?,
            (Type::I32 | Type::Enum(_), Data::Int(value)) => {
                out.write_i32((*value).try_into().map_err(|_| misfit())?)?
            }
            (Type::I64, Data::Int(value)) => out.write_i64(*value)?,
            (Type::Double, Data::Double(value)) => out.write_double(value.0)?,
            (Type::String | Type::Binary, Data::Text(text)) => out.write_string(text)?,
            (Type::String | Type::Binary, Data::Bytes(bytes)) => out.write_bytes(bytes)?,
            (Type::String, Data::Int(value)) => out.write_string(&value.to_string())?,
            (Type::Enum(index), Data::Text(name)) => {
                out.write_i32(idl.enums[*index].number_of(name).ok_or_else(misfit)?)?
            }
            (Type::Struct(index), Data::Struct(record)) => self.record(&idl.structs[*index], record)?,
            (Type::List(of) | Type::Set(of), Data::List(items) | Data::Set(items)) => {
                let element = of.kind().thrift();
                let size = items.len() as i32;
                match ty {
                    Type::Set(_) => out.write_set_begin(&TSetIdentifier::new(element, size))?,
                    _ => out.write_list_begin(&TListIdentifier::new(element, size))?,
                }
                items.iter().try_for_each(|item| self.value(of, item))?;
            }
            (Type::Map(key, value), Data::Map(entries)) => {
                out.write_map_begin(&TMapIdentifier::new(
                    key.kind().thrift(),
                    value.kind().thrift(),
                    entries.len() as i32,
                ))?;
                for entry in entries.iter() {
                    self.value(key, &entry.0)?;
                    self.value(value, &entry.1)?;
                }
            }
            _ => return Err(misfit()),
        }
        Ok(())
    }
}
