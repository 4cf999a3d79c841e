//! What a run would send, worked out without a server.

use std::collections::HashMap;

use super::link::own_call;
use super::player::{fill, given_databases, refusal};
use super::target::Target;
use super::{Destination, Options, Stop};
use crate::net::Endpoint;
use crate::record;
use crate::scenario::{Class, Scenario};

/// Why these options keep `scenario` from running, if they do.
pub fn left_out(scenario: &Scenario, read_only: bool, disposable: bool) -> Option<String> {
    let first =
        |class| scenario.calls().find(|call| call.class() >= class && !call.is_greeting()).map(|call| call.method.name);
    if read_only {
        let writes = first(Class::Scratch).is_some() || !scenario.databases().is_empty();
        return writes.then(|| "--read-only sends only harmless reads".into());
    }
    first(Class::ServerWide).filter(|_| !disposable).map(|_| "server-wide calls need --disposable".into())
}

/// Takes each call of `scenario` past the guard, as far as that can be done without replies.
pub fn dry_run(scenario: &Scenario, options: &Options, disposable: bool) -> Result<(), Stop> {
    let warehouse = options.warehouse.clone().or_else(|| Some("store:/warehouse".into()));
    let nowhere = Destination { name: String::new(), endpoint: Endpoint::new("", 0), disposable };
    let target = Target::new(nowhere, Options { warehouse, ..options.clone() });
    let mut link = target.scenario_link();
    link.guard.plays_recording = scenario.recorded.is_some();
    let site = link.guard.site.clone();
    for number in given_databases(scenario) {
        link.admit(&own_call("create_database", record! { database: target.new_database(&site.database(number)) }))?;
    }
    for (index, step) in scenario.steps.iter().enumerate() {
        for call in step.calls().filter(|call| !call.is_greeting()) {
            link.admit(&fill(call, &site, &HashMap::new())).map_err(|error| refusal(scenario, index, error))?;
        }
    }
    Ok(())
}
