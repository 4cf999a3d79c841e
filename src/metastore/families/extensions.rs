//! Calls that need a Java extension of the server. They get the answers of a Hive that has none.

use super::handlers::Handlers;
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    // Only the HBase store could cache file footers, and the protocol has a way to say so.
    for method in ["get_file_metadata", "get_file_metadata_by_expr"] {
        handlers.add(method, |_, _| Ok(record! { metadata: Data::Map(Default::default()), isSupported: false }));
    }
    handlers.add("cache_file_metadata", |_, _| Ok(record! { isSupported: false }));
    // Without that cache or a change manager, there is nothing to put, clear or keep a copy of.
    for method in ["put_file_metadata", "clear_file_metadata", "cm_recycle"] {
        handlers.add(method, |_, _| Ok(Record::default()));
    }
    // A namespace of properties is a class that a plug-in declares.
    for method in ["get_properties", "set_properties"] {
        handlers.add(method, |_, call| -> Result<Data> {
            let namespace = call.request()?.need_text("nameSpace")?;
            Err(Error::no_such_object(format!("no PropertyManager namespace is declared, namespace {namespace}")))
        });
    }
}
