//! Ranges of Hive's releases, so that a rule holds for a new release without naming it.

use semver::{Version, VersionReq};
use serde::Deserialize;

use crate::protocol::idl::RELEASES;

/// Written as in `>=4.0.1`, `>=3, <4.2` or `<3 or >=4`. The default is `*`, which is all of them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Releases(Vec<VersionReq>);

impl TryFrom<String> for Releases {
    type Error = semver::Error;

    fn try_from(written: String) -> Result<Self, semver::Error> {
        written.split(" or ").map(VersionReq::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl Releases {
    pub fn contains(&self, release: &str) -> bool {
        self.0.is_empty()
            || Version::parse(release).is_ok_and(|release| self.0.iter().any(|range| range.matches(&release)))
    }

    /// Those whose IDL is shipped, oldest first.
    pub fn known(&self) -> Vec<&'static str> {
        RELEASES.into_iter().filter(|release| self.contains(release)).collect()
    }
}
