//! From the text of a scenario file to a [`Scenario`].

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Call, Client, Ending, OUTCOME_KEYS, Pointer, Recorded, Requirement, Scenario, Step, VERSION, Values, Variable,
    read_outcome, variables_in,
};
use crate::protocol::idl::{Idl, Record, Reply};
use crate::text::files::{InputError, suggestion};
use crate::text::yaml::{Document, Node};

impl Scenario {
    /// `topic` is the file's name without `.yaml`. `fork` supplies methods that the client's IDL lacks.
    pub fn parse(file: &str, topic: &str, text: &str, fork: Option<&'static Idl>) -> Result<Self, InputError> {
        let document = Document::parse(file, text)?;
        let root = document.root();
        check_version(root, VERSION)?;
        let [_, client, idl, _, recorded, requires, steps] =
            root.fields(["version", "client", "idl", "description", "recorded", "requires", "steps"])?;
        let client =
            client.ok_or_else(|| root.error("\"client\" is missing; add a line such as \"client: hive-2.3\""))?;
        let client = read_client(client, idl)?;
        let steps = steps.filter(|steps| steps.items().is_ok_and(|mut items| items.next().is_some()) || steps.is_map());
        let steps = steps.ok_or_else(|| root.error("there are no steps; list at least one under \"steps\""))?;
        let mut reader = StepReader {
            text: document.text(),
            client,
            fork,
            kept: FxHashSet::default(),
            seqs: FxHashMap::default(),
            line: (0, 1),
            endings: BTreeMap::new(),
        };
        let mut scenario = Self {
            id: format!(
                "{}/{}",
                client.name,
                topic.strip_prefix(client.name).and_then(|rest| rest.strip_prefix('/')).unwrap_or(topic)
            ),
            file: file.into(),
            client,
            recorded: recorded.map(read_recorded).transpose()?.flatten(),
            requires: requires.map_or(Ok(Vec::new()), read_requirements)?,
            steps: steps
                .items()?
                .enumerate()
                .map(|(index, step)| reader.step(index, step))
                .collect::<Result<_, _>>()?,
        };
        if let Some(recorded) = &mut scenario.recorded {
            recorded.endings = reader.endings;
        }
        let is_old = |call: &Call| call.idl.method("create_table_req").is_none();
        if scenario.calls().any(|call| call.rule().has_java_object(&call.args) && is_old(call)) {
            scenario.requires.push(Requirement::BeforeHive4);
        }
        Ok(scenario)
    }
}

/// Comes before any other check, since a newer format may have keys that this build does not know.
pub fn check_version(mapping: Node<'_>, newest: i64) -> Result<(), InputError> {
    let Some((_, node)) = mapping.entries()?.into_iter().find(|entry| entry.0 == "version") else { return Ok(()) };
    match node.int()? {
        version if version > newest => Err(node.error(format!(
            "this file has format version {version}, and this compat reads up to {newest}; upgrade compat"
        ))),
        ..1 => Err(node.error("format versions start at 1")),
        _ => Ok(()),
    }
}

fn read_client(name: Node<'_>, idl: Option<Node<'_>>) -> Result<Client, InputError> {
    let text = name.text()?;
    match (idl, Client::known(text)) {
        (Some(idl), _) => Client::custom(text, idl.text()?).map_err(|problem| idl.error(problem)),
        (None, Some(known)) => Ok(known),
        (None, None) => {
            let choices = Client::choices(text, Client::all_known().map(|client| client.name));
            Err(name.error(format!(
                "unknown client \"{text}\" (a client of your own needs a line such as \"idl: 2.3.10\"); {choices}"
            )))
        }
    }
}

fn read_recorded(node: Node<'_>) -> Result<Option<Recorded>, InputError> {
    if node.is_null() || node.bool() == Ok(false) {
        return Ok(None);
    }
    let [by, against, databases] = node.fields(["by", "against", "databases"])?;
    let text = |field: Option<Node<'_>>| field.map_or(Ok(""), Node::text).map(String::from);
    let databases = match databases {
        Some(list) => list.items()?.map(|name| text(Some(name))).collect::<Result<_, _>>()?,
        None => Vec::new(),
    };
    Ok(Some(Recorded { by: text(by)?, against: text(against)?, databases, endings: BTreeMap::new() }))
}

fn read_ending(node: Node<'_>) -> Result<Ending, InputError> {
    let name = node.text()?;
    let ending = Ending::ALL.into_iter().find(|ending| ending.name() == name);
    ending.ok_or_else(|| node.unknown("ending", name, Ending::ALL.map(Ending::name)))
}

fn read_requirements(node: Node<'_>) -> Result<Vec<Requirement>, InputError> {
    let one = |node: Node<'_>| {
        let name = node.text()?;
        Requirement::named(name)
            .ok_or_else(|| node.unknown("requirement", name, Requirement::ALL.map(Requirement::name)))
    };
    if node.is_list() { node.items()?.map(one).collect() } else { one(node).map(|only| vec![only]) }
}

struct StepReader<'a> {
    text: &'a str,
    client: Client,
    fork: Option<&'static Idl>,
    kept: FxHashSet<String>,
    /// The last sequence id on each connection.
    seqs: FxHashMap<String, i32>,
    /// An offset in `text` and its line, so that lines are counted once.
    line: (usize, usize),
    endings: BTreeMap<usize, Ending>,
}

fn standing_fallback(client: Client, call: &Call) -> Option<Call> {
    let rule = client.standing_fallback(call.method.name)?;
    let request = call.args.record("req")?;
    let mut args = Record::default();
    for (argument, field) in &rule.args {
        args.set(crate::protocol::idl::intern(argument), request.get(field)?.clone());
    }
    Some(Call { method: call.idl.method(&rule.instead)?, args, ..*call })
}

impl StepReader<'_> {
    fn step(&mut self, index: usize, node: Node<'_>) -> Result<Step, InputError> {
        let [call, args, seq, client, connection, operation, times, keep, expect, fallback, recorded] =
            node.fields([
                "call",
                "args",
                "seq",
                "client",
                "connection",
                "operation",
                "times",
                "keep",
                "expect",
                "fallback",
                "recorded",
            ])?;
        if let Some(node) = recorded {
            self.endings.insert(index, read_ending(node)?);
        }
        let client = client.map_or(Ok(self.client), |client| read_client(client, None))?;
        let connection: String = connection.map_or(Ok(""), Node::text)?.into();
        let next = self.seqs.get(&connection).map_or(1, |last| last.wrapping_add(1));
        let call = self.call(client, node, [call, args, seq], next)?;
        let fallback =
            fallback.map(|node| self.call(client, node, node.fields(["call", "args", "seq"])?, next)).transpose()?;
        self.seqs.insert(connection.clone(), fallback.as_ref().unwrap_or(&call).seq);
        let fallback = fallback.or_else(|| standing_fallback(client, &call));
        Ok(Step {
            operation: operation.map(Node::text).transpose()?.map(Into::into),
            times: times.map_or(Ok(1), Node::int)?.try_into().unwrap_or(1),
            expect: expect.map(|node| read_expect(&call, node)).transpose()?,
            keep: keep.map_or(Ok(Vec::new()), |node| self.keep(&call, node))?,
            line: self.line_of(node),
            call,
            fallback,
            connection,
        })
    }

    fn call(
        &self,
        client: Client,
        node: Node<'_>,
        [call, args, seq]: [Option<Node<'_>>; 3],
        next: i32,
    ) -> Result<Call, InputError> {
        let call = call.ok_or_else(|| node.error("\"call\" is missing; name the method to send"))?;
        let name = call.text()?;
        let known =
            [Some(client.idl()), self.fork].into_iter().flatten().find_map(|idl| Some((idl, idl.method(name)?)));
        let (idl, method) = known.ok_or_else(|| match Idl::restored().method(name) {
            Some(_) => {
                call.error(format!("{} has no method {name}; give this step a \"client\" that has", client.name))
            }
            None => {
                let hint = suggestion(name, client.idl().methods.keys().copied());
                call.error(format!("unknown method \"{name}\" (a fork's own methods need --idl FILE){hint}"))
            }
        })?;
        let check = |text: &str, node: Node<'_>| self.check_variables(text, node);
        let args =
            args.map_or(Ok(Record::default()), |args| Values::new(idl).checking(&check).record(&method.args, args))?;
        let seq =
            seq.map_or(Ok(next), |seq| seq.int()?.try_into().map_err(|_| seq.error("a sequence id has 32 bits")))?;
        Ok(Call { idl, method, args, seq })
    }

    fn check_variables(&self, text: &str, node: Node<'_>) -> Result<(), InputError> {
        let Some(unknown) =
            variables_in(text).find(|name| Variable::named(name).is_none() && !self.kept.contains(*name))
        else {
            return Ok(());
        };
        let hint =
            suggestion(unknown, self.kept.iter().map(String::as_str).chain(["db", "warehouse", "user", "catalog"]));
        Err(node.error(format!(
            "no earlier step keeps ${{{unknown}}} (for that very text, write ${{$}}{{{unknown}}}){hint}"
        )))
    }

    fn keep(&mut self, call: &Call, node: Node<'_>) -> Result<Vec<(String, Pointer)>, InputError> {
        let entry = |(name, place): (&str, Node<'_>)| {
            if Variable::named(name).is_some() {
                return Err(place.error(format!("the run sets ${{{name}}}; keep this value under another name")));
            }
            let ty = call
                .method
                .returns()
                .ok_or_else(|| place.error(format!("{} returns nothing to keep", call.method.name)))?;
            self.kept.insert(name.into());
            Ok((name.into(), Pointer::parse(place.text()?, call.idl, ty).map_err(|problem| place.error(problem))?))
        };
        node.entries()?.into_iter().map(entry).collect()
    }

    fn line_of(&mut self, node: Node<'_>) -> usize {
        // An alias stands where its anchor does, which is further up.
        if let Some(passed) = self.text.as_bytes().get(self.line.0..node.offset()) {
            self.line = (node.offset(), self.line.1 + passed.iter().filter(|byte| **byte == b'\n').count());
        }
        self.line.1
    }
}

fn read_expect(call: &Call, node: Node<'_>) -> Result<Reply, InputError> {
    match node.as_string() {
        Some("success") => Ok(Reply::Success(None)),
        Some(_) => Err(node.error("expected \"success\", {returns: ...}, {throws: ...} or {fails: ...}")),
        None => read_outcome(Values::new(call.idl), call.method, node, node.fields(OUTCOME_KEYS)?),
    }
}
