//! Says where the set-up of a table falls short of what was there.

use super::MOST_NAMES;
use super::found::Table;
use crate::protocol::idl::Reply;

/// What the set-up lacks because the recorder could not read it.
pub fn unread(table: &Table) -> Option<String> {
    let consequence = match (table.itself.record(), &table.refusal) {
        _ if table.itself.is_absent() => return None,
        (Some(_), None) => return None,
        (Some(_), Some(_)) => "a replay may lack partitions or statistics that the job's own replies did not show",
        (None, _) => "no reply showed the table, so a replay lacks it",
    };
    let why = match &table.refusal {
        Some((method, Reply::Closed)) => format!("the recorder's {method} got no answer"),
        Some((method, reply)) => format!("the server refused the recorder's {method} ({reply})"),
        None => "the recorder did not read it".into(),
    };
    Some(format!("{why}; {consequence}"))
}

/// What a partitioned table lacks if `rebuilt` of its partitions are in the set-up.
pub fn cut(table: &Table, rebuilt: usize) -> Option<String> {
    if table.refusal.is_some() {
        return None;
    }
    let total = match table.listed {
        None => return Some(format!("only partitions that the job saw are rebuilt ({rebuilt})")),
        Some(MOST_NAMES..) => format!("{MOST_NAMES} or more"),
        Some(listed) if listed > rebuilt => listed.to_string(),
        Some(_) => return None,
    };
    Some(format!(
        "{rebuilt} of its {total} partitions are rebuilt, those nearest to the job's; --max-partitions sets the limit"
    ))
}
