//! Which of a client's methods its scenarios send.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Client, Scenario};
use crate::protocol::idl::glob_or_unrestricted;
use crate::text::yaml::shipped_rules;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Excuse {
    methods: Vec<String>,
    #[serde(default)]
    clients: Vec<String>,
    why: String,
}

#[derive(Debug, Serialize)]
pub struct Coverage {
    pub client: &'static str,
    pub methods: usize,
    pub sent: usize,
    pub unsent: Vec<Unsent>,
}

#[derive(Debug, Serialize)]
pub struct Unsent {
    pub method: &'static str,
    /// From `rules/uncovered.yaml`.
    pub reason: Option<&'static str>,
}

impl Coverage {
    pub fn of(client: Client, scenarios: &[Scenario]) -> Self {
        static EXCUSES: LazyLock<Vec<Excuse>> = LazyLock::new(|| shipped_rules!("uncovered.yaml"));
        let own = scenarios.iter().filter(|scenario| scenario.client.name == client.name);
        let sent: BTreeSet<_> = own.flat_map(Scenario::calls).map(|call| call.method.name).collect();
        let reason = |method| {
            let fits = |excuse: &&Excuse| {
                glob_or_unrestricted(&excuse.methods, method) && glob_or_unrestricted(&excuse.clients, client.name)
            };
            EXCUSES.iter().find(fits).map(|excuse| excuse.why.as_str())
        };
        let all = &client.idl().methods;
        let unsent: Vec<_> = all
            .keys()
            .filter(|method| !sent.contains(*method))
            .map(|method| Unsent { method, reason: reason(method) })
            .collect();
        Self { client: client.name, methods: all.len(), sent: all.len() - unsent.len(), unsent }
    }
}
