//! One call of a client, and the calls to the server that it takes to answer it.

use super::policy::{Mend, Policy};
use super::request::Request;
use super::target::{Lost, Settings, Target};
use crate::protocol::idl::{Idl, Method, Name, Record, Reply};
use crate::protocol::wire::{Failure, Frame};
use crate::text::server_text::ServerText;

/// Why a call ends without the server's answer.
pub enum Stop {
    Lost,
    /// With the error for the client.
    Failed(Frame),
}

impl From<Lost> for Stop {
    fn from(_: Lost) -> Self {
        Self::Lost
    }
}

#[derive(Debug)]
pub enum Ending {
    Reply(Frame),
    /// The server is to get the client's own bytes, or else this call. Its reply goes to the client unread.
    PassOn(Option<Frame>),
}

impl From<Frame> for Ending {
    fn from(reply: Frame) -> Self {
        Self::Reply(reply)
    }
}

pub type Step<T> = Result<T, Stop>;

/// What was done about one cause in one call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub mend: Mend,
    pub outcome: Outcome,
    pub method: Name,
    /// The table or database.
    pub subject: Option<ServerText>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Mended,
    /// With what would have been lost.
    Refused(ServerText),
    /// It would have been refused, but the user allows data loss.
    LetThrough(ServerText),
}

pub struct Exchange<'a, T> {
    pub request: Request<'a>,
    pub notes: Vec<Note>,
    pub policy: &'a Policy,
    target: &'a mut T,
}

impl<'a, T: Target> Exchange<'a, T> {
    pub fn new(policy: &'a Policy, target: &'a mut T, request: Request<'a>) -> Self {
        Self { request, notes: Vec::new(), policy, target }
    }

    pub fn wants(&self, mend: Mend) -> bool {
        self.policy.wants(mend)
    }

    pub fn mended(&mut self, mend: Mend) {
        self.note(mend, Outcome::Mended);
    }

    /// Ends the call, unless the user allows data loss.
    pub fn refuse(&mut self, mend: Mend, harm: &str, fix: &str) -> Step<()> {
        if self.policy.allows_data_loss {
            self.note(mend, Outcome::LetThrough(harm.into()));
            return Ok(());
        }
        self.note(mend, Outcome::Refused(harm.into()));
        let method = self.request.method.name;
        let id = mend.id();
        let message = format!(
            "compat bridge refused {method} ({id}): {harm}. {fix}, or start the bridge with --allow-data-loss."
        );
        Err(Stop::Failed(self.request.answered_by(&Reply::exception("MetaException", message))))
    }

    fn note(&mut self, mend: Mend, outcome: Outcome) {
        if !self.notes.iter().any(|note| note.mend == mend && note.outcome == outcome) {
            let subject = self.request.subject().map(ServerText::from);
            self.notes.push(Note { mend, outcome, method: self.request.method.name, subject });
        }
    }

    pub fn answer(&self, reply: &Reply) -> Step<Ending> {
        Ok(self.request.answered_by(reply).into())
    }

    /// Leaves the client's call, with the changes so far, to be sent. Without any, the server gets its own bytes.
    pub fn pass_on(&self) -> Step<Ending> {
        Ok(Ending::PassOn(self.changed_call()?))
    }

    /// Like [`pass_on`](Self::pass_on), for a mend that needs the reply.
    pub async fn forward(&mut self) -> Step<Frame> {
        let changed = self.changed_call()?;
        Ok(self.target.call(changed.as_ref().unwrap_or(self.request.original)).await?)
    }

    /// Makes a call of the bridge's own, on the client's connection and so as its user.
    pub async fn ask(&mut self, method: Name, args: Record) -> Step<Reply> {
        let method = &Idl::restored().methods[method];
        let call = self.written(method, &args)?;
        Ok(Idl::restored().read_reply(method, &self.target.call(&call).await?))
    }

    pub fn settings(&mut self) -> &mut Settings {
        self.target.settings()
    }

    fn changed_call(&self) -> Step<Option<Frame>> {
        self.request.is_changed().then(|| self.written(self.request.method, &self.request.args())).transpose()
    }

    fn written(&self, method: &Method, args: &Record) -> Step<Frame> {
        let (header, protocol) = (self.request.original.header(), self.request.original.protocol());
        Idl::restored()
            .write_call(method, args, header.seq, protocol)
            .map_err(|cause| Stop::Failed(Failure::new(Failure::PROTOCOL_ERROR, cause.0).answering(header, protocol)))
    }
}
