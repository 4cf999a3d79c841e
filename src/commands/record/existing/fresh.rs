//! From an object as a server returned it to one that another server can be asked to create.

use super::rules::RULES;
use crate::check::scenario::Call;
use crate::protocol::idl::{Data, Idl, Record, glob};
use crate::protocol::wire::Protocol;

/// The call without the fields that `idl` lacks.
pub fn as_sent_by(idl: &'static Idl, name: &str, args: &Record) -> Option<Call> {
    let union = Idl::restored();
    let frame = union.write_call(union.method(name)?, args, 0, Protocol::Binary).ok()?;
    let method = idl.method(name)?;
    Some(Call { idl, method, args: idl.read_args(method, &frame).ok()?, seq: 0 })
}

/// `stored` without what only its own server can give it.
pub fn for_creating(stored: &Record) -> Record {
    let mut record = stored.clone();
    for field in RULES.left_out.iter().flat_map(|rule| &rule.fields) {
        record.remove(field);
    }
    if let Some(parameters) = record.get_mut("parameters") {
        let patterns = || RULES.left_out.iter().flat_map(|rule| &rule.parameters);
        let is_kept = |key: &Data| !patterns().any(|pattern| glob(pattern, key.as_text().unwrap_or_default()));
        *parameters = Data::map(parameters.entries().iter().filter(|(key, _)| is_kept(key)).cloned());
    }
    record
}

/// What a caller must declare before Hive 4 creates a transactional table for it.
pub fn acid_capabilities() -> Data {
    Data::list(&RULES.capabilities.declared)
}

pub fn location_of(record: &Record) -> Option<&str> {
    record.record("sd")?.text("location")
}

pub fn remove_location(record: &mut Record) {
    if let Some(storage) = record.record_mut("sd") {
        storage.remove("location");
    }
}
