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
pub mod relay;
mod request_head;
mod requests;
pub mod sasl;
mod secret;
mod stream;
mod tls;
mod token;
mod transport;

pub use client::{Client, Incoming};
pub use connection::Connection;
pub use diagnose::{NO_SUCH_METHOD, answers_without_login, as_spoken, diagnose, explain};
pub use endpoint::Endpoint;
pub use error::{AddressError, NetError};
pub use hive_site::{HiveSite, SiteValue, SiteValues};
pub use listener::{accept, listen, most_open_files};
pub use request_head::RequestHead;
pub use secret::Secret;
pub use tls::{Certificate, Tls, TlsFiles};
pub use token::{DelegationToken, protections_of};
pub use transport::{Http, HttpLogin, Kerberos, Mode, Protection, Transport};
