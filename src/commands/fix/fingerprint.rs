//! Tells whether an object has changed, and where.

use std::collections::{BTreeMap, BTreeSet};

use ring::digest::{SHA256, digest};

use crate::protocol::idl::{Data, Path, Record};

/// What Hive stamps by itself, or adds to its replies in a later release.
const INCIDENTAL: [&str; 9] = [
    "parameters[transient_lastDdlTime]",
    "id",
    "writeId",
    "txnId",
    "accessType",
    "isStatsCompliant",
    "catName",
    "catalogName",
    "type",
];

/// The values at each path. Those of a list stay in its order.
fn values(object: &Record) -> BTreeMap<String, Vec<String>> {
    let mut values = BTreeMap::<_, Vec<_>>::new();
    Data::from(object).walk(&Path::Root, &mut |path, value| {
        let text = match value {
            Data::Bool(flag) => flag.to_string(),
            Data::Int(number) => number.to_string(),
            other => String::from_utf8_lossy(other.as_bytes().unwrap_or_default()).into(),
        };
        values.entry(path.to_string()).or_default().push(text);
    });
    values.retain(|path, _| !INCIDENTAL.contains(&path.as_str()));
    values
}

/// Journals store it. It leaves out what an undo cannot take back, and the time that Hive 4 gives a database.
pub fn fingerprint(object: &Record) -> String {
    let mut values = values(object);
    if !object.has("sd") {
        values.retain(|path, _| !["managedLocationUri", "createTime"].contains(&path.as_str()));
    }
    let bytes = serde_json::to_vec(&values).expect("the keys are text");
    digest(&SHA256, &bytes).as_ref()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn differing_paths(one: &Record, other: &Record) -> Vec<String> {
    let (one, other) = (values(one), values(other));
    let paths: BTreeSet<_> = one.keys().chain(other.keys()).collect();
    paths.into_iter().filter(|path| one.get(*path) != other.get(*path)).cloned().collect()
}
