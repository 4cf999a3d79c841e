//! What a difference looks like when it has a certain cause.

use serde::Deserialize;

use super::checks::Check;
use super::patterns::{Patterns, text_of};
use super::scene::{Clue, Scene};
use crate::check::judge::{Contrast, Difference, Kind, Side};
use crate::check::scenario::Call;
use crate::protocol::idl::{Data, Reply, Selector, glob, glob_or_unrestricted};

/// It fits a difference in all that it gives. `rules/causes/README.md` explains the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Sign {
    pub missing: Vec<String>,
    methods: Vec<String>,
    path: Option<String>,
    args: Patterns,
    after: Vec<CallPattern>,
    expected: Option<Answer>,
    actual: Option<Answer>,
    check: Option<Check>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct CallPattern {
    methods: Vec<String>,
    args: Patterns,
    on_any_table: bool,
}

/// What one side must be.
#[derive(Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Answer {
    Word(Word),
    OneOf(Vec<Self>),
    Value { is: String },
    Error { throws: String, says: Option<String> },
    Unreadable { unreadable: String },
    Sent { sent: Selector },
    Not { not: Box<Self> },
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
    FewerRows,
}

impl Sign {
    /// Whether it fits the call and the path, whatever the two servers answered there.
    pub fn fits_place(&self, scene: &Scene<'_>, difference: &Difference) -> bool {
        let method = scene.call.method.name;
        if difference.kind == Kind::UnknownMethod || !self.missing.is_empty() {
            return difference.kind == Kind::UnknownMethod && self.missing.iter().any(|name| name == method);
        }
        let path = difference.path.as_deref().unwrap_or_default();
        self.path.as_ref().is_none_or(|pattern| glob(pattern, path))
            && glob_or_unrestricted(&self.methods, method)
            && self.args.values_in(&scene.call.args).is_some()
            && self.after.iter().all(|earlier| match earlier.on_any_table {
                true => scene.earlier.iter().any(|step| earlier.fits(&step.call)),
                false => scene.calls_on_table().skip(1).any(|call| earlier.fits(call)),
            })
    }

    pub fn fits_sides(&self, scene: &Scene<'_>, difference: &Difference, contrast: &Contrast) -> bool {
        let clue = Clue { scene, call: scene.call, path: difference.path.as_deref().unwrap_or_default(), contrast };
        let is_unknown = |side: &Side| side.ending().is_some_and(Reply::is_unknown_method);
        (self.missing.is_empty() || is_unknown(&contrast.actual) && !is_unknown(&contrast.expected))
            && self.expected.as_ref().is_none_or(|answer| self.is_answer(answer, scene, &contrast.expected))
            && self.actual.as_ref().is_none_or(|answer| self.is_answer(answer, scene, &contrast.actual))
            && self.check.is_none_or(|check| (check.holds)(clue))
    }

    /// Whether this call has `value` at `place`, or an earlier one of those that the sign asks for.
    fn was_sent(&self, scene: &Scene<'_>, place: &Selector, value: &Data) -> bool {
        let counts = |call: &&Call| self.after.is_empty() || self.after.iter().any(|earlier| earlier.fits(call));
        let mut calls = scene.calls_on_table().filter(counts).chain([scene.call]);
        calls.any(|call| call.args.select(std::slice::from_ref(place)).contains(&value))
    }

    fn is_answer(&self, answer: &Answer, scene: &Scene<'_>, side: &Side) -> bool {
        match (answer, side) {
            (Answer::OneOf(answers), _) => answers.iter().any(|answer| self.is_answer(answer, scene, side)),
            (Answer::Not { not }, _) => !self.is_answer(not, scene, side),
            (Answer::Sent { sent }, Side::Value(value)) => self.was_sent(scene, sent, value),
            (Answer::Sent { sent }, Side::Rows { only_here, .. }) => {
                !only_here.is_empty() && only_here.iter().all(|row| self.was_sent(scene, sent, row))
            }
            _ => answer.fits(side),
        }
    }
}

impl CallPattern {
    pub fn fits(&self, call: &Call) -> bool {
        glob_or_unrestricted(&self.methods, call.method.name) && self.args.values_in(&call.args).is_some()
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
            (Self::Word(Word::FewerRows), _) => side.own_rows().is_some_and(<[Data]>::is_empty),
            (Self::Value { is }, Side::Value(value)) => text_of(value).is_some_and(|text| glob(is, &text)),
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
