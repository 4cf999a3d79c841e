//! Damages one reply of a passing target at a time, and counts how often the gate notices.
//!
//! Whether a client could see a change is decided without the judge: the reply, read through the
//! client's IDL, must differ from the undamaged one, in a field that real Hive sent that client,
//! and not just in other people's objects or in an order that Hive does not promise.
//! `MUTATIONS` and `MUTATION_SEED` give other runs.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use hms_compat::causes::Cause;
use hms_compat::check::gate::{self, Standard};
use hms_compat::check::golden::Golden;
use hms_compat::check::replay::{Destination, Event, Options};
use hms_compat::check::scenario::{Call, Class, Client, Corpus, Folder, Selection, Visit};
use hms_compat::check::verdict::{Case, Terms, Verdict, WaiverFile, decide};
use hms_compat::protocol::idl::{Data, Record, Reply};
use hms_compat::protocol::wire::{Frame, Kind, MessageKind, Protocol, Value};

use super::middle::{Middle, Passing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mutation {
    DropField,
    RetypeField,
    ChangeValue,
    LoseElement,
    RepeatElement,
    SwapElements,
    SwapException,
    IgnoreWrite,
    ReorderMaps,
    AddUnknownField,
    Reword,
    AddOthersObjects,
}
use Mutation::*;

pub const HARMFUL: [Mutation; 8] =
    [DropField, RetypeField, ChangeValue, LoseElement, RepeatElement, SwapElements, SwapException, IgnoreWrite];
const HARMLESS: [Mutation; 4] = [ReorderMaps, AddUnknownField, Reword, AddOthersObjects];

/// Parts of the names of methods whose listings come in the backing database's order, or a hash set's.
const IN_NO_PROMISED_ORDER: [&str; 17] = [
    "get_foreign_keys",
    "get_all_",
    "get_tables",
    "get_table_meta",
    "get_table_names",
    "get_table_objects",
    "get_databases",
    "get_functions",
    "get_index",
    "get_catalogs",
    "show_",
    "get_open_txns",
    "role",
    "privilege",
    "resource_plan",
    "get_partition_names_ps",
    "_statistics_req",
];
/// The same, by whole names, as other methods start with these.
const BY_SPEC: [&str; 2] = ["get_partitions_ps", "get_partitions_ps_with_auth"];
const LIST_EVERYONES: [&str; 3] = ["get_all_databases", "get_databases", "get_role_names"];
/// On the default database.
const SET_BY_THE_SITE: [&str; 3] = ["description", "ownerName", "ownerType"];

/// The reply as the client reads it, without other people's objects.
fn as_read(call: &Call, frame: &Frame) -> Reply {
    let is_own = |name: &&Data| {
        name.as_text().is_some_and(|name| name == "default" || (name.starts_with("compat_") && !name.contains("lease")))
    };
    match call.idl.read_reply(call.method, frame) {
        Reply::Success(Some(names)) if LIST_EVERYONES.contains(&call.method.name) => {
            Reply::Success(Some(Data::list(names.items().iter().filter(is_own))))
        }
        Reply::Success(Some(Data::Struct(database))) if database.text("name") == Some("default") => {
            let fields = database.into_iter().filter(|field| !SET_BY_THE_SITE.contains(&field.0));
            Reply::Success(Some(fields.collect::<Record>().into()))
        }
        reply => reply,
    }
}

/// Calls `visit` on each value, outermost first, until it returns true.
fn find(value: &mut Value, visit: &mut dyn FnMut(&mut Value) -> bool) -> bool {
    visit(value)
        || match value {
            Value::Struct(fields) => fields.iter_mut().any(|(_, field)| find(field, visit)),
            Value::List(_, items) | Value::Set(_, items) => items.iter_mut().any(|item| find(item, visit)),
            Value::Map(.., entries) => entries.iter_mut().any(|(key, value)| find(key, visit) || find(value, visit)),
            _ => false,
        }
}

/// Returns whether the mutation applies to this value.
fn mutate(mutation: Mutation, value: &mut Value, rng: &mut Rng) -> bool {
    let mut pick = |count: usize| rng.usize(..count);
    match (mutation, value) {
        (DropField, Value::Struct(fields)) if !fields.is_empty() => drop(fields.remove(pick(fields.len()))),
        (RetypeField, Value::Struct(fields)) if !fields.is_empty() => {
            let at = pick(fields.len());
            fields[at].1 = if fields[at].1.kind() == Kind::I64 { Value::I32(1) } else { Value::I64(1) };
        }
        (ChangeValue, Value::Bool(flag)) => *flag = !*flag,
        (ChangeValue, Value::I16(number)) => *number = i16::from(*number == 0),
        (ChangeValue, Value::I32(number)) => *number = i32::from(*number == 0),
        (ChangeValue, Value::I64(number)) => *number = i64::from(*number == 0),
        (ChangeValue, Value::Double(bits)) => *bits = (f64::from_bits(*bits) + 1.5).to_bits(),
        (ChangeValue, Value::Bytes(bytes)) => bytes.push(b'x'),
        (LoseElement, Value::List(_, items) | Value::Set(_, items)) if !items.is_empty() => {
            drop(items.remove(pick(items.len())))
        }
        (LoseElement, Value::Map(.., entries)) if !entries.is_empty() => drop(entries.remove(pick(entries.len()))),
        (RepeatElement, Value::List(_, items)) if !items.is_empty() => items.push(items[pick(items.len())].clone()),
        (SwapElements, Value::List(_, items)) if items.len() > 1 => {
            let at = pick(items.len() - 1);
            items.swap(at, at + 1);
        }
        (ReorderMaps, Value::Map(.., entries)) if entries.len() > 1 => entries.reverse(),
        (ReorderMaps, Value::Set(_, items)) if items.len() > 1 => items.reverse(),
        _ => return false,
    }
    true
}

/// The damaged reply, if the mutation applies to this one.
pub fn damage(mutation: Mutation, call: &Call, frame: &Frame, rng: &mut Rng) -> Option<Frame> {
    let (mut message, sound) = (frame.decode().unwrap(), call.idl.read_reply(call.method, frame));
    let (id, value) = message.fields.first_mut().filter(|_| frame.header().kind == MessageKind::Reply)?;
    match (mutation, &sound, value) {
        (SwapException, Reply::Exception(..), _) => {
            *id = rng.choice(Vec::from_iter(call.method.throws().filter(|field| field.id != *id)))?.id
        }
        // Iceberg reads this message, so rewording it is not harmless.
        (Reword, Reply::Exception(..), value) if !sound.message()?.contains("has been modified") => {
            *value = Value::Struct(vec![(1, Value::text("Put another way"))]);
        }
        (AddUnknownField, _, Value::Struct(fields)) => fields.push((999, Value::text("new"))),
        (AddOthersObjects, Reply::Success(_), Value::List(_, names)) if LIST_EVERYONES.contains(&call.method.name) => {
            names.insert(0, Value::text("analytics"));
        }
        (_, Reply::Success(_), value) => {
            let mut places = 0;
            find(&mut value.clone(), &mut |value| {
                (places += usize::from(mutate(mutation, &mut value.clone(), rng)), false).1
            });
            let mut chosen = rng.choice(0..places)?;
            find(value, &mut |value| {
                let applies = mutate(mutation, &mut value.clone(), rng);
                let is_chosen = applies && chosen == 0;
                chosen -= usize::from(applies && !is_chosen);
                is_chosen && mutate(mutation, value, rng)
            });
        }
        _ => return None,
    }
    let damaged = message.encode(Protocol::Binary);
    (HARMLESS.contains(&mutation) || as_read(call, &damaged) != as_read(call, frame)).then_some(damaged)
}

/// Whether a mutation can apply to a step, going by its golden.
pub fn suits(mutation: Mutation, call: &Call, reply: &Reply) -> bool {
    match (mutation, reply) {
        (IgnoreWrite, Reply::Success(None | Some(Data::Bool(true)))) => {
            call.rule().class != Class::Read && keeps_state(call)
        }
        (SwapException | Reword, reply) => matches!(reply, Reply::Exception(..)),
        (AddOthersObjects, _) => LIST_EVERYONES.contains(&call.method.name),
        (SwapElements, _) if IN_NO_PROMISED_ORDER.iter().any(|part| call.method.name.contains(part)) => false,
        (SwapElements, _) if BY_SPEC.contains(&call.method.name) => false,
        (SwapElements, Reply::Success(Some(value))) => value.any(&mut |value| value.items().len() > 1),
        (IgnoreWrite, _) => false,
        (_, reply) => reply.value().is_some(),
    }
}

/// Heartbeats, cache flushes, compaction metrics and oneway calls change nothing that any call could read.
fn keeps_state(call: &Call) -> bool {
    !call.method.oneway
        && !["heartbeat", "flushCache", "remove_compaction_metrics"]
            .iter()
            .any(|name| call.method.name.starts_with(name))
}

/// Replays `case` with one step's reply damaged. Gives the verdict and what was done, if the mutation applied.
async fn trial(
    case: &Arc<Case>,
    index: usize,
    mutation: Mutation,
    seed: u64,
    terms: &Terms,
) -> Option<(Verdict, String)> {
    let (step, answer) = (&case.scenario.steps[index], case.golden.as_ref()?.answers[index].clone()?);
    if is_waived(case, index) {
        return None;
    }
    let (answered, done) = (Arc::new(AtomicUsize::new(0)), Arc::new(Mutex::new(None)));
    let (call, seen, note) = (step.call.clone(), answered.clone(), done.clone());
    let middle = Middle::new(move |passing: &mut Passing<'_>| {
        let is_step = seen.load(Ordering::SeqCst) == index
            && passing.is(call.method.name)
            && passing.call.header().seq == call.seq;
        if !is_step {
            return passing.forward();
        }
        if mutation == IgnoreWrite {
            *note.lock().unwrap() = Some(String::new());
            return passing.answer(&answer.reply);
        }
        pass_damaged(passing, mutation, &call, &answer.reply, seed, &note)
    });
    let verdict =
        verdict_on(&middle, None, case, Vec::new(), move |number| answered.store(number, Ordering::SeqCst), terms)
            .await;
    let change = done.lock().unwrap().take()?;
    Some((verdict, format!("{mutation:?} {} {}#{} {change}", step.call.method.name, case.scenario.id, index + 1)))
}

/// Like [`trial`], for the answer to the read of another client at `position` in the scenario's visit.
async fn trial_of_visit(
    case: &Arc<Case>,
    position: usize,
    mutation: Mutation,
    seed: u64,
    terms: &Terms,
) -> Option<(Verdict, String)> {
    let visit = Visit::of(&case.scenario)?;
    let visiting = &visit.reads[position];
    let (call, expected) = (visiting.step.call.clone(), case.golden.as_ref()?.reply_to(visiting)?.clone());
    let readers: Vec<_> = Client::all_known().collect();
    if !expected.is_success() || !suits(mutation, &call, &expected) {
        return None;
    }
    let alike = visit.reads[..position].iter().filter(|read| read.read.method == call.method.name).count();
    let (countdown, done) = (Arc::new(Mutex::new(None)), Arc::new(Mutex::new(None)));
    let (left, note) = (countdown.clone(), done.clone());
    let middle = Middle::new(move |passing: &mut Passing<'_>| {
        let mut left = left.lock().unwrap();
        if passing.is(call.method.name)
            && let Some(count) = left.take()
        {
            *left = usize::checked_sub(count, 1);
            if count == 0 {
                return pass_damaged(passing, mutation, &call, &expected, seed, &note);
            }
        }
        passing.forward()
    });
    let answered = move |number| *countdown.lock().unwrap() = (number == visit.after + 1).then_some(alike);
    // A golden judges the values only for readers of the writer's generation.
    let writer = case.scenario.client;
    let is_alike = |reader: &Client| *reader != writer && reader.is_of_hive_4() == writer.is_of_hive_4();
    let baseline = (!visiting.readers(&readers).iter().any(is_alike)).then(Middle::honest);
    let verdict = verdict_on(&middle, baseline.as_ref(), case, readers.clone(), answered, terms).await;
    let change = done.lock().unwrap().take()?;
    Some((verdict, format!("{mutation:?} {:?} after {} {change}", visiting.key(), case.scenario.id)))
}

/// Writes the change to `note`, if a client could see it.
fn pass_damaged(
    passing: &mut Passing<'_>,
    mutation: Mutation,
    call: &Call,
    golden: &Reply,
    seed: u64,
    note: &Mutex<Option<String>>,
) -> Option<()> {
    let sound = passing.ask()?;
    let damaged = damage(mutation, call, &sound, &mut Rng::with_seed(seed));
    let change = damaged.as_ref().map(|damaged| first_change(call, &sound, damaged));
    // The reference also sets fields that the golden's release lacks, and no client can need those.
    let is_in_golden = |change: &String| {
        let path = change.split_once('=').map_or("", |(path, _)| path);
        path.is_empty()
            || HARMLESS.contains(&mutation)
            || leaves(golden).iter().any(|leaf| leaf.starts_with(&format!("{path}=")))
    };
    *note.lock().unwrap() = change.filter(is_in_golden);
    passing.client.send(damaged.unwrap_or(sound).bytes())
}

/// Where the reference is waived, it is not a passing target.
pub fn is_waived(case: &Case, index: usize) -> bool {
    let method = case.scenario.steps[index].call.method.name;
    WaiverFile::of_reference().waivers.iter().any(|waiver| waiver.could_match(&case.scenario.id, Some(method)))
}

/// `answered` is told the number of each step as it ends.
pub async fn verdict_on(
    middle: &Middle,
    baseline: Option<&Middle>,
    case: &Arc<Case>,
    readers: Vec<Client>,
    answered: impl Fn(usize) + Send + Sync + 'static,
    terms: &Terms,
) -> Verdict {
    let observer = move |event: Event<'_>| {
        if let Event::Answered { server: "damaged", scenario, number, .. } = event
            && Cause::named(&scenario.file).is_none()
        {
            answered(number);
        }
    };
    let target = Destination::new("damaged", middle.address.into(), true);
    let options = Options { observer: Arc::new(observer), readers, ..Options::default() };
    let baseline = baseline.map(|sound| Destination::new("sound", sound.address.into(), true));
    let standard = baseline.as_ref().map_or(Standard::Goldens, Standard::Baseline);
    let run = gate::run(std::slice::from_ref(case), &target, standard, &options, terms).await;
    decide(&[run], None, Vec::new(), terms).verdict
}

pub fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

pub fn shipped_cases() -> Vec<Arc<Case>> {
    let corpus = Corpus::load(&Folder::shipped_scenarios(), &Selection::default(), None).unwrap();
    let case =
        |scenario| Arc::new(Case { golden: Some(Golden::load(&Golden::shipped(), &scenario).unwrap()), scenario });
    corpus.selected.into_iter().map(case).collect()
}

pub fn assert_99_in_100_fail(outcomes: &[(Verdict, String)]) {
    let survivors: Vec<_> = outcomes
        .iter()
        .filter(|(verdict, _)| *verdict != Verdict::Incompatible)
        .map(|outcome| outcome.1.as_str())
        .collect();
    println!("{} of {} survived:\n{}", survivors.len(), outcomes.len(), survivors.join("\n"));
    assert!(survivors.len() * 100 <= outcomes.len());
}

fn leaves(reply: &Reply) -> Vec<String> {
    let mut found = Vec::new();
    reply.value().inspect(|value| {
        value.walk(&hms_compat::protocol::idl::Path::Root, &mut |path, leaf| found.push(format!("{path}={leaf:?}")))
    });
    found
}

pub fn first_change(call: &Call, sound: &Frame, damaged: &Frame) -> String {
    let [before, after] = [sound, damaged].map(|frame| leaves(&call.idl.read_reply(call.method, frame)));
    before
        .iter()
        .enumerate()
        .find(|(at, leaf)| after.get(*at) != Some(leaf))
        .map(|found| found.1.clone())
        .unwrap_or_default()
}

/// The verdict of each trial, with the mutations in turn, on steps of the shipped corpus picked at random.
async fn trials(mutations: &[Mutation], count: usize, terms: &Terms) -> Vec<(Verdict, String)> {
    let cases = shipped_cases();
    let mut outcomes = Vec::new();
    for mutation in mutations.iter().copied() {
        let mut rng = Rng::with_seed(setting("MUTATION_SEED", 1) as u64 * 100 + mutation as u64);
        let steps = cases.iter().flat_map(|case| (1..case.scenario.steps.len()).map(move |index| (case, index)));
        let mut steps: Vec<_> = steps
            .filter(|(case, index)| {
                let (step, answer) = (&case.scenario.steps[*index], &case.golden.as_ref().unwrap().answers[*index]);
                answer.as_ref().is_some_and(|answer| {
                    step.expect.is_none() && !answer.by_fallback && suits(mutation, &step.call, &answer.reply)
                })
            })
            .collect();
        rng.shuffle(&mut steps);
        let (start, share) = (outcomes.len(), setting("MUTATIONS", count) / mutations.len());
        for &(case, index) in &steps {
            if outcomes.len() >= start + share {
                break;
            }
            let mut outcome = trial(case, index, mutation, rng.u64(..), terms).await;
            // A server that ignores a method does so in all of the client's suite, and this one call may
            // have been a repeat, or the last thing that an engine did.
            let alike = |(other, at): &&(&Arc<Case>, usize)| {
                mutation == IgnoreWrite
                    && other.scenario.client == case.scenario.client
                    && other.scenario.steps[*at].call.method.name == case.scenario.steps[index].call.method.name
            };
            for (other, at) in steps.iter().filter(alike) {
                if outcome.as_ref().is_some_and(|outcome| outcome.0 == Verdict::Compatible) {
                    outcome = trial(other, *at, mutation, 0, terms).await.or(outcome);
                }
            }
            outcomes.extend(outcome);
        }
        assert!(outcomes.len() > start, "{mutation:?} never applied");
    }
    outcomes
}

/// With the reference's own waivers, and if asked with one for each known cause.
pub fn terms(waive_every_cause: bool) -> Terms {
    let mut granted = WaiverFile::of_reference().waivers;
    if waive_every_cause {
        let lines: String =
            Cause::all().iter().map(|cause| format!("- {{cause: {}, reason: known}}\n", cause.id)).collect();
        granted.extend(WaiverFile::parse("all", &format!("waivers:\n{lines}")).unwrap().waivers);
    }
    Terms { granted, ..Terms::at(std::time::SystemTime::now()) }
}

/// Waivers only ever let more through, so what holds with every cause waived holds without.
#[tokio::test]
async fn at_least_99_in_100_changes_that_a_client_could_see_fail_the_gate_with_every_cause_waived() {
    assert_99_in_100_fail(&trials(&HARMFUL, 400, &terms(true)).await);
}

#[tokio::test]
async fn at_least_99_in_100_damaged_answers_to_other_clients_fail_the_gate_with_every_cause_waived() {
    let (cases, terms) = (shipped_cases(), terms(true));
    let mut rng = Rng::with_seed(setting("MUTATION_SEED", 1) as u64);
    let count = |case: &Case| Visit::of(&case.scenario).map_or(0, |visit| visit.reads.len());
    let mut reads: Vec<_> =
        cases.iter().flat_map(|case| (0..count(case)).map(move |position| (case, position))).collect();
    // Each trial plays its scenario twice.
    reads.retain(|(case, _)| case.scenario.steps.len() <= 30);
    rng.shuffle(&mut reads);
    let mut outcomes = Vec::new();
    for ((case, position), mutation) in reads.into_iter().zip(HARMFUL.into_iter().cycle()) {
        if outcomes.len() < setting("MUTATIONS", 200) {
            outcomes.extend(trial_of_visit(case, position, mutation, rng.u64(..), &terms).await);
        }
    }
    assert!(outcomes.len() >= 100);
    assert_99_in_100_fail(&outcomes);
}

#[tokio::test]
async fn no_harmless_change_fails_the_gate() {
    let outcomes = trials(&HARMLESS, 120, &terms(false)).await;
    let alarms: Vec<_> = outcomes.iter().filter(|(verdict, _)| *verdict != Verdict::Compatible).collect();
    println!("{} of {} failed the gate", alarms.len(), outcomes.len());
    assert!(alarms.is_empty(), "{alarms:#?}");
}
