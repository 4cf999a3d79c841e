//! Hive 4 can keep managed tables under a root of their own. A table that changes root is a
//! difference. A site that has more roots than the golden's, or fewer, is not.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::scenario::Scenario;
use crate::protocol::idl::{Data, Path, Record};

const WAREHOUSE: &str = "${warehouse}";
const MANAGED: &str = "${warehouse.managed}";

/// What is known of the roots of the server that gave a golden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Roots {
    /// A file of format 1, in which `${warehouse}` stands for either root.
    #[default]
    Unknown,
    /// A shipped golden. Its server had one root, and stands for any site of its release.
    Shipped,
    One,
    Two,
}

impl Roots {
    /// A scenario that names the managed root in an `expect` tells the two apart, whatever its golden does.
    pub(super) fn of(scenario: &Scenario, of_golden: Self) -> Self {
        let mut expected = scenario.steps.iter().filter_map(|step| step.expect.as_ref()?.value());
        if expected.any(|value| has_text(value, MANAGED)) { Self::Two } else { of_golden }
    }

    /// Whether `table` may lie under the managed root where the golden has `${warehouse}`.
    fn excuses(self, table: &Record) -> bool {
        let transactional = table.get("parameters").and_then(|all| all.entry("transactional")?.as_text());
        match self {
            Self::Unknown => table.text("tableType") != Some("EXTERNAL_TABLE"),
            Self::Shipped => {
                transactional.is_some_and(|value| value.eq_ignore_ascii_case("true"))
                    || table.text("tableType") == Some("MATERIALIZED_VIEW")
            }
            Self::One | Self::Two => false,
        }
    }
}

pub(super) fn as_one_root(text: &str) -> String {
    text.replace(MANAGED, WAREHOUSE)
}

pub(super) fn names_a_root(data: &Data) -> bool {
    has_text(data, WAREHOUSE) || has_text(data, MANAGED)
}

fn has_text(data: &Data, part: &str) -> bool {
    data.any(&mut |value| value.as_text().is_some_and(|text| text.contains(part)))
}

/// Spells the roots in the replies of one play as its golden does, where they mean the same.
pub(super) struct RootMatcher {
    golden: Roots,
    server: Roots,
    /// Each table folder seen under the managed root, and whether the golden excuses it.
    folders: FxHashMap<String, bool>,
}

impl RootMatcher {
    pub fn new(golden: Roots, server: Roots) -> Self {
        Self { golden, server, folders: FxHashMap::default() }
    }

    pub fn respell(&mut self, data: &mut Data, expected: Option<&Data>) {
        match (self.server, self.golden, expected) {
            (Roots::One, Roots::Two, Some(expected)) => split_as_in(expected, data),
            (Roots::Two, Roots::Unknown | Roots::Shipped | Roots::One, _) => self.merge(data),
            _ => {}
        }
    }

    fn merge(&mut self, data: &mut Data) {
        data.any(&mut |value| {
            if let Some(table) = value.as_record().filter(|record| record.has("tableType"))
                && let Some(folder) = table.record("sd").and_then(|sd| sd.text("location"))
                && folder.starts_with(MANAGED)
            {
                // A table that is made external later stays where it is.
                *self.folders.entry(folder.into()).or_default() |= self.golden.excuses(table);
            }
            false
        });
        respell_texts(data, &mut |text| (text.contains(MANAGED) && self.is_excused(text)).then(|| as_one_root(text)));
    }

    fn is_excused(&self, location: &str) -> bool {
        if self.golden == Roots::One {
            return location == MANAGED;
        }
        let mut folders = std::iter::successors(Some(location), |inner| Some(inner.rsplit_once('/')?.0));
        folders.find_map(|folder| self.folders.get(folder).copied()).unwrap_or(true)
    }
}

/// On a server with one root, that root is the managed one too.
fn split_as_in(expected: &Data, data: &mut Data) {
    let mut texts = FxHashSet::default();
    expected.walk(&Path::Root, &mut |path, value| {
        if let Some(text) = value.as_text().filter(|text| text.contains(MANAGED)) {
            texts.insert((path.to_string(), text));
        }
    });
    if texts.is_empty() {
        return;
    }
    data.walk_mut(&Path::Root, &mut |path, value| {
        if let Some(text) = value.as_text().filter(|text| text.contains(WAREHOUSE)) {
            let managed = text.replace(WAREHOUSE, MANAGED);
            if texts.contains(&(path.to_string(), managed.as_str())) {
                *value = managed.into();
            }
        }
    });
}

/// Replaces each text for which `spelling` has another.
pub(super) fn respell_texts(data: &mut Data, spelling: &mut impl FnMut(&str) -> Option<String>) {
    if let Some(other) = data.as_text().and_then(&mut *spelling) {
        *data = other.into();
    }
    data.for_each_child_mut(|child| respell_texts(child, spelling));
    data.sort_members();
}
