//! Keeps a database's own location as the home of its tables.
//!
//! Hive 4 has a second location for managed tables, which older clients cannot set. Where such a client gives
//! a database a location, the same call makes the second one the same. Renamed tables then move as they used to.

use super::claims::Intent;
use super::exchange::{Ending, Exchange, Step};
use super::names::QualifiedDatabase;
use super::policy::Mend;
use super::request::Request;
use super::target::Target;
use crate::hive::location::{Location, is_same_folder};
use crate::protocol::idl::{Data, Record, Reply};

const MEND: Mend = Mend::RenameInOwnLocation;

/// Hive makes a new database's managed location as its own user. On these file systems that changes nothing.
/// On HDFS the folder would belong to Hive, and the client could not write to it.
const WITHOUT_OWNERS: [&str; 5] = ["file", "s3", "s3a", "s3n", "gs"];

pub fn intent(request: &Request<'_>) -> Option<Intent> {
    let fields = request.fields();
    let database = QualifiedDatabase::in_fields(fields.record("database").unwrap_or(fields))?;
    Some(Intent { checks: vec![(&database).into()], changes: vec![(&database).into()] })
}

pub async fn get(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    if exchange.wants(Mend::DatabaseLocationReplaced)
        && exchange.has_transformer().await?
        && let Some(name) = QualifiedDatabase::in_fields(exchange.request.fields())
        && let Some(stored) = exchange.database(&name).await?.found()
    {
        exchange.mended(Mend::DatabaseLocationReplaced);
        let shown = with_one_location(exchange, &stored).unwrap_or(stored);
        return exchange.answer(&Reply::Success(Some(shown.into())));
    }
    let reply = exchange.forward().await?;
    if let Reply::Success(Some(Data::Struct(stored))) = exchange.request.read_reply(&reply)
        && let Some(shown) = with_one_location(exchange, &stored)
    {
        return exchange.answer(&Reply::Success(Some(shown.into())));
    }
    Ok(reply.into())
}

/// Leaves out a managed location that only repeats the other. A client that sent it back with a new location
/// would hold it in the old place.
fn with_one_location(exchange: &mut Exchange<'_, impl Target>, database: &Record) -> Option<Record> {
    if !exchange.wants(MEND) || !is_same_folder(database.text("managedLocationUri")?, database.text("locationUri")?) {
        return None;
    }
    exchange.mended(MEND);
    let mut shown = database.clone();
    shown.remove("managedLocationUri");
    Some(shown)
}

/// The location that a client gives, unless it has set the managed one too.
fn sole_location(database: &Record) -> Option<&str> {
    if database.has("managedLocationUri") {
        return None;
    }
    database.text("locationUri").filter(|location| !location.trim().is_empty())
}

/// Whether `location` is known not to be where the server would have put the database by itself.
async fn is_own(exchange: &mut Exchange<'_, impl Target>, name: &QualifiedDatabase, location: &str) -> Step<bool> {
    Ok(exchange.warehouse().await?.is_some_and(|warehouse| !warehouse.is_default_location(&name.name, location)))
}

pub async fn create(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    let sent = exchange.request.fields().record("database").cloned().unwrap_or_default();
    if exchange.wants(MEND)
        && let Some(location) = sole_location(&sent)
        && WITHOUT_OWNERS.contains(&Location::of(location).scheme())
        && let Some(name) = QualifiedDatabase::in_fields(&sent)
        && is_own(exchange, &name, location).await?
    {
        exchange.request.set("database", sent.clone().with("managedLocationUri", location));
        let reply = exchange.forward().await?;
        // Hive refuses a managed location that exists, before it writes anything. The database is then like one from
        // before the upgrade, in which renames are refused.
        if !matches!(exchange.request.read_reply(&reply), Reply::Exception("MetaException", _)) {
            exchange.mended(MEND);
            return Ok(reply.into());
        }
        exchange.request.set("database", sent);
    }
    exchange.pass_on()
}

pub async fn alter(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    let sent = exchange.request.fields().record("db").cloned().unwrap_or_default();
    if exchange.wants(MEND)
        && let Some(location) = sole_location(&sent)
        && let Some(name) = QualifiedDatabase::in_fields(exchange.request.fields())
        && let Some(stored) = exchange.database(&name).await?.found()
        && let Some(former) = stored.text("locationUri")
        && !is_same_folder(former, location)
    {
        let follows = match stored.text("managedLocationUri") {
            Some(managed) => is_same_folder(managed, former),
            None => is_own(exchange, &name, location).await?,
        };
        if follows {
            exchange.request.set("db", sent.clone().with("managedLocationUri", location));
            exchange.mended(MEND);
        }
    }
    exchange.pass_on()
}
