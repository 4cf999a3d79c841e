//! Where a cause lies, for those who patch a fork.

use serde::Deserialize;

const METASTORE_PACKAGE: &str = "org.apache.hadoop.hive.metastore";

/// The `at_fault` of a cause.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Origin {
    /// Each is `Class#method`, or the name of a file in Hive's source.
    Code(Vec<String>),
    Elsewhere(Elsewhere),
}

/// The kinds of cause that no method of Hive is to blame for.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Elsewhere {
    Setting,
    BackingDatabase,
    Bridge,
    /// Two releases have other methods or fields in Thrift.
    Interface,
}

impl Origin {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Code(_) => "code",
            Self::Elsewhere(Elsewhere::Setting) => "setting",
            Self::Elsewhere(Elsewhere::BackingDatabase) => "backing-database",
            Self::Elsewhere(Elsewhere::Bridge) => "bridge",
            Self::Elsewhere(Elsewhere::Interface) => "interface",
        }
    }

    /// Classes come with their package, which the rules leave out if it is the metastore's.
    pub fn places(&self) -> Vec<String> {
        let Self::Code(places) = self else { return Vec::new() };
        let in_full = |place: &String| {
            let is_short = place.contains('#') && !place.starts_with("org.");
            if is_short { format!("{METASTORE_PACKAGE}.{place}") } else { place.clone() }
        };
        places.iter().map(in_full).collect()
    }
}
