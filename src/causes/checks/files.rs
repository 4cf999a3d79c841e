//! Checks of where a table's files lie, by what the scenario did before.

use super::Clue;
use crate::causes::places::{as_in_replies, default_location, own_location};
use crate::causes::scene::Scene;
use crate::check::golden::Fate;
use crate::check::judge::{Contrast, Side};
use crate::check::scenario::Call;
use crate::hive::location::Location;
use crate::hive::names::{TableName, holders, table_sent};
use crate::hive::table_kind::location;
use crate::hive::{Fields, catalog_and_database};
use crate::protocol::idl::{Data, Record};

checks! {
    database_at_default_location under_managed_root stored_location_replaced folder_kept_after_rename
    folder_kept_in_own_location has_own_location purged_folder_deleted usual_folder_deleted old_name_kept
}

/// Each database that the scenario has put elsewhere than at its default location, with that place.
fn own_locations(scene: &Scene<'_>) -> Vec<(String, String)> {
    scene.calls().flat_map(|call| holders(&call.args)).filter_map(own_location).collect()
}

/// The location that a reply gives, or the one where the files of a folder are after the write.
fn location_on(side: &Side) -> Option<String> {
    match side {
        Side::Folder(folder, Fate::Kept) | Side::Folder(_, Fate::MovedTo(folder)) => {
            Some(format!("${{warehouse}}/{folder}"))
        }
        _ => side.text().map(Into::into),
    }
}

/// Whether files that should stay were deleted, and lay in one of `folders`.
fn is_lost_in(contrast: &Contrast, mut folders: impl Iterator<Item = String>) -> bool {
    matches!(contrast.actual, Side::Folder(_, Fate::Deleted))
        && location_on(&contrast.expected)
            .is_some_and(|lost| folders.any(|folder| Location::of(&lost).is_in(&Location::of(&folder))))
}

/// The lost files are those of a table that was given `external.table.purge`, or of one of its partitions.
fn purged_folder_deleted(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let own = own_locations(scene);
    let tables = scene.calls_on_table().filter_map(|call| table_sent(&call.args));
    let purged: Vec<_> =
        tables.filter(|table| table.is_on("external.table.purge")).filter_map(TableName::in_fields).collect();
    let mut folders = Vec::new();
    for TableName { database, name } in &purged {
        let homes = own.iter().filter(|(other, _)| other == database).map(|(_, home)| home.clone());
        folders.extend(homes.chain([default_location(database)]).map(|home| format!("{home}/{name}")));
    }
    for call in scene.calls() {
        Data::from(&call.args).any(&mut |value| {
            let is_purged = |object: &&Record| TableName::in_fields(object).is_some_and(|name| purged.contains(&name));
            folders.extend(value.as_record().filter(is_purged).and_then(location).map(as_in_replies));
            false
        });
    }
    is_lost_in(contrast, folders.into_iter())
}

/// The lost files lay in the folder of the dropped database's name, which the scenario has put elsewhere.
fn usual_folder_deleted(Clue { scene, call, contrast, .. }: Clue<'_>) -> bool {
    let is_dropped = |name: &String| call.mentions(|text| catalog_and_database(text).1.eq_ignore_ascii_case(name));
    let elsewhere = own_locations(scene).into_iter().map(|(name, _)| name).filter(is_dropped);
    is_lost_in(contrast, elsewhere.map(|name| default_location(&name)))
}

/// The expected location lies in a folder that the scenario gave to a database, and the actual one
/// lies at the same place in that database's default folder.
fn database_at_default_location(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    let Some((expected, actual)) = location_on(&contrast.expected).zip(location_on(&contrast.actual)) else {
        return false;
    };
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
    let expected = &location_on(&contrast.expected)?;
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
        let Some(actual) = &location_on(&contrast.actual) else {
            // The drop of the renamed table has deleted the folder that it shared with the next one of its old name.
            let is_dropped = |new| TableName::in_fields(&scene.call.args).as_ref() == Some(new);
            return matches!(contrast.actual, Side::Folder(_, Fate::Deleted))
                && below(expected, old).is_some()
                && renames.iter().any(|(former, new)| former == old && is_dropped(new))
                && is_named_again(scene, old);
        };
        below(actual, old).is_some_and(|rest| {
            renames.iter().any(|(_, new)| new != old && below(expected, new).as_ref() == Some(&rest))
        })
    };
    let (old, _) = renames.iter().find(|(old, _)| is_left_behind(old))?;
    Some(own.iter().any(|(name, _)| *name == old.database))
}

/// Whether another table got the name `old` after a rename had freed it.
fn is_named_again(scene: &Scene<'_>, old: &TableName) -> bool {
    let frees = |call: &&Call| TableName::rename_in(&call.args).is_some_and(|(former, _)| former == *old);
    let mut later = scene.calls().skip_while(|call| !frees(call));
    later.any(|call| table_sent(&call.args).and_then(TableName::in_fields).as_ref() == Some(old))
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

/// As `folder_kept_after_rename`, in any database.
fn old_name_kept(Clue { scene, contrast, .. }: Clue<'_>) -> bool {
    folder_kept(scene, contrast).is_some()
}

/// The scenario has given a database a location of its own.
fn has_own_location(Clue { scene, .. }: Clue<'_>) -> bool {
    !own_locations(scene).is_empty()
}
