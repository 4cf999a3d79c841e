//! Materialized views, which remember the tables that they were built from.

use crate::hive::table_kind::{MATERIALIZED_VIEW, is_type};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::names::{TableName, fold};
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("get_materialized_views_for_rewriting", |store, call| {
        let database = store.requested_database(call.args)?;
        Ok(Data::list(rewritable(store).filter(|(name, _)| name.database == database).map(|(name, _)| &name.table)))
    });
    handlers.add("get_all_materialized_view_objects_for_rewriting", |store, _| {
        let views = rewritable(store).filter(|(name, _)| name.database.catalog == store.default_catalog);
        Ok(Data::list(views.map(|(_, view)| with_sources(store, view.clone()))))
    });
    handlers.add("update_creation_metadata", |store, call| {
        let name = store.requested_table(call.args)?;
        let view = store.table(&name).ok().filter(|view| view.record.has("creationMetadata"));
        let mut view = view.ok_or_else(|| Error::meta(format!("{name} is not a materialized view")))?.record.clone();
        view.set("creationMetadata", call.args.need("creation_metadata")?);
        settle(store, &mut view, call.millis)?;
        store.table_mut(&name)?.record = view;
        Ok(())
    });
}

fn views(store: &Store) -> impl Iterator<Item = (&TableName, &Record)> {
    store.materialized_views.iter().filter_map(|name| Some((name, &store.table(name).ok()?.record)))
}

fn rewritable(store: &Store) -> impl Iterator<Item = (&TableName, &Record)> {
    views(store).filter(|(_, view)| view.flag("rewriteEnabled"))
}

fn sources<'a>(store: &'a Store, view: &'a Record) -> impl Iterator<Item = TableName> {
    let used = view.record("creationMetadata").into_iter().flat_map(|metadata| metadata.texts("tablesUsed"));
    used.filter_map(|used| used.split_once('.'))
        .filter_map(|(database, table)| store.table_name(view.text("catName"), database, table).ok())
}

/// A view that keeps `table` from being dropped.
pub fn user_of<'a>(store: &'a Store, table: &TableName) -> Option<&'a TableName> {
    views(store).find(|(_, view)| sources(store, view).any(|source| source == *table)).map(|(name, _)| name)
}

pub fn settle(store: &Store, view: &mut Record, millis: i64) -> Result<()> {
    if !is_type(view, MATERIALIZED_VIEW) {
        view.remove("creationMetadata");
    }
    if let Some(missing) = sources(store, view).find(|source| store.table(source).is_err()) {
        return Err(Error::meta(format!("The view's source {missing} does not exist")));
    }
    if let Some(metadata) = view.record_mut("creationMetadata") {
        metadata.set("tablesUsed", Data::set(metadata.texts("tablesUsed").map(fold)));
        metadata.set("materializationTime", millis);
    }
    Ok(())
}

/// Adds the source tables as they are now, with the row counts that the client gave.
pub fn with_sources(store: &Store, mut view: Record) -> Record {
    let Some(metadata) = view.record("creationMetadata") else { return view };
    let source = |name: TableName| {
        let is_same = |sent: &&Record| {
            sent.record("table").is_some_and(|table| store.requested_table(table).as_ref() == Ok(&name))
        };
        let counts = metadata.records("sourceTables").find(is_same).cloned();
        let counts = counts.unwrap_or_else(|| record! { insertedCount: 0, updatedCount: 0, deletedCount: 0 });
        Some(counts.with("table", &store.table(&name).ok()?.record))
    };
    let metadata = metadata.clone().with("sourceTables", Data::list(sources(store, &view).filter_map(source)));
    view.set("creationMetadata", metadata);
    view
}
