use serde::Serialize;

use crate::check::scenario::{Class, Requirement, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScenarioStatus {
    Passed,
    Failed,
    /// By a flag, or by the lack of one.
    LeftOut,
    NotApplicable,
    /// Not judged, although nobody chose that.
    Unchecked,
    Unfinished,
}

/// Why steps were not judged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    ReadOnly,
    NeedsDisposable,
    /// They build on set-up that failed, and `--allow-failed-setup` was given.
    FailedSetUpAllowed,
    /// They differ, or follow a step that does, in a way that a shorter scenario of the same run reports.
    ShownElsewhere,
    Unmet {
        server: String,
        requirement: Requirement,
    },
    /// The run's user lacks a right that only some scenarios need.
    Denied {
        server: String,
        method: &'static str,
    },
    /// They build on a call that the yardstick's release cannot serve, so no client relies on them.
    BeyondYardstick,
    /// They build on set-up that failed for no known reason.
    FailedSetUp,
    /// The baseline ended them differently from one play to the next.
    UnsteadyBaseline,
    /// The baseline failed them, or a write before them, and no golden tells the right answer.
    NoSoundAnswer,
    /// They carry Java objects of Hive 2 or 3, and were kept from this server.
    CouldCrash(String),
    /// Unchecked for this reason, and `--allow-unchecked` was given.
    Allowed(Box<Self>),
}

impl Skip {
    pub fn status(&self) -> ScenarioStatus {
        match self {
            Self::ReadOnly
            | Self::NeedsDisposable
            | Self::Allowed(_)
            | Self::FailedSetUpAllowed
            | Self::ShownElsewhere => ScenarioStatus::LeftOut,
            Self::Unmet { .. } | Self::BeyondYardstick => ScenarioStatus::NotApplicable,
            Self::FailedSetUp
            | Self::UnsteadyBaseline
            | Self::Denied { .. }
            | Self::NoSoundAnswer
            | Self::CouldCrash(_) => ScenarioStatus::Unchecked,
        }
    }

    /// Whether `--allow-unchecked` accepts it. The other reasons spoil a whole run.
    pub fn may_be_allowed(&self) -> bool {
        matches!(self, Self::Denied { .. } | Self::NoSoundAnswer | Self::CouldCrash(_))
    }

    /// Why these options keep `scenario` from running, if they do.
    pub fn by_options(scenario: &Scenario, read_only: bool, disposable: bool) -> Option<Self> {
        let sends = |class| scenario.calls().any(|call| call.class() >= class && !call.is_greeting());
        if read_only {
            let writes = sends(Class::Scratch) || !scenario.databases().is_empty();
            return writes.then_some(Self::ReadOnly);
        }
        (!disposable && sends(Class::ServerWide)).then_some(Self::NeedsDisposable)
    }

    /// Whether a server that lacks `requirement` is excused from the scenarios that need it.
    /// If not, they are played, and show what their clients would meet.
    pub fn excuses_target(requirement: Requirement, has_baseline: bool) -> bool {
        match requirement {
            // The calls could crash it.
            Requirement::BeforeHive4 => true,
            // A site chooses these, and only its own baseline tells what it has chosen.
            Requirement::Events | Requirement::Admin => !has_baseline,
            Requirement::Transactions => false,
        }
    }
}
