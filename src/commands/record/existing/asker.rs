//! The one way in which the recorder sends calls of its own while a job runs.

use crate::check::scenario::{Class, MethodRule};
use crate::protocol::idl::{Idl, Record, Reply};
use crate::protocol::net::{Connection, Endpoint, NetError, Transport};
use crate::protocol::wire::Frame;

/// Takes each call, and its reply if there was one.
type Keep<'a> = &'a (dyn Fn(&Frame, Option<&Frame>) + Sync);

pub struct Asker<'a> {
    target: &'a Endpoint,
    keep: Keep<'a>,
    /// If there is none, it connects. One that has failed is taken out.
    connection: &'a mut Option<Connection>,
    /// The server was silent or out of reach. The job waits for each read, so no more are sent.
    pub has_given_up: bool,
}

impl<'a> Asker<'a> {
    pub fn new(target: &'a Endpoint, connection: &'a mut Option<Connection>, keep: Keep<'a>) -> Self {
        Self { target, keep, connection, has_given_up: false }
    }

    pub async fn read(&mut self, name: &str, args: Record) -> Reply {
        assert_eq!(MethodRule::of(name).class, Class::Read, "the recorder sends nothing but reads");
        let idl = Idl::restored();
        let method = idl.method(name).expect("the restored IDL has every method");
        let call = idl.write_call(method, &args, 0, self.target.protocol).expect("the arguments are names and counts");
        let mut answer = None;
        if !self.has_given_up {
            match self.exchange(&call).await {
                Ok(frame) => answer = Some(frame),
                Err(error) => {
                    self.has_given_up = {
                        let is_refused = error.is_hangup() || error.refusing_status().is_some();
                        !is_refused && !matches!(error, NetError::Malformed(_))
                    }
                }
            }
        }
        (self.keep)(&call, answer.as_ref());
        answer.map_or(Reply::Closed, |frame| idl.read_reply(method, &frame))
    }

    async fn exchange(&mut self, call: &Frame) -> Result<Frame, NetError> {
        let mut connection = match self.connection.take() {
            Some(open) => open,
            // A job's login cannot be made again.
            None if matches!(self.target.transport, Transport::RelayedSasl) => return Err(NetError::Closed),
            None => self.target.connect().await?,
        };
        let answer = connection.call(call, self.target.timeout).await?;
        *self.connection = Some(connection);
        Ok(answer)
    }
}
