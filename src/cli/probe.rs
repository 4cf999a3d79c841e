use super::connect::ConnectArgs;
use super::console;
use super::exit::Outcome;
use super::listing::{self, ListFormat, wrapped};
use crate::commands::config::values::Expected;
use crate::commands::probe::{self, BridgeFit, Likeness, Methods, Probed, ProbedReplica, Replicas};
use crate::protocol::wire::Limits;
use crate::text::count;

/// List which methods a server has, without running any
#[derive(Debug, clap::Args)]
#[command(after_help = "Exit codes: 0 listed, 1 the replicas differ, 2 bad usage or input, 3 some are undetermined")]
pub struct Args {
    /// HOST[:PORT] or a URL, several of them between commas, builtin, or builtin:RELEASE [default: builtin]
    #[arg(long, value_name = "TARGET")]
    target: Option<String>,
    /// Also look for these methods, such as a fork's own
    #[arg(long, value_name = "NAME,..", value_delimiter = ',', value_parser = method_name)]
    method: Vec<String>,
    /// Also look for the methods of this IDL file
    #[arg(long, value_name = "FILE")]
    idl: Option<std::path::PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: ListFormat,
    #[command(flatten)]
    connect: ConnectArgs,
}

fn method_name(text: &str) -> Result<String, Expected> {
    let is_name = (1..=256).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_graphic());
    if is_name { Ok(text.into()) } else { Err(Expected::new("a method name, such as get_table")) }
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let methods = probe::methods_to_try(args.idl.as_deref(), args.method, limits)?;
    let target = args.target.as_deref().or((!args.connect.has_hive_site()).then_some("builtin"));
    let replicas = Replicas::probe(target, &|address| args.connect.endpoints(address, limits), &methods).await?;
    let report = Probed::of(&replicas)?;
    match args.format {
        ListFormat::Text => console::print(text(&report)),
        ListFormat::Json => listing::print_json(&report),
    }
    Ok(report.exit())
}

fn text(report: &Probed<'_>) -> String {
    let mut parts: Vec<_> =
        report.replicas.iter().map(|it| replica_text(&it.methods, it.target) + &fit_text(it)).collect();
    if !report.differing.is_empty() {
        parts.push(format!("The replicas differ. Only some of them have:\n{}", wrapped(2, &report.differing)));
    }
    parts.join("\n")
}

fn fit_text(replica: &ProbedReplica<'_>) -> String {
    let verdict = match replica.bridge {
        None => return String::new(),
        Some(BridgeFit::Fits) => "The bridge and the recorder fit.",
        Some(BridgeFit::DependsOnClients) => {
            "The bridge and the recorder fit only the clients whose\n  hadoop.rpc.protection starts with authentication."
        }
        Some(BridgeFit::DoesNotFit) => {
            "The bridge and the recorder do not fit, as they cannot read such calls.\n  \
             Use TLS with auth instead: set hive.metastore.use.SSL=true on the server and its clients."
        }
    };
    format!("\nKerberos protection: {}. {verdict}\n", replica.protection.join(", "))
}

fn replica_text(found: &Methods<'_>, target: &str) -> String {
    let asked = found.present.len() + found.missing.len() + found.undetermined.len();
    let mut text = format!("{target} has {} of {}", found.present.len(), count(asked, "method"));
    text += &match (found.release, &found.nearest) {
        (Some(release), _) => format!(": those of Hive {release}\n"),
        (None, Some(nearest)) => format!(": nearest to Hive {}\n", nearest.release),
        (None, None) => "\n".into(),
    };
    let mut section = |title: String, names: Vec<&str>| {
        if !names.is_empty() {
            text += &format!("\n{title} ({}):\n{}", names.len(), wrapped(2, names));
        }
    };
    if let Some(Likeness { release, added, removed }) = &found.nearest {
        section(format!("Present, but not in {release}"), added.iter().map(String::as_str).collect());
        section(format!("In {release}, but missing"), removed.iter().map(String::as_str).collect());
    }
    section("Missing".into(), found.missing.clone());
    if found.undetermined.len() < asked {
        section("Undetermined".into(), found.undetermined.clone());
    }
    if !found.engines.is_empty() {
        text += "\nEngines that call a missing method:\n";
    }
    for (engine, methods) in &found.engines {
        text += &format!("  {engine}: {}\n", Vec::from_iter(methods.iter().copied()).join(", "));
    }
    text + &found.doubt.map_or(String::new(), |doubt| format!("\n{} undetermined: {doubt}\n", found.undetermined.len()))
}
