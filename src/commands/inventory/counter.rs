//! The counts, and which of them are about a metastore.

use std::collections::{BTreeMap, HashSet};
use std::net::{IpAddr, SocketAddr};

use serde::Serialize;

use super::capture::{Counts, Direction};
use super::dialogue::{Call, Dialogue};
use super::generation::{Candidates, Style};
use super::signs::is_known;
use super::suites::Fit;

const DEFAULT_PORT: u16 = 9083;
/// Bounds the tables. A caller costs about as much as ten methods.
const MOST_ENTRIES: usize = 400_000;
const CALLER_ENTRIES: usize = 10;
/// Decoding is the costly part, so only a caller's first calls of each method tell its generation.
const SAMPLES: usize = 4;

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub packets: u64,
    pub calls: u64,
    /// Of all callers together.
    pub methods: BTreeMap<String, u64>,
    pub callers: Vec<Caller>,
    pub unread: Vec<Unread>,
    pub skipped: Skipped,
}

/// One user on one host, calling one server.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Caller {
    pub host: IpAddr,
    pub user: Option<String>,
    pub server: SocketAddr,
    /// The oldest of `releases`, such as `2.3`, or `mixed` if there is none.
    pub generation: &'static str,
    /// Those whose clients could have sent all of these calls.
    pub releases: Vec<&'static str>,
    #[serde(flatten)]
    pub fit: Fit,
    pub connections: u64,
    pub calls: u64,
    pub methods: BTreeMap<String, u64>,
}

/// Connections to a metastore that carried data, but no call that could be read.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Unread {
    pub host: IpAddr,
    pub server: SocketAddr,
    pub encryption: Option<&'static str>,
    pub connections: u64,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Skipped {
    /// Not TCP, or with data for another service.
    pub other_packets: u64,
    pub unknown_link_packets: u64,
    /// Captured without their last bytes.
    pub short_packets: u64,
    /// Places where bytes that a client sent are not in the capture.
    pub gaps: u64,
    pub truncated_files: u64,
    /// Calls and unread connections that came after the tables were full.
    pub uncounted: u64,
}

#[derive(Default)]
struct Row {
    candidates: Candidates,
    connections: u64,
    methods: BTreeMap<String, Sent>,
}

#[derive(Default)]
struct Sent {
    count: u64,
    /// Of the first calls.
    styles: [Option<Style>; SAMPLES],
}

#[derive(Default)]
pub struct Counter {
    ports: Vec<u16>,
    /// Servers that got a call that only a metastore has.
    metastores: HashSet<SocketAddr>,
    rows: BTreeMap<(IpAddr, Option<String>, SocketAddr), Row>,
    unread: BTreeMap<(IpAddr, SocketAddr, Option<&'static str>), u64>,
    entries: usize,
    packets: u64,
    skipped: Skipped,
}

impl Counter {
    pub fn new(ports: Vec<u16>) -> Self {
        Self { ports, ..Self::default() }
    }

    pub fn may_be_metastore(&self, server: SocketAddr) -> bool {
        self.ports.is_empty() || self.ports.contains(&server.port())
    }

    fn is_metastore(&self, server: SocketAddr) -> bool {
        match self.ports.is_empty() {
            true => server.port() == DEFAULT_PORT || self.metastores.contains(&server),
            false => self.ports.contains(&server.port()),
        }
    }

    pub fn add_capture(&mut self, counts: &Counts) {
        self.packets += counts.packets;
        self.skipped.other_packets += counts.not_tcp;
        self.skipped.unknown_link_packets += counts.unknown_link;
        self.skipped.short_packets += counts.cut_short;
        self.skipped.truncated_files += u64::from(counts.is_truncated);
    }

    pub fn add_call(&mut self, direction: Direction, call: &Call<'_>) {
        let key = (direction.from.ip(), call.user.map(String::from), direction.to);
        let cost = match self.rows.get(&key) {
            Some(row) => usize::from(!row.methods.contains_key(call.method)),
            None => CALLER_ENTRIES,
        };
        if !self.has_room(cost) {
            return;
        }
        let row = self.rows.entry(key).or_default();
        row.connections += u64::from(call.is_first_of_connection);
        let sent = row.methods.entry(call.method.into()).or_default();
        let sample = usize::try_from(sent.count).ok().and_then(|index| sent.styles.get_mut(index));
        sent.count += 1;
        if let Some(style) = sample
            && is_known(call.method)
        {
            *style = call.frame.and_then(|frame| Style::of(call.method, frame));
            row.candidates.narrow(call.method, call.frame);
            // Other services have fb303's methods too, which are the ones without an underscore.
            if call.method.contains('_') {
                self.metastores.insert(direction.to);
            }
        }
    }

    /// Accounts for a flow that has ended, with `packets` that carried data.
    pub fn add_flow(&mut self, direction: Direction, packets: u64, gaps: u64, dialogue: &Dialogue) {
        if !self.is_metastore(direction.to) {
            self.skipped.other_packets += if self.is_metastore(direction.from) { 0 } else { packets };
            return;
        }
        self.skipped.gaps += gaps;
        let key = (direction.from.ip(), direction.to, dialogue.encryption);
        if packets > 0 && !dialogue.has_calls() && self.has_room(usize::from(!self.unread.contains_key(&key))) {
            *self.unread.entry(key).or_default() += 1;
        }
    }

    fn has_room(&mut self, cost: usize) -> bool {
        let has_room = self.entries + cost <= MOST_ENTRIES;
        if has_room {
            self.entries += cost
        } else {
            self.skipped.uncounted += 1
        }
        has_room
    }

    pub fn finish(mut self) -> Summary {
        let mut summary = Summary { packets: self.packets, ..Summary::default() };
        for ((host, user, server), Row { candidates, connections, methods }) in std::mem::take(&mut self.rows) {
            if !self.is_metastore(server) {
                continue;
            }
            let styles = |sent: &Sent| sent.styles.into_iter().flatten().collect();
            let fit = Fit::of(&methods.iter().map(|(method, sent)| (method.clone(), styles(sent))).collect());
            let methods: BTreeMap<_, _> = methods.into_iter().map(|(method, sent)| (method, sent.count)).collect();
            for (method, count) in &methods {
                *summary.methods.entry(method.clone()).or_default() += count;
            }
            let releases = candidates.releases();
            let calls = methods.values().sum();
            let generation = releases.first().and_then(|release| release.rsplit_once('.')).map_or("mixed", |it| it.0);
            summary.calls += calls;
            summary.callers.push(Caller { host, user, server, generation, releases, fit, connections, calls, methods });
        }
        let unread = |((host, server, encryption), connections)| Unread { host, server, encryption, connections };
        Summary { unread: self.unread.into_iter().map(unread).collect(), skipped: self.skipped, ..summary }
    }
}
