//! The reference metastore: every RPC of every release over one store in memory.
//!
//! [`Metastore::answer`] turns a call into its reply, and `hive::legacy` translates legacy calls. Imports point one
//! way: `dispatch` uses the `families` of handlers, they use the `store`, and all use the rules in `common`.

mod common;
mod dispatch;
mod families;
mod options;
mod server;
mod store;

pub use common::call::Session;
pub use dispatch::{Answer, Metastore, Settings};
pub use options::Options;
pub use server::Server;
