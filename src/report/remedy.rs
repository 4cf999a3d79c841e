//! What to do about a finding.

use crate::causes::Cause;
use crate::check::judge::Kind;
use crate::check::scenario::Client;
use crate::check::verdict::Finding;
use crate::protocol::idl::{Idl, RELEASES, release_has, removed_in};

/// Which release dropped or first had a missing method.
pub(super) fn history(method: &str) -> Option<String> {
    let first = || RELEASES.into_iter().find(|release| release_has(release, method));
    match removed_in(method) {
        Some(release) => Some(format!("removed in Hive {release}")),
        None => first().map(|release| {
            if release == RELEASES[0] { "in every Hive release".into() } else { format!("new in Hive {release}") }
        }),
    }
}

/// The method as the client declares it.
pub(super) fn signature(client: Client, method: &str) -> Option<String> {
    [client.idl(), Idl::restored()].into_iter().find_map(|idl| idl.method(method).map(|method| idl.signature(method)))
}

/// For a finding whose cause is not known.
pub(super) fn general(kind: Kind) -> &'static str {
    match kind {
        Kind::UnknownMethod => "Serve this method, or keep this client off the server.",
        Kind::Rejected => "The server failed on this call; its log has the cause.",
        Kind::Unreadable => {
            "The client cannot read this reply; compat idl diff shows how the server's types differ from the client's."
        }
        Kind::Outcome => {
            "The client takes another path here. Change the server, or waive this if your jobs do not depend on it."
        }
        Kind::Value => {
            "The client gets another answer, and no error. Change the server, or waive this if your jobs do not read it."
        }
        Kind::Missing => {
            "Restore it from the old database. If it was dropped on purpose since the copy or the snapshot, waive this."
        }
        Kind::Extra => "Find out who made it. If a job did since the copy or the snapshot, waive this.",
        _ => "Nothing to do: no client can feel this.",
    }
}

pub(super) const REDO: &str = "Do again what was done to it on the newer server.";

/// For what no step of a plan mends.
pub(super) fn advice(cause: Option<&'static Cause>, kind: Kind, clients: &[&str]) -> &'static str {
    cause.map_or(general(kind), |cause| cause.advice_for(clients).unwrap_or_default())
}

pub(super) fn full(finding: &Finding) -> String {
    let mut remedy = match finding.cause {
        Some(cause) => cause.remedies_for(&[finding.client.name]).join(" "),
        None => general(finding.kind).into(),
    };
    if finding.kind == Kind::UnknownMethod
        && let Some(signature) = signature(finding.client, finding.method)
    {
        let history = history(finding.method).map(|history| format!(" ({history})")).unwrap_or_default();
        remedy += &format!(" Signature{history}: {signature}");
    }
    remedy
}
