//! Checks of where a table's files lie, by what the scenario did before.

use super::Clue;
use crate::causes::scene::Scene;
use crate::check::judge::Contrast;
use crate::check::scenario::expand_text;
use crate::hive::catalog_and_database;
use crate::hive::names::TableName;
use crate::protocol::idl::Record;

checks! {
    database_at_default_location under_managed_root stored_location_replaced folder_kept_after_rename
    folder_kept_in_own_location has_own_location
}

fn default_location(database: &str) -> String {
    format!("${{warehouse}}/{database}.db")
}

/// Each database that the scenario has put elsewhere than at its default location, with that place.
fn own_locations(scene: &Scene<'_>) -> Vec<(String, String)> {
    let placed = |database: &Record| {
        let name = database.text("name").or(database.text("databaseName"))?.to_lowercase();
        let location = as_in_replies(database.text("locationUri")?);
        (!location.is_empty() && location != default_location(&name)).then_some((name, location))
    };
    scene.calls().flat_map(|call| call.args.iter()).filter_map(|(_, value)| placed(value.as_record()?)).collect()
}

/// Replies spell `${db.location}` out, and have one form of the warehouse.
fn as_in_replies(location: &str) -> String {
    let mut spelt_out = |name: &str| match (name, name.strip_suffix(".location")) {
        (_, Some(database)) => format!("${{warehouse}}/${{{database}}}.db").into(),
        ("warehouse.path" | "warehouse.uri", _) => "${warehouse}".into(),
        _ => format!("${{{name}}}").into(),
    };
    expand_text(location, &mut spelt_out).as_text().unwrap_or_default().trim_end_matches('/').into()
}

/// The expected location lies in a folder that the scenario gave to a database, and the actual one
/// lies at the same place in that database's default folder.
fn database_at_default_location(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let Some((expected, actual)) = contrast.expected.text().zip(contrast.actual.text()) else { return false };
    let is_replaced = |(name, own): &(String, String)| {
        expected
            .strip_prefix(own)
            .is_some_and(|rest| actual.trim_end_matches('/') == default_location(name) + rest.trim_end_matches('/'))
    };
    own_locations(scene).iter().any(is_replaced)
}

/// If the actual location is one that a rename should have moved to the expected one, tells whether the
/// table was in a database with a location of its own.
fn folder_kept(scene: &Scene<'_>, contrast: &Contrast) -> Option<bool> {
    let (expected, actual) = contrast.expected.text().zip(contrast.actual.text())?;
    let own = own_locations(scene);
    let folders_of = |TableName { database, name: table }: &TableName| {
        let placed = own.iter().filter(|(name, _)| name == database).map(|(_, location)| location.clone());
        placed.chain([default_location(database)]).map(|root| format!("{root}/{table}")).collect::<Vec<_>>()
    };
    let below = |location: &str, table: &TableName| {
        let rest = folders_of(table).iter().find_map(|folder| location.strip_prefix(folder))?;
        (rest.is_empty() || rest.starts_with('/')).then(|| rest.to_owned())
    };
    // A table may have been renamed more than once, so any old name can go with any new one.
    let renames: Vec<_> = scene.calls().filter_map(|call| TableName::rename_in(&call.args)).collect();
    let is_left_behind = |old: &TableName| {
        below(actual, old).is_some_and(|rest| {
            renames.iter().any(|(_, new)| new != old && below(expected, new).as_ref() == Some(&rest))
        })
    };
    let (old, _) = renames.iter().find(|(old, _)| is_left_behind(old))?;
    Some(own.iter().any(|(name, _)| *name == old.database))
}

/// The two locations differ only in that the actual one lies under the root of managed tables.
fn under_managed_root(Clue { contrast, .. }: Clue<'_>) -> bool {
    let expected = contrast.expected.text().and_then(|location| location.strip_prefix("${warehouse}/"));
    expected.is_some()
        && expected == contrast.actual.text().and_then(|location| location.strip_prefix("${warehouse.managed}/"))
}

/// A real database lay in the root of managed tables, and is reported at its default location.
fn stored_location_replaced(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let request = scene.call.args.record("request").unwrap_or(&scene.call.args);
    let (Some(warehouse), Some(name)) = (&scene.server.warehouse, request.text("name")) else { return false };
    let Some((stored, reported)) = contrast.expected.text().zip(contrast.actual.text()) else { return false };
    warehouse.has_in_managed_root(stored) && warehouse.is_default_location(catalog_and_database(name).1, reported)
}

/// The expected location has the table's new name where the actual one has its old name.
fn folder_kept_after_rename(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    folder_kept(scene, contrast) == Some(false)
}

/// As `folder_kept_after_rename`, in a database that has a location of its own.
fn folder_kept_in_own_location(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    folder_kept(scene, contrast) == Some(true)
}

/// The scenario has given a database a location of its own.
fn has_own_location(Clue { scene, .. }: Clue<'_>) -> bool {
    !own_locations(scene).is_empty()
}
