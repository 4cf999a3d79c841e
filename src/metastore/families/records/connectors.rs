//! Data connectors. The removed forms take as arguments what the `_req` forms wrap in a request.

use super::kind::{Kind, Owner, Part, ignore_missing};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::is_valid_name;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::protocol::idl::{Data, Record};

const CONNECTOR: Kind =
    Kind { noun: "data connector", owner: Owner::Server, key: &[Part::Lower(&["connectorName", "name"])] };

pub fn register(handlers: &mut Handlers) {
    handlers
        .add("create_dataconnector_req", |store, call| create(store, call, call.request()?.need_record("connector")?));
    handlers.add("create_dataconnector", |store, call| create(store, call, call.request()?));
    handlers.add("get_dataconnector_req", |store, call| CONNECTOR.get(store, call.args));
    handlers.add("get_dataconnectors", |store, call| Ok(CONNECTOR.column(store, call.args, "name")));
    handlers
        .add("alter_dataconnector_req", |store, call| alter(store, call, call.request()?.need_record("newConnector")?));
    handlers.add("alter_dataconnector", |store, call| alter(store, call, call.request()?));
    handlers.add("drop_dataconnector_req", |store, call| remove(store, call.request()?));
    handlers.add("drop_dataconnector", |store, call| remove(store, call.args));
}

fn create(store: &mut Store, call: &Call<'_>, connector: &Record) -> Result<()> {
    let name = connector.need_text("name")?;
    if !is_valid_name(name) {
        return Err(Error::invalid_object(format!("{name} is not a valid dataconnector name")));
    }
    let connector = connector
        .clone()
        .with("parameters", Data::Map(connector.get("parameters").map_or(&[][..], Data::entries).into()))
        .with_some("ownerName", connector.text("ownerName").or(call.session.user.as_deref()))
        .with("ownerType", connector.text("ownerType").unwrap_or("USER"))
        .with("createTime", call.seconds());
    CONNECTOR.create(store, connector)
}

/// The name and the type stay.
fn alter(store: &mut Store, call: &Call<'_>, new: &Record) -> Result<()> {
    CONNECTOR.update(store, call.args, new.only(&["url", "description", "parameters", "ownerName", "ownerType"]))
}

fn remove(store: &mut Store, request: &Record) -> Result<()> {
    let removed = CONNECTOR.remove(store, request);
    if request.flag("ifNotExists") { ignore_missing(removed) } else { removed }
}
