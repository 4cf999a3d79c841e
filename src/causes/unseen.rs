//! Steps at which a cause changes what happens to files, although no reply shows it.

use serde::Deserialize;

use crate::check::scenario::{Call, Scenario};
use crate::hive::names::{TableName, table_sent};
use crate::hive::{Fields, catalog_and_database};
use crate::protocol::idl::Data;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unseen {
    /// A table with `external.table.purge` is dropped, or one of its partitions, with the data.
    DropWithPurge,
}

impl Unseen {
    /// The indexes of such steps, unless a later step shows what such a step does with the files.
    /// `succeeds` tells whether the step at an index is meant to.
    pub fn steps_in(self, scenario: &Scenario, succeeds: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let calls: Vec<_> = scenario.steps.iter().map(|step| &step.call).collect();
        let is_shown_after = |dropped| (dropped..calls.len()).any(|index| is_rename(calls[index]) && !succeeds(index));
        let Self::DropWithPurge = self;
        let mut marked = Vec::<TableName>::new();
        let mut steps = Vec::new();
        for (index, call) in calls.iter().enumerate().filter(|(index, _)| succeeds(*index)) {
            let named = TableName::in_fields(&call.args);
            if let Some(table) = table_sent(&call.args) {
                marked.retain(|name| Some(name) != named.as_ref());
                marked.extend(TableName::in_fields(table).filter(|_| table.is_on("external.table.purge")));
            } else if drops_data(call) {
                let is_hit = |name: &TableName| match &named {
                    Some(named) => named == name,
                    None => call.mentions(|text| catalog_and_database(text).1.eq_ignore_ascii_case(&name.database)),
                };
                steps.extend(marked.iter().any(is_hit).then_some(index));
                marked.retain(|name| call.method.name.contains("partition") || !is_hit(name));
            }
        }
        if steps.first().is_some_and(|first| is_shown_after(*first)) { Vec::new() } else { steps }
    }
}

/// It fails if a folder that a drop has kept is in its way.
fn is_rename(call: &Call) -> bool {
    TableName::rename_in(&call.args).is_some() || call.method.name.starts_with("rename_partition")
}

fn drops_data(call: &Call) -> bool {
    let deletes = |value: &Data| value.as_record().is_some_and(|fields| fields.get("deleteData") == Some(&true.into()));
    call.method.name.starts_with("drop_") && Data::from(&call.args).any(&mut |value| deletes(value))
}
