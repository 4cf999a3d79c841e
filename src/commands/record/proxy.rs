use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::net::{TcpListener, TcpStream};

use super::existing::{Asker, ObjectReader};
use super::spool::OWN_CONNECTION;
use super::upstream::{Upstream, warehouse_on};
use super::{Heading, Spool};
use crate::protocol::idl::Idl;
use crate::protocol::net::relay::{Arrival, Login, LoginFailure};
use crate::protocol::net::{Certificate, Client, Endpoint, Incoming, NetError, accept};
use crate::protocol::wire::Frame;

/// Only the end of the labels file is read.
const LONGEST_LABEL: u64 = 8 << 10;

/// How many logins are kept open for the reads after the job. Each holds a thread of the metastore.
const MOST_KEPT: usize = 64;

/// Each has a delegation token among its arguments or as its result, so none is spooled.
const TOKEN_CALLS: [&str; 3] = ["get_delegation_token", "renew_delegation_token", "cancel_delegation_token"];

/// On a server with logins, these carry real tokens and the keys that sign them.
const TOKEN_STORE_CALLS: [&str; 7] = [
    "add_token",
    "remove_token",
    "get_token",
    "get_all_token_identifiers",
    "add_master_key",
    "update_master_key",
    "get_master_keys",
];

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error(transparent)]
    Net(#[from] NetError),
    #[error(transparent)]
    Login(#[from] LoginFailure),
}

pub struct Proxy {
    pub target: Endpoint,
    pub spool: Mutex<Spool>,
    /// Told why a connection ended, unless its client simply left, and that the spool has failed.
    pub on_trouble: fn(String),
    heading: Mutex<Heading>,
    /// A file whose last line says what the user is doing.
    labels: Option<PathBuf>,
    /// `None` if the recorder is not to read what the job finds in place. Other calls wait while it reads.
    reader: Option<tokio::sync::Mutex<ObjectReader>>,
    /// The logins of clients that have left, with the objects that are still to be read as each.
    kept: Mutex<Vec<Upstream>>,
}

impl Proxy {
    pub fn new(
        target: Endpoint,
        heading: Heading,
        spool: Spool,
        labels: Option<PathBuf>,
        reader: Option<ObjectReader>,
        on_trouble: fn(String),
    ) -> Self {
        let (heading, spool, reader) = (heading.into(), spool.into(), reader.map(Into::into));
        Self { target, spool, on_trouble, heading, labels, reader, kept: Mutex::default() }
    }

    pub fn heading(&self) -> Heading {
        lock(&self.heading).clone()
    }

    /// Relays connections until `shutdown`, and ends those that are still open.
    pub async fn run(self: &Arc<Self>, listener: TcpListener, certificate: Option<Certificate>, shutdown: impl Future) {
        let (certificate, mut number) = (Arc::new(certificate), 0);
        accept(listener, shutdown, |stream, peer| {
            number += 1;
            let (proxy, certificate) = (self.clone(), certificate.clone());
            async move {
                if let Err(trouble) = proxy.serve(stream, (*certificate).as_ref(), number).await {
                    (proxy.on_trouble)(format!("the connection from {peer} ended: {trouble}"));
                }
            }
        })
        .await;
    }

    /// Once the job has ended, reads the objects that it used and did not write to.
    pub async fn read_the_rest(&self) {
        let kept = std::mem::take(&mut *lock(&self.kept));
        for mut upstream in kept {
            self.read_as(&mut upstream, true).await;
        }
        if let Some(reader) = self.reader.as_ref().filter(|_| !self.target.transport.is_relayed()) {
            let keep = |call: &Frame, reply: Option<&Frame>| self.keep(OWN_CONNECTION, "", call, reply);
            reader.lock().await.finish(Asker::new(&self.target, &mut None, &keep)).await;
        }
    }

    /// Reads the objects that this login was the first to name.
    async fn read_as(&self, upstream: &mut Upstream, has_job_ended: bool) {
        if let Some(reader) = &self.reader {
            let keep = |call: &Frame, reply: Option<&Frame>| self.keep(OWN_CONNECTION, "", call, reply);
            let asker = Asker::new(&upstream.way, &mut upstream.connection, &keep);
            reader.lock().await.read_named(std::mem::take(&mut upstream.unread), has_job_ended, asker).await;
        }
    }

    async fn read_before(&self, call: &Frame, upstream: &mut Upstream) {
        let Some(reader) = &self.reader else { return };
        let keep = |call: &Frame, reply: Option<&Frame>| self.keep(OWN_CONNECTION, "", call, reply);
        if upstream.login == Login::None {
            // On a connection of its own, so that a server which hangs up on it does not cut the job off.
            reader.lock().await.before(call, Asker::new(&self.target, &mut None, &keep)).await;
        } else {
            let asker = Asker::new(&upstream.way, &mut upstream.connection, &keep);
            upstream.unread.extend(reader.lock().await.before(call, asker).await);
        }
    }

    /// Without a login of its own, the recorder learns the warehouse as the first client that may read it.
    async fn learn_warehouse(&self, upstream: &mut Upstream) -> Result<(), NetError> {
        if upstream.login == Login::None || lock(&self.heading).warehouse.is_some() {
            return Ok(());
        }
        let mut connection = upstream.take_connection().await?;
        let warehouse = warehouse_on(&mut connection, &upstream.way).await?;
        upstream.connection = Some(connection);
        let (mut heading, mut spool) = (lock(&self.heading), lock(&self.spool));
        heading.warehouse = heading.warehouse.take().or(warehouse);
        if spool.is_empty()
            && let Err(cause) = spool.begin(&heading)
        {
            (self.on_trouble)(format!("cannot write to the spool: {cause}"));
        }
        Ok(())
    }

    fn keep(&self, connection: u64, operation: &str, call: &Frame, reply: Option<&Frame>) {
        let failure = lock(&self.spool).push(connection, operation, call, reply);
        if let Some(cause) = failure {
            (self.on_trouble)(format!(
                "cannot write to the spool: {cause}; calls still pass, but from here on none is recorded"
            ));
        }
    }

    async fn serve(&self, stream: TcpStream, certificate: Option<&Certificate>, number: u64) -> Result<(), Trouble> {
        if let Some(Err(problem)) = certificate.and_then(Certificate::renew) {
            (self.on_trouble)(format!("keeping the old certificate: {problem}"));
        }
        let recognised = async { Arrival::new(stream, certificate).await?.recognise(self.target.limits).await };
        let (mut client, login) = match recognised.await {
            Err(NetError::Closed) => return Ok(()),
            recognised => recognised?,
        };
        let mut keeper = LoginKeeper { proxy: self, upstream: None };
        if login == Login::Sasl {
            keeper.upstream = Some(Upstream::log_in(&mut client, &self.target).await?);
        }
        let relayed = self.relay(&mut client, &mut keeper, number).await;
        self.make_room(&mut keeper).await;
        client.close(relayed.as_ref().err().and_then(NetError::refusing_status), self.target.timeout).await;
        Ok(relayed?)
    }

    async fn relay(&self, client: &mut Client, keeper: &mut LoginKeeper<'_>, number: u64) -> Result<(), NetError> {
        while let Some(incoming) = client.receive().await {
            let call = match incoming {
                Incoming::Call(call) => call,
                Incoming::Broken(malformed, _) => return Err(malformed.into()),
            };
            let operation = self.label();
            let login = client.request_head().map(Login::Http);
            let upstream = match &mut keeper.upstream {
                Some(upstream) if login.as_ref().is_none_or(|login| *login == upstream.login) => upstream,
                _ => {
                    self.make_room(keeper).await;
                    keeper.end();
                    keeper.upstream.insert(Upstream::new(login.unwrap_or(Login::None), &self.target)?)
                }
            };
            if upstream.begin(call.protocol()) {
                self.learn_warehouse(upstream).await?;
            }
            self.read_before(&call, upstream).await;
            // A call that cannot be sent is not recorded.
            upstream.connection = Some(upstream.take_connection().await?);
            let outcome = upstream.call(&call, Idl::restored().is_oneway(call.header())).await;
            // A request that the server turns down was no call. Its client may try again with another login.
            let is_refused = outcome.as_ref().is_err_and(|error| error.refusing_status().is_some());
            if !is_refused && !carries_token(&call, upstream) {
                // Before the client has its reply, so that whatever follows from it is spooled later.
                self.keep(number, &operation, &call, outcome.as_ref().ok().and_then(Option::as_ref));
            }
            let sent = match outcome? {
                Some(reply) => client.send(reply.into_protocol(call.protocol())?).await,
                None => client.end_reply().await.ok(),
            };
            sent.ok_or(NetError::Closed)?;
        }
        Ok(())
    }

    /// If no more logins can be kept, reads now what would be read as this one after the job.
    async fn make_room(&self, keeper: &mut LoginKeeper<'_>) {
        if let Some(upstream) = keeper.upstream.as_mut().filter(|_| lock(&self.kept).len() >= MOST_KEPT) {
            self.read_as(upstream, false).await;
        }
    }

    fn label(&self) -> String {
        let read = |path| {
            let mut file = std::fs::File::open(path)?;
            let mut tail = Vec::new();
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(LONGEST_LABEL)))?;
            file.take(LONGEST_LABEL).read_to_end(&mut tail).map(|_| tail)
        };
        let tail = self.labels.as_ref().and_then(|path| read(path).ok()).unwrap_or_default();
        String::from_utf8_lossy(&tail).lines().next_back().unwrap_or_default().trim().into()
    }
}

/// Keeps a client's login for the reads after the job, also when Ctrl-C ends its connection.
struct LoginKeeper<'a> {
    proxy: &'a Proxy,
    upstream: Option<Upstream>,
}

impl LoginKeeper<'_> {
    fn end(&mut self) {
        lock(&self.proxy.kept).extend(self.upstream.take().filter(|upstream| !upstream.unread.is_empty()));
    }
}

impl Drop for LoginKeeper<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

fn carries_token(call: &Frame, upstream: &Upstream) -> bool {
    let (method, transport) = (call.header().name.as_str(), &upstream.way.transport);
    TOKEN_CALLS.contains(&method)
        || TOKEN_STORE_CALLS.contains(&method) && (transport.is_relayed() || transport.has_login())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
