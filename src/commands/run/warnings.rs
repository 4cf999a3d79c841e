//! What is odd about the set-up of a run, though it changes no verdict.

use crate::check::golden::{Pending, orphans};
use crate::check::scenario::Corpus;
use crate::check::verdict::Skip;
use crate::commands::config::Config;
use crate::commands::exit::Fatal;
use crate::commands::testbed::Testbed;
use crate::text::{count, some};

pub fn about_goldens(config: &Config, corpus: &Corpus) -> Result<Vec<String>, Fatal> {
    let (Some(folder), None) = (&config.golden, &config.baseline) else { return Ok(Vec::new()) };
    let mut warnings = Vec::new();
    let orphans: Vec<_> = orphans(folder, corpus.ids())?.iter().map(|file| file.display().to_string()).collect();
    if !orphans.is_empty() {
        warnings.push(format!(
            "{} without a scenario, to be removed: {}",
            count(orphans.len(), "golden"),
            some(&orphans, 10)
        ));
    }
    let pending = Pending::all(folder)?.len();
    if pending > 0 && !config.update {
        warnings.push(format!("this run did not use {}; see compat review", count(pending, "pending golden")));
    }
    Ok(warnings)
}

pub fn about_servers(Testbed { config, target, baseline, .. }: &Testbed, corpus: &Corpus) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(release) = target.destinations[0].name.strip_prefix("builtin:").filter(|_| target.builtin.is_some()) {
        warnings.push(format!("builtin:{release} shows which methods Hive {release} lacks, not how it behaves"));
    }
    let needs_disposable = corpus.selected.iter().any(|scenario| Skip::by_options(scenario, false, false).is_some());
    if needs_disposable && target.image.is_some() && !target.are_disposable() && !config.read_only {
        warnings.push(
            "the image's settings name an outside database, so it gets server-wide calls only with --disposable".into(),
        );
    }
    let is_held_back = target.are_disposable() && baseline.as_ref().is_some_and(|baseline| !baseline.are_disposable());
    if needs_disposable && is_held_back && !config.read_only {
        warnings.push(
            "the target is disposable, but the baseline gets server-wide calls only with --disposable-baseline".into(),
        );
    }
    warnings
}
