//! Sends the steps of one scenario, and writes down what comes back.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::Event;
use super::adapted::Adapted;
use super::in_place::database_as_upgraded;
use super::markers::{MOST_ENTRIES, Markers, TOO_MANY_ENTRIES};
use super::replayer::Replayer;
use super::scratch::Belongings;
use super::send_back::ReadObjects;
use super::sender::{Received, SendError, Sender, own_call};
use crate::check::golden::{Answer, FolderChanges, Golden, Normaliser, Site, hide_if_asked_for};
use crate::check::judge::{is_denial, needs_basic_right};
use crate::check::scenario::{Call, Scenario, Step, Variable, Visit, expand};
use crate::check::transcript::{Exchange, PlayedVisit, Stop, Transcript, Visited};
use crate::protocol::idl::{Data, Reply, Skipped};
use crate::record;
use crate::text::files::InputError;

/// After an interrupt, a write that is under way gets this long to end, or it could outlast the sweep.
const GRACE: Duration = Duration::from_secs(10);

struct Player<'a> {
    server: &'a Replayer,
    scenario: &'a Scenario,
    sender: Sender,
    normaliser: Normaliser,
    kept: HashMap<String, Data>,
    /// The index of the last step on each connection.
    last_use: HashMap<&'a str, usize>,
    /// `None` in a read-only run.
    belongings: Option<Belongings<'a>>,
    /// `None` where the folders are out of reach.
    markers: Option<Markers>,
    guidance: Guidance<'a>,
    read_objects: ReadObjects,
}

/// What is known of the replies before a play.
#[derive(Clone, Copy, Default)]
pub struct Guidance<'a> {
    /// Those that it will be compared with. Ids get their labels from these, and a missing method is tried through
    /// its adapter.
    pub expected: Option<&'a Golden>,
    /// Those that the recorded calls fit. An object that is sent back then differs as the server's reply did.
    pub recorded: Option<&'a Golden>,
}

/// Fills in the variables. One that was lost is -1: no such id exists, so the call is still safe to send.
pub(super) fn fill(call: &Call, site: &Site, kept: &HashMap<String, Data>) -> Call {
    let mut value_of = |name: &str| match Variable::named(name) {
        Some(variable) => site.value(variable).into(),
        None => kept.get(name).cloned().unwrap_or(Data::Int(-1)),
    };
    Call { args: expand(&call.args, &mut value_of), ..*call }
}

pub(super) fn refusal(scenario: &Scenario, index: usize, error: SendError) -> Stop {
    match error {
        SendError::Refused(why) => Stop::Scenario(InputError {
            line: Some(scenario.steps[index].line),
            ..InputError::new(&scenario.file, why)
        }),
        SendError::Server(why) => Stop::Server(format!("{why} (at {})", scenario.step_id(index))),
    }
}

/// Plays `scenario` once, and removes what it made.
pub async fn play(server: &Replayer, scenario: &Scenario, guidance: Guidance<'_>) -> Result<Transcript, Stop> {
    play_part(server, scenario, guidance, server.scenario_sender(scenario.names_catalog()), Part::Whole).await
}

/// Which steps of a scenario are sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Whole,
    /// What it makes stays.
    SetUp,
    /// On what an earlier play of the set-up has left, under the same prefix.
    AfterSetUp,
}

pub(super) async fn play_part(
    server: &Replayer,
    scenario: &Scenario,
    guidance: Guidance<'_>,
    sender: Sender,
    part: Part,
) -> Result<Transcript, Stop> {
    let mut player = Player::new(server, scenario, guidance, sender);
    player.belongings.take_if(|_| part == Part::SetUp);
    let played = player.play_steps(part).await;
    if let Some(belongings) = player.belongings.take() {
        let swept = belongings.remove(&mut player.sender).await;
        // What stays in a kept area is not for `compat clean`. It is tried again when the area is removed.
        if part == Part::Whole {
            server.note_leftovers(swept);
        }
    }
    let transcript = played?;
    if let Some(lease) = &server.lease
        && lease.is_lost(&mut player.sender).await?
    {
        return Err(Stop::LeaseLost { server: server.profile.name.clone(), scenario: scenario.id.clone() });
    }
    Ok(transcript)
}

impl<'a> Player<'a> {
    fn new(server: &'a Replayer, scenario: &'a Scenario, guidance: Guidance<'a>, mut sender: Sender) -> Self {
        sender.guard.plays_recording = scenario.recorded.is_some();
        Self {
            server,
            scenario,
            normaliser: Normaliser::new(server.options.volatile.clone(), sender.guard.site.clone()),
            markers: server.reach.clone().and_then(Result::ok).and_then(|reach| Markers::new(reach, &sender.guard)),
            guidance,
            read_objects: ReadObjects::new(scenario),
            sender,
            kept: HashMap::new(),
            last_use: scenario
                .steps
                .iter()
                .enumerate()
                .map(|(index, step)| (step.connection.as_str(), index))
                .collect(),
            belongings: server.lease.as_ref().map(Belongings::new),
        }
    }

    async fn play_steps(&mut self, part: Part) -> Result<Transcript, Stop> {
        let expected = self.guidance.expected;
        let mut marked_before = None;
        match part {
            Part::AfterSetUp => marked_before = self.take_over_set_up().await?,
            _ => self.create_databases().await?,
        }
        if let Some(golden) = expected {
            self.normaliser.expect(self.scenario, golden);
        }
        let mut transcript = Transcript { roots: self.sender.guard.site.roots(), ..Transcript::default() };
        let has_others = self.server.options.readers.iter().any(|client| *client != self.scenario.client);
        let qualifier = if self.sender.guard.site.names_catalog { "@${catalog}#" } else { "" };
        let mut visit = if has_others { Visit::with_qualifier(self.scenario, qualifier) } else { None };
        for (index, step) in self.scenario.steps.iter().enumerate() {
            let is_in_part = part == Part::Whole || step.is_set_up() == (part == Part::SetUp);
            if !is_in_part || (self.server.options.read_only && step.call.is_greeting()) {
                transcript.exchanges.push(None);
                continue;
            }
            let expected = expected.and_then(|golden| golden.answers[index].as_ref());
            let mut exchange = self.step_unless_interrupted(index, expected).await?;
            if let Some(marked) = marked_before.take() {
                exchange.answer.folders.get_or_insert_default().marked.extend(marked);
            }
            transcript.exchanges.push(Some(exchange));
            if let Some(visit) = visit.take_if(|visit| visit.after == index) {
                transcript.visit = Some(self.let_others_read(visit).await?);
            }
        }
        Ok(transcript)
    }

    /// Learns from the set-up's calls what there is, and sends none. Returns the folders that it has marked.
    async fn take_over_set_up(&mut self) -> Result<Option<BTreeSet<String>>, Stop> {
        let mut marked = None::<BTreeSet<_>>;
        for (index, step) in self.scenario.steps.iter().enumerate().filter(|(_, step)| step.is_set_up()) {
            let call = self.fill(&step.call);
            self.sender.admit(&call).map_err(|error| refusal(self.scenario, index, error))?;
            if let Some(belongings) = &mut self.belongings {
                belongings.before(&call, &self.sender.guard).await;
                belongings.after(&call, &Reply::Success(None), &self.sender.guard).await;
            }
            if let Some(changes) = self.look_at_folders(&call, true).await? {
                marked.get_or_insert_default().extend(changes.marked);
            }
        }
        Ok(marked)
    }

    async fn let_others_read(&mut self, visit: Visit) -> Result<PlayedVisit, Stop> {
        let mut visited = Vec::new();
        for visiting in visit.reads {
            let readers = visiting.readers(&self.server.options.readers);
            let expected = self.guidance.expected.map(|golden| golden.reply_to(&visiting));
            // Nothing could judge a read that the golden lacks, and its ids would take the labels of later ones.
            if readers.is_empty() || expected == Some(None) || *self.server.options.interrupted.borrow() {
                continue;
            }
            let Step { call, connection, .. } = &visiting.step;
            let mut reply = self.send(visit.after, connection, self.fill(call)).await?.reply;
            if reply.is_unknown_method()
                && let Some(restored) = self.send_adapted(visit.after, connection, self.fill(call)).await?
            {
                reply = restored.reply;
            }
            let reply = self.normaliser.normalise(call.method.name, reply, expected.flatten());
            visited.push(Visited { visiting, readers, reply });
        }
        Ok(PlayedVisit { after: visit.after, reads: visited })
    }

    /// What `call`, as it was sent, did with the markers.
    async fn look_at_folders(&mut self, call: &Call, has_succeeded: bool) -> Result<Option<FolderChanges>, Stop> {
        let (Some(markers), Some(belongings), true) = (&mut self.markers, &mut self.belongings, call.is_write()) else {
            return Ok(None);
        };
        match markers.after(call, has_succeeded, &self.sender.guard, belongings).await {
            Ok(changes) => Ok(Some(self.normaliser.folders(changes))),
            Err(error) if error.kind() == TOO_MANY_ENTRIES => Err(Stop::Server(format!(
                "{} has too many folders to follow on {}; split it into scenarios with fewer than {} each",
                self.scenario.id,
                self.server.profile.name,
                MOST_ENTRIES / 2
            ))),
            Err(error) => Err(Stop::Server(format!(
                "cannot mark the scratch folders of {}: {error}; run as a user who may write in them",
                self.server.profile.name
            ))),
        }
    }

    async fn create_databases(&mut self) -> Result<(), Stop> {
        for number in self.scenario.given_databases() {
            let name = self.sender.guard.site.database(number);
            if let Some(belongings) = &mut self.belongings {
                belongings.add_database(&name);
            }
            let database = self.server.placement().new_database(&self.sender.guard.site, &name);
            let creation = own_call("create_database", record! { database: database });
            let reply = self.sender.control_call(&creation).await?;
            if !reply.is_success() {
                let server = self.server.profile.name.clone();
                return Err(Stop::NoScratchDatabase { server, scenario: self.scenario.id.clone(), reply });
            }
            self.look_at_folders(&creation, true).await?;
        }
        Ok(())
    }

    async fn step_unless_interrupted(&mut self, index: usize, expected: Option<&Answer>) -> Result<Exchange, Stop> {
        let mut interrupted = self.server.options.interrupted.clone();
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
            exchange = self.step(index, expected.map(|answer| &answer.reply)) => exchange,
            () = patience => Err(Stop::Interrupted),
        }
    }

    async fn step(&mut self, index: usize, expected: Option<&Reply>) -> Result<Exchange, Stop> {
        let step = &self.scenario.steps[index];
        let mut call = &step.call;
        let connection = &step.connection;
        let mut sent = self.as_sent_now(call);
        let upgraded = if step.is_set_up() { database_as_upgraded(&sent, &self.server.profile) } else { None };
        let mut received = self.send(index, connection, upgraded.unwrap_or_else(|| sent.clone())).await?;
        let mut by_fallback = false;
        if let Some(fallback) = &step.fallback
            && self.falls_back(call, &received.reply, expected)
        {
            let instead = self.as_sent_now(fallback);
            let second = self.send(index, connection, instead.clone()).await?;
            // If neither works after an error, the first has the cause.
            by_fallback = received.reply.is_unknown_method() || second.reply.is_success();
            if by_fallback {
                call = fallback;
                sent = instead;
                received = second;
            }
        }
        let mut gap = None;
        if received.reply.is_unknown_method()
            && expected.is_some_and(|expected| !expected.is_unknown_method())
            && let Some(restored) = self.send_adapted(index, connection, sent.clone()).await?
        {
            gap = Some(self.normalise(index, call, received.reply, expected));
            received = restored;
        }
        if self.last_use[step.connection.as_str()] == index {
            self.sender.close(&step.connection);
        }
        let folders = self.look_at_folders(&sent, received.reply.is_success()).await?;
        self.note_objects(index, &received.reply);
        let lost = self.keep(step, &received.reply);
        let reply = self.normalise(index, call, received.reply, expected);
        if is_denial(&reply) && !expected.or(step.expect.as_ref()).is_some_and(is_denial) {
            let user = &self.server.options.user;
            let why =
                format!("{user} lacks a right that {} needs: {reply}; give a --user who has it", call.method.name);
            let problem = format!("{why} (at {})", self.scenario.step_id(index));
            if needs_basic_right(call) {
                return Err(Stop::Server(problem));
            }
            return Err(Stop::Denied { server: self.server.profile.name.clone(), method: call.method.name, problem });
        }
        let Received { skipped, latency, hung_up, .. } = received;
        Ok(Exchange { answer: Answer { reply, by_fallback, folders }, gap, skipped, lost, hung_up, latency })
    }

    fn falls_back(&self, call: &Call, reply: &Reply, expected: Option<&Reply>) -> bool {
        let is_error = match reply {
            Reply::Exception("NoSuchObjectException", _) => false,
            Reply::Exception(..) | Reply::Failure(_) => !is_denial(reply),
            _ => false,
        };
        let follows_errors = self.scenario.client.standing_fallback(call.method.name).is_some();
        reply.is_unknown_method() || (follows_errors && is_error && expected.is_some_and(Reply::is_success))
    }

    fn fill(&self, template: &Call) -> Call {
        fill(template, &self.sender.guard.site, &self.kept)
    }

    /// Where the server has returned a location outside the scratch area, the recorded call stands in.
    fn as_sent_now(&mut self, template: &Call) -> Call {
        let recorded = self.fill(template);
        self.read_objects.as_sent_now(&recorded).filter(|call| self.sender.admit(call).is_ok()).unwrap_or(recorded)
    }

    fn note_objects(&mut self, index: usize, reply: &Reply) {
        let step = &self.scenario.steps[index];
        let recorded = self.guidance.recorded.and_then(|golden| golden.answers[index].as_ref()?.reply.value());
        // An `expect` may leave fields out, so it does not tell what the client has read.
        if let (Some(then), Some(now), None) = (recorded, reply.value(), &step.expect) {
            let filled =
                || fill(&Call { args: record! { value: then }, ..step.call }, &self.sender.guard.site, &self.kept);
            self.read_objects.note(&step.call, || filled().args.into(), now);
        }
    }

    /// Returns the variables for which `reply` has no value.
    fn keep(&mut self, step: &Step, reply: &Reply) -> Vec<String> {
        let mut lost = Vec::new();
        for (name, place) in &step.keep {
            // No lock or transaction has the id 0, and the guard would blame the scenario for sending it back.
            if let Some(value) = reply.value().and_then(|value| place.follow(value))
                && (step.call.rule().issues.is_empty() || *value != Data::Int(0))
            {
                self.kept.insert(name.clone(), value.clone());
            } else {
                self.kept.remove(name);
                lost.push(name.clone());
            }
        }
        lost
    }

    /// Also shows the reply to the observer.
    fn normalise(&mut self, index: usize, call: &Call, mut reply: Reply, expected: Option<&Reply>) -> Reply {
        hide_if_asked_for(call, &mut reply);
        let reply = self.normaliser.normalise(call.method.name, reply, expected);
        (self.server.options.observer)(Event::Answered {
            server: &self.server.profile.name,
            scenario: self.scenario,
            number: index + 1,
            call,
            reply: &reply,
        });
        reply
    }

    /// `None` if the method has no adapter, or the server lacks what the adapter calls.
    async fn send_adapted(&mut self, index: usize, connection: &str, legacy: Call) -> Result<Option<Received>, Stop> {
        let Some(adapted) = Adapted::of(&legacy) else { return Ok(None) };
        // The scenario did not write this call, so a refusal is not its fault.
        if self.sender.admit(&adapted.call).is_err() {
            return Ok(None);
        }
        let Received { reply, latency, hung_up, .. } = self.send(index, connection, adapted.call.clone()).await?;
        Ok(adapted.reply_to(&legacy, reply).map(|reply| Received { reply, skipped: Skipped::new(), latency, hung_up }))
    }

    async fn send(&mut self, index: usize, connection: &str, mut call: Call) -> Result<Received, Stop> {
        if call.creates_database() {
            for database in call.args.iter_mut().filter_map(|(_, value)| value.as_record_mut()) {
                self.server.placement().place(&self.sender.guard.site, database);
            }
        }
        if let Some(belongings) = &mut self.belongings {
            belongings.before(&call, &self.sender.guard).await;
        }
        let sent = self.sender.send(connection, &call).await;
        let received = sent.map_err(|error| refusal(self.scenario, index, error))?;
        if let Some(belongings) = &mut self.belongings {
            belongings.after(&call, &received.reply, &self.sender.guard).await;
        }
        for (space, id) in call.rule().issued_by(&received.reply) {
            self.normaliser.issue(space, id);
        }
        Ok(received)
    }
}
