//! What is serialised here is part of the JSON report, whose fields are a promise.

use serde::{Serialize, Serializer};

use super::found::Rate;
use super::hit::{cause_id, client_name};
use super::object::Affected;
use crate::causes::{Cause, Effect};
use crate::check::judge::{Kind, Severity, Side};
use crate::check::scenario::{Client, StepId, brief};
use crate::protocol::idl::{Name, Record};

/// All that one client feels of one kind, at one path of one method.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub id: String,
    /// This and the other values that occurrences have too are those of the worst one that is not waived.
    pub severity: Severity,
    pub effect: Effect,
    pub kind: Kind,
    #[serde(serialize_with = "client_name")]
    pub client: Client,
    pub method: Name,
    pub path: Option<String>,
    pub expected: Side,
    pub actual: Side,
    pub steps: Vec<StepId>,
    /// Whether every occurrence is.
    pub waived: bool,
    #[serde(serialize_with = "cause_id")]
    pub cause: Option<&'static Cause>,
    #[serde(serialize_with = "cause_id")]
    pub resembles: Option<&'static Cause>,
    pub after_restoring: Option<Name>,
    pub intermittent: Option<Rate>,
    /// Steps that could not be judged because of it.
    pub blocked: usize,
    pub occurrences: Vec<Occurrence>,
    /// Only in a scan, where there is one occurrence as an example. Sorted, and empty if it hits nearly every table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objects: Option<Vec<Affected>>,
}

#[derive(Debug, Serialize)]
pub struct Occurrence {
    pub step: StepId,
    pub target: String,
    pub file: String,
    pub line: usize,
    pub operation: Option<String>,
    /// `None` for a note after its first example, since a harmless difference can be in every reply.
    #[serde(serialize_with = "one_line")]
    pub args: Option<Record>,
    /// The scenario's client, if the finding's client read after this step what that one had written.
    pub writer: Option<Name>,
    pub severity: Severity,
    pub effect: Effect,
    /// Of the first value that differs.
    pub expected: Side,
    pub actual: Side,
    /// How many values in the reply differ so.
    pub count: usize,
    /// What a waiver names in order to accept just these values.
    pub pin: String,
    /// The pins of both sides, for each value that differs in a way of its own. Notes have none.
    pub pairs: Vec<[String; 2]>,
    #[serde(serialize_with = "cause_id")]
    pub cause: Option<&'static Cause>,
    #[serde(serialize_with = "cause_id")]
    pub resembles: Option<&'static Cause>,
    pub after_restoring: Option<Name>,
    /// Set if it did not show in every play.
    pub intermittent: Option<Rate>,
    pub blocked: usize,
    /// The reason of the waiver that covers it.
    pub waiver: Option<String>,
    /// The last day of that waiver.
    pub waiver_expires: Option<String>,
    /// Whether that waiver comes with the reference metastore.
    #[serde(skip)]
    pub is_limit_of_reference: bool,
}

impl Finding {
    pub fn affected(&self) -> &[Affected] {
        self.objects.as_deref().unwrap_or_default()
    }

    pub fn fails(&self, fail_on: Severity) -> bool {
        self.occurrences.iter().any(|seen| seen.fails(fail_on))
    }
}

impl Occurrence {
    pub fn fails(&self, fail_on: Severity) -> bool {
        self.waiver.is_none() && self.severity >= fail_on
    }
}

fn one_line<S: Serializer>(args: &Option<Record>, serializer: S) -> Result<S::Ok, S::Error> {
    args.as_ref().map(|args| brief(&args.into())).unwrap_or_default().serialize(serializer)
}
