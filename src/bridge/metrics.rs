//! What Prometheus is told. Every label comes from the IDL, the causes or the options, and none from a client.

use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts};
use prometheus::{Registry, TextEncoder};

use super::mends::{Note, Outcome, Policy};
use super::replicas::Replicas;
use crate::protocol::idl::{Idl, Name};

const SECONDS: [f64; 10] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 5.0, 20.0, 60.0, 300.0];

/// Why the bridge has ended a connection, or has not taken it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Full,
    Evicted,
    Idle,
    Stalled,
    BadOpening,
    LoginRefused,
    Protected,
    NoReplica,
    NoAnswer,
}

impl Reason {
    const ALL: [Self; 9] = [
        Self::Full,
        Self::Evicted,
        Self::Idle,
        Self::Stalled,
        Self::BadOpening,
        Self::LoginRefused,
        Self::Protected,
        Self::NoReplica,
        Self::NoAnswer,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Evicted => "evicted",
            Self::Idle => "idle",
            Self::Stalled => "stalled",
            Self::BadOpening => "bad-opening",
            Self::LoginRefused => "login-refused",
            Self::Protected => "protected",
            Self::NoReplica => "no-replica",
            Self::NoAnswer => "no-answer",
        }
    }
}

#[derive(Debug)]
pub struct Metrics {
    registry: Registry,
    pub accepted: IntCounter,
    open: IntGauge,
    dropped: IntCounterVec,
    replica_up: IntGaugeVec,
    calls: IntCounterVec,
    seconds: HistogramVec,
    mends: IntCounterVec,
    refusals: IntCounterVec,
    let_through: IntCounterVec,
}

impl Metrics {
    pub fn new(policy: &Policy) -> Self {
        Self::register(policy).expect("the names are sound and differ")
    }

    fn register(policy: &Policy) -> prometheus::Result<Self> {
        fn add<C: Collector + Clone + 'static>(registry: &Registry, made: C) -> prometheus::Result<C> {
            registry.register(Box::new(made.clone())).map(|()| made)
        }
        let registry = Registry::new();
        let opts = |name, help| Opts::new(name, help).namespace("compat_bridge");
        let counters = |name, help, labels: &[&str]| add(&registry, IntCounterVec::new(opts(name, help), labels)?);
        let up = opts("replica_up", "Whether the replica answers.");
        let seconds = opts("call_duration_seconds", "From the end of a call to the end of its reply.");
        let seconds = HistogramOpts::from(seconds).buckets(SECONDS.into());
        let metrics = Self {
            accepted: add(&registry, IntCounter::with_opts(opts("connections_total", "Connections of clients."))?)?,
            open: add(&registry, IntGauge::with_opts(opts("connections", "Open connections of clients."))?)?,
            dropped: counters("connections_dropped_total", "Connections that the bridge ended.", &["reason"])?,
            replica_up: add(&registry, IntGaugeVec::new(up, &["replica"])?)?,
            calls: counters("calls_total", "Calls, by whether they got a reply.", &["method", "outcome"])?,
            seconds: add(&registry, HistogramVec::new(seconds, &["method"])?)?,
            mends: counters("mends_total", "Calls that were mended.", &["cause"])?,
            refusals: counters("refusals_total", "Calls that were refused, as they would lose data.", &["cause"])?,
            let_through: counters("let_through_total", "Calls that only --allow-data-loss let through.", &["cause"])?,
            registry,
        };
        // A series that starts at zero shows that a mend is not in use, and shows its first use as an increase.
        for mend in policy.mends.iter().filter(|mend| policy.wants(**mend)) {
            let by_cause = [&metrics.mends, &metrics.refusals].into_iter();
            for counter in by_cause.chain(policy.allows_data_loss.then_some(&metrics.let_through)) {
                counter.with_label_values(&[mend.id()]);
            }
        }
        for reason in Reason::ALL {
            metrics.dropped.with_label_values(&[reason.name()]);
        }
        Ok(metrics)
    }

    /// The label for a method that a client has named.
    pub fn method(name: &str) -> Name {
        Idl::restored().method(name).map_or("unknown", |method| method.name)
    }

    pub fn call(&self, method: Name, is_answered: bool, took: Duration) {
        self.calls.with_label_values(&[method, if is_answered { "answered" } else { "lost" }]).inc();
        self.seconds.with_label_values(&[method]).observe(took.as_secs_f64());
    }

    pub fn note(&self, note: &Note) {
        let counter = match note.outcome {
            Outcome::Mended => &self.mends,
            Outcome::Refused(_) => &self.refusals,
            Outcome::LetThrough(_) => &self.let_through,
        };
        counter.with_label_values(&[note.mend.id()]).inc();
    }

    pub fn dropped(&self, reason: Reason) {
        self.dropped.with_label_values(&[reason.name()]).inc();
    }

    pub fn text(&self, open: usize, replicas: &Replicas) -> String {
        self.open.set(open as i64);
        for replica in replicas.all() {
            self.replica_up.with_label_values(&[replica.endpoint.to_string()]).set(replica.is_up().into());
        }
        TextEncoder::new().encode_to_string(&self.registry.gather()).expect("a string takes any text")
    }
}
