use std::sync::Arc;

use crate::protocol::net::{Endpoint, Http, HttpLogin, NetError, RequestHead, Transport};
use crate::protocol::wire::Protocol;
use crate::text::server_text::ServerText;

/// The login that a client brings.
#[derive(Clone, Debug, PartialEq)]
pub enum Login {
    None,
    /// A handshake, which holds for one connection to one server.
    Sasl,
    /// That of the latest request. A gateway may send those of many users on one connection.
    Http(Arc<RequestHead>),
}

impl Login {
    /// As the client says it, which only the server can check.
    pub fn user(&self) -> Option<ServerText> {
        if let Self::Http(head) = self { head.user() } else { None }
    }

    /// The way to `server` for this client. A login of the endpoint's own is only for a client that brings none.
    pub fn way_to(&self, server: &Endpoint) -> Result<Endpoint, NetError> {
        let transport = match (self, &server.transport) {
            (Self::Http(head), Transport::Http(http)) => {
                let path = if http.path == Http::DEFAULT_PATH { &head.path } else { &http.path };
                Transport::Http(Http { path: path.clone(), login: HttpLogin::Relayed(head.clone()), headers: vec![] })
            }
            (Self::Sasl, Transport::RelayedSasl | Transport::Kerberos(_) | Transport::SaslPlain { .. }) => {
                Transport::RelayedSasl
            }
            (Self::None, own) if !own.is_relayed() => own.clone(),
            (_, wanted) => {
                let wanted = match wanted {
                    Transport::Buffered | Transport::Framed => "Thrift without a login",
                    Transport::Http(_) => "HTTP",
                    _ => "a SASL login",
                };
                let sent = match self {
                    Self::None => "Thrift without a login",
                    Self::Sasl => "a SASL login",
                    Self::Http(_) => "HTTP",
                };
                return Err(NetError::Login {
                    cause: format!("{server} wants {wanted}, and the client sent {sent}"),
                    fix: "give the client the settings with which it reaches the metastore directly",
                });
            }
        };
        Ok(Endpoint { transport, ..server.clone() })
    }

    /// A server that wants a login does not show its protocol before, so it is taken to speak that of its client.
    pub fn speaking(&self, protocol: Protocol, way: Endpoint) -> Endpoint {
        if *self == Self::None || way.protocol == Protocol::Compact { way } else { Endpoint { protocol, ..way } }
    }
}
