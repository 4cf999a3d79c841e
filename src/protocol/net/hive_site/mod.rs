//! The connection settings in a `hive-site.xml` or `metastore-site.xml`, be it a client's or the server's.

mod properties;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Mode;
use crate::text::files::InputError;
use properties::Properties;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct HiveSite {
    pub uris: Vec<String>,
    /// The URIs are ZooKeeper's, not the metastores'.
    pub discovers_uris: bool,
    pub mode: Option<Mode>,
    pub compact: bool,
    pub tls: bool,
    pub trust_store: Option<PathBuf>,
    /// The server serves its clients' path too, and ignores `server.thrift.http.path`.
    pub http_path: Option<String>,
    /// Each as `NAME=VALUE`.
    pub http_headers: Vec<String>,
    pub service_principal: Option<String>,
    pub user: Option<String>,
    pub default_catalog: Option<String>,
}

/// All that a file sets, by name.
pub type SiteValues = BTreeMap<String, SiteValue>;

/// It may be a password, and so has no `Debug`.
pub struct SiteValue {
    /// `None` if it refers to what is not set here, such as a system property of the server.
    pub text: Option<String>,
    pub has_references: bool,
}

impl HiveSite {
    pub fn values(path: &Path, max_bytes: u64) -> Result<SiteValues, InputError> {
        let properties = Properties::load(path, max_bytes)?;
        let value = |(name, written): (&str, &str)| {
            (name.to_owned(), SiteValue { text: properties.get(name).ok(), has_references: written.contains("${") })
        };
        Ok(properties.as_written().filter(|(name, _)| properties.has(name)).map(value).collect())
    }

    pub fn load(path: &Path, max_bytes: u64) -> Result<Self, InputError> {
        let settings = Settings(Properties::load(path, max_bytes)?);
        let uris = settings.text(&["thrift.uris", "uris"])?.unwrap_or_default();
        let uris = uris.split(|c: char| c == ',' || c.is_whitespace()).filter(|uri| !uri.is_empty());
        let headers = settings.text(&["client.http.additional.headers"])?.unwrap_or_default();
        Ok(Self {
            uris: uris.map(String::from).collect(),
            discovers_uris: settings.text(&["service.discovery.mode"])?.is_some(),
            mode: settings.mode()?,
            compact: settings.flag("thrift.compact.protocol.enabled")?,
            tls: settings.flag("use.SSL")?,
            trust_store: settings.text(&["truststore.path"])?.map(PathBuf::from),
            http_path: settings.text(&["client.thrift.http.path"])?,
            http_headers: headers.split(',').filter(|header| !header.trim().is_empty()).map(String::from).collect(),
            service_principal: settings.text(&["client.kerberos.principal", "kerberos.principal"])?,
            default_catalog: settings.text(&["catalog.default"])?,
            user: settings.text(&["client.plain.username"])?,
        })
    }
}

struct Settings(Properties);

impl Settings {
    /// The full name of the first of `names` that is set. As in Hive, `metastore.` comes before `hive.metastore.`.
    fn key(&self, names: &[&str]) -> Option<String> {
        let mut keys = names.iter().flat_map(|name| [format!("metastore.{name}"), format!("hive.metastore.{name}")]);
        keys.find(|key| self.0.has(key))
    }

    fn text(&self, names: &[&str]) -> Result<Option<String>, InputError> {
        Ok(self.key(names).map(|key| self.0.get(&key)).transpose()?.filter(|value| !value.is_empty()))
    }

    fn choice(&self, names: &[&str], choices: &[&'static str]) -> Result<Option<&'static str>, InputError> {
        let (Some(key), Some(value)) = (self.key(names), self.text(names)?) else { return Ok(None) };
        let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(&value));
        let problem = || self.0.error(&key, format!("\"{value}\" is not one of {}", choices.join(", ")));
        found.copied().map(Some).ok_or_else(problem)
    }

    fn flag(&self, name: &str) -> Result<bool, InputError> {
        Ok(self.choice(&[name], &["true", "false"])? == Some("true"))
    }

    fn mode(&self) -> Result<Option<Mode>, InputError> {
        let carrier =
            self.choice(&["client.thrift.transport.mode", "server.thrift.transport.mode"], &["binary", "http"])?;
        let upper = |name| self.text(&[name]).map(|value| value.unwrap_or_default().to_uppercase());
        let client = upper("client.auth.mode")?;
        let server = upper("authentication")?;
        Ok(match (carrier, client.as_str(), server.as_str()) {
            (Some("http"), "JWT", _) | (Some("http"), _, "JWT") => Some(Mode::Bearer),
            (Some("http"), ..) => Some(Mode::Http),
            (_, "PLAIN", _) => Some(Mode::SaslPlain),
            _ if self.flag("sasl.enabled")? || server == "KERBEROS" => Some(Mode::Kerberos),
            // NONE asks for a password and takes any; NOSASL is the one without a login.
            (_, _, "NONE" | "LDAP" | "PAM" | "CUSTOM" | "CONFIG") => Some(Mode::SaslPlain),
            _ => self.flag("thrift.framed.transport.enabled")?.then_some(Mode::Framed),
        })
    }
}
