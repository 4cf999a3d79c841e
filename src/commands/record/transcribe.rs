//! The last reading of a spool: writes the scenario.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::{self, Write};

use super::call_writer::CallWriter;
use super::existing::{FoundObjects, MOST_PARTITIONS, Rebuilt, SetUp};
use super::first_pass::{FirstPass, Idls, guess_release};
use super::places::NamedPlaces;
use super::spool::{Spool, SpooledCall};
use super::templates::Templates;
use crate::check::scenario::{
    CLIENTS, Call, Client, Ending, Notes, Recorded, Requirement, SET_UP_CONNECTION, Scenario, Step,
};
use crate::protocol::idl::{Data, Idl, Reply};

#[derive(Default)]
pub struct ScenarioOptions {
    /// Any name; one that has no shipped suite gets the IDL that fits the traffic.
    pub client: Option<String>,
    pub fork: Option<&'static Idl>,
    pub recorded: Recorded,
    pub requires: Vec<Requirement>,
    /// The root under which the server keeps databases.
    pub warehouse: Option<String>,
    /// Of each existing table, if not the usual number.
    pub max_partitions: Option<usize>,
}

#[derive(Debug)]
pub struct Transcription {
    pub client: Client,
    /// The job's own, without the set-up.
    pub steps: usize,
    pub rebuilt: Rebuilt,
    /// Of each method, as the client sent them.
    pub counts: BTreeMap<String, usize>,
    /// What each variable was when recorded.
    pub values: HashMap<String, Data>,
    pub warnings: BTreeSet<String>,
    /// Whether calls were left out because no IDL has their method.
    pub lacks_calls: bool,
}

pub fn transcribe(spool: &mut Spool, settings: &ScenarioOptions, mut out: impl Write) -> io::Result<Transcription> {
    let client = match settings.client.as_deref().and_then(Client::known) {
        Some(known) => known,
        None => {
            let release = guess_release(spool)?;
            let generation = Client::all_known().find(|known| !known.is_engine() && known.release == release);
            let name = settings.client.as_deref().or(generation.map(|known| known.name)).unwrap_or("hive");
            Client::custom(name, release).map_err(io::Error::other)?
        }
    };
    let idls = Idls(client.idl(), settings.fork);
    let found = FoundObjects::in_spool(spool, settings.max_partitions.unwrap_or(MOST_PARTITIONS))?;
    let set_up = SetUp::of(&found, client.idl());
    let FirstPass { places, mut links, times, replaces, counts } =
        FirstPass::of(spool, idls, NamedPlaces::of(&set_up))?;
    let templates = Templates::new(places, settings.warehouse.as_deref());
    let values = templates.values().chain(links.values()).collect();
    let mut keeps = std::mem::take(&mut links.keeps);
    let mut writer = CallWriter { templates, links, values, warnings: set_up.warnings.clone() };
    // What could join a shipped suite is written like one, in format 1.
    let is_of_shipped_client = settings.client.as_deref().and_then(Client::known).is_some();
    let has_endings = !is_of_shipped_client || !writer.templates.borrowed.is_empty();
    let mut recorded = settings.recorded.clone();
    if !found.has_written {
        recorded.databases = set_up.databases.iter().map(|database| database.name.clone()).collect();
    }
    out.write_all(Scenario::header_text(client, &recorded, &settings.requires, has_endings).as_bytes())?;
    write_set_up(&set_up, &mut writer, &mut out)?;

    let replaced: HashSet<_> = replaces.values().copied().collect();
    let mut waiting = HashMap::new();
    let mut steps = 0;
    let mut lacks_calls = false;
    // By the proxy's number: the connection's name in the scenario, and its last sequence id.
    let mut connections = HashMap::<u64, (String, i32)>::new();
    spool.read(|index, exchange| {
        let name = &exchange.call.header().name;
        let times = times.get(&index).copied().unwrap_or(1);
        if times == 0 || CLIENTS.is_housekeeping(name) {
            return Ok(());
        }
        let Some(call) = idls.call(&exchange) else {
            lacks_calls = true;
            writer.warnings.insert(format!(
                "calls of {name} were left out: {}'s IDL lacks it; name another --client, or give --idl",
                client.name
            ));
            return Ok(());
        };
        let ending = if has_endings { ending(&call, &exchange) } else { None };
        let call = writer.template(index, &call, &exchange);
        if replaced.contains(&index) {
            waiting.insert(index, call);
            return Ok(());
        }
        let new_name = if connections.is_empty() { String::new() } else { format!("c{}", connections.len() + 1) };
        let (connection, last_seq) = connections.entry(exchange.connection).or_insert((new_name, 0));
        let next_seq = std::mem::replace(last_seq, call.seq).wrapping_add(1);
        let (call, fallback) = match replaces.get(&index).and_then(|first| waiting.remove(first)) {
            Some(first) => (first, Some(call)),
            None => (call, None),
        };
        let operation = exchange.operation.as_deref().map(|text| writer.operation(text));
        let keep = keeps.remove(&index).unwrap_or_default();
        steps += 1;
        let step =
            Step { call, fallback, connection: connection.clone(), operation, times, keep, expect: None, line: 0 };
        out.write_all(step.text_with(next_seq, Notes { client: None, ending }).as_bytes())
    })?;
    out.flush()?;

    let CallWriter { templates, mut values, mut warnings, .. } = writer;
    values.extend(templates.values_of_aliased());
    let is_unknown = |name: &&String| set_up.databases.iter().all(|database| database.name != **name);
    warnings.extend(templates.borrowed.iter().filter(is_unknown).map(|name| {
        format!("the job wrote to {name} without creating it; a replay gets an empty scratch database in its place")
    }));
    Ok(Transcription { client, steps, rebuilt: set_up.rebuilt, counts, values, warnings, lacks_calls })
}

/// The steps before the job's, on a connection of their own.
fn write_set_up(set_up: &SetUp, writer: &mut CallWriter, out: &mut impl Write) -> io::Result<()> {
    for (index, step) in set_up.steps().enumerate() {
        let seq = index as i32 + 1;
        let mut call = Call { seq, ..writer.template_set_up(&step.call) };
        if let Some(database) = set_up.databases.get(index)
            && let Some(location) = writer.templates.own_locations.get(&database.name)
            && let Some(record) = call.args.record_mut("database")
        {
            record.set("locationUri", location);
        }
        let fallback = step.fallback.as_ref().map(|call| Call { seq, ..writer.template_set_up(call) });
        let notes = Notes { client: step.client, ending: Some(Ending::Succeeded) };
        let operation = Some(writer.operation(&step.operation));
        let connection = SET_UP_CONNECTION.into();
        let step = Step { call, fallback, connection, operation, times: 1, keep: Vec::new(), expect: None, line: 0 };
        out.write_all(step.text_with(seq, notes).as_bytes())?;
    }
    Ok(())
}

/// `None` where the spool has no reply, or one that the client could not read.
fn ending(call: &Call, exchange: &SpooledCall) -> Option<Ending> {
    match call.idl.read_reply(call.method, exchange.reply.as_ref()?) {
        Reply::Success(_) => Some(Ending::Succeeded),
        Reply::Exception(..) | Reply::Failure(_) => Some(Ending::Failed),
        Reply::Unreadable(_) | Reply::Closed => None,
    }
}
