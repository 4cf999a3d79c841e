//! The JSON message of an event. It is written when the event is read, as most never are.

use base64::Engine;
use serde_json::{Map, Value, json};

use crate::protocol::idl::{Data, Idl, Name, Record, StructDef, Type};

#[derive(Clone, Debug)]
enum Part {
    Plain(Value),
    /// A struct of the named type, which consumers read with Thrift's JSON protocol.
    Object(Name, Record),
    Objects(Name, Vec<Record>),
}

#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Message(Vec<(Name, Part)>);

impl Message {
    pub fn with(self, key: Name, value: impl Into<Value>) -> Self {
        self.and(key, Part::Plain(value.into()))
    }

    pub fn object(self, key: Name, type_name: Name, record: Record) -> Self {
        self.and(key, Part::Object(type_name, record))
    }

    pub fn objects(self, key: Name, type_name: Name, records: Vec<Record>) -> Self {
        self.and(key, Part::Objects(type_name, records))
    }

    /// What most events say about their table.
    pub fn about_table(table: &Record) -> Self {
        Self::default().with("tableType", table.text("tableType")).object("tableObjJson", "Table", table.clone())
    }

    fn and(mut self, key: Name, part: Part) -> Self {
        self.0.push((key, part));
        self
    }

    /// A measure of the memory that its event takes.
    pub fn values(&self) -> usize {
        let records = self.0.iter().flat_map(|(_, part)| match part {
            Part::Plain(_) => &[],
            Part::Object(_, record) => std::slice::from_ref(record),
            Part::Objects(_, records) => records.as_slice(),
        });
        let mut count = 16;
        for (_, value) in records.flat_map(Record::iter) {
            value.any(&mut |_| {
                count += 1;
                false
            });
        }
        count
            + self
                .0
                .iter()
                .filter_map(
                    |(_, part)| if let Part::Plain(Value::Array(items)) = part { Some(items.len()) } else { None },
                )
                .sum::<usize>()
    }

    pub fn render(&self, event: &Record) -> String {
        let mut message = Map::new();
        let common =
            [("server", json!("")), ("servicePrincipal", json!("")), ("timestamp", json!(event.int("eventTime")))];
        let names =
            [("db", "dbName"), ("table", "tableName")].map(|(key, field)| Some((key, json!(event.text(field)?))));
        message.extend(common.into_iter().chain(names.into_iter().flatten()).map(|(key, value)| (key.into(), value)));
        for (key, part) in &self.0 {
            let value = match part {
                Part::Plain(value) => value.clone(),
                Part::Object(type_name, record) => thrift_json(type_name, record),
                Part::Objects(type_name, records) => {
                    records.iter().map(|record| thrift_json(type_name, record)).collect()
                }
            };
            message.insert((*key).into(), value);
        }
        Value::Object(message).to_string()
    }
}

fn thrift_json(type_name: &str, record: &Record) -> Value {
    Idl::restored().struct_named(type_name).map(|def| fields(def, record)).into()
}

fn fields(def: &StructDef, record: &Record) -> String {
    let set = def.fields.iter().filter_map(|field| {
        Some(format!("\"{}\":{{{}:{}}}", field.id, tag(&field.ty), value(&field.ty, record.get(field.name)?)))
    });
    format!("{{{}}}", set.collect::<Vec<_>>().join(","))
}

fn value(ty: &Type, data: &Data) -> String {
    let idl = Idl::restored();
    let bytes = data.as_bytes().unwrap_or_default();
    match (ty, data) {
        (Type::Struct(index), Data::Struct(record)) => fields(&idl.structs[*index], record),
        (Type::Enum(index), Data::Text(name)) => idl.enums[*index].number_of(name).unwrap_or_default().to_string(),
        (Type::List(of) | Type::Set(of), _) => {
            let items: String = data.items().iter().map(|item| format!(",{}", value(of, item))).collect();
            format!("[{},{}{items}]", tag(of), data.items().len())
        }
        (Type::Map(key, of), _) => {
            let entries: Vec<_> =
                data.entries().iter().map(|entry| value(key, &entry.0) + ":" + &value(of, &entry.1)).collect();
            format!("[{},{},{},{{{}}}]", tag(key), tag(of), entries.len(), entries.join(","))
        }
        (Type::Binary, _) => json!(base64::engine::general_purpose::STANDARD.encode(bytes)).to_string(),
        (_, Data::Bool(flag)) => u8::from(*flag).to_string(),
        (_, Data::Int(number)) => number.to_string(),
        (_, Data::Double(real)) => json!(real.0).to_string(),
        _ => json!(String::from_utf8_lossy(bytes)).to_string(),
    }
}

fn tag(ty: &Type) -> Value {
    json!(match ty {
        Type::Bool => "tf",
        Type::I8 => "i8",
        Type::I16 => "i16",
        Type::I32 | Type::Enum(_) => "i32",
        Type::I64 => "i64",
        Type::Double => "dbl",
        Type::String | Type::Binary => "str",
        Type::List(_) => "lst",
        Type::Set(_) => "set",
        Type::Map(..) => "map",
        Type::Struct(_) => "rec",
    })
}
