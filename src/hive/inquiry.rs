//! Tells which releases a server can be. Its methods decide, since a vendor's version string may say anything.

use super::releases::{nearest_release, rank};
use crate::protocol::idl::{RELEASES, Record, Reply};
use crate::record;

/// Nothing has this name, so each read ends at once.
const NONE: &str = "compat_none";

/// A read that came with a release.
#[derive(Clone, Copy)]
struct Witness {
    method: &'static str,
    args: fn() -> Record,
    /// A server that has it, and all the older ones, is at least this release.
    at_least: &'static str,
    since: &'static str,
}

const fn since(release: &'static str, method: &'static str, args: fn() -> Record) -> Witness {
    Witness { method, args, at_least: release, since: release }
}

/// The newest first.
const WITNESSES: [Witness; 7] = [
    since("4.2.0", "get_replayed_txns_for_policy", || record! { policyName: NONE }),
    since("4.1.0", "get_databases_req", || record! { request: record! { pattern: NONE } }),
    since("4.0.0", "get_properties", || record! { req: record! { nameSpace: "hms", mapPrefix: NONE } }),
    // It came years before most of what makes Hive 4, and builds of 3.1 have taken it over.
    Witness { at_least: "3.1.3", ..since("4.0.0", "get_database_req", || record! { request: record! { name: NONE } }) },
    since("3.1.3", "get_catalogs", Record::default),
    since("2.3.10", "get_tables_by_type", || record! { db_name: NONE, pattern: NONE, tableType: "VIRTUAL_VIEW" }),
    since("2.1.1", "get_primary_keys", || record! { request: record! { db_name: NONE, tbl_name: NONE } }),
];

/// Only a server of the line 4.0 is asked for it.
const OF_4_0_1: Witness =
    since("4.0.1", "fetch_partition_names_req", || record! { partitionReq: record! { dbName: NONE, tblName: NONE } });

/// Send what [`next_read`](Self::next_read) gives, and hand the reply to [`hear`](Self::hear), until there is no more.
pub struct Inquiry {
    /// What its version says that it is built from.
    claimed: Option<&'static str>,
    /// Whether it has each of the first so many witnesses.
    heard: Vec<bool>,
    is_4_0_1: Option<bool>,
}

impl Inquiry {
    /// `version` is its answer to `getVersion`.
    pub fn new(version: Option<&str>) -> Self {
        Self { claimed: version.and_then(nearest_release), heard: Vec::new(), is_4_0_1: None }
    }

    pub fn next_read(&self) -> Option<(&'static str, Record)> {
        let is_settled = self.newest().is_some_and(|newest| self.claimed.is_some_and(|it| rank(it) >= rank(newest)));
        let witness = if self.may_be_4_0_1() {
            &OF_4_0_1
        } else if is_settled {
            return None;
        } else {
            WITNESSES.get(self.heard.len())?
        };
        Some((witness.method, (witness.args)()))
    }

    /// Any error but the lack of the method shows that it is there.
    pub fn hear(&mut self, reply: &Reply) {
        let has = !reply.is_unknown_method() && *reply != Reply::Closed;
        if self.may_be_4_0_1() { self.is_4_0_1 = Some(has) } else { self.heard.push(has) }
    }

    /// Oldest first. A fork that has some methods of a later release, and lacks earlier ones, may behave like any
    /// release between. Its version can rule out the older of those, but never one whose methods it has.
    pub fn releases(&self) -> Vec<&'static str> {
        let newest = self.newest().map_or(0, rank);
        let unbroken = self.heard.iter().zip(&WITNESSES).rev().take_while(|(has, _)| **has).last();
        let oldest = unbroken.map_or(0, |(_, witness)| rank(self.with_patch(witness.at_least)));
        RELEASES[oldest.max(self.claimed.map_or(0, rank)).min(newest)..=newest].into()
    }

    fn newest(&self) -> Option<&'static str> {
        self.heard.iter().position(|has| *has).map(|index| self.with_patch(WITNESSES[index].since))
    }

    fn may_be_4_0_1(&self) -> bool {
        self.is_4_0_1.is_none() && self.newest() == Some("4.0.0")
    }

    fn with_patch(&self, release: &'static str) -> &'static str {
        if release == "4.0.0" && self.is_4_0_1 == Some(true) { OF_4_0_1.since } else { release }
    }
}

#[test]
fn each_release_but_the_first_has_a_witness_that_came_with_it() {
    use crate::protocol::idl::release_has;
    let all = [&WITNESSES[..], &[OF_4_0_1]].concat();
    for Witness { method, since, .. } in &all {
        assert!(RELEASES.iter().all(|it| release_has(it, method) == (rank(it) >= rank(since))), "{method}");
    }
    assert!(RELEASES[1..].iter().all(|release| all.iter().any(|witness| witness.at_least == *release)));
}
