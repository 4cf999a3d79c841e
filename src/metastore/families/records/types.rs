//! Named types.

use super::kind::{Kind, Owner, Part, ignore_missing};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::names::is_plain_name;
use crate::metastore::families::handlers::Handlers;
use crate::protocol::idl::Data;

const TYPE: Kind = Kind { noun: "type", owner: Owner::Server, key: &[Part::Exact(&["name", "type"])] };

pub fn register(handlers: &mut Handlers) {
    handlers.add("create_type", |store, call| {
        let new = call.request()?;
        let name = new.need_text("name")?;
        if !is_plain_name(name) {
            return Err(Error::invalid_object("Invalid type name"));
        }
        TYPE.create(store, new.clone().with("fields", Data::list(new.items("fields")))).map(|()| true)
    });
    handlers.add("get_type", |store, call| TYPE.get(store, call.args));
    handlers.add("drop_type", |store, call| ignore_missing(TYPE.remove(store, call.args)).map(|()| true));
    // No release of Hive has implemented it.
    handlers.add("get_type_all", |_, _| -> Result<Data> { Err(Error::meta("Not yet implemented")) });
}
