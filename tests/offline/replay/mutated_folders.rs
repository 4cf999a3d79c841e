//! Damages the folders of a passing target after one write at a time, and counts how often the gate notices.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use fastrand::Rng;
use hms_compat::check::golden::FolderChanges;
use hms_compat::check::verdict::{Case, Terms, Verdict};

use super::middle::{Middle, Passing};
use super::mutation::{assert_99_in_100_fail, is_waived, setting, shipped_cases, terms, verdict_on};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Damage {
    Delete,
    Empty,
    Move,
    /// Undoes what the write did to a folder.
    Keep,
}

/// The markers of the play in hand, by their names. The play before it may have left a database's folder behind.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, PathBuf> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().flatten() {
        if entry.file_type().unwrap().is_file() {
            files.insert(entry.file_name().into(), folder.into());
        } else if !["lease.db", ".db_elsewhere"].iter().any(|end| entry.file_name().to_string_lossy().ends_with(end)) {
            files.extend(files_in(&entry.path()));
        }
    }
    files
}

/// Returns whether there was a folder to damage in this way.
fn apply(damage: Damage, before: &BTreeMap<PathBuf, PathBuf>, warehouse: &Path, rng: &mut Rng) -> bool {
    let after = files_in(warehouse);
    let suits = |(file, folder): &(&PathBuf, &PathBuf)| match damage {
        Damage::Keep => after.get(*file) != Some(folder),
        _ => after.contains_key(*file),
    };
    let Some((file, was_in)) = rng.choice(Vec::from_iter(before.iter().filter(suits))) else { return false };
    match (damage, after.get(file)) {
        (Damage::Delete, Some(folder)) => fs::remove_dir_all(folder).unwrap(),
        (Damage::Empty, Some(folder)) => fs::remove_file(folder.join(file)).unwrap(),
        (Damage::Move, Some(folder)) => fs::rename(folder, format!("{}_elsewhere", folder.display())).unwrap(),
        (_, moved_to) => {
            moved_to.inspect(|folder| fs::remove_file(folder.join(file)).unwrap());
            fs::create_dir_all(was_in).unwrap();
            fs::write(was_in.join(file), "").unwrap();
        }
    }
    true
}

async fn trial(case: &Arc<Case>, index: usize, damage: Damage, seed: u64, terms: &Terms) -> Option<(Verdict, String)> {
    let warehouse = tempfile::tempdir().unwrap();
    let (answered, applied) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(false)));
    let (call, seen, note) = (case.scenario.steps[index].call.clone(), answered.clone(), applied.clone());
    let root = warehouse.path().to_owned();
    let middle = Middle::before(hms_compat::Options::default().warehouse(&root), move |passing: &mut Passing<'_>| {
        if seen.load(Ordering::SeqCst) != index
            || !passing.is(call.method.name)
            || passing.call.header().seq != call.seq
        {
            return passing.forward();
        }
        let before = files_in(&root);
        let reply = passing.ask()?;
        note.store(apply(damage, &before, &root, &mut Rng::with_seed(seed)), Ordering::SeqCst);
        passing.client.send(reply.bytes())
    });
    let verdict =
        verdict_on(&middle, None, case, Vec::new(), move |number| answered.store(number, Ordering::SeqCst), terms)
            .await;
    let method = case.scenario.steps[index].call.method.name;
    applied.load(Ordering::SeqCst).then(|| (verdict, format!("{damage:?} {method} {}#{}", case.scenario.id, index + 1)))
}

#[tokio::test]
async fn at_least_99_in_100_damaged_folders_fail_the_gate_with_every_cause_waived() {
    let (cases, terms) = (shipped_cases(), terms(true));
    let mut rng = Rng::with_seed(setting("MUTATION_SEED", 1) as u64);
    let mut steps: Vec<_> =
        cases.iter().flat_map(|case| (1..case.scenario.steps.len()).map(move |index| (case, index))).collect();
    rng.shuffle(&mut steps);
    // Each trial plays its scenario twice, so each method is tried in the shortest that has it.
    steps.sort_by_key(|(case, _)| case.scenario.steps.len());
    let mut tried = BTreeSet::new();
    let mut outcomes = Vec::new();
    for (case, index) in steps {
        let (call, answer) = (&case.scenario.steps[index].call, &case.golden.as_ref().unwrap().answers[index]);
        let Some(changes) = answer.as_ref().filter(|it| !it.by_fallback).and_then(|it| it.folders.as_ref()) else {
            continue;
        };
        let earlier =
            case.golden.as_ref().unwrap().answers[..index].iter().flatten().filter_map(|it| it.folders.as_ref());
        let balance = |changes: &FolderChanges| changes.marked.len() as i64 - changes.deleted.len() as i64;
        let markers = case.scenario.given_databases().len() as i64 + earlier.map(balance).sum::<i64>();
        if call.method.oneway || is_waived(case, index) || markers == 0 {
            continue;
        }
        for damage in [Damage::Delete, Damage::Empty, Damage::Move, Damage::Keep] {
            if !tried.contains(&(call.method.name, damage))
                && (damage != Damage::Keep || changes.left().next().is_some())
            {
                let outcome = trial(case, index, damage, rng.u64(..), &terms).await;
                tried.extend(outcome.is_some().then_some((call.method.name, damage)));
                outcomes.extend(outcome);
            }
        }
    }
    assert!(tried.contains(&("drop_table", Damage::Keep)) && tried.contains(&("create_table", Damage::Empty)));
    assert_99_in_100_fail(&outcomes);
}
