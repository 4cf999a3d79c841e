//! Probes that send one field as its type's zero, where other clients leave it unset.

use super::{partitions, tables};
use crate::check::scenario::brief;
use crate::commands::explore::action::{Action, Probe, Verb};
use crate::commands::explore::vocabulary::VOCABULARY;
use crate::protocol::idl::{Data, Idl, Record, StructDef, Type};

const TOPIC: &str = "zero-value";
/// The structs inside an object that every client sends.
const INNER: [&str; 2] = ["sd", "serdeInfo"];

pub fn all() -> Vec<Probe> {
    let about = |what: &str, patch: &Record| format!("{what} with {}", brief(&patch.into()));
    let mut probes = Vec::new();
    for patch in patches_of("Table") {
        probes.push(tables::created_and_read(TOPIC, about("a table", &patch), &patch));
    }
    for patch in patches_of("Partition") {
        probes.push(partitions::added_and_read(TOPIC, about("a partition", &patch), &patch));
    }
    for patch in patches_of("Database") {
        let actions = vec![Action::new(Verb::CreateDatabase).of([tables::database(&patch)]), tables::read_database()];
        probes.push(Probe { topic: TOPIC, about: about("a database", &patch), actions });
    }
    probes.into_iter().map(|probe| probe.only_for(&VOCABULARY.zero_values.clients)).collect()
}

/// Hive 3.1's structs have the fields that Go's clients were generated from.
fn patches_of(name: &str) -> Vec<Record> {
    let idl = Idl::release("3.1").expect("it is shipped");
    patches(idl, idl.struct_named(name).expect("every release has it"))
}

/// One for each text, enum or 64-bit number. Java sends the smaller numbers and the flags as zeros too.
fn patches(idl: &Idl, def: &StructDef) -> Vec<Record> {
    let mut found = Vec::new();
    for field in def.fields.iter().filter(|field| !VOCABULARY.zero_values.except.iter().any(|name| name == field.name))
    {
        let values = match field.ty {
            Type::String => vec![Data::from("")],
            Type::Enum(_) | Type::I64 => vec![Data::Int(0)],
            Type::Struct(index) if INNER.contains(&field.name) => {
                patches(idl, &idl.structs[index]).into_iter().map(Data::from).collect()
            }
            _ => Vec::new(),
        };
        found.extend(values.into_iter().map(|value| Record::from_iter([(field.name, value)])));
    }
    found
}
