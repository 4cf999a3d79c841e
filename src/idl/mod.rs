//! Interface definitions, and values seen through them.
//!
//! [`Idl`] is a parsed `.thrift` file. [`Data`] is a value with named fields. There are two ways
//! from bytes to `Data`: [`Idl::read_reply`] and [`Idl::read_args`] see what generated code sees,
//! and [`Idl::name_args`] keeps everything, so that [`Idl::write_call`] gives the same bytes again.

mod catalog;
mod data;
pub mod diff;
mod glob;
mod lossless;
mod model;
mod name;
mod parse;
mod partition_name;
mod path;
mod read;
mod record;
mod releases;
mod reply;
mod write;

pub use catalog::{HIVE_CATALOG, split_catalog};
pub use data::{Data, Real};
pub use glob::{glob, glob_or_unrestricted};
pub use lossless::{raw_field_id, raw_field_name};
pub use model::{EnumDef, Field, Idl, Method, Need, StructDef, StructKind, Type};
pub use name::{Name, intern, is_same_name};
pub use parse::ParseError;
pub use partition_name::{DEFAULT_PARTITION, RESERVED_KEYS, escape_partition_value, unescape_partition_value};
pub use path::{Path, Selector, SelectorError, SelectorIndex};
pub use read::{Skipped, Unreadable};
pub use record::Record;
pub use releases::{RELEASES, RESTORED, release_has, removed_in};
pub use reply::Reply;
pub use write::Unwritable;
