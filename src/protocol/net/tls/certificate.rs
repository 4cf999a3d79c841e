//! The certificate that a listener shows. Its files are looked at for each client, so renewing them needs no restart.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::rustls::sign::SingleCertAndKey;
use tokio_rustls::rustls::{Error, ServerConfig};
use tokio_rustls::{TlsAcceptor, server};

use super::files;
use crate::protocol::net::NetError;
use crate::text::files::InputError;

#[derive(Debug)]
pub struct Certificate {
    chain: PathBuf,
    key: PathBuf,
    config: Mutex<Arc<ServerConfig>>,
    /// A digest of the files as they were last seen.
    seen: Mutex<Vec<u8>>,
}

impl Certificate {
    /// By default the key is in the certificate's file.
    pub fn load(chain: &Path, key: Option<&Path>) -> Result<Self, InputError> {
        let key = key.unwrap_or(chain);
        let seen = digest(chain, key).into();
        Ok(Self { config: config(chain, key)?.into(), seen, chain: chain.into(), key: key.into() })
    }

    /// Takes the files anew if they have changed, and says how that went. Files that are half renewed leave the
    /// certificate as it was.
    pub fn renew(&self) -> Option<Result<(), InputError>> {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let now = digest(&self.chain, &self.key);
        if std::mem::replace(&mut *seen, now) == *seen {
            return None;
        }
        let renewed = config(&self.chain, &self.key);
        Some(renewed.map(|config| *self.config.lock().unwrap_or_else(PoisonError::into_inner) = config))
    }

    pub(in crate::protocol::net) async fn accept<S>(&self, socket: S) -> Result<server::TlsStream<S>, NetError>
    where
        S: AsyncRead + AsyncWrite + Unpin,
    {
        let config = self.config.lock().unwrap_or_else(PoisonError::into_inner).clone();
        TlsAcceptor::from(config).accept(socket).await.map_err(|error| {
            let (cause, fix) = match error.get_ref().and_then(|inner| inner.downcast_ref::<Error>()) {
                None => return NetError::Closed,
                Some(Error::InvalidMessage(_)) => ("the client does not speak TLS", "set its hive.metastore.use.SSL"),
                Some(Error::AlertReceived(_)) => ("the client ended the handshake", "have it trust the certificate"),
                Some(_) => ("the handshake failed", "check that the client speaks TLS 1.2 or 1.3"),
            };
            NetError::Tls { cause: cause.into(), fix }
        })
    }
}

fn digest(chain: &Path, key: &Path) -> Vec<u8> {
    let bytes = [chain, key].map(|file| files::read(file).unwrap_or_default()).concat();
    ring::digest::digest(&ring::digest::SHA256, &bytes).as_ref().to_vec()
}

fn config(chain: &Path, key: &Path) -> Result<Arc<ServerConfig>, InputError> {
    let config = ServerConfig::builder_with_provider(files::provider().into())
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(files::identity(chain, key, "--listen-tls-key")?)));
    Ok(Arc::new(config))
}
