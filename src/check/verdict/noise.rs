//! A live baseline changes while it is read. The target must have what two plays of it agree on.

use std::collections::{HashMap, HashSet};

use super::found::Found;
use super::play::{JudgedStep, Play, Standing};
use super::skip::Skip;
use crate::check::judge::{Contrast, Kind, Side};
use crate::protocol::idl::Data;

impl Play {
    /// Whether a second play of the baseline could explain any of what was found.
    pub fn may_be_noise(&self) -> bool {
        let mut found = self.steps.iter().flat_map(|step| &step.found);
        found.any(Found::needs_confirming)
    }

    /// For a real object, which has no volatile values: a step that only noise made differ is to be played again.
    pub fn doubt_noise(&mut self, again: &Self) {
        let had_failed: Vec<_> = self.steps.iter().map(JudgedStep::has_failed).collect();
        self.remove_noise(again);
        for (step, had_failed) in self.steps.iter_mut().zip(had_failed) {
            if had_failed && !step.has_failed() {
                step.standing = Standing::Skipped(Skip::UnsteadyBaseline);
            }
        }
    }

    /// `again` is a second play of the baseline, judged by the same first one.
    pub fn remove_noise(&mut self, again: &Self) {
        let again: HashMap<_, _> = again.steps.iter().map(|step| (step.index, step)).collect();
        for step in &mut self.steps {
            if let Some(again) = again.get(&step.index) {
                remove_from_step(step, again);
            }
        }
    }
}

fn remove_from_step(step: &mut JudgedStep, again: &JudgedStep) {
    if step.standing != Standing::Compared || !step.has_failed() {
        return;
    }
    let ends_differently = |found: &Found| {
        matches!(found.difference.kind, Kind::Improved)
            || !(found.difference.is_note() || found.difference.kind == Kind::Value)
    };
    if again.standing != Standing::Compared || again.found.iter().any(ends_differently) {
        step.standing = Standing::Skipped(Skip::UnsteadyBaseline);
        step.found.clear();
        return;
    }
    for found in step.found.iter_mut().filter(|found| found.difference.kind == Kind::Value) {
        let at_same_path = again
            .found
            .iter()
            .filter(|other| other.difference.path == found.difference.path && other.reader() == found.reader());
        let changes: Vec<_> = at_same_path.flat_map(|other| &other.difference.contrasts).collect();
        let changed_values: HashMap<_, _> =
            changes.iter().map(|change| (change.expected.pin(), &change.actual)).collect();
        found.difference.contrasts.retain_mut(|contrast| match changed_values.get(&contrast.expected.pin()) {
            None => true,
            Some(_) if contrast.expected.own_rows().is_some() => has_steady_rows(contrast, &changes),
            // Both plays had a value here, so the target needs one too.
            Some(second) => contrast.actual == Side::Unset && **second != Side::Unset,
        });
    }
    step.found.retain(|found| !found.difference.contrasts.is_empty());
}

/// Takes the rows that came or went on the baseline out of `contrast`. Returns whether any row still differs.
fn has_steady_rows(contrast: &mut Contrast, changes: &[&Contrast]) -> bool {
    let gone: HashSet<&Data> = changes.iter().filter_map(|change| change.expected.own_rows()).flatten().collect();
    let new: HashSet<&Data> = changes.iter().filter_map(|change| change.actual.own_rows()).flatten().collect();
    // Where rows both come and go, some will have done so between the two plays.
    let has_turnover = !gone.is_empty() && !new.is_empty();
    let (Side::Rows { only_here: lacking, .. }, Side::Rows { only_here: extra, .. }) =
        (&mut contrast.expected, &mut contrast.actual)
    else {
        return true;
    };
    lacking.retain(|row| !gone.contains(row));
    extra.retain(|row| !has_turnover && !new.contains(row));
    !lacking.is_empty() || !extra.is_empty()
}
