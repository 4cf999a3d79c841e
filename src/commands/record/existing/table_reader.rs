//! The recorder's reads of one table: itself, its partitions and its column statistics.

use std::collections::BTreeSet;

use super::asker::Asker;
use super::mention::{Parts, Values, values_in};
use super::shown::{partition_name, values_of};
use super::{MOST_NAMES, choice};
use crate::check::scenario::Family;
use crate::protocol::idl::{Data, Record, Reply};
use crate::record;

/// Partitions in one read. Sites limit that with `metastore.limit.partition.request`.
const BATCH: usize = 100;

/// Further listings of a table that has more names than one listing holds.
const MOST_LISTINGS: usize = 20;

/// A table that is cut keeps some partitions that have nothing to do with the job's, for filters to leave out.
const MOST_BYSTANDERS: usize = 20;

#[derive(Default)]
pub struct TableReader {
    pub is_read: bool,
    pub record: Option<Record>,
    /// What the job has named since the last reads.
    specs: BTreeSet<Values>,
    specs_by_key: BTreeSet<Data>,
    statistics: Statistics,
    /// Of the partitions that the server has listed.
    unread: BTreeSet<Values>,
    read: BTreeSet<Values>,
    is_listed_whole: bool,
    /// The specs by which it has been listed besides.
    listings: BTreeSet<Values>,
}

/// The column statistics that are yet to be read.
#[derive(Default)]
struct Statistics {
    columns: BTreeSet<String>,
    partitions: BTreeSet<Values>,
    wants_all: bool,
}

/// Where a table or a function is.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub catalog: Option<&'a str>,
    pub database: &'a str,
    pub name: &'a str,
}

impl Address<'_> {
    /// The database, for calls that have no field for the catalog.
    pub fn qualified(self) -> String {
        match self.catalog {
            Some(catalog) => format!("@{catalog}#{}", self.database),
            None => self.database.into(),
        }
    }

    fn arguments(self) -> Record {
        record! { db_name: self.qualified(), tbl_name: self.name }
    }

    fn request(self) -> Record {
        let mut request = record! { dbName: self.database, tblName: self.name };
        if let Some(catalog) = self.catalog {
            request.set("catName", catalog);
        }
        request
    }
}

impl TableReader {
    /// Of the partitions that calls name, the first `most` count.
    pub fn note(&mut self, parts: &Parts, family: Family, most: usize) {
        let room = |taken: usize| most.saturating_sub(taken);
        self.specs.extend(parts.specs.iter().take(room(self.specs.len())).cloned());
        self.specs_by_key.extend(parts.specs_by_key.iter().take(room(self.specs_by_key.len())).cloned());
        if family == Family::Statistics {
            let wanted = &mut self.statistics;
            wanted.partitions.extend(parts.specs.iter().take(room(wanted.partitions.len())).cloned());
            wanted.columns.extend(parts.columns.iter().cloned());
            // A delete that names no column is for all.
            wanted.wants_all |= parts.columns.is_empty();
        }
    }

    /// For a rename, after which the job would ask for them under another name.
    pub fn want_all_statistics(&mut self) {
        self.statistics.wants_all = true;
    }

    /// Frees the names of a large table, once the job can name no more of them.
    pub fn forget_listing(&mut self) {
        self.unread.clear();
    }

    pub fn partitions_read(&self) -> usize {
        self.read.len()
    }

    /// Reads what has been noted and not yet read, up to `most` partitions in all.
    pub async fn catch_up(&mut self, at: Address<'_>, most: usize, asker: &mut Asker<'_>) {
        let is_first = !self.is_read;
        if is_first {
            self.is_read = true;
            self.record = read_table(at, asker).await;
        }
        let Some(table) = self.record.clone() else { return };
        if !table.items("partitionKeys").is_empty() {
            if is_first {
                let listing =
                    asker.read("get_partition_names", at.arguments().with("max_parts", i32::from(i16::MAX))).await;
                self.add_names(&listing);
                self.is_listed_whole = listing.value().is_some_and(|names| names.items().len() < MOST_NAMES);
            }
            let specs = self.take_specs(&table);
            if !self.is_listed_whole && self.read.len() < most {
                self.list_around(&specs, &table, at, asker).await;
            }
            let chosen = self.choose(&specs, most.saturating_sub(self.read.len()), is_first);
            self.read_partitions(&chosen, &table, at, asker).await;
        }
        self.read_statistics(&table, at, asker).await;
    }

    fn add_names(&mut self, listing: &Reply) {
        let names = listing.value().map_or(&[][..], Data::items).iter().filter_map(Data::as_text);
        self.unread.extend(names.map(values_in).filter(|values| !self.read.contains(values)));
    }

    fn take_specs(&mut self, table: &Record) -> BTreeSet<Values> {
        let mut specs = std::mem::take(&mut self.specs);
        for spec in std::mem::take(&mut self.specs_by_key) {
            let value_of = |key: &Record| spec.entry(key.text("name")?)?.as_text();
            specs.insert(table.records("partitionKeys").map(|key| value_of(key).unwrap_or_default().into()).collect());
        }
        specs
    }

    /// Finds the job's partitions, and those that differ from them in the last key, where no listing had them all.
    async fn list_around(&mut self, specs: &BTreeSet<Values>, table: &Record, at: Address<'_>, asker: &mut Asker<'_>) {
        let keys = table.items("partitionKeys").len();
        for spec in specs {
            if spec.len() == keys && !spec.contains(&String::new()) && !self.read.contains(spec) {
                self.unread.insert(spec.clone());
            }
            let parent: Values = spec.iter().take(keys - 1).cloned().collect();
            let narrows = parent.iter().any(|value| !value.is_empty());
            if narrows && self.listings.len() < MOST_LISTINGS && self.listings.insert(parent.clone()) {
                let args = at.arguments().with("part_vals", parent).with("max_parts", i32::from(i16::MAX));
                self.add_names(&asker.read("get_partition_names_ps", args).await);
            }
        }
    }

    /// All that are unread, if there is `room`. Otherwise room is left for those that the job names later.
    fn choose(&self, specs: &BTreeSet<Values>, room: usize, is_first: bool) -> Vec<Values> {
        if self.unread.len() <= room {
            return self.unread.iter().cloned().collect();
        }
        let mut chosen = choice::related(&self.unread, specs, room);
        if is_first {
            let count = MOST_BYSTANDERS.min((room - chosen.len()) / 2);
            let others = self.unread.iter().rev().filter(|values| !chosen.contains(values));
            let bystanders: Vec<_> = others.take(count).cloned().collect();
            chosen.extend(bystanders);
        }
        chosen
    }

    async fn read_partitions(&mut self, chosen: &[Values], table: &Record, at: Address<'_>, asker: &mut Asker<'_>) {
        for values in chosen {
            self.unread.remove(values);
        }
        for batch in chosen.chunks(BATCH) {
            let names = Data::list(batch.iter().map(|values| partition_name(table, values)));
            let reply = asker.read("get_partitions_by_names", at.arguments().with("names", names)).await;
            let Some(partitions) = reply.value() else { return };
            self.read.extend(partitions.items().iter().filter_map(Data::as_record).map(values_of));
        }
    }

    async fn read_statistics(&mut self, table: &Record, at: Address<'_>, asker: &mut Asker<'_>) {
        let Statistics { mut columns, mut partitions, wants_all } = std::mem::take(&mut self.statistics);
        if wants_all {
            let all = table.record("sd").into_iter().flat_map(|storage| storage.records("cols"));
            columns.extend(all.filter_map(|column| column.text("name")).map(Into::into));
            partitions.clone_from(&self.read);
        }
        if columns.is_empty() {
            return;
        }
        let request = at.request().with("colNames", Data::list(columns));
        asker.read("get_table_statistics_req", record! { request: &request }).await;
        let names: Vec<_> = partitions.intersection(&self.read).map(|values| partition_name(table, values)).collect();
        for batch in names.chunks(BATCH) {
            let request = request.clone().with("partNames", Data::list(batch));
            if !asker.read("get_partitions_statistics_req", record! { request: request }).await.is_success() {
                return;
            }
        }
    }
}

async fn read_table(at: Address<'_>, asker: &mut Asker<'_>) -> Option<Record> {
    let request = at.request().with("capabilities", record! { values: vec!["INSERT_ONLY_TABLES"] });
    let reply = asker.read("get_table_req", record! { req: request }).await;
    if !reply.is_unknown_method() {
        return reply.value()?.as_record()?.record("table").cloned();
    }
    let reply = asker.read("get_table", record! { dbname: at.qualified(), tbl_name: at.name }).await;
    reply.value()?.as_record().cloned()
}
