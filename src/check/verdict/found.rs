//! A difference with its diagnosis. Every source of calls hands these in.

use serde::{Deserialize, Serialize};

use crate::causes::{Cause, Diagnosis, Effect, Scene, diagnose};
use crate::check::golden::Volatile;
use crate::check::judge::{Difference, Kind, Severity, Side, judge_read, pin_of_all};
use crate::check::scenario::{Call, Client};
use crate::check::transcript::Profile;
use crate::protocol::idl::{Name, Record, Reply};

/// Those values of one difference that have the same diagnosis.
#[derive(Clone, Debug)]
pub struct Found {
    /// The step's own call, or its fallback.
    pub method: Name,
    pub difference: Difference,
    pub diagnosis: Diagnosis,
    /// The missing method that was restored for the step to get this far.
    pub after_restoring: Option<Name>,
    /// Set if a client met it as it read what the scenario had written: that client, and its arguments.
    pub reading: Option<(Client, Record)>,
    /// Known once all the plays are added up.
    pub rate: Rate,
}

impl Found {
    /// Splits a difference, so that a second fault at its path does not get the cause of the first.
    pub fn by_diagnosis(scene: &Scene<'_>, difference: &Difference) -> Vec<Self> {
        let mut parts = Vec::<Self>::new();
        for (contrast, diagnosis) in difference.contrasts.iter().cloned().zip(diagnose(scene, difference)) {
            match parts.iter_mut().find(|part| part.diagnosis == diagnosis) {
                Some(part) => part.difference.contrasts.push(contrast),
                None => parts.push(Self {
                    method: scene.call.method.name,
                    difference: Difference {
                        kind: if diagnosis == Diagnosis::Mended { Kind::Improved } else { difference.kind },
                        path: difference.path.clone(),
                        contrasts: vec![contrast],
                    },
                    diagnosis,
                    after_restoring: None,
                    reading: None,
                    rate: Rate::default(),
                }),
            }
        }
        parts
    }

    /// The breaks and drifts between the expected and the actual reply to a read of a real object.
    pub fn in_read(
        client: Client,
        call: &Call,
        replies: &[Reply; 2],
        server: &Profile,
        volatile: &Volatile,
    ) -> Vec<Self> {
        let differences = judge_read(client.name, call, volatile, &replies[0], &replies[1]);
        if differences.iter().all(Difference::is_note) {
            return Vec::new();
        }
        let scene = Scene { earlier: &[], call, differences: &differences, server };
        let found = differences.iter().flat_map(|difference| Self::by_diagnosis(&scene, difference));
        found.filter(|found| !found.difference.is_note()).collect()
    }

    /// What is known without comparing two replies, such as a forecast.
    pub fn stated(method: Name, kind: Kind, cause: Option<&'static Cause>, expected: &str, actual: &str) -> Self {
        Self {
            method,
            difference: Difference::new(kind, "", Side::Told(expected.into()), Side::Told(actual.into())),
            diagnosis: cause.map_or(Diagnosis::Unknown, Diagnosis::Known),
            after_restoring: None,
            reading: None,
            rate: Rate::default(),
        }
    }

    pub fn reader(&self) -> Option<Client> {
        self.reading.as_ref().map(|(reader, _)| *reader)
    }

    /// Whether `other` is the same fault, though maybe with another value.
    pub(super) fn is_at_place_of(&self, other: &Self) -> bool {
        (self.method, self.reader(), self.diagnosis) == (other.method, other.reader(), other.diagnosis)
            && (self.difference.kind, &self.difference.path) == (other.difference.kind, &other.difference.path)
    }

    pub fn effect(&self) -> Effect {
        if let Some(cause) = self.diagnosis.cause() {
            return cause.effect;
        }
        let first = &self.difference.contrasts[0];
        let path = self.difference.path.as_deref().unwrap_or_default();
        match (self.difference.kind, &first.expected) {
            (Kind::UnknownMethod | Kind::Rejected | Kind::Unreadable, _) => Effect::Fails,
            (Kind::Missing, _) => Effect::DataLoss,
            // It is all that the catalog holds of an Iceberg table's commits.
            (Kind::Value, _) if path.ends_with("parameters[metadata_location]") => Effect::DataLoss,
            (Kind::Outcome, Side::Ending(Reply::Success(_))) => Effect::Fails,
            (Kind::Value, Side::Rows { .. }) => Effect::WrongAnswer,
            _ => Effect::Unknown,
        }
    }

    pub fn severity(&self) -> Severity {
        if self.effect().is_always_a_break() { Severity::Break } else { self.difference.kind.severity() }
    }

    /// What a waiver names in order to accept just this answer.
    pub fn pin(&self) -> String {
        pin_of_all(self.difference.contrasts.iter().map(|contrast| &contrast.actual))
    }

    /// Whether it is a break or drift that may be chance, and not what the server does as a rule.
    pub fn needs_confirming(&self) -> bool {
        !self.difference.is_note() && self.diagnosis.cause().is_none_or(|cause| cause.by_chance)
    }
}

/// How often a difference showed at its step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub seen: usize,
    /// The plays in which it could have shown.
    pub plays: usize,
    /// Of `seen`, the times when no other scenario of the run was in flight.
    #[serde(skip)]
    pub seen_alone: usize,
}

impl Rate {
    pub fn is_intermittent(self) -> bool {
        self.seen < self.plays
    }

    pub fn is_one_off(self) -> bool {
        self.seen == 1 && self.plays > 1
    }
}
