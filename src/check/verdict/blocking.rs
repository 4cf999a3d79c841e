//! Tells which steps only differ because an earlier write went another way.

use std::collections::HashMap;

use crate::check::judge::builds_on;
use crate::check::scenario::{Call, Class, Family, Step, variables_in};
use crate::hive::catalog_and_database;
use crate::hive::names::tables_named;
use crate::protocol::idl::{Data, Reply};

/// Follows one scenario. A cause is the index of the step at which things first went wrong.
#[derive(Debug, Default)]
pub(super) struct Blocker {
    /// By the name of the table, or else of the database or other object, in lower case.
    by_subject: HashMap<String, Causes>,
    of_tables: Causes,
    of_objects: Causes,
    unnamed: Causes,
    lost: HashMap<String, usize>,
}

/// The first cause in each family of writes.
#[derive(Debug, Default)]
struct Causes(Vec<(Family, usize)>);

impl Causes {
    fn add(&mut self, family: Family, cause: usize) {
        if self.0.iter().all(|known| known.0 != family) {
            self.0.push((family, cause));
        }
    }

    /// The first that `family` builds on.
    fn reaching(&self, family: Family) -> Option<usize> {
        self.0.iter().find(|known| builds_on(family, known.0)).map(|known| known.1)
    }
}

/// What a write changes, in lower case: its tables, or else its databases or other objects.
pub(super) fn subjects_of(call: &Call) -> Vec<String> {
    let mut names = tables_named(&call.args);
    if names.is_empty() {
        names.extend(call.args.select(&call.rule().names).into_iter().filter_map(Data::as_text));
    }
    names.into_iter().map(|name| catalog_and_database(name).1.to_lowercase()).collect()
}

impl Blocker {
    /// Notes that `call` did not end as in the golden, so the server's state may not be the golden's.
    pub fn diverged(&mut self, call: &Call, cause: usize) {
        let rule = call.rule();
        if rule.class == Class::Read {
            return;
        }
        let subjects = subjects_of(call);
        let kind = if !tables_named(&call.args).is_empty() {
            &mut self.of_tables
        } else if !subjects.is_empty() {
            &mut self.of_objects
        } else {
            &mut self.unnamed
        };
        kind.add(rule.family, cause);
        for subject in subjects {
            self.by_subject.entry(subject).or_default().add(rule.family, cause);
        }
    }

    /// Notes whether `variable` got its value (`None`), or why not.
    pub fn kept(&mut self, variable: &str, lost_by: Option<usize>) {
        match lost_by {
            Some(cause) => self.lost.insert(variable.into(), cause),
            None => self.lost.remove(variable),
        };
    }

    /// The first cause that `step` depends on. A step depends on a write for certain if its
    /// arguments name the same subject. Weaker signs count only where its replies differ,
    /// which are then given as `differing`.
    pub fn cause(&self, step: &Step, differing: &[&Reply]) -> Option<usize> {
        if self.lost.is_empty() && self.by_subject.is_empty() && self.unnamed.0.is_empty() {
            return None;
        }
        let rule = step.call.rule();
        let mut causes = Vec::new();
        let mut look_up = |text: &str| {
            let lower = text.to_lowercase();
            let names = lower.split(['.', '#', ':']).chain([lower.as_str()]);
            causes.extend(names.filter_map(|name| self.by_subject.get(name)?.reaching(rule.family)));
            causes.extend(variables_in(text).filter_map(|name| self.lost.get(name)));
            false
        };
        step.call.mentions(&mut look_up);
        if !differing.is_empty() {
            for value in differing.iter().filter_map(|reply| reply.value()) {
                value.any(&mut |value| value.as_text().is_some_and(&mut look_up));
            }
            // Whether a database or catalog can be dropped depends on all that it holds.
            let held: &[_] = match rule.family {
                Family::Catalogs if rule.class != Class::Read => &[&self.of_tables, &self.of_objects],
                Family::Databases if rule.class != Class::Read => &[&self.of_tables],
                _ => &[],
            };
            causes.extend(held.iter().chain([&&self.unnamed]).filter_map(|causes| causes.reaching(rule.family)));
        }
        causes.into_iter().min()
    }
}
