use std::collections::BTreeMap;

use crate::hive::HIVE_CATALOG;
use crate::hive::warehouse::Warehouse;
use crate::protocol::idl::RELEASES;

/// What `getVersion` answers on every release before Hive 4.
const BEFORE_HIVE_4: &str = "3.0";

/// What a run has learnt about a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// What reports call it.
    pub name: String,
    /// The known releases that it can be, or be built from.
    pub releases: Vec<&'static str>,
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
            is_reference: false,
            default_catalog: HIVE_CATALOG.into(),
            settings: BTreeMap::new(),
            warehouse: None,
        }
    }

    /// `has_catalogs` is whether its databases name a catalog, which they do from Hive 3 on.
    pub fn releases_for(version: Option<&str>, has_catalogs: bool) -> Vec<&'static str> {
        let [hive_2, hive_3, .., newest] = RELEASES;
        let version = version.unwrap_or_default();
        let numbers = numbers_of(version);
        // A fork adds to the version, so the longest start that is known decides.
        for length in [3, 2] {
            let is_alike = |release: &&str| numbers.get(..length) == numbers_of(release).get(..length);
            let alike: Vec<_> = RELEASES.into_iter().filter(is_alike).collect();
            if !alike.is_empty() {
                return alike;
            }
        }
        if !has_catalogs {
            vec![hive_2]
        } else if version == BEFORE_HIVE_4 {
            vec![hive_3]
        } else if numbers > numbers_of(newest) {
            vec![newest]
        } else {
            RELEASES[1..].into()
        }
    }
}

fn numbers_of(version: &str) -> Vec<u32> {
    version.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
}
