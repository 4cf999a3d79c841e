//! Which shipped suites have the calls of a caller.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Serialize;

use super::generation::Style;
use crate::check::scenario::{CLIENTS, Call, Client, Corpus, Folder, Selection, Variable, expand};
use crate::protocol::idl::{Data, Name};
use crate::protocol::wire::Protocol;

/// A suite is near if it lacks at most one in so many of the caller's methods.
const NEAR: usize = 4;

/// Each method of a caller, with the styles of those of its calls that could be read.
pub type Styles = BTreeMap<String, BTreeSet<Style>>;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Fit {
    /// Those whose suites have every one of these calls.
    pub clients: Vec<Name>,
    /// If no engine is among them, the clients whose suites have most of the calls. The nearest is first.
    pub near_clients: Vec<NearClient>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct NearClient {
    pub client: Name,
    /// The methods that its suite does not call, or not as the caller does.
    pub lacks: Vec<String>,
}

impl Fit {
    pub fn of(calls: &Styles) -> Self {
        static SUITES: LazyLock<Vec<Suite>> = LazyLock::new(|| Client::all_known().map(Suite::of).collect());
        // Whether a client sends these depends on its settings, so they say nothing about it.
        let is_work = |method: &str| method != "set_ugi" && !CLIENTS.is_housekeeping(method);
        let work = Vec::from_iter(calls.iter().filter(|(method, _)| is_work(method)));
        let mut fit = Self { clients: Vec::new(), near_clients: Vec::new() };
        let mut fits_engine = false;
        for suite in SUITES.iter() {
            let lacks = work.iter().filter(|(method, styles)| !suite.has(method, styles));
            let lacks = Vec::from_iter(lacks.map(|(method, _)| method.to_string()));
            if lacks.is_empty() {
                fit.clients.push(suite.client.name);
                fits_engine |= suite.client.is_engine();
            } else if !fits_engine && lacks.len() * NEAR <= work.len() {
                fit.near_clients.push(NearClient { client: suite.client.name, lacks });
            }
        }
        fit.near_clients.retain(|_| !fits_engine);
        fit.near_clients.sort_by_key(|near| near.lacks.len());
        fit
    }
}

struct Suite {
    client: Client,
    calls: Styles,
    /// The newest generation that any of its own calls shows.
    generation: u32,
}

impl Suite {
    fn of(client: Client) -> Self {
        let selection = Selection::of(&[], &[client.name.into()]);
        let corpus = Corpus::load(&Folder::shipped_scenarios(), &selection, None).expect("tests load every suite");
        let (mut calls, mut generation) = (Styles::new(), Style::OLDEST.generation);
        for call in corpus.selected.iter().flat_map(|scenario| scenario.calls()) {
            let style = style_of(call);
            calls.entry(call.method.name.into()).or_default().extend(style);
            // Some scenarios have steps of another client.
            if std::ptr::eq(call.idl, client.idl())
                && let Some(style) = style
            {
                generation = generation.max(style.generation);
            }
            if let Some(fallback) = client.standing_fallback(call.method.name) {
                calls.entry(fallback.instead.clone()).or_default().insert(Style::OLDEST);
            }
        }
        Self { client, calls, generation }
    }

    /// A client sends back what it has read, so a newer server brings out newer fields than the suite's call has.
    fn has(&self, method: &str, styles: &BTreeSet<Style>) -> bool {
        let Some(own) = self.calls.get(method) else { return false };
        let is_like = |sent: &Style, own: &Style| {
            let generations = own.generation..=own.generation.max(self.generation);
            sent.names_catalog == own.names_catalog && generations.contains(&sent.generation)
        };
        own.is_empty() || styles.iter().all(|sent| own.iter().any(|own| is_like(sent, own)))
    }
}

fn style_of(call: &Call) -> Option<Style> {
    // What a step keeps from a reply is a number or a text.
    let frame = [Data::Int(1), "1".into()].into_iter().find_map(|kept| {
        let args = expand(&call.args, &mut |name| Variable::named(name).map_or(kept.clone(), |_| name.into()));
        call.idl.write_call(call.method, &args, 0, Protocol::Binary).ok()
    });
    Style::of(call.method.name, &frame?)
}
