//! The options that say how to reach a metastore, shared by every command that does.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::exit::Fatal;
use crate::commands::config::Config;
use crate::commands::config::values::{Expected, seconds};
use crate::protocol::net::{
    AddressError, Endpoint, HiveSite, Http, HttpLogin, Kerberos, Mode, Protection, Secret, Tls, TlsFiles, Transport,
};
use crate::protocol::wire::{Limits, Protocol};
use crate::text::files;

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Connection")]
pub struct ConnectArgs {
    /// Take the addresses, catalog, transport, principal and TLS settings from a hive-site.xml; flags override it
    #[arg(long, value_name = "FILE")]
    hive_site: Option<PathBuf>,
    /// Who logs in, and whom scenarios write as
    #[arg(long, value_name = "NAME")]
    user: Option<String>,
    /// How long to wait for a connection, and for each reply: seconds, or a time such as 2m [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Use Thrift's compact protocol
    #[arg(long)]
    compact: bool,
    /// Use Thrift's framed transport
    #[arg(long)]
    framed: bool,
    /// Use TLS, and trust the system's roots
    #[arg(long)]
    tls: bool,
    /// Use TLS, and trust the certificates in this PEM, DER or JKS file
    #[arg(long, value_name = "FILE")]
    tls_ca: Option<PathBuf>,
    /// Use TLS, and show this client certificate (PEM)
    #[arg(long, value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// The client certificate's key, if it has a file of its own (PEM)
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Use TLS, and expect this name in the server's certificate instead of the host's
    #[arg(long, value_name = "NAME")]
    tls_server_name: Option<String>,
    /// Use HTTP, with --user in the x-actor-username header
    #[arg(long)]
    http: bool,
    /// Use HTTP, at this path [default: /metastore]
    #[arg(long, value_name = "PATH")]
    http_path: Option<String>,
    /// Use HTTP, with this header too; may be repeated. Keep a secret one in --hive-site
    #[arg(long, value_name = "NAME=VALUE")]
    http_header: Vec<String>,
    /// Use HTTP, with the bearer token in $COMPAT_TOKEN
    #[arg(long)]
    bearer: bool,
    /// Use HTTP, with the bearer token in this file
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// Log in as --user by SASL PLAIN, with the password in $COMPAT_PASSWORD
    #[arg(long)]
    sasl_plain: bool,
    /// Log in as --user by SASL PLAIN, with the password in this file
    #[arg(long, value_name = "FILE")]
    password_file: Option<PathBuf>,
    /// Log in by Kerberos, from the ticket cache
    #[arg(long)]
    kerberos: bool,
    /// Log in by Kerberos, from this keytab
    #[arg(long, value_name = "FILE")]
    keytab: Option<PathBuf>,
    /// Whom to log in as by Kerberos [default: the owner of the cache, or the first in the keytab]
    #[arg(long, value_name = "PRINCIPAL")]
    principal: Option<String>,
    /// The server's Kerberos principal [default: hive/_HOST]
    #[arg(long, value_name = "PRINCIPAL")]
    service_principal: Option<String>,
    /// Kerberos protection: auth, auth-int or auth-conf [default: the strongest on offer]
    #[arg(long, value_name = "LEVEL", value_parser = protection)]
    protection: Option<Protection>,
}

/// One address, with what its scheme says.
struct Address {
    endpoint: Endpoint,
    http: bool,
    tls: bool,
    path: Option<String>,
}

impl ConnectArgs {
    /// The files that these options name.
    pub fn files(&self) -> Vec<PathBuf> {
        let files =
            [&self.hive_site, &self.tls_ca, &self.tls_cert, &self.tls_key, &self.password_file, &self.token_file];
        files.into_iter().chain([&self.keytab]).flatten().cloned().collect()
    }

    /// Adds these options to those that were `given`. Both then take what is left open from the configuration.
    pub fn configure(&mut self, given: Config) -> Result<Config, Fatal> {
        let (hive_site, user) = (self.hive_site.take(), self.user.take());
        let mut config = Config { hive_site, user, timeout: self.timeout, ..given }.with_file()?;
        (self.hive_site, self.user, self.timeout) = (config.hive_site.clone(), config.user.clone(), config.timeout);
        config.catalog = config.catalog.or(self.site(config.limits)?.default_catalog);
        Ok(config)
    }

    pub fn user(&self) -> Option<&str> {
        self.user.as_deref()
    }

    pub fn timeout(&self) -> Option<Duration> {
        self.timeout
    }

    pub fn has_hive_site(&self) -> bool {
        self.hive_site.is_some()
    }

    /// Every replica: those in `address`, between commas, or else those of `--hive-site`. None if neither is given.
    pub fn endpoints(&self, address: Option<&str>, limits: Limits) -> Result<Vec<Endpoint>, Fatal> {
        self.resolve(address, true, limits)
    }

    /// For `bridge` and `record`, which log in only if an option says so. A URL or a file only says what to speak.
    pub fn endpoints_of_relay(&self, address: Option<&str>, limits: Limits) -> Result<Vec<Endpoint>, Fatal> {
        let flags = [self.http, self.bearer, self.sasl_plain, self.kerberos, !self.http_header.is_empty()];
        let names = [&self.user, &self.principal, &self.service_principal].map(Option::is_some);
        let files = [&self.token_file, &self.password_file, &self.keytab].map(Option::is_some);
        let logs_in = [&flags[..], &names, &files, &[self.protection.is_some()]].concat().contains(&true);
        self.resolve(address, logs_in, limits)
    }

    fn resolve(&self, address: Option<&str>, logs_in: bool, limits: Limits) -> Result<Vec<Endpoint>, Fatal> {
        let site = self.site(limits)?;
        let addresses: Vec<_> = match (address, &self.hive_site) {
            (Some(list), _) => list.trim_end_matches([',', ' ']).split(',').map(str::trim).collect(),
            (None, Some(file)) if site.discovers_uris || site.uris.is_empty() => {
                let problem = if site.uris.is_empty() { "has no hive.metastore.uris" } else { "names only ZooKeeper" };
                return Err(Fatal::bad_input(format!("{} {problem}; add --target HOST:PORT", file.display())));
            }
            (None, _) => site.uris.iter().map(String::as_str).collect(),
        };
        let mut endpoints = Vec::<Endpoint>::new();
        for address in addresses {
            let endpoint = self.endpoint(address, &site, logs_in, limits)?;
            if !endpoints.iter().any(|known| (&known.host, known.port) == (&endpoint.host, endpoint.port)) {
                endpoints.push(endpoint);
            }
        }
        Ok(endpoints)
    }

    fn site(&self, limits: Limits) -> Result<HiveSite, Fatal> {
        match &self.hive_site {
            Some(file) => Ok(HiveSite::load(file, limits.file_bytes)?),
            None => Ok(HiveSite::default()),
        }
    }

    fn endpoint(&self, address: &str, site: &HiveSite, logs_in: bool, limits: Limits) -> Result<Endpoint, Fatal> {
        let address = Address::parse(address).map_err(Fatal::bad_input)?;
        let transport = match logs_in {
            true => self.transport(&address, site, limits)?,
            false => Transport::relaying(self.mode(&address, site)?, &self.http_path(&address, site)?),
        };
        Ok(Endpoint {
            protocol: if self.compact || site.compact { Protocol::Compact } else { Protocol::Binary },
            transport,
            tls: self.tls(&address, site)?,
            limits,
            timeout: self.timeout.unwrap_or(address.endpoint.timeout),
            ..address.endpoint
        })
    }

    fn mode(&self, address: &Address, site: &HiveSite) -> Result<Mode, Fatal> {
        let bearer = self.bearer || self.token_file.is_some();
        let kerberos = self.keytab.is_some() || self.principal.is_some() || self.service_principal.is_some();
        let asked = [
            (Mode::Framed, self.framed),
            (
                Mode::Http,
                !bearer && (self.http || self.http_path.is_some() || !self.http_header.is_empty() || address.http),
            ),
            (Mode::Bearer, bearer),
            (Mode::SaslPlain, self.sasl_plain || self.password_file.is_some()),
            (Mode::Kerberos, self.kerberos || kerberos || self.protection.is_some()),
        ];
        let asked: Vec<_> = asked.into_iter().filter_map(|(mode, is_asked)| is_asked.then_some(mode)).collect();
        match asked[..] {
            [] => Ok(site.mode.unwrap_or(Mode::Buffered)),
            // A path or a URL says where, and leaves the login to the file.
            [Mode::Http] if !self.http && site.mode == Some(Mode::Bearer) => Ok(Mode::Bearer),
            [mode] => Ok(mode),
            _ => {
                let flags: Vec<_> = asked.iter().filter_map(|mode| mode.flag()).collect();
                Err(Fatal::bad_input(format!("Hive cannot mix {}; give the options of one", flags.join(" and "))))
            }
        }
    }

    fn http_path(&self, address: &Address, site: &HiveSite) -> Result<String, Fatal> {
        let path = [&self.http_path, &address.path, &site.http_path].into_iter().flatten().next();
        let path = path.map_or(Http::DEFAULT_PATH.into(), |path| format!("/{}", path.trim_start_matches('/')));
        if !path.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Fatal::bad_input(format!("the HTTP path {path:?} must be percent-encoded")));
        }
        Ok(path)
    }

    fn transport(&self, address: &Address, site: &HiveSite, limits: Limits) -> Result<Transport, Fatal> {
        let user = self.user.clone().or_else(|| site.user.clone());
        if user.as_ref().is_some_and(|user| user.is_empty() || user.contains(char::is_control)) {
            return Err(Fatal::bad_input("the user name is empty, or has a control character"));
        }
        let http = |login| {
            let path = self.http_path(address, site)?;
            Ok(Transport::Http(Http { path, login, headers: headers(&site.http_headers, &self.http_header)? }))
        };
        match self.mode(address, site)? {
            Mode::Buffered => Ok(Transport::Buffered),
            Mode::Framed => Ok(Transport::Framed),
            Mode::Http => http(HttpLogin::User(user.or(std::env::var("USER").ok()).unwrap_or("compat".into()))),
            Mode::Bearer => http(HttpLogin::Bearer(secret("token", self.token_file.as_deref(), limits)?)),
            Mode::SaslPlain => Ok(Transport::SaslPlain {
                user: user.ok_or_else(|| Fatal::bad_input("a login by password needs --user NAME"))?,
                password: secret("password", self.password_file.as_deref(), limits)?,
            }),
            Mode::Kerberos => {
                if let Some(keytab) = &self.keytab {
                    // The library would only say that it has no credentials.
                    std::fs::File::open(keytab)
                        .map_err(|cause| Fatal::bad_input(format!("{}: cannot read it: {cause}", keytab.display())))?;
                }
                let service = self.service_principal.as_deref().or(site.service_principal.as_deref());
                Ok(Transport::Kerberos(Kerberos {
                    service: service.unwrap_or(Kerberos::DEFAULT_SERVICE).into(),
                    principal: self.principal.clone(),
                    keytab: self.keytab.clone(),
                    protection: self.protection,
                }))
            }
        }
    }

    fn tls(&self, address: &Address, site: &HiveSite) -> Result<Option<Tls>, Fatal> {
        let implied = self.tls_ca.is_some() || self.tls_cert.is_some() || self.tls_server_name.is_some();
        if !(self.tls || implied || address.tls || site.tls) {
            return Ok(None);
        }
        let mut tls = Tls::load(TlsFiles {
            ca: self.tls_ca.as_deref().or(site.trust_store.as_deref()),
            certificate: self.tls_cert.as_deref(),
            key: self.tls_key.as_deref(),
        })?;
        tls.server_name.clone_from(&self.tls_server_name);
        Ok(Some(tls))
    }
}

impl Address {
    fn parse(text: &str) -> Result<Self, AddressError> {
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        let scheme = scheme.to_ascii_lowercase();
        if text.contains('@') || (scheme != "http" && scheme != "https") {
            return Ok(Self { endpoint: Endpoint::parse(text)?, http: false, tls: false, path: None });
        }
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let mut endpoint = Endpoint::parse(host)?;
        let tls = scheme == "https";
        if !host.contains(':') || host.ends_with(']') {
            endpoint.port = if tls { 443 } else { 80 };
        }
        Ok(Self { endpoint, http: true, tls, path: (!path.is_empty()).then(|| path.into()) })
    }
}

/// One from a flag replaces one of the same name from the file.
fn headers(from_file: &[String], from_flags: &[String]) -> Result<Vec<(String, Secret)>, Fatal> {
    const OWN: [&str; 4] = ["host", "content-length", "content-type", "transfer-encoding"];
    let mut headers = Vec::<(String, Secret)>::new();
    for header in from_file.iter().chain(from_flags) {
        let (name, value) = header.split_once(['=', ':']).unwrap_or_default();
        let name = name.trim();
        let is_token = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        if !is_token || value.contains(char::is_control) {
            return Err(Fatal::bad_input("give each HTTP header as NAME=VALUE, on one line"));
        }
        if OWN.contains(&name.to_lowercase().as_str()) {
            return Err(Fatal::bad_input(format!("compat sets the HTTP header {name} itself; leave it out")));
        }
        headers.retain(|(earlier, _)| !earlier.eq_ignore_ascii_case(name));
        headers.push((name.into(), Secret::new(value.trim())));
    }
    Ok(headers)
}

/// The `token` or `password`, from its file or its environment variable.
fn secret(name: &str, file: Option<&Path>, limits: Limits) -> Result<Secret, Fatal> {
    let variable = format!("COMPAT_{}", name.to_uppercase());
    let text = match file {
        Some(file) => files::read_text(file, limits.file_bytes)?,
        None => std::env::var(&variable).unwrap_or_default(),
    };
    match text.trim_end_matches(['\r', '\n']) {
        "" => Err(Fatal::bad_input(format!("there is no {name}: put it in {variable}, or in --{name}-file FILE"))),
        text if text.contains(char::is_control) => {
            Err(Fatal::bad_input(format!("the {name} must be one line of text")))
        }
        text => Ok(Secret::new(text)),
    }
}

fn protection(text: &str) -> Result<Protection, Expected> {
    Protection::ALL
        .into_iter()
        .find(|level| level.name() == text)
        .ok_or_else(|| Expected::new("auth, auth-int or auth-conf"))
}
