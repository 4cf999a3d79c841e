//! What the bridge did for each client.
//!
//! Each write that it changes gets a line, and so does each refusal. A job makes thousands of reads, so of
//! those only the first of a kind gets one, and the rest are counted.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::mends::{Mend, Note, Outcome};
use crate::hive::methods::{Class, MethodRule};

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

/// The reads since the one that got a line.
type Counts = BTreeMap<(Caller, Mend), u64>;

#[derive(Debug)]
pub struct Log {
    write: fn(String),
    counts: Mutex<Counts>,
    turned_away: AtomicU64,
}

impl Log {
    pub fn new(write: fn(String)) -> Self {
        Self { write, counts: Mutex::default(), turned_away: 0.into() }
    }

    pub fn tell(&self, what: impl Display) {
        (self.write)(format!("{} {what}", humantime::format_rfc3339_seconds(SystemTime::now())));
    }

    pub fn about(&self, caller: &Caller, what: impl Display) {
        self.tell(format!("{caller} {what}"));
    }

    pub fn note(&self, caller: &Caller, note: &Note) {
        let is_mended_read = note.outcome == Outcome::Mended && MethodRule::of(note.method).class == Class::Read;
        if is_mended_read && self.count(caller, note.mend) {
            return;
        }
        let subject = note.subject.as_ref().map(|subject| format!(" on {subject:.300}")).unwrap_or_default();
        let call = format!("{} in {}{subject}", note.mend.id(), note.method);
        match &note.outcome {
            Outcome::Mended => self.about(caller, format!("mended {call}")),
            Outcome::Refused(harm) => self.about(caller, format!("refused {call}: {harm}")),
            Outcome::LetThrough(harm) => self.about(caller, format!("let through {call}: {harm}")),
        }
    }

    /// False for the first of its kind, which is not counted.
    fn count(&self, caller: &Caller, mend: Mend) -> bool {
        let key = (caller.clone(), mend);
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

    pub fn turned_away(&self, most_clients: usize) {
        if self.turned_away.fetch_add(1, Ordering::Relaxed) == 0 {
            self.tell(format!(
                "turned a client away: {most_clients} are connected; raise the hard limit on open files"
            ));
        }
    }

    pub fn sum_up(&self) {
        if let count @ 2.. = self.turned_away.swap(0, Ordering::Relaxed) {
            self.tell(format!("turned {count} clients away in all"));
        }
        let counts = std::mem::take(&mut *self.counts());
        for ((caller, mend), count) in counts {
            match count {
                0 => {}
                1 => self.about(&caller, format!("mended {} in 1 more read", mend.id())),
                _ => self.about(&caller, format!("mended {} in {count} more reads", mend.id())),
            }
        }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
