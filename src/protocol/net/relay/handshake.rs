//! Passes a client's SASL handshake to a server, and keeps nothing of it.
//!
//! The two sides get to speak in turn, so no call can reach the server among the messages of a login.

use super::{Agreement, SaslMessage};
use crate::protocol::net::sasl::{COMPLETE, ERROR, OK};
use crate::protocol::net::stream::{Stream, sized};
use crate::protocol::net::{Client, Connection, Endpoint, NetError, Protection};
use crate::text::server_text::ServerText;

/// Kerberos takes three.
const MOST_ROUNDS: usize = 8;

/// None of these quotes the handshake.
#[derive(Debug, thiserror::Error)]
pub enum LoginFailure {
    /// Nothing has been sent, so another server can be tried.
    #[error(transparent)]
    Unreachable(NetError),
    #[error("the server broke off the login: {0}")]
    Server(NetError),
    #[error("the client broke off its login: {0}")]
    Client(NetError),
    #[error("the client stalled in its login")]
    Stalled,
    #[error("the server refused the client's {0}")]
    Refused(&'static str),
    #[error(
        "the client and the server agreed on {}, so their calls cannot be read or changed on the way; use TLS with \
         auth instead, by setting hive.metastore.use.SSL=true on both",
        .0.name()
    )]
    Protected(Protection),
}

pub struct LoggedIn {
    pub connection: Connection,
    pub user: Option<ServerText>,
}

pub struct Handshake<'a> {
    client: &'a mut Stream,
    start: SaslMessage,
    /// The client's latest.
    response: SaslMessage,
}

impl<'a> Handshake<'a> {
    /// Waits for the client's first two messages, so that a client which stalls in them costs the server nothing.
    pub async fn begin(client: &'a mut Client) -> Result<Self, LoginFailure> {
        let client = client.stream().ok_or(LoginFailure::Client(NetError::Closed))?;
        let start = receive(client).await.map_err(LoginFailure::Client)?;
        let response = receive(client).await.map_err(LoginFailure::Client)?;
        Ok(Self { client, start, response })
    }

    /// Each wait for the client ends when the future from `stalled` does.
    pub async fn relay<F: Future>(&mut self, to: &Endpoint, stalled: impl Fn() -> F) -> Result<LoggedIn, LoginFailure> {
        let mut server = Stream::dial(to).await.map_err(LoginFailure::Unreachable)?;
        let mut unsent = [self.start.bytes(), self.response.bytes()].concat();
        for _ in 0..MOST_ROUNDS {
            let asked = async {
                server.write(&unsent).await?;
                receive(&mut server).await
            };
            let answer = to.in_time(asked).await.map_err(LoginFailure::Server)?;
            let mut user = None;
            if answer.status() == COMPLETE {
                let agreement = Agreement::of(self.start.payload(), self.response.payload());
                // Where the level does not show, the first wrapped call is no Thrift, and ends the connection.
                if let Some(level @ (Protection::Integrity | Protection::Privacy)) = agreement.protection {
                    return Err(LoginFailure::Protected(level));
                }
                user = agreement.user;
            }
            self.client.write(answer.bytes()).await.map_err(LoginFailure::Client)?;
            match answer.status() {
                COMPLETE => return Ok(LoggedIn { connection: Connection::after_login(server, to.limits), user }),
                OK => {}
                _ => return Err(LoginFailure::Refused(self.credential())),
            }
            self.response = tokio::select! {
                biased;
                response = receive(self.client) => response.map_err(LoginFailure::Client)?,
                _ = stalled() => return Err(LoginFailure::Stalled),
            };
            unsent = self.response.bytes().to_vec();
        }
        Err(LoginFailure::Client(NetError::malformed("it does not end")))
    }

    /// Tells the client why its login ends here, unless the server has.
    pub async fn fail(self, failure: &LoginFailure) {
        let words = match failure {
            LoginFailure::Refused(_) | LoginFailure::Client(_) => return,
            // Its addresses are not for those who have not logged in.
            LoginFailure::Unreachable(_) | LoginFailure::Server(_) => "the metastore does not answer this login".into(),
            _ => failure.to_string(),
        };
        if let Ok(message) = sized(&[ERROR], format!("compat: {words}").as_bytes()) {
            // A client that has left needs no reason.
            let _ = self.client.write(&message).await;
        }
    }

    fn credential(&self) -> &'static str {
        match self.start.payload() {
            b"GSSAPI" => "Kerberos ticket",
            b"DIGEST-MD5" => "delegation token",
            b"PLAIN" => "password",
            _ => "login",
        }
    }
}

async fn receive(stream: &mut Stream) -> Result<SaslMessage, NetError> {
    loop {
        match SaslMessage::take(&mut stream.received)? {
            Some(message) => return Ok(message),
            None => stream.fill().await?,
        }
    }
}
