//! Thrift values and messages to and from bytes, message boundaries, and limits.
//!
//! The `thrift` crate trusts the lengths that it reads, so it only ever sees a [`Frame`]: bytes
//! that the [`Scanner`] has found to be one whole message within the [`Limits`].

mod frame;
mod header;
mod limits;
mod listing;
mod message;
mod scan;
mod unreadable;
mod value;

pub use frame::Frame;
pub(crate) use frame::{Output, Unread};
pub use header::{Header, MessageKind, Protocol};
pub use limits::Limits;
pub use listing::{Listing, Row};
pub use message::{Failure, Message};
pub use scan::{Malformed, Scanner};
pub use unreadable::unreadable_call;
pub use value::{Kind, Value};
