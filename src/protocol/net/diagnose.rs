//! Finds out what a port speaks, without sending a secret or running a handler.
//!
//! The order matters. A Thrift server takes the first bytes of TLS, HTTP or SASL for a length, and may allocate
//! that much, whereas every other server refuses Thrift's first byte at once. So Thrift is tried first.

use std::time::Duration;

use super::stream::Stream;
use super::{Endpoint, Http, HttpLogin, Mode, NetError, Tls, TlsFiles, Transport, http, sasl};
use crate::protocol::wire::{Frame, Header, Message, Protocol};

/// Any Thrift server answers this by itself, with UNKNOWN_METHOD.
pub const NO_SUCH_METHOD: &str = "compat_no_such_method";

const PATIENCE: Duration = Duration::from_secs(10);
/// For a port that has already reacted once. Some TLS servers wait in silence for the rest of what is not TLS.
const LATER_PATIENCE: Duration = Duration::from_secs(3);
const TLS_ALERT: &[u8] = b"\x15\x03";

/// One message for a first call that failed: the flags to change if the port speaks something else, or else `error`.
pub async fn explain(endpoint: &Endpoint, error: &NetError) -> String {
    if let NetError::Unreachable { .. } = error {
        return error.to_string();
    }
    match (diagnose(endpoint).await, error) {
        (Some(advice), NetError::Tls { .. } | NetError::Login { .. }) => format!("{endpoint}: {advice}\n  ({error})"),
        (Some(advice), _) => format!("{endpoint}: {advice}"),
        (None, _) => format!("{endpoint}: {error}"),
    }
}

/// What the server wants and which flags to change, or `None` if they are right or the port gives no clue.
pub async fn diagnose(endpoint: &Endpoint) -> Option<String> {
    let bare = Endpoint {
        protocol: Protocol::Binary,
        transport: Transport::Buffered,
        tls: None,
        timeout: endpoint.timeout.min(PATIENCE),
        ..endpoint.clone()
    };
    let mut advice = Advice::default();
    let found = match Box::pin(discover(&bare, endpoint)).await {
        Found::Silence => return None,
        found @ Found::Speaks(..) => {
            advice.drop.extend(endpoint.tls.as_ref().map(|_| "--tls"));
            found
        }
        Found::Nothing => Box::pin(discover_within_tls(bare, endpoint, &mut advice)).await,
    };
    if let Found::Speaks(mode, protocol) = found {
        advice.compare(endpoint, mode, protocol);
    }
    advice.words()
}

/// The same server with the transport and the protocol that it is found to speak, for a relay that has no login.
/// `None` if the port gives no clue.
pub async fn as_spoken(given: &Endpoint) -> Result<Option<Endpoint>, NetError> {
    let bare = Endpoint { protocol: Protocol::Binary, transport: Transport::Buffered, ..given.clone() };
    let within_tls = Endpoint { tls: Some(Tls::unverified(None)), ..bare.clone() };
    match Box::pin(discover(&bare, given)).await {
        Found::Speaks(mode, protocol) => {
            let path = if let Transport::Http(http) = &given.transport { &http.path } else { Http::DEFAULT_PATH };
            let protocol = protocol.unwrap_or(given.protocol);
            Ok(Some(Endpoint { transport: Transport::relaying(mode, path), protocol, ..given.clone() }))
        }
        Found::Nothing if given.tls.is_none() && Stream::dial(&within_tls).await.is_ok() => {
            Err(NetError::Tls { cause: format!("{given} wants TLS"), fix: "add --tls, or --tls-ca FILE" })
        }
        _ => Ok(None),
    }
}

/// Has a server that wants a login answer without one. An open port alone may be a proxy's, or a hung server's.
pub async fn answers_without_login(endpoint: &Endpoint) -> Result<(), NetError> {
    let asked = async {
        let Transport::Http(given) = &endpoint.transport else {
            let offers = sasl::offers(&mut Stream::dial(endpoint).await?, "DIGEST-MD5").await;
            return offers.map(drop).ok_or(NetError::Closed);
        };
        match http::status_of(endpoint, given).await? {
            // A gateway whose server is gone.
            status @ 502..=504 => Err(NetError::Http { status, detail: String::new() }),
            _ => Ok(()),
        }
    };
    endpoint.in_time(asked).await
}

enum Found {
    /// The protocol does not show before a login.
    Speaks(Mode, Option<Protocol>),
    Nothing,
    /// The port is closed, or the server too busy to answer.
    Silence,
}

async fn discover_within_tls(bare: Endpoint, given: &Endpoint, advice: &mut Advice) -> Found {
    let tls = Tls::unverified(given.tls.as_ref());
    let within = Endpoint { tls: Some(tls.clone()), ..bare.clone() };
    let speaks_tls = Stream::dial(&within).await.is_ok();
    if !speaks_tls && !tls.was_asked_for_certificate() {
        return Found::Nothing;
    }
    if given.tls.is_none() {
        let verified = Endpoint { tls: Tls::load(TlsFiles::default()).ok(), ..bare };
        match Stream::dial(&verified).await {
            Ok(_) => advice.want("TLS", "--tls"),
            Err(_) => advice.want("TLS", "--tls --tls-ca FILE"),
        }
    }
    let found = discover(&within, given).await;
    if !matches!(found, Found::Speaks(..)) && tls.was_asked_for_certificate() {
        match tls.has_certificate() {
            true => advice.want("another client certificate", "one that it trusts as --tls-cert FILE --tls-key FILE"),
            false => advice.want("a client certificate", "--tls-cert FILE --tls-key FILE"),
        }
    }
    found
}

async fn discover(bare: &Endpoint, given: &Endpoint) -> Found {
    match bare.in_time(first_bytes(bare)).await {
        Err(NetError::TimedOut(_) | NetError::Unreachable { .. }) => return Found::Silence,
        Ok(bytes) if bytes.starts_with(TLS_ALERT) => return Found::Nothing,
        Ok(bytes) if bytes.starts_with(b"HT") => return discover_http(bare, given).await,
        _ => {}
    }
    let bare = &Endpoint { timeout: bare.timeout.min(LATER_PATIENCE), ..bare.clone() };
    for transport in [Transport::Buffered, Transport::Framed] {
        // Some servers speak both protocols, so the one that was given comes first.
        for protocol in protocols(given) {
            match knock(&Endpoint { transport: transport.clone(), protocol, ..bare.clone() }).await {
                Ok(()) => return Found::Speaks(transport.mode(), Some(protocol)),
                Err(NetError::TimedOut(_)) => return Found::Nothing,
                Err(_) => {}
            }
        }
    }
    let mut mechanisms = [(Mode::Kerberos, "GSSAPI"), (Mode::SaslPlain, "PLAIN")];
    mechanisms.sort_by_key(|(mode, _)| *mode != given.transport.mode());
    for (mode, mechanism) in mechanisms {
        let offers = async { Ok(sasl::offers(&mut Stream::dial(bare).await?, mechanism).await) };
        match bare.in_time(offers).await {
            Ok(Some(true)) => return Found::Speaks(mode, None),
            Ok(Some(false)) => {}
            _ => break,
        }
    }
    // Some HTTP servers hang up on what is not HTTP.
    discover_http(bare, given).await
}

async fn discover_http(bare: &Endpoint, given: &Endpoint) -> Found {
    let (path, user) = match &given.transport {
        Transport::Http(Http { path, login: HttpLogin::User(user), .. }) => (path.as_str(), user.as_str()),
        Transport::Http(Http { path, .. }) => (path.as_str(), "compat"),
        _ => (Http::DEFAULT_PATH, "compat"),
    };
    let transport =
        Transport::Http(Http { path: path.into(), login: HttpLogin::User(user.into()), headers: Vec::new() });
    // A server that takes a user name may take a token too.
    let mode = if given.transport.mode() == Mode::Bearer { Mode::Bearer } else { Mode::Http };
    for protocol in protocols(given) {
        match knock(&Endpoint { transport: transport.clone(), protocol, ..bare.clone() }).await {
            Ok(()) => return Found::Speaks(mode, Some(protocol)),
            Err(NetError::Login { .. }) => return Found::Speaks(Mode::Bearer, None),
            Err(NetError::Http { status: 500, .. }) => {}
            // This is how nginx answers plain HTTP on a port for HTTPS.
            Err(NetError::Http { status: 400, .. }) if bare.tls.is_none() => return Found::Nothing,
            Err(NetError::Http { .. }) => break,
            Err(_) => return Found::Nothing,
        }
    }
    Found::Speaks(mode, None)
}

fn protocols(given: &Endpoint) -> [Protocol; 2] {
    [given.protocol, if given.protocol == Protocol::Binary { Protocol::Compact } else { Protocol::Binary }]
}

fn harmless_call(protocol: Protocol) -> Frame {
    Message { header: Header::call(NO_SUCH_METHOD, 1), fields: Vec::new() }.encode(protocol)
}

async fn knock(endpoint: &Endpoint) -> Result<(), NetError> {
    endpoint.connect().await?.call(&harmless_call(endpoint.protocol), endpoint.timeout).await.map(drop)
}

async fn first_bytes(bare: &Endpoint) -> Result<Vec<u8>, NetError> {
    let mut stream = Stream::dial(bare).await?;
    // An HTTP server may wait for the end of a line. To a Thrift server this is the start of a next message.
    stream.write(&[harmless_call(Protocol::Binary).bytes(), b"\r\n"].concat()).await?;
    stream.fill_to(2).await?;
    Ok(stream.received)
}

#[derive(Default)]
struct Advice {
    wants: Vec<&'static str>,
    add: Vec<&'static str>,
    drop: Vec<&'static str>,
    note: &'static str,
}

impl Advice {
    fn want(&mut self, what: &'static str, flags: &'static str) {
        self.wants.push(what);
        self.add.push(flags);
    }

    fn compare(&mut self, given: &Endpoint, mode: Mode, protocol: Option<Protocol>) {
        if mode != given.transport.mode() {
            self.drop.extend(given.transport.mode().flag());
            self.add.extend(mode.flag());
            let (wants, note) = match mode {
                Mode::Buffered => ("plain Thrift, without a login", ""),
                Mode::Framed => ("the framed transport", ""),
                Mode::Http => ("HTTP", ""),
                Mode::Bearer => ("HTTP with a bearer token", " (with the token in COMPAT_TOKEN or --token-file)"),
                Mode::SaslPlain => {
                    ("a password", " (with --user NAME, and the password in COMPAT_PASSWORD or --password-file)")
                }
                Mode::Kerberos => (
                    "Kerberos",
                    " (after kinit or with --keytab, and with --service-principal unless that is hive/_HOST)",
                ),
            };
            self.wants.push(wants);
            self.note = note;
        }
        match protocol.filter(|protocol| *protocol != given.protocol) {
            Some(Protocol::Compact) => self.want("the compact protocol", "--compact"),
            Some(Protocol::Binary) => {
                self.wants.push("the binary protocol");
                self.drop.push("--compact");
            }
            None => {}
        }
    }

    fn words(mut self) -> Option<String> {
        if self.drop.contains(&"--tls") {
            self.wants.push("no TLS");
        }
        let add = (!self.add.is_empty()).then(|| format!("add {}{}", self.add.join(" "), self.note));
        let drop = (!self.drop.is_empty()).then(|| format!("drop {}", self.drop.join(" ")));
        let changes: Vec<_> = add.into_iter().chain(drop).collect();
        (!changes.is_empty())
            .then(|| format!("this server wants {}: {}", self.wants.join(" and "), changes.join(", and ")))
    }
}
