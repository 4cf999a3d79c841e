//! The value of an option, read the same way from a flag and from the file.

use std::time::Duration;

use crate::causes::{Action, Cure};
use crate::check::judge::Severity;
use crate::check::verdict::Upgrade;
use crate::hive::location::split_uri;
use crate::hive::releases::{nearest_release, numbers_of};
use crate::protocol::idl::RELEASES;

/// What a value should have looked like. The caller knows the flag or the line.
#[derive(Debug, thiserror::Error)]
#[error("expected {0}")]
pub struct Expected(String);

impl Expected {
    pub fn new(what: impl Into<String>) -> Self {
        Self(what.into())
    }
}

pub fn fail_on(text: &str) -> Result<Severity, Expected> {
    let found = [Severity::Break, Severity::Drift].into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
    found.ok_or_else(|| Expected::new("break or drift"))
}

/// A step of the plan that is taken on the clients. Steps on the server show by themselves.
pub fn taken(text: &str) -> Result<&'static Action, Expected> {
    let of_clients = || Action::all().iter().filter(|action| action.cure == Cure::Clients);
    let ids: Vec<_> = of_clients().filter(|action| action.becomes.is_none()).map(|action| action.id.as_str()).collect();
    let action = of_clients().find(|action| action.id == text.trim());
    match action.ok_or_else(|| Expected::new(format!("one of {}", ids.join(", "))))? {
        Action { becomes: Some(client), .. } => {
            Err(Expected::new(format!("another step; after this one, judge by --client {client}")))
        }
        action => Ok(action),
    }
}

pub fn jobs(text: &str) -> Result<u16, Expected> {
    text.parse().ok().filter(|jobs| (1..=64).contains(jobs)).ok_or_else(|| Expected::new("a number from 1 to 64"))
}

pub fn port(text: &str) -> Result<u16, Expected> {
    text.parse().ok().filter(|port| *port > 0).ok_or_else(|| Expected::new("a port from 1 to 65535"))
}

pub fn rate(text: &str) -> Result<f64, Expected> {
    text.parse().ok().filter(|rate| *rate >= 1.0).ok_or_else(|| Expected::new("a number of calls, 1 or more"))
}

/// A number of seconds, or a time with units.
pub fn seconds(text: &str) -> Result<Duration, Expected> {
    // In lower case, since `1M` would be a month.
    let with_units = || humantime::parse_duration(&text.to_lowercase()).ok().map(|time| time.as_secs_f64());
    match text.trim().parse().ok().or_else(with_units) {
        Some(seconds) if seconds > 0.0 && seconds < 1e9 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(Expected::new("a number of seconds above zero, or a time such as 500ms, 90s or 2m")),
    }
}

pub fn warehouse(text: &str) -> Result<String, Expected> {
    let (scheme, host, path) = split_uri(text);
    let is_absolute = path.starts_with('/') || (path.is_empty() && !scheme.is_empty() && !host.is_empty());
    is_absolute
        .then(|| text.into())
        .ok_or_else(|| Expected::new("an absolute path or a URI, such as s3a://bucket/scratch"))
}

pub fn image(text: &str) -> Result<String, Expected> {
    let is_part = |part: &str| part.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let is_sound = text.split(['/', ':', '@']).all(is_part)
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "._-/:@".contains(c));
    is_sound.then(|| text.into()).ok_or_else(|| Expected::new("the name of an image, such as apache/hive:4.2.0"))
}

pub fn variable(text: &str) -> Result<(String, String), Expected> {
    let pair = text.split_once('=').filter(|(name, _)| !name.is_empty());
    pair.map(|(name, value)| (name.into(), value.into())).ok_or_else(|| Expected::new("NAME=VALUE"))
}

/// The known release that stands for `text`.
pub fn release(text: &str) -> Result<&'static str, Expected> {
    upgrade(text).map(|upgrade| upgrade.release)
}

pub fn upgrade(text: &str) -> Result<Upgrade, Expected> {
    let asked = text.trim().trim_start_matches(['v', 'V']);
    // Vendors number their builds so, whichever release's behaviour they have put in.
    let is_vendors = numbers_of(asked).get(2).is_some_and(|patch| *patch >= 1000);
    let is_plain = asked.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-+_".contains(letter));
    match nearest_release(asked) {
        Some(release) if is_plain && !is_vendors => Ok(Upgrade::new(asked, release)),
        _ => Err(Expected::new(format!(
            "one of {}, another release of their lines, or a later one; for a vendor's build, give the release that \
             compat probe finds it most like",
            RELEASES.join(", ")
        ))),
    }
}
