//! The partitions in replies, whether a reply has their names or the partitions themselves.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::commands::scan::partitions::values_of;
use crate::commands::scan::reading::Reading;
use crate::commands::scan::reads::Topic;
use crate::protocol::idl::{Data, Reply};

const NAMES_SHOWN: usize = 3;

/// The partitions that only one side has. They are reported once, and not again in each reply that lacks them.
#[derive(Default)]
pub struct OneSided<'a> {
    pub missing: Vec<&'a str>,
    pub extra: Vec<&'a str>,
    values: HashSet<Vec<Cow<'a, str>>>,
}

impl<'a> OneSided<'a> {
    pub fn of(baseline: &'a Reading, target: &'a Reading) -> Self {
        let [before, after] = [baseline, target].map(|reading| reading.values(Topic::PartitionNames).next());
        if before.is_none() || after.is_none() || before == after {
            return Self::default();
        }
        let [before, after] = [baseline.partition_names(), target.partition_names()];
        let beyond = |one: &[&'a str], other: &[&str]| -> Vec<&'a str> {
            one.iter().copied().filter(|name| other.binary_search(name).is_err()).collect()
        };
        let missing = beyond(&before, &after);
        let mut extra = beyond(&after, &before);
        let values = missing.iter().chain(&extra).copied().map(values_of).collect();
        let repeated = |names: &[&'a str]| -> Vec<&'a str> {
            names.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
        };
        extra.extend(beyond(&repeated(&after), &repeated(&before)));
        Self { missing, extra, values }
    }

    /// For a further piece of a table, whose piece 0 reports them.
    pub fn missing(names: Vec<&'a str>) -> Self {
        Self { values: names.iter().copied().map(values_of).collect(), missing: names, extra: Vec::new() }
    }

    /// `reply` without these partitions.
    pub fn taken_from(&self, reply: &Reply) -> Reply {
        let mut reply = reply.clone();
        if self.values.is_empty() {
            return reply;
        }
        match &mut reply {
            Reply::Success(Some(Data::List(rows))) => {
                *rows = rows.iter().filter(|row| !self.has(row)).cloned().collect()
            }
            Reply::Success(Some(Data::Struct(result))) => {
                if let Some(Data::Map(entries)) = result.get_mut("partStats") {
                    *entries = entries.iter().filter(|(name, _)| !self.has(name)).cloned().collect();
                }
            }
            _ => {}
        }
        reply
    }

    fn has(&self, row: &Data) -> bool {
        match row {
            Data::Text(name) => self.values.contains(&values_of(name)),
            Data::Struct(partition) => {
                self.values.contains(&partition.texts("values").map(Cow::from).collect::<Vec<_>>())
            }
            _ => false,
        }
    }
}

pub fn in_brief(names: &[&str]) -> String {
    let shown = names[..names.len().min(NAMES_SHOWN)].join(", ");
    match names.len().saturating_sub(NAMES_SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
