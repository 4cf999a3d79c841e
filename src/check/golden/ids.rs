//! Server-issued ids become labels such as `<id txn 1>`: the same id, the same label.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::protocol::idl::Data;

/// A label that still holds the server's number. It sorts as that number does.
pub(super) fn provisional(space: &str, id: i64) -> String {
    format!("<id {space} #{id:020}>")
}

/// The counter of a label, and whether the label is provisional.
fn parse(text: &str) -> Option<(&str, bool)> {
    let (space, number) = text.strip_prefix("<id ")?.strip_suffix('>')?.rsplit_once(' ')?;
    Some((space, number.starts_with('#')))
}

#[derive(Debug, Default)]
pub(super) struct Labels {
    by_provisional: FxHashMap<String, String>,
    taken: FxHashSet<String>,
    counts: FxHashMap<String, usize>,
}

impl Labels {
    /// Gives each new id in `data` the next label that `expected` brings up. Plain counting would
    /// shift every later label once the target failed to show one id.
    pub fn settle(&mut self, data: &mut Data, expected: Option<&Data>) {
        let mut offered = FxHashMap::<String, VecDeque<String>>::default();
        let mut seen = FxHashSet::default();
        if let Some(expected) = expected {
            expected.any(&mut |value| {
                if let Some((label, (space, _))) = value.as_text().and_then(|text| Some((text, parse(text)?)))
                    && !self.taken.contains(label)
                    && seen.insert(label.to_owned())
                {
                    offered.entry(space.into()).or_default().push_back(label.into());
                }
                false
            });
        }
        self.relabel(data, &mut offered, if expected.is_some() { "other " } else { "" });
    }

    fn relabel(&mut self, data: &mut Data, offered: &mut FxHashMap<String, VecDeque<String>>, mark: &str) {
        let Some((text, (space, true))) = data.as_text().and_then(|text| Some((text, parse(text)?))) else {
            data.for_each_child_mut(|child| self.relabel(child, offered, mark));
            return data.sort_members();
        };
        let label = self.by_provisional.entry(text.into()).or_insert_with(|| {
            let label = offered.get_mut(space).and_then(VecDeque::pop_front).unwrap_or_else(|| {
                let count = self.counts.entry(space.into()).or_default();
                *count += 1;
                format!("<id {mark}{space} {count}>")
            });
            self.taken.insert(label.clone());
            label
        });
        *data = label.as_str().into();
    }
}
