//! The plan in words, as blocks that each format lays out in its own way.

use serde::Serialize;

use super::groups::distinct;
use super::{Outcome, count, remedy, some};
use crate::causes::{Action, Cause, Place};
use crate::check::scenario::Client;
use crate::check::verdict::plan::{EarlierRelease, Matter, Need, PlanStep, Route};
use crate::hive::legacy::adapter;
use crate::protocol::idl::Name;

/// Of the causes in one list, unless the report is verbose.
const MOST_SHOWN: usize = 8;

pub enum Block {
    Heading(String),
    /// With its number or bullet.
    Item(String, String),
    Text(String),
    /// To paste as it is.
    Code(Vec<String>),
}

/// The plan as the JSON report has it.
#[derive(Serialize)]
pub struct WordedPlan {
    #[serde(flatten)]
    route: WordedRoute,
    without_bridge: Option<WordedRoute>,
    earlier_releases: Vec<WordedRelease>,
    methods: Vec<WordedMethod>,
}

#[derive(Serialize)]
struct WordedRoute {
    steps: Vec<WordedStep>,
    remaining: Vec<Remainder>,
}

#[derive(Serialize)]
struct WordedStep {
    action: &'static str,
    place: Place,
    text: &'static str,
    causes: Vec<&'static str>,
    clients: Vec<Name>,
    file: Option<&'static str>,
    /// The settings as that file has them, or else a command.
    lines: Vec<String>,
}

#[derive(Serialize)]
struct Remainder {
    cause: Option<&'static str>,
    /// The id of a finding that has no cause.
    finding: Option<String>,
    clients: Vec<Name>,
    advice: Option<&'static str>,
}

#[derive(Serialize)]
struct WordedRelease {
    release: &'static str,
    avoids: Vec<&'static str>,
    brings: Vec<&'static str>,
}

#[derive(Serialize)]
struct WordedMethod {
    method: Name,
    signature: String,
    delegates_to: Option<Name>,
    how: String,
}

/// None if there is nothing to do.
pub fn blocks(outcome: &Outcome, verbose: bool) -> Vec<Block> {
    if outcome.plan.is_empty() { Vec::new() } else { WordedPlan::of(outcome).blocks(verbose) }
}

impl WordedPlan {
    pub fn of(outcome: &Outcome) -> Self {
        let plan = &outcome.plan;
        let target = outcome.targets.join(",");
        Self {
            route: WordedRoute::of(&plan.route, &target),
            without_bridge: plan.without_bridge.as_ref().map(|route| WordedRoute::of(route, &target)),
            earlier_releases: plan.earlier_releases.iter().map(WordedRelease::of).collect(),
            methods: plan.removed_methods.iter().map(|(method, client)| WordedMethod::of(method, *client)).collect(),
        }
    }

    fn blocks(&self, verbose: bool) -> Vec<Block> {
        let most = if verbose { usize::MAX } else { MOST_SHOWN };
        let mut blocks = self.route.blocks("Plan", most);
        if let Some(route) = &self.without_bridge {
            blocks.extend(route.blocks("Where the bridge does not fit, as it has no login of its own", most));
        }
        if !self.earlier_releases.is_empty() {
            blocks.push(Block::Heading("With an earlier release".into()));
            blocks.extend(self.earlier_releases.iter().map(|release| Block::Item("-".into(), release.sentence(most))));
        }
        if !self.methods.is_empty() {
            blocks.push(Block::Heading("In a fork of Hive, restore".into()));
        }
        for method in self.methods.iter().take(most) {
            blocks.push(Block::Item("-".into(), format!("{}: {}", method.method, method.how)));
            blocks.push(Block::Code(vec![method.signature.clone()]));
        }
        blocks
    }
}

impl WordedRoute {
    fn of(route: &Route, target: &str) -> Self {
        let mut remaining = Vec::new();
        for (position, need) in route.remaining.iter().enumerate() {
            if route.remaining[..position].iter().all(|earlier| earlier.matter != need.matter) {
                remaining.push(Remainder::of(&need.matter, &route.remaining));
            }
        }
        Self { steps: route.steps.iter().map(|step| WordedStep::of(step, target)).collect(), remaining }
    }

    fn blocks(&self, heading: &str, most: usize) -> Vec<Block> {
        let mut blocks = vec![Block::Heading(heading.into())];
        for (index, step) in self.steps.iter().enumerate() {
            let place = match step.place {
                Place::Server => "Server",
                Place::Clients => "Clients",
                Place::Tables => "Tables",
            };
            let file = step.file.map(|file| format!(" In {file}:")).unwrap_or_default();
            let text = format!("{place}: {} This is for {}.{file}", step.text, some(&step.causes, most));
            blocks.push(Block::Item(format!("{}.", index + 1), text));
            if !step.lines.is_empty() {
                blocks.push(Block::Code(step.lines.clone()));
            }
        }
        blocks.push(Block::Text(match (self.steps.is_empty(), self.remaining.is_empty()) {
            (true, _) => "No known step mends these:".into(),
            (false, true) => "Nothing that was found remains. Run compat again to confirm it.".into(),
            (false, false) => "Then run compat again. These remain:".into(),
        }));
        blocks.extend(self.remaining.iter().take(most).map(|remainder| Block::Item("-".into(), remainder.sentence())));
        if self.remaining.len() > most {
            blocks.push(Block::Text(format!("--verbose adds {}.", count(self.remaining.len() - most, "more line"))));
        }
        blocks
    }
}

impl WordedStep {
    fn of(step: &PlanStep, target: &str) -> Self {
        let action = step.action;
        Self {
            action: &action.id,
            place: action.place,
            text: &action.text,
            causes: distinct(step.mends.iter().filter_map(Need::cause).map(|cause| cause.id.as_str())),
            clients: distinct(step.mends.iter().map(|need| need.client)),
            file: action.file.as_deref(),
            lines: lines_to_paste(action, target),
        }
    }
}

fn lines_to_paste(action: &Action, target: &str) -> Vec<String> {
    let line = |(name, value): (&String, &String)| match action.file.as_deref() {
        Some("hive-site.xml") => format!("<property><name>{name}</name><value>{value}</value></property>"),
        Some("spark-defaults.conf") => format!("{name} {value}"),
        _ => format!("{name}={value}"),
    };
    let command = action.command.as_ref().map(|command| command.replace("${target}", target));
    command.into_iter().chain(action.settings.iter().map(line)).collect()
}

impl Remainder {
    fn of(matter: &Matter, needs: &[Need]) -> Self {
        let clients: Vec<_> = needs.iter().filter(|need| need.matter == *matter).map(|need| need.client).collect();
        match matter {
            Matter::Known(cause) => {
                Self { cause: Some(&cause.id), finding: None, advice: cause.advice_for(&clients), clients }
            }
            Matter::Unexplained(id) => Self { cause: None, finding: Some(id.clone()), advice: None, clients },
        }
    }

    fn sentence(&self) -> String {
        match (self.cause, &self.finding) {
            (Some(cause), _) => format!("{cause}, for {}. {}", some(&self.clients, 4), self.advice.unwrap_or_default()),
            (None, finding) => format!("{}, which has no known cause.", finding.as_deref().unwrap_or_default()),
        }
    }
}

impl WordedRelease {
    fn of(earlier: &EarlierRelease) -> Self {
        let ids = |causes: &[&'static Cause]| causes.iter().map(|cause| cause.id.as_str()).collect();
        Self { release: earlier.release, avoids: ids(&earlier.avoids), brings: ids(&earlier.brings) }
    }

    fn sentence(&self, most: usize) -> String {
        let mut sentence = format!("Hive {} does not have {}.", self.release, some(&self.avoids, most));
        if !self.brings.is_empty() {
            sentence += &format!(" It has {} instead.", some(&self.brings, most));
        }
        sentence
    }
}

impl WordedMethod {
    fn of(method: Name, client: Client) -> Self {
        let signature = remedy::signature(client, method).unwrap_or_default();
        let Some(adapter) = adapter(method) else {
            return Self { method, signature, delegates_to: None, how: "no newer method does its work.".into() };
        };
        let fields: Vec<_> = adapter.arguments().map(|(argument, field)| format!("{field}={argument}")).collect();
        let mut how = format!("call {} with {} and no capabilities", adapter.modern, fields.join(", "));
        if let Some(field) = adapter.result_field() {
            how += &format!(", and return the field {field} of its result");
        }
        how += ". A name of the form @catalog#database gives both the catalog and the database.";
        Self { method, signature, delegates_to: Some(adapter.modern), how }
    }
}
