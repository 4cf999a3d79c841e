//! TLS, with the system's roots or a private CA, and perhaps a client certificate.

mod certificate;
mod files;
mod peers;

use std::io;
use std::path::Path;
use std::sync::Arc;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{AlertDescription, CertificateError, ClientConfig, Error};
use tokio_rustls::{TlsConnector, client};

use super::NetError;
use crate::text::files::InputError;
use crate::text::server_text::ServerText;
pub use certificate::Certificate;
use peers::{Identity, Trust};

#[derive(Clone, Copy, Debug, Default)]
pub struct TlsFiles<'a> {
    /// Whom to trust instead of the system's roots.
    pub ca: Option<&'a Path>,
    pub certificate: Option<&'a Path>,
    /// By default the key is in the certificate's file.
    pub key: Option<&'a Path>,
}

#[derive(Clone)]
pub struct Tls {
    config: Arc<ClientConfig>,
    identity: Arc<Identity>,
    /// The name that the certificate must have, if not the host's.
    pub server_name: Option<String>,
}

impl Tls {
    pub fn load(files: TlsFiles<'_>) -> Result<Self, InputError> {
        let trust = match files.ca {
            Some(path) => Trust::only(files::trusted(path)?).ok_or_else(|| files::no_certificate(path))?,
            None => Trust::system(),
        };
        let key =
            files.certificate.map(|path| files::identity(path, files.key.unwrap_or(path), "--tls-key")).transpose()?;
        Ok(Self::new(trust, Identity::new(key.map(Arc::new)), None))
    }

    pub(super) fn shows_certificate(&self) -> bool {
        self.identity.key.is_some()
    }

    /// Believes any server, so it is only for asking what a port speaks. It shows the certificate of `given`.
    pub(super) fn unverified(given: Option<&Self>) -> Self {
        let identity = Identity::new(given.and_then(|tls| tls.identity.key.clone()));
        Self::new(Trust::Anyone, identity, given.and_then(|tls| tls.server_name.clone()))
    }

    fn new(trust: Trust, identity: Identity, server_name: Option<String>) -> Self {
        let identity = Arc::new(identity);
        let config = ClientConfig::builder_with_provider(files::provider().into())
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions")
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(trust))
            .with_client_cert_resolver(identity.clone());
        Self { config: Arc::new(config), identity, server_name }
    }

    pub(super) fn has_certificate(&self) -> bool {
        self.identity.key.is_some()
    }

    pub(super) fn was_asked_for_certificate(&self) -> bool {
        self.identity.was_asked_for()
    }

    pub(super) async fn handshake<S>(&self, host: &str, socket: S) -> Result<client::TlsStream<S>, NetError>
    where
        S: AsyncRead + AsyncWrite + Unpin,
    {
        let name = self.server_name.as_deref().unwrap_or(host);
        let name = ServerName::try_from(name.to_owned()).map_err(|_| NetError::Tls {
            cause: format!("no certificate can be for \"{name}\""),
            fix: "give the name in the server's certificate as --tls-server-name",
        })?;
        TlsConnector::from(self.config.clone()).connect(name, socket).await.map_err(|error| failure(&error))
    }
}

impl std::fmt::Debug for Tls {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Tls").field("server_name", &self.server_name).finish_non_exhaustive()
    }
}

/// What an error on a socket means: a fault in TLS, or else that the peer is gone.
pub(super) fn failure(error: &io::Error) -> NetError {
    use AlertDescription as Alert;
    let Some(error) = error.get_ref().and_then(|inner| inner.downcast_ref::<Error>()) else { return NetError::Closed };
    let (cause, fix) = match error {
        Error::InvalidCertificate(
            CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. },
        ) => (
            error.to_string(),
            "connect by one of the certificate's subject alternative names, or give it as --tls-server-name",
        ),
        Error::InvalidCertificate(problem) if peers::is_out_of_date(problem) => {
            (error.to_string(), "renew the server's certificate, or set this machine's clock")
        }
        Error::InvalidCertificate(problem) => (
            format!("the server's certificate is not trusted ({problem})"),
            "give the certificate of its CA, or its own, as --tls-ca FILE",
        ),
        Error::AlertReceived(Alert::CertificateRequired) => {
            ("the server wants a client certificate".into(), "add --tls-cert FILE --tls-key FILE")
        }
        Error::AlertReceived(
            alert @ (Alert::BadCertificate
            | Alert::UnknownCA
            | Alert::CertificateUnknown
            | Alert::CertificateExpired
            | Alert::CertificateRevoked
            | Alert::UnsupportedCertificate
            | Alert::DecryptError
            | Alert::AccessDenied),
        ) => (
            format!("the server refused the client certificate ({alert:?})"),
            "give one that it trusts as --tls-cert FILE --tls-key FILE",
        ),
        _ => (error.to_string(), "check that this port speaks TLS 1.2 or 1.3"),
    };
    // It may quote the names in the server's certificate.
    NetError::Tls { cause: ServerText::new(cause).to_string(), fix }
}
