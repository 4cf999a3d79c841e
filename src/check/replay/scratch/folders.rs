//! Only dropping a database removes its folder. These are the folders that no database's drop may remove.

use std::collections::BTreeSet;

use crate::check::replay::guard::Guard;
use crate::check::scenario::{Call, Family};
use crate::hive::catalog_and_database;
use crate::hive::location::is_same_folder;
use crate::hive::names::holders;
use crate::protocol::idl::Data;

#[derive(Default)]
pub(super) struct Folders {
    /// The names of those that a database has as its usual location.
    with_database: BTreeSet<String>,
}

impl Folders {
    pub fn created(&mut self, database: &str) {
        self.with_database.insert(format!("{database}.db"));
    }

    /// The folders of the warehouse, by name, that may stay behind because of `call`.
    /// Hive makes the parents of a location too, and keeps them when the call fails or is undone.
    pub fn at_risk(&mut self, call: &Call, database: Option<&str>, guard: &Guard) -> BTreeSet<String> {
        let rule = call.rule();
        let in_warehouse = |selectors| {
            let paths = call.args.select(selectors).into_iter().filter_map(Data::as_text);
            paths.filter_map(|path| guard.own_folder(path)).map(String::from)
        };
        let mut folders: BTreeSet<_> = in_warehouse(&rule.paths).collect();
        if rule.family != Family::Databases {
            // A catalog's own folder goes with it.
            folders.extend(in_warehouse(&rule.roots).filter(|name| name.ends_with(".db")));
        } else if !database.is_some_and(|name| creates_in_usual_folder(call, name, guard)) {
            let database = database.map(|name| catalog_and_database(name).1.to_lowercase());
            folders.extend(in_warehouse(&rule.roots));
            let is_drop = call.method.name.starts_with("drop_");
            let keeps_files = is_drop && !holders(&call.args).any(|request| request.flag("deleteData"));
            // Even into a folder beneath its own, for the drop then removes only that one.
            let moves_away = call.method.name.starts_with("alter_")
                && database.as_ref().is_some_and(|name| gives_other_folder(call, name, guard));
            if let Some(name) = database
                && (is_drop || moves_away)
            {
                let usual = format!("{name}.db");
                self.with_database.remove(&usual);
                if keeps_files || moves_away {
                    folders.insert(usual);
                }
            }
        }
        &folders - &self.with_database
    }
}

pub(super) fn creates_in_usual_folder(call: &Call, database: &str, guard: &Guard) -> bool {
    call.creates_database() && !gives_other_folder(call, database, guard)
}

fn gives_other_folder(call: &Call, database: &str, guard: &Guard) -> bool {
    let mut given = call.args.select(&call.rule().roots).into_iter().filter_map(Data::as_text);
    given.any(|location| !is_same_folder(location, &guard.site.location_of(database)))
}
