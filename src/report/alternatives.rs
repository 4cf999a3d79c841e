//! The other ways than the plan: without the bridge, with an earlier release, or with a fork.

use serde::Serialize;

use super::plan::{Block, MOST_SHOWN, WordedRoute};
use super::{Outcome, remedy, some};
use crate::causes::Cause;
use crate::check::scenario::Client;
use crate::check::verdict::plan::EarlierRelease;
use crate::hive::legacy::adapter;
use crate::protocol::idl::Name;

/// As the JSON report has them.
#[derive(Serialize)]
pub struct Alternatives {
    without_bridge: Option<WordedRoute>,
    earlier_releases: Vec<WordedRelease>,
    methods: Vec<WordedMethod>,
}

#[derive(Serialize)]
struct WordedRelease {
    release: &'static str,
    avoids: Vec<&'static str>,
    brings: Vec<&'static str>,
}

#[derive(Serialize)]
struct WordedMethod {
    method: Name,
    signature: String,
    delegates_to: Option<Name>,
    how: String,
}

const WHERE_BRIDGE_FITS: &str = "The bridge passes each user's login on. It does not fit Kerberos with auth-int or \
    auth-conf, which compat probe tells. There, use TLS with auth (hive.metastore.use.SSL=true), or take this plan.";

impl Alternatives {
    pub fn of(outcome: &Outcome) -> Self {
        let plan = &outcome.plan;
        Self {
            without_bridge: plan.without_bridge.as_ref().map(|route| WordedRoute::of(route, outcome)),
            earlier_releases: plan.earlier_releases.iter().map(WordedRelease::of).collect(),
            methods: plan.removed_methods.iter().map(|(method, client)| WordedMethod::of(method, *client)).collect(),
        }
    }

    pub fn blocks(&self, plan: &WordedRoute, verbose: bool) -> Vec<Block> {
        let most = if verbose { usize::MAX } else { MOST_SHOWN };
        let mut blocks = Vec::new();
        if let Some(route) = &self.without_bridge {
            blocks.push(Block::Heading("The plan without the bridge".into()));
            blocks.push(Block::Text(WHERE_BRIDGE_FITS.into()));
            blocks.extend(route.step_blocks(most, Some(plan)));
            if !route.remaining.is_empty() {
                blocks.push(Block::Text("It does not mend:".into()));
                blocks.extend(route.remainder_blocks(most, Some(plan)));
            }
        }
        if !self.earlier_releases.is_empty() {
            blocks.push(Block::Heading("With an earlier release".into()));
            blocks.extend(self.earlier_releases.iter().map(|release| Block::Item("-".into(), release.sentence(most))));
        }
        if !self.methods.is_empty() {
            blocks.push(Block::Heading("In a fork of Hive, restore".into()));
        }
        for method in self.methods.iter().take(most) {
            blocks.push(Block::Item("-".into(), format!("{}: {}", method.method, method.how)));
            blocks.push(Block::Code(vec![method.signature.clone()]));
        }
        blocks
    }
}

impl WordedRelease {
    fn of(earlier: &EarlierRelease) -> Self {
        let ids = |causes: &[&'static Cause]| causes.iter().map(|cause| cause.id.as_str()).collect();
        Self { release: earlier.release, avoids: ids(&earlier.avoids), brings: ids(&earlier.brings) }
    }

    fn sentence(&self, most: usize) -> String {
        let mut sentence = format!("Hive {} does not have {}.", self.release, some(&self.avoids, most));
        if !self.brings.is_empty() {
            sentence += &format!(" It has {} instead.", some(&self.brings, most));
        }
        sentence
    }
}

impl WordedMethod {
    fn of(method: Name, client: Client) -> Self {
        let signature = remedy::signature(client, method).unwrap_or_default();
        let Some(adapter) = adapter(method) else {
            return Self { method, signature, delegates_to: None, how: "no newer method does its work.".into() };
        };
        let fields: Vec<_> = adapter.arguments().map(|(argument, field)| format!("{field}={argument}")).collect();
        let mut how = format!("call {} with {} and no capabilities", adapter.modern, fields.join(", "));
        if let Some(field) = adapter.result_field() {
            how += &format!(", and return the field {field} of its result");
        }
        how += ". A name of the form @catalog#database gives both the catalog and the database.";
        Self { method, signature, delegates_to: Some(adapter.modern), how }
    }
}
