//! Hive before 4 finds the statistics of partitions by the name of their table, and does not change that name when
//! an external table is renamed. Hive 4 finds them again. That is a mended fault, and no finding.

use crate::commands::scan::reading::Reading;
use crate::commands::scan::reads::Topic;
use crate::hive::releases::generation;
use crate::protocol::idl::{Data, Reply};

/// Whether a target of these releases may find what a baseline of those had lost.
pub fn may_come_back(baseline: &[&str], target: &[&str]) -> bool {
    let is_old = |release: &&str| generation(release) < 4;
    baseline.iter().all(is_old) && !target.iter().any(is_old)
}

/// `target` without the statistics of the partitions that have none in `baseline`. `None` if it has no such.
pub fn without_regained(baseline: &Reading, target: &Reading) -> Option<Reading> {
    let mut without = None;
    for (position, (expected, actual)) in baseline.answers.iter().zip(&target.answers).enumerate() {
        if expected.question.read.topic == Topic::PartitionStatistics
            && let Some(known) = expected.value().and_then(Data::as_record).and_then(|result| result.get("partStats"))
            && let Some(result) = actual.value().and_then(Data::as_record)
            && let Some(Data::Map(given)) = result.get("partStats")
        {
            let is_known = |entry: &&(Data, Data)| entry.0.as_text().is_none_or(|name| known.entry(name).is_some());
            let kept: Vec<_> = given.iter().filter(is_known).cloned().collect();
            if kept.len() < given.len() {
                let result = result.clone().with("partStats", Data::map(kept));
                without.get_or_insert_with(|| target.clone()).answers[position].heard =
                    Ok(Reply::Success(Some(result.into())));
            }
        }
    }
    without
}
