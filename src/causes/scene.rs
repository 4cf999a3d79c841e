//! What a sign gets to see.

use crate::check::judge::{Contrast, Difference};
use crate::check::scenario::{Call, Step};
use crate::check::transcript::Profile;
use crate::hive::names::tables_named;

/// Where a difference was met.
pub struct Scene<'a> {
    /// The steps of the scenario before this call.
    pub earlier: &'a [Step],
    pub call: &'a Call,
    /// All those of the reply.
    pub differences: &'a [Difference],
    /// That gave the actual side.
    pub server: &'a Profile,
}

/// One pair of values in a scene.
#[derive(Clone, Copy)]
pub(super) struct Clue<'a> {
    pub scene: &'a Scene<'a>,
    pub call: &'a Call,
    pub path: &'a str,
    pub contrast: &'a Contrast,
}

impl<'a> Scene<'a> {
    /// From the scenario's first call to this one.
    pub(super) fn calls(&self) -> impl DoubleEndedIterator<Item = &'a Call> + use<'a> {
        self.earlier.iter().map(|step| &step.call).chain([self.call])
    }

    /// From this call backwards, without those about other tables. It follows a table through its renames.
    pub(super) fn calls_on_table(&self) -> impl Iterator<Item = &'a Call> + use<'a> {
        let mut names = tables_named(&self.call.args);
        self.calls().rev().filter(move |call| {
            let named = tables_named(&call.args);
            let is_shared = named.iter().any(|one| names.iter().any(|name| name.eq_ignore_ascii_case(one)));
            let is_about_it = is_shared || named.is_empty() || names.is_empty();
            names.extend(named.into_iter().filter(|name| is_shared && !names.contains(name)).collect::<Vec<_>>());
            is_about_it
        })
    }
}
