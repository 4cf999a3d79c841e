//! The plan in words, as blocks that each format lays out in its own way.

use serde::Serialize;

use super::catalog::Table;
use super::groups::distinct;
use super::{Outcome, count, some};
use crate::causes::{Action, Cause, Cure};
use crate::check::scenario::Client;
use crate::check::verdict::SiteEdit;
use crate::check::verdict::plan::{Matter, Need, PlanStep, Route};
use crate::protocol::idl::Name;
use crate::text::shell_word;

/// Of the causes in one list, unless the report is verbose.
pub const MOST_SHOWN: usize = 8;
/// Stands for the server that a forecast has not met. A shell refuses the line while it is unset.
const NEW_SERVER: &str = "\"${NEW_METASTORE:?}\"";

pub enum Block {
    Heading(String),
    /// With its number or bullet.
    Item(String, String),
    Text(String),
    /// To paste as it is.
    Code(Vec<String>),
    Table(Table),
}

/// As the JSON report has it.
#[derive(Serialize)]
pub struct WordedRoute {
    pub steps: Vec<WordedStep>,
    pub remaining: Vec<Remainder>,
}

#[derive(Serialize)]
pub struct WordedStep {
    action: &'static str,
    place: &'static str,
    /// Only in a forecast, and not for a setting, which the new server has from its start.
    when: Option<Stage>,
    text: &'static str,
    pub causes: Vec<&'static str>,
    clients: Vec<Name>,
    file: Option<&'static str>,
    /// The settings as that file has them, or else a command.
    lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Before,
    After,
}

#[derive(Serialize)]
pub struct Remainder {
    pub cause: Option<&'static str>,
    /// The id of a finding that has no cause.
    finding: Option<String>,
    clients: Vec<Name>,
    advice: Option<&'static str>,
    /// A command that mends it at a price.
    lines: Vec<String>,
}

impl WordedRoute {
    pub fn of(route: &Route, outcome: &Outcome) -> Self {
        let mut remaining = Vec::new();
        for (position, need) in route.remaining.iter().enumerate() {
            if route.remaining[..position].iter().all(|earlier| earlier.matter != need.matter) {
                remaining.push(Remainder::of(need, &route.remaining, outcome));
            }
        }
        let is_engine = |name: &Name| Client::known(name).is_none_or(|client| client.is_engine());
        remaining.sort_by_key(|remainder| !remainder.clients.iter().any(is_engine));
        Self { steps: route.steps.iter().flat_map(|step| WordedStep::all_of(step, outcome)).collect(), remaining }
    }

    /// What `earlier` says is not said again.
    pub fn step_blocks(&self, most: usize, earlier: Option<&Self>) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let when = match step.when {
                Some(Stage::Before) => "Before the upgrade: ",
                Some(Stage::After) => "After the upgrade: ",
                None => "",
            };
            let file = step.file.map(|file| format!(" In {file}:")).unwrap_or_default();
            let id = if step.place == "clients" { format!(" (--taken {})", step.action) } else { String::new() };
            let mut said = earlier.into_iter().flat_map(|route| &route.steps);
            let text = match said.position(|said| (said.action, said.when) == (step.action, step.when)) {
                Some(position) => format!("{when}As step {} of the plan.{file}", position + 1),
                None => format!("{when}{} This is for {}{id}.{file}", step.text, some(&step.causes, most)),
            };
            blocks.extend([Block::Item(format!("{}.", index + 1), text), Block::Code(step.lines.clone())]);
        }
        if self.steps.iter().flat_map(|step| &step.lines).any(|line| line.contains(NEW_SERVER)) {
            blocks.push(Block::Text("Set NEW_METASTORE to the host:port of the upgraded server.".into()));
        }
        blocks
    }

    pub fn remainder_blocks(&self, most: usize, earlier: Option<&Self>) -> Vec<Block> {
        let mut blocks = Vec::new();
        let (known, unexplained): (Vec<_>, Vec<_>) = self.remaining.iter().partition(|one| one.cause.is_some());
        for remainder in known.iter().take(most) {
            let Remainder { cause, clients, advice, lines, .. } = remainder;
            let is_said = earlier.into_iter().flat_map(|route| &route.remaining).any(|said| said.cause == *cause);
            let (cause, advice) = (cause.unwrap_or_default(), advice.filter(|_| !is_said).unwrap_or_default());
            blocks.push(Block::Item("-".into(), format!("{cause}, for {}. {advice}", some(clients, 4))));
            blocks.extend((!lines.is_empty() && !is_said).then(|| Block::Code(lines.clone())));
        }
        if known.len() > most {
            let more = count(known.len() - most, "more cause");
            blocks.push(Block::Item("-".into(), format!("{more}, which --verbose lists.")));
        }
        if !unexplained.is_empty() {
            let ids: Vec<_> = unexplained.iter().filter_map(|one| one.finding.as_deref()).collect();
            let findings = count(ids.len(), "finding");
            blocks.push(Block::Item("-".into(), format!("{findings} with no known cause: {}.", some(&ids, 3))));
        }
        blocks
    }
}

impl WordedStep {
    /// In a forecast, the changes to the catalog fall into two steps.
    fn all_of(step: &PlanStep, outcome: &Outcome) -> Vec<Self> {
        let action = step.action;
        let worded = |when: Option<Stage>| {
            let needs: Vec<_> = step.mends.iter().filter(|need| stage(action.cure, need, outcome) == when).collect();
            let causes = distinct(needs.iter().filter_map(|need| need.cause()).map(|cause| cause.id.as_str()));
            (!needs.is_empty()).then(|| Self {
                action: &action.id,
                place: match action.cure {
                    Cure::Setting | Cure::Bridge => "server",
                    Cure::Catalog => "tables",
                    Cure::Clients => "clients",
                },
                when,
                text: &action.text,
                clients: distinct(needs.iter().map(|need| need.client)),
                file: action.file.as_deref(),
                lines: lines_to_paste(action, when, &causes, outcome),
                causes,
            })
        };
        [None, Some(Stage::Before), Some(Stage::After)].into_iter().filter_map(worded).collect()
    }
}

fn stage(cure: Cure, need: &Need, outcome: &Outcome) -> Option<Stage> {
    let can_be_early = need.cause().and_then(|cause| cause.change.as_ref()).is_some_and(|change| !change.only_after);
    match cure {
        _ if !outcome.is_forecast() => None,
        Cure::Setting => None,
        Cure::Catalog if can_be_early => Some(Stage::Before),
        _ => Some(Stage::After),
    }
}

fn lines_to_paste(action: &Action, when: Option<Stage>, causes: &[&str], outcome: &Outcome) -> Vec<String> {
    let line = |(name, value): (&String, &String)| match action.file.as_deref() {
        Some("hive-site.xml") => property(name, value),
        Some("spark-defaults.conf") => format!("{name} {value}"),
        _ => format!("{name}={value}"),
    };
    // Before the upgrade it should also catch what is made later. Afterwards it cannot tell what an earlier one left.
    let only = (when != Some(Stage::Before)).then(|| causes.join(","));
    let to_run = action.command.as_ref().map(|_| command(action, when, only.as_deref(), outcome));
    to_run.into_iter().chain(action.settings.iter().map(line)).chain(site_edits(causes, outcome)).collect()
}

fn property(name: &str, value: &str) -> String {
    format!("<property><name>{name}</name><value>{value}</value></property>")
}

/// A line for each setting that has one of `causes`.
fn site_edits(causes: &[&str], outcome: &Outcome) -> Vec<String> {
    let mut lines = Vec::new();
    for finding in outcome.findings.iter().filter(|finding| !finding.waived) {
        let is_due = finding.cause.is_some_and(|cause| causes.contains(&cause.id.as_str()));
        for affected in finding.affected().iter().take_while(|affected| is_due && affected.object.is_setting()) {
            let name = &affected.object.name;
            let line = affected.example.edit.as_ref().map(|edit| match edit {
                SiteEdit::Set(value) => property(name, value),
                SiteEdit::ByHand(what) => format!("<!-- {name}: {what} -->"),
            });
            lines.extend(line.filter(|line| !lines.contains(line)));
        }
    }
    lines
}

/// `only` has the causes that `compat fix` is to mend.
fn command(action: &Action, when: Option<Stage>, only: Option<&str>, outcome: &Outcome) -> String {
    let target = if when == Some(Stage::After) { NEW_SERVER.into() } else { shell_word(&outcome.targets.join(",")) };
    let command = action.command.as_deref().unwrap_or_default().replace("${target}", &target);
    let stated = outcome.stated_release.filter(|_| when != Some(Stage::After));
    let command = stated.iter().fold(command, |command, release| format!("{command} --target-release {release}"));
    if action.cure != Cure::Catalog {
        return command;
    }
    let mut words = outcome.fix_arguments.clone();
    let upgrade_to = outcome.catalog.as_ref().and_then(|catalog| catalog.purpose.upgrade_to);
    let upgrade_to = upgrade_to.filter(|_| when == Some(Stage::Before)).map(|upgrade| upgrade.release);
    let journal = if upgrade_to.is_some() { "fix-before.jsonl" } else { "fix-after.jsonl" };
    let options = [("--upgrade-to", upgrade_to), ("--cause", only)];
    words.extend(options.into_iter().filter_map(|(name, value)| Some([name, value?])).flatten().map(String::from));
    words.extend(chosen_clients(outcome).into_iter().flat_map(|names| ["--client".into(), names]));
    words.extend(["--apply", "--journal", journal].map(String::from));
    words.iter().fold(command, |line, word| format!("{line} {}", shell_word(word)))
}

/// `None` where `compat fix` would do the same without them.
fn chosen_clients(outcome: &Outcome) -> Option<String> {
    let is_chosen = |client: &Client| outcome.clients.iter().any(|summary| summary.client == *client);
    let is_harmed =
        |client: &Client| Cause::all().iter().flat_map(|cause| &cause.change).any(|it| it.harms(client.name));
    let names: Vec<_> = Client::all_known().filter(is_chosen).map(|client| client.name).collect();
    let is_default = Client::all_known().all(|client| is_chosen(&client) != is_harmed(&client));
    (!is_default && !names.is_empty()).then(|| names.join(","))
}

impl Remainder {
    fn of(need: &Need, all: &[Need], outcome: &Outcome) -> Self {
        let clients = distinct(all.iter().filter(|other| other.matter == need.matter).map(|other| other.client));
        match &need.matter {
            Matter::Known(cause) => {
                let has_price = need.is_stored && cause.change.as_ref().is_some_and(|change| change.gives_up.is_some());
                let fix = Action::all().iter().find(|action| has_price && action.cure == Cure::Catalog);
                let line = |fix| command(fix, stage(Cure::Catalog, need, outcome), Some(&cause.id), outcome);
                let (advice, lines) = (cause.advice_for(&clients), Vec::from_iter(fix.map(line)));
                Self { cause: Some(&cause.id), finding: None, advice, clients, lines }
            }
            Matter::Unexplained(id) => {
                Self { cause: None, finding: Some(id.clone()), advice: None, clients, lines: Vec::new() }
            }
        }
    }
}
