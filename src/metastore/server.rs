use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use super::common::call::Session;
use super::dispatch::{Answer, Metastore};
use super::options::Options;
use crate::protocol::net::{Client, Incoming};
use crate::protocol::net::{accept, listen};

/// The reference metastore, in memory, on threads of its own. It stops when dropped.
///
/// ```
/// use hms_compat::{Options, Server};
///
/// let server = Server::start(Options::default())?;
/// let uri = format!("thrift://{}", server.address());
/// // Give `uri` to the client under test, as its `hive.metastore.uris`.
/// # assert!(uri.starts_with("thrift://127.0.0.1:"));
/// # std::net::TcpStream::connect(server.address())?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Returns once the server is listening. It may be called inside or outside an async runtime.
    ///
    /// # Errors
    ///
    /// If the address cannot be listened on, the warehouse cannot be created, or an option is invalid.
    pub fn start(options: Options) -> io::Result<Self> {
        let metastore = Arc::new(Metastore::new(options.settings()?)?);
        let (report, started) = std::sync::mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("metastore".into()).spawn(move || {
            let listening = |address| drop(report.send(Ok(address)));
            if let Err(cause) = run(&options, &metastore, listening, stopped) {
                let _ = report.send(Err(cause));
            }
        })?;
        let address = started.recv().map_err(io::Error::other)??;
        Ok(Self { address, running: Some((stop, thread)) })
    }

    /// Where the server listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn run(
    options: &Options,
    metastore: &Arc<Metastore>,
    listening: impl FnOnce(SocketAddr),
    stopped: oneshot::Receiver<()>,
) -> io::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = listen(options.listen)?;
        listening(listener.local_addr()?);
        accept(listener, stopped, |stream, _| converse(Client::new(stream, options.limits), Arc::clone(metastore)))
            .await;
        Ok(())
    })
}

async fn converse(mut client: Client, metastore: Arc<Metastore>) -> Option<()> {
    let mut session = Session::default();
    loop {
        let answer = match client.receive().await? {
            Incoming::Call(call) => metastore.answer(&mut session, &call),
            Incoming::Broken(malformed, protocol) => Answer::Reply(metastore.refuse(&malformed, protocol)?),
        };
        match answer {
            Answer::Reply(reply) => client.send(reply).await?,
            Answer::Nothing => {}
            Answer::HangUp => return None,
        }
    }
}
