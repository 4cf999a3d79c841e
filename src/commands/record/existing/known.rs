//! What is known of how one object stood before the job.

use crate::protocol::idl::{Record, Reply};

/// Whose call a reply answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Job,
    Recorder,
}

#[derive(Default)]
pub struct KnownState {
    shown: Option<(Record, Source)>,
    /// Later replies no longer tell how it was.
    is_settled: bool,
    is_absent: bool,
}

impl KnownState {
    /// The recorder's reply goes before the job's, which may be older or leave fields out.
    /// Returns whether the object was not known before.
    pub fn observe(&mut self, record: &Record, source: Source) -> bool {
        if self.is_settled {
            return false;
        }
        let is_new = self.shown.is_none();
        if is_new || (source == Source::Recorder && !self.is_from(Source::Recorder)) {
            self.shown = Some((record.clone(), source));
        }
        is_new
    }

    /// The job has changed it.
    pub fn changed(&mut self) {
        self.is_settled = true;
    }

    /// It is not there now, or has only just been made. Unless something is known already, it never was there.
    pub fn not_there(&mut self) {
        self.is_absent |= !self.is_settled && self.shown.is_none();
        self.is_settled = true;
    }

    pub fn record(&self) -> Option<&Record> {
        self.shown.as_ref().map(|(record, _)| record)
    }

    pub fn is_from(&self, source: Source) -> bool {
        self.shown.as_ref().is_some_and(|(_, from)| *from == source)
    }

    pub fn is_absent(&self) -> bool {
        self.is_absent
    }
}

pub fn is_missing(reply: &Reply) -> bool {
    matches!(reply, Reply::Exception("NoSuchObjectException", _))
}
