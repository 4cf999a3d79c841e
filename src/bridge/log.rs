//! What the bridge did for each client.
//!
//! Each write that it changes gets a line, and so does each refusal. A job makes thousands of reads, and anyone can
//! fail at logging in, so of those only the first of a kind gets one, and the rest are counted.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use serde_json::json;

use super::mends::{Mend, Note, Outcome};
use super::metrics::Reason;
use crate::hive::methods::{Class, MethodRule};
use crate::text::plain;

/// Clients choose their user names, so there could be any number of counts.
const MOST_COUNTS: usize = 10_000;

/// A client. Its port is left out, since some engines connect anew for each call.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Caller {
    pub host: IpAddr,
    /// Already escaped.
    pub user: Option<String>,
}

impl Display for Caller {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.user {
            Some(user) => write!(out, "{user}@{}", self.host),
            None => write!(out, "{}", self.host),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Info,
    Warning,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Repeated {
    Read(Mend),
    Drop(Reason),
}

/// How many came after the one that got a line.
type Counts = BTreeMap<(Caller, Repeated), u64>;

/// What a line of JSON has besides its message.
type Fields<'a> = &'a [(&'static str, Option<&'a str>)];

#[derive(Debug)]
pub struct Log {
    write: fn(String),
    is_json: bool,
    counts: Mutex<Counts>,
}

impl Log {
    /// `write` gets each line.
    pub fn new(write: fn(String), is_json: bool) -> Self {
        Self { write, is_json, counts: Mutex::default() }
    }

    /// For the start and the end, which read like those of any other command.
    pub fn announce(&self, level: Level, what: impl Display) {
        match level {
            _ if self.is_json => self.line(level, None, what, &[]),
            Level::Info => (self.write)(what.to_string()),
            Level::Warning => (self.write)(format!("warning: {what}")),
            Level::Error => (self.write)(format!("error: {what}")),
        }
    }

    pub fn tell(&self, level: Level, what: impl Display) {
        self.line(level, None, what, &[]);
    }

    pub(super) fn warn(&self, caller: &Caller, what: impl Display) {
        self.line(Level::Warning, Some(caller), what, &[]);
    }

    pub(super) fn dropped(&self, caller: &Caller, reason: Reason, what: impl Display) {
        // A call without an answer may be a write, so each gets its line.
        if reason == Reason::NoAnswer || !self.count(caller, Repeated::Drop(reason)) {
            self.line(
                Level::Warning,
                Some(caller),
                what,
                &[("event", Some("dropped")), ("reason", Some(reason.name()))],
            );
        }
    }

    pub(super) fn note(&self, caller: &Caller, note: &Note) {
        let is_mended_read = note.outcome == Outcome::Mended && MethodRule::of(note.method).class == Class::Read;
        if is_mended_read && self.count(caller, Repeated::Read(note.mend)) {
            return;
        }
        let object = note.subject.as_ref().map(|subject| format!("{subject:.300}"));
        let on = object.as_ref().map(|object| format!(" on {object}")).unwrap_or_default();
        let call = format!("{} in {}{on}", note.mend.id(), note.method);
        let (level, event, what) = match &note.outcome {
            Outcome::Mended => (Level::Info, "mended", format!("mended {call}")),
            Outcome::Refused(harm) => (Level::Warning, "refused", format!("refused {call}: {harm}")),
            Outcome::LetThrough(harm) => (Level::Warning, "let-through", format!("let through {call}: {harm}")),
        };
        let (cause, method) = (Some(note.mend.id()), Some(note.method));
        let fields = [("event", Some(event)), ("cause", cause), ("method", method), ("object", object.as_deref())];
        self.line(level, Some(caller), what, &fields);
    }

    pub(super) fn sum_up(&self) {
        let counts = std::mem::take(&mut *self.counts());
        for ((caller, repeated), count) in counts.into_iter().filter(|(_, count)| *count > 0) {
            let plural = if count == 1 { "" } else { "s" };
            let (level, what, field) = match repeated {
                Repeated::Read(mend) => {
                    (Level::Info, format!("mended {} in {count} more read{plural}", mend.id()), ("cause", mend.id()))
                }
                Repeated::Drop(reason) => {
                    let name = reason.name();
                    (Level::Warning, format!("dropped {count} more connection{plural} ({name})"), ("reason", name))
                }
            };
            self.line(level, Some(&caller), what, &[("event", Some("summary")), (field.0, Some(field.1))]);
        }
    }

    fn line(&self, level: Level, caller: Option<&Caller>, what: impl Display, fields: Fields<'_>) {
        let now = SystemTime::now();
        if !self.is_json {
            let caller = caller.map(|caller| format!("{caller} ")).unwrap_or_default();
            return (self.write)(format!("{} {caller}{what}", humantime::format_rfc3339_seconds(now)));
        }
        let mut line = json!({
            "time": humantime::format_rfc3339_millis(now).to_string(),
            "level": format!("{level:?}").to_lowercase(),
            "message": plain(&what.to_string()),
        });
        let host = caller.map(|caller| caller.host.to_string());
        let who = [("host", host.as_deref()), ("user", caller.and_then(|caller| caller.user.as_deref()))];
        for (name, value) in who.iter().chain(fields).filter_map(|(name, value)| Some((*name, (*value)?))) {
            line[name] = plain(value).into();
        }
        (self.write)(line.to_string());
    }

    /// False for the first of its kind, which is not counted.
    fn count(&self, caller: &Caller, repeated: Repeated) -> bool {
        let key = (caller.clone(), repeated);
        let mut counts = self.counts();
        if let Some(count) = counts.get_mut(&key) {
            *count += 1;
            return true;
        }
        if counts.len() < MOST_COUNTS {
            counts.insert(key, 0);
        }
        false
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
