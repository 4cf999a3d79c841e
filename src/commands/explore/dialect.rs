//! How one client says each action: by the methods, and in the shapes, of its own suite.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::action::{Action, MethodChoice, Probe, Slot, Verb, lay_over};
use crate::check::golden::Golden;
use crate::check::scenario::{Call, Client, Scenario, Step, Variable, variables_in};
use crate::hive::Fields;
use crate::protocol::idl::{Data, Idl, Name, Record, StructDef, Type, glob, glob_or_unrestricted};
use crate::text::yaml::shipped_rules;

/// `rules/verbs.yaml`, which explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    methods: HashMap<Verb, Vec<String>>,
    slots: HashMap<Slot, Vec<String>>,
    objects: Vec<String>,
    forgotten: Vec<String>,
    special: Vec<String>,
}

static RULES: LazyLock<Rules> = LazyLock::new(|| shipped_rules!("verbs.yaml"));

pub struct Dialect {
    pub client: Client,
    /// For each method, a step that succeeded.
    samples: HashMap<Name, Step>,
    /// How often the suite calls each method.
    uses: HashMap<Name, usize>,
    /// Those of the tables that the client creates.
    table_types: BTreeSet<String>,
}

/// A probe as one client's scenario.
pub(super) struct Script {
    pub scenario: Scenario,
    /// For each step, the index of its action.
    pub actions: Vec<usize>,
}

impl Dialect {
    /// `suite` has the client's scenarios, each with its golden.
    pub fn of<'a>(client: Client, suite: impl IntoIterator<Item = (&'a Scenario, &'a Golden)>) -> Self {
        let mut dialect = Self { client, samples: HashMap::new(), uses: HashMap::new(), table_types: BTreeSet::new() };
        for (scenario, golden) in suite {
            for (step, answer) in scenario.steps.iter().zip(&golden.answers) {
                if answer.as_ref().is_some_and(|answer| answer.reply.is_success())
                    && std::ptr::eq(step.call.idl, client.idl())
                {
                    dialect.learn(step);
                }
            }
        }
        dialect
    }

    fn learn(&mut self, step: &Step) {
        let method = step.call.method.name;
        *self.uses.entry(method).or_default() += 1;
        if RULES.methods[&Verb::CreateTable].iter().any(|name| name == method) {
            Data::from(&step.call.args).any(&mut |value| {
                self.table_types.extend(value.as_record().and_then(|table| table.text("tableType")).map(String::from));
                false
            });
        }
        let is_better = self.samples.get(method).is_none_or(|known| slots_in(&step.call) > slots_in(&known.call));
        if is_better && is_usual(&step.call) {
            self.samples.insert(method, step.clone());
        }
    }

    /// Those of the verbs' methods that the client sends.
    pub(super) fn methods(&self) -> BTreeSet<Name> {
        RULES.methods.keys().flat_map(|verb| self.samples_for(*verb)).map(|step| step.call.method.name).collect()
    }

    /// The method that the client calls most comes first.
    fn samples_for(&self, verb: Verb) -> Vec<&Step> {
        let mut samples: Vec<_> =
            RULES.methods[&verb].iter().filter_map(|method| self.samples.get(method.as_str())).collect();
        samples.sort_by_key(|step| std::cmp::Reverse(self.uses[step.call.method.name]));
        samples
    }

    /// Actions that the client has no way to say are left out. `None` if the probe needs one of them.
    pub(super) fn script(&self, probe: &Probe, name: &str) -> Option<Script> {
        let mut steps = Vec::new();
        let mut actions = Vec::new();
        for (index, action) in probe.actions.iter().enumerate() {
            let said = self.steps_for(action);
            if said.is_empty() && action.verb.is_set_up() {
                return None;
            }
            for mut step in said {
                step.operation = Some(probe.about.clone());
                step.line = steps.len() + 1;
                step.call.seq = step.line as i32;
                if let Some(fallback) = &mut step.fallback {
                    fallback.seq = step.call.seq;
                }
                steps.push(step);
                actions.push(index);
            }
        }
        let id = format!("{}/{name}", self.client.name);
        let scenario =
            Scenario { file: id.clone(), id, client: self.client, recorded: None, requires: Vec::new(), steps };
        (!actions.is_empty()).then_some(Script { scenario, actions })
    }

    pub(in crate::commands) fn sends(&self, method: &str) -> bool {
        self.uses.contains_key(method)
    }

    pub(in crate::commands) fn steps_for(&self, action: &Action) -> Vec<Step> {
        let is_its_kind =
            |object: &Record| object.text("tableType").is_none_or(|ty| ty.is_empty() || self.table_types.contains(ty));
        let mut samples = self.samples_for(action.verb);
        if samples.is_empty()
            || !glob_or_unrestricted(action.clients, self.client.name)
            || !(action.is_whole || action.objects.iter().all(is_its_kind))
        {
            return Vec::new();
        }
        match action.route {
            MethodChoice::Every => {}
            MethodChoice::Nth(number) => samples = vec![samples[number % samples.len()]],
            MethodChoice::Method(method) => {
                samples = vec![samples.iter().find(|sample| sample.call.method.name == method).unwrap_or(&samples[0])];
            }
        }
        samples.into_iter().flat_map(|sample| steps_like(sample, action)).collect()
    }
}

fn slot_of(field: &str) -> Option<Slot> {
    RULES.slots.iter().find(|(_, fields)| fields.iter().any(|name| name == field)).map(|(slot, _)| *slot)
}

/// A sample that leaves out an optional argument could not take its value.
fn slots_in(call: &Call) -> usize {
    let requests = call.args.iter().filter_map(|(_, value)| value.as_record());
    let fields = std::iter::once(&call.args).chain(requests).flat_map(Record::iter);
    fields.filter(|(name, _)| slot_of(name).is_some()).count()
}

fn is_usual(call: &Call) -> bool {
    let is_own = |name: &str| match Variable::named(name) {
        None | Some(Variable::Database { upper: true, .. }) => false,
        Some(variable) => variable.database().is_none_or(|number| number == 1),
    };
    let is_special =
        |text: &str| !variables_in(text).all(is_own) || RULES.special.iter().any(|pattern| glob(pattern, text));
    !call.mentions(is_special)
}

/// One step, or one for each object if the method takes only one.
fn steps_like(sample: &Step, action: &Action) -> Vec<Step> {
    let step = |objects: &[Record]| {
        let mut filler = Filler { idl: sample.call.idl, action, objects, takes_one: false };
        let mut fill = |call: &Call| Call { args: filler.request(&call.method.args, &call.args), ..*call };
        let step = Step {
            call: fill(&sample.call),
            fallback: sample.fallback.as_ref().map(fill),
            connection: String::new(),
            operation: None,
            times: 1,
            keep: Vec::new(),
            expect: None,
            line: 0,
        };
        (step, filler.takes_one)
    };
    match step(&action.objects) {
        (_, true) => action.objects.chunks(1).map(|one| step(one).0).collect(),
        (whole, false) => vec![whole],
    }
}

/// Puts an action's values into a recorded call.
struct Filler<'a> {
    idl: &'a Idl,
    action: &'a Action,
    objects: &'a [Record],
    /// Set when the call turns out to hold a single object.
    takes_one: bool,
}

impl<'a> Filler<'a> {
    fn request(&mut self, def: &StructDef, sample: &Record) -> Record {
        let mut filled = sample.clone();
        for (name, value) in filled.iter_mut() {
            if let Some(field) = def.field(name) {
                *value = self.field(name, &field.ty, value);
            }
        }
        filled
    }

    fn field(&mut self, name: &str, ty: &Type, sample: &Data) -> Data {
        if let Some(value) = slot_of(name).and_then(|slot| self.action.slot(slot)) {
            // A client that puts the catalog before a database's name goes on doing so.
            let names_catalog = sample.as_text().is_some_and(|text| text.starts_with("@${catalog}#"));
            return match value.as_text() {
                Some(database) if names_catalog => format!("@${{catalog}}#{database}").into(),
                _ => value.clone(),
            };
        }
        match (ty, sample) {
            (Type::List(of), Data::List(samples)) => {
                match (self.object_def(of), samples.first().and_then(Data::as_record)) {
                    (Some(def), Some(sample)) => {
                        Data::list(self.objects.iter().map(|object| self.object(def, sample, object)))
                    }
                    _ => sample.clone(),
                }
            }
            (Type::Struct(index), Data::Struct(sample)) => match (self.object_def(ty), self.objects.first()) {
                (Some(def), Some(object)) => {
                    self.takes_one = true;
                    self.object(def, sample, object).into()
                }
                _ => self.request(&self.idl.structs[*index], sample).into(),
            },
            _ => sample.clone(),
        }
    }

    fn object_def(&self, ty: &Type) -> Option<&'a StructDef> {
        let Type::Struct(index) = ty else { return None };
        Some(&self.idl.structs[*index]).filter(|def| RULES.objects.iter().any(|name| name == def.name))
    }

    fn object(&self, def: &StructDef, sample: &Record, object: &Record) -> Record {
        let mut filled =
            if self.action.is_whole { sample.only(&["catName", "catalogName"]) } else { without_forgotten(sample) };
        lay_over(&mut filled, object);
        self.known_fields(def, &filled)
    }

    /// An object may have fields that only newer clients know.
    fn known_fields(&self, def: &StructDef, record: &Record) -> Record {
        let known = |(name, value): (Name, &Data)| match (&def.field(name)?.ty, value) {
            (Type::Struct(index), Data::Struct(inner)) => {
                Some((name, self.known_fields(&self.idl.structs[*index], inner).into()))
            }
            _ => Some((name, value.clone())),
        };
        record.iter().filter_map(known).collect()
    }
}

fn without_forgotten(sample: &Record) -> Record {
    let kept = sample.iter().filter(|(name, _)| !RULES.forgotten.iter().any(|forgotten| forgotten == name));
    kept.map(|(name, value)| (name, value.as_record().map_or(value.clone(), |inner| without_forgotten(inner).into())))
        .collect()
}
