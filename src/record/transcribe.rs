//! The second reading of a spool: writes the scenario, and checks that each step is lossless.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::{self, Write};

use super::links::Links;
use super::spool::{Exchange, Spool};
use super::survey::{Dialect, Survey, guess_release, is_housekeeping};
use super::templates::Templates;
use crate::golden::Volatile;
use crate::idl::{Data, Idl, Path, Record};
use crate::record;
use crate::scenario::{Call, Class, Client, Recorded, Requirement, Scenario, Step, Values, expand, to_yaml};
use crate::yaml::Document;

#[derive(Default)]
pub struct Settings {
    /// Any name; one that has no shipped suite gets the IDL that fits the traffic.
    pub client: Option<String>,
    pub fork: Option<&'static Idl>,
    pub recorded: Recorded,
    pub requires: Vec<Requirement>,
    /// The root under which the server keeps databases.
    pub warehouse: Option<String>,
}

#[derive(Debug)]
pub struct Transcript {
    pub client: Client,
    pub steps: usize,
    /// Of each method, as the client sent them.
    pub counts: BTreeMap<String, usize>,
    /// What each variable was when recorded.
    pub values: HashMap<String, Data>,
    pub warnings: BTreeSet<String>,
}

pub fn transcribe(spool: &mut Spool, settings: &Settings, mut out: impl Write) -> io::Result<Transcript> {
    let client = match settings.client.as_deref().and_then(Client::known) {
        Some(known) => known,
        None => {
            let release = guess_release(spool)?;
            let generation = Client::all_known().find(|known| !known.is_engine() && known.release == release);
            let name = settings.client.as_deref().or(generation.map(|known| known.name)).unwrap_or("hive");
            Client::custom(name, release).map_err(io::Error::other)?
        }
    };
    let dialect = Dialect(client.idl(), settings.fork);
    let Survey { sightings, mut links, times, replaces, counts } = Survey::of(spool, dialect)?;
    let templates = Templates::new(sightings, settings.warehouse.as_deref());
    let (values, mut keeps) = (templates.values().chain(links.values()).collect(), std::mem::take(&mut links.keeps));
    let mut writer = CallWriter { templates, links, values, warnings: BTreeSet::new() };
    out.write_all(Scenario::header_text(client, &settings.recorded, &settings.requires).as_bytes())?;

    for database in &writer.templates.stand_ins {
        out.write_all(stand_in(client, database).text(1).as_bytes())?;
    }

    let replaced: HashSet<_> = replaces.values().copied().collect();
    let (mut waiting, mut steps) = (HashMap::new(), 0);
    // By the proxy's number: the connection's name in the scenario, and its last sequence id.
    let mut connections = HashMap::<u64, (String, i32)>::new();
    spool.read(|index, exchange| {
        let (name, times) = (&exchange.call.header().name, times.get(&index).copied().unwrap_or(1));
        if times == 0 || is_housekeeping(name) {
            return Ok(());
        }
        let Some(call) = dialect.call(&exchange) else {
            writer.warnings.insert(format!(
                "calls of {name} were left out: {}'s IDL lacks it; name another --client, or give --idl",
                client.name
            ));
            return Ok(());
        };
        let call = writer.template(index, call, &exchange);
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
        out.write_all(step.text(next_seq).as_bytes())
    })?;
    out.flush()?;

    let CallWriter { templates, mut values, mut warnings, .. } = writer;
    values.extend(templates.values_of_aliased());
    warnings.extend(templates.borrowed.iter().map(|name| {
        format!("the job wrote to {name} without creating it; a replay gets an empty scratch database in its place")
    }));
    Ok(Transcript { client, steps, counts, values, warnings })
}

/// The step that creates a database which the job found in place.
fn stand_in(client: Client, database: &Record) -> Step {
    let idl = client.idl();
    let method = idl.method("create_database").expect("every release has create_database");
    Step {
        call: Call { idl, method, args: record! { database: database }, seq: 1 },
        fallback: None,
        connection: "setup".into(),
        operation: Some("set up a database that the job found in place".into()),
        times: 1,
        keep: Vec::new(),
        expect: None,
        line: 0,
    }
}

struct CallWriter {
    templates: Templates,
    links: Links,
    values: HashMap<String, Data>,
    warnings: BTreeSet<String>,
}

impl CallWriter {
    /// `sent` with variables in place, and credentials hidden.
    fn template(&mut self, index: usize, sent: Call, exchange: &Exchange) -> Call {
        let (volatile, name) = (Volatile::shipped(), sent.method.name);
        let mut args = Data::from(&sent.args);
        args.walk_mut(&Path::Root, &mut |path, value| match value {
            Data::Text(text) => {
                let ids = self.links.in_text(index, path, text);
                *text = ids.unwrap_or_else(|| self.templates.at(&sent, &volatile, path, text)).into();
            }
            Data::Int(id) => {
                *value =
                    self.links.variable(index, path, *id).map_or(Data::Int(*id), |name| format!("${{{name}}}").into())
            }
            _ => {}
        });
        self.template_keys(&mut args);
        if !self.is_lossless(&sent, &args, exchange) {
            self.warnings.insert(format!("a call of {name} will not replay as the very bytes that the client sent"));
        }
        self.templates.spell_out(&mut args);
        if volatile.hide_secrets(name, &Path::Root, &mut args) {
            self.warnings.insert(format!("credentials in {name} were replaced by <hidden>"));
        }
        if sent.class() == Class::ServerWide {
            self.warnings.insert(format!("{name} is server-wide, so this scenario replays only with --disposable"));
        }
        Call { args: args.as_record_mut().map(std::mem::take).unwrap_or_default(), ..sent }
    }

    fn template_keys(&self, data: &mut Data) {
        if let Data::Map(entries) = data {
            for (key, _) in std::sync::Arc::make_mut(entries) {
                key.walk_mut(&Path::Root, &mut |_, part| {
                    if let Data::Text(text) = part {
                        *text = self.templates.text(text, false).into();
                    }
                });
            }
        }
        data.for_each_child_mut(|child| self.template_keys(child));
    }

    /// Takes `args` through YAML and back, puts the recorded values in, and compares the bytes.
    fn is_lossless(&self, sent: &Call, args: &Data, exchange: &Exchange) -> bool {
        let mut text = String::new();
        to_yaml(args).write_block(&mut text, 0);
        let encode = || {
            let read = Values::new(sent.idl).record(&sent.method.args, Document::parse("", &text).ok()?.root()).ok()?;
            let filled = expand(&read, &mut |name| self.values.get(name).cloned().unwrap_or(Data::Int(-1)));
            sent.idl.write_call(sent.method, &filled, sent.seq, exchange.call.protocol()).ok()
        };
        encode().is_some_and(|frame| frame.bytes() == exchange.call.bytes())
    }

    fn operation(&self, label: &str) -> String {
        let mut text = Data::from(label);
        Volatile::shipped().hide_secrets("", &Path::Field(&Path::Root, "operation"), &mut text);
        text.as_text().unwrap_or_default().into()
    }
}
