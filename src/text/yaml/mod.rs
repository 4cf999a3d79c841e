//! Reading YAML with errors that show the line, and writing it in a stable, compact layout.

mod build;
mod document;
mod emit;
mod errors;
mod events;
mod scalar;
mod tree;

pub use document::{Document, Node, read_each};
pub use emit::Yaml;

/// Parses a file of `rules/` that is built into the binary. It needs no guards, which would parse it twice.
macro_rules! shipped_rules {
    ($file:literal) => {
        serde_yaml::from_str(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/", $file)))
            .unwrap_or_else(|error| panic!("the built-in rules/{} is broken: {error}", $file))
    };
}
pub(crate) use shipped_rules;
