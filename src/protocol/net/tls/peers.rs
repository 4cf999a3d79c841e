//! Which servers are believed, and what is shown to them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::client::{ResolvesClientCert, WebPkiServerVerifier};
use tokio_rustls::rustls::crypto::{self, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

#[derive(Debug)]
pub enum Trust {
    Anyone,
    Nobody,
    Roots {
        verifier: Arc<WebPkiServerVerifier>,
        /// Java trust stores often hold the server's own certificate. A server that proves that it has one of
        /// these needs no chain and no name.
        pinned: Vec<CertificateDer<'static>>,
    },
}

impl Trust {
    pub fn system() -> Self {
        let verifier = verifier(rustls_native_certs::load_native_certs().certs);
        verifier.map_or(Self::Nobody, |verifier| Self::Roots { verifier, pinned: Vec::new() })
    }

    /// `None` if none of them is a sound certificate.
    pub fn only(certificates: Vec<CertificateDer<'static>>) -> Option<Self> {
        Some(Self::Roots { verifier: verifier(certificates.clone())?, pinned: certificates })
    }
}

fn verifier(certificates: Vec<CertificateDer<'static>>) -> Option<Arc<WebPkiServerVerifier>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    WebPkiServerVerifier::builder_with_provider(roots.into(), super::files::provider().into()).build().ok()
}

fn algorithms() -> WebPkiSupportedAlgorithms {
    super::files::provider().signature_verification_algorithms
}

pub fn is_out_of_date(problem: &CertificateError) -> bool {
    use CertificateError::{Expired, ExpiredContext, NotValidYet, NotValidYetContext};
    matches!(problem, Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. })
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self {
            Self::Anyone => Ok(ServerCertVerified::assertion()),
            Self::Nobody => Err(CertificateError::UnknownIssuer.into()),
            Self::Roots { verifier, pinned } => match verifier.verify_server_cert(own, chain, name, ocsp, now) {
                Err(Error::InvalidCertificate(problem)) if pinned.contains(own) && !is_out_of_date(&problem) => {
                    Ok(ServerCertVerified::assertion())
                }
                outcome => outcome,
            },
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signed, &algorithms())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signed, &algorithms())
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        algorithms().supported_schemes()
    }
}

/// The client certificate, if there is one. It notes being asked, since many servers that miss it just hang up.
#[derive(Debug)]
pub struct Identity {
    pub key: Option<Arc<CertifiedKey>>,
    asked: AtomicBool,
}

impl Identity {
    pub fn new(key: Option<Arc<CertifiedKey>>) -> Self {
        Self { key, asked: AtomicBool::new(false) }
    }

    pub fn was_asked_for(&self) -> bool {
        self.asked.load(Ordering::Relaxed)
    }
}

impl ResolvesClientCert for Identity {
    fn resolve(&self, _: &[&[u8]], _: &[SignatureScheme]) -> Option<Arc<CertifiedKey>> {
        self.asked.store(true, Ordering::Relaxed);
        self.key.clone()
    }

    fn has_certs(&self) -> bool {
        self.key.is_some()
    }
}
