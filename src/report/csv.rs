//! A list for a spreadsheet. The rows that need an object's owner come first.

use super::catalog::Row;
use super::changes::WordedChange;
use super::decision::{Decision, Task};
use super::groups::distinct;
use super::{Group, Outcome, plain, remedy};
use crate::causes::Cause;
use crate::check::verdict::{Changes, NamedObject, ObjectChange};

const HEADS: [&str; 16] = [
    "object", "database", "owner", "status", "effect", "cause", "problem", "clients", "detail", "expected", "actual",
    "finding", "remedy", "who_acts", "date", "servers",
];

/// In the order of the list.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Actor {
    Owner,
    #[default]
    You,
    Plan,
    Nobody,
}

#[derive(Default)]
struct Line<'a> {
    object: Option<&'a NamedObject>,
    status: &'a str,
    effect: &'a str,
    cause: String,
    problem: String,
    clients: String,
    /// The detail, the expected value and the actual one.
    values: [String; 3],
    finding: &'a str,
    remedy: String,
    actor: Actor,
}

pub fn render(outcome: &Outcome) -> String {
    let mut lines = match &outcome.changes {
        Some(changes) => changes.list.iter().map(|change| of_change(change, changes)).collect(),
        None => of_findings(outcome),
    };
    for unchecked in outcome.catalog.iter().flat_map(|catalog| &catalog.unchecked) {
        let (status, actor) =
            if unchecked.waiver.is_some() { ("waived", Actor::Nobody) } else { ("unchecked", Actor::You) };
        let problem = unchecked.why.to_string();
        lines.push(Line { object: Some(&unchecked.object), status, problem, actor, ..Line::default() });
    }
    lines.sort_by_key(|line| line.actor);
    // A list that was cut short must not pass for the whole.
    lines.extend(outcome.error().map(|problem| Line { status: "no verdict", problem, ..Line::default() }));

    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    let mut write =
        |cells: [&str; HEADS.len()]| writer.write_record(cells.map(cell)).expect("writing to memory cannot fail");
    write(HEADS);
    let (date, servers) = (outcome.date(), outcome.servers());
    for Line { object, status, effect, cause, problem, clients, values, finding, remedy, actor } in &lines {
        let [name, database, owner] =
            object.map(|it| [&*it.name, &it.database, it.owner.as_deref().unwrap_or_default()]).unwrap_or_default();
        let [detail, expected, actual] = values;
        let actor = match actor {
            Actor::Owner => "owner",
            Actor::You => "you",
            Actor::Plan => "plan",
            Actor::Nobody => "nobody",
        };
        #[rustfmt::skip]
        write([
            name, database, owner, status, effect, cause, problem, clients, detail, expected, actual, finding, remedy,
            actor, &date, &servers,
        ]);
    }
    let mut text =
        String::from_utf8(writer.into_inner().expect("writing to memory cannot fail")).expect("cells are text");
    // Without the mark, Excel reads the file in the system's code page.
    if !text.is_ascii() {
        text.insert(0, '\u{feff}');
    }
    text
}

/// An object's differences that have no cause share one line. After a rollback, so does all that it needs.
fn of_findings(outcome: &Outcome) -> Vec<Line<'_>> {
    let (groups, decision) = (outcome.groups(), Decision::of(outcome));
    let is_merged = |row: &Row<'_>| decision.needs_owner(row) && (row.cause.is_none() || outcome.is_rollback());
    let mut lines = Vec::new();
    for mut task in decision.tasks(&groups) {
        task.rows.retain(is_merged);
        lines.extend((!task.rows.is_empty()).then(|| of_task(&task, outcome.is_rollback())));
    }
    for group in groups.iter().filter(|group| group.is_open() || group.waived) {
        let rows = if decision.is_no_loss(group.cause.map(|cause| &*cause.id)) { Vec::new() } else { group.rows() };
        if rows.is_empty() {
            lines.push(of_group(group, &group.clients(), &decision));
        }
        for row in rows.iter().filter(|row| !is_merged(row)) {
            let line = of_group(group, &row.clients, &decision);
            let actor = if line.actor == Actor::You { Actor::Owner } else { line.actor };
            lines.push(Line { object: Some(row.object), values: values(row), finding: row.finding, actor, ..line });
        }
    }
    lines
}

fn of_group<'a>(group: &Group<'a>, clients: &[&str], decision: &Decision<'_>) -> Line<'a> {
    let cause = group.cause.map(|cause| cause.id.as_str());
    let first = &group.symptoms[0];
    let example = first.example();
    let (actor, remedy) = match decision.steps_for(cause) {
        _ if group.waived || decision.is_no_loss(cause) => (Actor::Nobody, String::new()),
        Some(steps) if !decision.leaves(cause, clients) => (Actor::Plan, steps),
        _ => (Actor::You, remedy::advice(group.cause, first.finding().kind, clients).into()),
    };
    Line {
        object: None,
        status: group.label(),
        effect: group.effect.name(),
        cause: cause.unwrap_or_default().into(),
        problem: group.title(),
        clients: clients.join(" "),
        values: [
            example.operation.clone().unwrap_or_default(),
            example.expected.to_string(),
            example.actual.to_string(),
        ],
        finding: &first.finding().id,
        remedy,
        actor,
    }
}

/// With the values of the worst difference.
fn of_task<'a>(task: &Task<'a>, is_rollback: bool) -> Line<'a> {
    let worst = &task.rows[0];
    let clients = distinct(task.rows.iter().flat_map(|row| row.clients.iter().copied()));
    let advice = remedy::advice(worst.cause.and_then(Cause::named), worst.first_finding.kind, &clients);
    Line {
        object: Some(task.object),
        status: task.rows.iter().map(|row| row.severity).max().unwrap_or(worst.severity).name(),
        effect: worst.effect.name(),
        cause: distinct(task.rows.iter().filter_map(|row| row.cause)).join(" "),
        problem: task.matters(),
        values: values(worst),
        finding: worst.finding,
        remedy: if is_rollback { remedy::REDO } else { advice }.into(),
        clients: clients.join(" "),
        actor: Actor::Owner,
    }
}

fn values(row: &Row<'_>) -> [String; 3] {
    [row.example.detail.clone().unwrap_or_default(), row.example.expected.clone(), row.example.actual.clone()]
}

/// The new value is the expected one.
fn of_change<'a>(change: &'a ObjectChange, all: &Changes) -> Line<'a> {
    let WordedChange { object, status, causes, note, .. } = change.worded(all);
    let [before, after] = change.edit.shown();
    let (effect, title) = change.causes.first().map(|cause| (cause.effect.name(), &*cause.title)).unwrap_or_default();
    Line {
        object: Some(object),
        status,
        effect,
        cause: causes.join(" "),
        problem: title.into(),
        values: [change.place(), after, before],
        remedy: note.unwrap_or_default(),
        actor: match status {
            "due" => Actor::Plan,
            "left" | "held-back" => Actor::You,
            _ => Actor::Nobody,
        },
        ..Line::default()
    }
}

/// A spreadsheet runs what starts like a formula, unless an apostrophe comes first.
fn cell(text: &str) -> String {
    let text = plain(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
