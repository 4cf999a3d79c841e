//! A client's call, which can be changed without losing what the IDL does not describe.

use super::names::{QualifiedDatabase, QualifiedTable};
use crate::protocol::idl::{Data, Idl, Method, Name, Record, Reply, Type};
use crate::protocol::wire::{Failure, Frame};

pub struct Request<'a> {
    pub method: &'static Method,
    /// As the client sent it.
    pub original: &'a Frame,
    /// The arguments, or the fields of the request struct if the method takes one.
    fields: Record,
    /// The arguments, and the name of the request struct among them.
    around: Option<(Record, Name)>,
    is_changed: bool,
}

impl<'a> Request<'a> {
    /// `None` for a call without its request, which is the server's to refuse.
    pub fn read(original: &'a Frame) -> Option<Self> {
        let idl = Idl::restored();
        let method = idl.method(&original.header().name)?;
        let args = idl.name_args(method, &original.decode().ok()?);
        if !takes_request(idl, method) {
            return Some(Self { method, original, fields: args, around: None, is_changed: false });
        }
        let name = method.args.fields[0].name;
        let fields = args.record(name)?.clone();
        Some(Self { method, original, fields, around: Some((args, name)), is_changed: false })
    }

    pub fn fields(&self) -> &Record {
        &self.fields
    }

    /// Which of these names for one field the call has set.
    pub fn field_among(&self, names: &[Name]) -> Option<Name> {
        names.iter().copied().find(|name| self.fields.has(name))
    }

    pub fn set(&mut self, name: Name, value: impl Into<Data>) {
        self.fields.set(name, value);
        self.is_changed = true;
    }

    pub fn table(&self) -> Option<QualifiedTable> {
        QualifiedTable::in_fields(&self.fields)
    }

    /// The table that a create or an alter brings, with the name of its field.
    pub fn sent_table(&self) -> Option<(Name, &Record)> {
        let field = self.field_among(&["tbl", "new_tbl", "table"])?;
        Some((field, self.fields.record(field)?))
    }

    /// The table or database that the call is about, for the log.
    pub fn subject(&self) -> Option<String> {
        let object = self.sent_table().map(|(_, table)| table).or(self.fields.record("database"));
        let fields = if self.table().is_some() { &self.fields } else { object.unwrap_or(&self.fields) };
        match QualifiedTable::in_fields(fields) {
            Some(table) => Some(table.to_string()),
            None => QualifiedDatabase::in_fields(fields).map(|database| database.name),
        }
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn args(&self) -> Record {
        match &self.around {
            Some((args, name)) => args.clone().with(name, &self.fields),
            None => self.fields.clone(),
        }
    }

    /// What the client would read from the server's `reply`.
    pub fn read_reply(&self, reply: &Frame) -> Reply {
        Idl::restored().read_reply(self.method, reply)
    }

    /// The server's `error` on a read of the bridge's own, in a form that this method can throw.
    pub fn failed_with(&self, error: &Reply) -> Frame {
        let Reply::Exception(name, fields) = error else { return self.answered_by(error) };
        let is_declared = |name: &Name| {
            let mut types = self.method.result.fields.iter().map(|field| &field.ty);
            types.any(|ty| matches!(ty, Type::Struct(index) if Idl::restored().structs[*index].name == *name))
        };
        let name = [*name, "InvalidOperationException"].into_iter().find(is_declared).unwrap_or("MetaException");
        self.answered_by(&Reply::Exception(name, fields.clone()))
    }

    pub fn answered_by(&self, reply: &Reply) -> Frame {
        let header = self.original.header();
        let protocol = self.original.protocol();
        Idl::restored().write_reply(self.method, header, reply, protocol).unwrap_or_else(|cause| {
            let message = format!("compat bridge cannot pass on the target's answer to {}: {cause}", header.name);
            Failure::new(Failure::INTERNAL_ERROR, message).answering(header, protocol)
        })
    }
}

/// Whether the only argument of `method` is a request struct.
fn takes_request(idl: &Idl, method: &Method) -> bool {
    let [argument] = &method.args.fields[..] else { return false };
    matches!(argument.ty, Type::Struct(index) if idl.structs[index].name.ends_with("Request"))
}
