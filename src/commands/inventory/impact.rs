//! Which callers a server would break.

use std::net::IpAddr;

use serde::Serialize;

use super::{Skipped, Summary};
use crate::commands::exit::Exit;
use crate::commands::probe::{Presence, Replicas};

/// The callers, held against a server.
#[derive(Serialize)]
pub struct Impact<'a> {
    pub replicas: Vec<&'a str>,
    pub missing: Vec<&'a str>,
    pub undetermined: Vec<&'a str>,
    pub breaks: Vec<Break<'a>>,
    /// Why callers that are not listed may break too.
    pub doubts: Vec<String>,
}

#[derive(Serialize)]
pub struct Break<'a> {
    pub host: IpAddr,
    pub user: Option<&'a str>,
    pub method: &'a str,
    pub calls: u64,
}

impl<'a> Impact<'a> {
    pub fn new(summary: &'a Summary, Replicas { each: replicas, all }: &'a Replicas) -> Self {
        let mut breaks = std::collections::BTreeMap::<_, u64>::new();
        for caller in &summary.callers {
            for (method, calls) in caller.methods.iter().filter(|it| all.methods.get(it.0) == Some(&Presence::Missing))
            {
                *breaks.entry((caller.host, caller.user.as_deref(), method)).or_default() += calls;
            }
        }
        let Skipped { unknown_link_packets, gaps, truncated_files, .. } = summary.skipped;
        let lost = unknown_link_packets + gaps + truncated_files;
        let doubts = [
            all.doubt.clone(),
            (summary.calls == 0).then(|| "no call was read".into()),
            summary.unread.iter().any(|it| it.encryption.is_some()).then(|| "some connections are encrypted".into()),
            summary
                .unread
                .iter()
                .any(|it| it.encryption.is_none())
                .then(|| "some connections could not be read".into()),
            (lost > 0)
                .then(|| "the capture lacks some of what clients sent, or has it in a form that is not read".into()),
            (summary.skipped.uncounted > 0).then(|| "some calls were not counted".into()),
        ];
        Self {
            replicas: replicas.iter().map(|(name, _, _)| name.as_str()).collect(),
            missing: all.names(Presence::Missing),
            undetermined: all.names(Presence::Undetermined),
            breaks: breaks
                .into_iter()
                .map(|((host, user, method), calls)| Break { host, user, method, calls })
                .collect(),
            doubts: doubts.into_iter().flatten().collect(),
        }
    }

    pub fn exit(&self) -> Exit {
        match self.doubts[..] {
            _ if !self.breaks.is_empty() => Exit::Incompatible,
            [] => Exit::Success,
            _ => Exit::NoVerdict,
        }
    }
}
