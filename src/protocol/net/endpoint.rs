use std::time::Duration;

use super::{AddressError, NetError, Tls, Transport};
use crate::protocol::wire::{Limits, Protocol};

const DEFAULT_PORT: u16 = 9083;

/// A metastore, and how to talk to it.
#[derive(Clone, Debug)]
pub struct Endpoint {
    pub host: String,
    pub port: u16,
    pub protocol: Protocol,
    pub transport: Transport,
    pub tls: Option<Tls>,
    pub limits: Limits,
    /// For connecting, and for each call.
    pub timeout: Duration,
}

impl Endpoint {
    pub fn new(host: impl Into<String>, port: u16) -> Self {
        Self {
            host: host.into(),
            port,
            protocol: Protocol::Binary,
            transport: Transport::Buffered,
            tls: None,
            limits: Limits::default(),
            timeout: Duration::from_secs(60),
        }
    }

    /// Takes `host`, `host:port` or `thrift://host:port`.
    pub fn parse(text: &str) -> Result<Self, AddressError> {
        if text.contains('@') {
            return Err(AddressError::HoldsLogin);
        }
        let invalid = || AddressError::Unreadable(text.into());
        let address = match text.split_once("://") {
            Some((scheme, address)) if scheme.eq_ignore_ascii_case("thrift") => address,
            _ => text,
        };
        let address = address.trim_end_matches('/');
        let (host, port) = match address.rsplit_once(':') {
            Some((host, port)) if !address.ends_with(']') => (host, port.parse().map_err(|_| invalid())?),
            _ => (address, DEFAULT_PORT),
        };
        if host.is_empty() || host.contains(|c: char| c.is_whitespace() || c.is_control() || "/,".contains(c)) {
            return Err(invalid());
        }
        Ok(Self::new(host.trim_matches(['[', ']']), port))
    }

    /// How it is reached, and who logs in. It shows no secret.
    pub fn description(&self) -> String {
        let protocol = if self.protocol == Protocol::Compact { "compact" } else { "binary" };
        let tls = if self.tls.is_some() { "TLS" } else { "no TLS" };
        format!("{self}, {protocol} protocol, {tls}, {}", self.transport.description(&self.host))
    }

    /// Whether the server is told who connects: by a login, by a header, or by a certificate.
    pub fn has_login(&self) -> bool {
        self.transport.has_login() || self.tls.as_ref().is_some_and(Tls::shows_certificate)
    }

    pub(super) async fn in_time<T>(&self, work: impl Future<Output = Result<T, NetError>>) -> Result<T, NetError> {
        tokio::time::timeout(self.timeout, work).await.map_err(|_| NetError::TimedOut(self.timeout))?
    }
}

impl From<std::net::SocketAddr> for Endpoint {
    fn from(address: std::net::SocketAddr) -> Self {
        Self::new(address.ip().to_string(), address.port())
    }
}

impl std::fmt::Display for Endpoint {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.host.contains(':') {
            write!(out, "[{}]:{}", self.host, self.port)
        } else {
            write!(out, "{}:{}", self.host, self.port)
        }
    }
}
