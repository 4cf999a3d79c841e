//! The IDLs that ship in the binary.

use std::sync::OnceLock;

use include_dir::{Dir, include_dir};

use super::Idl;

/// Oldest first.
pub const RELEASES: [&str; 8] = ["1.2.2", "2.1.1", "2.3.10", "3.1.3", "4.0.0", "4.0.1", "4.1.0", "4.2.0"];

/// The name of the union of all releases.
pub const RESTORED: &str = "restored";

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/idl");

impl Idl {
    /// The shipped release that `name` stands for: `4.0.1` itself, or the newest one for `4.0`.
    pub fn release_name(name: &str) -> Option<&'static str> {
        let fits =
            |release: &&str| release.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        RELEASES.into_iter().chain([RESTORED]).rfind(fits)
    }

    /// The IDL of a release, or of [`RESTORED`], parsed on first use.
    pub fn release(name: &str) -> Option<&'static Self> {
        static PARSED: [OnceLock<Idl>; RELEASES.len() + 1] = [const { OnceLock::new() }; RELEASES.len() + 1];
        let name = Self::release_name(name)?;
        let index = RELEASES.iter().position(|release| *release == name).unwrap_or(RELEASES.len());
        Some(PARSED[index].get_or_init(|| {
            text_of(name).and_then(|text| Self::parse(name, text).ok()).expect("tests parse every shipped IDL")
        }))
    }

    pub fn restored() -> &'static Self {
        static FOUND: OnceLock<&Idl> = OnceLock::new();
        FOUND.get_or_init(|| Self::release(RESTORED).expect("the restored IDL is shipped"))
    }
}

fn text_of(release: &str) -> Option<&'static str> {
    FILES.get_file(format!("{release}.thrift"))?.contents_utf8()
}

/// Whether one of [`RELEASES`] has `method`. It spares the parsing, as the shipped files have one layout.
pub fn release_has(release: &str, method: &str) -> bool {
    let is_method = Idl::restored().method(method).is_some();
    is_method && text_of(release).is_some_and(|text| text.contains(&format!(" {method}(")))
}

/// The first release without `method` after one that had it.
pub fn removed_in(method: &str) -> Option<&'static str> {
    let has = |release: &str| release_has(release, method);
    RELEASES.into_iter().skip_while(|release| !has(release)).find(|release| !has(release))
}

#[cfg(test)]
mod tests {
    use super::{Idl, RELEASES, release_has};

    #[test]
    fn the_text_of_a_release_tells_its_methods_as_the_parser_does() {
        for release in RELEASES {
            let parsed = Idl::release(release).unwrap();
            for method in Idl::restored().methods.keys().chain(parsed.methods.keys()).chain(&["", "throws"]) {
                assert_eq!(release_has(release, method), parsed.method(method).is_some(), "{method} in {release}");
            }
        }
    }
}
