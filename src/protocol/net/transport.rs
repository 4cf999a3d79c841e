use std::path::PathBuf;
use std::sync::Arc;

use super::{RequestHead, Secret};

/// What carries the messages, and who logs in. Hive allows no mix of these; TLS goes with any.
#[derive(Clone, Debug, Default)]
pub enum Transport {
    #[default]
    Buffered,
    Framed,
    Http(Http),
    SaslPlain {
        user: String,
        password: Secret,
    },
    Kerberos(Kerberos),
    /// The server wants SASL, and each client of a relay brings its own login.
    RelayedSasl,
}

#[derive(Clone, Debug)]
pub struct Http {
    /// Starts with a slash.
    pub path: String,
    pub login: HttpLogin,
    /// Further ones, for a gateway. Their values may be credentials.
    pub headers: Vec<(String, Secret)>,
}

#[derive(Clone, Debug)]
pub enum HttpLogin {
    User(String),
    Bearer(Secret),
    /// The headers of a relay's client, and no others.
    Relayed(Arc<RequestHead>),
}

impl Http {
    pub const DEFAULT_PATH: &str = "/metastore";
}

#[derive(Clone, Debug)]
pub struct Kerberos {
    /// The server's principal, where `_HOST` stands for its host name.
    pub service: String,
    /// Who logs in; by default the owner of the ticket cache, or the first one in the keytab.
    pub principal: Option<String>,
    pub keytab: Option<PathBuf>,
    /// By default the strongest that the server offers.
    pub protection: Option<Protection>,
}

impl Kerberos {
    pub(super) fn service_on(&self, host: &str) -> String {
        self.service.replace("_HOST", &host.to_lowercase())
    }
}

/// The numbers are each level's bit in the handshake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    Auth = 1,
    Integrity = 2,
    Privacy = 4,
}

impl Protection {
    /// Weakest first.
    pub const ALL: [Self; 3] = [Self::Auth, Self::Integrity, Self::Privacy];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auth => "auth",
            Self::Integrity => "auth-int",
            Self::Privacy => "auth-conf",
        }
    }
}

/// A [`Transport`] without its particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Buffered,
    Framed,
    Http,
    Bearer,
    SaslPlain,
    Kerberos,
}

impl Transport {
    pub(super) fn description(&self, host: &str) -> String {
        match self {
            Self::Buffered => "no login".into(),
            Self::Framed => "framed, no login".into(),
            Self::Http(Http { path, login, headers }) => {
                let login = match login {
                    HttpLogin::User(user) => format!("as {user}"),
                    HttpLogin::Bearer(_) => "with a bearer token".into(),
                    HttpLogin::Relayed(_) => "with each client's headers".into(),
                };
                let headers: String = headers.iter().map(|(name, _)| format!(", header {name}")).collect();
                format!("HTTP at {path} {login}{headers}")
            }
            Self::RelayedSasl => "SASL with each client's login".into(),
            Self::SaslPlain { user, .. } => format!("SASL PLAIN as {user}"),
            Self::Kerberos(login) => {
                let source = login.keytab.as_ref().map_or("the ticket cache".into(), |file| file.display().to_string());
                format!("Kerberos to {} from {source}", login.service_on(host))
            }
        }
    }

    /// The transport of a relay that has no login, to a server of this mode.
    pub fn relaying(mode: Mode, path: &str) -> Self {
        match mode {
            Mode::Buffered => Self::Buffered,
            Mode::Framed => Self::Framed,
            Mode::SaslPlain | Mode::Kerberos => Self::RelayedSasl,
            Mode::Http | Mode::Bearer => {
                Self::Http(Http { path: path.into(), login: HttpLogin::Relayed(Arc::default()), headers: Vec::new() })
            }
        }
    }

    /// Whether the server wants a login that only a client can bring.
    pub fn is_relayed(&self) -> bool {
        matches!(self, Self::RelayedSasl | Self::Http(Http { login: HttpLogin::Relayed(_), .. }))
    }

    /// Whether it logs in by itself.
    pub fn has_login(&self) -> bool {
        !matches!(self, Self::Buffered | Self::Framed) && !self.is_relayed()
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Buffered => Mode::Buffered,
            Self::Framed => Mode::Framed,
            Self::Http(Http { login: HttpLogin::User(_) | HttpLogin::Relayed(_), .. }) => Mode::Http,
            Self::Http(Http { login: HttpLogin::Bearer(_), .. }) => Mode::Bearer,
            Self::SaslPlain { .. } => Mode::SaslPlain,
            Self::Kerberos(_) | Self::RelayedSasl => Mode::Kerberos,
        }
    }
}

impl Mode {
    /// The flag that chooses it; the default has none.
    pub fn flag(self) -> Option<&'static str> {
        match self {
            Self::Buffered => None,
            Self::Framed => Some("--framed"),
            Self::Http => Some("--http"),
            Self::Bearer => Some("--bearer"),
            Self::SaslPlain => Some("--sasl-plain"),
            Self::Kerberos => Some("--kerberos"),
        }
    }
}
