//! Steps at which a cause strikes although a replay may not see it: no reply shows that files are lost, and no call may
//! name a folder outside the scratch area.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::places::own_location;
use crate::check::scenario::{Call, Family, Scenario, Variable, variables_in};
use crate::hive::names::{TableName, holders, table_sent};
use crate::hive::table_kind::{MANAGED, is_external, is_transactional, is_type, location, spark_path};
use crate::hive::{Fields, catalog_and_database};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unseen {
    /// A table with `external.table.purge` is dropped, or one of its partitions, with the data.
    DropWithPurge,
    /// A database that has a location of its own is dropped with the data.
    DropOfDatabaseElsewhere,
    /// A managed table is renamed and not read again, in a database at its usual place.
    UnreadRename,
    /// The same, in a database that has a location of its own.
    UnreadRenameElsewhere,
    /// A managed table that the job found in place is pointed at a path outside the job's databases.
    LocationOutside,
}

impl Unseen {
    /// Whether markers show it, where the folders are in reach.
    pub fn is_loss_of_files(self) -> bool {
        !matches!(self, Self::LocationOutside)
    }

    /// The indexes of such steps. `succeeds` tells whether the step at an index is meant to.
    pub fn steps_in(self, scenario: &Scenario, succeeds: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let calls = scenario.steps.iter().map(|step| &step.call).enumerate().filter(|(index, _)| succeeds(*index));
        match self {
            Self::DropWithPurge => drops_with_purge(calls),
            Self::DropOfDatabaseElsewhere => drops_of_databases_elsewhere(calls),
            Self::LocationOutside => locations_outside(scenario, calls),
            Self::UnreadRename => unread_renames(&calls.collect::<Vec<_>>(), false),
            Self::UnreadRenameElsewhere => unread_renames(&calls.collect::<Vec<_>>(), true),
        }
    }
}

fn drops_with_purge<'a>(calls: impl Iterator<Item = (usize, &'a Call)>) -> Vec<usize> {
    let mut marked = Vec::<TableName>::new();
    let mut steps = Vec::new();
    for (index, call) in calls {
        let named = TableName::in_fields(&call.args);
        if let Some(table) = table_sent(&call.args) {
            marked.retain(|name| Some(name) != named.as_ref());
            marked.extend(TableName::in_fields(table).filter(|_| table.is_on("external.table.purge")));
        } else if drops_data(call) {
            let is_hit = |name: &TableName| match &named {
                Some(named) => named == name,
                None => names_database(call, &name.database),
            };
            steps.extend(marked.iter().any(is_hit).then_some(index));
            marked.retain(|name| call.rule().family == Family::Partitions || !is_hit(name));
        }
    }
    steps
}

fn drops_of_databases_elsewhere<'a>(calls: impl Iterator<Item = (usize, &'a Call)>) -> Vec<usize> {
    let mut elsewhere = Vec::new();
    let mut steps = Vec::new();
    for (index, call) in calls.filter(|(_, call)| call.rule().family == Family::Databases && call.is_write()) {
        let before = elsewhere.len();
        elsewhere.retain(|name: &String| !names_database(call, name));
        steps.extend((drops_data(call) && elsewhere.len() < before).then_some(index));
        elsewhere.extend(holders(&call.args).filter_map(own_location).map(|(name, _)| name));
    }
    steps
}

fn unread_renames(calls: &[(usize, &Call)], lies_elsewhere: bool) -> Vec<usize> {
    let own_locations = calls.iter().flat_map(|(_, call)| holders(&call.args)).filter_map(own_location);
    let elsewhere: Vec<_> = own_locations.map(|(name, _)| name).collect();
    let is_read = |name: &TableName, calls: &[(usize, &Call)]| {
        let mut reads = calls.iter().map(|(_, call)| call).filter(|call| call.method.name.starts_with("get_table"));
        reads.any(|call| TableName::in_fields(&call.args).as_ref() == Some(name))
    };
    let mut steps = Vec::new();
    for (position, (index, call)) in calls.iter().enumerate() {
        let Some(((old, new), table)) = TableName::rename_in(&call.args).zip(table_sent(&call.args)) else { continue };
        let has_own_folder =
            location(table).is_none_or(|folder| folder.to_lowercase().ends_with(&format!("/{}", old.name)));
        let is_moved = is_type(table, MANAGED) && !is_external(table) && !is_transactional(table) && has_own_folder;
        // Hive 4 moves a table that is sent back as it was read, and only Spark then looks in the old place.
        let is_safe = !lies_elsewhere && is_read(&old, &calls[..position]) && spark_path(table).is_none();
        if is_moved
            && !is_safe
            && elsewhere.contains(&old.database) == lies_elsewhere
            && !is_read(&new, &calls[position..])
        {
            steps.push(*index);
        }
    }
    steps
}

fn locations_outside<'a>(scenario: &Scenario, calls: impl Iterator<Item = (usize, &'a Call)>) -> Vec<usize> {
    let is_outside =
        |folder: &str| variables_in(folder).any(|name| matches!(Variable::named(name), Some(Variable::Path(_))));
    let mut in_place = BTreeMap::new();
    let mut steps = Vec::new();
    for (index, call) in calls {
        let Some(table) = table_sent(&call.args) else { continue };
        let former = TableName::in_fields(&call.args).and_then(|name| in_place.remove(&name));
        let is_managed = is_type(table, MANAGED) && !is_external(table);
        if scenario.steps[index].is_set_up() || (former.is_some() && !call.method.name.starts_with("create_")) {
            let has_moved =
                former.is_some_and(|former| former != location(table)) && !scenario.steps[index].is_set_up();
            steps.extend((is_managed && has_moved && location(table).is_some_and(is_outside)).then_some(index));
            in_place.extend(TableName::in_fields(table).map(|name| (name, location(table))));
        }
    }
    steps
}

fn names_database(call: &Call, database: &str) -> bool {
    call.mentions(|text| catalog_and_database(text).1.eq_ignore_ascii_case(database))
}

fn drops_data(call: &Call) -> bool {
    call.method.name.starts_with("drop_") && holders(&call.args).any(|fields| fields.flag("deleteData"))
}
