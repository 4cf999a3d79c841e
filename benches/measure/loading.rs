use std::path::Path;

use hms_compat::check::golden::Golden;
use hms_compat::check::scenario::{Corpus, Folder, Selection};
use serde_json::{Value, json};

pub fn load(folder: &Path) -> Value {
    let scenarios = Folder::on_disk(&folder.join("scenarios"), u64::MAX);
    let goldens = Folder::on_disk(&folder.join("golden"), u64::MAX);
    let corpus = Corpus::load(&scenarios, &Selection::default(), None).unwrap();
    let answers = corpus.selected.iter().map(|scenario| Golden::load(&goldens, scenario).unwrap().answers.len());
    json!({"answers": answers.sum::<usize>()})
}
