use serde::{Deserialize, Serialize};

use super::Side;

/// In rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// No client can feel it.
    Note,
    /// The call succeeds with another answer.
    Drift,
    /// The client fails, or takes another path.
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    UnknownMethod,
    /// A protocol error, an internal error, a stub, or a closed connection.
    Rejected,
    Unreadable,
    /// Success against an exception, or another exception.
    Outcome,
    Value,
    /// The target lacks an object or a partition of the baseline.
    Missing,
    /// The target has an object or a partition that the baseline lacks.
    Extra,
    Added,
    /// A lost or changed value that a rule lists as harmless.
    Harmless,
    Wording,
    Order,
    Improved,
    Fallback,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Drift => "drift",
            Self::Break => "break",
        }
    }
}

impl Kind {
    pub fn severity(self) -> Severity {
        match self {
            Self::UnknownMethod | Self::Rejected | Self::Unreadable | Self::Outcome | Self::Missing => Severity::Break,
            Self::Value | Self::Extra => Severity::Drift,
            Self::Added | Self::Harmless | Self::Wording | Self::Order | Self::Improved | Self::Fallback => {
                Severity::Note
            }
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::UnknownMethod => "unknown-method",
            Self::Rejected => "rejected",
            Self::Unreadable => "unreadable",
            Self::Outcome => "outcome",
            Self::Value => "value",
            Self::Missing => "missing",
            Self::Extra => "extra",
            Self::Added => "added",
            Self::Harmless => "harmless",
            Self::Wording => "wording",
            Self::Order => "order",
            Self::Improved => "improved",
            Self::Fallback => "fallback",
        }
    }

    /// Names a finding, the same in every run.
    pub fn finding_id(self, client: &str, method: &str, path: Option<&str>) -> String {
        let path = path.map(|path| format!(":{path}")).unwrap_or_default();
        format!("{client}:{method}:{}{path}", self.name())
    }
}

/// One way in which one reply departs from the expected one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub kind: Kind,
    /// `None` for the reply as a whole.
    pub path: Option<String>,
    /// A path runs through every row of a listing, and each row may differ in a way of its own. Never empty.
    pub contrasts: Vec<Contrast>,
}

/// What the two servers gave for one value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub expected: Side,
    pub actual: Side,
    /// How many values in a row differ in just this way.
    pub count: usize,
}

impl Difference {
    pub fn new(kind: Kind, path: &str, expected: Side, actual: Side) -> Self {
        let path = (!path.is_empty()).then(|| path.into());
        Self { kind, path, contrasts: vec![Contrast { expected, actual, count: 1 }] }
    }

    pub(super) fn add(&mut self, expected: Side, actual: Side) {
        match self.contrasts.last_mut() {
            Some(last) if last.expected == expected && last.actual == actual => last.count += 1,
            _ => self.contrasts.push(Contrast { expected, actual, count: 1 }),
        }
    }

    /// How many values differ.
    pub fn count(&self) -> usize {
        self.contrasts.iter().map(|contrast| contrast.count).sum()
    }

    /// The end of its path, which is the same through whichever method the value is read.
    pub fn field(&self) -> &str {
        last_field(self.path.as_deref().unwrap_or_default())
    }

    pub fn is_note(&self) -> bool {
        self.kind.severity() == Severity::Note
    }

    pub fn finding_id(&self, client: &str, method: &str) -> String {
        self.kind.finding_id(client, method, self.path.as_deref())
    }
}

/// `parameters[a.b]` of `table.parameters[a.b]`.
pub fn last_field(path: &str) -> &str {
    let key = path.match_indices('[').find(|(at, _)| !path[at + 1..].starts_with(']'));
    let start = path[..key.map_or(path.len(), |(at, _)| at)].rfind('.').map_or(0, |dot| dot + 1);
    path[start..].trim_start_matches("[]")
}
