//! Connections that carry frames: buffered, framed, SASL or HTTP, each with or without TLS.

mod client;
mod connection;
mod diagnose;
mod endpoint;
mod error;
mod hive_site;
mod http;
mod kerberos;
mod listener;
mod pieces;
pub mod sasl;
mod secret;
mod stream;
mod tls;
mod transport;

pub use client::{Client, Incoming};
pub use connection::Connection;
pub use diagnose::{NO_SUCH_METHOD, diagnose, explain};
pub use endpoint::Endpoint;
pub use error::{AddressError, NetError};
pub use hive_site::HiveSite;
pub use listener::{accept, listen, most_open_files};
pub use secret::Secret;
pub use tls::{Tls, TlsFiles};
pub use transport::{Http, HttpLogin, Kerberos, Mode, Protection, Transport};
