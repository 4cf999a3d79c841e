//! Hive 2's indexes. Each has a table of its own for its data.

use super::handlers::Handlers;
use super::tables::create::create_legacy;
use super::tables::remove::remove_table;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::{TableName, fold};
use crate::metastore::common::storage::settle_descriptor;
use crate::metastore::common::table_kinds::DDL_TIME;
use crate::metastore::common::table_kinds::data_table;
use crate::metastore::store::Store;
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("add_index", add);
    handlers.add("alter_index", alter);
    handlers.add("drop_index_by_name", drop_index);
    handlers.add("get_index_by_name", |store, call| {
        find(store, &store.requested_table(call.args)?, call.args.need_text("index_name")?)
    });
    // Hive ignores the limit of both listings.
    handlers.add("get_indexes", |store, call| Ok(list(store, &store.requested_table(call.args)?)));
    handlers.add("get_index_names", |store, call| {
        Ok(Data::list(
            list(store, &store.requested_table(call.args)?).iter().filter_map(|index| index.get("indexName")),
        ))
    });
}

/// With the table's present name, which a rename may have changed.
fn list(store: &Store, table: &TableName) -> Vec<Record> {
    let indexes = store.table(table).into_iter().flat_map(|found| found.indexes.values());
    indexes
        .map(|index| index.clone().with("dbName", &table.database.database).with("origTableName", &table.table))
        .collect()
}

fn find(store: &Store, table: &TableName, name: &str) -> Result<Record> {
    let found = list(store, table).into_iter().find(|index| index.text("indexName") == Some(&fold(name)));
    found.ok_or_else(|| Error::no_such_object(format!("{table} index={name} not found")))
}

fn add(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let mut index = call.args.need_record("new_index")?.clone();
    let table = store.requested_database(&index)?.table(index.need_text("origTableName")?);
    let name = fold(index.need_text("indexName")?);
    let invalid = |error: Error| error.rethrown(Error::invalid_object);
    if store.table(&table).map_err(invalid)?.indexes.contains_key(&name) {
        return Err(Error::already_exists(format!("Index already exists: {name}")));
    }
    index.need("sd").map_err(invalid)?;
    index.set("createTime", call.seconds());
    index.set_parameter(DDL_TIME, call.seconds());
    let data = data_table(&table, &index);
    let mut stored = index.clone().with("indexName", &name).with("indexTableName", &data.table);
    stored.fill(record! { lastAccessTime: 0, deferredRebuild: false });
    settle_descriptor(&mut stored)?;
    match (call.args.record("index_table"), store.table(&data)) {
        (Some(_), Ok(_)) => return Err(Error::invalid_object(format!("The index table {data} already exists"))),
        (Some(sent), Err(_)) => create_legacy(store, call, sent)?,
        (None, found) => drop(found.map_err(invalid)?),
    }
    store.table_mut(&table)?.indexes.insert(name, stored.clone());
    store.events.log(
        call,
        "CREATE_INDEX",
        Subject::Database(&table.database),
        Message::default().object("indexObjJson", "Index", stored),
    );
    Ok(index)
}

/// Only the parameters of an index can change.
fn alter(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let table = store.requested_database(call.args)?.table(call.args.need_text("base_tbl_name")?);
    let name = fold(call.args.need_text("idx_name")?);
    let before = find(store, &table, &name).map_err(|error| error.rethrown(Error::meta))?;
    let mut after = before.clone().with_some("parameters", call.args.need_record("new_idx")?.get("parameters"));
    after.set_parameter(DDL_TIME, call.seconds());
    store.table_mut(&table)?.indexes.insert(name, after.clone());
    let message =
        Message::default().object("beforeIndexObjJson", "Index", before).object("afterIndexObjJson", "Index", after);
    store.events.log(call, "ALTER_INDEX", Subject::Database(&table.database), message);
    Ok(())
}

fn drop_index(store: &mut Store, call: &mut Call<'_>) -> Result<bool> {
    let table = store.requested_table(call.args)?;
    let name = fold(call.args.need_text("index_name")?);
    let data = data_table(&table, &find(store, &table, &name)?);
    store.table_mut(&table)?.indexes.remove(&name);
    remove_table(store, call, &data, call.args.flag("deleteData"));
    let message = Message::default()
        .with("indexName", name)
        .with("origTableName", &*table.table)
        .with("indexTableName", data.table);
    store.events.log(call, "DROP_INDEX", Subject::Database(&table.database), message);
    Ok(true)
}
