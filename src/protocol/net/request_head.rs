use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hyper::HeaderMap;
use hyper::header::{AUTHORIZATION, CONNECTION};

use crate::text::server_text::ServerText;

pub(super) const USER_HEADER: &str = "x-actor-username";

/// These are about one hop, or about the body, which a mend changes.
const NOT_PASSED: [&str; 14] = [
    "accept",
    "accept-encoding",
    "connection",
    "content-length",
    "content-type",
    "expect",
    "host",
    "keep-alive",
    "proxy-authorization",
    "proxy-connection",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
];

/// What a client's HTTP request says besides its call. Its `Debug` shows nothing, since it holds a login.
#[derive(Default, PartialEq)]
pub struct RequestHead {
    pub(super) path: String,
    pub(super) headers: HeaderMap,
}

impl RequestHead {
    pub(super) fn new(path: &str, mut headers: HeaderMap) -> Self {
        let listed = headers.get_all(CONNECTION).iter().filter_map(|names| names.to_str().ok());
        let listed: Vec<_> = listed.flat_map(|names| names.split(',')).map(|name| name.trim().to_owned()).collect();
        for name in listed.iter().map(String::as_str).chain(NOT_PASSED) {
            headers.remove(name);
        }
        Self { path: path.into(), headers }
    }

    /// The subject of its JWT, or else the user that it names.
    pub(super) fn user(&self) -> Option<ServerText> {
        let subject = || {
            let claims = self.headers.get(AUTHORIZATION)?.to_str().ok()?.split('.').nth(1)?;
            let claims: serde_json::Value = serde_json::from_slice(&URL_SAFE_NO_PAD.decode(claims).ok()?).ok()?;
            Some(claims["sub"].as_str()?.into())
        };
        subject().or_else(|| Some(String::from_utf8_lossy(self.headers.get(USER_HEADER)?.as_bytes()).into()))
    }
}

impl std::fmt::Debug for RequestHead {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("<headers>")
    }
}
