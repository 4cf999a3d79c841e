//! The changes of `compat fix` in a comparison: those of a journal are accepted, and those still due are findings.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::causes::{Cause, Edit, Field, Holder, Surroundings};
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::{Hit, Object, ObjectKind, hits_of_edit};
use crate::commands::change_journal::Entry;
use crate::commands::scan::object_list::ObjectList;
use crate::commands::scan::reading::{Reading, unwrapped};
use crate::commands::scan::server::ScannedServer;
use crate::hive::partition_name::each_value;
use crate::hive::table_kind::{may_be_made_up, without_type};
use crate::protocol::idl::{Data, Record, Reply};

/// By object, and then by the values of a partition. The object itself has none.
#[derive(Default)]
pub struct Accepted(HashMap<Object, HashMap<Vec<String>, Vec<Edit>>>);

impl Accepted {
    pub fn add(&mut self, entry: Entry) {
        let values = entry.partition.iter().flat_map(|name| each_value(name)).map(String::from).collect();
        let edits = self.0.entry(entry.object).or_default().entry(values).or_default();
        edits.extend(entry.edits.into_iter().map(|one| one.edit));
    }

    /// Gives `target` the baseline's value in each field that went from that to just what the journal says.
    pub fn take_back(&self, baseline: &Reading, target: &mut Reading) {
        let Some(edits) = self.0.get(&baseline.object) else { return };
        for (expected, actual) in baseline.answers.iter().zip(&mut target.answers) {
            let (Some(expected), Ok(Reply::Success(Some(actual)))) = (expected.value(), &mut actual.heard) else {
                continue;
            };
            let rows = expected.items().iter().filter_map(Data::as_record).chain(unwrapped(expected));
            let expected: HashMap<_, _> = rows.map(|row| (partition_values(row), row)).collect();
            for actual in records_in(actual) {
                let values = partition_values(actual);
                let Some((edits, expected)) = edits.get(&values).zip(expected.get(&values)) else { continue };
                for edit in edits {
                    let was = edit.field.value_in(expected);
                    // A read makes up a type where none is stored.
                    let is_made_up = edit.field == Field::Own("tableType") && edit.before.is_none();
                    if edit.is_made_in(actual) && (was == edit.before.as_deref() || is_made_up) {
                        edit.field.put(actual, was);
                    }
                }
            }
        }
    }
}

fn partition_values(record: &Record) -> Vec<String> {
    record.texts("values").map(String::from).collect()
}

/// The partitions of a listing, or the one object of a reply.
fn records_in(value: &mut Data) -> Vec<&mut Record> {
    match value {
        Data::List(rows) => {
            Arc::make_mut(rows).iter_mut().filter_map(Data::as_record_mut).filter(|row| row.has("values")).collect()
        }
        Data::Struct(result) => {
            if result.has("table") {
                Vec::from_iter(result.record_mut("table"))
            } else {
                vec![result]
            }
        }
        _ => Vec::new(),
    }
}

/// The changes that the upgrade from the baseline to the target calls for.
pub struct DueChanges<'a> {
    causes: Vec<&'static Cause>,
    clients: &'a [Client],
    target: &'a ScannedServer,
    maybe_untyped: BTreeSet<Object>,
}

impl<'a> DueChanges<'a> {
    pub fn new(baseline_releases: &[&str], target: &'a ScannedServer, clients: &'a [Client]) -> Self {
        let mut causes = Cause::mendable(&target.profile().releases, false, clients);
        causes.retain(|cause| !baseline_releases.iter().any(|release| cause.is_of(release)));
        Self { causes, clients, target, maybe_untyped: BTreeSet::new() }
    }

    pub async fn learn_types(&mut self, listed: &ObjectList) -> Result<(), Stop> {
        if !self.causes.is_empty() {
            self.maybe_untyped = listed.maybe_untyped(self.target).await?;
        }
        Ok(())
    }

    /// One hit for each client and cause, by the target's `reading`.
    pub async fn hits(&self, reading: &Reading) -> Result<Vec<Hit>, Stop> {
        if self.causes.is_empty() {
            return Ok(Vec::new());
        }
        let own = self.stored(reading).await?;
        let holder = if reading.object.kind == ObjectKind::Database { Holder::Database } else { Holder::Table };
        let surroundings = Surroundings {
            warehouse: self.target.profile().warehouse.as_ref(),
            owner: "an owner",
            is_before_upgrade: false,
        };
        let hits_of = |cause: &&'static Cause| {
            let change = cause.change.as_ref()?;
            let partitions = reading.partitions().map(|partition| (Holder::Partition, partition));
            let mut all = own.iter().map(|own| (holder, own)).chain(partitions);
            let edit = all.find_map(|(holder, one)| change.edits(holder, one, &surroundings).into_iter().next())?;
            Some(hits_of_edit(cause, &edit, self.clients, &format!("{} is not changed yet", edit.field)))
        };
        Ok(self.causes.iter().filter_map(hits_of).flatten().collect())
    }

    async fn stored(&self, reading: &Reading) -> Result<Option<Record>, Stop> {
        let Some(reported) = reading.record() else { return Ok(None) };
        Ok(match reading.object.kind {
            ObjectKind::Function => None,
            ObjectKind::Table if self.maybe_untyped.contains(&reading.object) && may_be_made_up(reported) => {
                Some(without_type(reported.clone()))
            }
            ObjectKind::Table => Some(reported.clone()),
            ObjectKind::Database => {
                let args = self.target.stored_database_args(&reading.object.database);
                let heard = self.target.send("get_database_req", args).await?;
                Some(heard.as_ref().ok().and_then(Reply::value).and_then(Data::as_record).unwrap_or(reported).clone())
            }
        })
    }
}
