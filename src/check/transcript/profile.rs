use std::collections::BTreeMap;

use crate::hive::HIVE_CATALOG;
use crate::hive::releases::generation;
use crate::hive::warehouse::Warehouse;
use crate::protocol::idl::RELEASES;
use crate::text::server_text::ServerText;

/// What a run has learnt about a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// What reports call it.
    pub name: String,
    /// The known releases that it can be, or be built from.
    pub releases: Vec<&'static str>,
    /// Its answer to `getVersion`, where that is not what a stock release says, or its methods leave a doubt.
    pub odd_version: Option<ServerText>,
    /// Whether it is the metastore of `compat serve`.
    pub is_reference: bool,
    pub default_catalog: String,
    /// Those of `rules/settings.yaml` that it tells, and that are not Hive's default.
    pub settings: BTreeMap<String, String>,
    /// Known only in a scan. The replies of a replay have variables in place of the roots.
    pub warehouse: Option<Warehouse>,
}

impl Profile {
    /// A server of which nothing is known.
    pub fn unknown(name: &str) -> Self {
        Self {
            name: name.into(),
            releases: RELEASES.into(),
            odd_version: None,
            is_reference: false,
            default_catalog: HIVE_CATALOG.into(),
            settings: BTreeMap::new(),
            warehouse: None,
        }
    }

    /// Whether it is sure to be older than that generation, such as 4.
    pub fn is_before_hive(&self, number: u32) -> bool {
        self.releases.iter().all(|release| generation(release) < number)
    }
}
