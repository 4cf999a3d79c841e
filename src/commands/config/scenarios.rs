//! The scenarios that the options pick.

use std::collections::BTreeSet;
use std::path::Path;

use super::Config;
use crate::check::scenario::{Client, Corpus, Folder, Selection};
use crate::commands::exit::Fatal;
use crate::protocol::idl::Idl;
use crate::protocol::wire::Limits;
use crate::text::files::suggestion;

/// An IDL that lasts as long as the shipped ones, since steps refer into it.
pub fn load_fork(file: Option<&Path>, limits: Limits) -> Result<Option<&'static Idl>, Fatal> {
    let Some(file) = file else { return Ok(None) };
    Ok(Some(Box::leak(Box::new(Idl::load(file, limits.file_bytes)?))))
}

/// A client or filter that picks nothing is an error: it must not look like a pass.
pub fn load_scenarios(config: &Config) -> Result<Corpus, Fatal> {
    let folder = match &config.scenarios {
        Some(path) => Folder::on_disk(path, config.limits.file_bytes),
        None => Folder::shipped_scenarios(),
    };
    let selection = config.selection();
    let corpus = Corpus::load(&folder, &selection, load_fork(config.idl.as_deref(), config.limits)?)?;
    if corpus.ids().next().is_none() {
        return Err(Fatal::bad_input(format!("{} holds no .yaml scenario", folder.show(""))));
    }
    let clients: BTreeSet<_> = corpus.ids().filter_map(|id| id.split('/').next()).collect();
    if let Some(unknown) = selection.clients.iter().find(|name| !clients.contains(name.as_str())) {
        let choices = Client::choices(unknown, clients.iter().copied());
        return Err(Fatal::bad_input(format!("no scenario has the client \"{unknown}\"; {choices}")));
    }
    let picks = |filter: &str| corpus.selected.iter().any(|scenario| Selection::filter_matches(filter, &scenario.id));
    if let Some(idle) = selection.filters.iter().find(|filter| !picks(filter)) {
        let elsewhere = corpus.unselected.iter().filter(|id| Selection::filter_matches(idle, id));
        let owners: BTreeSet<_> = elsewhere.filter_map(|id| id.split('/').next()).collect();
        if !owners.is_empty() {
            return Err(Fatal::bad_input(format!(
                "\"{idle}\" matches only scenarios of another client ({}), and none of {}; add one to --client",
                Vec::from_iter(owners).join(", "),
                selection.clients.join(", ")
            )));
        }
        let hint = suggestion(idle, corpus.ids().filter_map(|id| id.rsplit('/').next()));
        return Err(Fatal::bad_input(format!(
            "no selected scenario matches \"{idle}\" (compat list shows them){hint}"
        )));
    }
    // A filter on the command line may pick one scenario from all the clients of a file.
    let narrows_file = config.has_clients_of_file && config.filters != config.gated.filters;
    let has_none = |name: &&String| corpus.selected.iter().all(|scenario| scenario.client.name != *name);
    if let Some(idle) = selection.clients.iter().find(has_none).filter(|_| !narrows_file) {
        return Err(Fatal::bad_input(format!(
            "no scenario of {idle} matches \"{}\"; take it out of --client, or add a filter for it",
            selection.filters.join("\" or \"")
        )));
    }
    Ok(corpus)
}
