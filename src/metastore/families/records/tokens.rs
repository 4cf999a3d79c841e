//! The store of delegation tokens and master keys.

use super::kind::{Kind, Owner, Part};
use crate::hive::{Error, Fields, Result};
use crate::metastore::families::handlers::Handlers;
use crate::protocol::idl::Data;

const TOKEN: Kind = Kind { noun: "token", owner: Owner::Server, key: &[Part::Exact(&["token_identifier"])] };

const MASTER_KEY: Kind =
    Kind { noun: "master key", owner: Owner::Server, key: &[Part::Exact(&["seq_number", "key_seq"])] };

pub fn register(handlers: &mut Handlers) {
    handlers.add("add_token", |store, call| Ok(TOKEN.create(store, call.args.clone()).is_ok()));
    handlers.add("get_token", |store, call| {
        let token = TOKEN.get(store, call.args).unwrap_or_default();
        Ok(token.text("delegation_token").unwrap_or_default().to_owned())
    });
    handlers.add("get_all_token_identifiers", |store, call| Ok(TOKEN.column(store, call.args, "token_identifier")));
    handlers.add("remove_token", |store, call| Ok(TOKEN.remove(store, call.args).is_ok()));

    handlers.add("add_master_key", |store, call| {
        let number = store.records.next_id(MASTER_KEY.noun);
        MASTER_KEY.create(store, call.args.clone().with("seq_number", number)).map(|()| number)
    });
    handlers.add("get_master_keys", |store, call| Ok(MASTER_KEY.column(store, call.args, "key")));
    handlers.add("update_master_key", |store, call| {
        MASTER_KEY.update(store, call.args, call.args.only(&["key"])).map_err(|error| error.rethrown(Error::meta))
    });
    handlers.add("remove_master_key", |store, call| Ok(MASTER_KEY.remove(store, call.args).is_ok()));

    // Hive refuses these too unless it runs with Kerberos.
    for method in ["get_delegation_token", "renew_delegation_token", "cancel_delegation_token"] {
        handlers.add(method, |_, _| -> Result<Data> {
            Err(Error::meta("Delegation tokens need Kerberos, which this metastore does not use"))
        });
    }
}
