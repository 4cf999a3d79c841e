//! Sends the steps of one scenario, and removes what they made.

use std::collections::HashMap;
use std::time::Duration;

use super::folders::Folders;
use super::lease::Debt;
use super::link::{Link, LinkError, Received};
use super::target::Target;
use super::{Event, Stop, sweep};
use crate::golden::{Answer, Normaliser, Site};
use crate::idl::{Data, Reply, Skipped};
use crate::judge::is_denial;
use crate::record;
use crate::scenario::{Call, Class, Family, MethodRule, Scenario, Variable, expand};
use crate::yaml::InputError;

/// After an interrupt, a write that is under way gets this long to end, or it could outlast the sweep.
const GRACE: Duration = Duration::from_secs(10);

pub(super) struct Played {
    pub answer: Answer,
    pub skipped: Skipped,
    pub latency: Duration,
}

pub(super) struct Player<'a> {
    target: &'a Target,
    scenario: &'a Scenario,
    link: Link,
    normaliser: Normaliser,
    kept: HashMap<String, Data>,
    /// The index of the last step on each connection.
    last_use: HashMap<&'a str, usize>,
    created: Vec<String>,
    folders: Folders,
    debts: Vec<Debt>,
}

/// Fills in the variables. One that was lost is -1: no such id exists, so the call is still safe to send.
pub(super) fn fill(call: &Call, site: &Site, kept: &HashMap<String, Data>) -> Call {
    let mut value_of = |name: &str| match Variable::named(name) {
        Some(variable) => site.value(variable).into(),
        None => kept.get(name).cloned().unwrap_or(Data::Int(-1)),
    };
    Call { args: expand(&call.args, &mut value_of), ..*call }
}

/// The databases that the run creates for `scenario`: those that it uses and does not create itself.
pub(super) fn given_databases(scenario: &Scenario) -> Vec<usize> {
    let creating = scenario.calls().filter(|call| call.creates_database());
    let own: Vec<_> =
        creating.flat_map(|call| call.args.select(&call.rule().names)).filter_map(Data::as_text).collect();
    let is_own = |number| {
        own.iter().any(|name| name.eq_ignore_ascii_case(&Variable::Database { number, upper: false }.to_string()))
    };
    scenario.databases().into_iter().filter(|number| !is_own(*number)).collect()
}

pub(super) fn refusal(scenario: &Scenario, index: usize, error: LinkError) -> Stop {
    match error {
        LinkError::Refused(why) => Stop::Scenario(InputError {
            line: Some(scenario.steps[index].line),
            ..InputError::new(&scenario.file, why)
        }),
        LinkError::Server(why) => Stop::Server(format!("{why} (at {}#{})", scenario.id, index + 1)),
    }
}

impl<'a> Player<'a> {
    pub fn new(target: &'a Target, scenario: &'a Scenario) -> Self {
        let mut link = target.scenario_link();
        link.guard.plays_recording = scenario.recorded.is_some();
        let normaliser = Normaliser::new(target.options.volatile.clone(), link.guard.site.clone());
        let last_use =
            scenario.steps.iter().enumerate().map(|(index, step)| (step.connection.as_str(), index)).collect();
        Self {
            target,
            scenario,
            link,
            normaliser,
            kept: HashMap::new(),
            last_use,
            created: Vec::new(),
            folders: Folders::default(),
            debts: Vec::new(),
        }
    }

    pub async fn set_up(&mut self) -> Result<(), Stop> {
        for number in given_databases(self.scenario) {
            let name = self.link.guard.site.database(number);
            self.created.push(name.clone());
            self.folders.created(&name, None);
            let reply =
                self.link.control("create_database", record! { database: self.target.new_database(&name) }).await?;
            if !reply.is_success() {
                return Err(Stop::Server(format!(
                    "cannot create a scratch database for {}: {reply}",
                    self.scenario.id
                )));
            }
        }
        Ok(())
    }

    pub fn has(&self, variable: &str) -> bool {
        self.kept.contains_key(variable)
    }

    /// `None` for a step that the run does not send. `expected` is the golden's reply, if there is one.
    pub async fn step(&mut self, index: usize, expected: Option<&Reply>) -> Result<Option<Played>, Stop> {
        let mut interrupted = self.target.options.interrupted.clone();
        if *interrupted.borrow() {
            return Err(Stop::Interrupted);
        }
        let patience = async move {
            match interrupted.wait_for(|interrupted| *interrupted).await.map(drop) {
                Ok(()) => tokio::time::sleep(GRACE).await,
                Err(_) => std::future::pending().await,
            }
        };
        tokio::select! {
            biased;
            played = self.play(index, expected) => played,
            () = patience => Err(Stop::Interrupted),
        }
    }

    async fn play(&mut self, index: usize, expected: Option<&Reply>) -> Result<Option<Played>, Stop> {
        let (scenario, options) = (self.scenario, &self.target.options);
        let step = &scenario.steps[index];
        if options.read_only && step.call.is_greeting() {
            return Ok(None);
        }
        let mut received = self.send(index, &step.call).await?;
        let fallback = step.fallback.as_ref().filter(|_| received.reply.is_unknown_method());
        if let Some(fallback) = fallback {
            received = self.send(index, fallback).await?;
        }
        if self.last_use[step.connection.as_str()] == index {
            self.link.close(&step.connection);
        }
        for (name, place) in &step.keep {
            match received.reply.value().and_then(|value| place.follow(value)) {
                Some(value) => self.kept.insert(name.clone(), value.clone()),
                None => self.kept.remove(name),
            };
        }
        let call = fallback.unwrap_or(&step.call);
        let reply = self.normaliser.normalise(call.method.name, received.reply, expected);
        (options.observer)(Event::Answered {
            server: &self.target.destination.name,
            scenario,
            number: index + 1,
            call,
            reply: &reply,
        });
        if is_denial(&reply) && !expected.or(step.expect.as_ref()).is_some_and(is_denial) {
            let (user, method) = (&options.user, call.method.name);
            let why = format!("{user} lacks a right that {method} needs: {reply}; give a --user who has it");
            return Err(refusal(scenario, index, LinkError::Server(why)));
        }
        Ok(Some(Played {
            answer: Answer { reply, by_fallback: fallback.is_some() },
            skipped: received.skipped,
            latency: received.latency,
        }))
    }

    async fn send(&mut self, index: usize, template: &Call) -> Result<Received, Stop> {
        let (scenario, rule) = (self.scenario, template.rule());
        let mut call = fill(template, &self.link.guard.site, &self.kept);
        if call.creates_database() {
            call.args
                .iter_mut()
                .filter_map(|(_, value)| value.as_record_mut())
                .for_each(|database| self.target.place(database));
        }
        let name = call
            .args
            .select(&rule.names)
            .first()
            .and_then(|name| name.as_text())
            .filter(|name| self.link.guard.owns(name));
        if rule.issues.is_empty() {
            self.owe(&call, name.map(Data::from)).await;
        }
        let sent = self.link.send(&scenario.steps[index].connection, &call).await;
        let received = sent.map_err(|error| refusal(scenario, index, error))?;
        if rule.class == Class::Scratch {
            self.folders.written(&call, &self.link.guard);
        }
        if let Some(name) = name.filter(|_| rule.family == Family::Databases && received.reply.is_success()) {
            self.follow_database(&call, name.to_lowercase());
        }
        if received.reply.is_success() && rule.class == Class::Scratch {
            self.settle(&call).await;
        }
        for (space, selectors) in &rule.issues {
            let ids: Vec<_> = received
                .reply
                .value()
                .into_iter()
                .flat_map(|value| value.select(selectors))
                .filter_map(Data::as_int)
                .collect();
            ids.iter().for_each(|id| self.normaliser.issue(space, *id));
            self.owe(&call, ids.into_iter().map(Data::Int)).await;
        }
        Ok(received)
    }

    fn follow_database(&mut self, call: &Call, name: String) {
        if call.creates_database() {
            self.folders.created(&name, call.args.select(&call.rule().roots).first().copied());
            self.created.push(name);
        } else if call.method.name.starts_with("drop_") {
            self.folders.dropped(&name, &call.args);
        }
    }

    /// Notes what `call` makes, if dropping the databases will not remove it.
    async fn owe(&mut self, call: &Call, subjects: impl IntoIterator<Item = Data>) {
        let debts: Vec<_> =
            subjects.into_iter().map(|subject| Debt { method: call.method.name.into(), subject }).collect();
        if let Some(lease) = self.target.lease.as_ref().filter(|_| call.rule().undo.is_some() && !debts.is_empty()) {
            self.debts.extend(debts.iter().cloned());
            lease.owe(&debts).await;
        }
    }

    /// Forgets the debts that `call` has paid.
    async fn settle(&mut self, call: &Call) {
        let selectors = call.rule().ids.values().chain([&call.rule().names]);
        let named: Vec<_> = selectors.flat_map(|selectors| call.args.select(selectors)).collect();
        let is_paid = |debt: &mut Debt| {
            MethodRule::of(&debt.method).undo.as_ref().is_some_and(|undo| undo.is_done_by(call.method.name))
                && named.contains(&&debt.subject)
        };
        let paid: Vec<_> = self.debts.extract_if(.., is_paid).collect();
        if let Some(lease) = self.target.lease.as_ref().filter(|_| !paid.is_empty()) {
            lease.settled(&paid).await;
        }
    }

    /// To be called however the scenario ended.
    pub async fn clean_up(mut self) {
        self.link.collision.inspect(|method| self.target.note_collision(self.scenario, method));
        let Some(lease) = &self.target.lease else { return };
        for (name, location) in self.folders.orphans() {
            let mut database = self.target.new_database(name);
            location.into_iter().for_each(|location| database.set("locationUri", location));
            // It may exist again by now; a server that is gone shows in the sweep.
            let _ = self.link.control("create_database", record! { database: database }).await;
        }
        let swept = sweep::remove(&mut self.link, &self.debts, &self.created).await;
        if swept.is_ok() {
            lease.settled(&self.debts).await;
        }
        self.target.note(swept);
    }
}
