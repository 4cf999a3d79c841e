//! What a run would send, worked out without a server.

use std::collections::HashMap;

use super::player::{fill, refusal};
use super::replayer::Replayer;
use super::sender::own_call;
use super::{Destination, Options};
use crate::check::scenario::Scenario;
use crate::check::transcript::Stop;
use crate::protocol::net::Endpoint;
use crate::record;

/// Takes each call of `scenario` past the guard, as far as that can be done without replies.
pub fn dry_run(scenario: &Scenario, options: &Options, disposable: bool) -> Result<(), Stop> {
    let warehouse = options.warehouse.clone().or_else(|| Some("store:/warehouse".into()));
    let nowhere = Destination::new("", Endpoint::new("", 0), disposable);
    let server = Replayer::new(nowhere, Options { warehouse, ..options.clone() });
    let mut sender = server.scenario_sender(false);
    sender.guard.plays_recording = scenario.recorded.is_some();
    let site = sender.guard.site.clone();
    for number in scenario.given_databases() {
        let database = server.placement().new_database(&site, &site.database(number));
        sender.admit(&own_call("create_database", record! { database: database }))?;
    }
    for (index, step) in scenario.steps.iter().enumerate() {
        for call in step.calls().filter(|call| !call.is_greeting()) {
            sender.admit(&fill(call, &site, &HashMap::new())).map_err(|error| refusal(scenario, index, error))?;
        }
    }
    Ok(())
}
