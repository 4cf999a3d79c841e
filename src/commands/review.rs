//! `compat review`, `accept` and `reject`: finds the pending goldens that are meant.

use super::config::Config;
use super::exit::Fatal;
use crate::check::golden::Pending;
use crate::check::scenario::Selection;
use crate::text::files::suggestion;
use crate::text::plain;

pub struct Review {
    pub folder: String,
    /// How many goldens are pending there.
    pub all: usize,
    pub chosen: Vec<Pending>,
}

impl Review {
    pub fn open(given: Config) -> Result<Self, Fatal> {
        let named = given.selection();
        let config = given.with_file()?;
        let folder = plain(&config.golden_folder().display().to_string());
        let mut chosen = Pending::all(config.golden_folder())?;
        let all = chosen.len();
        if all > 0 {
            check_picks_something(&named, &chosen)?;
        } else if !config.golden_folder().is_dir() {
            return Err(Fatal::bad_input(format!("there is no folder {folder}; give --golden DIR, or --config FILE")));
        }
        chosen.retain(|pending| config.selection().takes(&pending.id));
        Ok(Self { folder, all, chosen })
    }
}

/// A misspelt name must not look as if its goldens had been dealt with.
fn check_picks_something(given: &Selection, all: &[Pending]) -> Result<(), Fatal> {
    let clients = given.clients.iter().map(|name| (name, Selection { clients: vec![name.clone()], filters: vec![] }));
    let filters = given.filters.iter().map(|name| (name, Selection { filters: vec![name.clone()], ..given.clone() }));
    match clients.chain(filters).find(|(_, one)| !all.iter().any(|pending| one.takes(&pending.id))) {
        Some((idle, _)) => {
            let hint = suggestion(idle, all.iter().flat_map(|pending| pending.id.split('/')));
            Err(Fatal::bad_input(format!("no pending golden matches \"{idle}\"{hint}")))
        }
        None => Ok(()),
    }
}
