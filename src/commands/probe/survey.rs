use std::collections::BTreeMap;

use crate::protocol::idl::{Idl, RELEASES};

/// Where replicas disagree, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    Present,
    Undetermined,
    Missing,
}

/// What a probe found.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub methods: BTreeMap<String, Presence>,
    /// Why the first undetermined method is so.
    pub doubt: Option<String>,
}

/// The release that a server is most like.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Likeness {
    pub release: &'static str,
    /// Methods that the server has and that release lacks.
    pub added: Vec<String>,
    pub removed: Vec<String>,
}

impl Survey {
    /// What holds for a client that may reach any of these replicas.
    pub fn across<'a>(replicas: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for replica in replicas {
            for (name, presence) in &replica.methods {
                let worst = all.methods.entry(name.clone()).or_insert(*presence);
                *worst = (*worst).max(*presence);
            }
            all.doubt = all.doubt.or_else(|| replica.doubt.clone());
        }
        all
    }

    pub fn names(&self, presence: Presence) -> Vec<&str> {
        self.methods.iter().filter(|(_, found)| **found == presence).map(|(name, _)| name.as_str()).collect()
    }

    /// `None` if any method is undetermined.
    pub fn likeness(&self) -> Option<Likeness> {
        let compare = |release| {
            let idl = Idl::release(release)?;
            let unlike = |presence, in_release| {
                let names = self.names(presence).into_iter();
                names.filter(|name| idl.method(name).is_some() == in_release).map(String::from).collect()
            };
            Some(Likeness {
                release,
                added: unlike(Presence::Present, false),
                removed: unlike(Presence::Missing, true),
            })
        };
        let nearest = RELEASES.into_iter().rev().filter_map(compare).min_by_key(|it| it.added.len() + it.removed.len());
        if self.doubt.is_some() { None } else { nearest }
    }
}
