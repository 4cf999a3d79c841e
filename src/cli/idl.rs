use super::console;
use super::exit::{Exit, Outcome};
use super::listing::{self, ListFormat};
use crate::check::verdict::Verdict;
use crate::commands::idl_diff::{FeltChange, IdlDiff, Party};
use crate::protocol::idl::diff::{Change, Severity};
use crate::protocol::wire::Limits;
use crate::text::{count, some};

/// How many of a change's methods the text names.
const SHOWN_METHODS: usize = 4;

/// Compare the Thrift interfaces of two releases or forks
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Show what breaks when clients built from A call a server built from B
    #[command(after_help = "Exit codes: 0 only notes, 1 a break or drift, 2 bad usage or input")]
    Diff {
        /// The clients' side: a release such as 2.3, `restored` for the methods of all releases, or a .thrift file
        a: String,
        /// The server's side
        b: String,
        /// Also show the changes that no client feels
        #[arg(long)]
        notes: bool,
        #[arg(long, value_enum, default_value_t)]
        format: ListFormat,
    },
}

pub fn run(args: Args, limits: Limits) -> Outcome {
    let Command::Diff { a, b, notes, format } = args.command;
    let report = IdlDiff::of(&a, &b, limits)?;
    match format {
        ListFormat::Text => console::print(text(&report, notes)),
        ListFormat::Json => listing::print_json(&report),
    }
    Ok(if report.verdict == Verdict::Incompatible { Exit::Incompatible } else { Exit::Success })
}

fn text(report: &IdlDiff, notes: bool) -> String {
    let side = |side: &Party| format!("{} ({})", side.name, count(side.methods, "method"));
    let mut text = format!("Clients of {} on a server of {}\n", side(&report.client), side(&report.server));
    for entry in report.changes.iter().filter(|entry| notes || entry.change.severity != Severity::Note) {
        text += &change_text(entry);
    }
    let number = |severity| report.changes.iter().filter(|entry| entry.change.severity == severity).count();
    let hint = if notes || number(Severity::Note) == 0 { "" } else { " (shown with --notes)" };
    let [breaks, drifts, notes] = [(Severity::Break, "break"), (Severity::Drift, "drift"), (Severity::Note, "note")]
        .map(|(severity, noun)| count(number(severity), noun));
    text + &format!("\n{}: {breaks}, {drifts}, {notes}{hint}\n", report.verdict.name())
}

fn change_text(FeltChange { change, engines }: &FeltChange) -> String {
    let Change { severity, kind, subject, before, after, effect, methods } = change;
    let mut who = some(&Vec::from_iter(methods), SHOWN_METHODS);
    if !engines.is_empty() {
        who += &format!(", such as {}", engines.iter().copied().collect::<Vec<_>>().join(", "));
    }
    let who = (*severity != Severity::Note).then(|| format!("callers of {who}"));
    let lines = [("before", before), ("after", after), ("effect", &Some(effect.clone())), ("who", &who)];
    let lines = lines.iter().filter_map(|(label, value)| Some(format!("  {label:<7}{}\n", value.as_ref()?)));
    format!("\n{} {kind}: {subject}\n{}", format!("{severity:?}").to_lowercase(), lines.collect::<String>())
}
