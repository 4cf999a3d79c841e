//! What filters and specs should find, and when a baseline need not be asked for it.
//!
//! They are the dearest calls of a scan. A target is always asked. A baseline's answer only matters where it is
//! wrong, since it then excuses the target, so taking it to be right can lose no finding.

use std::cell::RefCell;
use std::collections::HashMap;

use super::partitions::{KeyType, Partitions, values_of};
use super::reading::{Answer, Question};
use super::reads::Topic;
use crate::protocol::idl::{Data, Reply};
use crate::record;

/// By the names of a table's keys, whether the server has rightly answered all that it was asked of such tables.
#[derive(Default)]
pub struct TrustedKeys(RefCell<HashMap<Vec<String>, bool>>);

/// `None` unless all keys are text. Hive casts the others, which fails or not with the plan of its database.
pub fn text_keys(partitions: &Partitions<'_>) -> Option<Vec<String>> {
    partitions.keys.iter().map(|key| (key.ty == KeyType::String).then(|| key.name.into())).collect()
}

impl TrustedKeys {
    pub fn has(&self, keys: &[String]) -> bool {
        self.0.borrow().get(keys) == Some(&true)
    }

    pub fn learn(&self, keys: Vec<String>, answers: &[Answer]) {
        let selections: Vec<_> = answers.iter().filter(|answer| answer.question.read.topic.selects()).collect();
        let is_right = |answer: &&Answer| answer.value().map(found_by) == Some(right_answer(&answer.question));
        let is_like = |answer: &&Answer| answer.question.read.topic == Topic::Like;
        let are_right = selections.iter().all(is_right);
        // Not every table has a value for LIKE, which is the kind that releases disagree on most.
        if !are_right || selections.iter().any(is_like) {
            *self.0.borrow_mut().entry(keys).or_insert(true) &= are_right;
        }
    }
}

pub fn answered_rightly(question: Question) -> Answer {
    Answer { heard: Ok(Reply::Success(Some(right_answer(&question)))), question }
}

/// What a sound server answers to a filter or a spec, in the form of `found_by`.
pub fn right_answer(question: &Question) -> Data {
    let row = |name: &String| match question.read.gives_names() {
        true => Data::from(name),
        false => record! { values: Data::list(values_of(name).iter().map(AsRef::<str>::as_ref)) }.into(),
    };
    let mut rows: Vec<_> = question.partitions.iter().map(row).collect();
    rows.sort_unstable();
    Data::list(rows)
}

/// Which partitions a filter or a spec has found, without what they hold.
pub fn found_by(rows: &Data) -> Data {
    let only_values = |row: &Data| match row.as_record().and_then(|partition| partition.get("values")) {
        Some(values) => record! { values: values }.into(),
        None => row.clone(),
    };
    let mut found: Vec<_> = rows.items().iter().map(only_values).collect();
    found.sort_unstable();
    Data::list(found)
}
