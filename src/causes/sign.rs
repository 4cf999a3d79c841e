//! What a difference looks like when it has a certain cause.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Scene;
use super::checks::Check;
use crate::idl::{Data, Reply, Selector, glob, glob_or_unrestricted};
use crate::judge::{Contrast, Difference, Kind, Side};

/// It fits a difference in all that it gives. `rules/causes.yaml` explains the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Sign {
    pub missing: Vec<String>,
    methods: Vec<String>,
    path: Option<String>,
    args: BTreeMap<String, String>,
    expected: Option<Answer>,
    actual: Option<Answer>,
    check: Option<Check>,
}

/// What one side must be.
#[derive(Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Answer {
    Word(Word),
    Value { is: String },
    Error { throws: String, says: Option<String> },
    Unreadable { unreadable: String },
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Word {
    Unset,
    Set,
    Success,
    Closed,
    Rows,
    NoRows,
}

impl Sign {
    /// Whether it fits the call and the path, whatever the two servers answered there.
    pub fn fits_place(&self, scene: &Scene<'_>, difference: &Difference) -> bool {
        let method = scene.call.method.name;
        if difference.kind == Kind::UnknownMethod || !self.missing.is_empty() {
            return difference.kind == Kind::UnknownMethod && self.missing.iter().any(|name| name == method);
        }
        let path = difference.path.as_deref().unwrap_or_default();
        glob_or_unrestricted(&self.methods, method)
            && self.path.as_ref().is_none_or(|pattern| glob(pattern, path))
            && self.args.iter().all(|(place, pattern)| has_argument(scene, place, pattern))
    }

    pub fn fits_sides(&self, scene: &Scene<'_>, difference: &Difference, contrast: &Contrast) -> bool {
        self.expected.as_ref().is_none_or(|answer| answer.fits(&contrast.expected))
            && self.actual.as_ref().is_none_or(|answer| answer.fits(&contrast.actual))
            && self
                .check
                .is_none_or(|check| check.holds(scene, difference.path.as_deref().unwrap_or_default(), contrast))
    }

    #[cfg(test)]
    pub fn looks_at_both_sides(&self) -> bool {
        !self.missing.is_empty() || self.check.is_some() || (self.expected.is_some() && self.actual.is_some())
    }
}

fn has_argument(scene: &Scene<'_>, place: &str, pattern: &str) -> bool {
    let Ok(selector) = Selector::try_from(place.to_owned()) else { return false };
    scene.call.args.select(&[selector]).into_iter().any(|value| is_like(value, pattern))
}

fn is_like(value: &Data, pattern: &str) -> bool {
    match value {
        Data::Text(text) => glob(pattern, text),
        Data::Int(number) => glob(pattern, &number.to_string()),
        Data::Bool(flag) => glob(pattern, &flag.to_string()),
        _ => false,
    }
}

impl Answer {
    fn fits(&self, side: &Side) -> bool {
        match (self, side) {
            (Self::Word(Word::Unset), Side::Unset)
            | (Self::Word(Word::Set), Side::Value(_))
            | (Self::Word(Word::Success), Side::Ending(Reply::Success(_)))
            | (Self::Word(Word::Closed), Side::Ending(Reply::Closed)) => true,
            (Self::Word(Word::Rows), _) => side.rows().is_some_and(|rows| !rows.is_empty()),
            (Self::Word(Word::NoRows), _) => side.rows().is_some_and(<[Data]>::is_empty),
            (Self::Value { is }, Side::Value(value)) => is_like(value, is),
            (Self::Error { throws, says }, Side::Ending(reply)) => {
                let message = reply.message().unwrap_or_default();
                let message = message.unredacted();
                error_name(reply).is_some_and(|name| glob(throws, &name))
                    && says.as_ref().is_none_or(|pattern| glob(pattern, message))
            }
            (Self::Unreadable { unreadable }, Side::Ending(Reply::Unreadable(why))) => {
                glob(unreadable, why.problem.unredacted())
            }
            _ => false,
        }
    }
}

fn error_name(reply: &Reply) -> Option<String> {
    match reply {
        Reply::Exception(name, _) => Some((*name).into()),
        Reply::Failure(failure) => Some(failure.name()),
        _ => None,
    }
}
