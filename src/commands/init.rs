//! `compat init`: a folder with the shipped scenarios, their goldens, and a configuration.

use std::borrow::Cow;
use std::path::Path;

use super::config::{Config, FILE_NAME, VERSION, load_scenarios};
use super::exit::Fatal;
use crate::check::golden::Golden;
use crate::check::scenario::Folder;
use crate::protocol::wire::Limits;
use crate::text::yaml::Yaml;
use crate::text::{count, files};

pub struct Copied {
    pub scenarios: usize,
    pub clients: usize,
}

/// Copies the scenarios that `config` selects. Without `force`, it writes nothing if it would replace a file.
pub fn init(folder: &Path, config: &Config, force: bool) -> Result<Copied, Fatal> {
    let scenarios = load_scenarios(config)?.selected;
    let mut clients: Vec<_> = scenarios.iter().map(|scenario| scenario.client.name).collect();
    clients.dedup();

    let mut files = vec![
        (FILE_NAME.to_owned(), Cow::from(configuration(config.target.as_deref(), &clients))),
        ("golden/.gitignore".into(), "*.snap.new\n".into()),
    ];
    for scenario in &scenarios {
        let steps = format!("{}.yaml", scenario.id);
        let replies = Golden::file_name(&scenario.id);
        for (folder, name) in [(Folder::shipped_scenarios(), steps), (Golden::shipped(), replies)] {
            files.extend(folder.read(&name)?.map(|text| (folder.show(&name), text)));
        }
    }
    let files: Vec<_> = files.into_iter().map(|(name, text)| (folder.join(name), text)).collect();

    let in_the_way: Vec<_> = files.iter().filter(|(file, text)| would_change(file, text)).collect();
    if !force && let Some((first, _)) = in_the_way.first() {
        let others = match in_the_way.len() - 1 {
            0 => String::new(),
            others => format!(" and {}", count(others, "other file")),
        };
        return Err(Fatal::bad_input(format!(
            "this would replace {}{others}, so nothing was written; choose another folder, or add --force",
            first.display()
        )));
    }
    for (file, text) in &files {
        files::write_atomically(file, text.as_bytes())?;
    }
    Ok(Copied { scenarios: scenarios.len(), clients: clients.len() })
}

fn would_change(file: &Path, text: &str) -> bool {
    file.symlink_metadata().is_ok()
        && !files::read_text(file, Limits::default().file_bytes).is_ok_and(|old| old.lines().eq(text.lines()))
}

fn configuration(target: Option<&str>, clients: &[&str]) -> String {
    let target = target.map_or("# target: metastore.staging:9083".into(), |target| {
        format!("target: {}", Yaml::text(target).one_line(usize::MAX))
    });
    format!(include_str!("init.yaml"), version = VERSION, target = target, clients = clients.join(", "))
}
