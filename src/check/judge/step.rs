//! Judges the answer to one step: first how the call ended, then its value.

use std::sync::OnceLock;

use super::compare::{Comparison, Limited};
use super::listings::{Listings, limit_of};
use super::rules::{RULES, is_accident};
use super::{Difference, Kind, Side};
use crate::check::golden::{Answer, Golden, Volatile};
use crate::check::scenario::{Call, Scenario};
use crate::protocol::idl::{Data, Reply};

pub struct Judge<'a> {
    scenario: &'a Scenario,
    golden: &'a Golden,
    volatile: &'a Volatile,
    listings: OnceLock<Listings<'a>>,
}

impl<'a> Judge<'a> {
    pub fn new(scenario: &'a Scenario, golden: &'a Golden, volatile: &'a Volatile) -> Self {
        Self { scenario, golden, volatile, listings: OnceLock::new() }
    }

    /// The differences between the golden's answer to the step at `index` and `actual`.
    pub fn step(&self, index: usize, actual: &Answer) -> Vec<Difference> {
        let (step, Some(expected)) = (&self.scenario.steps[index], &self.golden.answers[index]) else {
            return Vec::new();
        };
        let ours = expected.call(step);
        let theirs = actual.call(step);
        let mut found = Vec::new();
        if actual.by_fallback && !expected.by_fallback && !actual.reply.is_unknown_method() {
            found.push(Difference::new(
                Kind::Fallback,
                "",
                Side::Method(ours.method.name),
                Side::Fallback(theirs.method.name),
            ));
        }
        match (&expected.reply, &actual.reply) {
            (Reply::Success(Some(expected)), Reply::Success(Some(actual))) => {
                let members = || self.listings.get_or_init(|| Listings::of(self.scenario, self.golden)).members(ours);
                let limited = limit_of(ours).map(|limit| Limited { limit, members: &members });
                let comparison = Comparison {
                    client: self.scenario.client.name,
                    call: ours,
                    volatile: self.volatile,
                    limited,
                    partial: step.expect.is_some(),
                    is_replay: true,
                };
                let same_type = ours.method.returns() == theirs.method.returns();
                let values =
                    if same_type { Some((expected, actual)) } else { unwrapped(ours, expected, theirs, actual) };
                found.extend(values.into_iter().flat_map(|(expected, actual)| comparison.run(expected, actual)));
            }
            (expected, actual) => found.extend(other_ending(expected, actual)),
        }
        found.retain(|difference| !RULES.loose_lists.iter().any(|list| list.forgives(ours, difference)));
        found
    }
}

/// The differences between two servers' replies to a read of a real object.
pub fn judge_read(client: &str, call: &Call, volatile: &Volatile, expected: &Reply, actual: &Reply) -> Vec<Difference> {
    match (expected.value(), actual.value()) {
        (Some(expected), Some(actual)) => {
            Comparison { client, call, volatile, limited: None, partial: false, is_replay: false }.run(expected, actual)
        }
        _ => Vec::from_iter(other_ending(expected, actual)),
    }
}

/// The breaks and drifts in what `reader` is told of another client's object.
pub fn judge_visit(
    reader: &str,
    call: &Call,
    volatile: &Volatile,
    expected: &Reply,
    actual: &Reply,
) -> Vec<Difference> {
    let mut found = match (expected, actual.value()) {
        (Reply::Success(Some(expected)), Some(actual)) => {
            Comparison { client: reader, call, volatile, limited: None, partial: false, is_replay: true }
                .run(expected, actual)
        }
        // The reader's own suite tells whether it needs a missing method.
        _ if actual.is_unknown_method() => Vec::new(),
        (Reply::Success(_), _) | (Reply::Exception("NoSuchObjectException", _), Some(_)) => {
            Vec::from_iter(other_ending(expected, actual))
        }
        _ => Vec::new(),
    };
    // The yardstick is of the writer's release, which may be older than the reader and lack some of its fields.
    let is_newer_field = |difference: &Difference| {
        !difference.field().ends_with(']') && difference.contrasts.iter().all(|pair| pair.expected == Side::Unset)
    };
    found.retain(|difference| !difference.is_note() && !is_newer_field(difference));
    found
}

/// Whether two calls ended in the same way, apart from their values and their words.
pub fn ends_alike(one: &Reply, other: &Reply) -> bool {
    matches!(ending(one, other), None | Some(Kind::Wording))
}

fn other_ending(expected: &Reply, actual: &Reply) -> Option<Difference> {
    let path = if let Reply::Unreadable(unreadable) = actual { unreadable.path.as_str() } else { "" };
    let kind = ending(expected, actual)?;
    Some(Difference::new(kind, path, Side::Ending(expected.clone()), Side::Ending(actual.clone())))
}

/// The two values to compare when one method returns bare what the other wraps in a response.
fn unwrapped<'d>(ours: &Call, expected: &'d Data, theirs: &Call, actual: &'d Data) -> Option<(&'d Data, &'d Data)> {
    let inside = |wrapper: &Call, value: &'d Data, bare: &Call| {
        let def = wrapper.idl.struct_named(&wrapper.idl.type_name(wrapper.method.returns()?))?;
        value.as_record()?.get(def.fields.iter().find(|field| Some(&field.ty) == bare.method.returns())?.name)
    };
    inside(ours, expected, theirs).zip(Some(actual)).or_else(|| Some(expected).zip(inside(theirs, actual, ours)))
}

/// The kind of difference between how two calls ended, values aside.
fn ending(expected: &Reply, actual: &Reply) -> Option<Kind> {
    let same = match (expected, actual) {
        (Reply::Exception(ours, _), Reply::Exception(theirs, _)) => ours == theirs,
        (Reply::Failure(ours), Reply::Failure(theirs)) => ours.code == theirs.code,
        _ => std::mem::discriminant(expected) == std::mem::discriminant(actual),
    };
    let is_stub = RULES.stubs.fit(actual) && !RULES.stubs.fit(expected);
    if same {
        let ours = expected.message().unwrap_or_default();
        let theirs = actual.message().unwrap_or_default();
        let lost_pin = RULES.pinned_messages.iter().any(|pin| ours.contains(&pin.text) && !theirs.contains(&pin.text));
        return if lost_pin {
            Some(Kind::Outcome)
        } else {
            (!ours.is_empty() && ours != theirs).then_some(Kind::Wording)
        };
    }
    Some(match actual {
        _ if actual.is_unknown_method() => Kind::UnknownMethod,
        Reply::Success(_) if is_accident(expected) => Kind::Improved,
        // Nobody can have relied on a method that was not there, or on how a server tripped.
        Reply::Exception(..) if is_accident(expected) && !matches!(expected, Reply::Exception(..)) => Kind::Improved,
        _ if expected.is_unknown_method() => Kind::Improved,
        Reply::Exception(..) if is_stub => Kind::Rejected,
        Reply::Success(_) | Reply::Exception(..) => Kind::Outcome,
        Reply::Unreadable(_) => Kind::Unreadable,
        Reply::Failure(_) | Reply::Closed => Kind::Rejected,
    })
}
