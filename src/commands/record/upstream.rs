//! The recorder's way to the target, for one login.

use super::existing::Subjects;
use crate::protocol::idl::Idl;
use crate::protocol::net::relay::{Handshake, Login, LoginFailure};
use crate::protocol::net::{self, Client, Connection, Endpoint, NetError};
use crate::protocol::wire::{Frame, Protocol};
use crate::record;

pub(super) struct Upstream {
    pub login: Login,
    pub way: Endpoint,
    /// It is taken out during a call, so one that is left here is in step.
    pub connection: Option<Connection>,
    /// What this login was the first to name.
    pub unread: Subjects,
    has_begun: bool,
}

impl Upstream {
    pub fn new(login: Login, target: &Endpoint) -> Result<Self, NetError> {
        Ok(Self { way: login.way_to(target)?, login, connection: None, unread: Subjects::new(), has_begun: false })
    }

    /// Passes the client's handshake on.
    pub async fn log_in(client: &mut Client, target: &Endpoint) -> Result<Self, LoginFailure> {
        let mut handshake = Handshake::begin(client).await?;
        let logged_in = async {
            let upstream = Self::new(Login::Sasl, target).map_err(LoginFailure::Unreachable)?;
            let logged_in = handshake.relay(&upstream.way, || tokio::time::sleep(target.timeout)).await?;
            Ok(Self { connection: Some(logged_in.connection), ..upstream })
        };
        let outcome = logged_in.await;
        if let Err(failure) = &outcome {
            handshake.fail(failure).await;
        }
        outcome
    }

    /// Comes before each call, with its protocol. True for the first.
    pub fn begin(&mut self, protocol: Protocol) -> bool {
        if !self.has_begun {
            self.way = self.login.speaking(protocol, self.way.clone());
        }
        !std::mem::replace(&mut self.has_begun, true)
    }

    pub async fn take_connection(&mut self) -> Result<Connection, NetError> {
        match self.connection.take() {
            Some(connection) => Ok(connection),
            None if self.login == Login::Sasl => Err(NetError::Closed),
            None => self.way.connect().await,
        }
    }

    /// The reply, in the server's protocol, however long it takes.
    pub async fn call(&mut self, call: &Frame, is_oneway: bool) -> Result<Option<Frame>, NetError> {
        let protocol = self.way.protocol;
        let translated = (call.protocol() != protocol).then(|| call.clone().into_protocol(protocol)).transpose()?;
        let mut connection = self.take_connection().await?;
        connection.send(translated.as_ref().unwrap_or(call)).await?;
        let reply = if is_oneway { None } else { Some(connection.receive().await?) };
        self.connection = Some(connection);
        Ok(reply)
    }
}

/// The target as it is found to speak, and its warehouse if that can be read without a client's login.
/// An error says what to change.
pub(super) async fn greet(given: Endpoint) -> Result<(Endpoint, Option<String>), String> {
    let error = match warehouse_of(&given).await {
        Ok(warehouse) => return Ok((given, warehouse)),
        Err(error) => error,
    };
    if !given.transport.has_login()
        && matches!(error, NetError::Closed | NetError::Malformed(_))
        && let Some(found) = net::as_spoken(&given).await.map_err(|error| error.to_string())?
    {
        let warehouse = warehouse_of(&found).await.map_err(|error| format!("{found}: {error}"))?;
        return Ok((found, warehouse));
    }
    Err(net::explain(&given, &error).await)
}

async fn warehouse_of(target: &Endpoint) -> Result<Option<String>, NetError> {
    if target.transport.is_relayed() {
        return net::answers_without_login(target).await.map(|()| None);
    }
    warehouse_on(&mut target.connect().await?, target).await
}

/// The location of the default database.
pub(super) async fn warehouse_on(connection: &mut Connection, way: &Endpoint) -> Result<Option<String>, NetError> {
    let idl = Idl::restored();
    let method = idl.method("get_database").expect("every release has get_database");
    let call = idl.write_call(method, &record! { name: "default" }, 0, way.protocol).expect("a name is text");
    let reply = idl.read_reply(method, &connection.call(&call, way.timeout).await?);
    Ok(reply
        .value()
        .and_then(|database| database.as_record()?.text("locationUri"))
        .map(|root| root.trim_end_matches('/').into()))
}
