//! A compatibility gate for the Apache Hive Metastore.
//!
//! [`Server`] runs the reference metastore inside a test: no Java, and ready in milliseconds.
//!
//! The modules that are hidden from these docs are the inside of the `compat` binary. They are
//! public for the tests and benchmarks alone, and change without notice.

#[doc(hidden)]
pub mod bridge;
#[doc(hidden)]
pub mod causes;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod hive;
#[doc(hidden)]
pub mod metastore;
#[doc(hidden)]
pub mod protocol;
mod report;
#[doc(hidden)]
pub mod text;

pub use metastore::{Options, Server};
pub use protocol::wire::Limits;
