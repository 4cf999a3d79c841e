use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::net::{TcpListener, TcpStream};

use super::Spool;
use super::existing::{Asker, ObjectReader};
use super::spool::OWN_CONNECTION;
use crate::protocol::idl::Idl;
use crate::protocol::net::{Connection, Endpoint, NetError, accept};
use crate::protocol::wire::Frame;
use crate::record;

/// Only the end of the labels file is read.
const LONGEST_LABEL: u64 = 8 << 10;

pub struct Proxy {
    pub target: Endpoint,
    /// A file whose last line says what the user is doing.
    pub labels: Option<PathBuf>,
    pub spool: Mutex<Spool>,
    /// `None` if the recorder is not to read what the job finds in place. Other calls wait while it reads.
    pub reader: Option<tokio::sync::Mutex<ObjectReader>>,
    /// Told why a connection ended, unless its client simply left, and that the spool has failed.
    pub on_trouble: fn(String),
}

impl Proxy {
    /// Relays connections until `shutdown`, and ends those that are still open.
    pub async fn run(self: &Arc<Self>, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        let mut number = 0;
        accept(listener, shutdown, |stream, peer| {
            number += 1;
            let proxy = self.clone();
            async move {
                if let Err(error) = proxy.relay(stream, number).await {
                    (proxy.on_trouble)(format!("the connection from {peer} ended: {error}"));
                }
            }
        })
        .await;
    }

    /// Once the job has ended, reads the objects that it used and did not write to.
    pub async fn read_the_rest(&self) {
        if let Some(reader) = &self.reader {
            let keep = |call: &Frame, reply: Option<&Frame>| self.keep(OWN_CONNECTION, "", call, reply);
            reader.lock().await.finish(Asker::new(&self.target, &keep)).await;
        }
    }

    async fn read_before(&self, call: &Frame) {
        if let Some(reader) = &self.reader {
            let keep = |call: &Frame, reply: Option<&Frame>| self.keep(OWN_CONNECTION, "", call, reply);
            reader.lock().await.before(call, Asker::new(&self.target, &keep)).await;
        }
    }

    fn keep(&self, connection: u64, operation: &str, call: &Frame, reply: Option<&Frame>) {
        let failure =
            self.spool.lock().unwrap_or_else(PoisonError::into_inner).push(connection, operation, call, reply);
        if let Some(cause) = failure {
            (self.on_trouble)(format!(
                "cannot write to the spool: {cause}; calls still pass, but from here on none is recorded"
            ));
        }
    }

    async fn relay(&self, stream: TcpStream, number: u64) -> Result<(), NetError> {
        let mut client = Connection::over(stream, self.target.limits);
        let mut server = self.target.connect().await?;
        loop {
            let call = match client.receive().await {
                Err(NetError::Closed) => return Ok(()),
                call => call?,
            };
            let operation = self.label();
            let protocol = call.protocol();
            let translated = (protocol != self.target.protocol)
                .then(|| call.clone().into_protocol(self.target.protocol))
                .transpose()?;
            self.read_before(&call).await;
            let outcome = async {
                server.send(translated.as_ref().unwrap_or(&call)).await?;
                let is_oneway = Idl::restored().is_oneway(call.header());
                if is_oneway { Ok(None) } else { server.receive().await.map(Some) }
            };
            let outcome = outcome.await;
            // Before the client has its reply, so that whatever follows from it is spooled later.
            self.keep(number, &operation, &call, outcome.as_ref().ok().and_then(Option::as_ref));
            if let Some(reply) = outcome? {
                client.send(&reply.into_protocol(protocol)?).await?;
            }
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

/// The location of the default database.
pub async fn warehouse_of(target: &Endpoint) -> Result<Option<String>, NetError> {
    let idl = Idl::restored();
    let method = idl.method("get_database").expect("every release has get_database");
    let call = idl.write_call(method, &record! { name: "default" }, 0, target.protocol).expect("a name is text");
    let reply = idl.read_reply(method, &target.connect().await?.call(&call, target.timeout).await?);
    Ok(reply
        .value()
        .and_then(|database| database.as_record()?.text("locationUri"))
        .map(|root| root.trim_end_matches('/').into()))
}
