use super::waivers::Waiver;
use crate::causes::Cause;
use crate::check::judge::is_collision;
use crate::check::scenario::{Scenario, StepId};
use crate::check::transcript::{OutOfReach, Profile, Transcript};
use crate::protocol::idl::Name;
use crate::text::server_text::ServerText;

/// What the reader should know, though it changes no verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// Something odd about the run's options or files, as a sentence.
    Setting(String),
    /// The scenario was played again.
    Collision {
        scenario: String,
        method: Name,
        server: String,
    },
    /// These steps fail on the baseline and should not, so their goldens judged them.
    FailsOnBaseline {
        server: String,
        steps: Vec<StepId>,
    },
    /// These clients cannot create and read a table on the baseline, so their calls were not explored.
    UnfitForBaseline(Vec<Name>),
    /// A scan leaves out these clients, as the server lacks the methods with which they read.
    UnfitForScan {
        server: String,
        clients: Vec<Name>,
    },
    /// A scan leaves out these databases, which a run of compat holds a lease on.
    Scratch(Vec<String>),
    /// A forecast leaves out these causes, as today's release has them too.
    AlreadyMet {
        release: &'static str,
        causes: Vec<&'static Cause>,
    },
    /// Today's metastore reads these settings of `--hive-site`, and that of this release does not.
    SettingsIgnored {
        release: &'static str,
        names: Vec<String>,
    },
    /// It is no stock release that is known, and was judged as these.
    OddVersion {
        server: String,
        version: ServerText,
        releases: Vec<&'static str>,
    },
    /// No marker shows what this server does with files.
    FoldersOutOfReach {
        server: String,
        why: OutOfReach,
    },
    /// The goldens of these scenarios say nothing of their folders, or of what other clients read.
    GoldensSayLess(Vec<String>),
    /// So many objects lie outside the warehouse, and their twins inside it.
    TwinsInWarehouse(usize),
    /// Some work fails on the twins of so many objects before the upgrade, such as this `work` for this one.
    WorkFailsToday {
        objects: usize,
        example: String,
        work: String,
    },
    UnusedWaiver(Box<Waiver>),
    Leftover {
        server: String,
        what: String,
    },
}

impl Warning {
    pub fn about_version(server: &Profile) -> Option<Self> {
        let version = server.odd_version.clone()?;
        Some(Self::OddVersion { server: server.name.clone(), version, releases: server.releases.clone() })
    }
}

/// The first method that failed because of another call on the server.
pub fn collision_in(scenario: &Scenario, transcript: &Transcript) -> Option<Name> {
    let (index, exchange) = transcript.sent().find(|(_, exchange)| is_collision(&exchange.answer.reply))?;
    Some(exchange.answer.call(&scenario.steps[index]).method.name)
}
