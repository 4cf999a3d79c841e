use std::path::PathBuf;

use serde::Serialize;

use super::connect::ConnectArgs;
use super::console;
use super::exit::{Exit, Outcome};
use super::listing::{self, ListFormat, wrapped};
use crate::commands::inventory::{self, Break, Caller, Fit, Impact, NearClient, Summary};
use crate::commands::probe::Replicas;
use crate::protocol::wire::Limits;
use crate::text::{count, plain};

/// Show who calls which methods, from packet captures
#[derive(Debug, clap::Args)]
#[command(after_help = "Exit codes with --target: 0 it has every called method, 1 it lacks one, 3 it cannot be told")]
pub struct Args {
    /// pcap or pcapng files, in the order in which they were written; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Count only calls to these ports [default: any port that gets a metastore's calls, and 9083]
    #[arg(long, value_name = "PORT,..", value_delimiter = ',')]
    port: Vec<u16>,
    /// Probe this server, and name the callers of methods that it lacks
    #[arg(long, value_name = "TARGET")]
    target: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    format: ListFormat,
    #[command(flatten)]
    connect: ConnectArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    target: Option<Impact<'a>>,
}

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let summary = inventory::of_files(&args.files, args.port)?;
    let methods = summary.methods.keys().cloned().collect();
    let resolve = |address: Option<&str>| args.connect.endpoints(address, limits);
    let replicas = Replicas::probe(args.target.as_deref(), &resolve, &methods).await?;
    let target = (!replicas.each.is_empty()).then(|| Impact::new(&summary, &replicas));
    let report = Report { summary: &summary, target };
    match args.format {
        ListFormat::Text => console::print(report.text()),
        ListFormat::Json => listing::print_json(&report),
    }
    Ok(report.target.as_ref().map_or(Exit::Success, Impact::exit))
}

fn impact_text(impact: &Impact<'_>) -> String {
    let target = impact.replicas.join(", ");
    let mut text = match (impact.breaks.is_empty(), impact.doubts.is_empty()) {
        (false, _) => format!("These will break on {target}:\n"),
        (true, true) => format!("{target} has every method that was called. `compat run` checks its answers.\n"),
        (true, false) => String::new(),
    };
    for Break { host, user, method, calls } in &impact.breaks {
        text += &format!("  {} on {host}: {method} is missing ({})\n", who(*user), count(*calls, "call"));
    }
    for doubt in &impact.doubts {
        text += &format!("Not every caller could be checked against {target}: {doubt}\n");
    }
    text
}

impl Report<'_> {
    fn text(&self) -> String {
        let Summary { packets, calls, methods, callers, .. } = self.summary;
        let calls = count(*calls, "call");
        let methods = count(methods.len(), "method");
        let mut parts = vec![format!("{calls} of {methods} in {}\n", count(*packets, "packet"))];
        parts.extend(callers.iter().map(caller_text));
        parts.extend([
            self.unread_text(),
            self.skipped_text(),
            self.target.as_ref().map(impact_text).unwrap_or_default(),
        ]);
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn unread_text(&self) -> String {
        let lines = self.summary.unread.iter().map(|unread| {
            let why =
                unread.encryption.map_or("no call starts in the capture".into(), |by| format!("encrypted by {by}"));
            format!(
                "Not read: {} from {} to {}, {why}\n",
                count(unread.connections, "connection"),
                unread.host,
                unread.server
            )
        });
        lines.collect()
    }

    fn skipped_text(&self) -> String {
        let skipped = &self.summary.skipped;
        let hint = if self.summary.calls == 0 { "; if the metastore is not on port 9083, add --port" } else { "" };
        let lines = [
            (skipped.other_packets, "packet", format!("of other traffic{hint}")),
            (skipped.unknown_link_packets, "packet", "of an unknown link type; capture with `-i any`".into()),
            (skipped.short_packets, "packet", "cut short; capture with `-s 0`".into()),
            (skipped.gaps, "gap", "in what clients sent, so the counts may be low".into()),
            (skipped.truncated_files, "file", "truncated or damaged, and read up to that point".into()),
            (skipped.uncounted, "call", "not counted, for there are too many callers; split the capture".into()),
        ];
        let lines = lines.into_iter().filter(|line| line.0 > 0);
        lines.map(|(number, noun, what)| format!("Skipped: {} {what}\n", count(number, noun))).collect()
    }
}

fn caller_text(caller: &Caller) -> String {
    let mut methods: Vec<_> = caller.methods.iter().collect();
    methods.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    format!(
        "{} on {} calls {}\n  {} on {}\n{}{}",
        who(caller.user.as_deref()),
        caller.host,
        caller.server,
        count(caller.calls, "call"),
        count(caller.connections, "connection"),
        wrapped(2, methods.iter().map(|(method, count)| format!("{method} {count}"))),
        fit_text(caller),
    )
}

fn fit_text(caller: &Caller) -> String {
    let Fit { clients, near_clients } = &caller.fit;
    let mut text = match (clients.is_empty(), caller.releases.is_empty()) {
        (false, _) => format!("  Its calls fit --client {}\n", clients.join(",")),
        (true, false) => "  No suite has all of its calls; `compat record` makes one\n".into(),
        (true, true) => "  No suite has all of its calls, which come from clients of several generations\n".into(),
    };
    for NearClient { client, lacks } in near_clients {
        text += &format!("  They fit --client {client}, but for {}\n", lacks.join(", "));
    }
    text
}

fn who(user: Option<&str>) -> String {
    user.map_or("(unknown user)".into(), plain)
}
