//! `compat scan`

mod args;

pub use args::Args;

use super::console;
use crate::check::verdict::NoVerdict;
use crate::commands::config::Config;
use crate::commands::exit::Outcome;
use crate::commands::scan::Scan;
use crate::protocol::wire::Limits;

pub async fn run(args: Args, limits: Limits) -> Outcome {
    let (given, mut shared, wishes) = args.split();
    let has_named_clients = !given.clients.is_empty();
    let mut config = shared.configure(Config { limits, ..given })?;
    let scan = Scan::new(wishes, &mut config, has_named_clients)?;
    shared.check_reports_spare(&scan.files())?;
    let (mut testbed, progress) = shared.testbed(config)?;
    testbed.terms.fix_arguments.splice(..0, scan.wishes.databases.clone());
    let baseline = scan.baseline(&mut testbed)?;
    let outputs = shared.outputs()?;
    progress.count_objects();
    let outcome = scan.run(&mut testbed, baseline).await?;
    progress.finish();
    if let Some(journal) = scan.resumable(&outcome) {
        console::tell(format!("to go on from here, run the same command with --resume {}", journal.display()));
    }
    if let Some(file) = scan.wishes.save.filter(|_| !matches!(outcome.no_verdict, Some(NoVerdict::Stopped(_)))) {
        console::tell(format!("wrote the snapshot {}", file.display()));
    }
    outputs.conclude(&outcome)
}
