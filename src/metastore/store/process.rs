//! What the server knows about itself.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::protocol::idl::{Name, RELEASES};

#[derive(Debug)]
pub struct Process {
    pub version: &'static str,
    pub started: i64,
    pub uuid: String,
    pub options: BTreeMap<String, String>,
    pub calls: BTreeMap<Name, i64>,
}

impl Default for Process {
    fn default() -> Self {
        let digits = |count| (0..count).map(|_| fastrand::digit(16)).collect::<String>();
        Self {
            version: RELEASES[RELEASES.len() - 1],
            started: SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64),
            uuid: [8, 4, 4, 4, 12].map(digits).join("-"),
            options: BTreeMap::new(),
            calls: BTreeMap::new(),
        }
    }
}

impl Process {
    pub fn count(&mut self, method: Name) {
        *self.calls.entry(method).or_default() += 1;
    }
}
