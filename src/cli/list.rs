use serde_json::json;

use super::console;
use super::exit::{Exit, Outcome};
use super::listing::{ListFormat, print_json};
use super::select::SelectArgs;
use crate::check::scenario::{Client, Coverage, Scenario};
use crate::commands::config::load_scenarios;
use crate::protocol::wire::Limits;
use crate::text::{count, plain};

/// List the scenarios, or how much of each client's API they send
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    select: SelectArgs,
    /// Show the share of methods that each client sends, and why Hive's own suites omit the rest
    #[arg(long)]
    coverage: bool,
    /// The form of the list
    #[arg(long, value_name = "F", default_value = "text")]
    format: ListFormat,
}

pub fn run(args: Args, limits: Limits) -> Outcome {
    let scenarios = load_scenarios(&args.select.given(limits).with_file()?)?.selected;
    let mut clients: Vec<_> = scenarios.iter().map(|scenario| scenario.client).collect();
    clients.dedup_by_key(|client| client.name);
    let coverage = || clients.iter().map(|client| Coverage::of(*client, &scenarios)).collect::<Vec<_>>();
    match (args.format, args.coverage) {
        (ListFormat::Json, true) => print_json(json!({"coverage": coverage()})),
        (ListFormat::Json, false) => {
            print_json(json!({"scenarios": Vec::from_iter(scenarios.iter().map(scenario_json))}))
        }
        (ListFormat::Text, true) => {
            clients
                .iter()
                .zip(coverage())
                .for_each(|(client, coverage)| console::print(coverage_text(*client, &coverage)));
        }
        (ListFormat::Text, false) => console::print(scenarios_text(&scenarios)),
    }
    Ok(Exit::Success)
}

fn scenario_json(scenario: &Scenario) -> serde_json::Value {
    json!({
        "id": scenario.id,
        "client": scenario.client.name,
        "steps": scenario.steps.len(),
        "class": scenario.class().name(),
        "recorded": scenario.recorded.is_some(),
        "requires": Vec::from_iter(scenario.requires.iter().map(|requirement| requirement.name())),
    })
}

fn scenarios_text(scenarios: &[Scenario]) -> String {
    let width = scenarios.iter().map(|scenario| scenario.id.chars().count()).max().unwrap_or_default();
    let row = |scenario: &Scenario| {
        let origin = if scenario.recorded.is_some() { "recorded" } else { "written" };
        let requires: String =
            scenario.requires.iter().map(|requirement| format!(", requires {}", requirement.name())).collect();
        format!(
            "{:<width$}  {:>4} steps  {origin}, {}{requires}\n",
            plain(&scenario.id),
            scenario.steps.len(),
            scenario.class().name()
        )
    };
    let steps: usize = scenarios.iter().map(|scenario| scenario.steps.len()).sum();
    format!(
        "{}{}, {}\n",
        scenarios.iter().map(row).collect::<String>(),
        count(scenarios.len(), "scenario"),
        count(steps, "step")
    )
}

/// An engine sends only what it needs, so what it omits is not listed.
fn coverage_text(client: Client, coverage: &Coverage) -> String {
    let Coverage { methods, sent, unsent, .. } = coverage;
    if client.is_engine() {
        return format!("{}: {}\n", client.name, count(*sent, "method"));
    }
    let rows = unsent
        .iter()
        .map(|unsent| format!("  {}: {}\n", unsent.method, unsent.reason.unwrap_or("No scenario sends it.")));
    format!(
        "{}: {sent} of {methods} methods ({:.1}%)\n{}",
        client.name,
        100.0 * *sent as f64 / *methods as f64,
        rows.collect::<String>()
    )
}
