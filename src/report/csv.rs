//! A row for each object and finding, for a spreadsheet.

use super::changes::WordedChange;
use super::{Group, Outcome, plain};
use crate::check::verdict::{Changes, ObjectChange};

const HEADS: [&str; 13] = [
    "object", "database", "owner", "status", "effect", "cause", "problem", "clients", "detail", "expected", "actual",
    "finding", "remedy",
];

type Line = [String; HEADS.len()];

pub fn render(outcome: &Outcome) -> String {
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    let mut write =
        |line: Line| writer.write_record(line.map(|text| cell(&text))).expect("writing to memory cannot fail");
    write(HEADS.map(String::from));
    if let Some(changes) = &outcome.changes {
        changes.list.iter().for_each(|change| write(line_of_change(change, changes)));
    } else {
        for group in outcome.groups().iter().filter(|group| group.is_open() || group.waived) {
            lines_of(group, &mut write);
        }
    }
    for unchecked in outcome.catalog.iter().flat_map(|catalog| &catalog.unchecked) {
        let object = &unchecked.object;
        let status = if unchecked.waiver.is_some() { "waived" } else { "unchecked" };
        let owner = object.owner.as_deref().unwrap_or_default();
        write(problem_line([&object.name, &object.database, owner, status], &unchecked.why.to_string()));
    }
    // A list that was cut short must not pass for the whole.
    if let Some(error) = outcome.error() {
        write(problem_line(["", "", "", "no verdict"], &error));
    }
    let mut text =
        String::from_utf8(writer.into_inner().expect("writing to memory cannot fail")).expect("cells are text");
    // Without the mark, Excel reads the file in the system's code page.
    if !text.is_ascii() {
        text.insert(0, '\u{feff}');
    }
    text
}

/// A finding that names no object has one line.
fn lines_of(group: &Group<'_>, write: &mut impl FnMut(Line)) {
    let title = group.title();
    let remedy = group.remedies().first().copied().unwrap_or_default();
    let cause = group.cause.map(|cause| cause.id.as_str()).unwrap_or_default();
    let line =
        |[name, database, owner]: [&str; 3], clients: &[&str], [detail, expected, actual]: [&str; 3], id: &str| {
            let status = group.label();
            let effect = group.effect.name();
            let clients = &clients.join(" ");
            [name, database, owner, status, effect, cause, &title, clients, detail, expected, actual, id, remedy]
                .map(String::from)
        };
    let rows = group.rows();
    if rows.is_empty() {
        let first = &group.symptoms[0];
        let example = first.example();
        let values = [
            example.operation.as_deref().unwrap_or_default(),
            &example.expected.to_string(),
            &example.actual.to_string(),
        ];
        write(line([""; 3], &group.clients(), values, &first.finding().id));
    }
    for row in rows {
        let object = [&row.object.name, &row.object.database, row.object.owner.as_deref().unwrap_or_default()];
        let values = [row.example.detail.as_deref().unwrap_or_default(), &row.example.expected, &row.example.actual];
        write(line(object, &row.clients, values, row.finding));
    }
}

/// The new value is the expected one.
fn line_of_change(change: &ObjectChange, all: &Changes) -> Line {
    let WordedChange { object, status, causes, note, .. } = change.worded(all);
    let [before, after] = change.edit.shown();
    let (effect, title) = change.causes.first().map(|cause| (cause.effect.name(), &*cause.title)).unwrap_or_default();
    let owner = object.owner.as_deref().unwrap_or_default();
    let (causes, place, note) = (causes.join(" "), change.place(), note.unwrap_or_default());
    [&object.name, &object.database, owner, status, effect, &causes, title, "", &place, &after, &before, "", &note]
        .map(String::from)
}

fn problem_line([name, database, owner, status]: [&str; 4], problem: &str) -> Line {
    [name, database, owner, status, "", "", problem, "", "", "", "", "", ""].map(String::from)
}

/// A spreadsheet runs what starts like a formula, unless an apostrophe comes first.
fn cell(text: &str) -> String {
    let text = plain(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
