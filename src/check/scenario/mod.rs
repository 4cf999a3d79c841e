//! The calls that a client made, as files that people can read and write.

mod arguments;
mod client;
mod corpus;
mod coverage;
mod in_place;
mod load;
mod outcome;
mod path_text;
mod pointer;
mod reads;
mod save;
mod step_id;
mod template;
mod values;
mod visit;

pub use crate::hive::family::Family;
pub use crate::hive::methods::{Class, MethodRule, Undo};
pub use arguments::{ArgumentRule, FoundPath, MAP_KEY, Reach, Treatment};
pub use client::{CLIENTS, Client, ClientError, ClientRules};
pub use corpus::{Corpus, Folder, Selection};
pub use coverage::Coverage;
pub use in_place::SET_UP_CONNECTION;
pub use load::check_version;
pub use outcome::{OUTCOME_KEYS, outcome_entries, read_outcome};
pub use path_text::{climbs, looks_like_path};
pub use pointer::Pointer;
pub use reads::{Read, Topic};
pub use save::Notes;
pub use step_id::StepId;
pub use template::{Variable, escape, expand, expand_text, variables_in};
pub use values::{Values, brief, to_yaml};
pub use visit::{Visit, VisitingRead};

use std::collections::{BTreeMap, BTreeSet};

use crate::protocol::idl::{Data, Idl, Method, Record, Reply};
use crate::text::yaml::Document;

/// The newest format that this build reads. It adds a step's `recorded`, and `databases` in the header's.
pub const VERSION: i64 = 2;

#[derive(Clone, Debug)]
pub struct Scenario {
    /// `<client>/<topic>`, which also names its golden.
    pub id: String,
    /// Where it was read from, for messages.
    pub file: String,
    pub client: Client,
    /// `None` if it was written, not recorded.
    pub recorded: Option<Recorded>,
    pub requires: Vec<Requirement>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recorded {
    pub by: String,
    pub against: String,
    /// For a job that only read, what `${db}`, `${db2}` and so on were.
    pub databases: Vec<String>,
    /// By index, the steps that say how they ended.
    pub endings: BTreeMap<usize, Ending>,
}

/// How a step ended when it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Succeeded,
    Failed,
}

/// Something that a server may lack by its own choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Requirement {
    Events,
    Transactions,
    Admin,
    /// Implied by sending the Java objects of Hive 2 or 3, which can crash the JVM of Hive 4.
    BeforeHive4,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub call: Call,
    /// What the client sends instead when `call` gets UNKNOWN_METHOD.
    pub fallback: Option<Call>,
    /// Steps with the same name share a connection.
    pub connection: String,
    /// What the user was doing: an SQL statement, or "commit".
    pub operation: Option<String>,
    /// How often the recorded client made this same read. It is replayed once.
    pub times: usize,
    /// Variables to set from the reply.
    pub keep: Vec<(String, Pointer)>,
    /// Stands in for the golden. Fields and keys that it leaves out are not compared.
    pub expect: Option<Reply>,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// The IDL of the client that sends it.
    pub idl: &'static Idl,
    pub method: &'static Method,
    /// With variables still in place.
    pub args: Record,
    pub seq: i32,
}

impl Requirement {
    /// Those that a scenario can state.
    pub const ALL: [Self; 3] = [Self::Events, Self::Transactions, Self::Admin];

    pub fn name(self) -> &'static str {
        match self {
            Self::Events => "events",
            Self::Transactions => "transactions",
            Self::Admin => "admin",
            Self::BeforeHive4 => "before-hive-4",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|requirement| requirement.name() == name)
    }
}

impl Ending {
    pub const ALL: [Self; 2] = [Self::Succeeded, Self::Failed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Succeeded => "succeeded",
            Self::Failed => "failed",
        }
    }
}

impl Scenario {
    /// One that was neither recorded nor read from a file.
    pub fn of_steps(client: Client, steps: Vec<Step>) -> Self {
        Self { id: String::new(), file: String::new(), client, recorded: None, requires: Vec::new(), steps }
    }

    pub fn recorded_ending(&self, index: usize) -> Option<Ending> {
        self.recorded.as_ref()?.endings.get(&index).copied()
    }

    /// Every call that it may send, fallbacks included.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.steps.iter().flat_map(Step::calls)
    }

    /// Of its most far-reaching call. Saying who is calling does not count.
    pub fn class(&self) -> Class {
        self.calls().filter(|call| !call.is_greeting()).map(Call::class).max().unwrap_or(Class::Read)
    }

    /// Whether its client says which catalog it means. One that does not may still send back what it has read.
    pub fn names_catalog(&self) -> bool {
        let says = |call: &Call, text: &str| {
            text.contains("@${catalog}#") || (text == "${catalog}" && call.class() == Class::Read)
        };
        self.calls().any(|call| call.mentions(|text| says(call, text)))
    }

    /// The numbers of the scratch databases that its variables refer to.
    pub fn databases(&self) -> BTreeSet<usize> {
        let mut numbers = BTreeSet::new();
        for call in self.calls() {
            call.mentions(|text| {
                numbers.extend(variables_in(text).filter_map(|name| Variable::named(name)?.database()));
                false
            });
        }
        numbers
    }

    /// The databases that the run creates for it: those that it uses and does not create itself.
    pub fn given_databases(&self) -> Vec<usize> {
        let creating = self.calls().filter(|call| call.creates_database());
        let own: Vec<_> =
            creating.flat_map(|call| call.args.select(&call.rule().names)).filter_map(Data::as_text).collect();
        let is_own = |number| {
            own.iter().any(|name| name.eq_ignore_ascii_case(&Variable::Database { number, upper: false }.to_string()))
        };
        self.databases().into_iter().filter(|number| !is_own(*number)).collect()
    }
}

impl Step {
    /// Just the call, on the usual connection.
    pub fn of(call: Call) -> Self {
        let connection = String::new();
        Self { call, fallback: None, connection, operation: None, times: 1, keep: Vec::new(), expect: None, line: 0 }
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        std::iter::once(&self.call).chain(&self.fallback)
    }
}

impl Call {
    /// With `${name}` or `${id}` still in its arguments.
    pub fn undoing(undo: &Undo) -> Option<Self> {
        let idl = Idl::restored();
        let text = undo.args.to_string();
        let method = idl.method(&undo.call)?;
        let document = Document::parse("methods.yaml", &text).ok()?;
        let args = Values::new(idl).record(&method.args, document.root()).ok()?;
        Some(Self { idl, method, args, seq: 0 })
    }

    pub fn rule(&self) -> &'static MethodRule {
        MethodRule::of(self.method.name)
    }

    pub fn class(&self) -> Class {
        if self.rule().has_java_object(&self.args) { Class::ServerWide } else { self.rule().class }
    }

    /// Whether it may change something on the server, beyond its own connection.
    pub fn is_write(&self) -> bool {
        self.rule().class != Class::Read && self.rule().family != Family::Session
    }

    pub fn creates_database(&self) -> bool {
        self.method.name.starts_with("create_database")
    }

    /// Whether it tells the server who is on this connection, which Hive allows once.
    pub fn is_greeting(&self) -> bool {
        self.method.name == "set_ugi"
    }

    /// Whether `test` holds for any text in the arguments.
    pub fn mentions(&self, mut test: impl FnMut(&str) -> bool) -> bool {
        self.args.iter().any(|(_, value)| value.any(&mut |value| value.as_text().is_some_and(&mut test)))
    }
}
