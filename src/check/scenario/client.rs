use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::protocol::idl::{Idl, Name, intern};
use crate::text::files::suggestion;
use crate::text::yaml::shipped_rules;

/// The content of `rules/clients.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClientRules {
    pub clients: Vec<Known>,
    pub fallbacks: Vec<CallRule>,
    pub standing_fallbacks: Vec<StandingFallback>,
    pub housekeeping: Vec<CallRule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StandingFallback {
    client: String,
    call: String,
    pub instead: String,
    pub args: BTreeMap<String, String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Known {
    pub name: String,
    pub idl: String,
    pub golden: String,
    #[serde(default)]
    pub engine: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CallRule {
    pub call: String,
    pub instead: Option<String>,
    pub why: String,
}

impl ClientRules {
    pub fn is_housekeeping(&self, method: &str) -> bool {
        self.housekeeping.iter().any(|rule| rule.call == method)
    }
}

pub static CLIENTS: LazyLock<ClientRules> = LazyLock::new(|| shipped_rules!("clients.yaml"));

/// A name tied to the IDL through which that client writes calls and reads replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Client {
    pub name: Name,
    pub release: &'static str,
}

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("\"{0}\" cannot name a client: use up to 64 letters, digits, dots, dashes and underscores")]
    Name(String),
    #[error("there is no IDL \"{0}\"; there are: {all}", all = crate::protocol::idl::RELEASES.join(", "))]
    Release(String),
}

impl Client {
    pub fn standing_fallback(self, method: &str) -> Option<&'static StandingFallback> {
        CLIENTS.standing_fallbacks.iter().find(|rule| rule.client == self.name && rule.call == method)
    }

    /// `2.3` is short for `hive-2.3`.
    pub fn full_name(name: &str) -> String {
        let long = format!("hive-{name}");
        if Self::rule(&long).is_some() { long } else { name.into() }
    }

    /// Ends the message for an `unknown` name with the names that there are. One of them is suggested only for a
    /// slip of one letter, since `iceberg-rust` is much like `iceberg-java`, and yet another client.
    pub fn choices<'a>(unknown: &str, names: impl IntoIterator<Item = &'a str>) -> String {
        let names = Vec::from_iter(names);
        let is_slip = |name: &&str| strsim::osa_distance(&unknown.trim().to_lowercase(), &name.to_lowercase()) <= 1;
        format!("there are {}{}", names.join(", "), suggestion(unknown, names.iter().copied().filter(is_slip)))
    }

    fn rule(name: &str) -> Option<&'static Known> {
        CLIENTS.clients.iter().find(|known| known.name == name)
    }

    /// A client that has a shipped suite.
    pub fn known(name: &str) -> Option<Self> {
        let known = Self::rule(&Self::full_name(name))?;
        Some(Self { name: &known.name, release: Idl::release_name(&known.idl)? })
    }

    pub fn all_known() -> impl Iterator<Item = Self> {
        CLIENTS.clients.iter().filter_map(|known| Self::known(&known.name))
    }

    /// A client under a name of the user's own.
    pub fn custom(name: &str, release: &str) -> Result<Self, ClientError> {
        let sound =
            name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
        if !sound || name.len() > 64 {
            return Err(ClientError::Name(name.into()));
        }
        let release = Idl::release_name(release).ok_or_else(|| ClientError::Release(release.into()))?;
        Ok(Self { name: intern(&Self::full_name(name)), release })
    }

    /// Itself if it has a shipped suite, or else Hive's own client of its generation.
    pub fn reads_like(self) -> Self {
        let generation = |client: Self| client.release.chars().next();
        let of_hive = Self::all_known().find(|known| !known.is_engine() && generation(*known) == generation(self));
        Self::known(self.name).or(of_hive).unwrap_or(self)
    }

    /// Whether it expects the ways of Hive 4, and not those of earlier releases.
    pub fn is_of_hive_4(self) -> bool {
        self.release.starts_with('4')
    }

    pub fn idl(self) -> &'static Idl {
        Idl::release(self.release).expect("a client's release is a shipped one")
    }

    /// Sorts engines first, and shipped clients as `rules/clients.yaml` lists them.
    pub fn rank(self) -> (bool, Option<usize>, Name) {
        (!self.is_engine(), CLIENTS.clients.iter().position(|known| known.name == self.name), self.name)
    }

    /// Whether people run it, as they do engines and their own jobs, but not a bare Hive library.
    pub fn is_engine(self) -> bool {
        Self::rule(self.name).is_none_or(|known| known.engine)
    }
}
