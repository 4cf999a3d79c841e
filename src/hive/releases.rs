//! Hive's releases: their order, the one that a version is like, and ranges, which take in new releases.

use semver::{Version, VersionReq};
use serde::Deserialize;

use crate::protocol::idl::RELEASES;

/// What a stock server of this release answers to `getVersion`.
pub fn stock_version(release: &str) -> &str {
    if generation(release) < 4 { "3.0" } else { release }
}

/// Its place among [`RELEASES`].
pub fn rank(release: &str) -> usize {
    RELEASES.iter().position(|known| *known == release).unwrap_or_default()
}

/// 3 for Hive 3.1.3.
pub fn generation(release: &str) -> u32 {
    numbers_of(release).first().copied().unwrap_or_default()
}

/// The known release of the same line as `version`, such as 4.0.1 for `4.0.2-acme`. For a later line, the newest.
pub fn nearest_release(version: &str) -> Option<&'static str> {
    if is_of_later_line(version) {
        return RELEASES.last().copied();
    }
    let numbers = numbers_of(version);
    let line = numbers.get(..2).or(numbers.get(..1))?;
    let of_line: Vec<_> = RELEASES.into_iter().filter(|release| numbers_of(release).starts_with(line)).collect();
    let not_later = of_line.iter().rfind(|release| numbers.len() < 3 || numbers_of(release) <= numbers);
    not_later.or(of_line.first()).copied()
}

/// Whether `version` is of a line after the newest that is known.
pub fn is_of_later_line(version: &str) -> bool {
    let line = |version| Vec::from_iter(numbers_of(version).into_iter().take(2));
    RELEASES.iter().all(|release| line(version) > line(release))
}

/// Those that it starts with.
pub fn numbers_of(version: &str) -> Vec<u32> {
    version.split(['.', '-', '+', '_']).map_while(|part| part.parse().ok()).collect()
}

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
