//! Holds a reading against the marks of the causes that an upgrade brings. It has no I/O.

mod checks;
mod definitions;
mod site;

use std::cell::RefCell;
use std::collections::HashSet;

use checks::Facts;
pub use site::SiteForecast;

use super::reading::Reading;
use super::reads::Read;
use crate::causes::{Cause, Effect, Holder, Mark};
use crate::check::judge::Kind;
use crate::check::scenario::Client;
use crate::check::transcript::Profile;
use crate::check::verdict::{Found, Hit, Object, ObjectKind, ObjectResult, Unchecked, Warning};
use crate::hive::releases::rank;
use crate::protocol::idl::{Record, intern, release_has};

pub struct Forecast<'a> {
    release: &'static str,
    today: &'a Profile,
    clients: &'a [Client],
    /// The causes with a mark for one of the clients that the upgrade brings.
    coming: Vec<&'static Cause>,
    /// Such causes that the new release has, and today's has too.
    met_already: Vec<&'static Cause>,
    /// The tables that no listing by type names.
    pub unlisted_by_type: RefCell<HashSet<Object>>,
}

impl<'a> Forecast<'a> {
    pub fn new(release: &'static str, today: &'a Profile, clients: &'a [Client]) -> Self {
        let is_felt = |mark: &Mark| clients.iter().any(|client| mark.hits(client.name));
        let causes = Cause::all().iter().filter(|cause| cause.is_of(release) && cause.marks.iter().any(is_felt));
        let (met_already, coming) = causes.partition(|cause| is_met_already(cause, today, release));
        Self { release, today, clients, coming, met_already, unlisted_by_type: RefCell::default() }
    }

    pub fn has_mark(&self, test: impl Fn(&Mark) -> bool) -> bool {
        self.coming.iter().flat_map(|cause| &cause.marks).any(test)
    }

    pub fn warning(&self) -> Option<Warning> {
        let release = *self.today.releases.last()?;
        (!self.met_already.is_empty()).then(|| Warning::AlreadyMet { release, causes: self.met_already.clone() })
    }

    /// The methods without which a client can read no table, and that the new release lacks.
    pub fn gaps(&self) -> Vec<Hit> {
        let lacks = |read: &&Read| !release_has(self.release, &read.method);
        let gaps_of = |&client: &Client| {
            Read::essential_for(client).filter(lacks).map(move |read| gap(client, read, self.release))
        };
        self.clients.iter().flat_map(gaps_of).collect()
    }

    /// `database` is that of the object, if it is known.
    pub fn check(&self, reading: &Reading, database: Option<&Record>) -> ObjectResult {
        let mut result = reading.result(&self.today.name);
        let mut facts = Facts::new(reading, database, self.today);
        facts.is_unlisted_by_type = self.unlisted_by_type.borrow().contains(&reading.object);
        for &cause in &self.coming {
            let Some((mark, detail)) = cause.marks.iter().find_map(|mark| Some((mark, detail_of(mark, &facts)?)))
            else {
                continue;
            };
            let kind = match cause.effect {
                _ if cause.missing_methods().any(|method| method == mark.method) => Kind::UnknownMethod,
                Effect::Fails => Kind::Outcome,
                _ => Kind::Value,
            };
            let found = Found::stated(intern(&mark.method), kind, Some(cause), "", &mark.says);
            for client in self.clients.iter().filter(|client| mark.hits(client.name)) {
                let detail = Some(detail.clone());
                result.hits.push(Hit { detail, is_general: mark.is_general, ..Hit::of(*client, &found) });
            }
        }
        if facts.gave_up() {
            result.unchecked.get_or_insert(Unchecked::TooManyValues);
        }
        result
    }
}

/// Asked about its own release, a server is told all that it has.
fn is_met_already(cause: &Cause, today: &Profile, release: &str) -> bool {
    today.releases.iter().all(|today| cause.is_of(today) && rank(today) < rank(release))
}

/// The finding for a client whose `read` a server of this release lacks.
pub fn gap(client: Client, read: &Read, release: &str) -> Hit {
    let explains = |cause: &&Cause| cause.is_of(release) && cause.missing_methods().any(|method| method == read.method);
    let cause = Cause::all().iter().find(explains);
    Hit::of(client, &Found::stated(read.definition().name, Kind::UnknownMethod, cause, "success", "UNKNOWN_METHOD"))
}

/// What the object has that fits `mark`, if it does.
fn detail_of(mark: &Mark, facts: &Facts<'_>) -> Option<String> {
    let reading = facts.reading;
    let values = match (mark.of, reading.object.kind) {
        (Holder::Database, ObjectKind::Database) | (Holder::Function, ObjectKind::Function) => {
            mark.values_in(reading.record()?)?
        }
        (Holder::Table, ObjectKind::Table) => mark.values_in(reading.record().unwrap_or(&Record::default()))?,
        (Holder::Partition, _) => reading.partitions().find_map(|partition| mark.values_in(partition))?,
        _ => return None,
    };
    match &mark.check {
        Some(check) => facts.detail(check),
        None => Some(values.join(", ")),
    }
}
