//! The databases and paths that the calls of a recording name, from which its variables are made.

use std::collections::{BTreeMap, BTreeSet};

use super::existing::SetUp;
use crate::check::scenario::{Call, Class, Family, Reach};
use crate::hive::catalog_and_database;
use crate::protocol::idl::{Data, Record};

#[derive(Default)]
pub(super) struct NamedPlaces {
    /// In lower case, in the order in which they were first written to.
    pub written: Vec<String>,
    /// Of those, the ones that the job made, that it found in place, and that were never there.
    pub created: Vec<String>,
    pub existing: Vec<String>,
    pub missing: Vec<String>,
    /// Of each database, as the client gave them or the server reported them, in that order.
    pub locations: BTreeMap<String, Vec<String>>,
    /// The databases that were created without a location.
    pub placed_by_server: Vec<String>,
    /// Every path that the guard would confine, and those of them that are a database's or a catalog's.
    pub paths: BTreeSet<String>,
    pub roots: BTreeSet<String>,
    pub user: Option<String>,
    pub catalog: Option<String>,
}

fn bare(name: &str) -> &str {
    catalog_and_database(name).1
}

impl NamedPlaces {
    /// The databases of the set-up get the first numbers, so the first is there when a path needs it.
    pub fn of(set_up: &SetUp) -> Self {
        let mut seen = Self { missing: set_up.missing.clone(), ..Self::default() };
        for database in &set_up.databases {
            seen.existing.push(database.name.clone());
            if let Some(location) = database.location.as_deref().filter(|location| !location.is_empty()) {
                seen.locations.insert(database.name.clone(), vec![location.trim_end_matches('/').into()]);
            }
        }
        for step in set_up.steps() {
            seen.learn(&step.call, None);
        }
        seen
    }

    pub fn learn(&mut self, call: &Call, reply: Option<&Data>) {
        let rule = call.rule();
        let texts = |selectors| {
            call.args.select(selectors).into_iter().filter_map(Data::as_text).filter(|text| !text.is_empty())
        };
        if call.is_greeting() {
            self.user = self.user.take().or(call.args.text("user_name").map(Into::into));
        }
        if rule.class == Class::Scratch {
            for name in texts(&rule.names).map(|name| bare(name).to_lowercase()) {
                if call.creates_database() && !self.created.contains(&name) && !self.existing.contains(&name) {
                    self.created.push(name.clone());
                }
                if !self.written.contains(&name) {
                    self.written.push(name);
                }
            }
            for path in rule.paths_in(&call.args) {
                if path.reach == Reach::Root {
                    self.roots.insert(path.text.trim_end_matches('/').into());
                }
                self.paths.insert(path.text);
            }
        }
        if rule.family == Family::Databases {
            let arguments = call.args.iter().map(|(_, value)| value);
            for database in arguments.chain(reply).filter_map(Data::as_record) {
                self.note_database(call, database);
            }
        }
    }

    fn note_database(&mut self, call: &Call, database: &Record) {
        if let Some(name) = database.text("name").or(database.text("databaseName")) {
            let name = bare(name).to_lowercase();
            let location = database.text("locationUri").unwrap_or_default().trim_end_matches('/');
            if !location.is_empty() {
                let known = self.locations.entry(name).or_default();
                if !known.iter().any(|other| other == location) {
                    known.push(location.into());
                }
            } else if call.creates_database() && !self.existing.contains(&name) {
                self.placed_by_server.push(name);
            }
        }
        if database.text("name") == Some("default") {
            self.catalog = self.catalog.take().or(database.text("catalogName").map(Into::into));
        }
    }
}
