//! Tells a new difference from one that has been met before, in another probe or by another method.

use std::collections::{HashMap, HashSet};

use super::action::Verb;
use super::probes::TIDY;
use super::schedule::Trial;
use crate::check::judge::{Kind, Side};
use crate::check::verdict::{Found, JudgedStep, Play};
use crate::protocol::idl::Reply;

/// A difference that shows in more topics than this does not depend on their values.
const MOST_TOPICS: usize = 5;
/// The start of an error says what went wrong, and the rest quotes the values.
const WORDS_OF_AN_ERROR: usize = 3;

/// What a difference is, apart from the values of its probe.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Gist {
    Cause(&'static str),
    Unexplained { verb: Verb, kind: Kind, field: String, expected: SideKind, actual: SideKind },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SideKind {
    Unset,
    Success,
    Error(String),
    Rows { has_own: bool },
    Other,
}

impl Gist {
    pub fn of(verb: Verb, found: &Found) -> Self {
        if let Some(cause) = found.diagnosis.cause() {
            return Self::Cause(&cause.id);
        }
        let first = &found.difference.contrasts[0];
        Self::Unexplained {
            verb,
            kind: found.difference.kind,
            field: found.difference.field().into(),
            expected: SideKind::of(&first.expected),
            actual: SideKind::of(&first.actual),
        }
    }
}

impl SideKind {
    fn of(side: &Side) -> Self {
        match side {
            Side::Unset => Self::Unset,
            Side::Rows { only_here, .. } => Self::Rows { has_own: !only_here.is_empty() },
            Side::Ending(Reply::Success(_)) => Self::Success,
            Side::Ending(reply) => {
                let name = if let Reply::Exception(name, _) = reply { name } else { "" };
                let words = reply.message().unwrap_or_default().split_whitespace();
                let words = words.filter(|word| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic()));
                Self::Error(std::iter::once(name).chain(words.take(WORDS_OF_AN_ERROR)).collect::<Vec<_>>().join(" "))
            }
            _ => Self::Other,
        }
    }
}

/// The breaks and drifts of one step.
pub fn gists_of(trial: &Trial<'_>, step: &JudgedStep) -> Vec<Gist> {
    let verb = trial.probe.actions[trial.script.actions[step.index]].verb;
    step.found.iter().filter(|found| !found.difference.is_note()).map(|found| Gist::of(verb, found)).collect()
}

pub fn gists_of_last_action(trial: &Trial<'_>, play: &Play) -> Vec<Gist> {
    let last = trial.probe.actions.len() - 1;
    let steps = play.steps.iter().filter(|step| trial.script.actions[step.index] == last);
    steps.flat_map(|step| gists_of(trial, step)).collect()
}

fn differs_as_a_whole(found: &Found) -> bool {
    !found.difference.is_note() && found.difference.kind != Kind::UnknownMethod && found.difference.field().is_empty()
}

/// A difference that is worth a scenario of its own.
#[derive(Clone, Debug)]
pub struct Novelty {
    /// The index of the step.
    pub step: usize,
    pub gist: Gist,
}

/// The differences that have their scenario, each with the topics that it has one for.
#[derive(Default)]
pub struct Seen(HashMap<Gist, HashSet<&'static str>>);

impl Seen {
    /// Two faults can look alike, so an unexplained one is new again in each topic, unless tidy values show it too.
    fn is_new(&self, gist: &Gist, topic: &str) -> bool {
        let Some(topics) = self.0.get(gist) else { return true };
        matches!(gist, Gist::Unexplained { .. })
            && !topics.contains(topic)
            && !topics.contains(TIDY)
            && topics.len() < MOST_TOPICS
    }

    /// The first new difference among the `steps` of a play.
    pub fn first_new(&self, trial: &Trial<'_>, steps: &[JudgedStep]) -> Option<Novelty> {
        let topic = trial.probe.topic;
        let mut differing_actions = HashSet::new();
        for step in steps {
            let action = trial.script.actions[step.index];
            let gists = gists_of(trial, step);
            let has_unexplained = gists.iter().any(|gist| matches!(gist, Gist::Unexplained { .. }));
            // The other methods of one action would only show the same fault again.
            let is_repeat = has_unexplained && differing_actions.contains(&action);
            if has_unexplained || step.found.iter().any(differs_as_a_whole) {
                differing_actions.insert(action);
            }
            if !is_repeat && let Some(gist) = gists.iter().find(|gist| self.is_new(gist, topic)) {
                return Some(Novelty { step: step.index, gist: gist.clone() });
            }
            // So would every later step, once this probe's own values are stored differently.
            let is_own = |gist: &Gist| {
                matches!(gist, Gist::Unexplained { .. })
                    && !self.0.get(gist).is_some_and(|topics| topics.contains(TIDY))
            };
            if trial.probe.actions[action].verb.shows_state() && gists.iter().any(is_own) {
                break;
            }
        }
        None
    }

    pub fn add(&mut self, topic: &'static str, gists: impl IntoIterator<Item = Gist>) {
        for gist in gists {
            self.0.entry(gist).or_default().insert(topic);
        }
    }
}
