//! One page that needs no other file, and that reads in full without its script.

mod markup;
mod matrix;
mod objects;

use super::alternatives::Alternatives;
use super::decision::Decision;
use super::groups::distinct;
use super::plan::Block;
use super::words::{HIVE_CLIENTS_ONLY, effect_in_words};
use super::{Group, Outcome, Symptom, count, cut, some};
use markup::{each, escape};

/// Nothing is ever fetched, whatever text the page holds.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const LONGEST_VALUE: usize = 4000;
const SYMPTOMS_OPEN: usize = 2;

pub fn render(outcome: &Outcome) -> String {
    // The findings of compat fix only repeat its changes.
    let groups = if outcome.changes.is_some() { Vec::new() } else { outcome.groups() };
    let decision = Decision::of(outcome);
    let [plan, left] = decision.blocks(&groups, true);
    let has_findings = !groups.is_empty();
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>compat: {headline}</title>
<style>
{style}</style>
</head>
<body{body}>
<header>
<h1 class="{verdict}">{headline}</h1>
{summary}<p>{subject}</p>
{settings}</header>
{grave}<div id="decision">
{plan}{left}</div>
{notices}{changes}<div class="clients">
{clients}</div>
{filters}<main>
<aside>
{matrix}{latency}</aside>
<div id="findings">
{findings}<p id="none"{none}>No finding to show.</p>
{unchecked}{alternatives}</div>
</main>
<script>
{script}</script>
</body>
</html>
"#,
        headline = outcome.headline(),
        verdict = outcome.verdict.name(),
        subject = escape(&outcome.subject()),
        settings = outcome.setting_lines().map(|setting| format!("<p>{}</p>\n", escape(&setting))).collect::<String>(),
        summary = each(decision.summary(&groups), |text| format!("<p id=\"summary\">{}</p>\n", escape(&text))),
        grave = each(outcome.error().into_iter().chain(outcome.waiver_problems()), |text| notice("break", &text)),
        notices = notices(outcome, &groups),
        body = if outcome.changes.is_some() { " class=\"changes\"" } else { "" },
        changes = objects::changes(outcome),
        clients = clients(outcome, &groups),
        filters = filters(outcome, &groups),
        matrix = if outcome.catalog.is_some() { objects::counts(outcome, &groups) } else { matrix::render(outcome) },
        latency = each(outcome.latency_table(true), |table| objects::html(&table)),
        findings = groups.iter().map(|group| article(outcome, group, &decision)).collect::<String>(),
        unchecked = objects::unchecked(outcome),
        plan = card("plan", &plan),
        left = card("left", &left),
        alternatives = card("alternatives", &Alternatives::of(outcome).blocks(&decision.route, true)),
        none = if has_findings { " hidden" } else { "" },
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}

fn notice(class: &str, text: &str) -> String {
    format!("<p class=\"notice {class}\">{}</p>\n", text.lines().map(escape).collect::<Vec<_>>().join("\n"))
}

fn notices(outcome: &Outcome, groups: &[Group<'_>]) -> String {
    each(outcome.warning_lines(), |text| notice("drift", &text))
        + &each(outcome.omissions(), |text| notice("note", &text))
        + &each(groups.iter().find(|group| outcome.folds(group)), |_| notice("note", HIVE_CLIENTS_ONLY))
}

fn clients(outcome: &Outcome, groups: &[Group<'_>]) -> String {
    each(&outcome.clients, |client| {
        let name = escape(client.client.name);
        let verdict = client.verdict.name();
        let causes = client.causes(groups);
        format!(
            "<button class=\"{verdict}\" data-client=\"{name}\"><b>{name}</b> <em>{verdict}</em> \
             <span>{}</span> <small>{}</small></button>\n",
            if causes.is_empty() { "no finding" } else { &causes },
            client.extent(outcome)
        )
    })
}

fn filters(outcome: &Outcome, groups: &[Group<'_>]) -> String {
    let clients = each(&outcome.clients, |client| format!("<option>{}</option>", escape(client.client.name)));
    let search = if outcome.catalog.is_some() { "Search by table or owner" } else { "Search the findings" };
    let labels = each(["break", "drift", "waived", "note"], |label| {
        let number = groups.iter().filter(|group| group.label() == label).count();
        let checked = if label == "note" { "" } else { " checked" };
        format!("<label><input type=\"checkbox\" name=\"{label}\"{checked}> {label} <small>{number}</small></label>\n")
    });
    format!(
        r#"<form hidden>
<input type="search" name="words" placeholder="{search}" aria-label="{search}">
<select name="client" aria-label="Client"><option value="">All clients</option>{clients}</select>
<input type="hidden" name="call">
{labels}<label><input type="checkbox" name="passing"> methods that pass</label>
<button type="reset">Reset</button> <output name="shown"></output>
</form>
"#
    )
}

fn article(outcome: &Outcome, group: &Group<'_>, decision: &Decision<'_>) -> String {
    let mut reach = format!("{}: {}", group.clients().join(", "), group.reach());
    if group.targets().len() < outcome.targets.len() {
        reach += &format!("; only on {}", group.targets().join(", "));
    }
    let mut facts = group.qualifications();
    if group.is_open() {
        facts.insert(0, ("effect", effect_in_words(group.effect)));
    }
    let symptom = |one| symptom(one, outcome.is_forecast());
    let (first, rest) = group.symptoms.split_at(group.symptoms.len().min(SYMPTOMS_OPEN));
    let mut body = each(facts, |(label, text)| format!("<p><b>{label}</b> {}</p>\n", escape(&text)))
        + &each(group.cause, |cause| format!("<p>{}</p>\n", escape(&cause.explanation)))
        + &each(first, symptom);
    if !rest.is_empty() {
        let summary = count(rest.len(), "more symptom");
        body += &format!("<details><summary>{summary}</summary>\n{}</details>\n", each(rest, symptom));
    }
    body += &objects::of_group(group);
    body += &each(group.waiver_reasons(), |reason| format!("<p><b>Reason:</b> {}</p>\n", escape(&reason)));
    if group.is_open() {
        body += &format!(
            "<h3>Ways out</h3>\n<ul>\n{}<li>Live with it: add this under <code>waivers:</code> in compat.yaml, \
             and give the reason.<pre>{}</pre></li>\n</ul>\n",
            each(decision.pointer(group).as_deref().map_or_else(|| group.remedies(), |it| vec![it]), |remedy| format!(
                "<li>{}</li>\n",
                escape(remedy)
            )),
            each(group.waiver_lines(), |line| escape(&line) + "\n").trim_end(),
        );
    }
    format!(
        "<article data-label=\"{label}\">\n<h2><span class=\"tag {label}\">{label}</span> {}</h2>\n\
         <p class=\"reach\">{}</p>\n{body}</article>\n",
        escape(&group.title()),
        escape(&reach),
        label = group.label(),
    )
}

/// Expected beside actual, once for all the clients whose first example reads the same.
fn symptom(symptom: &Symptom<'_>, is_forecast: bool) -> String {
    let clients = distinct(symptom.seen.iter().map(|(finding, _)| finding.client.name));
    let mut rows = Vec::<(Vec<&str>, &super::Occurrence)>::new();
    for client in &clients {
        let Some((_, example)) = symptom.seen.iter().find(|(finding, _)| finding.client.name == *client) else {
            continue;
        };
        match rows
            .iter_mut()
            .find(|(_, other)| (&other.expected, &other.actual) == (&example.expected, &example.actual))
        {
            Some((clients, _)) => clients.push(client),
            None => rows.push((vec![client], example)),
        }
    }
    let rows = each(rows, |(clients, example)| {
        let names = escape(&clients.join(" "));
        if is_forecast {
            let outlook = escape(&example.actual.to_string());
            return format!(
                "<tbody data-clients=\"{names}\">\n<tr><td class=\"actual\">{outlook}</td></tr>\n</tbody>\n"
            );
        }
        let doing = example.operation.clone().unwrap_or(example.args_in_brief());
        format!(
            "<tbody data-clients=\"{names}\">\n<tr><td colspan=\"2\" class=\"during\" title=\"{}\">{}: \
             <code>{}</code></td></tr>\n<tr><td class=\"expected\">{}</td><td class=\"actual\">{}</td></tr>\n</tbody>\n",
            escape(&format!("{}:{} {}", example.file, example.line, example.args_in_brief())),
            escape(&some(&clients, 8)),
            escape(&cut(&doing, 300)),
            escape(&cut(&example.expected.to_string(), LONGEST_VALUE)),
            escape(&cut(&example.actual.to_string(), LONGEST_VALUE)),
        )
    });
    let signature = each(symptom.signature(), |signature| format!("<pre>{}</pre>\n", escape(&signature)));
    let heads = if is_forecast { "<th>Outlook</th>" } else { "<th>Expected</th><th>Actual</th>" };
    format!(
        "<section data-method=\"{}\">\n<h3>{}</h3>\n<table>\n<thead><tr>{heads}</tr></thead>\n\
         {rows}</table>\n{signature}</section>\n",
        escape(symptom.finding().method),
        escape(&symptom.place()),
    )
}

/// Nothing if there are no `blocks`.
fn card(id: &str, blocks: &[Block]) -> String {
    let html = each(blocks, |block| match block {
        Block::Heading(text) => format!("<h2>{}</h2>\n", escape(text)),
        Block::Item(mark, text) => format!("<p><b>{mark}</b> {}</p>\n", escape(text)),
        Block::Text(text) => format!("<p>{}</p>\n", escape(text)),
        Block::Code(lines) => format!("<pre>{}</pre>\n", each(lines, |line| escape(line) + "\n").trim_end()),
        Block::Table(table) => format!("<div class=\"tasks\">{}</div>\n", objects::html(table)),
    });
    if html.is_empty() { html } else { format!("<div id=\"{id}\" class=\"card\">\n{html}</div>\n") }
}
