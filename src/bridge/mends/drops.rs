//! Keeps the files that Hive 4 deletes with a drop, and earlier releases do not.

use super::claims::Intent;
use super::exchange::{Ending, Exchange, Step};
use super::names::QualifiedDatabase;
use super::policy::Mend;
use super::request::Request;
use super::target::Target;
use crate::hive::location::Location;
use crate::hive::table_kind::{is_external, is_translated, is_view, location};
use crate::hive::{Fields, HIVE_CATALOG};
use crate::protocol::idl::Record;
use crate::record;

const PURGE: Mend = Mend::PurgeDeletesExternalFiles;

/// As many tables as Hive reads at a time by default.
const BATCH: usize = 300;

pub fn intent(request: &Request<'_>) -> Option<Intent> {
    if !request.fields().flag("deleteData") {
        return None;
    }
    match request.table() {
        Some(table) => Some(Intent::to_check(&table)),
        None => Some(Intent::to_check(&QualifiedDatabase::in_fields(request.fields())?)),
    }
}

/// A table that Hive 4 has made external was created as a managed one, so its files are meant to go.
fn owns_files(table: &Record) -> bool {
    !is_view(table) && (!is_external(table) || is_translated(table))
}

fn is_purged_only_by_hive_4(table: &Record) -> bool {
    !owns_files(table) && table.is_on("external.table.purge")
}

/// `deleteData` stays on only for a table that owns its files. Any other may have been given the parameter since.
pub async fn table_or_partition(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    if !exchange.wants(PURGE) || !exchange.request.fields().flag("deleteData") {
        return exchange.pass_on();
    }
    let table = match exchange.request.table() {
        Some(name) => match exchange.table(&name).await?.or_refuse(exchange, PURGE)? {
            Some(table) if !owns_files(&table) => table,
            _ => return exchange.pass_on(),
        },
        None => Record::default(),
    };
    if is_purged_only_by_hive_4(&table) {
        exchange.mended(PURGE);
    }
    exchange.request.set("deleteData", false);
    exchange.pass_on()
}

pub async fn database(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    const FOLDER: Mend = Mend::DropDeletesWarehouseFolder;
    let fields = exchange.request.fields().clone();
    let chosen = [FOLDER, PURGE].into_iter().find(|mend| exchange.wants(*mend));
    let (Some(mend), true) = (chosen, fields.flag("deleteData")) else { return exchange.pass_on() };
    let Some(name) = QualifiedDatabase::in_fields(&fields) else { return exchange.pass_on() };
    let Some(stored) = exchange.database(&name).await?.or_refuse(exchange, mend)? else { return exchange.pass_on() };
    let catalog = stored.text("catalogName").or(name.catalog.as_deref()).unwrap_or(HIVE_CATALOG);
    // Hive refuses this one in its own words, whatever it holds.
    if catalog == HIVE_CATALOG && name.name == "default" {
        exchange.request.set("deleteData", false);
        return exchange.pass_on();
    }
    if exchange.wants(PURGE) && fields.flag("cascade") {
        check_cascade(exchange, &name, &stored).await?;
    }
    if !exchange.wants(FOLDER) {
        return exchange.pass_on();
    }
    // Hive 4 also deletes the folder that it would use for managed tables, whoever's files are in it. Where that is
    // the database's location, it goes all the same.
    exchange.mended(FOLDER);
    if exchange.request.method.name == "drop_database_req" {
        exchange.request.set("deleteManagedDir", false);
        return exchange.pass_on();
    }
    let request = record! { name: &name.name, catalogName: catalog, ignoreUnknownDb: false, deleteData: true };
    let request = request.with("cascade", fields.flag("cascade")).with("deleteManagedDir", false);
    let reply = exchange.ask("drop_database_req", record! { req: request }).await?;
    exchange.answer(&reply)
}

/// A cascade has one `deleteData` for all its tables. Dropping some of them first would take several writes.
async fn check_cascade(
    exchange: &mut Exchange<'_, impl Target>,
    name: &QualifiedDatabase,
    database: &Record,
) -> Step<()> {
    let home = database.text("locationUri").map(Location::of);
    // Every release deletes the database's own folder. A partition may lie anywhere.
    let goes_anyway = |table: &Record| {
        let places = location(table).map(Location::of).zip(home.as_ref());
        table.items("partitionKeys").is_empty() && places.is_some_and(|(folder, home)| folder.is_in(home))
    };
    let names = exchange.table_names(name).await?.or_refuse(exchange, PURGE)?.unwrap_or_default();
    for batch in names.chunks(BATCH) {
        let tables = exchange.tables(name, batch).await?.or_refuse(exchange, PURGE)?.unwrap_or_default();
        if let Some(table) = tables.iter().find(|table| is_purged_only_by_hive_4(table) && !goes_anyway(table)) {
            let table = table.text("tableName").unwrap_or_default();
            let harm = format!("Hive 4 would delete the files of the external table {}.{table}", name.name);
            return exchange.refuse(PURGE, &harm, "Drop that table first");
        }
    }
    Ok(())
}
