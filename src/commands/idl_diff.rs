//! `compat idl diff`: what breaks when clients built from one IDL call a server built from another.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::exit::Fatal;
use super::probe::Engines;
use crate::check::verdict::Verdict;
use crate::protocol::idl::diff::{Change, REMOVED_METHOD, Severity, diff};
use crate::protocol::idl::{Idl, Name, RELEASES, RESTORED};
use crate::protocol::wire::Limits;

#[derive(Serialize)]
pub struct IdlDiff {
    pub verdict: Verdict,
    pub client: Party,
    pub server: Party,
    pub changes: Vec<FeltChange>,
}

#[derive(Serialize)]
pub struct Party {
    pub name: String,
    pub methods: usize,
}

#[derive(Serialize)]
pub struct FeltChange {
    #[serde(flatten)]
    pub change: Change,
    /// The engines that make those calls in their shipped suites.
    pub engines: BTreeSet<Name>,
}

impl IdlDiff {
    pub fn of(a: &str, b: &str, limits: Limits) -> Result<Self, Fatal> {
        let (mut a_file, mut b_file) = (None, None);
        let (a, client) = load(a, &mut a_file, limits)?;
        let (b, server) = load(b, &mut b_file, limits)?;
        let changes = diff(client, server);
        let breaks = changes.iter().any(|change| change.severity != Severity::Note);
        let engines = Engines::shipped()?;
        let entry = |change: Change| {
            if change.severity == Severity::Note {
                return FeltChange { engines: BTreeSet::new(), change };
            }
            // A missing method hits any caller, but a changed shape only one that has A's classes.
            let hit =
                engines.calling(&change.methods).filter(|engine| change.kind == REMOVED_METHOD || engine.release == a);
            FeltChange { engines: hit.map(|engine| engine.name).collect(), change }
        };
        Ok(Self {
            verdict: if breaks { Verdict::Incompatible } else { Verdict::Compatible },
            client: Party { name: a.into(), methods: client.methods.len() },
            server: Party { name: b.into(), methods: server.methods.len() },
            changes: changes.into_iter().map(entry).collect(),
        })
    }
}

/// A shipped release by its full name, or else a file, which is kept in `slot`.
fn load<'a>(name: &'a str, slot: &'a mut Option<Idl>, limits: Limits) -> Result<(&'a str, &'a Idl), Fatal> {
    let release = name.strip_prefix("hive-").unwrap_or(name);
    if let Some(shipped) = Idl::release_name(release).zip(Idl::release(release)) {
        return Ok(shipped);
    }
    if !Path::new(name).exists() {
        let releases = RELEASES.join(", ");
        return Err(Fatal::bad_input(format!("\"{name}\" is neither a file nor one of {releases}, {RESTORED}")));
    }
    let idl = slot.insert(Idl::load(Path::new(name), limits.file_bytes)?);
    if idl.methods.is_empty() {
        return Err(Fatal::bad_input(format!("{name} declares no method; give the file with the service")));
    }
    Ok((name, idl))
}
