//! Which objects a server has, and which of them came or went while it was watched.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::reading::{Heard, unreadable};
use super::request::Scope;
use super::server::ScannedServer;
use crate::check::replay::{is_lease, lease_for};
use crate::check::transcript::Stop;
use crate::check::verdict::{Object, ObjectKind, Unchecked};
use crate::protocol::idl::{Data, Reply};
use crate::record;

/// Between two listings of a server that is being watched.
pub const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Default)]
pub struct ObjectList {
    /// As of the latest listing.
    pub objects: BTreeSet<Object>,
    /// Those that the first listing named more than once.
    pub repeated: BTreeSet<Object>,
    pub came: BTreeSet<Object>,
    pub went: BTreeSet<Object>,
    /// The databases whose content could never be listed.
    pub unlisted: BTreeMap<String, Unchecked>,
    /// The databases of runs of compat, which are nobody's data unless they are asked for.
    pub scratch: Vec<String>,
}

impl ObjectList {
    pub async fn of(server: &ScannedServer, scope: &Scope) -> Result<Self, Stop> {
        let mut names = server.database_names().await?;
        names.retain(|name| scope.covers(name));
        let scratch = if scope.is_everything() { scratch_among(&names, server).await? } else { Vec::new() };
        let names = names.iter().filter(|name| !scratch.contains(name));
        let listings = stream::iter(names).map(|name| Self::of_database(server, name, scope));
        let join = async |mut all: Self, one: Self| {
            for object in one.objects {
                all.repeated.extend(all.objects.replace(object));
            }
            all.repeated.extend(one.repeated);
            all.unlisted.extend(one.unlisted);
            Ok(all)
        };
        listings
            .buffer_unordered(server.jobs)
            .try_fold(Self { scratch: scratch.clone(), ..Self::default() }, join)
            .await
    }

    async fn of_database(server: &ScannedServer, database: &str, scope: &Scope) -> Result<Self, Stop> {
        let qualified = server.qualified(database);
        let mut calls = vec![(ObjectKind::Table, record! { db_name: &qualified })];
        if scope.has_functions {
            calls.push((ObjectKind::Function, record! { dbName: &qualified, pattern: "*" }));
        }
        let mut listed = Self::default();
        listed.objects.insert(Object::database(database));
        for (kind, args) in calls {
            let heard = server.send(listing_method(kind), args).await?;
            if is_missing_database(&heard) {
                return Ok(Self::default());
            }
            match &heard {
                Ok(Reply::Success(Some(names))) => {
                    for name in names.items().iter().filter_map(Data::as_text) {
                        let object = Object { database: database.into(), kind, name: name.into() };
                        listed.repeated.extend(listed.objects.replace(object));
                    }
                }
                _ => {
                    listed.unlisted.insert(database.into(), unreadable(server.name(), listing_method(kind), &heard));
                }
            }
        }
        Ok(listed)
    }

    /// Takes in a later listing. A database that only that one failed on stays as it was.
    pub fn update(&mut self, later: Self) {
        let Self { mut objects, mut unlisted, .. } = later;
        objects.extend(self.objects.iter().filter(|object| unlisted.contains_key(&object.database)).cloned());
        let new = objects.difference(&self.objects).filter(|object| !self.unlisted.contains_key(&object.database));
        self.came.extend(new.cloned());
        self.went.extend(self.objects.difference(&objects).cloned());
        unlisted.retain(|name, _| self.unlisted.contains_key(name) || self.came.contains(&Object::database(name)));
        self.objects = objects;
        self.unlisted = unlisted;
    }

    pub fn has_changed(&self, object: &Object) -> bool {
        self.came.contains(object) || self.went.contains(object)
    }

    /// Its objects that `other` surely lacks: it never saw them come or go, and `other` listed their database.
    pub fn beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Object> {
        self.objects
            .difference(&other.objects)
            .filter(|object| !self.has_changed(object) && !other.unlisted.contains_key(&object.database))
    }

    pub fn databases(&self) -> impl Iterator<Item = &str> {
        let databases = self.objects.iter().filter(|object| object.kind == ObjectKind::Database);
        databases.map(|object| object.database.as_str())
    }

    pub fn tables_of<'a>(&'a self, database: &'a str) -> impl Iterator<Item = &'a str> {
        let own =
            self.objects.range(Object::database(database)..).take_while(move |object| object.database == database);
        own.filter(|object| object.kind == ObjectKind::Table).map(|object| object.name.as_str())
    }

    /// The tables that `server` may have stored without a type.
    pub async fn maybe_untyped(&self, server: &ScannedServer) -> Result<BTreeSet<Object>, Stop> {
        let mut tables = BTreeSet::new();
        for database in self.databases() {
            let names = server.unlisted_by_type(database, self.tables_of(database).collect()).await?;
            tables.extend(names.into_iter().map(|name| Object::table(database, name)));
        }
        Ok(tables)
    }

    pub fn keep_only(&mut self, scope: &Scope) {
        for objects in [&mut self.objects, &mut self.came, &mut self.went] {
            objects.retain(|object| {
                scope.covers(&object.database) && (scope.has_functions || object.kind != ObjectKind::Function)
            });
        }
        self.unlisted.retain(|database, _| scope.covers(database));
    }
}

/// A name alone does not tell, since users may have such names too.
async fn scratch_among(names: &[String], server: &ScannedServer) -> Result<Vec<String>, Stop> {
    let mut leases = Vec::new();
    for name in names.iter().filter(|name| lease_for(name).as_ref() == Some(name)) {
        let lease = server.read_definition(&Object::database(name)).await?;
        if lease.is_gone() || lease.record().is_some_and(is_lease) {
            leases.push(name);
        }
    }
    Ok(names.iter().filter(|name| lease_for(name).is_some_and(|lease| leases.contains(&&lease))).cloned().collect())
}

pub fn listing_method(kind: ObjectKind) -> &'static str {
    match kind {
        ObjectKind::Database => "get_databases",
        ObjectKind::Table => "get_all_tables",
        ObjectKind::Function => "get_functions",
    }
}

fn is_missing_database(heard: &Heard) -> bool {
    matches!(heard, Ok(Reply::Exception("NoSuchObjectException" | "UnknownDBException", _)))
}

#[cfg(test)]
mod tests {
    use super::ObjectList;
    use crate::check::verdict::{Object, Unchecked};

    fn listing(tables: &[&str]) -> ObjectList {
        let objects = tables.iter().map(|name| Object::table("db", name)).chain([Object::database("db")]).collect();
        ObjectList { objects, ..ObjectList::default() }
    }

    fn refused() -> ObjectList {
        ObjectList { unlisted: [("db".to_owned(), Unchecked::KeepsChanging)].into(), ..listing(&[]) }
    }

    fn beyond(one: &ObjectList, other: &ObjectList) -> Vec<String> {
        one.beyond(other).map(ToString::to_string).collect()
    }

    #[test]
    fn only_what_stayed_on_one_side_throughout_is_beyond_the_other() {
        let baseline = listing(&["kept", "lost", "dropped"]);
        let mut target = listing(&["kept", "dropped", "extra", "passing"]);
        target.update(listing(&["kept", "extra", "new"]));
        target.update(listing(&["kept", "extra", "new", "passing"]));
        assert_eq!(beyond(&baseline, &target), ["db.dropped", "db.lost"]);
        assert_eq!(beyond(&target, &baseline), ["db.extra"]);
    }

    #[test]
    fn one_failed_listing_neither_loses_tables_nor_excuses_their_loss() {
        let baseline = listing(&["kept", "lost"]);
        for [mut target, later] in [[listing(&["kept"]), refused()], [refused(), listing(&["kept"])]] {
            target.update(later);
            assert_eq!(beyond(&baseline, &target), ["db.lost"]);
            assert!(target.unlisted.is_empty() && target.came.is_empty() && target.went.is_empty());
        }
        assert!(beyond(&baseline, &refused()).is_empty());
    }
}
