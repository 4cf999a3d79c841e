//! Has an older client's new table stored as that client meant it.

use super::claims::Intent;
use super::exchange::{Ending, Exchange, Step};
use super::names::QualifiedTable;
use super::policy::Mend;
use super::removed::in_modern_form;
use super::request::Request;
use super::table_types::{refuses_location, send_past_transformer, with_type};
use super::target::Target;
use crate::hive::Fields;
use crate::hive::location::Location;
use crate::hive::table_kind::{EXTERNAL, MANAGED, is_external, is_transactional, is_type, is_view, location};
use crate::protocol::idl::{Data, Name, Record};

/// What the transformer demands of a client that creates a transactional table.
const ACID_CAPABILITIES: [&str; 2] = ["HIVEFULLACIDWRITE", "HIVEMANAGEDINSERTWRITE"];

pub fn intent(request: &Request<'_>) -> Option<Intent> {
    Some(Intent::to_change(&QualifiedTable::in_fields(request.sent_table()?.1)?))
}

/// Hive spells other characters in a code of its own when it names a folder.
fn is_plain(name: &str) -> bool {
    name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// Hive never moves a managed table's folder whose name is in code, so the next table of that name would share it
/// with a renamed one. Earlier releases have that fault only for a slash, the one such character that they take.
fn is_safer_translated(table: &Record) -> bool {
    let name = table.text("tableName").unwrap_or_default();
    location(table).is_none() && !is_external(table) && !is_transactional(table) && !name.split('/').all(is_plain)
}

fn put_location(table: &mut Record, location: Option<String>) {
    if let Some(storage) = table.record_mut("sd") {
        storage.put("location", location);
    }
}

pub async fn answer(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    let Some((field, sent)) = exchange.request.sent_table() else { return exchange.pass_on() };
    let sent = sent.clone();
    let mut table = if exchange.wants(Mend::ManagedBecomesExternal) { with_type(sent.clone()) } else { sent.clone() };
    // Only Hive 4 has this method, so its caller expects no other release's ways.
    let is_legacy = exchange.request.method.name != "create_table_req";
    if is_legacy {
        place(exchange, &mut table).await?;
    }
    if table != sent {
        exchange.request.set(field, &table);
    }
    let mend = if is_transactional(&table) { Mend::AcidNeedsCapabilities } else { Mend::ManagedBecomesExternal };
    let is_affected = is_type(&table, MANAGED) && (is_legacy || is_external(&table) && !is_transactional(&table));
    if !is_affected || is_safer_translated(&table) || !exchange.wants(mend) || !exchange.has_transformer().await? {
        return exchange.pass_on();
    }
    if mend == Mend::AcidNeedsCapabilities {
        exchange.mended(mend);
        return in_modern_form(exchange, Some(Data::list(ACID_CAPABILITIES))).await;
    }
    keep_managed(exchange, field, &table).await
}

async fn keep_managed(exchange: &mut Exchange<'_, impl Target>, field: Name, table: &Record) -> Step<Ending> {
    let reply = send_past_transformer(exchange, field, table, Mend::ManagedBecomesExternal).await?;
    // A server with two roots takes such a table in the managed one only to translate it. One that is meant to be
    // external would then lose its files with a drop.
    if refuses_location(exchange, &reply, EXTERNAL) && !is_external(table) {
        return exchange.pass_on();
    }
    Ok(reply.into())
}

async fn place(exchange: &mut Exchange<'_, impl Target>, table: &mut Record) -> Step<()> {
    if exchange.wants(Mend::EmptyLocationRefused)
        && table.record("sd").is_some_and(|sd| sd.text("location") == Some(""))
    {
        put_location(table, None);
        exchange.mended(Mend::EmptyLocationRefused);
    }
    if exchange.wants(Mend::TableOutsideOwnLocation)
        && let Some(folder) = folder_in_own_location(exchange, table).await?
    {
        put_location(table, Some(folder.to_string()));
        exchange.mended(Mend::TableOutsideOwnLocation);
    }
    Ok(())
}

/// Where earlier releases put a table without a location, if Hive 4 may put it elsewhere.
async fn folder_in_own_location(exchange: &mut Exchange<'_, impl Target>, table: &Record) -> Step<Option<Location>> {
    let Some(name) = QualifiedTable::in_fields(table) else { return Ok(None) };
    // Hive 4 has rules for where a transactional table may lie.
    if location(table).is_some() || is_view(table) || is_transactional(table) || !is_plain(&name.name) {
        return Ok(None);
    }
    let database = exchange.database(&name.database).await?.found().unwrap_or_default();
    let Some(home) = database.text("locationUri").map(Location::of) else { return Ok(None) };
    let is_usual = exchange.warehouse().await?.is_some_and(|warehouse| match warehouse.has_two_roots() {
        // Earlier releases put it under the other root too.
        true => is_external(table),
        false => warehouse.is_default_location(&name.database.name, &home.to_string()),
    });
    let has_other_home = database.has("managedLocationUri") && !is_external(table);
    Ok((!is_usual || has_other_home).then(|| home.child(&name.name)))
}
