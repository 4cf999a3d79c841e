//! A metastore in a container that lasts for one run.

#[cfg_attr(not(feature = "image"), path = "unsupported.rs")]
mod docker;
#[cfg(feature = "image")]
mod shell_disk;

pub use docker::{Container, ImageError, Started};

pub const UNSUPPORTED: &str = "this compat was built without --image; install it with the feature \"image\"";

/// What to start.
#[derive(Clone, Debug)]
pub struct Image {
    /// As `docker run` takes it.
    pub name: String,
    /// Of two with one name, the later holds.
    pub env: Vec<(String, String)>,
    /// Where the metastore listens inside the container.
    pub port: Option<u16>,
    /// Whether the user has said that it holds nothing of value.
    pub is_disposable: bool,
}

impl Image {
    /// Whether its variables name a backing database that is not embedded.
    pub fn names_outside_database(&self) -> bool {
        self.env.iter().any(|(name, value)| {
            let value = value.to_lowercase();
            let is_outside = |url: &str| !url.starts_with("derby:") || url.starts_with("derby://");
            value.split("jdbc:").skip(1).any(is_outside) || (name == "DB_DRIVER" && value != "derby")
        })
    }
}
