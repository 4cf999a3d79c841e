use std::path::PathBuf;

use super::console;
use super::exit::{Exit, Fatal, Outcome};
use super::select::SelectArgs;
use super::shared::SharedArgs;
use crate::check::scenario::Scenario;
use crate::commands::config::{Config, values};
use crate::commands::run::{self, DryRun, Update};
use crate::commands::testbed::Testbed;
use crate::protocol::net::Mode;
use crate::protocol::wire::Limits;
use crate::text::{count, plain};

/// Replay the scenarios against a metastore, and report what its clients would feel
#[derive(Debug, clap::Args)]
pub struct Args {
    /// host, host:port or thrift://host:port, with commas between replicas; builtin (the default); builtin:RELEASE
    #[arg(long, value_name = "T")]
    target: Option<String>,
    /// Judge by what this server answers now, and not by goldens
    #[arg(long, value_name = "T", conflicts_with_all = ["update", "golden"])]
    baseline: Option<String>,
    #[command(flatten)]
    select: SelectArgs,
    /// A folder of goldens, in place of the shipped ones
    #[arg(long, value_name = "DIR")]
    golden: Option<PathBuf>,
    /// Take goldens from the target, and write those that changed as .snap.new
    #[arg(long, conflicts_with = "outputs")]
    update: bool,
    /// With --update, replace the goldens at once
    #[arg(long, requires = "update")]
    accept: bool,
    /// Go on where a scenario's set-up fails on the baseline, or with --update on the target
    #[arg(long)]
    allow_failed_setup: bool,
    /// Give a verdict from the other steps where some cannot be checked, as when the user lacks a right
    #[arg(long)]
    allow_unchecked: bool,
    /// Scenarios to run at once [default: 1, or 16 on the built-in target]
    #[arg(long, short, value_name = "N", value_parser = values::jobs)]
    jobs: Option<u16>,

    /// Start this image as the target, wait up to 300 seconds for it, and remove it afterwards
    #[arg(long, value_name = "NAME", value_parser = values::image, conflicts_with = "target", help_heading = "Image")]
    image: Option<String>,
    /// Set a variable in the container; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = values::variable, help_heading = "Image")]
    image_env: Vec<(String, String)>,
    /// Where the metastore listens inside the container [default: 9083]
    #[arg(long, value_name = "PORT", value_parser = values::port, help_heading = "Image")]
    image_port: Option<u16>,

    /// Print each call and its reply on stderr
    #[arg(long, help_heading = "Output")]
    trace: bool,

    /// The target holds nothing of value: also run scenarios with server-wide calls, and let an image's port be opened to the network
    #[arg(long, conflicts_with = "read_only", help_heading = "Safety")]
    disposable: bool,
    /// Nor does the baseline; without this, a baseline gets no server-wide call
    #[arg(long, conflicts_with = "read_only", help_heading = "Safety")]
    disposable_baseline: bool,
    /// Send nothing but reads, and leave out the scenarios that write
    #[arg(long, help_heading = "Safety")]
    read_only: bool,
    /// Show what would be sent, and connect to nothing
    #[arg(long, conflicts_with = "outputs", help_heading = "Safety")]
    dry_run: bool,
    /// Put the scratch databases under this location [default: the server's warehouse]
    #[arg(long, value_name = "URI", value_parser = values::warehouse, help_heading = "Safety")]
    warehouse: Option<String>,

    #[command(flatten)]
    shared: SharedArgs,
}

pub async fn run(mut args: Args, limits: Limits) -> Outcome {
    let sets_up_image = args.image_port.is_some() || !args.image_env.is_empty();
    let config = args.shared.configure(Config {
        target: args.target,
        baseline: args.baseline,
        golden: args.golden,
        update: args.update,
        allow_failed_setup: args.allow_failed_setup,
        allow_unchecked: args.allow_unchecked,
        jobs: args.jobs,
        image: args.image,
        image_env: args.image_env,
        image_port: args.image_port,
        trace: args.trace,
        disposable: args.disposable,
        disposable_baseline: args.disposable_baseline,
        read_only: args.read_only,
        warehouse: args.warehouse,
        ..args.select.given(limits)
    })?;
    if sets_up_image && config.image.is_none() {
        return Err(Fatal::bad_input("--image-env and --image-port need --image"));
    }
    let (mut testbed, progress) = args.shared.testbed(config)?;
    let scenarios = run::select(&mut testbed)?;
    if args.dry_run {
        return show_dry_run(&scenarios, &testbed);
    }
    let cases = run::cases(scenarios, &testbed)?;
    let outputs = args.shared.outputs()?;
    let runs = run::play(&cases, &mut testbed).await;
    progress.finish();
    if !args.update {
        return outputs.conclude(&testbed.decide(&runs));
    }
    let update = Update::write(&runs[0], &testbed, args.accept)?;
    update.skipped.iter().for_each(|(id, reason)| console::tell(format!("skipped {id}: {reason}")));
    update.written.iter().for_each(|file| console::print(format!("wrote {}\n", plain(&file.display().to_string()))));
    update.warnings.iter().for_each(console::warn);
    if runs[0].stop.is_none() {
        let next =
            if update.written.is_empty() || args.accept { "" } else { " Next: compat review, or compat accept." };
        let (written, skipped) = (count(update.written.len(), "golden"), update.skipped.len());
        console::print(format!("{written} written, {} unchanged, {skipped} skipped.{next}\n", update.unchanged));
    }
    update.exit(&runs[0])
}

fn show_dry_run(scenarios: &[Scenario], testbed: &Testbed) -> Outcome {
    for (role, servers) in
        [("Target", &testbed.target)].into_iter().chain(testbed.baseline.iter().map(|it| ("Baseline", it)))
    {
        let is_own = servers.builtin.is_some() || servers.image.is_some();
        for destination in &servers.destinations {
            let server = if is_own { destination.name.clone() } else { destination.endpoint.description() };
            console::print(format!("{role} {}\n", plain(&server)));
        }
    }
    let DryRun { reads, writes } = DryRun::of(scenarios, testbed)?;
    let mut text = String::new();
    for scenario in scenarios {
        let left_out = testbed.skips(scenario).map(|reason| format!("left out; {reason}"));
        text += &format!("{}: {}\n", plain(&scenario.id), left_out.unwrap_or(count(scenario.steps.len(), "step")));
    }
    text +=
        &format!("\nIt would send {} and {}.\n", count(reads, "read"), count(writes.values().sum::<usize>(), "write"));
    for ((class, method), calls) in writes {
        text += &format!("  {:<11}  {calls:>5}  {method}\n", class.name());
    }
    if !testbed.config.read_only {
        text += "It would also create databases named compat_<run>_…, and drop them again.\n";
        if testbed.target.destinations[0].endpoint.transport.mode() == Mode::Kerberos && !testbed.config.update {
            text += "It would take a delegation token from each server, log in with it, and cancel it.\n";
        }
    }
    console::print(text + "Nothing was sent.\n");
    Ok(Exit::Success)
}
