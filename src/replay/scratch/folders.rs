//! Only dropping a database removes its folder. These are the folders that may have no database.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::idl::{Data, Record, split_catalog};
use crate::replay::guard::Guard;
use crate::scenario::Call;

/// Each goes by the name of its database.
#[derive(Default)]
pub(in crate::replay) struct Folders {
    with_database: HashSet<String>,
    orphans: BTreeSet<String>,
    /// Where the scenario put a database, if it chose.
    locations: HashMap<String, Data>,
}

impl Folders {
    pub fn created(&mut self, name: &str, location: Option<&Data>) {
        self.with_database.insert(name.into());
        self.locations.extend(location.map(|location| (name.into(), location.clone())));
    }

    pub fn dropped(&mut self, name: &str, args: &Record) {
        let name = split_catalog(name).1;
        self.with_database.remove(name);
        let mut requests = args.iter().filter_map(|(_, value)| value.as_record()).chain([args]);
        if !requests.any(|request| request.flag("deleteData")) {
            self.orphans.insert(name.into());
        }
    }

    /// Hive makes the parents of a location too, and keeps them when the call fails or is undone.
    pub fn written(&mut self, call: &Call, guard: &Guard) {
        let places = [&call.rule().paths, &call.rule().roots].map(|selectors| call.args.select(selectors));
        for path in places.into_iter().flatten().filter_map(Data::as_text) {
            let mut databases = path.split_inclusive('/').filter_map(|folder| folder.strip_suffix(".db/"));
            let own = databases.find(|name| guard.owns(name));
            self.orphans.extend(own.filter(|name| !self.with_database.contains(*name)).map(String::from));
        }
    }

    /// The databases to create, and where, so that dropping them removes the folders.
    pub fn orphans(&self) -> impl Iterator<Item = (&str, Option<&Data>)> {
        self.orphans.iter().map(|name| (name.as_str(), self.locations.get(name)))
    }
}
