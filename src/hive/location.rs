//! The location of a folder, read and compared as Hive does.

use std::fmt;

/// A location as Hadoop tidies it: without `.`, `..` or spare slashes.
#[derive(Clone, Debug)]
pub struct Location {
    /// In lower case. This and the authority are empty where the text leaves them to the server.
    scheme: String,
    authority: String,
    folders: Vec<String>,
}

/// Scheme, authority and path, as they are spelt. The first two may be empty.
pub fn split_uri(uri: &str) -> (&str, &str, &str) {
    let (scheme, rest) = uri.split_once(':').filter(|(scheme, _)| !scheme.contains('/')).unwrap_or(("", uri));
    let Some(rest) = rest.strip_prefix("//") else { return (scheme, "", rest) };
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    (scheme, authority, path)
}

impl Location {
    pub fn of(uri: &str) -> Self {
        let (scheme, authority, path) = split_uri(uri);
        Self { scheme: scheme.to_ascii_lowercase(), authority: authority.into(), folders: Vec::new() }.child(path)
    }

    pub fn child(&self, path: &str) -> Self {
        let mut child = self.clone();
        for folder in path.split('/') {
            match folder {
                "" | "." => {}
                ".." => drop(child.folders.pop()),
                _ => child.folders.push(folder.into()),
            }
        }
        child
    }

    /// The folder that it lies in, and its own name.
    pub fn split_last(&self) -> Option<(Self, &str)> {
        Some((self.child(".."), self.folders.last()?))
    }

    /// The same path, on the file system of `other`.
    pub fn on_file_system_of(&self, other: &Self) -> Self {
        Self { folders: self.folders.clone(), ..other.clone() }
    }

    pub fn scheme(&self) -> &str {
        &self.scheme
    }

    /// Whether it names its file system in full, and leaves nothing to the server's default one.
    pub fn is_qualified(&self) -> bool {
        self.scheme == "file" || !self.scheme.is_empty() && !self.authority.is_empty()
    }

    /// With what it leaves open taken from the file system of `default`.
    pub fn qualified_by(&self, default: &Self) -> Self {
        if self.is_qualified() || !self.scheme.is_empty() && self.scheme != default.scheme {
            return self.clone();
        }
        let authority = if self.authority.is_empty() { &default.authority } else { &self.authority };
        Self { scheme: default.scheme.clone(), authority: authority.clone(), folders: self.folders.clone() }
    }

    /// Whether Hive takes the two for one folder. It goes by their spelling, so `s3` is not `s3a`, and `nn` is not
    /// `nn:8020`. One that leaves its file system open is taken to be on that of the other.
    pub fn is(&self, other: &Self) -> bool {
        let (one, other) = (self.qualified_by(other), other.qualified_by(self));
        (one.scheme, one.authority, one.folders) == (other.scheme, other.authority, other.folders)
    }

    /// Whether it is `folder`, or lies beneath it.
    pub fn is_in(&self, folder: &Self) -> bool {
        self.has_path_in(folder) && folder.on_file_system_of(self).is(folder)
    }

    /// Like [`is_in`](Self::is_in), on any file system. That is how Hive 4's transformer compares.
    pub fn has_path_in(&self, folder: &Self) -> bool {
        self.folders.starts_with(&folder.folders)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.scheme.is_empty() { "" } else { ":" };
        let slashes = if self.authority.is_empty() { "" } else { "//" };
        write!(out, "{}{colon}{slashes}{}/{}", self.scheme, self.authority, self.folders.join("/"))
    }
}

/// [`Location::is`], for two texts.
pub fn is_same_folder(one: &str, other: &str) -> bool {
    Location::of(one).is(&Location::of(other))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("hdfs://nn/wh/a", "HDFS://nn//wh/./b/../a/", true)]
    #[case("file:/wh", "file:///wh", true)]
    #[case("/wh", "s3a://bucket/wh", true)]
    #[case("hdfs:///wh", "hdfs://nn:8020/wh", true)]
    #[case("hdfs:///wh", "s3a://nn/wh", false)]
    #[case("s3://bucket/wh", "s3a://bucket/wh", false)]
    #[case("hdfs://nn/wh", "hdfs://nn:8020/wh", false)]
    #[case("hdfs://nn/wh", "hdfs://NN/wh", false)]
    #[case("file:/wh", "file://host/wh", false)]
    #[case("/wh/a", "/wh/A", false)]
    fn two_locations_are_one_folder_only_if_hive_says_so(#[case] one: &str, #[case] other: &str, #[case] same: bool) {
        assert_eq!((is_same_folder(one, other), is_same_folder(other, one)), (same, same));
    }

    #[rstest]
    #[case("s3a://b/wh/a", true, true)]
    #[case("s3a://b/wh", true, true)]
    #[case("s3://b/wh/a", false, true)]
    #[case("s3a://b/wh2", false, false)]
    #[case("s3a://b/wh/../a", false, false)]
    fn a_location_lies_in_a_folder(#[case] location: &str, #[case] is_in: bool, #[case] has_path_in: bool) {
        let (location, root) = (Location::of(location), Location::of("s3a://b/wh/"));
        assert_eq!((location.is_in(&root), location.has_path_in(&root)), (is_in, has_path_in));
    }
}
