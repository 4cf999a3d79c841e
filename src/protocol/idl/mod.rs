//! Interface definitions, and values seen through them.
//!
//! [`Idl`] is a parsed `.thrift` file. [`Data`] is a value with named fields. There are two ways
//! from bytes to `Data`: [`Idl::read_reply`] and [`Idl::read_args`] see what generated code sees,
//! and [`Idl::name_args`] keeps everything, so that [`Idl::write_call`] gives the same bytes again.

mod data;
pub mod diff;
mod glob;
mod lossless;
mod model;
mod name;
mod parse;
mod path;
mod read;
mod record;
mod releases;
mod reply;
mod write;

pub use data::{Data, Real, Record};
pub use glob::{glob, glob_or_unrestricted};
pub use lossless::{raw_field_id, raw_field_name};
pub use model::{EnumDef, Field, Idl, Method, Need, StructDef, StructKind, Type};
pub use name::{Name, intern, is_same_name};
pub use path::{Path, Selector, SelectorError, SelectorIndex};
pub use read::Skipped;
pub use releases::{RELEASES, RESTORED, release_has, removed_in};
pub use reply::{Reply, Unreadable};
pub use write::Unwritable;
