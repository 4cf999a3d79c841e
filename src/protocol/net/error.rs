use std::time::Duration;

use crate::protocol::wire::Malformed;
use crate::text::server_text::ServerText;

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("cannot connect to {address}: {cause}; check the address, and that the metastore is running")]
    Unreachable { address: String, cause: String },
    #[error("the connection was closed")]
    Closed,
    #[error("no answer within {0:?}; raise --timeout if the server is that slow")]
    TimedOut(Duration),
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// A sound message that does not answer the call.
    #[error("{0}")]
    WrongAnswer(ServerText),
    #[error("TLS failed: {cause}; {fix}")]
    Tls { cause: String, fix: &'static str },
    #[error("the login failed: {cause}; {fix}")]
    Login { cause: String, fix: &'static str },
    #[error("the server answered HTTP {status}{detail}")]
    Http { status: u16, detail: String },
}

impl NetError {
    /// Whether the server gave up on the call. Where Hive would close a socket, its servlet answers 500.
    pub fn is_hangup(&self) -> bool {
        matches!(self, Self::Closed | Self::Http { status: 500, .. })
    }

    /// The status, if an HTTP server has turned the request down. That is the client's affair, and no fault.
    pub fn refusing_status(&self) -> Option<u16> {
        if let Self::Http { status: status @ 300..500, .. } = self { Some(*status) } else { None }
    }

    pub(super) fn malformed(problem: impl Into<String>) -> Self {
        Self::Malformed(Malformed::new(problem, None))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    /// The address is not quoted, since what stands before the @ may be a password.
    #[error("an address cannot hold a login; use --user, and --password-file or --token-file")]
    HoldsLogin,
    #[error("\"{0}\" is not host, host:port or thrift://host:port")]
    Unreadable(String),
}

/// A server's words as one short line.
pub(super) fn quoted(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    format!("{:.300}", ServerText::new(words.join(" ")))
}
