//! The fb303 calls, which are about the server itself.

use super::handlers::Handlers;
use crate::hive::{Fields, REFERENCE_NAME};
use crate::protocol::idl::Data;

pub fn register(handlers: &mut Handlers) {
    handlers.add("aliveSince", |store, _| Ok(store.process.started));
    handlers.add("get_metastore_db_uuid", |store, _| Ok(store.process.uuid.clone()));
    handlers.add("getName", |_, _| Ok(REFERENCE_NAME));
    handlers.add("getVersion", |store, _| Ok(store.process.version));
    handlers.add("getCounter", |store, call| {
        Ok(store.process.calls.get(call.args.need_text("key")?).copied().unwrap_or(0))
    });
    handlers.add("getCounters", |store, _| Ok(Data::map(store.process.calls.clone())));
    handlers.add("getOptions", |store, _| Ok(Data::map(&store.process.options)));
    handlers.add("getOption", |store, call| {
        Ok(store.process.options.get(call.args.need_text("key")?).cloned().unwrap_or_default())
    });
    handlers.add("setOption", |store, call| {
        store.process.options.insert(call.args.need_text("key")?.into(), call.args.need_text("value")?.into());
        Ok(())
    });
    // Every release gives these same answers.
    let constants = [("getStatus", "ALIVE"), ("getStatusDetails", ""), ("getCpuProfile", "")];
    for (method, answer) in constants {
        handlers.add(method, move |_, _| Ok(answer));
    }
    // Hive goes on serving after both: its client sends `shutdown` whenever it closes a connection.
    for method in ["reinitialize", "shutdown"] {
        handlers.add(method, |_, _| Ok(()));
    }
}
