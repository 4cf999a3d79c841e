use std::collections::{BTreeMap, BTreeSet};

use super::{Presence, Survey};
use crate::check::scenario::{Call, Client, Corpus, Folder, Scenario, Selection, Step};
use crate::protocol::idl::Name;
use crate::text::files::InputError;

/// The shipped recordings of engines, which tell who calls a method.
pub struct Engines(Vec<Scenario>);

impl Engines {
    pub fn shipped() -> Result<Self, InputError> {
        let clients = Client::all_known().filter(|client| client.is_engine()).map(|client| client.name.into());
        let selection = Selection { clients: clients.collect(), ..Selection::default() };
        Ok(Self(Corpus::load(&Folder::shipped_scenarios(), &selection, None)?.selected))
    }

    /// For each engine, the missing methods that it calls and has no way round.
    pub fn hit_by(&self, survey: &Survey) -> BTreeMap<Name, BTreeSet<Name>> {
        let is_missing = |call: &Call| survey.methods.get(call.method.name) == Some(&Presence::Missing);
        let mut hit = BTreeMap::<_, BTreeSet<_>>::new();
        for (client, step) in self.steps().filter(|(_, step)| step.calls().all(is_missing)) {
            hit.entry(client.name).or_default().insert(step.call.method.name);
        }
        hit
    }

    /// The engines that call one of `methods`, and have no fallback outside them.
    pub fn calling(&self, methods: &BTreeSet<Name>) -> impl Iterator<Item = Client> {
        let calls = move |step: &Step| step.calls().all(|call| methods.contains(call.method.name));
        self.steps().filter(move |(_, step)| calls(step)).map(|(client, _)| client)
    }

    fn steps(&self) -> impl Iterator<Item = (Client, &Step)> {
        self.0.iter().flat_map(|scenario| scenario.steps.iter().map(|step| (scenario.client, step)))
    }
}
