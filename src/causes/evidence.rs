//! `rules/evidence.yaml`: what real servers answered at the steps of the shipped suites where they disagree.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::Scene;
use crate::judge::{Contrast, Difference};
use crate::yaml::shipped_rules;

/// By step. Parsed only if a hint fits, since it is large.
static EVIDENCE: LazyLock<HashMap<String, StepEvidence>> = LazyLock::new(|| shipped_rules!("evidence.yaml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepEvidence {
    call: String,
    /// By path, and then by the pin of an answer: the releases that gave it.
    at: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

/// The releases that gave the actual side at this very place, provided that some release gave the expected one.
pub(super) fn releases_seen(scene: &Scene<'_>, difference: &Difference, contrast: &Contrast) -> &'static [String] {
    let seen = || {
        let step = EVIDENCE.get(&scene.step.to_string()).filter(|step| step.call == scene.call.method.name)?;
        let answers = step.at.get(difference.path.as_deref().unwrap_or_default())?;
        answers.get(&contrast.expected.pin())?;
        answers.get(&contrast.actual.pin())
    };
    seen().map_or(&[], Vec::as_slice)
}
