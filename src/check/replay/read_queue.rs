//! A server that gets nothing but reads. They wait in one queue, from which each job takes several at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::task::JoinSet;

use super::sender::{SendError, Sender, own_call};
use super::{Destination, Options, Replayer, warehouse};
use crate::check::scenario::Call;
use crate::check::transcript::{Profile, Stop};
use crate::protocol::idl::{Record, Reply};
use crate::protocol::wire::Frame;
use crate::record;

/// The most reads that a job sends without waiting for a reply.
const MOST_TOGETHER: usize = 64;

pub struct ReadQueue {
    server: Replayer,
    /// It holds no more reads than there are callers waiting.
    queue: mpsc::UnboundedSender<Request>,
    /// They end when this is dropped.
    _jobs: JoinSet<()>,
}

/// Why one call got no reply from a server that still answers others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Silence(pub String);

/// A reply, and whether it is to a second try, as the server hung up on the first.
type Outcome = Result<(Result<Reply, Silence>, bool), Stop>;

struct Request {
    connection: &'static str,
    call: Call,
    caller: oneshot::Sender<Delivery>,
}

enum Delivery {
    /// Its caller decodes it, and so finds the values still in the processor's cache.
    Frame(Frame),
    Outcome(Outcome),
}

impl ReadQueue {
    /// `greets` is whether each connection says who is calling.
    pub async fn open(destination: Destination, options: &Options, greets: bool) -> Result<Self, Stop> {
        let mut server = Replayer::new(destination, Options { read_only: true, ..options.clone() });
        server.open().await?;
        server.profile.warehouse = Some(warehouse::roots(&mut server.reading_sender(greets)).await?);
        let (queue, waiting) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared { waiting: waiting.into(), jobs: options.jobs, takes_several: true.into() });
        let job = |_| Job { sender: server.reading_sender(greets), shared: shared.clone() }.run();
        let jobs = (0..options.jobs).map(job).collect();
        Ok(Self { server, queue, _jobs: jobs })
    }

    pub fn profile(&self) -> &Profile {
        &self.server.profile
    }

    /// Sends a call by the union of all releases. The guard refuses it unless it is a read.
    /// Calls that name different connections never share one.
    pub async fn read(&self, connection: &'static str, method: &str, args: Record) -> Outcome {
        let call = own_call(method, args);
        let Call { idl, method, .. } = call;
        let (caller, delivery) = oneshot::channel();
        self.queue.send(Request { connection, call, caller }).ok();
        match delivery.await.expect("the jobs last as long as the queue, and settle each request") {
            Delivery::Frame(frame) => Ok((Ok(idl.read_reply(method, &frame)), false)),
            Delivery::Outcome(outcome) => outcome,
        }
    }
}

struct Shared {
    waiting: Mutex<mpsc::UnboundedReceiver<Request>>,
    jobs: usize,
    /// Clients wait for each reply, so a proxy may fail on calls that do not. It is not tried again then.
    takes_several: AtomicBool,
}

/// Keeps the server busy with one call at a time.
struct Job {
    sender: Sender,
    shared: Arc<Shared>,
}

impl Job {
    async fn run(mut self) {
        while let Some(mut requests) = self.take_share().await {
            while let Some(connection) = requests.first().map(|request| request.connection) {
                let same = requests.extract_if(.., |request| request.connection == connection).collect();
                self.settle(connection, same).await;
            }
        }
    }

    /// Leaves enough for the other jobs.
    async fn take_share(&self) -> Option<Vec<Request>> {
        let mut waiting = self.shared.waiting.lock().await;
        let mut requests = vec![waiting.recv().await?];
        let more = (waiting.len() / self.shared.jobs).min(MOST_TOGETHER - 1);
        waiting.recv_many(&mut requests, more).await;
        Some(requests)
    }

    /// What gets no reply together with the others is sent alone, so that a failure is laid to the right call.
    async fn settle(&mut self, connection: &str, requests: Vec<Request>) {
        // Their numbers show it if a server answers out of turn.
        let numbered = requests.into_iter().zip(0..).map(|(one, seq)| (Call { seq, ..one.call }, one.caller));
        let (calls, callers): (Vec<_>, Vec<_>) = numbered.unzip();
        let mut replies = self.read_together(connection, &calls).await.into_iter();
        for (call, caller) in calls.iter().zip(callers) {
            let delivery = match replies.next() {
                Some(frame) => Delivery::Frame(frame),
                None => Delivery::Outcome(self.read_alone(connection, call).await),
            };
            // A caller is gone only if the scan has stopped.
            caller.send(delivery).ok();
        }
    }

    /// The replies to the first so many of `calls`.
    async fn read_together(&mut self, connection: &str, calls: &[Call]) -> Vec<Frame> {
        if calls.len() == 1 || !self.shared.takes_several.load(Ordering::Relaxed) {
            return Vec::new();
        }
        let together = self.sender.send_together(connection, calls).await;
        if together.broke_off {
            self.shared.takes_several.store(false, Ordering::Relaxed);
        }
        together.replies
    }

    async fn read_alone(&mut self, connection: &str, call: &Call) -> Outcome {
        match self.sender.send(connection, call).await {
            Ok(received) => Ok((Ok(received.reply), received.hung_up)),
            Err(SendError::Server(problem)) if self.is_answered().await => Ok((Err(Silence(problem)), false)),
            Err(failure) => Err(failure.into()),
        }
    }

    async fn is_answered(&mut self) -> bool {
        let reply = self.sender.control("get_databases", record! { pattern: "default" }).await;
        reply.is_ok_and(|reply| reply.is_success())
    }
}
