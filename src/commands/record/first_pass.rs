//! The first reading of a spool: what becomes a variable, and which calls become no step.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::io;

use super::links::Links;
use super::places::NamedPlaces;
use super::spool::{Spool, SpooledCall};
use crate::check::scenario::{CLIENTS, Call, Class};
use crate::protocol::idl::{Data, Idl};
use crate::protocol::wire::Failure;

/// The IDLs to look a method up in: the client's, then a fork's.
#[derive(Clone, Copy)]
pub(super) struct Idls(pub &'static Idl, pub Option<&'static Idl>);

impl Idls {
    /// `None` for a method that neither IDL has.
    pub fn call(self, exchange: &SpooledCall) -> Option<Call> {
        let name = &exchange.call.header().name;
        let seq = exchange.call.header().seq;
        let (idl, method) =
            [Some(self.0), self.1].into_iter().flatten().find_map(|idl| Some((idl, idl.method(name)?)))?;
        Some(Call { idl, method, args: idl.name_args(method, &exchange.call.decode().ok()?), seq })
    }
}

/// The oldest generation that describes the traffic best.
pub(super) fn guess_release(spool: &mut Spool) -> io::Result<&'static str> {
    let mut scores: Vec<_> = ["2.3", "3.1", "4.0.0", "4.2", crate::protocol::idl::RESTORED]
        .into_iter()
        .filter_map(Idl::release_name)
        .map(|name| (0, name))
        .collect();
    spool.read(|_, exchange| {
        for (misfits, release) in &mut scores {
            let call = Idl::release(release).and_then(|idl| Idls(idl, None).call(&exchange));
            let is_raw = |call: Call| Data::from(call.args).any(&mut |value| matches!(value, Data::Raw(_)));
            *misfits += call.map_or(1000, |call| usize::from(is_raw(call)));
        }
        Ok(())
    })?;
    Ok(scores.into_iter().min_by_key(|score| score.0).map_or(crate::protocol::idl::RESTORED, |score| score.1))
}

#[derive(Default)]
pub(super) struct FirstPass {
    pub places: NamedPlaces,
    pub links: Links,
    /// By exchange: how often its read was made. Each repeat has 0.
    pub times: HashMap<usize, usize>,
    /// By the exchange of a fallback: the exchange that it stands in for.
    pub replaces: HashMap<usize, usize>,
    pub counts: BTreeMap<String, usize>,
}

impl FirstPass {
    /// `places` are those of the set-up, which comes before the job.
    pub fn of(spool: &mut Spool, idls: Idls, places: NamedPlaces) -> io::Result<Self> {
        let mut survey = Self { places, ..Self::default() };
        // The reads since the last write, by a hash of call and reply; and calls that await a fallback.
        let hasher = RandomState::new();
        let mut reads = HashMap::new();
        let mut refused = HashMap::new();
        spool.read(|index, exchange| {
            *survey.counts.entry(exchange.call.header().name.clone()).or_default() += 1;
            let Some(call) = idls.call(&exchange).filter(|call| !CLIENTS.is_housekeeping(call.method.name)) else {
                return Ok(());
            };
            let name = call.method.name;
            let reply = exchange.reply.as_ref().map(|frame| call.idl.read_reply(call.method, frame));
            let value = reply.as_ref().and_then(|reply| reply.value());
            survey.places.learn(&call, value);
            survey.links.learn(index, name, &call.args, value);
            let is_unknown = exchange
                .reply
                .as_ref()
                .and_then(Failure::read)
                .is_some_and(|failure| failure.code == Failure::UNKNOWN_METHOD);
            if is_unknown {
                let rules = CLIENTS.fallbacks.iter().filter(|rule| rule.call == name);
                refused.extend(rules.filter_map(|rule| Some((rule.instead.as_deref()?, index))));
            } else if let Some(first) = refused.remove(name) {
                survey.replaces.insert(index, first);
                reads.clear();
            } else if call.rule().class == Class::Read {
                let first =
                    *reads.entry(hasher.hash_one((name, &call.args, &exchange.operation, value))).or_insert(index);
                if first != index {
                    *survey.times.entry(first).or_insert(1) += 1;
                    survey.times.insert(index, 0);
                }
            } else if !call.is_greeting() {
                reads.clear();
            }
            Ok(())
        })?;
        Ok(survey)
    }
}
