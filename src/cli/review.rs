//! `compat review`, `compat accept` and `compat reject`

use std::io::IsTerminal;
use std::path::PathBuf;

use anstyle::Style;

use super::console;
use super::exit::{Exit, Fatal, Outcome};
use super::select::SelectArgs;
use crate::check::golden::Pending;
use crate::commands::config::Config;
use crate::commands::review::Review;
use crate::protocol::wire::Limits;
use crate::report::diff;
use crate::text::{count, plain};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    select: SelectArgs,
    /// The folder of goldens [default: golden, beside the scenarios]
    #[arg(long, value_name = "DIR")]
    golden: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Accept,
    Reject,
    Skip,
}

/// With no `decision` for all, asks for each golden.
pub fn run(args: Args, limits: Limits, mut decision: Option<Decision>) -> Outcome {
    let Review { folder, all, chosen } = Review::open(Config { golden: args.golden, ..args.select.given(limits) })?;
    if all == 0 {
        console::print(format!("Nothing is pending in {folder}.\n"));
        return Ok(Exit::Success);
    }
    let mut accepted = 0;
    let mut rejected = 0;
    for (index, pending) in chosen.iter().enumerate() {
        let answer = match decision {
            Some(decision) => decision,
            None => {
                show(pending, index + 1, chosen.len(), limits)?;
                let (answer, for_the_rest) = ask();
                decision = for_the_rest.then_some(answer);
                answer
            }
        };
        match answer {
            Decision::Accept => {
                pending.accept()?;
                console::print(format!("accepted {}\n", plain(&pending.id)));
                accepted += 1;
            }
            Decision::Reject => {
                pending.reject()?;
                console::print(format!("rejected {}\n", plain(&pending.id)));
                rejected += 1;
            }
            Decision::Skip => {}
        }
    }
    let left = all - accepted - rejected;
    console::print(format!("{} accepted, {rejected} rejected, {left} still pending.\n", count(accepted, "golden")));
    Ok(Exit::Success)
}

fn show(pending: &Pending, number: usize, of: usize, limits: Limits) -> Result<(), Fatal> {
    let (old, new) = pending.contents(limits.file_bytes)?;
    let bold = Style::new().bold();
    let file = plain(&pending.golden.display().to_string());
    let is_new = if old.is_none() { ", new" } else { "" };
    let changes = diff::render(&old.unwrap_or_default(), &new);
    console::print(format!("\n{bold}{file}{bold:#} ({number} of {of}{is_new})\n{changes}\n"));
    Ok(())
}

/// The answer, and whether it holds for the remaining goldens too. With no input, it skips this one.
fn ask() -> (Decision, bool) {
    loop {
        console::print("[a]ccept, [r]eject, [s]kip, [A]ccept all, [R]eject all, [q]uit? ");
        let mut line = String::new();
        let has_ended = std::io::stdin().read_line(&mut line).unwrap_or_default() == 0;
        if has_ended || !std::io::stdin().is_terminal() {
            console::print(format!("{}\n", if has_ended { "(no input)".into() } else { plain(line.trim()) }));
        }
        match line.trim() {
            _ if has_ended => return (Decision::Skip, false),
            "a" | "accept" | "y" | "yes" => return (Decision::Accept, false),
            "r" | "reject" => return (Decision::Reject, false),
            "s" | "skip" => return (Decision::Skip, false),
            "A" => return (Decision::Accept, true),
            "R" => return (Decision::Reject, true),
            "q" | "quit" => return (Decision::Skip, true),
            _ => {}
        }
    }
}
