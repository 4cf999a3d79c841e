//! What requests about roles and about privileges have in common.

use crate::hive::{Error, Result};
use crate::protocol::idl::Record;

/// Whether a `grant_revoke_` request is a grant.
pub fn is_grant(request: &Record) -> Result<bool> {
    match request.text("requestType") {
        Some(kind) => Ok(kind == "GRANT"),
        None => Err(Error::meta("Unknown request type")),
    }
}
