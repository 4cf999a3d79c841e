//! Removes what a scenario, or a whole run, has made.

use crate::check::replay::sender::{SendError, Sender};
use crate::check::scenario::{Call, MethodRule, expand};
use crate::protocol::idl::{Data, Reply};
use crate::record;
use crate::text::server_text::ServerText;

/// Ends the name of a run's lease, after the run's prefix.
pub(in crate::check::replay) const LEASE_SUFFIX: &str = "lease";

/// Something to remove that dropping the run's databases would leave behind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check::replay) struct Debt {
    /// That made it; its rule has the call that undoes it.
    pub method: String,
    /// Its name or its id.
    pub subject: Data,
}

impl Debt {
    pub fn of_folder(location: String) -> Self {
        Self { method: "folder".into(), subject: location.into() }
    }

    fn folder(&self) -> Option<&str> {
        self.subject.as_text().filter(|_| self.method == "folder")
    }
}

/// Removes all that is the guard's own: `debts`, and databases, whether listed or just `created`.
/// Returns what would not go, and why.
pub(in crate::check::replay) async fn remove(
    sender: &mut Sender,
    debts: &[Debt],
    created: &[String],
) -> Result<Vec<String>, SendError> {
    // A lock can hold on to a database, and a database to a connector.
    let (ids, names): (Vec<_>, Vec<_>) = debts.iter().partition(|debt| debt.subject.as_int().is_some());
    undo(sender, &ids).await?;
    let mut left = drop_databases_and_catalogs(sender, created).await?;
    for location in debts.iter().filter_map(Debt::folder) {
        left.extend(remove_folder(sender, location).await?);
    }
    undo(sender, &names).await?;
    Ok(left)
}

/// Through a database that is made there and dropped. Returns the server's objection, if it had one.
async fn remove_folder(sender: &mut Sender, location: &str) -> Result<Option<String>, SendError> {
    let (parent, folder) = location.rsplit_once('/').unwrap_or_default();
    if !sender.guard.owns(folder) {
        return Ok(None);
    }
    // With the name of its own database, Hive 4 also removes the folder under its other root.
    let name = folder.trim_end_matches(".db").replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    // `compat clean` knows the warehouse only from here. The guard still demands a folder of the run's own.
    let warehouse = std::mem::replace(&mut sender.guard.site.warehouse, parent.into());
    let database = record! { name: &name, locationUri: location };
    let created = sender.control("create_database", record! { database: database }).await;
    sender.guard.site.warehouse = warehouse;
    let problem = match created? {
        Reply::Success(_) => drop_database(sender, &name).await?,
        refusal => Some(refusal.to_string()),
    };
    Ok(problem.map(|problem| format!("folder {}: {problem}", ServerText::new(location))))
}

/// Most debts were paid by the scenario itself, so errors are to be expected.
async fn undo(sender: &mut Sender, debts: &[&Debt]) -> Result<(), SendError> {
    for debt in debts.iter().rev() {
        let Some(call) = MethodRule::of(&debt.method).undo.as_ref().and_then(Call::undoing) else { continue };
        let call = Call { args: expand(&call.args, &mut |_| debt.subject.clone()), ..call };
        if let Err(lost @ SendError::Server(_)) = sender.control_call(&call).await {
            return Err(lost);
        }
    }
    Ok(())
}

/// The guard's own databases, each as a call must name it, the lease aside.
pub(in crate::check::replay) async fn databases(sender: &mut Sender) -> Result<Vec<String>, SendError> {
    let qualifiers: Vec<_> = sender.guard.catalogs.iter().map(|catalog| format!("@{catalog}#")).collect();
    let default = format!("@{}#", sender.guard.site.catalog);
    let names_catalog = sender.guard.site.names_catalog;
    let is_other = |qualifier: &String| names_catalog || *qualifier != default;
    let mut found = Vec::new();
    for qualifier in [String::new()].into_iter().chain(qualifiers.into_iter().filter(is_other)) {
        let pattern = format!("{qualifier}{}*", sender.guard.site.prefix);
        let reply = sender.control("get_databases", record! { pattern: pattern }).await?;
        let names = names_in(&reply)
            .filter(|name| sender.guard.owns(name) && name[sender.guard.site.prefix.len()..] != *LEASE_SUFFIX);
        found.extend(names.map(|name| format!("{qualifier}{name}")));
    }
    Ok(found)
}

async fn drop_databases_and_catalogs(sender: &mut Sender, created: &[String]) -> Result<Vec<String>, SendError> {
    let mut names = databases(sender).await?;
    // A server whose listing is at fault must not keep what it hides.
    for name in created {
        if !names.contains(name) && exists(sender, name).await? {
            names.push(name.clone());
        }
    }
    let mut left = Vec::new();
    // A view in one database can hold on to a table in another, so a second round may succeed.
    for _ in 0..2 {
        left.clear();
        for name in std::mem::take(&mut names) {
            if let Some(problem) = drop_database(sender, &name).await? {
                left.push(format!("database {}: {problem}", ServerText::new(&name)));
                names.push(name);
            }
        }
    }
    let catalogs: Vec<_> = sender.guard.catalogs.iter().filter(|name| sender.guard.owns(name)).cloned().collect();
    for name in catalogs {
        let reply = sender.control("drop_catalog", record! { catName: record! { name: &name } }).await?;
        left.extend(
            (!is_gone(&reply) && !reply.is_unknown_method())
                .then(|| format!("catalog {}: {reply}", ServerText::new(&name))),
        );
    }
    Ok(left)
}

/// Returns the server's objection, if the database is still there.
pub(in crate::check::replay) async fn drop_database(
    sender: &mut Sender,
    name: &str,
) -> Result<Option<String>, SendError> {
    let args = record! { name: name, deleteData: true, cascade: true };
    // Hive 3 answers a NullPointerException for a database that is not there.
    if sender.may_cascade
        && (is_gone(&sender.control("drop_database", args.clone()).await?) || !exists(sender, name).await?)
    {
        return Ok(None);
    }
    // Hive's own cascade trips over some tables that it drops one by one without complaint.
    let tables = sender.control("get_all_tables", record! { db_name: name }).await?;
    for table in names_in(&tables) {
        sender.control("drop_table", record! { dbname: name, name: table, deleteData: true }).await?;
    }
    let reply = sender.control("drop_database", args).await?;
    Ok((!is_gone(&reply)).then(|| reply.to_string()))
}

/// True unless the server says that it does not.
pub(in crate::check::replay) async fn exists(sender: &mut Sender, database: &str) -> Result<bool, SendError> {
    let reply = sender.control("get_database", record! { name: database }).await?;
    Ok(reply.is_success() || !is_gone(&reply))
}

pub(in crate::check::replay) fn names_in(reply: &Reply) -> impl Iterator<Item = &str> {
    let list = reply.value().map(|value| value.as_record().and_then(|response| response.get("names")).unwrap_or(value));
    list.map_or(&[][..], Data::items).iter().filter_map(Data::as_text)
}

fn is_gone(reply: &Reply) -> bool {
    matches!(reply, Reply::Success(_) | Reply::Exception("NoSuchObjectException", _))
}
