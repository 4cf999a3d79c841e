//! Findings that a team has decided to live with.

use std::time::SystemTime;

use super::hit::Hit;
use crate::causes::Cause;
use crate::check::scenario::check_version;
use crate::protocol::idl::glob;
use crate::text::files::InputError;
use crate::text::yaml::{Document, Node, read_each};

/// Waives what fits all that it gives. `*` in a pattern is any text.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiver {
    /// A finding's id, `client:method:kind:path`, or a pattern.
    pub finding: Option<String>,
    /// A cause's id, or that of a former group of causes.
    pub cause: Option<String>,
    /// A scenario's id, or a pattern.
    pub scenario: Option<String>,
    /// `db`, `db.table`, or a pattern, in lower case. With it, the waiver holds only in a scan.
    pub object: Option<String>,
    /// The pins of the answers that it accepts. `None` accepts any.
    pub actual: Option<Vec<String>>,
    pub reason: String,
    pub expires: Option<Expiry>,
    /// Whether it comes with the reference metastore.
    pub is_of_reference: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expiry {
    /// The last day on which the waiver holds, in UTC.
    pub day: String,
    end: SystemTime,
}

impl Waiver {
    pub fn read(entry: Node<'_>) -> Result<Self, InputError> {
        let [actual, texts @ ..] =
            entry.given_fields(["actual", "finding", "cause", "scenario", "object", "reason", "expires"])?;
        let [finding, cause, scenario, object, reason, expires] = texts.map(|node| node.map(Node::string).transpose());
        let (finding, cause, scenario) = (finding?, cause?, scenario?);
        let object = object?.map(|pattern| pattern.trim().to_lowercase());
        if finding.is_none() && cause.is_none() && object.is_none() {
            return Err(entry.error("a waiver needs a \"finding\" or a \"cause\", or for compat scan an \"object\""));
        }
        if scenario.is_some() && object.is_some() {
            return Err(
                entry.error("\"scenario\" is for compat run and \"object\" for compat scan; write a waiver for each")
            );
        }
        if let Some(id) = cause.as_ref().filter(|id| Cause::covered_by(id).is_empty() && !Cause::is_retired(id)) {
            return Err(entry.unknown("cause", id, Cause::all().iter().map(|cause| cause.id.as_str())));
        }
        let Some(reason) = reason?.filter(|reason| !reason.trim().is_empty()) else {
            return Err(entry.error("a waiver needs a \"reason\": say why this is acceptable"));
        };
        let expiry = |day: String| match humantime::parse_rfc3339(&format!("{day}T23:59:59Z")) {
            Ok(end) => Ok(Expiry { day, end }),
            Err(_) => Err(entry.error(format!("\"{day}\" is not a date; write it as YYYY-MM-DD"))),
        };
        let expires = expires?.map(expiry).transpose()?;
        let unquoted =
            "expected the value as the report's \"to waive\" line gives it, in quotes, or a list of such values";
        let pin = |node| Node::string(node).map_err(|_| node.error(unquoted));
        let actual = actual.map(|pins| pins.one_or_many().into_iter().map(pin).collect()).transpose()?;
        Ok(Self { finding, cause, scenario, object, actual, reason, expires, is_of_reference: false })
    }

    pub fn has_expired(&self, now: SystemTime) -> bool {
        self.expires.as_ref().is_some_and(|expiry| now > expiry.end)
    }

    pub(super) fn last_day(&self) -> Option<String> {
        self.expires.as_ref().map(|expiry| expiry.day.clone())
    }

    /// What only resembles a cause is not covered by a waiver for that cause.
    pub(super) fn accepts(&self, hit: &Hit, place: Place<'_>) -> bool {
        let (scenario, object) = match place {
            Place::Scenario(id) => (Some(id), None),
            Place::Object(name) => (None, name.map(str::to_lowercase)),
        };
        !hit.is_note()
            && !self.is_for_unchecked()
            && self
                .cause
                .as_ref()
                .is_none_or(|id| hit.cause.is_some_and(|cause| Cause::covered_by(id).contains(&cause)))
            && fits(self.scenario.as_deref(), scenario)
            && fits(self.object.as_deref(), object.as_deref())
            && fits(self.finding.as_deref(), Some(&hit.finding_id()))
            && self.actual.as_ref().is_none_or(|pins| pins.contains(&hit.pin))
    }

    /// One that names only an object accepts that it could not be checked, and no finding.
    fn is_for_unchecked(&self) -> bool {
        self.finding.is_none() && self.cause.is_none() && self.actual.is_none()
    }

    pub(super) fn accepts_unchecked(&self, object: &str) -> bool {
        self.is_for_unchecked() && fits(self.object.as_deref(), Some(&object.to_lowercase()))
    }

    /// Whether it might have matched in a step of `scenario`, of `method` if that is known.
    pub fn could_match(&self, scenario: &str, method: Option<&str>) -> bool {
        let client = scenario.split('/').next().unwrap_or_default();
        let mut wanted = self.finding.iter().flat_map(|pattern| pattern.split(':')).zip([Some(client), method]);
        // A `*` may also span the colons, and then what follows it says nothing.
        let decisive = wanted.find(|(part, actual)| part.contains('*') || *actual != Some(part));
        let fits = |(part, actual): (&str, Option<&str>)| {
            actual
                .is_none_or(|actual| part.split_once('*').is_some_and(|(start, _)| glob(&format!("{start}*"), actual)))
        };
        decisive.is_none_or(fits) && self.scenario.as_ref().is_none_or(|pattern| glob(pattern, scenario))
    }
}

/// Where a difference was met.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Scenario(&'a str),
    /// `None` for nearly every table.
    Object(Option<&'a str>),
}

/// No pattern fits anything, and any pattern needs a text.
fn fits(pattern: Option<&str>, text: Option<&str>) -> bool {
    pattern.is_none_or(|pattern| text.is_some_and(|text| glob(pattern, text)))
}

/// A file that holds waivers and nothing else.
#[derive(Debug)]
pub struct WaiverFile {
    pub waivers: Vec<Waiver>,
}

impl WaiverFile {
    pub fn parse(file: &str, text: &str) -> Result<Self, InputError> {
        let document = Document::parse(file, text)?;
        check_version(document.root(), 1)?;
        let [_, waivers] = document.root().fields(["version", "waivers"])?;
        Ok(Self { waivers: read_each(waivers, Waiver::read)? })
    }

    /// The contradictions between generations that the built-in metastore has to settle one way.
    pub fn of_reference() -> Self {
        let text = include_str!("../../../rules/reference-waivers.yaml");
        let mut file = Self::parse("reference-waivers.yaml", text).expect("the built-in rules are sound");
        for waiver in &mut file.waivers {
            waiver.is_of_reference = true;
        }
        file
    }
}
