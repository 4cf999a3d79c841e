use super::console;
use super::exit::{Exit, Fatal, Outcome};
use super::listing::{ListFormat, print_json};
use crate::causes::{Cause, Elsewhere, Origin};
use crate::protocol::idl::Idl;
use crate::text::files::suggestion;

/// Explain a known cause of findings and the ways out, or list all of them
#[derive(Debug, clap::Args)]
pub struct Args {
    /// As a report prints it, such as get-table-removed
    id: Option<String>,
    /// The form of the answer
    #[arg(long, value_name = "F", default_value = "text")]
    format: ListFormat,
}

pub fn run(args: &Args) -> Outcome {
    let causes = args.id.as_deref().map_or_else(|| Cause::all().iter().collect(), Cause::covered_by);
    match (args.format, &args.id) {
        (ListFormat::Text, Some(id)) if Cause::is_retired(id) => {
            console::print(format!(
                "{id} is no cause any more: what it named is a note. Its waivers can be removed.\n"
            ));
        }
        (_, Some(id)) if causes.is_empty() && !Cause::is_retired(id) => {
            let hint = suggestion(id, Cause::all().iter().map(|cause| cause.id.as_str()));
            return Err(Fatal::bad_input(format!("there is no cause \"{id}\" (compat explain lists them){hint}")));
        }
        (ListFormat::Json, _) => {
            print_json(serde_json::json!({"causes": Vec::from_iter(causes.into_iter().map(as_json))}))
        }
        (ListFormat::Text, Some(id)) if causes[0].id == *id => console::print(entry(causes[0])),
        (ListFormat::Text, _) => {
            let width = causes.iter().map(|cause| cause.id.len()).max().unwrap_or_default();
            causes.iter().for_each(|cause| console::print(format!("{:<width$}  {}\n", cause.id, cause.title)));
        }
    }
    Ok(Exit::Success)
}

fn as_json(cause: &Cause) -> serde_json::Value {
    let remedies: Vec<_> = cause.remedies.iter().map(|remedy| &remedy.text).collect();
    let at_fault = cause.at_fault.as_ref().map(|it| serde_json::json!({"kind": it.kind(), "places": it.places()}));
    serde_json::json!({
        "id": cause.id, "title": cause.title, "explanation": cause.explanation, "effect": cause.effect,
        "releases": cause.releases.known(), "engines": cause.engines, "remedies": remedies, "includes": cause.includes,
        "at_fault": at_fault, "tickets": cause.tickets,
    })
}

fn in_words(origin: &Origin) -> String {
    match origin {
        Origin::Code(_) => origin.places().join("\n          "),
        Origin::Elsewhere(Elsewhere::Setting) => "the server's settings".into(),
        Origin::Elsewhere(Elsewhere::BackingDatabase) => "the backing database, or its schema".into(),
        Origin::Elsewhere(Elsewhere::Bridge) => "nothing in Hive; compat bridge does it".into(),
        Origin::Elsewhere(Elsewhere::Interface) => "the Thrift interface, which compat idl diff compares".into(),
    }
}

fn entry(cause: &'static Cause) -> String {
    let paragraph = |text: &str, first: &str, rest: &str| {
        crate::text::wrap(text, 96)
            .iter()
            .enumerate()
            .map(|(index, line)| format!("{}{line}\n", if index == 0 { first } else { rest }))
            .collect::<String>()
    };
    let engines = if cause.engines.is_empty() { "none of the recorded ones".into() } else { cause.engines.join(", ") };
    let mut text = format!("{}: {}\n\n{}\n", cause.id, cause.title, paragraph(&cause.explanation, "", ""));
    text += &format!(
        "Effect:   {}\nReleases: {}\nEngines:  {engines}\n",
        cause.effect.name(),
        cause.releases.known().join(", ")
    );
    text.extend(cause.at_fault.iter().map(|origin| format!("At fault: {}\n", in_words(origin))));
    if !cause.tickets.is_empty() {
        text += &format!("Tickets:  {}\n", cause.tickets.join(", "));
    }
    text += "\nWays out:\n";
    text.extend(cause.remedies.iter().map(|remedy| paragraph(&remedy.text, "  - ", "    ")));
    if !cause.includes.is_empty() {
        text += "\nA waiver for it also covers:\n";
        for included in &Cause::covered_by(&cause.id)[1..] {
            text += &format!("  {}: {}\n", included.id, included.title);
        }
    }
    let idl = Idl::restored();
    let signatures: Vec<_> =
        cause.missing_methods().filter_map(|name| idl.method(name)).map(|method| idl.signature(method)).collect();
    if !signatures.is_empty() {
        text += &format!("\nSignatures:\n  {}\n", signatures.join("\n  "));
    }
    text
}
