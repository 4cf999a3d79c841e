//! Certificates and keys from files.

use std::io::Read;
use std::path::Path;

use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::CertifiedKey;

use crate::text::files::InputError;

/// Every public root together takes under a megabyte.
const LARGEST_FILE: u64 = 16 << 20;
const JKS_MAGIC: &[u8] = b"\xfe\xed\xfe\xed";
const DER_SEQUENCE: &[u8] = b"\x30\x82";

pub fn read(path: &Path) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes))
        .map_err(|cause| InputError::new(path.display(), format!("cannot read it: {cause}")))?;
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec())
}

fn pem_certificates(bytes: &[u8]) -> Vec<CertificateDer<'static>> {
    CertificateDer::pem_slice_iter(bytes).map_while(Result::ok).collect()
}

/// What may be certificates in a PEM, DER or JKS file.
pub fn trusted(path: &Path) -> Result<Vec<CertificateDer<'static>>, InputError> {
    let bytes = read(path)?;
    Ok(match bytes.strip_prefix(JKS_MAGIC) {
        Some(store) => Jks(store).certificates().unwrap_or_default(),
        None if bytes.starts_with(DER_SEQUENCE) => vec![bytes.into()],
        None => pem_certificates(&bytes),
    })
}

pub fn no_certificate(path: &Path) -> InputError {
    let problem = "found no certificate in PEM, DER or JKS form. If this is a PKCS12 store, which keytool writes by \
                   default, run `keytool -list -rfc -keystore FILE > ca.pem` and add --tls-ca ca.pem";
    InputError::new(path.display(), problem)
}

/// `flag` is the option that names the key's file.
pub fn identity(certificate: &Path, key: &Path, flag: &str) -> Result<CertifiedKey, InputError> {
    const CONVERT: &str = "`openssl pkcs12 -in FILE -nodes -out client.pem` converts a PKCS12 store";
    let chain = pem_certificates(&read(certificate)?);
    if chain.is_empty() {
        return Err(InputError::new(certificate.display(), format!("found no PEM certificate; {CONVERT}")));
    }
    // The parser's own error may quote the key.
    let private = PrivateKeyDer::from_pem_slice(&read(key)?).map_err(|_| {
        InputError::new(key.display(), format!("found no PEM key without a passphrase: give {flag}; {CONVERT}"))
    })?;
    CertifiedKey::from_der(chain, private, &provider()).map_err(|cause| {
        InputError::new(key.display(), format!("this key cannot be used with {}: {cause}", certificate.display()))
    })
}

/// A Java key store after its magic number. Its certificates are in the clear, so no password is needed.
struct Jks<'a>(&'a [u8]);

impl<'a> Jks<'a> {
    const PRIVATE_KEY: usize = 1;

    fn number(&mut self, width: usize) -> Option<usize> {
        Some(self.0.split_off(..width)?.iter().fold(0, |number, byte| number << 8 | usize::from(*byte)))
    }

    fn sized(&mut self, width: usize) -> Option<&'a [u8]> {
        let length = self.number(width)?;
        self.0.split_off(..length)
    }

    fn certificates(mut self) -> Option<Vec<CertificateDer<'static>>> {
        let version = self.number(4)?;
        let entries = self.number(4)?;
        let mut found = Vec::new();
        for _ in 0..entries {
            let tag = self.number(4)?;
            let _alias = self.sized(2)?;
            let _date = self.0.split_off(..8)?;
            let chain = if tag == Self::PRIVATE_KEY { self.sized(4).and_then(|_key| self.number(4))? } else { 1 };
            for index in 0..chain {
                if version > 1 {
                    let _format = self.sized(2)?;
                }
                let certificate = self.sized(4)?;
                // Of a key's chain, Java trusts the first alone.
                found.extend((index == 0).then(|| certificate.to_vec().into()));
            }
        }
        Some(found)
    }
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but is far the lighter provider to build")]
pub fn provider() -> tokio_rustls::rustls::crypto::CryptoProvider {
    tokio_rustls::rustls::crypto::ring::default_provider()
}
