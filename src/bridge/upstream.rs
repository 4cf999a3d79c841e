//! One connection to one replica.

use super::memory::Room;
use super::replicas::{Replica, Unusable};
use super::session::has_succeeded;
use crate::protocol::idl::Idl;
use crate::protocol::net::{Connection, Endpoint, NetError};
use crate::protocol::wire::{Frame, Protocol};

/// A reply up to this size is passed on whole, so a read can still move to another replica if it breaks off.
const FIRST_PART: usize = 64 << 10;

/// How much of a reply its caller needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Whole,
    Beginning,
}

pub struct Upstream<'a> {
    pub replica: &'a Replica,
    pub connection: Connection,
    pub protocol: Protocol,
}

impl<'a> Upstream<'a> {
    /// Connects, and repeats the calls of the client's `session`.
    pub async fn resume(replica: &'a Replica, way: &Endpoint, session: &[Frame]) -> Result<Self, Unusable> {
        let mut upstream = Self::checked(replica, way, way.connect().await?).await?;
        for call in session {
            let call = call.clone().into_protocol(way.protocol).map_err(NetError::from)?;
            if !has_succeeded(&upstream.connection.call(&call, way.timeout).await?) {
                return Err(Unusable::Session(method_name(&call).into()));
            }
        }
        Ok(upstream)
    }

    pub async fn checked(replica: &'a Replica, way: &Endpoint, mut connection: Connection) -> Result<Self, Unusable> {
        replica.check_release(&mut connection, way).await?;
        Ok(Self { replica, connection, protocol: way.protocol })
    }

    pub async fn send(&mut self, call: &Frame) -> Result<(), NetError> {
        match self.protocol {
            protocol if protocol == call.protocol() => self.connection.send(call).await,
            protocol => self.connection.send(&call.decode()?.encode(protocol)).await,
        }
    }

    /// The reply, in the protocol of `call`, however long it takes. `None` for one that has only begun, and is to be
    /// read with [`next_part`](Self::next_part).
    pub async fn call(&mut self, call: &Frame, need: Need, room: &mut Room<'_>) -> Result<Option<Frame>, NetError> {
        self.send(call).await?;
        let can_pass = need == Need::Beginning && call.protocol() == self.protocol;
        loop {
            if let Some(reply) = self.connection.take_answer(call.header())? {
                return Ok(Some(reply.into_protocol(call.protocol())?));
            }
            if can_pass && self.connection.held() > FIRST_PART && self.connection.is_within_message() {
                return Ok(None);
            }
            self.fill(room).await?;
        }
    }

    /// More of a reply that has begun, and whether that ends it.
    pub async fn next_part(&mut self, room: &mut Room<'_>) -> Result<(Vec<u8>, bool), NetError> {
        loop {
            match self.connection.take_part()? {
                (bytes, false) if bytes.is_empty() => self.fill(room).await?,
                part => return Ok(part),
            }
        }
    }

    async fn fill(&mut self, room: &mut Room<'_>) -> Result<(), NetError> {
        room.grow_to(self.connection.held()).await;
        if !room.is_large() {
            return self.connection.fill().await;
        }
        // A server that falls silent within a reply must not keep the room from others.
        let timeout = self.replica.endpoint.timeout;
        tokio::time::timeout(timeout, self.connection.fill()).await.map_err(|_| NetError::TimedOut(timeout))?
    }
}

/// From the IDL, since a client's own text does not belong in the log.
pub fn method_name(call: &Frame) -> &'static str {
    Idl::restored().method(&call.header().name).map_or("an unknown method", |method| method.name)
}
