//! Each file of `rules/causes/` makes these tests, from the example in it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hms_compat::causes::{Cause, Diagnosis, Scene, diagnose};
use hms_compat::check::golden::Volatile;
use hms_compat::check::judge::{Contrast, Difference, Judge, Side};
use hms_compat::check::scenario::Scenario;
use hms_compat::check::transcript::Profile;
use hms_compat::protocol::idl::Idl;
use rstest::rstest;
use serde::Deserialize;

#[derive(Deserialize)]
struct Written {
    actual: Server,
    #[serde(default)]
    also: Vec<String>,
}

#[derive(Deserialize)]
struct Server {
    release: String,
    #[serde(default)]
    settings: BTreeMap<String, String>,
    catalog: Option<String>,
}

struct Example {
    cause: &'static Cause,
    /// The other causes that its answers show.
    also: Vec<String>,
    scenario: Scenario,
    server: Profile,
    /// The breaks and drifts of the last step.
    differences: Vec<Difference>,
}

fn cause_of(file: &Path) -> &'static Cause {
    Cause::named(file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1).unwrap()
}

impl Example {
    /// `None` unless the file has an example with its answers.
    fn of(file: &Path) -> Option<Self> {
        let (cause, text) = (cause_of(file), std::fs::read_to_string(file).unwrap());
        let hms_compat::causes::Example { scenario, expected, actual: answered } = cause.example()?;
        let Written { actual, also } = serde_yaml::from_str(text.split("\n---\n").nth(1)?).unwrap();
        let last = scenario.steps.len() - 1;
        let mut differences =
            Judge::new(&scenario, &expected, &Volatile::shipped()).step(last, answered.answers[last].as_ref().unwrap());
        differences.retain(|difference| !difference.is_note());
        let server = Profile {
            releases: vec![Idl::release_name(&actual.release).unwrap()],
            settings: actual.settings.into_iter().map(|(name, value)| (name, value.trim().into())).collect(),
            default_catalog: actual.catalog.unwrap_or("hive".into()),
            ..Profile::unknown("server")
        };
        Some(Self { cause, also, scenario, server, differences })
    }

    fn scene<'a>(&'a self, differences: &'a [Difference]) -> Scene<'a> {
        let (last, earlier) = self.scenario.steps.split_last().unwrap();
        Scene { earlier, call: &last.call, differences, server: &self.server }
    }

    fn proves(&self, cause: &Cause, differences: &[Difference]) -> bool {
        differences.iter().any(|difference| cause.is_proved_by(&self.scene(differences), difference))
    }
}

static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/causes")).unwrap();
    let files = files.map(|entry| entry.unwrap().path()).filter(|file| !file.ends_with("README.md"));
    files.filter_map(|file| Example::of(&file)).collect()
});

#[rstest]
fn a_cause_fires_on_its_example_and_on_nothing_else(#[files("rules/causes/*.yaml")] file: PathBuf) {
    let cause = cause_of(&file);
    if let Some(own) = Example::of(&file) {
        fires_on(&own);
        is_silent_on_equal_answers(&own);
    } else {
        let has_proofs = std::fs::read_to_string(&file).unwrap().contains("\nproofs:");
        assert!(!has_proofs, "{0} needs an example: write its steps, and run ci/examples {0}", cause.id);
    }
    for other in EXAMPLES.iter().filter(|other| other.cause != cause) {
        let fires = other.proves(cause, &other.differences);
        assert_eq!(fires, other.also.contains(&cause.id), "{} on the example of {}", cause.id, other.cause.id);
    }
}

fn fires_on(example: &Example) {
    let scene = example.scene(&example.differences);
    let diagnoses: Vec<_> = example.differences.iter().flat_map(|difference| diagnose(&scene, difference)).collect();
    let shown: Vec<_> = example.differences.iter().map(|it| (&it.path, it.contrasts[0].actual.to_string())).collect();
    assert!(diagnoses.contains(&Diagnosis::Known(example.cause)), "{} misses {shown:?}", example.cause.id);
}

/// The judge finds no difference in equal answers, so this asks the proofs themselves.
fn is_silent_on_equal_answers(example: &Example) {
    for side in
        [|pair: &Contrast| pair.expected.clone(), |pair: &Contrast| pair.actual.clone()] as [fn(&Contrast) -> Side; 2]
    {
        let mut equal = example.differences.clone();
        for pair in equal.iter_mut().flat_map(|difference| &mut difference.contrasts) {
            *pair = Contrast { expected: side(pair), actual: side(pair), count: pair.count };
        }
        assert!(!example.proves(example.cause, &equal), "{} fires on equal answers", example.cause.id);
    }
}

#[test]
fn the_causes_come_in_the_order_of_their_files_and_each_once() {
    let ids: BTreeSet<_> = Cause::all().iter().map(|cause| &cause.id).collect();
    assert_eq!(ids.len(), Cause::all().len());
    let ranks = ["get-table-removed", "spec-matches-neighbours", "like-patterns", "requests-of-hive-4"];
    assert!(ranks.map(|id| Cause::named(id).unwrap().rank()).is_sorted());
}
