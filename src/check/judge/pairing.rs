//! Decides which element of one collection stands for which of another.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use super::rules::RULES;
use crate::protocol::idl::Data;

/// Positions in the expected and the actual collection. No position is used twice.
pub(super) struct Pairing {
    /// In the order of the expected collection.
    pub pairs: Vec<(usize, usize)>,
    pub missing: Vec<usize>,
    pub extra: Vec<usize>,
}

impl Pairing {
    pub fn new(expected: usize, actual: usize) -> Self {
        Self { pairs: Vec::new(), missing: (0..expected).collect(), extra: (0..actual).collect() }
    }

    /// Pairs what is still unpaired and has the same key, first with first.
    pub fn by<K: Hash + Eq>(
        mut self,
        expected: impl Fn(usize) -> Option<K>,
        actual: impl Fn(usize) -> Option<K>,
    ) -> Self {
        if self.missing.is_empty() || self.extra.is_empty() {
            return self;
        }
        let mut waiting = HashMap::<K, VecDeque<usize>>::new();
        let mut unpaired = Vec::new();
        for index in self.extra {
            match actual(index) {
                Some(key) => waiting.entry(key).or_default().push_back(index),
                None => unpaired.push(index),
            }
        }
        self.missing.retain(|index| {
            let partner = expected(*index).and_then(|key| waiting.get_mut(&key)?.pop_front());
            if let Some(partner) = partner {
                self.pairs.push((*index, partner));
            }
            partner.is_none()
        });
        unpaired.extend(waiting.into_values().flatten());
        unpaired.sort_unstable();
        self.pairs.sort_unstable();
        Self { extra: unpaired, ..self }
    }

    pub fn keeps_order(&self) -> bool {
        self.pairs.is_sorted_by_key(|pair| pair.1)
    }
}

/// What tells a struct from its neighbours in a list; a value of any other type is its own identity.
pub(super) fn identity(data: &Data) -> Vec<&Data> {
    match data.as_record() {
        Some(record) => RULES.identity.fields.iter().filter_map(|name| record.get(name)).collect(),
        None => vec![data],
    }
}
