//! The target's replicas: what each speaks, whether it answers, and the order in which to try them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::hive::Inquiry;
use crate::hive::releases::generation;
use crate::protocol::idl::{Data, Idl, Record, Reply};
use crate::protocol::net::relay::Login;
use crate::protocol::net::{Connection, Endpoint, NetError, answers_without_login, as_spoken};

/// A replica that has failed is tried last for this long, since each try may cost a whole timeout.
const REST: Duration = Duration::from_secs(30);

/// How long a check waits for each answer, and how long what it has found is trusted against a client's word.
const CHECK_PATIENCE: Duration = Duration::from_secs(10);

/// The most that Thrift can count, of bytes and of elements. A client has limits of its own.
const LARGEST_REPLY: usize = i32::MAX as usize;

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error(transparent)]
    Net(#[from] NetError),
    /// It speaks something else than this client.
    #[error(transparent)]
    NotForClient(NetError),
    /// Translated `LIKE` patterns, among others, would be wrong there.
    #[error("{0} is older than Hive 4 and needs no bridge; point clients at it")]
    Old(String),
    #[error(
        "{0} has only some of Hive 4's methods, so it is unclear which mends it needs; if compat run finds Hive 4's \
         causes on it, like-patterns among them, add --target-release 4.0"
    )]
    Between(String),
    #[error("the replica refused the client's {0}, which an earlier one took")]
    Session(String),
}

#[derive(Debug)]
pub struct Replica {
    /// As the options give it.
    pub endpoint: Endpoint,
    stated_release: Option<&'static str>,
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    /// With the transport and the protocol by which it last answered.
    spoken: Endpoint,
    is_up: bool,
    checked_at: Instant,
    failed_at: Option<Instant>,
    found_old_at: Option<Instant>,
    /// A version under which it has shown the methods of Hive 4. That spares asking for them on each connection.
    proven_version: Option<String>,
    /// Whether the latest call of a client got its reply, until that is asked.
    news: Option<bool>,
}

#[derive(Debug)]
pub struct Replicas {
    /// Never empty.
    all: Vec<Replica>,
    turn: AtomicUsize,
}

impl Replicas {
    /// `None` without any endpoint.
    pub fn new(endpoints: Vec<Endpoint>, stated_release: Option<&'static str>) -> Option<Self> {
        let replica = |mut endpoint: Endpoint| {
            (endpoint.limits.message_bytes, endpoint.limits.elements) = (LARGEST_REPLY, LARGEST_REPLY);
            let (spoken, checked_at) = (endpoint.clone(), Instant::now());
            let state = State {
                spoken,
                is_up: false,
                checked_at,
                failed_at: None,
                found_old_at: None,
                proven_version: None,
                news: None,
            };
            Replica { endpoint, stated_release, state: state.into() }
        };
        let all: Vec<_> = endpoints.into_iter().map(replica).collect();
        if all.is_empty() { None } else { Some(Self { all, turn: 0.into() }) }
    }

    pub(super) fn all(&self) -> &[Replica] {
        &self.all
    }

    /// All have the same.
    pub(super) fn timeout(&self) -> Duration {
        self.all[0].endpoint.timeout
    }

    /// Tries each replica, and gives what is wrong with those that cannot be used.
    pub async fn check(&self) -> Vec<Unusable> {
        join_all(self.all.iter().map(Replica::check)).await.into_iter().filter_map(Result::err).collect()
    }

    pub fn is_any_up(&self) -> bool {
        self.all.iter().any(Replica::is_up)
    }

    /// Whether only a client with a login of its own can be served.
    pub(super) fn want_login(&self) -> bool {
        self.all.iter().all(|replica| replica.state().spoken.transport.is_relayed())
    }

    /// Each connection starts with another replica, which spreads the load.
    pub(super) fn in_order(&self) -> Vec<&Replica> {
        let mut order: Vec<_> = self.all.iter().collect();
        order.rotate_left(self.turn.fetch_add(1, Ordering::Relaxed) % self.all.len());
        order.sort_by_cached_key(|replica| is_recent(replica.state().failed_at));
        order
    }
}

impl Replica {
    /// How a client with this login reaches it.
    pub(super) async fn way_for(&self, login: &Login) -> Result<Endpoint, Unusable> {
        let (spoken, is_up, age) = {
            let state = self.state();
            (state.spoken.clone(), state.is_up, state.checked_at.elapsed())
        };
        match login.way_to(&spoken) {
            Ok(way) if is_up || *login != Login::None || spoken.transport.has_login() => return Ok(way),
            Err(problem) if is_up && age < CHECK_PATIENCE => return Err(Unusable::NotForClient(problem)),
            // It may have come back with other settings.
            _ => self.check().await?,
        }
        login.way_to(&self.state().spoken).map_err(Unusable::NotForClient)
    }

    /// Has it answer. Unless the bridge has a login for it, this also finds out what it speaks.
    pub(super) async fn check(&self) -> Result<(), Unusable> {
        let timeout = self.endpoint.timeout.min(CHECK_PATIENCE);
        let mut spoken = Endpoint { timeout, ..self.state().spoken.clone() };
        self.state().checked_at = Instant::now();
        let mut greeted = self.greet(&spoken).await;
        let is_misunderstood = matches!(greeted, Err(Unusable::Net(NetError::Closed | NetError::Malformed(_))));
        if is_misunderstood && !spoken.transport.has_login() {
            match as_spoken(&Endpoint { timeout, ..self.endpoint.clone() }).await {
                Ok(Some(found)) => (greeted, spoken) = (self.greet(&found).await, found),
                Ok(None) => {}
                Err(problem) => greeted = Err(problem.into()),
            }
        }
        if greeted.is_err() {
            self.mark_failed();
        } else {
            let mut state = self.state();
            (state.spoken, state.is_up) = (Endpoint { timeout: self.endpoint.timeout, ..spoken }, true);
        }
        greeted
    }

    async fn greet(&self, way: &Endpoint) -> Result<(), Unusable> {
        if !way.transport.is_relayed() {
            return self.check_release(&mut way.connect().await?, way).await;
        }
        // Only a client's connection can show its release.
        if is_recent(self.state().found_old_at) {
            return Err(Unusable::Old(self.endpoint.to_string()));
        }
        Ok(answers_without_login(way).await?)
    }

    /// Each connection is asked for its release, since a rollback brings an older one to the same address.
    pub(super) async fn check_release(&self, connection: &mut Connection, way: &Endpoint) -> Result<(), Unusable> {
        let version = ask(connection, way, "getVersion", Record::default()).await?;
        let version = version.value().and_then(Data::as_text);
        if version.is_some() && version == self.state().proven_version.as_deref() {
            return Ok(());
        }
        let mut inquiry = Inquiry::new(version);
        while let Some((method, args)) = inquiry.next_read() {
            inquiry.hear(&ask(connection, way, method, args).await?);
        }
        let is_hive_4 = |release: &str| generation(release) >= 4;
        let releases = inquiry.releases();
        let may_be_hive_4 = releases.iter().copied().any(is_hive_4) && self.stated_release.is_none_or(is_hive_4);
        let is_sure = releases.iter().copied().all(is_hive_4) || self.stated_release.is_some();
        let checked = if !may_be_hive_4 {
            Err(Unusable::Old(self.endpoint.to_string()))
        } else if !is_sure {
            Err(Unusable::Between(self.endpoint.to_string()))
        } else {
            Ok(())
        };
        let mut state = self.state();
        state.found_old_at = checked.is_err().then(Instant::now);
        // A build that calls itself older may call itself the same after a rollback.
        state.proven_version = version.filter(|version| checked.is_ok() && is_hive_4(version)).map(Into::into);
        checked
    }

    /// Marks it as failed, unless the client may be the one at fault: none is to make the bridge unready.
    pub(super) fn suspect(&self, problem: &Unusable, login: &Login) {
        match problem {
            Unusable::NotForClient(_) | Unusable::Session(_) => {}
            Unusable::Net(NetError::Closed | NetError::Malformed(_) | NetError::Http { .. })
                if *login != Login::None =>
            {
                self.note_answer(false);
            }
            _ => self.mark_failed(),
        }
    }

    pub(super) fn mark_failed(&self) {
        self.mark_slow();
        self.state().is_up = false;
    }

    /// It is tried last for a while. One slow read says too little to make the bridge unready.
    pub(super) fn mark_slow(&self) {
        self.state().failed_at = Some(Instant::now());
    }

    pub(super) fn note_answer(&self, has_answered: bool) {
        self.state().news = Some(has_answered);
    }

    /// Whether a client's latest call got its reply. `None` if there was none since this was last asked.
    pub(super) fn take_news(&self) -> Option<bool> {
        self.state().news.take()
    }

    pub(super) fn is_up(&self) -> bool {
        self.state().is_up
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_recent(time: Option<Instant>) -> bool {
    time.is_some_and(|time| time.elapsed() < REST)
}

async fn ask(connection: &mut Connection, way: &Endpoint, method: &str, args: Record) -> Result<Reply, NetError> {
    let (idl, method) = (Idl::restored(), &Idl::restored().methods[method]);
    let call = idl.write_call(method, &args, 0, way.protocol).expect("the arguments fit the method");
    Ok(idl.read_reply(method, &connection.call(&call, way.timeout).await?))
}
