//! What became of each scenario on each target, before it is summed up.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::play::{JudgedStep, Standing};
use super::skip::Skip;
use super::warning::Warning;
use super::yardstick::{Case, Flaw};
use crate::check::golden::Golden;
use crate::check::transcript::Stop;
use crate::protocol::idl::RELEASES;

/// What happened on one target.
#[derive(Debug)]
pub struct Run {
    pub target: String,
    /// Those that the target can be.
    pub releases: Vec<&'static str>,
    pub baseline_releases: Vec<&'static str>,
    pub is_reference: bool,
    pub settings: BTreeMap<String, String>,
    /// One for each case, in their order.
    pub scenarios: Vec<ScenarioResult>,
    pub stop: Option<Stop>,
    pub warnings: Vec<Warning>,
}

impl Run {
    /// A run that has not begun.
    pub fn new(target: &str, cases: &[Arc<Case>]) -> Self {
        let unfinished = |case: &Arc<Case>| ScenarioResult { case: case.clone(), status: Status::Unfinished };
        Self {
            target: target.into(),
            releases: RELEASES.into(),
            baseline_releases: Vec::new(),
            is_reference: false,
            settings: BTreeMap::new(),
            scenarios: cases.iter().map(unfinished).collect(),
            stop: None,
            warnings: Vec::new(),
        }
    }
}

#[derive(Debug)]
pub struct ScenarioResult {
    pub case: Arc<Case>,
    pub status: Status,
}

impl ScenarioResult {
    pub fn steps(&self) -> &[JudgedStep] {
        if let Status::Judged(steps) = &self.status { steps } else { &[] }
    }

    /// Counts as left out what `--allow-unchecked` accepts.
    pub fn allow_unchecked(&mut self) {
        let allow = |skip: &mut Skip| {
            if skip.may_be_allowed() {
                *skip = Skip::Allowed(skip.clone().into());
            }
        };
        match &mut self.status {
            Status::Skipped(skip) => allow(skip),
            Status::Judged(steps) => {
                for step in steps {
                    if let Standing::Skipped(skip) = &mut step.standing {
                        allow(skip);
                    }
                }
            }
            _ => {}
        }
    }
}

#[derive(Debug)]
pub enum Status {
    /// Without the steps that were not sent.
    Judged(Vec<JudgedStep>),
    Taken(Golden),
    Skipped(Skip),
    /// What it would be judged by proves nothing.
    Unsound(Box<Flaw>),
    /// The run stopped first.
    Unfinished,
}
