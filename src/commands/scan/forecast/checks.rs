//! The marks that no pattern can say.

use std::cell::OnceCell;

use super::definitions;
use crate::check::transcript::Profile;
use crate::commands::scan::neighbours::GaveUp;
use crate::commands::scan::partitions::{Neighbours, Partitions};
use crate::commands::scan::reading::Reading;
use crate::commands::scan::reads::Topic;
use crate::hive::Fields;
use crate::hive::location::is_same_folder;
use crate::hive::table_kind::{is_transactional, may_be_made_up};
use crate::protocol::idl::{Data, Record};

/// What the object has that makes the check hold, if it does.
type Check = fn(&Facts<'_>) -> Option<String>;

/// By the names that marks give them.
const CHECKS: &[(&str, Check)] = &[
    // One value of a partition key matches another if `_` and `%` are wildcards.
    ("neighbouring-values", |facts| facts.neighbouring_values()),
    ("neighbouring-values-among-keys", |facts| {
        facts.partitions.as_ref()?.keys.get(1).and_then(|_| facts.neighbouring_values())
    }),
    // A partition has a number or a date in another spelling than engines use.
    ("unusual-spelling", |facts| Some(format!("partition {}", facts.partitions.as_ref()?.unusually_spelt()?))),
    ("reserved-key", |facts| {
        let key = facts.partitions.as_ref()?.keys.iter().find(|key| key.is_reserved())?;
        Some(format!("partition key {}", key.name))
    }),
    ("timestamp-statistics", |facts| {
        Some(format!("statistics of the timestamp column {}", facts.reading.timestamp_statistics()?))
    }),
    ("indexed", |facts| {
        let index = facts.reading.values(Topic::Indexes).flat_map(Data::items).find_map(Data::as_record)?;
        Some(format!("index {}", index.text("indexName")?))
    }),
    ("own-location", |facts| Some(format!("location {}", facts.own_location()?))),
    ("own-location-in-warehouse", |facts| {
        let location = facts.own_location()?;
        facts.server.warehouse.as_ref()?.has_in_managed_root(location).then(|| format!("location {location}"))
    }),
    // The table lies at its default place in a database with a location of its own.
    ("in-own-location-of-database", |facts| {
        let location = facts.reading.record()?.record("sd")?.text("location")?;
        let default_place = format!("{}/{}", facts.own_location()?, facts.reading.object.name);
        is_same_folder(location, &default_place).then(|| format!("location {location}"))
    }),
    ("long-comment", |facts| definitions::long_comment(facts.reading.record()?)),
    ("unknown-bucket-column", |facts| definitions::unknown_bucket_column(facts.reading.record()?)),
    ("text-before-double", |facts| definitions::text_before_double(facts.reading.record()?)),
    ("retention-period", |facts| definitions::retention_period(facts.reading.record()?)),
    ("transactional-in-upper-case", |facts| {
        let table = facts.reading.record()?;
        let spelling = table.parameter("transactional").filter(|spelling| *spelling != "true")?;
        is_transactional(table).then(|| format!("transactional is {spelling}"))
    }),
    ("without-type", |facts| {
        let is_without = facts.is_unlisted_by_type && may_be_made_up(facts.reading.record()?);
        is_without.then(|| "no stored type".into())
    }),
];

/// What is known of one object.
pub struct Facts<'a> {
    pub reading: &'a Reading,
    pub is_unlisted_by_type: bool,
    database: Option<&'a Record>,
    server: &'a Profile,
    partitions: Option<Partitions<'a>>,
    neighbours: OnceCell<Result<Option<Neighbours<'a>>, GaveUp>>,
}

impl<'a> Facts<'a> {
    pub fn new(reading: &'a Reading, database: Option<&'a Record>, server: &'a Profile) -> Self {
        let partitions = reading.record().map(|table| Partitions::new(table, reading.partition_names()));
        Self { reading, is_unlisted_by_type: false, database, server, partitions, neighbours: OnceCell::new() }
    }

    /// Whether a check was tried and came to no end.
    pub fn gave_up(&self) -> bool {
        self.neighbours.get().is_some_and(Result::is_err)
    }

    pub fn detail(&self, check: &str) -> Option<String> {
        CHECKS.iter().find(|(name, _)| *name == check).and_then(|(_, check)| check(self))
    }

    fn neighbouring_values(&self) -> Option<String> {
        let partitions = self.partitions.as_ref()?;
        let neighbours = self.neighbours.get_or_init(|| partitions.neighbours()).as_ref().ok()?.as_ref()?;
        let key = partitions.keys[neighbours.key].name;
        Some(format!("{key}={} and {key}={}", neighbours.pattern, neighbours.other))
    }

    /// The database's location, unless it is the default one.
    fn own_location(&self) -> Option<&'a str> {
        let location = self.database?.text("locationUri")?;
        let is_default = self.server.warehouse.as_ref()?.is_default_location(&self.reading.object.database, location);
        (!is_default).then_some(location)
    }
}

#[test]
fn each_check_that_a_mark_names_is_listed() {
    for check in crate::causes::Cause::all().iter().flat_map(|cause| &cause.marks).flat_map(|mark| &mark.check) {
        assert!(CHECKS.iter().any(|(name, _)| name == check), "{check}");
    }
}
