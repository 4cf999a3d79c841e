//! Compares what two servers did with the folders of a scenario.

use std::collections::BTreeSet;

use super::{Difference, Kind, Side};
use crate::check::golden::{Fate, FolderChanges};
use crate::check::scenario::{Scenario, Variable};

/// The path of each such difference.
pub const FILES: &str = "files";

/// Follows one scenario. It judges only the folders that hold a marker on both servers, so that
/// a folder which has gone another way is reported once.
pub struct FolderJudge {
    expected: BTreeSet<String>,
    actual: BTreeSet<String>,
}

impl FolderJudge {
    /// The folders of the databases that the run creates have their markers from the start.
    pub fn new(scenario: &Scenario) -> Self {
        let folder = |number| format!("{}.db", Variable::Database { number, upper: false });
        let given: BTreeSet<_> = scenario.given_databases().into_iter().map(folder).collect();
        Self { expected: given.clone(), actual: given }
    }

    pub fn step(&mut self, expected: &FolderChanges, actual: &FolderChanges) -> Vec<Difference> {
        let mut differences = Vec::<Difference>::new();
        let changed: BTreeSet<_> = expected.left().chain(actual.left()).collect();
        for folder in changed.into_iter().filter(|it| self.expected.contains(*it) && self.actual.contains(*it)) {
            let fates = [expected, actual].map(|changes| changes.fate_of(folder));
            let kind = match &fates {
                [one, other] if one == other => continue,
                [_, Fate::Deleted] => Kind::Missing,
                [Fate::Deleted, _] => Kind::Extra,
                _ => Kind::Value,
            };
            let [expected, actual] = fates.map(|fate| Side::Folder(folder.clone(), fate));
            match differences.iter_mut().find(|known| known.kind == kind) {
                Some(known) => known.add(expected, actual),
                None => differences.push(Difference::new(kind, FILES, expected, actual)),
            }
        }
        follow(&mut self.expected, expected);
        follow(&mut self.actual, actual);
        differences
    }
}

fn follow(marked: &mut BTreeSet<String>, changes: &FolderChanges) {
    for folder in changes.left() {
        marked.remove(folder);
    }
    marked.extend(changes.moved.values().chain(&changes.marked).cloned());
}
