//! What a probe does, before it is put into any client's calls.

use serde::Deserialize;

use crate::protocol::idl::{Data, Name, Record};

/// `rules/verbs.yaml` has the methods for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    CreateDatabase,
    AlterDatabase,
    DropDatabase,
    ReadDatabase,
    CreateTable,
    AlterTable,
    DropTable,
    ReadTable,
    ReadColumns,
    ListTables,
    CreateFunction,
    ReadFunction,
    ListFunctions,
    AddPartitions,
    AlterPartition,
    RenamePartition,
    DropPartition,
    ListPartitionNames,
    ListPartitions,
    ReadPartition,
    ReadNamedPartitions,
    MatchSpec,
    FilterPartitions,
    WriteTableStatistics,
    ReadTableStatistics,
    WritePartitionStatistics,
    ReadPartitionStatistics,
}

impl Verb {
    /// Whether the rest of a probe means nothing without it.
    pub fn is_set_up(self) -> bool {
        matches!(self, Self::CreateDatabase | Self::CreateTable | Self::CreateFunction | Self::AddPartitions)
    }

    pub fn is_write(self) -> bool {
        self.is_set_up()
            || matches!(
                self,
                Self::AlterDatabase
                    | Self::DropDatabase
                    | Self::AlterTable
                    | Self::DropTable
                    | Self::AlterPartition
                    | Self::RenamePartition
                    | Self::DropPartition
                    | Self::WriteTableStatistics
                    | Self::WritePartitionStatistics
            )
    }

    /// Whether it shows what is stored, without searching for it.
    pub fn shows_state(self) -> bool {
        matches!(self, Self::ReadDatabase | Self::ReadTable | Self::ListPartitionNames | Self::ListPartitions)
    }
}

/// A kind of argument. `rules/verbs.yaml` has the fields that take each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Database,
    Table,
    Tables,
    Function,
    Name,
    Pattern,
    Types,
    Values,
    Partition,
    Partitions,
    Filter,
    Limit,
    Column,
    Columns,
    DeleteData,
}

/// Which of a client's methods for a verb are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodChoice {
    /// Counted round and round.
    Nth(usize),
    Every,
    /// Or the first, for a client that lacks this one.
    Method(Name),
}

#[derive(Clone, Debug)]
pub struct Action {
    pub verb: Verb,
    pub route: MethodChoice,
    pub slots: Vec<(Slot, Data)>,
    /// Laid over the tables, partitions or other structs of the recorded call.
    pub objects: Vec<Record>,
    /// Whether the objects take the place of the recorded ones, and keep nothing of those.
    pub is_whole: bool,
    /// Patterns of the clients that can send it; none means all.
    pub clients: &'static [String],
}

impl Action {
    /// It is about the scratch database, with no limit, and deletes files with what it drops.
    pub fn new(verb: Verb) -> Self {
        let slots = vec![(Slot::Database, "${db}".into()), (Slot::Limit, (-1).into()), (Slot::DeleteData, true.into())];
        Self { verb, route: MethodChoice::Nth(0), slots, objects: Vec::new(), is_whole: false, clients: &[] }
    }

    pub fn on_table(verb: Verb, table: &str) -> Self {
        Self::new(verb).with(Slot::Table, table).with(Slot::Name, table).with(Slot::Tables, vec![table])
    }

    pub fn with(mut self, slot: Slot, value: impl Into<Data>) -> Self {
        self.slots.retain(|(other, _)| *other != slot);
        self.slots.push((slot, value.into()));
        self
    }

    pub fn of(self, objects: impl IntoIterator<Item = Record>) -> Self {
        Self { objects: objects.into_iter().collect(), ..self }
    }

    pub fn of_whole(self, object: Record) -> Self {
        Self { is_whole: true, ..self.of([object]) }
    }

    pub fn by_every_method(self) -> Self {
        Self { route: MethodChoice::Every, ..self }
    }

    pub fn slot(&self, slot: Slot) -> Option<&Data> {
        self.slots.iter().find(|(other, _)| *other == slot).map(|(_, value)| value)
    }
}

/// One experiment, which becomes one scenario.
#[derive(Clone, Debug)]
pub struct Probe {
    /// The group of the vocabulary that it comes from.
    pub topic: &'static str,
    /// What it tries, for the reader of a finding.
    pub about: String,
    pub actions: Vec<Action>,
}

impl Probe {
    /// With only the actions that `keep` picks by their index.
    pub fn retaining(&self, keep: impl Fn(usize, &Action) -> bool) -> Self {
        let actions = self.actions.iter().enumerate().filter(|(index, action)| keep(*index, action));
        Self {
            actions: actions.map(|(_, action)| action.clone()).collect(),
            topic: self.topic,
            about: self.about.clone(),
        }
    }

    /// Whether a play takes seconds on real Hive, though it has few calls.
    pub fn is_costly(&self) -> bool {
        self.actions.iter().any(|action| action.objects.len() > 100)
    }

    pub fn only_for(mut self, clients: &'static [String]) -> Self {
        for action in &mut self.actions {
            action.clients = clients;
        }
        self
    }
}

/// Sets the fields of `patch` in `base`, and goes into the structs that both have.
pub fn lay_over(base: &mut Record, patch: &Record) {
    for (name, value) in patch.iter() {
        match (base.record_mut(name), value.as_record()) {
            (Some(inner), Some(patch)) => lay_over(inner, patch),
            _ => base.set(name, value),
        }
    }
}
