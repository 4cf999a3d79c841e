//! The result of a run. What is serialised here is part of the JSON report, whose fields are a promise.

use std::time::SystemTime;

use serde::Serialize;

use super::catalog_summary::CatalogSummary;
use super::changes::Changes;
use super::finding::Finding;
use super::hit::client_name;
use super::plan::Plan;
use super::skip::{ScenarioStatus, Skip};
use super::waivers::Waiver;
use super::warning::Warning;
use super::yardstick::Flaw;
use crate::check::judge::Severity;
use crate::check::scenario::{Client, StepId};
use crate::check::transcript::Stop;
use crate::protocol::idl::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Compatible,
    Incompatible,
    Inconclusive,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Compatible => "compatible",
            Self::Incompatible => "incompatible",
            Self::Inconclusive => "inconclusive",
        }
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    pub started: SystemTime,
    /// One for each replica.
    pub targets: Vec<String>,
    pub baseline: Option<String>,
    /// Those that the target can be. None if that is not known.
    pub releases: Vec<&'static str>,
    pub baseline_releases: Vec<&'static str>,
    /// The target's unusual settings.
    pub settings: std::collections::BTreeMap<String, String>,
    /// The lowest severity that fails the run.
    pub fail_on: Severity,
    /// Set if the verdict is inconclusive.
    pub no_verdict: Option<NoVerdict>,
    /// Engines first.
    pub clients: Vec<ClientSummary>,
    /// The worst effect first.
    pub findings: Vec<Finding>,
    /// What showed once and did not come back. It does not count against the target.
    pub intermittent: Vec<Finding>,
    /// What to do about the findings.
    pub plan: Plan,
    /// The words of the command line that the plan's `compat fix` has to repeat.
    pub fix_arguments: Vec<String>,
    /// That of the target, if the user had to state it. The plan's commands then do so too.
    pub stated_release: Option<&'static str>,
    pub skipped: Vec<Skipped>,
    /// Each fails the run.
    pub waiver_errors: Vec<WaiverError>,
    pub warnings: Vec<Warning>,
    /// Only with a baseline. The worst ratio first.
    pub latency: Vec<Latency>,
    pub scenarios: Vec<ScenarioSummary>,
    /// Only for a scan.
    pub catalog: Option<CatalogSummary>,
    /// Only for `compat fix`.
    pub changes: Option<Changes>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoVerdict {
    Stopped(Stop),
    /// One for each scenario whose yardstick proves nothing.
    Unsound(Vec<Flaw>),
    /// The baseline ended these steps differently from one play to the next.
    Unsteady(Vec<StepId>),
    /// This many steps were not judged, for this reason among others, and nobody chose that.
    UncheckedSteps(usize, Skip),
    /// No step of these clients was judged.
    NothingJudged(Vec<Name>),
    /// A scan could not judge this many objects, and no waiver accepts that.
    UncheckedObjects(usize),
    /// A forecast found nothing, but knows nothing of the line of this release.
    UnknownRelease(Name),
}

#[derive(Debug)]
pub enum WaiverError {
    Expired(Waiver),
    MatchesNothing(Waiver),
}

#[derive(Debug, Serialize)]
pub struct ClientSummary {
    #[serde(serialize_with = "client_name")]
    pub client: Client,
    pub verdict: Verdict,
    /// The sum of the next three.
    pub steps: usize,
    pub passed: usize,
    /// With a break or drift, waived or not.
    pub failed: usize,
    pub blocked: usize,
    pub not_applicable: usize,
    pub left_out: usize,
    /// Not judged, although nobody chose that.
    pub unchecked: usize,
}

/// Steps that were not judged, for one reason.
#[derive(Debug)]
pub struct Skipped {
    pub skip: Skip,
    pub scenarios: Vec<String>,
    pub steps: usize,
}

/// Medians, in milliseconds.
#[derive(Debug, Serialize)]
pub struct Latency {
    pub method: Name,
    pub calls: usize,
    pub baseline_ms: f64,
    pub target_ms: f64,
}

impl Latency {
    /// How many times as long the target takes.
    pub fn ratio(&self) -> f64 {
        self.target_ms / self.baseline_ms.max(0.001)
    }
}

#[derive(Debug, Serialize)]
pub struct ScenarioSummary {
    pub id: String,
    pub client: Name,
    pub target: String,
    pub file: String,
    pub status: ScenarioStatus,
    pub steps: usize,
    /// Spent waiting for the target's replies.
    pub seconds: f64,
    /// The methods that were judged, sorted.
    #[serde(skip)]
    pub methods: Vec<Name>,
}
