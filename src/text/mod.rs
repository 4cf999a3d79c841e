//! Files, YAML, and a server's text with its credentials hidden. It knows nothing of Thrift.

pub mod files;
pub mod server_text;
mod words;
pub mod yaml;

pub use server_text::plain;
pub use words::{count, cut, shell_word, some, wrap};
